//! No comment, side line or clock time is lost, on the analysis board or on the way in and out.

use bisaat_app::{
    AnyAction, Tab,
    board::{BoardAction, BoardEvent, Seek},
    features::{
        analysis::{Action, Annotate, OutlineItem, Sheet, Spot},
        history::{self, Kind},
        play::Mode,
    },
};
use bisaat_protocol::HostEvent;
use bisaat_rules::{Square, TimeControl, tree::Ink};

use bisaat_harness::{
    files::{NOTED, export, export_pgn, import, import_pgn, movetext},
    phone::Phone,
};

const BARE: &str = "1. e4 e5 2. Nf3 1-0";

fn with_game(pgn: &str) -> Phone {
    let mut phone = Phone::new();
    import_pgn(&mut phone, pgn);
    phone
}

fn open(phone: &mut Phone, plies: usize) {
    phone.act(history::Screen::Games);
    phone.act(Action::OpenKept(phone.history().listed()[0].id, Spot { plies, ..Spot::default() }));
}

/// What a fresh start exports.
fn stored(phone: &Phone) -> String {
    movetext(&export_pgn(&mut phone.reopened()))
}

/// As the old import kept it.
fn without_notes() -> String {
    format!("{}]\n\n{BARE}", NOTED.split("]\n\n").next().unwrap())
}

#[test]
fn every_note_outlasts_the_store_and_a_backup() {
    let mut phone = with_game(NOTED);
    let mut other = Phone::new();
    import(&mut other, &export(&mut phone));
    assert_eq!([stored(&phone), stored(&other)], [movetext(NOTED), movetext(NOTED)]);
}

#[test]
fn importing_again_fills_in_the_notes_and_keeps_the_players_own() {
    let mut phone = with_game(&without_notes());
    import_pgn(&mut phone, NOTED);
    assert_eq!((phone.import_report().duplicates, stored(&phone)), (1, movetext(NOTED)));
    open(&mut phone, 3);
    phone.act(Annotate::Comment("Mine".into()));
    for pgn in [NOTED, &without_notes()] {
        import_pgn(&mut phone, pgn);
        assert_eq!(stored(&phone), movetext(NOTED).replace("$14", "$14 {Mine}"));
    }
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}

#[test]
fn an_illegal_move_in_a_side_line_costs_only_that_line() {
    let phone = with_game("1. e4 (1. d4 Ke7 2. c4) (1. c4) e5 *");
    assert_eq!((phone.import_report().added, phone.import_report().slipped), (1, 1));
    let stored = stored(&phone);
    assert!(stored.contains("d4 Ke7 2. c4") && stored.contains("(1. c4)"), "{stored}");
}

#[test]
fn a_game_played_here_exports_its_clock_times() {
    let mut phone = Phone::playing(Mode::TwoPlayers, Some(TimeControl::minutes(3, 0)));
    for (mv, millis) in [("f2f3", 0), ("e7e5", 0), ("g2g4", 7000), ("d8h4", 12_000)] {
        phone.wait(millis);
        phone.moves(mv);
    }
    assert!(
        stored(&phone).ends_with("2. g4 {[%clk 0:02:53]} 2... Qh4# {[%clk 0:02:48]} 0-1"),
        "{}",
        stored(&phone)
    );
}

#[test]
fn each_edit_is_saved_at_once_and_can_be_undone() {
    let mut phone = Phone::new();
    phone.act(Action::Open);
    phone.moves("e2e4 e7e5");
    phone.act(BoardAction::Seek(Seek::Ply(1)));
    phone.act(Action::Draw(None));
    let edits: [(AnyAction, &str); 6] = [
        (BoardEvent::Moved("c7c5".parse().unwrap()).into(), "1. e4 e5 (1... c5) *"),
        (Annotate::Mark(5).into(), "1. e4 e5 (1... c5 $5) *"),
        (Annotate::Mark(1).into(), "1. e4 e5 (1... c5 $1) *"),
        (Annotate::Comment("Sharp".into()).into(), "1. e4 e5 (1... c5 $1 {Sharp}) *"),
        (Annotate::Promote.into(), "1. e4 c5 $1 {Sharp} (1... e5) *"),
        (Annotate::Delete.into(), "1. e4 e5 *"),
    ];
    let mut before = Vec::new();
    for (edit, wanted) in edits {
        before.push(stored(&phone));
        phone.act(edit);
        assert_eq!(stored(&phone), wanted);
    }
    while let Some(wanted) = before.pop() {
        phone.act(Action::Undo);
        assert_eq!(stored(&phone), wanted);
    }
    (0..2).for_each(|_| phone.act(Action::Undo));
    assert_eq!(phone.disk.borrow().finished_games(), 0, "an empty board is no game");
}

#[test]
fn a_drawing_is_made_and_rubbed_out_by_the_same_stroke() {
    let mut phone = with_game(BARE);
    open(&mut phone, 3);
    phone.act(Action::Draw(Some(Ink::Red)));
    for (from, to) in [
        (Square::F3, Square::E5),
        (Square::A1, Square::A8),
        (Square::E5, Square::E5),
        (Square::A1, Square::A8),
    ] {
        phone.act(BoardEvent::Drew(from, to));
    }
    let stored = stored(&phone);
    assert!(stored.contains("[%cal Rf3e5]") && stored.contains("[%csl Re5]"), "{stored}");
    assert_eq!((phone.board().shapes.len(), phone.board().offers.len()), (2, 0));
}

#[test]
fn words_that_are_being_typed_outlast_a_pause_or_a_switch_to_another_app() {
    let ways: [fn(&mut Phone); 2] =
        [|it| it.wait(1000), |it| it.act(AnyAction::Host(HostEvent::Suspended))];
    for leave in ways {
        let mut phone = with_game(BARE);
        open(&mut phone, 1);
        phone.act(Sheet::Note);
        ["a", "a } <b>"].into_iter().for_each(|typed| phone.act(Annotate::Comment(typed.into())));
        leave(&mut phone);
        assert_eq!(stored(&phone), "1. e4 {a ) <b>} 1... e5 2. Nf3 1-0");
    }
}

#[test]
fn the_board_opens_where_it_was_left_with_all_its_lines() {
    let mut phone = Phone::new();
    phone.act(Action::Open);
    phone.moves("e2e4 e7e5");
    phone.act(BoardAction::Seek(Seek::Ply(0)));
    phone.moves("d2d4 d7d5");
    phone.act(Tab::Play);
    let mut phone = phone.reopened();
    phone.act(Action::Open);
    let rows = phone.analysis_page().outline;
    let sans = |items: &[OutlineItem]| -> String {
        let san = |item: &OutlineItem| match item {
            OutlineItem::Move { san, is_current, .. } => {
                format!("{san}{} ", if *is_current { "*" } else { "" })
            }
            _ => String::new(),
        };
        items.iter().map(san).collect()
    };
    let rows: Vec<_> =
        rows.iter().map(|row| format!("{} {}", row.depth, sans(&row.items))).collect();
    assert_eq!(rows, ["0 e4 ", "1 d4 d5* ", "0 e5 "]);
    phone.act(history::Screen::Games);
    assert_eq!(
        phone.history().listed().iter().map(|it| it.kind()).collect::<Vec<_>>(),
        [Kind::Study]
    );
}

#[test]
fn the_moves_of_a_game_that_was_played_stay_as_they_were() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("f2f3 e7e5 g2g4 d8h4");
    open(&mut phone, 2);
    phone.act(Annotate::Delete);
    phone.moves("e2e4");
    [Annotate::Promote, Annotate::MakeMain].into_iter().for_each(|change| phone.act(change));
    assert_eq!(stored(&phone), "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1");
}

#[test]
fn notes_made_in_two_windows_or_on_two_devices_are_all_kept() {
    let both = "1. e4 {One} 1... e5 {Two} 2. Nf3 1-0";
    let comment = |phone: &mut Phone, plies, text: &str| {
        phone.act(BoardAction::Seek(Seek::Ply(plies)));
        phone.act(Annotate::Comment(text.into()));
    };
    for is_one_device in [true, false] {
        let mut first = with_game(BARE);
        let mut second = if is_one_device { first.reopened() } else { Phone::new() };
        import(&mut second, &export(&mut first));
        [&mut first, &mut second].into_iter().for_each(|phone| open(phone, 0));
        comment(&mut first, 1, "One");
        comment(&mut second, 2, "Two");
        if !is_one_device {
            import(&mut first, &export(&mut second));
        }
        assert_eq!(stored(&first), both);
    }
}

#[test]
fn emptying_a_board_keeps_what_another_window_has_added() {
    let mut first = Phone::new();
    first.act(Action::Open);
    first.moves("e2e4");
    let mut second = first.reopened();
    open(&mut second, 1);
    second.act(Annotate::Comment("Mine".into()));
    first.act(Action::Undo);
    assert_eq!(stored(&first), "1. e4 {Mine} *");
}

#[test]
fn importing_again_brings_back_moves_that_were_deleted() {
    let mut phone = with_game(BARE);
    open(&mut phone, 2);
    phone.act(Annotate::Delete);
    import_pgn(&mut phone, BARE);
    assert!(stored(&phone).starts_with("1. e4 e5 2. Nf3"), "{}", stored(&phone));
}

#[test]
fn a_chapter_that_has_grown_is_still_one_chapter() {
    let chapter = |moves| {
        format!(
            "[Event \"A: B\"] [ChapterURL \"https://lichess.org/study/abcdefgh/ijklmnop\"] {moves} *"
        )
    };
    let mut phone = with_game(&chapter("1. e4"));
    import_pgn(&mut phone, &chapter("1. e4 e5"));
    assert_eq!((phone.import_report().duplicates, stored(&phone)), (1, "1. e4 e5 *".into()));
}
