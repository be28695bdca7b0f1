//! Reads the engine's lines on the board, to say how they mate or win material.

mod blow;
pub mod board;
mod cause;
mod guards;
mod mate;
mod motif;
mod play;
mod remarkable;
mod tally;

pub use self::{
    blow::{find as material_blow, quarry},
    cause::find as cause,
    mate::{find as mating_blow, threatens_mate},
    motif::{find as motif, new_pin, new_targets},
    play::Play,
    remarkable::{is_obvious, is_sacrifice},
    tally::{PIECE, SHOWN_PLIES, Tally},
};
