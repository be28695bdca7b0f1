//! `./x screenshots`: every screen at every size, light and dark, and the pieces on the boards.

mod sheets;
mod stores;

use std::{
    fs,
    path::{self, PathBuf},
};

use bisaat_tests::{Device, Host, Scheme, Screen, paths, tour};
use clap::Parser;

/// Takes a picture of every screen, in Chromium.
#[derive(Parser)]
#[command(bin_name = "./x screenshots")]
struct Options {
    /// Take only the screens with one of these in their name, such as `puzzle`
    filter: Vec<String>,

    /// Walk only this part of the tour, which is much quicker
    #[arg(long, value_name = "NAME", value_parser = tour::PARTS.map(|(name, _)| name))]
    part: Option<String>,

    /// The folder for the pictures [default: target/screenshots]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Take the pictures of the store listings instead, into fastlane/ or else --out
    #[arg(long, conflicts_with_all = ["filter", "language", "density"])]
    stores: bool,

    /// The language of the pictures, such as `ur`
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,

    /// Pixels to each CSS pixel
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3))]
    density: u32,
}

fn main() -> std::io::Result<()> {
    let Options { filter, part, out, stores, language, density } = Options::parse();
    if stores {
        let out = path::absolute(out.unwrap_or_else(|| paths::in_checkout("fastlane")))?;
        return stores::take(&out, &Device::new(Host::Browser).open());
    }
    let out = path::absolute(out.unwrap_or_else(|| paths::in_target("screenshots")))?;
    fs::create_dir_all(&out)?;
    let is_wanted = |name: &str| filter.is_empty() || filter.iter().any(|it| name.contains(it));

    let easel = Device::new(Host::Browser).open();
    if part.is_none() && is_wanted("pieces") {
        sheets::draw(&easel, sheets::pieces(), &out.join("pieces.png"))?;
    }
    let mut failure = Ok(());
    for (_, walk) in tour::PARTS.iter().filter(|it| part.as_ref().is_none_or(|name| name == it.0)) {
        walk(Device::new(Host::Browser), &mut |name, player| {
            if !is_wanted(name) || failure.is_err() {
                return;
            }
            player.use_language(&language);
            let mut pictures = Vec::new();
            for scheme in Scheme::ALL {
                for screen in Screen::ALL {
                    let path = out.join(format!("{name}/{}-{}.png", screen.name, scheme.name()));
                    player.use_scheme(scheme).use_screen(Screen { density, ..screen });
                    player.screenshot(&path);
                    pictures.push((path, screen));
                }
            }
            player.use_language("en").use_screen(Screen::PHONE);
            let overview = out.join(format!("{name}.png"));
            failure = sheets::draw(&easel, sheets::overview(&pictures), &overview);
        });
    }
    failure
}
