//! Owns the app: feeds it actions and the time, carries out its effects, and keeps the page in step.

use std::rc::Rc;

use bisaat_app::{Action, App, Notice, Screen, Setting, board::BoardEvent};
use bisaat_protocol::HostEvent;
use bisaat_rules::Timestamp;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    effects::Effects,
    page::{self, BackButton, LanguageEvent, ScrollPlaces, Shortcut, Theme, Translator},
    screens,
};

pub enum Message {
    Act(Action),
    Key(Shortcut),
    Painted,
    Language(LanguageEvent),
}

pub struct Root {
    app: App,
    send: Dispatch,
    effects: Effects,
    back_button: BackButton,
    theme: Theme,
    translator: Translator,
    alarm: Option<(Timestamp, Timeout)>,
    drawn: Option<Screen>,
    scroll_places: ScrollPlaces,
    /// A moved piece has the next frame to itself, and the rest of the screen follows it.
    awaits_paint: bool,
    starts_at_home: bool,
    _shortcuts: EventListener,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = Dispatch(ctx.link().callback(Message::Act));
        let host = bisaat_host::detect();
        let listener = send.clone();
        host.listen(Rc::new(move |event| listener.emit(Action::Host(event))));
        let is_app = host.is_app();
        if let Some(link) = (!is_app).then(page::take_invite).flatten() {
            send.emit(Action::Host(HostEvent::Link(link)));
        }
        let effects = Effects::new(host, send.clone());
        let (mut app, startup) = App::start(page::random_seed());
        app.set_surroundings(page::surroundings(is_app));
        startup.into_iter().for_each(|effect| effects.carry_out(effect));
        effects.ask_risk();
        Self {
            app,
            effects,
            back_button: BackButton::new(send.on(Action::Back)),
            theme: Theme::new(),
            translator: Translator::new(ctx.link().callback(Message::Language)),
            alarm: None,
            drawn: None,
            scroll_places: ScrollPlaces::default(),
            awaits_paint: false,
            starts_at_home: page::take_wish_for_home(),
            _shortcuts: page::listen_for_shortcuts(ctx.link().callback(Message::Key)),
            send,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => Some(action),
            Message::Key(shortcut) => screens::shortcut(&self.app, shortcut),
            Message::Painted => return std::mem::take(&mut self.awaits_paint),
            Message::Language(event) => {
                let report =
                    if self.translator.hear(event) { Action::Tell } else { Action::Dismiss };
                Some(report(Notice::LanguageMissing))
            }
        };
        let Some(action) = action else { return false };
        if action == Action::Tick {
            self.alarm = None;
        }
        if matches!(action, Action::Board(BoardEvent::Moved(_))) {
            self.awaits_paint = true;
            let link = ctx.link().clone();
            page::after_paint(move || link.send_message(Message::Painted));
        }
        if matches!(action, Action::Set(Setting::Language(_))) {
            self.translator.retry();
        }
        let (now, was_on) = (page::now(), self.app.screen());
        // Lifting a piece changes only the board, which draws that itself.
        let changes_nothing = action == Action::Board(BoardEvent::PickedUp)
            && self.app.deadline().is_none_or(|due| due > now.steady);
        for effect in self.app.update(action, now) {
            self.effects.carry_out(effect);
        }
        if self.app.is_loaded() && std::mem::take(&mut self.starts_at_home) {
            let effects = self.app.update(Screen::Home.into(), now);
            effects.into_iter().for_each(|effect| self.effects.carry_out(effect));
        }
        if let Some(left) =
            self.drawn.filter(|&drawn| drawn == was_on && drawn != self.app.screen())
        {
            self.scroll_places.leave(left, |screen| self.app.holds(screen));
            // The browser may since have promised to keep the store.
            self.effects.ask_risk();
        }
        if self.app.is_loaded() {
            self.theme.follow(self.app.settings());
            self.translator.follow(self.app.settings().language);
            self.back_button.follow(self.app.depth());
            if self.app.is_in_browser() {
                let room = self.app.room().filter(|_| self.app.screen() == Screen::Room);
                page::show_room(room.and_then(|room| Some(room.invite()?.code)));
            }
            self.effects.allow_sound(self.app.settings().sounds);
        }
        self.set_alarm();
        !changes_nothing && !self.awaits_paint
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if !self.is_ready() {
            return Html::default();
        }
        screens::view(&self.app, &self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let screen = self.is_ready().then(|| self.app.screen());
        let moved =
            std::mem::replace(&mut self.drawn, screen).is_some_and(|was| Some(was) != screen);
        let is_puzzle = matches!(screen, Some(Screen::Puzzle | Screen::Drill));
        // The button that leads to the next puzzle takes the focus with it as it goes.
        if moved || is_puzzle && page::find(":focus").is_none() {
            page::focus("main h1");
        }
        if moved {
            self.scroll_places.arrive(self.app.screen());
        }
    }
}

impl Root {
    fn is_ready(&self) -> bool {
        self.app.is_loaded() && self.translator.is_ready()
    }

    fn set_alarm(&mut self) {
        let deadline = self.app.deadline();
        if deadline != self.alarm.as_ref().map(|(at, _)| *at) {
            let send = self.send.clone();
            self.alarm = deadline.map(|at| {
                (at, page::after(at.since(page::now().steady), move || send.emit(Action::Tick)))
            });
        }
    }
}
