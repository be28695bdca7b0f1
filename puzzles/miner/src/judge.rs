//! The two judges of a move: our own engine, which finds puzzles, and Stockfish, which checks them.

use std::fmt;

use anyhow::Result;
use bisaat_engine::{Limits, Root, Searcher, TranspositionTable, Untimed};
use bisaat_protocol::Score;
use bisaat_uci::Program;
use cozy_chess::{Board, Move};

use crate::line::position;

/// Sizes our engine's transposition table, which one game's searches share.
const TABLE_NODES: u64 = 200_000;

/// A line of play, and its worth to the side that starts it.
#[derive(Debug, Clone, PartialEq)]
pub struct Variation {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

/// The size of a search. It displays as the words after UCI's `go`.
#[derive(Debug, Clone, Copy)]
pub enum Effort {
    Depth(u8),
    Nodes(u64),
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Depth(plies) => write!(f, "depth {plies}"),
            Self::Nodes(nodes) => write!(f, "nodes {nodes}"),
        }
    }
}

/// Something that ranks moves.
pub trait Judge {
    /// The best `count` moves, best first. There are fewer if fewer are legal.
    fn rank(&mut self, board: &Board, effort: Effort, count: usize) -> Result<Vec<Variation>>;
}

impl Judge for Program {
    fn rank(&mut self, board: &Board, effort: Effort, count: usize) -> Result<Vec<Variation>> {
        let position = position(board);
        let commands =
            format!("setoption name MultiPV value {count}\nposition fen {position}\ngo {effort}");
        let found = self.ask(&commands, "bestmove")?.variations(&position)?;
        let convert = |bisaat_uci::Variation { score, moves }| Variation {
            score,
            moves: moves.into_iter().map(Move::from).collect(),
        };
        Ok(found.into_iter().map(convert).collect())
    }
}

/// Our own engine.
pub struct Scout {
    searcher: Searcher,
    table: TranspositionTable,
}

impl Scout {
    pub fn new() -> Self {
        Self { searcher: Searcher::default(), table: TranspositionTable::for_nodes(TABLE_NODES) }
    }
}

impl Judge for Scout {
    fn rank(&mut self, board: &Board, effort: Effort, count: usize) -> Result<Vec<Variation>> {
        let limits = match effort {
            Effort::Depth(plies) => Limits::depth(plies),
            // An unfinished iteration is mostly wasted, so one that has begun gets room to end.
            Effort::Nodes(nodes) => {
                Limits { soft_nodes: Some(nodes / 2), ..Limits::nodes(2 * nodes) }
            }
        };
        let (root, limits) = (Root::from(position(board)), Limits { variations: count, ..limits });
        self.table.age();
        let analysis = self.searcher.search(&root, &limits, &self.table, &Untimed);
        let convert = |line: &bisaat_engine::Variation| Variation {
            score: line.score(),
            moves: line.moves().map(Into::into).collect(),
        };
        Ok(analysis.variations().iter().map(convert).collect())
    }
}
