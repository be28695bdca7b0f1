//! A WebSocket and an HTTP client that trust the same built-in roots. The system's own verifier,
//! which reqwest would pick, panics on Android unless Java has set it up.

use std::{error::Error, sync::Arc};

use bisaat_protocol::{
    HttpError, HttpRequest, HttpResponse, MAX_MESSAGE_BYTES, Part, SocketEvent, take_text,
};
use futures_util::{SinkExt, StreamExt};
use reqwest::{Response, header::CONTENT_TYPE, redirect::Policy};
use rustls::{ClientConfig, RootCertStore, crypto::CryptoProvider};
use tokio::sync::mpsc::{Sender, UnboundedReceiver};
use tokio_tungstenite::{
    Connector, connect_async_tls_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

#[expect(deprecated, reason = "its successor, aws-lc, is a large C build for each phone")]
pub fn crypto() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub struct Clients {
    tls: Arc<ClientConfig>,
    http: reqwest::Result<reqwest::Client>,
}

impl Default for Clients {
    fn default() -> Self {
        let roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        let tls = ClientConfig::builder_with_provider(crypto().into())
            .with_safe_default_protocol_versions()
            .expect("ring has ciphers for both versions")
            .with_root_certificates(roots)
            .with_no_client_auth();
        // A request may hold a seat's token, so it goes only to the address that it names.
        let http = reqwest::Client::builder().no_proxy().redirect(Policy::none());
        Self { http: http.tls_backend_preconfigured(tls.clone()).build(), tls: tls.into() }
    }
}

impl Clients {
    /// Passes messages both ways until either end closes.
    pub async fn socket(
        &self,
        url: &str,
        mut outbox: UnboundedReceiver<String>,
        events: &Sender<SocketEvent>,
    ) -> tungstenite::Result<()> {
        let limit = Some(MAX_MESSAGE_BYTES as usize);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        let (tls, no_delay) = (Connector::Rustls(Arc::clone(&self.tls)), true);
        let (mut socket, _) =
            connect_async_tls_with_config(url, Some(config), no_delay, Some(tls)).await?;
        // An event that nobody waits for is dropped, and the outbox is still sent.
        let _ = events.send(SocketEvent::Opened).await;
        loop {
            tokio::select! {
                text = outbox.recv() => match text {
                    Some(text) => socket.send(Message::text(text)).await?,
                    None => return socket.close(None).await,
                },
                message = socket.next() => match message.transpose()? {
                    Some(Message::Text(text)) => {
                        let _ = events.send(SocketEvent::Received(text.as_str().into())).await;
                    }
                    Some(Message::Close(_)) | None => return socket.flush().await,
                    Some(_) => {}
                },
            }
        }
    }

    /// The whole response, whatever its status.
    pub async fn http(&self, request: HttpRequest) -> Result<HttpResponse, HttpError> {
        let (max_bytes, mut bytes) = (request.max_bytes as usize, Vec::new());
        let mut response = self.send(request).await?;
        while let Some(chunk) = response.chunk().await.map_err(|error| unreachable(&error))? {
            if bytes.len() + chunk.len() > max_bytes {
                return Err(HttpError::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(HttpResponse { body: String::from_utf8_lossy(&bytes).into_owned(), ..head(&response) })
    }

    /// The same in parts, up to the end. It reads no faster than they are taken.
    pub async fn download(
        &self,
        request: HttpRequest,
        parts: &Sender<Result<Part, HttpError>>,
    ) -> Result<Part, HttpError> {
        let (mut response, mut bytes) = (self.send(request).await?, Vec::new());
        let report = async |part| parts.send(Ok(part)).await.map_err(|_| HttpError::Aborted);
        report(Part::Head(head(&response))).await?;
        while let Some(chunk) = response.chunk().await.map_err(|error| unreachable(&error))? {
            bytes.extend_from_slice(&chunk);
            report(Part::Text(take_text(&mut bytes))).await?;
        }
        Ok(Part::End)
    }

    async fn send(&self, request: HttpRequest) -> Result<Response, HttpError> {
        let HttpRequest { url, headers, body, .. } = request;
        let client = self.http.as_ref().map_err(|error| unreachable(error))?;
        let mut builder = match body {
            Some(body) => client.post(url).header(CONTENT_TYPE, "text/plain").body(body),
            None => client.get(url),
        };
        for (name, value) in headers {
            builder = builder.header(name, value);
        }
        builder.send().await.map_err(|error| unreachable(&error))
    }
}

fn head(response: &Response) -> HttpResponse {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let headers = response.headers().iter();
    HttpResponse {
        status: response.status().as_u16(),
        headers: headers.map(|(name, value)| (name.to_string(), text(value.as_ref()))).collect(),
        body: String::new(),
    }
}

/// Names the innermost cause, since reqwest's own message only repeats the address.
fn unreachable(mut error: &dyn Error) -> HttpError {
    while let Some(source) = error.source() {
        error = source;
    }
    HttpError::Unreachable(error.to_string())
}
