//! Relays for a [`Pair`](super::network::Pair), and the stretching of codes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bisaat_app::{AnyAction, Effect, Reply};
use bisaat_mock_relay::{Fault, Relay};
use bisaat_protocol::{Answer, Question, Request, RequestId, SocketEvent};

use super::phone::Phone;

pub const RELAYS: &str = "ws://127.0.0.1:1,ws://127.0.0.1:2";

#[derive(Default)]
pub struct Relays {
    pub all: [Relay; 2],
    /// Each socket's phone, id and relay. Its place here names it to the relay.
    sockets: Vec<Option<(usize, RequestId, usize)>>,
    /// The address of every socket that was ever opened.
    pub contacted: Vec<String>,
}

impl Relays {
    /// Gives back an effect that is not for a relay.
    pub fn take(
        &mut self,
        who: usize,
        effect: Effect,
        phones: &mut [Phone; 2],
        is_offline: bool,
    ) -> Option<Effect> {
        let find =
            |id| self.sockets.iter().position(|it| it.is_some_and(|it| (it.0, it.1) == (who, id)));
        match effect {
            Effect::OpenSocket(id, url) if !url.contains("/api/") => {
                let relay = RELAYS.split(',').position(|it| it == url);
                let relay = relay.filter(|&it| !is_offline && self.all[it].fault != Fault::Dead);
                self.contacted.push(url);
                self.sockets.push(relay.map(|relay| (who, id, relay)));
                phones[who]
                    .on_socket(id, relay.map_or(SocketEvent::Closed, |_| SocketEvent::Opened));
            }
            Effect::Send(id, text) if find(id).is_some() => {
                let peer = find(id).filter(|_| !is_offline)?;
                let (relay, now) = (self.sockets[peer]?.2, phones[who].now.wall.0 / 1000);
                for (peer, text) in self.all[relay].receive(peer as u64, &text, now) {
                    let Some((to, id, _)) = self.sockets[peer as usize] else { continue };
                    phones[to].on_socket(id, SocketEvent::Received(text));
                }
            }
            Effect::Close(id) if find(id).is_some() => self.close(find(id)?),
            other => return Some(other),
        }
        None
    }

    /// Has a relay send `text` on each of its sockets.
    pub fn say(&self, relay: usize, text: &str, phones: &mut [Phone; 2]) {
        for &(who, id, _) in self.sockets.iter().flatten().filter(|it| it.2 == relay) {
            phones[who].on_socket(id, SocketEvent::Received(text.to_owned()));
        }
    }

    /// Ends every socket of that phone, and gives their ids.
    pub fn cut(&mut self, who: usize) -> Vec<RequestId> {
        let own = self
            .sockets
            .iter()
            .enumerate()
            .filter_map(|(peer, it)| Some((peer, it.filter(|it| it.0 == who)?.1)));
        let (peers, ids): (Vec<_>, _) = own.unzip();
        peers.into_iter().for_each(|peer| self.close(peer));
        ids
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.iter().flatten().count()
    }

    fn close(&mut self, peer: usize) {
        self.sockets[peer] = None;
        self.all.iter_mut().for_each(|relay| relay.close(peer as u64));
    }
}

/// The real stretching is slow on purpose.
pub fn stretched(request: &Request) -> Option<AnyAction> {
    let Question::Stretch { secret, salt } = &request.question else { return None };
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((secret, salt));
    let key = std::array::from_fn(|place| (hash >> place) as u8);
    Some(AnyAction::Reply(request.id, Reply::Answer(Ok(Answer::Stretched(key)))))
}
