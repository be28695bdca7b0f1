//! Mates, and threats of mate.

use bisaat_protocol::Score;
use bisaat_rules::{Position, Rank, Role};

use super::{
    board::{army, attacks, passed},
    play::Play,
};
use crate::{Blow, Tactic};

/// The mate that `score` promises, if it is no longer than `longest` and `play` bears it out.
pub fn find(play: &Play, score: Score, longest: u8) -> Option<Blow> {
    let Score::Mate(moves @ 1..) = score else { return None };
    let moves = u8::try_from(moves).ok().filter(|&moves| moves <= longest)?;
    let is_shown = play.moves.len() == usize::from(moves) * 2 - 1 && play.end().is_checkmate();
    is_shown.then(|| {
        let tactic = Tactic::Mate { moves, back_rank: is_back_rank_mate(play.end()) };
        Blow { lead: Vec::new(), mv: play.moves[0], tactic, trade: None }
    })
}

/// Whether the side to move would be mated at once if it passed.
pub fn threatens_mate(position: &Position) -> bool {
    passed(position).is_some_and(|idle| {
        idle.legal_moves().into_iter().any(|mv| idle.after(mv).is_ok_and(|it| it.is_checkmate()))
    })
}

/// Whether the check runs along the king's first rank, and at least two of its pawns shut it in.
fn is_back_rank_mate(mated: &Position) -> bool {
    let (side, Some(king)) = (mated.turn(), mated.checked_king()) else { return false };
    let home = Rank::First.relative_to(side.into()).bitboard();
    let mut checkers = army(mated, !side, mated.board().checkers() & (home - attacks(mated, king)));
    let wall = army(mated, side, attacks(mated, king) - home).filter(|it| it.role == Role::Pawn);
    home.has(king) && wall.count() >= 2 && checkers.any(|it| it.role >= Role::Rook)
}
