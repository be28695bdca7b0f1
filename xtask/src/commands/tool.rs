//! Commands that are programs of their own, so that `./x` itself builds quickly.

use std::ffi::OsString;

use anyhow::Result;
use bisaat_script::process::CmdExt;
use xshell::Cmd;

use super::test;
use crate::{
    programs::{
        self, ARENA, CONFORMANCE, ENGINE, LICENCES, MINER, NETWORK, PEERS, PHONE, Program,
        SCREENSHOTS, SERVER,
    },
    project::{Profile, Project},
    setup::system,
};

/// Words for the tool to read, `--help` among them.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    /// Passed on to the tool. Give it --help to see what it takes
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, value_name = "ARGUMENTS")]
    pub words: Vec<OsString>,
}

/// Builds a tool. It will run in the caller's folder, where relative paths mean what they say.
pub fn built(project: &Project, profile: Profile, tool: Program) -> Result<Cmd<'_>> {
    programs::build(project, profile, &[tool])?;
    Ok(tool.command(project, profile))
}

pub fn conformance(project: &Project, arguments: &Arguments) -> Result<()> {
    built(project, Profile::Dev, CONFORMANCE)?.args(&arguments.words).exec()
}

pub fn licences(project: &Project, options: &[&str]) -> Result<()> {
    Ok(built(project, Profile::Dev, LICENCES)?.args(options).run()?)
}

pub fn phone(project: &Project, system: &str, arguments: &Arguments) -> Result<()> {
    built(project, Profile::Dev, PHONE)?.arg(system).args(&arguments.words).exec()
}

pub fn play_match(project: &Project, arguments: &Arguments) -> Result<()> {
    arena(project)?.arg("match").args(&arguments.words).exec()
}

pub fn network(project: &Project, arguments: &Arguments) -> Result<()> {
    system::ensure(project, system::JUDGE)?;
    // The trainer's loops are left to the compiler, which must be allowed this processor's vectors.
    let trainer = programs::build_apart(project, NETWORK, "native", "-C target-cpu=native")?;
    project.callers_command(trainer).args(&arguments.words).exec()
}

pub fn mine(project: &Project, arguments: &Arguments) -> Result<()> {
    miner(project)?.args(&arguments.words).exec()
}

pub fn peers(project: &Project, arguments: &Arguments) -> Result<()> {
    built(project, Profile::Release, PEERS)?.args(&arguments.words).exec()
}

pub fn screenshots(project: &Project, arguments: &Arguments) -> Result<()> {
    test::prepare(project)?;
    programs::build(project, Profile::Dev, &[ENGINE, SERVER])?;
    built(project, Profile::Dev, SCREENSHOTS)?.args(&arguments.words).exec()
}

pub fn arena(project: &Project) -> Result<Cmd<'_>> {
    system::ensure(project, system::RIVALS)?;
    programs::build(project, Profile::Release, &[ARENA, ENGINE])?;
    Ok(ARENA.command(project, Profile::Release))
}

pub fn miner(project: &Project) -> Result<Cmd<'_>> {
    system::ensure(project, system::JUDGE)?;
    built(project, Profile::Release, MINER)
}
