//! The bots as company: the Custom opponent, pauses, remarks and whom to play next.

use bisaat_app::{
    board::{BoardAction, Seek},
    features::{
        play::{self, Mode, Moment},
        settings::Setting,
        setup::{self, Choice},
    },
    game::Finish,
};
use bisaat_protocol::{Answer, Bot, Pace, Question};
use bisaat_rules::TimeControl;

use bisaat_harness::phone::{FOOLS_MATE, Phone, SCHOLARS_MATE, is_bot_move};

fn start(phone: &mut Phone, bot: Bot) {
    phone.act(Choice::Bot(bot));
    phone.act(setup::Action::Start(Mode::Computer));
}

fn moment(phone: &Phone) -> Option<Moment> {
    phone.game().remark(phone.settings()).map(|(_, moment)| moment)
}

/// The milliseconds that the bot takes over `mv`, to the next 50.
fn pause(phone: &mut Phone, mv: &str, pace: Pace) -> u64 {
    phone.answer(is_bot_move, Answer::BotMove { mv: mv.parse().unwrap(), pace });
    let mut waited = 0;
    while phone.game().bot_to_move().is_some() {
        phone.wait(50);
        waited += 50;
    }
    waited
}

#[test]
fn a_custom_opponent_is_asked_for_rated_and_remembered() {
    let mut phone = Phone::new();
    start(&mut phone, Bot::Custom(1150));
    phone.moves("e2e4");
    let question = phone.open_question(is_bot_move).unwrap().question;
    assert!(matches!(question, Question::BotMove { bot: Bot::Custom(1150), .. }));
    phone.exchange(SCHOLARS_MATE.strip_prefix("e2e4 ").unwrap());
    assert!(phone.session().pgn().contains("[BlackElo \"1150\"]"));
    assert_eq!(moment(&phone), None);
    phone.act(Choice::Bot(Bot::Zara));

    let phone = phone.reopened();
    assert_eq!((phone.app.notice(), phone.next_game().custom_rating), (None, 1150));
    assert_eq!(phone.stats().tally(Bot::Custom(400)).wins, 1);
    assert_eq!(phone.stats().rating(), Some(1347));
}

#[test]
fn a_rating_off_the_dial_becomes_its_nearer_end() {
    let mut phone = Phone::new();
    for (asked, given) in [(0, 400), (u16::MAX, 2600)] {
        phone.act(Choice::Bot(Bot::Custom(asked)));
        assert_eq!(phone.next_game().bot, Bot::Custom(given));
    }
}

#[test]
fn harder_moves_take_longer() {
    let [book, obvious, steady, sharp] = [Pace::Book, Pace::Obvious, Pace::Steady, Pace::Sharp]
        .map(|pace| {
            let mut phone = Phone::playing(Mode::Computer, None);
            phone.moves("e2e4");
            pause(&mut phone, "e7e5", pace)
        });
    assert!(book >= 300 && book.max(obvious) <= steady && steady <= sharp && sharp <= 3000);
}

#[test]
fn pauses_leave_the_last_seconds_of_a_clock_alone() {
    let clock = TimeControl { base_seconds: 5, increment_seconds: 0 };
    let mut phone = Phone::playing(Mode::Computer, Some(clock));
    for (own, reply) in [("e2e4", "e7e5"), ("d2d4", "d7d5"), ("c2c4", "c7c5")] {
        phone.moves(own);
        phone
            .answer(is_bot_move, Answer::BotMove { mv: reply.parse().unwrap(), pace: Pace::Sharp });
        phone.wait(0);
    }
    assert_eq!((phone.sans().as_str(), phone.clocks()[1]), ("e4 e5 d4 d5 c4 c5", 5000));
}

#[test]
fn a_bot_remarks_once_on_each_kind_of_moment_and_never_on_a_trade() {
    let mut phone = Phone::playing(Mode::Computer, None);
    assert_eq!(moment(&phone), Some(Moment::Hello));
    for (moves, expected) in [
        ("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6", None),
        ("d2d3 c8h3 g2h3 h7h6", Some(Moment::Oops)),
        ("c1g5", None),
        ("f8a3 b1a3 b7b6", None),
        ("h1g1 d8d6 g5f4 e5f4", Some(Moment::Gain)),
    ] {
        phone.exchange(moves);
        assert_eq!(moment(&phone), expected, "{moves}");
    }
    phone.act(BoardAction::Seek(Seek::Ply(2)));
    assert_eq!(moment(&phone), None);
}

#[test]
fn remarks_can_be_turned_off() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(FOOLS_MATE);
    assert_eq!(moment(&phone), Some(Moment::End(Finish::Loss)));
    phone.act(Setting::Remarks(false));
    assert_eq!(moment(&phone), None);
}

#[test]
fn the_suggestion_follows_the_results() {
    let mut phone = Phone::new();
    assert_eq!(phone.stats().suggested(), None);
    for (bot, game, next) in [
        (Bot::Nimra, SCHOLARS_MATE, Bot::Ayesha),
        (Bot::Bilal, SCHOLARS_MATE, Bot::Ayesha),
        (Bot::Zara, FOOLS_MATE, Bot::Zara),
        (Bot::Zara, FOOLS_MATE, Bot::Hamza),
        (Bot::Custom(1650), FOOLS_MATE, Bot::Sana),
        (Bot::Ustad, SCHOLARS_MATE, Bot::Ustad),
    ] {
        start(&mut phone, bot);
        phone.exchange(game);
        assert_eq!(phone.stats().suggested(), Some(next), "after {bot:?}");
    }
}

#[test]
fn it_takes_two_wins_with_help_to_move_up() {
    let mut phone = Phone::new();
    for next in [Bot::Bilal, Bot::Nimra] {
        start(&mut phone, Bot::Bilal);
        phone.act(play::Action::Hint);
        phone.exchange(SCHOLARS_MATE);
        assert_eq!(phone.stats().suggested(), Some(next));
    }
}
