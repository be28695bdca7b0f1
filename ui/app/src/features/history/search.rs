//! Finds the games that reached a position, reading a batch of them at a time.

use std::collections::BTreeMap;

use bisaat_protocol::{Key, Slots};
use bisaat_rules::{Game, Move, Position, Rank, Role, Side};
use serde::{Deserialize, Serialize};

use super::{Batches, Entry, History, Kind, game_in, game_key};
use crate::{game::GameId, prelude::*};

/// The order in which a game's sixteen pawns left their squares, as a hexadecimal digit for each. None
/// ever comes back, so this rules most games out without reading them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PawnOrder(String);

impl PawnOrder {
    pub fn of(game: &Game) -> Self {
        let (mut order, mut gone) = (String::new(), 0);
        for plies in 0..=game.plies().len() {
            let newly = gone_pawns(game.position_at(plies)) & !gone;
            order.extend(
                (0..16).filter(|it| newly >> it & 1 == 1).flat_map(|it| char::from_digit(it, 16)),
            );
            gone |= newly;
        }
        Self(order)
    }

    fn passes_through(&self, gone: u32) -> bool {
        let first = self.0.chars().take(gone.count_ones() as usize).flat_map(|it| it.to_digit(16));
        first.fold(0, |all, pawn| all | 1 << pawn) == gone
    }
}

fn gone_pawns(position: &Position) -> u32 {
    let [white, black] = Side::BOTH.map(|side| {
        let home = Rank::Second.relative_to(side.into());
        (position.board().colored_pieces(side.into(), Role::Pawn).0 >> (8 * home as u32)) as u8
    });
    u32::from(!u16::from_le_bytes([white, black]))
}

#[derive(Debug)]
pub(super) struct Search {
    pub position: Position,
    games: Batches,
    is_reading: bool,
    /// The moves that lead there in each game.
    pub found: BTreeMap<GameId, Vec<Move>>,
}

impl Search {
    pub fn new<'a>(position: Position, entries: impl Iterator<Item = &'a Entry>) -> Self {
        let gone = gone_pawns(&position);
        let mut likely: Vec<_> = entries
            .filter(|it| it.kind() == Kind::Study || it.pawns.passes_through(gone))
            .collect();
        likely.sort_unstable_by_key(|entry| entry.order());
        let games = Batches::new(likely.into_iter().map(|entry| game_key(entry.id)).collect());
        Self { position, games, is_reading: false, found: BTreeMap::new() }
    }

    /// From 0 to 1, until it ends.
    pub fn progress(&self) -> Option<f64> {
        self.is_reading.then(|| self.games.progress())
    }

    pub fn read_on(&mut self, cx: &mut Context) {
        let batch = if self.is_reading { return } else { self.games.next_batch() };
        self.is_reading = !batch.is_empty();
        if self.is_reading {
            let position = self.position.clone();
            cx.fetch(batch, move |it: &mut History, read, cx: &mut Scope<_>| {
                if let Some(search) = it.list.search.as_mut().filter(|it| it.position == position) {
                    it.list.is_stale |= search.take(read, cx);
                }
            });
        }
    }

    /// Gives whether any game has the position. Side lines count only in a study.
    fn take(&mut self, read: Vec<(Key, Slots)>, cx: &Context) -> bool {
        let before = self.found.len();
        for past in read.into_iter().flat_map(|(key, slots)| game_in(&key, slots, &cx.queue)) {
            let is_study = past.chapter().is_some() || past.origin == crate::game::Origin::Analysis;
            let tree = if is_study { past.tree() } else { (&past.game).into() };
            self.found
                .extend(tree.find(&self.position).map(|id| (past.id, tree.line_to(id).moves)));
        }
        self.is_reading = false;
        self.found.len() > before
    }
}
