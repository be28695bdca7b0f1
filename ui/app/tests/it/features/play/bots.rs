//! Games against a bot: its turn, premoves, takebacks, hints and draw offers.

use bisaat_app::{
    AnyAction, AnyNotice, GeneralNotice, Reply,
    board::{BoardAction, Seek},
    features::{
        home,
        play::{self, DrawRefusal, Mode},
        settings::Setting,
        setup::{self, Choice},
    },
};
use bisaat_engine::Untimed;
use bisaat_protocol::{Bot, HostEvent, Score, ThinkError};
use bisaat_rules::{DrawReason, Outcome, Side};

use bisaat_harness::phone::{FOOLS_MATE, Phone, bot_move, is_analysis, is_bot_move};

fn game() -> Phone {
    Phone::playing(Mode::Computer, None)
}

#[test]
fn a_whole_game_against_the_real_engine_ends_with_a_card_and_counts() {
    let mut phone = game();
    while !phone.game().is_over() {
        match phone.open_question(is_bot_move) {
            Some(request) => {
                phone.answer(
                    is_bot_move,
                    bisaat_engine::answer(&request.question, &Untimed).unwrap(),
                );
            }
            None => phone.moves(&phone.session().game.position().legal_moves()[0].to_string()),
        }
        phone.wait(3000);
    }
    assert_eq!(phone.app.sheet(), Some(play::Sheet::Result.into()));
    assert_eq!(phone.stats().tally(Bot::Bilal).games(), 1);
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}

#[test]
fn with_black_the_bot_opens_and_the_board_is_turned() {
    let mut phone = Phone::new();
    phone.act(Choice::Side(Some(Side::Black)));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.bot_plays("d2d4");
    assert_eq!((phone.sans().as_str(), phone.board().bottom), ("d4", Side::Black));
    assert!(!phone.game().can_take_back());
}

#[test]
fn leaving_while_it_thinks_and_coming_back_gives_exactly_one_reply() {
    let ways: [[AnyAction; 2]; 2] = [
        [AnyAction::Back, play::Action::Continue(Mode::Computer).into()],
        [HostEvent::Suspended, HostEvent::Resumed].map(AnyAction::Host),
    ];
    for [leave, come_back] in ways {
        let mut phone = game();
        phone.moves("e2e4");
        let first = phone.open_question(is_bot_move).unwrap();
        phone.act(leave);
        assert_eq!(phone.open_question(is_bot_move), None);
        phone.act(come_back);
        phone.act(AnyAction::Reply(first.id, Reply::Answer(Ok(bot_move("a7a6")))));
        phone.bot_plays("e7e5");
        assert_eq!(phone.sans(), "e4 e5");
        assert_eq!(phone.open_question(is_bot_move), None);
    }
}

#[test]
fn a_late_answer_is_never_played() {
    let interruptions: [(AnyAction, &str); 3] = [
        (play::Action::Takeback.into(), "d4"),
        (play::Action::Resign(Side::White).into(), "e4"),
        (setup::Action::StartAnyway(Mode::Computer).into(), "d4"),
    ];
    for (interruption, expected) in interruptions {
        let mut phone = game();
        phone.act(Setting::ConfirmResign(false));
        phone.moves("e2e4");
        let late = phone.open_question(is_bot_move).unwrap();
        phone.act(interruption);
        phone.moves("d2d4");
        phone.act(AnyAction::Reply(late.id, Reply::Answer(Ok(bot_move("e7e5")))));
        phone.wait(5000);
        assert_eq!(phone.sans(), expected);
    }
}

#[test]
fn an_engine_failure_is_told_once_and_can_be_retried() {
    let mut phone = game();
    phone.moves("e2e4");
    let request = phone.asked.pop().unwrap();
    phone.act(AnyAction::Reply(
        request.id,
        Reply::Answer(Err(ThinkError::Failed("no memory".into()))),
    ));
    let notice = AnyNotice::from(GeneralNotice::EngineFailed("no memory".into()));
    assert_eq!((phone.app.notice(), phone.open_question(is_bot_move)), (Some(&notice), None));
    phone.act(AnyAction::Retry(notice));
    phone.bot_plays("c7c5");
    assert_eq!(phone.sans(), "e4 c5");
}

#[test]
fn putting_an_engine_failure_away_does_not_leave_the_bot_silent() {
    let fail_and_dismiss = |phone: &mut Phone| {
        let request = phone.asked.pop().unwrap();
        phone.act(AnyAction::Reply(
            request.id,
            Reply::Answer(Err(ThinkError::Failed("a crash".into()))),
        ));
        phone.act(AnyAction::Dismiss(GeneralNotice::EngineFailed("a crash".into()).into()));
    };
    let mut phone = game();
    for _ in 0..2 {
        phone.act(play::Action::Hint);
        fail_and_dismiss(&mut phone);
    }
    phone.moves("e2e4");
    fail_and_dismiss(&mut phone);
    phone.bot_plays("c7c5");
    assert_eq!(phone.sans(), "e4 c5");
}

#[test]
fn a_legal_premove_is_played_at_once() {
    let mut phone = game();
    phone.moves("e2e4 e4d5");
    phone.bot_plays("d7d5");
    assert_eq!(phone.sans(), "e4 d5 exd5");
}

#[test]
fn a_premove_gets_one_chance() {
    let mut phone = game();
    phone.moves("e2e4 e4d5");
    phone.exchange("a7a6 b1c3 d7d5");
    assert_eq!(phone.sans(), "e4 a6 Nc3 d5");
}

#[test]
fn a_takeback_clears_the_premove() {
    let mut phone = game();
    phone.moves("e2e4 g1f3");
    assert!(phone.board().premove.is_some());
    phone.act(play::Action::Takeback);
    assert_eq!(phone.board().premove, None);
    phone.exchange("d2d4 d7d5");
    assert_eq!(phone.sans(), "d4 d5");
}

#[test]
fn premoves_can_be_turned_off() {
    let mut phone = game();
    phone.act(Setting::Premoves(false));
    phone.moves("e2e4 g1f3");
    assert_eq!((phone.board().mover, phone.board().premove), (None, None));
}

#[test]
fn a_takeback_undoes_both_moves_even_after_mate() {
    let mut phone = game();
    phone.exchange(FOOLS_MATE);
    phone.wait(1000);
    phone.act(play::Action::Takeback);
    assert_eq!((phone.sans().as_str(), phone.app.sheet()), ("f3 e5", None));
    assert_eq!(phone.board().mover, Some(Side::White));
}

#[test]
fn a_whole_hint_is_an_arrow_until_the_next_move() {
    let mut phone = game();
    phone.act(play::Action::Hint);
    phone.analysis("g1f3", 20);
    (0..2).for_each(|_| phone.act(play::Action::Hint));
    assert_eq!(phone.board().arrows, ["g1f3".parse().unwrap()]);
    phone.moves("e2e4");
    assert_eq!(phone.board().arrows, []);
    assert!(phone.session().aided);
}

#[test]
fn the_evaluation_is_whites_and_never_runs_beside_the_bot() {
    let mut phone = game();
    phone.act(Setting::EvaluationBar(true));
    phone.moves("e2e4");
    assert_eq!(phone.open_question(is_analysis), None);
    phone.answer(is_bot_move, bot_move("e7e5"));
    phone.analysis("e7e5", -35);
    assert_eq!(phone.game().evaluation(), Some(Score::Centipawns(35)));
}

#[test]
fn a_bot_takes_a_draw_only_when_it_should() {
    let refused = |why| (None, Some(play::Notice::DrawRefused(Bot::Bilal, why).into()));
    let cases = [
        (500, (Some(Outcome::Draw(DrawReason::Agreement)), None)),
        (0, refused(DrawRefusal::TooEarly)),
        (-300, refused(DrawRefusal::Better)),
    ];
    for (players_lead, expected) in cases {
        let mut phone = game();
        phone.exchange("d2d4 d7d5");
        phone.act(play::Action::OfferDraw);
        phone.analysis("e2e4", players_lead);
        assert_eq!((phone.session().game.outcome(), phone.app.notice().cloned()), expected);
    }
}

#[test]
fn looking_back_offers_no_moves_and_does_not_hold_up_the_bot() {
    let mut phone = game();
    phone.moves("e2e4");
    phone.act(BoardAction::Seek(Seek::Ply(0)));
    phone.bot_plays("e7e5");
    phone.moves("d2d4");
    assert_eq!((phone.sans().as_str(), phone.game().shown_plies()), ("e4 e5", 0));
    assert_eq!(phone.board().offers, []);
}

#[test]
fn a_new_game_asks_before_it_ends_the_open_one() {
    let mut phone = game();
    phone.exchange("e2e4 e7e5");
    phone.act(setup::Action::Start(Mode::Computer));
    assert_eq!(
        (phone.app.sheet(), phone.sans()),
        (Some(setup::Sheet::Replace(Mode::Computer).into()), "e4 e5".into())
    );
    phone.act(setup::Action::StartAnyway(Mode::Computer));
    assert_eq!(phone.stats().tally(Bot::Bilal).losses, 1);
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}

#[test]
fn back_closes_a_sheet_then_the_screen_and_keeps_the_game() {
    let mut phone = game();
    phone.exchange("e2e4 e7e5");
    phone.act(play::Action::Resign(Side::White));
    assert_eq!(
        (phone.app.sheet(), phone.view().depth()),
        (Some(play::Sheet::Resign(Some(Side::White)).into()), 2)
    );
    phone.act(AnyAction::Back);
    assert_eq!(phone.app.screen(), play::Screen::Game(Mode::Computer).into());
    phone.act(AnyAction::Back);
    assert_eq!((phone.app.screen(), phone.home().games.len()), (home::Screen::Home.into(), 1));
    assert!(phone.is_at_rest());
}
