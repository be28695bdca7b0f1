//! The analysis board.

mod editor;
mod lines;
mod note;
mod outline;
mod picture;

use bisaat_app::{
    features::{
        analysis::{Action, AnalysisView, Menu, ScreenView, Sheet, SheetView},
        play::Mode,
    },
    live::clock_face,
};
use bisaat_rules::{Side, tree::Ink};

use self::outline::Outline;
use super::openings;
use crate::{
    prelude::*,
    words::{
        chess::{side_name, spoken_latest, stage, title},
        ltr, pairs,
    },
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("analysis");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Board(view) => analysis(view, send),
            Self::Editor(view) => editor::draw(view, send),
        }
    }

    fn announcement(&self) -> Option<String> {
        if let Self::Board(view) = self { Some(spoken_latest(&view.latest)) } else { None }
    }

    fn shortcut(send: &Dispatch) -> Option<Html> {
        Some(row(Icon::Analyse.view(), t!("analysis"), t!("analysis-about"), send.on(Action::Open)))
    }
}

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        match self {
            Self::Menu(view) => menu(view, send),
            Self::Note(view) => note::sheet(view, send),
        }
    }
}

fn menu(menu: &Menu, send: &Dispatch) -> SheetContent {
    let item = |label, icon, action: Action| Button::new(label, send.on(action)).icon(icon);
    let play_on =
        |label, icon, mode| item(label, icon, Action::PlayOn(mode)).enabled(menu.can_play_on);
    let caption = t!("side-to-move", side = side_name(menu.turn));
    let picture = Button::new(t!("share-picture"), picture::send(&menu.board, caption, send));
    let body = html! {
        <>
            <div class="menu">
                { play_on(t!("play-on-computer"), Icon::Play, Mode::Computer).item() }
                { play_on(t!("play-on-two"), Icon::Tabletop, Mode::TwoPlayers).item() }
                { item(t!("find-position"), Icon::Search, Action::Find).item() }
                { picture.icon(Icon::Picture).item() }
                { item(t!("copy-fen"), Icon::Copy, Action::CopyFen).item() }
            </div>
            <div class="menu whole-game">
                if menu.can_review { { item(t!("review-game"), Icon::Review, Action::Review).item() } }
                { for Side::BOTH.map(|side| item(t!("add-to-repertoire", side = side.name()), Icon::Branches, Action::Learn(side)).item()) }
                { item(t!("send-game"), Icon::Share, Action::Send).item() }
                { item(t!("copy-pgn"), Icon::Copy, Action::CopyPgn).item() }
                { item(t!("new-board"), Icon::Plus, Action::New).item() }
            </div>
        </>
    };
    SheetContent::new(t!("this-position"), body)
}

fn analysis(view: &AnalysisView, send: &Dispatch) -> Html {
    let button = |label, icon, action: AnyAction| Button::new(label, send.on(action)).icon(icon);
    let (label, icon, ink) = match view.ink {
        Some(_) => (t!("done"), Icon::Check, None),
        None => (t!("arrows"), Icon::Arrow, Some(Ink::default())),
    };
    let explore = match view.outlook {
        Some(_) => button(t!("moves"), Icon::History, Action::Explore(false).into()),
        None => button(t!("explore"), Icon::Branches, Action::Explore(true).into()),
    };
    let tools = html! {
        <>
            { explore.tool() }
            { button(t!("note"), Icon::Edit, Sheet::Note.into()).tool() }
            { button(label, icon, Action::Draw(ink).into()).tool() }
            { button(t!("undo"), Icon::Takeback, Action::Undo.into()).enabled(view.can_undo).tool() }
            { steps(view.steps, send) }
        </>
    };
    let actions = html! {
        <>
            { button(t!("set-up"), Icon::Pawn, Action::OpenEditor.into()).round() }
            { flip(send).round() }
            { button(t!("menu"), Icon::More, Sheet::Menu.into()).round() }
        </>
    };
    let about = pairs(&[view.clock.map(|left| ltr(&clock_face(left).0)), Some(stage(view.stage))]);
    BoardScreen {
        class: "analysis",
        top_bar: top_bar(title(&view.title), about, actions, send),
        above: Html::default(),
        board: board(&view.board, "", send),
        below: view.ink.map_or_else(|| engine(view, send), |ink| inks(ink, send)),
        moves: match &view.outlook {
            Some(outlook) => openings::candidates(outlook, &view.position, send),
            None => html! { <Outline rows={view.outline.clone()} current={view.node} send={send.clone()} /> },
        },
        tools,
    }
    .view()
}

fn engine(view: &AnalysisView, send: &Dispatch) -> Html {
    let (label, icon) = match view.is_engine_on {
        true => (t!("engine-off"), Icon::Pause),
        false => (t!("engine-on"), Icon::Engine),
    };
    html! {
        <div class="under-board">
            { lines::draw(&view.lines, &view.position, send) }
            { Button::new(label, send.on(Action::Engine(!view.is_engine_on))).icon(icon).round() }
        </div>
    }
}

fn inks(chosen: Ink, send: &Dispatch) -> Html {
    let choice = |ink: Ink| Choice {
        content: html! {
            <><span class="ink" data-ink={ink.name()} /><span class="announcer">{ t!("ink-name", ink = ink.name()) }</span></>
        },
        chosen: ink == chosen,
        choose: send.on(Action::Draw(Some(ink))),
    };
    html! {
        <div class="under-board">
            <p class="lines-empty">{ t!("arrows-about") }</p>
            { choices("inks", t!("inks"), Ink::ALL.map(choice)) }
        </div>
    }
}
