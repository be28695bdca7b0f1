//! The least that a server does around a referee: sockets, held polls, and records that survive.

use std::collections::BTreeMap;

use bisaat_rooms::{
    Account, Arrival, Channel, Downtime, Input, Key, MemberId, Output, Records, Referee, Refusal,
    limits,
    online::PlayerId,
    wire::{self, Cursor, Echo, Hello, Reply, Request, Update, Welcome},
};
use bisaat_rules::Timestamp;

pub const CODE: &str = "BRTWZL";

/// A socket or a poll that has said hello.
struct Reader {
    member: MemberId,
    cursor: Cursor,
    /// For a poll, when it is answered even with no news.
    held_until: Option<Timestamp>,
    /// What is owed in answer to its last request.
    owed: Option<(Option<Welcome>, Option<Echo>)>,
}

#[derive(Default)]
pub struct Host {
    referee: Option<Referee>,
    pub stored: Records,
    /// If not, it is a server from before sockets could rest.
    pub lets_rest: bool,
    down_since: Option<Timestamp>,
    readers: BTreeMap<(usize, u64), Reader>,
    outbox: Vec<(usize, Input)>,
}

impl Host {
    pub fn referee(&self) -> &Referee {
        self.referee.as_ref().unwrap()
    }

    pub fn take_finished(&mut self) -> Vec<bisaat_rooms::Finished> {
        self.referee.as_mut().unwrap().take_finished()
    }

    pub fn is_down(&self) -> bool {
        self.down_since.is_some()
    }

    /// Loses everything but the stored records, and tells nobody.
    pub fn kill(&mut self, now: Timestamp) {
        let stored = std::mem::take(&mut self.stored);
        *self =
            Self { stored, lets_rest: self.lets_rest, down_since: Some(now), ..Self::default() };
    }

    pub fn restart(&mut self, now: Timestamp) {
        let stored = serde_json::from_str(&wire::encode(&self.stored)).unwrap();
        let mut referee = Referee::restore(stored, now).unwrap();
        referee.resume(Downtime { from: self.down_since.take().unwrap(), to: now }, now);
        self.stored.extend(referee.take_records());
        self.referee = Some(referee);
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        let polls = self.readers.values().filter_map(|reader| reader.held_until);
        polls.chain(self.referee.as_ref()?.deadline()).min()
    }

    pub fn take(&mut self, who: usize, output: Output, sockets_blocked: bool, now: Timestamp) {
        match output {
            Output::Open { channel, .. } if !sockets_blocked && !self.is_down() => {
                self.outbox.push((who, Input::Opened { channel }));
            }
            Output::Send { channel, text } if !self.is_down() => {
                self.request(who, channel, &text, false, now);
            }
            Output::Post { channel, body, .. } if !self.is_down() => {
                self.request(who, channel, &body, true, now);
            }
            Output::Close { channel } => {
                let reader = self.readers.remove(&(who, channel.0));
                if let (Some(Reader { member, held_until: None, .. }), Some(referee)) =
                    (reader, &mut self.referee)
                {
                    referee.hang_up(member, now);
                }
            }
            Output::Open { channel, .. }
            | Output::Send { channel, .. }
            | Output::Post { channel, .. } => self.outbox.push((who, Input::Closed { channel })),
        }
    }

    /// Stores what is new, and then tells everyone.
    pub fn tick(&mut self, now: Timestamp) -> Vec<(usize, Input)> {
        if let Some(referee) = &mut self.referee {
            referee.tick(now);
            self.stored.extend(referee.take_records());
            self.readers.retain(|&(who, channel), reader| {
                let is_due = reader.held_until.map_or(reader.owed.is_some(), |until| until <= now);
                if !is_due && !referee.has_news(reader.cursor) {
                    return true;
                }
                let (welcome, echo) = reader.owed.take().unwrap_or_default();
                let update = referee.update(reader.member, &mut reader.cursor, now);
                let text = wire::encode(&Reply::from(Update { welcome, echo, ..update }));
                self.outbox.push((who, Input::Received { channel: Channel(channel), text }));
                reader.held_until.is_none()
            });
        }
        std::mem::take(&mut self.outbox)
    }

    fn request(&mut self, who: usize, channel: Channel, text: &str, is_post: bool, now: Timestamp) {
        let request = Request::decode(text.as_bytes()).unwrap();
        let known = self.readers.remove(&(who, channel.0));
        let member = match (&request.hello, &known) {
            (Some(hello), _) => self.admit(hello, now),
            (None, Some(reader)) => Ok(reader.member),
            (None, None) => Err(Refusal::Malformed),
        };
        let member = match member {
            Ok(member) => member,
            Err(refusal) => {
                let text = wire::encode(&Reply::from(refusal));
                return self.outbox.push((who, Input::Received { channel, text }));
            }
        };
        self.referee.as_mut().unwrap().receive(member, &request.commands, now);
        let welcome =
            Welcome { rests: self.lets_rest, ..Welcome::new(CODE.parse().unwrap(), member) };
        let echo = request.ping.map(|ping| Echo { ping, received: now });
        let reader = Reader {
            member,
            cursor: request.cursor.or(known.map(|reader| reader.cursor)).unwrap_or_default(),
            held_until: is_post.then(|| if request.wait { now + limits::POLL_HOLD } else { now }),
            owed: Some((request.hello.map(|_| welcome), echo)),
        };
        self.readers.insert((who, channel.0), reader);
    }

    fn admit(&mut self, hello: &Hello, now: Timestamp) -> Result<MemberId, Refusal> {
        // An identity's first byte is its player's number.
        let account = hello.identity.map(|identity| {
            let id = PlayerId(identity.0[0].into());
            Account { id, name: format!("Player {id}"), ..Account::default() }
        });
        let (key, name, watches) = (Key(hello.token.to_string()), hello.name.clone(), hello.watch);
        let arrival =
            Arrival { key, name, account, friend: hello.friend, watches, avoids: Vec::new() };
        match (&mut self.referee, hello.create) {
            (None, Some(terms)) => {
                self.referee = Some(Referee::create_for(arrival, terms, now)?);
                Ok(MemberId::HOST)
            }
            (Some(referee), _) if hello.code.is_none_or(|code| code.as_str() == CODE) => {
                referee.admit_as(arrival, now)
            }
            _ => Err(Refusal::UnknownRoom),
        }
    }
}
