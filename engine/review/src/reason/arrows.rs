//! What to draw on the board beside a sentence.

use bisaat_rules::{Move, Square};

use super::{Blow, Flaw, Reason, Tactic};

impl Reason {
    /// The opponent's answer that it speaks of.
    pub fn reply(&self) -> Option<Move> {
        match self {
            Self::Allowed(blow, _) => Some(blow.first()),
            Self::Flawed(Flaw::Allows(plan), _) => Some(plan.mv),
            _ => None,
        }
    }

    /// What the first move of its blow attacks, from the attacker to the target.
    pub fn attacks(&self) -> Vec<[Square; 2]> {
        self.blow().filter(|blow| blow.lead.is_empty()).map(Blow::attacks).unwrap_or_default()
    }

    /// The blow that it speaks of, whether allowed or missed.
    pub fn blow(&self) -> Option<&Blow> {
        match self {
            Self::Allowed(blow, _) | Self::Missed(blow) => Some(blow),
            _ => None,
        }
    }
}

impl Blow {
    /// Each attack that it makes once its move is played, from the attacker to the target.
    pub fn attacks(&self) -> Vec<[Square; 2]> {
        let from = self.mv.to;
        match self.tactic {
            Tactic::Fork(one, other) => vec![[from, one.square], [from, other.square]],
            Tactic::Pin(_, target)
            | Tactic::Skewer(_, target)
            | Tactic::PileOn(target, _)
            | Tactic::Trap(target) => vec![[from, target.square]],
            Tactic::Discovery(by, target) => vec![[by.square, target.square]],
            _ => Vec::new(),
        }
    }
}
