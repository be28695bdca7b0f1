//! What the player does and keeps, with no I/O. [`App::update`] takes an action and the time,
//! changes the state, and returns the [`Effect`]s for a host to carry out. [`App::view`] gives
//! what to draw.
//!
//! Each folder of [`features`] holds one feature. The other modules are what they share.

mod app;
pub mod board;
mod context;
mod cue;
mod effect;
mod feature;
pub mod features;
mod files;
pub mod game;
pub mod live;
mod navigation;
mod never;
mod notice;
mod requests;
mod storage;
mod surroundings;

pub use bisaat_openings::names as opening_names;

pub use self::{
    app::{App, Logic, Messages, NoticeView, TabBar, View},
    cue::Sound,
    effect::{Effect, Reply},
    feature::{Feature, Message, Shows},
    features::registry::{
        AnyAction, AnyBanner, AnyNotice, AnyScreen, AnyScreenView, AnySheet, AnySheetView,
    },
    navigation::Tab,
    never::Never,
    notice::{GeneralNotice, Style, Tone},
    storage::Subject,
    surroundings::{Now, Surroundings},
};

/// What nearly every file of a feature needs.
mod prelude {
    pub use bisaat_rules::Instant;

    pub(crate) use crate::{
        AnyScreen, AnySheet, App, Effect, Feature, GeneralNotice, Message, Shows, Style, Tab,
        board::{BoardAction, BoardEvent, BoardView},
        context::{Context, Scope},
        cue::Cue,
        feature::Event,
        never::{NoActions, NoBanners, NoNotices, NoScreens, NoSheets},
        storage::{Kept, Subject, records},
    };
}
