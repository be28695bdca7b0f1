//! The `go` command.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bisaat_engine::Limits;
use bisaat_protocol::BotClock;
use bisaat_rules::{BySide, Move, Position};

use super::input::excerpt;

/// One ply more would take years from the first position.
const MAX_PERFT_DEPTH: u8 = 12;

pub enum Go {
    Search { limits: Limits, infinite: bool, ponder: bool },
    Perft { depth: u8 },
}

impl Go {
    /// Unknown words are skipped, as the protocol asks.
    pub fn parse(words: &[&str], position: &Position) -> Result<Self> {
        let (mut limits, mut infinite, mut ponder) = (Limits::default(), false, false);
        let (mut left, mut increment) = (BySide::<Option<_>>::default(), BySide::default());
        let (mut moves_to_go, mut lists_moves) = (None, false);
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let mut number = || read_number(word, words.next());
            let small = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
            match word {
                "depth" => limits.depth = Some(small(number()?)),
                "mate" => limits.mate = Some(small(number()?)),
                "nodes" => limits.nodes = Some(number()?),
                "movetime" => limits.time = Some(Duration::from_millis(number()?)),
                "wtime" => left.white = Some(Duration::from_millis(number()?)),
                "btime" => left.black = Some(Duration::from_millis(number()?)),
                "winc" => increment.white = Duration::from_millis(number()?),
                "binc" => increment.black = Duration::from_millis(number()?),
                "movestogo" => moves_to_go = Some(small(number()?).into()).filter(|&left| left > 0),
                "infinite" => infinite = true,
                "ponder" => ponder = true,
                "searchmoves" => lists_moves = true,
                "perft" => {
                    let depth = small(number()?);
                    ensure!(
                        depth <= MAX_PERFT_DEPTH,
                        "perft goes to depth {MAX_PERFT_DEPTH} at most"
                    );
                    return Ok(Self::Perft { depth });
                }
                _ if lists_moves && word.parse::<Move>().is_ok() => {
                    limits.only.push(position.parse_uci(word).context("searchmoves")?);
                }
                _ => {}
            }
        }
        let mover = position.turn();
        // Given only the other side's clock, guess that ours is like it rather than think for ever.
        if let Some(left) = left[mover].or(left[!mover]) {
            let share = Limits::clock(BotClock { left, increment: increment[mover] }, moves_to_go);
            limits.time = limits.time.into_iter().chain(share.time).min();
            limits.soft_time = share.soft_time;
        }
        Ok(Self::Search { limits, infinite, ponder })
    }
}

/// A number out of range is held to it: interfaces send a negative time once a flag has fallen.
fn read_number(name: &str, word: Option<&str>) -> Result<u64> {
    let word = word.with_context(|| format!("{name} needs a number"))?;
    let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
    Ok(number.with_context(|| format!("{name} takes a number, not {}", excerpt(word)))? as u64)
}
