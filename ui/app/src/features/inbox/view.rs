//! What the box and the report on an import draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use super::{Inbox, Report, Sheet};
use crate::{
    features::history::{self, History},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct SheetView {
    pub report: Option<Report>,
    /// Whose games they may be, and whether each is known to be the player.
    pub owners: Vec<(String, bool)>,
}

impl Shows<Inbox> for Sheet {
    type View = SheetView;

    fn view(self, Inbox { import, .. }: &Inbox, app: &App) -> Option<SheetView> {
        let ended = import.iter().filter(|import| !import.is_running());
        let owner = |name: &str| (name.to_owned(), app.get::<History>().is_own_name(name));
        app.cx.is_on(history::Screen::Games).then(|| SheetView {
            report: import.as_ref().map(|import| import.shown().clone()),
            owners: ended.flat_map(|import| import.regulars()).map(owner).collect(),
        })
    }
}
