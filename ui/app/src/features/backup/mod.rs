//! Keeping the player's data safe: all of it as one file, that file brought back, and the advice
//! for a browser that may drop it.

mod export;
mod file;
mod import;
mod members;

use bisaat_protocol::{MAX_FILE_BYTES, Risk};

pub(super) use self::file::is_backup;
pub use self::file::ImportError;
use self::{export::Export, import::{Import, Stage}};
use super::{
    achievements::Achievements,
    history,
    inbox::Inbox,
    online::Online,
    puzzles::Puzzles,
    review::Review,
};
use crate::{prelude::*, storage::DeviceChange};

/// By then there is more to lose.
const ADVISE_AGAIN_AFTER_DAYS: i32 = 30;

/// The feature.
#[derive(Default)]
pub struct Backup {
    pub(super) records: (),
    export: Option<Export>,
    import: Option<Import>,
    /// This window has an import, of a backup or of PGN, that is not all saved.
    is_importing: bool,
    risk: Option<Risk>,
    /// The screen on which the host was last asked about that.
    asked_on: Option<AnyScreen>,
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
    /// Put away the advice on keeping it for a while.
    AcceptRisk,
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

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Export => self.begin_export(cx),
            Action::Import => cx.open_file(MAX_FILE_BYTES, Self::take_picked),
            Action::ConfirmImport => self.confirm_import(cx),
            Action::AcceptRisk => {
                let today = cx.now.today();
                cx.device.change(DeviceChange::Advised(today));
            }
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.settle_import(cx);
        self.note_importing(cx);
        cx.frame.progress = self.export.as_ref().map(Export::progress).or(self.import_progress());
        cx.frame.keeps_awake |= cx.frame.progress.is_some();
        // The browser may since have promised to keep the store.
        if self.asked_on.replace(cx.screen()).is_some_and(|last| last != cx.screen()) {
            ask_risk(cx);
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.import.as_ref()?.due
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            Event::Launched => ask_risk(cx),
            Event::Loaded if cx.device.get().is_importing => {
                cx.device.change(DeviceChange::Importing(false));
                cx.tell(history::Notice::ImportCutOff);
            }
            _ => {}
        }
    }
}

impl Backup {
    /// Why the player's data may be dropped, if it may and there is something to lose.
    pub(super) fn risk(&self, app: &App) -> Option<Risk> {
        let has_earned = !app.get::<Achievements>().is_empty()
            || !app.get::<Review>().deck().is_empty()
            || app.get::<Puzzles>().progress().tactics().tried() > 0
            || app.get::<Online>().identity().is_some();
        self.risk.filter(|_| has_earned)
    }

    /// The same, if it is likely enough to say on Home and was not put away lately.
    pub(super) fn pressing_risk(&self, app: &App) -> Option<Risk> {
        let quiet_until = app.cx.device.get().advised_on;
        let quiet_until = quiet_until.map(|day| day.plus_days(ADVISE_AGAIN_AFTER_DAYS));
        let is_due = quiet_until <= Some(app.now().today());
        self.risk(app).filter(|&risk| is_due && risk != Risk::LowSpace)
    }

    /// An import is done only once its last game is in the store. Until then a restart says so.
    fn note_importing(&mut self, cx: &mut Scope<Self>) {
        let is_importing = self.import.as_ref().is_some_and(Import::is_confirmed)
            || cx.get::<Inbox>().is_importing()
            || self.is_importing && !cx.queue.is_empty();
        if std::mem::replace(&mut self.is_importing, is_importing) != is_importing {
            cx.device.change(DeviceChange::Importing(is_importing));
        }
    }
}

fn ask_risk(cx: &mut Context) {
    cx.ask_risk(|backup: &mut Backup, risk, _: &mut Scope<_>| backup.risk = risk);
}

impl Shows<Backup> for Sheet {
    type View = SheetView;

    fn view(self, backup: &Backup, _: &App) -> Option<SheetView> {
        let import = backup.import.as_ref().filter(|import| import.stage == Stage::Asking)?;
        Some(SheetView { games: import.file.games })
    }
}
