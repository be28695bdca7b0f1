//! The things that are counted in a player's games, and how far a count is from what is usual.

use bisaat_review::MistakeKind;

use crate::{Digest, Phase, Share};

/// Something that goes wrong, so that less of it is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Mistakes of this kind, among all moves.
    Kind(MistakeKind),
    /// Mistakes among the moves of this phase.
    Phase(Phase),
    /// Games that were not won, among those in which the player was winning.
    Spoiled,
    /// Games that were lost, among those in which they were losing.
    Unsaved,
}

impl Measure {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        let (kinds, phases) = (MistakeKind::ALL.map(Self::Kind), Phase::ALL.map(Self::Phase));
        kinds.into_iter().chain(phases).chain([Self::Spoiled, Self::Unsaved])
    }

    /// The stable kebab-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kind(kind) => kind.name(),
            Self::Phase(phase) => phase.name(),
            Self::Spoiled => "spoiled",
            Self::Unsaved => "unsaved",
        }
    }

    /// Its count in one game. A game that has not been reviewed has none out of none.
    pub fn in_game(self, game: &Digest) -> Share {
        let Some(judged) = &game.judged else { return Share::default() };
        let ended = |applies: bool, below: u8| match game.half_points.filter(|_| applies) {
            Some(half_points) => Share { count: (half_points < below).into(), of: 1 },
            None => Share::default(),
        };
        match self {
            Self::Kind(kind) => {
                let count = judged.faults.iter().filter(|fault| fault.kind == Some(kind)).count();
                Share { count: count as u32, of: judged.moves() }
            }
            Self::Phase(phase) => judged.phases[phase as usize],
            Self::Spoiled => ended(judged.was_winning, 2),
            Self::Unsaved => ended(judged.was_losing, 1),
        }
    }

    /// Its count in all of `games`.
    pub fn in_games(self, games: &[&Digest]) -> Sample {
        let mut sample = Sample::default();
        for share in games.iter().map(|game| self.in_game(game)) {
            sample.share = sample.share + share;
            sample.games += u32::from(share.count > 0);
            sample.squares += f64::from(share.count).powi(2);
        }
        sample
    }
}

/// A measure's count in some games.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Sample {
    /// The count.
    pub share: Share,
    /// In how many games it happened.
    pub games: u32,
    /// The sum of the squares of each game's count.
    squares: f64,
}

impl Sample {
    /// By how many standard errors it exceeds the `usual` rate, which rests on `basis` cases.
    pub(crate) fn excess(&self, usual: f64, basis: f64) -> f64 {
        let (seen, expected) = (f64::from(self.share.count), usual * f64::from(self.share.of));
        // Mistakes come in runs: one piece may be left hanging for three moves.
        let clumping = (self.squares / seen.max(1.0)).max(1.0);
        // The signed root of the Poisson deviance. Half a case is given to chance, as counts are whole.
        let near = seen + (expected - seen).clamp(-0.5, 0.5);
        let deviance = 2.0 * (near * (near / expected).ln() - near + expected);
        (deviance.max(0.0) / (clumping * (1.0 + expected / basis))).sqrt().copysign(seen - expected)
    }
}
