//! Why a try was wrong.

use bisaat_rules::{Move, Square};

/// The Fluent file in `content/` with the messages that every unit shares.
pub const SHARED_STRINGS: &str = "path-misses";

/// The prompt for a later turn that has none of its own.
pub(crate) const CARRY_ON: &str = "path-carry-on";

/// The explanation of a wrong try.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miss {
    /// The message, which may use `$from` and `$to`.
    pub id: String,
    /// The first square of the move that it speaks of.
    pub from: Square,
    /// The second.
    pub to: Square,
    /// The opponent's move that shows why.
    pub reply: Option<Move>,
}

macro_rules! reasons {
    ($($reason:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Reason { $($reason),* }

        const IDS: &[&str] = &[$(concat!("path-miss-", $name)),*];
    };
}

reasons! {
    Taken = "taken",
    DeadEnd = "dead-end",
    Loses = "loses",
    AllowsMate = "allows-mate",
    Delays = "delays",
    OnlyTrades = "only-trades",
    NoCapture = "no-capture",
    NoGuard = "no-guard",
    NoAttack = "no-attack",
    NoCheck = "no-check",
    NoFlight = "no-flight",
    NoBlock = "no-block",
    CheckerStays = "checker-stays",
    KingEscapes = "king-escapes",
    CheckerTaken = "checker-taken",
    CheckBlocked = "check-blocked",
    Stalemate = "stalemate",
    CanMove = "can-move",
    MateInstead = "mate-instead",
    NoCastling = "no-castling",
    NoEnPassant = "no-en-passant",
    NoPromotion = "no-promotion",
    NoDevelopment = "no-development",
    Rim = "rim",
    NotAsked = "not-asked",
    NotBest = "not-best",
    NotForced = "not-forced",
}

/// The id of every message that this crate can choose by itself.
pub fn shared_messages() -> impl Iterator<Item = &'static str> {
    IDS.iter().copied().chain([CARRY_ON])
}

impl Reason {
    /// The miss that speaks of `mv`, and shows no reply.
    pub fn of(self, mv: Move) -> Miss {
        Miss { id: IDS[self as usize].into(), from: mv.from, to: mv.to, reply: None }
    }

    /// The miss that speaks of `reply`, and shows it.
    pub fn shown_by(self, reply: Move) -> Miss {
        Miss { reply: Some(reply), ..self.of(reply) }
    }
}

impl Miss {
    /// Whether it takes a search to say more than that there is a better move.
    pub(crate) fn needs_coach(&self) -> bool {
        [Reason::NotBest, Reason::NotForced].iter().any(|&reason| self.id == IDS[reason as usize])
    }
}
