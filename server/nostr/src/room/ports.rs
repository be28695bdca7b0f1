//! The clients that are connected to a room, and what each has asked and been told.

use std::collections::BTreeMap;

use bisaat_rooms::{
    Channel, Input, Refusal,
    wire::{self, Command, Cursor, Hello, Rejected, Reply, Request},
};
use bisaat_rules::Timestamp;

use super::{Room, telling::Told};
use crate::{Order, PortId, step::Step};

#[derive(Default)]
pub struct Ports {
    pub all: BTreeMap<PortId, Port>,
    /// A command that the gateway itself turned down.
    pub refused: Option<Rejected>,
    has_greeting: bool,
    last_closed: Option<Timestamp>,
}

#[derive(Default)]
pub struct Port {
    /// While its socket is open.
    pub channel: Option<Channel>,
    pub cursor: Cursor,
    commands: Vec<Command>,
    is_resting: bool,
    /// A ping to answer, and when it came.
    pub ping: Option<(Timestamp, Timestamp)>,
    /// It has been answered on this socket.
    pub is_welcomed: bool,
    /// It outlasts a socket, as the client's copy of the room does.
    pub told: Option<Told>,
}

impl Ports {
    /// Whether a player is waiting in the room, as they are not in a game over days.
    pub fn is_attended(&self) -> bool {
        self.all.values().any(|port| port.channel.is_some() && !port.is_resting)
    }

    pub fn vacant_since(&self) -> Option<Timestamp> {
        self.last_closed.filter(|_| self.all.values().all(|port| port.channel.is_none()))
    }

    pub fn commands_after(&self, done: u64) -> Vec<Command> {
        let all = self.all.values().flat_map(|port| &port.commands);
        let mut commands: Vec<_> = all.filter(|it| it.id > done).cloned().collect();
        commands.sort_by_key(|it| it.id);
        commands
    }

    /// Whether a hello has brought a new name since the last call.
    pub fn take_greeting(&mut self) -> bool {
        std::mem::take(&mut self.has_greeting)
    }

    pub fn refuse(&mut self, refusal: Refusal, step: &mut Step) {
        for (&id, port) in &mut self.all {
            let text = wire::encode(&Reply::from(refusal));
            step.orders.extend(
                port.channel
                    .take()
                    .map(|channel| Order::ToClient(id, Input::Received { channel, text })),
            );
        }
    }

    /// Lets the clients see that there is no connection. Their next hello waits for one.
    pub fn cut_off(&mut self, step: &mut Step) {
        for (&id, port) in self.all.iter_mut().filter(|(_, port)| port.is_welcomed) {
            (port.is_welcomed, self.last_closed) = (false, Some(step.now));
            step.orders.extend(
                port.channel.take().map(|channel| Order::ToClient(id, Input::Closed { channel })),
            );
        }
    }
}

impl Room {
    pub fn greet(&mut self, id: PortId, channel: Channel, hello: &Hello) {
        let port = self.ports.all.entry(id).or_default();
        (port.channel, port.is_welcomed) = (Some(channel), false);
        self.ports.has_greeting |= hello.name != self.hello.name;
        self.hello = Hello { key: hello.key.or(self.hello.key), ..hello.clone() };
    }

    pub fn request(&mut self, id: PortId, channel: Channel, request: &Request, now: Timestamp) {
        let Some(port) = self.ports.all.get_mut(&id).filter(|it| it.channel == Some(channel))
        else {
            return;
        };
        port.cursor = request.cursor.unwrap_or(port.cursor);
        port.commands.clone_from(&request.commands);
        port.is_resting = request.rest.is_some();
        port.ping = request.ping.map(|ping| (ping, now)).or(port.ping);
        self.stir();
    }

    pub fn hang_up(&mut self, id: PortId, channel: Channel, now: Timestamp) {
        if let Some(port) = self.ports.all.get_mut(&id).filter(|it| it.channel == Some(channel)) {
            (port.channel, port.is_welcomed, self.ports.last_closed) = (None, false, Some(now));
            self.widen();
        }
    }
}
