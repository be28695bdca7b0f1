//! Standard algebraic notation: written canonically, and read in the forms that people use.

use crate::{
    BitBoard, File, Move, MoveKind, Position, Rank, Role, Square,
    text::{excerpt, is_dash},
};

/// Why text gave no move. Each variant holds the text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SanError {
    /// The text is not shaped like a move.
    #[error("{0:?} is not a move in algebraic notation")]
    Syntax(String),
    /// No legal move fits.
    #[error("{0} is illegal in this position")]
    Illegal(String),
    /// Several legal moves fit.
    #[error("{0} is ambiguous: more than one piece can play it")]
    Ambiguous(String),
    /// A pawn reaches the last rank, and no piece is named.
    #[error("{0} does not say what the pawn becomes")]
    NoPromotion(String),
}

impl SanError {
    /// The same error, quoting `text`.
    pub(crate) fn about(mut self, text: &str) -> Self {
        let (Self::Syntax(it) | Self::Illegal(it) | Self::Ambiguous(it) | Self::NoPromotion(it)) =
            &mut self;
        *it = excerpt(text);
        self
    }
}

impl Position {
    /// The legal move `mv` in canonical SAN, or `--` for [`Move::NULL`].
    pub fn san(&self, mv: Move) -> String {
        match self.after_recorded(mv) {
            Ok(after) => self.san_leading_to(mv, &after),
            Err(_) if mv == Move::NULL => "--".to_owned(),
            Err(_) => mv.to_string(),
        }
    }

    /// Like [`san`](Self::san), for a caller that has already played the move.
    pub(crate) fn san_leading_to(&self, mv: Move, after: &Self) -> String {
        let mut san = String::new();
        match (self.board().piece_on(mv.from), self.kind_of(mv)) {
            (_, MoveKind::Castle { king_to, .. }) => {
                san.push_str(if king_to.file() == File::G { "O-O" } else { "O-O-O" });
            }
            (Some(role), kind) if mv != Move::NULL => {
                let captures = kind != MoveKind::Quiet;
                if role != Role::Pawn {
                    san.push(capital(role));
                    self.disambiguate(&mut san, role, mv);
                } else if captures {
                    san.push(mv.from.file().into());
                }
                san.extend(captures.then_some('x'));
                san.extend([char::from(mv.to.file()), mv.to.rank().into()]);
                san.extend(mv.promotion.into_iter().flat_map(|role| ['=', capital(role)]));
            }
            _ => san.push_str("--"),
        }
        if after.checked_king().is_some() {
            san.push(if after.can_move() { '+' } else { '#' });
        }
        san
    }

    fn disambiguate(&self, san: &mut String, role: Role, mv: Move) {
        let others = self.board().colored_pieces(self.turn().into(), role) - mv.from.bitboard();
        let rivals: BitBoard =
            others.iter().filter(|&from| self.is_legal(Move::new(from, mv.to))).collect();
        let shares_file = !rivals.is_disjoint(mv.from.file().bitboard());
        let shares_rank = !rivals.is_disjoint(mv.from.rank().bitboard());
        if !rivals.is_empty() && (shares_rank || !shares_file) {
            san.push(mv.from.file().into());
        }
        if shares_file {
            san.push(mv.from.rank().into());
        }
    }

    /// Reads the one legal move that `text` can mean.
    ///
    /// Long algebraic, figurines, zeros in castling and needless disambiguation are accepted.
    /// Marks of capture and check are not held against the board. A passed turn is not a move.
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        let found = match Written::parse(text).ok_or_else(|| SanError::Syntax(excerpt(text)))? {
            Written::Castle { king_to } => self.castling_to(king_to).into_iter().collect(),
            Written::Step(step) => self.moves_fitting(step),
        };
        match found[..] {
            [mv] => Ok(mv),
            [] => Err(SanError::Illegal(excerpt(text))),
            [a, b, ..] if (a.from, a.to) == (b.from, b.to) => {
                Err(SanError::NoPromotion(excerpt(text)))
            }
            _ => Err(SanError::Ambiguous(excerpt(text))),
        }
    }

    fn castling_to(&self, king_to: File) -> Option<Move> {
        let rights = self.board().castle_rights(self.turn().into());
        let rook = if king_to == File::G { rights.short } else { rights.long }?;
        let king = self.board().king(self.turn().into());
        Some(Move::new(king, Square::new(rook, king.rank()))).filter(|&mv| self.is_legal(mv))
    }

    fn moves_fitting(&self, step: Step) -> Vec<Move> {
        let board = self.board();
        let origins = step.from & step.role.map_or(BitBoard::FULL, |role| board.pieces(role));
        let mut found = Vec::new();
        board.generate_moves_for(origins, |mut moves| {
            moves.to &= step.to - board.colors(board.side_to_move());
            let fits = |mv: &Move| step.promotion.is_none_or(|role| mv.promotion == Some(role));
            found.extend(moves.into_iter().map(Move::from).filter(fits));
            false
        });
        if !found.is_empty() {
            return found;
        }
        match (step.from.len(), origins.next_square(), step.to.next_square()) {
            // Castling, written as the king's own move.
            (1, Some(from), Some(to)) if step.to.len() == 1 => {
                self.resolve(Move { from, to, promotion: step.promotion }).into_iter().collect()
            }
            _ if step.or_bishop && step.to.is_disjoint(board.occupied()) => {
                let role = Some(Role::Bishop);
                self.moves_fitting(Step { role, from: BitBoard::FULL, or_bishop: false, ..step })
            }
            _ => found,
        }
    }
}

/// Whether `text` would be a move in some position.
pub(crate) fn is_well_formed(text: &str) -> bool {
    Written::parse(text).is_some()
}

fn capital(role: Role) -> char {
    char::from(role).to_ascii_uppercase()
}

/// What a move's text says, before any board is consulted.
enum Written {
    Castle { king_to: File },
    Step(Step),
}

#[derive(Clone, Copy)]
struct Step {
    /// Unknown in coordinate notation, such as `g1f3`.
    role: Option<Role>,
    from: BitBoard,
    to: BitBoard,
    promotion: Option<Role>,
    /// Text such as `bc4`, which is a bishop typed in lower case if the pawn has nothing to take.
    or_bishop: bool,
}

impl Written {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(['+', '#', '!', '?', '†', '‡']);
        let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
        let text = text.trim_end().trim_end_matches(['+', '#']);
        let mut plain = [0; 8];
        let (mut length, mut captures) = (0, false);
        for symbol in text.chars() {
            match symbol {
                'x' | 'X' | ':' | '×' => captures = true,
                '=' | '/' | '(' | ')' | '\u{fe0e}' | '\u{fe0f}' if length > 0 => {}
                _ if is_dash(symbol) && length > 0 => {}
                _ => {
                    *plain.get_mut(length)? = u8::try_from(without_figurine(symbol)).ok()?;
                    length += 1;
                }
            }
        }
        let plain = &plain[..length];
        match (plain.iter().all(|letter| b"Oo0".contains(letter)), length) {
            (true, 2) => Some(Self::Castle { king_to: File::G }),
            (true, 3) => Some(Self::Castle { king_to: File::C }),
            _ => Step::parse(plain, captures).map(Self::Step),
        }
    }
}

impl Step {
    fn parse(plain: &[u8], captures: bool) -> Option<Self> {
        let role_of = |letter: u8| Role::try_from(char::from(letter.to_ascii_lowercase())).ok();
        let file_of = |letter: u8| File::try_from(char::from(letter)).ok();
        let rank_of = |digit: u8| Rank::try_from(char::from(digit)).ok();
        let (role, plain) = match *plain {
            [first, ref rest @ ..] if first != b'b' && role_of(first).is_some() => {
                (role_of(first), rest)
            }
            _ => (None, plain),
        };
        let (promotion, plain) = match *plain {
            [.., b'1' | b'8', last] if !last.is_ascii_digit() => {
                (Some(role_of(last)?), &plain[..plain.len() - 1])
            }
            _ => (None, plain),
        };
        let (origin, to) = match *plain {
            [ref origin @ .., file, rank @ b'1'..=b'8'] => {
                (origin, Square::new(file_of(file)?, rank_of(rank)?).bitboard())
            }
            // A pawn's capture by files alone, such as `exd`.
            [from, to] if role.is_none() && from.abs_diff(to) == 1 => {
                (&plain[..1], file_of(to)?.bitboard())
            }
            _ => return None,
        };
        let or_bishop = role.is_none() && origin == b"b" && to.len() == 1 && !captures;
        let is_pawn = role.is_none_or(|role| role == Role::Pawn);
        let to_file = to.next_square()?.file().bitboard();
        let from = match *origin {
            [] if is_pawn && captures => !to_file,
            [] if is_pawn => to_file,
            [] => BitBoard::FULL,
            [rank @ b'1'..=b'8'] if !is_pawn => rank_of(rank)?.bitboard(),
            [file] if is_pawn => file_of(file)?.bitboard() - to_file,
            [file] => file_of(file)?.bitboard(),
            [file, rank] => Square::new(file_of(file)?, rank_of(rank)?).bitboard(),
            _ => return None,
        };
        let role = role.or((origin.len() < 2).then_some(Role::Pawn));
        Some(Self { role, from, to, promotion, or_bishop })
    }
}

fn without_figurine(symbol: char) -> char {
    match symbol {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        _ => symbol,
    }
}
