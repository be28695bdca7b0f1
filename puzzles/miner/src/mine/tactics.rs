//! Extends an opportunity into a line that wins material, with one clearly best move at every step.

use anyhow::Result;
use bisaat_protocol::Score;
use cozy_chess::{Board, Move};

use crate::{
    geometry::{after, best_gain, victim},
    judge::{Effort, Judge, Variation},
    line::PuzzleLine,
};

/// A line is drafted with these searches, and only a wanted draft is screened with the larger ones.
/// The first search that gives a clear result decides.
const DRAFT: &[Effort] = &[Effort::Nodes(3_000)];
const SCREEN: &[Effort] = &[Effort::Nodes(12_000), Effort::Nodes(40_000)];

/// The most moves that a player is asked for.
const MAX_LENGTH: usize = 5;

/// The best move must leave the player this far ahead, in centipawns.
const WINNING: i32 = 200;

/// The second-best move must leave the player no further ahead than this.
const RIVAL: i32 = 260;

/// The best move's least lead over the second, in points of winning chance. A review calls a loss
/// of 15 a blunder.
const CLEAR_GAP: f64 = 18.0;

/// A verdict with less room than this, in the same points, is checked by a deeper search.
const DOUBT: f64 = 9.0;

/// The least that a solution wins, in pawns.
pub const MIN_GAIN: i32 = 2;

/// How many defences to the first move are tried, and how many points of winning chance one may
/// give away and still count as the best.
const DEFENCES: usize = 4;
const AS_GOOD: f64 = 5.0;

/// The puzzles after `lead_in` by a quick search: one for each good defence that leaves a single
/// way to win.
pub fn drafts(judge: &mut impl Judge, before: &Board, lead_in: Move) -> Result<Vec<PuzzleLine>> {
    let start = after(before, lead_in);
    let Some(best) = clearly_best(judge, DRAFT, &start)? else { return Ok(Vec::new()) };
    let key = best.moves[0];
    let defences = judge.rank(&after(&start, key), DRAFT[0], DEFENCES)?;
    let enough = defences.first().map_or(0.0, |first| first.score.win_percent() - AS_GOOD);
    let equals = defences.iter().filter(|defence| defence.score.win_percent() >= enough);
    let lines = equals.map(|defence| {
        let start = Variation { score: best.score, moves: vec![key, defence.moves[0]] };
        follow(judge, DRAFT, before, lead_in, start)
    });
    lines.filter_map(Result::transpose).collect()
}

/// What a deeper search makes of `draft`. It keeps the first defence, if that holds up.
pub fn screen(judge: &mut impl Judge, draft: &PuzzleLine) -> Result<Option<PuzzleLine>> {
    let Some(mut best) = clearly_best(judge, SCREEN, draft.start())? else {
        return Ok(None);
    };
    if let Some(turn) = draft.turns().next().filter(|turn| turn.first.mv == best.moves[0]) {
        best.moves = vec![turn.first.mv, turn.reply.mv];
    }
    follow(judge, SCREEN, &draft.lead_in.before, draft.lead_in.mv, best)
}

/// Plays on from the first two moves of `best` until the material is won, or until it is about to
/// fall and more than one move would do.
fn follow(
    judge: &mut impl Judge,
    efforts: &[Effort],
    before: &Board,
    lead_in: Move,
    mut best: Variation,
) -> Result<Option<PuzzleLine>> {
    let (mut moves, mut finished, mut unfinished) = (Vec::new(), None, None);
    while let [mv, reply, ..] = best.moves[..] {
        moves.push(mv);
        let line = PuzzleLine::new(before, lead_in, &moves)?;
        let end = &line.last().after;
        let next = after(end, reply);
        let kept = line.gain_by(end) - best_gain(end);
        let is_calm = victim(end, reply).is_none() && next.checkers().is_empty();
        if line.last().wins_material() && kept >= MIN_GAIN && line.lead() + kept > 0 {
            // A one-move solution must win outright. A longer one may end in mid-exchange.
            if is_calm && line.lead() + kept >= MIN_GAIN {
                return Ok(Some(line));
            }
            finished = (line.length() > 1).then_some(line);
        } else if finished.is_none()
            && line.length() > 1
            && is_about_to_win(&line, &best.moves[1..])
        {
            unfinished = Some(line);
        }
        if moves.len().div_ceil(2) == MAX_LENGTH {
            break;
        }
        let fair = best.score.win_percent() + AS_GOOD;
        match clearly_best(judge, efforts, &next)? {
            Some(answer) if answer.score.win_percent() <= fair => best = answer,
            _ => break,
        }
        moves.push(reply);
    }
    Ok(finished.or(unfinished))
}

/// Whether the player's next move or the one after, in the `expected` play, collects.
fn is_about_to_win(line: &PuzzleLine, expected: &[Move]) -> bool {
    let mut board = line.last().after.clone();
    expected.chunks_exact(2).take(2).any(|pair| {
        board = after(&after(&board, pair[0]), pair[1]);
        let kept = line.gain_by(&board) - best_gain(&board);
        kept >= MIN_GAIN && line.lead() + kept > 0
    })
}

fn clearly_best(
    judge: &mut impl Judge,
    efforts: &[Effort],
    board: &Board,
) -> Result<Option<Variation>> {
    let mut verdict = None;
    for &effort in efforts {
        let ranked = judge.rank(board, effort, 2)?;
        let room = room(&ranked);
        verdict = ranked.into_iter().next().filter(|_| room >= 0.0);
        if !(0.0..DOUBT).contains(&room) {
            break;
        }
    }
    Ok(verdict)
}

/// By how many points of winning chance the best move meets the tightest demand. Mates are left
/// to the solver.
fn room(ranked: &[Variation]) -> f64 {
    let [best @ Variation { score: Score::Centipawns(_), .. }, second] = ranked else {
        return -1.0;
    };
    let [best, second, winning, rival] =
        [best.score, second.score, Score::Centipawns(WINNING), Score::Centipawns(RIVAL)]
            .map(Score::win_percent);
    (best - winning).min(rival - second).min(best - second - CLEAR_GAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives each step's best line, and the worth of the second-best move.
    struct Script(Vec<(&'static str, i32)>);

    impl Judge for Script {
        fn rank(&mut self, _: &Board, _: Effort, _: usize) -> Result<Vec<Variation>> {
            let (line, second) = self.0.remove(0);
            let moves: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
            let scored =
                |worth| Variation { score: Score::Centipawns(worth), moves: moves.clone() };
            Ok(vec![scored(500), scored(second)])
        }
    }

    /// A knight fork, where the second-best moves at each step have these worths, search by search.
    fn fork(seconds: [&[i32]; 2]) -> Option<PuzzleLine> {
        let steps = ["d5c7 e8d7", "c7a8 d7c6"].into_iter().zip(seconds);
        let verdicts = steps.flat_map(|(line, worths)| worths.iter().map(move |&it| (line, it)));
        let mut judge = Script(verdicts.collect());
        let before = "r4k2/8/8/3N4/8/8/P7/4K3 b - - 0 1".parse().unwrap();
        let [lead_in, key] = ["f8e8", "d5c7"].map(|mv| mv.parse().unwrap());
        screen(&mut judge, &PuzzleLine::new(&before, lead_in, &[key]).unwrap()).unwrap()
    }

    #[test]
    fn a_line_ends_once_the_material_is_won() {
        assert!(fork([&[0], &[0]]).unwrap().to_string().ends_with(",f8e8 d5c7 e8d7 c7a8"));
    }

    #[test]
    fn a_second_winning_move_at_any_step_spoils_it() {
        assert!(fork([&[300], &[0]]).is_none() && fork([&[0], &[300]]).is_none());
    }

    #[test]
    fn a_narrow_verdict_is_settled_by_the_deeper_search() {
        assert!(fork([&[180, 170], &[0]]).is_some() && fork([&[180, 300], &[0]]).is_none());
    }
}
