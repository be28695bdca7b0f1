//! A teacher's slip in a file is refused with its place and its cure.

use bisaat_lessons::{Level, Path};

use crate::support::{INDEX, read};

#[test]
fn the_index_lists_each_units_lessons_and_where_a_level_starts() {
    let second = INDEX.replace("demo", "more").replace("one", "two three # Why\nstart club");
    let path = Path::read(&format!("{INDEX}\n{second}")).unwrap();
    assert_eq!(path.units()[1].lessons, ["two", "three"]);
    assert_eq!([Level::New, Level::Club].map(|it| path.start_for(it)), [0, 1]);
}

#[test]
fn a_bad_index_names_its_line() {
    for (old, new, expected) in [
        (INDEX, "", "line 1: the first line must be `unit NAME`"),
        ("demo", "Demo", "line 1: `Demo` is not a name: use a to z and hyphens"),
        ("demo", "misses", "line 1: the name `misses` is taken"),
        ("rook", "castle", "line 2: there is no piece called `castle`"),
        ("one", "one one", "line 3: the name `one` is taken"),
        ("bot Bilal", "bot Bob", "line 4: there is no bot called `Bob`"),
        ("bot Bilal", "", "line 1: this unit has no `bot` line"),
        ("bot Bilal", "boss Bilal", "line 4: `boss` is not one of unit, picture,"),
        (" w ", " b ", "line 5: a small game starts with White to move"),
        ("4k3", "8", "line 5: black needs one king, but has 0"),
    ] {
        let error = Path::read(&INDEX.replace(old, new)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("path.txt, {expected}")), "{error}");
    }
}

#[test]
fn a_bad_exercise_names_its_place() {
    let walk = |board, more| format!("collect\"] [Board \"{board}\"] [Stars \"{more}");
    let long = format!("{{path-a}} {}", "Nf3 Nf6 Ng1 Ng8 ".repeat(7));
    for (goal, moves, expected) in [
        ("win", "{path-a} e4", "the Goal tag is `win`"),
        ("best", "e4 e5", "it has no prompt"),
        ("best", "{Find the move} e4", "`Find the move` is not one message id"),
        ("best", "{path-a} e4 e5", "no right move follows"),
        ("best", "{path-a} e4 (f3?)", "f3 is marked as wrong"),
        ("best", "{path-a} e4 (Ke2)", "Ke2 is illegal"),
        ("best", "{path-a} e4 e5 (c5 Nf3) Nf3", "several replies to e4"),
        ("play", &long, "12 moves at most"),
        ("check", "{path-a} e4", "e4 does not meet the goal"),
        ("mate", "{path-a} e4 e5 Qh5", "Qh5 does not meet the goal"),
        ("safe", "{path-a} e4 e5 Nf3", "can go on after e4"),
        (&walk("8/8/R7", "a1"), "{path-a}", "the Board tag must be"),
        (&walk("R7/8/8/8/8/8/8/8", "a9"), "{path-a}", "the Stars tag must list squares"),
        (&walk("RRR5/8/8/8/8/8/8/8", "a1"), "{path-a}", "from 1 to 2 white pieces"),
        (&walk("R7/8/8/8/8/8/8/8", "a1"), "{path-a}", "the Par tag must be"),
    ] {
        let error = read(&format!("[Lesson \"one\"] [Goal \"{goal}\"]\n\n{moves} *"));
        let error = error.unwrap_err().to_string();
        assert!(error.starts_with("demo.pgn: game 1, exercise 1 of one: "), "{error}");
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_file_must_match_the_index() {
    let error = |pgn| read(pgn).unwrap_err().to_string();
    assert!(error("[Lesson \"two\"]\n\n1. e4 *").contains("game 1: the Lesson tag must name"));
    assert!(error("[Lesson \"one\"]\n\n1. e5 *").contains("game 1, line 3, White's move 1"));
}
