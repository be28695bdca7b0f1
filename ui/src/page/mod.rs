//! The page around the screens: its clock, history, keys, focus, colours and language.

mod address;
mod back_button;
mod crash;
mod scroll;
mod shortcuts;
mod theme;
mod translator;

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use bisaat_app::Now;
use bisaat_rules::{Instant, Timestamp};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, MessageChannel, Response};
use yew::Callback;
use yew::{Event, NodeRef};

pub use self::{
    address::{on_site, show_path, site, surroundings, take_invite, watch_invites},
    back_button::BackButton,
    scroll::{ScrollPlaces, scroll_to_top},
    shortcuts::listen_for_shortcuts,
    theme::{Theme, board_name, pieces_name},
    translator::{LanguageEvent, Translator},
};

pub fn now() -> Now {
    let date = js_sys::Date::new_0();
    let steady = window().performance().map_or(date.get_time(), |clock| clock.now());
    Now {
        steady: Instant(steady as u64),
        wall: Timestamp(date.get_time() as u64),
        utc_offset_minutes: -date.get_timezone_offset() as i16,
    }
}

/// Calls `then` once, unless the timer is dropped first.
pub fn after(wait: Duration, then: impl FnOnce() + 'static) -> Timeout {
    // A longer wait overflows in browsers, and fires at once.
    Timeout::new(wait.as_millis().min(i32::MAX as u128) as u32, then)
}

/// Calls `then` as the next frame is made. A hidden page makes none.
pub fn before_paint(then: impl FnOnce() + 'static) {
    let _ = window().request_animation_frame(called_once(Box::new(then)).unchecked_ref());
}

/// It stays in the main wasm file, where alone a closure can be handed to JavaScript.
#[inline(never)]
fn called_once(then: Box<dyn FnOnce()>) -> JsValue {
    Closure::once_into_js(then)
}

/// Calls `then` once the next frame has been painted.
pub fn after_paint(then: impl FnOnce() + 'static) {
    // Chromium holds timers back for 100 ms after a touch, but not messages.
    before_paint(|| {
        PAINTS.with(|(channel, waiting)| {
            waiting.borrow_mut().push_back(Box::new(then));
            let _ = channel.port2().post_message(&JsValue::NULL);
        });
    });
}

type Waiting = RefCell<VecDeque<Box<dyn FnOnce()>>>;

thread_local! {
    /// Each message on the channel calls the oldest that waits.
    static PAINTS: (MessageChannel, Waiting) = (paint_channel(), Waiting::default());
}

/// It stays in the main wasm file, for the same reason.
#[inline(never)]
fn paint_channel() -> MessageChannel {
    let channel = MessageChannel::new().expect("every browser has channels");
    let call_next = |_: &Event| {
        if let Some(then) = PAINTS.with(|(_, waiting)| waiting.borrow_mut().pop_front()) {
            then();
        }
    };
    EventListener::new(&channel.port1(), "message", call_next).forget();
    channel.port1().start();
    channel
}

pub fn random_seed() -> u64 {
    let mut bytes = js_sys::Math::random().to_le_bytes();
    if let Ok(crypto) = window().crypto() {
        let _ = crypto.get_random_values_with_u8_array(&mut bytes);
    }
    u64::from_le_bytes(bytes)
}

/// Whether the device says that it has no network. It is only a hint, for wording a failure.
pub fn is_offline() -> bool {
    !window().navigator().on_line()
}

/// Calls `on_change` whenever [`is_offline`] changes.
pub fn watch_network(on_change: Callback<()>) -> [EventListener; 2] {
    ["online", "offline"].map(|event| {
        let on_change = on_change.clone();
        EventListener::new(&window(), event, move |_| on_change.emit(()))
    })
}

/// One of the interface's own files.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn set_body_class(class: &str) {
    let body = gloo_utils::body();
    if body.class_name() != class {
        body.set_class_name(class);
    }
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// For an element that takes drags. Even under `touch-action: none`, Chromium ends a quick drag in
/// an unseen fling, and swallows the next tap to stop it. Yew's own listener could not prevent that.
pub fn prevent_flings(node: &NodeRef) -> Option<EventListener> {
    prevent(node, "touchmove")
}

/// The same, and a tap is not played again as a mouse's click, which takes a slow phone a frame.
pub fn prevent_gestures(node: &NodeRef) -> Option<EventListener> {
    prevent(node, "touchstart")
}

fn prevent(node: &NodeRef, event: &'static str) -> Option<EventListener> {
    let (node, options) = (node.get()?, EventListenerOptions::enable_prevent_default());
    // One that comes while the page scrolls cannot be prevented, and trying is logged as an error.
    let prevent = |event: &Event| {
        if event.cancelable() {
            event.prevent_default();
        }
    };
    Some(EventListener::new_with_options(&node, event, options, prevent))
}

/// Sets a property of its style. The content security policy forbids `style` attributes, but not this.
pub fn set_property(element: &Element, name: &str, value: &str) {
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        let _ = element.style().set_property(name, value);
    }
}
