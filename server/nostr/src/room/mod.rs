//! One seat's side of one room. Whatever arrives is only noted, and [`Room::run`] then works out
//! from the whole state what to decide, store, write and tell. So nothing depends on the order in
//! which things come, or on their coming once.

mod contact;
mod door;
mod guest;
mod host;
mod inbox;
mod outbox;
mod ports;
mod saved;
mod telling;

use std::{collections::BTreeMap, ops::Range, time::Duration};

use bisaat_rooms::{Player, Referee, Refusal, Token, limits::LONG_ROOM_LIFE, wire::Hello};
use bisaat_rules::Timestamp;

pub use self::saved::{SaveOutcome, Saved, record_name};
use self::{
    contact::Contact,
    door::Doors,
    outbox::Outbox,
    ports::Ports,
    saved::{Change, Store},
};
use crate::{
    crypto::{Author, Secret, Signer, Topic, derive},
    journal::Followed,
    letters::{Contents, Head, Note},
    pool::Want,
    replay::{SILENCE, Voice},
    step::{Care, Step},
};

/// How long a first attempt to enter waits for any relay to be of use.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long a room runs on without a client, which may be back, and whose last letter must go.
const LINGER: Duration = Duration::from_secs(10);

pub struct Room {
    pub seat: Token,
    signer: Signer,
    /// The latest from a client.
    hello: Hello,
    saved: Saved,
    store: Store,
    /// What the room's key gives, once this seat has it.
    keys: Option<Keys>,
    /// The host's own, or a copy of it that decides nothing.
    referee: Option<Referee>,
    /// The host's latest head, until the journal has caught up with it.
    ahead: Option<Contents<Head>>,
    pages: BTreeMap<usize, Contents<u64>>,
    lacks: Range<usize>,
    /// The other members' latest notes.
    notes: BTreeMap<Author, Heard>,
    doors: Doors,
    contact: Contact,
    outbox: Outbox,
    ports: Ports,
    /// The room's clock, less this device's.
    offset_ms: i64,
    /// Only a reading of the relays from this time on counts.
    read_since: Timestamp,
    /// While the seat is new, when it began to wait for the relays.
    entering_since: Option<Timestamp>,
    /// The guest's copy of the referee has decided something while the host was away.
    is_standing_in: bool,
    /// When the host's referee last ran, in this window.
    ran_at: Timestamp,
    is_stirred: bool,
    pub due: Option<Timestamp>,
    pub is_over: bool,
}

struct Heard {
    note: Note,
    is_by_code: bool,
    /// It has arrived as it was written, and so has shown that its writer was there.
    was_live: bool,
}

/// A secret, and its topics.
#[derive(Clone, Copy)]
struct Keys {
    secret: Secret,
    head: Topic,
    host_note: Topic,
    /// Everyone else's.
    notes: Topic,
}

impl Keys {
    fn of(secret: Secret) -> Self {
        let [head, host_note, notes] = ["head", "host", "notes"].map(|name| secret.topic(name));
        Self { secret, head, host_note, notes }
    }

    fn page(&self, number: usize) -> Topic {
        let mut topic = self.secret.topic("pages");
        // Every page is looked for at each move, so they share one derivation.
        topic.0[..4].copy_from_slice(&(number as u32).to_le_bytes());
        topic
    }
}

/// The key in a room's link. It vouches for the host, whom no relay or guest can then pose as.
fn room_key(host: Author, salt: Token) -> Token {
    Token(derive(&[&host.0[..], &salt.0].concat(), "room key"))
}

impl Room {
    pub fn new(hello: Hello, now: Timestamp) -> Self {
        Self {
            seat: hello.token,
            signer: Signer::of(hello.token),
            hello,
            saved: Saved::default(),
            store: Store::default(),
            keys: None,
            referee: None,
            ahead: None,
            pages: BTreeMap::new(),
            lacks: 0..0,
            notes: BTreeMap::new(),
            doors: Doors::default(),
            contact: Contact::default(),
            outbox: Outbox::default(),
            ports: Ports::default(),
            offset_ms: 0,
            read_since: now,
            entering_since: None,
            is_standing_in: false,
            ran_at: Timestamp(0),
            is_stirred: true,
            due: None,
            is_over: false,
        }
    }

    pub fn stir(&mut self) {
        self.is_stirred = true;
    }

    /// A page's topic is not followed, so any room with pages to send runs.
    pub fn stir_for(&mut self, topic: Topic) {
        self.is_stirred |= self.outbox.has_pages_to_send || self.topics().any(|it| it.0 == topic);
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.is_stirred || self.due.is_some_and(|due| due <= now)
    }

    pub fn is_urgent(&self) -> bool {
        self.ports.is_attended() || self.outbox.is_owing()
    }

    pub fn read_again(&mut self, now: Timestamp) {
        self.read_since = now;
        self.stir();
    }

    pub fn change_relays(&mut self) {
        self.contact.route = None;
        self.widen();
    }

    pub fn topics(&self) -> impl Iterator<Item = (Topic, Want)> {
        let is_host = self.is_host();
        // Once a game has begun, the guest hears of everyone else through the host.
        let has_begun = self.referee.as_ref().is_some_and(|it| it.room().game().is_some());
        let is_served =
            has_begun && self.guest() == Some(self.signer.author) && self.saved.host_away.is_none();
        let own = self.keys.iter().flat_map(move |keys| {
            let pages = self.wanted_pages().map(|page| (keys.page(page), true));
            [(keys.head, !is_host), (keys.host_note, !is_host), (keys.notes, !is_served)]
                .into_iter()
                .chain(pages)
        });
        let doors =
            self.doors_in_use().flat_map(move |keys| [(keys.head, !is_host), (keys.notes, true)]);
        own.chain(doors)
            .map(|(topic, is_followed)| (topic, Want { since: self.read_since, is_followed }))
    }

    pub fn run(&mut self, step: &mut Step) {
        self.is_stirred = false;
        if self.store.is_loaded
            && let Err(refusal) = self.work(step)
        {
            self.ports.refuse(refusal, step);
            self.is_over = true;
        }
        if let Some(since) = self.ports.vacant_since() {
            self.is_over |= step.is_due(since + LINGER);
        }
        self.due = step.due;
    }

    fn work(&mut self, step: &mut Step) -> Result<(), Refusal> {
        if self.saved.code.is_none() {
            self.begin(step.now)?;
        }
        self.follow_head()?;
        // Whatever the host has said is in the past, however wrong this device's clock is.
        let latest =
            self.referee.as_ref().map_or(self.saved.head_at, |it| it.now().max(self.saved.head_at));
        self.offset_ms += latest.since(self.time(step.now)).as_millis() as i64;
        self.tend_doors(step)?;
        self.ask_for_pages(step);

        let mut stand_in = None;
        let is_ready = self.is_up_to_date(step)?;
        if is_ready {
            if self.is_host() {
                self.run_referee(step)?;
            } else {
                stand_in = self.follow_referee(step)?;
            }
            self.keep_in_touch(step);
        }
        self.save(step);
        if !self.store.holds_back() {
            if is_ready || !self.lacks.is_empty() {
                self.write_letters(step);
            }
            self.send_letters(step);
            if is_ready && !self.outbox.is_owing() && !self.awaits_door(step) {
                self.tell(stand_in.as_ref(), step);
            }
        }
        if !step.pool.is_connected() {
            self.ports.cut_off(step);
        }
        self.check_patience(step)
    }

    /// Starts a seat of which nothing is stored.
    fn begin(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.entering_since = Some(now);
        let (own_code, own_key) = (self.own_code(), room_key(self.signer.author, self.salt()));
        if self.hello.code.is_none_or(|code| code == own_code) {
            (self.saved.code, self.saved.key) = (Some(own_code), Some(own_key));
            self.saved.host = Some(self.signer.author);
            if let (None, Some(terms)) = (self.hello.code, self.hello.create) {
                self.create(terms, now)?;
            }
        } else {
            (self.saved.code, self.saved.key) = (self.hello.code, self.hello.key);
        }
        self.take_key();
        Ok(())
    }

    fn take_key(&mut self) {
        self.keys = self.saved.key.map(|key| Keys::of(Secret::from_bytes(&key.0)));
    }

    /// Brings the journal, and the referee with it, up to the latest head.
    fn follow_head(&mut self) -> Result<(), Refusal> {
        let mut from = if self.referee.is_some() { self.saved.journal.len() } else { 0 };
        if let Some(head) = self.ahead.take() {
            match self.saved.journal.follow(&head, &self.pages) {
                Followed::From(first) => {
                    (from, self.lacks) = (from.min(first), 0..0);
                    self.pages.clear();
                    let Head { mark, standings, .. } = head.header;
                    (self.saved.head_seq, self.saved.head_at) = (mark.seq, mark.at);
                    (self.saved.standings, self.saved.delivered) =
                        (standings, self.saved.journal.len());
                    self.store.note(Change::Minor);
                }
                Followed::Lacks(pages) => (self.lacks, self.ahead) = (pages, Some(head)),
            }
        }
        if from == self.saved.journal.len() {
            return Ok(());
        }
        // Its clock starts at its last event, since notes from any time after that may follow.
        let (mut records, start) = (self.saved.journal.records(from), Timestamp(0));
        let mut referee = match self.referee.take().filter(|_| from > 0 && !self.is_host()) {
            Some(mut referee) => {
                records.chat.splice(..0, referee.chat().cloned());
                referee.absorb(records, start).map(|()| referee)
            }
            None => Referee::restore(self.saved.journal.records(0), start),
        }
        .map_err(|_| Refusal::Version)?;
        let last_run = self.saved.head_at.max(self.saved.alive);
        referee.follow(&self.saved.standings, last_run + SILENCE);
        self.referee = Some(referee);
        Ok(())
    }

    /// Whether it knows the room as well as the relays do.
    fn is_up_to_date(&mut self, step: &mut Step) -> Result<bool, Refusal> {
        let Some(keys) = self.keys.or_else(|| self.door_found()) else { return Ok(false) };
        let since = self.read_since;
        if self.referee.is_none() {
            // Whoever has seen its door knows that it exists, whatever the first relays say.
            let is_known = self.time(step.now) < self.saved.head_at + LONG_ROOM_LIFE;
            let is_missing =
                !is_known && self.ahead.is_none() && step.has_read(keys.head, since, Care::Search);
            return if is_missing { Err(Refusal::UnknownRoom) } else { Ok(false) };
        }
        let is_unwritten =
            self.is_host() && self.entering_since.is_some() && self.hello.code.is_none();
        let has_read = is_unwritten || self.has_read(keys, Care::Glance, step);
        Ok(has_read
            && self.ahead.is_none()
            && (!self.is_host() || self.settle_delivery(keys, step)))
    }

    fn has_read(&self, keys: Keys, care: Care, step: &mut Step) -> bool {
        [keys.head, keys.notes].into_iter().all(|topic| step.has_read(topic, self.read_since, care))
    }

    /// Lets flags fall up to `time`, once the relays have been read since then.
    fn clear_until(&mut self, time: Timestamp, step: &mut Step) -> bool {
        let Some(keys) = self.keys.or_else(|| self.door_found()) else { return false };
        if self.time(self.read_since) < time {
            self.read_since = step.now;
        }
        let is_live = self.referee.as_ref().is_some_and(|it| !it.room().terms().is_slow());
        let care = if is_live { Care::Glance } else { Care::Thorough };
        let is_clear = self.has_read(keys, care, step);
        if is_clear {
            self.saved.cleared = self.time(self.read_since).max(time);
            self.store.note(Change::Minor);
        }
        is_clear
    }

    /// A room that has run out of time is gone, unless a relay has a later word on it.
    fn check_expiry(&mut self, expires: Timestamp, step: &mut Step) -> Result<(), Refusal> {
        let is_due = step.is_due(self.local(expires));
        if is_due && self.clear_until(expires, step) { Err(Refusal::Expired) } else { Ok(()) }
    }

    fn check_patience(&mut self, step: &mut Step) -> Result<(), Refusal> {
        if self.doors.is_stretching() && self.keys.is_none() {
            self.entering_since = self.entering_since.and(Some(step.now));
        } else if let Some(since) = self.entering_since
            && (step.pool.is_hopeless() || step.is_due(since + PATIENCE))
        {
            return Err(Refusal::Busy);
        }
        Ok(())
    }

    fn is_host(&self) -> bool {
        self.saved.host == Some(self.signer.author)
    }

    fn guest(&self) -> Option<Author> {
        Author::of(self.referee.as_ref()?.key_in(Player::Guest)?)
    }

    /// Whom this seat keeps in touch with: the guest for the host, and the host for everyone else.
    fn peer(&self) -> Option<Author> {
        if self.is_host() { self.guest() } else { self.saved.host }
    }

    /// The room's time at that time of this device's.
    fn time(&self, local: Timestamp) -> Timestamp {
        Timestamp(local.0.saturating_add_signed(self.offset_ms))
    }

    fn local(&self, time: Timestamp) -> Timestamp {
        Timestamp(time.0.saturating_add_signed(-self.offset_ms))
    }
}

fn voices(notes: &BTreeMap<Author, Heard>, host: Option<Author>) -> Vec<Voice<'_>> {
    let members = notes.iter().filter(|(author, _)| Some(**author) != host);
    members
        .map(|(&author, it)| Voice { author, note: &it.note, needs_seat: it.is_by_code })
        .collect()
}
