//! The three-minute run and the puzzle streak.

use std::time::Duration;

use bisaat_app::{
    AnyAction,
    board::BoardEvent,
    features::{
        analysis,
        runs::{Action, RunKind, Runs, Stage, Tactic},
    },
};
use bisaat_harness::phone::Phone;
use bisaat_protocol::HostEvent;
use bisaat_puzzles::{Puzzle, Try};

fn begun(kind: RunKind) -> Phone {
    let mut phone = Phone::new();
    phone.act(Action::Start(kind));
    pause(&mut phone, 0);
    phone
}

fn pause(phone: &mut Phone, millis: u64) {
    while phone.think() {}
    phone.wait(millis);
    while phone.think() {}
}

fn tactic(phone: &Phone) -> Tactic {
    let Stage::Solving(tactic) = phone.run_page().stage else { panic!("no tactic") };
    *tactic
}

fn solve(phone: &mut Phone) -> Puzzle {
    let puzzle = phone.app.get::<Runs>().run().unwrap().asked().unwrap().puzzle().clone();
    assert_eq!(tactic(phone).task.mate_in, None);
    for &mv in puzzle.solution().iter().step_by(2) {
        phone.act(BoardEvent::Moved(mv));
        pause(phone, 500);
    }
    puzzle
}

fn miss(phone: &mut Phone) {
    let attempt = phone.app.get::<Runs>().run().unwrap().asked().unwrap();
    let is_wrong = |&mv: &_| matches!(attempt.clone().try_move(mv), Try::Wrong | Try::Ask(_));
    let mv = attempt.position().legal_moves().into_iter().find(is_wrong).unwrap();
    phone.act(BoardEvent::Moved(mv));
    pause(phone, 1000);
}

fn left(phone: &Phone) -> Duration {
    tactic(phone).clock.unwrap().left(phone.now.steady)
}

#[test]
fn the_clock_starts_with_a_move_pays_for_a_miss_and_stops_for_a_call() {
    let mut phone = begun(RunKind::Timed);
    phone.wait(60_000);
    assert_eq!(left(&phone), Duration::from_secs(180));
    miss(&mut phone);
    assert_eq!(left(&phone), Duration::from_secs(169));
    phone.act(AnyAction::Host(HostEvent::Suspended));
    phone.wait(600_000);
    phone.act(AnyAction::Host(HostEvent::Resumed));
    phone.act(Action::Start(RunKind::Timed));
    assert_eq!(left(&phone), Duration::from_secs(169));
    solve(&mut phone);
    assert_eq!(phone.reopened().app.get::<Runs>().best(RunKind::Timed), 1);

    phone.wait(169_000);
    assert!(matches!(phone.run_page().stage, Stage::Over(missed) if missed.len() == 1));
    phone.act(Action::Analyse(0));
    assert_eq!(phone.app.screen(), analysis::Screen::Board.into());
    phone.act(AnyAction::Back);
    assert_eq!((phone.run_page().solved, phone.progress().tactics().tried()), (1, 0));
    assert_eq!(phone.progress().dailies().streak(phone.now.local()), 1);
}

#[test]
fn a_streak_rises_forgives_one_skip_and_ends_at_a_miss() {
    let mut phone = begun(RunKind::Streak);
    let ratings = Vec::from_iter((0..16).map(|_| solve(&mut phone).rating));
    assert!(ratings[0] < 650 && ratings[15] > 1200, "{ratings:?}");
    for can_skip in [true, false] {
        let before = tactic(&phone);
        phone.act(Action::Skip);
        pause(&mut phone, 0);
        assert_eq!((before.can_skip, tactic(&phone).number != before.number), (can_skip, can_skip));
    }
    miss(&mut phone);
    assert!(matches!(phone.run_page().stage, Stage::Over(missed) if missed.len() == 2));
    phone.act(Action::Start(RunKind::Streak));
    assert_eq!((phone.run_page().solved, phone.run_page().to_beat), (0, 16));
}
