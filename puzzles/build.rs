//! Lists the retired tactics, and deflates the puzzle files for `Catalogue::shipped`, which makes
//! them a third of the size.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let tactics = fs::read_to_string("data/tactics.tsv")?;
    let numbered = (1..).zip(tactics.lines().skip_while(|line| line.starts_with('#')));
    let retired: Vec<u16> =
        numbered.filter(|it| it.1.ends_with("\tretired")).map(|it| it.0).collect();
    fs::write(out.join("retired.rs"), format!("{retired:?}"))?;
    #[cfg(feature = "data")]
    for name in ["course", "daily", "tactics"] {
        let text = fs::read(format!("data/{name}.tsv"))?;
        fs::write(out.join(name), miniz_oxide::deflate::compress_to_vec(&text, 10))?;
    }
    Ok(())
}
