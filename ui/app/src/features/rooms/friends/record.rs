//! The friends whom the player has played, as they are stored.

use bisaat_rooms::{Code, FriendId, Score, Seat};
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Finish, GameId},
    storage::Document,
};

/// Past this many, the one who was played longest ago is forgotten.
const MAX_FRIENDS: usize = 100;
/// A game is counted again only when its verdict is corrected, which is soon or never.
const RECENT_GAMES: usize = 8;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Friends {
    /// How their apps know this one.
    pub own: Option<FriendId>,
    /// The one who was played last comes first.
    pub all: Vec<Friend>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Friend {
    #[serde(flatten)]
    pub met: Met,
    /// With the player as its host.
    pub score: Score,
    recent: Vec<(GameId, Finish)>,
    pub played: Timestamp,
    /// The last of their challenges on that line that was opened or put away.
    pub answered: u32,
    /// The player's own challenge, while its room waits for them.
    pub sent: Option<Sent>,
}

/// An opponent, as a room showed them.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Met {
    pub id: FriendId,
    pub name: String,
    /// The player's seat in the room of their last game, through which challenges go.
    pub line: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sent {
    pub code: Code,
    pub link: String,
}

#[derive(Debug)]
pub(crate) enum FriendChange {
    Own(FriendId),
    Played(Met, GameId, Finish, Timestamp),
    Sent(FriendId, Option<Sent>),
    Answered(FriendId, u32),
    /// That room has expired.
    LineLost(Seat),
    Forget(FriendId),
}

impl Friends {
    pub fn find(&self, id: FriendId) -> Option<&Friend> {
        self.all.iter().find(|it| it.met.id == id)
    }

    fn with(&mut self, id: FriendId, change: impl FnOnce(&mut Friend)) {
        self.all.iter_mut().find(|it| it.met.id == id).map(change);
    }
}

impl Friend {
    fn count(&mut self, met: &Met, game: GameId, finish: Finish, at: Timestamp) {
        for (_, old) in self.recent.extract_if(.., |it| it.0 == game) {
            let tally = tally(&mut self.score, old);
            *tally = tally.saturating_sub(1);
        }
        let tally = tally(&mut self.score, finish);
        *tally = tally.saturating_add(1);
        self.recent.insert(0, (game, finish));
        self.recent.truncate(RECENT_GAMES);
        // Both apps take the room whose game ended last, in whichever order they hear of them.
        if at >= self.played {
            self.played = at;
            if !met.name.is_empty() {
                self.met.name.clone_from(&met.name);
            }
            if met.line.is_some() && met.line != self.met.line {
                (self.met.line, self.answered) = (met.line.clone(), 0);
            }
        }
    }
}

fn tally(score: &mut Score, finish: Finish) -> &mut u32 {
    match finish {
        Finish::Win => &mut score.host,
        Finish::Loss => &mut score.guest,
        Finish::Draw => &mut score.draws,
    }
}

impl Document for Friends {
    const VERSION: u32 = 1;
    type Change = FriendChange;

    fn apply(&mut self, change: &FriendChange) {
        match *change {
            FriendChange::Own(id) => self.own = self.own.or(Some(id)),
            FriendChange::Played(ref met, game, finish, at) => {
                if self.find(met.id).is_none() {
                    let (score, recent, played, answered, sent) = Default::default();
                    self.all.push(Friend {
                        met: met.clone(),
                        score,
                        recent,
                        played,
                        answered,
                        sent,
                    });
                }
                self.with(met.id, |friend| friend.count(met, game, finish, at));
                self.all.sort_by_key(|it| std::cmp::Reverse(it.played));
                self.all.truncate(MAX_FRIENDS);
            }
            FriendChange::Sent(id, ref sent) => self.with(id, |it| it.sent.clone_from(sent)),
            FriendChange::Answered(id, n) => self.with(id, |it| it.answered = it.answered.max(n)),
            FriendChange::LineLost(ref seat) => {
                self.all.iter_mut().for_each(|it| drop(it.met.line.take_if(|line| line == seat)));
            }
            FriendChange::Forget(id) => self.all.retain(|it| it.met.id != id),
        }
    }
}
