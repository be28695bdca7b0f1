//! Chooses whole lines to be drilled.

use std::collections::BTreeSet;

use bisaat_rules::{Move, Position};
use rand::{Rng, seq::IndexedRandom};

use crate::{Entry, Key, Repertoire, Replies};

/// Even the rarest reply in a repertoire is met now and then.
const LEAST_SHARE: f64 = 0.02;

impl Repertoire {
    /// A line from the start to a last move of the player's, through at least one that is `wanted`.
    /// Each reply is chosen as often as people play it.
    pub fn choose_line(
        &self,
        wanted: impl Fn(&Entry) -> bool,
        replies: &Replies,
        rng: &mut impl Rng,
    ) -> Option<Vec<Move>> {
        let is_wanted = |entry: &Entry| entry.is_own && wanted(entry);
        let (mut position, mut line, mut seen) = (Position::default(), Vec::new(), BTreeSet::new());
        // A line that comes back to one of its own positions ends there.
        while seen.insert(Key::of(&position)) {
            let mut moves = self.moves(&position);
            let leads_on = |entry: &&Entry| self.leads_to(entry, &is_wanted, &seen);
            let leading: Vec<_> = moves.iter().copied().filter(leads_on).collect();
            if !leading.is_empty() {
                moves = leading;
            }
            let share = |entry: &&Entry| {
                let share = replies.share(&position, entry.mv).filter(|_| !entry.is_own);
                share.unwrap_or_default().max(LEAST_SHARE)
            };
            let Ok(&entry) = moves.choose_weighted(rng, share) else { break };
            line.push(entry);
            position = position.after(entry.mv).ok()?;
        }
        line.pop_if(|entry| !entry.is_own);
        let has_wanted = line.iter().any(|entry| is_wanted(entry));
        has_wanted.then(|| line.iter().map(|entry| entry.mv).collect())
    }

    /// Whether `first` is wanted, or leads to a move that is without going back to a position `seen`.
    fn leads_to(
        &self,
        first: &Entry,
        is_wanted: &impl Fn(&Entry) -> bool,
        seen: &BTreeSet<Key>,
    ) -> bool {
        let (mut open, mut seen) = (vec![first], seen.clone());
        while let Some(entry) = open.pop() {
            if is_wanted(entry) {
                return true;
            } else if seen.insert(entry.to) {
                open.extend(self.after(entry.to));
            }
        }
        false
    }
}
