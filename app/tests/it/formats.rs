//! Every stored format opens. A fixture is never changed: a new version adds another.

use std::path::Path;

use bisaat_app::{
    Action, App, BoardTheme, ClockChoice, Effect, Mode, PlayAction, PuzzleAction, Screen, Setting,
    SetupChoice, coach::StudyAction, history::Origin,
};
use bisaat_protocol::{Bot, Slot};
use bisaat_puzzles::Grade;
use bisaat_rules::{Side, TimeControl};
use serde_json::Value;

use crate::{
    coach, history,
    phone::{Disk, Phone},
    puzzles::{LADDER, open},
    stats::SCHOLARS_MATE,
    transfer::{export, import},
};

/// Every record of one player's store.
const STORE_1: &str = include_str!("../fixtures/store-v1.json");
/// The same player's export.
const EXPORT_1: &str = include_str!("../fixtures/data-v1.json");

fn holds_the_fixtures_player(mut phone: Phone) {
    assert_eq!(phone.app.notice(), None);
    assert_eq!(phone.app.settings().board, BoardTheme::Mughal);
    assert_eq!(phone.app.setup().names.black, "ثنا");
    assert_eq!(phone.app.stats().tally(Bot::Zara).unaided_wins, 1);
    assert_eq!(phone.app.stats().rating(), Some(836));
    assert_eq!(phone.disk.borrow().finished_games(), 2);
    assert_eq!((phone.app.record().games().len(), phone.app.deck().len()), (1, 1));
    let progress = phone.app.progress();
    assert_eq!(progress.course().grade(1), Some(Grade::Clean));
    assert_eq!((progress.dailies().best_streak(), progress.tactics().to_retry()), (1, 1));
    assert_eq!(phone.app.solver().unwrap().attempt().played().len(), 2);
    phone.act(Screen::Game(Mode::Computer));
    assert_eq!((phone.sans().as_str(), phone.session().aided), ("d4 d5", true));
    phone.act(Screen::Game(Mode::TwoPlayers));
    assert_eq!((phone.sans().as_str(), phone.clocks()), ("c4 e5", [180_000, 175_000]));
}

fn with_store(fixture: &str) -> Phone {
    let (records, mut disk): (Value, _) = (serde_json::from_str(fixture).unwrap(), Disk::default());
    for (key, record) in records.as_object().unwrap() {
        disk.slots(key).current = Slot::Text(record.to_string());
    }
    Phone::with(disk)
}

#[test]
fn version_1_opens_from_the_store() {
    holds_the_fixtures_player(with_store(STORE_1));
    let mut phone = with_store(STORE_1);
    phone.disk.borrow_mut().touched = 0;
    coach::open_latest(&mut phone);
    assert_eq!(phone.app.study().unwrap().progress(), None, "the review is not made again");
    assert!(phone.disk.borrow().touched < 64 + 4, "the index is not made again");
}

#[test]
fn version_1_opens_from_a_file() {
    let mut phone = Phone::new();
    import(&mut phone, EXPORT_1.as_bytes());
    holds_the_fixtures_player(phone.reopened());
}

#[test]
fn version_1_games_from_a_room_and_from_chess960_open() {
    let mut phone = with_store(include_str!("../fixtures/games-v1.json"));
    coach::open_latest(&mut phone);
    let kept = phone.app.history().listed().iter().map(|entry| (entry.origin, entry.you));
    let wanted = [(Origin::TwoPlayers, None), (Origin::Online, Some(Side::Black))];
    assert_eq!(kept.collect::<Vec<_>>(), wanted);
    let pgn = phone.app.study().unwrap().past().pgn();
    assert!(pgn.contains("[FEN \"qrknbrnb/") && pgn.contains("1. e4 e5 0-1"), "{pgn}");
}

#[test]
fn every_record_that_is_read_at_the_start_has_a_fixture() {
    let stores = [STORE_1, include_str!("../fixtures/rooms-v1.json")].concat();
    let [Effect::Load(keys)] = &App::start(0).1[..] else { panic!() };
    for key in keys {
        let own = format!("{}/tests/fixtures/{key}-v1.json", env!("CARGO_MANIFEST_DIR"));
        assert!(stores.contains(&format!("\"{key}\": {{")) || Path::new(&own).exists(), "{key}");
    }
}

/// The next fixtures are this player's store and export.
#[test]
fn todays_format_holds_the_same_player() {
    let mut phone = Phone::new();
    phone.act(Setting::Board(BoardTheme::Mughal));
    phone.act(SetupChoice::Bot(Bot::Zara));
    phone.act(Action::Start(Mode::Computer));
    phone.exchange(SCHOLARS_MATE);
    phone.act(Action::Rematch);
    phone.exchange("d2d4");
    phone.act(PlayAction::Hint);
    phone.exchange("d7d5");
    history::import(&mut phone, "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    coach::open_latest(&mut phone);
    while phone.think() {}
    phone.act(StudyAction::Claim(Some(Side::White)));
    phone.act(SetupChoice::Name(Side::Black, "ثنا".into()));
    phone
        .act(SetupChoice::Clock(Mode::TwoPlayers, ClockChoice::Preset(TimeControl::minutes(3, 2))));
    phone.act(Action::Start(Mode::TwoPlayers));
    phone.moves("c2c4");
    phone.wait(7000);
    phone.moves("e7e5");
    for (action, id) in [(PuzzleAction::Today, "daily-3"), (PuzzleAction::Course(1), "course-1")] {
        open(&mut phone, action, id, LADDER);
        phone.moves("b5b7");
        phone.wait(1000);
        phone.moves("a6a8");
    }
    open(&mut phone, PuzzleAction::Tactics(None), "tactics-5", LADDER);
    phone.act(PuzzleAction::ShowSolution);
    phone.wait(5000);
    open(&mut phone, PuzzleAction::Course(2), "course-2", LADDER);
    phone.moves("b5b7");
    phone.wait(1000);
    let mut other = Phone::new();
    let file = export(&mut phone);
    import(&mut other, file.as_bytes());
    holds_the_fixtures_player(other.reopened());
}
