//! What the coach says, and what it points to.

use bisaat_rules::{Move, Square};

use crate::{Phrase, Reason};

/// The kind of thing that the coach says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// It asks whether the player is sure. Its words say why, and are shown only on request.
    Warning,
    /// It says what was good about the player's move.
    Praise,
    /// It says that the opponent has erred.
    Slip,
    /// It says what is in danger.
    Threat,
    /// It says why a try at a puzzle fails.
    Refutation,
}

/// Something that the coach says. None gives away the move that the player should find.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    /// Its kind.
    pub mood: Mood,
    /// Its words.
    pub words: Phrase,
    /// The opponent's answer that it speaks of.
    pub reply: Option<Move>,
    /// What that answer attacks, from the attacker to the target.
    pub attacks: Vec<[Square; 2]>,
    /// The piece that it points to.
    pub square: Option<Square>,
}

impl Remark {
    /// Words alone.
    pub fn new(mood: Mood, words: Phrase) -> Self {
        Self { mood, words, reply: None, attacks: Vec::new(), square: None }
    }

    pub(super) fn showing(self, reason: &Reason) -> Self {
        Self { reply: reason.reply(), attacks: reason.attacks(), ..self }
    }
}
