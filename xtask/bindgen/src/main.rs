//! Writes the JavaScript that loads a wasm program, and cuts the page's program into the files that
//! it fetches. Cargo keeps these libraries at the versions that the program links.

mod casts;

use std::{env, fs, path::Path};

use anyhow::{Result, anyhow, bail};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [kind, wasm, folder, name] = &arguments[..] else {
        bail!("usage: bindgen page|worker WASM FOLDER NAME");
    };
    let (folder, mut bindgen) = (Path::new(folder), Bindgen::new());
    bindgen.out_name(name).omit_default_module_path(false);
    match kind.as_str() {
        "worker" => bindgen.no_modules(true)?.input_path(wasm).generate(folder),
        "page" => {
            let main = folder.join("main.wasm");
            let whole = fs::read(wasm)?;
            split(&whole, folder, &main, name)?;
            casts::check(&whole, &fs::read(&main)?)?;
            // The other files link to the main one by its exports.
            bindgen.web(true)?.keep_lld_exports(true).demangle(false);
            bindgen.input_path(&main).generate(folder)?;
            Ok(fs::remove_file(main)?)
        }
        _ => bail!("{kind} is neither page nor worker"),
    }
}

fn split(wasm: &[u8], folder: &Path, main: &Path, name: &str) -> Result<()> {
    let (mut options, bindings) = (Options::new(wasm), format!("./{name}.js"));
    options.output_dir = folder;
    options.main_out_path = main;
    options.main_module = &bindings;
    options.link_name = "./features.js";
    transform(options).map(drop).map_err(|error| anyhow!("{error:#}"))
}
