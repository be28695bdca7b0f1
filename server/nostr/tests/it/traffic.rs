//! What rooms cost in traffic.

use bisaat_rooms::{Action, Attention, Terms};
use rand::seq::IndexedRandom;

use crate::sim::{DAY, GUEST, HOST, Sim, days, timed};

const TARGET_BYTES: usize = 300_000;

#[test]
fn an_idle_game_over_days_sends_nothing() {
    for attention in [Attention::Watching, Attention::Elsewhere] {
        let mut sim = Sim::game(days(3), "e4 e5");
        for who in [HOST, GUEST] {
            sim.devices[who].client.attend(attention, sim.now);
            sim.settle(who);
        }
        sim.wait(30);
        let before = [HOST, GUEST].map(|who| sim.devices[who].traffic);
        sim.wait(DAY);
        assert_eq!([HOST, GUEST].map(|who| sim.devices[who].traffic), before);
        sim.play("Nf3");
        assert_eq!(sim.moves(GUEST), "e4 e5 Nf3");
    }
}

#[test]
#[ignore = "a benchmark"]
fn a_game_of_40_moves() {
    let mut worst = 0;
    for (name, terms, think) in [
        ("3+2", timed(180, 2), 5),
        ("15+10", timed(900, 10), 30),
        ("no clock, in one sitting", Terms::default(), 10),
        ("no clock, a minute a move", Terms::default(), 60),
    ] {
        let mut sim = Sim::game(terms, "");
        for who in [HOST, GUEST].into_iter().cycle().take(80) {
            play_on(&mut sim, who);
            sim.wait(think - 2);
        }
        worst = worst.max(report(name, &sim));
    }
    let mut sim = Sim::game(days(3), "");
    sim.kill(GUEST);
    for who in [HOST, GUEST].into_iter().cycle().take(80) {
        sim.reopen(who);
        sim.wait(3);
        play_on(&mut sim, who);
        sim.suspend(who);
        sim.wait(DAY);
    }
    report("over days, opening the app for each move", &sim);
    assert!(worst < TARGET_BYTES, "{worst} bytes");
}

fn play_on(sim: &mut Sim, who: usize) {
    let position = sim.board(who).game.position().clone();
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.after(mv).unwrap().can_move());
    let mv = *moves.choose(&mut sim.random).unwrap();
    sim.act(who, Action::Move { mv });
}

/// Gives the most bytes in any one direction.
fn report(name: &str, sim: &Sim) -> usize {
    let [host, guest] = [HOST, GUEST].map(|who| sim.devices[who].traffic.map(|it| it / 1000));
    println!("{name}: KB up and down, host {host:?}, guest {guest:?}");
    sim.devices.iter().flat_map(|it| it.traffic).max().unwrap()
}
