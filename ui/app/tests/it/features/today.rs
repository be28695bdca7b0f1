//! The question for a new player, the step for today, and the streak.

use bisaat_app::{
    Tab,
    board::BoardEvent,
    features::{
        lessons,
        play::Mode,
        puzzles,
        today::{Answer, NextStep, Plan},
    },
};
use bisaat_harness::{
    files::{export, import},
    phone::Phone,
    steps::finish_lesson,
};
use bisaat_lessons::Level;
use bisaat_protocol::Bot;
use bisaat_puzzles::{Phase, Theme};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn of_level(level: Level) -> Phone {
    let mut phone = Phone::new();
    phone.act(Answer(Some(level)));
    phone
}

fn take_lesson(phone: &mut Phone) {
    assert_eq!(phone.home().today.step, NextStep::Lesson);
    phone.act(lessons::Action::Continue);
    finish_lesson(phone);
    phone.act(lessons::Action::Leave);
}

/// Opens a puzzle, solves it or gives it up, and goes back to Play.
fn attempt(phone: &mut Phone, open: puzzles::Action, solves: bool) {
    phone.act(open);
    while phone.think() {}
    if !solves {
        phone.act(puzzles::Action::ShowSolution);
    }
    while !matches!(phone.solver().attempt().phase(), Phase::Finished(_)) {
        let right = phone.solver().attempt().clone().take_idea();
        right.into_iter().for_each(|mv| phone.act(BoardEvent::Moved(mv)));
        phone.wait(1000);
    }
    phone.act(bisaat_app::AnyAction::Back);
    phone.act(Tab::Play);
}

#[test]
fn the_level_is_asked_once_and_sets_the_bot_and_the_puzzle_rating() {
    let mut phone = Phone::new();
    assert!(phone.home().asks_level && matches!(phone.home().today.step, NextStep::Daily(_)));
    phone.act(Answer(Some(Level::Club)));
    phone.act(Answer(Some(Level::New)));
    let mut other = Phone::new();
    import(&mut other, &export(&mut phone));
    for phone in [phone.reopened(), other.reopened()] {
        assert_eq!((phone.home().asks_level, phone.home().today.step), (false, NextStep::Lesson));
        let rating = phone.progress().tactics().rating().points();
        assert_eq!((phone.next_game().bot, rating), (Bot::Faisal, 1600));
    }
}

#[test]
fn the_question_can_be_put_away_and_goes_by_itself_for_one_who_just_plays() {
    let mut phone = Phone::new();
    phone.act(Answer(None));
    let home = phone.reopened().home();
    assert!(!home.asks_level && matches!(home.today.step, NextStep::Daily(_)));

    let mut phone = Phone::new();
    attempt(&mut phone, puzzles::Action::Tactics(None), true);
    let rating = phone.progress().tactics().rating();
    phone.reopened().act(Answer(Some(Level::Club)));
    assert_eq!(phone.reopened().progress().tactics().rating(), rating, "it was earned");

    let mut phone = Phone::new();
    (0..5).for_each(|_| attempt(&mut phone, puzzles::Action::Tactics(None), true));
    assert!(!phone.home().asks_level);
}

#[test]
fn a_newcomer_has_three_lessons_a_day_and_no_mate_to_find() {
    let mut phone = of_level(Level::New);
    assert_eq!(phone.home().today.minutes, Some(9));
    (0..3).for_each(|_| take_lesson(&mut phone));
    let done = Plan { step: NextStep::Done, minutes: Some(0), has_begun: true, streak: 1 };
    assert_eq!(phone.reopened().home().today, done);
    phone.wait(DAY);
    take_lesson(&mut phone);
    assert_eq!(
        phone.home().today,
        Plan { step: NextStep::Lesson, minutes: Some(6), has_begun: true, streak: 2 }
    );
}

#[test]
fn lessons_leave_time_for_the_daily_puzzle_and_a_weak_theme() {
    let mut phone = of_level(Level::Casual);
    let [pins, forks] = [Theme::Pin, Theme::Fork].map(|it| puzzles::Action::Tactics(Some(it)));
    for _ in 0..16 {
        attempt(&mut phone, pins, false);
        attempt(&mut phone, forks, true);
    }
    let tactics = phone.progress().tactics();
    assert!(tactics.strength(Theme::Pin) < Some(tactics.rating().points() - 60));
    assert!(tactics.strength(Theme::Fork) > Some(tactics.rating().points() + 60));

    phone.wait(DAY);
    assert_eq!(phone.home().today.minutes, Some(10));
    (0..2).for_each(|_| take_lesson(&mut phone));
    assert!(matches!(phone.home().today.step, NextStep::Daily(_)));
    attempt(&mut phone, puzzles::Action::Today, true);
    for _ in 0..3 {
        let NextStep::Weakness(theme) = phone.home().today.step else { break };
        attempt(&mut phone, puzzles::Action::Tactics(Some(theme)), true);
    }
    assert_eq!(phone.home().today.minutes, Some(0));
}

#[test]
fn a_game_against_a_bot_keeps_the_streak_unless_it_hardly_began() {
    for (moves, streak) in
        [("e2e4 e7e5", 0), ("a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6", 1)]
    {
        let mut phone = Phone::playing(Mode::Computer, None);
        phone.exchange(moves);
        bisaat_harness::steps::resign(&mut phone);
        assert_eq!(phone.progress().dailies().streak(phone.now.local()), streak);
    }
}
