//! The board as a view, shared by games, puzzles and lessons. It is given pieces, the moves on
//! offer and marks, and it reports a move.

mod cursor;
mod hint;
mod input;
mod moves;
mod placement;
mod rebuttal;

use bisaat_rules::{
    Game, Move, Obstacle, Piece, Position, Rank, Role, Side, Square,
    tree::{Ink, Shape},
};

pub(crate) use self::{cursor::Cursor, rebuttal::Rebuttal};
pub use self::{
    cursor::Seek,
    hint::Hint,
    input::Input,
    moves::{LatestMove, MoveList, MoveRun, Stage, Steps},
    placement::{Placed, Placement},
    rebuttal::WrongTry,
};
use crate::features::settings::Choices;

/// What the player does with the board of whichever screen is showing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardAction {
    /// Something on its squares.
    Touch(BoardEvent),
    /// Look at another position of its game.
    Seek(Seek),
    /// Turn it round.
    Flip,
}

impl From<BoardEvent> for BoardAction {
    fn from(event: BoardEvent) -> Self {
        Self::Touch(event)
    }
}

/// What the player did on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardEvent {
    /// Lifted a piece.
    PickedUp,
    /// Made one of the moves on offer.
    Moved(Move),
    /// Sent a piece where it cannot go.
    Refused(Refusal),
    /// Touched a square to no purpose, which calls off a premove.
    Cleared,
    /// Touched this square of a board that [paints](BoardView::paints).
    Painted(Square),
    /// Drew from one square to another, or to the same, on a board that [draws](BoardView::draws).
    Drew(Square, Square),
}

/// A move that the board did not take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refusal {
    /// Where the piece was sent.
    pub to: Square,
    /// Why it cannot go there.
    pub obstacle: Obstacle,
}

/// Everything that a board shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardView {
    /// The pieces.
    pub pieces: Vec<(Square, Piece)>,
    /// The side nearest the player.
    pub bottom: Side,
    /// The side whose pieces can be lifted.
    pub mover: Option<Side>,
    /// Where they may go, promotions unspecified. Castling is on offer in both of its forms.
    pub offers: Vec<Move>,
    /// Those moves would wait for their turn.
    pub offers_wait: bool,
    /// The position whose legal moves are the offers, if they are. It explains a refusal.
    pub offered_in: Option<Position>,
    /// The two squares of the last move.
    pub last_move: Option<[Square; 2]>,
    /// The king in check.
    pub check: Option<Square>,
    /// A move that waits for its turn.
    pub premove: Option<Move>,
    /// Arrows.
    pub arrows: Vec<Move>,
    /// The arrows and rings of a note.
    pub shapes: Vec<Shape>,
    /// Squares to draw the eye to.
    pub marks: Vec<Square>,
    /// Squares that a lesson asks a piece to visit.
    pub stars: Vec<Square>,
    /// The square of a move that was wrong.
    pub wrong: Option<Square>,
    /// The square of a move that has been judged, and how the styles flag that.
    pub badge: Option<(Square, &'static str)>,
    /// A touch changes a square, and no piece is lifted.
    pub paints: bool,
    /// A touch draws a shape, and no piece is lifted.
    pub draws: bool,
    /// A pawn becomes a queen unasked. Never where another piece may be the answer.
    pub auto_queen: bool,
    /// Letters and numbers on the edge.
    pub coordinates: bool,
    /// Dots and rings for a lifted piece's moves.
    pub move_hints: bool,
    /// The side across the table, whose choice of promotion is turned to face them.
    pub far: Option<Side>,
}

impl BoardView {
    /// Pieces to look at, with nothing to move.
    pub fn of_pieces(pieces: Vec<(Square, Piece)>, bottom: Side) -> Self {
        Self {
            pieces,
            bottom,
            mover: None,
            offers: Vec::new(),
            offers_wait: false,
            offered_in: None,
            last_move: None,
            check: None,
            premove: None,
            arrows: Vec::new(),
            shapes: Vec::new(),
            marks: Vec::new(),
            stars: Vec::new(),
            wrong: None,
            badge: None,
            paints: false,
            draws: false,
            auto_queen: false,
            coordinates: false,
            move_hints: false,
            far: None,
        }
    }

    /// A position to look at, with nothing to move.
    pub fn of(position: &Position, bottom: Side) -> Self {
        Self {
            check: position.checked_king(),
            ..Self::of_pieces(position.pieces().collect(), bottom)
        }
    }

    /// A game after its first `plies` plies, with the last of them marked and nothing to move.
    pub fn of_game(game: &Game, plies: usize, bottom: Side) -> Self {
        let mut view = Self::of(game.position_at(plies), bottom);
        if let Some(last) = plies.min(game.plies().len()).checked_sub(1) {
            view.show_last_move(game.position_at(last), game.plies()[last].mv);
        }
        view
    }

    /// The position after `mv`, if that is legal, as its mover sees it.
    pub fn after(before: &Position, mv: Move) -> Option<Self> {
        let mut view = Self::of(&before.after(mv).ok()?, before.turn());
        view.show_last_move(before, mv);
        Some(view)
    }

    /// With the aids that the player has chosen.
    pub(crate) fn styled(self, settings: &Choices) -> Self {
        Self { coordinates: settings.coordinates, move_hints: settings.move_hints, ..self }
    }

    /// Marks `mv`, played in `before`, as the last move.
    pub(crate) fn show_last_move(&mut self, before: &Position, mv: Move) {
        self.last_move = (mv != Move::NULL).then(|| [mv.from, before.landing_square(mv)]);
    }

    /// Points out the legal move `mv`.
    pub fn show_arrow(&mut self, position: &Position, mv: Move) {
        // In Chess960 the king's way to its landing square may be another move, or none.
        let landing = Move { to: position.landing_square(mv), ..mv };
        self.arrows.push(if position.resolve(landing) == Some(mv) { landing } else { mv });
    }

    /// Points out the opponent's moves and attacks, each from one square to another.
    pub(crate) fn show_threats(&mut self, threats: impl IntoIterator<Item = [Square; 2]>) {
        self.shapes.extend(threats.into_iter().map(|[from, to]| Shape { ink: Ink::Red, from, to }));
    }

    pub(crate) fn show_hint(&mut self, position: &Position, hint: Option<Hint>) {
        match hint {
            Some(Hint::Piece(square)) => self.marks.push(square),
            Some(Hint::Move(mv)) => self.show_arrow(position, mv),
            Some(Hint::Idea(_)) | None => {}
        }
    }

    /// Offers every legal move.
    pub fn offer_moves(&mut self, position: &Position) {
        self.mover = Some(position.turn());
        self.offered_in = Some(position.clone());
        for mv in position.legal_moves() {
            let landing = Move::new(mv.from, position.landing_square(mv));
            if mv.promotion.is_none_or(|role| role == Role::Queen) {
                self.offers.push(Move::new(mv.from, mv.to));
            }
            if landing.to != mv.to && position.resolve(landing) == Some(mv) {
                self.offers.push(landing);
            }
        }
    }

    /// Offers every move that `side` might have on its next turn.
    pub fn offer_premoves(&mut self, position: &Position, side: Side) {
        (self.mover, self.offers_wait) = (Some(side), true);
        for (from, _) in position.pieces().filter(|(_, piece)| piece.side == side) {
            self.offers.extend(position.premove_targets(from).iter().map(|to| Move::new(from, to)));
        }
    }

    /// What stands on `square`.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|(on, _)| *on == square).map(|&(_, piece)| piece)
    }

    /// Whether the piece on `square` can be lifted.
    pub fn can_lift(&self, square: Square) -> bool {
        self.piece_on(square).is_some_and(|piece| Some(piece.side) == self.mover)
    }

    /// Whether the piece on `from` may go to `to`.
    pub fn offers(&self, from: Square, to: Square) -> bool {
        self.offers.contains(&Move::new(from, to))
    }

    /// Whether that move takes a piece, en passant included.
    pub fn captures(&self, from: Square, to: Square) -> bool {
        match self.piece_on(to) {
            Some(target) => Some(target.side) != self.mover,
            None => self.is_pawn(from) && from.file() != to.file(),
        }
    }

    /// The pieces after `mv`, so that they can set off before the next view comes. Nothing for a
    /// premove.
    pub fn foresee(&self, mv: Move) -> Option<Vec<(Square, Piece)>> {
        let piece = self.piece_on(mv.from).filter(|_| !self.offers_wait)?;
        if let Some(position) = &self.offered_in {
            return Some(position.after(position.resolve(mv)?).ok()?.pieces().collect());
        }
        let arrived = (mv.to, Piece { role: mv.promotion.unwrap_or(piece.role), ..piece });
        let others = self.pieces.iter().filter(|(on, _)| ![mv.from, mv.to].contains(on));
        Some(others.copied().chain([arrived]).collect())
    }

    fn refuse(&self, from: Square, to: Square) -> BoardEvent {
        let obstacle = self.offered_in.as_ref().and_then(|position| position.obstacle(from, to));
        BoardEvent::Refused(Refusal { to, obstacle: obstacle.unwrap_or(Obstacle::OutOfReach) })
    }

    fn promotes(&self, mv: Move) -> bool {
        self.is_pawn(mv.from) && matches!(mv.to.rank(), Rank::First | Rank::Eighth)
    }

    fn is_pawn(&self, square: Square) -> bool {
        self.piece_on(square).is_some_and(|piece| piece.role == Role::Pawn)
    }
}
