//! Finds lines in which only one move keeps the game level.

use std::ops::RangeInclusive;

use anyhow::Result;
use bisaat_engine::{Root, mate};
use bisaat_protocol::Score;
use cozy_chess::{Board, Move};

use super::{branch, tactics::MIN_GAIN};
use crate::{
    geometry::{after, best_gain, exchange, moves, victim},
    judge::{Effort, Judge, Variation},
    line::{Aim, PuzzleLine, position},
};

/// First, this many other moves must each leave the opponent this far ahead in a tiny search.
const RIVALS: usize = 4;
const LOSING: i32 = 120;
const PEEK: Effort = Effort::Nodes(200);

/// A defence is looked for with the first search, and confirmed with the second.
const EFFORTS: [Effort; 2] = [Effort::Nodes(4_000), Effort::Nodes(30_000)];

/// The one move leaves the player's score, in centipawns, in this range.
pub const LEVEL: RangeInclusive<i32> = -80..=150;

/// Every other move scores at most this, and loses this many points of winning chance.
const LOST: i32 = -180;
const CLEAR_GAP: f64 = 16.0;

/// With fewer legal moves, trying each is no test.
const MIN_CHOICES: usize = 4;

/// The most moves that a player is asked for.
const MAX_LENGTH: usize = 3;

/// A defence is a puzzle only if people find it less often than this in a game.
const OBVIOUS: f32 = 0.5;

/// The defence after `lead_in`, where `key` looks best.
pub fn find(
    judge: &mut impl Judge,
    root: &Root,
    lead_in: Move,
    key: Move,
) -> Result<Option<PuzzleLine>> {
    let (before, mut start) = (root.position().board(), root.clone());
    start.play(lead_in.into())?;
    let board = start.position().board();
    let is_threatened = board.null_move().is_none_or(|passed| {
        best_gain(&passed) >= MIN_GAIN || mate::by_checks(&position(&passed), 2)
    });
    // Taking or trading what attacks is the first thing that anyone tries.
    let is_plain = victim(board, key).is_some() && exchange(board, key) >= 0;
    if !is_threatened || is_plain {
        return Ok(None);
    }
    let likely = branch::likely(&start);
    if likely.iter().any(|&(mv, chance)| mv == key && chance >= OBVIOUS) {
        return Ok(None);
    }
    // Usually the likeliest other move holds too, which a tiny search shows.
    for (other, _) in likely.into_iter().filter(|&(mv, _)| mv != key).take(RIVALS) {
        let answer = judge.rank(&after(board, other), PEEK, 1)?.pop();
        if answer.is_none_or(|it| it.score.win_percent() < Score::Centipawns(LOSING).win_percent())
        {
            return Ok(None);
        }
    }
    let line = follow(judge, before, lead_in)?;
    Ok(line.filter(|line| line.key().mv == key))
}

/// Plays on for as long as only one move holds.
fn follow(judge: &mut impl Judge, before: &Board, lead_in: Move) -> Result<Option<PuzzleLine>> {
    let mut board = after(before, lead_in);
    let (mut solution, mut found) = (Vec::new(), None);
    while solution.len() < 2 * MAX_LENGTH && moves(&board).len() >= MIN_CHOICES {
        let Some(best) = only_move(judge, &board)? else { break };
        let [mv, reply, ..] = best.moves[..] else { break };
        solution.push(mv);
        found = Some(PuzzleLine { aim: Aim::Hold, ..PuzzleLine::new(before, lead_in, &solution)? });
        solution.push(reply);
        board = after(&after(&board, mv), reply);
    }
    Ok(found)
}

fn only_move(judge: &mut impl Judge, board: &Board) -> Result<Option<Variation>> {
    let mut verdict = None;
    for effort in EFFORTS {
        let ranked = judge.rank(board, effort, 2)?;
        let [best, second] = &ranked[..] else { return Ok(None) };
        let is_level = matches!(best.score, Score::Centipawns(worth) if LEVEL.contains(&worth));
        let most = Score::Centipawns(LOST).win_percent().min(best.score.win_percent() - CLEAR_GAP);
        if !is_level || second.score.win_percent() > most {
            return Ok(None);
        }
        verdict = Some(best.clone());
    }
    Ok(verdict)
}
