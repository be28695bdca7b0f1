//! Rooms with no server. Their clients talk to a gateway here, whose sockets and records go through
//! the app's own effects. Nothing is contacted until a client does.

mod carrying;
mod list;

use bisaat_nostr::{Gateway, PortId, RelayList};
pub use bisaat_nostr::{ListError, MAX_RELAYS};
use bisaat_protocol::RequestId;
use bisaat_rooms::{Channel, Output, Token};
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use self::list::Source;
use super::rooms::{RoomId, Rooms};
use crate::{prelude::*, storage::Document};

records! {
    // It holds seats' secrets, so it is never exported.
    record: Record = Kept::local("relays", Subject::SETTINGS),
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    /// The player's own list.
    chosen: Option<RelayList>,
    /// The site's, as it was last fetched.
    from_site: Option<RelayList>,
    /// Each seat that has a record of its room, and when it got one.
    seats: Vec<(Token, Timestamp)>,
}

enum Change {
    Chosen(Option<RelayList>),
    FromSite(RelayList),
    Stored(Token, Timestamp),
    Removed(Token),
}

impl Document for Record {
    const VERSION: u32 = 1;
    type Change = Change;

    fn apply(&mut self, change: &Change) {
        match *change {
            Change::Chosen(ref list) => self.chosen.clone_from(list),
            Change::FromSite(ref list) => self.from_site = Some(list.clone()),
            Change::Stored(seat, _) if self.seats.iter().any(|it| it.0 == seat) => {}
            Change::Stored(seat, at) => self.seats.push((seat, at)),
            Change::Removed(seat) => self.seats.retain(|it| it.0 != seat),
        }
    }
}

/// The feature.
#[derive(Default)]
pub struct Relays {
    pub(super) records: Records,
    gateway: Option<Box<Gateway>>,
    /// The gateway has been told something since it last settled.
    is_stirred: bool,
    was_visible: bool,
    sockets: Vec<(Channel, RequestId)>,
    source: Source,
    /// The seats whose record could not be read.
    unread: Vec<Token>,
    /// What the player last typed as their list, and what is wrong with it.
    refused: Option<(String, ListError)>,
}

/// What can be done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Carry out an order from this room's client.
    Carry(RoomId, Output),
    /// Use the list in this text. Empty text means the standard one.
    Choose(String),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The list, to be changed.
    List,
}

/// What it draws.
#[derive(Debug, PartialEq)]
pub struct ScreenView {
    /// The player's own list, or what they typed for one.
    pub text: String,
    /// What is wrong with that.
    pub fault: Option<ListError>,
    /// The list that is used when they have none, as far as it is known.
    pub standard: RelayList,
    /// The app was started with a list, which wins over any other.
    pub is_overridden: bool,
}

/// Its notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// The list was changed.
    Saved,
}

impl Message for Notice {
    fn style(&self) -> Style {
        Style::PASSING
    }
}

impl Feature for Relays {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, _: &App) -> bool {
        !self.records.record.get().seats.is_empty()
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Carry(room, output) => {
                self.gateway(cx).from_client(PortId(room.0), output, cx.now.wall);
            }
            Action::Choose(text) => match text.parse::<RelayList>() {
                Ok(list) => {
                    self.refused = None;
                    self.records
                        .record
                        .change(Change::Chosen(Some(list).filter(|it| !it.urls().is_empty())));
                    cx.tell(Notice::Saved);
                }
                Err(fault) => self.refused = Some((text, fault)),
            },
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.refused.take_if(|_| !cx.is_on(Screen::List));
        if std::mem::replace(&mut self.was_visible, cx.is_visible)
            && !cx.is_visible
            && self.gateway.is_some()
        {
            self.gateway(cx).suspend();
        }
        self.settle_list(cx);
        self.settle_gateway(cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let gateway = self.gateway.as_ref().and_then(|it| it.deadline());
        gateway.map(|due| cx.now.instant_of(due)).into_iter().chain(self.source.deadline()).min()
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            Event::Loaded => {
                self.ask_for_override(cx);
                self.remove_unused(cx.get::<Rooms>(), cx);
            }
            Event::Resumed | Event::Reconnected if self.gateway.is_some() => {
                self.unread.drain(..).for_each(|seat| carrying::load(seat, cx));
                self.gateway(cx).wake(cx.now.wall);
            }
            _ => {}
        }
    }
}

impl Shows<Relays> for Screen {
    type View = ScreenView;

    fn view(self, relays: &Relays, app: &App) -> Option<ScreenView> {
        let chosen = relays.records.record.get().chosen.as_ref().map(ToString::to_string);
        let (typed, fault) = relays.refused.clone().unzip();
        Some(ScreenView {
            text: typed.or(chosen).unwrap_or_default(),
            fault,
            standard: relays.standard_list(&app.cx),
            is_overridden: relays.source.is_overridden(),
        })
    }
}
