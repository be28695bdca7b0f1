//! The app: it holds the features, and routes each action to the one that it is for.

mod logic;
mod records;
mod view;

use bisaat_protocol::HostEvent;
use bisaat_rules::Instant;

pub(crate) use self::logic::{Slot, Slots};
pub use self::{
    logic::Logic,
    view::{Messages, NoticeView, TabBar, View},
};
use crate::{
    AnyAction, AnyNotice, AnyScreen, Effect, GeneralNotice, Now, Surroundings,
    board::{BoardAction, BoardEvent},
    context::{Context, Scope},
    cue::Cue,
    feature::Event,
    features::{
        inbox,
        registry::{Features, Registered},
    },
};

/// More rounds than any chain of features needs to come to rest.
const MAX_SETTLE_ROUNDS: usize = 12;

/// The whole state.
pub struct App {
    pub(crate) cx: Context,
    features: Features,
    logic: Slots,
    /// The records have been read.
    is_read: bool,
    /// The features have been told so, which waits for the logic that the records call for.
    is_loaded: bool,
    /// Those that wait for their feature's logic.
    held_actions: Vec<AnyAction>,
    /// Links, text and files that wait for the records to be read.
    arrivals: Vec<AnyAction>,
    is_awake: bool,
    /// The screen that was last found to have something to draw.
    arrived_at: Option<AnyScreen>,
}

impl App {
    /// An app that has yet to read its records, and the effects that read them.
    pub fn start(seed: u64, surroundings: Surroundings) -> (Self, Vec<Effect>) {
        let (cx, features) = (Context::new(seed, surroundings), Features::default());
        let (logic, is_read, is_loaded, held_actions, arrivals, is_awake, arrived_at) =
            Default::default();
        let mut app = Self {
            cx,
            features,
            logic,
            is_read,
            is_loaded,
            held_actions,
            arrivals,
            is_awake,
            arrived_at,
        };
        app.announce(&Event::Launched);
        app.load();
        let effects = app.cx.take_effects();
        (app, effects)
    }

    /// Handles `action`, which happened at `now`.
    pub fn update(&mut self, action: AnyAction, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        if !matches!(action, AnyAction::Tick | AnyAction::Reply(..) | AnyAction::Saved(_)) {
            self.cx.acted_at = now.steady;
        }
        self.cx.notices.fade(now.steady);
        self.logic.all().for_each(|feature| feature.advance(self));
        self.handle(action);
        if self.is_read && !self.is_loaded {
            self.fetch_needed_logic();
            self.is_loaded = !self.logic.is_any_coming();
            if self.is_loaded {
                self.announce(&Event::Loaded);
            }
        }
        self.run_calls();
        if self.is_loaded {
            for arrival in std::mem::take(&mut self.arrivals) {
                self.handle(arrival);
                self.run_calls();
            }
            self.settle();
            self.fetch_needed_logic();
        }
        self.cx.take_effects()
    }

    /// When to send [`AnyAction::Tick`]. An idle app waits at most for midnight.
    pub fn deadline(&self) -> Option<Instant> {
        let features = self.logic.all().filter_map(|feature| feature.deadline(self));
        features.chain(self.cx.notices.deadline()).chain(self.logic.deadline()).min()
    }

    /// Whether the first screen can be shown.
    pub(crate) fn has_started(&self) -> bool {
        self.is_loaded
    }

    /// One feature's state.
    pub fn get<F: Registered>(&self) -> &F {
        F::of(&self.features)
    }

    /// One feature, and all that it may use while it runs.
    #[inline(never)]
    pub(crate) fn scope<F: Registered>(&mut self) -> (&mut F, Scope<'_, F>) {
        let mut parts = self.features.parts();
        let feature = F::take(&mut parts).expect("no part has been taken yet");
        (feature, Scope::new(&mut self.cx, parts.into_others()))
    }

    pub(crate) fn handle(&mut self, action: AnyAction) {
        match action {
            AnyAction::Loaded(records) => self.take_records(records),
            AnyAction::Host(HostEvent::Link(_) | HostEvent::Text(_) | HostEvent::File(_))
                if !self.is_loaded =>
            {
                self.arrivals.push(action);
            }
            AnyAction::Host(event) => self.hear_host(event),
            AnyAction::Logic(Ok(logic)) => self.install(logic),
            AnyAction::Logic(Err(place)) => self.miss_logic(place),
            AnyAction::Reply(id, reply) => {
                if let Some(handler) = self.cx.requests.handler_for(id, &reply) {
                    handler(self, reply);
                }
            }
            // A change made now would be saved over what has not been read yet.
            _ if !self.is_loaded => {}
            action => match action.place().map(|place| self.logic.get(place)) {
                Some(Some(feature)) => feature.handle(self, action),
                Some(None) => self.held_actions.push(action),
                None => self.handle_shared(action),
            },
        }
    }

    fn handle_shared(&mut self, action: AnyAction) {
        match action {
            AnyAction::Open(screen) => self.cx.open(screen),
            AnyAction::Tab(tab) => self.cx.navigation.tap(tab),
            AnyAction::Show(sheet) => self.cx.show(sheet),
            AnyAction::Back if self.logic.all().any(|feature| feature.intercept_back(self)) => {}
            AnyAction::Back => self.cx.back(),
            AnyAction::Board(action) => self.use_board(action),
            AnyAction::Copy(text) => self.cx.push(Effect::Copy(text)),
            AnyAction::Share(text) => self.cx.push(Effect::Share(text)),
            AnyAction::Send(file) => self.cx.send_file(file),
            AnyAction::Visit(link) => self.cx.push(Effect::Visit(link)),
            AnyAction::Tell(notice) => self.cx.tell(notice),
            AnyAction::Dismiss(notice) => self.cx.dismiss(notice),
            AnyAction::Retry(notice) => self.retry(notice),
            AnyAction::Reconnected => self.announce(&Event::Reconnected),
            AnyAction::Saved(ends) => ends.into_iter().for_each(|(key, end)| self.saved(&key, end)),
            AnyAction::SetAside(key, result) => self.was_set_aside(&key, result),
            _ => {}
        }
    }

    fn hear_host(&mut self, event: HostEvent) {
        match event {
            HostEvent::Suspended => self.cx.is_visible = false,
            HostEvent::Resumed if self.cx.is_visible => {}
            HostEvent::Resumed => {
                self.cx.is_visible = true;
                self.announce(&Event::Resumed);
                // Another tab may have saved meanwhile.
                self.load();
            }
            HostEvent::Link(link) => self.follow_link(&link),
            HostEvent::Text(text) => self.handle(inbox::Action::Text(text).into()),
            HostEvent::File(file) => self.handle(inbox::Action::File(file).into()),
        }
    }

    fn follow_link(&mut self, link: &str) {
        if !self.offer_link(link) {
            self.cx.tell(GeneralNotice::UnknownLink);
        }
    }

    /// What every board does alike, and then what the screen makes of it.
    fn use_board(&mut self, action: BoardAction) {
        match action {
            BoardAction::Touch(BoardEvent::PickedUp) => self.cx.cue(Cue::PickUp),
            BoardAction::Touch(BoardEvent::Refused(refusal)) => {
                self.cx.cue(Cue::Refused);
                self.cx.tell(GeneralNotice::Refused(refusal));
            }
            BoardAction::Touch(BoardEvent::Moved(_)) => self.cx.notices.forget_refusal(),
            BoardAction::Touch(
                BoardEvent::Cleared | BoardEvent::Painted(_) | BoardEvent::Drew(..),
            ) => {}
            BoardAction::Seek(_) | BoardAction::Flip => self.cx.close_sheet(),
        }
        self.logic.get(self.cx.screen().place()).into_iter().for_each(|it| it.board(self, action));
    }

    fn retry(&mut self, notice: AnyNotice) {
        self.cx.dismiss(notice.clone());
        self.retry_saves();
        self.announce(&Event::Retry(notice));
    }

    pub(crate) fn announce(&mut self, event: &Event) {
        self.logic.all().for_each(|feature| feature.hear(self, event));
        self.let_overhear(event);
    }

    /// Runs what features have asked of each other. Gives whether there was anything.
    fn run_calls(&mut self) -> bool {
        let mut has_run = false;
        while let Some(call) = self.cx.calls.pop_front() {
            call(self);
            has_run = true;
        }
        has_run
    }

    fn settle(&mut self) {
        let is_at_rest = (0..MAX_SETTLE_ROUNDS).any(|_| !self.settle_once());
        debug_assert!(is_at_rest, "the features keep calling each other");
        let is_awake = self.cx.frame.keeps_awake && self.cx.is_visible;
        if std::mem::replace(&mut self.is_awake, is_awake) != is_awake {
            self.cx.push(Effect::KeepAwake(is_awake));
        }
        self.save();
        self.cx.close_unused_files();
        self.cx.notices.follow(self.cx.screen());
    }

    /// Gives whether a feature has since had something changed under it.
    fn settle_once(&mut self) -> bool {
        self.note_saved();
        self.cx.frame = Default::default();
        let (before, mut has_called) = (self.cx.navigation.clone(), false);
        self.features.stand_in(&self.logic, &mut self.cx);
        for feature in self.logic.all() {
            feature.settle(self);
            has_called |= self.run_calls();
        }
        self.close_what_is_gone();
        has_called || self.cx.navigation != before
    }

    /// A screen's view is dear, so it is tried only as the player arrives there.
    fn close_what_is_gone(&mut self) {
        let is_gone = |app: &Self, screen: AnyScreen| {
            app.logic.get(screen.place()).is_some_and(|it| it.screen(app, screen).is_none())
        };
        while self.arrived_at != Some(self.cx.screen()) && is_gone(self, self.cx.screen()) {
            self.cx.close_sheet();
            self.cx.back();
            self.arrived_at = None;
        }
        // One whose logic is on its way is tried when that has come.
        self.arrived_at = Some(self.cx.screen()).filter(|it| self.logic.get(it.place()).is_some());
        if self.cx.sheet().is_some_and(|sheet| self.sheet_view(sheet).is_none()) {
            self.cx.close_sheet();
        }
    }
}
