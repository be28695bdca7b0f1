//! Reading puzzle lines, and choosing among them.

use std::collections::BTreeSet;

use bisaat_puzzles::{Catalogue, Idea, NumberSet, Pick, Puzzle, Set, TacticQuery, Theme};
use proptest::prelude::*;

const BOARD: &str = "6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1";

fn line(number: u16) -> String {
    let theme = if number.is_multiple_of(10) { "pin mate-in-1" } else { "fork" };
    format!("tactics-{number}\t{}\t{theme}\tback-rank\th8g8\t{BOARD}\ta1a8", 400 + 10 * number)
}

/// The numbers that `query` can draw from 200 tactics rated 410 to 2400, every tenth a pin.
fn drawn(query: &TacticQuery) -> BTreeSet<u16> {
    drawn_from((1..=200).map(line), query)
}

fn drawn_from(lines: impl IntoIterator<Item = String>, query: &TacticQuery) -> BTreeSet<u16> {
    let lines = lines.into_iter().map(|line| line + "\r\n");
    let tactics = "# A comment\n".to_owned() + &lines.collect::<String>();
    let catalogue = Catalogue { course: "", daily: "", tactics: &tactics };
    let draw = |seed| catalogue.pick(&Pick::Tactic(TacticQuery { seed, ..query.clone() }));
    (0..60).map(|seed| draw(seed).expect("a tactic").id.number).collect()
}

fn set(numbers: impl IntoIterator<Item = u32>) -> NumberSet {
    let mut set = NumberSet::default();
    for number in numbers {
        set.insert(number);
    }
    set
}

#[test]
fn a_line_reads_back_as_it_was_written() {
    let puzzle: Puzzle = line(10).parse().unwrap();
    assert_eq!((puzzle.mate_in(), puzzle.idea), (Some(1), Some(Idea::BackRank)));
    assert_eq!(puzzle.themes, [Theme::Pin, Theme::MateIn1]);
    assert_eq!(puzzle.to_string(), line(10));
}

#[test]
fn a_damaged_line_is_refused_with_the_cause() {
    let damage = [
        ("\tfork", "", "seven"),
        ("tactics-1", "tactics-0", "id"),
        ("fork", "spoon", "themes"),
        ("6k1", "8", "position"),
        ("a1a8", "a1b8", "a1b8 is not legal"),
        ("a1a8", "a1a7 g8h8", "odd number"),
    ];
    for (good, bad, cause) in damage {
        let error = line(1).replace(good, bad).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_puzzle_that_does_not_exist_is_named() {
    let empty = Catalogue { course: "", daily: "", tactics: "" };
    let error = |pick| empty.pick(&pick).unwrap_err().to_string();
    assert_eq!(error(Pick::Course(0)), "there is no puzzle course-0");
    assert_eq!(error(Pick::Tactic(TacticQuery::default())), "no tactic has that theme");
}

#[test]
fn new_tactics_come_from_near_the_rating() {
    let query = TacticQuery { rating: 1405, seen: set(91..=110), ..TacticQuery::default() };
    assert_eq!(drawn(&query), (79..=90).chain(111..=122).collect());
}

#[test]
fn a_used_up_theme_repeats_fitting_tactics_before_hopeless_new_ones() {
    let seen = set(1..=100);
    let query =
        TacticQuery { rating: 500, theme: Some(Theme::Pin), seen, ..TacticQuery::default() };
    assert_eq!(drawn(&query), [10, 20, 30, 40, 50, 60].into());
}

#[test]
fn a_due_retry_comes_first_if_it_has_the_theme() {
    let query = TacticQuery { retries: vec![999, 7, 150], ..TacticQuery::default() };
    assert_eq!(drawn(&query), [7].into());
    assert_eq!(drawn(&TacticQuery { theme: Some(Theme::Pin), ..query }), [150].into());
}

#[test]
fn a_retired_tactic_can_be_read_but_is_never_drawn() {
    let lines = [line(1) + "\tretired", line(2)];
    let query = TacticQuery { retries: vec![1], ..TacticQuery::default() };
    assert_eq!(drawn_from(lines.clone(), &query), [2].into());

    let catalogue = Catalogue { course: "", daily: "", tactics: &lines.join("\n") };
    let retired = catalogue.get("tactics-1".parse().unwrap()).unwrap();
    assert_eq!((retired.retired, retired.to_string()), (true, lines[0].clone()));
    let offered = catalogue.offered(Set::Tactics).map(|it| it.unwrap().id.number);
    assert_eq!(offered.collect::<Vec<_>>(), [2]);
}

#[test]
fn mixed_practice_avoids_a_theme_while_another_is_new() {
    let themes = ["fork", "mate-in-1", "mate-in-3", "pin fork"];
    let lines = || (1..).zip(themes).map(|(number, themes)| line(number).replace("fork", themes));
    let avoiding = |theme| TacticQuery { avoid: Some(theme), ..TacticQuery::default() };
    let fork = avoiding(Theme::Fork);
    for (query, expected) in [
        (fork.clone(), &[2, 3, 4][..]),
        (avoiding(Theme::MateIn2), &[1, 4]),
        (TacticQuery { seen: set(2..=4), ..fork.clone() }, &[1]),
        (TacticQuery { theme: Some(Theme::Fork), ..fork }, &[1, 4]),
    ] {
        assert_eq!(Vec::from_iter(drawn_from(lines(), &query)), expected, "{query:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_edited_line_is_refused_or_survives_a_round_trip(at in 0..70_usize, typed in any::<char>()) {
        let mut text = line(10);
        text.replace_range(at..=at, &typed.to_string());
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }

    #[test]
    fn a_number_set_survives_storage(numbers in prop::collection::btree_set(0..3_000_000_u32, 0..40)) {
        let stored = NumberSet::try_from(String::from(set(numbers.clone()))).unwrap();
        prop_assert_eq!(stored.iter().collect::<BTreeSet<_>>(), numbers);
    }
}
