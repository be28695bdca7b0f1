//! Endgame drills, played out against the best defence.
//! Nothing here searches, reads a file or asks for the time: a [`Playout`] puts questions to the engine.

mod blame;
mod catalogue;
mod endgame;
mod fresh;
mod hint;
mod inquiry;
mod lone_pawn;
mod men;
mod opponent;
mod playout;
mod spoiler;
mod task;

pub use catalogue::{Endgames, Fault, Group, ReadError};
pub use endgame::{Endgame, Goal};
pub use playout::{Playout, Standing};
pub use spoiler::{Reason, Spoiler};
pub use task::Task;
