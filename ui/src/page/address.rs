//! Where the page is: in the app, on a server or on a static site, and on which room's link.

use bisaat_app::Surroundings;
use bisaat_rooms::Token;
use gloo_events::EventListener;
use gloo_utils::{document_element, history, window};
use wasm_bindgen::UnwrapThrowExt;
use yew::Callback;

/// The server that the app uses until its player names another.
const DEFAULT_SERVER: Option<&str> = option_env!("BISAAT_SERVER");

/// The static site, which has the public pages.
const SITE: Option<&str> = option_env!("BISAAT_SITE");

/// The address of one of that site's files, if there is such a site.
pub fn on_site(file: &str) -> Option<String> {
    if is_static() {
        return Some(format!("../../{file}"));
    }
    Some(format!("{}{file}", built_for()?))
}

fn built_for() -> Option<String> {
    Some(format!("{}/", SITE.filter(|site| !site.is_empty())?.trim_end_matches('/')))
}

/// Where a link to a room with no server leads: to this page, or from the app to its site.
pub fn site() -> Option<String> {
    if bisaat_host::is_app() {
        return built_for();
    }
    let path = home_path();
    Some(format!("{}{}", window().location().origin().ok()?, &path[..path.rfind('/')? + 1]))
}

pub fn surroundings(is_app: bool) -> Surroundings {
    let origin = window().location().origin().ok();
    Surroundings {
        is_browser: !is_app,
        page_origin: origin.filter(|_| !is_app && !is_static()).and_then(|it| it.parse().ok()),
        default_server: DEFAULT_SERVER.and_then(|text| text.parse().ok()),
        site: site(),
        draw_token,
        starts_at_home: super::crash::take_request_for_home(),
    }
}

/// `./x site` marks its page so.
fn is_static() -> bool {
    document_element().has_attribute("data-static")
}

/// The path of the first screen. A static site may be in any folder, and has no other path.
pub(super) fn home_path() -> String {
    window().location().pathname().ok().filter(|_| is_static()).unwrap_or("/".to_owned())
}

fn draw_token() -> Token {
    let mut token = Token([0; 16]);
    let crypto = window().crypto();
    crypto.and_then(|it| it.get_random_values_with_u8_array(&mut token.0)).unwrap_throw();
    token
}

/// The path of a link that carries a game.
const GAME: &str = "#/g/";

/// The invite or the game's link that opened this page, if one did. Going back will not open it again.
pub fn take_invite() -> Option<String> {
    let link = window().location().href().ok().filter(|link| {
        link.contains(if is_static() { "#/j/" } else { "/j/" }) || link.contains(GAME)
    });
    show_path(None);
    link
}

/// Reports such a link that is put into the address bar of a page that is open, which reloads nothing.
pub fn watch_invites(report: Callback<String>) -> EventListener {
    EventListener::new(&window(), "hashchange", move |event| {
        let link = js_sys::Reflect::get(event, &"newURL".into()).ok().and_then(|it| it.as_string());
        // Each entry that this page has pushed has a state, and Back to one of those is no invite.
        let is_new = history().state().is_ok_and(|state| state.is_null());
        link.into_iter()
            .filter(|link| is_new && (link.contains("#/j/") || link.contains(GAME)))
            .for_each(|it| report.emit(it));
    })
}

/// Keeps the screen's own link, if it has one, in the address bar.
pub fn show_path(path: Option<&str>) {
    let (location, own) = (window().location(), path.unwrap_or_default());
    let path = if own.starts_with('/') { own.to_owned() } else { home_path() + own };
    if let (Ok(shown), Ok(fragment), Ok(state)) =
        (location.pathname(), location.hash(), history().state())
        && shown + &fragment != path
    {
        let _ = history().replace_state_with_url(&state, "", Some(&path));
    }
}
