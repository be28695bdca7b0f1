//! Sets up a position by hand or from a FEN. It is judged as FEN, so both get the same reasons.

use bisaat_rules::{FenError, File, Piece, Position, Rank, Role, Side, Square, fen_in};

use crate::board::BoardView;

/// Far longer than any FEN, with a link or a sentence around it.
const MAX_FEN_CHARS: usize = 1000;

/// What a tap puts on a square: a piece, or nothing.
pub type Brush = Option<Piece>;

/// One of the four rights to castle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Castling {
    /// Whose it is.
    pub side: Side,
    /// With the rook on the h-file, and not the a-file.
    pub kingside: bool,
}

impl Castling {
    /// All four, in the order of a FEN.
    pub const ALL: [Self; 4] = [
        Self { side: Side::White, kingside: true },
        Self { side: Side::White, kingside: false },
        Self { side: Side::Black, kingside: true },
        Self { side: Side::Black, kingside: false },
    ];

    fn letter(self) -> char {
        letter(Piece {
            side: self.side,
            role: if self.kingside { Role::King } else { Role::Queen },
        })
    }
}

/// Something that the player does while setting up, other than tapping a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    /// Choose what taps put down.
    Brush(Brush),
    /// Choose who is to move.
    Turn(Side),
    /// Grant or withdraw a right to castle.
    Castling(Castling, bool),
    /// Replace everything with what this FEN says.
    Fen(String),
    /// Empty the board.
    Clear,
    /// Set up a new game.
    Reset,
}

/// A position being set up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Editor {
    squares: [Option<Piece>; Square::NUM],
    turn: Side,
    castling: Vec<Castling>,
    brush: Brush,
    bottom: Side,
    /// Stands until the next change by hand, as it may say more than the controls can.
    typed: Option<String>,
}

impl Editor {
    pub(crate) fn new(position: &Position, bottom: Side) -> Self {
        let mut editor = Self {
            squares: [None; Square::NUM],
            turn: Side::White,
            castling: Vec::new(),
            brush: Some(Piece { side: Side::White, role: Role::Pawn }),
            bottom,
            typed: None,
        };
        editor.act(Edit::Fen(position.unmistakable_fen()));
        editor
    }

    /// What taps put down.
    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// Who is to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whether a right is granted, or `None` if its king or rook is away from home.
    pub fn castling(&self, right: Castling) -> Option<bool> {
        let (side, rank) = (right.side, Rank::First.relative_to(right.side.into()));
        let has = |file, role| {
            self.squares[Square::new(file, rank) as usize] == Some(Piece { side, role })
        };
        let corner = if right.kingside { File::H } else { File::A };
        (has(File::E, Role::King) && has(corner, Role::Rook))
            .then(|| self.castling.contains(&right))
    }

    /// What was typed, or else what the board and the controls say.
    pub fn fen(&self) -> String {
        self.typed.clone().unwrap_or_else(|| {
            let ranks: Vec<_> = self.squares.chunks(File::NUM).rev().map(rank_text).collect();
            let granted =
                Castling::ALL.into_iter().filter(|&right| self.castling(right) == Some(true));
            let rights: String = granted.map(Castling::letter).collect();
            let rights = if rights.is_empty() { "-" } else { &rights };
            format!("{} {} {rights} - 0 1", ranks.join("/"), &self.turn.name()[..1])
        })
    }

    /// The position, or why it is not one.
    pub fn position(&self) -> Result<Position, FenError> {
        let text = self.fen();
        Position::from_standard_fen(&text.lines().find_map(fen_in).unwrap_or(text))
    }

    /// The board as the player sees it.
    pub fn board(&self) -> BoardView {
        let pieces =
            Square::ALL.into_iter().filter_map(|on| Some((on, self.squares[on as usize]?)));
        BoardView { paints: true, ..BoardView::of_pieces(pieces.collect(), self.bottom) }
    }

    /// A tap with the piece that is there removes it. A king moves, since each side has one.
    pub(crate) fn paint(&mut self, square: Square) {
        let piece = self.brush.filter(|&piece| self.squares[square as usize] != Some(piece));
        if piece.is_some_and(|piece| piece.role == Role::King) {
            self.squares.iter_mut().filter(|on| **on == piece).for_each(|on| *on = None);
        }
        self.squares[square as usize] = piece;
        self.typed = None;
    }

    pub(crate) fn act(&mut self, action: Edit) {
        match action {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Turn(turn) => (self.turn, self.typed) = (turn, None),
            Edit::Castling(right, granted) => {
                self.castling.retain(|&other| other != right);
                self.castling.extend(granted.then_some(right));
                self.typed = None;
            }
            Edit::Fen(text) => {
                self.typed = Some(text.chars().take(MAX_FEN_CHARS).collect());
                if let Ok(position) = self.position() {
                    self.copy(&position);
                }
            }
            Edit::Clear => (self.squares, self.typed) = ([None; Square::NUM], None),
            Edit::Reset => self.act(Edit::Fen(Position::default().to_string())),
        }
    }

    fn copy(&mut self, position: &Position) {
        self.squares = Square::ALL.map(|square| position.piece_on(square));
        self.turn = position.turn();
        self.castling = Castling::ALL.to_vec();
        self.castling.retain(|right| {
            let rights = position.board().castle_rights(right.side.into());
            if right.kingside { rights.short.is_some() } else { rights.long.is_some() }
        });
    }
}

fn letter(piece: Piece) -> char {
    let letter = char::from(piece.role);
    if piece.side == Side::White { letter.to_ascii_uppercase() } else { letter }
}

fn rank_text(rank: &[Option<Piece>]) -> String {
    let run = |run: &[Option<Piece>]| run[0].map_or(char::from(b'0' + run.len() as u8), letter);
    rank.chunk_by(|left, right| left.is_none() && right.is_none()).map(run).collect()
}
