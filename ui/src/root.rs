//! Owns the app: feeds it actions and the time, carries out its effects, and draws its view
//! whenever that has changed.

use std::rc::Rc;

use bisaat_app::{AnyAction, App, Now, View, features::settings};
use bisaat_protocol::HostEvent;
use bisaat_rules::Instant;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    drawings::{DrawingEvent, Drawings, Readiness},
    effects::Effects,
    frame::Frame,
    pace::{Pace, PaceEvent},
    page::{self, BackButton, LanguageEvent, Theme, Translator},
};

pub enum Message {
    Act(AnyAction),
    Alarm,
    Pace(PaceEvent),
    NetworkChanged,
    Language(LanguageEvent),
    Drawing(DrawingEvent),
}

pub struct Root {
    app: App,
    shown: Option<(Rc<View>, Readiness)>,
    drawings: Drawings,
    on_drawing: Callback<DrawingEvent>,
    send: Dispatch,
    effects: Effects,
    back_button: BackButton,
    theme: Theme,
    translator: Translator,
    alarm: Option<(Instant, Timeout)>,
    pace: Pace,
    _shortcuts: EventListener,
    _invites: EventListener,
    _network: [EventListener; 2],
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let send =
            Dispatch { act: link.callback(Message::Act), pace: link.callback(Message::Pace) };
        let (host, listener) = (bisaat_host::detect(), send.clone());
        host.listen(Rc::new(move |event| listener.emit(AnyAction::Host(event))));
        let surroundings = page::surroundings(host.is_app());
        if let Some(link) = (!host.is_app()).then(page::take_invite).flatten() {
            send.emit(AnyAction::Host(HostEvent::Link(link)));
        }
        let on_language = link.callback(Message::Language);
        let on_drawing = link.callback(Message::Drawing);
        let effects = Effects::new(host, send.clone(), on_language.clone());
        let (app, startup) = App::start(page::random_seed(), surroundings);
        startup.into_iter().for_each(|effect| effects.carry_out(effect));
        Self {
            app,
            shown: None,
            drawings: Drawings::new(on_drawing.clone()),
            on_drawing,
            effects,
            back_button: BackButton::new(send.on(AnyAction::Back)),
            theme: Theme::new(),
            translator: Translator::new(on_language),
            alarm: None,
            pace: Pace::new(send.pace.clone()),
            _network: page::watch_network(link.callback(|()| Message::NetworkChanged)),
            _invites: page::watch_invites(send.with(|link| AnyAction::Host(HostEvent::Link(link)))),
            _shortcuts: page::listen_for_shortcuts(send.with(AnyAction::Board)),
            send,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let words_before = self.translator.spoken();
        match message {
            Message::Act(action) => self.act(action, ctx),
            Message::Alarm => {
                self.alarm = None;
                self.act(AnyAction::Tick, ctx);
            }
            Message::Pace(event) => {
                if self.pace.hear(event) {
                    self.catch_up(ctx);
                }
            }
            Message::NetworkChanged => {
                if !page::is_offline() {
                    self.act(AnyAction::Reconnected, ctx);
                }
                self.take_view();
                return true;
            }
            Message::Drawing(event) => {
                if let DrawingEvent::Came(drawing) = &event {
                    self.act(AnyAction::Logic(Ok(drawing.logic)), ctx);
                }
                self.drawings.hear(event);
            }
            Message::Language(event) => {
                let has_failed = self.translator.hear(event);
                let report = if has_failed { AnyAction::Tell } else { AnyAction::Dismiss };
                self.act(report(settings::Notice::LanguageMissing.into()), ctx);
            }
        }
        let has_changed = !self.pace.holds_screen() && self.take_view();
        let is_reworded = self.translator.spoken() != words_before;
        if is_reworded {
            self.effects.reword();
        }
        has_changed || is_reworded
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(((view, readiness), language)) = self.shown.clone().zip(self.translator.spoken())
        else {
            return Html::default();
        };
        let (on_drawing, send) = (self.on_drawing.clone(), self.send.clone());
        let is_offline = page::is_offline();
        html! { <Frame {view} {readiness} {language} {is_offline} {on_drawing} {send} /> }
    }
}

impl Root {
    fn act(&mut self, action: AnyAction, ctx: &Context<Self>) {
        self.catch_up(ctx);
        self.act_at(action, page::now(), ctx);
    }

    /// Tells the app of the touches that the board has shown.
    fn catch_up(&mut self, ctx: &Context<Self>) {
        for (touch, then) in self.pace.take_unheard() {
            self.act_at(touch.into(), then, ctx);
        }
    }

    fn act_at(&mut self, action: AnyAction, now: Now, ctx: &Context<Self>) {
        for effect in self.app.update(action, now) {
            self.effects.carry_out(effect);
        }
        let deadline = self.app.deadline();
        if deadline != self.alarm.as_ref().map(|(at, _)| *at) {
            let link = ctx.link().clone();
            let ring = move || link.send_message(Message::Alarm);
            self.alarm = deadline.map(|at| (at, page::after(at.since(page::now().steady), ring)));
        }
    }

    /// Brings the page around the screens in step. Gives whether there is anything new to draw.
    fn take_view(&mut self) -> bool {
        let Some(view) = self.app.view() else { return false };
        self.translator.follow(view.settings.language);
        self.back_button.follow(view.depth());
        let Some(readiness) = self.drawings.follow(&view) else { return false };
        if self.shown.as_ref().is_some_and(|shown| (&*shown.0, shown.1) == (&view, readiness)) {
            return false;
        }
        self.theme.follow(&view.settings);
        self.effects.follow(&view);
        self.shown = Some((view.into(), readiness));
        true
    }
}
