//! Builds `ui/dist`, which the app and the server both embed.

mod compile;
mod layout;

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    files,
    process::announce,
    project::{Profile, Project},
    setup::tools,
};

/// What an installed web app needs at addresses that never change, and where each comes from.
const FIXED: [(&str, &str); 4] = [
    ("sw.js", "ui/web/sw.js"),
    ("manifest.webmanifest", "ui/web/manifest.webmanifest"),
    ("icons/logo.svg", "assets/brand/logo.svg"),
    ("icons/icon.png", "src-tauri/icons/icon.png"),
];

/// Which engine the browser gets.
#[derive(Clone, Copy)]
pub enum Engine {
    Current,
    /// The one from the last build, if there was one.
    LastBuilt,
}

pub fn build(project: &Project, profile: Profile) -> Result<()> {
    build_with(project, profile, Engine::Current)
}

/// Builds only the browser's engine, and gives the folder that it is in.
pub fn build_worker(project: &Project, profile: Profile) -> Result<PathBuf> {
    ensure_tools(project, profile)?;
    let _lock = files::lock(&project.target.join("interface/lock"))?;
    compile::worker(project, profile, Engine::Current)?;
    Ok(compile::folder(project, profile, "worker"))
}

fn ensure_tools(project: &Project, profile: Profile) -> Result<()> {
    tools::ensure_target(project, tools::WASM)?;
    tools::ensure(project, &tools::TRUNK)?;
    tools::ensure_wasm_bindgen(project)?;
    if profile == Profile::Release {
        tools::ensure(project, &tools::WASM_OPT)?;
    }
    Ok(())
}

pub fn build_with(project: &Project, profile: Profile, engine: Engine) -> Result<()> {
    ensure_tools(project, profile)?;
    let _lock = files::lock(&project.target.join("interface/lock"))?;
    let mut versioned = compile::page(project, profile)?;
    versioned.extend(compile::worker(project, profile, engine)?);

    let read = |path| files::read(&project.path(path));
    let styles = files::read_tree(&project.path("ui/styles"))?;
    let stylesheet = layout::stylesheet(read("assets/boards/boards.css")?, &styles);
    versioned.insert("app.css".into(), stylesheet);
    versioned.extend(layout::translations(files::read_tree(&project.path("assets/locales"))?));
    versioned.insert("worker-loader.js".into(), read("ui/worker/loader.js")?);

    let fixed = FIXED.into_iter().map(|(address, source)| Ok((address.into(), read(source)?)));
    let site = layout::site(versioned, fixed.collect::<Result<_>>()?)?;
    let changed = files::replace_tree(&project.path("ui/dist"), &site.files)?;
    let state = if changed { "is now" } else { "is still" };
    announce(format!("ui/dist {state} version {}", site.version));
    Ok(())
}
