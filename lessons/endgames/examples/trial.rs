//! Plays each drill with a wandering player, and prints every verdict for an outside judge.
//!
//! `cargo run -p bisaat-endgames --example trial -- SEED TURNS [NAME...]`

use std::{env, error::Error, fs};

use bisaat_endgames::{Endgame, Endgames, Goal, Playout, Standing};
use bisaat_engine::{Untimed, answer};
use bisaat_rules::Move;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/lessons/endgames.pgn");

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [seed, turns, names @ ..] = &arguments[..] else {
        return Err("give a seed, the turns to play in each drill, and any drills' names".into());
    };
    let drills = Endgames::read(&fs::read_to_string(FILE)?)?;
    println!("drill\tgoal\tbefore\tmove\tsource\tverdict\tsquare\treply");
    for drill in drills.all().filter(|it| names.is_empty() || names.contains(&it.name)) {
        wander(drill, seed.parse()?, turns.parse()?)?;
    }
    Ok(())
}

/// Each turn tries a random move. Half of those that pass are kept; otherwise the hint is played.
fn wander(drill: &Endgame, seed: u64, turns: u32) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut playout = Playout::new(drill.clone(), seed);
    for _ in 0..turns {
        let moves = playout.game().position().legal_moves();
        let strayed = tried(&playout, *moves.choose(&mut rng).ok_or("no move")?, "random")?;
        if rng.random() && strayed.standing() == Standing::ToMove {
            playout = strayed;
            continue;
        }
        playout.ask_hint();
        settle(&mut playout)?;
        playout = tried(&playout, playout.hint().ok_or("no hint")?, "hint")?;
        playout.retry();
        if playout.standing() == Standing::Passed {
            playout = Playout::new(drill.clone(), rng.random());
        }
    }
    Ok(())
}

fn tried(before: &Playout, mv: Move, source: &str) -> Result<Playout> {
    let (mut after, drill) = (before.clone(), before.endgame());
    after.play(mv);
    settle(&mut after)?;
    let reply = after.game().plies().get(before.game().plies().len() + 1).map(|ply| ply.mv);
    let (verdict, square, reply) = match after.standing() {
        Standing::Spoilt(spoiler) => (spoiler.id(), spoiler.square, spoiler.punishment),
        Standing::Passed => ("passed", None, reply),
        _ => ("kept", None, reply),
    };
    let (name, position) = (&drill.name, before.game().position());
    let goal = if drill.goal == Goal::Win { "win" } else { "draw" };
    let square = square.map(|it| it.to_string()).unwrap_or_default();
    let reply = reply.map(|it| it.to_string()).unwrap_or_default();
    println!("{name}\t{goal}\t{position}\t{mv}\t{source}\t{verdict}\t{square}\t{reply}");
    Ok(after)
}

fn settle(playout: &mut Playout) -> Result<()> {
    while let Some(question) = playout.question() {
        playout.hear(answer(&question, &Untimed)?);
    }
    Ok(())
}
