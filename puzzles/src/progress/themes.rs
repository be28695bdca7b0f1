//! How much better or worse than their rating the player does in each theme.

use serde::{Deserialize, Serialize};

use crate::Theme;

/// Fewer tactics than this say nothing of a theme.
const LEAST_TRIED: u32 = 5;
/// The record starts as if so many had gone as the rating predicts, so that luck moves it little.
const PRIOR: u32 = 8;
/// Beyond so many, older results fade, and a theme that is trained recovers.
const MEMORY: u32 = 40;
/// Near even chances, the rating points that one more thousandth of a solve in each tactic is worth.
const POINTS_A_THOUSANDTH: f32 = 0.695;

/// For each theme: the tactics tried, and the solves beyond those expected, in thousandths.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Themes(Vec<(Theme, u32, i32)>);

impl Themes {
    /// The rating points to add for `theme`, once enough is known.
    pub fn edge(&self, theme: Theme) -> Option<i32> {
        let &(_, tried, surplus) = self.0.iter().find(|it| it.0 == theme && it.1 >= LEAST_TRIED)?;
        let weight = (tried.min(MEMORY) + PRIOR) as f32;
        Some((POINTS_A_THOUSANDTH * surplus as f32 / weight).clamp(-700.0, 700.0) as i32)
    }

    /// `surprise` is the score, 0 or 1, less the chance of a solve.
    pub fn note(&mut self, theme: Theme, surprise: f64) {
        let (_, tried, surplus) = self.entry(theme);
        if *tried >= MEMORY {
            *surplus -= *surplus / MEMORY as i32;
        }
        *tried = tried.saturating_add(1);
        *surplus = surplus.saturating_add((1000.0 * surprise) as i32);
    }

    /// Of two records of a theme, the one from more tactics stays.
    pub fn join(&mut self, other: &Self) {
        for &theirs in &other.0 {
            let ours = self.entry(theirs.0);
            *ours = theirs.max(*ours);
        }
    }

    fn entry(&mut self, theme: Theme) -> &mut (Theme, u32, i32) {
        let place = self.0.iter().position(|it| it.0 == theme).unwrap_or_else(|| {
            let place = self.0.iter().take_while(|it| it.0 < theme).count();
            self.0.insert(place, (theme, 0, 0));
            place
        });
        &mut self.0[place]
    }
}
