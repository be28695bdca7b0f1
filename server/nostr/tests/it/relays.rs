//! Relays that fail in each way, and phones whose clocks are wrong.

use bisaat_mock_relay::Fault;
use bisaat_rooms::{Failure, Player, Terms};
use bisaat_rules::Side;

use crate::sim::{DAY, GUEST, HOST, Sim, days, timed};

const GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7";

#[test]
fn one_sound_relay_is_enough_whatever_the_others_do() {
    for fault in Fault::ALL {
        let mut sim = Sim::new(&[fault, fault, Fault::None, fault, fault], 2);
        sim.create(timed(300, 0), 0);
        sim.join(sim.invite(), 0);
        sim.start();
        sim.play(GAME);
        assert_eq!(sim.moves(GUEST), GAME, "{fault:?}");
    }
}

#[test]
fn the_game_goes_on_when_all_but_one_turn_bad_in_the_middle() {
    for (sound, fault) in (0..5).cycle().zip(Fault::ALL.into_iter().chain(Fault::ALL)) {
        let mut sim = Sim::game(timed(300, 0), "e4 e5");
        (0..5).filter(|&it| it != sound).for_each(|it| sim.relays[it].fault = fault);
        sim.play(&GAME[6..]);
        assert_eq!(sim.moves(HOST), GAME, "{fault:?}");
    }
}

#[test]
fn with_none_it_says_so() {
    for faults in [&[][..], &[Fault::Dead; 3], &[Fault::Silent, Fault::Closed, Fault::Dead]] {
        let mut sim = Sim::new(faults, 3);
        sim.create(Terms::default(), 0);
        sim.wait(20);
        assert_eq!(sim.devices[HOST].client.failure(), Some(Failure::Unreachable), "{faults:?}");
    }
}

#[test]
fn both_see_the_same_clocks_however_wrong_their_phones_are() {
    for (host, guest) in [(-25, 25), (40, 0), (0, -7)] {
        let mut sim = Sim::new(&[Fault::None; 2], 4);
        sim.create(timed(300, 0), host * 60_000);
        sim.join(sim.invite(), guest * 60_000);
        sim.start();
        sim.play("e4 e5 Nf3 Nc6");
        sim.wait(30);
        for side in Side::BOTH {
            let [one, other] = [HOST, GUEST].map(|who| sim.clock(who, side));
            assert!(one.abs_diff(other) <= 1 && one > 260, "{host} {guest}: {one} {other}");
        }
    }
}

#[test]
fn what_every_relay_has_forgotten_is_written_again() {
    let mut sim = Sim::game(days(7), "");
    sim.kill(GUEST);
    sim.moves_as(HOST, "e4");
    sim.kill(HOST);
    sim.relays.iter_mut().for_each(|relay| relay.forget());
    sim.wait(DAY);
    for who in [HOST, GUEST] {
        sim.reopen(who);
        sim.wait(3);
        sim.kill(who);
    }
    assert_eq!(sim.moves(GUEST), "e4");
}

#[test]
fn a_spectator_gets_the_whole_game_with_or_without_the_host() {
    let mut sim = Sim::game(timed(300, 0), GAME);
    let early = sim.join(sim.invite(), 0);
    sim.play("c4");
    sim.wait(20);
    assert!(sim.moves(early).ends_with("Nbd7 c4"));
    assert_eq!(sim.view(GUEST).spectators.len(), 1);
    sim.suspend(HOST);
    let late = sim.join(sim.invite(), 0);
    sim.wait(6);
    assert_eq!((sim.moves(late), sim.view(late).seat), (sim.moves(early), None));
}

#[test]
fn the_seat_passes_from_a_guest_who_has_gone_and_not_from_one_who_waits() {
    for has_gone in [true, false] {
        let mut sim = Sim::waiting(Terms::default());
        sim.kill(HOST);
        sim.join(sim.invite(), 0);
        if has_gone {
            sim.kill(GUEST);
        }
        sim.wait(600);
        let second = sim.join(sim.invite(), 0);
        sim.reopen(HOST);
        sim.wait(3);
        assert_eq!(sim.view(second).seat, has_gone.then_some(Player::Guest));
    }
}
