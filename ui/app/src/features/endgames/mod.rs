//! Endgame drills, played out against the engine.

mod view;

use std::{sync::LazyLock, time::Duration};

use bisaat_endgames::{Endgame, Playout, Standing};
use bisaat_protocol::{RequestId, ThinkError};
use rand::RngExt;

pub use self::view::{DrillView, GroupView, ScreenView};
use super::today;
use crate::{prelude::*, requests::Answered, storage::Bests};

/// Long enough to see one's own move land before the reply.
const REPLY_DELAY: Duration = Duration::from_millis(300);

records! {
    stars: Bests = Kept::portable("endgames", Subject::LESSONS),
}

/// The feature.
#[derive(Default)]
pub struct Endgames {
    pub(super) records: Records,
    drill: Option<Box<Drill>>,
    /// Counts the starts, so that each has a board of its own.
    starts: u32,
}

struct Drill {
    index: usize,
    playout: Playout,
    asked: Option<RequestId>,
    /// The engine is not asked before then.
    waits_until: Option<Instant>,
    has_failed: bool,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Start the drill with this index among [`all`].
    Open(usize),
    /// Draw a good move.
    Hint,
    /// Take back the move that spoilt the result.
    Retry,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// Every drill.
    List,
    /// The open one.
    Drill,
}

fn catalogue() -> &'static bisaat_endgames::Endgames {
    static CATALOGUE: LazyLock<bisaat_endgames::Endgames> = LazyLock::new(|| {
        bisaat_endgames::Endgames::read(include_str!("../../../../../assets/lessons/endgames.pgn"))
            .expect("a test reads the shipped drills")
    });
    &CATALOGUE
}

/// Every drill, in order.
pub fn all() -> impl Iterator<Item = &'static Endgame> {
    catalogue().all()
}

impl Feature for Endgames {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match (action, &mut self.drill) {
            // The reply would wait, with no word of why.
            (Action::Open(_), _) if cx.engine_is_barred() => cx.tell(GeneralNotice::EngineBarred),
            (Action::Open(index), _) => self.open(index, cx),
            (Action::Hint, Some(drill)) => drill.playout.ask_hint(),
            (Action::Retry, Some(drill)) => drill.playout.retry(),
            (_, None) => {}
        }
    }

    fn board(&mut self, _: Screen, action: BoardAction, cx: &mut Context) {
        let (BoardAction::Touch(BoardEvent::Moved(asked)), Some(drill)) = (action, &mut self.drill)
        else {
            return;
        };
        let before = drill.playout.game().position().clone();
        if let Some(mv) = before.resolve(asked).filter(|&mv| drill.playout.play(mv)) {
            cx.cancel(drill.asked.take());
            cx.cue_move(&before, mv);
            (drill.waits_until, drill.has_failed) = (Some(cx.now.steady + REPLY_DELAY), false);
            self.conclude(cx);
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if !cx.holds(Screen::Drill) {
            self.close(cx);
        } else if self.drill.is_none() && cx.is_on(Screen::Drill) {
            cx.back();
        }
        let Some(drill) = &mut self.drill else { return };
        cx.is_due(&mut drill.waits_until);
        let is_free = drill.asked.is_none() && drill.waits_until.is_none() && !drill.has_failed;
        if let Some(question) = drill.playout.question().filter(|_| is_free && cx.is_visible) {
            drill.asked = Some(cx.ask(question, Self::answered));
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.drill.as_ref()?.waits_until
    }

    fn hear(&mut self, event: &Event, _: &mut Scope<Self>) {
        if let (Event::Retry(_), Some(drill)) = (event, &mut self.drill) {
            drill.has_failed = false;
        }
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen == Screen::Drill
    }
}

impl Endgames {
    /// The open drill.
    pub fn playout(&self) -> Option<&Playout> {
        self.drill.as_ref().map(|drill| &drill.playout)
    }

    /// How many drills the player has passed.
    pub fn passed(&self) -> u32 {
        self.records.stars.get().count("")
    }

    fn open(&mut self, index: usize, cx: &mut Context) {
        let Some(endgame) = all().nth(index) else { return };
        self.close(cx);
        let playout = Playout::new(endgame.clone(), cx.rng.random());
        let drill = Drill { index, playout, asked: None, waits_until: None, has_failed: false };
        (self.drill, self.starts) = (Some(drill.into()), self.starts + 1);
        cx.open(Screen::Drill);
    }

    fn close(&mut self, cx: &mut Context) {
        cx.cancel(self.drill.take().and_then(|drill| drill.asked));
    }

    fn answered(&mut self, answer: Answered, cx: &mut Scope<Self>) {
        let Some(drill) = &mut self.drill else { return };
        drill.asked = None;
        match answer {
            Ok(answer) => {
                let plies = drill.playout.game().plies().len();
                drill.playout.hear(answer);
                let game = drill.playout.game();
                if let Some(reply) = game.plies().get(plies) {
                    cx.cue_move(game.position_at(plies), reply.mv);
                }
                self.conclude(cx);
            }
            Err(ThinkError::Failed(cause)) => {
                drill.has_failed = true;
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            Err(ThinkError::Cancelled) => {}
        }
    }

    /// After a move or an answer, which may have ended the drill.
    fn conclude(&mut self, cx: &mut Context) {
        let Some(Drill { playout, .. }) = self.drill.as_deref() else { return };
        match playout.standing() {
            Standing::Passed => {
                cx.cue(Cue::Victory);
                self.records.stars.raise(&playout.endgame().name, playout.stars().into());
                today::keep_streak(cx);
            }
            Standing::Spoilt(_) => cx.cue(Cue::Wrong),
            Standing::ToMove | Standing::Waiting => {}
        }
    }
}
