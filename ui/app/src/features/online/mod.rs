//! Playing strangers: who the player is on a server, the search for a game, and the ranks.

mod answers;
mod fetching;
mod identity;
mod messages;
mod recovery;
mod requests;
mod search;
mod seeking;
pub mod view;

use bisaat_rooms::{
    Server, Token,
    online::{Ask, Leaders, Me, PlayerId, Profile, Speed},
};

pub use self::{
    fetching::{Fetched, Lobby, Ranking},
    identity::Identity,
    messages::{Action, Notice, Person, Screen, Sheet, Trouble},
    search::Search,
    view::{ScreenView, SearchBar, SheetView},
};
use self::{
    identity::{Identities, IdentityChange, IdentityEvent},
    requests::Requests,
};
use super::rooms::{self, Preference, Room, RoomSheet, Rooms};
use crate::{AnyAction, AnyNotice, prelude::*};

records! {
    // It holds secrets, so it is never exported. A recovery code moves a player instead.
    identities: Identities = Kept::local("identities", Subject("subject-identity")),
}

/// The feature.
#[derive(Default)]
pub struct Online {
    pub(super) records: Records,
    /// The server that all the rest is about.
    server: Option<Server>,
    requests: Requests,
    /// The player, as the server last described them. Their wait is by this device's clock, and
    /// their recovery code is left out.
    me: Option<Me>,
    /// The recovery code. It is asked for each time that it is shown, so it is never an old one.
    code: Fetched<String>,
    lobby: Fetched<Lobby>,
    poll_at: Option<Instant>,
    search: Option<Search>,
    ranking: Ranking,
    /// Whether `ranking` stays as it is, whatever more is heard of the player.
    ranking_is_settled: bool,
    leaders: Fetched<Leaders>,
    profile: Fetched<Profile>,
    /// The speed chosen for the profile's graph.
    charted: Option<Speed>,
    /// The screen that was last fetched for.
    fetched_for: Option<AnyScreen>,
    /// Whom the conduct sheet is about.
    person: Option<Person>,
    /// Why what was asked in the open sheet was not done.
    refusal: Option<Trouble>,
    /// Whether the server has been asked why the player's room knows no name for them.
    asked_if_signed_out: bool,
    /// What waits for the player to get a name. It is dropped if they leave that screen.
    waiting: Option<(AnyScreen, AnyAction)>,
}

impl Feature for Online {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = SearchBar;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, app: &App) -> bool {
        !self.records.identities.get().is_empty() || !app.get::<Rooms>().open().is_empty()
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        self.refusal = None;
        forget_failure(cx);
        match action {
            Action::Clock(clock) => {
                cx.call(move |rooms: &mut Rooms, _| rooms.prefer(Preference::SoughtClock(clock)));
            }
            Action::Find => self.begin_search(cx),
            Action::Cancel => self.end_search(cx),
            Action::Refresh => self.fetch_again(cx),
            Action::Rank(ranking) => {
                (self.ranking, self.leaders) = (ranking, Fetched::Unasked);
                self.ranking_is_settled = true;
            }
            Action::Chart(speed) => self.charted = Some(speed),
            Action::Consider(person) => self.consider(person, cx),
            Action::KeepCode => self.keep_code(cx),
            Action::RenewCode => self.renew_code(cx),
            // Each report is kept, so a second tap must not file another.
            Action::Report(_) if self.is_busy() => {}
            Action::Block | Action::Report(_) => self.act_on_person(action, cx),
            // The opponent is owed a result against the player who began the game.
            Action::Delete | Action::Recover(_) if cx.engine_is_barred() => cx.tell(Notice::InGame),
            // A second tap must not draw an identity twice.
            _ if self.is_busy() => {}
            Action::MoreLeaders => self.fetch_more_leaders(cx),
            Action::Register => match self.server(cx).cloned() {
                Ok(server) => self.register(server, cx),
                Err(trouble) => self.refuse(trouble, cx),
            },
            Action::Rename(name) => self.ask_server(Ask::Rename { name }, cx),
            Action::Recover(code) => self.ask_server(Ask::Recover { code }, cx),
            Action::Delete => self.ask_server(Ask::Delete, cx),
            Action::Unblock(player) => self.ask_server(Ask::Unblock { player }, cx),
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        while let Some(request) = self.requests.take_overdue(cx) {
            self.take_answer(request, None, cx);
        }
        let server = cx.get::<Rooms>().server(cx).cloned();
        if self.server != server {
            self.end_search(cx);
            (self.server, self.me) = (server, None);
            self.fetch_again(cx);
        }
        self.refusal.take_if(|_| !shows_own_sheet(cx));
        self.settle_signing_out(cx);
        self.settle_search(cx);
        self.settle_fetching(cx);
        self.settle_code(cx);
        cx.frame.keeps_awake |= self.search.is_some();
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let search = self.search.as_ref().filter(|_| cx.is_visible);
        let search = search.and_then(|it| it.deadline(cx.now, cx.is_on(Screen::Hub)));
        let wait = self.wait_left(cx).filter(|_| self.poll_at.is_some());
        let wait = wait.map(|left| cx.now.steady + left);
        [search, wait, self.poll_at, self.requests.deadline()].into_iter().flatten().min()
    }

    fn tab(screen: Screen) -> Option<Tab> {
        (screen == Screen::Hub).then_some(Tab::Play)
    }

    fn stands_on(screen: Screen, open: &[AnyScreen]) -> usize {
        if screen == Screen::Hub { 0 } else { open.len() }
    }

    fn banners(&self, app: &App) -> Vec<SearchBar> {
        let search = self.search.iter().filter(|_| !app.cx.is_on(Screen::Hub));
        search.map(|search| SearchBar { clock: search.clock }).collect()
    }
}

impl Online {
    /// Who the player is on their server, once they have a name there.
    pub fn identity(&self) -> Option<&Identity> {
        self.identity_on(self.server.as_ref()?)
    }

    /// The search under way.
    pub fn search(&self) -> Option<&Search> {
        self.search.as_ref()
    }

    /// Whether something that the player asked for has yet to be answered.
    pub fn is_busy(&self) -> bool {
        self.requests.has(requests::is_awaited_by_player)
    }

    pub(super) fn identity_on(&self, server: &Server) -> Option<&Identity> {
        self.records.identities.get().known_to(server)
    }

    /// The action that waits for the player to get a name.
    pub(super) fn waiting(&self) -> Option<&AnyAction> {
        self.waiting.as_ref().map(|(_, action)| action)
    }

    pub(super) fn drop_waiting(&mut self, is_unwanted: impl Fn(&AnyAction) -> bool) {
        self.waiting.take_if(|(_, action)| is_unwanted(action));
    }

    /// The server to play strangers on, or why there is none.
    fn server(&self, cx: &Context) -> Result<&Server, Trouble> {
        match &self.server {
            Some(server) if server.may_hold_identity() => Ok(server),
            Some(server) => Err(Trouble::Insecure(server.clone())),
            None if cx.surroundings.is_browser => Err(Trouble::NoServerOnSite),
            None => Err(Trouble::NoServer),
        }
    }

    /// Whether that is the player's own number on their server.
    fn is_oneself(&self, player: PlayerId) -> bool {
        self.identity().is_some_and(|me| me.player == Some(player))
    }

    fn secret_for(&self, server: &Server) -> Option<Token> {
        Some(self.identity_on(server)?.secret)
    }

    fn own_secret(&self) -> Option<Token> {
        Some(self.identity()?.secret)
    }

    fn consider(&mut self, person: Person, cx: &mut Scope<Self>) {
        let me = person.server.as_ref().and_then(|server| self.identity_on(server));
        if me.is_some_and(|me| me.player.is_some() && me.player == person.player) {
            return;
        }
        // Someone chosen from their profile may also be in one of the player's rooms.
        let mut here = cx.get::<Rooms>().open().iter().flat_map(Room::others);
        let is_same = |other: &Person| {
            other.player.is_some()
                && (other.player, &other.server) == (person.player, &person.server)
        };
        let member = person.member.or_else(|| here.find(is_same)?.member);
        self.person = Some(Person { member, ..person });
        cx.show(Sheet::Conduct);
    }

    fn act_on_person(&mut self, action: Action, cx: &mut Scope<Self>) {
        let Some(Person { server, player, member, .. }) = self.person.clone() else { return };
        let is_theirs =
            |room: &&Room| room.seat().is_some_and(|it| Some(it.code) == member.map(|it| it.0));
        let room = cx.get::<Rooms>().open().iter().find(is_theirs);
        if let (Action::Block, Some(id), Some((_, member))) = (&action, room.map(Room::id), member)
        {
            cx.call(move |rooms: &mut Rooms, cx| rooms.block(id, member, cx));
        }
        let ask = match (&action, player, room) {
            (&Action::Report(complaint), Some(player), _) => {
                Ask::Report { player, complaint, room: member.map(|(code, _)| code) }
            }
            (&Action::Report(complaint), None, _) => {
                let Some((seat, (room, member))) = room.and_then(Room::seat).zip(member) else {
                    return close_own_sheet(cx);
                };
                Ask::ReportGuest { room, token: seat.token, member, complaint }
            }
            (_, Some(player), _) => Ask::Block { player },
            // Nothing would know someone with no identity if they came by the link again.
            (_, None, Some(room)) if room.is_idle_host() => {
                return cx.show(rooms::Sheet::Of(room.id(), RoomSheet::NewLink));
            }
            (_, None, _) => return conclude(Notice::Blocked, cx),
        };
        let Some(server) = server else { return close_own_sheet(cx) };
        match self.secret_for(&server) {
            None => self.name_then(server, action.into(), cx),
            secret => self.requests.send(server, secret, ask, cx),
        }
    }

    fn name_then(&mut self, server: Server, action: AnyAction, cx: &mut Context) {
        if server.may_hold_identity() {
            self.waiting = Some((cx.screen(), action));
            self.register(server, cx);
        } else {
            self.refuse(Trouble::Insecure(server), cx);
        }
    }

    fn register(&mut self, server: Server, cx: &mut Context) {
        if self.records.identities.get().drawn_for(&server).is_none() {
            self.note(&server, (cx.surroundings.draw_token)(), IdentityEvent::Drawn);
        }
        let secret = self.records.identities.get().drawn_for(&server).map(|it| it.secret);
        self.requests.send(server, secret, Ask::Register, cx);
    }

    fn ask_server(&mut self, ask: Ask, cx: &mut Context) {
        let is_recovery = matches!(ask, Ask::Recover { .. });
        let secret =
            if is_recovery { Some((cx.surroundings.draw_token)()) } else { self.own_secret() };
        match self.server(cx).cloned() {
            Ok(server) => self.requests.send(server, secret, ask, cx),
            Err(trouble) => self.refuse(trouble, cx),
        }
    }

    fn note(&mut self, server: &Server, secret: Token, event: IdentityEvent) {
        self.records.identities.change(IdentityChange { server: server.clone(), secret, event });
    }

    /// Says why not, in the sheet that asked if it is still open.
    fn refuse(&mut self, trouble: Trouble, cx: &mut Context) {
        if shows_own_sheet(cx) {
            self.refusal = Some(trouble);
        } else {
            cx.tell(Notice::Failed(trouble));
        }
    }

    /// A room is the first to show that the player has moved to another device, and the server is
    /// then asked whether that is so.
    fn settle_signing_out(&mut self, cx: &mut Scope<Self>) {
        let nameless = cx.get::<Rooms>().open().iter().filter(|room| room.knows_no_name());
        let mut servers = nameless.filter_map(|room| room.server().cloned());
        let in_doubt = servers.find_map(|server| Some((self.secret_for(&server)?, server)));
        let has_asked = std::mem::replace(&mut self.asked_if_signed_out, in_doubt.is_some());
        if let Some((secret, server)) = in_doubt.filter(|_| !has_asked) {
            self.requests.send(server, Some(secret), Ask::Me, cx);
        }
    }
}

/// Gets the player a name on `server`, and then has `action` happen again.
pub(super) fn after_naming(server: Server, action: AnyAction, cx: &mut Context) {
    cx.call(|online: &mut Online, cx| online.name_then(server, action, cx));
}

/// A new try answers for itself.
pub(super) fn forget_failure(cx: &mut Context) {
    cx.notices.remove(|shown| matches!(shown, AnyNotice::Online(Notice::Failed(_))));
}

fn conclude(notice: Notice, cx: &mut Context) {
    close_own_sheet(cx);
    cx.tell(notice);
}

fn shows_own_sheet(cx: &Context) -> bool {
    matches!(cx.sheet(), Some(AnySheet::Online(_)))
}

fn close_own_sheet(cx: &mut Context) {
    if shows_own_sheet(cx) {
        cx.close_sheet();
    }
}
