//! Builds a member's update: all that is newer than their cursor. Nothing is queued for anyone, so
//! a slow reader costs no memory.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bisaat_rules::Timestamp;

use super::Referee;
use crate::{
    MemberId, limits,
    wire::{Cursor, People, Person, Update},
};

impl Referee {
    /// The cursor of someone who has everything.
    pub fn cursor(&self) -> Cursor {
        let (event, at) = (self.room.head, self.room.at);
        Cursor { event, at, chat: self.chat_head(), people: self.people_version }
    }

    /// What `member` lacks, at most a page of it. It moves `cursor` past that.
    pub fn update(&self, member: MemberId, cursor: &mut Cursor, now: Timestamp) -> Update {
        let same_log = cursor.event.checked_sub(1).is_none_or(|index| {
            self.log.get(index as usize).is_some_and(|entry| entry.at == cursor.at)
        });
        let reset = !same_log || cursor.chat > self.chat_head();
        let from = if reset { Cursor::default() } else { *cursor };
        let events: Vec<_> =
            self.log[from.event as usize..].iter().take(limits::PAGE_EVENTS).cloned().collect();
        let (event, at) = events.last().map_or((from.event, from.at), |last| (last.n, last.at));
        *cursor = Cursor { event, at, ..self.cursor() };

        let attendee = self.members.get(usize::from(member.0));
        let unseen = self.chat.iter().filter(|line| line.n > from.chat);
        let chat: Vec<_> =
            unseen.filter_map(|line| Some(self.line_for(&attendee?.member, line))).collect();
        Update {
            now,
            head: self.room.head,
            done: attendee.map_or(0, |attendee| attendee.done),
            welcome: None,
            echo: None,
            unconfirmed: None,
            reset,
            events,
            chat_after: if chat.is_empty() { 0 } else { from.chat },
            chat,
            people: (from.people != self.people_version).then(|| self.people()),
            rejected: attendee.and_then(|attendee| attendee.rejected),
        }
    }

    /// Whether a holder of `cursor` lacks anything.
    pub fn has_news(&self, cursor: Cursor) -> bool {
        cursor != self.cursor()
    }

    pub(super) fn chat_head(&self) -> u32 {
        self.chat.back().map_or(0, |line| line.n)
    }

    /// The version follows from the list, so every referee of the room gives the same one.
    pub(super) fn people_changed(&mut self) {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(self.people().list);
        // Never a new client's zero, and small enough for JavaScript.
        self.people_version = hash >> 12 | 1;
    }

    fn people(&self) -> People {
        let speed = self.room.play.as_ref().map_or(self.room.terms, |play| play.terms).speed();
        let shown =
            self.members.iter().filter(|it| it.online || self.room.seat_of(it.member.id).is_some());
        let list = shown.map(|it| {
            let (member, account) = (&it.member, it.member.account.as_ref());
            Person {
                id: member.id,
                name: self.shown_name(member).to_owned(),
                online: it.online,
                player: account.map(|account| account.id),
                rating: account.zip(speed).map(|(account, speed)| account.ratings[speed as usize]),
                change: member.change,
                allows_text: member.allows_text,
                wants_seat: member.wants_seat,
                friend: member.friend.filter(|_| !self.room.among_strangers),
            }
        });
        People { version: self.people_version, list: list.collect() }
    }
}
