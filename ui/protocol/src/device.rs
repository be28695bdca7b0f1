//! What the device does for the interface, and what it reports.

use serde::{Deserialize, Serialize};

use crate::{OpenedFile, Origins};

/// A vibration, named by what it means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haptic {
    /// A piece is picked up.
    Selection,
    /// A move.
    Light,
    /// A capture, or a game that ends without a win.
    Medium,
    /// A check or a refused move.
    Warning,
    /// A win or a solved puzzle.
    Success,
}

impl Haptic {
    /// Milliseconds on, off and on again. Cheap motors need about ten to be felt at all.
    pub fn pattern(self) -> &'static [u8] {
        match self {
            Self::Selection => &[10],
            Self::Light => &[18],
            Self::Medium => &[30],
            Self::Warning => &[24, 60, 24],
            Self::Success => &[16, 70, 16, 70, 40],
        }
    }
}

/// Light or dark, for the system's bars around the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    /// Whichever the system uses.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// What the shell did when it was asked for the share sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShareSheet {
    /// It opened it.
    Opened,
    /// The page must call the plugin itself.
    InPlugin,
    /// There is none.
    Missing,
}

/// What came of offering a file to be saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileSaved {
    /// It is saved.
    Yes,
    /// The player cancelled, or sent it to another app and saw that for themselves.
    NothingToSay,
    /// It was given to a browser that may drop it without a word.
    Unsure,
}

/// Where shared text went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// The system's share sheet opened.
    Sheet,
    /// There is no share sheet, so it is on the clipboard.
    Copied,
}

/// When a browser may drop what is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    /// When the device is short of space, since it has not promised to keep it.
    LowSpace,
    /// After a week without a visit, as WebKit does unless the site is on the home screen.
    Week,
    /// At any time, since it is a view inside another app.
    InsideApp,
}

/// What the app was started with. A browser has only the cores.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Environment {
    /// `BISAAT_RELAYS`.
    pub relays: Option<String>,
    /// `BISAAT_LICHESS_URL` and `BISAAT_CHESS_COM_URL`, or else the sites' own.
    pub origins: Origins,
    /// How many threads the device can run at once. WebKit would tell a page at least four.
    pub cores: usize,
}

/// Something that happened outside the page.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostEvent {
    /// The app is hidden, and may be killed without another word. It can arrive twice in a row.
    Suspended,
    /// The app is visible again. It can arrive twice in a row.
    Resumed,
    /// A deep link opened the app.
    Link(String),
    /// Another app shared this text.
    Text(String),
    /// Files were opened with the app or dropped on it: their text, or why one cannot be read.
    File(Result<OpenedFile, String>),
}
