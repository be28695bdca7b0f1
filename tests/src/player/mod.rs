//! Someone at a running Bisaat.

mod board;
mod browser;
mod data;
mod input;
mod language;
mod lessons;
mod puzzles;
mod reading;
mod rooms;
mod time;
mod window;

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub(crate) use self::window::Window;
pub use self::{
    board::Gesture,
    browser::{Scheme, Screen},
    input::Key,
};
use crate::{Device, Host, Usage, eventually};

/// The functions that run in the page.
const PROBES: &str = include_str!("probes.js");

/// A running app or browser. If the test fails, its last picture is left in `target/e2e`. A
/// browser that logged an error fails the test.
pub struct Player {
    window: Window,
    device: Device,
}

impl Player {
    pub(crate) fn new(window: Window, device: Device) -> Self {
        Self { window, device }
    }

    /// What shows the interface.
    pub fn host(&self) -> Host {
        self.window.host
    }

    /// The device that it runs on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Kills the app, or the whole browser, with no chance to save.
    pub fn kill(self) -> Device {
        self.device
    }

    /// Kills the app's page alone. From then on only its [`Display`](crate::Display) reaches it.
    pub fn crash_page(&self) {
        self.window.crash_page();
    }

    /// The environment of the process in which the app's page runs, with NULs between.
    pub fn page_environment(&self) -> String {
        self.window.page_environment()
    }

    /// What the app and its web view have used.
    pub fn usage(&self) -> Usage {
        self.window.usage()
    }

    /// Kills it and opens it again.
    pub fn restart(self) -> Self {
        self.kill().open()
    }

    /// Runs the body of an async function in the page. It finds its input in `arguments`.
    #[track_caller]
    pub fn run<T: DeserializeOwned>(&self, script: &str, arguments: Value) -> T {
        self.try_run(script, arguments).unwrap_or_else(|error| panic!("a script failed: {error}"))
    }

    /// Calls a function that the JavaScript module `source` exports.
    #[track_caller]
    pub fn call<T: DeserializeOwned>(&self, source: &str, name: &str, arguments: Value) -> T {
        let source = source.replace("\nexport ", "\n");
        self.run(&format!("{source}\nreturn {name}(...arguments);"), arguments)
    }

    /// Saves a PNG of the window, once its pictures have loaded and nothing moves.
    pub fn screenshot(&self, path: &Path) {
        self.settle();
        self.window.screenshot(path).expect("a screenshot can be saved");
    }

    /// Waits until fonts and pictures have loaded, and animations have ended.
    pub fn settle(&self) {
        self.probe::<Value>("settle", json!([]));
    }

    /// Waits for the first screen after a load.
    pub fn wait_for_start(&self) {
        // Until the page has loaded, a script may fail as well as find nothing.
        let script = "return !document.querySelector('.boot') && !!document.querySelector('h1')";
        eventually("the first screen", || match self.try_run(script, json!([])) {
            Ok(true) => Ok(()),
            other => Err(other),
        });
    }

    #[track_caller]
    fn probe<T: DeserializeOwned>(&self, name: &str, arguments: Value) -> T {
        self.call(PROBES, name, arguments)
    }

    fn try_run<T: DeserializeOwned>(&self, script: &str, arguments: Value) -> Result<T, String> {
        let script = format!("return (async function () {{ {script}\n}})(...arguments)");
        let body = json!({ "script": script, "args": arguments });
        let value = self.window.session.post("/execute/sync", body)?;
        T::deserialize(&value).map_err(|error| format!("{error} in {value}"))
    }

    #[track_caller]
    fn command(&self, path: &str, body: Value) -> Value {
        self.window.session.post(path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }
}
