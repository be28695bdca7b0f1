//! The small parts that screens are made of.

mod board_screen;
mod buttons;
mod cards;
mod choices;
mod fetched;
mod field;
mod focus;
mod icon;
mod layout;
mod meter;
mod moves;
mod note_box;
mod notice;
mod paste;
mod pictures;
mod sheet;
mod speech;
mod states;
mod thumbnail;
mod verdict;

pub use self::{
    board_screen::{BoardScreen, board, flip, steps},
    buttons::Button,
    cards::{board_card, figure, stars, tile},
    choices::{Choice, chips, choices, stepper, switch, typed},
    fetched::{content, with_file, with_strings},
    field::{Field, FieldKind},
    focus::keep_focus,
    icon::Icon,
    layout::{bar_with, page, row, section, top_bar},
    meter::Meter,
    moves::move_list,
    note_box::NoteBox,
    notice::notice,
    paste::{PasteBox, failures},
    pictures::{art, piece, piece_name, portrait},
    sheet::{SheetContent, SheetFrame},
    speech::{Speech, phrase},
    states::{alert, empty_state, progress, retry_engine},
    thumbnail::{Thumbnail, thumbnail},
    verdict::Verdict,
};
