//! Installs from conda-forge or rustup, neither of which needs root.

use std::{path::Path, process::Command};

use anyhow::{Context, Result};

use crate::{
    files,
    process::{Run, announce, find},
};

/// Installs a conda-forge package below `prefix`.
pub fn from_conda_forge(prefix: &Path, package: &str) -> Result<()> {
    let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(find);
    let conda = conda.context("there is no micromamba, mamba or conda")?;
    // An empty history makes the folder an environment, whatever it already holds.
    let history = prefix.join("conda-meta/history");
    if !history.exists() {
        files::write(&history, "")?;
    }
    Command::new(conda)
        .args(["install", "--yes", "--quiet", "--freeze-installed", "--prefix"])
        .arg(prefix)
        .args(["--override-channels", "--channel", "conda-forge", package])
        .run()
}

/// Installs the standard library for a target, by the same means as the compiler came. It holds
/// what `lock` gives while it does.
pub fn rust_target<L>(target: &str, lock: impl FnOnce() -> Result<L>) -> Result<()> {
    let rustc = |arguments: &[&str]| Command::new("rustc").args(arguments).read();
    let library = rustc(&["--print", "target-libdir", "--target", target])?;
    let library = Path::new(&library);
    if library.is_dir() {
        return Ok(());
    }
    let _lock = lock()?;
    announce(format!("installing Rust's {target} target"));
    let installed = match library.ancestors().find(|folder| folder.join("conda-meta").is_dir()) {
        None => Command::new("rustup").args(["target", "add", target]).run(),
        Some(prefix) => {
            let banner = rustc(&["--version"])?;
            let version = banner.split(' ').nth(1).context("rustc gave no version")?;
            from_conda_forge(prefix, &format!("rust-std-{target}={version}"))
        }
    };
    installed.with_context(|| format!("install Rust's standard library for {target}"))
}
