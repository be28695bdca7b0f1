//! The player's own positions, which show each weakness and are set as its practice.

use std::collections::BTreeMap;

use bisaat_insights::{Findings, Weakness};
use bisaat_protocol::RequestId;
use bisaat_review::Exercise;

use super::Insights;
use crate::{
    features::review::{Fetched, fetch_reviewed},
    game::GameId,
    prelude::*,
};

/// Games read in one go, with their reviews: few enough for between two frames.
const READ_BATCH: usize = 6;

/// A position in which the player went wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct Example {
    /// The game.
    pub game: GameId,
    /// The position and the mistake.
    pub exercise: Exercise,
}

#[derive(Default)]
pub(super) struct Examples {
    /// The player's mistakes in each game that has been read.
    games: BTreeMap<GameId, Vec<Exercise>>,
    reading: Option<RequestId>,
}

impl Examples {
    /// Those that have been read.
    pub fn of(&self, weakness: &Weakness) -> Vec<Example> {
        let read = weakness.examples.iter().filter_map(|example| {
            let game = GameId::from_number(example.game);
            let exercise = self.games.get(&game)?.iter().find(|it| it.ply == example.ply)?;
            Some(Example { game, exercise: exercise.clone() })
        });
        read.collect()
    }

    pub fn fetch_for(&mut self, findings: &Findings, cx: &mut Context) {
        let wanted = findings.weaknesses.iter().flat_map(|weakness| &weakness.examples);
        let wanted = wanted.map(|example| GameId::from_number(example.game));
        let batch: Vec<_> =
            wanted.filter(|id| !self.games.contains_key(id)).take(READ_BATCH).collect();
        if self.reading.is_none() && !batch.is_empty() {
            self.games.extend(batch.iter().map(|&id| (id, Vec::new())));
            let take = |it: &mut Insights, games, _: &mut Scope<_>| it.examples.take(games);
            self.reading = Some(fetch_reviewed(batch, cx, take));
        }
    }

    pub fn clear(&mut self, cx: &mut Context) {
        std::mem::take(self).reading.into_iter().for_each(|id| cx.forget(id));
    }

    fn take(&mut self, games: Vec<Fetched>) {
        self.reading = None;
        for (past, review) in games {
            let own = review.zip(past.you).map(|(review, you)| review.exercises(&past.game, you));
            self.games.insert(past.id, own.unwrap_or_default());
        }
    }
}
