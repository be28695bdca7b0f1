//! One member's end of a room, with all the logic of staying connected and none of the I/O.
//!
//! After every call that takes `&mut self`: carry out [`Client::take_outputs`], play
//! [`Client::take_news`], draw [`Client::view`], and set one timer for [`Client::deadline`].

mod connection;
mod io;
mod news;
mod offset;
mod replica;
mod rest;
mod view;

use std::time::Duration;

use bisaat_rules::Timestamp;

use self::{connection::Connection, offset::Offset, replica::Replica};
pub use self::{
    connection::Link,
    io::{Channel, Input, Output, SERVERLESS_URL},
    news::{Challenge, Failure, News, Seat},
    rest::Attention,
    view::{PlayView, PlayerView, View, Wait},
};
use crate::{
    Action, FriendId, Invite, Refusal, Rejection, Room, Server, Terms, Token,
    chat::tidy_name,
    limits,
    wire::{Hello, Reply, Request, Rest, Update, Welcome},
};

/// A first attempt to enter ends after this long, or after this many failed requests.
const PATIENCE: Duration = Duration::from_secs(15);
const PATIENCE_FAILURES: u32 = 4;
/// How long a client that is leaving tries to say so.
const FAREWELL: Duration = Duration::from_secs(3);
/// With no server, both take this many times as long, since there is more to fetch and to try.
const SERVERLESS_PATIENCE: u32 = 6;
/// A call this long after the deadline means that the device slept.
const OVERSLEPT: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Entering { until: Timestamp },
    Staying,
    Leaving { until: Timestamp },
    Left,
    Failed(Failure),
}

/// A connection to one room. Every `now` is this device's wall-clock time, right or wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Client {
    hello: Hello,
    welcome: Option<Welcome>,
    stage: Stage,
    /// It is leaving, and has yet to send the command that says so.
    owes_leave: bool,
    connection: Connection,
    replica: Replica,
    offset: Offset,
    attention: Attention,
    last_call: Timestamp,
}

impl Client {
    /// Makes a room, on a server or with none. `token` must be fresh, from a secure source of
    /// randomness.
    pub fn create(
        server: impl Into<Option<Server>>,
        terms: Terms,
        name: &str,
        token: Token,
        now: Timestamp,
    ) -> Self {
        let hello = Hello { create: Some(terms), ..hello(name, token) };
        Self::start(server.into(), hello, true, now)
    }

    /// Enters a room, with a fresh `token` or the one from an "Open in app" link.
    pub fn join(invite: Invite, name: &str, token: Token, now: Timestamp) -> Self {
        let key = invite.key.filter(|_| invite.server.is_none());
        let hello = Hello { code: Some(invite.code), key, ..hello(name, token) };
        Self::start(invite.server, hello, true, now)
    }

    /// Returns to a stored seat, and keeps trying for as long as the server is out of reach.
    pub fn resume(seat: Seat, name: &str, now: Timestamp) -> Self {
        let hello = Hello { code: Some(seat.code), ..hello(name, seat.token) };
        Self::start(seat.server, hello, false, now)
    }

    /// Enters as the known player who has this secret, and connects afresh if it has entered. The
    /// secret goes only to a server that [may hold one](Server::may_hold_identity).
    pub fn identify(&mut self, identity: Token, now: Timestamp) {
        if self.connection.server().is_some_and(Server::may_hold_identity)
            && self.hello.identity.replace(identity) != Some(identity)
            && self.connection.has_greeted()
        {
            self.greet_again(now);
        }
    }

    /// Stops sending a secret that the server no longer knows, so that it is news if it does again.
    pub fn forget_identity(&mut self) {
        self.hello.identity = None;
    }

    /// Lets the other player's app remember this one. Call it before carrying out any output.
    pub fn introduce(&mut self, friend: FriendId) {
        self.hello.friend = Some(friend);
    }

    /// Takes no seat, even a free one. Call it straight after [`join`](Self::join).
    pub fn only_watch(&mut self) {
        self.hello.watch = true;
    }

    /// Does something in the room. A move shows in the view at once.
    pub fn act(&mut self, action: Action, now: Timestamp) -> Result<(), Rejection> {
        self.check(&action, now)?;
        self.notice_time(now);
        if action == Action::Leave {
            self.stage = Stage::Leaving { until: self.after(FAREWELL, now) };
        }
        let action = match action {
            Action::Say { message } => Action::Say { message: message.checked()? },
            other => other,
        };
        self.replica.queue(action, now, self.offset.referee_time(now));
        self.connection.unsent = true;
        self.drive(now);
        Ok(())
    }

    /// Whether [`act`](Self::act) would take `action`, for enabling its button.
    pub fn can(&self, action: &Action, now: Timestamp) -> bool {
        self.check(action, now).is_ok()
    }

    /// Changes the name that others see. A name travels in a hello, so it connects afresh.
    pub fn rename(&mut self, name: &str, now: Timestamp) {
        let name = tidy_name(name);
        if name != self.hello.name {
            self.hello.name = name;
            self.greet_again(now);
        }
    }

    /// Connects afresh, so that the referee looks the player's name and blocks up again.
    pub fn refresh_identity(&mut self, now: Timestamp) {
        self.greet_again(now);
    }

    /// Leaves for good, as [`Action::Leave`] describes. Keep driving the client until it has no
    /// deadline, which takes a few seconds at most.
    pub fn leave(&mut self, now: Timestamp) {
        if self.stage == Stage::Staying {
            self.notice_time(now);
            (self.stage, self.owes_leave) =
                (Stage::Leaving { until: self.after(FAREWELL, now) }, true);
            self.drive(now);
        } else if !matches!(self.stage, Stage::Leaving { .. } | Stage::Failed(_)) {
            self.disconnect(now);
        }
    }

    /// Whether it has stopped with nothing left that the referee should hear.
    pub fn has_left(&self) -> bool {
        self.stage == Stage::Left && self.is_heard()
    }

    /// Closes every channel and stops. The seat stays, for [`resume`](Self::resume).
    pub fn disconnect(&mut self, now: Timestamp) {
        self.stop(Stage::Left, now);
    }

    /// Takes a report from the transport.
    pub fn handle(&mut self, input: Input, now: Timestamp) {
        self.notice_time(now);
        match input {
            Input::Opened { channel } => {
                self.connection
                    .opened(channel, &request(&self.hello, &self.replica, self.rest(), now));
            }
            Input::Closed { channel } => self.connection.failed(channel, now),
            Input::Received { channel, text } if self.connection.owns(channel) => {
                match serde_json::from_str(&text).unwrap_or_default() {
                    Reply { refused: Some(refusal), .. } => self.refused(channel, refusal, now),
                    Reply { update: Some(update), .. } => self.updated(channel, update, now),
                    _ if self.connection.is_socket(channel) => {}
                    // Such as a proxy's error page.
                    _ => self.connection.failed(channel, now),
                }
            }
            Input::Received { .. } => {}
        }
        self.drive(now);
    }

    /// Does what is due. It is harmless to call it early or often.
    pub fn tick(&mut self, now: Timestamp) {
        self.notice_time(now);
        self.drive(now);
    }

    /// Checks the connection at once: for a return to the foreground, a change of network, or
    /// "Try again" after a failure.
    pub fn wake(&mut self, now: Timestamp) {
        if let Stage::Failed(_) = self.stage {
            self.stage = Stage::Entering { until: self.after(PATIENCE, now) };
        }
        self.rouse(now);
        self.drive(now);
    }

    /// When to call [`tick`](Self::tick). None while it rests, and once it has left or failed.
    pub fn deadline(&self) -> Option<Timestamp> {
        let next = self.connection.deadline();
        match self.stage {
            Stage::Entering { until } | Stage::Leaving { until } => {
                Some(next.unwrap_or(until).min(until))
            }
            Stage::Staying => next,
            Stage::Left | Stage::Failed(_) => None,
        }
    }

    /// The orders for the transport since the last call.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.connection.outputs)
    }

    /// The news since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.replica.news)
    }

    /// What to store, as soon as the code is known. None again once the room proves to be gone.
    pub fn seat(&self) -> Option<Seat> {
        let gone = matches!(
            self.failure(),
            Some(Failure::Refused(
                Refusal::UnknownRoom | Refusal::Expired | Refusal::Full | Refusal::NotAllowed
            ))
        );
        let code = self.hello.code.filter(|_| !gone)?;
        Some(Seat { server: self.connection.server().cloned(), code, token: self.hello.token })
    }

    /// How it is connected.
    pub fn link(&self) -> Link {
        self.connection.link()
    }

    /// Why it has stopped, if it failed.
    pub fn failure(&self) -> Option<Failure> {
        if let Stage::Failed(failure) = self.stage { Some(failure) } else { None }
    }

    /// The room as the referee has confirmed it. Screens want the [`view`](Self::view).
    pub fn room(&self) -> Option<&Room> {
        self.replica.caught_up.then_some(&self.replica.room)
    }

    fn start(server: Option<Server>, hello: Hello, is_new: bool, now: Timestamp) -> Self {
        let mut client = Self {
            connection: Connection::new(server, hello.token.0[0], now),
            hello,
            welcome: None,
            stage: Stage::Staying,
            owes_leave: false,
            replica: Replica::default(),
            offset: Offset::default(),
            attention: Attention::default(),
            last_call: now,
        };
        if is_new {
            client.stage = Stage::Entering { until: client.after(PATIENCE, now) };
        }
        client.drive(now);
        client
    }

    /// Whether its room has no server, so that its outputs are for a gateway on this device.
    pub fn is_serverless(&self) -> bool {
        self.connection.server().is_none()
    }

    fn after(&self, wait: Duration, now: Timestamp) -> Timestamp {
        now + if self.is_serverless() { wait * SERVERLESS_PATIENCE } else { wait }
    }

    fn is_heard(&self) -> bool {
        !self.owes_leave && self.replica.pending.is_empty()
    }

    fn greet_again(&mut self, now: Timestamp) {
        self.connection.close(now);
        self.rouse(now);
        self.drive(now);
    }

    fn check(&self, action: &Action, now: Timestamp) -> Result<(), Rejection> {
        let present = self.stage == Stage::Staying && self.replica.caught_up;
        let me = self.welcome.as_ref().filter(|_| present).ok_or(Rejection::NotNow)?.you;
        self.replica.allows(me, action, self.offset.referee_time(now))
    }

    /// Waits mean nothing after a sleep, or after the device's clock was set.
    fn notice_time(&mut self, now: Timestamp) {
        let overslept = self.deadline().is_some_and(|deadline| deadline + OVERSLEPT < now);
        if overslept || now + Duration::from_secs(1) < self.last_call {
            self.rouse(now);
        }
        self.last_call = now;
    }

    fn rouse(&mut self, now: Timestamp) {
        self.stage = match self.stage {
            Stage::Entering { .. } => Stage::Entering { until: self.after(PATIENCE, now) },
            Stage::Leaving { .. } => Stage::Leaving { until: self.after(FAREWELL, now) },
            other => other,
        };
        self.connection.wake(now);
        self.last_call = now;
    }

    fn drive(&mut self, now: Timestamp) {
        // Until it has caught up, it cannot number a command.
        let has_room = self.replica.pending.len() < limits::PENDING_COMMANDS;
        if self.owes_leave && self.replica.caught_up && has_room {
            self.replica.queue(Action::Leave, now, self.offset.referee_time(now));
            (self.owes_leave, self.connection.unsent) = (false, true);
        }
        match self.stage {
            Stage::Entering { until }
                if until <= now || self.connection.relay_failures >= PATIENCE_FAILURES =>
            {
                self.stop(Stage::Failed(Failure::Unreachable), now);
            }
            Stage::Leaving { until } if until <= now || self.is_heard() => {
                self.stop(Stage::Left, now);
            }
            Stage::Left | Stage::Failed(_) => {}
            _ => {
                self.connection.unsent &= !self.replica.pending.is_empty();
                let rest = self.rest();
                self.connection.set_rest(
                    rest,
                    self.attention == Attention::Watching || self.room().is_none(),
                    now,
                );
                self.connection.drive(now, || request(&self.hello, &self.replica, rest, now));
            }
        }
    }

    fn stop(&mut self, stage: Stage, now: Timestamp) {
        self.stage = stage;
        self.connection.close(now);
    }

    fn refused(&mut self, channel: Channel, refusal: Refusal, now: Timestamp) {
        let is_final = matches!(
            refusal,
            Refusal::UnknownRoom
                | Refusal::Expired
                | Refusal::Full
                | Refusal::NotAllowed
                | Refusal::Version
        );
        if is_final || matches!(self.stage, Stage::Entering { .. }) {
            let has_no_relay = refusal == Refusal::Busy && self.is_serverless();
            self.stop(
                Stage::Failed(if has_no_relay { Failure::Unreachable } else { refusal.into() }),
                now,
            );
        } else {
            self.connection.failed(channel, now);
        }
    }

    fn updated(&mut self, channel: Channel, mut update: Update, now: Timestamp) {
        if let Some(welcome) = update.welcome.take() {
            (self.hello.code, self.hello.create) = (Some(welcome.code), None);
            self.welcome = Some(welcome);
        }
        let Some(Welcome { you, .. }) = self.welcome else {
            return self.connection.failed(channel, now);
        };
        if let Stage::Entering { .. } = self.stage {
            self.stage = Stage::Staying;
        }
        if let Some(echo) = update.echo.filter(|echo| echo.ping <= now) {
            self.offset.measure(echo, update.now, now);
        }
        let was_live = self.link() == Link::Socket;
        self.connection.answered(channel, update.echo.is_some(), now);
        self.connection.unsent |= !was_live && self.link() == Link::Socket;

        let has_gap = update.events.first().is_none_or(|it| it.n > self.replica.room.head + 1);
        let head = update.head;
        let absorbed = match update.reset {
            true => self.replica.restart(update, you, self.is_serverless(), now),
            false => self.replica.absorb(update, you, now),
        };
        if absorbed.is_err() {
            // The referee allowed a move that these rules do not.
            self.stop(Stage::Failed(Refusal::Version.into()), now);
        } else if has_gap && self.replica.room.head < head {
            self.connection.catch_up(now);
        }
    }
}

fn hello(name: &str, token: Token) -> Hello {
    Hello::new(token, tidy_name(name))
}

fn request(hello: &Hello, replica: &Replica, rest: Option<Rest>, now: Timestamp) -> Request {
    Request {
        hello: Some(hello.clone()),
        cursor: Some(replica.cursor()),
        ping: Some(now),
        commands: replica.pending.clone(),
        wait: false,
        rest,
    }
}
