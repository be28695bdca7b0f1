//! Deflates the puzzle files for `Catalogue::shipped`, which makes them a third of the size.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "data")]
    for name in ["course", "daily", "tactics"] {
        let path = format!("data/{name}.tsv");
        println!("cargo::rerun-if-changed={path}");
        let packed = miniz_oxide::deflate::compress_to_vec(&std::fs::read(path)?, 10);
        let out = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        std::fs::write(std::path::Path::new(&out).join(name), packed)?;
    }
    Ok(())
}
