//! The referee's clocks: lag, flags, drops and downtime.

use std::time::Duration;

use bisaat_rooms::{Action, Ending, Offer, Reason, Rejection, Terms};
use bisaat_rules::Side::{Black, White};

use crate::sim::{GUEST, HOST, Sim, timed};

fn with_running_clocks() -> Terms {
    Terms { stop_clocks: false, ..timed(60, 0) }
}

#[test]
fn clocks_start_once_both_have_moved_and_then_add_the_increment() {
    let mut sim = Sim::game(timed(60, 2), "e4");
    sim.wait(100);
    sim.play("e5");
    sim.wait(10);
    sim.play("Nf3");
    assert_eq!([White, Black].map(|side| sim.clock_ms(GUEST, side)), [52_000, 60_000]);
}

#[test]
fn a_phone_locked_for_20_seconds_has_40_left() {
    let mut sim = Sim::game(with_running_clocks(), "e4 e5");
    sim.people[HOST].asleep = true;
    sim.wait(20);
    sim.unlock(HOST);
    sim.wait_ms(0);
    assert_eq!(sim.clock_ms(HOST, White), 40_000);
}

#[test]
fn a_phone_locked_for_70_seconds_shows_the_referees_result() {
    let mut sim = Sim::game(with_running_clocks(), "e4 e5");
    sim.people[HOST].asleep = true;
    sim.wait(70);
    sim.unlock(HOST);
    sim.wait(3);
    let flagged = Ending { winner: Some(Black), reason: Reason::Timeout, by: Some(White) };
    assert_eq!(sim.board(HOST).ending, Some(flagged));
}

#[test]
fn a_slow_network_costs_nothing_and_a_very_slow_one_is_refunded_only_its_quota() {
    // A one-minute game gains 390 ms of quota a move, and starts with three times that.
    for (delay_ms, charged) in [(300, 0), (3000, 3000 - 1170)] {
        let mut sim = Sim::game(timed(60, 0), "e4 e5");
        sim.people[HOST].faults.delay_ms = delay_ms;
        sim.wait(5);
        sim.play("Nf3");
        sim.wait_ms(delay_ms);
        assert_eq!(sim.clock_ms(GUEST, White), 55_000 - charged);
    }
}

#[test]
fn a_device_whose_clock_is_wrong_shows_the_right_times() {
    let mut sim = Sim::game(timed(60, 0), "e4 e5");
    sim.people[GUEST].skew = Duration::from_secs(7200);
    sim.wait(10);
    assert_eq!(sim.clock_ms(GUEST, White), 50_000);
}

#[test]
fn between_friends_the_clocks_stop_for_a_minute_in_all() {
    let mut sim = Sim::game(timed(300, 0), "e4 e5");
    let away_for = |sim: &mut Sim, seconds: u64| {
        let before = sim.clock_ms(GUEST, White);
        sim.unlock(HOST);
        sim.wait_ms(0);
        sim.people[HOST].asleep = true;
        sim.wait(seconds);
        before - sim.clock_ms(GUEST, White)
    };
    // It takes nine seconds to notice the silence.
    assert_eq!(away_for(&mut sim, 49), 9_000);
    assert_eq!(away_for(&mut sim, 49), 9_000 + 20_000);
}

#[test]
fn the_win_can_be_claimed_only_after_the_whole_wait() {
    let mut sim = Sim::game(timed(3600, 0), "e4 e5");
    sim.people[HOST].asleep = true;
    sim.wait(30);
    let wait = sim.view(GUEST).players.host.unwrap().wait.unwrap();
    assert_eq!(wait.claim_at.since(sim.now), Duration::from_secs(39));
    assert_eq!(sim.try_act(GUEST, Action::ClaimWin), Err(Rejection::NotNow));
    sim.wait(300);
    assert_eq!(sim.board(GUEST).ending, None);
    sim.act(GUEST, Action::ClaimWin);
    let left = Ending { winner: Some(Black), reason: Reason::Abandonment, by: Some(White) };
    assert_eq!(sim.board(GUEST).ending, Some(left));
}

#[test]
fn downtime_is_not_charged_and_both_gain_20_seconds() {
    let mut sim = Sim::game(timed(60, 0), "e4 e5");
    sim.wait(10);
    sim.host.kill(sim.now);
    sim.wait(600);
    sim.host.restart(sim.now);
    sim.wait(5);
    assert_eq!([White, Black].map(|side| sim.clock_ms(HOST, side)), [65_000, 80_000]);
}

#[test]
fn a_takeback_gives_back_the_time() {
    let mut sim = Sim::game(timed(60, 0), "e4 e5");
    sim.wait(10);
    sim.play("Nf3");
    sim.wait(7);
    sim.act(HOST, Action::Offer { offer: Offer::Takeback });
    sim.act(GUEST, Action::Accept { offer: Offer::Takeback });
    assert_eq!([White, Black].map(|side| sim.clock_ms(HOST, side)), [60_000; 2]);
    assert_eq!(sim.board(HOST).clocks.unwrap().running, Some(White));
}
