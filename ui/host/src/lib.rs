//! The interface's only access to the outside: the Tauri shell in the app, web APIs in a browser.

mod browser;
mod js;
mod page;
mod tauri;

use std::{future::Future, pin::Pin, rc::Rc};

use bisaat_protocol::{
    Answer, Attachment, Environment, FileId, FileSaved, Haptic, HostEvent, HttpError, HttpRequest,
    HttpResponse, Key, NearbyOrder, NearbyReply, Notification, OpenedFile, Part, PermissionRequest,
    Record, Request, RequestId, Risk, SaveError, Scheme, Shared, Slots, SocketEvent, ThinkError,
    Which,
};

/// Work that a host has begun and finishes later. It borrows nothing, so it can be spawned.
pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

pub use self::tauri::is_present as is_app;

/// The host that this page runs in. Call it once.
pub fn detect() -> Rc<dyn Host> {
    if tauri::is_present() {
        Rc::new(tauri::Tauri::new())
    } else {
        Rc::new(browser::Browser::new())
    }
}

/// Everything that the interface cannot do by itself. Errors given as text name their cause.
pub trait Host {
    /// Asks the engine, off the main thread. Several requests may run at once.
    fn think(&self, request: Request) -> Pending<Result<Answer, ThinkError>>;

    /// Stops a request, even one that has not begun. An unknown id is ignored.
    fn cancel(&self, id: RequestId);

    /// Reads both copies of each record, in the order of `keys`.
    fn load(&self, keys: Vec<Key>) -> Pending<Vec<Slots>>;

    /// For each record, makes the current copy the backup and stores it durably, or changes nothing.
    /// No key may come twice.
    fn save(&self, records: Vec<(Key, Record)>) -> Pending<Vec<Result<(), SaveError>>>;

    /// Moves a damaged copy to where it is kept for good and never loaded.
    fn set_aside(&self, key: Key, which: Which) -> Pending<Result<(), String>>;

    /// Deletes both copies of a record.
    fn remove(&self, key: Key) -> Pending<Result<(), String>>;

    /// The key of every stored record.
    fn keys(&self) -> Pending<Result<Vec<Key>, String>>;

    /// When the store may be dropped, if it may.
    fn risk(&self) -> Pending<Option<Risk>>;

    /// What the app was started with.
    fn environment(&self) -> Pending<Environment> {
        let cores = js::window().navigator().hardware_concurrency() as usize;
        Box::pin(async move { Environment { cores, ..Environment::default() } })
    }

    /// Vibrates, where the device can.
    fn feel(&self, haptic: Haptic);

    /// Keeps the screen on, or lets it sleep again.
    fn keep_awake(&self, awake: bool);

    /// Colours the system's bars, where the page's own colour does not.
    fn show_scheme(&self, _: Scheme) {}

    /// Whether the system lets reminders show, or `None` where there are none.
    fn may_remind(&self, _: PermissionRequest) -> Pending<Option<bool>> {
        Box::pin(async { None })
    }

    /// Replaces the reminders to come.
    fn remind(&self, _: Vec<Notification>) {}

    /// Puts text on the clipboard. Call it while handling the tap, as browsers require.
    fn copy(&self, text: String) -> Pending<Result<(), String>>;

    /// Opens the share sheet, or copies where there is none. Call it while handling the tap.
    fn share(&self, text: String) -> Pending<Result<Shared, String>>;

    /// Lets the player pick a file. `None` means that they cancelled.
    fn open_file(&self, max_bytes: u64) -> Pending<Result<Option<OpenedFile>, String>>;

    /// The piece of an opened file that begins at `offset`.
    fn read_file(&self, file: FileId, offset: u64) -> Pending<Result<String, String>>;

    /// Adds text to a draft.
    fn write_file(&self, draft: FileId, text: String);

    /// Lets the player save a draft as a file, and lets go of it.
    fn save_file(&self, name: String, draft: FileId) -> Pending<Result<FileSaved, String>>;

    /// Lets go of an opened file or a draft.
    fn close_file(&self, file: FileId);

    /// Hands a file to the share sheet, or saves it where that cannot be done.
    fn send_file(&self, file: Attachment) -> Pending<Result<FileSaved, String>>;

    /// Makes a request, for which any status is a response. It has no time limit.
    /// `id` must be unique among this page's requests and sockets.
    fn http(&self, id: RequestId, request: HttpRequest)
    -> Pending<Result<HttpResponse, HttpError>>;

    /// Starts a request whose response, of any length, is read in parts.
    fn start_download(&self, id: RequestId, request: HttpRequest);

    /// Its next part. The one before must have come.
    fn read_download(&self, id: RequestId) -> Pending<Result<Part, HttpError>>;

    /// Connects a WebSocket. `report` gets its events in order, and never during this call.
    fn open_socket(&self, id: RequestId, url: String, report: Rc<dyn Fn(SocketEvent)>);

    /// Sends text on a socket that has reported [`SocketEvent::Opened`].
    fn send(&self, id: RequestId, text: String);

    /// Closes a socket, which reports nothing more, or aborts a request or a download. An unknown id is ignored.
    fn close(&self, id: RequestId);

    /// Whether this is the app, which can reach any server and can serve a room itself.
    fn is_app(&self) -> bool;

    /// Starts or stops serving a room, or looks for others'.
    fn nearby(&self, order: NearbyOrder) -> Pending<NearbyReply>;

    /// Opens WhatsApp or the app's own site. Call it while handling the tap.
    fn open_link(&self, link: String) -> Pending<Result<(), String>>;

    /// Reports every event from now on, beginning with whatever the app was launched to open.
    /// Call it once, before any request or socket: it closes those of the page before a reload.
    fn listen(&self, listener: Rc<dyn Fn(HostEvent)>);
}
