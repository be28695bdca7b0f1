//! The reason for a mistake, played out on the board a move at a time.

use std::time::Duration;

use bisaat_review::{Exercise, Reason};
use bisaat_rules::Game;

use crate::prelude::*;

/// Slow enough to follow a line that one did not see.
const PACE: Duration = Duration::from_millis(1100);

#[derive(Debug)]
pub(super) struct Replay {
    line: Game,
    /// How many of its plies are played, once it has begun.
    shown: Option<usize>,
    step_at: Option<Instant>,
}

impl Replay {
    pub fn starting_at(exercise: &Exercise, when: Instant) -> Option<Self> {
        Some(Self { line: exercise.demonstration()?, shown: None, step_at: Some(when) })
    }

    pub fn at_once(exercise: &Exercise, cx: &Context) -> Option<Self> {
        Some(Self { shown: Some(0), ..Self::starting_at(exercise, cx.now.steady + PACE)? })
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.step_at
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if !cx.is_due(&mut self.step_at) {
            return;
        }
        if let Some(ply) = self.shown {
            cx.cue_move(self.line.position_at(ply), self.line.plies()[ply].mv);
        }
        let shown = *self.shown.insert(self.shown.map_or(0, |shown| shown + 1));
        self.step_at = (shown < self.line.plies().len()).then(|| cx.now.steady + PACE);
    }

    /// An arrow shows the move to come, and then what the blow attacks.
    pub fn board(&self, exercise: &Exercise) -> Option<BoardView> {
        let (shown, plies, own) = (self.shown?, self.line.plies(), exercise.position.turn());
        let mut view = BoardView::of_game(&self.line, shown, own);
        let is_fault = plies[0].mv == exercise.played;
        if is_fault && shown == 1 {
            view.badge = view.last_move.map(|[_, to]| (to, "mistake"));
        }
        let blow = exercise.reason.as_ref().and_then(Reason::blow);
        let struck = blow.filter(|blow| shown == usize::from(is_fault) + blow.lead.len() + 1);
        view.show_threats(struck.map(|blow| blow.attacks()).unwrap_or_default());
        match plies.get(shown).filter(|_| view.shapes.is_empty()) {
            Some(ply) if ply.mover() != own && is_fault => {
                view.show_threats([[ply.mv.from, ply.mv.to]]);
            }
            Some(ply) => view.show_arrow(self.line.position_at(shown), ply.mv),
            None => {}
        }
        Some(view)
    }
}
