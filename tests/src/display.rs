//! A virtual X display, so that no app opens on the desktop or shares a clipboard with another.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use crate::process::Background;

/// An Xvfb with a home folder for the programs on it.
pub struct Display {
    name: String,
    home: PathBuf,
    _server: Background,
}

impl Display {
    /// Starts one on a free display number.
    pub fn start(home: &Path) -> Self {
        let mut xvfb = Background::command("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.args(["800x900x24", "-fbdir"]).arg(home);
        let server = Background::start(&mut xvfb, &home.join("display.log"));
        let number: u32 = server.announced("Xvfb's display", |line| line.parse().ok());
        Self { name: format!(":{number}"), home: home.to_owned(), _server: server }
    }

    /// Makes `command` show on this display, and keep all its files in the home folder.
    pub fn admit<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        for kind in ["CACHE", "CONFIG", "DATA"] {
            command.env(format!("XDG_{kind}_HOME"), self.home.join(kind.to_lowercase()));
        }
        command.env("HOME", &self.home).env("DISPLAY", &self.name).env("GDK_BACKEND", "x11");
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1");
        command.env("GSETTINGS_BACKEND", "memory");
        command.env("BISAAT_NEARBY_IP", "127.0.0.1");
        // There is no GPU here, and emulating one takes both cores.
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    }

    /// The picture on it now, in the XWD format.
    pub fn frame(&self) -> Vec<u8> {
        fs::read(self.home.join("Xvfb_screen0")).expect("Xvfb keeps its picture in a file")
    }

    /// Clicks the middle of a box in the window, which has no frame and sits in the corner.
    pub fn click(&self, [left, top, width, height]: [f64; 4]) {
        let [x, y] = [left + width / 2.0, top + height / 2.0].map(|at| format!("{at:.0}"));
        self.xdotool(&["mousemove", &x, &y, "click", "1", "sleep", "0.2"]);
    }

    /// Types `path` into the system's file dialog, which WebDriver cannot reach, until it closes.
    pub fn answer_file_dialog(&self, path: &Path) {
        let (xdotool, find) = (|words: &[&str]| self.xdotool(words), || self.file_dialog());
        let dialog = crate::eventually("the file dialog", || {
            Some(find()).filter(|window| !window.is_empty()).ok_or("none")
        });
        crate::eventually("the file dialog to close", || {
            // A slash opens the field for a path. A dialog that is still appearing drops keys.
            xdotool(&["windowfocus", &dialog, "sleep", "0.2", "key", "slash", "sleep", "0.3"]);
            xdotool(&["key", "ctrl+a", "type", &path.to_string_lossy()]);
            xdotool(&["sleep", "0.3", "key", "Return"]);
            let closed = (0..50).any(|_| {
                thread::sleep(Duration::from_millis(100));
                find().is_empty()
            });
            closed.then_some(()).ok_or("it open")
        });
    }

    /// Whether that dialog is showing.
    pub fn has_file_dialog(&self) -> bool {
        !self.file_dialog().is_empty()
    }

    fn file_dialog(&self) -> String {
        self.xdotool(&["search", "--onlyvisible", "--name", "^(Open|Save) File"])
    }

    fn xdotool(&self, words: &[&str]) -> String {
        let output = self.admit(Command::new("xdotool").args(words)).output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).trim().to_owned()
    }
}
