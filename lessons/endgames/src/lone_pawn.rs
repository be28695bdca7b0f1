//! King and pawn against king, solved exactly. The engine knows who wins; a stubborn defence also
//! needs to know how soon. Each step treats all the squares of the defending king at once.

use bisaat_rules::{BitBoard, File, Position, Rank, Role, Side, Square};
use cozy_chess::{Color, get_king_moves, get_pawn_attacks};

use crate::men::{king, men};

/// By the rank of a white pawn and the square of White's king, where Black's king loses.
type Losses = [[BitBoard; Square::NUM]; Rank::NUM];

const NONE: Losses = [[BitBoard::EMPTY; Square::NUM]; Rank::NUM];

/// The answers for one pawn, wherever it stands on its file.
pub struct LonePawn {
    pub owner: Side,
    /// Entry `n` has the wins in `n + 1` moves or fewer: with the owner to move, and the defender.
    within: Vec<[Losses; 2]>,
}

/// The pawn and its owner, if the board has nothing else but the kings.
pub fn lone_pawn(position: &Position) -> Option<(Square, Side)> {
    let board = position.board();
    let pawn = board.pieces(Role::Pawn).next_square().filter(|_| board.occupied().len() == 3)?;
    Some((pawn, position.piece_on(pawn)?.side))
}

impl LonePawn {
    pub fn solve(position: &Position) -> Option<Self> {
        let (pawn, owner) = lone_pawn(position)?;
        let mut within = vec![step(pawn.file(), &NONE)];
        loop {
            let last = within.last()?;
            let next = step(pawn.file(), &last[1]);
            if next == *last {
                return Some(Self { owner, within });
            }
            within.push(next);
        }
    }

    /// How many moves the owner needs to promote safely, or nothing in a draw.
    /// `position` is the solved one, or one that follows from it.
    pub fn moves_to_win(&self, position: &Position) -> Option<usize> {
        let Some(pawn) = men(position, self.owner, Role::Pawn).next_square() else {
            let heavy = position.board().pieces(Role::Queen) | position.board().pieces(Role::Rook);
            let replies = position.legal_moves();
            let is_safe = !heavy.is_empty() && !replies.iter().any(|mv| heavy.has(mv.to));
            return (is_safe && (!replies.is_empty() || position.is_checkmate())).then_some(0);
        };
        let [pawn, king, defender] =
            [pawn, king(position, self.owner), king(position, !self.owner)]
                .map(|square| square.relative_to(self.owner.into()));
        let turn = usize::from(position.turn() != self.owner);
        let loses = |it: &[Losses; 2]| it[turn][pawn.rank() as usize][king as usize].has(defender);
        Some(self.within.iter().position(loses)? + 1)
    }
}

/// The wins that take at most one move more than those in `sooner`, where Black is to move.
fn step(file: File, sooner: &Losses) -> [Losses; 2] {
    let [mut white, mut black] = [NONE; 2];
    for rank in 1..=6 {
        let pawn = Square::new(file, Rank::index(rank));
        let ahead = pawn.offset(0, 1);
        for king in !pawn.bitboard() {
            let after = |rank: usize, king: Square| sooner[rank][king as usize];
            let pushes = match rank {
                _ if ahead == king => BitBoard::EMPTY,
                // Where a queen would stalemate, a rook wins.
                6 if get_king_moves(king).has(ahead) => BitBoard::FULL,
                6 => !get_king_moves(ahead),
                1 => after(2, king) | after(3, king),
                _ => after(rank + 1, king),
            };
            let walks = get_king_moves(king).into_iter().map(|to| after(rank, to));
            let free = !(get_king_moves(king) | king.bitboard());
            let open = free - get_pawn_attacks(pawn, Color::White);
            let wins = walks.fold(pushes - ahead.bitboard(), |all, more| all | more);
            let wins = wins & (open - pawn.bitboard());
            white[rank][king as usize] = wins;
            // Black loses if it can move, but neither takes the pawn nor reaches a safe square.
            black[rank][king as usize] =
                (free - pawn.bitboard()) & (around(open) - around(open - wins));
        }
    }
    [white, black]
}

/// The squares one king's step from any of `squares`.
fn around(squares: BitBoard) -> BitBoard {
    let beside = (squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1;
    let row = beside | squares.0;
    BitBoard(beside | row << 8 | row >> 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The counts are those that endgame tables give for this ending.
    #[test]
    fn as_many_positions_are_won_as_are_known_to_be() {
        let mut won = [0, 0];
        for rank in ["P7", "1P6", "2P5", "3P4", "4P3", "5P2", "6P1", "7P"] {
            let position = format!("k7/8/8/8/8/8/{rank}/K7 w - - 0 1").parse().unwrap();
            let solved = LonePawn::solve(&position).unwrap();
            for (count, losses) in won.iter_mut().zip(solved.within.last().unwrap()) {
                *count += losses.iter().flatten().map(|it| it.len()).sum::<u32>();
            }
        }
        assert_eq!(won, [124_960, 97_604]);
    }
}
