//! A game with its annotations: side lines, comments, marks, arrows and clock times.
//!
//! Nothing here recurses, since a file may nest its lines a thousand deep.

pub(crate) mod glyph;
mod merge;
pub(crate) mod note;
mod shape;
mod stored;
mod walk;

pub use self::{
    glyph::sign,
    note::{MOVE_MARKS, Mark, Note, POSITION_MARKS},
    shape::{Ink, Shape},
    stored::{Notes, NotesError},
    walk::Step,
};
use crate::{DrawRule, Game, Line, MAX_PLIES, Move, PlayError, Position, Side};

/// The most moves in one game, side lines included.
pub const MAX_MOVES: usize = 200_000;

/// Names a move of a [`Tree`], and the position after it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

/// One move of a [`Tree`].
#[derive(Debug, Clone)]
pub struct Node {
    /// The move, which is [`Move::NULL`] at the root.
    pub mv: Move,
    /// Its canonical SAN.
    pub san: String,
    /// How many plies lead here.
    pub ply: usize,
    /// What is said of it.
    pub note: Note,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
}

impl Node {
    /// The move before it.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The moves after it, with the one that continues its line first. Two may be the same move.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }
}

/// A start, and every line from it. All its moves are legal.
#[derive(Debug, Clone)]
pub struct Tree {
    start: Position,
    /// A move that is removed keeps its place, so that no id changes.
    nodes: Vec<Node>,
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let line = |tree: &Self| tree.line_to(tree.end_of(NodeId::ROOT));
        line(self) == line(other) && self.notes() == other.notes()
    }
}

impl Eq for Tree {}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let mut tree = Self::new(game.position_at(0).clone());
        for (before, ply) in game.plies().iter().enumerate() {
            tree.push(NodeId(before), ply.mv, ply.san.clone());
        }
        tree
    }
}

impl Tree {
    /// A tree with no moves.
    pub fn new(start: Position) -> Self {
        let (san, note, children) = Default::default();
        let root = Node { mv: Move::NULL, san, ply: 0, note, parent: None, children };
        Self { start, nodes: vec![root] }
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// How many moves it has held, removed ones included.
    pub fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether `id` names one of its moves, or its root.
    pub fn has(&self, id: NodeId) -> bool {
        let is_linked = |id| self[id].parent.is_none_or(|it| self[it].children.contains(&id));
        id.0 < self.nodes.len() && self.ancestors(id).all(is_linked)
    }

    /// The note on a move, to be changed.
    pub fn note_mut(&mut self, id: NodeId) -> &mut Note {
        &mut self.nodes[id.0].note
    }

    /// Who plays a move, and its number.
    pub fn turn_of(&self, id: NodeId) -> (Side, usize) {
        let before = self[id].ply.saturating_sub(1) + usize::from(self.start.turn() == Side::Black);
        (Side::BOTH[before % 2], usize::from(self.start.move_number()) + before / 2)
    }

    /// The moves that lead to `id`, itself the last.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestors(id).take(self[id].ply).collect();
        path.reverse();
        path
    }

    /// The same, as a line.
    pub fn line_to(&self, id: NodeId) -> Line {
        let moves = self.path_to(id).into_iter().map(|id| self[id].mv).collect();
        Line { start: self.start.clone(), moves }
    }

    /// The same, as a game.
    pub fn game_to(&self, id: NodeId, draw_rule: DrawRule) -> Game {
        Game::from_line(self.line_to(id), draw_rule).expect("a tree holds only legal lines")
    }

    /// The last move of the line that runs on from `id`.
    pub fn end_of(&self, id: NodeId) -> NodeId {
        let line = std::iter::successors(Some(id), |&id| self[id].children.first().copied());
        line.last().unwrap_or(id)
    }

    /// The first move of the innermost side line that `id` is in. The main line has none.
    pub fn fork_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).find(|&id| self.rank_of(id) > 0)
    }

    /// The move `mv` after `id`, if it is there.
    pub fn child(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        self[id].children.iter().copied().find(|&child| self[child].mv == mv)
    }

    /// Adds `mv` after `id`, whose position is `before`, behind any moves that are there.
    pub(crate) fn add(
        &mut self,
        id: NodeId,
        before: &Position,
        mv: Move,
    ) -> Result<(NodeId, Position), PlayError> {
        if self[id].ply >= MAX_PLIES || self.size() >= MAX_MOVES {
            return Err(PlayError::TooLong);
        }
        let after = before.after_recorded(mv)?;
        Ok((self.push(id, mv, before.san_leading_to(mv, &after)), after))
    }

    /// Goes to `mv` after `id`, and adds it if it is new.
    pub fn play(&mut self, id: NodeId, mv: Move) -> Result<NodeId, PlayError> {
        match self.child(id, mv) {
            Some(known) => Ok(known),
            None => Ok(self.add(id, self.game_to(id, DrawRule::ByClaim).position(), mv)?.0),
        }
    }

    /// Where a line after `id` belongs if the main line may not grow. PGN has no side line after the
    /// last move, so there it goes after a repeat of that move.
    pub fn beside_main_line(&mut self, id: NodeId) -> NodeId {
        let Some(parent) = self[id].parent.filter(|_| id == self.end_of(NodeId::ROOT)) else {
            return id;
        };
        let repeat = self[parent].children[1..].iter().find(|&&it| self[it].mv == self[id].mv);
        repeat.copied().unwrap_or_else(|| self.push(parent, self[id].mv, self[id].san.clone()))
    }

    /// Removes a move and all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self[id].parent {
            self.nodes[parent.0].children.retain(|&child| child != id);
        }
    }

    /// The place of a move among its alternatives, from 0.
    pub fn rank_of(&self, id: NodeId) -> usize {
        let siblings = self[id].parent.map_or(&[][..], |parent| &self[parent].children);
        siblings.iter().position(|&it| it == id).unwrap_or_default()
    }

    /// Swaps a move with the alternative before it.
    pub fn promote(&mut self, id: NodeId) {
        if let (Some(parent), rank @ 1..) = (self[id].parent, self.rank_of(id)) {
            self.nodes[parent.0].children.swap(rank - 1, rank);
        }
    }

    /// Makes the line that leads to `id` the main one.
    pub fn make_main(&mut self, id: NodeId) {
        for id in self.path_to(id) {
            if let (Some(parent), rank) = (self[id].parent, self.rank_of(id)) {
                self.nodes[parent.0].children[..=rank].rotate_right(1);
            }
        }
    }

    /// The first move, in the order of a PGN, after which `position` stands.
    pub fn find(&self, position: &Position) -> Option<NodeId> {
        let mut open = vec![(NodeId::ROOT, self.start.clone())];
        while let Some((id, here)) = open.pop() {
            if here.repeats(position) {
                return Some(id);
            }
            let next = |&child: &NodeId| Some((child, here.after_recorded(self[child].mv).ok()?));
            open.extend(self[id].children.iter().rev().filter_map(next));
        }
        None
    }

    /// Forgets every move but the first `size` that were added.
    pub(crate) fn truncate(&mut self, size: usize) {
        while self.size() > size {
            if let Some(parent) = self.nodes.pop().and_then(|node| node.parent) {
                self.nodes[parent.0].children.pop();
            }
        }
    }

    pub(crate) fn push(&mut self, parent: NodeId, mv: Move, san: String) -> NodeId {
        let (id, ply) = (NodeId(self.nodes.len()), self[parent].ply + 1);
        let (note, children) = Default::default();
        self.nodes.push(Node { mv, san, ply, note, parent: Some(parent), children });
        self.nodes[parent.0].children.push(id);
        id
    }

    fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }
}
