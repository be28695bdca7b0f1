//! What happens by itself as time passes: flags, aborts, drops, and the end of downtime.

use bisaat_rules::Timestamp;

use super::Referee;
use crate::{Clocks, Ending, Player, Reason, limits, room::millis, wire::Event};

/// A time in which no referee was running.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Downtime {
    /// The last moment at which one is known to have run.
    pub from: Timestamp,
    /// When one ran again.
    pub to: Timestamp,
}

impl Referee {
    /// When [`tick`](Self::tick) next has something to do.
    pub fn deadline(&self) -> Option<Timestamp> {
        let silences = self.members.iter().filter(|it| it.online).map(|it| it.gone_at);
        let drops = Player::BOTH.into_iter().filter_map(|player| self.drops_at(player));
        silences.chain(drops).chain(self.game_deadline()).min()
    }

    /// Does whatever is due by `now`.
    pub fn tick(&mut self, now: Timestamp) {
        self.now = self.now.max(now);
        if self.room.live().and_then(|play| play.flag_falls()).is_some_and(|at| at <= self.now) {
            self.flag();
        }
        if let Some(play) = self.room.live()
            && play.aborts_at().is_some_and(|at| at <= self.now)
        {
            self.end(Ending::abort(Some(play.turn())));
        }
        self.notice_absences();
        self.pass_seat_on();
        if self.clocks_restart().is_some_and(|at| at <= self.now) {
            self.emit(Event::ClocksRestarted);
        }
    }

    /// Gives back the time that `downtime` took from a game, and time to reconnect. Call it before
    /// anything else. It does nothing if the log already goes past that downtime.
    pub fn resume(&mut self, downtime: Downtime, now: Timestamp) {
        let Some(play) = self.room.live().filter(|_| self.room.at < downtime.to) else { return };
        let down_since = downtime.from.max(self.room.at);
        let (lost, is_slow) = (downtime.to.since(down_since), play.terms.is_slow());
        if is_slow && (play.clocks.is_none() || lost < limits::LONG_DOWNTIME) {
            return;
        }
        self.now = self.now.max(now).max(downtime.to);
        let clocks = play.clocks.map(|clocks| {
            if is_slow {
                // Its room may be loaded days later, and those days count.
                return Clocks { since: clocks.since + lost, ..clocks }.stopped(self.now);
            }
            let mut clocks = Clocks { since: self.now, ..clocks.stopped(down_since) };
            if play.is_timed() {
                clocks.left_ms.white += millis(limits::RECONNECT_BONUS);
                clocks.left_ms.black += millis(limits::RECONNECT_BONUS);
            }
            clocks
        });
        self.await_everyone();
        self.emit_with(Event::Resumed { down_since }, clocks);
    }

    /// The side to move has run out of time.
    pub(super) fn flag(&mut self) {
        match self.room.live() {
            // In a game over days, they may never have seen that it began.
            Some(play) if !play.both_have_moved() => self.end(Ending::abort(Some(play.turn()))),
            Some(play) => self.end(Ending::forfeit(&play.game, play.turn(), Reason::Timeout)),
            None => {}
        }
    }

    /// When the game moves on, whoever is or is not heard from.
    pub(super) fn game_deadline(&self) -> Option<Timestamp> {
        let play = self.room.live()?;
        [play.flag_falls(), play.aborts_at(), self.clocks_restart()].into_iter().flatten().min()
    }

    fn clocks_restart(&self) -> Option<Timestamp> {
        let play = self.room.live().filter(|play| play.is_timed())?;
        play.stop_ends().filter(|_| play.clocks.is_some_and(|clocks| clocks.running.is_none()))
    }
}
