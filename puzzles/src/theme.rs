//! The kinds of tactic that a player can train.

use crate::named::named_enum;

named_enum! {
    /// A kind of tactic. Its words are the Fluent messages `theme-NAME` and `theme-NAME-about`.
    Theme {
        /// Taking a piece that nothing guards.
        HangingPiece = "hanging-piece",
        /// One piece attacks two.
        Fork = "fork",
        /// A piece cannot move without exposing a greater one.
        Pin = "pin",
        /// A piece must move and expose a lesser one.
        Skewer = "skewer",
        /// One piece moves and uncovers another's attack.
        DiscoveredAttack = "discovered-attack",
        /// A piece has no safe square.
        TrappedPiece = "trapped-piece",
        /// A guard is captured, and then what it guarded.
        RemoveDefender = "remove-defender",
        /// A guard is drawn away from its post.
        Deflection = "deflection",
        /// A piece is lured onto a bad square.
        Attraction = "attraction",
        /// Material is given up for something greater.
        Sacrifice = "sacrifice",
        /// A pawn reaches the last rank.
        Promotion = "promotion",
        /// Material is won in several moves, by none of the other means.
        Combination = "combination",
        /// Only one move keeps the game from being lost.
        Defence = "defence",
        /// A king is mated behind its own men.
        BackRank = "back-rank",
        /// Mate at once.
        MateIn1 = "mate-in-1",
        /// Mate in two moves.
        MateIn2 = "mate-in-2",
        /// Mate in three moves.
        MateIn3 = "mate-in-3",
        /// Mate in four moves.
        MateIn4 = "mate-in-4",
        /// Few pieces are left.
        Endgame = "endgame",
    }
}

impl Theme {
    /// Whether it says only how many moves a mate takes.
    pub fn is_mate_length(self) -> bool {
        matches!(self, Self::MateIn1 | Self::MateIn2 | Self::MateIn3 | Self::MateIn4)
    }

    /// Whether a player would take the two for the same kind of tactic.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || (self.is_mate_length() && other.is_mate_length())
    }
}
