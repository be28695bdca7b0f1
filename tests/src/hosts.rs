//! Starts each host under its WebDriver.

use std::{
    net::{SocketAddr, TcpListener, TcpStream},
    os::unix::fs::MetadataExt,
    path::Path,
};

use serde_json::json;

use crate::{Display, eventually, paths, process::Background, webdriver::Session};

/// Without these Chromium calls home at each start, can follow links off this machine, and draws a toolbar that nobody sees.
const CHROMIUM_FLAGS: [&str; 11] = [
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-features=InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--mute-audio",
    "--no-first-run",
];

/// The real Tauri program, in WebKitGTK.
pub fn app(
    home: &Path,
    display: &Display,
    arguments: &[String],
    settings: &[(&str, String)],
) -> (Background, Session) {
    let address = free_address();
    let mut command = Background::command("WebKitWebDriver");
    command.args(["--host=127.0.0.1", &format!("--port={}", address.port())]);
    display
        .admit(&mut command)
        .env("TAURI_WEBVIEW_AUTOMATION", "true")
        .envs(settings.iter().cloned());
    let driver = Background::start(&mut command, &home.join("driver.log"));
    eventually("WebKitWebDriver", || TcpStream::connect(address).map_err(|_| driver.output()));

    let options = json!({ "binary": paths::program("bisaat"), "args": arguments });
    let session = Session::start(address.port(), json!({ "webkitgtk:browserOptions": options }));
    started(driver, session)
}

/// Headless Chromium, with its profile and downloads in `home`.
pub fn browser(home: &Path, blocks_storage: bool) -> (Background, Session) {
    let mut command = Background::command("chromedriver");
    command.arg(format!("--port={}", free_address().port())).env("TMPDIR", home);
    let driver = Background::start(&mut command, &home.join("driver.log"));
    let port = driver.announced("chromedriver's port", |line| {
        line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
    });

    let mut flags = CHROMIUM_FLAGS.map(String::from).to_vec();
    flags.push(format!("--user-data-dir={}", home.join("profile").display()));
    // Chromium will not start its sandbox for root, who owns this folder if root made it.
    if home.metadata().is_ok_and(|folder| folder.uid() == 0) {
        flags.push("--no-sandbox".to_owned());
    }
    let preferences = json!({
        "download.default_directory": home.join("downloads"),
        "profile.default_content_setting_values.cookies": if blocks_storage { 2 } else { 1 },
    });
    let capabilities = json!({
        "goog:chromeOptions": { "args": flags, "prefs": preferences },
        "goog:loggingPrefs": { "browser": "SEVERE" },
    });
    started(driver, Session::start(port, capabilities))
}

/// WebKit's driver cannot pick a port, and Chromium's picks one that is free only for IPv6.
fn free_address() -> SocketAddr {
    let free = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
    free.expect("a port is free")
}

fn started(driver: Background, session: Result<Session, String>) -> (Background, Session) {
    let session =
        session.unwrap_or_else(|error| panic!("no session: {error}\n{}", driver.output()));
    (driver, session)
}
