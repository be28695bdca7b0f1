//! A second try for a scenario that WebKitGTK itself cut short.
//!
//! A signal between its own threads can crash its page process. The app recovers from that, but
//! WebDriver's session does not.

use std::{cell::Cell, panic};

/// What the app prints when it happens.
const WEBKIT_DIED: &str = "WebKit's process ended";

thread_local! {
    static IS_EXCUSED: Cell<bool> = const { Cell::new(false) };
}

/// Runs a scenario that opens the app, and once more if it failed after WebKit's process died.
pub fn allowing_one_webkit_crash(scenario: impl Fn() + panic::RefUnwindSafe) {
    let Err(failure) = panic::catch_unwind(&scenario) else { return };
    if !IS_EXCUSED.take() {
        panic::resume_unwind(failure);
    }
    eprintln!("{WEBKIT_DIED} under this scenario, which now runs again");
    scenario();
}

/// Reads what a failed scenario's app and driver printed.
pub(crate) fn note_failure(output: &str) {
    IS_EXCUSED.set(IS_EXCUSED.get() || output.contains(WEBKIT_DIED));
}
