//! A host under its driver, and what is checked and kept when it closes.

use std::{
    error::Error,
    fs,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use base64::prelude::*;
use serde_json::json;

use crate::{Host, Usage, paths, process::Background, webdriver::Session};

const PAGE_PROCESS: &str = "WebKitWebProces";

pub struct Window {
    pub host: Host,
    pub session: Session,
    driver: Background,
}

impl Window {
    pub fn new((driver, session): (Background, Session), host: Host) -> Self {
        Self { host, session, driver }
    }

    pub fn screenshot(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let encoded = self.session.get("/screenshot")?;
        let png = BASE64_STANDARD.decode(encoded.as_str().ok_or("no picture")?)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(fs::write(path, png)?)
    }

    /// Kills the process in which WebKit runs the page. The session ends with it.
    pub fn crash_page(&self) {
        self.driver.kill_member(PAGE_PROCESS);
    }

    pub fn usage(&self) -> Usage {
        self.driver.usage_of_members(&format!("bisaat|{PAGE_PROCESS}|WebKitNetworkPr"))
    }

    pub fn page_environment(&self) -> String {
        self.driver.environment_of_member(PAGE_PROCESS)
    }

    /// The errors logged since the last call. Only Chromium's driver tells them.
    pub fn take_errors(&self) -> Vec<String> {
        let log = self.session.post("/se/log", json!({ "type": "browser" })).unwrap_or_default();
        let entries = log.as_array().into_iter().flatten();
        let messages = entries.filter_map(|entry| entry["message"].as_str());
        // Leaving the page cuts off the features that it is fetching ahead, and their loader says so.
        let is_cut_off = |it: &&str| {
            it.contains("/features.js")
                && ["Failed to fetch", "aborted"].iter().any(|cause| it.contains(cause))
        };
        messages.filter(|it| !is_cut_off(it)).map(str::to_owned).collect()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        static FAILURES: AtomicUsize = AtomicUsize::new(0);
        let errors = self.take_errors();
        if !thread::panicking() {
            assert!(errors.is_empty(), "the page logged errors: {errors:#?}");
            return;
        }
        let test = thread::current().name().unwrap_or_default().replace("::", "-");
        let number = FAILURES.fetch_add(1, Ordering::Relaxed);
        let path = paths::in_target(&format!("e2e/{test}-{number}.png"));
        if self.screenshot(&path).is_ok() {
            eprintln!("the last screen is in {}", path.display());
        }
        let output = self.driver.output();
        eprintln!("the page's errors: {errors:#?}\nthe driver said:\n{output}");
    }
}
