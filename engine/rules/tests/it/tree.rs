//! Editing and joining annotated games.

use std::time::Duration;

use bisaat_rules::{
    Square,
    tree::{Ink, NodeId, Notes, NotesError, Shape, Tree},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{movetext, read_one, seeded};

fn tree(text: &str) -> Tree {
    read_one(text).tree
}

fn at(tree: &Tree, moves: &str) -> NodeId {
    moves.split(' ').fold(NodeId::ROOT, |id, mv| tree.child(id, mv.parse().unwrap()).unwrap())
}

#[test]
fn a_line_is_promoted_made_main_or_removed_with_its_notes() {
    let mut tree = tree("1. e4 (1. d4) (1. c4 e5 (1... c5 {even})) e5");
    let (english, symmetrical) = (at(&tree, "c2c4"), at(&tree, "c2c4 c7c5"));
    tree.promote(english);
    assert_eq!(movetext(&tree), "1. e4 (1. c4 e5 (1... c5 { even })) (1. d4) 1... e5");
    tree.make_main(symmetrical);
    assert_eq!(movetext(&tree), "1. c4 (1. e4 e5) (1. d4) 1... c5 { even } (1... e5)");
    tree.remove(english);
    assert_eq!(movetext(&tree), "1. e4 (1. d4) 1... e5");
    assert!(!tree.has(symmetrical) && tree.has(at(&tree, "d2d4")));
}

#[test]
fn words_and_shapes_change_without_harm_to_other_commands() {
    let mut tree = tree("1. e4! {[%clk 0:03:00][%x y] old [%cal Ge2e4,Zd2d4]}");
    let note = tree.note_mut(NodeId(1));
    assert_eq!((note.text().as_str(), note.shapes().len()), ("old", 2));
    note.set_text("} 1-0 {[%clk 0:00:01]");
    note.toggle_shape(Shape { ink: Ink::Red, from: Square::E2, to: Square::E4 });
    note.toggle_shape(Shape { ink: Ink::Blue, from: Square::F7, to: Square::F7 });
    [4, 14].into_iter().for_each(|mark| note.toggle_mark(mark));
    assert_eq!(note.clock(), Some(Duration::from_secs(180)));
    assert_eq!(
        movetext(&tree),
        "1. e4 $4 $14 { [%clk 0:03:00] [%x y] } { ) 1-0 ([ %clk 0:00:01] } \
         { [%cal Zd2d4,Re2e4] } { [%csl Bf7] }"
    );
}

#[test]
fn a_merge_adds_what_is_missing_and_leaves_the_main_line() {
    for (ours, theirs, merged) in [
        ("1. e4 e5", "{a} 1. e4! {b} (1. d4) e5", "{ a } 1. e4 $1 { b } (1. d4) 1... e5"),
        (
            "1. e4? {mine} e5",
            "1. e4! ± {yours} c5",
            "1. e4 $2 $16 { mine } { yours } 1... e5 (1... c5)",
        ),
        (
            "1. e4 {[%clk 0:01:00] a\nb c}",
            "1. e4 {[%clk 0:02:00] a b}",
            "1. e4 { [%clk 0:01:00] a b c }",
        ),
        ("1. e4", "1. e4 e5", "1. e4 (1. e4 e5)"),
        ("1. e4 {[%csl Ga1]}", "1. e4 {[%csl Ra1,Rb1]}", "1. e4 { [%csl Ga1,Rb1] }"),
    ] {
        let mut ours = tree(ours);
        for _ in 0..2 {
            ours.merge(&tree(theirs));
            assert_eq!(movetext(&ours), merged);
        }
    }
}

#[test]
fn notes_of_another_game_are_refused() {
    let game = read_one("1. e4 e5").game;
    for notes in [
        r#"{"clocks": [1, 2, 3]}"#,
        r#"{"branches": [[0, "e7e5"]]}"#,
        r#"{"branches": [[2, "g1f3"]]}"#,
        r#"{"branches": [[3, "g1f3"]]}"#,
        r#"{"remarks": [[3, {"marks": [1]}]]}"#,
    ] {
        assert_eq!(serde_json::from_str::<Notes>(notes).unwrap().check(&game), Err(NotesError));
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    let words = "[a-c {}\\[\\]%;()\n\"]{0,8}";
    vec((0..9, any::<Index>(), any::<Index>(), words), 0..60).prop_map(|edits| {
        let mut tree = Tree::new(Default::default());
        for (kind, place, choice, words) in edits {
            let id = Some(NodeId(place.index(tree.size() + 1))).filter(|&id| tree.has(id));
            let id = id.unwrap_or_default();
            let moves = tree.game_to(id, Default::default()).position().legal_moves();
            match kind {
                0 => tree.make_main(id),
                1 if choice.index(4) == 0 => tree.remove(id),
                2 => tree.note_mut(id).set_text(&words),
                3 => tree.note_mut(id).toggle_mark(choice.index(20) as u16),
                _ => drop(tree.play(id, *choice.get(&moves[..moves.len().min(3)]))),
            }
        }
        tree
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_edited_tree_reads_back_from_pgn_and_from_the_store(tree in trees()) {
        let read = read_one(bisaat_rules::pgn::write_annotated(&[], &tree, None.into()));
        prop_assert_eq!(&read.tree, &tree);
        prop_assert_eq!(movetext(&Tree::annotated(&read.game, &tree.notes())?), movetext(&tree));
    }

    #[test]
    fn a_second_merge_changes_nothing(mut ours in trees(), theirs in trees()) {
        let before = ours.clone();
        ours.merge(&before);
        prop_assert_eq!(&ours, &before);
        ours.merge(&theirs);
        let once = ours.clone();
        ours.merge(&theirs);
        prop_assert_eq!(ours, once);
    }
}
