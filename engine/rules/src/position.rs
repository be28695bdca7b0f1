//! A legal position and the moves that it allows.

use std::fmt;

use cozy_chess::Board;
use serde::{Deserialize, Serialize};

use crate::{BitBoard, File, Move, Rank, Role, Side, Square, UciError, geometry};

/// A piece of one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}

/// What a legal move does besides moving one piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// Nothing more.
    Quiet,
    /// Takes a piece.
    Capture {
        /// What is taken.
        role: Role,
        /// Where it stood, which is not the move's target in en passant.
        square: Square,
    },
    /// Castles.
    Castle {
        /// Where the king lands.
        king_to: Square,
        /// Where the rook lands.
        rook_to: Square,
    },
}

/// The move cannot be played in the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not legal here")]
pub struct IllegalMove(pub Move);

/// A legal position. It displays, parses and serialises as FEN.
#[derive(Clone, Default, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    board: Board,
    // The board's own counter stops at 100, and the seventy-five-move rule needs 150.
    quiet_plies: u32,
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Two positions are equal when their FENs are, so an en passant that is not legal does not count.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.repeats(other)
            && (self.quiet_plies, self.move_number()) == (other.quiet_plies, other.move_number())
    }
}

impl Position {
    /// Wraps a board, with the plies played since the last capture or pawn move.
    pub fn from_board(mut board: Board, quiet_plies: u32) -> Self {
        board.set_halfmove_clock(quiet_plies.min(100) as u8);
        Self { board, quiet_plies }
    }

    /// The underlying board, for code that searches.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who is to move.
    pub fn turn(&self) -> Side {
        self.board.side_to_move().into()
    }

    /// Plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The number of the move about to be played, from 1.
    pub fn move_number(&self) -> u16 {
        self.board.fullmove_number()
    }

    /// What stands on `square`.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let side = self.board.color_on(square)?.into();
        Some(Piece { side, role: self.board.piece_on(square)? })
    }

    /// Every piece, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.board.occupied().iter().filter_map(|square| Some((square, self.piece_on(square)?)))
    }

    /// The square of the king that is in check, if it is.
    pub fn checked_king(&self) -> Option<Square> {
        (!self.board.checkers().is_empty()).then(|| self.board.king(self.board.side_to_move()))
    }

    /// Whether the side to move has any legal move.
    pub fn can_move(&self) -> bool {
        self.board.generate_moves(|_| true)
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        geometry::is_checkmate(&self.board)
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves_from(BitBoard::FULL)
    }

    /// The legal moves of the pieces on `origins`.
    pub fn legal_moves_from(&self, origins: BitBoard) -> Vec<Move> {
        let mut legal = Vec::new();
        self.board.generate_moves_for(origins, |moves| {
            legal.extend(moves.into_iter().map(Move::from));
            false
        });
        legal
    }

    /// How many lines of exactly `depth` plies can be played from here.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => {
                let next = self.legal_moves().into_iter().flat_map(|mv| self.after(mv));
                next.map(|position| position.perft(depth - 1)).sum()
            }
        }
    }

    /// Whether `mv` may be played.
    pub fn is_legal(&self, mv: Move) -> bool {
        mv != Move::NULL && self.board.is_legal(mv.into())
    }

    /// The square on which a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        let mover = self.board.side_to_move();
        let target = Square::new(self.board.en_passant()?, Rank::Sixth.relative_to(mover));
        let capturers = cozy_chess::get_pawn_attacks(target, !mover)
            & self.board.colored_pieces(mover, Role::Pawn);
        capturers.iter().any(|from| self.is_legal(Move::new(from, target))).then_some(target)
    }

    /// Whether the two count as one position under the repetition rule.
    pub fn repeats(&self, other: &Self) -> bool {
        self.board.hash_without_ep() == other.board.hash_without_ep()
            && self.en_passant() == other.en_passant()
    }

    /// What the legal move `mv` does.
    pub fn kind_of(&self, mv: Move) -> MoveKind {
        let on_rank = |file| Square::new(file, mv.from.rank());
        match self.piece_on(mv.to) {
            _ if mv == Move::NULL => MoveKind::Quiet,
            Some(own) if own.side == self.turn() => {
                let short = mv.from.file() < mv.to.file();
                let (king, rook) = if short { (File::G, File::F) } else { (File::C, File::D) };
                MoveKind::Castle { king_to: on_rank(king), rook_to: on_rank(rook) }
            }
            Some(Piece { role, .. }) => MoveKind::Capture { role, square: mv.to },
            None if self.board.pieces(Role::Pawn).has(mv.from)
                && mv.from.file() != mv.to.file() =>
            {
                MoveKind::Capture { role: Role::Pawn, square: on_rank(mv.to.file()) }
            }
            None => MoveKind::Quiet,
        }
    }

    /// Where the piece that plays the legal move `mv` ends up: for castling, the king.
    pub fn landing_square(&self, mv: Move) -> Square {
        match self.kind_of(mv) {
            MoveKind::Castle { king_to, .. } => king_to,
            _ => mv.to,
        }
    }

    /// The position after `mv`.
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        if !self.is_legal(mv) {
            return Err(IllegalMove(mv));
        }
        let mut board = self.board.clone();
        board.play_unchecked(mv.into());
        let reset = board.halfmove_clock() == 0;
        Ok(Self { board, quiet_plies: if reset { 0 } else { self.quiet_plies.saturating_add(1) } })
    }

    /// The position after each of `moves` in turn.
    pub fn after_all(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(self.clone(), |position, &mv| position.after(mv))
    }

    /// Like [`after`](Self::after), but a side that is not in check may pass with [`Move::NULL`].
    pub fn after_recorded(&self, mv: Move) -> Result<Self, IllegalMove> {
        if mv != Move::NULL {
            return self.after(mv);
        }
        let board = self.board.null_move().ok_or(IllegalMove(mv))?;
        Ok(Self::from_board(board, self.quiet_plies.saturating_add(1)))
    }

    /// The legal move that `asked` means: itself, or castling if a king is sent two or more squares.
    pub fn resolve(&self, asked: Move) -> Option<Move> {
        if self.is_legal(asked) {
            return Some(asked);
        }
        let leaps = (asked.from.file() as u8).abs_diff(asked.to.file() as u8) >= 2;
        self.legal_moves_from(asked.from.bitboard()).into_iter().find(|&mv| {
            leaps
                && asked.promotion.is_none()
                && matches!(self.kind_of(mv), MoveKind::Castle { king_to, .. } if king_to == asked.to)
        })
    }

    /// Reads a legal move in UCI, with castling in either form.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        let asked = text.parse()?;
        self.resolve(asked).ok_or(UciError::Illegal(asked))
    }

    /// The legal move `mv` in standard UCI, where the king castles by two squares.
    /// Where that would be ambiguous, as in Chess960, the king moves onto its rook.
    pub fn standard_uci(&self, mv: Move) -> String {
        let standard = Move { to: self.landing_square(mv), ..mv };
        if self.resolve(standard) == Some(mv) { standard } else { mv }.to_string()
    }
}
