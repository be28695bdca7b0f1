//! The review of all the player's games in the background, and what they then show.

use bisaat_app::{
    AnyAction, GeneralNotice, Reply, Tab,
    features::{
        analysis,
        history::{self, Action::Own},
        insights::{Action, Filter, Invitation, Report, Screen, Work},
        play::Mode,
        review, setup,
        today::NextStep,
    },
};
use bisaat_harness::{
    files::{careless_games, export, import, import_pgn},
    phone::{Phone, SCHOLARS_MATE},
};
use bisaat_protocol::{HostEvent, Key, Question, Slot, ThinkError};
use bisaat_review::MistakeKind;
use bisaat_rules::Side;

const QUIET: u64 = 1500;

fn with_games(count: usize) -> Phone {
    let mut phone = Phone::new();
    phone.act(Screen::Insights);
    phone.act(AnyAction::Back);
    import_pgn(&mut phone, &careless_games(count));
    phone.act(AnyAction::Back);
    phone.act(Own("sana".into(), true));
    phone.act(Tab::You);
    while phone.think() {}
    phone
}

/// Some games, of which all are being reviewed.
fn running(count: usize) -> Phone {
    let mut phone = with_games(count);
    phone.act(Screen::Insights);
    phone.act(Action::Review(count as u32));
    phone.wait(QUIET);
    phone
}

/// Any other search is answered first, and the ledger is checked a moment after it is read.
fn finish(phone: &mut Phone) {
    for _ in 0..2 {
        phone.wait(QUIET);
        while phone.think() {}
    }
}

fn report(phone: &Phone) -> Report {
    phone.insights_page().report.unwrap()
}

fn reviews(phone: &Phone) -> usize {
    let disk = phone.disk.borrow();
    disk.records.keys().filter(|key| key.as_str().starts_with("review-")).count()
}

#[test]
fn a_long_run_is_asked_for_and_then_finds_the_planted_weakness() {
    let mut phone = with_games(12);
    phone.act(Tab::Play);
    assert_eq!(phone.home().today.step, NextStep::Insights(Invitation::First));
    phone.act(Screen::Insights);
    phone.wait(QUIET);
    assert_eq!((phone.insights_page().work, phone.asked.len()), (Work::Offered(12), 0));
    assert_eq!(report(&phone).findings.games_needed(), 10);
    (0..2).for_each(|_| phone.act(Action::Review(100)));
    finish(&mut phone);

    let (page, report) = (phone.insights_page(), report(&phone));
    let weakness = &report.findings.weaknesses[0];
    assert_eq!(
        (page.work, weakness.kind, weakness.count),
        (Work::Done, MistakeKind::HangingPiece, 12)
    );
    assert!(weakness.times > Some(2.0) && report.peers.is_some_and(|it| it.rating() == 1200));
    assert_eq!(report.ratings.unwrap().trend.ends, [1200.0, 1211.0]);
    let played = page.examples[0].iter().map(|it| it.exercise.position.san(it.exercise.played));
    assert_eq!(Vec::from_iter(played), ["Ba6"; 3]);
    phone.act(Action::Practise(MistakeKind::HangingPiece));
    assert_eq!(phone.app.screen(), review::Screen::Drill.into());

    phone.act(history::Screen::Games);
    assert!(phone.history().listed().iter().all(|entry| entry.accuracy().is_some()));
    assert!(matches!(phone.reopened().home().today.step, NextStep::Daily(_)));
}

#[test]
fn a_short_run_begins_unasked_unless_the_last_was_stopped() {
    let mut phone = with_games(3);
    phone.act(Screen::Insights);
    assert_eq!(phone.insights_page().work, Work::Running { done: 0, all: 3, is_paused: false });
    phone.act(Action::Stop);
    finish(&mut phone);
    assert_eq!((phone.insights_page().work, reviews(&phone)), (Work::Offered(3), 0));
}

#[test]
fn the_latest_games_come_first_and_a_kill_loses_only_those_in_hand() {
    let mut phone = running(14);
    assert_eq!(phone.asked.len(), 2, "of three cores, one is the player's");
    while reviews(&phone) < 2 {
        phone.think();
    }
    let mut phone = phone.reopened();
    assert_eq!(
        phone.home().today.step,
        NextStep::Insights(Invitation::Running { done: 2, all: 14 })
    );
    phone.act(history::Screen::Games);
    let reviewed = phone.history().listed().iter().map(|entry| entry.accuracy().is_some());
    assert_eq!(Vec::from_iter(reviewed.take(3)), [true, true, false]);
    phone.act(Tab::Play);
    finish(&mut phone);
    phone.wait(60_000);
    assert_eq!((reviews(&phone), phone.is_at_rest()), (14, true));
    assert_eq!(phone.home().today.step, NextStep::Insights(Invitation::Ready));
}

#[test]
fn it_gives_way_to_a_touch_a_search_a_game_a_pause_and_the_background() {
    let is_working = |phone: &mut Phone| {
        phone.wait(QUIET);
        phone.open_question(|it| matches!(it, Question::Lines { count: 1, .. })).is_some()
    };
    let mut phone = running(12);
    phone.act(Tab::Learn);
    assert_eq!((phone.asked.len(), is_working(&mut phone)), (0, true));
    let interruptions: [[AnyAction; 2]; 4] = [
        [analysis::Action::Open.into(), AnyAction::Back],
        [setup::Action::Start(Mode::TwoPlayers).into(), AnyAction::Back],
        [Action::Pause(true).into(), Action::Pause(false).into()],
        [HostEvent::Suspended, HostEvent::Resumed].map(AnyAction::Host),
    ];
    for [begin, end] in interruptions {
        phone.act(begin.clone());
        assert!(!is_working(&mut phone), "{begin:?}");
        phone.act(end);
        assert!(is_working(&mut phone), "after {begin:?}");
    }
}

#[test]
fn a_crash_of_the_engine_pauses_it_until_the_player_tries_again() {
    let mut phone = running(12);
    let id = phone.asked.remove(0).id;
    phone.act(AnyAction::Reply(id, Reply::Answer(Err(ThinkError::Failed("no".into())))));
    phone.wait(QUIET);
    assert_eq!(phone.insights_page().work, Work::Running { done: 0, all: 12, is_paused: true });
    phone.act(AnyAction::Retry(GeneralNotice::EngineFailed("no".into()).into()));
    phone.wait(QUIET);
    assert_eq!(phone.asked.len(), 2);
}

#[test]
fn a_game_that_another_window_deletes_during_its_review_stays_deleted() {
    let mut phone = running(1);
    let mut other = phone.reopened();
    other.act(history::Screen::Games);
    other.act(history::Action::Delete(other.history().listed()[0].id));
    other.act(AnyAction::Back);
    finish(&mut phone);
    assert_eq!((phone.disk.borrow().finished_games(), reviews(&phone)), (0, 0));
}

#[test]
fn the_sums_follow_the_filter_new_games_deletions_and_whose_name_it_is() {
    let mut phone = with_games(12);
    let games = |phone: &mut Phone, filter| {
        phone.act(Screen::Insights);
        phone.act(Action::Filter(filter));
        phone.wait(500);
        let games = report(phone).games;
        phone.act(AnyAction::Back);
        games
    };
    let black = Filter { side: Some(Side::Black), ..Filter::default() };
    // Today is 7 January, so the first eight are more than 30 days old.
    let month = Filter { days: Some(30), ..Filter::default() };
    assert_eq!([Filter::default(), black, month].map(|it| games(&mut phone, it)), [12, 0, 4]);
    phone.act(Action::Stop);
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange(SCHOLARS_MATE);
    phone.act(Tab::You);
    phone.act(history::Screen::Games);
    phone.act(history::Action::Delete(phone.history().listed()[1].id));
    phone.act(AnyAction::Back);
    assert_eq!([Filter::default(), month].map(|it| games(&mut phone, it)), [12, 4]);
    phone.act(Own("Sana".into(), false));
    assert_eq!(games(&mut phone, Filter::default()), 1);
}

#[test]
fn neither_a_start_nor_a_second_visit_reads_any_game() {
    let touched = |count| {
        let mut phone = with_games(count);
        phone.act(Screen::Insights);
        phone.act(Action::Stop);
        phone.wait(10_000);
        phone.disk.borrow_mut().touched = 0;
        let mut phone = phone.reopened();
        let at_start = phone.disk.borrow().touched;
        phone.act(Screen::Insights);
        assert_eq!(report(&phone).games, count);
        phone.wait(500);
        [at_start, phone.disk.borrow().touched]
    };
    assert_eq!(touched(11), touched(200));
}

#[test]
fn a_damaged_ledger_is_made_again_from_the_games() {
    let mut phone = with_games(11);
    phone.act(Screen::Insights);
    for (key, slots) in &mut phone.disk.borrow_mut().records {
        if key.as_str().starts_with("ledger-") {
            slots.current = Slot::Text(r#"{"version":1,"revision":1,"data":"/w=="}"#.into());
        }
    }
    let mut phone = phone.reopened();
    phone.act(Screen::Insights);
    assert_eq!((report(&phone).games, phone.app.notice()), (11, None));
}

#[test]
fn a_deleted_games_line_goes_with_it() {
    let has_ledger = |phone: &Phone| {
        phone.disk.borrow().records.keys().any(|key| key.as_str().starts_with("ledger-"))
    };
    let mut phone = running(1);
    finish(&mut phone);
    assert!(has_ledger(&phone));
    let mut phone = phone.reopened();
    phone.act(history::Screen::Games);
    phone.act(history::Action::Delete(phone.history().listed()[0].id));
    phone.act(AnyAction::Back);
    assert!(!has_ledger(&phone));
}

#[test]
fn a_game_that_cannot_be_reviewed_is_not_counted_as_done() {
    let mut phone = running(12);
    let is_game = |key: &Key| key.as_str().starts_with("finished-");
    phone.disk.borrow_mut().records.retain(|key, _| !is_game(key));
    while phone.think() {
        assert!(!matches!(phone.insights_page().work, Work::Running { done: 1.., .. }));
    }
    assert_eq!(reviews(&phone), 0);
}

#[test]
fn a_game_reviewed_in_the_background_is_reviewed_whole_when_it_is_opened() {
    let mut phone = running(1);
    finish(&mut phone);
    phone.act(history::Screen::Games);
    let open = review::Action::Open(phone.history().listed()[0].id);
    for searches in [true, false] {
        phone.act(open);
        assert_eq!(
            phone.app.get::<review::Review>().game().unwrap().progress().is_some(),
            searches
        );
        while phone.think() {}
        phone.act(AnyAction::Back);
    }
}

#[test]
fn a_mistake_that_the_background_found_is_explained_at_once() {
    let mut phone = running(12);
    finish(&mut phone);
    phone.act(history::Screen::Games);
    let id = phone.history().listed()[0].id;
    let explained = (1..12).filter(|&plies| {
        phone.act(review::Action::OpenAt(id, plies, None));
        assert!(phone.review().progress().is_some(), "the whole review is still to be made");
        phone.review().current().is_some_and(|it| it.label.is_fault())
    });
    assert_ne!(explained.count(), 0);
}

#[test]
fn a_backup_brings_the_reviews_and_so_the_insights() {
    let mut old = running(12);
    finish(&mut old);
    let (file, mut new) = (export(&mut old), Phone::new());
    import(&mut new, &file);
    // As if a kill had cut it off after the games.
    new.disk.borrow_mut().records.retain(|key, _| !key.as_str().starts_with("review-"));
    for _ in 0..2 {
        import(&mut new, &file);
        assert_eq!(reviews(&new), 12);
    }
    new.act(Screen::Insights);
    new.wait(QUIET);
    new.wait(QUIET);
    old.act(Screen::Insights);
    assert_eq!(new.insights_page().work, old.insights_page().work, "none is left to review");
    assert_eq!(report(&new).findings, report(&old).findings);
}

#[test]
fn a_review_that_lacks_a_part_is_made_again() {
    let mut old = running(1);
    finish(&mut old);
    let mut file: serde_json::Value = serde_json::from_str(&export(&mut old)).unwrap();
    let records = file["records"].as_object_mut().unwrap();
    let (_, review) = records.iter_mut().find(|it| it.0.starts_with("review-")).unwrap();
    review["data"]["review"]["start"].take();
    let mut new = Phone::new();
    import(&mut new, &file.to_string());
    new.act(Screen::Insights);
    finish(&mut new);
    old.act(Screen::Insights);
    assert_eq!(report(&new).findings, report(&old).findings);
}
