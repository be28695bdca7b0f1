//! Random games on a bad network, with restarts of everyone. At the end all three must agree.

use std::{collections::HashSet, ops::Range, time::Duration};

use bisaat_rooms::{
    Action, Message, Offer, Reason, Terms,
    wire::{Entry, Event},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::sim::{Faults, GUEST, HOST, Sim, days, timed};

/// After this many steps the players resign when they can, so that every game ends.
const PATIENCE: usize = 60;

#[test]
fn all_three_agree_after_each_of_150_games() {
    simulate(0..150);
}

#[test]
#[ignore = "takes minutes"]
fn all_three_agree_after_each_of_10_000_games() {
    simulate(0..10_000);
}

fn simulate(seeds: Range<u64>) {
    let events: Vec<_> = seeds.flat_map(play_one).map(|entry| entry.event).collect();
    let count = |wanted: &dyn Fn(&Event) -> bool| events.iter().filter(|it| wanted(it)).count();
    let ended_by =
        |reason| count(&|it| matches!(it, Event::Ended { ending, .. } if ending.reason == reason));
    for (what, count) in [
        ("moves", count(&|it| matches!(it, Event::Moved { .. }))),
        ("takebacks", count(&|it| matches!(it, Event::TakenBack { .. }))),
        ("drops", count(&|it| matches!(it, Event::Dropped { .. }))),
        ("restarts in mid-game", count(&|it| matches!(it, Event::Resumed { .. }))),
        ("flags", ended_by(Reason::Timeout)),
        (
            "games over days",
            count(&|it| matches!(it, Event::Started { terms, .. } if terms.days.is_some())),
        ),
        ("agreed draws", ended_by(Reason::Agreement)),
        ("resignations", ended_by(Reason::Resignation)),
    ] {
        println!("{count} {what}");
        assert!(count > 0, "the simulation had no {what}");
    }
}

fn play_one(seed: u64) -> Vec<Entry> {
    let all = [Terms::default(), timed(10, 0), timed(60, 1), timed(300, 0), days(1)];
    let terms = all[seed as usize % all.len()];
    let mut sim = Sim::waiting(terms, seed);
    sim.host.lets_rest = !seed.is_multiple_of(4);
    sim.join("Guest");
    sim.people[GUEST].skew = Duration::from_secs(seed % 3 * 3600);
    for who in [HOST, GUEST] {
        sim.people[who].faults = random_faults(&mut sim);
    }

    let is_over = |sim: &Sim| {
        sim.host.stored.events.iter().any(|entry| matches!(entry.event, Event::Ended { .. }))
    };
    for step in 0.. {
        assert!(step < 2000, "seed {seed}: the game is stuck");
        if is_over(&sim) {
            break;
        }
        upset(&mut sim);
        for who in [HOST, GUEST] {
            if let Some(action) = choose(&mut sim, who, step > PATIENCE) {
                sim.try_act(who, action).ok();
            }
            assert_shows_only_stored_events(&sim, who, seed);
        }
        let pause = sim.random.random_range(0..1200);
        sim.wait_ms(pause);
        if terms.is_slow() && sim.host.stored.events.len() > 3 && sim.random.random_ratio(1, 12) {
            let hours = sim.random.random_range(0..28);
            sim.sleep(hours);
        }
    }

    if sim.host.is_down() {
        sim.host.restart(sim.now);
    }
    for who in [HOST, GUEST] {
        sim.people[who].faults = Faults::default();
        sim.unlock(who);
    }
    sim.wait(12);
    assert_agreement(&sim, seed);
    sim.host.stored.events
}

fn random_faults(sim: &mut Sim) -> Faults {
    let random = &mut sim.random;
    Faults {
        loss_out: random.random_range(0.0..0.15),
        loss_in: random.random_range(0.0..0.15),
        duplication: random.random_range(0.0..0.2),
        delay_ms: random.random_range(0..150),
        jitter_ms: random.random_range(0..800),
        sockets_blocked: random.random_bool(0.25),
        dead_up_to: 0,
    }
}

fn upset(sim: &mut Sim) {
    let who = sim.random.random_range(HOST..=GUEST);
    match sim.random.random_range(0..100) {
        0..40 if sim.host.is_down() => sim.host.restart(sim.now),
        0..15 if sim.people[who].asleep => sim.unlock(who),
        40 if !sim.host.is_down() => sim.host.kill(sim.now),
        41 => sim.reopen(who),
        42 => sim.change_network(who),
        43 => sim.people[who].asleep = true,
        44 => sim.people[who].faults = random_faults(sim),
        _ => {}
    }
}

fn choose(sim: &mut Sim, who: usize, is_weary: bool) -> Option<Action> {
    let view = sim.people[who].client.view().filter(|_| !sim.people[who].asleep)?;
    let Some(play) = view.play else {
        return Some(if who == HOST { Action::Start } else { Action::Ready { ready: true } });
    };
    let asks_back = view.offers.by(Offer::Takeback).is_some_and(|by| Some(by) != view.seat);
    Some(match sim.random.random_range(0..100) {
        0..20 if is_weary => Action::Resign,
        0..60 if asks_back => Action::Accept { offer: Offer::Takeback },
        60..68 => Action::Offer { offer: Offer::Takeback },
        68 => Action::Offer { offer: Offer::Draw },
        69..72 => Action::Accept { offer: Offer::Draw },
        72..75 => Action::Decline { offer: Offer::Takeback },
        75..78 => Action::Say { message: Message::Text { text: format!("at {}", sim.now.0) } },
        78 => Action::ClaimWin,
        _ => Action::Move { mv: *play.game.position().legal_moves().choose(&mut sim.random)? },
    })
}

fn assert_shows_only_stored_events(sim: &Sim, who: usize, seed: u64) {
    let shown = sim.people[who].client.room().map_or(0, |room| room.head() as usize);
    assert!(shown <= sim.host.stored.events.len(), "seed {seed}");
}

fn assert_agreement(sim: &Sim, seed: u64) {
    let stored = &sim.host.stored;
    for who in [HOST, GUEST] {
        let view = sim.view(who);
        assert_eq!(sim.people[who].client.room(), Some(sim.host.referee().room()), "{seed}");
        assert_eq!(view.chat, stored.chat[stored.chat.len().saturating_sub(100)..], "{seed}");
        assert!(view.sending.is_empty() && !view.play.unwrap().move_pending, "seed {seed}");
    }

    // A command may cause several events, but only one move or line of chat.
    let moves = stored.events.iter().filter(|entry| matches!(entry.event, Event::Moved { .. }));
    let moved = moves.map(|entry| entry.by.map(|by| (by.member, by.command)).unwrap());
    let mut seen = HashSet::new();
    for command in moved.chain(stored.chat.iter().map(|line| (line.from, line.command))) {
        assert!(seen.insert(command), "seed {seed}: {command:?} was carried out twice");
    }
}
