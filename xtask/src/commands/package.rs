//! `./x package`: the app as a `.deb`, and the server as a tarball.

use std::{
    env::consts::{ARCH, OS},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::install;
use crate::{
    files,
    process::{Run, announce},
    programs::{self, APP, ENGINE, SERVER},
    project::{Profile, Project},
    setup::system,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(project: &Project) -> Result<()> {
    system::ensure(project, system::DEB_TOOLS)?;
    programs::build_shipped(project)?;
    for package in pack(project)? {
        announce(format!("made {}", package.display()));
    }
    Ok(())
}

fn pack(project: &Project) -> Result<[PathBuf; 2]> {
    let (out, stage) = (project.target.join("package"), project.target.join("package-stage"));
    files::empty_folder(&out)?;
    files::empty_folder(&stage)?;
    let packages = [deb(project, &stage, &out)?, tarball(project, &stage, &out)?];
    files::remove_folder(&stage)?;
    Ok(packages)
}

fn deb(project: &Project, stage: &Path, out: &Path) -> Result<PathBuf> {
    let root = stage.join("deb");
    let usr = root.join("usr");
    for program in [APP, ENGINE] {
        files::copy(&program.path(project, Profile::Release), &usr.join("bin").join(program.name))?;
    }
    install::add_launcher(project, &usr, Path::new(APP.name))?;
    add_licences(project, &usr.join("share/doc/bisaat"))?;

    let architecture = Command::new("dpkg").arg("--print-architecture").read()?;
    let kibibytes = files::read_tree(&root)?.values().map(Vec::len).sum::<usize>().div_ceil(1024);
    let control = format!(
        "Package: bisaat\nVersion: {VERSION}\nArchitecture: {architecture}\nSection: games\n\
         Priority: optional\nMaintainer: The Bisaat project\nInstalled-Size: {kibibytes}\n\
         Depends: {}\nDescription: Chess that works offline\n \
         Play the computer or a friend, and solve puzzles, with no account.\n",
        libraries_of(&usr.join("bin").join(APP.name), stage)?
    );
    files::write(&root.join("DEBIAN/control"), control)?;

    let deb = out.join(format!("bisaat_{VERSION}_{architecture}.deb"));
    open_to_all(&root)?;
    Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([&root, &deb]).read()?;
    Ok(deb)
}

/// The packages, with their least versions, of the libraries that a program links.
fn libraries_of(program: &Path, scratch: &Path) -> Result<String> {
    // It insists on this file, though it needs nothing from it.
    files::write(&scratch.join("debian/control"), "")?;
    let answer =
        Command::new("dpkg-shlibdeps").arg("-O").arg(program).current_dir(scratch).read()?;
    Ok(answer.trim_start_matches("shlibs:Depends=").to_owned())
}

fn tarball(project: &Project, stage: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("{}-{VERSION}-{OS}-{ARCH}", SERVER.name);
    let root = stage.join(&name);
    files::copy(&SERVER.path(project, Profile::Release), &root.join(SERVER.name))?;
    add_licences(project, &root)?;

    let tarball = out.join(format!("{name}.tar.gz"));
    open_to_all(&root)?;
    let mut tar = Command::new("tar");
    tar.args(["--owner=0", "--group=0", "--sort=name", "-czf"]).arg(&tarball).arg(name);
    tar.current_dir(stage).run()?;
    Ok(tarball)
}

fn add_licences(project: &Project, folder: &Path) -> Result<()> {
    files::copy(&project.path("LICENSE"), &folder.join("LICENSE"))?;
    files::copy(&project.path("assets/licences.txt"), &folder.join("licences.txt"))
}

/// Undoes a strict umask, which would otherwise ship.
fn open_to_all(folder: &Path) -> Result<()> {
    Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(folder).run()
}
