//! What is stored of where the player is on the path. Each step goes by its lasting name.

use serde::{Deserialize, Serialize};

use crate::{game::GameId, storage::Document};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    /// The step that was last finished for the first time. The path goes on from there.
    pub latest: Option<String>,
    /// A lesson that was left halfway, and how each exercise went.
    pub open: Option<(String, Vec<u8>)>,
    /// A game of the path whose result has yet to come.
    pub game: Option<(String, GameId)>,
}

pub(crate) enum Change {
    Latest(String),
    Open(Option<(String, Vec<u8>)>),
    Game(Option<(String, GameId)>),
}

impl Document for Place {
    const VERSION: u32 = 1;
    type Change = Change;

    fn apply(&mut self, change: &Change) {
        match change {
            Change::Latest(name) => self.latest = Some(name.clone()),
            Change::Open(open) => self.open = open.clone(),
            Change::Game(game) => self.game = game.clone(),
        }
    }
}
