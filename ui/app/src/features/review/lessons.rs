//! The guided review: the lessons that the coach draws from a game, and its praise at the end.

use bisaat_protocol::RequestId;
use bisaat_review::{Label, Phrase, Review, Syllabus};
use bisaat_rules::{Side, TimeControl};

use super::drill::Task;
use crate::{
    features::stats::Stats,
    game::{Origin, PastGame},
    prelude::*,
};

/// The choosing of one game's lessons.
#[derive(Debug)]
pub(super) struct Plan {
    /// Whose lessons they are.
    pub you: Option<Side>,
    syllabus: Syllabus,
    pub asked: Option<RequestId>,
}

impl Plan {
    pub fn new(past: &PastGame, review: &Review, stats: &Stats) -> Self {
        let given = past.rating(past.you.unwrap_or(Side::White));
        let level = match past.origin {
            Origin::Computer(bot) => stats.totals().level(Some(bot)),
            _ => given.unwrap_or_else(|| stats.totals().level(None)),
        };
        let syllabus = Syllabus::new(&past.game, review, &own_sides(past), level);
        Self { you: past.you, syllabus, asked: None }
    }

    pub fn ask_on(&mut self, cx: &mut Context) {
        let Some(question) = self.syllabus.question().filter(|_| self.asked.is_none()) else {
            return;
        };
        self.asked =
            Some(cx.ask(question, |review: &mut super::Review, answer, _: &mut Scope<_>| {
                if let Some(plan) = review.game.as_mut().and_then(|game| game.plan.as_mut()) {
                    plan.asked = None;
                    // Without the engine's word the lessons are still worth having.
                    plan.syllabus.take(answer.ok());
                }
            }));
    }

    /// How many lessons there are, once they are chosen.
    pub fn count(&self) -> Option<usize> {
        self.syllabus.question().is_none().then(|| self.syllabus.lessons().len())
    }

    pub fn tasks(&self, past: &PastGame, review: &Review) -> Vec<Task> {
        let task = |lesson: bisaat_review::Lesson| {
            let label = review.moves()[lesson.exercise.ply].label;
            let note = haste(past, lesson.exercise.ply, label).or_else(|| lesson.naturalness());
            (lesson.exercise, note)
        };
        self.syllabus.lessons().into_iter().map(task).collect()
    }
}

/// The player's side, or both where neither is known to be theirs.
pub(super) fn own_sides(past: &PastGame) -> Vec<Side> {
    past.you.map_or(Side::BOTH.into(), |you| vec![you])
}

/// That the move at `ply`, which has this `label`, was hasty, if the game's clocks show that.
pub(super) fn haste(past: &PastGame, ply: usize, label: Label) -> Option<Phrase> {
    let increment = past.control().map(TimeControl::increment).unwrap_or_default();
    let (spent, left) = past.notes.thought(ply, increment)?;
    bisaat_review::haste(label, spent, left)
}
