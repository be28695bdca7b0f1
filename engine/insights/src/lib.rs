//! What a player's own games say of them. Each game becomes a small [`Digest`], so that thousands can
//! be summed up at once: as [`Findings`], as [`Charts`], and as a tree of [openings](Reached).

mod charts;
mod digest;
mod findings;
mod measure;
mod peers;
mod tree;
mod trend;

pub use charts::{Charts, Pressure, Rate};
pub use digest::{Digest, Fault, Judged, OPENING_PLIES, Phase, Share};
pub use findings::{Example, Findings, LEAST_GAMES, Strength, Weakness};
pub use measure::{Measure, Sample};
pub use peers::{Peers, usual_rating};
pub use tree::{Branch, Reached, Record, recurring_lines};
pub use trend::{Course, Trend};
