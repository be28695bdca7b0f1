//! The operator's commands. All but `import` work beside a running server.

use std::{
    cmp::Reverse,
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use bisaat_db::{Database, Report, Source};
use bisaat_room_host::system_time;
use bisaat_rooms::online::PlayerId;
use bisaat_rules::Timestamp;

/// No player's name can have brackets.
const DELETED: &str = "(deleted)";
const GUEST: &str = "(guest)";

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the open reports, the most reported player first
    Reports,
    /// Close the reports about a player, and do nothing else
    Dismiss { player: u64 },
    /// Keep a player from the queue, public and rated rooms and the leaderboards
    Ban { player: u64 },
    /// Lift a ban
    Unban { player: u64 },
    /// List the banned players
    Bans,
    /// Give a player a generated name in place of their own
    ResetName { player: u64 },
    /// Copy the SQLite database of a stopped server into the empty --database
    Import {
        /// That server's data folder
        folder: PathBuf,
    },
}

pub fn run(command: Command, source: &Source) -> Result<()> {
    let (mut db, now, mut out) = (open(source)?, system_time(), io::stdout().lock());
    match command {
        Command::Reports => list_reports(&mut db, now, &mut out)?,
        Command::Dismiss { player } => {
            writeln!(out, "reports closed: {}", db.dismiss(PlayerId(player))?)?;
        }
        Command::Ban { player } => {
            db.ban(PlayerId(player), now)?;
            writeln!(out, "banned {player}")?;
        }
        Command::Unban { player } => {
            db.unban(PlayerId(player), now)?;
            writeln!(out, "{player} is not banned")?;
        }
        Command::Bans => {
            for ban in db.bans()? {
                writeln!(out, "{}  {}  banned {}", ban.player, ban.name, ago(ban.at, now))?;
            }
        }
        Command::ResetName { player } => {
            writeln!(out, "{player} is now {}", db.reset_name(PlayerId(player))?.as_str())?;
        }
        Command::Import { folder } => {
            let old = Source::sqlite(&folder);
            let (mut old_db, _reserved) = (open(&old)?, old.reserve()?);
            let counts = db.import(&mut old_db);
            for (table, rows) in counts.with_context(|| format!("cannot import into {source}"))? {
                writeln!(out, "{rows:>10}  {table}")?;
            }
        }
    }
    Ok(())
}

/// Leaves the database at its version, since the copy may be for going back to the last one.
pub fn back_up(source: &Source, copy: &Path) -> Result<()> {
    ensure!(!copy.exists(), "{} exists already", copy.display());
    ensure!(source.exists(), "there is no database at {source}");
    let cannot = || format!("cannot copy {source} to {}", copy.display());
    // It holds chat and the keys to seats, so it is its owner's alone. SQLite fills an empty file.
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(copy).with_context(cannot)?;
    let copied = source.connect().and_then(|mut db| db.back_up(copy));
    copied.inspect_err(|_| drop(fs::remove_file(copy))).with_context(cannot)
}

fn open(source: &Source) -> Result<Database> {
    ensure!(source.exists(), "there is no database at {source}");
    source.open().with_context(|| format!("cannot use the database {source}"))
}

fn list_reports(db: &mut Database, now: Timestamp, out: &mut impl Write) -> Result<()> {
    let reports = db.reports()?;
    let mut by_player: Vec<_> = reports.chunk_by(|one, other| one.player == other.player).collect();
    // One player who reports again and again does not move another up the list.
    let reporters =
        |reports: &[Report]| HashSet::<_>::from_iter(reports.iter().map(|it| it.reporter));
    by_player.sort_by_cached_key(|reports| Reverse((reporters(reports).len(), reports.len())));
    for reports in by_player {
        let nameless = if reports[0].is_about_a_guest() { GUEST } else { DELETED };
        let name = reports[0].name.as_deref().unwrap_or(nameless);
        writeln!(out, "{}  {name}  reports: {}", reports[0].player, reports.len())?;
        for report in reports {
            let (complaint, when) = (report.complaint, ago(report.at, now));
            let reporter = report.reporter.map_or(DELETED.to_owned(), |it| it.to_string());
            let outcome = if report.was_upheld { ", led to a ban" } else { "" };
            writeln!(out, "  {complaint:?}, from {reporter}, {when}{outcome}")?;
            report.said.iter().try_for_each(|line| writeln!(out, "    > {line}"))?;
        }
    }
    Ok(())
}

fn ago(then: Timestamp, now: Timestamp) -> String {
    match now.since(then).as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
