//! The engine's work on the position on the analysis board.

use bisaat_protocol::{Answer, Question, RequestId, ThinkError, Variation};
use bisaat_rules::{Line, Position};

use super::Analysis;
use crate::{prelude::*, requests::Answered};

/// Lines show at once and then improve. After the last budget the engine rests, to spare the battery.
const NODE_BUDGETS: [u64; 4] = [20_000, 150_000, 800_000, 4_000_000];
const LINES: u8 = 3;

#[derive(Debug, Default)]
pub(super) struct Engine {
    pub is_off: bool,
    /// What it is at work on.
    line: Line,
    /// Best first, and scored for the side to move.
    pub lines: Vec<Variation>,
    /// How many of the budgets are spent.
    rounds: usize,
    asked: Option<RequestId>,
}

impl Engine {
    /// It works on `subject`, the way to a position and that position, and rests while there is none.
    pub fn settle(&mut self, subject: Option<(Line, &Position)>, cx: &mut Context) {
        let subject = subject.filter(|(_, it)| !self.is_off && it.can_move() && !cx.is_guarded(it));
        let Some((line, _)) = subject.filter(|_| cx.is_visible) else {
            if cx.is_visible {
                self.forget();
            }
            return cx.cancel(self.asked.take());
        };
        if line != self.line {
            cx.cancel(self.asked.take());
            self.forget();
            self.line = line;
        }
        if let (Some(&nodes), None) = (NODE_BUDGETS.get(self.rounds), self.asked) {
            let question = Question::Lines { line: self.line.clone(), count: LINES, nodes };
            let take =
                |it: &mut Analysis, answer, cx: &mut Scope<_>| it.engine.answered(answer, cx);
            self.asked = Some(cx.ask(question, take));
        }
    }

    fn forget(&mut self) {
        (self.lines, self.rounds) = (Vec::new(), 0);
    }

    fn answered(&mut self, answer: Answered, cx: &mut Context) {
        self.asked = None;
        match answer {
            Ok(Answer::Lines(lines)) => (self.lines, self.rounds) = (lines, self.rounds + 1),
            Err(ThinkError::Failed(cause)) => {
                self.is_off = true;
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => {}
        }
    }
}
