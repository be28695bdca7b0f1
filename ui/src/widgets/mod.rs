//! The small parts that screens are made of.

mod buttons;
mod cards;
mod choices;
mod icon;
mod layout;
mod meter;
mod notice;
mod pictures;
mod sheet;
mod states;

pub use self::{
    buttons::Button,
    cards::{board_card, figure},
    choices::{Choice, choices, stepper, switch, typed},
    icon::Icon,
    layout::{bar_with, page, row, section, top_bar},
    meter::Meter,
    notice::notice,
    pictures::{emblem, piece, piece_name, portrait},
    sheet::SheetFrame,
    states::{alert, empty_state, progress},
};
