//! Annotations survive reading and writing.

use bisaat_rules::{
    pgn,
    tree::{NodeId, Tree},
};

use crate::support::{movetext, read_one};

/// Also checks that it is the same after being stored, and after being read a second time.
#[track_caller]
fn rewritten(text: &str) -> String {
    let read = read_one(text);
    let stored = serde_json::to_string(&read.tree.notes()).unwrap();
    let tree = Tree::annotated(&read.game, &serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(movetext(&tree), movetext(&read.tree));
    assert_eq!(read_one(read.to_pgn()).tree, read.tree);
    movetext(&tree)
}

#[test]
fn what_is_written_in_the_standard_form_comes_back_as_it_is() {
    for text in [
        "{ Aim at f7 } { [%csl Gf7] } 1. e4 e5",
        "1. e4 $1 ± e5 =+ (1... c5 +/-) 2. d4 ⩲",
        "1. e4 { [%clk 0:09:58.7] } 1... e5 { [%clk 1:00:00] } 2. Nf3 { [%clk 0:09:58.75] }",
        "1. e4 { [%clk 0:01][%timestamp 13] a } 1... e5 $6 $300 { [%c_effect h5;square] }",
        "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e5 2. f4) 2. Nf3",
        "1. e4 ($142 { Also good: } 1. d4 $1 { solid }) 1... e5",
        "1. e4 -- (1... e5 2. --) 2. d4",
    ] {
        assert_eq!(rewritten(text), text);
    }
}

#[test]
fn other_spellings_keep_their_meaning() {
    for (text, expected) in [
        ("1. e4!? e5?? ± 2. Qh5+!! Nc6+- =+", "1. e4 $5 e5 $4 ± 2. Qh5 $3 Nc6 +- =+"),
        ("1. e4 ; a {b}\ne5 [%eval 0.2]", "1. e4 ; a {b} 1... e5 { [%eval 0.2] }"),
        ("[Event \"A\"]\n\n{intro}\n\n1. e4 1-0 {resigns}", "{ intro } 1. e4 { resigns }"),
        ("1. e4 (1. d4) {late} ({empty}) e5", "1. e4 { late } { empty } (1. d4) 1... e5"),
        ("1. e4 (1. d4 (1. c4)) e5", "1. e4 (1. d4) (1. c4) 1... e5"),
        ("1. e4 Sf6 (1... Sc6)", "1. e4 Nf6 (1... Nc6)"),
        ("1.e3 c5 N 2.Nc3 D 2...a6N 3. a3 TN", "1. e3 c5 $146 2. Nc3 $220 a6 $146 3. a3 $146"),
        ("1. e4 e5 0.1s 61s", "1. e4 { [%emt 0:00:00.1] } 1... e5 { [%emt 0:01:01] }"),
    ] {
        assert_eq!(rewritten(text), expected);
    }
    assert!(read_one("1. e4 {two\r\n\r\n lines}").to_pgn().contains("{ two\n\n lines }"));
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_text_and_costs_nothing_else() {
    for (text, expected, fault) in [
        (
            "1. e4 (1. d4 d5 (1... Ke7 {no} (1... f5)) 2. c4) (1. c4) e5",
            "1. e4 (1. d4 d5 { (1... Ke7 (no) (1... f5)) } 2. c4) (1. c4) 1... e5",
            "Black's move 1: Ke7 is illegal",
        ),
        (
            "1. e4 (1. d4 (1. a5) d5 (1... e6) 2. Ke3) e5",
            "1. e4 { (1. d4 (1. a5) d5 (1... e6) 2. Ke3) } 1... e5",
            "White's move 2: Ke3 is illegal",
        ),
        ("1. e4 (best by test) e5", "1. e4 { (best by test) } 1... e5", "\"best\" is not a move"),
        ("1. e4 (1... c5) e5", "1. e4 { (1... c5) } 1... e5", "gives this move to Black"),
        ("[Event \"A\"] (1. d4) 1. e4", "{ (1. d4) } 1. e4", "comes before any move"),
        ("1. Nf3 (1. Sc3)", "1. Nf3 { (1. Sc3) }", "\"Sc3\" is not a move"),
    ] {
        assert_eq!(rewritten(text), expected);
        let warnings = read_one(text).summary().warnings;
        assert!(warnings.len() == 1 && warnings[0].contains(fault), "{warnings:?}");
    }
}

#[test]
fn notes_after_the_result_are_kept() {
    assert_eq!(
        rewritten("[Round \"1\"]\n1. e4 e5 1-0\n{final}\n\n{no game's}"),
        "1. e4 e5 { final }"
    );
    assert_eq!(rewritten("[Round \"1\"]\n1. e4 e5 1-0 (1... c5) (on time)"), "1. e4 e5 (1... c5)");
}

#[test]
fn a_variation_may_be_what_tells_the_language() {
    let fen = "[FEN \"4k3/8/8/8/8/8/8/3RK3 w - - 0 1\"]";
    assert_eq!(rewritten(&format!("{fen} 1. Rd2 (1. Td7 Rxd7) *")), "1. Kd2 (1. Rd7 Kxd7)");
}

#[test]
fn moves_that_go_on_in_a_sentence_are_never_dropped_unsaid() {
    for text in [
        "[1/2/26, 9:00] A: 1. e4 e5 2. Nf3 Nc6 3. Bc4\n[1/2/26, 9:01] A: then Nf6 Ng5 d5\n[1/2/26, 9:02] A: 1-0",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6\n\nAfter that O-O Be7 Re1 b5 Bb3 d6 1-0",
    ] {
        assert!(pgn::read(text).next().unwrap().is_err(), "{text}");
    }
}

#[test]
fn a_move_with_countless_arrows_draws_a_boardful() {
    let text = format!("1. e4 {{[%cal {}]}} *", "Ga1a2,".repeat(80_000));
    let mut tree = pgn::read(&text).next().unwrap().unwrap().tree;
    tree.merge(
        &pgn::read(&text.replace('a', "b").replace("cbl", "cal")).next().unwrap().unwrap().tree,
    );
    assert_eq!(tree[NodeId(1)].note.shapes().len(), 128);
}

#[test]
fn no_comment_makes_the_written_file_unreadable() {
    for (comment, expected) in [
        ("\u{1}".repeat(40), "\u{fffd}".repeat(40)),
        ("see\n[Event \"A\"] { there".into(), "see\n[Event \"A\"] ( there".into()),
    ] {
        let mut tree = read_one("1. e4").tree;
        tree.note_mut(NodeId::ROOT).comments.push(comment);
        let read = read_one(pgn::write_annotated(&[], &tree, pgn::GameResult::Unknown));
        assert_eq!(read.tree[NodeId::ROOT].note.comments, [expected]);
    }
}
