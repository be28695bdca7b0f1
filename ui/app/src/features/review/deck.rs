//! My mistakes, to be looked through.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_puzzles::Date;
use bisaat_review::{Exercise, ExerciseId, MistakeKind, Reason};
use bisaat_rules::Position;

use super::Review;
use crate::prelude::*;

/// How many are set when none is due.
const EARLY: usize = 10;

/// The player's mistakes that wait to be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeckView {
    Due(usize),
    NextOn(Date),
    Empty,
}

/// One of them, in the list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    pub id: ExerciseId,
    pub position: Position,
    pub kind: Option<MistakeKind>,
    /// The days until it is due, or 0 if it is.
    pub days: u32,
}

/// The same on its own, with the move that was played. The answer stays hidden.
#[derive(Debug, PartialEq)]
pub struct CardView {
    pub card: Card,
    pub board: BoardView,
    pub played: String,
}

impl Review {
    pub(crate) fn deck_view(&self, today: Date) -> DeckView {
        match (self.deck().due(today).count(), self.deck().next_due()) {
            (due @ 1.., _) => DeckView::Due(due),
            (_, Some(day)) => DeckView::NextOn(day),
            (_, None) => DeckView::Empty,
        }
    }

    pub(super) fn cards(&self, today: Date) -> Vec<Card> {
        self.in_turn().into_iter().map(|it| card(it, today)).collect()
    }

    pub(super) fn card_view(&self, id: ExerciseId, today: Date) -> Option<CardView> {
        let found @ (Exercise { position, played, .. }, _) =
            self.deck().all().find(|(exercise, _)| exercise.id() == id)?;
        let mut board = BoardView::of(position, position.turn());
        board.show_threats([[played.from, position.landing_square(*played)]]);
        Some(CardView { card: card(found, today), board, played: position.san(*played) })
    }

    pub(super) fn soonest(&self) -> Vec<Exercise> {
        self.in_turn().into_iter().take(EARLY).map(|(exercise, _)| exercise.clone()).collect()
    }

    fn in_turn(&self) -> Vec<(&Exercise, Date)> {
        let mut all: Vec<_> = self.deck().all().collect();
        all.sort_by_key(|&(_, due)| due);
        all
    }
}

fn card((exercise, due): (&Exercise, Date), today: Date) -> Card {
    Card {
        id: exercise.id(),
        position: exercise.position.clone(),
        kind: exercise.reason.as_ref().map(Reason::kind),
        days: due.days_since(today).max(0) as u32,
    }
}
