//! Files on their way out of the app and into it.

use bisaat_app::{
    AnyAction, Effect, Reply,
    features::{backup, history, inbox},
};

use super::phone::Phone;

pub fn export(phone: &mut Phone) -> String {
    phone.act(backup::Action::Export);
    saved_file(phone)
}

pub fn saved_file(phone: &mut Phone) -> String {
    let file =
        |effect| if let Effect::SaveFile { draft, .. } = effect { Some(draft) } else { None };
    let draft = phone.heard.drain(..).rev().find_map(file).expect("no file");
    phone.transfers.files.remove(&draft).unwrap()
}

pub fn export_pgn(phone: &mut Phone) -> String {
    phone.act(history::Screen::Games);
    phone.act(history::Action::Export);
    saved_file(phone)
}

pub fn import(phone: &mut Phone, file: &str) {
    check_file(phone, file);
    phone.act(backup::Action::ConfirmImport);
}

/// Asks to import a backup, and picks this one.
pub fn pick_file(phone: &mut Phone, file: &str) {
    phone.act(backup::Action::Import);
    give_file(phone, file);
}

/// Answers the file picker.
pub fn give_file(phone: &mut Phone, file: &str) {
    let place = phone.heard.iter().rposition(|it| matches!(it, Effect::OpenFile { .. }));
    // A phone that has been killed asks for nothing.
    if let Some(Effect::OpenFile { id, .. }) = place.map(|place| phone.heard.remove(place)) {
        let file = phone.transfers.open(file);
        phone.act(AnyAction::Reply(id, Reply::File(Ok(Some(file)))));
    }
}

/// Picks the file, and gives each step of the bar while it is checked.
pub fn check_file(phone: &mut Phone, file: &str) -> Vec<f64> {
    pick_file(phone, file);
    let mut steps = Vec::new();
    while phone.app.notice() == Some(&backup::Notice::Checking.into()) && !phone.is_killed() {
        steps.push(phone.notice_progress().unwrap());
        phone.wait(1);
    }
    steps
}

pub fn import_pgn(phone: &mut Phone, pgn: &str) {
    phone.act(inbox::Action::Open);
    phone.act(inbox::Action::PickFile);
    give_file(phone, pgn);
    phone.wait(5000);
}

/// `count` games that differ in their round.
pub fn tournament(count: usize) -> String {
    let game = |round| format!("[White \"Ünal\"]\n[Round \"{round}\"]\n\n1. e4 c5 1-0\n\n");
    (0..count).map(game).collect()
}

/// A game with every kind of note, written as the app writes one.
pub const NOTED: &str = r#"[Event "Club night"]
[Site "Lahore"]
[Date "2025.07.04"]
[Round "1"]
[White "Ünal"]
[Black "ثنا"]
[Result "1-0"]

{Before it all} 1. e4 $1 {[%clk 0:02:59] [%cal Ge2e4] [%odd 7] Best by test}
(1. d4 d5 (1... Nf6 $5 {[%csl Rd4]}) 2. c4) 1... e5 {اچھی چال} 2. Nf3 $14 1-0
"#;

/// The moves and notes of `pgn`'s last game, on one line and with no space inside braces.
pub fn movetext(pgn: &str) -> String {
    pgn.trim()
        .rsplit("]\n\n")
        .next()
        .unwrap()
        .replace('\n', " ")
        .replace("{ ", "{")
        .replace(" }", "}")
}

/// The first moves of some games, after each of which White hangs a bishop on a6.
const BEGINNINGS: [&str; 4] = ["e4 e5", "e4 c5", "e3 e6 d4 d5", "d4 d5 e3 e6"];

/// `count` games that Sana lost with White, a day apart, each by leaving a piece to be taken.
pub fn careless_games(count: usize) -> String {
    let game = |number: usize| {
        let (day, rating, moves) = (number % 28 + 1, 1200 + number, BEGINNINGS[number % 4]);
        format!(
            "[White \"Sana\"] [Black \"Rival {number}\"] [Date \"2025.12.{day:02}\"] \
             [WhiteElo \"{rating}\"] {moves} Ba6 Nxa6 0-1\n\n"
        )
    };
    (0..count).map(game).collect()
}
