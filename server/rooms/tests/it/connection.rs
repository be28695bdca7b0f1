//! Staying in a room while the network, the phone and the server fail.

use bisaat_rooms::{Action, Client, Failure, Invite, Link, News, Offer, Refusal, Terms, Token};
use bisaat_rules::Side;

use crate::sim::{CODE, GUEST, HOST, Sim, server, timed};

#[test]
fn a_move_made_while_white_was_away_is_shown_with_whites_clock_running() {
    let mut sim = Sim::game(timed(300, 0), "e4");
    sim.people[HOST].asleep = true;
    sim.wait(15);
    sim.play("c5");
    sim.unlock(HOST);
    sim.wait(3);
    assert_eq!(sim.moves(HOST), "e4 c5");
    assert_eq!(sim.board(HOST).clocks.unwrap().running, Some(Side::White));
}

#[test]
fn a_move_shows_at_once_and_is_resent_if_it_is_lost() {
    let mut sim = Sim::game(Terms::default(), "");
    sim.people[HOST].faults.loss_out = 1.0;
    sim.play("e4");
    assert_eq!((sim.moves(HOST), sim.moves(GUEST)), ("e4".into(), "".into()));
    sim.people[HOST].faults.loss_out = 0.0;
    sim.wait(3);
    assert_eq!(sim.moves(GUEST), "e4");
    assert!(!sim.board(HOST).move_pending);
}

#[test]
fn a_move_whose_acknowledgement_is_lost_is_applied_once_even_after_a_takeback() {
    let mut sim = Sim::game(Terms::default(), "");
    sim.people[HOST].faults.loss_in = 1.0;
    sim.play("e4");
    sim.act(GUEST, sim.move_of(GUEST, "e5"));
    sim.wait(3);
    assert_eq!(sim.moves(GUEST), "e4 e5");

    sim.people[HOST].faults = Default::default();
    sim.wait(3);
    sim.act(HOST, Action::Offer { offer: Offer::Takeback });
    sim.act(GUEST, Action::Accept { offer: Offer::Takeback });
    sim.wait(10);
    assert_eq!((sim.moves(HOST), sim.moves(GUEST)), ("".into(), "".into()));
}

#[test]
fn a_missed_pong_opens_a_new_connection() {
    let mut sim = Sim::game(Terms::default(), "e4");
    sim.change_network(HOST);
    sim.play("e5");
    assert_eq!(sim.moves(HOST), "e4");
    sim.wait(10);
    assert_eq!(sim.moves(HOST), "e4 e5");
    assert_eq!(sim.people[HOST].client.link(), Link::Socket);
}

#[test]
fn the_relay_stands_in_while_sockets_are_blocked() {
    let mut sim = Sim::game(Terms::default(), "");
    sim.people[GUEST].faults.sockets_blocked = true;
    sim.reopen(GUEST);
    sim.wait(60);
    assert_eq!(sim.people[GUEST].client.link(), Link::Relay);
    sim.play("e4 e5 Nf3");
    assert_eq!(sim.moves(GUEST), "e4 e5 Nf3");
    assert!(!sim.people[HOST].news.iter().any(|news| matches!(news, News::Dropped(_))));

    sim.people[GUEST].faults.sockets_blocked = false;
    sim.wait(31);
    assert_eq!(sim.people[GUEST].client.link(), Link::Socket);
}

#[test]
fn a_reopened_app_has_the_same_seat_and_replays_no_old_news() {
    let mut sim = Sim::game(Terms::default(), "e4 e5 Nf3");
    sim.wait(1);
    sim.people[GUEST].news.clear();
    sim.reopen(GUEST);
    sim.wait(1);
    assert_eq!(sim.people[GUEST].news, []);
    sim.play("Nc6");
    assert_eq!(sim.moves(HOST), "e4 e5 Nf3 Nc6");
}

#[test]
fn clients_start_again_from_a_restored_backup() {
    let mut sim = Sim::game(Terms::default(), "e4 e5");
    let backup = sim.host.stored.clone();
    sim.wait(1);
    sim.play("Nf3 Nc6");
    sim.host.kill(sim.now);
    sim.host.stored = backup;
    sim.wait(5);
    sim.host.restart(sim.now);
    sim.wait(10);
    sim.play("d4");
    assert_eq!((sim.moves(HOST), sim.moves(GUEST)), ("e4 e5 d4".into(), "e4 e5 d4".into()));
}

#[test]
fn a_log_longer_than_a_page_arrives_whole() {
    let mut sim = Sim::lobby(Terms::default());
    for round in 0..600 {
        sim.act(GUEST, Action::Ready { ready: round % 2 == 1 });
        sim.wait_ms(500);
    }
    let late = sim.join("Late");
    assert_eq!(sim.people[late].client.room(), Some(sim.host.referee().room()));
}

#[test]
fn a_newcomer_is_told_why_there_is_no_room() {
    let mut sim = Sim::waiting(Terms::default(), 0);
    let join = |sim: &mut Sim, code: &str| {
        let invite = Invite::on(server(), code.parse().unwrap());
        let who = sim.add(Client::join(invite, "", Token([7; 16]), sim.now));
        sim.wait(16);
        sim.people[who].client.failure()
    };
    assert_eq!(join(&mut sim, "QQQQQQ"), Some(Failure::Refused(Refusal::UnknownRoom)));
    sim.act(HOST, Action::Leave);
    assert_eq!(join(&mut sim, CODE), Some(Failure::Refused(Refusal::Expired)));
    sim.host.kill(sim.now);
    assert_eq!(join(&mut sim, CODE), Some(Failure::Unreachable));
}
