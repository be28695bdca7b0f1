//! The code that runs each feature. Most is built in. A [deferred](Feature::IS_DEFERRED) feature's
//! is fetched once it is needed, so that a browser's first download can leave it out.

use std::{fmt, marker::PhantomData, time::Duration};

use bisaat_rules::Instant;

use super::App;
use crate::{
    AnyAction, AnyBanner, AnyScreen, AnyScreenView, AnySheet, AnySheetView, Effect, Feature,
    board::BoardAction,
    feature::Event,
    features::registry::{BUILT_IN, Registered},
};

/// How long to wait before code that failed to come is fetched again.
const RETRY: Duration = Duration::from_secs(5);

/// One feature's code. Only whatever calls [`Logic::of`] for a deferred feature links it.
#[derive(Clone, Copy)]
pub struct Logic {
    place: usize,
    hooks: &'static dyn Hooks,
}

impl Logic {
    /// The code of `F`.
    pub const fn of<F: Registered>() -> Self {
        Self { place: F::PLACE, hooks: &PhantomData::<F> }
    }

    pub(crate) const fn built_in<F: Registered>() -> Slot {
        if F::IS_DEFERRED { Slot::Absent } else { Slot::Here(Self::of::<F>().hooks) }
    }
}

impl PartialEq for Logic {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl fmt::Debug for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(f)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Here(&'static dyn Hooks),
    Absent,
    Coming,
    Failed { retry: Instant },
}

/// Each feature's code, in the order of the list.
#[derive(Clone, Copy)]
pub(crate) struct Slots([Slot; BUILT_IN.len()]);

impl Default for Slots {
    fn default() -> Self {
        Self(std::array::from_fn(|place| BUILT_IN[place]))
    }
}

impl Slots {
    pub fn get(&self, place: usize) -> Option<&'static dyn Hooks> {
        if let Slot::Here(hooks) = self.0[place] { Some(hooks) } else { None }
    }

    pub fn all(self) -> impl Iterator<Item = &'static dyn Hooks> {
        (0..self.0.len()).filter_map(move |place| self.get(place))
    }

    pub fn is_any_coming(&self) -> bool {
        self.0.iter().any(|slot| matches!(slot, Slot::Coming))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.0
            .iter()
            .filter_map(|it| if let Slot::Failed { retry } = it { Some(*retry) } else { None })
            .min()
    }
}

impl App {
    pub(super) fn fetch_needed_logic(&mut self) {
        for place in 0..self.logic.0.len() {
            match self.logic.0[place] {
                Slot::Here(_) | Slot::Coming => continue,
                Slot::Failed { retry } if self.cx.now.steady < retry => continue,
                Slot::Failed { .. } | Slot::Absent => {}
            }
            let is_needed = self.cx.screen().place() == place
                || self.held_actions.iter().any(|action| action.place() == Some(place))
                || self.features.is_needed(place, self);
            self.logic.0[place] = if is_needed { Slot::Coming } else { Slot::Absent };
            if is_needed {
                self.cx.push(Effect::FetchLogic(place));
            }
        }
    }

    /// The feature starts as it would have with the app, and then takes the actions that waited.
    pub(super) fn install(&mut self, Logic { place, hooks }: Logic) {
        if matches!(std::mem::replace(&mut self.logic.0[place], Slot::Here(hooks)), Slot::Here(_))
            || !self.is_loaded
        {
            return;
        }
        hooks.hear(self, &Event::Loaded);
        hooks.settle(self);
        std::mem::take(&mut self.held_actions).into_iter().for_each(|action| self.handle(action));
    }

    pub(super) fn miss_logic(&mut self, place: usize) {
        if let Some(slot @ Slot::Coming) = self.logic.0.get_mut(place) {
            *slot = Slot::Failed { retry: self.cx.now.steady + RETRY };
        }
    }
}

/// A feature's hooks, with its type left out so that one loop runs them all.
pub(crate) trait Hooks {
    fn advance(&self, app: &mut App);
    fn handle(&self, app: &mut App, action: AnyAction);
    fn board(&self, app: &mut App, action: BoardAction);
    fn settle(&self, app: &mut App);
    fn deadline(&self, app: &App) -> Option<Instant>;
    fn hear(&self, app: &mut App, event: &Event);
    fn intercept_back(&self, app: &mut App) -> bool;
    fn banners(&self, app: &App, all: &mut Vec<AnyBanner>);
    fn screen(&self, app: &App, screen: AnyScreen) -> Option<AnyScreenView>;
    fn sheet(&self, app: &App, sheet: AnySheet) -> Option<AnySheetView>;
}

impl<F: Registered> Hooks for PhantomData<F> {
    fn advance(&self, app: &mut App) {
        let (feature, mut cx) = app.scope::<F>();
        feature.advance(&mut cx);
    }

    fn handle(&self, app: &mut App, action: AnyAction) {
        let (feature, mut cx) = app.scope::<F>();
        F::own_action(action).into_iter().for_each(|action| feature.handle(action, &mut cx));
    }

    fn board(&self, app: &mut App, action: BoardAction) {
        let (feature, mut cx) = app.scope::<F>();
        if let Some(screen) = F::own_screen(cx.screen()) {
            Feature::board(feature, screen, action, &mut cx);
        }
    }

    fn settle(&self, app: &mut App) {
        let (feature, mut cx) = app.scope::<F>();
        feature.settle(&mut cx);
    }

    fn deadline(&self, app: &App) -> Option<Instant> {
        app.get::<F>().deadline(&app.cx)
    }

    fn hear(&self, app: &mut App, event: &Event) {
        let (feature, mut cx) = app.scope::<F>();
        feature.hear(event, &mut cx);
    }

    fn intercept_back(&self, app: &mut App) -> bool {
        app.scope::<F>().0.intercept_back()
    }

    fn banners(&self, app: &App, all: &mut Vec<AnyBanner>) {
        for banner in app.get::<F>().banners(app) {
            all.push(F::any_banner(banner));
        }
    }

    fn screen(&self, app: &App, screen: AnyScreen) -> Option<AnyScreenView> {
        F::view_screen(screen, app)
    }

    fn sheet(&self, app: &App, sheet: AnySheet) -> Option<AnySheetView> {
        F::view_sheet(sheet, app)
    }
}
