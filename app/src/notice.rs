//! Messages to the player, as data that the interface words. Good news fades; trouble stays.

use std::time::Duration;

use bisaat_protocol::Bot;
use bisaat_rules::Timestamp;

use crate::{DrawRefusal, ImportError, RoomNotice, Subject, board::Refusal, world::WorldNotice};

/// Long enough to read a short sentence twice.
const FADES_AFTER: Duration = Duration::from_secs(4);

/// Something to tell the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// A record was damaged, and its backup is in use.
    Restored(Subject),
    /// A record and its backup were both damaged.
    Lost(Subject),
    /// A record is from a newer version, and is left alone.
    Newer(Subject),
    /// Storage could not be read, for this reason, and is left alone.
    Unreadable(String),
    /// A save failed for this reason.
    SaveFailed(String),
    /// The engine failed for this reason.
    EngineFailed(String),
    /// The engine cannot be used during a game online.
    EngineBarred,
    /// The board did not take a move.
    Refused(Refusal),
    /// A bot turned down a draw.
    DrawRefused(Bot, DrawRefusal),
    /// Something happened in a room.
    Room(RoomNotice),
    /// Something happened in online play.
    World(WorldNotice),
    /// Text is on the clipboard.
    Copied,
    /// Copying or sharing failed for this reason.
    CopyFailed(String),
    /// The player's data is being gathered into a file.
    Exporting,
    /// A file was saved.
    Exported,
    /// It is not, for this reason.
    ExportFailed(String),
    /// The export would be too large to import, so it was not made.
    ExportTooLarge,
    /// A file of data is being checked, before the player is asked about it.
    Checking,
    /// A file of data is being saved to the store.
    Importing,
    /// A file of data was brought in.
    Imported,
    /// A file was refused, and nothing changed.
    ImportFailed(ImportError),
    /// A kept game could not be opened, for this reason.
    GameUnreadable(String),
    /// This many games could not be read, and are missing from an export.
    GamesLeftOut(usize),
    /// A game could not be deleted, for this reason.
    DeleteFailed(String),
    /// A link opened the app, but leads nowhere that this version knows.
    UnknownLink,
    /// The strings of the chosen language could not be fetched.
    LanguageMissing,
}

impl Notice {
    /// Whether it reports trouble, and so stays until it is dismissed.
    pub fn is_trouble(&self) -> bool {
        if let Self::World(notice) = self {
            return matches!(notice, WorldNotice::Failed(_) | WorldNotice::NotHeld);
        }
        !matches!(
            self,
            Self::DrawRefused(..)
                | Self::Room(_)
                | Self::Copied
                | Self::Refused(_)
                | Self::Exporting
                | Self::Exported
                | Self::Checking
                | Self::Importing
                | Self::Imported
        )
    }

    /// Whether it stands for work that is under way, and so stays until that is done.
    pub fn is_progress(&self) -> bool {
        matches!(self, Self::Exporting | Self::Checking | Self::Importing)
    }

    /// Whether trying again may help.
    pub fn can_retry(&self) -> bool {
        matches!(self, Self::SaveFailed(_) | Self::EngineFailed(_))
    }
}

/// The notices that wait to be seen. The newest shows.
#[derive(Debug, Default)]
pub(crate) struct Notices(Vec<(Notice, Option<Timestamp>)>);

impl Notices {
    pub fn show(&mut self, notice: Notice, now: Timestamp) {
        self.forget_refusal();
        self.remove(|shown| *shown == notice);
        let stays = notice.is_trouble() || notice.is_progress();
        let fades_at = (!stays).then(|| now + FADES_AFTER);
        self.0.push((notice, fades_at));
    }

    pub fn remove(&mut self, unwanted: impl Fn(&Notice) -> bool) {
        self.0.retain(|(notice, _)| !unwanted(notice));
    }

    pub fn any(&self, wanted: impl Fn(&Notice) -> bool) -> bool {
        self.0.iter().any(|(notice, _)| wanted(notice))
    }

    pub fn forget_refusal(&mut self) {
        self.remove(|shown| matches!(shown, Notice::Refused(_)));
    }

    pub fn fade(&mut self, now: Timestamp) {
        self.0.retain(|(_, fades_at)| fades_at.is_none_or(|at| at > now));
    }

    pub fn newest(&self) -> Option<&Notice> {
        self.0.last().map(|(notice, _)| notice)
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        self.0.iter().filter_map(|&(_, fades_at)| fades_at).min()
    }
}
