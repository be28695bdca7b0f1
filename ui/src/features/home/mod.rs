//! The first screen: games to continue, one step for today, and the ways to play.

use bisaat_app::{
    AnyScreen,
    features::{self as app, home::ScreenView, play::Mode},
};
use bisaat_protocol::Bot;
use bisaat_rules::{Role, Side};

use super::{play, rooms, safety, today};
use crate::prelude::*;

impl DrawScreen for ScreenView {
    const IS_BUILT_IN: bool = true;

    fn draw(&self, send: &Dispatch) -> Html {
        let settings = Button::new(t!("settings"), send.on(app::settings::Screen::Settings));
        // More would push the ways to play out of sight.
        let (first, rest) = self.rooms.split_at(self.rooms.len().min(2));
        let more = html! { <div class="today">{ for rest.iter().map(|room| rooms::card(room, send)) }</div> };
        html! {
            <div class="page home">
                <div class="page-scroll">
                    <header class="masthead">
                        <img src="brand/logo.svg" alt="" />
                        <h1 tabindex="-1">{ t!("app-name") }</h1>
                        { settings.icon(Icon::Settings).round() }
                    </header>
                    <div class="page-body">
                        <div class="today">
                            { self.risk.map(|risk| safety::risk_card(risk, send)) }
                            { for self.challengers.iter().map(|it| rooms::challenge(it, send)) }
                            { for first.iter().map(|room| rooms::card(room, send)) }
                            { for self.games.iter().map(|game| play::card(game, send)) }
                            if self.asks_level { { today::level_card(send) } }
                            { today::next_step(&self.today, send) }
                        </div>
                        { ways(self, send) }
                        if !rest.is_empty() { { section(t!("more-games"), more) } }
                    </div>
                </div>
            </div>
        }
    }
}

fn ways(view: &ScreenView, send: &Dispatch) -> Html {
    let strangers = if view.has_server { t!("play-online-about") } else { t!("needs-a-server") };
    let invites = if view.has_nearby { t!("play-a-friend-about") } else { t!("by-link-or-code") };
    let faces = [Bot::Bilal, Bot::Zara, Bot::Ustad].map(|bot| portrait(Some(bot)));
    let kings = Side::BOTH.map(|side| piece(side, Role::King));
    let picture =
        |name| html! { <img src={format!("ways/{name}.svg")} alt="" draggable="false" /> };
    let (globe, signs) = (["globe", "clock"].map(picture), ["letter", "tea"].map(picture));
    let [computer, two] = Mode::ALL.map(|mode| app::setup::Screen::Setup(mode).into());
    let (online, friend) = (app::online::Screen::Hub.into(), app::rooms::Screen::Friend.into());
    let way = |class, art: &[Html], title: String, about: String, screen: AnyScreen| {
        html! {
            <button type="button" class={classes!("way", class)} onclick={send.on(screen)}>
                <span class="way-art">{ for art.iter().cloned() }</span>
                <strong>{ title }</strong>
                <small>{ about }</small>
            </button>
        }
    };
    html! {
        <div class="ways">
            { way("computer", &faces, t!("vs-computer"), t!("vs-computer-about"), computer) }
            { way("online", &globe, t!("play-online"), strangers, online) }
            { way("friend", &signs, t!("play-a-friend"), invites, friend) }
            { way("two-players", &kings, t!("two-players"), t!("two-players-about"), two) }
        </div>
    }
}
