//! A player's openings, by position. No tree is built: the games that reached a position are sought
//! when it is looked at, which is quick since most lines soon move a pawn that it still has at home.

use std::cmp::Reverse;

use bisaat_rules::{BitBoard, Move, Position, Rank, Role, Side};

use crate::{Digest, OPENING_PLIES, digest::unpack};

/// A game may reach a position this many plies later than the line that is being looked at.
const LOST_PLIES: usize = 4;
/// The first mistake is "usual" from so many reviewed games with one.
const LEAST_FAULTY_GAMES: usize = 3;

/// How some games went.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    /// How many there are.
    pub games: u32,
    /// How many were lost, drawn and won. The rest have no result.
    pub results: [u32; 3],
    /// The number of the move at which the player's first mistake usually comes.
    pub first_mistake: Option<u16>,
}

/// One move from a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    /// The move.
    pub mv: Move,
    /// The games in which it was played there.
    pub record: Record,
    /// It is the player's, and most reviews of it found it a mistake.
    pub is_mistake: bool,
}

/// The games that reached a position, by any order of moves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reached {
    /// All of them.
    pub record: Record,
    /// How they went on, commonest first.
    pub branches: Vec<Branch>,
}

impl Record {
    /// A point for each win, and half for each draw.
    pub fn points(&self) -> f64 {
        f64::from(self.results[2]) + f64::from(self.results[1]) / 2.0
    }

    /// The share of the points, from 0 to 1, if any game has a result.
    pub fn score(&self) -> Option<f64> {
        let ended: u32 = self.results.iter().sum();
        (ended > 0).then(|| self.points() / f64::from(ended))
    }

    fn of(visits: &[Visit]) -> Self {
        let mut record = Self { games: visits.len() as u32, ..Self::default() };
        let (mut firsts, mut reviewed) = (Vec::new(), 0);
        for Visit { game, .. } in visits {
            game.half_points.into_iter().for_each(|it| record.results[usize::from(it)] += 1);
            reviewed += usize::from(game.judged.is_some());
            firsts.extend(game.judged.as_ref().and_then(|it| Some(it.faults.first()?.ply / 2 + 1)));
        }
        // The middle one of all reviewed games, where one with no mistake counts as the latest.
        firsts.sort_unstable();
        let middle = firsts.get(reviewed / 2).filter(|_| firsts.len() >= LEAST_FAULTY_GAMES);
        Self { first_mistake: middle.copied(), ..record }
    }
}

/// A game, and after how many plies it stands in the position at hand.
#[derive(Clone, Copy)]
struct Visit<'a> {
    game: &'a Digest,
    ply: usize,
}

impl Visit<'_> {
    fn next(&self) -> Option<u16> {
        self.game.packed_move(self.ply)
    }
}

impl Reached {
    /// Of those among `games` in which the player had `side`.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Digest>,
        side: Side,
        position: &Position,
    ) -> Self {
        let is_wanted = |game: &&Digest| game.side == side && game.packed_move(0).is_some();
        let all = games.into_iter().filter(is_wanted).map(|game| Visit { game, ply: 0 });
        let plies = 2 * usize::from(position.move_number()) - 1;
        let (mut visits, depth) = (Vec::new(), (plies + LOST_PLIES).min(OPENING_PLIES));
        if plies <= OPENING_PLIES + LOST_PLIES {
            seek(&mut Vec::from_iter(all), &Position::default(), position, depth, &mut visits);
        }
        let record = Record::of(&visits);
        let branch = |(mv, visits): (Move, &mut [Visit])| {
            let judged = || visits.iter().filter_map(|it| Some((it.game.judged.as_ref()?, it.ply)));
            let faulty = judged().filter(|(judged, ply)| {
                judged.faults.iter().any(|fault| usize::from(fault.ply) == *ply)
            });
            let is_mistake = 2 * faulty.count() > judged().count();
            position.is_legal(mv).then(|| Branch { mv, record: Record::of(visits), is_mistake })
        };
        let mut branches: Vec<_> = by_next_move(&mut visits).filter_map(branch).collect();
        branches.sort_by_key(|branch| Reverse(branch.record.games));
        Self { record, branches }
    }
}

/// Every first move of the games in which the player had `side`, and each later position that more
/// than one of them reached. Each has its commonest line, and comes after the one that it continues.
pub fn recurring_lines(games: &[&Digest], side: Side) -> Vec<(Vec<Move>, Record)> {
    let reached = |position: &Position| Reached::of(games.iter().copied(), side, position);
    let (mut lines, mut seen) = (Vec::new(), std::collections::HashSet::new());
    let mut open = vec![(Vec::new(), Position::default())];
    while let Some((line, position)) = open.pop() {
        let Reached { record, branches } = reached(&position);
        if line.len() > 1 && (record.games < 2 || !seen.insert(position.board().hash_without_ep()))
        {
            continue;
        }
        for branch in branches.iter().rev() {
            let onward = [&line[..], &[branch.mv]].concat();
            open.extend(position.after(branch.mv).map(|after| (onward, after)));
        }
        lines.extend((!line.is_empty()).then_some((line, record)));
    }
    lines
}

/// Adds to `found` those of `visits`, which all stand `at` one position, that reach `goal`.
fn seek<'a>(
    visits: &mut [Visit<'a>],
    at: &Position,
    goal: &Position,
    depth: usize,
    found: &mut Vec<Visit<'a>>,
) {
    if at.repeats(goal) {
        return found.extend_from_slice(visits);
    }
    let has_too_few = at.board().occupied().len() < goal.board().occupied().len();
    if depth == 0 || has_too_few || !home_pawns(goal).is_subset(home_pawns(at)) {
        return;
    }
    for (mv, visits) in by_next_move(visits) {
        let Ok(after) = at.after(mv) else { continue };
        visits.iter_mut().for_each(|visit| visit.ply += 1);
        seek(visits, &after, goal, depth - 1, found);
    }
}

fn by_next_move<'v, 'a>(
    visits: &'v mut [Visit<'a>],
) -> impl Iterator<Item = (Move, &'v mut [Visit<'a>])> {
    visits.sort_unstable_by_key(Visit::next);
    let runs = visits.chunk_by_mut(|a, b| a.next() == b.next());
    runs.filter_map(|run| Some((unpack(run[0].next()?), run)))
}

fn home_pawns(position: &Position) -> BitBoard {
    let at_home = |side: Side| {
        let pawns = position.board().colored_pieces(side.into(), Role::Pawn);
        pawns & Rank::Second.relative_to(side.into()).bitboard()
    };
    at_home(Side::White) | at_home(Side::Black)
}
