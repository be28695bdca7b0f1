//! `./x bench`: measures the figures in the docs.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use bisaat_script::progress::announce;
use clap::ValueEnum;
use xshell::cmd;

use super::{test, tool};
use crate::{
    interface,
    programs::{
        self, APP, BENCH, BOTS, CONFORMANCE, EMPTY_WINDOW, ENGINE, JUDGE, LOAD, SERVER, STRESS,
    },
    project::{Profile, Project},
    setup::{node, services, system, tools},
};

#[derive(clap::Args)]
pub struct Options {
    /// Run only this benchmark
    name: Option<Benchmark>,

    /// Passed on to that benchmark
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, requires = "name")]
    arguments: Vec<OsString>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Benchmark {
    /// Sizes, start-up, and the time from a touch to the paint here and on a friend's screen
    App,
    /// The public perft, PGN and mate sets in ../shared/data, and the PGN reader's speed
    Rules,
    /// The engine's speed and strength
    Engine,
    /// How like people the bots play, and each against the one below
    Bots,
    /// The puzzles, as an outside engine judges them
    Puzzles,
    /// The review's speed, and how well it agrees with an outside engine
    Review,
    /// The server under load
    Rooms,
    /// Ten thousand games on a bad network and as many through bad relays, and their traffic
    Simulation,
    /// Leaderboards, pairing, and nodes that share PostgreSQL
    Online,
    /// Kills, a full disk, random taps, and memory over many games
    Stress,
}

/// Goes on after a failure, as the other figures are still wanted.
pub fn run(project: &Project, options: &Options) -> Result<()> {
    let chosen = options.name.as_ref().map_or(Benchmark::value_variants(), std::slice::from_ref);
    let mut failed = Vec::new();
    for benchmark in chosen {
        let name = format!("{benchmark:?}").to_lowercase();
        announce(format!("bench {name}"));
        if let Err(error) = benchmark.run(project, &options.arguments) {
            announce(format!("{error:#}"));
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these benchmarks failed: {}", failed.join(", "));
    Ok(())
}

impl Benchmark {
    fn run(self, project: &Project, arguments: &[OsString]) -> Result<()> {
        let command = match self {
            Self::App => {
                system::ensure(project, system::END_TO_END)?;
                services::ensure_relay(project)?;
                node::ensure(project, node::CHECKS)?;
                interface::build(project, Profile::Release)?;
                programs::build(project, Profile::Release, &[APP, ENGINE, SERVER, EMPTY_WINDOW])?;
                let bench = tool::built(project, Profile::Dev, BENCH)?;
                bench.env("BISAAT_PROGRAMS", project.programs(Profile::Release)).args(arguments)
            }
            Self::Rules => {
                let shared = [project.path("../shared/data").into_os_string()];
                let sets = if arguments.is_empty() { &shared } else { arguments };
                tool::built(project, Profile::Dev, CONFORMANCE)?.args(sets).run()?;
                tool::built(project, Profile::Dev, CONFORMANCE)?.args(sets).arg("--time-pgn")
            }
            Self::Simulation => {
                // Signatures are slow unoptimised, and this profile keeps the checks.
                let tests = cmd!(
                    project.sh,
                    "cargo test --profile fuzz -p bisaat-rooms -p bisaat-nostr --test it"
                );
                tests
                    .args([
                        "--no-fail-fast",
                        "--",
                        "--ignored",
                        "--nocapture",
                        "simulation::",
                        "traffic::",
                    ])
                    .args(arguments)
            }
            Self::Engine => {
                tools::ensure(project, &tools::NPM)?;
                let worker = interface::build_worker(project, Profile::Release)?;
                let flags = "-C no-vectorize-loops -C no-vectorize-slp";
                let unvectorised = programs::build_apart(project, ENGINE, "unvectorised", flags)?;
                tool::arena(project)?
                    .args(["engine", "--worker"])
                    .arg(worker)
                    .arg("--unvectorised")
                    .arg(unvectorised)
                    .args(arguments)
            }
            Self::Bots => {
                system::ensure(project, system::JUDGE)?;
                tool::built(project, Profile::Release, BOTS)?.arg("bench").args(arguments)
            }
            Self::Puzzles => tool::miner(project)?.arg("bench").args(arguments),
            Self::Review => {
                system::ensure(project, system::JUDGE)?;
                tool::built(project, Profile::Release, JUDGE)?.args(arguments)
            }
            Self::Online => {
                services::ensure(project)?;
                interface::build(project, Profile::Release)?;
                programs::build(project, Profile::Release, &[SERVER])?;
                tool::built(project, Profile::Release, LOAD)?.arg("online").args(arguments)
            }
            // Nothing here is timed, and development builds check more.
            Self::Stress => {
                test::prepare(project)?;
                programs::build(project, Profile::Dev, &[APP, SERVER])?;
                tool::built(project, Profile::Dev, STRESS)?.args(arguments)
            }
            Self::Rooms => {
                interface::build(project, Profile::Release)?;
                programs::build(project, Profile::Release, &[SERVER])?;
                tool::built(project, Profile::Release, LOAD)?.args(arguments)
            }
        };
        Ok(command.run()?)
    }
}
