//! The relays that this server's page may reach, for a room with no server.

use axum::{
    Router,
    http::{HeaderValue, header},
    middleware::map_response,
    response::Response,
    routing::get,
};
use bisaat_nostr::{DEFAULT_RELAYS, RelayList};
use bisaat_room_host::web;
use bisaat_rooms::wire;

use crate::routes::NO_STORE;

#[derive(clap::Args)]
pub struct Relays {
    /// The Nostr relays, with commas between, through which its page joins rooms that have no
    /// server. The server itself contacts none [default: the app's own list]
    #[arg(long = "relays", value_name = "URLS", env = "BISAAT_RELAYS")]
    #[arg(default_value = DEFAULT_RELAYS, hide_default_value = true)]
    list: RelayList,
}

impl Relays {
    /// Serves the list, and lets the pages of `router` connect to what it names.
    pub fn add_to(self, router: Router) -> Router {
        let (json, urls) = (wire::encode(&self.list), self.list.urls());
        let policy = HeaderValue::try_from(web::content_security_policy(urls)).ok();
        let allow = move |mut response: Response| {
            response
                .headers_mut()
                .extend(policy.clone().map(|it| (header::CONTENT_SECURITY_POLICY, it)));
            async { response }
        };
        let list = get(([NO_STORE, (header::CONTENT_TYPE, "application/json")], json));
        router.route("/relays.json", list).layer(map_response(allow))
    }
}
