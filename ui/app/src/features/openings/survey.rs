//! Learns how likely each reply to the repertoire is, which finds its gaps and weights its drill.

use bisaat_insights::Reached;
use bisaat_protocol::{Answer, Question, RequestId};
use bisaat_repertoire::{Gap, Replies, Survey};
use bisaat_rules::{Line, Move, Position, Side};

use super::{Drill, Openings, Screen};
use crate::{
    features::insights::{Insights, Ledger},
    prelude::*,
};

#[derive(Default)]
pub(super) struct Surveyor {
    pub replies: Replies,
    /// The latest survey of this side's repertoire.
    survey: Option<(Side, Survey)>,
    /// The gaps of the last one that was complete.
    gaps: Option<(Side, Vec<Gap>)>,
    asked: Option<RequestId>,
    /// The engine could not answer, so it is not asked again until the next visit.
    has_failed: bool,
}

impl Surveyor {
    pub fn outdate(&mut self) {
        self.survey = None;
    }

    pub fn gaps(&self, side: Side) -> &[Gap] {
        self.gaps.as_ref().filter(|it| it.0 == side).map_or(&[], |it| &it.1)
    }
}

impl Openings {
    pub(super) fn settle_survey(&mut self, cx: &mut Scope<Self>) {
        if !super::is_open(cx) {
            return cx.cancel(std::mem::take(&mut self.surveyor).asked);
        }
        let (drilled, ledger) =
            (self.drill.as_ref().map(Drill::side), cx.get::<Insights>().ledger());
        let side = drilled.or(cx.is_on(Screen::Hub).then_some(self.side()));
        let is_free = self.surveyor.asked.is_none() && !self.surveyor.has_failed && cx.is_visible;
        let Some(side) = side.filter(|_| is_free && ledger.progress().is_none()) else { return };
        if self.surveyor.survey.as_ref().is_none_or(|it| it.0 != side) {
            let survey = self.repertoire(side).survey(side, &self.surveyor.replies);
            if survey.unknown.is_empty() {
                self.surveyor.gaps = Some((side, survey.gaps.clone()));
            }
            self.surveyor.survey = Some((side, survey));
        }
        let Some(moves) = self.surveyor.survey.as_mut().and_then(|it| it.1.unknown.pop()) else {
            return;
        };
        let start = Position::default();
        let Ok(position) = start.after_all(&moves) else { return };
        let question =
            Question::Likelihood { line: Line { start, moves }, rating: super::rating(cx) };
        self.surveyor.asked =
            Some(cx.ask(question, move |it: &mut Self, answer, cx: &mut Scope<_>| {
                let surveyor = &mut it.surveyor;
                surveyor.asked = None;
                surveyor.survey.take_if(|(_, survey)| survey.unknown.is_empty());
                let Ok(Answer::Likelihood(estimate)) = answer else {
                    surveyor.has_failed = true;
                    return;
                };
                let met = played(cx.get::<Insights>().ledger(), side, &position);
                surveyor.replies.learn(&position, &estimate, &met);
            }));
    }
}

/// How often each move was played in `position`, in the games in which the player had `side`.
pub(super) fn played(ledger: &Ledger, side: Side, position: &Position) -> Vec<(Move, u32)> {
    let branches = Reached::of(ledger.digests(), side, position).branches;
    branches.into_iter().map(|branch| (branch.mv, branch.record.games)).collect()
}
