//! No game is lost to a kill, a second window, an export or an import.

use bisaat_app::{
    AnyAction, Effect, Reply, Subject,
    board::BoardAction,
    features::{
        backup,
        history::{self, Kind},
        home, inbox,
        play::{self, Mode, Unrated},
        setup,
    },
    game::Finish,
};
use bisaat_protocol::{Bot, Slot, Slots};

use bisaat_harness::{
    files::{export, export_pgn, import, import_pgn, tournament},
    invariants::Shown,
    phone::{FOOLS_MATE, Phone, SCHOLARS_MATE},
    steps::{kept, resign},
};

#[test]
fn a_game_that_another_window_pushes_out_is_in_games_once() {
    let mut first = Phone::new();
    let mut second = first.reopened();
    first.act(setup::Action::Start(Mode::TwoPlayers));
    first.moves("f2f3 e7e5 g2g4");
    second.act(setup::Action::Start(Mode::TwoPlayers));
    second.moves("d2d4");
    assert_eq!((kept(&second), second.reopened().sans()), (vec![(2, None)], "d4".into()));

    first.moves("d8h4");
    let games = Shown::on(&first).games;
    assert_eq!(games.values().map(|it| it.result.to_string()).collect::<Vec<_>>(), ["0-1"]);
    assert_eq!(first.reopened().sans(), "d4");
}

#[test]
fn a_window_that_is_behind_undoes_no_move_no_help_and_no_finish() {
    let mut ahead = Phone::playing(Mode::Computer, None);
    ahead.exchange("e2e4 e7e5");
    let (mut behind, mut far_behind) = (ahead.reopened(), ahead.reopened());
    ahead.act(play::Action::Hint);
    ahead.exchange("f1c4 b8c6");
    behind.moves("a2a3");
    assert_eq!(behind.sans(), "e4 e5 Bc4 Nc6");
    assert_eq!(behind.session().unrated(), Some(Unrated::Aided));

    ahead.exchange("d1h5 g8f6 h5f7");
    resign(&mut behind);
    assert_eq!(behind.session().finish(), Some(Finish::Win));
    ahead.act(play::Action::Rematch);
    far_behind.moves("a2a3");
    assert_eq!(far_behind.app.notice(), Some(&play::Notice::EndedBefore.into()));
    assert_eq!(far_behind.session().id, ahead.session().id);
    assert_eq!(kept(&ahead), [(4, Some(Finish::Win))]);
    assert_eq!(ahead.reopened().stats().tally(Bot::Bilal).games(), 1);
}

#[test]
fn a_kill_between_any_two_saves_leaves_the_game_either_open_or_counted_and_kept() {
    for writes in 1..12 {
        let mut phone = Phone::playing(Mode::Computer, None);
        phone.exchange("e2e4 e7e5");
        phone.writes_left = Some(writes);
        phone.act(setup::Action::StartAnyway(Mode::Computer));
        let shown = Shown::on(&phone);
        assert_eq!(shown.open.len() + shown.games.len(), 1, "after {writes}");
        assert_eq!(shown.rating.1 as usize, shown.games.len(), "after {writes}");
    }
}

#[test]
fn a_game_that_was_deleted_does_not_come_back() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves(FOOLS_MATE);
    let (id, mut other) = (phone.session().id, phone.reopened());
    phone.act(history::Screen::Games);
    phone.act(history::Action::Delete(id));
    phone.wait(20_000);
    other.act(play::Action::Continue(Mode::TwoPlayers));
    other.act(BoardAction::Flip);
    assert_eq!(kept(&phone), []);
}

#[test]
fn an_export_says_what_it_could_not_read_and_is_not_called_saved() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, &tournament(3));
    let key = phone.disk.borrow().records.keys().find(|it| it.as_str().starts_with("fin")).cloned();
    let cut = Slots { current: Slot::Text("{\"ver".into()), ..Slots::default() };
    phone.disk.borrow_mut().records.insert(key.unwrap(), cut);
    phone.disk.borrow_mut().slots("stats").current = Slot::Text(r#"{"version":99}"#.into());
    let mut phone = phone.reopened();
    phone.act(backup::Action::Export);
    let Some(Effect::SaveFile { id, draft, .. }) =
        phone.heard.iter().rfind(|it| matches!(it, Effect::SaveFile { .. })).cloned()
    else {
        panic!("no file")
    };
    assert_eq!(phone.transfers.files[&draft].matches("finished-").count(), 2);
    phone.act(AnyAction::Reply(id, Reply::FileSaved(Ok(bisaat_protocol::FileSaved::Yes))));
    assert_eq!(phone.app.notice(), Some(&history::Notice::GamesLeftOut(1).into()));
    phone.act(AnyAction::Dismiss(history::Notice::GamesLeftOut(1).into()));
    assert_eq!(phone.app.notice(), Some(&backup::Notice::LeftOut(Subject::STATS).into()));
}

#[test]
fn games_that_differ_only_in_link_time_or_result_are_all_kept() {
    let tags = [
        "",
        "[Site \"https://example.org/a\"]",
        "[Site \"https://example.org/b\"]",
        "[Link \"https://example.org/a\"]",
        "[UTCTime \"10:00:00\"]",
        "[UTCTime \"10:05:00\"]",
        "[EndTime \"10:05:00\"]",
    ];
    let game = |tag, result| format!("[White \"A\"][Date \"2026.01.01\"]{tag} 1. e4 e5 {result}\n");
    let file = tags.map(|tag| game(tag, "1-0")).concat() + &game("", "0-1");
    let mut phone = Phone::new();
    import_pgn(&mut phone, &file);
    import_pgn(&mut phone, &(file + &game("[Site \"Lahore\"]", "1-0")));
    assert_eq!(phone.disk.borrow().finished_games(), 8);
}

#[test]
fn a_games_pgn_and_its_backup_are_one_game_in_either_order() {
    let mut old = Phone::new();
    for _ in 0..2 {
        old.act(setup::Action::Start(Mode::Computer));
        old.exchange(SCHOLARS_MATE);
    }
    let (backup, pgn) = (export(&mut old), export_pgn(&mut old));
    let [mut backup_first, mut pgn_first] = [Phone::new(), Phone::new()];
    import(&mut backup_first, &backup);
    import_pgn(&mut backup_first, &pgn);
    import_pgn(&mut pgn_first, &pgn);
    assert_eq!(pgn_first.disk.borrow().finished_games(), 2, "the same moves, twice in a day");
    let of_pgn = export(&mut pgn_first);
    import(&mut pgn_first, &backup);
    import(&mut old, &of_pgn);
    for phone in [backup_first, pgn_first, old] {
        let kinds: Vec<Kind> = Shown::on(&phone).games.values().map(|it| it.kind()).collect();
        assert_eq!(kinds, [Kind::Computer; 2]);
    }
}

#[test]
fn an_import_whose_sheet_is_taken_away_says_that_it_stopped() {
    let mut phone = Phone::new();
    phone.act(history::Screen::Games);
    phone.disk.borrow_mut().full = true;
    phone.act(inbox::Action::Paste(tournament(60)));
    assert_eq!(phone.app.sheet(), Some(inbox::Sheet::Import.into()));
    phone.disk.borrow_mut().full = false;
    phone.act(home::Screen::Home);
    assert_eq!(phone.app.notice(), Some(&history::Notice::ImportCutOff.into()));
}

#[test]
fn a_window_keeps_its_result_on_screen_and_leaves_the_others_game_open() {
    let mut first = Phone::playing(Mode::TwoPlayers, None);
    let (mut second, mut idle) = (first.reopened(), first.reopened());
    first.moves("f2f3 e7e5 g2g4");
    idle.act(AnyAction::Back);
    assert_eq!((first.reopened().sans(), kept(&first)), ("f3 e5 g4".into(), vec![]));

    second.act(setup::Action::StartAnyway(Mode::TwoPlayers));
    second.moves("d2d4");
    first.moves("d8h4");
    first.wait(1000);
    assert_eq!(
        (first.sans(), first.app.sheet()),
        ("f3 e5 g4 Qh4#".into(), Some(play::Sheet::Result.into()))
    );
}

#[test]
fn a_games_pgn_stays_until_its_original_is_saved() {
    let mut old = Phone::playing(Mode::Computer, None);
    old.exchange(SCHOLARS_MATE);
    let (backup, pgn) = (export(&mut old), export_pgn(&mut old));
    let mut phone = Phone::new();
    import_pgn(&mut phone, &pgn);
    phone.disk.borrow_mut().full = true;
    import(&mut phone, &backup);
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}
