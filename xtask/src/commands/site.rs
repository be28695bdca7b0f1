//! `./x site`: the browser build as static files, for any folder of any host.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use bisaat_script::{
    files::{self, Tree},
    process::setting,
    progress::announce,
};
use xshell::Shell;

use crate::{
    interface::{self, pages},
    project::{Profile, Project},
};

/// The files that name other hosts, and where their defaults are.
const HOSTS: [(&str, &str); 2] =
    [("relays.json", "server/nostr/relays.json"), ("accounts.json", "ui/protocol/accounts.json")];

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write. Other files in it are left alone
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Use the interface that is already in ui/dist
    #[arg(long)]
    no_build: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (sh, folder) = (&project.sh, path::absolute(&options.folder)?);
    let contact = setting("BISAAT_CONTACT").map(|text| pages::Contact::parse(&text)).transpose()?;
    let page = sh.read_binary_file(folder.join("index.html")).ok();
    ensure!(
        page.is_none_or(|page| String::from_utf8_lossy(&page).contains(pages::STATIC_MARK)),
        "{} holds another site. Choose an empty folder",
        folder.display()
    );
    if !options.no_build {
        interface::build(project, Profile::Release)?;
    }
    let mut site = files::read_tree(sh, "ui/dist")?;
    pages::make_static(&mut site)?;
    site.extend(pages::public(sh, contact.as_ref())?);
    // The publisher may have changed them.
    for (name, source) in HOSTS.into_iter().filter(|it| !folder.join(it.0).exists()) {
        site.insert(name.into(), sh.read_binary_file(source)?);
    }
    // GitHub Pages would otherwise run the folder through Jekyll.
    site.insert(".nojekyll".into(), Vec::new());
    write(sh, &folder, &site)?;
    if contact.is_none() {
        announce("BISAAT_CONTACT is not set, so contact.html has no address. The stores need one");
    }
    announce(format!("wrote {}", folder.display()));
    Ok(())
}

/// The folder may be live, so a version's files come before the page that names them.
fn write(sh: &Shell, folder: &Path, site: &Tree) -> Result<()> {
    let (versioned, rest): (Vec<_>, Vec<_>) = site.iter().partition(|it| it.0.starts_with("v/"));
    for (path, content) in versioned.into_iter().chain(rest) {
        sh.write_file(folder.join(path), content)?;
    }
    for version in sh.read_dir(folder.join("v"))? {
        let page = format!("v/{}/bisaat-ui.js", version.file_name().unwrap_or_default().display());
        if folder.join(&page).exists() && !site.contains_key(&page) {
            sh.remove_path(version)?;
        }
    }
    Ok(())
}
