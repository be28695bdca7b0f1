//! A wrong try at a puzzle: it is shown, answered on the board, and then taken back.

use std::time::Duration;

use bisaat_review::{Phrase, Remark};
use bisaat_rules::{DrawRule, Game, Line, Move, Position};

use crate::prelude::*;

/// How long the try stays on the board alone, and then with its answer.
const TRIED: Duration = Duration::from_millis(750);
const ANSWERED: Duration = Duration::from_millis(1200);
/// On a slow device the try stays this much longer, for the answer to come.
const PATIENCE: Duration = Duration::from_millis(2250);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Tried { until: Instant },
    Answered { reply: Move, until: Instant },
    Withdrawn,
}

#[derive(Debug)]
pub(crate) struct Rebuttal {
    /// The try is its one move.
    game: Game,
    stage: Stage,
    /// What the coach has to say, once it has looked.
    remark: Option<Remark>,
    is_studied: bool,
}

/// What is said of a wrong try.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongTry {
    /// The position in which it was made.
    pub before: Position,
    /// The try.
    pub mv: Move,
    /// Why it fails, once that is known.
    pub why: Option<Phrase>,
}

impl Rebuttal {
    /// There is none if `mv` is illegal.
    pub fn new(start: Position, mv: Move, cx: &Context) -> Option<Self> {
        let game = Game::from_line(Line { start, moves: vec![mv] }, DrawRule::Automatic).ok()?;
        let stage = Stage::Tried { until: cx.now.steady + TRIED };
        Some(Self { game, stage, remark: None, is_studied: false })
    }

    /// The try, while the coach has yet to look at it.
    pub fn unstudied(&self) -> Option<&Game> {
        (!self.is_studied).then_some(&self.game)
    }

    pub fn hear(&mut self, remark: Option<Remark>) {
        (self.remark, self.is_studied) = (remark, true);
    }

    pub fn is_on_board(&self) -> bool {
        self.stage != Stage::Withdrawn
    }

    pub fn withdraw(&mut self) {
        self.stage = Stage::Withdrawn;
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.stage {
            Stage::Tried { until } if !self.is_studied => Some(until + PATIENCE),
            Stage::Tried { until } | Stage::Answered { until, .. } => Some(until),
            Stage::Withdrawn => None,
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if !cx.is_due(&mut self.deadline()) {
            return;
        }
        self.stage = match (self.stage, self.remark.as_ref().and_then(|remark| remark.reply)) {
            (Stage::Tried { .. }, Some(reply)) => {
                cx.cue_move(self.game.position(), reply);
                Stage::Answered { reply, until: cx.now.steady + ANSWERED }
            }
            _ => Stage::Withdrawn,
        };
    }

    /// The board, until the try is taken back.
    pub fn board(&self) -> Option<BoardView> {
        let (bottom, remark) = (self.game.position_at(0).turn(), self.remark.as_ref());
        match self.stage {
            Stage::Withdrawn => None,
            Stage::Tried { .. } => {
                let mut view = BoardView::of_game(&self.game, 1, bottom);
                view.wrong = view.last_move.map(|[_, to]| to);
                view.show_threats(remark.and_then(|it| it.reply).map(|mv| [mv.from, mv.to]));
                Some(view)
            }
            Stage::Answered { reply, .. } => {
                let mut view =
                    BoardView { bottom, ..BoardView::after(self.game.position(), reply)? };
                view.show_threats(remark?.attacks.iter().copied());
                Some(view)
            }
        }
    }

    pub fn view(&self) -> WrongTry {
        WrongTry {
            before: self.game.position_at(0).clone(),
            mv: self.game.plies()[0].mv,
            why: self.remark.as_ref().map(|remark| remark.words.clone()),
        }
    }
}
