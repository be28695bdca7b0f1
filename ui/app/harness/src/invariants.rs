//! What must always hold, whatever happens to a device. It is judged by what a player can see:
//! the open tabs, and a fresh start on a copy of the store.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use bisaat_app::{
    AnyAction, AnyScreen,
    features::{
        achievements::Achievement,
        coordinates::Coordinates,
        endgames::Endgames,
        history::{self, Entry},
        lessons::Lessons,
        play::{self, Mode, Session},
        runs::{RunKind, Runs},
        setup,
        stats::Tally,
    },
    game::{Finish, GameId, Origin},
};
use bisaat_protocol::Bot;
use bisaat_rules::{Side, pgn::GameResult};

use super::phone::{Disk, Phone, surroundings};

/// The invariant that was broken, and how.
pub type Breach = (&'static str, String);

fn ensure(holds: bool, name: &'static str, how: impl FnOnce() -> String) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err((name, how())) }
}

/// What a fresh start shows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Shown {
    pub games: BTreeMap<GameId, Rc<Entry>>,
    pub open: BTreeSet<GameId>,
    pub tallies: [Tally; Bot::ALL.len()],
    pub rating: (Option<i32>, u32),
    /// Each count that may only grow.
    pub earned: BTreeMap<String, u32>,
    /// All else that an import brings.
    pub rest: String,
}

impl Shown {
    pub fn equals(&self, other: &Self, name: &'static str) -> Result<(), Breach> {
        ensure(self == other, name, || {
            let [ours, theirs] = [self, other].map(|shown| format!("{shown:?}"));
            let alike = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
            let part = |text: String| -> String {
                text.chars().skip(alike.saturating_sub(80)).take(200).collect()
            };
            format!("…{}… and …{}…", part(ours), part(theirs))
        })
    }

    pub fn on(phone: &Phone) -> Self {
        let copy = Rc::new(RefCell::new(Disk { is_offline: true, ..phone.disk.borrow().clone() }));
        let mut fresh = Phone::open(copy, phone.now.wall, surroundings(None, None));
        let open = fresh.unfinished_games().iter().map(|session| session.id).collect();
        fresh.act(history::Screen::Games);
        let stats = fresh.stats();
        let (progress, tactics) = (fresh.progress(), fresh.progress().tactics());
        let puzzles = (progress.course(), progress.dailies(), tactics.rating(), tactics.to_retry());
        let rest =
            (fresh.settings(), fresh.next_game(), fresh.preferences(), puzzles, fresh.form());
        let repertoires =
            Side::BOTH.map(|it| fresh.openings().repertoire(it).tally(phone.now.today()).moves);
        Self {
            games: fresh.history().listed().iter().map(|entry| (entry.id, entry.clone())).collect(),
            open,
            tallies: Bot::ALL.map(|bot| stats.tally(bot)),
            rating: (stats.rating(), stats.rated_games()),
            earned: counts(&fresh),
            rest: format!("{rest:?} {:?} {repertoires:?}", fresh.deck().next_due()),
        }
    }
}

fn counts(phone: &Phone) -> BTreeMap<String, u32> {
    let progress = phone.progress();
    let counts = [
        ("rated games", phone.stats().rated_games()),
        ("puzzles solved", progress.solved()),
        ("tactics tried", progress.tactics().tried()),
        ("best streak", progress.dailies().best_streak()),
        ("lessons", phone.app.get::<Lessons>().done()),
        ("endgames", phone.app.get::<Endgames>().passed()),
        ("squares", phone.app.get::<Coordinates>().best_of_both()),
        ("timed run", phone.app.get::<Runs>().best(RunKind::Timed)),
        ("puzzle streak", phone.app.get::<Runs>().best(RunKind::Streak)),
    ];
    let badges = Achievement::all().filter(|badge| phone.progress_in(badge) == badge.goal);
    let all = counts.into_iter().chain(badges.map(|badge| (badge.name, 1)));
    all.map(|(name, count)| (name.to_owned(), count)).collect()
}

/// What the screens have said of each game, on any device.
#[derive(Debug, Default)]
pub struct Told {
    /// Every game that has been on a board.
    played: BTreeSet<GameId>,
    /// Begun under "not rated".
    set_up: BTreeSet<GameId>,
    /// Taken up again after its end.
    practice: BTreeSet<GameId>,
}

/// What one device owes its player.
#[derive(Debug, Default)]
pub struct Owed {
    /// The first finish of each game that ended here, if its result was seen.
    ended: BTreeMap<GameId, Option<GameResult>>,
    /// Whether each game against a bot was shown as rated when it was last on a board here.
    rated: BTreeMap<GameId, bool>,
    /// The games in which the player has moved.
    begun: BTreeSet<GameId>,
    deleted: BTreeSet<GameId>,
    /// The room games that it has left or decided by itself, until the referee says otherwise.
    left: BTreeSet<GameId>,
    /// Each result against a bot that Games has listed.
    results: BTreeMap<GameId, (Bot, Finish)>,
    /// An import was cut off, so the stats may know of games that have yet to come.
    pub awaits_games: bool,
    pub last: Shown,
}

/// A tab just before an action.
pub struct Before {
    sessions: [Option<Session>; 2],
    says_not_rated: bool,
    /// The game that is being played in a room, and its plies.
    pub room_game: Option<(GameId, usize)>,
}

impl Before {
    pub fn of(phone: &Phone) -> Self {
        let room = phone.room().filter(|room| room.is_playing());
        let game = room.and_then(|room| room.game_so_far(phone.now));
        Self {
            sessions: Mode::ALL.map(|mode| Some(phone.game_of(mode)?.session().clone())),
            says_not_rated: matches!(phone.app.screen(), AnyScreen::Setup(_))
                && phone.setup().start.is_some(),
            room_game: game.map(|past| (past.id, past.game.plies().len())),
        }
    }
}

impl Told {
    pub fn was_played(&self, id: GameId) -> bool {
        self.played.contains(&id)
    }

    /// Notes the games that an action made, even if the app was killed as it saved them.
    pub fn note(&mut self, before: &Before, action: Option<&AnyAction>, phone: &Phone) {
        for (mode, was) in Mode::ALL.into_iter().zip(&before.sessions) {
            let Some(open) = phone.game_of(mode) else { continue };
            let id = open.session().id;
            let is_new = self.played.insert(id);
            let was_set_up = was.as_ref().is_some_and(|was| self.set_up.contains(&was.id));
            let was_over = was.as_ref().is_some_and(|was| was.game.outcome().is_some());
            self.practice.extend(open.session().is_practice.then_some(id));
            match action {
                Some(AnyAction::Setup(setup::Action::Start(_) | setup::Action::StartAnyway(_)))
                    if is_new =>
                {
                    self.set_up.extend(
                        (before.says_not_rated || open.session().odds.is_some()).then_some(id),
                    );
                }
                Some(AnyAction::Play(play::Action::Rematch)) if is_new => {
                    self.set_up.extend(was_set_up.then_some(id));
                }
                Some(AnyAction::Play(action))
                    if !matches!(action, play::Action::Rematch | play::Action::Continue(_))
                        && was_over
                        && !open.is_over() =>
                {
                    self.practice.insert(id);
                }
                _ => {}
            }
        }
        let room_games = phone.rooms().iter().filter_map(|room| room.game_so_far(phone.now));
        self.played.extend(room_games.map(|past| past.id));
    }
}

impl Owed {
    /// Notes what a tab shows after an action.
    pub fn note(
        &mut self,
        before: &Before,
        action: Option<&AnyAction>,
        phone: &Phone,
        told: &Told,
    ) {
        if let Some(&AnyAction::History(history::Action::Delete(id))) = action {
            self.deleted.insert(id);
        }
        let games = Mode::ALL.into_iter().filter_map(|mode| phone.game_of(mode));
        for open in games.filter(|open| !told.practice.contains(&open.session().id)) {
            let Session { id, game, aided, .. } = open.session();
            let is_as_it_was = before.sessions.iter().flatten().any(|was| was.game == *game);
            if !open.can_take_back() {
                self.begun.remove(id);
            } else if !is_as_it_was && !phone.is_killed() {
                self.begun.insert(*id);
            }
            if !self.ended.contains_key(id) && !self.results.contains_key(id) {
                self.rated.insert(*id, !aided && !told.set_up.contains(id));
            }
            if open.is_over() && !phone.is_killed() {
                self.ended.entry(*id).or_insert(Some(game.outcome().into()));
            }
        }
        let room = phone.room();
        let is_in =
            |id| room.and_then(|it| it.game_so_far(phone.now)).is_some_and(|it| it.id == id);
        self.left.extend(before.room_game.map(|(id, _)| id).filter(|&id| !is_in(id)));
        let guessed =
            phone.rooms().iter().filter(|room| room.play().is_some_and(|it| it.is_provisional));
        self.left.extend(guessed.filter_map(|room| Some(room.game_so_far(phone.now)?.id)));
        if phone.is_killed() {
            return;
        }
        let own = room.and_then(|room| room.game_so_far(phone.now)).filter(|it| it.you.is_some());
        if let Some(past) = own.filter(|_| room.is_some_and(|room| !room.is_playing())) {
            self.expect(past.id);
        }
        // Leaving resigns, unless it is early enough to abort.
        let has_left = room.is_none() && matches!(action, Some(AnyAction::Rooms(_)));
        if let Some((id, _)) = before.room_game.filter(|&(_, plies)| has_left && plies > 2) {
            self.expect(id);
        }
    }

    /// The game has ended out of this device's sight.
    pub fn expect(&mut self, id: GameId) {
        self.ended.entry(id).or_insert(None);
    }

    /// Takes on what was owed where `file` was exported. Of two finishes, either may be the first.
    pub fn import(&mut self, file: &Exported) {
        for (id, entry) in &file.shown.games {
            if self.last.games.get(id).is_none_or(|own| own != entry) {
                self.ended.entry(*id).and_modify(|result| *result = None);
                self.last.games.remove(id);
            }
        }
        let is_rated_once = |id| self.rated.get(id) != file.rated.get(id);
        let has_two_finishes =
            file.results.keys().any(|id| self.results.contains_key(id) && is_rated_once(id));
        for (id, result) in &file.results {
            self.results.entry(*id).or_insert(*result);
        }
        for (id, rated) in &file.rated {
            self.rated.entry(*id).and_modify(|own| *own |= rated).or_insert(*rated);
        }
        for (name, count) in file.shown.earned.iter().filter(|_| !self.awaits_games) {
            let own = self.last.earned.entry(name.clone()).or_default();
            *own = *count.max(own);
        }
        // The first of them stands, and it may be the one that was not rated.
        self.last.earned.retain(|name, _| !(has_two_finishes && name == "rated games"));
    }

    pub fn export(&self, text: String) -> Exported {
        let (results, rated) = (self.results.clone(), self.rated.clone());
        Exported { text, shown: self.last.clone(), results, rated }
    }

    pub fn check(&mut self, shown: Shown, told: &Told) -> Result<(), Breach> {
        self.check_games(&shown, told)?;
        self.check_stats(&shown)?;
        for (name, &had) in &self.last.earned {
            let has = shown.earned.get(name).copied().unwrap_or(0);
            ensure(has >= had, "nothing earned disappears", || format!("{name}: {had} to {has}"))?;
        }
        self.last = shown;
        Ok(())
    }

    fn check_games(&self, shown: &Shown, told: &Told) -> Result<(), Breach> {
        let is_kept = |id| shown.games.contains_key(id) || self.deleted.contains(id);
        for id in self.ended.keys() {
            ensure(is_kept(id), "a game that ended is in Games", || id.to_string())?;
        }
        for id in &self.begun {
            let is_there = is_kept(id) || shown.open.contains(id);
            ensure(is_there, "a game that was begun is open or in Games", || id.to_string())?;
        }
        let brought = |id: &&GameId| self.last.games[id].site.is_some();
        for id in self.last.games.keys().filter(brought) {
            ensure(is_kept(id), "a game that was fetched stays", || id.to_string())?;
        }
        let mut links = BTreeSet::new();
        for entry in shown.games.values().filter(|it| it.site.is_some()) {
            let is_once = links.insert(format!("{:?}", (entry.site, entry.date, &entry.names)));
            ensure(is_once, "a game is fetched only once", || format!("{entry:?}"))?;
        }
        let is_played = |origin| !matches!(origin, Origin::Imported | Origin::Analysis);
        for (id, entry) in shown.games.iter().filter(|it| is_played(it.1.origin)) {
            let is_once = told.played.contains(id) || entry.origin == Origin::Online;
            ensure(is_once, "a game is in Games only once", || format!("{entry:?}"))?;
            let listed = self.last.games.get(id).map(|entry| entry.result);
            let first = listed.filter(|&result| result != GameResult::Unknown);
            let first = first.or(self.ended.get(id).copied().flatten());
            let may_change = self.deleted.contains(id) || self.left.contains(id);
            let stands = may_change || first.is_none_or(|it| it == entry.result);
            ensure(stands, "a first finish stands", || format!("{first:?} became {entry:?}"))?;
        }
        Ok(())
    }

    fn check_stats(&mut self, shown: &Shown) -> Result<(), Breach> {
        for (id, entry) in &shown.games {
            if let (Origin::Computer(bot), Some(finish)) = (entry.origin, entry.finish()) {
                self.results.insert(*id, (bot, finish));
            }
        }
        if self.awaits_games {
            return Ok(());
        }
        for (bot, tally) in Bot::ALL.into_iter().zip(shown.tallies) {
            let count = |finish| self.results.values().filter(|&&it| it == (bot, finish)).count();
            let listed = [Finish::Win, Finish::Draw, Finish::Loss].map(|it| count(it) as u32);
            let agree = listed == [tally.wins, tally.draws, tally.losses];
            ensure(agree, "stats equal what Games shows", || format!("{listed:?}, {tally:?}"))?;
        }
        let told = self.results.keys().filter(|id| self.rated.get(id) == Some(&true)).count();
        ensure(shown.rating.1 as usize <= told, "only a game shown as rated is rated", || {
            format!("{:?} from {told} games", shown.rating)
        })
    }
}

/// A backup, and what its device showed.
pub struct Exported {
    pub text: String,
    pub shown: Shown,
    results: BTreeMap<GameId, (Bot, Finish)>,
    rated: BTreeMap<GameId, bool>,
}
