//! Exporting and importing the player's data.

use bisaat_app::features::backup::{Action, ImportError, Notice, SheetView};

use crate::prelude::*;

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let about = t!("import-question", games = self.games);
        let yes = Button::new(t!("import-confirm"), send.on(Action::ConfirmImport)).primary();
        SheetContent::question(t!("import-title"), about, t!("cancel"), yes, send)
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::Exporting => t!("exporting"),
            Self::TooLarge => t!("notice-export-too-large"),
            Self::LeftOut(subject) => t!("notice-left-out", subject = t!(subject.0)),
            Self::Checking => t!("notice-checking"),
            Self::Importing => t!("notice-importing"),
            Self::Imported => t!("notice-imported"),
            Self::ImportFailed(ImportError::Unreadable(cause)) => {
                t!("import-unreadable", cause = cause)
            }
            Self::ImportFailed(ImportError::NotOurs) => t!("import-not-ours"),
            Self::ImportFailed(ImportError::Newer) => t!("import-newer"),
            Self::ImportFailed(ImportError::Damaged(cause)) => t!("import-damaged", cause = cause),
        }
    }
}

/// For Settings.
pub fn rows(send: &Dispatch) -> Vec<Html> {
    vec![
        row(Icon::Export.view(), t!("export"), t!("export-about"), send.on(Action::Export)),
        row(Icon::Import.view(), t!("import"), t!("import-about"), send.on(Action::Import)),
    ]
}
