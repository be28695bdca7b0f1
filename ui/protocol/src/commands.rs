//! The Tauri commands. Each is a type that holds its arguments and names its reply.
//! Calls and replies travel as JSON text, since JavaScript would round large integers.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Answer, Attachment, Environment, FileId, FileSaved, Haptic, HttpError, HttpRequest,
    HttpResponse, Key, NearbyOrder, NearbyReply, Notification, OpenedFile, Part, PermissionRequest,
    Record, Request, RequestId, SaveError, Scheme, ShareSheet, Slots, SocketEvent, ThinkError,
    Which,
};

/// Something that the interface asks the Tauri shell to do.
pub trait Command: Serialize + DeserializeOwned {
    /// What the interface invokes, and what the shell's capability allows.
    const NAME: &str;
    /// What comes back.
    type Reply: Serialize + DeserializeOwned;
}

macro_rules! commands {
    ($($(#[$doc:meta])* $name:literal: $command:ident($($argument:ty),*) -> $reply:ty;)*) => {
        $(
            $(#[$doc])*
            #[derive(Debug, Serialize, Deserialize)]
            pub struct $command($(pub $argument),*);

            impl Command for $command {
                const NAME: &str = $name;
                type Reply = $reply;
            }
        )*

        /// The name of every command.
        pub const NAMES: &[&str] = &[$($name,)* LISTEN];
    };
}

commands! {
    /// Asks the engine.
    "think": Think(Request) -> Result<Answer, ThinkError>;
    /// Stops a request, even one that has yet to arrive.
    "cancel": Cancel(RequestId) -> ();
    /// Reads both copies of each record.
    "load": Load(Vec<Key>) -> Vec<Slots>;
    /// Stores each record durably. No key may come twice.
    "save": Save(Vec<(Key, Record)>) -> Vec<Result<(), SaveError>>;
    /// Moves a damaged copy out of the way.
    "set_aside": SetAside(Key, Which) -> Result<(), String>;
    /// Deletes both copies of a record.
    "remove": Remove(Key) -> Result<(), String>;
    /// Lists the stored records.
    "keys": Keys() -> Result<Vec<Key>, String>;
    /// Says what the app was started with.
    "environment": ReadEnvironment() -> Environment;
    /// Vibrates.
    "feel": Feel(Haptic) -> ();
    /// Keeps the screen on, or lets it sleep again.
    "keep_awake": KeepAwake(bool) -> ();
    /// Puts text on the clipboard.
    "copy": CopyText(String) -> Result<(), String>;
    /// Opens the share sheet with this text, where the shell can.
    "share": Share(String) -> ShareSheet;
    /// Colours the system's bars.
    "show_scheme": ShowScheme(Scheme) -> ();
    /// Whether the system lets reminders show, or `None` where there are none.
    "may_remind": MayRemind(PermissionRequest) -> Option<bool>;
    /// Replaces the reminders to come, and clears any that is showing.
    "remind": Remind(Vec<Notification>) -> ();
    /// Opens a file that the player picks, of at most this many bytes. `None` if they cancel.
    "open_file": OpenFile(u64) -> Option<OpenedFile>;
    /// Gives the piece of an opened file that begins at this offset.
    "read_file": ReadFile(FileId, u64) -> String;
    /// Adds text to a draft.
    "write_file": WriteFile(FileId, String) -> ();
    /// Offers a file name, and saves a draft where the player picks.
    "save_file": SaveFile(String, FileId) -> FileSaved;
    /// Lets go of an opened file or a draft.
    "close_file": CloseFile(FileId) -> ();
    /// Hands a file to the share sheet, or saves it where there is none.
    "send_file": SendFile(Attachment) -> FileSaved;
    /// Starts or stops serving a room, or looks for others'.
    "nearby": Nearby(NearbyOrder) -> NearbyReply;
    /// Opens an https address in another app.
    "open_link": OpenLink(String) -> Result<(), String>;
    /// Says that a link, text or file has reached the page, so that no later page gets it.
    "acknowledge": Acknowledge() -> ();
    /// Starts a request, and replies at once so that later commands need not wait for it.
    "start_request": StartRequest(RequestId, HttpRequest) -> ();
    /// Waits for the end of a request that was started.
    "await_response": AwaitResponse(RequestId) -> Result<HttpResponse, HttpError>;
    /// Starts a request whose response is read in parts, and replies at once.
    "start_download": StartDownload(RequestId, HttpRequest) -> ();
    /// Waits for its next part.
    "read_download": ReadDownload(RequestId) -> Result<Part, HttpError>;
    /// Starts to connect a WebSocket to this address, and replies at once.
    "open_socket": OpenSocket(RequestId, String) -> ();
    /// Waits for a socket's next event, and gives `None` after the last.
    "next_socket_event": NextSocketEvent(RequestId) -> Option<SocketEvent>;
    /// Queues a text message on a socket.
    "send_message": SendMessage(RequestId, String) -> ();
    /// Closes a socket, or aborts a request or a download.
    "close_connection": CloseConnection(RequestId) -> ();
}

/// The one argument of every command.
pub const CALL: &str = "call";

/// The command whose [`CALL`] is a Tauri channel, on which each [`crate::HostEvent`] then arrives.
pub const LISTEN: &str = "listen";

/// The sharesheet plugin's command on Android, which only works when the interface invokes it.
pub const SHARE_TEXT: &str = "plugin:sharesheet|share_text";

/// The one argument of [`SHARE_TEXT`].
pub const SHARE_TEXT_ARGUMENT: &str = "text";

/// What either host says of a file with more than `max_bytes` in it.
pub fn too_large(max_bytes: u64) -> String {
    match [1_000_000, 1 << 20].into_iter().find(|&unit| max_bytes.is_multiple_of(unit)) {
        Some(megabyte) => format!("the file is over the limit of {} MB", max_bytes / megabyte),
        None => format!("the file is over the limit of {max_bytes} bytes"),
    }
}
