//! The player's data outside the page: the store, files and the clipboard.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::Player;
use crate::{Host, Key, device::Platform, eventually};

impl Player {
    /// The latest stored copy of a record.
    pub fn stored_text(&self, key: &str) -> Option<String> {
        match self.host() {
            Host::App => fs::read_to_string(self.device.store().join(format!("{key}.json"))).ok(),
            Host::Browser => self.probe("readRecord", json!([key])),
        }
    }

    /// The part of a record's data at a JSON pointer, or null.
    pub fn stored(&self, key: &str, pointer: &str) -> Value {
        let record = self.stored_text(key).and_then(|text| serde_json::from_str(&text).ok());
        let part = |record: Value| record["data"].pointer(pointer).cloned();
        record.and_then(part).unwrap_or_default()
    }

    /// Waits until a record holds `wanted` at a JSON pointer. Saves follow the screen by a moment.
    #[track_caller]
    pub fn expect_stored(&self, key: &str, pointer: &str, wanted: impl Into<Value>) -> &Self {
        self.expect(|player| player.stored(key, pointer), wanted.into())
    }

    /// Waits until the game under `key` is stored with this many plies.
    #[track_caller]
    pub fn expect_saved(&self, key: &str, plies: usize) -> &Self {
        // A game that a test has stored is in format 1 until the app saves it.
        let count = |player: &Self| {
            let moves = ["/open/game/moves", "/game/moves"].map(|at| player.stored(key, at));
            moves.iter().find_map(|moves| Some(moves.as_array()?.len()))
        };
        self.expect(count, Some(plies))
    }

    /// The damaged copies that have been kept aside.
    pub fn set_aside(&self) -> Vec<String> {
        if self.host() == Host::Browser {
            return self.probe("readDamaged", json!([]));
        }
        let damaged = files_in(&self.device.store()).filter(|path| {
            path.extension().is_some_and(|ending| ending.to_string_lossy().starts_with("damaged"))
        });
        damaged.filter_map(|path| fs::read_to_string(path).ok()).collect()
    }

    /// Taps a button that saves a file, and gives the file.
    #[track_caller]
    pub fn save_file(&self, button: &str) -> PathBuf {
        let folder = self.device.home().join("downloads");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).expect("a scratch folder can be written");
        self.tap(button);
        if let Platform::App(display) = &self.device.platform {
            let name = if button.contains("picture") { "saved.png" } else { "saved.json" };
            display.answer_file_dialog(&folder.join(name));
        }
        let is_whole = |path: &PathBuf| {
            if path.extension().is_some_and(|ending| ending == "png") {
                return fs::read(path).is_ok_and(|bytes| bytes.ends_with(b"IEND\xae\x42\x60\x82"));
            }
            let text = fs::read_to_string(path).unwrap_or_default();
            let is_pgn = text.starts_with("[Event ") && text.ends_with("\n\n");
            (is_pgn || serde_json::from_str::<Value>(&text).is_ok())
                && path.extension().is_some_and(|ending| ending == "json" || ending == "pgn")
        };
        eventually("a saved file", || files_in(&folder).find(is_whole).ok_or("none"))
    }

    /// Taps a button that asks for a file, and picks this one.
    #[track_caller]
    pub fn open_file(&self, button: &str, file: &Path) -> &Self {
        if let Platform::App(display) = &self.device.platform {
            self.tap(button);
            display.answer_file_dialog(file);
        } else {
            self.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
            self.tap(button).expect_count("input[type=file]", 1);
            let picker = self.run("return document.querySelector('input[type=file]')", json!([]));
            self.send_keys(&picker, &file.to_string_lossy());
        }
        self
    }

    /// Drops a file with this text on a browser's window.
    pub fn drop_file(&self, name: &str, text: &str) -> &Self {
        let file = self.device.home().join(name);
        fs::write(&file, text).expect("a scratch folder can be written");
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        for step in ["dragEnter", "dragOver", "drop"] {
            self.devtools(
                "Input.dispatchDragEvent",
                json!({ "type": step, "x": 100, "y": 100, "data": data }),
            );
        }
        self
    }

    /// What Ctrl+V pastes.
    pub fn clipboard(&self) -> String {
        self.probe::<Value>("offerPasteField", json!([]));
        self.press_together(&[Key::CONTROL, Key('v')]);
        self.probe("takePasteField", json!([]))
    }

    pub(crate) fn store_in_browser(&self, records: &[(String, String)]) {
        // A page of the same origin, on which Bisaat does not start.
        self.go_to("/icons/logo.svg").probe::<Value>("writeRecords", json!([records]));
        // It has no icon, and Chromium logs that.
        self.go_to("about:blank").take_errors();
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
