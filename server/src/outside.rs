//! The other hosts that this server's page may reach: relays, and the sites that hold players' games.

use axum::{
    Router,
    http::{HeaderValue, Uri, header},
    middleware::map_response,
    response::Response,
    routing::get,
};
use bisaat_nostr::{DEFAULT_RELAYS, RelayList};
use bisaat_protocol::Origins;
use bisaat_room_host::web;
use bisaat_rooms::wire;

use crate::routes::NO_STORE;

#[derive(clap::Args)]
pub struct Outside {
    /// The Nostr relays, with commas between, through which its page joins rooms that have no
    /// server. The server itself contacts none [default: the app's own list]
    #[arg(long, value_name = "URLS", env = "BISAAT_RELAYS")]
    #[arg(default_value = DEFAULT_RELAYS, hide_default_value = true)]
    relays: RelayList,

    /// Where its page fetches Lichess games from. The server itself does not
    #[arg(long, value_name = "URL", env = "BISAAT_LICHESS_URL")]
    #[arg(default_value = Origins::LICHESS, value_parser = origin)]
    lichess_url: String,

    /// The same, for chess.com's API
    #[arg(long, value_name = "URL", env = "BISAAT_CHESS_COM_URL")]
    #[arg(default_value = Origins::CHESS_COM, value_parser = origin)]
    chess_com_url: String,
}

impl Outside {
    /// Serves their addresses, and lets the pages of `router` connect to them.
    pub fn add_to(self, router: Router) -> Router {
        let origins = Origins { lichess: self.lichess_url, chess_com: self.chess_com_url };
        let sites = [origins.lichess.clone(), origins.chess_com.clone()];
        let policy = web::content_security_policy(&[self.relays.urls(), &sites].concat());
        let policy = HeaderValue::try_from(policy).ok();
        let allow = move |mut response: Response| {
            response
                .headers_mut()
                .extend(policy.clone().map(|it| (header::CONTENT_SECURITY_POLICY, it)));
            async { response }
        };
        let json =
            |text: String| get(([NO_STORE, (header::CONTENT_TYPE, "application/json")], text));
        router
            .route("/relays.json", json(wire::encode(&self.relays)))
            .route("/accounts.json", json(wire::encode(&origins)))
            .layer(map_response(allow))
    }
}

/// Anything more would end up in the page's security policy.
fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.strip_suffix('/').unwrap_or(text);
    let uri = origin.parse::<Uri>().ok().filter(|_| !origin.contains([';', ',', '@', '\'']));
    match uri.as_ref().and_then(|it| it.scheme_str().zip(it.authority())) {
        Some((scheme @ ("http" | "https"), host)) if origin == format!("{scheme}://{host}") => {
            Ok(origin.to_owned())
        }
        _ => Err("give only a scheme and a host, such as https://example.org"),
    }
}
