//! Chooses the moves that test the player most, where the engine would think many equal.

use bisaat_protocol::Variation;
use bisaat_rules::{Game, Move, Position, Role, geometry::distance};

use crate::{
    inquiry::centipawns,
    lone_pawn::LonePawn,
    men::{ahead, height, king, men, successors, worth},
};

/// How many centipawns the opponent will give up to keep the fight going.
const LATITUDE: i32 = 30;

/// The best move for either side in king and pawn against king.
pub fn with_lone_pawn(game: &Game, solved: &LonePawn) -> Option<Move> {
    let position = game.position();
    let is_owner = position.turn() == solved.owner;
    let merit = |(mv, next): &(Move, Position)| {
        let moves = solved.moves_to_win(next);
        let replies = successors(next);
        let keeps =
            |(_, it): &&(Move, Position)| solved.moves_to_win(it).is_some() == moves.is_some();
        let good_replies = replies.iter().filter(keeps).count() as i32;
        let (own, other) = (king(next, !next.turn()), king(next, next.turn()));
        let pawn = men(next, solved.owner, Role::Pawn).next_square();
        match (is_owner, moves) {
            (true, Some(moves)) => {
                (1, -(moves as i32), i32::from(mv.promotion == Some(Role::Queen)))
            }
            (false, Some(moves)) => {
                (0, moves as i32, -good_replies * 8 - distance(own, other) as i32)
            }
            (true, None) => {
                let is_over = pawn.is_none_or(|pawn| replies.iter().any(|(it, _)| it.to == pawn));
                (0, -i32::from(is_over || replies.is_empty()), effort(game, next) - good_replies)
            }
            // The plainest defence takes the pawn, or else stays in its way.
            (false, None) => {
                let stop = pawn.and_then(|it| ahead(it, solved.owner, 1));
                (
                    1,
                    stop.map_or(1, |it| -(distance(own, it) as i32)),
                    -(distance(own, other) as i32),
                )
            }
        }
    };
    successors(position).into_iter().max_by_key(merit).map(|(mv, _)| mv)
}

/// Of the engine's `lines` in a drawn position, the one that tries hardest to win.
pub fn hardest_try(game: &Game, lines: &[Variation]) -> Option<Move> {
    let (position, best) = (game.position(), centipawns(lines.first()?.score));
    let side = position.turn();
    let merit = |line: &Variation| {
        let next = position.after(*line.moves.first()?).ok()?;
        let soon =
            line.moves.iter().take(4).try_fold(position.clone(), |at, &mv| at.after(mv)).ok()?;
        let shortfall = best - centipawns(line.score);
        let merit = (next.can_move(), worth(&soon, side), effort(game, &next) - shortfall / 10);
        (shortfall <= LATITUDE).then_some((merit, line.moves[0]))
    };
    lines.iter().rev().filter_map(merit).max_by_key(|&(merit, _)| merit).map(|(_, mv)| mv)
}

/// How much the side that has just moved is pressing: its king and pawn go up together, by new paths.
fn effort(game: &Game, next: &Position) -> i32 {
    let side = !next.turn();
    let own = king(next, side);
    let pawn = men(next, side, Role::Pawn).iter().max_by_key(|&pawn| height(pawn, side));
    let advance = match pawn {
        Some(pawn) => height(pawn, side) + 2 * height(own, side) - 2 * distance(own, pawn) as i32,
        None => -2 * distance(own, king(next, !side)) as i32,
    };
    let visits = game.plies().iter().filter(|ply| ply.position.repeats(next)).count();
    advance - 20 * visits as i32
}
