//! The course, the streak and the rating, driven by whole attempts.

use bisaat_puzzles::{
    Attempt, Change, Date, FIRST_DAILY, Grade, LocalTime, Pick, Progress, Puzzle, daily_id,
};
use bisaat_rules::{Move, Square, Timestamp};
use proptest::prelude::*;

#[derive(Debug, Clone, Copy)]
enum How {
    Solve,
    Miss,
    Hint,
    GiveUp,
}
use How::{GiveUp, Hint, Miss, Solve};

fn puzzle(id: &str) -> Puzzle {
    let line = format!("{id}\t900\t-\t-\t-\t6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\ta1a8");
    line.parse().expect("a puzzle")
}

/// `hour` o'clock on `day` of the schedule, in the zone `zone` hours east of UTC.
fn local(day: i32, hour: i32, zone: i16) -> LocalTime {
    let days = date(day).days_since("1970-01-01".parse().expect("a date"));
    let hours = (days * 24 + hour - i32::from(zone)) as u64;
    LocalTime { at: Timestamp(hours * 3_600_000), offset_minutes: zone * 60 }
}

fn noon(day: i32) -> LocalTime {
    local(day, 12, 5)
}

fn date(day: i32) -> Date {
    FIRST_DAILY.plus_days(day)
}

fn changes(mut attempt: Attempt, steps: &[How], now: LocalTime) -> Vec<Change> {
    let step = |how: &How| {
        match how {
            Solve => drop(attempt.try_move(Move::new(Square::A1, Square::A8))),
            Miss => drop(attempt.try_move(Move::new(Square::A1, Square::A7))),
            Hint => drop(attempt.take_hint()),
            GiveUp => {
                attempt.show_solution();
                attempt.advance();
            }
        }
        attempt.change(now)
    };
    steps.iter().filter_map(step).collect()
}

fn run(progress: &mut Progress, attempt: Attempt, steps: &[How], now: LocalTime) {
    changes(attempt, steps, now).iter().for_each(|change| progress.apply(change));
}

fn play(progress: &mut Progress, id: &str, steps: &[How], now: LocalTime) {
    run(progress, Attempt::new(puzzle(id)), steps, now);
}

fn daily(day: i32, opened: LocalTime) -> Attempt {
    Attempt::daily(puzzle(&daily_id(date(day)).to_string()), date(day), opened.date())
}

fn solve_today(progress: &mut Progress, now: LocalTime) {
    run(progress, daily(now.date().days_since(FIRST_DAILY), now), &[Solve], now);
}

fn solved_days(days: &[i32]) -> Progress {
    let mut progress = Progress::default();
    days.iter().for_each(|&day| solve_today(&mut progress, noon(day)));
    progress
}

fn retries(progress: &Progress, now: LocalTime) -> Vec<u16> {
    match progress.tactics().pick(None, None, Default::default(), now.at, 0) {
        Pick::Tactic(query) => query.retries,
        other => panic!("{other:?} is no tactic"),
    }
}

#[test]
fn the_course_opens_in_order_and_keeps_the_best_grade() {
    let mut progress = Progress::default();
    play(&mut progress, "course-3", &[Miss], noon(0));
    assert!(!progress.course().is_open(4));
    play(&mut progress, "course-3", &[Solve], noon(0));
    play(&mut progress, "course-3", &[Hint, Solve], noon(0));
    play(&mut progress, "course-4", &[GiveUp], noon(0));
    let course = progress.course();
    assert_eq!((course.grade(3), course.next(), course.solved()), (Some(Grade::Clean), Some(6), 1));
    assert!(course.is_open(6) && !course.is_open(7) && !course.is_open(1) && !course.is_open(99));
    play(&mut progress, "course-1", &[Solve], noon(0));
    assert!(progress.course().is_open(1), "what was solved stays open");
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = solved_days(&[0, 1, 2, 4, 5]);
    assert_eq!([5, 6, 7].map(|day| progress.dailies().streak(noon(day))), [2, 2, 0]);
    assert_eq!(progress.dailies().best_streak(), 3);
}

#[test]
fn retries_keep_the_streak_and_do_not_polish_the_shared_result() {
    let mut progress = solved_days(&[0]);
    for steps in [&[Miss, Miss][..], &[Solve], &[GiveUp], &[Solve]] {
        run(&mut progress, daily(1, noon(1)), steps, noon(1));
    }
    let report = progress.dailies().report(date(1)).unwrap();
    assert_eq!((report.squares().as_str(), report.mistakes), ("🟨", 2));
    assert_eq!(progress.dailies().streak(noon(1)), 2);
}

#[test]
fn a_past_day_can_be_solved_but_forges_no_streak() {
    let mut progress = solved_days(&[0, 2]);
    let small_hours = local(2, 1, 5);
    run(&mut progress, daily(1, small_hours), &[Solve], small_hours);
    assert!(progress.dailies().is_solved(date(1)));
    assert_eq!(progress.dailies().streak(noon(2)), 1);
}

#[test]
fn a_puzzle_begun_before_midnight_counts_just_after_it_but_not_next_noon() {
    for (finished, streak) in [(local(2, 0, 5), 2), (noon(2), 1)] {
        let mut progress = solved_days(&[0]);
        run(&mut progress, daily(1, local(1, 23, 5)), &[Solve], finished);
        assert_eq!(progress.dailies().streak(finished), streak);
        assert_eq!(progress.dailies().in_streak(date(1)), streak == 2);
    }
}

#[test]
fn a_streak_survives_the_date_line_in_both_directions() {
    let mut progress = Progress::default();
    solve_today(&mut progress, local(0, 22, -8));
    assert_eq!(progress.dailies().streak(local(2, 8, 11)), 1);
    solve_today(&mut progress, local(2, 8, 11));
    solve_today(&mut progress, local(3, 1, 11));
    assert_eq!(progress.dailies().streak(local(2, 20, -8)), 4);
}

#[test]
fn a_streak_survives_a_clock_that_was_years_out() {
    let progress = solved_days(&[0, 1, 4000, -4000, 2]);
    assert_eq!(progress.dailies().streak(noon(2)), 3);
}

#[test]
fn only_the_first_try_moves_the_rating() {
    let rating = |goes: &[&[How]]| {
        let mut progress = Progress::default();
        goes.iter().for_each(|steps| play(&mut progress, "tactics-1", steps, noon(0)));
        progress.tactics().rating().points()
    };
    let (start, won, lost) = (rating(&[]), rating(&[&[Solve]]), rating(&[&[Miss]]));
    assert!(lost < start && start < won);
    assert_eq!(rating(&[&[Solve], &[Miss]]), won);
    assert_eq!(rating(&[&[Miss, Miss, Solve], &[Solve]]), lost);
    assert_eq!(rating(&[&[GiveUp]]), lost);
    assert_eq!(rating(&[&[Hint, Solve], &[Solve]]), start);
}

#[test]
fn a_failed_tactic_comes_back_until_it_is_solved_after_a_rest() {
    let mut progress = Progress::default();
    play(&mut progress, "tactics-7", &[Miss, Solve], noon(1));
    play(&mut progress, "tactics-7", &[Solve], noon(1));
    assert!(retries(&progress, noon(1)).is_empty());
    assert_eq!([noon(2), noon(-900)].map(|now| retries(&progress, now)), [[7], [7]]);
    play(&mut progress, "tactics-7", &[Solve], noon(2));
    assert_eq!(progress.tactics().to_retry(), 0);
}

#[test]
fn years_of_play_fit_in_six_kilobytes() {
    let mut progress = solved_days(&(0..1100).collect::<Vec<_>>());
    for number in 1..=4000 {
        let steps: &[How] = if number % 3 == 0 { &[Miss] } else { &[Solve] };
        play(&mut progress, &format!("tactics-{number}"), steps, noon(0));
        play(&mut progress, &format!("course-{}", number % 36 + 1), steps, noon(0));
    }
    let saved = serde_json::to_string(&progress).unwrap();
    assert!(saved.len() < 6 * 1024, "{} bytes", saved.len());
    assert_eq!(serde_json::from_str::<Progress>(&saved).unwrap(), progress);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn changes_replayed_on_a_copy_that_has_them_count_once(
        goes in prop::collection::vec(
            (0..3, 1..5, prop::collection::vec(prop::sample::select(vec![Solve, Miss, Hint, GiveUp]), 1..4)),
            0..12,
        ),
    ) {
        let all: Vec<Change> = goes.iter().flat_map(|(set, number, steps)| {
            let attempt = match set {
                0 => Attempt::new(puzzle(&format!("course-{number}"))),
                1 => Attempt::new(puzzle(&format!("tactics-{number}"))),
                _ => daily(*number, noon(3)),
            };
            changes(attempt, steps, noon(3))
        }).collect();
        let mut once = Progress::default();
        all.iter().for_each(|change| once.apply(change));
        let mut twice = once.clone();
        all.iter().for_each(|change| twice.apply(change));
        prop_assert_eq!(twice, once);
    }
}

#[test]
fn any_practice_keeps_the_streak_but_a_solution_that_was_seen_stays_seen() {
    let mut progress = solved_days(&[0]);
    progress.practise(noon(1));
    run(&mut progress, daily(2, noon(2)), &[GiveUp], noon(2));
    assert_eq!(progress.dailies().streak(noon(2)), 2);
    progress.practise(noon(2));
    assert_eq!((progress.dailies().streak(noon(2)), progress.dailies().best_streak()), (3, 3));
    assert!(progress.dailies().was_shown(date(2)) && !progress.dailies().is_solved(date(1)));
}

#[test]
fn a_retired_tactic_does_not_wait_to_be_tried_again() {
    let mut progress = Progress::default();
    ["tactics-1026", "tactics-1027"]
        .into_iter()
        .for_each(|id| play(&mut progress, id, &[GiveUp], noon(0)));
    assert_eq!(progress.tactics().to_retry(), 1);
}

#[test]
fn the_rating_that_a_newcomer_chose_outlives_a_move_to_a_new_device() {
    let (mut old, mut new) = (Progress::default(), Progress::default());
    old.start_at(450);
    new.join(&old);
    assert_eq!(new.tactics().rating().points(), 450);
}
