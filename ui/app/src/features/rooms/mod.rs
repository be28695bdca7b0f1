//! Games with someone on another device: getting into a room, playing in it, and keeping its games.

mod asking;
mod conduct;
mod entering;
mod friends;
mod keeping;
mod messages;
mod nearby;
mod preferences;
mod room;
mod seats;
mod terms;
pub mod view;

use std::time::Duration;

use bisaat_rooms::{Action as Command, Code, FriendId, Server};

use self::{
    entering::Entering,
    friends::{FriendChange, Friends},
    room::Attention,
    seats::{Filing, SeatEvent, Seats},
};
pub use self::{
    messages::{
        Action, Destination, Notice, Problem, RoomAction, RoomId, RoomSheet, Screen, Sheet,
        TermsChange,
    },
    preferences::Preferences,
    room::{Alert, Room},
    view::{Banner, RoomCard, ScreenView, SheetView},
};
pub(super) use self::{preferences::Preference, seats::Deadline};
use super::online::{self, Online};
use crate::{prelude::*, storage::Chosen};

/// The most rooms that the player can be in.
pub const MAX_ROOMS: usize = 30;

records! {
    preferences: Chosen<Preferences> = Kept::portable("rooms", Subject::SETTINGS),
    // These hold secrets, so they are never exported.
    seats: Seats = Kept::local("room-seat", Subject::GAME),
    friends: Friends = Kept::local("friends", Subject::STATS),
}

/// The feature.
#[derive(Default)]
pub struct Rooms {
    pub(super) records: Records,
    /// The rooms that the player is in, oldest first.
    open: Vec<Room>,
    entering: Option<Entering>,
    /// The other devices nearby, to be tried if that one has no room with this code.
    untried: Option<(Code, Vec<Server>)>,
    /// Rooms whose referee has yet to hear that the player left.
    leaving: Vec<Room>,
    /// Rooms that are followed only for a friend's challenges.
    lines: Vec<Room>,
    /// Those whose challenge waits for an answer.
    challengers: Vec<FriendId>,
    last_id: RoomId,
    /// The room that was last on screen, to which the player expects to be called back.
    at_hand: Option<RoomId>,
    /// Its logic has come.
    has_started: bool,
    /// The last way in that was tried, or that waits for the player's word.
    destination: Option<Destination>,
    problem: Option<Problem>,
    /// The step towards typed chat that waits for the player to accept the rules of conduct.
    awaits_conduct: Option<Command>,
    /// The games that have been handed to the history, and whose saves are under way.
    filing: Vec<Filing>,
}

impl Feature for Rooms {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = Banner;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, _: &App) -> bool {
        let seats = self.records.seats.get();
        !(seats.held.is_empty()
            && seats.unfiled.is_empty()
            && self.friends().is_empty()
            && self.open.is_empty())
    }

    fn stand_in(&self, cx: &mut Context) {
        let held = self.records.seats.get().held.iter();
        let mut playing = held.filter(|it| it.stay == seats::Stay::In && it.place.is_playing);
        let games = playing.clone().filter_map(|it| it.open.as_ref());
        cx.guard(games.map(|it| it.past.game.position().clone()).collect());
        cx.bar_engine(playing.any(|it| !it.place.is_lasting).then(|| Screen::Friend.into()));
    }

    fn advance(&mut self, cx: &mut Context) {
        self.connected().for_each(|room| room.client.tick(cx.now.wall));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        if matches!(
            action,
            Action::SetServer(_) | Action::Enter(_) | Action::In(_, RoomAction::Do(_))
        ) {
            online::forget_failure(cx);
        }
        match action {
            Action::Enter(destination) => self.enter_or_ask(destination, cx),
            Action::EnterAnyway => self.enter_anyway(cx),
            Action::NewLink(id) => self.replace(id, cx),
            Action::Play(friend) => self.play_friend(friend, cx),
            Action::Decline(friend) => self.answer_challenges(|id, _| id == friend, cx),
            Action::Forget(friend) if cx.shows(Sheet::Forget(friend)) => {
                self.records.friends.change(FriendChange::Forget(friend));
            }
            Action::Forget(friend) => cx.show(Sheet::Forget(friend)),
            Action::Rename(name) => {
                self.open.iter_mut().for_each(|room| room.client.rename(&name, cx.now.wall));
                self.prefer(Preference::Name(name));
            }
            Action::SetServer(text) => self.set_server(text.trim()),
            Action::Mute(is_muted) => self.prefer(Preference::Muted(is_muted)),
            Action::In(id, action) => self.act_in(id, action, cx),
        }
    }

    fn board(&mut self, screen: Screen, action: BoardAction, cx: &mut Context) {
        if let Screen::Room(id) = screen {
            self.room_mut(id).into_iter().for_each(|room| room.use_board(action, cx));
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.settle_entering(cx);
        self.settle_conduct(cx);
        for id in self.open.iter().map(Room::id).collect::<Vec<_>>() {
            self.settle_room(id, cx);
        }
        self.connected().for_each(|room| room.send(cx));
        self.settle_leaving(cx);
        match cx.screen() {
            AnyScreen::Rooms(Screen::Room(id)) if self.room(id).is_none() => cx.go_home(),
            AnyScreen::Rooms(_) | AnyScreen::Online(online::Screen::Hub) => {}
            _ if cx.shows(Sheet::Switch) => {}
            _ => (self.problem, self.destination) = (None, None),
        }
        self.store_seats(cx);
        self.file_games(cx);
        self.settle_friends(cx);
        self.lines.iter_mut().chain(&mut self.open).for_each(|room| room.send(cx));

        cx.bar_engine(self.playing().map(|room| room.screen().into()));
        cx.guard(
            self.open
                .iter()
                .filter_map(|room| room.position_at_stake(self.records.seats.get()))
                .collect(),
        );
        cx.frame.keeps_awake |= self.open.iter().any(|room| room.needs_screen(cx));
        // A chat app's "Open in browser" takes the address with it.
        let invite = self.room_on(cx.screen()).and_then(Room::invite);
        cx.frame.path = invite.map(|invite| invite.path());
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        // Only open rooms are settled, so another's result or clock would stay due for ever.
        let others = self
            .leaving
            .iter()
            .chain(&self.lines)
            .chain(self.entering.as_ref().and_then(Entering::room));
        let others = others.filter_map(|room| Some(cx.now.instant_of(room.client.deadline()?)));
        // The list shows the time left to the minute.
        let is_listed = cx.is_visible && matches!(cx.screen(), AnyScreen::Home(_));
        let listed = self
            .open
            .iter()
            .filter(|_| is_listed)
            .filter_map(|room| room.time_left(cx))
            .filter(|it| !it.is_zero());
        let minutes = listed.map(|left| {
            cx.now.steady + Duration::from_millis(left.as_millis() as u64 % 60_000 + 1)
        });
        others.chain(minutes).chain(self.open.iter().filter_map(|room| room.deadline(cx.now))).min()
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match *event {
            Event::Loaded | Event::Reloaded => {
                self.has_started = true;
                self.take_seats_again(cx);
            }
            // After a spell in the background, neither a connection nor a listener can be trusted.
            Event::Resumed | Event::Reconnected => {
                self.serve_nearby_again(cx);
                self.open
                    .iter_mut()
                    .chain(&mut self.lines)
                    .for_each(|room| room.client.wake(cx.now.wall));
                self.try_entering_again(cx);
                self.leave_again(cx);
            }
            // No verdict that comes later brings a deleted game back.
            Event::GameDeleted(id) => self.records.seats.change(seats::SeatChange::Deleted(id)),
            _ => {}
        }
    }

    fn open_link(&mut self, link: &str, cx: &mut Scope<Self>) -> bool {
        let is_invite = link.contains("/j/");
        if is_invite {
            // It says so there if the rest of the code cannot be fetched.
            if !self.has_started {
                cx.open(Screen::Friend);
            }
            cx.dispatch(Action::Enter(Destination::Join(link.to_owned())).into());
        }
        is_invite
    }

    fn tab(_: Screen) -> Option<Tab> {
        Some(Tab::Play)
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen != Screen::Friend
    }

    fn stands_on(screen: Screen, open: &[AnyScreen]) -> usize {
        match screen {
            Screen::Friend => open.len(),
            Screen::Room(_) => usize::from(open.first() == Some(&online::Screen::Hub.into())),
        }
    }

    /// One at a time, and a running clock's first. In one room, news that another has closed would
    /// seem to be about this one.
    fn banners(&self, app: &App) -> Vec<Banner> {
        let is_in_room = self.room_on(app.screen()).is_some();
        let all = self.playing().into_iter().chain(self.open.iter().rev()).filter_map(Banner::of);
        all.filter(|it| !is_in_room || it.alert != Alert::Closed).take(1).collect()
    }
}

impl Rooms {
    /// The rooms that the player is in.
    pub fn open(&self) -> &[Room] {
        &self.open
    }

    /// One of them.
    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.open.iter().find(|room| room.id() == id)
    }

    /// The one that `screen` shows, if it shows one.
    pub fn room_on(&self, screen: AnyScreen) -> Option<&Room> {
        self.open.iter().find(|room| screen == room.screen().into())
    }

    /// The player's choices about rooms.
    pub fn preferences(&self) -> &Preferences {
        self.records.preferences.get()
    }

    /// Those of the player's games that have days for each move.
    pub(super) fn deadlines(&self) -> impl Iterator<Item = Deadline> {
        self.records.seats.get().held.iter().filter_map(seats::StoredSeat::deadline)
    }

    /// The server on which rooms are made and bare codes are looked up.
    pub(super) fn server<'a>(&'a self, cx: &'a Context) -> Option<&'a Server> {
        let (here, own) = (&cx.surroundings, self.preferences().server.as_ref());
        if here.is_browser {
            here.page_origin.as_ref()
        } else {
            own.or(here.default_server.as_ref())
        }
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        self.records.preferences.change(preference);
    }

    /// The room in which the player has a game with a live clock under way.
    fn playing(&self) -> Option<&Room> {
        self.open.iter().find(|room| room.may_have_live_clock())
    }

    fn room_mut(&mut self, id: RoomId) -> Option<&mut Room> {
        self.open.iter_mut().find(|room| room.id() == id)
    }

    /// Every room that has a connection to keep up.
    fn connected(&mut self) -> impl Iterator<Item = &mut Room> {
        let entering = self.entering.as_mut().and_then(Entering::room_mut);
        self.leaving.iter_mut().chain(entering).chain(&mut self.lines).chain(&mut self.open)
    }

    fn act_in(&mut self, id: RoomId, action: RoomAction, cx: &mut Scope<Self>) {
        let Some(room) = self.room_mut(id) else { return };
        match action {
            RoomAction::Do(command) => self.do_or_ask(id, command, cx),
            RoomAction::AcceptConduct => self.accept_conduct(id, cx),
            RoomAction::IgnoreChat => room.ignore_chat(),
            RoomAction::IgnoreSeatRequest(member) => room.ignore_seat_request(member),
            RoomAction::Dismiss => room.dismiss_alert(),
            RoomAction::Chat(is_open) => {
                room.open_chat(is_open);
                cx.close_sheet();
            }
            RoomAction::Terms(change) => {
                if let Some(terms) = room.view().map(|view| view.terms) {
                    let terms = self.changed(terms, change, cx);
                    self.do_or_ask(id, Command::SetTerms { terms }, cx);
                }
            }
        }
    }

    fn set_server(&mut self, text: &str) {
        let server = (!text.is_empty()).then(|| text.parse()).transpose();
        self.problem = server.clone().err().map(Problem::Address);
        if let Ok(server) = server {
            self.prefer(Preference::Server(server));
        }
    }

    fn settle_room(&mut self, id: RoomId, cx: &mut Scope<Self>) {
        let (is_muted, on_screen) = (self.preferences().is_muted, cx.is_on(Screen::Room(id)));
        let Some(room) = self.open.iter_mut().find(|room| room.id() == id) else { return };
        room.identify(cx.get::<Online>(), cx.now.wall);
        if on_screen {
            self.at_hand = Some(id);
        }
        room.attend(on_screen, self.at_hand == Some(id), cx);
        let shown = room.stored_in(self.records.seats.get()).map_or(0, |stored| stored.shown);
        let changes = room.settle(Attention { on_screen, is_muted, shown }, cx);
        if let Some(number) = changes.show_result {
            room.note(SeatEvent::Shown(number), &mut self.records.seats, cx);
            cx.show(Sheet::Of(id, RoomSheet::Result));
        }
        if changes.has_new_terms {
            // A yes that is on its way was to the old ones.
            if cx.shows(Sheet::Of(id, RoomSheet::Terms)) {
                cx.close_sheet();
            }
            cx.call(move |online: &mut Online, _| {
                online.drop_waiting(|it| asking::is_a_yes(it, id));
            });
        }

        let failure = room.client.failure().zip(room.held.as_ref());
        let is_elsewhere =
            matches!(cx.screen(), AnyScreen::Home(_) | AnyScreen::Online(online::Screen::Hub));
        if let Some((failure, seat)) = failure.filter(|_| !room.is_closed()) {
            self.problem = Some(Problem::Failed(seat.server.clone(), failure));
            self.leave(|room| room.id() == id, cx);
            if !on_screen {
                cx.tell(Notice::Gone);
            } else if cx.holds(online::Screen::Hub) {
                cx.open(online::Screen::Hub);
            } else {
                cx.go_home();
                cx.open(Screen::Friend);
            }
        } else if room.is_closed() && room.alert().is_none() && is_elsewhere
            || room.is_done_with() && !cx.holds(Screen::Room(id))
            || room.has_lapsed()
        {
            self.leave(|room| room.id() == id, cx);
        }
    }
}
