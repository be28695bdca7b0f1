//! How likely each reply is, and the likeliest ones to which the repertoire has no answer.

use std::collections::BTreeMap;

use bisaat_rules::{Move, Position, Side};

use crate::{Key, Repertoire};

/// A line that comes up in a smaller share of games is not followed.
const RARE: f64 = 0.004;
/// Nor is one this long, which may be going round in a circle.
const DEEPEST: usize = 60;
/// The estimate counts for as much as so many of the player's own games.
const ESTIMATE_WEIGHT: f64 = 10.0;
const GAPS: usize = 5;

/// What opponents play in the positions that have been looked at.
#[derive(Debug, Clone, Default)]
pub struct Replies(BTreeMap<Key, Vec<(Move, f64)>>);

impl Replies {
    /// Takes the `estimate` of each move's share, and how often the player has `met` each.
    pub fn learn(&mut self, position: &Position, estimate: &[(Move, f32)], met: &[(Move, u32)]) {
        let games = f64::from(met.iter().map(|(_, games)| games).sum::<u32>());
        let blend = |&(mv, share): &(Move, f32)| {
            let seen = met.iter().find(|it| it.0 == mv).map_or(0.0, |it| f64::from(it.1));
            (mv, (seen + ESTIMATE_WEIGHT * f64::from(share)) / (games + ESTIMATE_WEIGHT))
        };
        self.0.insert(Key::of(position), estimate.iter().map(blend).collect());
    }

    /// The share of `mv` in `position`, if that has been looked at.
    pub fn share(&self, position: &Position, mv: Move) -> Option<f64> {
        self.0.get(&Key::of(position))?.iter().find(|it| it.0 == mv).map(|it| it.1)
    }
}

/// A reply to which there is no answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Gap {
    /// From the start, with the reply last.
    pub line: Vec<Move>,
    /// The share of the player's games with this colour in which it can be expected.
    pub share: f64,
}

/// The gaps in a repertoire, as far as the replies are known.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Survey {
    /// The likeliest few, in order.
    pub gaps: Vec<Gap>,
    /// The lines at whose ends the replies must still be learnt.
    pub unknown: Vec<Vec<Move>>,
}

impl Repertoire {
    /// Follows every line that is not rare.
    pub fn survey(&self, side: Side, replies: &Replies) -> Survey {
        let (mut gaps, mut unknown) = (BTreeMap::<Key, Gap>::new(), BTreeMap::new());
        let mut open =
            Vec::from_iter((!self.is_empty()).then(|| (vec![], Position::default(), 1.0)));
        while let Some((line, position, share)) = open.pop() {
            let (key, own) = (Key::of(&position), self.moves(&position));
            let onward = if position.turn() != side {
                replies.0.get(&key).cloned().unwrap_or_else(|| {
                    unknown.entry(key).or_insert(line.clone());
                    Vec::new()
                })
            } else if own.is_empty() && position.can_move() {
                gaps.entry(key).or_insert(Gap { line, share: 0.0 }).share += share;
                continue;
            } else {
                own.iter().map(|entry| (entry.mv, 1.0 / own.len() as f64)).collect()
            };
            for (mv, part) in onward.into_iter().filter(|it| share * it.1 >= RARE) {
                let after = position.after(mv).ok().filter(|_| line.len() < DEEPEST);
                open.extend(after.map(|after| ([&line[..], &[mv]].concat(), after, share * part)));
            }
        }
        let mut gaps: Vec<_> = gaps.into_values().collect();
        gaps.sort_by(|a, b| b.share.total_cmp(&a.share));
        gaps.truncate(GAPS);
        Survey { gaps, unknown: unknown.into_values().collect() }
    }
}
