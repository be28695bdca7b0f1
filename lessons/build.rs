//! Lists the PGN files of `assets/lessons`, so that a new unit needs no change to the code.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DATA").is_none() {
        return Ok(());
    }
    let folder = "../assets/lessons";
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for file in fs::read_dir(folder)? {
        if let Some(name) = file?.file_name().to_string_lossy().strip_suffix(".pgn") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/{name}.pgn\")");
            entries.push(format!("({name:?}, include_str!({path})),"));
        }
    }
    entries.sort();
    let list = PathBuf::from(env::var("OUT_DIR")?).join("files.rs");
    Ok(fs::write(list, format!("&[{}]", entries.concat()))?)
}
