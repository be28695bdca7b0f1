//! What players and games are called, as data that the interface words.

use bisaat_protocol::Bot;
use bisaat_rules::{BySide, Side};

use super::{Origin, PastGame};

/// What someone is called on this screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Name {
    /// The person holding the phone.
    You,
    /// A bot.
    Bot(Bot),
    /// A name that a person gave.
    Given(String),
    /// Someone known only by their colour.
    Side(Side),
    /// A friend who gave no name.
    Friend,
    /// A stranger who gave none.
    Opponent,
    /// A room's host who gave none, to a spectator.
    Host,
    /// Its guest, likewise.
    Guest,
    /// Someone who only watches, and so cannot pass for a player. The name may be empty.
    Spectator(String),
}

impl Name {
    /// `given`, or else the colour.
    pub(crate) fn or_side(given: &str, side: Side) -> Self {
        if given.is_empty() { Self::Side(side) } else { Self::Given(given.to_owned()) }
    }
}

/// Who plays, as a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Title {
    /// The player, against this opponent.
    Against(Name),
    /// Two others.
    Between(BySide<Name>),
    /// Two people on this device who gave no names.
    TwoPlayers,
    /// Nobody: it is what the player tried on the analysis board.
    Analysis,
    /// A chapter, or a game with no players, by its own name.
    Named(String),
}

impl Title {
    /// For a kept game.
    pub fn of_game(past: &PastGame) -> Self {
        match past.own_title() {
            Some(title) => Self::Named(title.to_owned()),
            None => Self::of(past.origin, &BySide::from_fn(|side| past.name(side).to_owned())),
        }
    }

    /// For a game with these names in its tags.
    pub fn of(origin: Origin, names: &BySide<String>) -> Self {
        let name = |side| match origin {
            // PGN has "Surname, First names", and two of those do not fit on a line.
            Origin::Imported | Origin::Analysis => {
                names[side].split(',').next().unwrap_or_default()
            }
            _ => &names[side],
        };
        match origin {
            Origin::Computer(bot) => Self::Against(Name::Bot(bot)),
            Origin::TwoPlayers if *names == BySide::default() => Self::TwoPlayers,
            Origin::Analysis if *names == BySide::default() => Self::Analysis,
            _ => Self::Between(BySide::from_fn(|side| Name::or_side(name(side), side))),
        }
    }
}
