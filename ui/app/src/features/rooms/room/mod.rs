//! One room that the player is in, and what each piece of news from it changes.

mod chat;
mod keeping;
mod oneself;
mod play;
mod state;
mod strangers;
mod terms;
mod transport;

use bisaat_protocol::RequestId;
use bisaat_rooms::{
    Action as Command, Channel, Client, Link, MemberId, News, PlayerView, Rejection, Seat, Terms,
    View, online::PlayerId,
};

use super::{Notice, RoomId, seats::Place};
use crate::{Now, live::LiveBoard, prelude::*};

/// Why a room that is not on screen wants the player back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alert {
    /// The friend has come.
    Arrived,
    /// The friend is waiting for a move or an answer.
    Waiting,
    /// The game has ended, and its result is waiting.
    Ended,
    /// A player has left, and the room has closed.
    Closed,
}

/// A room that the player is in.
#[derive(Debug)]
pub struct Room {
    id: RoomId,
    pub(crate) client: Client,
    /// The sockets and requests that the client has open.
    channels: Vec<(Channel, RequestId)>,
    /// This device serves it.
    pub(crate) is_hosted: bool,
    /// The seat, which the client forgets if the room proves to be gone.
    pub(crate) held: Option<Seat>,
    /// What this window last stored of it.
    pub(crate) place: Option<Place>,
    /// It had long been idle when it was taken up, and nothing has come of it since.
    pub(crate) is_stale: bool,
    /// The last event that was looked at for games to keep and as whom, and the last such game.
    read_to: Option<(u32, Option<MemberId>, Option<bool>)>,
    games_read: u32,
    /// The last challenge that was sent through it.
    pub(crate) challenge: Option<String>,
    /// None until the referee has been heard from.
    view: Option<View>,
    pub(super) live: LiveBoard,
    is_flipped: bool,
    chat_is_open: bool,
    ignores_chat: bool,
    /// Who each member is on the server, kept so that they can be reported after they have gone.
    met: Vec<(MemberId, PlayerId)>,
    /// The last to have had the guest's seat, for the same reason.
    last_guest: Option<PlayerView>,
    /// The player's name on the server when the referee last looked it up.
    known_as: Option<String>,
    ignored_seat_request: Option<MemberId>,
    terms: Option<Terms>,
    /// Until then the terms are too new to have been read.
    terms_read_at: Option<Instant>,
    /// Typed lines that were not said, and how often that has happened.
    unsaid: (String, u32),
    /// The last game whose end has been noticed.
    last_ended: u32,
    /// Its result has yet to be seen.
    owes_result: bool,
    was_closed: bool,
    /// How many lines have come since the chat was last in sight.
    unread: usize,
    alert: Option<Alert>,
    /// The next second of a countdown on screen.
    countdown_at: Option<Instant>,
}

/// What the rest of the app must act on.
#[derive(Debug)]
pub(crate) struct Changes {
    /// The game whose result is to be shown.
    pub show_result: Option<u32>,
    pub has_new_terms: bool,
}

/// What a room must know of the rest of the app.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Attention {
    pub on_screen: bool,
    pub is_muted: bool,
    /// The last game whose result has been shown, in any window.
    pub shown: u32,
}

impl Room {
    pub(crate) fn new(id: RoomId, client: Client, is_hosted: bool) -> Self {
        Self {
            id,
            channels: Vec::new(),
            view: client.view(),
            held: client.seat(),
            client,
            is_hosted,
            place: None,
            is_stale: false,
            read_to: None,
            games_read: 0,
            challenge: None,
            live: LiveBoard::default(),
            is_flipped: false,
            chat_is_open: false,
            ignores_chat: false,
            met: Vec::new(),
            last_guest: None,
            known_as: None,
            ignored_seat_request: None,
            terms: None,
            terms_read_at: None,
            unsaid: Default::default(),
            last_ended: 0,
            owes_result: false,
            was_closed: false,
            unread: 0,
            alert: None,
            countdown_at: None,
        }
    }

    pub(crate) fn act(&mut self, action: Command, cx: &mut Context) {
        let typed = self.note_saying(&action);
        if let Err(why) = self.client.act(action, cx.now.wall) {
            self.give_back(typed);
            report(why, cx);
        }
    }

    /// Lets the client rest, where nobody is looking and no clock runs.
    pub(crate) fn attend(&mut self, is_on_screen: bool, is_at_hand: bool, cx: &Context) {
        let attention = match is_on_screen {
            true => bisaat_rooms::Attention::Watching,
            false if is_at_hand || self.may_have_live_clock() => bisaat_rooms::Attention::AtHand,
            false => bisaat_rooms::Attention::Elsewhere,
        };
        self.client.attend(attention, cx.now.wall);
    }

    pub(crate) fn dismiss_alert(&mut self) {
        self.alert = None;
    }

    /// Takes in the client's news, and starts whatever it calls for. It runs after each action.
    pub(crate) fn settle(&mut self, attention: Attention, cx: &mut Context) -> Changes {
        if std::mem::replace(&mut self.view, self.client.view()).is_none() {
            self.send_stored_move(cx);
        }
        self.remember_members();
        self.is_stale &= !attention.on_screen && !self.is_awaited();
        let has_new_terms = self.settle_terms(cx);
        // A closed room is not worth dialling again, and a phone that served it has stopped.
        if self.is_closed() && self.client.link() == Link::Connecting {
            self.client.disconnect(cx.now.wall);
        }
        let all = self.client.take_news();
        // After a long absence many moves come at once, and one sound is enough.
        if all.contains(&News::Moved) {
            self.opponent_moved(cx);
        }
        let has_just_ended = all.iter().any(|news| matches!(news, News::Ended(_)));
        let unsaid = all
            .iter()
            .filter_map(|it| if let News::Unsaid(text) = it { Some(&text[..]) } else { None });
        self.give_back(unsaid.collect::<Vec<_>>().join(" "));
        all.into_iter().for_each(|news| self.hear(news, cx));
        self.settle_ticks(cx);
        let show_result = self.settle_result(has_just_ended, attention, cx);
        let closer =
            self.view().and_then(|view| view.closed_by.filter(|&by| Some(by) != view.seat));
        if closer.is_some() && !std::mem::replace(&mut self.was_closed, true) {
            self.alert = Some(if self.owes_result { Alert::Ended } else { Alert::Closed });
        }
        if attention.on_screen {
            self.alert = None;
        }
        self.settle_chat(attention);
        Changes { show_result, has_new_terms }
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        let is_player = self.view.as_ref().is_some_and(|view| view.seat.is_some());
        match news {
            News::FriendArrived if is_player => {
                self.alert = Some(Alert::Arrived);
                cx.cue(Cue::Call);
            }
            News::FriendReady | News::Offered(_) => {
                self.alert.get_or_insert(Alert::Waiting);
                cx.cue(Cue::Call);
            }
            News::Started => {
                self.live.reset();
                (self.is_flipped, self.chat_is_open, self.unread) = (false, false, 0);
                self.alert = is_player.then_some(Alert::Waiting);
                cx.cue(Cue::Call);
            }
            News::Moved if is_player => self.alert = Some(Alert::Waiting),
            News::TakenBack => {
                self.live.reset();
                cx.cue(Cue::Move);
            }
            News::Declined(offer) => cx.tell(Notice::Declined(offer)),
            News::Said(_) => self.unread += 1,
            News::Rejected(why) => report(why, cx),
            _ => {}
        }
    }

    pub(crate) fn deadline(&self, now: Now) -> Option<Instant> {
        let client = self.client.deadline().map(|due| now.instant_of(due));
        [client, self.live.deadline(), self.countdown_at, self.terms_read_at]
            .into_iter()
            .flatten()
            .min()
    }
}

fn report(why: Rejection, cx: &mut Context) {
    // A second tap on a button is not worth a message.
    if why != Rejection::NotNow {
        cx.tell(Notice::Rejected(why));
    }
}
