//! Writes `assets/licences.txt`, which the app shows and the packages carry. It reads only what
//! cargo has downloaded, so the same lock file gives the same text anywhere.

mod licence;
mod notices;
mod shipped;

use std::{env, path::Path};

use anyhow::{Result, ensure};
use bisaat_script::{files, process::announce};
use clap::Parser;

const FILE: &str = "assets/licences.txt";

/// Gathers the licences and copyright notices of all that ships into assets/licences.txt.
#[derive(Parser)]
#[command(bin_name = "./x licences")]
struct Options {
    /// Write nothing, and fail if the file is out of date
    #[arg(long)]
    check: bool,
}

fn main() -> Result<()> {
    let Options { check } = Options::parse();
    if let Some(root) = env::var_os("BISAAT_ROOT") {
        env::set_current_dir(root)?;
    }
    let text = gather()?;
    if check {
        let is_current = files::read_text(Path::new(FILE))? == text;
        ensure!(is_current, "{FILE} is out of date. Run `./x licences`, and commit it");
    } else {
        files::write(Path::new(FILE), text)?;
        announce(format!("wrote {FILE}"));
    }
    Ok(())
}

/// Each section starts with a line of `# ` and its title, and a paragraph is never broken.
fn gather() -> Result<String> {
    let own = licence::reflow(&files::read_text(Path::new("LICENSE"))?);
    let mut text = format!("# Bisaat\n\n{own}\n\n{}", include_str!("credits.txt"));
    for (name, content) in files::read_tree(Path::new("assets/fonts"))? {
        if let Some(face) = name.strip_prefix("OFL-").and_then(|it| it.strip_suffix(".txt")) {
            let face = spaced(face);
            text +=
                &format!("\n# Font: {face}\n\n{}\n", licence::reflow(str::from_utf8(&content)?));
        }
    }
    Ok(text + &notices::write(&shipped::crates()?)?)
}

/// `NotoSans` as `Noto Sans`.
fn spaced(name: &str) -> String {
    let gap = |(at, letter): (usize, char)| {
        [(at > 0 && letter.is_uppercase()).then_some(' '), Some(letter)]
    };
    name.char_indices().flat_map(gap).flatten().collect()
}
