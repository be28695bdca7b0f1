//! Every stored format opens. A fixture is never changed: a new version adds another.

use std::path::Path;

use bisaat_app::{
    AnyAction, AnyScreenView, App, Effect,
    features::{
        analysis,
        coordinates::Coordinates,
        endgames::Endgames,
        history, insights,
        lessons::{self, Lessons},
        play::{self, Mode, Unrated},
        puzzles, review,
        runs::{RunKind, Runs},
        settings::{BoardTheme, Setting},
        setup::{self, Choice, ClockChoice},
        stats::Activity,
        today::Today,
    },
    game::{Finish, Origin},
};
use bisaat_lessons::Level;
use bisaat_protocol::{Bot, Slot};
use bisaat_puzzles::{Grade, Theme};
use bisaat_rules::{Side, TimeControl};
use serde_json::Value;

use bisaat_harness::{
    files::{NOTED, export, export_pgn, import, import_pgn, movetext},
    phone::{Disk, Phone, SCHOLARS_MATE, surroundings},
    steps::{LADDER, kept, open_latest, open_puzzle},
};

/// Every record of one player's store.
const STORE_1: &str = include_str!("../fixtures/store-v1.json");
/// The same player's export.
const EXPORT_1: &str = include_str!("../fixtures/data-v1.json");
/// That player once the open games, stats, set-up and index were at version 2.
const STORE_2: &str = include_str!("../fixtures/store-v2.json");
/// A game with notes, version 3 of the index, and the analysis board's place.
const GAMES_2: &str = include_str!("../fixtures/games-v2.json");
/// Both repertoires, a paused review, and the ledger's lines for two games without the games.
const PLAN_1: &str = include_str!("../fixtures/plan-v1.json");
/// A level, a lesson done and one left halfway, best scores, and puzzle progress with a theme.
const LEARNING_1: &str = include_str!("../fixtures/learning-v1.json");

/// Format 1 stored the rating after a win against Zara. Later ones work it out from that result.
const RATINGS: [i32; 2] = [836, 1392];

fn holds_the_fixtures_player(mut phone: Phone, rating: i32) {
    assert_eq!(phone.app.notice(), None);
    assert_eq!(phone.settings().board, BoardTheme::Mughal);
    assert_eq!(phone.next_game().names.black, "ثنا");
    assert_eq!(phone.stats().tally(Bot::Zara).unaided_wins, 1);
    assert_eq!(phone.stats().rating(), Some(rating));
    assert_eq!(
        (phone.stats().suggested(), phone.disk.borrow().finished_games()),
        (Some(Bot::Faisal), 2)
    );
    assert!(phone.stats().playtime(Activity::TwoPlayers).as_secs() == 7);
    assert_eq!((phone.form().games().len(), phone.deck().len()), (1, 1));
    let progress = phone.progress();
    assert_eq!(progress.course().grade(1), Some(Grade::Clean));
    assert_eq!((progress.dailies().best_streak(), progress.tactics().to_retry()), (1, 1));
    assert_eq!(phone.solver().attempt().played().len(), 2);
    phone.act(play::Action::Continue(Mode::Computer));
    assert_eq!((phone.sans().as_str(), phone.session().aided), ("d4 d5", true));
    phone.act(play::Action::Continue(Mode::TwoPlayers));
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
fn each_version_opens_from_the_store() {
    for (store, rating) in [STORE_1, STORE_2].into_iter().zip(RATINGS) {
        holds_the_fixtures_player(with_store(store), rating);
        let mut phone = with_store(store);
        open_latest(&mut phone);
        assert_eq!(phone.history().total(), 2);
        while phone.think() {}
        assert_eq!(phone.review().progress(), None);
        let mut phone = phone.reopened();
        phone.disk.borrow_mut().touched = 0;
        phone.act(history::Screen::Games);
        assert!(phone.disk.borrow().touched <= 64 + 2, "the index is made again only once");
    }
}

#[test]
fn version_1_keeps_its_chess960_switch_its_set_up_game_and_its_game_that_was_taken_back() {
    let phone = with_store(&STORE_1.replace("\"chess960\":false", "\"chess960\":true"));
    assert_eq!(Mode::ALL.map(|mode| phone.next_game().chess960(mode)), [true; 2]);
    let unrated = |phone: Phone| phone.game_of(Mode::Computer).unwrap().session().unrated();
    let no_castling = STORE_1.replacen("w KQkq", "w -", 1);
    assert_eq!(unrated(with_store(&no_castling)), Some(Unrated::SetUp));
    // The open game has the name of the one that was won.
    let taken_back = with_store(&STORE_1.replace("27190996700467", "210291282581055"));
    assert_eq!(kept(&taken_back)[1], (4, Some(Finish::Win)));
    assert_eq!(unrated(taken_back), Some(Unrated::Practice));
}

#[test]
fn version_1_opens_from_a_file() {
    let mut phone = Phone::new();
    import(&mut phone, EXPORT_1);
    holds_the_fixtures_player(phone.reopened(), RATINGS[0]);
}

#[test]
fn version_1_games_from_a_room_and_from_chess960_open() {
    let mut phone = with_store(include_str!("../fixtures/games-v1.json"));
    open_latest(&mut phone);
    let kept = phone.history().listed().iter().map(|entry| (entry.origin, entry.you));
    let wanted = [(Origin::TwoPlayers, None), (Origin::Online, Some(Side::Black))];
    assert_eq!(kept.collect::<Vec<_>>(), wanted);
    let pgn = phone.review().past().pgn();
    assert!(pgn.contains("[FEN \"qrknbrnb/") && pgn.contains("1. e4 e5 0-1"), "{pgn}");
}

#[test]
fn version_2_of_a_game_opens_with_its_notes_where_the_board_was_left() {
    let mut phone = with_store(GAMES_2);
    phone.act(analysis::Action::Open);
    assert_eq!(phone.analysis_board().game().plies()[0].san.as_str(), "d4");
    assert_eq!(movetext(&export_pgn(&mut phone)), movetext(NOTED));
}

#[test]
fn version_1_of_the_repertoires_and_the_ledger_opens() {
    let mut phone = with_store(PLAN_1);
    let [white, black] = Side::BOTH.map(|side| phone.openings().repertoire(side));
    assert_eq!(movetext(&white.pgn(Side::White)), "1. e4 $1 {مرکز} 1... e5 2. Nf3 *");
    assert_eq!(movetext(&black.pgn(Side::Black)), "1. d4 d5 *");
    assert_eq!(white.next_due(), Some(phone.now.today().plus_days(1)));
    let seen = phone.act_watching(insights::Screen::Insights, |it| it.view().page);
    let mut pages = seen.into_iter().filter_map(|page| match &*page? {
        AnyScreenView::Insights(page) => Some((page.work, page.report.clone()?)),
        _ => None,
    });
    let (work, report) = pages.next().unwrap();
    assert_eq!(work, insights::Work::Running { done: 1, all: 2, is_paused: true });
    assert_eq!((report.games, report.charts.phases[0].share.count), (2, 1));
}

#[test]
fn every_record_that_is_read_at_the_start_has_a_fixture() {
    let rooms =
        [include_str!("../fixtures/rooms-v1.json"), include_str!("../fixtures/serverless-v1.json")];
    let stores = [STORE_1, STORE_2, GAMES_2, PLAN_1, LEARNING_1, &rooms.concat()].concat();
    let (_, effects) = App::start(0, surroundings(None, None));
    let [.., Effect::Load(keys)] = &effects[..] else { panic!("{effects:?}") };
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
    phone.act(Choice::Bot(Bot::Zara));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange(SCHOLARS_MATE);
    phone.act(play::Action::Rematch);
    phone.exchange("d2d4");
    phone.act(play::Action::Hint);
    phone.exchange("d7d5");
    import_pgn(&mut phone, "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    phone.act(review::Action::Claim(Some(Side::White)));
    phone.act(Choice::Name(Side::Black, "ثنا".into()));
    phone.act(Choice::Clock(Mode::TwoPlayers, ClockChoice::Preset(TimeControl::minutes(3, 2))));
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    phone.moves("c2c4");
    phone.wait(7000);
    phone.moves("e7e5");
    for (action, id) in
        [(puzzles::Action::Today, "daily-3"), (puzzles::Action::Course(3), "course-1")]
    {
        open_puzzle(&mut phone, action, id, LADDER);
        phone.moves("b5b7");
        phone.wait(1000);
        phone.moves("a6a8");
    }
    open_puzzle(&mut phone, puzzles::Action::Tactics(None), "tactics-5", LADDER);
    phone.act(puzzles::Action::ShowSolution);
    phone.wait(5000);
    open_puzzle(&mut phone, puzzles::Action::Course(3), "course-2", LADDER);
    phone.moves("b5b7");
    phone.wait(1000);
    let mut other = Phone::new();
    let file = export(&mut phone);
    import(&mut other, &file);
    holds_the_fixtures_player(other.reopened(), RATINGS[1]);
}

#[test]
fn version_1_of_the_device_record_opens_and_stays_on_the_device() {
    let record = include_str!("../fixtures/device-v1.json");
    let mut phone = with_store(&format!("{{\"device\": {record}}}"));
    assert_eq!(phone.app.notice(), Some(&history::Notice::ImportCutOff.into()));
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    phone.wait(20_000);
    phone.act(AnyAction::Back);
    let file = export(&mut phone);
    assert!(file.contains("two_players@3735928559") && !file.contains("advised_on"), "{file}");
}

#[test]
fn version_1_of_the_level_the_path_and_the_best_scores_opens() {
    let mut phone = with_store(LEARNING_1);
    let (app, today) = (&phone.app, phone.home().today);
    assert_eq!((app.notice(), app.get::<Today>().level()), (None, Some(Level::Beginner)));
    assert_eq!((app.get::<Lessons>().done(), app.get::<Endgames>().passed()), (1, 1));
    let runs = RunKind::ALL.map(|kind| app.get::<Runs>().best(kind));
    assert_eq!((runs, app.get::<Coordinates>().best_of_both()), ([0, 2], 7));
    // One of today's two lessons is done.
    assert_eq!((today.minutes, today.streak), (Some(7), 1));
    assert_eq!(phone.progress().tactics().strength(Theme::Pin), Some(265));
    phone.act(lessons::Action::Continue);
    let sitting = phone.app.get::<Lessons>().sitting().unwrap();
    assert_eq!((sitting.step().lesson(), sitting.place().0), (Some("free-pieces"), 1));
}
