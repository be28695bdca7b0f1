//! The repository, and the steps that both phones' builds share.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use bisaat_script::install;
use serde_json::Value;

use crate::process::{Run, announce, setting};

pub struct Checkout(PathBuf);

impl Checkout {
    pub fn find() -> Self {
        let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        Self(setting("BISAAT_ROOT").map_or_else(built_in, PathBuf::from))
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.join(relative)
    }

    /// The name by which a phone knows the app.
    pub fn identifier(&self) -> Result<String> {
        let config = read_json(&self.path("src-tauri/tauri.conf.json"))?;
        Ok(config["identifier"].as_str().context("tauri.conf.json has no identifier")?.to_owned())
    }

    /// Installs Rust's `targets`, and builds the interface that the app embeds.
    pub fn prepare(&self, targets: &[&str]) -> Result<()> {
        targets.iter().try_for_each(|target| install::rust_target(target, || Ok(())))?;
        self.command(self.path("x")).arg("ui").run()
    }

    /// The Tauri command line, at the version in package.json. It must run through npm, because
    /// it writes the way that it was started into the projects that it generates.
    pub fn tauri(&self) -> Result<Command> {
        let wanted = &read_json(&self.path("package.json"))?["devDependencies"]["@tauri-apps/cli"];
        let installed = read_json(&self.path("node_modules/@tauri-apps/cli/package.json"));
        if !installed.is_ok_and(|package| package["version"] == *wanted) {
            announce("installing the Tauri command line");
            self.command("npm").args(["ci", "--no-audit", "--no-fund"]).run()?;
        }
        let mut tauri = self.command("npm");
        tauri.args(["run", "--silent", "tauri", "--"]).env("PATH", self.path_with_compiler()?);
        Ok(tauri)
    }

    /// Tauri hands Xcode the path but not RUSTUP_TOOLCHAIN, so there rustup would pick its default
    /// compiler, which may be too old and lacks the targets.
    fn path_with_compiler(&self) -> Result<OsString> {
        let sysroot = self.command("rustc").args(["--print", "sysroot"]).read()?;
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [Path::new(&sysroot).join("bin")].into_iter().chain(env::split_paths(&path));
        Ok(env::join_paths(folders)?)
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        command
    }
}

pub fn read_json(path: &Path) -> Result<Value> {
    let parse = || anyhow::Ok(serde_json::from_slice(&fs::read(path)?)?);
    parse().with_context(|| format!("cannot read {}", path.display()))
}
