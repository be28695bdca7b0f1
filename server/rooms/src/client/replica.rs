//! The client's copy of the room, and the commands that the referee has yet to acknowledge.

use std::cmp::Ordering;

use bisaat_rules::{Move, PlayError, Timestamp};

use super::News;
use crate::{
    Action, ChatLine, MemberId, Message, Rejection, Room, limits,
    room::Play,
    wire::{Command, Cursor, Entry, Event, People, Update},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Replica {
    pub room: Room,
    /// The games before the room's current one.
    pub earlier: Vec<Play>,
    pub people: People,
    pub chat: Vec<ChatLine>,
    pub pending: Vec<Command>,
    /// Whether it has ever had the whole log. What came before that is history, not news.
    pub caught_up: bool,
    /// The first event that the host has yet to confirm.
    pub unconfirmed: Option<u32>,
    last_id: u64,
    /// When this device learnt of the position, by its own clock.
    position_seen: Timestamp,
    pub news: Vec<News>,
}

impl Replica {
    pub fn cursor(&self) -> Cursor {
        let chat = self.chat.last().map_or(0, |line| line.n);
        Cursor { event: self.room.head, at: self.room.at, chat, people: self.people.version }
    }

    /// One's own move that is on its way, while it still fits the game.
    pub fn pending_move(&self) -> Option<(Move, Timestamp)> {
        let play = self.room.live()?;
        self.pending.iter().find_map(|command| match command.action {
            Action::Move { mv } if command.seen >= play.changed.0 => {
                let think = command.think_ms.unwrap_or_default();
                Some((mv, Timestamp(self.position_seen.0 + think)))
            }
            _ => None,
        })
    }

    pub fn allows(&self, me: MemberId, action: &Action, at: Timestamp) -> Result<(), Rejection> {
        let is_move = matches!(action, Action::Move { .. });
        let repeats = |command: &Command| command.action == *action;
        let once_only = !matches!(
            action,
            Action::Move { .. }
                | Action::Say { .. }
                | Action::SetTerms { .. }
                | Action::Ready { .. }
                | Action::AllowText { .. }
        );
        if is_move && self.pending_move().is_some() || once_only && self.pending.iter().any(repeats)
        {
            return Err(Rejection::NotNow);
        }
        // Chat may not fill the queue, so that there is room to move, resign and leave.
        let urgent = is_move || matches!(action, Action::Resign | Action::Abort | Action::Leave);
        if self.pending.len() + if urgent { 0 } else { 3 } >= limits::PENDING_COMMANDS {
            return Err(Rejection::TooFast);
        }
        if matches!(action, Action::Say { message: Message::Text { .. } }) && !self.may_type(me) {
            return Err(Rejection::NoConsent);
        }
        self.room.allows(me, action, self.room.head, at)
    }

    /// Whether `member` allows typed chat, counting one's own word that is still on its way.
    pub fn allows_text(&self, member: MemberId, me: MemberId) -> bool {
        let said = self.pending.iter().rev().find_map(|command| match command.action {
            Action::AllowText { allow } if member == me => Some(allow),
            _ => None,
        });
        said.unwrap_or_else(|| self.people.list.iter().any(|it| it.id == member && it.allows_text))
    }

    pub fn may_type(&self, me: MemberId) -> bool {
        self.room.may_type(me, |member| self.allows_text(member, me))
    }

    pub fn queue(&mut self, action: Action, now: Timestamp, referee_time: Timestamp) {
        // By the time, so that ids still rise after a restart or a move to another device.
        self.last_id = self.last_id.saturating_add(1).max(referee_time.0);
        let think_ms = matches!(action, Action::Move { .. })
            .then(|| now.0.saturating_sub(self.position_seen.0));
        self.pending.push(Command { id: self.last_id, seen: self.room.head, think_ms, action });
    }

    /// Starts again from an update of another log. With no server that differs only in its last
    /// events, so the commands stay and whatever has changed on the board is news.
    pub fn restart(
        &mut self,
        update: Update,
        me: MemberId,
        is_serverless: bool,
        now: Timestamp,
    ) -> Result<(), PlayError> {
        let mut old = std::mem::take(self);
        (self.last_id, self.news) = (old.last_id, std::mem::take(&mut old.news));
        if is_serverless {
            self.pending = std::mem::take(&mut old.pending);
        }
        self.absorb(update, me, now)?;
        let Some(new) = self.room.play.as_ref().filter(|_| is_serverless && old.caught_up) else {
            return Ok(());
        };
        let old = old.room.play.filter(|old| old.number == new.number);
        let change = old.as_ref().map(|old| new.game.plies().len().cmp(&old.game.plies().len()));
        self.news.extend(match change {
            None => Some(News::Started),
            Some(Ordering::Greater) => Some(News::Moved),
            Some(Ordering::Less) => Some(News::TakenBack),
            Some(Ordering::Equal) => None,
        });
        self.news.extend(
            new.ending.filter(|_| old.is_none_or(|it| it.ending.is_none())).map(News::Ended),
        );
        Ok(())
    }

    /// Takes in an update, which may be late, repeated, or ahead of one that was lost.
    pub fn absorb(
        &mut self,
        update: Update,
        me: MemberId,
        now: Timestamp,
    ) -> Result<(), PlayError> {
        self.unconfirmed = update.unconfirmed;
        for entry in &update.events {
            if entry.n == self.room.head + 1 {
                self.apply(entry, me, now)?;
            }
        }
        if update.chat_after <= self.cursor().chat {
            let last = self.cursor().chat;
            for line in update.chat.into_iter().filter(|line| line.n > last) {
                if self.caught_up && line.from != me && line.message.is_shown() {
                    self.news.push(News::Said(line.clone()));
                }
                self.chat.push(line);
            }
            self.chat.drain(..self.chat.len().saturating_sub(limits::CHAT_LINES));
        }
        if let Some(people) = update.people {
            self.people = people;
        }

        self.last_id = self.last_id.max(update.done);
        // An acknowledgement waits for its events, or one's own move would blink off the board.
        if self.room.head >= update.head {
            let mine = update.rejected.filter(|it| self.pending.iter().any(|c| c.id == it.command));
            // Only the last rejection is reported, so the chat tells which lines got through.
            for command in
                self.pending.iter().filter(|it| mine.is_some_and(|last| it.id <= last.command))
            {
                if let Action::Say { message: Message::Text { text } } = &command.action
                    && !self.chat.iter().any(|line| (line.from, line.command) == (me, command.id))
                {
                    self.news.push(News::Unsaid(text.clone()));
                }
            }
            self.news.extend(mine.map(|rejected| News::Rejected(rejected.why)));
            self.pending.retain(|command| command.id > update.done);
            self.caught_up = true;
        }
        Ok(())
    }

    fn apply(&mut self, entry: &Entry, me: MemberId, now: Timestamp) -> Result<(), PlayError> {
        let shown = self.pending_move().map(|(mv, _)| mv);
        let seat = self.room.seat_of(me);
        let other = |player| Some(player) != seat;
        let news = match entry.event {
            Event::Seated { guest: Some(guest) } if guest != me => Some(News::FriendArrived),
            Event::Ready { ready: true } if me == MemberId::HOST => Some(News::FriendReady),
            Event::Started { .. } => Some(News::Started),
            Event::Moved { mv, .. } if shown != Some(mv) => Some(News::Moved),
            Event::TakenBack { .. } => Some(News::TakenBack),
            Event::Offered { offer, player } if seat == Some(!player) => Some(News::Offered(offer)),
            Event::Declined { offer, player } if other(player) => (seat.is_some()
                && self.room.offers.by(offer) == seat)
                .then_some(News::Declined(offer)),
            Event::Ended { ending, .. } => Some(News::Ended(ending)),
            Event::Dropped { player } if other(player) => Some(News::Dropped(player)),
            Event::Returned { player } if other(player) => Some(News::Returned(player)),
            Event::Closed { player } if other(player) => Some(News::Closed(player)),
            _ => None,
        };
        if let Event::Started { .. } = entry.event {
            self.earlier.extend(self.room.play.clone());
        }
        self.room.apply(entry)?;
        if self.room.play.as_ref().is_some_and(|play| play.changed.0 == entry.n) {
            self.position_seen = now;
        }
        self.news.extend(news.filter(|_| self.caught_up));
        Ok(())
    }
}
