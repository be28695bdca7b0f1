//! Something to say, in no language yet.

use bisaat_rules::{Move, Position};

/// Gives the Fluent message with this id, with these variables filled in.
pub type Translate<'a> = &'a dyn Fn(&str, &[(&str, String)]) -> String;

/// Fluent messages and what goes in them, so that the interface and the program say the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phrase {
    /// A square, a number or the key of a variant.
    Text(String),
    /// Moves, one after another from this position.
    Moves(Box<Position>, Vec<Move>),
    /// The message with this id, and its variables.
    Message(String, Vec<(&'static str, Self)>),
    /// One after another.
    Sentences(Vec<Self>),
}

impl Phrase {
    /// A message with no variables.
    pub fn plain(id: &str) -> Self {
        Self::with(id, Vec::new())
    }

    pub(crate) fn with(id: &str, variables: Vec<(&'static str, Self)>) -> Self {
        Self::Message(id.to_owned(), variables)
    }

    pub(crate) fn text(text: &impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn of_move(position: &Position, mv: Move) -> Self {
        Self::Moves(position.clone().into(), vec![mv])
    }

    /// Those that there are, one after another.
    pub fn all<const N: usize>(sentences: [Option<Self>; N]) -> Self {
        Self::Sentences(sentences.into_iter().flatten().collect())
    }

    /// In words, with its moves in notation.
    pub fn written(&self, translate: Translate) -> String {
        self.worded(translate, &Position::san)
    }

    /// In words, with each move as `name` gives it.
    pub fn worded(&self, translate: Translate, name: &dyn Fn(&Position, Move) -> String) -> String {
        let parts: Vec<_> = match self {
            Self::Text(text) => return text.clone(),
            Self::Message(id, variables) => {
                let worded = variables.iter().map(|(key, it)| (*key, it.worded(translate, name)));
                return translate(id, &worded.collect::<Vec<_>>());
            }
            Self::Sentences(all) => all.iter().map(|it| it.worded(translate, name)).collect(),
            Self::Moves(start, moves) => {
                // A review is read back from a file, so its moves are not taken to be legal.
                let mut at = (**start).clone();
                let named = |&mv: &Move| match at.after(mv) {
                    Ok(next) => name(&std::mem::replace(&mut at, next), mv),
                    Err(_) => mv.to_string(),
                };
                moves.iter().map(named).collect()
            }
        };
        parts.join(" ")
    }
}
