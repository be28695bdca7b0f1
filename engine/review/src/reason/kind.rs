//! Reasons in groups, to count which a player's mistakes fall in.

use bisaat_puzzles::Theme;
use serde::{Deserialize, Serialize};

use super::{Aim, Clue, Flaw, Reason, Tactic};

/// A kind of mistake. Its words are the Fluent message `mistake-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    /// Leaving a piece to be taken.
    HangingPiece,
    /// Not taking a piece that could be won.
    MissedCapture,
    /// Allowing or missing a fork.
    Fork,
    /// Allowing or missing a pin.
    Pin,
    /// Allowing or missing a skewer.
    Skewer,
    /// Allowing or missing a discovered attack.
    DiscoveredAttack,
    /// Allowing or missing the trapping of a piece.
    TrappedPiece,
    /// Allowing or missing a promotion.
    Promotion,
    /// Allowing or missing some other win of material.
    Combination,
    /// Allowing or missing a mate on the back rank.
    BackRank,
    /// Allowing any other mate.
    AllowedMate,
    /// Missing any other mate.
    MissedMate,
    /// Drawing a better game by stalemate or repetition.
    NeedlessDraw,
    /// Allowing or missing the removal of a guard.
    RemoveDefender,
    /// Leaving one's own king open.
    KingSafety,
    /// Passing over an attack on the king, or a threat.
    MissedAttack,
    /// Letting one's pieces be attacked, pinned or driven back.
    Threats,
    /// Leaving pieces at home.
    Development,
    /// Leaving pieces badly placed.
    PiecePlay,
    /// Making a bad capture or trade, or passing over a good one.
    Trades,
    /// Spoiling one's pawns, or giving up the centre.
    PawnPlay,
    /// Misplaying the king or a passed pawn.
    Endgame,
}

impl MistakeKind {
    /// Every one, in order.
    pub const ALL: [Self; 22] = [
        Self::HangingPiece,
        Self::MissedCapture,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::TrappedPiece,
        Self::Promotion,
        Self::Combination,
        Self::BackRank,
        Self::AllowedMate,
        Self::MissedMate,
        Self::NeedlessDraw,
        Self::RemoveDefender,
        Self::KingSafety,
        Self::MissedAttack,
        Self::Threats,
        Self::Development,
        Self::PiecePlay,
        Self::Trades,
        Self::PawnPlay,
        Self::Endgame,
    ];

    /// The stable kebab-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedCapture => "missed-capture",
            Self::Combination => "combination",
            Self::AllowedMate => "allowed-mate",
            Self::MissedMate => "missed-mate",
            Self::NeedlessDraw => "needless-draw",
            Self::KingSafety => "king-safety",
            Self::MissedAttack => "missed-attack",
            Self::Threats => "threats",
            Self::Development => "development",
            Self::PiecePlay => "piece-play",
            Self::Trades => "trades",
            Self::PawnPlay => "pawn-play",
            namesake => namesake.theme().name(),
        }
    }

    /// The puzzles that come nearest to training it.
    pub fn theme(self) -> Theme {
        match self {
            Self::HangingPiece | Self::MissedCapture | Self::Trades | Self::Development => {
                Theme::HangingPiece
            }
            Self::Fork | Self::Threats => Theme::Fork,
            Self::Pin => Theme::Pin,
            Self::Skewer => Theme::Skewer,
            Self::DiscoveredAttack => Theme::DiscoveredAttack,
            Self::TrappedPiece | Self::PiecePlay => Theme::TrappedPiece,
            Self::Promotion | Self::PawnPlay => Theme::Promotion,
            Self::Combination | Self::RemoveDefender => Theme::RemoveDefender,
            Self::BackRank => Theme::BackRank,
            Self::AllowedMate | Self::KingSafety => Theme::MateIn1,
            Self::MissedMate | Self::MissedAttack => Theme::MateIn2,
            Self::NeedlessDraw | Self::Endgame => Theme::Endgame,
        }
    }
}

impl Reason {
    /// The group that it counts in.
    pub fn kind(&self) -> MistakeKind {
        match self {
            Self::Allowed(blow, _) => of_tactic(blow.tactic, !blow.lead.is_empty(), false),
            Self::Missed(blow) => of_tactic(blow.tactic, !blow.lead.is_empty(), true),
            Self::Flawed(flaw, _) => of_flaw(*flaw),
            Self::Passive(plan) => of_aim(plan.aim, true),
            Self::Stalemate | Self::Repetition => MistakeKind::NeedlessDraw,
        }
    }
}

fn of_tactic(tactic: Tactic, is_later: bool, missed: bool) -> MistakeKind {
    match (tactic, tactic.clue()) {
        (Tactic::Mate { back_rank: true, .. }, _) => MistakeKind::BackRank,
        (_, Clue::Mate) if missed => MistakeKind::MissedMate,
        (_, Clue::Mate) => MistakeKind::AllowedMate,
        (_, Clue::Capture) if is_later => MistakeKind::Combination,
        (_, Clue::Capture) if missed => MistakeKind::MissedCapture,
        (_, Clue::Capture) => MistakeKind::HangingPiece,
        (_, Clue::Fork) => MistakeKind::Fork,
        (_, Clue::Pin) => MistakeKind::Pin,
        (_, Clue::Skewer) => MistakeKind::Skewer,
        (_, Clue::Discovery) => MistakeKind::DiscoveredAttack,
        (_, Clue::Trap) => MistakeKind::TrappedPiece,
        (_, Clue::Guard) => MistakeKind::RemoveDefender,
        (_, Clue::Promotion) => MistakeKind::Promotion,
        _ => MistakeKind::Combination,
    }
}

/// The aim is the player's if it was `missed`, and else the opponent's.
fn of_aim(aim: Aim, missed: bool) -> MistakeKind {
    match (aim.clue(), missed) {
        _ if aim == Aim::Perpetual && !missed => MistakeKind::NeedlessDraw,
        (Clue::TheirKing, false) | (Clue::OwnKing, true) => MistakeKind::KingSafety,
        (Clue::Threat, false) | (Clue::Danger, true) => MistakeKind::Threats,
        (Clue::TheirKing | Clue::OwnKing | Clue::Threat | Clue::Danger, _) => {
            MistakeKind::MissedAttack
        }
        (Clue::Capture | Clue::Trade, _) => MistakeKind::Trades,
        (Clue::PassedPawn | Clue::ActiveKing, _) => MistakeKind::Endgame,
        (Clue::Development, _) => MistakeKind::Development,
        (Clue::Pawns, _) => MistakeKind::PawnPlay,
        _ => MistakeKind::PiecePlay,
    }
}

fn of_flaw(flaw: Flaw) -> MistakeKind {
    match flaw {
        Flaw::Allows(plan) => of_aim(plan.aim, false),
        Flaw::DrawnEnding | Flaw::TradesIntoDraw | Flaw::TradesIntoLoss => MistakeKind::Endgame,
        Flaw::TradesQueensBehind
        | Flaw::TradesQueensAttacking
        | Flaw::BishopPair
        | Flaw::WrongPiece => MistakeKind::Trades,
        Flaw::LoosensKing | Flaw::LosesCastling | Flaw::ExposesKing | Flaw::Deserts(_) => {
            MistakeKind::KingSafety
        }
        Flaw::ShutsIn(_) => MistakeKind::PiecePlay,
        Flaw::Undeveloped(_) => MistakeKind::Development,
        Flaw::GivesPasser | Flaw::DoublesPawns => MistakeKind::PawnPlay,
    }
}
