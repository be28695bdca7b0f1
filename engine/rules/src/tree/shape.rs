//! Arrows and rings on the board, as the commands `%cal` and `%csl` spell them.

use std::fmt;

use crate::Square;

/// The colour of a [`Shape`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants are the colours' names")]
pub enum Ink {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Ink {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["green", "red", "blue", "yellow"][self as usize]
    }

    fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

/// An arrow, or a ring if both squares are the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Its colour.
    pub ink: Ink,
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
}

impl Shape {
    pub(super) const COMMANDS: [&str; 2] = ["csl", "cal"];

    pub(super) fn command(self) -> &'static str {
        Self::COMMANDS[usize::from(self.from != self.to)]
    }

    /// A colour that is not one of the four shows as the first.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let ink = Ink::ALL.into_iter().find(|ink| text.starts_with(ink.letter()));
        let from = text.get(1..3)?.parse().ok()?;
        let to = if text.len() == 3 { from } else { text.get(3..)?.parse().ok()? };
        Some(Self { ink: ink.unwrap_or_default(), from, to })
    }

    pub(super) fn covers(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ink.letter(), self.from)?;
        if self.from == self.to { Ok(()) } else { write!(f, "{}", self.to) }
    }
}
