//! When something that is being learnt is next due, by FSRS. My mistakes and the repertoires share it.

use std::cmp::{Ordering, Reverse};

use bisaat_puzzles::Date;
use rs_fsrs::{Parameters, Rating, Seed};
use serde::{Deserialize, Serialize};

const LONGEST_WAIT: i32 = 365;

/// The published weights of FSRS-5. The library's own default would read the clock.
const MODEL: Parameters = Parameters {
    request_retention: 0.9,
    maximum_interval: LONGEST_WAIT,
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824,
        1.9813, 0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// How well something is known. It falls due when the chance to recall it is down to 90%, so the wait
/// is what FSRS calls its stability. Of two memories of one thing, the greater is the later news.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// The day of the last answer that counted.
    pub answered: Date,
    /// The day on which to ask again.
    pub due: Date,
    /// From 10 to 100, or 0 if the answers were given before it was kept.
    pub(crate) difficulty: u8,
}

impl Memory {
    /// What an answer on `day` makes of the `last` memory, if it counts. On any one day only the
    /// first answer and the first wrong one do.
    pub fn after(last: Option<Self>, right: bool, day: Date) -> Option<Self> {
        let (model, rating) = (&MODEL, if right { Rating::Good } else { Rating::Again });
        let (stability, difficulty) = match last {
            None => (model.init_stability(rating), model.init_difficulty(rating)),
            Some(last) if day < last.answered => return None,
            Some(last) if day == last.answered && (right || last.wait() <= 1) => return None,
            Some(last) => {
                let (stability, difficulty) = (f64::from(last.wait().max(1)), last.difficulty());
                let passed = day.days_since(last.answered).into();
                let recall = Parameters::forgetting_curve(passed, stability);
                let next = match right {
                    true => model.next_recall_stability(difficulty, stability, recall, rating),
                    // What was wrong today is asked tomorrow, however long it was once known.
                    false => 1.0,
                };
                (next, model.next_difficulty(difficulty, rating))
            }
        };
        let due = day.plus_days((stability.round() as i32).clamp(1, LONGEST_WAIT));
        Some(Self { answered: day, due, difficulty: (10.0 * difficulty).round() as u8 })
    }

    /// The days from the last answer until it is due.
    pub fn wait(self) -> i32 {
        self.due.days_since(self.answered)
    }

    fn difficulty(self) -> f64 {
        match self.difficulty {
            0 => MODEL.init_difficulty(Rating::Good),
            tenths => f64::from(tenths) / 10.0,
        }
    }
}

impl Ord for Memory {
    fn cmp(&self, other: &Self) -> Ordering {
        let news = |it: &Self| (it.answered, Reverse(it.due), it.difficulty);
        news(self).cmp(&news(other))
    }
}

impl PartialOrd for Memory {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
