//! What other apps hand over: files, and text with a game, a position or an invite in it.

use bisaat_app::{
    AnyAction, AnyScreen, App, Logic, Now, Tab,
    features::{
        accounts,
        analysis::{self, Analysis},
        backup, history,
        inbox::{Action, Inbox, Notice, Sheet},
        play::{self, Mode},
        review, rooms, you,
    },
};
use bisaat_protocol::HostEvent;

use bisaat_harness::{
    files::{export, import_pgn, tournament},
    network::LINK,
    phone::{Phone, surroundings},
};

const GAME: &str =
    "[White \"Ünal\"]\n[Site \"https://example.org/j/BRTWZL\"]\n\n1. e4 e5 2. Nf3 1-0";

fn file(text: &str) -> AnyAction {
    AnyAction::Host(HostEvent::File(Ok(text.to_owned().into())))
}

fn given(action: AnyAction) -> Phone {
    let mut phone = Phone::new();
    phone.act(action);
    phone.wait(5000);
    phone
}

fn shared(text: &str) -> Phone {
    given(AnyAction::Host(HostEvent::Text(text.to_owned())))
}

#[test]
fn one_game_is_kept_once_and_opened_each_time() {
    let mut phone = given(file(GAME));
    let way = [
        you::Screen::You.into(),
        history::Screen::Games.into(),
        AnyScreen::from(review::Screen::Review),
    ];
    assert_eq!((phone.view().stack, phone.app.sheet()), (way.to_vec(), None));
    phone = phone.reopened();
    (0..2).for_each(|_| phone.act(file(GAME)));
    phone.wait(5000);
    assert_eq!((phone.view().stack, phone.history().total()), (way.to_vec(), 1));
    assert_eq!(phone.review().past().game.plies().len(), 3);
}

#[test]
fn several_games_or_a_fault_leave_the_report_in_sight() {
    for (text, added, failures) in [(tournament(40), 40, 0), (format!("{GAME}\n\n1. e5 *"), 1, 1)] {
        let phone = given(file(&text));
        let import = phone.import_report();
        assert_eq!((import.added, import.failures.len()), (added, failures));
        assert_eq!(phone.app.sheet(), Some(Sheet::Import.into()));
    }
}

#[test]
fn a_file_that_comes_during_an_import_waits_for_it() {
    let mut phone = Phone::new();
    phone.disk.borrow_mut().full = true;
    phone.act(file(&tournament(100)));
    phone.act(file(GAME));
    assert!(phone.import_report().progress.is_some());
    phone.disk.borrow_mut().full = false;
    phone.act(AnyAction::Retry(phone.app.notice().unwrap().clone()));
    phone.wait(5000);
    assert_eq!(phone.disk.borrow().finished_games(), 101);
}

#[test]
fn a_game_is_found_among_the_words_of_a_message() {
    for text in [
        GAME,
        "Look [at this]: 1. e4 e5 2. Nf3 1-0 Played on my phone",
        "1.\u{a0}e4 { as in my 1-0 last week } e5 2. Nf3",
        "Plans:\n1. eat\n2. sleep\nGame:\n1.e4 e5\n2.Nf3",
        &format!("دیکھو!\n{GAME}\n\nSent from my phone"),
    ] {
        let phone = shared(text);
        assert_eq!(
            (phone.history().listed()[0].moves, phone.any_board().is_some()),
            (2, true),
            "{text}"
        );
    }
}

#[test]
fn an_invite_or_a_position_is_opened_and_other_text_is_explained() {
    let invited = shared(&format!("Play me!\n{LINK}\nCode BRTWZL"));
    assert_eq!(invited.app.screen(), rooms::Screen::Friend.into());
    assert!(invited.app.get::<rooms::Rooms>().is_entering(invited.app.get()));

    let fen = "7k/P7/8/8/8/8/8/K7 b - - 0 60";
    for phone in [shared(&format!("Can you hold this?\n{fen}")), given(file(&format!("{fen}\r\n")))]
    {
        assert_eq!(phone.app.get::<Analysis>().board().unwrap().position().to_string(), fen);
    }
    for text in ["", "https://example.org/game/1", "1. milk 2. eggs [x]"] {
        let phone = shared(text);
        assert_eq!(
            (phone.view().depth(), phone.app.notice()),
            (0, Some(&Notice::NothingFound.into()))
        );
    }
}

#[test]
fn a_backup_is_asked_about_first() {
    let backup = export(&mut given(file(GAME)));
    let mut phone = given(file(&backup));
    assert_eq!(phone.app.sheet(), Some(backup::Sheet::Import.into()));
    assert_eq!(phone.disk.borrow().finished_games(), 0);
    phone.act(backup::Action::ConfirmImport);
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}

#[test]
fn a_game_in_progress_waits_on_play() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("d2d4");
    phone.act(file(&tournament(2)));
    phone.wait(5000);
    phone.act(Tab::Play);
    assert_eq!((phone.view().depth(), phone.home().games.len()), (0, 1));
    phone.act(play::Action::Continue(Mode::TwoPlayers));
    assert_eq!(phone.sans(), "d4");
}

#[test]
fn what_opens_the_app_waits_for_the_records() {
    let (mut app, _) = App::start(0, surroundings(None, None));
    for action in [AnyAction::Host(HostEvent::File(Err("gone".into()))), file(GAME)] {
        assert_eq!(app.update(action, Now::default()), []);
    }
    app.update(AnyAction::Loaded(Vec::new()), Now::default());
    app.update(AnyAction::Logic(Ok(Logic::of::<Inbox>())), Now::default());
    assert_eq!(app.screen(), history::Screen::Games.into());
    assert_eq!(app.notice(), Some(&Notice::Unreadable("gone".into()).into()));
}

#[test]
fn the_box_sends_each_pasted_thing_to_its_place() {
    let cases: [(&str, AnyScreen); 6] = [
        ("7k/P7/8/8/8/8/8/K7 b - - 0 60", analysis::Screen::Board.into()),
        ("7k/P7/8/8/8/8/8/K6K b - - 0 60", analysis::Screen::Editor.into()),
        (LINK, rooms::Screen::Friend.into()),
        ("https://lichess.org/@/sana", accounts::Screen::Accounts.into()),
        ("https://lichess.org/san00001", review::Screen::Review.into()),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 1-0", history::Screen::Games.into()),
    ];
    for (text, screen) in cases {
        let mut phone = given(Action::Open.into());
        phone.act(Action::Paste(text.into()));
        phone.wait(1000);
        assert_eq!((phone.app.screen(), phone.app.notice()), (screen, None), "{text}");
    }
    let phone = shared("https://www.chess.com/game/live/123456789");
    assert_eq!(phone.app.notice(), Some(&Notice::ChessComLink.into()));
}

#[test]
fn a_list_of_positions_becomes_a_chapter_for_each() {
    let phone = given(file(
        "7k/P7/8/8/8/8/8/K7 w - - bm a8=Q+; id \"one\";\n7k/8/P7/8/8/8/8/K7 w - - id \"two\";\n",
    ));
    assert_eq!((phone.import_report().added, phone.import_report().failed), (2, 0));
}

#[test]
fn a_file_of_several_pieces_is_read_whole_and_let_go() {
    let mut phone = Phone::new();
    let pgn = tournament(30).replace("c5", &format!("{{{}}} c5", "ثنا ".repeat(3000)));
    import_pgn(&mut phone, &pgn);
    assert!(pgn.len() > 2 * bisaat_protocol::PIECE_BYTES);
    assert_eq!((phone.import_report().added, phone.transfers.files.len()), (30, 0));
    let mut other = Phone::new();
    bisaat_harness::files::import(&mut other, &export(&mut phone));
    assert_eq!((other.disk.borrow().finished_games(), other.transfers.files.len()), (30, 0));
}
