//! What cannot be read is refused with its place and cause, and spoils no other game.

use bisaat_rules::{
    MAX_PLIES,
    pgn::{self, Cause, MAX_FILE_BYTES, MAX_NESTING, MAX_TAGS, ReadError},
};

use crate::support::{read_all, read_one};

/// A bad game, and how its error goes on after the line number.
const BAD_GAMES: &[(&str, &str)] = &[
    ("1. e4 e5 2. Ke3 Nc6 *", "White's move 2: Ke3 is illegal"),
    ("1. e4 Zf6 *", "Black's move 1: \"Zf6\" is not a move"),
    ("1. e4 Sf5 *", "Black's move 1: Sf5 is illegal"),
    ("1. e4 e5 2. Sf3 Nc6 *", "Black's move 2: Sf3 and Nc6 have piece letters of different"),
    ("1. Pf3 Pf6 *", "White's move 1: Pf3 may be f3 or Nf3"),
    ("1. d4 d5 2. Pf3 Pf6 3. Pe4 *", "White's move 2: Pf3 may be f3 or Nf3"),
    ("1. d4 d5 2. Sd2 *", "White's move 2: Sd2 may be Nd2 or Bd2"),
    ("1. e4 e5 2. Rf3 *", "White's move 2: Rf3 is illegal"),
    ("1. e4 N f6 *", "Black's move 1: \"N\" is not a move"),
    ("1. e4 e5 2. Nf3 Nc", "Black's move 2: \"Nc\" is not a move"),
    ("1. e4 e5 2. Nf3 and then Nc6 3. Bb5 *", "Black's move 2: \"and\" is not a move"),
    ("1. e4 e5 2. N f3 *", "White's move 2: \"N\" is not a move"),
    ("1. e4 e5 2. Nf", "White's move 2: \"Nf\" is not a move"),
    ("1. P-K4 P-K4 *", "White's move 1: \"P-K4\" is not a move"),
    ("1. d4 d5 2. Nf3 Nf6 3. Nd2 *", "White's move 3: Nd2 is ambiguous"),
    ("1. e4 f5 2. Qh5+ -- *", "Black's move 2: a side that is in check cannot pass"),
    ("1. f3 e5 2. g4 Qh4# 3. a3 *", "White's move 3: a3 is illegal"),
    ("1. e4 e5 3. Bc4 Bc5 4. c3 *", "White's move 2: the numbering jumps to 3"),
    ("1. e4 e5 2... Nf3 *", "White's move 2: the numbering gives this move to Black"),
    ("1. e4 { no end e5 *", "Black's move 1: a comment opens with { and is never closed"),
    ("1. e4 e5 {a 2. Nf3 Nc6 {b} 3. Bc4 *", "White's move 2: a comment opens with {"),
    ("1. e4 e5; 2. Nf3 Nc6", "White's move 2: a semicolon"),
    ("1. e4 (1. d4 e5 *", "Black's move 1: a variation opens with ( and is never closed"),
    ("1. e4 ) e5 *", "Black's move 1: ) closes nothing"),
    ("1. e4 } e5 *", "Black's move 1: } closes nothing"),
    ("[Result \"1-0\"] 1. e4 0-1", "Black's move 1: the Result tag says 1-0, but"),
    ("[Variant \"Atomic\"] 1. e4 *", "before the first move: the variant \"Atomic\""),
    ("[FEN \"8/8 w\"] 1. e4 *", "before the first move: in the FEN tag, the board needs 8"),
    ("[FEN \"r3k3/8/8/8/8/8/8/R2K4 w Q\"] 1. O-O-O *", "White's move 1: O-O-O is illegal"),
    ("[Result \"1-0\"][Result \"0-1\"] *", "before the first move: the Result tag is given twice"),
    ("[White] 1. e4 *", "before the first move: \"[White]\" is not a tag"),
    ("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n1. e4 *", "before the first move: a FEN stands outside"),
];

fn cause(text: String) -> Cause {
    match &pgn::read(&text).collect::<Vec<_>>()[..] {
        [Err(ReadError::Game(error))] => error.cause.clone(),
        other => panic!("expected one bad game, but {} were read", other.len()),
    }
}

#[test]
fn a_bad_game_names_its_place_and_cause_and_the_others_load() {
    for line_end in ["\n", "\r\n", "\r"] {
        for (bad, error) in BAD_GAMES {
            let file = format!("1. d4 1-0\n\n{bad}\n\n[Event \"Next\"]\n\n1. c4 0-1\n");
            let read = read_all(file.replace('\n', line_end));
            assert!(read[1].starts_with(&format!("game 2, line 3, {error}")), "{bad}: {read:?}");
            assert_eq!([&read[..1], &read[2..]].concat(), ["d4 1-0", "c4 0-1"], "{bad}");
        }
    }
}

#[test]
fn moves_after_a_result_are_not_taken_for_a_new_game() {
    let read = read_all("1. e4 e5 1-0 2. Nf3 Nc6");
    assert!(read[1].contains("the numbering jumps to 2"), "{read:?}");
}

#[test]
fn a_file_with_no_pgn_in_it_says_what_it_is() {
    for (file, error) in [
        ("", ReadError::NoGames),
        ("Dear Sana,\nthe games will follow.\n", ReadError::NoGames),
        ("(?/?)", ReadError::NoGames),
        ("\x1f‹\x08", ReadError::NotText("compressed with gzip")),
        ("\u{feff}{\\rtf1 1. e4}", ReadError::NotText("a rich text document")),
        (&"\x01".repeat(100), ReadError::NotText("binary data")),
        (&"\0".repeat(MAX_FILE_BYTES + 1), ReadError::TooLarge),
    ] {
        assert_eq!(pgn::read(file).collect::<Vec<_>>(), [Err(error)]);
    }
}

#[test]
fn each_limit_can_be_reached_but_not_passed() {
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read_all(nested(MAX_NESTING)), ["e4 e5 *"]);
    assert_eq!(cause(nested(MAX_NESTING + 1)), Cause::TooDeep);

    let tagged = |tags| (0..tags).map(|tag| format!("[T{tag} \"\"]")).collect::<String>();
    assert_eq!(read_one(tagged(MAX_TAGS)).tags.len(), MAX_TAGS);
    assert_eq!(cause(tagged(MAX_TAGS + 1)), Cause::TooManyTags);

    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(read_one(&longest).game.plies().len(), MAX_PLIES);
    assert_eq!(cause(longest + "e4"), Cause::TooLong);
}

#[test]
fn an_error_quotes_only_the_start_of_long_text() {
    let long = "x".repeat(10_000);
    for text in [format!("1. e4 e5 2. {long}"), format!("[{long}]"), format!("[FEN \"{long}\"]")] {
        assert!(cause(text).to_string().len() < 100);
    }
}
