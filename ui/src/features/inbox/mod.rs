//! The box that takes any pasted thing, and what is said when something cannot be opened.

mod sheet;

use bisaat_app::{features::inbox::Notice, game::LinkError};

use crate::prelude::*;

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::NothingFound => t!("inbox-nothing-found"),
            Self::Unreadable(cause) => t!("import-unreadable", cause = cause),
            Self::BadLink(LinkError::Damaged) => t!("inbox-link-damaged"),
            Self::BadLink(LinkError::Newer) => t!("inbox-link-newer"),
            Self::ChessComLink => t!("inbox-chess-com-link"),
        }
    }
}
