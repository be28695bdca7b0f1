//! One game in a room: the board, the clocks and who is away.

use std::time::Duration;

use bisaat_rules::{BySide, DrawRule, Game, Move, PlayError, Position, Side, Timestamp};

use super::{Clocks, Ending, LagQuota};
use crate::{ByPlayer, MemberId, Player, Terms, limits};

/// A live clock starts once both sides have moved.
const UNTIMED_PLIES: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    /// Which of the room's games this is, from 1.
    pub number: u32,
    pub terms: Terms,
    /// Who has the guest's side, or had it at the end.
    pub guest: Option<MemberId>,
    pub game: Game,
    pub ending: Option<Ending>,
    /// The event that ended it, and its time.
    pub ended: Option<(u32, Timestamp)>,
    pub clocks: Option<Clocks>,
    /// What both sides had at the start and after each ply, for takebacks.
    pub history_ms: Vec<BySide<u64>>,
    pub lag: BySide<LagQuota>,
    pub away_since: ByPlayer<Option<Timestamp>>,
    /// How long the clocks have stopped for each player's finished absences.
    stopped_for: ByPlayer<Duration>,
    /// The event that started the game.
    pub started: u32,
    /// The last event that changed the board, and its time.
    pub changed: (u32, Timestamp),
    /// When a referee last came back from downtime.
    pub resumed: Timestamp,
}

impl Play {
    pub fn new(number: u32, terms: Terms, start: Position, n: u32, at: Timestamp) -> Self {
        let clocks = Clocks::full(terms, at);
        Self {
            number,
            terms,
            guest: None,
            game: Game::new(start, DrawRule::ByClaim),
            ending: None,
            ended: None,
            clocks,
            history_ms: clocks.iter().map(|clocks| clocks.left_ms).collect(),
            lag: BySide::from_fn(|_| terms.clock.map(LagQuota::new).unwrap_or_default()),
            away_since: ByPlayer::default(),
            stopped_for: ByPlayer::default(),
            started: n,
            changed: (n, at),
            resumed: at,
        }
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn member_on(&self, side: Side) -> Option<MemberId> {
        if side == self.terms.host_side { Some(MemberId::HOST) } else { self.guest }
    }

    pub fn is_timed(&self) -> bool {
        self.clocks.is_some() && (self.terms.days.is_some() || self.both_have_moved())
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.plies().len() >= UNTIMED_PLIES
    }

    pub fn play(&mut self, mv: Move, lag: Duration) -> Result<(), PlayError> {
        let (mover, timed) = (self.turn(), self.is_timed());
        self.game.play(mv)?;
        if timed {
            self.lag[mover].spend(lag);
        }
        Ok(())
    }

    pub fn end_absence(&mut self, player: Player, at: Timestamp) {
        if let Some(since) = self.away_since[player].take() {
            self.stopped_for[player] += at.since(since);
        }
    }

    /// When the clocks' stop for those who are away ends, or ended.
    pub fn stop_ends(&self) -> Option<Timestamp> {
        let end = |player| {
            let allowance = limits::CLOCK_STOP.saturating_sub(self.stopped_for[player]);
            self.away_since[player].map(|since| since + allowance)
        };
        let stops = self.terms.stop_clocks && !self.terms.rated;
        Player::BOTH.into_iter().filter_map(end).max().filter(|_| stops)
    }

    /// Whose clock should be running at `now`.
    pub fn due_to_run(&self, now: Timestamp) -> Option<Side> {
        let live = self.ending.is_none() && self.game.outcome().is_none();
        let stopped = self.stop_ends().is_some_and(|end| now < end);
        (live && self.is_timed() && !stopped).then(|| self.turn())
    }

    /// When the running clock's flag falls, grace included.
    pub fn flag_falls(&self) -> Option<Timestamp> {
        let clocks = self.clocks?;
        let side = clocks.running?;
        Some(clocks.since + clocks.left(side, clocks.since) + self.lag[side].grace())
    }

    /// When the game is aborted for want of a first move, as long as it can be aborted at all.
    pub fn aborts_at(&self) -> Option<Timestamp> {
        let is_early = self.ending.is_none() && !self.both_have_moved();
        let wait = limits::first_move_wait(self.terms.speed());
        (is_early && self.terms.needs_identity()).then(|| self.changed.1.max(self.resumed) + wait)
    }

    /// When the game may be claimed from `absent`.
    pub fn claimable_at(&self, absent: Player) -> Option<Timestamp> {
        let since = self.away_since[absent].filter(|_| !self.terms.is_slow())?;
        Some(since + limits::DROP_WAIT)
    }

    /// How many plies stay if the last move of `player` is taken back.
    pub fn takeback_plies(&self, player: Player) -> Option<usize> {
        self.game.plies().iter().rposition(|ply| ply.mover() == self.terms.side_of(player))
    }
}
