//! Builds the workspace's native programs.

use std::path::PathBuf;

use anyhow::Result;
use bisaat_script::{
    process::alongside,
    progress::{Steps, announce},
};
use xshell::{Cmd, cmd};

use crate::{
    interface::{self, Engine},
    project::{Profile, Project},
    setup::system,
};

#[derive(Clone, Copy)]
pub struct Program {
    pub package: &'static str,
    pub name: &'static str,
}

pub const APP: Program = Program { package: "bisaat", name: "bisaat" };
pub const ENGINE: Program = Program { package: "bisaat-engine", name: "bisaat-engine" };
pub const SERVER: Program = Program { package: "bisaat-server", name: "bisaat-server" };
pub const SHIPPED: [Program; 3] = [APP, ENGINE, SERVER];

pub const ARENA: Program = Program { package: "bisaat-arena", name: "arena" };
pub const BENCH: Program = Program { package: "bisaat-tests", name: "bench" };
pub const BINDGEN: Program = Program { package: "bisaat-bindgen", name: "bindgen" };
pub const BOTS: Program = Program { package: "bisaat-bots", name: "bots" };
pub const CONFORMANCE: Program = Program { package: "bisaat-conformance", name: "conformance" };
pub const EMPTY_WINDOW: Program = Program { package: "bisaat-empty-window", name: "empty-window" };
pub const JUDGE: Program = Program { package: "bisaat-judge", name: "judge" };
pub const LICENCES: Program = Program { package: "bisaat-licences", name: "licences" };
pub const LOAD: Program = Program { package: "bisaat-load", name: "load" };
pub const MINER: Program = Program { package: "bisaat-miner", name: "miner" };
pub const NETWORK: Program = Program { package: "bisaat-network", name: "network" };
pub const PEERS: Program = Program { package: "bisaat-peers", name: "peers" };
pub const PHONE: Program = Program { package: "bisaat-phone", name: "phone" };
pub const SCREENSHOTS: Program = Program { package: "bisaat-tests", name: "screenshots" };
pub const STRESS: Program = Program { package: "bisaat-tests", name: "stress" };

impl Program {
    pub fn path(self, project: &Project, profile: Profile) -> PathBuf {
        project.programs(profile).join(self.name)
    }

    /// Runs in the caller's folder.
    pub fn command(self, project: &Project, profile: Profile) -> Cmd<'_> {
        project.callers_command(self.path(project, profile))
    }
}

pub fn build(project: &Project, profile: Profile, programs: &[Program]) -> Result<()> {
    let packages = programs.iter().flat_map(|each| ["-p", each.package]);
    let cargo = match profile {
        // Only the named programs are built, but with the features that the libraries have in
        // `./x test`, so that both share them. `--examples` brings in the tests' features.
        Profile::Dev => cmd!(project.sh, "cargo build --workspace --examples"),
        Profile::Release => cmd!(project.sh, "cargo build --release {packages...}"),
    };
    Ok(cargo.args(programs.iter().flat_map(|each| ["--bin", each.name])).run()?)
}

/// A release build with flags of its own, in a folder of its own so that it spoils no other.
pub fn build_apart(
    project: &Project,
    program: Program,
    folder: &str,
    flags: &str,
) -> Result<PathBuf> {
    let (package, target) = (program.package, project.target.join(folder));
    let cargo = cmd!(project.sh, "cargo build --release -p {package} --target-dir {target}");
    cargo.env("RUSTFLAGS", flags).run()?;
    Ok(target.join("release").join(program.name))
}

/// `./x build`.
pub fn build_shipped(project: &Project) -> Result<()> {
    let mut steps = Steps::new(interface::STEPS + 1);
    alongside(system::plan(project, system::WEBVIEW)?, || {
        interface::build_with(project, Profile::Release, Engine::Current, &mut steps)
    })?;
    steps.run("building the programs", || build(project, Profile::Release, &SHIPPED))?;
    let names = SHIPPED.map(|program| program.name).join(", ");
    announce(format!("{names} are in {}", project.programs(Profile::Release).display()));
    Ok(())
}
