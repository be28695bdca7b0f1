//! PostgreSQL, NATS and a Nostr relay, which tests and benchmarks start for themselves on loopback.
//! Where it can, it installs them in the user's cache, which needs no root and leaves none running.

use anyhow::{Context, Result};
use bisaat_script::{
    files, install,
    process::{CmdExt, find},
    progress::announce,
};
use xshell::cmd;

use super::{system, tools};
use crate::project::Project;

const RELAY: &str = "nostr-relay==1.14";

pub fn ensure(project: &Project) -> Result<()> {
    ensure_relay(project)?;
    if find("nats-server").is_none()
        && let Err(error) = unpack_nats(project)
    {
        announce(format!("{error:#}"));
        system::ensure(project, system::NATS)?;
    }
    if find("initdb").is_some() || has_debians() {
        return Ok(());
    }
    // Root runs PostgreSQL as another user, who cannot read root's cache.
    if system::is_root(&project.sh)
        || tools::ensure(project, &tools::POSTGRES).inspect_err(|it| announce(it)).is_err()
    {
        system::ensure(project, system::POSTGRES)?;
    }
    Ok(())
}

pub fn ensure_relay(project: &Project) -> Result<()> {
    let _lock = files::lock(&project.tools.with_file_name("relay.lock"))?;
    if find("nostr-relay").is_some() {
        return Ok(());
    }
    announce("installing nostr-relay");
    let (sh, prefix) = (&project.sh, project.tools.join("envs/nostr-relay"));
    sh.remove_path(&prefix)?;
    // Debian's Python comes without the module that makes environments.
    if cmd!(sh, "python3 -m venv {prefix}").capture().is_err() {
        sh.remove_path(&prefix)?;
        install::from_conda_forge(sh, &prefix, "python=3.11")
            .context("the relay needs Python 3.9 or later with venv, or micromamba to fetch it")?;
    }
    cmd!(sh, "{prefix}/bin/python -m pip install --quiet {RELAY}").capture()?;
    // The script names its own Python, so it runs from anywhere.
    files::copy(sh, &prefix.join("bin/nostr-relay"), &project.tools.join("bin/nostr-relay"))
}

/// Debian keeps the server's programs off the `PATH`.
fn has_debians() -> bool {
    let mut versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions.any(|version| version.path().join("bin/initdb").is_file())
}

/// conda-forge has no NATS, but Debian's is one static program, and anyone may download a package.
fn unpack_nats(project: &Project) -> Result<()> {
    find("apt-get").context("there is no apt to fetch nats-server with")?;
    let _lock = files::lock(&project.tools.with_file_name("nats.lock"))?;
    announce("installing nats-server");
    let (sh, folder) = (&project.sh, project.tools.with_file_name("nats-package"));
    sh.remove_path(&folder)?;
    sh.create_dir(folder.join("lists/partial"))?;
    let _folder = sh.push_dir(&folder);
    if cmd!(sh, "apt-get download nats-server").capture().is_err() {
        // The system's lists of packages are missing or old, and only root can renew those.
        let apt = || cmd!(sh, "apt-get -oDir::State::Lists={folder}/lists -oDir::Cache={folder}");
        apt().arg("update").capture().inspect_err(|it| announce(it)).ok();
        apt().args(["download", "nats-server"]).capture()?;
    }
    cmd!(sh, "sh -c 'dpkg-deb --extract nats-server_*.deb .'").capture()?;
    files::copy(sh, &folder.join("usr/sbin/nats-server"), &project.tools.join("bin/nats-server"))?;
    Ok(sh.remove_path(&folder)?)
}
