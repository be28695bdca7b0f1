//! A program in the background that cannot outlive the test.

use std::{
    ffi::OsStr,
    fs::{self, File},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use crate::eventually;

/// Runs the program, and kills its own process group when its input closes. The input also closes
/// when the test is interrupted, which no `Drop` would notice.
const KEEPER: &str = r#"("$@"; echo "ended with status $?") & read -r _; kill -s KILL 0"#;

/// A loopback port where nothing listens. Every program is started with it in place of the public
/// relays.
pub const NO_RELAY: &str = "ws://127.0.0.1:2";

/// The same, in place of Lichess and chess.com.
pub const NO_SITE: &str = "http://127.0.0.1:2";

/// A program and all that it starts. Dropping it kills them without warning.
pub struct Background {
    keeper: Child,
    log: PathBuf,
}

/// What some programs have used.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    /// On all cores, for themselves and in the kernel.
    pub cpu_seconds: f64,
    /// Resident now.
    pub megabytes: f64,
}

impl Background {
    /// A command for `program`, to fill in and give to [`start`](Self::start).
    pub fn command(program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", KEEPER, "sh"]).arg(program).process_group(0).stdin(Stdio::piped());
        command.env("BISAAT_RELAYS", NO_RELAY);
        command.env("BISAAT_LICHESS_URL", NO_SITE).env("BISAAT_CHESS_COM_URL", NO_SITE);
        command
    }

    /// Starts it, with all its output going to the file `log`.
    pub fn start(command: &mut Command, log: &Path) -> Self {
        let output = File::create(log).expect("a scratch folder can be written");
        command.stderr(output.try_clone().expect("a file can be shared")).stdout(output);
        Self { keeper: command.spawn().expect("sh can be started"), log: log.to_owned() }
    }

    /// All that it has printed.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    /// Kills one of the programs that it has started, by the first 15 letters of its name.
    pub(crate) fn kill_member(&self, name: &str) {
        let group = self.keeper.id().to_string();
        let status = Command::new("pkill").args(["-KILL", "-g", &group, "-x", name]).status();
        assert!(status.expect("pkill is installed").success(), "{name} is not running");
    }

    /// The environment that one of those programs started with.
    pub(crate) fn environment_of_member(&self, name: &str) -> String {
        let group = self.keeper.id().to_string();
        let found = Command::new("pgrep").args(["-n", "-g", &group, "-x", name]).output();
        let id = String::from_utf8_lossy(&found.expect("pgrep is installed").stdout).into_owned();
        let environment = fs::read(format!("/proc/{}/environ", id.trim()));
        String::from_utf8_lossy(&environment.expect("it is running")).into_owned()
    }

    /// What those of its programs have used whose names match `pattern`.
    pub(crate) fn usage_of_members(&self, pattern: &str) -> Usage {
        let found = Command::new("pgrep")
            .args(["-g", &self.keeper.id().to_string(), "-x", pattern])
            .output();
        let ids = String::from_utf8_lossy(&found.expect("pgrep is installed").stdout).into_owned();
        let mut usage = Usage::default();
        for stat in ids.lines().flat_map(|id| fs::read_to_string(format!("/proc/{id}/stat"))) {
            // Fields are numbered as in proc(5). Times are in hundredths, and memory in pages of 4 KB.
            let field = |number: usize| {
                stat.split(' ').nth(number - 1).and_then(|it| it.parse::<f64>().ok())
            };
            let [user, system, pages] =
                [14, 15, 24].map(|number| field(number).expect("it is a number"));
            usage.cpu_seconds += (user + system) / 100.0;
            usage.megabytes += pages * 4096.0 / 1e6;
        }
        usage
    }

    /// Waits for it to print a whole line in which `read` finds something.
    pub fn announced<T>(&self, what: &str, read: impl Fn(&str) -> Option<T>) -> T {
        eventually(what, || {
            let output = self.output();
            assert!(!output.contains("ended with status"), "waited for {what}, but:\n{output}");
            let mut lines = output.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
            lines.find_map(&read).ok_or_else(|| output.clone())
        })
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.keeper.wait();
    }
}
