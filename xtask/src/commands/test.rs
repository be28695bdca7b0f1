//! `./x test`: the tests, after building the programs that the end-to-end ones drive.
//! Every cargo command here selects the whole workspace: another selection would change the
//! libraries' features, and build them twice.

use anyhow::Result;
use bisaat_script::{process::alongside, progress::announce};
use xshell::cmd;

use super::vectors;
use crate::{
    interface,
    programs::SHIPPED,
    project::{Profile, Project},
    setup::{node, services, system},
};

#[derive(clap::Args)]
pub struct Options {
    /// Run only the tests with this in their name, such as `offline` or `::browser`
    filter: Option<String>,

    /// Options for the test programs, such as `--nocapture`
    #[arg(last = true)]
    more: Vec<String>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let Options { filter, more } = options;
    let mut build = cmd!(project.sh, "cargo build --workspace --tests");
    // A new interface means a new app and a new server, which is most of the wait.
    if interface::is_built_for_browsers(project) && !selects_end_to_end(project, options)? {
        announce("no end-to-end test has that name, so ui/dist stays as it is");
        system::ensure(project, system::WEBVIEW)?;
    } else {
        prepare(project)?;
        build = build.args(SHIPPED.iter().flat_map(|program| ["--bin", program.name]));
    }
    let installer = project.clone();
    alongside(move || services::ensure(&installer), || Ok(build.run()?))?;

    cmd!(project.sh, "cargo test --workspace --no-fail-fast -- {filter...} {more...}").run()?;
    if filter.is_none() { vectors::test(project) } else { Ok(()) }
}

fn selects_end_to_end(project: &Project, options: &Options) -> Result<bool> {
    let Some(filter) = &options.filter else { return Ok(true) };
    let more = options.more.iter().filter(|option| *option != "--list");
    let list = cmd!(project.sh, "cargo test --workspace --test e2e -- --list {filter} {more...}");
    Ok(list.read()?.lines().any(|line| line.ends_with(": test")))
}

/// Installs what drives the two hosts, while it builds the interface that they show.
pub fn prepare(project: &Project) -> Result<()> {
    let (install_packages, installer) =
        (system::plan(project, system::END_TO_END)?, project.clone());
    alongside(
        move || install_packages().and_then(|()| node::ensure(&installer, node::CHECKS)),
        || interface::build(project, Profile::Dev),
    )
}
