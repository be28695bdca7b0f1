//! Rust targets and build tools. They go in the user's cache, so they need no root.

use std::{fs::File, process::Command};

use anyhow::{Context, Result, bail};
use bisaat_script::install;

use crate::{
    files,
    process::{Run, announce, find},
    project::Project,
};

pub const WASM: &str = "wasm32-unknown-unknown";

/// A program that conda-forge has prebuilt, and that cargo may be able to build instead.
pub struct Tool {
    program: &'static str,
    conda_package: &'static str,
    crate_version: Option<&'static str>,
}

pub const TRUNK: Tool =
    Tool { program: "trunk", conda_package: "trunk=0.21", crate_version: Some("^0.21.14") };
pub const WASM_OPT: Tool =
    Tool { program: "wasm-opt", conda_package: "binaryen", crate_version: Some("^0.116") };
pub const CARGO_DENY: Tool =
    Tool { program: "cargo-deny", conda_package: "cargo-deny", crate_version: Some("^0.19") };
pub const SHELLCHECK: Tool =
    Tool { program: "shellcheck", conda_package: "shellcheck", crate_version: None };
pub const ACTIONLINT: Tool =
    Tool { program: "actionlint", conda_package: "actionlint", crate_version: None };
pub const POSTGRES: Tool =
    Tool { program: "initdb", conda_package: "postgresql", crate_version: None };
pub const NPM: Tool = Tool { program: "npm", conda_package: "nodejs>=20.19", crate_version: None };

pub fn ensure(project: &Project, tool: &Tool) -> Result<()> {
    let Tool { program, conda_package, crate_version } = tool;
    if find(program).is_some() {
        return Ok(());
    }
    let _lock = lock(project)?;
    announce(format!("installing {program}"));
    let Err(error) = install::from_conda_forge(&project.tools, conda_package) else {
        return Ok(());
    };
    let Some(version) = crate_version else {
        bail!("{program} is missing: install it, or install micromamba so that ./x can ({error})");
    };
    announce(format!("{error}, so building {program} from source"));
    cargo_install(project, program, version, &[])
}

pub fn ensure_target(project: &Project, target: &str) -> Result<()> {
    install::rust_target(target, || lock(project))
}

/// The program must be of the very version of the library that the interface links.
pub fn ensure_wasm_bindgen(project: &Project) -> Result<()> {
    let lock_file = files::read_text(&project.path("Cargo.lock"))?;
    let version =
        locked_version(&lock_file, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    let present = Command::new("wasm-bindgen").arg("--version").read().unwrap_or_default();
    if present.split(' ').nth(1) == Some(version) {
        return Ok(());
    }
    let _lock = lock(project)?;
    announce(format!("building wasm-bindgen {version}, once"));
    // The one default feature is TLS for another of its programs, and takes longest to build.
    let options = ["--bin", "wasm-bindgen", "--no-default-features"];
    cargo_install(project, "wasm-bindgen-cli", version, &options)
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let version = lock_file.lines().skip_while(|line| *line != name).nth(1)?;
    version.strip_prefix("version = \"")?.strip_suffix('"')
}

fn lock(project: &Project) -> Result<File> {
    files::lock(&project.tools.with_extension("lock"))
}

fn cargo_install(project: &Project, package: &str, version: &str, more: &[&str]) -> Result<()> {
    let install = |locking: &[&str]| {
        let mut cargo = project.cargo("install");
        // Unoptimised, these build in a fraction of the time and still run in seconds.
        cargo.args([package, "--version", version, "--debug", "--force", "--root"]);
        cargo.arg(&project.tools).args(more).args(locking);
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env_remove("CARGO_TARGET_DIR").run()
    };
    // A mirror may not have every version that the tool's own lock file names.
    install(&["--locked"]).or_else(|_| install(&[]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock_file = "[[package]]\nname = \"wasm-bindgen-futures\"\nversion = \"0.4.1\"\n\n\
                         [[package]]\nname = \"wasm-bindgen\"\nversion = \"0.2.130\"\n";
        assert_eq!(locked_version(lock_file, "wasm-bindgen"), Some("0.2.130"));
        assert_eq!(locked_version(lock_file, "wasm"), None);
    }
}
