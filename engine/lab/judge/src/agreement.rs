//! Counts how often the review and Stockfish agree.

use std::{collections::BTreeMap, fmt};

use bisaat_protocol::Score;
use bisaat_review::{Label, MistakeKind, MoveReview, Review};
use bisaat_rules::Side;

use crate::claims::Verdict;

#[derive(Default)]
pub struct Agreement {
    moves: usize,
    blunders_found: Share,
    blunders_real: Share,
    mistakes_real: Share,
    mistakes_explained: Share,
    inaccuracies_explained: Share,
    /// Of mistakes and blunders.
    kinds: BTreeMap<MistakeKind, u32>,
    claims_true: Share,
    prices_true: Share,
    praise_real: Share,
    /// The sum over all moves of how far our win chance is from Stockfish's.
    gaps: f64,
}

#[derive(Debug, Default, PartialEq)]
struct Share {
    hits: u32,
    of: u32,
}

impl Agreement {
    /// `scores` are Stockfish's for the side to move, in each position from the start.
    pub fn add(&mut self, review: &Review, scores: &[Score]) {
        let chances = review.win_chances();
        for (ply, (ours, theirs)) in review.moves().iter().zip(scores.windows(2)).enumerate() {
            let left = 100.0 - theirs[1].win_percent();
            let judged = Label::for_loss(theirs[0].win_percent() - left);
            self.count(ours.label, judged);
            self.count_reason(ours);
            self.praise_real.count(ours.praise.is_some(), !judged.is_fault());
            let whites = if review.mover(ply) == Side::White { left } else { 100.0 - left };
            self.gaps += (chances[ply + 1] - whites).abs();
        }
    }

    /// Notes whether Stockfish bears out a claim of mate or material.
    pub fn add_claim(&mut self, Verdict { holds, price_holds }: Verdict) {
        self.claims_true.count(true, holds);
        self.prices_true.count(price_holds.is_some(), price_holds == Some(true));
    }

    fn count_reason(&mut self, MoveReview { label, reason, .. }: &MoveReview) {
        self.mistakes_explained.count(*label >= Label::Mistake, reason.is_some());
        self.inaccuracies_explained.count(*label == Label::Inaccuracy, reason.is_some());
        if let Some(reason) = reason.as_ref().filter(|_| *label >= Label::Mistake) {
            *self.kinds.entry(reason.kind()).or_default() += 1;
        }
    }

    fn count(&mut self, ours: Label, judged: Label) {
        self.moves += 1;
        self.blunders_found.count(judged == Label::Blunder, ours >= Label::Mistake);
        self.blunders_real.count(ours == Label::Blunder, judged >= Label::Mistake);
        self.mistakes_real.count(ours == Label::Mistake, judged >= Label::Inaccuracy);
    }

    /// Prints the figures, and says whether all meet their targets.
    pub fn report(&self) -> bool {
        println!("{} moves", self.moves);
        let targets = [
            ("its blunders that we call a mistake or a blunder", &self.blunders_found, 92),
            ("our blunders that lose 10 points or more", &self.blunders_real, 97),
            ("our mistakes that lose 5 points or more", &self.mistakes_real, 75),
            ("our mistakes and blunders that have a reason", &self.mistakes_explained, 90),
            ("our inaccuracies that have one", &self.inaccuracies_explained, 70),
            ("our claims of mate or material that its line bears out", &self.claims_true, 97),
        ];
        for (what, share, target) in targets {
            println!("{what}: {share} (target {target}%)");
        }
        println!("our prices that its line reaches, to within a pawn: {}", self.prices_true);
        println!("our praised moves that lose under 5 points: {}", self.praise_real);
        let kinds = self.kinds.iter().map(|(kind, count)| format!("{} {count}", kind.name()));
        println!("the reasons for mistakes and blunders: {}", kinds.collect::<Vec<_>>().join(", "));
        println!("our win chances differ by {:.1} points", self.gaps / self.moves as f64);
        targets.iter().all(|(_, share, target)| share.reaches(*target))
    }
}

impl Share {
    fn count(&mut self, applies: bool, hit: bool) {
        self.of += u32::from(applies);
        self.hits += u32::from(applies && hit);
    }

    fn reaches(&self, percent: u32) -> bool {
        self.of > 0 && self.hits * 100 >= self.of * percent
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * f64::from(self.hits) / f64::from(self.of.max(1));
        write!(f, "{percent:.1}%, {} of {}", self.hits, self.of)
    }
}

#[cfg(test)]
mod tests {
    use Label::{Blunder, Good, Inaccuracy, Mistake};

    use super::*;

    #[test]
    fn a_label_may_be_one_step_from_the_judges() {
        let mut agreement = Agreement::default();
        for (ours, judged) in [
            (Mistake, Blunder),
            (Inaccuracy, Blunder),
            (Blunder, Mistake),
            (Blunder, Inaccuracy),
            (Mistake, Inaccuracy),
            (Mistake, Good),
        ] {
            agreement.count(ours, judged);
        }
        assert_eq!(agreement.blunders_found, Share { hits: 1, of: 2 });
        assert_eq!(agreement.blunders_real, Share { hits: 1, of: 2 });
        assert_eq!(agreement.mistakes_real, Share { hits: 2, of: 3 });
        assert!(!agreement.report());
    }

    #[test]
    fn nothing_counted_meets_no_target() {
        assert!(!Share::default().reaches(1) && Share { hits: 9, of: 10 }.reaches(90));
    }
}
