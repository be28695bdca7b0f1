//! Kept games: the list, its index, and PGN in and out.

use bisaat_app::{
    AnyAction, Effect, Reply,
    features::{
        history::{self, Filter, Kind},
        inbox,
        play::Mode,
        review, setup,
    },
    game::Finish,
};
use bisaat_protocol::Slot;
use bisaat_rules::Side;

use bisaat_harness::{
    files::{export_pgn, import_pgn, tournament},
    phone::{FOOLS_MATE, Phone, SCHOLARS_MATE},
};

/// Whose games the import's report takes them for, and whether that is known to be the player.
fn likely_owner(phone: &Phone) -> Option<(String, bool)> {
    phone.import_sheet().owners.first().cloned()
}

fn listed(phone: &mut Phone) -> usize {
    phone.act(history::Screen::Games);
    assert!(phone.history().is_ready());
    phone.history().listed().len()
}

/// A win against a bot, a game for two, and three imported games.
fn five_games() -> Phone {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(SCHOLARS_MATE);
    phone.wait(2000);
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    phone.moves(FOOLS_MATE);
    phone.wait(2000);
    import_pgn(&mut phone, &tournament(3));
    phone.reopened()
}

#[test]
fn every_kind_is_kept_latest_first_and_can_be_filtered() {
    let mut phone = five_games();
    assert_eq!(listed(&mut phone), 5);
    let kinds: Vec<Kind> = phone.history().listed().iter().map(|it| it.kind()).collect();
    assert_eq!(kinds[2..], [Kind::Imported, Kind::TwoPlayers, Kind::Computer]);
    let words = |words: &str| Filter { words: words.into(), ..Filter::default() };
    let cases = [
        (Filter { kind: Some(Kind::Imported), ..Filter::default() }, 3),
        (Filter { finish: Some(Finish::Win), ..Filter::default() }, 1),
        (words("SICILIAN ünal"), 3),
        (
            Filter {
                aliases: vec![("Sicilian Defence", "سسیلین دفاع".into())], ..words("دفاع")
            },
            3,
        ),
        (words("bilal"), 1),
        (words("bilal ünal"), 0),
    ];
    for (filter, count) in cases {
        phone.act(history::Action::Filter(filter.clone()));
        assert_eq!(listed(&mut phone), count, "{filter:?}");
    }
}

#[test]
fn an_import_skips_duplicates_and_names_each_bad_game() {
    let mut phone = five_games();
    import_pgn(&mut phone, &format!("{}1. e4 e5 2. Ke3 *\n\n{}", tournament(4), tournament(40)));
    let report = phone.import_report();
    assert_eq!((report.added, report.duplicates, report.progress), (37, 7, None));
    let failures: Vec<_> = report.failures.iter().map(ToString::to_string).collect();
    assert_eq!(failures, ["game 5, line 21, White's move 2: Ke3 is illegal in this position"]);
    assert_eq!(listed(&mut phone.reopened()), 42);
}

#[test]
fn an_export_holds_every_listed_game_and_adds_nothing_when_read_back() {
    let mut phone = five_games();
    import_pgn(&mut phone, &tournament(100));
    let text = export_pgn(&mut phone);
    for (mut phone, added) in [(phone, 0), (Phone::new(), 102)] {
        import_pgn(&mut phone, &text);
        let report = phone.import_report();
        assert_eq!((report.added, report.duplicates), (added, 102 - added));
    }
}

#[test]
fn a_deleted_game_stays_deleted_even_if_it_was_the_last_one_played() {
    let mut phone = five_games();
    phone.act(history::Screen::Games);
    for entry in phone.history().listed().clone().iter().skip(1) {
        phone.act(history::Action::Delete(entry.id));
    }
    phone.wait(20_000);
    let mut phone = phone.reopened();
    assert_eq!((listed(&mut phone), phone.disk.borrow().finished_games()), (1, 1));
}

#[test]
fn a_damaged_or_missing_index_is_rebuilt_from_the_games() {
    for damage in [Slot::Missing, Slot::Text("[".into())] {
        let mut phone = five_games();
        import_pgn(&mut phone, &tournament(90));
        for (_, slots) in phone
            .disk
            .borrow_mut()
            .records
            .iter_mut()
            .filter(|(key, _)| key.as_str().starts_with("history-"))
        {
            (slots.current, slots.backup) = (damage.clone(), Slot::Missing);
        }
        assert_eq!(listed(&mut phone.reopened()), 92);
        let mut phone = phone.reopened();
        phone.disk.borrow_mut().touched = 0;
        assert_eq!((listed(&mut phone), phone.disk.borrow().touched), (92, 64));
    }
}

#[test]
fn a_damaged_game_is_counted_and_left_alone() {
    let mut phone = five_games();
    phone.disk.borrow_mut().slots("finished-00000000002a").current = Slot::Text("{".into());
    assert_eq!((listed(&mut phone), phone.history().unreadable()), (5, 1));
    assert_eq!(phone.disk.borrow().finished_games(), 6);
}

#[test]
fn a_full_disk_halts_an_import_and_loses_none_of_it() {
    let mut phone = Phone::new();
    phone.disk.borrow_mut().full = true;
    import_pgn(&mut phone, &tournament(300));
    assert!(phone.import_report().progress.is_some_and(|done| done < 0.5));
    phone.disk.borrow_mut().full = false;
    phone.act(AnyAction::Retry(phone.app.notice().unwrap().clone()));
    phone.wait(1000);
    assert_eq!(listed(&mut phone.reopened()), 300);
}

#[test]
fn back_stops_an_import_and_leaves_its_report_on_screen() {
    let mut phone = Phone::new();
    phone.disk.borrow_mut().full = true;
    import_pgn(&mut phone, &tournament(60));
    phone.act(AnyAction::Back);
    assert!(phone.import_report().was_stopped);
}

#[test]
fn starting_and_moving_touch_no_more_records_with_many_games_than_with_ten() {
    let [few, many] = [10, 1000].map(|games| {
        let mut phone = Phone::new();
        import_pgn(&mut phone, &tournament(games));
        phone.disk.borrow_mut().touched = 0;
        let mut phone = phone.reopened();
        phone.act(setup::Action::Start(Mode::TwoPlayers));
        phone.moves("e2e4 e7e5");
        phone.disk.borrow().touched
    });
    assert_eq!(few, many);
}

/// One player's win as White, win as Black and loss.
const OWN_GAMES: &str = r#"[White "Ünal"] [Black "A"] 1. e4 1-0
    [White "B"] [Black "Ünal"] 1. d4 0-1
    [White "C"] [Black "Ünal"] 1. c4 1-0"#;

fn wins(phone: &mut Phone) -> usize {
    phone.act(history::Screen::Games);
    phone.act(history::Action::Filter(Filter { finish: Some(Finish::Win), ..Filter::default() }));
    listed(phone)
}

#[test]
fn a_player_says_once_that_the_games_of_a_file_are_theirs() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, OWN_GAMES);
    assert_eq!(likely_owner(&phone), Some(("Ünal".into(), false)));
    phone.act(history::Action::Own("Ünal".into(), true));
    assert_eq!(likely_owner(&phone), Some(("Ünal".into(), true)));
    let mut phone = phone.reopened();
    assert_eq!(wins(&mut phone), 2);
    for entry in phone.history().listed().clone().iter() {
        phone.act(review::Action::Open(entry.id));
        assert_eq!(Some(phone.review().board().bottom), entry.you);
        phone.act(AnyAction::Back);
    }
}

#[test]
fn a_side_that_is_claimed_holds_for_that_name_and_neither_for_that_game_alone() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, OWN_GAMES);
    let first = phone.history().listed().iter().find(|it| it.names.black == "A").unwrap().id;
    for (side, won) in [(Some(Side::White), 2), (None, 1), (Some(Side::White), 2)] {
        phone.act(history::Screen::Games);
        phone.act(review::Action::Open(first));
        phone.act(review::Action::Claim(side));
        assert_eq!(wins(&mut phone.reopened()), won, "{side:?}");
    }
}

#[test]
fn a_match_offers_both_names_and_a_single_game_none() {
    let rivals = tournament(5).replace("[Round", "[Black \"A\"] [Round");
    for (pgn, names) in [(rivals, 2), (tournament(1), 0)] {
        let mut phone = Phone::new();
        import_pgn(&mut phone, &pgn);
        assert_eq!(phone.import_sheet().owners.len(), names);
    }
}

#[test]
fn version_1_of_the_players_names_opens() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, OWN_GAMES);
    let stored = Slot::Text(include_str!("../../fixtures/own-names-v1.json").into());
    phone.disk.borrow_mut().slots("own-names").current = stored;
    assert_eq!(wins(&mut phone.reopened()), 2);
}

#[test]
fn a_picked_file_is_imported_and_one_that_cannot_be_read_says_so() {
    let unreadable = inbox::Notice::Unreadable("denied".into());
    let cases = [
        (Ok(Some(tournament(2).into())), 2, None),
        (Ok(None), 0, None),
        (Err("denied".into()), 0, Some(unreadable.into())),
    ];
    for (file, games, notice) in cases {
        let mut phone = Phone::new();
        phone.act(history::Screen::Games);
        phone.act(inbox::Action::PickFile);
        let Some(Effect::OpenFile { id, .. }) = phone.heard.pop() else { panic!("no picker") };
        phone.act(AnyAction::Reply(id, Reply::File(file)));
        phone.wait(1000);
        assert_eq!((phone.history().total(), phone.app.notice().cloned()), (games, notice));
    }
}
