//! What costs a player most, and what they do well. Nothing is claimed that the games cannot bear.

use std::cmp::Reverse;

use bisaat_review::MistakeKind;

use crate::{Digest, Measure, Peers, Phase, Share};

/// With fewer reviewed games there are no findings.
pub const LEAST_GAMES: usize = 10;
/// Older games say little of how the player plays now.
const MOST_GAMES: usize = 500;
const WEAKNESSES: usize = 3;
/// A weakness shows in at least so many games, and in one in so many, and costs so many points of win
/// chance a game.
const HABIT_GAMES: u32 = 4;
const HABIT_SHARE: u32 = 8;
const LEAST_COST: f64 = 2.0;
const EXAMPLES: usize = 8;
/// An example that lost this much is plain to see.
const PLAIN_LOSS: u8 = 20;
/// A strength rests on so many games with a winning or a losing position, or so many moves.
const LEAST_CHANCES: u32 = 8;
const LEAST_MOVES: u32 = 100;
/// Without a rating, these people serve to choose the strength. Nothing is said of them.
const TYPICAL_RATING: u16 = 1200;

/// What some games show.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// How many reviewed games they rest on.
    pub games: usize,
    /// The costliest first.
    pub weaknesses: Vec<Weakness>,
    /// What the player does best.
    pub strength: Option<Strength>,
}

/// A kind of mistake that keeps coming back.
#[derive(Debug, Clone, PartialEq)]
pub struct Weakness {
    /// The kind.
    pub kind: MistakeKind,
    /// How often it was made.
    pub count: u32,
    /// In how many games.
    pub games: u32,
    /// The points of win chance that it lost in an average game.
    pub cost: f64,
    /// How many times as often as their peers the player makes it, if that surely differs.
    pub times: Option<f64>,
    /// One from each of a few games: the plain ones first, and of those the latest.
    pub examples: Vec<Example>,
}

/// Where a mistake was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Example {
    /// The game's id.
    pub game: u64,
    /// The index of the move.
    pub ply: usize,
}

/// Something that the player does well. Only the first kind compares them with others.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Strength {
    /// They make this mistake only so many times as often as their peers.
    Seldom(MistakeKind, f64),
    /// They won so many of the games in which they were winning.
    Converts(Share),
    /// They drew or won so many of those in which they were losing.
    Saves(Share),
    /// So many of their moves in this phase were no mistakes.
    Steady(Phase, Share),
}

impl Findings {
    /// Of `games`, which are in the order of play.
    pub fn of(games: &[&Digest], peers: Option<Peers>) -> Self {
        let mut games: Vec<_> = games.iter().copied().filter(|it| it.judged.is_some()).collect();
        games.drain(..games.len().saturating_sub(MOST_GAMES));
        if games.len() < LEAST_GAMES {
            return Self { games: games.len(), ..Self::default() };
        }
        let kinds = MistakeKind::ALL.into_iter();
        let mut weaknesses: Vec<_> =
            kinds.filter_map(|kind| Weakness::of(kind, &games, peers)).collect();
        weaknesses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        weaknesses.truncate(WEAKNESSES);
        let strength = Strength::of(&games, peers, &weaknesses);
        Self { games: games.len(), weaknesses, strength }
    }

    /// How many more games must be reviewed before there are any.
    pub fn games_needed(&self) -> usize {
        LEAST_GAMES.saturating_sub(self.games)
    }
}

impl Weakness {
    fn of(kind: MistakeKind, games: &[&Digest], peers: Option<Peers>) -> Option<Self> {
        let (mut lost, mut worst) = (0, Vec::new());
        for game in games.iter().rev() {
            let faults = game.judged.iter().flat_map(|judged| &judged.faults);
            let faults = faults.filter(|fault| fault.kind == Some(kind));
            lost += faults.clone().map(|fault| u32::from(fault.lost)).sum::<u32>();
            worst.extend(faults.min_by_key(|it| Reverse(it.lost)).map(|fault| (game.id, fault)));
        }
        let (sample, cost) =
            (Measure::Kind(kind).in_games(games), f64::from(lost) / games.len() as f64);
        let of_size =
            |is_plain| worst.iter().filter(move |it| (it.1.lost >= PLAIN_LOSS) == is_plain);
        let examples = of_size(true).chain(of_size(false)).take(EXAMPLES);
        let is_habit = sample.games >= HABIT_GAMES.max(games.len() as u32 / HABIT_SHARE);
        (is_habit && cost >= LEAST_COST).then(|| Self {
            kind,
            count: sample.share.count,
            games: sample.games,
            cost,
            times: peers.and_then(|peers| peers.times(Measure::Kind(kind), &sample)),
            examples: examples.map(|&(game, it)| Example { game, ply: it.ply.into() }).collect(),
        })
    }
}

impl Strength {
    /// Whatever is furthest ahead of the peers, if anything is.
    fn of(games: &[&Digest], peers: Option<Peers>, weaknesses: &[Weakness]) -> Option<Self> {
        let yardstick = peers.unwrap_or(Peers::of(TYPICAL_RATING));
        let candidates = Measure::all().filter_map(|measure| {
            let sample = measure.in_games(games);
            let sound = Share { count: sample.share.of - sample.share.count, ..sample.share };
            let strength = match measure {
                Measure::Kind(kind) if weaknesses.iter().all(|it| it.kind != kind) => {
                    Self::Seldom(kind, peers?.times(measure, &sample)?)
                }
                Measure::Phase(phase) if sound.of >= LEAST_MOVES => Self::Steady(phase, sound),
                Measure::Spoiled if sound.of >= LEAST_CHANCES => Self::Converts(sound),
                Measure::Unsaved if sound.of >= LEAST_CHANCES => Self::Saves(sound),
                _ => return None,
            };
            Some((yardstick.excess(measure, &sample), strength))
        });
        let ahead = candidates.filter(|(excess, _)| *excess < 0.0);
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, strength)| strength)
    }
}
