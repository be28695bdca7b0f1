//! What a host gets for its questions: limits, cancelling and errors.

use std::time::Duration;

use bisaat_engine::{Control, Untimed, answer, bot::TIME_CAP};
use bisaat_protocol::{Answer, Bot, BotClock, Question, Score, ThinkError, Verdict};
use bisaat_rules::{DrawRule, Game, Line, Move, Position};

use crate::support::{CHECKMATED, Device, LAST_CHANCE_MATE, MIDDLEGAME, line};

/// Nodes a second. A cheap phone's browser is several times faster.
const CRAWL: u32 = 20_000;
const SECOND: Duration = Duration::from_secs(1);
const STOP_WITHIN: Duration = Duration::from_millis(20);

fn ustad(line: Line, clock: Option<BotClock>) -> Question {
    Question::BotMove { line, bot: Bot::Ustad, seed: 1, clock }
}

fn hint(line: Line) -> Question {
    Question::Analyse { line, time: SECOND }
}

fn chosen(question: &Question, control: &dyn Control) -> Move {
    match answer(question, control).unwrap() {
        Answer::BotMove { mv, .. } | Answer::Analysis(Verdict { best: mv, .. }) => mv,
        other => panic!("{other:?} holds no move"),
    }
}

#[test]
fn a_cancelled_search_stops_within_20_ms_even_on_a_crawling_device() {
    // So many queens make one search of captures last far longer than the limit.
    let brawl = "k7/1qqqqqqq/8/qqqqqqq1/1QQQQQQQ/8/QQQQQQQ1/7K w - - 0 1";
    for line in [line(MIDDLEGAME, ""), line(brawl, "")] {
        for question in [ustad(line.clone(), None), hint(line)] {
            for nodes in [0, 1, 257, 3000] {
                let device = Device::new(CRAWL).cancelling_at(nodes);
                assert_eq!(answer(&question, &device), Err(ThinkError::Cancelled));
                let late = SECOND / CRAWL * u32::try_from(device.nodes() - nodes).unwrap();
                assert!(late <= STOP_WITHIN, "{late:?} after node {nodes}");
            }
        }
    }
}

#[test]
fn a_hint_and_a_bot_keep_to_their_time_on_a_slow_device() {
    let line = line(MIDDLEGAME, "");
    for (question, limit) in [(hint(line.clone()), SECOND), (ustad(line, None), TIME_CAP)] {
        let device = Device::new(CRAWL);
        assert!(answer(&question, &device).is_ok());
        assert!((limit / 2..limit + STOP_WITHIN).contains(&device.elapsed()), "{question:?}");
    }
}

#[test]
fn a_hint_is_the_best_move_with_its_score() {
    let verdict =
        Verdict { best: "a1a8".parse().unwrap(), replies: Vec::new(), score: Score::Mate(1) };
    assert_eq!(answer(&hint(line(LAST_CHANCE_MATE, "")), &Untimed), Ok(Answer::Analysis(verdict)));
}

#[test]
fn a_game_that_plays_on_past_fifty_moves_still_gets_real_moves() {
    let fork = line("r3k3/8/8/3N4/8/8/8/4KB2 w - - 110 90", "");
    assert_eq!(chosen(&hint(fork), &Device::new(CRAWL)).to_string(), "d5c7");
}

#[test]
fn a_bot_plays_a_hundred_moves_in_a_minute_and_uses_most_of_it() {
    const JOURNEY: Duration = Duration::from_millis(25);
    let (mut game, mut left) = (Game::default(), 60 * SECOND);
    for _ in 0..100 {
        if game.outcome().is_some() {
            game = Game::new(Position::default(), DrawRule::Automatic);
        }
        let (clock, device) = (BotClock { left, increment: Duration::ZERO }, Device::new(CRAWL));
        game.play(chosen(&ustad(game.line(), Some(clock)), &device)).unwrap();
        left = left.checked_sub(device.elapsed() + JOURNEY).expect("the flag fell");
    }
    assert!(left < 20 * SECOND, "{left:?} is unused");
}

#[test]
fn a_bot_does_not_spend_an_increment_that_it_has_yet_to_get() {
    for left in [SECOND / 20, SECOND] {
        let (clock, device) = (BotClock { left, increment: 30 * SECOND }, Device::new(CRAWL));
        chosen(&ustad(line(MIDDLEGAME, ""), Some(clock)), &device);
        assert!(device.elapsed() < left, "{:?} of {left:?}", device.elapsed());
    }
}

#[test]
fn an_impossible_question_gets_its_cause() {
    for (line, cause) in [
        (line(CHECKMATED, ""), "the position has no legal move"),
        (line(MIDDLEGAME, "a1a8"), "a bad game: a1a8 is not legal here"),
    ] {
        for question in [ustad(line.clone(), None), hint(line)] {
            assert_eq!(answer(&question, &Untimed), Err(ThinkError::Failed(cause.into())));
        }
    }
}
