//! Running other programs, with errors that say which one failed.

use std::{
    env,
    os::unix::process::CommandExt,
    panic,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, ensure};

/// The ways to run a command.
pub trait Run {
    /// Runs to the end, and fails unless it succeeds.
    fn run(&mut self) -> Result<()>;

    /// What it prints, trimmed. Fails with all of its output unless it succeeds.
    fn read(&mut self) -> Result<String>;

    /// Becomes the program, so that signals reach it and its exit status is ours.
    fn hand_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot start `{}`", line(self)))?;
        let [said, complaint] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        ensure!(
            output.status.success(),
            "`{}` failed: {}",
            line(self),
            format!("{said}{complaint}").trim()
        );
        Ok(said.trim().to_owned())
    }

    fn hand_over(&mut self) -> Result<()> {
        Err(self.exec()).with_context(|| format!("cannot start `{}`", line(self)))
    }
}

/// Does both at once, so that downloads do not leave the cores idle.
pub fn alongside(
    install: impl FnOnce() -> Result<()> + Send,
    build: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let installing = scope.spawn(install);
        let built = build();
        installing.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(built)
    })
}

fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// The `PATH`, and where Debian keeps its chess engines and servers.
pub fn program_folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(["/usr/games", "/usr/sbin"].map(PathBuf::from)).collect()
}

/// Looks for a program in the [`program_folders`].
pub fn find(program: &str) -> Option<PathBuf> {
    program_folders().into_iter().map(|folder| folder.join(program)).find(|file| file.is_file())
}

/// An environment variable. An empty one is unset, as a workflow's absent secret is.
pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Tells the person what is happening.
pub fn announce(step: impl std::fmt::Display) {
    eprintln!("x: {step}");
}
