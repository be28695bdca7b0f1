//! Builds the workspace's native programs.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    interface,
    process::{Run, alongside, announce},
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
pub const BOTS: Program = Program { package: "bisaat-bots", name: "bots" };
pub const CONFORMANCE: Program = Program { package: "bisaat-conformance", name: "conformance" };
pub const EMPTY_WINDOW: Program = Program { package: "bisaat-empty-window", name: "empty-window" };
pub const JUDGE: Program = Program { package: "bisaat-judge", name: "judge" };
pub const LICENCES: Program = Program { package: "bisaat-licences", name: "licences" };
pub const LOAD: Program = Program { package: "bisaat-load", name: "load" };
pub const MINER: Program = Program { package: "bisaat-miner", name: "miner" };
pub const NETWORK: Program = Program { package: "bisaat-network", name: "network" };
pub const PHONE: Program = Program { package: "bisaat-phone", name: "phone" };
pub const SCREENSHOTS: Program = Program { package: "bisaat-tests", name: "screenshots" };
pub const STRESS: Program = Program { package: "bisaat-tests", name: "stress" };

impl Program {
    pub fn path(self, project: &Project, profile: Profile) -> PathBuf {
        project.programs(profile).join(self.name)
    }
}

pub fn build(project: &Project, profile: Profile, programs: &[Program]) -> Result<()> {
    let mut cargo = project.cargo("build");
    match profile {
        // With the whole workspace's features, it reuses the libraries that `./x test` built.
        Profile::Dev => cargo.arg("--workspace"),
        Profile::Release => {
            cargo.arg("--release").args(programs.iter().flat_map(|each| ["-p", each.package]))
        }
    };
    cargo.args(programs.iter().flat_map(|each| ["--bin", each.name])).run()
}

/// A release build with flags of its own, in a folder of its own so that it spoils no other.
pub fn build_apart(
    project: &Project,
    program: Program,
    folder: &str,
    flags: &str,
) -> Result<PathBuf> {
    let target = project.target.join(folder);
    let mut cargo = project.cargo("build");
    cargo.args(["--release", "-p", program.package, "--target-dir"]).arg(&target);
    cargo.env("RUSTFLAGS", flags).run()?;
    Ok(target.join("release").join(program.name))
}

/// `./x build`.
pub fn build_shipped(project: &Project) -> Result<()> {
    alongside(system::plan(project, system::WEBVIEW)?, || {
        interface::build(project, Profile::Release)
    })?;
    build(project, Profile::Release, &SHIPPED)?;
    let names = SHIPPED.map(|program| program.name).join(", ");
    announce(format!("{names} are in {}", project.programs(Profile::Release).display()));
    Ok(())
}
