//! Turns presses and releases on squares into moves, so that taps, drags and keys mix freely.

use bisaat_rules::{Move, Role, Square};

use super::{BoardEvent, BoardView};

/// How far the player is through making a move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Input {
    /// Nothing is chosen.
    #[default]
    Idle,
    /// A finger is down on a piece.
    Holding {
        /// The piece's square.
        from: Square,
        /// It was selected already, so letting go in place puts it down.
        again: bool,
    },
    /// A finger is down on this square, to draw.
    Drawing(Square),
    /// A piece waits for its target.
    Selected(Square),
    /// A pawn waits on the last rank to be told what it becomes.
    Promoting(Move),
}

impl Input {
    /// The square of the chosen piece.
    pub fn origin(self) -> Option<Square> {
        match self {
            Self::Holding { from, .. } | Self::Selected(from) | Self::Drawing(from) => Some(from),
            Self::Idle | Self::Promoting(_) => None,
        }
    }

    /// A finger comes down on `square`.
    pub fn press(&mut self, view: &BoardView, square: Square) -> Option<BoardEvent> {
        let before = std::mem::take(self);
        match before.origin() {
            _ if view.paints => Some(BoardEvent::Painted(square)),
            _ if view.draws => {
                *self = Self::Drawing(square);
                None
            }
            _ if matches!(before, Self::Promoting(_)) => Some(BoardEvent::Cleared),
            Some(from) if view.offers(from, square) => self.send(view, Move::new(from, square)),
            origin if view.can_lift(square) => {
                let again = origin == Some(square);
                *self = Self::Holding { from: square, again };
                (!again).then_some(BoardEvent::PickedUp)
            }
            Some(from) => Some(view.refuse(from, square)),
            None => Some(BoardEvent::Cleared),
        }
    }

    /// The finger lifts over `square`, or off the board.
    pub fn release(&mut self, view: &BoardView, square: Option<Square>) -> Option<BoardEvent> {
        if let Self::Drawing(from) = *self {
            *self = Self::Idle;
            return square.map(|to| BoardEvent::Drew(from, to));
        }
        let Self::Holding { from, again } = *self else { return None };
        *self = Self::Idle;
        let Some(square) = square else { return Some(BoardEvent::Cleared) };
        match square {
            to if view.offers(from, to) => self.send(view, Move::new(from, to)),
            to if to != from => Some(view.refuse(from, to)),
            _ if again => Some(BoardEvent::Cleared),
            _ => {
                *self = Self::Selected(from);
                None
            }
        }
    }

    /// A press and release in one, from a key or a screen reader.
    pub fn activate(&mut self, view: &BoardView, square: Square) -> Option<BoardEvent> {
        let pressed = self.press(view, square);
        self.release(view, Some(square)).or(pressed)
    }

    /// Finishes a promotion.
    pub fn promote(&mut self, role: Role) -> Option<BoardEvent> {
        let Self::Promoting(mv) = *self else { return None };
        *self = Self::Idle;
        Some(BoardEvent::Moved(mv.promoting(role)))
    }

    /// Puts down whatever is in hand.
    pub fn call_off(&mut self) -> Option<BoardEvent> {
        (std::mem::take(self) != Self::Idle).then_some(BoardEvent::Cleared)
    }

    /// Keeps what still makes sense after the view has changed, such as a drag during the bot's move.
    pub fn follow(&mut self, before: &BoardView, view: &BoardView) {
        let still_there =
            |from| view.can_lift(from) && view.piece_on(from) == before.piece_on(from);
        let holds = match *self {
            Self::Idle => true,
            Self::Drawing(_) => view.draws,
            Self::Holding { from, .. } | Self::Selected(from) => still_there(from),
            Self::Promoting(mv) => still_there(mv.from) && view.offers(mv.from, mv.to),
        };
        if !holds {
            *self = Self::Idle;
        }
    }

    fn send(&mut self, view: &BoardView, mv: Move) -> Option<BoardEvent> {
        if view.promotes(mv) {
            *self = Self::Promoting(mv);
            return view.auto_queen.then(|| self.promote(Role::Queen))?;
        }
        Some(BoardEvent::Moved(mv))
    }
}
