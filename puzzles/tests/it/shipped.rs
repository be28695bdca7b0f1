//! The files that ship. The engine's tests prove the mates, and the miner's look for copies.

use std::{collections::BTreeSet, sync::LazyLock};

use bisaat_puzzles::{
    COURSE_LENGTH, Catalogue, DAILY_CYCLE, FIRST_DAILY, Idea, Pick, Puzzle, PuzzleId, Set,
    TacticQuery, Theme, course_order,
};

const FILES: Catalogue = Catalogue {
    course: include_str!("../../data/course.tsv"),
    daily: include_str!("../../data/daily.tsv"),
    tactics: include_str!("../../data/tactics.tsv"),
};

fn all(set: Set) -> &'static [Puzzle] {
    static SETS: LazyLock<[Vec<Puzzle>; 3]> = LazyLock::new(|| {
        Set::ALL.map(|set| FILES.puzzles(set).collect::<Result<_, _>>().expect("a sound file"))
    });
    &SETS[set as usize]
}

/// How many of the tactics that are offered pass `test`.
fn offered(test: impl Fn(&Puzzle) -> bool) -> usize {
    all(Set::Tactics).iter().filter(|puzzle| !puzzle.retired && test(puzzle)).count()
}

fn starts_quietly(puzzle: &Puzzle) -> bool {
    let (start, key) = (puzzle.position(), puzzle.solution()[0]);
    let next = start.after(key).expect("a legal move");
    let takes = next.pieces().count() < start.pieces().count();
    !takes && key.promotion.is_none() && next.board().checkers().is_empty()
}

#[test]
fn each_puzzle_is_numbered_by_its_line_and_has_something_to_say() {
    for set in Set::ALL {
        for (puzzle, number) in all(set).iter().zip(1..) {
            assert_eq!(puzzle.id, PuzzleId { set, number });
            assert_eq!(puzzle.id.is_retired(), puzzle.retired);
            assert!(!puzzle.themes.is_empty() && puzzle.last_move.is_some(), "{}", puzzle.id);
            let is_named_mate = matches!(puzzle.mate_in(), Some(2 | 3)) && puzzle.idea.is_some();
            assert!(set == Set::Tactics || (is_named_mate && !puzzle.retired), "{}", puzzle.id);
        }
    }
}

#[test]
fn the_course_teaches_each_idea_once_from_easy_to_hard() {
    let course = all(Set::Course);
    let ideas: BTreeSet<_> = course.iter().filter_map(|puzzle| puzzle.idea).collect();
    assert_eq!((course.len(), ideas), (usize::from(COURSE_LENGTH), BTreeSet::from(Idea::ALL)));
    assert!(course.is_sorted_by_key(|puzzle| puzzle.rating));
}

#[test]
fn the_course_opens_gently() {
    let course = all(Set::Course);
    assert_eq!(BTreeSet::from_iter(course_order()), BTreeSet::from_iter(1..=COURSE_LENGTH));
    let mut first = course_order().take(8).map(|number| &course[usize::from(number) - 1]);
    assert!(first.all(|it| it.mate_in() == Some(2) && !it.themes.contains(&Theme::Sacrifice)));
}

#[test]
fn every_week_gets_harder_from_monday_to_sunday() {
    assert_eq!(all(Set::Daily).len(), usize::from(DAILY_CYCLE));
    for monday in (0..i32::from(DAILY_CYCLE)).step_by(7) {
        let rating = |day| FILES.pick(&Pick::Daily(FIRST_DAILY.plus_days(day))).unwrap().rating;
        assert!((monday..monday + 7).map(rating).is_sorted(), "the week from day {monday}");
    }
}

#[test]
fn there_are_enough_quiet_hard_and_defensive_tactics() {
    let [total, quiet] = [offered(|_| true), offered(starts_quietly)];
    assert!(total >= 6000 && quiet * 100 >= total * 18, "{quiet} of {total} are quiet");
    let hard = offered(|puzzle| puzzle.rating >= 1800 && puzzle.mate_in().is_none());
    assert!(hard >= 500, "{hard} hard tactics are not mates");
    let defences = offered(Puzzle::is_defence);
    assert!(defences >= 300, "{defences} are defences");
}

#[test]
fn there_are_tactics_for_every_theme_and_every_rating() {
    for theme in Theme::ALL {
        let count = offered(|puzzle| puzzle.themes.contains(&theme));
        assert!(count >= 100, "{count} tactics have {theme:?}");
    }
    for (rating, seed) in (500..=2200).step_by(100).zip(0..) {
        let query = TacticQuery { rating, seed, ..TacticQuery::default() };
        let picked = FILES.pick(&Pick::Tactic(query)).unwrap().rating;
        assert!(picked.abs_diff(rating) <= 100, "{picked} was picked for {rating}");
    }
}

/// Saved progress and shared results refer to puzzles by number. New tactics go at the end.
#[test]
fn released_puzzles_keep_their_places() {
    let fingerprint = |(set, count)| {
        let positions = all(set).iter().take(count).map(|it| it.position().to_string());
        let bytes = positions.flat_map(String::into_bytes);
        bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let released = [(Set::Course, 36), (Set::Daily, 735), (Set::Tactics, 3000)];
    assert_eq!(released.map(fingerprint), [3_912_658_791, 142_569_733, 3_083_097_694]);
}

#[test]
fn every_theme_and_idea_has_its_words() {
    let words = include_str!("../../../assets/locales/en/features/puzzles.ftl");
    let themes = Theme::ALL.map(|theme| format!("theme-{}", theme.name()));
    for id in themes.into_iter().chain(Idea::ALL.map(|idea| format!("idea-{}", idea.name()))) {
        assert!(words.contains(&format!("\n{id} = ")), "{id}");
        assert!(words.contains(&format!("\n{id}-about = ")), "{id}");
    }
}
