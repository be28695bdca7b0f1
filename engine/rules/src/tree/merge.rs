//! Joins two annotated copies of one game.

use super::{MAX_MOVES, NodeId, Tree};

impl Tree {
    /// Adds every line and note that only `other` has. The main line stays as it is, unless there is
    /// none. A second time changes nothing.
    pub fn merge(&mut self, other: &Self) {
        if self.start != other.start {
            return;
        }
        let end = Some(self.end_of(NodeId::ROOT)).filter(|&end| end != NodeId::ROOT);
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((mut ours, theirs)) = pairs.pop() {
            self.note_mut(ours).merge(&other[theirs].note);
            if Some(ours) == end && !other[theirs].children.is_empty() {
                ours = self.beside_main_line(ours);
            }
            // A move that is there twice is paired twice, in order.
            let mut unpaired = self[ours].children.clone();
            for &child in &other[theirs].children {
                let node = &other[child];
                match unpaired.iter().position(|&own| self[own].mv == node.mv) {
                    Some(place) => pairs.push((unpaired.remove(place), child)),
                    None if self.size() + 1 >= MAX_MOVES => {}
                    None => pairs.push((self.push(ours, node.mv, node.san.clone()), child)),
                }
            }
        }
    }
}
