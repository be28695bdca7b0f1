//! One game between two bots, searched for puzzles at every move.

use anyhow::{Context, Result};
use bisaat_engine::{Limits, Root, Untimed, bot};
use bisaat_protocol::Bot;
use bisaat_rules::{BySide, DrawRule, Game, Position};
use cozy_chess::Move;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{collector::Collector, quota::Quota};
use crate::{geometry::after, journal::Find, tag::is_endgame};

/// These err like people and move quickly. Weaker bots' games look odd, and stronger ones cost more.
const PLAYERS: [Bot; 3] = [Bot::Hamza, Bot::Zara, Bot::Faisal];

/// Only a close game gives more puzzles, so most moves that leave less than this winning chance,
/// in per cent, are taken back once mined.
const POOR_CHANCE: f64 = 40.0;
const TAKEBACK_CHANCE: f64 = 0.95;

/// A game is given up after this many plies in a row with a winning chance this far from even.
const HOPELESS: (usize, f64) = (10, 25.0);

/// Tactics are easier to find with few pieces, so only this share of games is followed that far.
const ENDGAME_CHANCE: f64 = 0.4;

const OPENING_PLIES: usize = 12;

/// Puzzles stay this far from the fifty-move rule.
const MAX_QUIET_PLIES: u32 = 20;

/// Plays the game of `seed` for up to `plies`, and returns its puzzles.
pub fn mine(seed: u64, quota: &Quota, plies: usize) -> Result<Vec<Find>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let bots = BySide::from_fn(|_| PLAYERS[rng.random_range(0..PLAYERS.len())]);
    let mut game = Game::new(Position::default(), DrawRule::Automatic);
    let mut collector = Collector::new(quota);
    let plays_endgame = rng.random_bool(ENDGAME_CHANCE);
    let mut lopsided = 0;
    while game.outcome().is_none()
        && game.plies().len() < plies
        && game.position().quiet_plies() < MAX_QUIET_PLIES
        && lopsided < HOPELESS.0
        && (plays_endgame || !is_endgame(game.position().board()))
    {
        let (root, board) = (Root::from(&game), game.position().board().clone());
        let mut mv = bot_move(&root, bots[game.position().turn()], rng.random())?;
        let best = collector.glance(&board)?.context("a game goes on with no move")?;
        if game.plies().len() >= OPENING_PLIES {
            collector.visit(&root, mv)?;
        }
        let answer = collector.glance(&after(&board, mv))?;
        let is_poor = answer.is_some_and(|it| 100.0 - it.score.win_percent() < POOR_CHANCE);
        if is_poor && rng.random_bool(TAKEBACK_CHANCE) {
            mv = best.moves[0];
        }
        let is_lopsided = (best.score.win_percent() - 50.0).abs() > HOPELESS.1;
        lopsided = if is_lopsided { lopsided + 1 } else { 0 };
        game.play(mv.into())?;
    }
    Ok(collector.into_finds())
}

fn bot_move(root: &Root, bot: Bot, seed: u64) -> Result<Move> {
    let choice = bot::choose(root, bot.into(), seed, &Limits::default(), &Untimed);
    Ok(choice.context("a bot has no move")?.mv.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_finds_every_time() {
        let quota = Quota::new().unwrap();
        let finds =
            || Vec::from_iter(mine(11 << 32, &quota, 50).unwrap().iter().map(Find::to_string));
        let first = finds();
        assert!(!first.is_empty());
        assert_eq!(first, finds());
    }
}
