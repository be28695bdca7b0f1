//! The host inside the app: each request becomes a command to the Tauri shell.

use std::{cell::RefCell, rc::Rc};

use bisaat_protocol::{
    Answer, Attachment, Environment, FileId, FileSaved, Haptic, HostEvent, HttpError, HttpRequest,
    HttpResponse, Key, NearbyError, NearbyOrder, NearbyReply, Notification, OpenedFile, Part,
    PermissionRequest, Record, Request, RequestId, Risk, SaveError, Scheme, ShareSheet, Shared,
    Slot, Slots, SocketEvent, ThinkError, Which,
    commands::{self, CALL, Command},
};
use js_sys::{JSON, Math, Promise};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    Host, Pending,
    js::{self, Queue},
    page::{self, WakeLock},
};

/// The sharesheet plugin never reports success, so silence for this long counts as that.
const SHARE_REFUSAL_MS: i32 = 400;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = __TAURI_INTERNALS__)]
    fn invoke(command: &str, arguments: JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = __TAURI_INTERNALS__, js_name = transformCallback)]
    fn register_callback(callback: JsValue) -> u32;
}

/// Whether this page is in the app, and not in a browser.
pub fn is_present() -> bool {
    js::property(&js::window(), "__TAURI_INTERNALS__").is_object()
}

pub struct Tauri {
    /// The shell outlives a reloaded page, whose ids start again, so each page shifts its own.
    id_shift: u32,
    /// The shell runs commands side by side. Those whose order matters wait here.
    ordered: Queue,
    /// The same for the network, so that a move never waits for a slow disk.
    network: Queue,
    /// The requests and sockets that are open. A reply for any other is dropped.
    connections: Rc<Connections>,
    /// For desktops. On a phone the shell sets the system's own flag as well.
    wake_lock: Rc<WakeLock>,
}

impl Tauri {
    pub fn new() -> Self {
        let id_shift = (Math::random() * f64::from(u32::MAX)) as u32;
        Self {
            id_shift,
            ordered: Queue::default(),
            network: Queue::default(),
            connections: Rc::default(),
            wake_lock: WakeLock::new(),
        }
    }

    fn shifted(&self, id: RequestId) -> RequestId {
        RequestId(id.0.wrapping_add(self.id_shift))
    }

    fn send_in_order<C: Command>(&self, command: &C) -> Promise {
        enqueue(&self.ordered, C::NAME, arguments(command))
    }

    fn send_to_network<C: Command>(&self, command: &C) -> Promise {
        enqueue(&self.network, C::NAME, arguments(command))
    }

    fn call_in_order<C: Command>(&self, command: C) -> impl Future<Output = Reply<C>> + use<C> {
        reply(self.send_in_order(&command))
    }
}

#[derive(Default)]
struct Connections(RefCell<Vec<RequestId>>);

impl Connections {
    fn insert(&self, id: RequestId) {
        self.0.borrow_mut().push(id);
    }

    fn contains(&self, id: RequestId) -> bool {
        self.0.borrow().contains(&id)
    }

    /// Says whether it was open.
    fn remove(&self, id: RequestId) -> bool {
        let was_open = self.contains(id);
        self.0.borrow_mut().retain(|other| *other != id);
        was_open
    }
}

/// A command's own reply, or why it never got as far as one.
type Reply<C> = Result<<C as Command>::Reply, String>;

fn enqueue(queue: &Queue, name: &'static str, arguments: JsValue) -> Promise {
    queue.push(Box::pin(async move { JsFuture::from(invoke(name, arguments)).await }))
}

fn arguments(command: &impl Serialize) -> JsValue {
    // Commands are plain data. Were one not, the shell would refuse the empty call.
    js::object(CALL, &serde_json::to_string(command).unwrap_or_default().into())
}

fn send<C: Command>(command: &C) -> Promise {
    invoke(C::NAME, arguments(command))
}

fn call<C: Command>(command: C) -> impl Future<Output = Reply<C>> {
    reply(send(&command))
}

async fn reply<T: DeserializeOwned>(sent: Promise) -> Result<T, String> {
    let text = JsFuture::from(sent).await.map_err(js::cause)?.as_string().unwrap_or_default();
    serde_json::from_str(&text).map_err(|error| error.to_string())
}

async fn open_share_sheet(text: &str) -> bool {
    let sheet = call(commands::Share(text.to_owned())).await;
    if sheet != Ok(ShareSheet::InPlugin) {
        return sheet == Ok(ShareSheet::Opened);
    }
    let arguments = js::object(commands::SHARE_TEXT_ARGUMENT, &text.into());
    js::race(&[&invoke(commands::SHARE_TEXT, arguments), &js::delay(SHARE_REFUSAL_MS)])
        .await
        .is_ok()
}

/// Reads what a Tauri channel delivers. Its last message, which only says so, gives `None`.
fn event_in(delivery: &JsValue) -> Option<HostEvent> {
    let json = JSON::stringify(&js::property(delivery, "message")).ok()?.as_string()?;
    serde_json::from_str(&json).ok()
}

impl Host for Tauri {
    fn think(&self, request: Request) -> Pending<Result<Answer, ThinkError>> {
        let reply = call(commands::Think(Request { id: self.shifted(request.id), ..request }));
        Box::pin(async { reply.await.map_err(ThinkError::Failed)? })
    }

    fn cancel(&self, id: RequestId) {
        js::attempt(JsFuture::from(send(&commands::Cancel(self.shifted(id)))));
    }

    fn load(&self, keys: Vec<Key>) -> Pending<Vec<Slots>> {
        let count = keys.len();
        let reply = self.call_in_order(commands::Load(keys));
        Box::pin(async move {
            reply.await.unwrap_or_else(|cause| {
                let slot = Slot::Unreadable(cause);
                vec![Slots { current: slot.clone(), backup: slot }; count]
            })
        })
    }

    fn save(&self, records: Vec<(Key, Record)>) -> Pending<Vec<Result<(), SaveError>>> {
        let count = records.len();
        let reply = self.call_in_order(commands::Save(records));
        Box::pin(async move {
            reply.await.unwrap_or_else(|cause| vec![Err(SaveError::Failed(cause)); count])
        })
    }

    fn set_aside(&self, key: Key, which: Which) -> Pending<Result<(), String>> {
        let reply = self.call_in_order(commands::SetAside(key, which));
        Box::pin(async { reply.await? })
    }

    fn remove(&self, key: Key) -> Pending<Result<(), String>> {
        let reply = self.call_in_order(commands::Remove(key));
        Box::pin(async { reply.await? })
    }

    fn keys(&self) -> Pending<Result<Vec<Key>, String>> {
        let reply = self.call_in_order(commands::Keys());
        Box::pin(async { reply.await? })
    }

    fn risk(&self) -> Pending<Option<Risk>> {
        Box::pin(async { None })
    }

    fn environment(&self) -> Pending<Environment> {
        let reply = call(commands::ReadEnvironment());
        Box::pin(async { reply.await.unwrap_or_default() })
    }

    fn feel(&self, haptic: Haptic) {
        js::attempt(JsFuture::from(send(&commands::Feel(haptic))));
    }

    fn keep_awake(&self, awake: bool) {
        self.wake_lock.set(awake);
        js::attempt(JsFuture::from(self.send_in_order(&commands::KeepAwake(awake))));
    }

    fn show_scheme(&self, scheme: Scheme) {
        js::attempt(JsFuture::from(self.send_in_order(&commands::ShowScheme(scheme))));
    }

    fn may_remind(&self, request: PermissionRequest) -> Pending<Option<bool>> {
        // Not in order, since the player may be slow to answer.
        let reply = call(commands::MayRemind(request));
        Box::pin(async { reply.await.unwrap_or(Some(false)) })
    }

    fn remind(&self, notifications: Vec<Notification>) {
        js::attempt(JsFuture::from(self.send_in_order(&commands::Remind(notifications))));
    }

    fn copy(&self, text: String) -> Pending<Result<(), String>> {
        let reply = call(commands::CopyText(text));
        Box::pin(async { reply.await? })
    }

    fn share(&self, text: String) -> Pending<Result<Shared, String>> {
        js::begin(async {
            if open_share_sheet(&text).await {
                return Ok(Shared::Sheet);
            }
            call(commands::CopyText(text)).await?.map(|()| Shared::Copied)
        })
    }

    fn open_file(&self, max_bytes: u64) -> Pending<Result<Option<OpenedFile>, String>> {
        Box::pin(call(commands::OpenFile(max_bytes)))
    }

    fn read_file(&self, file: FileId, offset: u64) -> Pending<Result<String, String>> {
        Box::pin(self.call_in_order(commands::ReadFile(file, offset)))
    }

    fn write_file(&self, draft: FileId, text: String) {
        js::attempt(JsFuture::from(self.send_in_order(&commands::WriteFile(draft, text))));
    }

    fn save_file(&self, name: String, draft: FileId) -> Pending<Result<FileSaved, String>> {
        // After the writes, but not in their queue, since the player may be slow to choose.
        let written = self.ordered.end();
        js::begin(async move {
            let _ = written.await;
            call(commands::SaveFile(name, draft)).await
        })
    }

    fn close_file(&self, file: FileId) {
        js::attempt(JsFuture::from(self.send_in_order(&commands::CloseFile(file))));
    }

    fn send_file(&self, file: Attachment) -> Pending<Result<FileSaved, String>> {
        Box::pin(call(commands::SendFile(file)))
    }

    fn http(
        &self,
        id: RequestId,
        request: HttpRequest,
    ) -> Pending<Result<HttpResponse, HttpError>> {
        let (id, connections) = (self.shifted(id), Rc::clone(&self.connections));
        connections.insert(id);
        let started = reply::<()>(self.send_to_network(&commands::StartRequest(id, request)));
        let response = async move {
            started.await?;
            call(commands::AwaitResponse(id)).await
        };
        js::begin(async move {
            let outcome = response.await;
            if !connections.remove(id) {
                return Err(HttpError::Aborted);
            }
            outcome.map_err(HttpError::Unreachable)?
        })
    }

    fn start_download(&self, id: RequestId, request: HttpRequest) {
        self.connections.insert(self.shifted(id));
        js::attempt(JsFuture::from(
            self.send_to_network(&commands::StartDownload(self.shifted(id), request)),
        ));
    }

    fn read_download(&self, id: RequestId) -> Pending<Result<Part, HttpError>> {
        let (id, connections) = (self.shifted(id), Rc::clone(&self.connections));
        let started = self.network.end();
        js::begin(async move {
            let _ = started.await;
            let part =
                call(commands::ReadDownload(id)).await.map_err(HttpError::Unreachable).flatten();
            if matches!(part, Ok(Part::End) | Err(_)) {
                connections.remove(id);
            }
            part
        })
    }

    fn open_socket(&self, id: RequestId, url: String, report: Rc<dyn Fn(SocketEvent)>) {
        let (id, connections) = (self.shifted(id), Rc::clone(&self.connections));
        connections.insert(id);
        let started = reply::<()>(self.send_to_network(&commands::OpenSocket(id, url)));
        drop(js::begin(async move {
            let is_started = started.await.is_ok();
            while is_started
                && let Ok(Some(event)) = call(commands::NextSocketEvent(id)).await
                && event != SocketEvent::Closed
                && connections.contains(id)
            {
                report(event);
            }
            if connections.remove(id) {
                report(SocketEvent::Closed);
            }
        }));
    }

    fn send(&self, id: RequestId, text: String) {
        let sent = self.send_to_network(&commands::SendMessage(self.shifted(id), text));
        js::attempt(JsFuture::from(sent));
    }

    fn close(&self, id: RequestId) {
        let id = self.shifted(id);
        if self.connections.remove(id) {
            js::attempt(JsFuture::from(self.send_to_network(&commands::CloseConnection(id))));
        }
    }

    fn is_app(&self) -> bool {
        true
    }

    fn nearby(&self, order: NearbyOrder) -> Pending<NearbyReply> {
        // In the network's queue, so that a room is served before anything connects to it.
        let reply = reply(self.send_to_network(&commands::Nearby(order)));
        Box::pin(async { reply.await.map_err(NearbyError::Failed)? })
    }

    fn open_link(&self, link: String) -> Pending<Result<(), String>> {
        let reply = call(commands::OpenLink(link));
        Box::pin(async { reply.await? })
    }

    fn listen(&self, listener: Rc<dyn Fn(HostEvent)>) {
        page::watch_visibility(Rc::clone(&listener));
        let deliver = Closure::<dyn Fn(JsValue)>::new(move |delivery| {
            let Some(event) = event_in(&delivery) else { return };
            // First, so that a file which crashes the page does not come again.
            if !matches!(event, HostEvent::Suspended | HostEvent::Resumed) {
                js::attempt(JsFuture::from(send(&commands::Acknowledge())));
            }
            listener(event);
        });
        let channel = format!("__CHANNEL__:{}", register_callback(deliver.into_js_value()));
        let call = js::object(CALL, &channel.into());
        js::attempt(JsFuture::from(enqueue(&self.network, commands::LISTEN, call)));
    }
}
