//! End-to-end tests of the real programs. `./x test NAME` builds them and runs some.

#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

/// Makes the test `app` for a scenario that opens the app.
macro_rules! app_test {
    ($scenario:expr) => {
        #[test]
        #[cfg_attr(not(target_os = "linux"), ignore = "only Linux has a driver for the app")]
        fn app() {
            $scenario;
        }
    };
}

/// Runs each of these `fn(Host)` as the tests `NAME::app` and `NAME::browser`. One that is left
/// out is an unused function, which the lints refuse.
macro_rules! on_both_hosts {
    ($($scenario:ident),* $(,)?) => {$(
        mod $scenario {
            app_test!(super::$scenario(bisaat_tests::Host::App));

            #[test]
            fn browser() {
                super::$scenario(bisaat_tests::Host::Browser);
            }
        }
    )*};
}

/// Runs each of these `fn()`, which open the app themselves, as the test `NAME::app`.
macro_rules! with_the_app {
    ($($scenario:ident),* $(,)?) => {$(
        mod $scenario {
            app_test!(super::$scenario());
        }
    )*};
}

mod bots;
mod browser;
mod clocks;
mod coach;
mod crashes;
mod keyboard;
mod languages;
mod lessons;
mod library;
mod moves;
mod online;
mod phone;
mod puzzles;
mod rooms;
mod screens;
mod serverless;
mod settings;
mod site;
mod storage;
mod tabs;
mod taps;
mod two_players;
mod updates;
