//! How long a game of 40 moves takes to review, and one move takes the coach.

use std::{ops::RangeInclusive, time::Duration};

const PLIES: u32 = 80;
/// Games of about that length stand in for it, their times scaled by their plies.
const ABOUT: RangeInclusive<usize> = 70..=90;
const TARGET: Duration = Duration::from_secs(5);
const VERDICT_TARGET: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Speed {
    reviews: Vec<Duration>,
    verdicts: Vec<Duration>,
}

impl Speed {
    pub fn add(&mut self, plies: usize, processor_time: Duration) {
        if ABOUT.contains(&plies) {
            self.reviews.push(processor_time * PLIES / plies as u32);
        }
    }

    pub fn add_verdict(&mut self, processor_time: Duration) {
        self.verdicts.push(processor_time);
    }

    /// Prints the figures, and says whether the slowest of each meets its target.
    pub fn report(mut self) -> bool {
        self.reviews.sort();
        let Some(&slowest) = self.reviews.last() else {
            println!("no game has about 40 moves, so there is no time to give");
            return false;
        };
        let (games, median) = (self.reviews.len(), self.reviews[self.reviews.len() / 2]);
        println!(
            "40 moves take {median:.2?} of one core, and {slowest:.2?} in the slowest of {games} \
             games (target {TARGET:?})"
        );
        self.verdicts.sort();
        let moves = self.verdicts.len();
        let [median, longest] = [moves / 2, moves - 1].map(|place| self.verdicts[place]);
        println!(
            "the coach's verdict takes {median:.0?}, and {longest:.0?} on the slowest of {moves} \
             moves (target {VERDICT_TARGET:?})"
        );
        slowest < TARGET && longest < VERDICT_TARGET
    }
}
