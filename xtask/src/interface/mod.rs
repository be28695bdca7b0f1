//! Builds `ui/dist`, which the server embeds, and the same without a browser's parts for the app.

mod compact;
mod compile;
mod layout;
mod locales;
pub mod pages;
mod styles;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bisaat_script::{
    files::{self, Tree},
    progress::{Steps, announce},
};

use self::compile::{Module, PAGE, SCALAR_WORKER, WORKER};
use crate::{
    programs::{self, BINDGEN},
    project::{Profile, Project},
    setup::tools,
};

/// How many of a command's [`Steps`] the interface takes.
pub const STEPS: usize = 2;

/// What an installed web app needs at addresses that never change, and where each comes from.
const FIXED: [(&str, &str); 4] = [
    ("sw.js", "ui/web/sw.js"),
    ("manifest.webmanifest", "ui/web/manifest.webmanifest"),
    ("icons/logo.svg", "assets/brand/logo.svg"),
    ("icons/icon.png", "src-tauri/icons/icon.png"),
];

/// Files that are copied as they are, besides `ui/web` and `assets`.
const COPIED: [(&str, &str); 2] =
    [("boot.js", "ui/boot.js"), ("worker-loader.js", "ui/worker/loader.js")];

/// The parts of `assets` that are not copied. Icons, lessons and repertoires are compiled in.
const UNCOPIED_ASSETS: [&str; 5] = ["README.md", "icons/", "lessons/", "locales/", "repertoires/"];

/// Which engine the browser gets.
#[derive(Clone, Copy)]
pub enum Engine {
    Current,
    /// The one from the last build, if there was one.
    LastBuilt,
    /// None. The app has its own.
    Omitted,
}

/// Builds the whole interface, for a command with no other numbered steps.
pub fn build(project: &Project, profile: Profile) -> Result<()> {
    build_with(project, profile, Engine::Current, &mut Steps::new(STEPS))
}

pub fn build_with(
    project: &Project,
    profile: Profile,
    engine: Engine,
    steps: &mut Steps,
) -> Result<()> {
    steps.run("preparing the wasm tools", || ensure_tools(project, profile))?;
    steps.run("building the interface", || {
        let _lock = files::lock(&project.target.join("interface/lock"))?;
        let mut versioned = programs(project, profile, engine)?;
        versioned.extend(other_files(project)?);
        let mut fixed = read_all(project, &FIXED)?;
        for (path, content) in versioned.iter_mut().chain(&mut fixed) {
            if path.ends_with(".js") || path.ends_with(".css") {
                *content = compact::source(str::from_utf8(content)?).into_bytes();
            }
        }
        let mut for_app = versioned.clone();
        for_app.retain(|path, _| !path.starts_with("worker"));
        let for_app = layout::site(for_app, fixed.clone())?.files;
        files::replace_tree(&project.sh, &project.path("src-tauri/dist"), &for_app)?;
        let site = layout::site(versioned, fixed)?;
        let changed = files::replace_tree(&project.sh, &project.path("ui/dist"), &site.files)?;
        let state = if changed { "is now" } else { "is still" };
        announce(format!("ui/dist {state} version {}", site.version));
        Ok(())
    })
}

/// Builds only the browser's engine, and gives the folder that it is in.
pub fn build_worker(project: &Project, profile: Profile) -> Result<PathBuf> {
    ensure_tools(project, profile)?;
    let _lock = files::lock(&project.target.join("interface/lock"))?;
    WORKER.build(project, profile)?;
    Ok(WORKER.folder(project, profile))
}

/// Whether `ui/dist` holds a build that has the browser's engine.
pub fn is_built_for_browsers(project: &Project) -> bool {
    let versions = project.sh.read_dir("ui/dist/v").unwrap_or_default();
    versions.iter().any(|version| version.join("worker.js").exists())
}

fn ensure_tools(project: &Project, profile: Profile) -> Result<()> {
    tools::ensure_target(project, tools::WASM)?;
    if profile == Profile::Release {
        tools::ensure(project, &tools::WASM_OPT)?;
    }
    programs::build(project, Profile::Dev, &[BINDGEN])
}

fn programs(project: &Project, profile: Profile, engine: Engine) -> Result<Tree> {
    let mut tree = PAGE.build(project, profile)?;
    if matches!(engine, Engine::Omitted) {
        return Ok(tree);
    }
    let build = |worker: Module| match (engine, worker.last_built(project, profile)) {
        (Engine::LastBuilt, Some(files)) => Ok(files),
        _ => worker.build(project, profile),
    };
    let (scalar, vector) = (build(SCALAR_WORKER)?, build(WORKER)?);
    ensure!(
        scalar["worker.js"] == vector["worker.js"],
        "the engine's builds need different bindings"
    );
    tree.insert("worker-scalar_bg.wasm".into(), scalar["worker_bg.wasm"].clone());
    tree.extend(vector);
    Ok(tree)
}

/// The page, and all that it loads but for the wasm programs.
fn other_files(project: &Project) -> Result<Tree> {
    let sh = &project.sh;
    let mut tree = files::read_tree(sh, "assets")?;
    tree.retain(|path, _| !UNCOPIED_ASSETS.iter().any(|part| path.starts_with(part)));
    tree.extend(files::read_tree(sh, "ui/web")?);
    tree.retain(|path, _| FIXED.iter().all(|(address, _)| address != path));
    tree.extend(read_all(project, &COPIED)?);
    tree.extend(locales::files(files::read_tree(sh, "assets/locales")?));
    tree.insert("index.html".into(), sh.read_binary_file("ui/index.html")?);

    let boards = sh.read_binary_file("assets/boards/boards.css")?;
    tree.insert("app.css".into(), styles::join(boards, &files::read_tree(sh, "ui/styles")?));
    Ok(tree)
}

/// Reads each source, to be served at its address.
fn read_all(project: &Project, list: &[(&str, &str)]) -> Result<Tree> {
    let read = |&(address, source): &(&str, &str)| {
        Ok((address.to_owned(), project.sh.read_binary_file(source)?))
    };
    list.iter().map(read).collect()
}

#[cfg(test)]
fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|&(path, text)| (path.to_owned(), text.into())).collect()
}
