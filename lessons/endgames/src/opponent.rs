//! Chooses the moves that test the player most, where the engine would think many equal.

use bisaat_protocol::Variation;
use bisaat_rules::{Game, Move, Ply, Position, Role, Side, geometry::distance};

use crate::{
    inquiry::centipawns,
    lone_pawn::LonePawn,
    men::{ahead, height, king, men, successors, worth},
};

/// How many centipawns the opponent will give up to keep the fight going.
const LATITUDE: i32 = 30;

/// The best move for either side in king and pawn against king.
pub fn with_lone_pawn(game: &Game, solved: &LonePawn) -> Option<Move> {
    let side = game.position().turn();
    let merit = |(mv, next): &(Move, Position)| {
        let moves = solved.moves_to_win(next);
        let keeps = |it: &Position| solved.moves_to_win(it).is_some() == moves.is_some();
        let good_replies = successors(next).iter().filter(|(_, it)| keeps(it)).count() as i32;
        let apart = distance(king(next, side), king(next, !side)) as i32;
        // The result comes first. Then the winner hurries, and the loser delays and sets traps.
        // In a draw the owner presses, and the defender stays in the pawn's way.
        match (side == solved.owner, moves.map(|it| it as i32)) {
            (true, Some(moves)) => [1, -moves, i32::from(mv.promotion == Some(Role::Queen)), 0],
            (true, None) => [0, life(next, side), effort(game, next) - good_replies, 0],
            (false, Some(moves)) => [0, moves, -good_replies, -apart],
            (false, None) => {
                let (steps, files) = from_blockade(next, side).unwrap_or((-1, 0));
                [1, -steps, -files, -apart]
            }
        }
    };
    successors(game.position()).into_iter().max_by_key(merit).map(|(mv, _)| mv)
}

/// For how many more moves, up to two, `owner` can keep a lone pawn and the game alive.
fn life(position: &Position, owner: Side) -> i32 {
    let is_loose = |it: &Position| {
        let pawn = men(it, owner, Role::Pawn).next_square();
        pawn.is_none_or(|pawn| {
            distance(king(it, !owner), pawn) == 1 && distance(king(it, owner), pawn) > 1
        })
    };
    if is_loose(position) || !position.can_move() {
        return 0;
    }
    let is_doomed = |(_, it): &(Move, Position)| successors(it).iter().all(|(_, it)| is_loose(it));
    if successors(position).iter().any(is_doomed) { 1 } else { 2 }
}

/// How many steps and files lie between `side`'s king and the square in front of the other's pawn.
fn from_blockade(position: &Position, side: Side) -> Option<(i32, i32)> {
    let stop = ahead(men(position, !side, Role::Pawn).next_square()?, !side, 1)?;
    let own = king(position, side);
    Some((distance(own, stop).max(1) as i32, (own.file() as i32 - stop.file() as i32).abs()))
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
        let is_earnest =
            next.can_move() && matches!(line.moves[0].promotion, None | Some(Role::Queen));
        let merit = (is_earnest, worth(&soon, side), effort(game, &next) - shortfall / 10);
        (shortfall <= LATITUDE).then_some((merit, line.moves[0]))
    };
    lines.iter().rev().filter_map(merit).max_by_key(|&(merit, _)| merit).map(|(_, mv)| mv)
}

/// How much the side that has just moved is pressing: its king leads its pawn up, by new paths.
fn effort(game: &Game, next: &Position) -> i32 {
    let side = !next.turn();
    let own = king(next, side);
    let pawn = men(next, side, Role::Pawn).iter().max_by_key(|&pawn| height(pawn, side));
    let advance = match pawn {
        Some(pawn) => {
            let leads = height(own, side) > height(pawn, side);
            height(pawn, side) + 2 * height(own, side) - 2 * distance(own, pawn) as i32
                + 5 * i32::from(leads)
        }
        None => -2 * distance(own, king(next, !side)) as i32,
    };
    let placing = |it: &Position| it.board().colors(side.into());
    let is_alike = |ply: &&Ply| ply.mover() == side && placing(&ply.position) == placing(next);
    let visits = game.plies().iter().filter(is_alike).count();
    advance - 20 * visits as i32
}
