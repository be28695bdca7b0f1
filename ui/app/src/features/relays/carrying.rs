//! Carries out the gateway's orders, and keeps its rooms' records for as long as they are needed.

use bisaat_nostr::{Gateway, Order, SaveOutcome, Saved, record_name};
use bisaat_protocol::{Answer, Key, Question, Record, SaveError, Slot, Slots, SocketEvent};
use bisaat_rooms::{Input, Output, Token, limits};
use serde::{Deserialize, Serialize};

use super::{Change, Relays};
use crate::{
    features::rooms::{RoomId, Rooms},
    prelude::*,
    requests::Answered,
    storage::{self, Document, Fault},
};

/// A seat's record of its room. The gateway changes it, and settles two windows' saves itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct RoomRecord(Option<Saved>);

impl Document for RoomRecord {
    const VERSION: u32 = Saved::VERSION;
    type Change = std::convert::Infallible;

    fn apply(&mut self, change: &Self::Change) {
        match *change {}
    }
}

impl Relays {
    /// It is about to be told something.
    pub(super) fn gateway(&mut self, cx: &Context) -> &mut Gateway {
        self.is_stirred = true;
        self.gateway.get_or_insert_with(|| Gateway::new((cx.surroundings.draw_token)()).into())
    }

    pub(super) fn settle_gateway(&mut self, cx: &mut Context) {
        let Some(gateway) = &mut self.gateway else { return };
        if !std::mem::take(&mut self.is_stirred)
            && gateway.deadline().is_none_or(|due| cx.now.wall < due)
        {
            return;
        }
        let (orders, is_idle) = (gateway.settle(cx.now.wall), gateway.is_idle());
        orders.into_iter().for_each(|order| self.carry_out(order, cx));
        if is_idle {
            (self.gateway, self.source.in_use) = (None, None);
        }
    }

    /// A room that was only just made may be another window's, whose seat is not known here yet.
    pub(super) fn remove_unused(&self, rooms: &Rooms, cx: &mut Context) {
        for &(seat, since) in &self.records.record.get().seats {
            if cx.now.wall.since(since) > limits::ROOM_LIFE && !rooms.needs_seat(seat) {
                cx.remove(
                    key_of(seat),
                    move |this: &mut Self, end: Result<(), String>, _: &mut Scope<_>| {
                        end.into_iter()
                            .for_each(|()| this.records.record.change(Change::Removed(seat)));
                    },
                );
            }
        }
    }

    fn carry_out(&mut self, order: Order, cx: &mut Context) {
        match order {
            Order::ToRelay(output) => self.use_socket(output, cx),
            Order::ToClient(port, input) => {
                cx.call(move |rooms: &mut Rooms, cx| rooms.receive(RoomId(port.0), input, cx));
            }
            Order::Load(seat) => load(seat, cx),
            Order::Save { seat, revision, saved } => {
                if self.records.record.get().seats.iter().all(|it| it.0 != seat) {
                    self.records.record.change(Change::Stored(seat, cx.now.wall));
                }
                let record = Record { version: Saved::VERSION, revision, data: saved };
                cx.write(key_of(seat), record, move |this: &mut Self, end, cx: &mut Scope<_>| {
                    let outcome = outcome_of(end, cx);
                    this.gateway(cx).saved(seat, outcome);
                });
            }
            Order::Stretch { seat, day, secret, salt } => {
                cx.ask(
                    Question::Stretch { secret, salt },
                    move |this: &mut Self, answer: Answered, cx: &mut Scope<_>| {
                        let key =
                            if let Ok(Answer::Stretched(key)) = answer { Some(key) } else { None };
                        this.gateway(cx).stretched(seat, day, key);
                    },
                );
            }
        }
    }

    fn use_socket(&mut self, output: Output, cx: &mut Context) {
        match output {
            Output::Open { channel, url } => {
                let id = cx.open_socket(url, move |this: &mut Self, event, cx: &mut Scope<_>| {
                    let input = match event {
                        SocketEvent::Opened => Input::Opened { channel },
                        SocketEvent::Received(text) => Input::Received { channel, text },
                        SocketEvent::Closed => Input::Closed { channel },
                    };
                    this.gateway(cx).from_relay(input, cx.now.wall);
                });
                self.sockets.push((channel, id));
            }
            Output::Send { channel, text } => {
                if let Some(&(_, id)) = self.sockets.iter().find(|it| it.0 == channel) {
                    cx.push(Effect::Send(id, text));
                }
            }
            Output::Close { channel } | Output::Post { channel, .. } => {
                self.sockets.extract_if(.., |it| it.0 == channel).for_each(|(_, id)| cx.close(id));
            }
        }
    }
}

/// A record that may be sound holds a guest's only key, so the room waits for another reading.
pub(super) fn load(seat: Token, cx: &mut Context) {
    cx.fetch(
        vec![key_of(seat)],
        move |this: &mut Relays, mut read: Vec<(Key, Slots)>, cx: &mut Scope<_>| {
            let slots = read.pop().map(|it| it.1).unwrap_or_default();
            let trouble = match &slots.current {
                Slot::Unreadable(cause) => Some(GeneralNotice::Unreadable(cause.clone())),
                _ => matches!(storage::read_copies::<RoomRecord>(slots.clone()), Err(Fault::Newer))
                    .then_some(GeneralNotice::Newer(Subject::GAME)),
            };
            if let Some(notice) = trouble {
                this.unread.push(seat);
                return cx.tell(notice);
            }
            let (saved, revision) = read_record(slots, cx);
            this.gateway(cx).loaded(seat, saved, revision);
        },
    );
}

fn key_of(seat: Token) -> Key {
    storage::key(record_name(seat))
}

/// With both copies damaged, a host reads the room from the relays again.
fn read_record(slots: Slots, cx: &mut Context) -> (Option<Saved>, u32) {
    let current =
        if let Slot::Text(text) = &slots.current { storage::parse(text).ok() } else { None };
    let revision = current.and_then(|it| it["revision"].as_u64()?.try_into().ok());
    let read = storage::read_copies::<RoomRecord>(slots);
    if let Err(Fault::Newer) = read {
        cx.tell(GeneralNotice::Newer(Subject::GAME));
    }
    (read.ok().and_then(|it| it.0), revision.unwrap_or(0))
}

fn outcome_of(end: Result<(), SaveError>, cx: &mut Context) -> SaveOutcome {
    match end {
        Ok(()) => SaveOutcome::Stored,
        Err(SaveError::Conflict(text)) => {
            let (saved, revision) =
                read_record(Slots { current: Slot::Text(text), ..Slots::default() }, cx);
            SaveOutcome::Overtaken(saved.map(Box::new), revision)
        }
        Err(SaveError::Newer) => SaveOutcome::Failed,
        Err(SaveError::Failed(cause)) => {
            cx.tell(GeneralNotice::SaveFailed(cause));
            SaveOutcome::Failed
        }
    }
}
