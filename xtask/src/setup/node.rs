//! The npm packages of a folder, exactly as its lock file has them.

use anyhow::Result;
use bisaat_script::{files, progress::announcing};
use xshell::cmd;

use super::tools;
use crate::project::Project;

/// The folder of the linters, axe-core and chessground.
pub const CHECKS: &str = "xtask/node";

pub fn ensure(project: &Project, folder: &str) -> Result<()> {
    tools::ensure(project, &tools::NPM)?;
    let _lock = files::lock(&project.target.join("npm.lock"))?;
    let sh = &project.sh;
    let _folder = sh.push_dir(folder);
    let (wanted, stamp) = (sh.read_file("package-lock.json")?, "node_modules/.installed-from");
    if sh.read_file(stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    let npm =
        cmd!(sh, "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
    announcing(&format!("installing the npm packages of {folder}"), || npm.run())?;
    Ok(sh.write_file(stamp, wanted)?)
}
