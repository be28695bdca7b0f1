//! A tree's moves in the order in which they are written.

use super::{NodeId, Tree};

/// One step of [`Tree::walk`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Move(NodeId),
    /// A side line begins, in place of the move before.
    Open,
    /// It ends.
    Close,
}

impl Tree {
    /// Each move, followed by its alternatives and then by the rest of its line.
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        let next_of = |id: NodeId| self[id].children.first().copied().map(Step::Move);
        let mut open = Vec::from_iter(next_of(NodeId::ROOT));
        std::iter::from_fn(move || {
            let step = open.pop()?;
            if let Step::Move(id) = step {
                open.extend(next_of(id));
                let siblings = self[id].parent.map_or(&[][..], |parent| &self[parent].children);
                for &other in siblings.strip_prefix(&[id]).unwrap_or_default().iter().rev() {
                    open.extend([Step::Close, Step::Move(other), Step::Open]);
                }
            }
            Some(step)
        })
    }
}
