//! Turns the commands that are allowed into events.

use std::time::Duration;

use bisaat_rules::{Move, Timestamp};

use super::Referee;
use crate::{
    Action, ChatLine, Clocks, Ending, MemberId, Message, Offer, Player, Reason, Rejection, Terms,
    limits,
    online::PlayerId,
    room::millis,
    wire::{Cause, Command, Event, Rejected},
};

impl Referee {
    /// Hears from `member`, and carries out those of their commands that it has not had before.
    pub fn receive(&mut self, member: MemberId, commands: &[Command], now: Timestamp) {
        if usize::from(member.0) >= self.members.len() {
            return;
        }
        self.tick(now);
        self.hear(member);
        self.change_account(member);
        let attendee = self.attendee(member);
        if let Some(oldest) = commands.first() {
            attendee.rejected.take_if(|rejected| rejected.command < oldest.id);
        }
        let mut proposed = None;
        for command in commands {
            if let Action::SetTerms { terms } = command.action {
                proposed = Some(terms);
            }
            if command.id <= self.attendee(member).done {
                continue;
            }
            self.attendee(member).done = command.id;
            self.cause = Some(Cause { member, command: command.id });
            if let Err(why) = self.carry_out(member, command, proposed) {
                self.attendee(member).rejected = Some(Rejected { command: command.id, why });
            }
            self.cause = None;
            // A command can make something due, as starting does for a player who has gone.
            self.tick(now);
        }
    }

    /// Resigns any rated game that this player is in, before they are deleted. Otherwise deleting
    /// oneself would be a way to deny the opponent a win.
    pub fn forfeit(&mut self, player: PlayerId, now: Timestamp) {
        self.tick(now);
        for seat in Player::BOTH {
            let account = self.room.member_in(seat).and_then(|it| self.record(it).account.as_ref());
            if self.room.terms.rated && account.is_some_and(|account| account.id == player) {
                self.resign(seat);
            }
        }
    }

    fn carry_out(
        &mut self,
        member: MemberId,
        command: &Command,
        proposed: Option<Terms>,
    ) -> Result<(), Rejection> {
        let now = self.now;
        self.room.allows(member, &command.action, command.seen, now)?;
        let is_blind =
            member == MemberId::HOST && !self.room.host_knows_terms(command.seen, proposed);
        if is_blind && command.action.asks_for_game() {
            return Err(Rejection::Stale);
        }
        self.vouch(member, &command.action)?;
        let attendee = self.attendee(member);
        let in_time = match command.action {
            Action::Move { .. } | Action::Resign | Action::Abort | Action::Leave => true,
            Action::Say { .. } => attendee.chat.take(limits::CHAT_RATE, now),
            _ => attendee.commands.take(limits::COMMAND_RATE, now),
        };
        if !in_time || command.action != Action::Leave && !self.spectators_may_write(member) {
            return Err(Rejection::TooFast);
        }
        match (&command.action, self.room.seat_of(member)) {
            (Action::Say { message }, _) => self.say(member, command.id, message.checked()?),
            (&Action::AllowText { allow }, _) => {
                self.amend(member, |it| (it.allows_text, it.done) = (allow, command.id));
            }
            (&Action::Block { member: other }, _) => self.block(member, other, command.id),
            (&Action::Unblock { player }, _) => self.unblock(member, player, command.id),
            (Action::AskSeat, _) => {
                self.amend(member, |it| (it.wants_seat, it.done) = (true, command.id));
            }
            (_, Some(player)) => self.act(player, command),
            (_, None) => {}
        }
        Ok(())
    }

    fn act(&mut self, player: Player, command: &Command) {
        match command.action {
            Action::SetTerms { terms } if terms != self.room.terms => {
                self.emit(Event::Terms { terms });
            }
            Action::Ready { ready } if ready != self.room.ready => {
                self.emit(Event::Ready { ready });
            }
            Action::Start => self.start(),
            Action::GiveSeat { member } => self.give_seat(member),
            Action::Move { mv } => self.play(mv, command.think_ms.map(Duration::from_millis)),
            Action::Offer { offer } if self.room.offers.by(offer).is_none() => {
                self.emit(Event::Offered { offer, player });
            }
            Action::Offer { offer } | Action::Accept { offer } => self.grant(offer, !player),
            Action::Decline { offer } => self.emit(Event::Declined { offer, player }),
            Action::ClaimDraw => self.end(Ending::draw(Reason::Claim)),
            Action::ClaimWin => {
                if let Some(play) = self.room.live() {
                    let absent = play.terms.side_of(!player);
                    self.end(Ending::forfeit(&play.game, absent, Reason::Abandonment));
                }
            }
            Action::Resign | Action::Abort => self.resign(player),
            Action::Leave => self.leave(player),
            _ => {}
        }
    }

    pub(super) fn start(&mut self) {
        let terms = self.room.terms;
        self.clear_seat_requests();
        self.emit(Event::Started { terms, start: terms.start().unwrap_or_default().into() });
    }

    fn play(&mut self, mv: Move, think: Option<Duration>) {
        let Some(play) = self.room.live() else { return };
        let mut clocks = play.clocks.map(|clocks| clocks.stopped(self.now));
        let mut refund = Duration::ZERO;
        if let (true, Some(before), Some(after), Some(control)) =
            (play.is_timed(), play.clocks, &mut clocks, play.terms.clock)
        {
            let side = play.turn();
            let lag = think.map(|think| self.now.since(play.changed.1).saturating_sub(think));
            let running_for = before.running.map(|_| self.now.since(before.since));
            let running_for = running_for.unwrap_or_default();
            // Never more than this turn has cost, or a stopped clock would gain time.
            let at_turn = play.history_ms.last().map_or(0, |left| left[side]);
            let cost = Duration::from_millis(at_turn.saturating_sub(before.left_ms[side]));
            refund = lag.unwrap_or_default().min(play.lag[side].left).min(cost + running_for);
            let left = (before.left_ms[side] + millis(refund)).saturating_sub(millis(running_for));
            if left == 0 {
                return self.flag();
            }
            after.left_ms[side] = left + millis(control.increment());
        } else if let Some((after, allowed)) = clocks.as_mut().zip(play.terms.time_a_move()) {
            after.left_ms[play.turn()] = millis(allowed);
        }
        self.emit_with(Event::Moved { mv, lag_ms: millis(refund) as u32 }, clocks);
        if let Some(outcome) = self.room.game().and_then(|game| game.outcome()) {
            self.end(Ending::on_board(outcome));
        }
    }

    fn grant(&mut self, offer: Offer, asker: Player) {
        match offer {
            Offer::Draw => self.end(Ending::draw(Reason::Agreement)),
            Offer::Rematch => self.start(),
            Offer::Takeback => {
                let Some(play) = self.room.live() else { return };
                let Some(plies) = play.takeback_plies(asker) else { return };
                let then = play.history_ms.get(plies);
                let clocks =
                    then.map(|&left_ms| Clocks { left_ms, running: None, since: self.now });
                self.emit_with(Event::TakenBack { plies }, clocks);
            }
            Offer::Unknown => {}
        }
    }

    fn resign(&mut self, player: Player) {
        if let Some(play) = self.room.live() {
            self.end(Ending::resignation(play.terms.side_of(player)));
        }
    }

    fn leave(&mut self, player: Player) {
        if player == Player::Guest && self.room.play.is_none() {
            self.unseat();
        } else if self.room.closed_by.is_none() {
            self.resign(player);
            self.emit(Event::Closed { player });
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        let Some(play) = self.room.live() else { return };
        let ending = if play.aborts_at().is_some() { Ending::abort(ending.by) } else { ending };
        let mut score = self.room.score;
        match ending.winner.map(|side| play.terms.player_of(side)) {
            Some(Player::Host) => score.host += 1,
            Some(Player::Guest) => score.guest += 1,
            None if ending.reason == Reason::Aborted => {}
            None => score.draws += 1,
        }
        let finished = self.summarise(play, ending);
        self.finished.push(finished);
        self.emit(Event::Ended { ending, score });
    }

    fn say(&mut self, from: MemberId, command: u64, message: Message) {
        let name = self.shown_name(self.record(from)).to_owned();
        let player = self.record(from).account.as_ref().map(|account| account.id);
        let line = ChatLine {
            n: self.chat_head() + 1,
            at: self.now,
            from,
            name,
            player,
            command,
            message,
        };
        if self.chat.len() == limits::CHAT_LINES {
            self.chat.pop_front();
        }
        self.unsaved.chat.push(line.clone());
        self.chat.push_back(line);
    }
}
