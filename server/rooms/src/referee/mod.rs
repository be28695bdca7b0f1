//! The referee: it checks each command, keeps the clocks and writes the log.
//!
//! Its host must store [`Referee::take_records`] after each call, and before it sends any update.

mod accounts;
mod arrivals;
mod commands;
mod presence;
mod records;
mod replay;
mod seating;
mod standings;
mod strangers;
mod summary;
mod timing;
mod updates;

use std::collections::VecDeque;

use bisaat_rules::{BySide, TimeControl, Timestamp};

use self::presence::Attendee;
pub use self::{
    arrivals::Arrival,
    records::{Account, CorruptLog, Key, Lease, Member, Records},
    standings::Standing,
    summary::{Finished, Listing},
    timing::Downtime,
};
use crate::{
    Bucket, ChatLine, Clocks, MemberId, Refusal, Room, Terms, limits,
    wire::{Cause, Entry, Event},
};

/// The authority over one room.
#[derive(Debug, Clone)]
pub struct Referee {
    room: Room,
    log: Vec<Entry>,
    members: Vec<Attendee>,
    chat: VecDeque<ChatLine>,
    people_version: u64,
    /// The latest time that it has been told, so that a clock set back cannot reorder the log.
    now: Timestamp,
    /// The command being carried out.
    cause: Option<Cause>,
    unsaved: Records,
    finished: Vec<Finished>,
    spectator_writes: Bucket,
    /// Its node, if it is one of several referees of the room.
    node: Option<u64>,
}

impl Referee {
    /// A new room, with a host who has no identity.
    pub fn create(key: Key, name: &str, terms: Terms, now: Timestamp) -> Result<Self, Refusal> {
        Self::create_for(Arrival::unknown(key, name), terms, now)
    }

    /// A new room, with its host in it.
    pub fn create_for(host: Arrival, terms: Terms, now: Timestamp) -> Result<Self, Refusal> {
        if !terms.are_valid() {
            return Err(Refusal::Malformed);
        } else if terms.needs_identity() && host.account.as_ref().is_none_or(|it| it.is_banned) {
            return Err(Refusal::NeedsIdentity);
        }
        let mut referee = Self::empty(now);
        referee.emit(Event::Terms { terms });
        referee.admit_as(host, now)?;
        Ok(referee)
    }

    /// A room in which a rated game has begun between two whom the queue has paired. Each takes
    /// their seat by entering with the key that is given here.
    pub fn matched(players: BySide<Arrival>, clock: TimeControl, now: Timestamp) -> Self {
        let terms = Terms {
            clock: Some(clock),
            stop_clocks: false,
            rated: true,
            public: true,
            matched: true,
            ..Terms::default()
        };
        let mut referee = Self::empty(now);
        referee.emit(Event::Terms { terms });
        referee.enrol(&players.white);
        referee.enrol(&players.black);
        referee.emit(Event::Seated { guest: Some(MemberId(1)) });
        referee.start();
        referee
    }

    /// The room as it stands.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// What has been added since the last call.
    pub fn take_records(&mut self) -> Records {
        std::mem::take(&mut self.unsaved)
    }

    /// When the room may be deleted, if nothing more happens in it.
    pub fn expires(&self) -> Timestamp {
        let is_lasting = self.room.is_lasting() || self.links_friends();
        let life = if is_lasting { limits::LONG_ROOM_LIFE } else { limits::ROOM_LIFE };
        self.chat.back().map_or(self.room.at, |line| line.at.max(self.room.at)) + life
    }

    /// Whether its host's app keeps friends. The room may then be a challenge that waits to be seen,
    /// and later carries the next.
    fn links_friends(&self) -> bool {
        !self.room.among_strangers && self.record(MemberId::HOST).friend.is_some()
    }

    fn empty(now: Timestamp) -> Self {
        Self {
            room: Room::default(),
            log: Vec::new(),
            members: Vec::new(),
            chat: VecDeque::new(),
            people_version: 0,
            now,
            cause: None,
            unsaved: Records::default(),
            finished: Vec::new(),
            spectator_writes: Bucket::default(),
            node: None,
        }
    }

    fn emit(&mut self, event: Event) {
        let clocks = match event {
            Event::Started { terms, .. } => Clocks::full(terms, self.now),
            _ => self.room.live().and_then(|play| play.clocks),
        };
        self.emit_with(event, clocks.map(|clocks| clocks.stopped(self.now)));
    }

    /// Logs `event` with these stopped clocks, and starts the one that is then due to run.
    fn emit_with(&mut self, event: Event, clocks: Option<Clocks>) {
        let mut entry =
            Entry { n: self.room.head + 1, at: self.now, by: self.cause, clocks, event };
        if self.room.apply(&entry).is_err() {
            return;
        }
        if let (Some(play), Some(clocks)) = (&mut self.room.play, &mut entry.clocks) {
            clocks.running = play.due_to_run(self.now);
            play.clocks = Some(*clocks);
        }
        if matches!(entry.event, Event::Terms { .. } | Event::Seated { .. } | Event::Started { .. })
        {
            self.people_changed();
        }
        self.unsaved.events.push(entry.clone());
        self.log.push(entry);
    }
}
