//! The `insights` subcommand: what the app finds in one player's games, as a line of JSON.

use std::{
    io::{self, ErrorKind, Write},
    num::NonZero,
    path::Path,
    process::ExitCode,
    sync::Mutex,
    thread,
};

use anyhow::{Context, Result, ensure};
use bisaat_insights::{Digest, Findings, Peers, Strength, Weakness, recurring_lines, usual_rating};
use bisaat_review::Reviewer;
use bisaat_rules::{
    DrawRule, Game, Line, Position, Side,
    pgn::{self, ReadError, RecordedGame},
};
use serde_json::{Value, json};

use crate::{pgn::load, review::finish};

/// Games that cannot be used are named on standard error, and the rest still count.
pub fn run(file: &Path, player: &str) -> Result<ExitCode> {
    let text = load(file)?.ok_or(ReadError::TooLarge)?;
    let (games, mut status) = (Mutex::new(pgn::read(&text).zip(1..)), ExitCode::SUCCESS);
    let next = || games.lock().ok()?.next();
    let work = || {
        let digests = std::iter::from_fn(next).map(|(game, number)| digest(game, number, player));
        digests.filter_map(Result::transpose).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let outcomes = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|it| it.join().ok()).collect::<Option<Vec<_>>>()
    });
    let mut digests = Vec::new();
    for outcome in outcomes.context("the engine crashed")?.into_iter().flatten() {
        match outcome {
            Ok(digest) => digests.push(digest),
            Err(error) => {
                eprintln!("bisaat-engine: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    if digests.is_empty() {
        eprintln!("bisaat-engine: no game has a player called \"{player}\"");
        status = ExitCode::FAILURE;
    }
    // Lichess puts the latest game first, and other files the oldest.
    digests.sort_by(|(a, first), (b, second)| (a, first.id).cmp(&(b, second.id)));
    let games: Vec<_> = digests.iter().map(|(_, digest)| digest).collect();
    match writeln!(io::stdout(), "{}", describe(&games)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

/// With when it was played. There is none if the game is not the player's.
fn digest(
    read: Result<RecordedGame, ReadError>,
    number: u64,
    player: &str,
) -> Result<Option<(String, Digest)>> {
    let (recorded, plain) = (read?, |name: &str| name.trim().to_lowercase());
    let is_own = |side: &Side| recorded.tag(side.name()).map(plain) == Some(plain(player));
    let Some(side) = Side::BOTH.into_iter().find(is_own) else { return Ok(None) };
    ensure!(!is_own(&!side), "game {number} has that name on both sides, so it is left out");
    let rating = recorded.tag(&format!("{}Elo", side.name())).and_then(|it| it.parse().ok());
    let (game, rating) = (&recorded.game, rating.filter(|&rating| rating > 0));
    let digest = Digest::new(number, game, side, recorded.result(), rating);
    let when = ["Date", "UTCTime"].map(|name| recorded.tag(name).unwrap_or_default()).concat();
    let review = finish(Reviewer::of_faults(game, side))?;
    Ok(Some((when, digest.reviewed(game, &review, &Default::default(), None))))
}

fn describe(games: &[&Digest]) -> Value {
    let peers = usual_rating(games).map(Peers::of);
    let findings = Findings::of(games, peers);
    let openings = Side::BOTH.into_iter().flat_map(|side| {
        recurring_lines(games, side).into_iter().map(move |(moves, record)| {
            let game =
                Game::from_line(Line { start: Position::default(), moves }, DrawRule::ByClaim);
            let moves: Vec<_> = game.iter().flat_map(Game::plies).map(|ply| &ply.san).collect();
            json!({
                "side": side,
                "moves": moves,
                "games": record.games,
                "points": record.points(),
                "first_mistake": record.first_mistake,
            })
        })
    });
    json!({
        "games": games.len(),
        "games_needed": findings.games_needed(),
        "peers": peers.map(Peers::rating),
        "openings": openings.collect::<Vec<_>>(),
        "weaknesses": findings.weaknesses.iter().map(weakness).collect::<Vec<_>>(),
        "strength": findings.strength.map(strength),
    })
}

fn weakness(weakness: &Weakness) -> Value {
    let examples = weakness.examples.iter().map(|it| json!({ "game": it.game, "ply": it.ply + 1 }));
    json!({
        "kind": weakness.kind,
        "count": weakness.count,
        "cost": tenths(weakness.cost),
        "times_usual": weakness.times.map(tenths),
        "examples": examples.collect::<Vec<_>>(),
    })
}

fn strength(strength: Strength) -> Value {
    let (kind, share) = match strength {
        Strength::Seldom(kind, times) => {
            return json!({ "kind": kind, "times_usual": tenths(times) });
        }
        Strength::Converts(share) => ("converting", share),
        Strength::Saves(share) => ("saving", share),
        Strength::Steady(phase, share) => (phase.name(), share),
    };
    json!({ "kind": kind, "count": share.count, "of": share.of })
}

fn tenths(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}
