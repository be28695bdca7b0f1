//! What the tests of several features do, or ask of a fresh start.

use bisaat_app::{
    AnyAction, Reply,
    board::BoardEvent,
    features::{achievements::Achievement, history, lessons, play, puzzles, review},
    game::Finish,
};
use bisaat_protocol::{Answer, Question};
use bisaat_puzzles::Puzzle;
use bisaat_rules::Side;

use super::{invariants::Shown, phone::Phone};

/// Either rook can cut the king off, and the other then mates.
pub const LADDER: (&str, &str) = ("7k/8/R7/1R6/8/8/8/6K1 w - - 0 1", "b5b7 h8g8 a6a8");

pub fn open_puzzle(
    phone: &mut Phone,
    action: puzzles::Action,
    id: &str,
    (fen, line): (&str, &str),
) {
    let solution = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let mut puzzle = Puzzle::new(id.parse().unwrap(), fen.parse().unwrap(), solution).unwrap();
    puzzle.rating = 900;
    phone.act(action);
    let request = phone.asked.pop().unwrap();
    assert!(matches!(request.question, Question::Puzzle(_)), "{request:?}");
    phone.act(AnyAction::Reply(request.id, Reply::Answer(Ok(Answer::Puzzle(puzzle)))));
}

pub fn open_latest(phone: &mut Phone) {
    phone.act(history::Screen::Games);
    phone.asked.clear();
    phone.act(review::Action::Open(phone.history().listed()[0].id));
}

pub fn resign(phone: &mut Phone) {
    (0..2).for_each(|_| phone.act(play::Action::Resign(Side::White)));
}

/// The length in moves and the finish of each game that a fresh start lists, in order of length.
pub fn kept(phone: &Phone) -> Vec<(usize, Option<Finish>)> {
    let mut all: Vec<_> =
        Shown::on(phone).games.values().map(|it| (it.moves, it.finish())).collect();
    all.sort();
    all
}

pub fn earned(phone: &Phone) -> Vec<&'static str> {
    let is_earned = |it: &&'static Achievement| phone.progress_in(it) == it.goal;
    Achievement::all().filter(is_earned).map(|it| it.name).collect()
}

pub fn progress(phone: &Phone, name: &str) -> u32 {
    phone.progress_in(Achievement::all().find(|it| it.name == name).unwrap())
}

/// Solves the exercise on the board at the first try.
pub fn solve_exercise(phone: &mut Phone) {
    while let Some(mv) = phone.right_in_lesson() {
        phone.act(BoardEvent::Moved(mv));
        phone.wait(1000);
    }
}

/// Solves what is left of the open lesson, up to the card that ends it.
pub fn finish_lesson(phone: &mut Phone) {
    while phone.app.sheet().is_none() {
        assert_eq!(phone.app.screen(), lessons::Screen::Lesson.into());
        solve_exercise(phone);
        phone.act(lessons::Action::Next);
    }
}
