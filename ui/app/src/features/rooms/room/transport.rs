//! Carries a room client's sockets and requests over the app's own effects, or with no server to
//! the gateway that stands for one.

use bisaat_protocol::{HttpError, HttpRequest, HttpResponse, RequestId, SocketEvent};
use bisaat_rooms::{Channel, Input, Output};

use super::Room;
use crate::{
    features::{
        relays,
        rooms::{RoomId, Rooms},
    },
    prelude::*,
};

impl Room {
    /// Hands on whatever the client wants sent.
    pub(crate) fn send(&mut self, cx: &mut Context) {
        let room = self.id;
        for output in self.client.take_outputs() {
            match output {
                output if self.client.is_serverless() => {
                    cx.dispatch(relays::Action::Carry(room, output).into());
                }
                Output::Open { channel, url } => {
                    let then = move |rooms: &mut Rooms, event, cx: &mut Scope<Rooms>| {
                        receive(rooms, room, channel, event, cx);
                    };
                    self.channels.push((channel, cx.open_socket(url, then)));
                }
                Output::Post { channel, url, body } => {
                    let then = move |rooms: &mut Rooms,
                                     end: Result<HttpResponse, HttpError>,
                                     cx: &mut Scope<Rooms>| {
                        let event =
                            end.map_or(SocketEvent::Closed, |it| SocketEvent::Received(it.body));
                        if let Some(room) = rooms.connected().find(|it| it.id == room) {
                            room.forget(channel);
                        }
                        receive(rooms, room, channel, event, cx);
                    };
                    self.channels.push((channel, cx.http(HttpRequest::post(url, body), then)));
                }
                Output::Send { channel, text } => {
                    if let Some(&(_, id)) = self.channels.iter().find(|it| it.0 == channel) {
                        cx.push(Effect::Send(id, text));
                    }
                }
                Output::Close { channel } => {
                    self.forget(channel).into_iter().for_each(|id| cx.close(id));
                }
            }
        }
    }

    fn forget(&mut self, channel: Channel) -> Option<RequestId> {
        let index = self.channels.iter().position(|it| it.0 == channel)?;
        Some(self.channels.remove(index).1)
    }
}

impl Rooms {
    /// Takes the gateway's word to a room's client.
    pub(crate) fn receive(&mut self, id: RoomId, input: Input, cx: &Context) {
        if let Some(room) = self.connected().find(|room| room.id == id) {
            room.client.handle(input, cx.now.wall);
        }
    }
}

fn receive(rooms: &mut Rooms, id: RoomId, channel: Channel, event: SocketEvent, cx: &Context) {
    let Some(room) = rooms.connected().find(|room| room.id == id) else { return };
    let input = match event {
        SocketEvent::Opened => Input::Opened { channel },
        SocketEvent::Received(text) => Input::Received { channel, text },
        SocketEvent::Closed => {
            room.forget(channel);
            Input::Closed { channel }
        }
    };
    room.client.handle(input, cx.now.wall);
}
