//! The actions, screens, sheets and notices of online play.

use bisaat_rooms::{
    Code, MemberId, Server,
    online::{Complaint, Fault, PlayerId, Speed},
};
use bisaat_rules::TimeControl;

use super::Ranking;
use crate::{Message, Style};

/// What the player can do, outside a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Choose the clock to search with.
    Clock(TimeControl),
    /// Search for a game.
    Find,
    /// Stop searching.
    Cancel,
    /// Ask again for whatever the screen shows.
    Refresh,
    /// Choose the leaderboard.
    Rank(Ranking),
    /// Fetch its next page.
    MoreLeaders,
    /// Choose the speed that a profile's graph shows.
    Chart(Speed),
    /// Get a name before the first game.
    Register,
    /// Change the name.
    Rename(String),
    /// Bring the player with this recovery code to this device.
    Recover(String),
    /// Answer yes to [`Sheet::RenewCode`].
    RenewCode,
    /// The player says that their recovery code is safe.
    KeepCode,
    /// Delete all that the server has of the player.
    Delete,
    /// Offer to block or report someone.
    Consider(Person),
    /// Block them.
    Block,
    /// Report them.
    Report(Complaint),
    /// Undo a block.
    Unblock(PlayerId),
}

/// The screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The search for a stranger to play, and the public rooms.
    Hub,
    /// The leaderboards.
    Leaders,
    /// Someone's record, or else the player's own.
    Profile(Option<PlayerId>),
}

/// The sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// Takes a new name.
    Rename,
    /// Shows the recovery code.
    Code,
    /// Asks before it is replaced.
    RenewCode,
    /// Takes a recovery code.
    Recover,
    /// Asks before the player's data is deleted.
    Delete,
    /// Blocks or reports someone.
    Conduct,
}

/// The notices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// Something was not done.
    Failed(Trouble),
    /// That must wait until the game online is over.
    InGame,
    /// Someone was blocked.
    Blocked,
    /// Someone was reported.
    Reported,
    /// The player's data is gone from the server.
    Deleted,
    /// Nothing was deleted, since this device no longer holds the player.
    NotHeld,
    /// This player has come to this device.
    Recovered(String),
}

impl Message for Notice {
    fn style(&self) -> Style {
        match self {
            Self::Failed(_) => Style::TROUBLE.about_screen(),
            Self::NotHeld => Style::TROUBLE,
            _ => Style::PASSING,
        }
    }
}

/// Why the server did not do something.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    /// None is set.
    NoServer,
    /// The same on a static site, where none can be named.
    NoServerOnSite,
    /// It is reached by plain http, so an identity would not stay secret.
    Insecure(Server),
    /// It did not answer.
    Unreachable(Server),
    /// It said no.
    Refused(Fault),
}

/// Someone who may be blocked or reported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    /// Where they were met. With no server, there is nobody to report them to.
    pub server: Option<Server>,
    /// What to call them.
    pub name: String,
    /// Their number on the server, if they have an identity.
    pub player: Option<PlayerId>,
    /// The room in which they were met, and their number in it.
    pub member: Option<(Code, MemberId)>,
}
