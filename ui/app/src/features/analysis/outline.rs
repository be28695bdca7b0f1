//! A tree as rows to read: one for each run of a line, indented by how deep it lies.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_rules::{
    Side,
    tree::{Mark, NodeId, Step, Tree, sign},
};

/// In a larger tree only about this many steps on either side of the move on screen are drawn.
const REACH: usize = 400;
/// Deeper lines are indented no further, since they would have no room left.
const DEEPEST: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct OutlineRow {
    /// 0 for the main line.
    pub depth: usize,
    /// It is where a side line begins.
    pub is_first: bool,
    pub items: Vec<OutlineItem>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum OutlineItem {
    Move {
        id: NodeId,
        /// Such as `12.` or `12…`, where one is needed.
        number: Option<String>,
        san: String,
        /// Its marks, as signs.
        signs: String,
        /// Its place in the main line from 1, if it is in that.
        ply: Option<usize>,
        has_shapes: bool,
        is_current: bool,
    },
    /// Words about the move with this id.
    Comment(NodeId, String),
    /// Moves that are not drawn, of which this is the nearest.
    More(NodeId),
}

pub(super) fn rows(tree: &Tree, current: NodeId) -> Vec<OutlineRow> {
    let steps: Vec<_> = tree.walk().collect();
    let place = steps.iter().position(|&step| step == Step::Move(current)).unwrap_or(0);
    // The window moves in strides, so that most steps redraw nothing.
    let middle = place / (REACH / 2) * (REACH / 2);
    let (from, to) = (middle.saturating_sub(REACH), (middle + 2 * REACH).min(steps.len()));
    let more =
        |step: &Step| if let Step::Move(id) = *step { Some(OutlineItem::More(id)) } else { None };
    let opened = |it: Step| steps[..from].iter().filter(|&&step| step == it).count();
    let mut depth = opened(Step::Open) - opened(Step::Close);

    let before = steps[..from].iter().rev().find_map(more);
    let first = before.or_else(|| comment(NodeId::ROOT, tree[NodeId::ROOT].note.text()));
    let mut rows = vec![OutlineRow {
        depth: depth.min(DEEPEST),
        is_first: false,
        items: Vec::from_iter(first),
    }];
    for &step in &steps[from..to] {
        match (step, rows.last_mut()) {
            (Step::Move(id), Some(row)) => {
                push_move(&mut row.items, tree, id, depth == 0, id == current);
            }
            _ => {
                let is_first = step == Step::Open;
                depth = if is_first { depth + 1 } else { depth - 1 };
                rows.push(OutlineRow { depth: depth.min(DEEPEST), is_first, items: Vec::new() });
            }
        }
    }
    rows.last_mut().into_iter().for_each(|row| row.items.extend(steps[to..].iter().find_map(more)));
    rows.retain(|row| !row.items.is_empty());
    rows
}

fn push_move(
    items: &mut Vec<OutlineItem>,
    tree: &Tree,
    id: NodeId,
    is_main: bool,
    is_current: bool,
) {
    let (node, note) = (&tree[id], &tree[id].note);
    let lead = [signs(&note.lead_marks), note.lead_text()].join(" ");
    items.extend(comment(id, lead.trim().to_owned()));
    let number = match (tree.turn_of(id), items.last()) {
        ((Side::White, number), _) => Some(format!("{number}.")),
        (_, Some(OutlineItem::Move { .. })) => None,
        ((_, number), _) => Some(format!("{number}…")),
    };
    items.push(OutlineItem::Move {
        id,
        number,
        san: node.san.clone(),
        signs: signs(&note.all_marks()),
        ply: is_main.then_some(node.ply),
        has_shapes: !note.shapes().is_empty(),
        is_current,
    });
    items.extend(comment(id, note.text()));
}

fn comment(id: NodeId, text: String) -> Option<OutlineItem> {
    (!text.is_empty()).then_some(OutlineItem::Comment(id, text))
}

/// A verdict on the move stands against it, and any other sign after a space.
fn signs(marks: &[Mark]) -> String {
    let spaced = |&mark: &Mark| Some([if mark <= 6 { "" } else { " " }, sign(mark)?].concat());
    marks.iter().filter_map(spaced).collect()
}
