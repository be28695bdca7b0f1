//! Choosing each set from the candidates, the most natural first and with as much variety as there is.

use std::collections::{BTreeMap, HashSet, VecDeque};

use anyhow::{Context, Result, ensure};
use bisaat_puzzles::{DAILY_CYCLE, Idea, Puzzle, Theme};
use bisaat_rules::Square;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{candidate::Candidate, duplicates::SeenPuzzles};
use crate::{
    goal::{Goal, SHORT_MATE},
    rating::BAND,
};

const WEEK: usize = 7;

/// A daily puzzle is never odder than this.
const MAX_DAILY_ODDNESS: i32 = 6;

/// Nor a tactic than this.
const MAX_TACTIC_ODDNESS: i32 = 12;

/// The share of the tactics, in per cent, that are mates.
const MATE_SHARE: usize = 27;

/// Says whether a puzzle is sound. It is costly, so only one that would be chosen is put to it.
pub type Test<'a> = &'a mut dyn FnMut(&Puzzle) -> Result<bool>;

pub struct Chooser {
    /// The most natural first.
    candidates: Vec<Candidate>,
    taken: Taken,
}

#[derive(Default)]
struct Taken {
    seen: SeenPuzzles,
    /// A game gives one mate and one other tactic for each square that a solution starts or ends on.
    used_squares: HashSet<(usize, Square, bool)>,
}

impl Taken {
    fn take(&mut self, candidate: &Candidate) -> bool {
        let solution = candidate.puzzle.solution();
        let used_squares = [solution[0], solution[solution.len() - 1]]
            .map(|mv| (candidate.game, mv.to, candidate.puzzle.mate_in().is_some()));
        let is_new =
            !used_squares.iter().any(|key_squares| self.used_squares.contains(key_squares))
                && self.seen.admit(&candidate.puzzle);
        if is_new {
            self.used_squares.extend(used_squares);
        }
        is_new
    }
}

impl Chooser {
    /// Nothing like one of `published` will be chosen.
    pub fn new<'a>(
        mut candidates: Vec<Candidate>,
        published: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Self {
        candidates.sort_by_key(|candidate| candidate.oddness);
        let mut taken = Taken::default();
        for puzzle in published {
            let source = candidates.iter().find(|it| it.puzzle.position() == puzzle.position());
            if !source.is_some_and(|source| taken.take(source)) {
                taken.seen.admit(puzzle);
            }
        }
        Self { candidates, taken }
    }

    /// Up to `count` mates in up to 3 that show `idea`, those that show little else first.
    pub fn examples(&mut self, idea: Idea, count: usize) -> Vec<Puzzle> {
        let fits = |it: &&Candidate| matches!(it.puzzle.mate_in(), Some(1..=3));
        let showing = self.candidates.iter().filter(fits).filter(|it| it.ideas.contains(&idea));
        let mut showing: Vec<_> = showing.collect();
        let rivals = |it: &Candidate| it.ideas.iter().take_while(|&&other| other != idea).count();
        showing.sort_by_key(|it| it.oddness + 3 * rivals(it) as i32);
        let taken = showing.into_iter().filter(|it| self.taken.take(it)).take(count);
        taken.map(|it| Puzzle::clone(&it.puzzle)).map(|puzzle| named(puzzle, idea)).collect()
    }

    /// One mate for each idea, by rating.
    pub fn course(&mut self) -> Result<Vec<Puzzle>> {
        let example = |idea: Idea| {
            let found = self.examples(idea, 1).pop();
            found.with_context(|| format!("no mate shows {}: mine more games", idea.name()))
        };
        let mut course = Idea::ALL.map(example).into_iter().collect::<Result<Vec<_>>>()?;
        course.sort_by_key(|puzzle| puzzle.rating);
        Ok(course)
    }

    /// The whole cycle, from a Monday. Mondays get the easiest seventh, and Sundays the hardest.
    pub fn dailies(&mut self) -> Result<Vec<Puzzle>> {
        let (cycle, mut rng) = (usize::from(DAILY_CYCLE), Xoshiro256PlusPlus::seed_from_u64(0));
        let mut chosen =
            self.spread(cycle, &mut |_| Ok(true), |Candidate { puzzle, oddness, .. }| {
                let fits = matches!(puzzle.mate_in(), Some(2 | 3)) && *oddness <= MAX_DAILY_ODDNESS;
                puzzle.idea.filter(|_| fits).map(|idea| (idea, puzzle.rating / (2 * BAND)))
            })?;
        ensure!(chosen.len() == cycle, "only {} of {cycle} dailies: mine more games", chosen.len());
        chosen.sort_by_key(|puzzle| puzzle.rating);
        let weeks = cycle / WEEK;
        chosen.chunks_mut(weeks).for_each(|weekday| weekday.shuffle(&mut rng));
        Ok((0..cycle).map(|day| chosen[day % WEEK * weeks + day / WEEK].clone()).collect())
    }

    /// Adds sound tactics to `offered` for each goal that it falls short of, up to `total` in all.
    pub fn meet_goals(
        &mut self,
        offered: &mut Vec<Puzzle>,
        total: usize,
        is_sound: Test,
    ) -> Result<()> {
        for goal in Goal::all() {
            let meeting = offered.iter().filter(|puzzle| goal.is_met_by(puzzle)).count();
            let count =
                goal.count().saturating_sub(meeting).min(total.saturating_sub(offered.len()));
            let fits = |it: &Puzzle| goal.calls_for(it);
            offered
                .extend(self.spread(count, is_sound, |it| kind(it).filter(|_| fits(&it.puzzle)))?);
        }
        Ok(())
    }

    /// Adds sound tactics to `offered` until there are `total`.
    pub fn fill(&mut self, offered: &mut Vec<Puzzle>, total: usize, is_sound: Test) -> Result<()> {
        let mates = offered.iter().filter_map(Puzzle::mate_in).count();
        let more_mates = (total * MATE_SHARE / 100).saturating_sub(mates);
        for (are_mates, most) in [(true, more_mates), (false, total)] {
            let fits = |it: &Puzzle| {
                it.mate_in().is_some() == are_mates && it.mate_in() <= Some(SHORT_MATE)
            };
            let count = total.saturating_sub(offered.len()).min(most);
            offered
                .extend(self.spread(count, is_sound, |it| kind(it).filter(|_| fits(&it.puzzle)))?);
        }
        Ok(())
    }

    /// Sorts the candidates into buckets, and takes from each in turn until there are `count`.
    fn spread<K: Ord>(
        &mut self,
        count: usize,
        is_sound: Test,
        bucket: impl Fn(&Candidate) -> Option<K>,
    ) -> Result<Vec<Puzzle>> {
        let mut buckets: BTreeMap<K, VecDeque<&Candidate>> = BTreeMap::new();
        for candidate in &self.candidates {
            if let Some(key) = bucket(candidate) {
                buckets.entry(key).or_default().push_back(candidate);
            }
        }
        let mut turns: VecDeque<_> = buckets.into_values().collect();
        let mut chosen = Vec::new();
        while chosen.len() < count
            && let Some(mut bucket) = turns.pop_front()
        {
            while let Some(candidate) = bucket.pop_front() {
                if self.taken.take(candidate) && is_sound(&candidate.puzzle)? {
                    chosen.push(candidate.puzzle.clone());
                    turns.push_back(bucket);
                    break;
                }
            }
        }
        Ok(chosen)
    }
}

/// What tactics are spread over. One that is too odd has no kind.
fn kind(Candidate { puzzle, oddness, .. }: &Candidate) -> Option<(Theme, u16)> {
    let theme = puzzle.themes.first().filter(|_| *oddness <= MAX_TACTIC_ODDNESS)?;
    Some((*theme, puzzle.rating / BAND))
}

fn named(mut puzzle: Puzzle, idea: Idea) -> Puzzle {
    puzzle.idea = Some(idea);
    puzzle
}
