//! Which of the kept games the list shows.

use bisaat_puzzles::Date;
use bisaat_rules::{Position, Side};

use super::Entry;
use crate::game::{Finish, Pace, Site};

/// A kind of game, whoever the opponent was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Against a bot.
    Computer,
    /// On this device.
    TwoPlayers,
    /// In a room.
    Online,
    /// On another site.
    Site(Site),
    /// Any other from a file.
    Imported,
    /// A study's chapter, or the player's own analysis.
    Study,
}

/// What a game must be to be listed. The default lets all through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    /// Its kind.
    pub kind: Option<Kind>,
    /// How it went for the player.
    pub finish: Option<Finish>,
    /// The player's side.
    pub side: Option<Side>,
    /// Its pace.
    pub pace: Option<Pace>,
    /// The first day on which it may have been played.
    pub since: Option<Date>,
    /// The last.
    pub until: Option<Date>,
    /// A part of the opponent's name, in any case.
    pub opponent: String,
    /// A position that it reached.
    pub position: Option<Position>,
    /// Words that must each be in one of its names or the opening's, in any case.
    pub words: String,
    /// Openings, each with its name in the player's language, in which the words are sought too.
    pub aliases: Vec<(&'static str, String)>,
}

impl Filter {
    /// All but the position, which the index does not have.
    pub(super) fn test(&self) -> impl Fn(&Entry) -> bool {
        let words: Vec<_> = self.words.split_whitespace().map(str::to_lowercase).collect();
        let opponent = self.opponent.trim().to_lowercase();
        move |entry| {
            let has_words = || {
                let opening = entry.opening.as_deref().unwrap_or_default();
                let alias = self.aliases.iter().find(|(english, _)| *english == opening);
                let alias = alias.map_or("", |(_, alias)| alias);
                let (names, study) = (&entry.names, entry.study.as_deref().unwrap_or_default());
                let names = [&names.white, &names.black, opening, alias, study, entry.own_title()];
                let text = names.join(" ").to_lowercase();
                words.iter().all(|word| text.contains(word))
            };
            let is_opponent = |side| {
                Some(side) != entry.you && entry.names[side].to_lowercase().contains(&opponent)
            };
            self.kind.is_none_or(|kind| kind == entry.kind())
                && self.finish.is_none_or(|finish| Some(finish) == entry.finish())
                && self.side.is_none_or(|side| Some(side) == entry.you)
                && self.pace.is_none_or(|pace| Some(pace) == entry.pace)
                && self.since.is_none_or(|since| entry.date.is_some_and(|it| it >= since.into()))
                && self.until.is_none_or(|until| entry.date.is_some_and(|it| it <= until.into()))
                && (opponent.is_empty() || Side::BOTH.into_iter().any(is_opponent))
                && (words.is_empty() || has_words())
        }
    }
}
