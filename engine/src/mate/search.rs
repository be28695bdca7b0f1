//! The proof itself: some move of the attacker's must beat every move of the defender's.

use bisaat_rules::geometry::{after, is_checkmate};
use cozy_chess::{
    BitBoard, Board, Move, Piece, get_between_rays, get_bishop_moves, get_bishop_rays,
    get_knight_moves, get_pawn_attacks, get_rook_moves, get_rook_rays,
};

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tries {
    All,
    Checks,
}

/// One search. Once it is stopped, it finds no more mates.
pub(super) struct Prover<'a> {
    tries: Tries,
    stopped: &'a dyn Fn() -> bool,
    /// The defence that last held, by the number of moves left. It usually holds again.
    refutations: [Option<Move>; 8],
}

impl<'a> Prover<'a> {
    pub fn new(tries: Tries, stopped: &'a dyn Fn() -> bool) -> Self {
        Self { tries, stopped, refutations: [None; 8] }
    }

    pub fn shortest(&mut self, board: &Board, limit: u8) -> Option<u8> {
        (1..=limit).find(|&moves| self.mates(board, moves))
    }

    pub fn keys(&mut self, board: &Board, limit: u8) -> impl Iterator<Item = Move> {
        legal_moves(board)
            .filter(move |&mv| limit > 0 && self.is_lost(&after(board, mv), limit - 1))
    }

    /// Whether the side to move mates within `limit` moves.
    pub fn mates(&mut self, board: &Board, limit: u8) -> bool {
        if limit == 0 || (limit > 1 && (self.stopped)()) {
            return false;
        }
        if any_check(board, |next| self.is_lost(next, limit - 1)) {
            return true;
        }
        if limit == 1 || self.tries == Tries::Checks {
            return false;
        }
        any_move(board, |mv| {
            let next = after(board, mv);
            next.checkers().is_empty() && self.is_lost(&next, limit - 1)
        })
    }

    /// Whether the side to move is checkmated, or will be within `limit` enemy moves.
    pub fn is_lost(&mut self, board: &Board, limit: u8) -> bool {
        if limit == 0 || !board.generate_moves(|_| true) {
            return is_checkmate(board);
        }
        let slot = usize::from(limit) % self.refutations.len();
        let known = self.refutations[slot].filter(|&mv| board.is_legal(mv));
        if known.is_some_and(|mv| !self.mates(&after(board, mv), limit)) {
            return false;
        }
        !any_move(board, |mv| {
            let holds = Some(mv) != known && !self.mates(&after(board, mv), limit);
            if holds {
                self.refutations[slot] = Some(mv);
            }
            holds
        })
    }
}

pub(super) fn legal_moves(board: &Board) -> impl Iterator<Item = Move> + use<> {
    let mut pieces = Vec::new();
    board.generate_moves(|moves| {
        pieces.push(moves);
        false
    });
    pieces.into_iter().flatten()
}

fn any_move(board: &Board, mut test: impl FnMut(Move) -> bool) -> bool {
    board.generate_moves(|moves| moves.into_iter().any(&mut test))
}

/// Whether `test` holds after some checking move. Moves that cannot check are never played.
fn any_check(board: &Board, mut test: impl FnMut(&Board) -> bool) -> bool {
    let us = board.side_to_move();
    let (king, occupied) = (board.king(!us), board.occupied());
    let (diagonals, lines) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let screens = screens(board);
    board.generate_moves(|mut moves| {
        moves.to &= match moves.piece {
            _ if screens.has(moves.from) => BitBoard::FULL,
            // En passant empties two squares, and a promoted pawn checks as something else.
            Piece::Pawn if board.en_passant().is_some() => BitBoard::FULL,
            Piece::Pawn => get_pawn_attacks(king, !us) | BitBoard::EDGES,
            Piece::Knight => get_knight_moves(king),
            Piece::Bishop => diagonals,
            Piece::Rook => lines,
            Piece::Queen => diagonals | lines,
            // Castling is written as a move onto the rook.
            Piece::King => board.colors(us),
        };
        moves.into_iter().any(|mv| {
            let next = after(board, mv);
            !next.checkers().is_empty() && test(&next)
        })
    })
}

/// The pieces that stand alone between the enemy king and a slider of the side to move.
fn screens(board: &Board) -> BitBoard {
    let us = board.side_to_move();
    let king = board.king(!us);
    let with_queens = |piece| (board.pieces(piece) | board.pieces(Piece::Queen)) & board.colors(us);
    let sliders = (get_bishop_rays(king) & with_queens(Piece::Bishop))
        | (get_rook_rays(king) & with_queens(Piece::Rook));
    let between = sliders.iter().map(|slider| get_between_rays(slider, king) & board.occupied());
    between.filter(|pieces| pieces.len() == 1).fold(BitBoard::EMPTY, |all, one| all | one)
}
