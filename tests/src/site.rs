//! The static site, as `./x site` writes it.

use std::{fs, path::Path, process::Command};

use serde_json::json;
use tempfile::TempDir;

use crate::{NO_SITE, StaticHost, paths};

/// The site in a folder of a plain host. It stops answering when it is dropped.
pub struct Site {
    host: StaticHost,
    _root: TempDir,
}

impl Site {
    /// Writes and serves it, with these in place of the public relays.
    pub fn start(relays: &[String]) -> Self {
        let root = tempfile::tempdir().expect("a scratch folder can be made");
        let folder = root.path().join("games/my chess");
        Self::write(&folder).expect("the site can be written");
        fs::write(folder.join("relays.json"), json!(relays).to_string()).expect("so can its list");
        let sites = json!({ "lichess": NO_SITE, "chess_com": NO_SITE });
        fs::write(folder.join("accounts.json"), sites.to_string()).expect("and its other sites");
        Self { host: StaticHost::start(root.path()), _root: root }
    }

    /// Runs the command, and gives its complaint if it fails.
    pub fn write(folder: &Path) -> Result<(), String> {
        let mut site = Command::new(paths::in_target("debug/xtask"));
        site.args(["site", "--no-build"]).arg(folder).env("BISAAT_CONTACT", "help@example.org");
        let output = site.output().expect("./x has been built");
        let complaint = || String::from_utf8_lossy(&output.stderr).into_owned();
        output.status.success().then_some(()).ok_or_else(complaint)
    }

    /// The address of its first page.
    pub fn home(&self) -> String {
        self.host.url("/games/my%20chess/")
    }
}
