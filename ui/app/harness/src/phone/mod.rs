//! A fake host: a store in memory, a clock that the test moves, and an engine that the test plays.

mod disk;
mod reading;
mod transfers;

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::Rc,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use bisaat_app::{
    AnyAction, AnyNotice, App, Effect, Logic, Now, Reply, Surroundings,
    board::BoardEvent,
    features::{
        play::{Mode, Session},
        rooms::{self, RoomAction},
        setup::{self, Choice, ClockChoice},
    },
};
use bisaat_engine::Untimed;
use bisaat_protocol::{
    Answer, HttpError, HttpResponse, Key, PermissionRequest, Question, Request, RequestId, Score,
    Slot, SocketEvent, Verdict,
};
use bisaat_rooms::Token;
use bisaat_rules::{Game, Instant, TimeControl, Timestamp};

pub use self::{
    disk::Disk,
    transfers::{SITES, Transfers},
};
use super::relays::stretched;

/// Noon on Wednesday 7 January 2026, UTC.
const MIDDAY: u64 = (20_460 * 24 + 12) * 3_600_000;
pub const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";
pub const SCHOLARS_MATE: &str = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";

macro_rules! list_logic {
    ($($name:ident: $Feature:ident,)*) => {
        const LOGIC: &[Logic] = &[$(Logic::of::<bisaat_app::features::$name::$Feature>(),)*];
    };
}

bisaat_app::with_features!(list_logic);

pub fn surroundings(page_origin: Option<&str>, default_server: Option<&str>) -> Surroundings {
    static DRAWN: AtomicU32 = AtomicU32::new(0);
    Surroundings {
        is_browser: page_origin.is_some(),
        page_origin: page_origin.map(|it| it.parse().unwrap()),
        default_server: default_server.map(|it| it.parse().unwrap()),
        site: page_origin.map(|it| format!("{it}/")),
        draw_token: || Token(u128::from(DRAWN.fetch_add(1, Ordering::Relaxed)).to_le_bytes()),
        starts_at_home: false,
    }
}

pub struct Phone {
    pub app: App,
    pub disk: Rc<RefCell<Disk>>,
    pub now: Now,
    /// What the engine has been asked, and has neither answered nor been told to drop.
    pub asked: Vec<Request>,
    /// Every effect that is not about the store or the engine.
    pub heard: Vec<Effect>,
    /// The app is killed once it has made this many more writes, and then hears nothing.
    pub writes_left: Option<usize>,
    pub transfers: Transfers,
}

impl Default for Phone {
    fn default() -> Self {
        Self::new()
    }
}

impl Phone {
    pub fn new() -> Self {
        Self::with(Disk::default())
    }

    pub fn with(disk: Disk) -> Self {
        Self::open(Rc::new(RefCell::new(disk)), Timestamp(MIDDAY), surroundings(None, None))
    }

    pub fn in_surroundings(surroundings: Surroundings) -> Self {
        Self::open(Rc::default(), Timestamp(MIDDAY), surroundings)
    }

    pub fn open(disk: Rc<RefCell<Disk>>, wall: Timestamp, surroundings: Surroundings) -> Self {
        disk.borrow_mut().starts += 1;
        let (app, effects) = App::start(disk.borrow().starts, surroundings);
        let now = Now { wall, ..Now::default() };
        let (asked, heard, writes_left, transfers) = Default::default();
        let mut phone = Self { app, disk, now, asked, heard, writes_left, transfers };
        phone.carry_out(effects);
        phone
    }

    /// The app after a kill, or in a second tab.
    pub fn reopened(&self) -> Self {
        self.reopened_in(surroundings(None, None))
    }

    /// The same, and still knowing where it runs.
    pub fn reopened_in(&self, surroundings: Surroundings) -> Self {
        Self::open(Rc::clone(&self.disk), self.now.wall + Duration::from_secs(60), surroundings)
    }

    pub fn playing(mode: Mode, clock: Option<TimeControl>) -> Self {
        let mut phone = Self::new();
        let clock = clock.map_or(ClockChoice::None, ClockChoice::Preset);
        phone.act(Choice::Clock(mode, clock));
        phone.act(setup::Action::Start(mode));
        phone
    }

    /// The same game, reopened from a store in which it stands at `fen`.
    pub fn at(self, fen: &str) -> Self {
        let game = Game::new(fen.parse().unwrap(), self.session().game.draw_rule());
        let session = Session { game, ..self.session().clone() };
        let key = if session.players.human().is_some() { "bot-game" } else { "two-player-game" };
        let record = serde_json::json!({ "version": 1, "revision": 9, "data": session });
        self.disk.borrow_mut().slots(key).current = Slot::Text(record.to_string());
        self.reopened()
    }

    pub fn is_killed(&self) -> bool {
        self.writes_left == Some(0)
    }

    pub fn act(&mut self, action: impl Into<AnyAction>) {
        let effects = self.app.update(action.into(), self.now);
        self.carry_out(effects);
    }

    /// Does something in the player's room. With none, it names a room that is gone.
    pub fn in_room(&mut self, action: RoomAction) {
        self.act(self.room_id().act(action));
    }

    pub fn tell(&mut self, notice: impl Into<AnyNotice>) {
        self.act(AnyAction::Tell(notice.into()));
    }

    /// Ends an HTTP request with this body, or else as a lost connection does.
    pub fn end_request(&mut self, id: RequestId, body: Option<&str>) {
        let response =
            body.map(|it| HttpResponse { status: 200, headers: Vec::new(), body: it.into() });
        let lost = || HttpError::Unreachable("no network".into());
        self.act(AnyAction::Reply(id, Reply::Http(response.ok_or_else(lost))));
    }

    pub fn on_socket(&mut self, id: RequestId, event: SocketEvent) {
        self.act(AnyAction::Reply(id, Reply::Socket(event)));
    }

    /// Acts, and gives what `watch` saw then and after each report from the host.
    pub fn act_watching<T>(
        &mut self,
        action: impl Into<AnyAction>,
        watch: impl Fn(&Self) -> T,
    ) -> Vec<T> {
        let mut effects = VecDeque::from(self.app.update(action.into(), self.now));
        let mut seen = vec![watch(self)];
        while let Some(effect) = effects.pop_front() {
            if let Some(report) = self.report(effect) {
                effects.extend(self.app.update(report, self.now));
                seen.push(watch(self));
            }
        }
        seen
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            if let Some(report) = self.report(effect) {
                effects.extend(self.app.update(report, self.now));
            }
        }
    }

    fn report(&mut self, effect: Effect) -> Option<AnyAction> {
        if self.is_killed() {
            return None;
        }
        if matches!(effect, Effect::Write(..) | Effect::Remove(..)) {
            self.writes_left = self.writes_left.map(|left| left - 1);
        }
        let mut disk = self.disk.borrow_mut();
        let reply = |id, reply| Some(AnyAction::Reply(id, reply));
        match effect {
            Effect::Load(keys) => return Some(AnyAction::Loaded(disk.load(keys))),
            Effect::Fetch(id, keys) => return reply(id, Reply::Records(disk.load(keys))),
            Effect::ListKeys(id) => {
                return reply(id, Reply::Keys(Ok(disk.records.keys().cloned().collect())));
            }
            Effect::Remove(id, key) => {
                disk.records.remove(&key);
                return reply(id, Reply::Removed(Ok(())));
            }
            Effect::AskRisk(id) => return reply(id, Reply::Risk(disk.risk)),
            Effect::Save(mut records) => {
                // A kill may fall between any two of them.
                records.truncate(self.writes_left.unwrap_or(usize::MAX));
                self.writes_left = self.writes_left.map(|left| left - records.len());
                let save = |(key, record)| (Key::clone(&key), disk.save(&key, &record));
                return Some(AnyAction::Saved(records.into_iter().map(save).collect()));
            }
            Effect::ReadFile(id, file, offset) => {
                return reply(id, Reply::Piece(Ok(self.transfers.read(file, offset))));
            }
            Effect::WriteFile(file, text) => {
                *self.transfers.files.entry(file).or_default() += &text;
            }
            Effect::CloseFile(file) => drop(self.transfers.files.remove(&file)),
            Effect::StartDownload(id, request) => {
                let sites = (!disk.is_offline).then_some(&mut disk.sites);
                self.transfers.start_download(id, &request, sites);
            }
            Effect::ReadDownload(id) => {
                return reply(id, Reply::Part(self.transfers.next_part(id)?));
            }
            Effect::Close(id) if self.transfers.downloads.pop_if(|it| it.0 == id).is_some() => {}
            Effect::SetAside(key, copies) => {
                copies.into_iter().for_each(|which| disk.set_aside(&key, which));
                return Some(AnyAction::SetAside(key, Ok(())));
            }
            Effect::MayRemind(id, request) => {
                disk.times_asked += usize::from(request == PermissionRequest::Ask);
                return reply(id, Reply::Permission(disk.may_remind));
            }
            Effect::Write(id, key, record) => {
                return reply(id, Reply::Written(disk.save(&key, &record)));
            }
            Effect::AskEnvironment(id) => {
                return reply(id, Reply::Environment(disk.environment.clone()));
            }
            Effect::FetchLogic(place) if disk.lacks_logic => {
                return Some(AnyAction::Logic(Err(place)));
            }
            Effect::FetchLogic(place) => return Some(AnyAction::Logic(Ok(LOGIC[place]))),
            Effect::Remind(reminders) => disk.reminders = reminders,
            Effect::Think(request) if stretched(&request).is_some() => return stretched(&request),
            Effect::Think(request) => self.asked.push(request),
            Effect::Cancel(id) => self.asked.retain(|request| request.id != id),
            other => self.heard.push(other),
        }
        None
    }

    /// Lets time pass, and wakes the app whenever it asked to be woken.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now.steady + Duration::from_millis(millis);
        while let Some(due) = self.app.deadline().filter(|&due| due <= end && !self.is_killed()) {
            self.set_time(due);
            self.act(AnyAction::Tick);
            assert!(self.app.deadline().is_none_or(|next| next > due), "the app would spin");
        }
        self.set_time(end);
    }

    /// A friend's line is a connection that outlasts their room.
    pub fn forget_friends(&mut self) {
        for friend in self.app.get::<rooms::Rooms>().friend_rows() {
            (0..2).for_each(|_| self.act(rooms::Action::Forget(friend.id)));
        }
    }

    /// Whether the app waits for nothing but the end of the day.
    pub fn is_at_rest(&self) -> bool {
        let now = self.app.now();
        self.app.deadline().is_none_or(|due| due == now.steady + now.local().rest_of_day())
    }

    pub fn set_time(&mut self, steady: Instant) {
        self.now.wall = self.now.wall + steady.since(self.now.steady);
        self.now.steady = steady;
    }

    /// Makes moves on the board, such as `e2e4 e7e5`.
    pub fn moves(&mut self, moves: &str) {
        moves.split(' ').for_each(|mv| self.act(BoardEvent::Moved(mv.parse().unwrap())));
    }

    /// Answers the one open question that `wanted` picks out.
    pub fn answer(&mut self, wanted: fn(&Question) -> bool, answer: Answer) {
        let open: Vec<_> = self.asked.extract_if(.., |asked| wanted(&asked.question)).collect();
        assert_eq!(open.len(), 1, "{open:?}");
        self.act(AnyAction::Reply(open[0].id, Reply::Answer(Ok(answer))));
    }

    /// Lets the real engine answer the oldest open question. Returns whether there was one.
    pub fn think(&mut self) -> bool {
        let Some(request) = self.asked.first().cloned() else { return false };
        self.asked.remove(0);
        self.act(AnyAction::Reply(
            request.id,
            Reply::Answer(bisaat_engine::answer(&request.question, &Untimed)),
        ));
        true
    }

    pub fn bot_plays(&mut self, mv: &str) {
        self.answer(is_bot_move, bot_move(mv));
        self.wait(1000);
    }

    /// Plays both sides of a game against a bot, from the side to move.
    pub fn exchange(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            if self.game().bot_to_move().is_some() { self.bot_plays(mv) } else { self.moves(mv) }
        }
    }

    pub fn analysis(&mut self, best: &str, centipawns: i32) {
        let verdict = Verdict {
            best: best.parse().unwrap(),
            replies: Vec::new(),
            score: Score::Centipawns(centipawns),
        };
        self.answer(is_analysis, Answer::Analysis(verdict));
    }

    pub fn open_question(&self, wanted: fn(&Question) -> bool) -> Option<Request> {
        self.asked.iter().find(|request| wanted(&request.question)).cloned()
    }
}

pub fn is_bot_move(question: &Question) -> bool {
    matches!(question, Question::BotMove { .. })
}

pub fn is_analysis(question: &Question) -> bool {
    matches!(question, Question::Analyse { .. })
}

pub fn bot_move(mv: &str) -> Answer {
    Answer::BotMove { mv: mv.parse().unwrap(), pace: bisaat_protocol::Pace::Obvious }
}
