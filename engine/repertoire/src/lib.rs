//! One side's opening repertoire. It is kept by position, so two orders of the same moves are one line.
//! Nothing here searches, stores or asks for the time.

mod builder;
mod departure;
mod drill;
mod editor;
mod gaps;
mod key;
mod pgn;
mod repertoire;
mod starters;

pub use builder::{Builder, Mend};
pub use departure::{Departure, Left};
pub use editor::{Editor, MAX_MOVES, TooLarge};
pub use gaps::{Gap, Replies, Survey};
pub use key::Key;
pub use pgn::Taken;
pub use repertoire::{Entry, Repertoire, Tally};
pub use starters::Starter;
