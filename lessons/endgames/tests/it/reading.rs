//! Files of drills, good and bad.

use bisaat_endgames::Endgames;

use crate::support::{HOLD, MATE, pgn};

const FEN: &str = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";

#[test]
fn drills_gather_under_their_groups_in_the_files_order() {
    let game = |group, name| pgn(FEN, MATE, "").replace("some", group).replace("one", name);
    let all = Endgames::read(&[game("b", "x"), game("a", "y"), game("b", "z")].concat()).unwrap();
    let titles: Vec<_> = all.groups().iter().map(|it| it.title()).collect();
    assert_eq!(titles, ["endgame-group-b", "endgame-group-a"]);
    assert_eq!(all.all().map(|it| it.name.as_str()).collect::<String>(), "xzy");
    assert_eq!((all.get("y").unwrap().position().to_string().as_str(), all.get("w")), (FEN, None));
}

#[test]
fn a_bad_file_is_refused_with_what_to_mend() {
    let good = pgn(FEN, MATE, "");
    let with = |tags: &str| pgn(FEN, &format!("{MATE} {tags}"), "");
    let cases = [
        (String::new(), "no game was found"),
        (good.repeat(2), "drill 2 (one): an earlier drill has the same name"),
        (good.replace("one", "One 1"), "(One 1): it needs a Name tag that is words of a to z"),
        (good.replace("Name", "Title"), "drill 1 (unnamed): it needs a Name tag"),
        (good.replace("Group", "Set"), "it needs a Group tag"),
        (good.replace("FEN", "Board"), "it needs a FEN tag"),
        (good.replace("7k", "8"), "in the FEN tag"),
        (good.replace("6Q1", "6N1"), "the game is already over"),
        (good.replace("win", "lose"), r#"it needs a Goal tag that is "win" or "draw""#),
        (good.replace("mate", "dusk"), r#"Until tag that is "mate", "promotion" or "capture""#),
        (good.replace("Par", "Moves"), "Par tag that is a number"),
        (pgn(FEN, &HOLD.replace('3', "0"), ""), "Hold tag that is a number from 1"),
        (with(r#"[Edge "high"]"#), "Edge tag that is a number"),
        (with(r#"[Fresh "often"]"#), r#"Fresh tag that is "yes" or "no""#),
        (with(r#"[Fresh "yes"]"#).replace("7k", "r6k"), "or pieces against a bare king, can be"),
        (pgn(FEN, MATE, "1. Qb3"), "line 3, White's move 1: Qb3 is illegal"),
        (pgn(FEN, MATE, "1. Qg2 (1. Qb3)"), "Qb3 is illegal"),
    ];
    for (text, expected) in cases {
        let error = Endgames::read(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}
