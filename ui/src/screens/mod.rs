//! Each screen and sheet, drawn from the app's state.

mod about;
mod achievements;
mod analysis;
mod form;
mod game;
mod history;
mod home;
mod learn;
mod online;
mod puzzles;
mod review;
mod room;
mod settings;
mod setup;
mod sheets;
mod stats;
mod table;

use bisaat_app::{
    Action, App, PlayAction, PuzzleAction, RoomAction, Screen, analysis::AnalysisAction,
    coach::StudyAction,
};
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    page::Shortcut,
    widgets,
    words::{self, chess::spoken_ply},
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let screen = app.screen();
    let body = match screen {
        Screen::Home => home::view(app, send),
        Screen::Setup(mode) => setup::view(app, mode, send),
        Screen::Game(_) => game::view(app, send),
        Screen::Friend => room::friend(app, send),
        Screen::Room => room::view(app, send),
        Screen::Online => online::view(app, send),
        Screen::Leaders => online::leaders(app, send),
        Screen::Profile(player) => online::profile(app, player, send),
        Screen::Puzzles => puzzles::hub(app, send),
        Screen::Course => puzzles::course(app, send),
        Screen::PastDays => puzzles::past_days(app, send),
        Screen::Puzzle => puzzles::solve(app, send),
        Screen::History => history::view(app, send),
        Screen::Review => review::view(app, send),
        Screen::Drill => review::drill::view(app, send),
        Screen::Analysis => analysis::view(app, send),
        Screen::Editor => analysis::editor::view(app, send),
        Screen::Learn => learn::contents(send),
        Screen::Chapter(chapter) => learn::chapter(app, chapter, send),
        Screen::Stats => stats::view(app, send),
        Screen::Achievements => achievements::view(app, send),
        Screen::Settings => settings::view(app, send),
        Screen::Privacy => about::privacy(app, send),
        Screen::Licences => about::licences(send),
    };
    let sheet = sheets::view(app, send);
    let messages = sheet.is_none().then(|| messages(app, send));
    // A new key redraws even the parts whose properties are unchanged. Settings has none with
    // words in it, and keeps its scroll and focus as the language is chosen.
    let language = if screen == Screen::Settings { "" } else { words::language().tag() };
    html! {
        <>
            { sheet }
            { online::search_bar(app, send) }
            <main key={format!("{screen:?}{language}")}>{ body }</main>
            // It stays when it is empty, since screen readers announce only changes inside one.
            <div class="notices" role="status">{ messages }</div>
            <p class="announcer" aria-live="polite" aria-atomic="true">{ announcement(app) }</p>
        </>
    }
}

/// All that is said beside the screen, or in its sheet.
fn messages(app: &App, send: &Dispatch) -> Html {
    // Across a table they are for whoever is to move. A sheet faces its own way.
    let far = app.table_on_screen().filter(|_| app.sheet().is_none()).is_some_and(|table| {
        table.far_side(app.settings()) == Some(table.session().game.position().turn())
    });
    let draw = |notice| widgets::notice(notice, app.transfer_progress(), far, send);
    let [lasting, passing] = app.notices().map(|notice| notice.map(draw).unwrap_or_default());
    html! {
        <>
            { room::banner(app, send) }
            { lasting }
            { passing }
            { achievements::celebration(app).unwrap_or_default() }
        </>
    }
}

/// What a key does on the screen that is showing.
pub fn shortcut(app: &App, shortcut: Shortcut) -> Option<Action> {
    match app.screen() {
        _ if app.sheet().is_some() => None,
        Screen::Game(_) => {
            let ply = shortcut.ply_from(app.table_on_screen()?.shown_plies());
            Some(ply.map_or(PlayAction::Flip, PlayAction::View).into())
        }
        Screen::Room => {
            let ply = shortcut.ply_from(app.room()?.shown_plies());
            Some(ply.map_or(RoomAction::Flip, RoomAction::View).into())
        }
        Screen::Review => {
            let ply = shortcut.ply_from(app.study()?.line().1);
            Some(ply.map_or(StudyAction::Flip, StudyAction::View).into())
        }
        Screen::Analysis => {
            let ply = shortcut.ply_from(app.analysis()?.shown_plies());
            Some(ply.map_or(AnalysisAction::Flip, AnalysisAction::View).into())
        }
        Screen::Puzzle => {
            Some(PuzzleAction::View(shortcut.ply_from(app.solver()?.shown_plies())?).into())
        }
        _ => None,
    }
}

/// What has just happened on the board, for a screen reader.
fn announcement(app: &App) -> Option<String> {
    match app.screen() {
        Screen::Game(_) => app.table_on_screen().map(game::announcement),
        Screen::Room => app.room().and_then(room::announcement),
        Screen::Review => app.study().map(|study| spoken_ply(study.line().0, study.line().1)),
        Screen::Drill => app.drill().map(review::drill::announcement),
        Screen::Analysis => app.analysis().map(|it| spoken_ply(it.game(), it.shown_plies())),
        Screen::Puzzle => app.solver().map(puzzles::announcement),
        _ => None,
    }
}
