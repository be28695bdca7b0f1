//! All of the player's data as one file, and that file brought back.

mod export;
mod file;
mod import;
mod members;

use bisaat_protocol::MAX_FILE_BYTES;

pub use self::file::ImportError;
pub(super) use self::file::is_backup;
use self::{
    export::Export,
    import::{Import, Stage},
};
use super::{safety::Safety, settings};
use crate::prelude::*;

/// The feature.
#[derive(Default)]
pub struct Backup {
    pub(super) records: (),
    export: Option<Export>,
    import: Option<Import>,
}

/// What the player can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Save all of their data as one file.
    Export,
    /// Pick such a file to bring in.
    Import,
    /// Join their data with the file that was read.
    ConfirmImport,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// Asks before a file is joined with the player's data.
    Import,
}

/// What that sheet draws.
#[derive(Debug, PartialEq)]
pub struct SheetView {
    /// How many finished games are in the file.
    pub games: usize,
}

/// Its notices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// The player's data is being gathered into a file.
    Exporting,
    /// The file would be too large to import, so it was not made.
    TooLarge,
    /// A record could not be read, and is missing from it.
    LeftOut(Subject),
    /// A file is being checked, before the player is asked about it.
    Checking,
    /// It is being saved to the store.
    Importing,
    /// It was brought in.
    Imported,
    /// It was refused, and nothing changed.
    ImportFailed(ImportError),
}

impl Message for Notice {
    fn style(&self) -> Style {
        match self {
            Self::Exporting | Self::Checking | Self::Importing => Style::PROGRESS,
            Self::Imported => Style::PASSING,
            Self::LeftOut(_) => Style::TROUBLE,
            Self::TooLarge | Self::ImportFailed(_) => Style::TROUBLE.about_screen(),
        }
    }
}

impl Feature for Backup {
    type Action = Action;
    type Screen = NoScreens<Self>;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    /// A browser opens a file picker only as it handles the tap, so the code comes with the buttons.
    fn is_needed(&self, app: &App) -> bool {
        let is_offered = app.cx.is_on(settings::Screen::Settings)
            || app.get::<Safety>().pressing_risk(app).is_some();
        is_offered || self.import.is_some()
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Export => self.begin_export(cx),
            Action::Import => cx.open_file(MAX_FILE_BYTES, Self::take_picked),
            Action::ConfirmImport => self.confirm_import(cx),
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.settle_import(cx);
        cx.frame.progress = self.export.as_ref().map(Export::progress).or(self.import_progress());
        cx.frame.keeps_awake |= cx.frame.progress.is_some();
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.import.as_ref()?.due
    }
}

impl Backup {
    /// Whether the player has agreed to an import that has not ended.
    pub(super) fn is_importing(&self) -> bool {
        self.import.as_ref().is_some_and(Import::is_confirmed)
    }
}

impl Shows<Backup> for Sheet {
    type View = SheetView;

    fn view(self, backup: &Backup, _: &App) -> Option<SheetView> {
        let import = backup.import.as_ref().filter(|import| import.stage == Stage::Asking)?;
        Some(SheetView { games: import.file.games })
    }
}
