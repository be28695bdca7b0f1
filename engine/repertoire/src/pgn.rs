//! A repertoire from annotated games, and as PGN again.

use std::collections::BTreeSet;

use bisaat_rules::{
    Position, Side,
    pgn::{GameResult, write_annotated},
    tree::{Mark, NodeId, Note, Tree},
};

use crate::{Editor, Key, Repertoire, TooLarge};

/// `?`, `??` and `?!`. A study shows such a move of the player's as a warning, and not to be learnt.
const BAD_MARKS: [Mark; 3] = [2, 4, 6];

/// What was left out of some games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Taken {
    /// The player's moves that are marked as bad, each with what follows it.
    pub bad_moves: usize,
    /// Games that begin in a position which the repertoire never reaches.
    pub strays: usize,
}

impl Editor {
    /// Adds every line and note of `trees`.
    pub fn add_trees(&mut self, trees: &[Tree]) -> Result<Taken, TooLarge> {
        let (mut taken, mut waiting) = (Taken::default(), Vec::from_iter(trees));
        // A chapter may begin where a later one leads.
        loop {
            let ends = self.repertoire.live().map(|entry| entry.to);
            let reached: BTreeSet<_> = ends.chain([Key::start()]).collect();
            let is_reached = |tree: &mut &Tree| reached.contains(&Key::of(tree.start()));
            let ready: Vec<_> = waiting.extract_if(.., is_reached).collect();
            if ready.is_empty() {
                return Ok(Taken { strays: waiting.len(), ..taken });
            }
            for tree in ready {
                taken.bad_moves += self.add_tree(tree)?;
            }
        }
    }

    /// Gives how many bad moves it left out.
    fn add_tree(&mut self, tree: &Tree) -> Result<usize, TooLarge> {
        let (mut bad_moves, mut open) = (0, vec![(NodeId::ROOT, tree.start().clone())]);
        while let Some((id, position)) = open.pop() {
            let mut onward = Vec::new();
            for &child in tree[id].children() {
                let (node, is_own) = (&tree[child], position.turn() == self.side);
                if is_own && node.note.all_marks().iter().any(|mark| BAD_MARKS.contains(mark)) {
                    bad_moves += 1;
                } else if let Ok(after) = position.after(node.mv) {
                    self.add(&position, node.mv, &after, &note_of(tree, child))?;
                    onward.push((child, after));
                }
            }
            open.extend(onward.into_iter().rev());
        }
        Ok(bad_moves)
    }
}

/// Without clock times. The first move has the words that stand before the game too.
fn note_of(tree: &Tree, id: NodeId) -> Note {
    let (written, mut note) = (&tree[id].note, Note::default());
    let is_first = tree[NodeId::ROOT].children().first() == Some(&id);
    let opening_words = is_first.then(|| tree[NodeId::ROOT].note.text());
    let words = [opening_words.unwrap_or_default(), written.lead_text(), written.text()];
    note.set_text(&Vec::from_iter(words.into_iter().filter(|it| !it.is_empty())).join(" "));
    note.marks = written.all_marks();
    written.shapes().into_iter().for_each(|shape| note.toggle_shape(shape));
    note
}

impl Repertoire {
    /// As one game with variations. A line that transposes ends where it meets the other.
    pub fn pgn(&self, side: Side) -> String {
        let (mut tree, mut seen) = (Tree::new(Position::default()), BTreeSet::new());
        let mut open = vec![(NodeId::ROOT, Position::default())];
        while let Some((id, position)) = open.pop() {
            let moves =
                if seen.insert(Key::of(&position)) { self.moves(&position) } else { vec![] };
            let onward = moves.into_iter().filter_map(|entry| {
                let child = tree.play(id, entry.mv).ok()?;
                tree.note_mut(child).clone_from(&entry.note);
                Some((child, position.after(entry.mv).ok()?))
            });
            open.extend(Vec::from_iter(onward).into_iter().rev());
        }
        let event = if side == Side::White { "White repertoire" } else { "Black repertoire" };
        let tags = [("Event", event), ("Orientation", side.name())];
        let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned()));
        write_annotated(&tags, &tree, GameResult::Unknown)
    }
}
