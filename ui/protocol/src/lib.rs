//! What the interface asks of its host, typed once for both sides.
//! The Tauri shell and the browser adapter each implement all of it.

mod bot;
pub mod commands;
mod device;
mod file;
mod nearby;
mod network;
mod reminder;
mod score;
mod store;
mod think;

pub use bot::Bot;
pub use device::{Environment, FileSaved, Haptic, HostEvent, Risk, Scheme, ShareSheet, Shared};
pub use file::{Attachment, FileId, MAX_FILE_BYTES, OpenedFile, PIECE_BYTES, piece_of, take_text};
pub use nearby::{NearbyError, NearbyOrder, NearbyReply};
pub use network::{
    HttpError, HttpRequest, HttpResponse, MAX_MESSAGE_BYTES, Origins, Part, SocketEvent,
};
pub use reminder::{Notification, PermissionRequest, REMINDER_LINK};
pub use score::Score;
pub use store::{Key, Record, SaveError, Slot, Slots, Which};
pub use think::{
    Answer, BotClock, MAX_LINES, MAX_NODES, Pace, Question, Request, RequestId, ThinkError,
    Variation, Verdict,
};
