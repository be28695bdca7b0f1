//! Collects one game's puzzles. A position must pass several tests, the cheapest first.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use anyhow::Result;
use bisaat_engine::{Root, mate};
use bisaat_protocol::Score;
use bisaat_puzzles::{MAX_MATE_IN, Theme};
use cozy_chess::{Board, Move, Square};

use super::{branch, defence, hunt::SPOTTERS, mates, quota::Quota, tactics};
use crate::{
    geometry::{after, best_gain, exchange, lead, moves, victim, worth},
    goal::{Goal, is_affordable},
    journal::Find,
    judge::{Effort, Judge, Scout, Variation},
    line::{PuzzleLine, position},
};

/// The first look at each position.
const GLANCE: Effort = Effort::Nodes(300);

/// A move looks like a blunder if it leaves the opponent this many centipawns ahead.
const BLUNDER: i32 = 170;

/// A tactic starts with the player's lead in material, in pawns, in this range.
const FAIR_LEAD: RangeInclusive<i32> = -6..=1;

/// Material is sought after the moves of a side whose score, in centipawns, is in this range.
/// Below it more than one move would win, and above it seldom any.
const CLOSE: RangeInclusive<i32> = -130..=350;

/// How often one first move is drafted in a game before it is given up.
const TRIES: u8 = 3;

/// One game's puzzles so far, and what was tried, so that a lasting tactic is examined only once.
pub struct Collector<'a> {
    quota: &'a Quota,
    scout: Scout,
    finds: Vec<Find>,
    glances: HashMap<u64, Option<Variation>>,
    mates: HashSet<[Move; 2]>,
    tries: HashMap<Move, u8>,
    /// The squares on which this game's tactics start or end.
    used_squares: HashSet<Square>,
}

impl<'a> Collector<'a> {
    pub fn new(quota: &'a Quota) -> Self {
        let (finds, glances, mates, tries, used_squares) = Default::default();
        Self { quota, scout: Scout::new(), finds, glances, mates, tries, used_squares }
    }

    pub fn into_finds(self) -> Vec<Find> {
        self.finds
    }

    /// The line that looks best, unless no move is legal.
    pub fn glance(&mut self, board: &Board) -> Result<Option<Variation>> {
        if !self.glances.contains_key(&board.hash()) {
            self.glances.insert(board.hash(), self.scout.rank(board, GLANCE, 1)?.pop());
        }
        Ok(self.glances[&board.hash()].clone())
    }

    /// Mines the positions after each likely move. The bot chose `played`.
    pub fn visit(&mut self, root: &Root, played: Move) -> Result<()> {
        let board = root.position().board();
        let is_close = self.glance(board)?.is_some_and(|best| scores_in(&best, CLOSE));
        for (mv, _) in branch::likely(root) {
            let start = after(board, mv);
            if let Some(length) = self.mate_by_checks(&start) {
                self.follow_mate(board, mv, length, mv == played)?;
            } else if is_close && exchange(board, mv) >= 0 {
                self.try_move(root, mv, mv == played)?;
            }
        }
        if is_close { self.hunt(board) } else { Ok(()) }
    }

    fn mate_by_checks(&self, start: &Board) -> Option<u8> {
        let longest = (1..=MAX_MATE_IN).rfind(|&length| self.quota.wants_mate_in(length))?;
        let position = position(start);
        (1..=longest).find(|&length| mate::by_checks(&position, length))
    }

    fn try_move(&mut self, root: &Root, mv: Move, played: bool) -> Result<()> {
        let board = root.position().board();
        let start = after(board, mv);
        // Loose pieces are the commonest blunder and the dullest, so they get no search.
        let is_gift = best_gain(&start) - victim(board, mv).map_or(0, worth) > tactics::MIN_GAIN;
        if is_gift && self.quota.has_enough_gifts() {
            return Ok(());
        }
        let Some(best) = self.glance(&start)? else { return Ok(()) };
        let key = best.moves[0];
        match best.score {
            Score::Mate(length @ 1..=3) => self.follow_mate(board, mv, length as u8, played)?,
            Score::Centipawns(BLUNDER..) => self.follow_up(board, mv, key, played)?,
            _ if scores_in(&best, defence::LEVEL) => {
                let wanted = self.quota.lacks(Goal::Theme(Theme::Defence)) && self.is_fresh(key);
                if wanted && let Some(line) = defence::find(&mut self.scout, root, mv, key)? {
                    self.keep(line, played);
                }
                self.hunt(&start)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Looks for the rare motifs that are lacking, after every move that gives nothing away.
    fn hunt(&mut self, board: &Board) -> Result<()> {
        let quota = self.quota;
        for (_, spot) in SPOTTERS.into_iter().filter(|&(theme, _)| quota.lacks(Goal::Theme(theme)))
        {
            for mv in moves(board) {
                let start = after(board, mv);
                if let Some(key) = spot(&start, mv)
                    && self.is_fresh(key)
                    && exchange(board, mv) >= 0
                    && best_gain(&start) < tactics::MIN_GAIN
                {
                    let best = self.glance(&start)?.filter(|best| best.moves[0] == key);
                    if best.is_some_and(|best| scores_in(&best, BLUNDER..=i32::MAX)) {
                        self.follow_up(board, mv, key, false)?;
                    } else {
                        *self.tries.entry(key).or_default() += 1;
                    }
                }
            }
        }
        Ok(())
    }

    fn follow_mate(&mut self, before: &Board, mv: Move, length: u8, played: bool) -> Result<()> {
        let start = after(before, mv);
        if self.quota.wants_mate_in(length)
            && is_affordable(&start, length)
            && lead(&start, start.side_to_move()) <= mates::MAX_LEAD
            && let Some(Variation { moves, .. }) = self.glance(&start)?
            && self.mates.insert([moves[0], moves[moves.len() - 1]])
            && let Some(line) = mates::prove(before, mv)
        {
            self.finds.push(Find { played, line });
        }
        Ok(())
    }

    /// Works out the tactic that seems to start with `key`, unless it is a repeat or too common.
    fn follow_up(&mut self, before: &Board, mv: Move, key: Move, played: bool) -> Result<()> {
        let start = after(before, mv);
        let is_recapture = victim(before, mv).is_some() && key.to == mv.to;
        let is_surplus = exchange(&start, key) > tactics::MIN_GAIN && self.quota.has_enough_gifts();
        let is_fair = FAIR_LEAD.contains(&lead(&start, start.side_to_move()));
        if is_recapture || is_surplus || !is_fair || !self.is_fresh(key) {
            return Ok(());
        }
        *self.tries.entry(key).or_default() += 1;
        let drafts = tactics::drafts(&mut self.scout, before, mv)?;
        let worths = drafts.iter().filter_map(|draft| Some((self.worth(draft)?, draft)));
        let best = worths.max_by_key(|&(worth, _)| worth);
        // The same tactic in nearby positions would get the same verdict, so this is the last try.
        self.tries.extend(drafts.iter().flat_map(|it| [key, it.key().mv]).map(|key| (key, TRIES)));
        if let Some((_, draft)) = best
            && let Some(line) = tactics::screen(&mut self.scout, draft)?
        {
            self.keep(line, played);
        }
        Ok(())
    }

    fn is_fresh(&self, key: Move) -> bool {
        !self.used_squares.contains(&key.to)
            && self.tries.get(&key).is_none_or(|&tries| tries < TRIES)
    }

    fn worth(&self, line: &PuzzleLine) -> Option<(usize, u16)> {
        let is_new = key_squares(line).iter().all(|at| !self.used_squares.contains(at));
        self.quota.worth(line).filter(|_| is_new)
    }

    fn keep(&mut self, line: PuzzleLine, played: bool) {
        if self.worth(&line).is_some() {
            self.used_squares.extend(key_squares(&line));
            self.finds.push(Find { played, line });
        }
    }
}

fn scores_in(line: &Variation, range: RangeInclusive<i32>) -> bool {
    matches!(line.score, Score::Centipawns(worth) if range.contains(&worth))
}

fn key_squares(line: &PuzzleLine) -> [Square; 2] {
    [line.key().mv.to, line.last().mv.to]
}
