//! Runs of tactics: as many as can be solved in three minutes, or until the first mistake.

mod run;
mod view;

use bisaat_rules::{DrawRule, Game, Line};

pub use self::{
    run::{PENALTY, Run},
    view::{ScreenView, Stage, Tactic},
};
use super::analysis;
use crate::{prelude::*, storage::Bests};

records! {
    bests: Bests = Kept::portable("puzzle-runs", Subject::PUZZLES),
}

/// The feature.
#[derive(Default)]
pub struct Runs {
    pub(super) records: Records,
    run: Option<Box<Run>>,
    /// The best score of its kind when that began.
    to_beat: u32,
    /// Its end has been sounded.
    is_concluded: bool,
}

/// A kind of run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunKind {
    /// Three minutes.
    Timed,
    /// No clock, and no mistake.
    Streak,
}

impl RunKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Timed, Self::Streak];

    /// The lasting name under which its best score is kept.
    fn name(self) -> &'static str {
        if self == Self::Timed { "timed" } else { "streak" }
    }
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Start one, unless one is under way.
    Start(RunKind),
    /// Pass over one tactic of a streak.
    Skip,
    /// End the run here.
    End,
    /// Take the missed tactic with this index to the analysis board.
    Analyse(usize),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The run, and then how it went.
    Run,
}

impl Feature for Runs {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn advance(&mut self, cx: &mut Context) {
        self.run.iter_mut().for_each(|run| run.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match (action, &mut self.run) {
            (Action::Start(_), Some(run)) if !run.is_over => {}
            (Action::Start(kind), _) => {
                (self.run, self.to_beat) = (Some(Run::new(kind).into()), self.best(kind));
                self.is_concluded = false;
                cx.open(Screen::Run);
            }
            (Action::Skip, Some(run)) => run.skip(),
            (Action::End, Some(run)) => run.end(cx),
            (Action::Analyse(index), Some(run)) if run.is_over => {
                let Some(puzzle) = run.missed.get(index) else { return };
                let line =
                    Line { start: puzzle.position().clone(), moves: puzzle.solution().into() };
                if let Ok(game) = Game::from_line(line, DrawRule::Automatic) {
                    cx.dispatch(analysis::Action::OpenLine(game.into()).into());
                }
            }
            _ => {}
        }
    }

    fn board(&mut self, _: Screen, action: BoardAction, cx: &mut Context) {
        if let (BoardAction::Touch(BoardEvent::Moved(mv)), Some(run)) = (action, &mut self.run) {
            run.try_move(mv, cx);
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        let Some(run) = &mut self.run else {
            if cx.is_on(Screen::Run) {
                cx.back();
            }
            return;
        };
        // The score is kept as it grows, so that a kill loses none of it.
        self.records.bests.raise(run.kind.name(), run.solved);
        if !cx.is_on(Screen::Run) {
            run.end(cx);
        }
        run.settle(cx);
        if run.is_over && !std::mem::replace(&mut self.is_concluded, true) && cx.is_on(Screen::Run)
        {
            cx.cue(if run.solved > self.to_beat { Cue::Victory } else { Cue::End });
        }
        self.run.take_if(|_| !cx.holds(Screen::Run));
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.run.as_ref()?.deadline()
    }

    fn hear(&mut self, event: &Event, _: &mut Scope<Self>) {
        if let (Event::Retry(_), Some(run)) = (event, &mut self.run) {
            run.has_failed = false;
        }
    }

    fn hides_tabs(_: Screen) -> bool {
        true
    }
}

impl Runs {
    /// The run, while its screen is open.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_deref()
    }

    /// The most tactics solved in one run of this kind.
    pub fn best(&self, kind: RunKind) -> u32 {
        self.records.bests.get().of(kind.name())
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.run().is_some_and(|run| !run.is_over)
    }
}
