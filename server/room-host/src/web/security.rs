//! The headers that confine the page, sent with every answer.

use axum::{
    http::{HeaderValue, header},
    response::Response,
};

/// Nothing from another origin, and no inline script or style sheet. Yew places pieces through
/// `style` attributes, which can load nothing that the rest of the policy forbids.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; \
    style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; font-src 'self'; \
    manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

/// The policy for a page that may also connect to these `urls`.
pub fn content_security_policy(urls: &[String]) -> String {
    let allowed = urls.iter().fold("connect-src 'self'".to_owned(), |all, url| all + " " + url);
    CONTENT_SECURITY_POLICY.replace("connect-src 'self'", &allowed)
}

/// Adds them, as a `map_response` layer. A policy that is there already stays.
pub async fn add_headers(mut response: Response) -> Response {
    let policy = response.headers_mut().entry(header::CONTENT_SECURITY_POLICY);
    policy.or_insert(HeaderValue::from_static(CONTENT_SECURITY_POLICY));
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
