//! What a room draws before its first game.

use bisaat_rooms::{Action as Command, Invite, Player, Server, Terms, View, online::Rating};
use bisaat_rules::Side;

use super::{ChatView, Control, Unread, chat, names};
use crate::{
    features::{
        online::Person,
        rooms::{Problem, Room, RoomId, Rooms},
        setup::{ClockPicker, Giver, OddsPicker, Setup},
    },
    game::Name,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct LobbyView {
    pub id: RoomId,
    pub invite: Invite,
    /// This device serves the room.
    pub is_hosted: bool,
    /// A number for the two to compare, as the guest came by a code.
    pub check: Option<u16>,
    /// Nobody has the guest's seat.
    pub is_alone: bool,
    pub is_closed: bool,
    pub seats: [SeatView; 2],
    pub free_seat: Option<Control>,
    pub terms: Terms,
    /// Who gives any odds.
    pub giver: Option<Name>,
    /// For the host, who sets the terms.
    pub host: Option<(HostTerms, Control)>,
    /// The player's name, where they may choose it.
    pub name: Option<String>,
    pub chat: Option<ChatView>,
    pub unread: Unread,
    pub app_links: Option<AppLinks>,
    /// Those who could be blocked or reported.
    pub others: Vec<Person>,
    pub status: LobbyStatus,
    pub button: Option<LobbyButton>,
}

#[derive(Debug, PartialEq)]
pub struct SeatView {
    pub side: Side,
    /// `None` while it is free.
    pub person: Option<(Name, Presence)>,
    pub rating: Option<Rating>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Away,
    Online,
    Ready,
}

/// The host's controls over the terms.
#[derive(Debug, Clone, PartialEq)]
pub struct HostTerms {
    pub id: RoomId,
    pub terms: Terms,
    pub clock: ClockPicker,
    pub odds: OddsPicker,
    /// The server can know the players, so the room can be public or rated.
    pub has_identities: bool,
}

/// For someone who came by a browser.
#[derive(Debug, Clone, PartialEq)]
pub struct AppLinks {
    /// It carries their seat into the app.
    pub open: String,
    pub get: Option<String>,
}

/// What the room waits for.
#[derive(Debug, PartialEq)]
pub enum LobbyStatus {
    Closed(Name),
    CutOff(Option<Problem>),
    /// A spectator may get the seat of this guest, who is away.
    SeatPasses(Name),
    WillWatch,
    NoGuest {
        is_public: bool,
    },
    /// The room is a challenge to this friend.
    Challenged {
        name: Name,
        is_sent: bool,
    },
    Guest {
        name: Name,
        is_ready: bool,
    },
    HostAway(Name),
    HostToStart(Name),
    GetReady,
}

#[derive(Debug, PartialEq)]
pub enum LobbyButton {
    AnotherRoom,
    Start(Control),
    Ready(Control),
    Unready(Control),
}

impl LobbyView {
    pub(super) fn of(room: &Room, view: &View, rooms: &Rooms, app: &App) -> Self {
        let control = |command| Control::of(room, command, &app.cx);
        let (is_host, is_alone) = (view.seat == Some(Player::Host), view.players.guest.is_none());
        let swap = Command::SetTerms { terms: view.terms.swapped() };
        let may_name = !view.among_strangers && !view.terms.rated;
        Self {
            id: room.id(),
            invite: view.invite.clone(),
            is_hosted: room.is_hosted(),
            check: view.check,
            giver: names::giver(view, view.terms),
            is_alone,
            is_closed: room.is_closed(),
            seats: Player::BOTH.map(|player| seat(view, player)),
            free_seat: (is_host && room.guest_is_away())
                .then(|| control(Command::GiveSeat { member: None })),
            terms: view.terms,
            host: is_host.then(|| (HostTerms::of(room, view, rooms, app), control(swap))),
            name: may_name.then(|| rooms.preferences().name.clone()),
            chat: (!is_alone || !view.chat.is_empty()).then(|| ChatView::of(room, view, rooms)),
            unread: chat::unread(room),
            app_links: AppLinks::of(room, view, &app.cx),
            others: room.others(),
            status: status(room, view, rooms),
            button: match view.seat {
                _ if room.is_closed() => Some(LobbyButton::AnotherRoom),
                Some(Player::Host) => {
                    (!is_alone).then(|| LobbyButton::Start(control(Command::Start)))
                }
                Some(Player::Guest) if view.ready => {
                    Some(LobbyButton::Unready(control(Command::Ready { ready: false })))
                }
                Some(Player::Guest) => {
                    Some(LobbyButton::Ready(control(Command::Ready { ready: true })))
                }
                None => None,
            },
        }
    }
}

impl HostTerms {
    pub(super) fn of(room: &Room, view: &View, rooms: &Rooms, app: &App) -> Self {
        let custom = view.terms.clock.unwrap_or(app.get::<Setup>().next_game().custom_clock);
        Self {
            id: room.id(),
            terms: view.terms,
            clock: ClockPicker {
                chosen: view
                    .terms
                    .days
                    .is_none()
                    .then(|| rooms.preferences().choice_for(view.terms.clock)),
                custom,
            },
            odds: OddsPicker {
                chosen: view.terms.odds.map(|it| {
                    it.given_by(|it| if it == Player::Host { Giver::First } else { Giver::Second })
                }),
                givers: Player::BOTH.map(|it| names::seated(view, it)),
            },
            has_identities: !room.is_hosted()
                && room.server().is_some_and(Server::may_hold_identity),
        }
    }
}

impl AppLinks {
    pub(super) fn of(room: &Room, view: &View, cx: &Context) -> Option<Self> {
        // With no server the host's browser is the room, so that seat cannot move.
        let can_move = room.server().is_some() || view.seat != Some(Player::Host);
        let seat = room.seat().filter(|_| cx.surroundings.is_browser && can_move)?;
        Some(Self { open: view.invite.app_link(Some(seat.token)), get: view.get_app_url.clone() })
    }
}

fn seat(view: &View, player: Player) -> SeatView {
    let seated = view.players[player].as_ref();
    let presence = |is_online| match is_online {
        false => Presence::Away,
        true if player == Player::Guest && view.ready => Presence::Ready,
        true => Presence::Online,
    };
    SeatView {
        side: view.terms.side_of(player),
        person: seated.map(|it| (names::seated(view, player), presence(it.online))),
        rating: seated.and_then(|it| it.rating).filter(|_| view.terms.needs_identity()),
    }
}

fn status(room: &Room, view: &View, rooms: &Rooms) -> LobbyStatus {
    let [host, guest] = Player::BOTH.map(|player| names::seated(view, player));
    let host_is_away = view.players.host.as_ref().is_none_or(|host| !host.online);
    match view.seat {
        _ if room.is_closed() => LobbyStatus::Closed(host),
        _ if room.is_cut_off() => LobbyStatus::CutOff(rooms.problem.clone()),
        None if room.guest_is_away() && !view.terms.public => LobbyStatus::SeatPasses(guest),
        None => LobbyStatus::WillWatch,
        Some(Player::Host) if view.players.guest.is_none() => {
            let mut friends = rooms.friends().iter().filter(|it| it.met.line.is_some());
            match friends.find(|it| it.sent.as_ref().is_some_and(|it| it.code == view.invite.code))
            {
                Some(friend) => LobbyStatus::Challenged {
                    name: names::given(&friend.met.name),
                    is_sent: rooms.has_sent_challenge(friend),
                },
                None => LobbyStatus::NoGuest { is_public: view.terms.public },
            }
        }
        Some(Player::Host) => LobbyStatus::Guest { name: guest, is_ready: view.ready },
        Some(Player::Guest) if host_is_away => LobbyStatus::HostAway(host),
        Some(Player::Guest) if view.ready => LobbyStatus::HostToStart(host),
        Some(Player::Guest) => LobbyStatus::GetReady,
    }
}
