//! What a screen says is what is recorded: rated or not, solved or not, and for whom.

use bisaat_app::{
    AnyAction, AnyNotice, GeneralNotice,
    board::{BoardEvent, Input},
    features::{
        analysis, backup, home,
        play::{self, Counted, Mode, Unrated},
        puzzles,
        settings::{self, Seating, Setting},
        setup::{self, Choice},
        stats::Tally,
    },
    game::Finish,
};
use bisaat_protocol::{Bot, Score};
use bisaat_puzzles::Grade;
use bisaat_rules::{Move, Side, Square, TimeControl};

use bisaat_harness::{
    files::pick_file,
    phone::{FOOLS_MATE, Phone, SCHOLARS_MATE},
    steps::{LADDER, kept, open_puzzle, resign},
};

const BULLET: Option<TimeControl> = Some(TimeControl::minutes(1, 0));

fn climb_ladder(phone: &mut Phone) {
    phone.moves("b5b7");
    phone.wait(1000);
    phone.moves("a6a8");
}

#[test]
fn a_first_finish_stands_and_what_follows_is_practice() {
    let endings: [fn(&mut Phone); 2] =
        [resign, |phone| phone.act(setup::Action::Start(Mode::Computer))];
    for end in endings {
        let mut phone = Phone::playing(Mode::Computer, None);
        phone.exchange(SCHOLARS_MATE);
        phone.act(play::Action::Takeback);
        let mut phone = phone.reopened();
        assert_eq!(phone.session().unrated(), Some(Unrated::Practice));
        end(&mut phone);
        let stats = phone.stats();
        assert_eq!(stats.tally(Bot::Bilal), Tally { wins: 1, unaided_wins: 1, ..Tally::default() });
        assert_eq!((stats.rating(), kept(&phone)), (Some(797), vec![(4, Some(Finish::Win))]));
    }
}

#[test]
fn a_game_played_on_from_any_position_is_unrated_for_that_reason_and_so_is_its_rematch() {
    let mut phone = Phone::new();
    phone.act(analysis::Action::Open);
    phone.act(analysis::Action::PlayOn(Mode::Computer));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange(SCHOLARS_MATE);
    phone.wait(1000);
    let play::SheetView::Result { counted, .. } = phone.play_sheet() else { panic!("no result") };
    assert_eq!(counted, Some(Counted::Not(Unrated::SetUp)));
    assert_eq!(phone.stats().rating(), None);
    phone.act(play::Action::Rematch);
    assert_eq!(phone.session().unrated(), Some(Unrated::SetUp));
}

#[test]
fn a_game_with_no_move_is_dropped_freely_and_cannot_be_lost_on_time() {
    let ways: [fn(&mut Phone); 2] = [resign, |phone| phone.act(AnyAction::Back)];
    for (mode, leave) in Mode::ALL.into_iter().flat_map(|mode| ways.map(|way| (mode, way))) {
        let mut phone = Phone::playing(mode, BULLET);
        leave(&mut phone);
        let phone = phone.reopened();
        assert_eq!(
            (phone.app.screen(), phone.game_of(mode).is_none()),
            (home::Screen::Home.into(), true)
        );
        assert_eq!((phone.stats().rating(), kept(&phone)), (None, vec![]));
    }
    let mut phone = Phone::playing(Mode::Computer, BULLET);
    phone.act(Choice::Side(Some(Side::Black)));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.bot_plays("e2e4");
    phone.wait(120_000);
    assert_eq!((phone.game().is_over(), phone.clocks()), (false, [60_000; 2]));
}

#[test]
fn the_bar_shows_how_the_game_ended() {
    for (mv, score) in [("g6f7", Score::Centipawns(0)), ("g6g7", Score::Mate(1))] {
        let mut phone = Phone::playing(Mode::Computer, None).at("7k/8/5KQ1/8/8/8/8/8 w - - 0 1");
        phone.act(Setting::EvaluationBar(true));
        phone.analysis("g6g7", 900);
        phone.moves(mv);
        assert_eq!((phone.game().is_over(), phone.game().evaluation()), (true, Some(score)));
    }
}

#[test]
fn a_bot_whose_engine_never_answers_is_waited_for() {
    let mut phone = Phone::playing(Mode::Computer, BULLET);
    phone.moves("e2e4");
    phone.wait(600_000);
    assert_eq!(
        (phone.app.notice(), phone.clocks()),
        (Some(&play::Notice::EngineLate.into()), [60_000; 2])
    );
    phone.bot_plays("e7e5");
    assert_eq!((phone.app.notice(), phone.clocks()), (None, [59_000, 60_000]));

    phone.moves("g1f3");
    for _ in 0..20 {
        phone.wait(4500);
        phone = phone.reopened();
        phone.act(play::Action::Resume);
    }
    assert_eq!(phone.clocks()[1], 60_000, "restarts wear the bot's clock down");
}

#[test]
fn a_tactic_shows_its_own_rating_change() {
    let mut phone = Phone::new();
    let theme = Some(bisaat_puzzles::Theme::ALL[0]);
    open_puzzle(&mut phone, puzzles::Action::Tactics(None), "tactics-1", LADDER);
    open_puzzle(&mut phone, puzzles::Action::Tactics(theme), "tactics-2", LADDER);
    climb_ladder(&mut phone);
    let rating = |phone: &Phone| phone.progress().tactics().rating().points() as i16;
    let before = rating(&phone);
    phone.act(puzzles::Action::Tactics(None));
    assert_eq!(phone.solver().rating_change(), 0);
    climb_ladder(&mut phone);
    assert!(rating(&phone) > before && before > 800);
    assert_eq!(phone.solver().rating_change(), rating(&phone) - before);
}

#[test]
fn a_daily_whose_solution_was_seen_adds_to_no_streak() {
    let mut phone = Phone::new();
    open_puzzle(&mut phone, puzzles::Action::Today, "daily-3", LADDER);
    phone.act(puzzles::Action::ShowSolution);
    phone.wait(5000);
    phone.act(puzzles::Action::Again);
    climb_ladder(&mut phone);
    let (dailies, now) = (phone.progress().dailies(), phone.now.local());
    assert_eq!((dailies.streak(now), dailies.was_shown(now.date())), (0, true));
}

#[test]
fn a_solved_daily_reopens_solved_and_home_wakes_for_the_next_at_midnight() {
    let mut phone = Phone::new();
    open_puzzle(&mut phone, puzzles::Action::Today, "daily-3", LADDER);
    climb_ladder(&mut phone);
    let mut phone = phone.reopened();
    open_puzzle(&mut phone, puzzles::Action::Today, "daily-3", LADDER);
    assert_eq!(phone.solver().grade(), Some(Grade::Clean));

    phone.act(home::Screen::Home);
    phone.wait(12 * 3_600_000);
    let today = phone.app.now().local().date();
    assert!(today == phone.now.local().date() && !phone.progress().dailies().is_solved(today));
}

#[test]
fn auto_queen_holds_in_a_game_and_never_in_a_puzzle() {
    const PROMOTING: &str = "8/5P1k/5K2/8/8/8/8/8 w - - 0 1";
    let promote = |view| Input::Selected(Square::F7).press(&view, Square::F8);
    let mut phone = Phone::playing(Mode::Computer, None).at(PROMOTING);
    phone.act(Setting::AutoQueen(true));
    assert_eq!(promote(phone.board()), Some(BoardEvent::Moved("f7f8q".parse::<Move>().unwrap())));
    open_puzzle(&mut phone, puzzles::Action::Course(3), "course-3", (PROMOTING, "f7f8r"));
    assert_eq!(promote(phone.solver().board()), None);
}

#[test]
fn each_mode_has_its_own_chess960() {
    let mut phone = Phone::new();
    phone.act(Choice::Chess960(Mode::TwoPlayers, true));
    let shuffled = Mode::ALL.map(|mode| {
        phone.act(setup::Action::Start(mode));
        phone.session().chess960().is_some()
    });
    assert_eq!(shuffled, [false, true]);
}

#[test]
fn shared_buttons_speak_for_nobody_until_a_player_is_named() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("e2e4");
    assert_eq!(phone.play_page().tools.near, None);
    phone.act(play::Sheet::Resign(None));
    phone.act(play::Action::Resign(Side::White));
    assert_eq!(phone.session().game.outcome().and_then(|it| it.winner()), Some(Side::Black));
}

#[test]
fn the_board_turns_once_a_lifted_piece_is_let_go_anywhere() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("e2e4");
    let mut input = Input::Idle;
    phone.act(input.press(&phone.board(), Square::E7).unwrap());
    phone.wait(1000);
    assert_eq!(phone.board().bottom, Side::White);
    phone.act(input.release(&phone.board(), None).unwrap());
    assert_eq!(phone.board().bottom, Side::Black);
}

#[test]
fn switching_auto_flip_on_and_off_returns_to_the_seating_before() {
    for seating in [Seating::Tabletop, Seating::Fixed] {
        let mut phone = Phone::new();
        phone.act(Setting::Seating(seating));
        phone.act(Setting::AutoFlip(true));
        let mut phone = phone.reopened();
        assert_eq!(phone.settings().seating, Seating::AutoFlip);
        phone.act(Setting::AutoFlip(false));
        assert_eq!(phone.settings().seating, seating);
    }
}

#[test]
fn a_notice_goes_with_its_screen_unless_it_is_about_the_store() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.disk.borrow_mut().full = true;
    phone.moves(FOOLS_MATE);
    phone.act(settings::Screen::Settings);
    pick_file(&mut phone, "");
    assert!(matches!(phone.app.notice(), Some(AnyNotice::Backup(backup::Notice::ImportFailed(_)))));
    phone.act(AnyAction::Back);
    phone.tell(GeneralNotice::Copied);
    let shown = phone.view().messages.notices.map(|it| it.map(|it| it.notice));
    let expected = [GeneralNotice::SaveFailed("no space left".into()), GeneralNotice::Copied];
    assert_eq!(shown, expected.map(|it| Some(it.into())));
}

#[test]
fn past_days_keeps_its_month_until_it_is_left() {
    let mut phone = Phone::new();
    phone.act(puzzles::Screen::PastDays);
    let (today, earlier) = (phone.past_days().month, phone.past_days().month.plus_days(-1));
    phone.act(puzzles::Action::Month(earlier));
    phone.act(puzzles::Action::Daily(earlier));
    phone.act(AnyAction::Back);
    assert_eq!(phone.past_days().month, earlier.first_of_month());
    phone.act(AnyAction::Back);
    phone.act(puzzles::Screen::PastDays);
    assert_eq!(phone.past_days().month, today);
}

#[test]
fn a_first_rating_is_no_fall_from_one_that_was_never_shown() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(SCHOLARS_MATE);
    phone.wait(1000);
    let play::SheetView::Result { counted, .. } = phone.play_sheet() else { panic!("no result") };
    assert_eq!(counted, Some(Counted::First(797)));
}
