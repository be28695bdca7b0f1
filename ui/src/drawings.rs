//! Most features' drawing code is in a wasm file of its own, which is fetched only once the player
//! goes beyond a first game. This keeps track of which have come.

use std::time::Duration;

use bisaat_app::{AnyScreenView, AnySheetView, Logic, View};
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use crate::{features::FeatureId, page, prelude::*, words};

/// The last screen stays for this long, so that a file that is at hand causes no flash.
const PATIENCE: Duration = Duration::from_millis(300);

/// How to draw one feature, and how to run it.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub feature: FeatureId,
    pub logic: Logic,
    pub strings: &'static str,
    pub screen: fn(&AnyScreenView, &Dispatch) -> Html,
    pub sheet: fn(&AnySheetView, &Dispatch) -> SheetContent,
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.feature == other.feature
    }
}

/// What there is to draw a screen or a sheet with.
#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Here(Drawing),
    Late,
    Failed,
}

/// The same for a whole view.
#[derive(Clone, Copy, PartialEq)]
pub struct Readiness {
    pub screen: Code,
    pub sheet: Option<Code>,
}

pub enum DrawingEvent {
    Came(Drawing),
    Late(FeatureId),
    Failed(FeatureId),
    Retry,
}

pub struct Drawings {
    here: Vec<Drawing>,
    awaited: Option<Awaited>,
    on_event: Callback<DrawingEvent>,
}

struct Awaited {
    feature: FeatureId,
    shown: Option<Code>,
    _timer: Timeout,
}

impl Drawings {
    pub fn new(on_event: Callback<DrawingEvent>) -> Self {
        Self { here: Vec::new(), awaited: None, on_event }
    }

    /// Fetches what `view` lacks. `None` means that the last screen should stay a moment longer.
    pub fn follow(&mut self, view: &View) -> Option<Readiness> {
        let screen = self.code_of(FeatureId::of_screen(view.screen))?;
        let sheet = match (screen, &view.sheet) {
            (Code::Here(_), Some((sheet, _))) => Some(self.code_of(FeatureId::of_sheet(*sheet))?),
            _ => None,
        };
        if [Some(screen), sheet].into_iter().flatten().all(|it| matches!(it, Code::Here(_))) {
            self.awaited = None;
        }
        Some(Readiness { screen, sheet })
    }

    pub fn hear(&mut self, event: DrawingEvent) {
        match (event, &mut self.awaited) {
            (DrawingEvent::Came(drawing), _) if !self.here.contains(&drawing) => {
                words::add_english(drawing.strings);
                self.here.push(drawing);
                self.fetch_ahead();
            }
            (DrawingEvent::Late(feature), Some(it)) if it.feature == feature => {
                it.shown.get_or_insert(Code::Late);
            }
            (DrawingEvent::Failed(feature), Some(it)) if it.feature == feature => {
                it.shown = Some(Code::Failed);
            }
            (DrawingEvent::Retry, &mut Some(Awaited { feature, .. })) => {
                self.fetch(feature, Some(Code::Late));
            }
            _ => {}
        }
    }

    fn code_of(&mut self, feature: FeatureId) -> Option<Code> {
        if let Some(drawing) = self.get(feature) {
            return Some(Code::Here(drawing));
        } else if self.awaited.as_ref().is_none_or(|it| it.feature != feature) {
            self.fetch(feature, None);
        }
        self.awaited.as_ref()?.shown
    }

    /// Each that comes sends for one more, so that all are here before a stranger's clock starts,
    /// or a Nearby host leaves and takes the files along. The relays come first, since a room with no
    /// server is waiting for them.
    fn fetch_ahead(&self) {
        let mut all = [FeatureId::Relays].iter().chain(FeatureId::ALL);
        let Some(&next) = all.find(|&&it| self.get(it).is_none()) else { return };
        let on_end = self.on_event.clone();
        spawn_local(async move {
            if let Some(drawing) = next.fetch().await {
                on_end.emit(DrawingEvent::Came(drawing));
            }
        });
    }

    fn get(&self, feature: FeatureId) -> Option<Drawing> {
        feature.built_in().or_else(|| self.here.iter().find(|it| it.feature == feature).copied())
    }

    fn fetch(&mut self, feature: FeatureId, shown: Option<Code>) {
        let (on_end, on_late) = (self.on_event.clone(), self.on_event.clone());
        spawn_local(async move {
            let drawing = feature.fetch().await;
            on_end.emit(drawing.map_or(DrawingEvent::Failed(feature), DrawingEvent::Came));
        });
        let _timer = page::after(PATIENCE, move || on_late.emit(DrawingEvent::Late(feature)));
        self.awaited = Some(Awaited { feature, shown, _timer });
    }
}

/// What stands in for a screen or a sheet whose code has not come.
pub fn stand_in(code: Code, on_event: &Callback<DrawingEvent>) -> Html {
    if code != Code::Failed {
        return html! { <p class="waiting" role="status">{ t!("content-coming") }</p> };
    }
    let retry = Button::new(t!("try-again"), on_event.reform(|_| DrawingEvent::Retry));
    html! { <>{ alert(t!("content-failed")) }{ retry.plain() }</> }
}
