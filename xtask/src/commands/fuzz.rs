//! `./x fuzz`: runs libFuzzer on the targets in `tests/fuzz`, as many at once as there are cores.

use std::{
    fs::{self, File},
    iter,
    path::{Path, PathBuf},
    process::Command,
    sync::Mutex,
    thread,
};

use anyhow::{Context, Result, ensure};
use bisaat_script::{process::find, progress::announce};
use clap::ValueEnum;
use xshell::cmd;

use crate::project::Project;

/// The coverage that libFuzzer steers by, in flags that stable Rust takes.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Runs the fuzzer, and then prints the processor time that it took.
const TIMED: &str = r#""$@"; status=$?; times; exit $status"#;

#[derive(clap::Args)]
pub struct Options {
    /// Run only these targets
    targets: Vec<Target>,

    /// How long each runs
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Target {
    /// Files of games
    Pgn,
    /// Positions, on into the engine
    Fen,
    /// Moves
    San,
    /// The engine's commands, on into a search
    Uci,
    /// Room messages, on into the referee and the app
    Rooms,
    /// Invites, codes and addresses
    Links,
    /// Records and the export file, on into the app
    Stored,
    /// Annotations, on into storage and a repertoire
    Notes,
    /// Pasted and shared text, on into the app
    Pasted,
    /// What a relay says during a game
    Relays,
    /// What Lichess and chess.com answer
    Accounts,
    /// The files of lessons and endgame drills
    Lessons,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (fuzzer, results) = (&build(project)?, &project.target.join("fuzzing"));
    let all = Target::value_variants();
    let targets = if options.targets.is_empty() { all } else { &options.targets };
    announce(format!("fuzzing each target for {} s", options.seconds));
    // libFuzzer goes by the wall clock, so targets that shared a core would each get less.
    let waiting = Mutex::new(targets.iter().copied());
    let work = || {
        let turns = iter::from_fn(|| waiting.lock().ok()?.next());
        turns.map(|target| fuzz(fuzzer, results, target, options.seconds)).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let verdicts: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join()).flatten().collect()
    });
    let errors = verdicts.iter().filter_map(|verdict| verdict.as_ref().err());
    let failures = errors.inspect(|error| announce(format!("{error:#}"))).count();
    ensure!(failures == 0 && verdicts.len() == targets.len(), "some targets failed");
    Ok(())
}

fn build(project: &Project) -> Result<PathBuf> {
    find("c++").context("libFuzzer needs a C++ compiler. Install g++ or clang")?;
    // Naming the target keeps the flags off build scripts, which are not linked to libFuzzer.
    let host = cmd!(project.sh, "rustc --print host-tuple").read()?;
    cmd!(project.sh, "cargo build -p bisaat-fuzz --profile fuzz --features libfuzzer")
        .args(["--target", &host])
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    Ok(project.target.join(host).join("fuzz/fuzz"))
}

/// The corpus stays from run to run, and takes in the last run's failures to try them again.
fn fuzz(fuzzer: &Path, results: &Path, target: Target, seconds: u32) -> Result<()> {
    let name = format!("{target:?}").to_lowercase();
    let folder = results.join(&name);
    let [corpus, failures, log] = ["corpus", "failures", "log"].map(|name| folder.join(name));
    [&corpus, &failures].into_iter().try_for_each(fs::create_dir_all)?;
    for failure in fs::read_dir(&failures)? {
        let failure = failure?;
        fs::rename(failure.path(), corpus.join(failure.file_name()))?;
    }

    let mut command = Command::new("sh");
    command.args(["-c", TIMED, "sh"]).arg(fuzzer).arg("corpus").current_dir(&folder);
    command.args(["-artifact_prefix=failures/", "-max_len=16384", "-timeout=120"]);
    // With the whole app under it, the default schedule would take half of the time.
    command.arg("-entropic=0");
    command.arg(format!("-max_total_time={seconds}")).env("BISAAT_FUZZ", &folder);
    let output = File::create(&log)?;
    let status = command.stderr(output.try_clone()?).stdout(output).status()?;
    ensure!(status.success(), "{name} hung, crashed or ran out of memory: see {}", log.display());

    let text = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
    let runs = text.lines().find_map(|line| line.strip_prefix("Done ")).unwrap_or_default();
    println!("{name}: {runs}; user and system time {}", text.lines().last().unwrap_or_default());
    ensure!(fs::read_dir(&failures)?.count() == 0, "{name} failed: see {}", failures.display());
    Ok(())
}
