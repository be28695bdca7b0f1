//! Annotations: side lines, marks, shapes and words survive storage, an edit and a repertoire.

use bisaat_harness::files::NOTED;
use bisaat_repertoire::{Editor, Repertoire};
use bisaat_rules::{
    Side, Timestamp,
    pgn::{self, GameResult},
    tree::{NodeId, Notes, Step, Tree},
};

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    // The last line also stands for what a player types into a note.
    let typed = text.lines().last().unwrap_or_default();
    for read in pgn::read(&text).flatten().take(4) {
        let stored = serde_json::to_string(&read.tree.notes()).expect("notes can be stored");
        let notes: Notes = serde_json::from_str(&stored).expect("and read back");
        let tree = Tree::annotated(&read.game, &notes).expect("they fit their own game");
        assert_eq!(written(&tree), written(&read.tree));
        assert_edits_are_kept(tree, typed);
        assert_a_repertoire_reads_back(&read.tree);
    }
}

fn written(tree: &Tree) -> String {
    pgn::write_annotated(&[], tree, GameResult::Unknown)
}

fn read_back(pgn: &str) -> Tree {
    let read: Result<Vec<_>, _> = pgn::read(pgn).collect();
    let Ok([read]) = read.as_deref() else { panic!("{pgn} reads as {read:?}") };
    read.tree.clone()
}

fn assert_edits_are_kept(mut tree: Tree, typed: &str) {
    let moves = |tree: &Tree| {
        let moved = |step| if let Step::Move(id) = step { Some(id) } else { None };
        tree.walk().filter_map(moved).collect::<Vec<NodeId>>()
    };
    let facts = |tree: &Tree| {
        let of = |id: NodeId| (tree[id].mv, tree[id].note.clock(), tree[id].note.shapes());
        moves(tree).into_iter().map(of).collect::<Vec<_>>()
    };
    let before = facts(&tree);
    moves(&tree).into_iter().take(6).for_each(|id| tree.note_mut(id).set_text(typed));
    if !before.is_empty() {
        let pgn = written(&tree);
        assert_eq!(facts(&read_back(&pgn)), before, "typed words passed for more: {pgn}");
    }
}

fn assert_a_repertoire_reads_back(tree: &Tree) {
    let exported = |tree: &Tree| {
        let mut editor = Editor::new(&Repertoire::default(), Side::White, Timestamp(1));
        editor.add_trees(std::slice::from_ref(tree)).ok()?;
        let added = editor.added();
        Some((added, editor.finish().pgn(Side::White)))
    };
    if let Some((added @ 1.., pgn)) = exported(tree) {
        assert_eq!(exported(&read_back(&pgn)).map(|again| again.0), Some(added), "{pgn}");
    }
}

pub fn seeds() -> Vec<String> {
    let transposing = "1. Nf3 {[%cal Gg1f3,Rd7d5] [%csl Ye4]} d5 (1... Nf6 2. d4?! d5 ; x\n) 2. d4 \
        Nf6 $14 ({lead} 2... c5 {[%eval #-3] [%clk 1:02:03.4]}) 3. c4 -- 4. g3 ± *\n[%clk 0:01] } {";
    vec![NOTED.to_owned(), transposing.to_owned()]
}
