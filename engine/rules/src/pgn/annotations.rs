//! Builds the tree of one game: its notes, and its variations.

use std::{mem, ops::Range, time::Duration};

use super::{Cause, error::Fault};
use crate::{
    Move, Position,
    tree::{
        Mark, NodeId, Note, Tree, glyph,
        note::{tenths, time_command, without_braces},
    },
};

/// A variation that is open.
#[derive(Debug)]
struct Variation {
    opened_at: usize,
    /// The move that it stands in for.
    of: NodeId,
    /// The tree's size when it began.
    size: usize,
    /// Its latest move, and the position before that.
    last: Option<(NodeId, Position)>,
    position: Position,
    /// What precedes its first move.
    lead: Note,
    fault: Option<Fault>,
}

/// A variation that could not be played.
#[derive(Debug)]
struct Spoilt {
    of: NodeId,
    text: Range<usize>,
    fault: Fault,
}

#[derive(Debug)]
pub(super) struct Annotations {
    tree: Tree,
    /// The latest move of the main line.
    main: NodeId,
    open: Vec<Variation>,
    /// How many brackets are open inside a variation that has a fault.
    skipped: usize,
    spoilt: Vec<Spoilt>,
    /// How long each move took, where a site lists that among the moves.
    times: Vec<Duration>,
}

impl Annotations {
    pub fn new(start: Position) -> Self {
        let (main, open, skipped, spoilt, times) = Default::default();
        Self { tree: Tree::new(start), main, open, skipped, spoilt, times }
    }

    pub fn size(&self) -> usize {
        self.tree.size()
    }

    /// The position in the open variation, if one is open.
    pub fn position(&self) -> Option<&Position> {
        Some(&self.open.last()?.position)
    }

    pub fn is_skipping(&self) -> bool {
        self.open.last().is_some_and(|it| it.fault.is_some())
    }

    pub fn extend_main_line(&mut self, mv: Move, san: String) {
        self.main = self.tree.push(self.main, mv, san);
    }

    /// `before_main` is the position before the main line's latest move.
    pub fn open(&mut self, at: usize, before_main: &Position) {
        if self.is_skipping() {
            self.skipped += 1;
            return;
        }
        let (of, position) = match self.open.last() {
            None => (self.main, before_main),
            Some(Variation { last: Some((id, before)), .. }) => (*id, before),
            Some(outer) => (outer.of, &outer.position),
        };
        let (size, position, (last, lead, fault)) = (self.size(), position.clone(), <_>::default());
        self.open.push(Variation { opened_at: at, of, size, last, position, lead, fault });
    }

    pub fn close(&mut self, at: usize) {
        if self.skipped > 0 {
            self.skipped -= 1;
            return;
        }
        let Some(Variation { opened_at, of, size, lead, fault, .. }) = self.open.pop() else {
            return;
        };
        if let Some(fault) = fault {
            self.tree.truncate(size);
            while self.spoilt.pop_if(|inner| inner.text.start > opened_at).is_some() {}
            self.spoilt.push(Spoilt { of, text: opened_at..at + 1, fault });
        } else {
            // It had no move for these to stand before.
            lead.lead_marks.into_iter().for_each(|mark| self.mark(mark));
            self.comments().extend(lead.lead);
        }
    }

    /// Plays a move of the open variation.
    pub fn play(&mut self, at: usize, mv: Result<Move, Cause>) {
        let Some(line) = self.open.last_mut() else { return };
        let parent = line.last.as_ref().map(|last| last.0).or(self.tree[line.of].parent());
        let added = mv.and_then(|mv| {
            Ok(self.tree.add(parent.ok_or(Cause::VariationFirst)?, &line.position, mv)?)
        });
        match added {
            Ok((id, after)) => {
                *self.tree.note_mut(id) = mem::take(&mut line.lead);
                line.last = Some((id, mem::replace(&mut line.position, after)));
            }
            Err(cause) => self.spoil(at, cause),
        }
    }

    /// Gives up on the open variation.
    pub fn spoil(&mut self, at: usize, cause: Cause) {
        if let Some(Variation { position, fault, .. }) = self.open.last_mut() {
            let turn = (position.turn(), position.move_number());
            fault.get_or_insert(Fault { at, turn: Some(turn), cause });
        }
    }

    /// Takes the text between a comment's braces, of which one space at each end is padding.
    pub fn comment(&mut self, text: &str) {
        let text = text.strip_prefix(' ').unwrap_or(text);
        let text = text.strip_suffix(' ').unwrap_or(text);
        if !text.is_empty() {
            let text = if text.contains('\r') { with_line_feeds(text) } else { text.to_owned() };
            self.comments().push(text);
        }
    }

    /// Takes the text after a semicolon.
    pub fn aside(&mut self, text: &str) {
        match self.latest() {
            Some(note) => note.asides.extend((!text.is_empty()).then(|| text.to_owned())),
            None => self.comment(&without_braces(text)),
        }
    }

    pub fn mark(&mut self, mark: Mark) {
        let marks = self.before_or_after(|it| &mut it.lead_marks, |it| &mut it.marks);
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }

    /// Takes what follows a move, or signs that stand alone.
    pub fn signs(&mut self, signs: &str) {
        let (verdict, other) = glyph::split(signs);
        verdict.into_iter().for_each(|mark| self.mark(mark));
        match (other, self.latest()) {
            (Some(sign), Some(note)) if !note.signs.iter().any(|it| it == sign) => {
                note.signs.push(sign.to_owned());
            }
            (Some(sign), None) => self.comment(sign),
            _ => {}
        }
    }

    pub fn time(&mut self, time: Duration) {
        self.times.push(time);
    }

    /// The tree, in which each variation that could not be played is a comment, and their faults.
    pub fn finish(mut self, text: &str) -> (Tree, Vec<Fault>) {
        // With any other count there is no telling which move a time is of.
        if self.times.len() == self.tree[self.main].ply {
            for (id, time) in self.tree.path_to(self.main).into_iter().zip(self.times) {
                self.tree.note_mut(id).comments.push(time_command("emt", tenths(time)));
            }
        }
        let keep = |Spoilt { of, text: range, fault }| {
            // Its commands are about positions that never arise.
            let text = without_braces(&with_line_feeds(&text[range])).replace("[%", "[ %");
            self.tree.note_mut(of).comments.push(text);
            fault
        };
        let faults = self.spoilt.into_iter().map(keep).collect();
        (self.tree, faults)
    }

    fn comments(&mut self) -> &mut Vec<String> {
        self.before_or_after(|it| &mut it.lead, |it| &mut it.comments)
    }

    /// The note on the latest move, unless a variation has yet to make its first.
    fn latest(&mut self) -> Option<&mut Note> {
        let id = self.open.last().map_or(Some(self.main), |it| Some(it.last.as_ref()?.0))?;
        Some(self.tree.note_mut(id))
    }

    fn before_or_after<T>(&mut self, before: Part<T>, after: Part<T>) -> &mut T {
        match self.open.last_mut() {
            Some(Variation { last: None, lead, .. }) => before(lead),
            Some(Variation { last: Some((id, _)), .. }) => after(self.tree.note_mut(*id)),
            None => after(self.tree.note_mut(self.main)),
        }
    }
}

type Part<T> = fn(&mut Note) -> &mut T;

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
