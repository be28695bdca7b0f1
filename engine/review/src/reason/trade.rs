//! What changes hands in a line.

use bisaat_rules::{Position, Role, Side, pawns_worth};
use serde::{Deserialize, Serialize};

/// More kinds of piece than this, or more of one kind, are too many to take in at a glance.
const MOST_KINDS: usize = 2;
const MOST_ALIKE: usize = 3;
const GREATEST_FIRST: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// What the winner of an exchange takes and gives, with even swaps left out, and the greatest
/// first. It serialises as `q:rp`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Trade {
    /// Never empty.
    pub won: Vec<Role>,
    /// Worth less than that.
    pub given: Vec<Role>,
}

impl Trade {
    /// What `winner` has gained from `start` to `end`, unless a promotion or a melee obscures it.
    pub(crate) fn between(start: &Position, end: &Position, winner: Side) -> Option<Self> {
        let count = |position: &Position, side: Side, role| {
            position.board().colored_pieces(side.into(), role).len()
        };
        let lost = |side, role| count(start, side, role).checked_sub(count(end, side, role));
        let mut trade = Self { won: Vec::new(), given: Vec::new() };
        for role in GREATEST_FIRST {
            let (won, given) = (lost(!winner, role)?, lost(winner, role)?);
            trade.won.extend((given..won).map(|_| role));
            trade.given.extend((won..given).map(|_| role));
        }
        let minor = |roles: &[Role]| roles.iter().position(|&role| pawns_worth(role) == 3);
        while let Some((won, given)) = minor(&trade.won).zip(minor(&trade.given)) {
            trade.won.remove(won);
            trade.given.remove(given);
        }
        // Beside a piece, a pawn more is neither sure nor worth a word.
        while trade.won.len() > 1 && trade.won[0] != Role::Pawn && trade.profit() > 2 {
            let Some(_) = trade.won.pop_if(|role| *role == Role::Pawn) else { break };
        }
        trade.is_plain().then_some(trade)
    }

    /// A knight and a bishop cancel out, so the one that is left over may as well be the `prize`.
    pub(crate) fn naming(mut self, prize: Option<Role>) -> Self {
        if let Some(prize) = prize.filter(|prize| !self.won.contains(prize)) {
            let alike =
                self.won.iter_mut().filter(|role| pawns_worth(**role) == pawns_worth(prize));
            alike.take(1).for_each(|role| *role = prize);
        }
        self
    }

    /// In pawns.
    pub fn profit(&self) -> i32 {
        let sum = |roles: &[Role]| roles.iter().map(|&role| pawns_worth(role) as i32).sum::<i32>();
        sum(&self.won) - sum(&self.given)
    }

    /// Whether it is one such piece for nothing.
    pub fn is_just(&self, role: Role) -> bool {
        self.won == [role] && self.given.is_empty()
    }

    fn is_plain(&self) -> bool {
        let is_short = |roles: &[Role]| {
            let kinds = || roles.chunk_by(Role::eq);
            kinds().count() <= MOST_KINDS && kinds().all(|alike| alike.len() <= MOST_ALIKE)
        };
        self.profit() > 0 && is_short(&self.won) && is_short(&self.given)
    }
}

impl From<Trade> for String {
    fn from(Trade { won, given }: Trade) -> Self {
        let letters = |roles: Vec<Role>| roles.into_iter().map(char::from);
        letters(won).chain([':']).chain(letters(given)).collect()
    }
}

impl TryFrom<String> for Trade {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let roles = |text: &str| text.chars().map(|it| it.try_into().ok()).collect::<Option<_>>();
        let parsed = text
            .split_once(':')
            .and_then(|(won, given)| Some(Self { won: roles(won)?, given: roles(given)? }));
        parsed.filter(Self::is_plain).ok_or("a trade is written as letters, such as q:rp")
    }
}
