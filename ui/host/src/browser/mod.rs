//! The host in a browser: Web Workers run the engine, IndexedDB stores, and web APIs do the rest.

mod files;
mod network;
mod risk;
mod share;
mod store;
mod workers;

use std::rc::Rc;

use bisaat_protocol::{
    Answer, Attachment, FileId, FileSaved, Haptic, HostEvent, HttpError, HttpRequest, HttpResponse,
    Key, NearbyError, NearbyOrder, NearbyReply, OpenedFile, Part, Record, Request, RequestId, Risk,
    SaveError, Shared, Slots, SocketEvent, ThinkError, Which,
};
use js_sys::Array;
use wasm_bindgen::JsValue;

use self::{files::Files, network::Network, store::Store, workers::Workers};
use crate::{
    Host, Pending, js,
    page::{self, WakeLock},
};

pub struct Browser {
    workers: Rc<Workers>,
    files: Rc<Files>,
    store: Rc<Store>,
    network: Rc<Network>,
    wake_lock: Rc<WakeLock>,
}

impl Browser {
    pub fn new() -> Self {
        let workers = Rc::default();
        Self {
            files: Files::new(Rc::clone(&workers)).into(),
            workers,
            store: Rc::default(),
            network: Rc::default(),
            wake_lock: WakeLock::new(),
        }
    }
}

impl Host for Browser {
    fn think(&self, request: Request) -> Pending<Result<Answer, ThinkError>> {
        js::begin(Rc::clone(&self.workers).think(request))
    }

    fn cancel(&self, id: RequestId) {
        self.workers.cancel(id);
    }

    fn load(&self, keys: Vec<Key>) -> Pending<Vec<Slots>> {
        js::begin(Rc::clone(&self.store).load(keys))
    }

    fn save(&self, records: Vec<(Key, Record)>) -> Pending<Vec<Result<(), SaveError>>> {
        js::begin(Rc::clone(&self.store).save(records))
    }

    fn set_aside(&self, key: Key, which: Which) -> Pending<Result<(), String>> {
        js::begin(Rc::clone(&self.store).set_aside(key, which))
    }

    fn remove(&self, key: Key) -> Pending<Result<(), String>> {
        js::begin(Rc::clone(&self.store).remove(key))
    }

    fn keys(&self) -> Pending<Result<Vec<Key>, String>> {
        js::begin(Rc::clone(&self.store).keys())
    }

    fn risk(&self) -> Pending<Option<Risk>> {
        Box::pin(risk::risk())
    }

    fn feel(&self, haptic: Haptic) {
        let navigator = js::window().navigator();
        // Before the first tap, as when a bot moves in a restored game, Chrome logs an error.
        let tapped = js::property(&js::property(&navigator, "userActivation"), "hasBeenActive");
        if js::navigator_has("vibrate") && tapped != false {
            let pattern: Array = haptic.pattern().iter().copied().map(JsValue::from).collect();
            navigator.vibrate_with_pattern(&pattern);
        }
    }

    fn keep_awake(&self, awake: bool) {
        self.wake_lock.set(awake);
    }

    fn copy(&self, text: String) -> Pending<Result<(), String>> {
        share::copy(text)
    }

    fn share(&self, text: String) -> Pending<Result<Shared, String>> {
        share::share(text)
    }

    fn open_file(&self, max_bytes: u64) -> Pending<Result<Option<OpenedFile>, String>> {
        Rc::clone(&self.files).open(max_bytes)
    }

    fn read_file(&self, file: FileId, offset: u64) -> Pending<Result<String, String>> {
        self.files.read(file, offset)
    }

    fn write_file(&self, draft: FileId, text: String) {
        self.files.append(draft, &text);
    }

    fn save_file(&self, name: String, draft: FileId) -> Pending<Result<FileSaved, String>> {
        self.files.save(&name, draft)
    }

    fn close_file(&self, file: FileId) {
        self.files.close(file);
    }

    fn send_file(&self, file: Attachment) -> Pending<Result<FileSaved, String>> {
        files::send(&file)
    }

    fn http(
        &self,
        id: RequestId,
        request: HttpRequest,
    ) -> Pending<Result<HttpResponse, HttpError>> {
        self.network.http(id, &request)
    }

    fn start_download(&self, id: RequestId, request: HttpRequest) {
        self.network.start_download(id, &request);
    }

    fn read_download(&self, id: RequestId) -> Pending<Result<Part, HttpError>> {
        js::begin(Rc::clone(&self.network).read_download(id))
    }

    fn open_socket(&self, id: RequestId, url: String, report: Rc<dyn Fn(SocketEvent)>) {
        self.network.open_socket(id, &url, report);
    }

    fn send(&self, id: RequestId, text: String) {
        self.network.send(id, &text);
    }

    fn close(&self, id: RequestId) {
        self.network.close(id);
    }

    fn is_app(&self) -> bool {
        false
    }

    fn nearby(&self, _: NearbyOrder) -> Pending<NearbyReply> {
        Box::pin(async { Err(NearbyError::Failed("a browser cannot listen".to_owned())) })
    }

    fn open_link(&self, link: String) -> Pending<Result<(), String>> {
        let opened =
            js::window().open_with_url_and_target_and_features(&link, "_blank", "noopener");
        Box::pin(async { opened.map(drop).map_err(js::cause) })
    }

    fn listen(&self, listener: Rc<dyn Fn(HostEvent)>) {
        Rc::clone(&self.files).watch_drops(Rc::clone(&listener));
        page::watch_visibility(listener);
    }
}
