//! What an invite's link needs: a preview for chat apps, and the files that let it open the app.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use bisaat_rooms::{Code, Invite, Server};
use serde_json::{Value, json};

use crate::interface::{self, Interface};

#[derive(clap::Args)]
pub struct Links {
    /// The address that players use, for previews of invites [default: each request's Host]
    #[arg(long, value_name = "URL")]
    public_url: Option<Server>,

    /// Where "Get the app" leads. Without it, that link is not shown
    #[arg(long, value_name = "URL", value_parser = web_address)]
    app_url: Option<String>,

    /// The SHA-256 fingerprint of a certificate that signs the Android app. It may be repeated
    #[arg(long, value_name = "FINGERPRINT", value_parser = fingerprint)]
    android_cert: Vec<String>,

    /// The Apple team that signs the iPhone app
    #[arg(long, value_name = "ID", value_parser = team)]
    apple_team: Option<String>,

    /// The app's identifier on both systems
    #[arg(long, value_name = "ID", default_value = "app.bisaat.chess")]
    app_id: String,
}

impl Links {
    pub fn offers_app(&self) -> bool {
        self.app_url.is_some()
    }

    fn android(&self) -> Option<Value> {
        let target = json!({
            "namespace": "android_app",
            "package_name": self.app_id,
            "sha256_cert_fingerprints": self.android_cert,
        });
        let relation = ["delegate_permission/common.handle_all_urls"];
        (!self.android_cert.is_empty()).then(|| json!([{"relation": relation, "target": target}]))
    }

    fn apple(&self) -> Option<Value> {
        let app = format!("{}.{}", self.apple_team.as_ref()?, self.app_id);
        Some(json!({"applinks": {"details": [{"appIDs": [app], "components": [{"/": "/j/*"}]}]}}))
    }
}

pub fn routes(links: Links, interface: Arc<Interface>) -> Router {
    let mut router = Router::new().route("/j/{code}", get(invite));
    for (path, file) in [
        ("/.well-known/assetlinks.json", links.android()),
        ("/.well-known/apple-app-site-association", links.apple()),
    ] {
        if let Some(file) = file {
            let media_type = [(header::CONTENT_TYPE, "application/json")];
            router = router.route(path, get((media_type, file.to_string())));
        }
    }
    if let Some(url) = &links.app_url {
        router = router.route("/app", get(Redirect::temporary(url)));
    }
    router.with_state((links.public_url, interface))
}

/// The preview never depends on the room, or it would be a way to try codes without limit.
async fn invite(
    State((public_url, interface)): State<(Option<Server>, Arc<Interface>)>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Response {
    let Some(page) = interface::page_text(&interface).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let server = public_url.or_else(|| headers.get(header::HOST)?.to_str().ok()?.parse().ok());
    let tags = server.zip(code.parse().ok()).map(|(server, code)| preview(server, code));
    let page = page.replacen("</head>", &(tags.unwrap_or_default() + "</head>"), 1);
    ([(header::CACHE_CONTROL, "no-cache")], Html(page)).into_response()
}

/// Neither a server's address nor a code can hold a character that HTML would read.
fn preview(server: Server, code: Code) -> String {
    let tags = [
        ("type", "website".to_owned()),
        ("site_name", "Bisaat".to_owned()),
        ("title", "Play chess with me".to_owned()),
        ("description", format!("Room {code}. Tap to play, with no account and no download.")),
        ("image", format!("{server}/icons/icon.png")),
        ("url", Invite::on(server, code).link(None)),
    ];
    let tags = tags.map(|(name, text)| format!(r#"<meta property="og:{name}" content="{text}">"#));
    tags.concat() + r#"<meta name="robots" content="noindex">"#
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let is_plain = text.bytes().all(|byte| byte.is_ascii_graphic());
    (is_web && is_plain).then(|| text.to_owned()).ok_or("it must start with https://, in ASCII")
}

fn fingerprint(text: &str) -> Result<String, &'static str> {
    let is_pair = |pair: &str| pair.len() == 2 && pair.bytes().all(|c| c.is_ascii_hexdigit());
    let is_valid = text.split(':').count() == 32 && text.split(':').all(is_pair);
    is_valid.then(|| text.to_uppercase()).ok_or("it is 32 pairs of hex digits, with colons between")
}

fn team(text: &str) -> Result<String, &'static str> {
    let is_valid = text.len() == 10 && text.bytes().all(|c| c.is_ascii_alphanumeric());
    is_valid.then(|| text.to_uppercase()).ok_or("it is ten letters and digits")
}
