//! The first screen: games to continue, the ways to play, and today's puzzle.

use bisaat_app::{App, Mode, Screen, Session, analysis::AnalysisAction, board::BoardView};
use bisaat_protocol::Bot;
use bisaat_rules::{Role, Side};
use yew::prelude::*;

use super::{game, puzzles, room, settings};
use crate::{
    dispatch::Dispatch,
    widgets::{Button, Icon, board_card, piece, portrait},
    words::chess::Player,
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let faces = [Bot::Bilal, Bot::Zara, Bot::Ustad].map(|bot| portrait(Some(bot)));
    let kings = Side::BOTH.map(|side| piece(side, Role::King));
    let world = [Icon::Globe, Icon::Clock].map(Icon::view);
    let signs = [Icon::Send, Icon::Nearby].map(Icon::view);
    let way = |class, art: &[Html], title: String, about: String, screen: Screen| {
        html! {
            <button type="button" class={classes!("way", class)} onclick={send.on(screen)}>
                <span class="way-art">{ for art.iter().cloned() }</span>
                <strong>{ title }</strong>
                <small>{ about }</small>
            </button>
        }
    };
    let shortcut = |label, icon, screen: Screen| Button::new(label, send.on(screen)).icon(icon);
    html! {
        <div class="page home">
            <div class="page-scroll">
                <header class="masthead">
                    <img src="brand/logo.svg" alt="" />
                    <h1 tabindex="-1">{ t!("app-name") }</h1>
                    { shortcut(t!("achievements"), Icon::Trophy, Screen::Achievements).round() }
                    { shortcut(t!("settings"), Icon::Settings, Screen::Settings).round() }
                </header>
                <div class="page-body">
                    { settings::risk_card(app, send) }
                    { room::continuation(app, send) }
                    { for app.unfinished_games().into_iter().map(|game| continuation(game, send)) }
                    <div class="ways">
                        { way("computer", &faces, t!("vs-computer"), t!("vs-computer-about"),
                            Screen::Setup(Mode::Computer)) }
                        { way("online", &world, t!("play-online"), t!("play-online-about"),
                            Screen::Online) }
                        { way("friend", &signs, t!("play-a-friend"), t!("play-a-friend-about"),
                            Screen::Friend) }
                        { way("two-players", &kings, t!("two-players"), t!("two-players-about"),
                            Screen::Setup(Mode::TwoPlayers)) }
                    </div>
                    { puzzles::daily_card(app, send) }
                    <div class="shortcuts">
                        { shortcut(t!("puzzles"), Icon::Puzzle, Screen::Puzzles).tool() }
                        { shortcut(t!("learn"), Icon::Learn, Screen::Learn).tool() }
                        { shortcut(t!("games"), Icon::History, Screen::History).tool() }
                        { Button::new(t!("analysis"), send.on(AnalysisAction::Open)).icon(Icon::Analyse).tool() }
                        { shortcut(t!("stats"), Icon::Stats, Screen::Stats).tool() }
                    </div>
                </div>
            </div>
        </div>
    }
}

fn continuation(session: &Session, send: &Dispatch) -> Html {
    let position = session.game.position();
    let board = BoardView::of_game(&session.game, session.game.plies().len(), session.bottom);
    let turn = Player::both(&session.players)[position.turn()].say("turn-of");
    let progress =
        t!("pair", first = t!("move-number", number = position.move_number()), second = turn);
    let words = html! {
        <>
            <strong>{ t!("continue") }</strong>
            <span>{ game::title(session) }</span>
            <small>{ progress }</small>
        </>
    };
    board_card("continue", Some(board), words, send.on(Screen::Game(session.players.mode())))
}
