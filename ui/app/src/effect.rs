//! What the app asks the outside to do, and what comes back.

use bisaat_protocol::{
    Answer, Attachment, Environment, FileId, FileSaved, Haptic, HttpError, HttpRequest,
    HttpResponse, Key, NearbyOrder, NearbyReply, OpenedFile, Part, PermissionRequest, Record,
    Request, RequestId, Risk, SaveError, Slots, SocketEvent, ThinkError, Which,
};

use crate::{Sound, features::reminders::Reminder};

/// Work for the host. One with an id is answered by [`AnyAction::Reply`](crate::AnyAction::Reply)
/// with that id.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Ask the engine.
    Think(Request),
    /// Stop it. No reply is needed.
    Cancel(RequestId),
    /// Read the features' records, and report with `Loaded`.
    Load(Vec<Key>),
    /// Write records together, and report with `Saved`.
    Save(Vec<(Key, Record)>),
    /// Keep a record's damaged copies aside, and report with `SetAside`.
    SetAside(Key, Vec<Which>),
    /// Read other records.
    Fetch(RequestId, Vec<Key>),
    /// Write one of those.
    Write(RequestId, Key, Record),
    /// List the records.
    ListKeys(RequestId),
    /// Delete both copies of a record.
    Remove(RequestId, Key),
    /// Say why the store may be dropped, if it may.
    AskRisk(RequestId),
    /// Say what the app was started with.
    AskEnvironment(RequestId),
    /// Fetch the logic of the feature at this place in the list, and report with `Logic`.
    FetchLogic(usize),
    /// Let the player pick a file, and read it as text.
    OpenFile {
        /// The reply's address.
        id: RequestId,
        /// A larger file is refused unread.
        max_bytes: u64,
    },
    /// Read the piece of an opened file that begins at this offset.
    ReadFile(RequestId, FileId, u64),
    /// Add text to a draft.
    WriteFile(FileId, String),
    /// Let go of an opened file or a draft.
    CloseFile(FileId),
    /// Hand a file to the share sheet, or else save it.
    SendFile(RequestId, Attachment),
    /// Let the player save a draft as a file.
    SaveFile {
        /// The reply's address.
        id: RequestId,
        /// The name to suggest.
        name: String,
        /// The content.
        draft: FileId,
    },
    /// Make an HTTP request.
    Http(RequestId, HttpRequest),
    /// Start a request whose response is read in parts. It has no reply.
    StartDownload(RequestId, HttpRequest),
    /// Reply with its next part.
    ReadDownload(RequestId),
    /// Open a WebSocket, and reply with each of its events.
    OpenSocket(RequestId, String),
    /// Send a message on it.
    Send(RequestId, String),
    /// Close a socket, or give up a request. No reply is needed.
    Close(RequestId),
    /// Serve a room from this device, stop, or look for others'.
    Nearby(RequestId, NearbyOrder),
    /// Copy text, and report with `Tell`.
    Copy(String),
    /// Share text, and report with `Tell` if it failed or was copied instead.
    Share(String),
    /// Open this address in another app or tab, and report a failure with `Tell`.
    Visit(String),
    /// Say whether the system lets reminders show.
    MayRemind(RequestId, PermissionRequest),
    /// Have the phone show these reminders, and no others.
    Remind(Vec<Reminder>),
    /// Leave this page for another server's.
    Navigate(String),
    /// Fetch the chosen language's strings again, if they have not come.
    RetryLanguage,
    /// Play a sound.
    Sound(Sound),
    /// Vibrate.
    Feel(Haptic),
    /// Keep the screen on, or let it sleep.
    KeepAwake(bool),
}

macro_rules! replies {
    ($($(#[$doc:meta])* $Variant:ident($Value:ty),)*) => {
        /// What came of an [`Effect`].
        #[derive(Debug, Clone, PartialEq)]
        pub enum Reply {
            $($(#[$doc])* $Variant($Value),)*
        }

        $(impl TryFrom<Reply> for $Value {
            type Error = ();

            fn try_from(reply: Reply) -> Result<Self, ()> {
                if let Reply::$Variant(value) = reply { Ok(value) } else { Err(()) }
            }
        })*
    };
}

replies! {
    /// To [`Effect::Think`].
    Answer(Result<Answer, ThinkError>),
    /// To [`Effect::Fetch`].
    Records(Vec<(Key, Slots)>),
    /// To [`Effect::Write`].
    Written(Result<(), SaveError>),
    /// To [`Effect::AskEnvironment`].
    Environment(Environment),
    /// To [`Effect::ListKeys`].
    Keys(Result<Vec<Key>, String>),
    /// To [`Effect::Remove`].
    Removed(Result<(), String>),
    /// To [`Effect::AskRisk`].
    Risk(Option<Risk>),
    /// To [`Effect::OpenFile`]. `None` means that the player cancelled.
    File(Result<Option<OpenedFile>, String>),
    /// To [`Effect::ReadFile`].
    Piece(Result<String, String>),
    /// To [`Effect::ReadDownload`].
    Part(Result<Part, HttpError>),
    /// To [`Effect::SaveFile`] and [`Effect::SendFile`].
    FileSaved(Result<FileSaved, String>),
    /// To [`Effect::MayRemind`]. `None` means that this device has no reminders.
    Permission(Option<bool>),
    /// To [`Effect::Http`].
    Http(Result<HttpResponse, HttpError>),
    /// To [`Effect::OpenSocket`].
    Socket(SocketEvent),
    /// To [`Effect::Nearby`].
    Nearby(NearbyReply),
}
