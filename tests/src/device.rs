//! One player's phone or browser, and the data that stays on it between runs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Display, OtherSites, Player, SavedGame, Screen, Server, hosts, player::Window};

/// What shows the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Host {
    /// The Tauri program, with a mouse.
    App,
    /// Chromium with a touch screen, on a `bisaat-server`.
    Browser,
}

pub(crate) enum Platform {
    App(Display),
    Browser(Server),
}

/// A device that is switched off.
pub struct Device {
    pub(crate) platform: Platform,
    /// Records to store before the next start.
    records: Vec<(String, String)>,
    /// The app's command line at the next start.
    arguments: Vec<String>,
    /// The app's environment.
    settings: Vec<(&'static str, String)>,
    blocks_storage: bool,
    home: TempDir,
}

impl Device {
    /// A device that has never run Bisaat. A browser gets a server of its own.
    pub fn new(host: Host) -> Self {
        match host {
            Host::App => Self::with(|home| Platform::App(Display::start(home))),
            Host::Browser => Self::visiting(&Server::start()),
        }
    }

    /// A new browser that will visit `server`.
    pub fn visiting(server: &Server) -> Self {
        Self::with(|_| Platform::Browser(server.clone()))
    }

    fn with(platform: impl FnOnce(&Path) -> Platform) -> Self {
        let home = tempfile::tempdir().expect("a scratch folder can be made");
        let (platform, (records, arguments, settings)) =
            (platform(home.path()), Default::default());
        Self { platform, records, arguments, settings, blocks_storage: false, home }
    }

    /// Makes `text` the latest copy of a record, whatever the text is.
    pub fn with_text(mut self, key: &str, text: &str) -> Self {
        self.records.push((key.to_owned(), text.to_owned()));
        self
    }

    /// Stores a record in format 1.
    pub fn with_record(self, key: &str, data: Value) -> Self {
        self.with_text(key, &json!({ "version": 1, "revision": 1, "data": data }).to_string())
    }

    /// Stores a game.
    pub fn with_game(self, game: &SavedGame) -> Self {
        self.with_record(game.key(), game.data())
    }

    /// Stores settings. Those left out keep their defaults.
    pub fn with_settings(self, settings: Value) -> Self {
        self.with_record("settings", settings)
    }

    /// Has the app open these files or links at its next start.
    pub fn opening(self, words: &[&str]) -> Self {
        Self { arguments: words.iter().map(|&word| word.to_owned()).collect(), ..self }
    }

    /// Starts the app with this list of relays.
    pub fn with_relays(mut self, list: &str) -> Self {
        self.settings.push(("BISAAT_RELAYS", list.to_owned()));
        self
    }

    /// Has it fetch games from these stand-ins. A browser gets a new server that names them.
    pub fn with_sites(mut self, sites: &OtherSites) -> Self {
        self.settings.extend(
            ["BISAAT_LICHESS_URL", "BISAAT_CHESS_COM_URL"].map(|name| (name, sites.origin())),
        );
        if let Platform::Browser(server) = &mut self.platform {
            let flags = ["--lichess-url", "--chess-com-url"]
                .map(|flag| format!("{flag}={}", sites.origin()).into());
            *server = Server::with_options(flags.into());
        }
        self
    }

    /// Sets the browser to refuse all site data.
    pub fn blocking_storage(self) -> Self {
        Self { blocks_storage: true, ..self }
    }

    /// Starts Bisaat, and waits for its first screen.
    pub fn open(self) -> Player {
        self.open_at("/")
    }

    /// As [`open`](Self::open), but a browser starts at this path or address.
    pub fn open_at(mut self, path: &str) -> Player {
        let (records, words) =
            (std::mem::take(&mut self.records), std::mem::take(&mut self.arguments));
        let player = match &self.platform {
            Platform::App(display) => {
                for (key, text) in records {
                    fs::create_dir_all(self.store())
                        .and_then(|()| fs::write(self.store().join(format!("{key}.json")), text))
                        .expect("a scratch folder can be written");
                }
                Player::new(
                    Window::new(
                        hosts::app(self.home(), display, &words, &self.settings),
                        Host::App,
                    ),
                    self,
                )
            }
            Platform::Browser(_) => {
                let started = hosts::browser(self.home(), self.blocks_storage);
                let player = Player::new(Window::new(started, Host::Browser), self);
                player.use_screen(Screen::PHONE);
                if !records.is_empty() {
                    player.store_in_browser(&records);
                }
                player.go_to(path);
                player
            }
        };
        player.wait_for_start();
        player
    }

    /// A scratch folder that lasts as long as the device.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The display that the app shows on.
    #[track_caller]
    pub fn display(&self) -> &Display {
        let Platform::App(display) = &self.platform else { panic!("a browser has none") };
        display
    }

    /// The folder of the app's records.
    pub fn store(&self) -> PathBuf {
        self.home().join("data/app.bisaat.chess")
    }
}
