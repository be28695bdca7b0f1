//! The network in a browser: `fetch` for requests, and `WebSocket` for sockets.

use std::{cell::RefCell, rc::Rc};

use bisaat_protocol::{
    HttpError, HttpRequest, HttpResponse, Part, RequestId, SocketEvent, take_text,
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Event, Headers, ReadableStreamDefaultReader, RequestInit, Response, WebSocket,
};

use crate::{Pending, js};

type Report = Rc<dyn Fn(SocketEvent)>;

#[derive(Default)]
pub struct Network {
    connections: RefCell<Vec<(RequestId, Connection)>>,
}

/// Dropping one closes it, and no event follows.
enum Connection {
    Request(AbortController),
    /// Its stage is taken out while a part is awaited.
    Download(Option<AbortController>, Option<Stage>),
    Socket {
        socket: WebSocket,
        _handler: Closure<dyn Fn(Event)>,
    },
    /// A socket that the browser would not create, and whose `Closed` is still to be reported.
    Refused,
}

enum Stage {
    Head(Result<JsFuture, JsValue>),
    /// With the bytes of a character that is not whole yet.
    Body(Option<ReadableStreamDefaultReader>, Vec<u8>),
}

impl Drop for Connection {
    fn drop(&mut self) {
        match self {
            Self::Request(controller) => controller.abort(),
            Self::Download(controller, _) => controller.iter().for_each(AbortController::abort),
            Self::Socket { socket, .. } => {
                set_handler(socket, None);
                let _ = socket.close();
            }
            Self::Refused => {}
        }
    }
}

impl Network {
    pub fn http(
        self: &Rc<Self>,
        id: RequestId,
        request: &HttpRequest,
    ) -> Pending<Result<HttpResponse, HttpError>> {
        let (controller, response) = match fetch(request) {
            Ok(started) => started,
            Err(error) => return Box::pin(std::future::ready(Err(unreachable(error)))),
        };
        self.connections.borrow_mut().push((id, Connection::Request(controller)));
        let (network, max_bytes) = (Rc::clone(self), request.max_bytes);
        js::begin(async move {
            let outcome = read(response, max_bytes).await;
            // Dropping the connection also stops the download of a body that is too large.
            if network.take(id).is_some() { outcome } else { Err(HttpError::Aborted) }
        })
    }

    pub fn start_download(&self, id: RequestId, request: &HttpRequest) {
        let started = fetch(request);
        let controller = started.as_ref().ok().map(|it| it.0.clone());
        let stage = Some(Stage::Head(started.map(|it| it.1)));
        self.connections.borrow_mut().push((id, Connection::Download(controller, stage)));
    }

    pub async fn read_download(self: Rc<Self>, id: RequestId) -> Result<Part, HttpError> {
        match read_part(self.swap_stage(id, None).ok_or(HttpError::Aborted)?).await {
            Ok(Some((part, stage))) => {
                self.swap_stage(id, Some(stage));
                Ok(part)
            }
            end => {
                self.close(id);
                end.map(|_| Part::End).map_err(unreachable)
            }
        }
    }

    fn swap_stage(&self, id: RequestId, new: Option<Stage>) -> Option<Stage> {
        match self.connections.borrow_mut().iter_mut().find(|(other, _)| *other == id)? {
            (_, Connection::Download(_, stage)) => std::mem::replace(stage, new),
            _ => None,
        }
    }

    pub fn open_socket(self: &Rc<Self>, id: RequestId, url: &str, report: Report) {
        let network = Rc::clone(self);
        let connection = match require_scheme(url, "ws").and_then(WebSocket::new) {
            Ok(socket) => {
                let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| {
                    match (event.type_().as_str(), js::property(&event, "data").as_string()) {
                        ("open", _) => report(SocketEvent::Opened),
                        ("message", Some(text)) => report(SocketEvent::Received(text)),
                        ("close", _) => network.report_closed(id, &report),
                        _ => {}
                    }
                });
                set_handler(&socket, Some(handler.as_ref().unchecked_ref()));
                Connection::Socket { socket, _handler: handler }
            }
            Err(_) => {
                // Later, since the caller must get no event during its own call.
                drop(js::begin(async move { network.report_closed(id, &report) }));
                Connection::Refused
            }
        };
        self.connections.borrow_mut().push((id, connection));
    }

    pub fn send(&self, id: RequestId, text: &str) {
        let connections = self.connections.borrow();
        let found = connections.iter().find(|(other, _)| *other == id);
        if let Some((_, Connection::Socket { socket, .. })) = found {
            // A socket that cannot send is closing, and reports that itself.
            let _ = socket.send_with_str(text);
        }
    }

    pub fn close(&self, id: RequestId) {
        drop(self.take(id));
    }

    fn report_closed(&self, id: RequestId, report: &Report) {
        if let Some(_connection) = self.take(id) {
            report(SocketEvent::Closed);
        }
    }

    fn take(&self, id: RequestId) -> Option<Connection> {
        let mut connections = self.connections.borrow_mut();
        let index = connections.iter().position(|(other, _)| *other == id)?;
        Some(connections.swap_remove(index).1)
    }
}

fn fetch(request: &HttpRequest) -> Result<(AbortController, JsFuture), JsValue> {
    let url = require_scheme(&request.url, "http")?;
    let (controller, options, headers) =
        (AbortController::new()?, RequestInit::new(), Headers::new()?);
    for (name, value) in &request.headers {
        headers.append(name, value)?;
    }
    options.set_headers(&headers);
    options.set_signal(Some(&controller.signal()));
    if let Some(body) = &request.body {
        options.set_method("POST");
        // A string is sent as `text/plain`, which needs no CORS preflight.
        options.set_body(&body.into());
    }
    Ok((controller, js::window().fetch_with_str_and_init(url, &options).into()))
}

async fn read(response: JsFuture, max_bytes: u32) -> Result<HttpResponse, HttpError> {
    let response: Response = response.await.map_err(unreachable)?.unchecked_into();
    let mut bytes = Vec::new();
    if let Some(body) = response.body() {
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        while let Some(chunk) = next_chunk(&reader).await.map_err(unreachable)? {
            if chunk.length() > max_bytes - bytes.len() as u32 {
                return Err(HttpError::TooLarge);
            }
            bytes.extend_from_slice(&chunk.to_vec());
        }
    }
    Ok(HttpResponse { body: String::from_utf8_lossy(&bytes).into_owned(), ..head(&response) })
}

async fn read_part(stage: Stage) -> Result<Option<(Part, Stage)>, JsValue> {
    Ok(match stage {
        Stage::Head(response) => {
            let response: Response = response?.await?.unchecked_into();
            let reader = response.body().map(|body| body.get_reader().unchecked_into());
            Some((Part::Head(head(&response)), Stage::Body(reader, Vec::new())))
        }
        Stage::Body(None, _) => None,
        Stage::Body(Some(reader), mut bytes) => next_chunk(&reader).await?.map(|chunk| {
            bytes.extend(chunk.to_vec());
            (Part::Text(take_text(&mut bytes)), Stage::Body(Some(reader), bytes))
        }),
    })
}

fn head(response: &Response) -> HttpResponse {
    let header = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        pair.get(0).as_string().zip(pair.get(1).as_string())
    };
    let headers = Array::from(&response.headers()).iter().filter_map(header).collect();
    HttpResponse { status: response.status(), headers, body: String::new() }
}

async fn next_chunk(reader: &ReadableStreamDefaultReader) -> Result<Option<Uint8Array>, JsValue> {
    let chunk = js::property(&JsFuture::from(reader.read()).await?, "value");
    Ok(chunk.is_object().then(|| chunk.unchecked_into()))
}

/// Passes `scheme` and its secure form. A browser would also take relative and `data:` addresses.
fn require_scheme<'a>(url: &'a str, scheme: &str) -> Result<&'a str, JsValue> {
    match url.strip_prefix(scheme) {
        Some(rest) if rest.starts_with("://") || rest.starts_with("s://") => Ok(url),
        _ => Err("the address has the wrong scheme".into()),
    }
}

fn unreachable(error: JsValue) -> HttpError {
    HttpError::Unreachable(js::cause(error))
}

fn set_handler(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}
