//! What a feature may use while it runs: the time, chance, navigation, notices, the host, and the
//! other features.

use std::{
    collections::VecDeque,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bisaat_rules::{Instant, Move, Position};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    AnyAction, AnyNotice, AnyScreen, AnySheet, App, Effect, Now, Subject, Surroundings, Tab,
    cue::Cue,
    feature::Event,
    features::{
        registry::{Others, Registered},
        settings::Choices,
    },
    files::Files,
    navigation::Navigation,
    notice::Notices,
    requests::Requests,
    storage::{Device, DeviceChange, Kept, Queue, Stored},
};

type Call = Box<dyn FnOnce(&mut App)>;

/// The state that belongs to no one feature.
pub struct Context {
    pub(crate) now: Now,
    pub(crate) surroundings: Surroundings,
    pub(crate) is_visible: bool,
    /// When the player last did anything, or the app last came to them.
    pub(crate) acted_at: Instant,
    /// A copy, which the settings feature keeps fresh.
    pub(crate) settings: Choices,
    pub(crate) rng: SmallRng,
    pub(crate) navigation: Navigation,
    pub(crate) notices: Notices,
    pub(crate) frame: Frame,
    pub(crate) device: Kept<Device>,
    pub(crate) queue: Queue,
    /// Whether every record was in the store as this round of settling began.
    pub(crate) is_saved: bool,
    pub(crate) requests: Requests,
    pub(crate) files: Files,
    pub(crate) calls: VecDeque<Call>,
    effects: Vec<Effect>,
}

/// What features ask of the frame around the screen. Each says so anew as it settles.
#[derive(Default)]
pub(crate) struct Frame {
    pub keeps_awake: bool,
    /// For the notice that stands for work under way, from 0 to 1.
    pub progress: Option<f64>,
    /// Passing notices are for the player across the table.
    pub is_for_far_player: bool,
    /// The path of the link that leads to this screen.
    pub path: Option<String>,
}

impl Context {
    pub(crate) fn new(seed: u64, surroundings: Surroundings) -> Self {
        Self {
            now: Now::default(),
            surroundings,
            is_visible: true,
            acted_at: Instant::default(),
            settings: Choices::default(),
            rng: SmallRng::seed_from_u64(seed),
            navigation: Navigation::default(),
            notices: Notices::default(),
            frame: Frame::default(),
            device: Kept::local("device", Subject::SETTINGS),
            queue: Queue::default(),
            is_saved: false,
            requests: Requests::default(),
            files: Files::default(),
            calls: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    /// Asks the host for something that has no reply. See `requests.rs` for the rest.
    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Changes another feature, as soon as the hook that is running has returned.
    pub(crate) fn call<F: Registered>(
        &mut self,
        call: impl FnOnce(&mut F, &mut Scope<F>) + 'static,
    ) {
        self.call_app(|app| {
            let (feature, mut cx) = app.scope();
            call(feature, &mut cx);
        });
    }

    /// The same, for an action as the player would send it.
    pub(crate) fn dispatch(&mut self, action: AnyAction) {
        self.call_app(|app| app.handle(action));
    }

    /// The same, for news that any feature may want.
    pub(crate) fn announce(&mut self, event: Event) {
        self.call_app(move |app| app.announce(&event));
    }

    pub(crate) fn call_app(&mut self, call: impl FnOnce(&mut App) + 'static) {
        self.calls.push_back(Box::new(call));
    }

    pub(crate) fn screen(&self) -> AnyScreen {
        self.navigation.screen()
    }

    pub(crate) fn is_on(&self, screen: impl Into<AnyScreen>) -> bool {
        self.screen() == screen.into()
    }

    /// Whether `screen` is showing, or Back or a tab leads to it.
    pub(crate) fn holds(&self, screen: impl Into<AnyScreen>) -> bool {
        let screen = screen.into();
        self.navigation.held().any(|held| held == screen)
    }

    pub(crate) fn open(&mut self, screen: impl Into<AnyScreen>) {
        self.navigation.open(screen.into());
    }

    pub(crate) fn go_home(&mut self) {
        self.go_to(Tab::Play);
    }

    /// Goes to the root of `tab`, from anywhere.
    pub(crate) fn go_to(&mut self, tab: Tab) {
        self.navigation.restart(tab);
    }

    pub(crate) fn back(&mut self) {
        self.navigation.back();
    }

    pub(crate) fn sheet(&self) -> Option<AnySheet> {
        self.navigation.sheet
    }

    pub(crate) fn shows(&self, sheet: impl Into<AnySheet>) -> bool {
        self.sheet() == Some(sheet.into())
    }

    pub(crate) fn show(&mut self, sheet: impl Into<AnySheet>) {
        self.navigation.sheet = Some(sheet.into());
    }

    pub(crate) fn close_sheet(&mut self) {
        self.navigation.sheet = None;
    }

    pub(crate) fn tell(&mut self, notice: impl Into<AnyNotice>) {
        self.notices.show(notice.into(), self.now.steady);
    }

    pub(crate) fn dismiss(&mut self, notice: impl Into<AnyNotice>) {
        self.notices.dismiss(&notice.into());
    }

    /// Shows `notice` for as long as its cause `holds`.
    pub(crate) fn tell_while(&mut self, holds: bool, notice: impl Into<AnyNotice>) {
        self.notices.keep_while(holds, notice.into(), self.now.steady);
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        if self.settings.sounds {
            self.effects.extend(cue.sound().map(Effect::Sound));
        }
        if self.settings.haptics {
            self.effects.extend(cue.haptic().map(Effect::Feel));
        }
    }

    pub(crate) fn cue_move(&mut self, before: &Position, mv: Move) {
        if let Ok(after) = before.after(mv) {
            self.cue(Cue::of_move(before.kind_of(mv), &after));
        }
    }

    pub(crate) fn draw_chess960(&mut self) -> u32 {
        self.rng.random_range(0..bisaat_rules::CHESS960_STARTS)
    }

    /// The number under which this device adds to counts.
    pub(crate) fn device_number(&mut self) -> u32 {
        self.device.get().number.unwrap_or_else(|| {
            let number = self.rng.random();
            self.device.change(DeviceChange::Number(number));
            number
        })
    }

    /// Whether `deadline` is set and has come. If so, it is cleared.
    pub(crate) fn is_due(&self, deadline: &mut Option<Instant>) -> bool {
        deadline.take_if(|at| *at <= self.now.steady).is_some()
    }

    /// When the day ends, if `screen`, which speaks of today, is in sight.
    pub(crate) fn midnight_on(&self, screen: impl Into<AnyScreen>) -> Option<Instant> {
        (self.is_visible && self.is_on(screen))
            .then(|| self.now.steady + self.now.local().rest_of_day())
    }
}

/// The [`Context`], and the features other than `F` to read.
pub struct Scope<'a, F> {
    cx: &'a mut Context,
    others: Others<'a>,
    running: PhantomData<F>,
}

impl<'a, F: Registered> Scope<'a, F> {
    pub(crate) fn new(cx: &'a mut Context, others: Others<'a>) -> Self {
        Self { cx, others, running: PhantomData }
    }

    /// Reads another feature. To change one, use [`Context::call`].
    pub(crate) fn get<Other: Registered>(&self) -> &'a Other {
        const { assert!(F::PLACE != Other::PLACE, "a feature reads itself through `self`") };
        Other::among(&self.others).expect("only the running feature is taken out")
    }

    /// The other features' records.
    pub(crate) fn records(&self) -> Vec<&'a Stored> {
        self.others.records()
    }
}

impl<F> Deref for Scope<'_, F> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}

impl<F> DerefMut for Scope<'_, F> {
    fn deref_mut(&mut self) -> &mut Context {
        self.cx
    }
}
