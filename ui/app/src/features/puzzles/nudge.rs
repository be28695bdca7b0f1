//! The first step of a puzzle's hint.

use bisaat_puzzles::{Attempt, Idea, Theme};
use bisaat_rules::{Move, MoveKind};

/// What to look for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nudge {
    /// This pattern.
    Idea(Idea),
    /// This tactic.
    Theme(Theme),
    /// A check.
    Check,
    /// A capture that is no check.
    Capture,
    /// A move that is neither.
    Quiet,
}

impl Nudge {
    /// Something of `best` that the screen does not say already, where `trained` is in its title.
    pub(super) fn of(attempt: &Attempt, best: Move, trained: Option<Theme>) -> Self {
        let (puzzle, position) = (attempt.puzzle(), attempt.position());
        let is_news =
            |theme: &&Theme| Some(**theme) != trained && !theme.name().starts_with("mate-in");
        let theme = puzzle.themes.iter().find(is_news).copied().map(Self::Theme);
        let named = puzzle.idea.map(Self::Idea).or(theme).filter(|_| attempt.played().is_empty());
        named.unwrap_or_else(|| match position.kind_of(best) {
            _ if position.after(best).is_ok_and(|after| after.checked_king().is_some()) => {
                Self::Check
            }
            MoveKind::Capture { .. } => Self::Capture,
            _ => Self::Quiet,
        })
    }
}
