//! The tree of the player's games, their repertoires, and the drill.

use bisaat_app::{
    AnyAction, Tab,
    board::{BoardAction, BoardEvent, Seek},
    features::{
        analysis,
        history::{self, Action::Own},
        openings::{
            Action, Added, DrillView, ExplorerView, HubView, MAX_PGN_BYTES, Prompt, Screen,
            ScreenView, Sheet, SheetView,
        },
        play::{self, Mode, Unrated},
        setup,
    },
};
use bisaat_harness::{
    files::{careless_games, export, give_file, import, import_pgn, movetext, saved_file},
    phone::{Phone, is_bot_move},
    steps::resign,
};
use bisaat_repertoire::{Left, Tally};
use bisaat_rules::{
    Move,
    Side::{Black, White},
};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 {At f7} *";
const DAY: u64 = 24 * 3_600_000;

fn with_repertoire(pgn: &str) -> Phone {
    let mut phone = Phone::new();
    phone.act(Screen::Hub);
    phone.act(Action::Add(White, pgn.into()));
    phone.act(AnyAction::Back);
    while phone.think() {}
    phone
}

fn with_games() -> Phone {
    let mut phone = Phone::new();
    import_pgn(&mut phone, &careless_games(12));
    phone.act(AnyAction::Back);
    phone.act(Own("Sana".into(), true));
    phone.act(Tab::You);
    phone.act(Screen::Hub);
    while phone.think() {}
    phone
}

fn hub(phone: &Phone) -> HubView {
    let ScreenView::Hub(view) = phone.openings_page() else { panic!("another screen") };
    *view
}

fn explorer(phone: &Phone) -> ExplorerView {
    let ScreenView::Explorer(view) = phone.openings_page() else { panic!("another screen") };
    *view
}

fn drill(phone: &Phone) -> DrillView {
    let ScreenView::Drill(view) = phone.openings_page() else { panic!("another screen") };
    *view
}

fn added(phone: &Phone) -> Added {
    match phone.openings_sheet() {
        SheetView::Added(_, added) | SheetView::Import(_, Some(added)) => added,
        other => panic!("{other:?}"),
    }
}

fn tally(phone: &Phone) -> Tally {
    phone.openings().repertoire(White).tally(phone.now.today())
}

fn lines(phone: &mut Phone) -> String {
    phone.act(Action::Export(White));
    movetext(&saved_file(phone))
}

fn uci(text: &str) -> Move {
    text.parse().unwrap()
}

/// Plays the rest of the line in hand without a slip.
fn recite(phone: &mut Phone) {
    while !matches!(drill(phone).prompt, Prompt::Done(_)) {
        match phone.openings().drill().unwrap().wanted() {
            Some(mv) => phone.act(BoardEvent::Moved(mv)),
            None => phone.wait(500),
        }
    }
}

#[test]
fn the_tree_joins_transpositions_and_leads_to_the_games() {
    let mut phone = with_games();
    assert_eq!(hub(&phone).record.results, [12, 0, 0]);
    phone.act(Action::Explore(White, Vec::new()));
    while phone.think() {}
    let outlook = explorer(&phone).outlook;
    let played = outlook.candidates.iter().map(|it| (it.san.as_str(), it.record.games));
    assert_eq!(Vec::from_iter(played.take(3)), [("e4", 6), ("e3", 3), ("d4", 3)]);
    assert!(outlook.rating == Some(1200) && outlook.candidates[0].estimate > Some(0.1));
    phone.moves("e2e3 d7d5 d2d4 e7e6");
    assert_eq!(explorer(&phone).outlook.record.games, 6);
    phone.act(Action::Games);
    assert_eq!(phone.history().listed().len(), 6);
    phone.act(AnyAction::Back);
    assert_eq!(explorer(&phone).steps.shown, 4);
}

#[test]
fn the_analysis_board_shows_past_choices_and_an_estimate() {
    let mut phone = with_games();
    phone.act(analysis::Action::Open);
    assert_eq!(phone.analysis_page().outlook, None);
    phone.act(analysis::Action::Engine(false));
    phone.act(analysis::Action::Explore(true));
    phone.moves("e2e4 e7e5");
    while phone.think() {}
    let candidates = phone.analysis_page().outlook.unwrap().candidates;
    assert_eq!((candidates[0].san.as_str(), candidates[0].record.games), ("Ba6", 3));
    assert!(candidates[1].record.games == 0 && candidates[1].estimate > candidates[0].estimate);
    phone.act(analysis::Action::Learn(Black));
    assert_eq!(added(&phone).moves, 1);
}

#[test]
fn a_repertoire_from_games_has_the_usual_moves_with_the_faults_mended() {
    let mut phone = with_games();
    phone.act(Action::Build(White));
    while phone.think() {}
    let (added, lines) = (added(&phone), lines(&mut phone));
    let usual = added.mends.iter().map(|mend| mend.position.san(mend.usual));
    assert_eq!((added.moves, Vec::from_iter(usual)), (3, vec!["Ba6".to_owned(); 2]));
    assert!(lines.starts_with("1. e4") && !lines.contains("Ba6"), "{lines}");
}

#[test]
fn closing_the_sheet_gives_a_build_up() {
    let mut phone = with_games();
    phone.act(Action::Build(White));
    phone.act(AnyAction::Back);
    assert_eq!((phone.asked.len(), tally(&phone).moves), (0, 0));
}

#[test]
fn a_line_is_added_by_playing_it_and_annotated_and_removed() {
    let mut phone = Phone::new();
    phone.act(Action::Explore(White, Vec::new()));
    phone.moves("e2e4 e7e5 g1f3 b8c6");
    (0..2).for_each(|_| phone.act(Action::Keep));
    assert!(explorer(&phone).lacks_answer && !explorer(&phone).can_keep);
    phone.act(BoardAction::Seek(Seek::Previous));
    phone.act(Sheet::Note);
    phone.act(Action::Note("Hits } <b>e5".into()));
    phone.wait(1000);
    assert_eq!(lines(&mut phone.reopened()), "1. e4 e5 2. Nf3 {Hits ) <b>e5} *");
    phone.act(AnyAction::Back);
    phone.act(Action::Remove);
    assert_eq!(lines(&mut phone.reopened()), "1. e4 e5 *");
}

#[test]
fn a_bad_paste_stays_in_its_box_and_a_file_that_is_too_large_adds_nothing() {
    let mut phone = Phone::new();
    phone.act(Screen::Hub);
    phone.act(Sheet::Import(White));
    phone.act(Action::Add(White, "1. e4 e5 2. Ke3 *".into()));
    assert_eq!(
        (phone.app.sheet(), added(&phone).failures.0),
        (Some(Sheet::Import(White).into()), 1)
    );
    let padded = |bytes| format!("{}{ITALIAN}", "\n".repeat(bytes));
    phone.act(Action::Add(White, padded(MAX_PGN_BYTES as usize)));
    assert!(added(&phone).is_too_large && tally(&phone).moves == 0);
    phone.act(Action::PickFile(White));
    give_file(&mut phone, &padded(600_000));
    assert_eq!((phone.app.sheet(), added(&phone).moves), (Some(Sheet::Added.into()), 3));
}

#[test]
fn a_kept_study_becomes_a_repertoire() {
    let mut phone = Phone::new();
    let chapter =
        |name, moves| format!("[StudyName \"Open\"] [ChapterName \"{name}\"] {moves}\n\n");
    import_pgn(&mut phone, &(chapter("A", ITALIAN) + &chapter("B", "1. e4 c5 2. c3 *")));
    phone.act(history::Action::Learn(phone.history().listed()[0].id, White));
    assert_eq!(added(&phone).moves, 4);
}

#[test]
fn the_likeliest_reply_without_an_answer_comes_first() {
    let phone = with_repertoire("1. e4 c5 2. c3 *");
    assert_eq!(hub(&phone).gaps[0].line, ["e2e4", "e7e5"].map(uci));
}

#[test]
fn a_new_line_is_shown_and_comes_back_tomorrow_and_then_less_often() {
    let mut phone = with_repertoire(ITALIAN);
    phone.act(Action::Drill(Some(White)));
    assert_eq!(drill(&phone).prompt, Prompt::New(uci("e2e4")));
    recite(&mut phone);
    assert_eq!((drill(&phone).prompt, drill(&phone).note.as_str()), (Prompt::Done(3), "At f7"));
    phone.act(Action::Again);
    assert_eq!(drill(&phone).prompt, Prompt::Recall);
    recite(&mut phone);
    phone.act(Action::Next);
    assert_eq!(hub(&phone).tallies[White], Tally { moves: 3, new: 0, due: 0 });

    phone.wait(DAY);
    let mut phone = phone.reopened();
    assert_eq!(tally(&phone).due, 3);
    phone.act(Action::Drill(None));
    phone.moves("d2d4");
    assert_eq!(drill(&phone).prompt, Prompt::Wrong { right: uci("e2e4"), tried: uci("d2d4") });
    recite(&mut phone);
    phone.wait(DAY);
    assert_eq!(tally(&phone.reopened()).due, 1);
}

#[test]
fn leaving_in_mid_line_keeps_the_answers_so_far() {
    let mut phone = with_repertoire(ITALIAN);
    phone.act(Action::Drill(Some(White)));
    phone.moves("e2e4");
    phone.act(AnyAction::Back);
    assert_eq!((tally(&phone.reopened()).new, phone.is_at_rest()), (2, true));
}

#[test]
fn another_move_of_the_repertoire_is_no_slip() {
    let mut phone = with_repertoire("1. e4 (1. d4) *");
    phone.act(Action::Drill(Some(White)));
    recite(&mut phone);
    phone.act(Action::Again);
    let other = if phone.openings().drill().unwrap().wanted() == Some(uci("e2e4")) {
        "d2d4"
    } else {
        "e2e4"
    };
    phone.moves(other);
    assert_eq!(drill(&phone).prompt, Prompt::Other(uci(other)));
    recite(&mut phone);
    assert_eq!(drill(&phone).prompt, Prompt::Done(0));
}

#[test]
fn a_bot_plays_into_the_repertoire_and_the_result_says_where_it_was_left() {
    let mut phone = with_repertoire(ITALIAN);
    phone.act(Action::Spar(White));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.moves("e2e4");
    let mut phone = phone.reopened();
    phone.wait(1000);
    phone.moves("g1f3");
    phone.wait(1000);
    assert_eq!((phone.sans().as_str(), phone.open_question(is_bot_move)), ("e4 e5 Nf3 Nc6", None));
    phone.exchange("f1b5 a7a6");
    assert_eq!(phone.session().unrated(), Some(Unrated::Scripted));
    resign(&mut phone);
    phone.wait(3000);
    let play::SheetView::Result { result, .. } = phone.play_sheet() else { panic!("no result") };
    let departure = result.departure.unwrap();
    assert_eq!(
        (departure.position.move_number(), departure.left),
        (3, Left::ByPlayer(uci("f1c4")))
    );
    phone.act(play::Action::Rematch);
    assert_eq!(phone.session().unrated(), None);
}

#[test]
fn the_end_of_a_line_is_played_on_from_the_players_side() {
    let mut phone = with_repertoire(ITALIAN);
    phone.act(Action::Drill(Some(White)));
    recite(&mut phone);
    let end = drill(&phone).position;
    phone.act(Action::PlayOn);
    phone.act(setup::Action::Start(Mode::Computer));
    assert_eq!(
        (phone.session().players.human(), phone.session().game.position()),
        (Some(White), &end)
    );
}

#[test]
fn two_windows_and_a_backup_lose_no_line_and_bring_back_none_that_was_removed() {
    let mut phone = with_repertoire(ITALIAN);
    let (backup, mut other) = (export(&mut phone), phone.reopened());
    other.act(Action::Add(White, "1. e4 c5 2. c3 *".into()));
    phone.act(Action::Explore(White, ["e2e4", "e7e5", "g1f3"].map(uci).into()));
    phone.act(Action::Remove);
    import(&mut phone, &backup);
    assert_eq!(lines(&mut phone.reopened()), "1. e4 e5 (1... c5 2. c3) *");
}
