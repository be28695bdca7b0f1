//! Games with days for each move, or with no clock at all.

use std::time::Duration;

use bisaat_rooms::{Action, Attention, Message, Reason, Terms, limits};
use bisaat_rules::Side;

use crate::sim::{GUEST, HOST, Sim, days, timed};

const HOUR_MS: u128 = 3_600_000;

fn hours(sim: &Sim, side: Side) -> u128 {
    (sim.clock_ms(HOST, side) + HOUR_MS / 2) / HOUR_MS
}

fn reason(sim: &Sim) -> Option<Reason> {
    sim.board(HOST).ending.map(|it| it.reason)
}

#[test]
fn each_move_has_its_days_afresh_and_the_last_hour_counts() {
    let mut sim = Sim::game(days(3), "e4 e5");
    sim.sleep(71);
    assert_eq!((hours(&sim, Side::White), reason(&sim)), (1, None));
    sim.play("Nf3");
    assert_eq!([Side::White, Side::Black].map(|it| hours(&sim, it)), [72, 72]);
    sim.sleep(73);
    assert_eq!(reason(&sim), Some(Reason::Timeout));
}

#[test]
fn nobody_loses_a_game_that_they_may_never_have_seen_begin() {
    let mut sim = Sim::game(days(1), "e4");
    sim.sleep(25);
    assert_eq!(
        sim.board(HOST).ending.map(|it| (it.reason, it.winner)),
        Some((Reason::Aborted, None))
    );
}

#[test]
fn absence_gives_a_claim_only_under_a_live_clock() {
    for (terms, may_claim) in [(timed(3600, 0), true), (days(1), false), (Terms::default(), false)]
    {
        let mut sim = Sim::game(terms, "e4 e5 Nf3");
        sim.people[GUEST].asleep = true;
        sim.wait(600);
        assert_eq!(sim.try_act(HOST, Action::ClaimWin).is_ok(), may_claim, "{terms:?}");
    }
}

#[test]
fn only_a_room_for_slow_games_outlives_the_day() {
    let (long, short) = (limits::LONG_ROOM_LIFE, limits::ROOM_LIFE);
    for (terms, life) in [(days(7), long), (Terms::default(), long), (timed(60, 0), short)] {
        let sim = Sim::game(terms, "e4");
        assert_eq!(sim.host.referee().expires().since(sim.now), life, "{terms:?}");
    }
}

#[test]
fn a_long_downtime_is_given_back_and_nothing_more() {
    let mut sim = Sim::game(days(1), "e4 e5");
    sim.sleep(20);
    sim.host.kill(sim.now);
    sim.sleep(30);
    sim.host.restart(sim.now);
    sim.sleep(1);
    assert_eq!((hours(&sim, Side::White), reason(&sim)), (3, None));
}

#[test]
fn an_idle_game_sends_nothing_unless_the_server_is_too_old_to_let_it_rest() {
    for (lets_rest, attention) in
        [(true, Attention::Watching), (true, Attention::Elsewhere), (false, Attention::Watching)]
    {
        let mut sim = Sim::game(days(3), "e4");
        sim.host.lets_rest = lets_rest;
        for who in [HOST, GUEST] {
            sim.reopen(who);
            sim.people[who].client.attend(attention, sim.now);
        }
        sim.wait(60);
        let before = sim.sent;
        sim.wait(Duration::from_hours(1).as_secs());
        assert_eq!(sim.sent == before, lets_rest);
        sim.play("e5");
        assert_eq!(sim.moves(HOST), "e4 e5");
    }
}

#[test]
fn a_challenge_reaches_the_other_player_and_no_spectator() {
    let mut sim = Sim::game(Terms::default(), "f3 e5 g4 Qh4#");
    let watcher = sim.join("Watcher");
    let challenge = || Action::Say { message: Message::Challenge { invite: "a link".into() } };
    sim.act(HOST, challenge());
    let heard = |who: usize| sim.people[who].client.challenges().any(|it| it.invite == "a link");
    assert_eq!([heard(GUEST), heard(watcher)], [true, false]);
    assert!(sim.view(GUEST).chat.is_empty() && sim.try_act(watcher, challenge()).is_err());
}
