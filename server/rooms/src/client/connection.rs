//! Keeps a way to the referee open: a socket when one works, and the HTTP relay whenever not.

use std::time::Duration;

use bisaat_rules::Timestamp;

use super::{Channel, Output, SERVERLESS_URL};
use crate::{
    Server, limits,
    wire::{self, Request, Rest},
};

const PING_EVERY: Duration = Duration::from_millis(2500);
/// With [`PING_EVERY`], this gives up on a socket after [`limits::SILENCE`].
const ANSWER_WITHIN: Duration = Duration::from_millis(6500);
/// After a sleep or a change of network the socket is probably dead, so it gets less time.
const ANSWER_AFTER_WAKING: Duration = Duration::from_secs(2);
/// How long a new socket has to itself before the relay is tried beside it.
const HEAD_START: Duration = Duration::from_millis(1500);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_SOCKET_RETRY: Duration = Duration::from_secs(30);
const SLOWEST_RELAY_RETRY: Duration = Duration::from_secs(4);
/// For a room that the player is not in, of which there may be dozens.
const SLOWEST_RETRY_AWAY: Duration = Duration::from_secs(300);
/// With no server the other end is on this device, and answers as soon as it can.
const SERVERLESS_GREETING: Duration = Duration::from_hours(24);

/// How the client is reaching the referee.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// It is not, and is trying to.
    Connecting,
    /// By WebSocket.
    Socket,
    /// By the HTTP relay, while it tries for a socket now and then.
    Relay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Socket {
    Down {
        retry: Timestamp,
    },
    Opening {
        awaited: Awaited,
    },
    Greeting {
        awaited: Awaited,
    },
    /// It has no next ping while it rests.
    Live {
        channel: Channel,
        ping: Option<Timestamp>,
        answer_by: Option<Timestamp>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Awaited {
    channel: Channel,
    by: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Connection {
    server: Option<Server>,
    rest: Option<Rest>,
    /// Whether news is wanted enough to poll for it, even while resting.
    is_eager: bool,
    socket: Socket,
    socket_failures: u32,
    /// The relay's long poll, and its request with commands.
    poll: Option<Awaited>,
    post: Option<Awaited>,
    relay_from: Timestamp,
    relay_works: bool,
    pub relay_failures: u32,
    /// Whether there are commands that the present route has not carried.
    pub unsent: bool,
    next_channel: u64,
    /// Differs between clients, so that they do not all return to a restarted server at once.
    jitter: u8,
    pub outputs: Vec<Output>,
}

impl Connection {
    pub fn new(server: Option<Server>, jitter: u8, now: Timestamp) -> Self {
        Self {
            server,
            rest: None,
            is_eager: true,
            socket: Socket::Down { retry: now },
            socket_failures: 0,
            poll: None,
            post: None,
            relay_from: now + HEAD_START,
            relay_works: false,
            relay_failures: 0,
            unsent: false,
            // Far from another client's numbers, and below 2^53, so that it survives JavaScript.
            next_channel: (now.0 % (1 << 28)) << 24 | u64::from(jitter) << 16,
            jitter,
            outputs: Vec::new(),
        }
    }

    pub fn server(&self) -> Option<&Server> {
        self.server.as_ref()
    }

    /// A change is announced by one more ping.
    pub fn set_rest(&mut self, rest: Option<Rest>, is_eager: bool, now: Timestamp) {
        self.is_eager = is_eager;
        if std::mem::replace(&mut self.rest, rest) != rest {
            self.catch_up(now);
        }
    }

    pub fn link(&self) -> Link {
        match self.socket {
            Socket::Live { .. } => Link::Socket,
            _ if self.relay_works => Link::Relay,
            _ => Link::Connecting,
        }
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        let socket = match self.socket {
            Socket::Live { ping, answer_by, .. } => {
                return ping.into_iter().chain(answer_by).min();
            }
            Socket::Down { retry } => retry,
            Socket::Opening { awaited } | Socket::Greeting { awaited } => awaited.by,
        };
        let relay = self.poll.map(|poll| poll.by).or(self.next_poll());
        [Some(socket), relay, self.post.map(|post| post.by)].into_iter().flatten().min()
    }

    /// Gives up on what is overdue, and sends what is due. `full` makes a request with every part.
    pub fn drive(&mut self, now: Timestamp, full: impl Fn() -> Request) {
        let socket = match self.socket {
            Socket::Down { .. } => None,
            Socket::Opening { awaited } | Socket::Greeting { awaited } => Some(awaited),
            Socket::Live { channel, answer_by, .. } => answer_by.map(|by| Awaited { channel, by }),
        };
        for overdue in
            [socket, self.poll, self.post].into_iter().flatten().filter(|it| it.by <= now)
        {
            self.failed(overdue.channel, now);
        }

        match self.socket {
            Socket::Live { channel, ping, answer_by } => {
                // A ping repeats the cursor and the commands, which mends any loss.
                let request = if ping.is_some_and(|at| at <= now) {
                    let answer_by = answer_by.or(Some(now + ANSWER_WITHIN));
                    self.socket = Socket::Live { channel, ping: self.next_ping(now), answer_by };
                    Request { hello: None, ..full() }
                } else if self.unsent {
                    Request { commands: full().commands, ..Request::default() }
                } else {
                    return;
                };
                self.unsent = false;
                return self.outputs.push(Output::Send { channel, text: wire::encode(&request) });
            }
            Socket::Down { retry } if retry <= now => {
                let (url, wait) = match &self.server {
                    Some(server) => (server.socket_url(), limits::SILENCE),
                    None => (SERVERLESS_URL.to_owned(), SERVERLESS_GREETING),
                };
                let awaited = self.await_new(now + wait);
                self.socket = Socket::Opening { awaited };
                self.outputs.push(Output::Open { channel: awaited.channel, url });
            }
            _ => {}
        }
        if self.poll.is_none() && self.next_poll().is_some_and(|at| at <= now) {
            let request = full();
            let wait = self.relay_works && request.commands.is_empty();
            self.poll = Some(self.post(&Request { wait, ..request }, now));
        } else if self.unsent && self.poll.is_some() && self.post.is_none() {
            self.post = Some(self.post(&full(), now));
        }
    }

    pub fn opened(&mut self, channel: Channel, hello: &Request) {
        if let Socket::Opening { awaited } = self.socket
            && awaited.channel == channel
        {
            self.socket = Socket::Greeting { awaited };
            self.outputs.push(Output::Send { channel, text: wire::encode(hello) });
        }
    }

    /// Whether a hello may be on its way, or have arrived.
    pub fn has_greeted(&self) -> bool {
        !matches!(self.socket, Socket::Opening { .. }) || self.poll.is_some()
    }

    pub fn is_socket(&self, channel: Channel) -> bool {
        self.socket_channel() == Some(channel)
    }

    pub fn owns(&self, channel: Channel) -> bool {
        self.is_socket(channel) || self.requests().any(|request| request == channel)
    }

    /// An update came on a channel that it [`owns`](Self::owns).
    pub fn answered(&mut self, channel: Channel, is_echo: bool, now: Timestamp) {
        let is_socket = self.is_socket(channel);
        match &mut self.socket {
            // Only an echo shows that the way out works too.
            Socket::Live { answer_by, .. } if is_echo => {
                (*answer_by, self.socket_failures) = (None, 0);
            }
            Socket::Greeting { awaited } if awaited.channel == channel && is_echo => {
                // Its hello may have said otherwise, so a socket that rests says so once more.
                let ping = Some(self.next_ping(now).unwrap_or(now));
                self.socket = Socket::Live { channel, ping, answer_by: None };
                self.close_relay();
                (self.relay_works, self.relay_failures) = (false, 0);
            }
            _ if is_socket => {}
            socket => {
                if let (Socket::Down { retry }, 1..) = (socket, self.relay_failures) {
                    // The network is back, so the socket may work now.
                    (*retry, self.socket_failures) = (now, 0);
                }
                self.forget_request(channel);
                (self.relay_works, self.relay_failures, self.relay_from) = (true, 0, now);
            }
        }
    }

    pub fn failed(&mut self, channel: Channel, now: Timestamp) {
        if self.is_socket(channel) {
            if self.link() == Link::Socket || self.relay_failures == 0 {
                self.relay_from = now;
            }
            let retry = now + self.backoff(self.socket_failures, SLOWEST_SOCKET_RETRY);
            self.socket = Socket::Down { retry };
            self.socket_failures += 1;
            self.outputs.push(Output::Close { channel });
        } else if self.owns(channel) {
            // The other request shares its fate, and the next poll carries any commands.
            self.close_relay();
            self.relay_from = now + self.backoff(self.relay_failures, SLOWEST_RELAY_RETRY);
            self.relay_works = false;
            self.relay_failures += 1;
        }
    }

    /// Asks for whatever is missing, at once.
    pub fn catch_up(&mut self, now: Timestamp) {
        if let Socket::Live { ping, .. } = &mut self.socket {
            *ping = Some(now);
        }
    }

    /// Doubts every route, and forgets every wait.
    pub fn wake(&mut self, now: Timestamp) {
        if let Socket::Live { channel, .. } = self.socket {
            let answer_by = Some(now + ANSWER_AFTER_WAKING);
            self.socket = Socket::Live { channel, ping: Some(now), answer_by };
        } else {
            self.close(now);
        }
        (self.socket_failures, self.relay_failures, self.relay_from) = (0, 0, now);
    }

    pub fn close(&mut self, now: Timestamp) {
        self.outputs.extend(self.socket_channel().map(|channel| Output::Close { channel }));
        self.close_relay();
        (self.socket, self.relay_works) = (Socket::Down { retry: now }, false);
    }

    fn next_ping(&self, now: Timestamp) -> Option<Timestamp> {
        self.rest.is_none().then(|| now + PING_EVERY)
    }

    /// A resting room that nobody is looking at is asked about once, and then left until it wakes.
    fn next_poll(&self) -> Option<Timestamp> {
        let is_wanted = self.rest.is_none() || self.is_eager || !self.relay_works;
        (self.server.is_some() && is_wanted).then_some(self.relay_from)
    }

    fn socket_channel(&self) -> Option<Channel> {
        match self.socket {
            Socket::Down { .. } => None,
            Socket::Opening { awaited } | Socket::Greeting { awaited } => Some(awaited.channel),
            Socket::Live { channel, .. } => Some(channel),
        }
    }

    fn requests(&self) -> impl Iterator<Item = Channel> + use<> {
        [self.poll, self.post].into_iter().flatten().map(|request| request.channel)
    }

    fn forget_request(&mut self, channel: Channel) {
        self.poll.take_if(|poll| poll.channel == channel);
        self.post.take_if(|post| post.channel == channel);
    }

    fn close_relay(&mut self) {
        let requests = self.requests();
        self.outputs.extend(requests.map(|channel| Output::Close { channel }));
        (self.poll, self.post) = (None, None);
    }

    fn post(&mut self, request: &Request, now: Timestamp) -> Awaited {
        let awaited =
            self.await_new(now + if request.wait { limits::SILENCE } else { ANSWER_WITHIN });
        let (url, body) = (self.server.as_ref().map(Server::relay_url), wire::encode(request));
        self.outputs.extend(url.map(|url| Output::Post { channel: awaited.channel, url, body }));
        self.unsent = false;
        awaited
    }

    fn await_new(&mut self, by: Timestamp) -> Awaited {
        self.next_channel += 1;
        Awaited { channel: Channel(self.next_channel), by }
    }

    fn backoff(&self, failures: u32, slowest: Duration) -> Duration {
        let slowest = match self.rest {
            _ if self.server.is_none() => FIRST_RETRY,
            Some(Rest::Away) => SLOWEST_RETRY_AWAY,
            _ => slowest,
        };
        let wait = (FIRST_RETRY * (1 << failures.min(11))).min(slowest);
        wait - wait * u32::from(self.jitter) / 1024
    }
}
