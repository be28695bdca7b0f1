//! Getting into a room.

use bisaat_protocol::{NearbyError, NearbyOrder};
use bisaat_rooms::{Client, Code, Failure, Invite, Pasted, Refusal, Seat, Server, Terms};

use super::{
    Action, Destination, MAX_ROOMS, Problem, Room, RoomId, Rooms, Screen, Sheet,
    friends::{FriendChange, Sent},
    nearby::order_nearby,
};
use crate::{
    AnyAction,
    features::online::{self, Online},
    prelude::*,
};

/// A room that the player is on the way into. Those that they are in stay until they arrive.
#[derive(Debug)]
pub(super) enum Entering {
    /// This device has yet to start serving it.
    Nearby,
    /// This device is looking for the one nearby that serves it.
    Search(Code),
    Room(Box<Room>, Option<Server>),
}

/// As what the player comes to a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Friend,
    Stranger,
    Watcher,
}

impl Entering {
    pub fn room(&self) -> Option<&Room> {
        if let Self::Room(room, _) = self { Some(room) } else { None }
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        if let Self::Room(room, _) = self { Some(room) } else { None }
    }
}

impl Rooms {
    /// Whether the player is on the way into a room.
    pub fn is_entering(&self, online: &Online) -> bool {
        self.entering.is_some()
            || matches!(online.waiting(), Some(AnyAction::Rooms(Action::Enter(_))))
    }

    /// Why the last way in did not work.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Takes a seat that the queue has found. Its game has begun, so it takes over the screen.
    pub(crate) fn take_seat(&mut self, seat: Seat, cx: &mut Context) {
        let room = self.new_room(Client::resume(seat, "", cx.now.wall), false);
        cx.open(online::Screen::Hub);
        self.arrive(room, cx);
        cx.cue(Cue::Call);
    }

    pub(super) fn enter_or_ask(&mut self, destination: Destination, cx: &mut Scope<Self>) {
        let named = match &destination {
            Destination::Join(text) => text.parse().ok(),
            &Destination::Sit(code) | &Destination::Watch(code) => Some(Pasted::from(code)),
            _ => None,
        };
        let is_named = |room: &&Room| {
            let key = room.invite().and_then(|it| it.key);
            named.as_ref().zip(room.seat()).is_some_and(|(named, seat)| {
                named.code == seat.code
                    && (named.server.is_none() || named.server == seat.server)
                    && named.key.zip(key).is_none_or(|(named, key)| named == key)
                    && named.token.is_none_or(|token| token == seat.token)
            })
        };
        if let Some(room) = self.open.iter().find(is_named) {
            cx.open(room.screen());
        } else if self.open.iter().any(|room| is_in_the_way(room, &destination)) {
            self.destination = Some(destination);
            cx.show(Sheet::Switch);
        } else {
            self.enter(destination, cx);
        }
    }

    /// The player has agreed to give up their game for the room that they wanted.
    pub(super) fn enter_anyway(&mut self, cx: &mut Scope<Self>) {
        if let Some(destination) = self.destination.take_if(|_| cx.shows(Sheet::Switch)) {
            self.leave(|room| is_in_the_way(room, &destination), cx);
            self.enter(destination, cx);
        }
    }

    /// Closes a room, and makes another in the same way.
    pub(super) fn replace(&mut self, id: RoomId, cx: &mut Scope<Self>) {
        let Some(room) = self.room(id).filter(|room| room.is_idle_host()) else { return };
        let destination = match room.server() {
            _ if room.is_hosted() => Destination::CreateNearby,
            Some(_) => Destination::Create,
            None => Destination::CreateServerless,
        };
        self.leave(|room| room.id() == id, cx);
        self.enter_or_ask(destination, cx);
    }

    pub(super) fn settle_entering(&mut self, cx: &mut Scope<Self>) {
        if !is_at_entrance(cx) {
            self.give_up_entering(cx);
        }
        let Some(Entering::Room(room, server)) = &self.entering else { return };
        if let Some(failure) = room.client.failure() {
            let (problem, untried) =
                (Problem::Failed(server.clone(), failure), self.untried.take());
            self.give_up_entering(cx);
            if let Some((code, hosts)) = untried.filter(|_| may_be_elsewhere(failure)) {
                return self.try_hosts(code, hosts, cx);
            }
            self.problem = Some(problem);
            if failure != Failure::Unreachable {
                self.note_answered(cx);
            }
        } else if room.client.room().is_some()
            && let Some(Entering::Room(mut room, _)) = self.entering.take()
        {
            self.note_answered(cx);
            let invite = room.client.view().map(|view| view.invite);
            if let Some((Destination::Challenge(friend), invite)) =
                self.destination.take().zip(invite)
            {
                let sent = Sent { code: invite.code, link: invite.app_link(None) };
                self.records.friends.change(FriendChange::Sent(friend, Some(sent)));
            }
            room.held = room.client.seat();
            self.arrive(*room, cx);
        }
    }

    /// The player may have been away to turn Wi-Fi on, or to let the app use the local network.
    pub(super) fn try_entering_again(&mut self, cx: &mut Scope<Self>) {
        if let Some(Entering::Room(room, _)) = &mut self.entering {
            room.client.wake(cx.now.wall);
        } else if self.lacked_network()
            && let Some(destination) = self.destination.clone().filter(|_| is_at_entrance(cx))
        {
            self.enter_or_ask(destination, cx);
        }
    }

    /// Whether the last way in failed for want of the right network.
    fn lacked_network(&self) -> bool {
        matches!(
            (&self.problem, &self.destination),
            (Some(Problem::Failed(_, Failure::Unreachable) | Problem::NotNearby), _)
                | (Some(Problem::Nearby(NearbyError::NoNetwork)), Some(Destination::Join(_)))
        )
    }

    pub(super) fn new_room(&mut self, client: Client, is_hosted: bool) -> Room {
        self.last_id.0 += 1;
        Room::new(self.last_id, client, is_hosted)
    }

    /// The link that was being followed is no longer a challenge to show.
    fn note_answered(&mut self, cx: &Context) {
        if let Some(Destination::Join(link)) = self.destination.clone() {
            self.answer_challenges(|_, invite| invite == link, cx);
        }
    }

    fn arrive(&mut self, room: Room, cx: &mut Context) {
        self.leave(Room::gives_way, cx);
        cx.open(room.screen());
        self.open.push(room);
    }

    fn enter(&mut self, destination: Destination, cx: &mut Scope<Self>) {
        self.give_up_entering(cx);
        let needs_name = matches!(destination, Destination::CreatePublic | Destination::Sit(_));
        if needs_name || matches!(destination, Destination::Watch(_)) {
            cx.open(online::Screen::Hub);
        } else {
            cx.open(Screen::Friend);
        }
        let is_nameless = |server: &Server| cx.get::<Online>().identity_on(server).is_none();
        if let Some(server) = self.server(cx).filter(|it| needs_name && is_nameless(it)) {
            return online::after_naming(server.clone(), Action::Enter(destination).into(), cx);
        }
        self.problem = self.set_out(&destination, cx).err();
        self.destination = Some(destination);
    }

    fn set_out(&mut self, destination: &Destination, cx: &mut Scope<Self>) -> Result<(), Problem> {
        if self.open.iter().filter(|room| !room.gives_way()).count() >= MAX_ROOMS {
            return Err(Problem::TooManyRooms);
        }
        let (listed, own) = (Pasted::from, self.server(cx).cloned());
        match *destination {
            Destination::Create => self.create(own, false, false, cx),
            Destination::CreateServerless => self.create(None, false, false, cx),
            Destination::Challenge(id) => {
                let line = self.records.friends.get().find(id).and_then(|it| it.met.line.clone());
                self.create(line.map_or(own, |line| line.server), false, false, cx);
            }
            Destination::CreatePublic => {
                self.create(Some(own.ok_or(no_server(cx))?), true, false, cx);
            }
            Destination::Join(ref text) => {
                self.join(text.parse().map_err(Problem::Invite)?, Role::Friend, cx)?;
            }
            Destination::Sit(code) => self.join(listed(code), Role::Stranger, cx)?,
            Destination::Watch(code) => self.join(listed(code), Role::Watcher, cx)?,
            Destination::CreateNearby => {
                // This device serves one room at a time, and opening the next closes the last.
                self.leave(Room::is_hosted, cx);
                self.leaving.iter_mut().for_each(|room| room.is_hosted = false);
                self.entering = Some(Entering::Nearby);
                order_nearby(NearbyOrder::Open, cx);
            }
        }
        Ok(())
    }

    pub(super) fn create(
        &mut self,
        server: Option<Server>,
        public: bool,
        is_hosted: bool,
        cx: &Scope<Self>,
    ) {
        let (chosen, token) = (self.preferences(), (cx.surroundings.draw_token)());
        let listed = Terms { clock: Some(chosen.sought_clock), public, ..Terms::default() };
        let (terms, role) =
            if public { (listed, Role::Stranger) } else { (self.usual_terms(), Role::Friend) };
        let client = Client::create(server.clone(), terms, &chosen.name, token, cx.now.wall);
        self.connect(client, server, role, is_hosted, cx);
    }

    pub(super) fn join(
        &mut self,
        pasted: Pasted,
        role: Role,
        cx: &mut Scope<Self>,
    ) -> Result<(), Problem> {
        let Pasted { code, server, token, key } = pasted;
        let server = match server {
            _ if code.is_serverless() => None,
            Some(server) => Some(server),
            None if !code.is_nearby() => Some(self.server(cx).cloned().ok_or(no_server(cx))?),
            None if cx.surroundings.is_browser => {
                let host = cx.surroundings.page_origin.clone().filter(Server::is_local);
                Some(host.ok_or(Problem::NearbyNeedsLink)?)
            }
            None => {
                self.search_nearby(code, cx);
                return Ok(());
            }
        };
        let invite = Invite { server: server.clone(), code, key };
        if cx.surroundings.is_browser && server.is_some() && server != cx.surroundings.page_origin {
            cx.push(Effect::Navigate(invite.link(None)));
            return Ok(());
        }
        let token = token.unwrap_or_else(cx.surroundings.draw_token);
        let client = Client::join(invite, &self.preferences().name, token, cx.now.wall);
        self.connect(client, server, role, false, cx);
        Ok(())
    }

    fn connect(
        &mut self,
        mut client: Client,
        server: Option<Server>,
        role: Role,
        is_hosted: bool,
        cx: &Scope<Self>,
    ) {
        match role {
            Role::Friend => client.introduce(self.own_friend_id(cx)),
            Role::Stranger => {}
            Role::Watcher => client.only_watch(),
        }
        if let Some(me) = server.as_ref().and_then(|it| cx.get::<Online>().identity_on(it)) {
            client.identify(me.secret, cx.now.wall);
        }
        self.entering = Some(Entering::Room(self.new_room(client, is_hosted).into(), server));
    }

    fn give_up_entering(&mut self, cx: &mut Context) {
        self.untried = None;
        match self.entering.take() {
            Some(Entering::Nearby) => order_nearby(NearbyOrder::Close, cx),
            Some(Entering::Room(room, _)) => self.begin_leaving(*room, cx),
            Some(Entering::Search(_)) | None => {}
        }
    }
}

/// A running clock does not wait, and this device serves one room nearby at a time.
fn is_in_the_way(room: &Room, destination: &Destination) -> bool {
    room.may_have_live_clock()
        || *destination == Destination::CreateNearby && room.is_hosted() && room.may_be_playing()
}

/// Whether the room could be on another of the devices nearby.
fn may_be_elsewhere(failure: Failure) -> bool {
    matches!(failure, Failure::Unreachable | Failure::Refused(Refusal::UnknownRoom))
}

fn no_server(cx: &Context) -> Problem {
    if cx.surroundings.is_browser { Problem::NoServerOnSite } else { Problem::NoServer }
}

/// Whether the screen is one from which rooms are entered.
fn is_at_entrance(cx: &Context) -> bool {
    cx.is_on(Screen::Friend) || cx.is_on(online::Screen::Hub)
}
