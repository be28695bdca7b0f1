//! Keeps the page's thread free while a finger is at work on the board. The board shows a touch
//! first, the app hears of it a frame later, and the rest of the screen is drawn once the finger has
//! lifted, which is when no other touch can come.

use std::time::Duration;

use bisaat_app::{Now, board::BoardEvent};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use yew::Callback;

use crate::page;

/// A tap takes less. Under a finger that stays, the screen waits no longer.
const LONGEST_TAP: Duration = Duration::from_millis(130);

pub enum PaceEvent {
    /// The board has shown this. With `true`, it was a move, and its finger is still down.
    Touched(BoardEvent, bool),
    Painted,
    Lifted,
    /// The screen can wait no longer.
    Hurried,
}

pub struct Pace {
    tell: Callback<PaceEvent>,
    /// With their own times, so that the wait costs nobody's clock anything.
    unheard: Vec<(BoardEvent, Now)>,
    hold: Option<Hold>,
}

struct Hold {
    lift: Option<(EventListener, Timeout)>,
    /// The next touch or key must meet the board as it now stands.
    _hurries: [EventListener; 2],
}

impl Pace {
    pub fn new(tell: Callback<PaceEvent>) -> Self {
        Self { tell, unheard: Vec::new(), hold: None }
    }

    pub fn holds_screen(&self) -> bool {
        self.hold.is_some()
    }

    pub fn take_unheard(&mut self) -> Vec<(BoardEvent, Now)> {
        std::mem::take(&mut self.unheard)
    }

    /// Gives whether the app should now hear of the touches.
    pub fn hear(&mut self, event: PaceEvent) -> bool {
        match event {
            PaceEvent::Touched(touch, is_down) => {
                self.unheard.push((touch, page::now()));
                let lift = is_down.then(|| {
                    let tell = self.tell.clone();
                    let late = page::after(LONGEST_TAP, move || tell.emit(PaceEvent::Hurried));
                    (self.listen("pointerup", || PaceEvent::Lifted), late)
                });
                let hurry = |name| self.listen(name, || PaceEvent::Hurried);
                self.hold = Some(Hold { lift, _hurries: ["pointerdown", "keydown"].map(hurry) });
            }
            PaceEvent::Lifted => self.hold.iter_mut().for_each(|hold| hold.lift = None),
            PaceEvent::Painted => {
                self.hold.take_if(|hold| hold.lift.is_none());
                return true;
            }
            PaceEvent::Hurried => {
                self.hold = None;
                return true;
            }
        }
        let tell = self.tell.clone();
        page::after_paint(move || tell.emit(PaceEvent::Painted));
        false
    }

    fn listen(&self, name: &'static str, event: fn() -> PaceEvent) -> EventListener {
        let (tell, first) = (self.tell.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&gloo_utils::window(), name, first, move |_| {
            tell.emit(event());
        })
    }
}
