//! Two random players, each with a device that is used as phones are: killed in mid-save, left
//! for hours, opened in a second tab, tapped twice, and given backups. See `invariants.rs`.

use std::{collections::BTreeMap, time::Duration};

use bisaat_app::{
    AnyAction,
    board::BoardEvent,
    features::{
        analysis,
        history::Kind,
        play::{self, Mode},
        rooms::{self, Destination},
        settings, setup,
    },
    game::GameId,
};
use bisaat_protocol::HostEvent;
use bisaat_rooms::Action as Command;
use bisaat_rules::Side;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::{
    files::{export, import},
    invariants::{Before, Breach, Exported, Owed, Shown, Told},
    network::{GUEST, HOST, Pair},
    phone::{Phone, surroundings},
    random_player,
};

#[derive(Default)]
struct Device {
    /// It has no network, as a tab in the background of a phone has none.
    other_tab: Option<Phone>,
    /// Taps that were meant for an earlier screen.
    taps: Vec<AnyAction>,
    owed: Owed,
    /// `Disk::touched` at the last check.
    checked_at: usize,
}

struct Run {
    pair: Pair,
    devices: [Device; 2],
    files: Vec<Exported>,
    told: Told,
    rng: SmallRng,
    last: Option<AnyAction>,
    /// How often each kind of event has happened.
    seen: BTreeMap<&'static str, usize>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let (mut pair, rng) = (Pair::apart(), SmallRng::seed_from_u64(seed));
        // Or both would draw the same names for their games.
        pair.phones[GUEST].disk.borrow_mut().starts = 1 << 32;
        pair.phones[GUEST] = another_run(&pair.phones[GUEST], GUEST);
        let (devices, files, told, seen) = Default::default();
        Self { pair, devices, files, told, rng, last: None, seen }
    }

    fn step(&mut self) -> Result<(), Breach> {
        let who = if self.rng.random() { HOST } else { GUEST };
        let event = match self.rng.random_range(0..100) {
            0..2 => self.kill(who),
            2..6 => self.switch_tab(who),
            6..7 => self.stay_away(who),
            7..8 => self.export(who)?,
            8..9 => self.import(who)?,
            9..10 => self.meet(),
            10..14 => self.begin_game(who),
            14..18 => self.end_game(who),
            18..21 => self.tap_late(who),
            21..26 => self.tap_twice(who),
            26..27 => self.lose_network(who),
            27..36 => self.pass_time(),
            36..48 => self.let_engine_answer(who),
            _ => self.tap(who),
        };
        *self.seen.entry(event).or_default() += 1;
        let checked = self.check(HOST).and(self.check(GUEST));
        checked.map_err(|(name, how)| (name, format!("after {event}, {:?}: {how}", self.last)))
    }

    /// Runs `work` on the tab in front, and notes what both devices then show.
    fn watch(&mut self, who: usize, action: Option<&AnyAction>, work: impl FnOnce(&mut Phone)) {
        for phone in &mut self.pair.phones {
            phone.now.wall = phone.now.wall + Duration::from_millis(1);
        }
        let before = self.pair.phones.each_ref().map(Before::of);
        work(&mut self.pair.phones[who]);
        self.pair.relay();
        for (index, (phone, before)) in self.pair.phones.iter().zip(&before).enumerate() {
            let action = action.filter(|_| index == who);
            self.told.note(before, action, phone);
            self.devices[index].owed.note(before, action, phone, &self.told);
            // A killed one fetches no more code, and nobody sees its screen.
            if !phone.is_killed() {
                random_player::check_view(phone);
            }
        }
    }

    fn act(&mut self, who: usize, action: impl Into<AnyAction>) {
        let action = action.into();
        self.watch(who, Some(&action), |phone| phone.act(action.clone()));
        self.last = Some(action);
    }

    fn command(&mut self, who: usize, command: Command) {
        self.act(who, self.pair.phones[who].room_id().command(command));
    }

    fn check(&mut self, who: usize) -> Result<(), Breach> {
        let (phone, device) = (&self.pair.phones[who], &mut self.devices[who]);
        let touched = phone.disk.borrow().touched;
        let is_unchanged = std::mem::replace(&mut device.checked_at, touched) == touched;
        let shown = if is_unchanged { device.owed.last.clone() } else { Shown::on(phone) };
        device.owed.check(shown, &self.told)
    }

    fn tap(&mut self, who: usize) -> &'static str {
        let action = random_player::tap(&self.pair.phones[who], &mut self.rng);
        self.devices[who].taps.push(action.clone());
        self.act(who, action);
        "tap"
    }

    fn tap_twice(&mut self, who: usize) -> &'static str {
        self.tap(who);
        let again = self.devices[who].taps.last().cloned().unwrap();
        self.act(who, again);
        "double tap"
    }

    fn tap_late(&mut self, who: usize) -> &'static str {
        let late = self.devices[who].taps.iter().rev().nth(self.rng.random_range(0..4)).cloned();
        self.act(who, late.unwrap_or(AnyAction::Back));
        "stale tap"
    }

    fn let_engine_answer(&mut self, who: usize) -> &'static str {
        let mut rng = SmallRng::from_rng(&mut self.rng);
        self.watch(who, None, |phone| random_player::answer_some(phone, &mut rng));
        "answer"
    }

    fn pass_time(&mut self) -> &'static str {
        let millis = self.rng.random_range(0..3000);
        for who in [HOST, GUEST] {
            self.watch(who, None, |phone| phone.wait(millis));
        }
        "pause"
    }

    /// For as long as it takes one of them to end a game.
    fn lose_network(&mut self, who: usize) -> &'static str {
        self.pair.offline[who] = true;
        let ender = if self.rng.random() { HOST } else { GUEST };
        self.end_game(ender);
        self.pair.offline[who] = false;
        self.pass_time();
        "no network"
    }

    /// Makes up to `plies` moves on the board in front, for whichever side has the turn.
    fn play_on(&mut self, who: usize, plies: usize) {
        for _ in 0..plies {
            let offers = self.pair.phones[who].any_board().filter(|board| !board.offers_wait);
            match offers.and_then(|board| board.offers.choose(&mut self.rng).copied()) {
                Some(mv) => self.act(who, BoardEvent::Moved(mv)),
                None => drop((self.let_engine_answer(who), self.pass_time())),
            }
        }
    }

    /// Chance alone seldom gets far into a game.
    fn begin_game(&mut self, who: usize) -> &'static str {
        let mode = *Mode::ALL.choose(&mut self.rng).unwrap();
        if self.rng.random_ratio(1, 5) {
            self.act(who, analysis::Action::Open);
            self.act(who, analysis::Action::PlayOn(mode));
        }
        self.act(who, setup::Action::StartAnyway(mode));
        let plies = self.rng.random_range(0..5);
        self.play_on(who, plies);
        "new game"
    }

    fn end_game(&mut self, who: usize) -> &'static str {
        let phone = &self.pair.phones[who];
        let side = *Side::BOTH.choose(&mut self.rng).unwrap();
        let leave = if self.rng.random() { Command::Leave } else { Command::Resign };
        let action: AnyAction = match phone.game_on_screen() {
            Some(game) => {
                play::Action::Resign(game.session().players.human().unwrap_or(side)).into()
            }
            None => phone.room_id().command(leave).into(),
        };
        // Once to be asked, and once to say yes.
        self.act(who, action.clone());
        self.act(who, action);
        "ending"
    }

    fn meet(&mut self) -> &'static str {
        for who in [HOST, GUEST] {
            self.act(who, AnyAction::Host(HostEvent::Resumed));
            // A game with no live clock may go on beside the next.
            if self.rng.random() {
                (0..2).for_each(|_| self.command(who, Command::Leave));
            }
            let made =
                if self.rng.random() { Destination::Create } else { Destination::CreateServerless };
            self.act(
                who,
                rooms::Action::Enter(if who == HOST {
                    made
                } else {
                    Destination::Join(self.pair.link())
                }),
            );
        }
        self.command(GUEST, Command::Ready { ready: true });
        self.command(HOST, Command::Start);
        for who in [HOST, GUEST, HOST, GUEST] {
            self.play_on(who, 1);
        }
        "room"
    }

    /// The kill falls between any two of the writes that an event makes.
    fn kill(&mut self, who: usize) -> &'static str {
        self.pair.phones[who].writes_left = Some(self.rng.random_range(1..5));
        match self.rng.random_range(0..3) {
            0 => self.begin_game(who),
            1 => self.end_game(who),
            _ => self.tap(who),
        };
        self.restart(who);
        "kill"
    }

    fn restart(&mut self, who: usize) {
        self.pair.phones[who].writes_left = Some(0);
        let next = another_run(&self.pair.phones[who], who);
        self.pair.switch_to(who, next);
        self.watch(who, None, |_| {});
    }

    /// The other player carries on, and ends whatever game is on their screen.
    fn stay_away(&mut self, who: usize) -> &'static str {
        let [own, theirs] = [who, 1 - who].map(|it| Before::of(&self.pair.phones[it]).room_game);
        let is_live = |it: usize| self.pair.phones[it].room().is_some_and(|it| !it.is_cut_off());
        let [one, other] = self.pair.phones.each_ref().map(|it| Some(it.room()?.invite()?.code));
        let is_shared = one == other
            && is_live(HOST)
            && is_live(GUEST)
            && self.devices[who].other_tab.is_none();
        self.pair.phones[who].writes_left = Some(0);
        self.play_on(1 - who, 1);
        self.end_game(1 - who);
        let has_ended = Before::of(&self.pair.phones[1 - who]).room_game.is_none();
        self.restart(who);
        if let (Some((id, 3..)), Some(_), true) = (own, theirs, is_shared && has_ended) {
            self.devices[who].owed.expect(id);
        }
        "absence"
    }

    /// Half the time the tabs are windows side by side, and neither hears of the switch.
    fn switch_tab(&mut self, who: usize) -> &'static str {
        let is_hidden = self.rng.random();
        if is_hidden {
            self.act(who, AnyAction::Host(HostEvent::Suspended));
        }
        let front = &self.pair.phones[who];
        let next = self.devices[who].other_tab.take().unwrap_or_else(|| another_run(front, who));
        self.devices[who].other_tab = Some(self.pair.switch_to(who, next));
        self.act(who, AnyAction::Host(HostEvent::Resumed));
        "second tab"
    }

    fn export(&mut self, who: usize) -> Result<&'static str, Breach> {
        self.restart(who);
        self.check(who)?;
        if !self.devices[who].owed.awaits_games {
            let text = export(&mut self.pair.phones[who]);
            self.files.push(self.devices[who].owed.export(text));
        }
        Ok("export")
    }

    /// Any backup from either device, and then the same again. The first may be cut off.
    fn import(&mut self, who: usize) -> Result<&'static str, Breach> {
        if self.files.is_empty() {
            return self.export(who);
        }
        let index = self.rng.random_range(..self.files.len());
        if self.rng.random_ratio(1, 3) {
            self.pair.phones[who].writes_left = Some(self.rng.random_range(1..20));
            self.bring_in(who, index, true)?;
            self.restart(who);
        }
        self.bring_in(who, index, false)?;
        let once = self.devices[who].owed.last.clone();
        self.bring_in(who, index, false)?;
        once.equals(&self.devices[who].owed.last, "a second import changes nothing")?;
        Ok("import")
    }

    /// The last two backups give a new device the same in either order.
    fn check_order(&self) -> Result<(), Breach> {
        let [.., a, b] = &self.files[..] else { return Ok(()) };
        let [forth, back] = [[a, b], [b, a]].map(|files| {
            let mut phone = Phone::new();
            files.iter().for_each(|file| import(&mut phone, &file.text));
            Shown::on(&phone)
        });
        forth.equals(&back, "the order of imports does not matter")
    }

    fn bring_in(&mut self, who: usize, index: usize, is_cut_off: bool) -> Result<(), Breach> {
        self.act(who, settings::Screen::Settings);
        self.check(who)?;
        let text = self.files[index].text.clone();
        self.devices[who].owed.awaits_games = is_cut_off;
        self.devices[who].owed.import(&self.files[index]);
        // That has changed the last reading, which must not be used again even if nothing is saved.
        self.devices[who].checked_at = usize::MAX;
        self.watch(who, None, |phone| import(phone, &text));
        self.check(who)?;
        let games = &self.devices[who].owed.last.games;
        let is_own = |id: &&GameId| !games.contains_key(id) && self.told.was_played(**id);
        match self.files[index].shown.games.keys().find(is_own).filter(|_| !is_cut_off) {
            Some(id) => Err(("an import brings every game", id.to_string())),
            None => Ok(()),
        }
    }
}

fn another_run(phone: &Phone, who: usize) -> Phone {
    let server = (who == HOST).then_some("chess.example.org");
    let wall = phone.now.wall + Duration::from_millis(1);
    Phone::open(phone.disk.clone(), wall, surroundings(None, server))
}

/// Makes one run for each of `seeds`, and fails with the first breach in each. Gives how often
/// each kind of event happened.
pub fn run(seeds: std::ops::Range<u64>, steps: usize) -> BTreeMap<&'static str, usize> {
    let (mut seen, mut breaches) = (BTreeMap::new(), Vec::new());
    for seed in seeds {
        let mut run = Run::new(seed);
        let breach = (0..steps).find_map(|step| Some((step, run.step().err()?)));
        let breach = breach.or_else(|| Some((steps, run.check_order().err()?)));
        breaches.extend(
            breach.map(|(step, (name, how))| format!("seed {seed}, step {step}: {name}: {how}")),
        );
        let kept = run.devices.iter().flat_map(|device| device.owed.last.games.values());
        let kept = kept.map(|entry| (name(entry.kind()), 1));
        for (event, count) in kept.chain(run.seen.clone()) {
            *seen.entry(event).or_default() += count;
        }
    }
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
    seen
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Computer => "kept from a bot",
        Kind::TwoPlayers => "kept from one device",
        Kind::Online => "kept from a room",
        Kind::Imported => "kept from a file",
        Kind::Site(_) => "kept from another site",
        Kind::Study => "kept from the analysis board",
    }
}
