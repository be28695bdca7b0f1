//! Files in a browser: its picker or a drop to open one, and a download to save one. Their text is
//! kept in blobs, which a browser may move to its disk.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use bisaat_protocol::{
    Attachment, FileId, FileSaved, HostEvent, MAX_FILE_BYTES, OpenedFile, PIECE_BYTES,
    commands::too_large, take_text,
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, Url};

use super::{risk, share, workers::Workers};
use crate::{
    Pending,
    js::{self, Deferred},
};

/// How long a download's address stays valid. Safari reads it only after asking the player.
const DOWNLOAD_LIFE_MS: i32 = 120_000;

pub struct Files {
    workers: Rc<Workers>,
    opened: Cell<u32>,
    /// A draft has a blob for each piece, in order.
    held: RefCell<Vec<(FileId, Blob)>>,
}

impl Files {
    pub fn new(workers: Rc<Workers>) -> Self {
        Self { workers, opened: Cell::default(), held: RefCell::default() }
    }

    pub fn open(self: Rc<Self>, max_bytes: u64) -> Pending<Result<Option<OpenedFile>, String>> {
        let closed = Deferred::new();
        let picker = show_picker(&closed);
        let read = async move {
            let picker = picker?;
            JsFuture::from(closed.promise).await?;
            picker.remove();
            let Some(file) = picker.files().and_then(|files| files.get(0)) else { return Ok(None) };
            self.hold(&file, max_bytes).await.map(Some)
        };
        js::begin(async { read.await.map_err(js::cause) })
    }

    /// Left to itself, a browser leaves the page for a file that is dropped on it.
    pub fn watch_drops(self: Rc<Self>, listener: Rc<dyn Fn(HostEvent)>) {
        let on_drag = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let carried = js::property(&event, "dataTransfer");
            let types: Array = js::property(&carried, "types").unchecked_into();
            if !types.is_array() || !types.includes(&"Files".into(), 0) {
                return;
            }
            event.prevent_default();
            // The list is empty until the drop.
            let dropped = Array::from(&js::property(&carried, "files"));
            let (files, listener) = (Rc::clone(&self), Rc::clone(&listener));
            js::attempt(async move {
                for file in dropped {
                    let opened = files.hold(file.unchecked_ref(), MAX_FILE_BYTES).await;
                    listener(HostEvent::File(opened.map_err(js::cause)));
                }
                Ok(JsValue::UNDEFINED)
            });
        });
        let on_drag = on_drag.into_js_value();
        for event in ["dragover", "drop"] {
            let _ = js::window().add_event_listener_with_callback(event, on_drag.unchecked_ref());
        }
    }

    pub fn read(&self, id: FileId, offset: u64) -> Pending<Result<String, String>> {
        let text = self.held.borrow().iter().find(|held| held.0 == id).map(|held| held.1.clone());
        Box::pin(async move {
            piece(&text.ok_or("the file is no longer open")?, offset).await.map_err(js::cause)
        })
    }

    pub fn append(&self, id: FileId, text: &str) {
        let piece = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
        self.held.borrow_mut().push((id, piece));
    }

    pub fn close(&self, id: FileId) -> Array {
        self.held.borrow_mut().extract_if(.., |held| held.0 == id).map(|held| held.1).collect()
    }

    /// A browser inside a chat app may drop a download without a word, so it shares the file if it can.
    pub fn save(&self, name: &str, id: FileId) -> Pending<Result<FileSaved, String>> {
        // Given a text type, phones add ".txt" to the name.
        deliver(&self.close(id), name, "application/octet-stream", risk::is_inside_app())
    }

    async fn hold(&self, file: &File, max_bytes: u64) -> Result<OpenedFile, JsValue> {
        if file.size() > max_bytes as f64 {
            return Err(too_large(max_bytes).into());
        }
        let text = self.workers.decode(file).await?;
        let (start, bytes) = (piece(&text, 0).await?, text.size() as u64);
        let id = FileId::Opened(self.opened.replace(self.opened.get() + 1));
        let rest = Some(id).filter(|_| (start.len() as u64) < bytes);
        self.held.borrow_mut().extend(rest.map(|id| (id, text)));
        Ok(OpenedFile { start, rest, bytes })
    }
}

pub fn send(file: &Attachment) -> Pending<Result<FileSaved, String>> {
    let content = Array::of1(&Uint8Array::from(&file.bytes[..]));
    deliver(&content, &file.name, &file.media_type, true)
}

async fn piece(text: &Blob, offset: u64) -> Result<String, JsValue> {
    let slice = text.slice_with_f64_and_f64(offset as f64, offset as f64 + PIECE_BYTES as f64)?;
    Ok(take_text(&mut Uint8Array::new(&JsFuture::from(slice.array_buffer()).await?).to_vec()))
}

fn show_picker(closed: &Deferred) -> Result<HtmlInputElement, JsValue> {
    let picker: HtmlInputElement = js::document().create_element("input")?.unchecked_into();
    picker.set_type("file");
    picker.set_hidden(true);
    for event in ["change", "cancel"] {
        picker.add_event_listener_with_callback(event, &closed.resolve)?;
    }
    // Safari reports nothing from an input that is outside the page.
    js::document().body().ok_or("the page has no body")?.append_child(&picker)?;
    picker.click();
    Ok(picker)
}

/// Downloads the file, unless it `may_share` and the share sheet takes it.
fn deliver(
    parts: &Array,
    name: &str,
    media_type: &str,
    may_share: bool,
) -> Pending<Result<FileSaved, String>> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    let file = File::new_with_blob_sequence_and_options(parts, name, &options);
    let sheet = file
        .as_ref()
        .ok()
        .filter(|_| may_share)
        .and_then(|file| share::open_share_sheet(js::object("files", &Array::of1(file))).ok());
    js::begin(async move {
        if let Some(sheet) = sheet
            && JsFuture::from(sheet).await.err().is_none_or(|it| js::is_named(&it, "AbortError"))
        {
            return Ok(FileSaved::NothingToSay);
        }
        file.and_then(|file| download(&file)).map_err(js::cause)?;
        Ok(if risk::is_inside_app() { FileSaved::Unsure } else { FileSaved::Yes })
    })
}

fn download(file: &File) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(file)?;
    let link: HtmlAnchorElement = js::document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    js::attempt(async move {
        JsFuture::from(js::delay(DOWNLOAD_LIFE_MS)).await?;
        Url::revoke_object_url(&address).map(|()| JsValue::UNDEFINED)
    });
    Ok(())
}
