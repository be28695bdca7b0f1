//! Turns the two wasm crates into files for a browser. The slow steps after cargo are skipped
//! when what goes into them is unchanged.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::Engine;
use crate::{
    files::{self, Tree},
    process::Run,
    project::{Profile, Project},
    setup::tools::WASM,
};

/// What rustc uses by default, and the engine's vectors. A stripped module no longer says so, and
/// wasm-opt must be told.
const WASM_FEATURES: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

/// `index.html`, and all that its `data-trunk` links name.
pub fn page(project: &Project, profile: Profile) -> Result<Tree> {
    let wasm = cargo_build(project, profile, "bisaat-ui")?;
    let mut inputs = files::read_tree(&project.path("assets"))?;
    for path in
        ["index.html", "boot.js", "web/boot.css", "web/program.js", "web/taps.js", "Trunk.toml"]
    {
        inputs.insert(path.into(), files::read(&project.path("ui").join(path))?);
    }
    cached(project, profile, "page", (files::read(&wasm)?, inputs), |out| {
        let mut trunk = project.command("trunk");
        trunk.current_dir(project.path("ui")).args(["build", "--quiet", "--dist"]).arg(out);
        if profile == Profile::Release {
            trunk.args(["--release", "--cargo-profile", "wasm"]);
        }
        // Trunk refuses the usual NO_COLOR=1.
        trunk.env_remove("NO_COLOR").run()?;
        tidy(&out.join("index.html"))?;
        optimise(project, profile, &out.join("bisaat-ui_bg.wasm"), "-Oz")
    })
}

/// Trunk leaves blank lines for its links and, when it injects no script, the link to the crate.
fn tidy(page: &Path) -> Result<()> {
    let text = files::read_text(page)?;
    let is_wanted = |line: &&str| !line.trim().is_empty() && !line.contains("data-trunk");
    files::write(page, text.split_inclusive('\n').filter(is_wanted).collect::<String>())
}

/// The engine, for a Web Worker.
pub fn worker(project: &Project, profile: Profile, engine: Engine) -> Result<Tree> {
    let wasm = match (engine, built_wasm(project, profile, "bisaat-worker")) {
        (Engine::LastBuilt, wasm) if wasm.exists() => wasm,
        _ => cargo_build(project, profile, "bisaat-worker")?,
    };
    cached(project, profile, "worker", files::read(&wasm)?, |out| {
        project
            .command("wasm-bindgen")
            .args(["--target", "no-modules", "--no-typescript", "--out-name", "worker"])
            .args([Path::new("--out-dir"), out, &wasm])
            .run()?;
        optimise(project, profile, &out.join("worker_bg.wasm"), "-O3")
    })
}

fn cargo_build(project: &Project, profile: Profile, package: &str) -> Result<PathBuf> {
    let name = cargo_profile(profile).0;
    project
        .cargo("build")
        .args(["--package", package, "--target", WASM, "--profile", name])
        .run()?;
    Ok(built_wasm(project, profile, package))
}

fn built_wasm(project: &Project, profile: Profile, package: &str) -> PathBuf {
    let folder = project.target.join(WASM).join(cargo_profile(profile).1);
    // A program keeps its hyphens, and a library does not.
    let program = folder.join(format!("{package}.wasm"));
    let library = folder.join(format!("{}.wasm", package.replace('-', "_")));
    if program.exists() { program } else { library }
}

/// The name of the cargo profile, and of the folder that it builds in.
fn cargo_profile(profile: Profile) -> (&'static str, &'static str) {
    match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Release => ("wasm", "wasm"),
    }
}

fn optimise(project: &Project, profile: Profile, wasm: &Path, level: &str) -> Result<()> {
    if profile == Profile::Dev {
        return Ok(());
    }
    // Cutting the zeros out of the move table would make it 21 KB larger after Brotli.
    let passes = [level, "--skip-pass=memory-packing"];
    project.command("wasm-opt").args(passes).args(WASM_FEATURES).arg(wasm).arg("-o").arg(wasm).run()
}

pub fn folder(project: &Project, profile: Profile, step: &str) -> PathBuf {
    project.target.join("interface").join(cargo_profile(profile).0).join(step)
}

/// The files that `make` writes into a folder, made again only when `inputs` have changed.
fn cached(
    project: &Project,
    profile: Profile,
    step: &str,
    inputs: impl Hash,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<Tree> {
    let out = folder(project, profile, step);
    let mut hasher = DefaultHasher::new();
    // This file holds the steps' options, so it is an input too.
    (inputs, include_str!("compile.rs")).hash(&mut hasher);
    let (stamp, key) = (out.join(".inputs"), hasher.finish().to_string());
    if files::read_text(&stamp).ok().as_ref() != Some(&key) {
        files::remove_folder(&out)?;
        files::write(&stamp, "")?;
        make(&out)?;
        files::write(&stamp, key)?;
    }
    files::read_tree(&out)
}
