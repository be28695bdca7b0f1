//! Random games through bad relays, with wrong clocks and kills. At the end everyone must agree.

use std::{collections::BTreeMap, ops::Range, panic::catch_unwind};

use bisaat_mock_relay::Fault;
use bisaat_rooms::{Action, Link, Message, Offer, Terms};
use rand::{RngExt, seq::IndexedRandom};

use crate::sim::{DAY, GUEST, HOST, Sim, days, timed};

/// After this many steps the players resign when they can, so that every game ends.
const PATIENCE: usize = 40;

#[test]
fn all_agree_after_each_of_30_games() {
    simulate(0..30);
}

#[test]
#[ignore = "takes minutes"]
fn all_agree_after_each_of_10_000_games() {
    simulate(0..10_000);
}

fn simulate(seeds: Range<u64>) {
    let mut counts = BTreeMap::<String, usize>::new();
    let mut failed = Vec::new();
    for seed in seeds {
        let found = catch_unwind(|| play_one(seed)).inspect_err(|_| failed.push(seed));
        for (what, count) in found.unwrap_or_default() {
            *counts.entry(what).or_default() += count;
        }
    }
    assert_eq!(failed, [0; 0], "these seeds failed");
    println!("{counts:#?}");
    for what in ["moves", "Timeout", "Resignation", "verdicts without the host", "games over days"]
    {
        assert!(counts.get(what) > Some(&0), "the simulation had no {what}");
    }
}

fn play_one(seed: u64) -> Vec<(String, usize)> {
    let all = [Terms::default(), timed(20, 0), timed(60, 1), timed(300, 0), days(1), days(3)];
    let (terms, sound) = (all[seed as usize % all.len()], seed as usize / 6 % 5);
    let mut sim = Sim::new(&[Fault::None; 5], seed);
    sim.delay_ms = sim.random.random_range(10..300);
    (0..5).filter(|&it| it != sound).for_each(|relay| upset_relay(&mut sim, relay));
    let [host, guest] = [(); 2].map(|()| sim.random.random_range(-15..=15) * 60_000);
    sim.create(terms, host);
    sim.wait(12);
    assert!(sim.devices[HOST].client.view().is_some(), "seed {seed}: no room");
    if sim.random.random() {
        sim.kill(HOST);
    }
    sim.join(if seed % 7 < 3 { sim.code() } else { sim.invite() }, guest);
    sim.wait(25);
    assert!(sim.devices[GUEST].client.view().is_some(), "seed {seed}: no way in");

    let (mut provisional, mut sent) = (0, Vec::new());
    let play = |sim: &Sim, who: usize| sim.devices[who].client.view()?.play;
    for step in 0.. {
        assert!(step < 2000, "seed {seed}: the game is stuck");
        provisional |= usize::from(play(&sim, GUEST).is_some_and(|it| it.is_provisional));
        if play(&sim, HOST).is_some_and(|it| it.ending.is_some()) {
            break;
        }
        upset(&mut sim, sound);
        for who in [HOST, GUEST] {
            if let Some(action) = choose(&mut sim, who, step > PATIENCE) {
                sim.try_act(who, action).ok();
            }
            // Whatever a player has seen go must still be there at the end.
            let view = sim.devices[who].client.view();
            sent.extend(view.into_iter().flat_map(|it| it.chat).map(|it| (it.from, it.command)));
        }
        let is_slow =
            play(&sim, HOST).is_some() && terms.is_slow() && sim.random.random_ratio(1, 6);
        let pause = sim.random.random_range(0..if is_slow { DAY * 700 } else { 4000 });
        if is_slow {
            [HOST, GUEST].into_iter().for_each(|who| sim.suspend_if_awake(who));
        }
        sim.wait_ms(pause);
    }

    for who in [HOST, GUEST] {
        sim.set_offline(who, false);
        sim.resume(who);
    }
    sim.wait(40);
    assert_agreement(&sim, seed);
    let (board, chat) = (sim.board(HOST), sim.view(HOST).chat);
    let is_kept = |said| chat.iter().any(|it| (it.from, it.command) == said);
    assert!(chat.len() == 100 || sent.into_iter().all(is_kept), "seed {seed}: a line was lost");
    vec![
        ("moves".into(), board.game.plies().len()),
        (format!("{:?}", board.ending.unwrap().reason), 1),
        ("verdicts without the host".into(), provisional),
        ("games over days".into(), terms.days.is_some().into()),
    ]
}

impl Sim {
    fn suspend_if_awake(&mut self, who: usize) {
        if !self.devices[who].is_away {
            self.suspend(who);
        }
    }
}

fn upset_relay(sim: &mut Sim, relay: usize) {
    let fault = *Fault::ALL.choose(&mut sim.random).unwrap();
    sim.relays[relay].forget();
    sim.set_fault(relay, fault);
}

fn upset(sim: &mut Sim, sound: usize) {
    let (who, relay) = (sim.random.random_range(HOST..=GUEST), sim.random.random_range(0..5));
    match sim.random.random_range(0..100) {
        0..20 if sim.devices[who].is_away => sim.resume(who),
        20..40 if sim.devices[who].is_away => sim.reopen(who),
        0..30 if sim.devices[who].is_offline => sim.set_offline(who, false),
        40..42 => sim.reopen(who),
        42..44 => sim.suspend_if_awake(who),
        44 => sim.set_offline(who, true),
        // A change of network, after which every socket is silently dead.
        45 => sim.set_offline(who, false),
        46..50 if relay != sound => upset_relay(sim, relay),
        _ => {}
    }
}

fn choose(sim: &mut Sim, who: usize, is_weary: bool) -> Option<Action> {
    let view = sim.devices[who].client.view().filter(|_| !sim.devices[who].is_away)?;
    let Some(play) = view.play else {
        return Some(if who == HOST { Action::Start } else { Action::Ready { ready: true } })
            .filter(|_| who == HOST || !view.ready);
    };
    let asks_back = view.offers.by(Offer::Takeback).is_some_and(|by| Some(by) != view.seat);
    Some(match sim.random.random_range(0..100) {
        0..20 if is_weary => Action::Resign,
        0..60 if asks_back => Action::Accept { offer: Offer::Takeback },
        60..66 => Action::Offer { offer: Offer::Takeback },
        68 => Action::Offer { offer: Offer::Draw },
        69..72 => Action::Accept { offer: Offer::Draw },
        72..75 => Action::Decline { offer: Offer::Takeback },
        75..80 => Action::Say { message: Message::Text { text: format!("at {}", sim.now.0) } },
        80..90 => Action::ClaimWin,
        _ => Action::Move { mv: *play.game.position().legal_moves().choose(&mut sim.random)? },
    })
}

fn assert_agreement(sim: &Sim, seed: u64) {
    let [host, guest] = [HOST, GUEST].map(|who| &sim.devices[who].client);
    assert_eq!([host.link(), guest.link()], [Link::Socket; 2], "seed {seed}");
    assert!(host.room() == guest.room(), "seed {seed}: {:?}\n{:?}", host.room(), guest.room());
    let said = |who| {
        sim.view(who).chat.into_iter().map(|it| (it.n, it.from, it.message)).collect::<Vec<_>>()
    };
    assert_eq!(said(HOST), said(GUEST), "seed {seed}");
    for who in [HOST, GUEST] {
        let (view, board) = (sim.view(who), sim.board(who));
        assert!(
            view.sending.is_empty() && !board.move_pending && !board.is_provisional,
            "seed {seed}"
        );
    }
}

#[test]
fn a_guest_who_was_let_in_by_code_outwaits_the_relays_that_deny_the_room() {
    play_one(3110);
}
