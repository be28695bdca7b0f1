//! The `pgn` subcommand: each game in a file as a line of JSON, or as PGN again.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::Context;
use bisaat_rules::pgn::{self, MAX_FILE_BYTES, ReadError, RecordedGame};

/// Writes one game's line.
pub type Describe<'a> = &'a dyn Fn(&RecordedGame, &mut dyn Write) -> io::Result<()>;

/// Says why a game could not be read.
type Complain = fn(&ReadError, &mut dyn Write) -> io::Result<()>;

pub fn run(file: &Path) -> anyhow::Result<ExitCode> {
    print_each(file, &|game, out| {
        serde_json::to_writer(&mut *out, &game.summary())?;
        writeln!(out)
    })
}

/// Faults go to standard error, so that the output is PGN alone.
pub fn rewrite(file: &Path) -> anyhow::Result<ExitCode> {
    let describe: Describe = &|game, out| {
        for slip in &game.slips {
            eprintln!("bisaat-engine: {slip}; that variation is kept as a comment");
        }
        out.write_all(game.to_pgn().as_bytes())
    };
    print_with(file, describe, |error, _| writeln!(io::stderr(), "bisaat-engine: {error}"))
}

/// Prints each game of `file`, or why it could not be read. `-` is standard input.
pub fn print_each(file: &Path, describe: Describe) -> anyhow::Result<ExitCode> {
    print_with(file, describe, |error, out| {
        writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }))
    })
}

fn print_with(file: &Path, describe: Describe, complain: Complain) -> anyhow::Result<ExitCode> {
    let text = load(file)?;
    let mut status = ExitCode::SUCCESS;
    let printed = match &text {
        Some(text) => print(pgn::read(text), describe, complain, &mut status),
        None => print([Err(ReadError::TooLarge)], describe, complain, &mut status),
    };
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the games")
        }
        _ => Ok(status),
    }
}

/// The file's text, or nothing if the file is too large.
pub fn load(path: &Path) -> anyhow::Result<Option<String>> {
    read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read(path: &Path) -> io::Result<Option<String>> {
    let limit = MAX_FILE_BYTES as u64;
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit {
            return Ok(None);
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    // A pipe has no size, so one byte past the limit is read to tell.
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_FILE_BYTES).then(|| bisaat_text::decode(bytes)))
}

fn print(
    games: impl IntoIterator<Item = Result<RecordedGame, ReadError>>,
    describe: Describe,
    complain: Complain,
    status: &mut ExitCode,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for game in games {
        match game {
            Ok(game) => describe(&game, &mut out)?,
            Err(error) => {
                *status = ExitCode::FAILURE;
                complain(&error, &mut out)?;
            }
        }
    }
    out.flush()
}
