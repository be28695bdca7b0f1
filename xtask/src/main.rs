//! The commands of `./x`. Each installs what it needs, and no more, before it starts.

mod commands;
mod interface;
mod programs;
mod project;
mod setup;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::{
    commands::{tool::Arguments, *},
    project::Project,
};

/// Builds, tests and ships Bisaat.
#[derive(Parser)]
#[command(name = "x", bin_name = "./x")]
enum Task {
    /// Open the app, or serve it to a browser where there is no display
    Run(run::Options),
    /// Serve the browser build from this checkout
    Serve(run::ServeOptions),
    /// Build the interface into ui/dist
    Ui(ui::Options),
    /// Write the browser build as static files, for any folder of any host
    Site(site::Options),
    /// Run every test, end-to-end ones too
    Test(test::Options),
    /// Format every Rust file
    Format,
    /// Check formatting, lints and licences
    Lint(lint::Options),
    /// Run clippy for Android and iOS, with no need of their SDKs
    CheckMobile,
    /// Build the app, the engine and the server into target/release
    Build,
    /// Build the three programs and install them
    Install(install::Options),
    /// Make the app's .deb and the server's tarball in target/package
    Package,
    /// Build the app and install it on an Android phone
    Android(Arguments),
    /// Make the Android signing key, and store it in the GitHub repository's secrets
    AndroidKey(Arguments),
    /// Build the app and install it on an iPhone
    Ios(Arguments),
    /// Draw the apps' icons from assets/brand
    Icons(Arguments),
    /// Gather the licences of all that ships into assets/licences.txt
    Licences,
    /// Check the rules and the engine against a folder of public test sets
    Conformance(Arguments),
    /// Play a match between engines or bots
    Match(Arguments),
    /// Make positions for the evaluation network, or train it
    Network(Arguments),
    /// Fit the table of how often people of each rating go wrong, or try the insights on it
    Peers(Arguments),
    /// Mine puzzles
    Mine(Arguments),
    /// Measure the figures in the docs
    Bench(bench::Options),
    /// Try the parsers on inputs that libFuzzer makes up
    Fuzz(fuzz::Options),
    /// Take the pictures in the docs
    Screenshots(Arguments),
}

fn dispatch(task: Task) -> Result<()> {
    let project = &Project::from_environment()?;
    match task {
        Task::Run(options) => run::app(project, options),
        Task::Serve(options) => run::server(project, &options),
        Task::Ui(options) => ui::run(project, &options),
        Task::Site(options) => site::run(project, &options),
        Task::Test(options) => test::run(project, &options),
        Task::Format => format::apply(project),
        Task::Lint(options) => lint::run(project, &options),
        Task::CheckMobile => lint::phones(project),
        Task::Build => programs::build_shipped(project),
        Task::Install(options) => install::run(project, &options),
        Task::Package => package::run(project),
        Task::Android(arguments) => tool::phone(project, "android", &arguments),
        Task::AndroidKey(arguments) => tool::phone(project, "android-key", &arguments),
        Task::Ios(arguments) => tool::phone(project, "ios", &arguments),
        Task::Icons(arguments) => tool::phone(project, "icons", &arguments),
        Task::Licences => tool::licences(project, &[]),
        Task::Conformance(arguments) => tool::conformance(project, &arguments),
        Task::Match(arguments) => tool::play_match(project, &arguments),
        Task::Network(arguments) => tool::network(project, &arguments),
        Task::Peers(arguments) => tool::peers(project, &arguments),
        Task::Mine(arguments) => tool::mine(project, &arguments),
        Task::Bench(options) => bench::run(project, &options),
        Task::Fuzz(options) => fuzz::run(project, &options),
        Task::Screenshots(arguments) => tool::screenshots(project, &arguments),
    }
}

fn main() -> ExitCode {
    match dispatch(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("x: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tools_arguments_reach_it_untouched() {
        for words in [&["--help"][..], &["../data", "--max-nodes", "5"], &["-h", "a b"], &[]] {
            let task = Task::try_parse_from(["x", "conformance"].iter().chain(words)).unwrap();
            let Task::Conformance(arguments) = task else { panic!("another command was chosen") };
            assert_eq!(arguments.words, words);
        }
    }
}
