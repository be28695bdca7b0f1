//! One row of the list, and the sheet that its last button opens.

use bisaat_app::{
    features::{
        analysis::{self, Spot},
        history::{Action, Entry, Row, Sheet},
        review, sharing,
    },
    game::{Finish, GameId, Name, Origin, Title},
};
use bisaat_rules::{Side, pgn::GameResult};

use super::filters::{finish_name, pace_name};
use crate::{
    prelude::*,
    words::{chess, isolate, ltr, openings, pairs, time},
};

pub fn draw(row: &Row, send: &Dispatch) -> Html {
    let (title, sheet, line) = match *row {
        Row::Game(ref entry) => (title(entry), Sheet::Game(entry.id), game(entry, send)),
        Row::Study { ref name, first, chapters, is_open } => {
            (isolate(name), Sheet::Study(first), study(name, chapters, is_open, send))
        }
    };
    let more = Button::new(t!("game-options", game = title), send.on(sheet));
    html! { <>{ line }{ more.icon(Icon::More).round() }</> }
}

/// In their own game, the player need only be told whom they played.
fn title(entry: &Entry) -> String {
    let opponent = entry.you.map(|you| &entry.names[!you]).filter(|name| !name.is_empty());
    match (entry.title(), opponent) {
        (Title::Between(_), Some(name)) => chess::title(&Title::Against(Name::Given(name.clone()))),
        (title, _) => chess::title(&title),
    }
}

fn game(entry: &Entry, send: &Dispatch) -> Html {
    let is_played = entry.study.is_none() && entry.origin != Origin::Analysis;
    let length = (entry.moves > 0).then(|| t!("moves-count", moves = entry.moves));
    let date = entry.date.filter(|_| entry.study.is_none()).map(time::any_date);
    let details = pairs(&[date, entry.pace.map(pace_name).or(length)]);
    let (tone, result) = match (entry.finish(), entry.result) {
        (Some(Finish::Win), _) => (Some("gain"), Some(finish_name(Finish::Win))),
        (Some(Finish::Loss), _) => (Some("loss"), Some(finish_name(Finish::Loss))),
        (_, GameResult::Draw) => (None, Some(finish_name(Finish::Draw))),
        (_, GameResult::Unknown) => (None, is_played.then(|| t!("no-result"))),
        (_, result) => (None, Some(ltr(&result.as_str().replace('-', "–")))),
    };
    let class = classes!("row", entry.study.as_ref().map(|_| "chapter-row"));
    html! {
        <button type="button" {class} onclick={send.on(Action::Open(entry.id))}>
            <Thumbnail board={entry.board.clone()} bottom={entry.you.unwrap_or(Side::White)} />
            <span class="row-words">
                <strong>{ title(entry) }</strong>
                if let Some(opening) = &entry.opening { <small dir="auto">{ openings::name(opening) }</small> }
                if details.is_some() || entry.has_notes {
                    <small>
                        if entry.has_notes { { Icon::Edit.view() }<span class="announcer">{ t!("has-notes") }</span> }
                        { details }
                    </small>
                }
            </span>
            <span class="game-result">
                if let Some(result) = result { <span class={classes!("badge", tone)}>{ result }</span> }
                if let Some(accuracy) = entry.accuracy() {
                    <span title={t!("accuracy")}>
                        <span class="announcer">{ t!("accuracy") }</span>{ t!("percent", number = accuracy) }
                    </span>
                }
            </span>
        </button>
    }
}

fn study(name: &str, chapters: usize, is_open: bool, send: &Dispatch) -> Html {
    let onclick = send.on(Action::Unfold(name.to_owned(), !is_open));
    html! {
        <button type="button" class="row study-row" aria-expanded={is_open.to_string()} {onclick}>
            <span class="study-cover">{ Icon::Learn.view() }</span>
            <span class="row-words">
                <strong>{ isolate(name) }</strong>
                <small>{ t!("study-chapters", chapters = chapters) }</small>
            </span>
            <span class="onward">{ Icon::Next.view() }</span>
        </button>
    }
}

fn item(label: String, icon: Icon, action: impl Into<AnyAction>, send: &Dispatch) -> Html {
    Button::new(label, send.on(action)).icon(icon).item()
}

pub fn game_sheet(entry: &Entry, send: &Dispatch) -> SheetContent {
    let id = entry.id;
    let body = html! {
        <div class="menu">
            if entry.moves > 0 { { item(t!("review-game"), Icon::Review, review::Action::Open(id), send) } }
            { item(t!("analyse"), Icon::Analyse, analysis::Action::OpenKept(id, Spot::default()), send) }
            { item(t!("send-game"), Icon::Share, sharing::Action::OfferKept(id), send) }
            { item(t!("delete"), Icon::Delete, Action::Delete(id), send) }
        </div>
    };
    let about = pairs(&[entry.date.map(time::any_date), entry.site.map(|site| ltr(site.name()))]);
    SheetContent { about, ..SheetContent::new(chess::title(&entry.title()), body) }
}

pub fn study_sheet(name: &str, first: GameId, chapters: usize, send: &Dispatch) -> SheetContent {
    let body = html! {
        <div class="menu">
            { for Side::BOTH.map(|side| item(t!("add-to-repertoire", side = side.name()), Icon::Branches, Action::Learn(first, side), send)) }
            { item(t!("export-study"), Icon::Export, Action::ExportStudy(first), send) }
            { item(t!("delete-study"), Icon::Delete, Action::DeleteStudy(first), send) }
        </div>
    };
    SheetContent::new(isolate(name), body).about(t!("study-chapters", chapters = chapters))
}
