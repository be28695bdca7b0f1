//! `./x lint` and `./x check-mobile`. Every warning is an error.

use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    files,
    process::{Run, announce},
    project::Project,
    setup::{node, system, tools},
};

const PHONES: [&str; 2] = ["aarch64-linux-android", "aarch64-apple-ios"];

#[derive(clap::Args)]
pub struct Options {
    /// Run only these checks
    checks: Vec<Check>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Check {
    /// rustfmt
    Format,
    /// Clippy, on all code and tests
    Clippy,
    /// Clippy, on the code that runs in a page
    Wasm,
    /// cargo-deny, on every crate that ships, and that assets/licences.txt is up to date
    Licences,
    /// ESLint
    Javascript,
    /// TypeScript, on the JavaScript's type comments
    Types,
    /// Stylelint
    Styles,
    /// ShellCheck
    Shell,
    /// actionlint
    Workflows,
    /// No npm lock file ties the project to one registry
    Locks,
}

/// Goes on after a failure, so that one run shows them all.
pub fn run(project: &Project, options: &Options) -> Result<()> {
    let checks = if options.checks.is_empty() { Check::value_variants() } else { &options.checks };
    let mut failed = Vec::new();
    for check in checks {
        let name = format!("{check:?}").to_lowercase();
        announce(format!("lint {name}"));
        if let Err(error) = check.run(project) {
            announce(format!("{error:#}"));
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "some checks failed. Repeat them: ./x lint {}", failed.join(" "));
    Ok(())
}

impl Check {
    fn run(self, project: &Project) -> Result<()> {
        let config = |name| format!("{}/{name}", node::CHECKS);
        match self {
            Self::Format => project.cargo("fmt").args(["--all", "--check"]).run(),
            Self::Clippy => {
                system::ensure(project, system::WEBVIEW)?;
                clippy(project, &["--workspace", "--all-targets"])
            }
            Self::Wasm => {
                tools::ensure_target(project, tools::WASM)?;
                let packages = ["-pbisaat-ui", "-pbisaat-host", "-pbisaat-worker"];
                clippy(project, &[&["--target", tools::WASM], &packages[..]].concat())
            }
            Self::Licences => {
                tools::ensure(project, &tools::CARGO_DENY)?;
                project.cargo("deny").args(["--workspace", "check", "licenses"]).run()?;
                super::tool::licences(project, &["--check"])
            }
            Self::Javascript => node_tool(project, "eslint")?
                .args(["--max-warnings=0", "--config", &config("eslint.config.js")])
                .args(sources(project, &["*.js"])?)
                .run(),
            Self::Types => ["tsconfig.page.json", "tsconfig.workers.json", "tsconfig.tools.json"]
                .iter()
                .try_for_each(|name| {
                    node_tool(project, "tsc")?.args(["--project", &config(name)]).run()
                }),
            Self::Styles => node_tool(project, "stylelint")?
                .args(["--max-warnings=0", "--config", &config("stylelint.config.js")])
                .args(sources(project, &["*.css"])?)
                .run(),
            Self::Shell => {
                tools::ensure(project, &tools::SHELLCHECK)?;
                let scripts = sources(project, &["x", ".ci/run", "*.sh"])?;
                project.command("shellcheck").args(scripts).run()
            }
            Self::Workflows => {
                // It hands each workflow's scripts to ShellCheck, if that is there.
                tools::ensure(project, &tools::SHELLCHECK)?;
                tools::ensure(project, &tools::ACTIONLINT)?;
                project.command("actionlint").run()
            }
            Self::Locks => sources(project, &["*package-lock.json"])?.iter().try_for_each(|path| {
                ensure!(
                    !files::read_text(&project.path(path))?.contains("\"resolved\":"),
                    "{path} names a registry. Run `npm install --omit-lockfile-registry-resolved`"
                );
                Ok(())
            }),
        }
    }
}

/// `./x check-mobile`. The targets take turns, since Tauri's build script writes each one's
/// permissions to the same file in `src-tauri/gen/schemas` and then copies them from there.
pub fn phones(project: &Project) -> Result<()> {
    let arguments = ["--config", "src-tauri/check-mobile.toml", "-p", "bisaat", "--lib"];
    for target in PHONES {
        tools::ensure_target(project, target)?;
        clippy(project, &[&arguments[..], &["--target", target]].concat())?;
    }
    Ok(())
}

fn clippy(project: &Project, arguments: &[&str]) -> Result<()> {
    project.cargo("clippy").args(arguments).args(["--keep-going", "--", "-D", "warnings"]).run()
}

fn node_tool(project: &Project, name: &str) -> Result<Command> {
    node::ensure(project, node::CHECKS)?;
    Ok(project.command(project.path(node::CHECKS).join("node_modules/.bin").join(name)))
}

/// Our own files that match any pattern, committed or not.
fn sources(project: &Project, patterns: &[&str]) -> Result<Vec<String>> {
    let mut git = project.command("git");
    git.args(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"]);
    let listed = git.args(patterns).read()?;
    let present = listed.split('\0').filter(|path| project.path(path).is_file());
    Ok(present.map(String::from).collect())
}
