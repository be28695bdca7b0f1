//! The interface. It draws [`bisaat_app::View`], sends the app actions, and hands its effects to
//! the host. Each folder of `features` draws the app's feature of the same name.

#[macro_use]
mod words;

mod board;
mod dispatch;
mod draw;
mod drawings;
mod effects;
mod features;
mod frame;
mod live;
mod memo;
mod pace;
mod page;
mod root;
mod sound;
mod tabs;
mod widgets;

/// What nearly every file of a feature needs.
mod prelude {
    pub use bisaat_app::{AnyAction, board::BoardAction};
    pub use yew::prelude::*;

    pub use crate::{
        dispatch::Dispatch,
        draw::{DrawBanner, DrawScreen, DrawSheet, Slot, Words},
        memo::memo,
        widgets::*,
    };
}

fn main() {
    yew::Renderer::<root::Root>::new().render();
}
