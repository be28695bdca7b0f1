//! Finds the crates that are linked into a shipped program, and the notices that come with each.

use std::{collections::BTreeSet, fs, path::PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::licence::{KNOWN, Licence, reflow};

const NATIVE: [&str; 4] = [
    "aarch64-apple-darwin",
    "aarch64-apple-ios",
    "aarch64-linux-android",
    "x86_64-unknown-linux-gnu",
];
const WASM: [&str; 1] = ["wasm32-unknown-unknown"];
const PROGRAMS: [(&[&str], &[&str]); 2] = [
    (&["bisaat", "bisaat-engine", "bisaat-server"], &NATIVE),
    (&["bisaat-ui", "bisaat-worker"], &WASM),
];
const NOTICE_FILES: [&str; 5] = ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "NOTICE"];

#[derive(Default)]
pub struct Crate {
    pub name: String,
    /// An SPDX expression.
    pub licence: String,
    /// Without their addresses.
    pub authors: Vec<String>,
    pub repository: Option<String>,
    /// The name and the text of each file of notices.
    pub files: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// None for our own.
    source: Option<String>,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
}

/// Other people's crates, by name.
pub fn crates(sh: &Shell) -> Result<Vec<Crate>> {
    let linked = linked(sh)?;
    let platforms = NATIVE.iter().chain(&WASM).flat_map(|target| ["--filter-platform", target]);
    let metadata = cmd!(sh, "cargo metadata --locked --format-version=1 {platforms...}");
    let Metadata { mut packages } = serde_json::from_str(&metadata.read()?)?;
    packages.retain(|it| {
        it.source.is_some() && linked.contains(&format!("{} v{}", it.name, it.version))
    });
    packages.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
    packages.into_iter().map(read).collect()
}

/// Macros and build scripts run at compile time, and do not ship.
fn linked(sh: &Shell) -> Result<BTreeSet<String>> {
    let mut linked = BTreeSet::new();
    for (packages, targets) in PROGRAMS {
        let tree = cmd!(
            sh,
            "cargo tree --locked --edges=normal,no-proc-macro --prefix=none --color=never"
        )
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .args(targets.iter().flat_map(|target| ["--target", target]));
        let name_and_version = |line: &str| line.split(" (").next().unwrap_or(line).to_owned();
        linked.extend(tree.read()?.lines().map(name_and_version));
    }
    Ok(linked)
}

fn read(package: Package) -> Result<Crate> {
    let Package { name, license, authors, repository, manifest_path, .. } = package;
    let mut files = Vec::new();
    for entry in fs::read_dir(manifest_path.with_file_name(""))? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && NOTICE_FILES.iter().any(|start| file.starts_with(start)) {
            files.push((file, String::from_utf8_lossy(&fs::read(&path)?).into_owned()));
        }
    }
    files.sort();
    let by_text = || {
        let is_there =
            |it: &&Licence| files.iter().any(|file| it.split(&reflow(&file.1)).is_some());
        KNOWN.iter().find(is_there).map(|licence| licence.id.to_owned())
    };
    let licence = license.or_else(by_text).with_context(|| format!("{name} names no licence"))?;
    let name_only = |author: &String| author.split(" <").next().unwrap_or(author).to_owned();
    Ok(Crate { name, licence, authors: authors.iter().map(name_only).collect(), repository, files })
}
