//! A backup joins what is on the device.

use bisaat_app::{
    AnyAction,
    features::{
        history,
        play::{self, Mode},
        puzzles, review,
        settings::{self, BoardTheme, Language, PieceSet, Setting},
        setup,
        stats::{Activity, Tally},
    },
};
use bisaat_protocol::Bot;
use bisaat_rules::Side;
use serde_json::Value;

use bisaat_harness::{
    files::{export, import, import_pgn, tournament},
    invariants::Shown,
    phone::{Disk, FOOLS_MATE, Phone, SCHOLARS_MATE},
    steps::{LADDER, open_latest, open_puzzle, resign},
};

const EXPORT_1: &str = include_str!("../../../fixtures/data-v1.json");

/// A device whose games have other names than any other's.
fn device(number: u64) -> Phone {
    Phone::with(Disk { starts: number << 32, ..Disk::default() })
}

fn play_bot(phone: &mut Phone, moves: &str) {
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange(moves);
    phone.wait(1000);
    phone.act(AnyAction::Back);
    phone.act(AnyAction::Back);
}

fn solve(phone: &mut Phone, action: puzzles::Action, id: &str) {
    open_puzzle(phone, action, id, LADDER);
    phone.moves("b5b7");
    phone.wait(1000);
    phone.moves("a6a8");
}

/// Earns something in every record.
fn earn(phone: &mut Phone, tactic: &str) {
    play_bot(phone, SCHOLARS_MATE);
    solve(phone, puzzles::Action::Tactics(None), tactic);
    solve(phone, puzzles::Action::Course(3), "course-3");
    import_pgn(phone, "[White \"Me\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(phone);
    while phone.think() {}
    phone.act(review::Action::Claim(Some(Side::White)));
    phone.act(history::Action::Own(tactic.into(), true));
}

/// An export, less what counts saves or is left over from one device's own last games.
fn content(phone: &mut Phone) -> Value {
    let mut file: Value = serde_json::from_str(&export(phone)).unwrap();
    file["records"]["achievements"]["data"]["counted"].take();
    let slot = &mut file["records"]["bot-game"]["data"];
    slot["ends"].take();
    if !slot["open"]["game"]["outcome"].is_null() {
        slot["open"].take();
    }
    file["records"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .for_each(|it| drop(it["revision"].take()));
    file
}

#[test]
fn an_old_backup_takes_nothing_away() {
    let mut phone = device(1);
    phone.act(Setting::Board(BoardTheme::Wood));
    let old = export(&mut phone);
    phone.act(Setting::Board(BoardTheme::Paper));
    earn(&mut phone, "tactics-5");
    phone.act(settings::Screen::Settings);
    let before = content(&mut phone);
    import(&mut phone, &old);
    assert_eq!(content(&mut phone), before);
    assert_eq!((phone.stats().rating(), phone.deck().len()), (Some(797), 1));
}

#[test]
fn two_devices_add_up_in_either_order_and_a_second_import_changes_nothing() {
    let [mut a, mut b] = [1, 2].map(device);
    a.act(Setting::Language(Language::Urdu));
    b.act(Setting::Pieces(PieceSet::Riso));
    earn(&mut a, "tactics-5");
    b.wait(60_000);
    play_bot(&mut b, FOOLS_MATE);
    earn(&mut b, "tactics-6");
    let playtime = |phone: &Phone| phone.stats().playtime(Activity::Computer);
    let both = playtime(&a) + playtime(&b);
    let [from_a, from_b] = [&mut a, &mut b].map(|phone| {
        phone.act(settings::Screen::Settings);
        export(phone)
    });
    import(&mut a, &from_b);
    import(&mut b, &from_a);
    let joined = content(&mut a);
    assert_eq!(joined, content(&mut b));
    for file in [&from_a, &from_b] {
        import(&mut a, file);
        assert_eq!(content(&mut a), joined);
    }
    let stats = a.stats();
    assert_eq!(stats.tally(Bot::Bilal), Tally { wins: 2, unaided_wins: 2, draws: 0, losses: 1 });
    assert_eq!((stats.rated_games(), playtime(&a), a.progress().solved()), (3, both, 3));
    assert_eq!((a.settings().language, a.settings().pieces), (Language::Urdu, PieceSet::Riso));
}

#[test]
fn a_backup_from_format_1_adds_to_new_games_and_counts_once() {
    let mut phone = device(1);
    play_bot(&mut phone, SCHOLARS_MATE);
    for _ in 0..2 {
        import(&mut phone, EXPORT_1);
        let stats = phone.stats();
        assert_eq!([Bot::Bilal, Bot::Zara].map(|bot| stats.tally(bot).wins), [1, 1]);
        assert_eq!((stats.rating(), stats.rated_games()), (Some(889), 2));
    }
}

#[test]
fn an_open_game_in_a_backup_does_not_reopen_once_it_has_ended() {
    for mode in Mode::ALL {
        let mut phone = Phone::playing(mode, None);
        phone.exchange("e2e4 e7e5");
        let file = export(&mut phone);
        resign(&mut phone);
        phone.act(play::Action::Rematch);
        phone.act(AnyAction::Back);
        let before = Shown::on(&phone);
        import(&mut phone, &file);
        assert_eq!(Shown::on(&phone), before);
    }
}

#[test]
fn a_backup_mends_a_damaged_game() {
    let mut phone = device(1);
    play_bot(&mut phone, SCHOLARS_MATE);
    let (file, whole) = (export(&mut phone), content(&mut phone));
    for (key, slots) in &mut phone.disk.borrow_mut().records {
        if key.as_str().starts_with("finished-") {
            slots.current = bisaat_protocol::Slot::Text("{".into());
        }
    }
    import(&mut phone, &file);
    assert_eq!(content(&mut phone), whole);
}

#[test]
fn games_that_are_here_already_do_not_each_cost_a_write_of_the_index() {
    let mut phone = device(1);
    import_pgn(&mut phone, &tournament(200));
    let (file, mut phone) = (export(&mut phone), phone.reopened());
    phone.disk.borrow_mut().touched = 0;
    import(&mut phone, &file);
    // Each game is tried once. The index's 64 records are read, refused and written once each.
    let touched = phone.disk.borrow().touched;
    assert!(touched <= 200 + 3 * 64 + 40, "{touched}");
}
