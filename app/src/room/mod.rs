//! The room that the player is in, and what each piece of news from it changes.

mod messages;
mod oneself;
mod play;
mod stored;
mod strangers;
mod view;

use bisaat_rooms::{
    self as rooms, Client, Link, MemberId, News, Rejection, View, online::PlayerId,
};
use bisaat_rules::{Move, Timestamp};

pub(crate) use self::stored::{SEAT_KEY, StoredSeat};
pub use self::{
    messages::{Problem, RoomAction, RoomEffect, RoomNotice, RoomSheet, Surroundings, Wish},
    stored::{Preference, Preferences},
};
use crate::{Context, Cue, Effect, Notice};

/// Why a room that is not on screen wants the player back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call {
    /// The friend has come.
    Arrived,
    /// The friend is waiting for a move or an answer.
    Waiting,
}

/// The room that the player is in.
#[derive(Debug)]
pub struct Room {
    pub(crate) client: Client,
    /// This device serves it.
    pub(crate) is_hosted: bool,
    /// None until the referee has been heard from.
    view: Option<View>,
    viewing: Option<usize>,
    is_flipped: bool,
    premove: Option<Move>,
    chat_is_open: bool,
    ignores_chat: bool,
    /// Who each member is on the server, kept so that they can be reported after they have gone.
    met: Vec<(MemberId, PlayerId)>,
    /// The player has had the end of the game on screen.
    saw_ending: bool,
    /// How many lines have come since the chat was last in sight.
    unread: usize,
    call: Option<Call>,
    /// By the wall clock, like all of a room's times.
    card_at: Option<Timestamp>,
    tick_at: Option<Timestamp>,
}

/// What the rest of the app must act on.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub ended: bool,
    pub show_result: bool,
}

impl Room {
    pub(crate) fn new(client: Client, is_hosted: bool) -> Self {
        Self {
            view: client.view(),
            client,
            is_hosted,
            viewing: None,
            is_flipped: false,
            premove: None,
            chat_is_open: false,
            ignores_chat: false,
            met: Vec::new(),
            saw_ending: false,
            unread: 0,
            call: None,
            card_at: None,
            tick_at: None,
        }
    }

    pub(crate) fn act(&mut self, action: rooms::Action, cx: &mut Context) {
        if let Err(why) = self.client.act(action, cx.now.wall) {
            report(why, cx);
        }
    }

    pub(crate) fn look_at(&mut self, plies: usize) {
        self.viewing = self.play().filter(|play| plies < play.game.plies().len()).map(|_| plies);
        self.premove = None;
    }

    pub(crate) fn flip(&mut self) {
        self.is_flipped = !self.is_flipped;
    }

    pub(crate) fn open_chat(&mut self, is_open: bool) {
        self.chat_is_open = is_open;
    }

    pub(crate) fn ignore_chat(&mut self) {
        self.ignores_chat = true;
    }

    pub(crate) fn dismiss_call(&mut self) {
        self.call = None;
    }

    /// Takes in the client's news, and starts whatever it calls for. It runs after each action.
    pub(crate) fn settle(&mut self, on_screen: bool, is_muted: bool, cx: &mut Context) -> Outcome {
        let mut outcome = Outcome::default();
        self.view = self.client.view();
        self.remember_members();
        // A closed room is not worth dialling again, and a phone that served it has stopped.
        if self.is_closed() && self.client.link() == Link::Connecting {
            self.client.disconnect(cx.now.wall);
        }
        let all = self.client.take_news();
        // After a long absence many moves come at once, and one sound is enough.
        if all.contains(&News::Moved) {
            self.opponent_moved(cx);
        }
        for news in all {
            outcome.ended |= matches!(news, News::Ended(_));
            self.hear(news, cx);
        }
        self.settle_ticks(cx);
        if self.card_at.take_if(|at| *at <= cx.now.wall).is_some() {
            self.cue_ending(cx);
            outcome.show_result = true;
        }
        if on_screen {
            self.call = None;
            self.saw_ending = self.play().is_some_and(|play| play.ending.is_some());
        }
        if is_muted || on_screen && (self.chat_is_open || self.play().is_none()) {
            self.unread = 0;
        }
        outcome
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        let is_player = self.view.as_ref().is_some_and(|view| view.seat.is_some());
        match news {
            News::FriendArrived if is_player => {
                self.call = Some(Call::Arrived);
                cx.cue(Cue::Call);
            }
            News::FriendReady | News::Offered(_) => {
                self.call.get_or_insert(Call::Waiting);
                cx.cue(Cue::Call);
            }
            News::Started => {
                (self.viewing, self.premove, self.card_at) = (None, None, None);
                (self.is_flipped, self.chat_is_open) = (false, false);
                self.call = is_player.then_some(Call::Waiting);
                cx.cue(Cue::Call);
            }
            News::Moved if is_player => self.call = Some(Call::Waiting),
            News::TakenBack => {
                (self.viewing, self.premove) = (None, None);
                cx.cue(Cue::Move);
            }
            News::Ended(ending) => self.ended(ending, cx),
            News::Declined(offer) => cx.tell(Notice::Room(RoomNotice::Declined(offer))),
            News::Said(_) => self.unread += 1,
            News::Rejected(why) => report(why, cx),
            _ => {}
        }
    }

    /// When it next needs a tick, by the wall clock.
    pub(crate) fn deadline(&self) -> Option<Timestamp> {
        [self.client.deadline(), self.card_at, self.tick_at].into_iter().flatten().min()
    }
}

fn report(why: Rejection, cx: &mut Context) {
    // A second tap on a button is not worth a message.
    if why != Rejection::NotNow {
        cx.tell(Notice::Room(RoomNotice::Rejected(why)));
    }
}

/// Hands on whatever `client` wants sent.
pub(crate) fn send_outputs(client: &mut Client, cx: &mut Context) {
    let orders = client.take_outputs().into_iter();
    cx.effects.extend(orders.map(|order| Effect::Room(RoomEffect::Talk(order))));
}
