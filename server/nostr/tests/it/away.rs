//! The host is in another app, killed, or gone for good.

use bisaat_rooms::{Action, Failure, Link, News, Offer, Player, Reason, Refusal, Terms};
use bisaat_rules::Side;

use crate::sim::{DAY, GUEST, HOST, HOUR, Sim, days, timed};

fn verdict(sim: &Sim, who: usize) -> Option<(Option<Side>, Reason)> {
    sim.board(who).ending.map(|it| (it.winner, it.reason))
}

fn visit(sim: &mut Sim, who: usize) {
    sim.reopen(who);
    sim.wait(4);
}

#[test]
fn two_play_from_the_invite_to_a_rematch() {
    let mut sim = Sim::game(timed(300, 0), "f3 e5 g4 Qh4");
    assert_eq!(verdict(&sim, HOST), Some((Some(Side::Black), Reason::Board)));
    sim.act(GUEST, Action::Offer { offer: Offer::Rematch });
    sim.act(HOST, Action::Accept { offer: Offer::Rematch });
    sim.play("e4");
    assert_eq!((sim.moves(HOST), sim.board(GUEST).my_side), ("e4".into(), Some(Side::White)));
    assert!(sim.view(GUEST).players.host.unwrap().online);
}

#[test]
fn a_friend_opens_the_link_and_gets_ready_while_the_host_is_killed() {
    let mut sim = Sim::waiting(timed(300, 0));
    sim.kill(HOST);
    sim.join(sim.invite(), 0);
    let view = sim.view(GUEST);
    assert_eq!((view.seat, view.terms), (Some(Player::Guest), timed(300, 0)));
    assert!(!view.players.host.unwrap().online);
    sim.act(GUEST, Action::Ready { ready: true });
    sim.kill(GUEST);
    sim.wait(HOUR);

    visit(&mut sim, HOST);
    assert!(sim.view(HOST).ready);
    assert_eq!(
        sim.view(HOST).players.guest.map(|it| (it.name, it.online)),
        Some(("Guest".into(), false))
    );
}

#[test]
fn ready_does_not_hold_for_terms_that_the_guest_never_saw() {
    let mut sim = Sim::waiting(timed(300, 0));
    sim.set_offline(HOST, true);
    sim.try_act(HOST, Action::SetTerms { terms: timed(60, 0) }).unwrap();
    sim.kill(HOST);
    sim.join(sim.invite(), 0);
    sim.act(GUEST, Action::Ready { ready: true });
    sim.set_offline(HOST, false);
    visit(&mut sim, HOST);
    for who in [HOST, GUEST] {
        assert_eq!((sim.view(who).terms, sim.view(who).ready), (timed(60, 0), false));
    }
}

#[test]
fn a_move_in_a_live_game_is_timed_by_when_it_was_sent() {
    let mut sim = Sim::game(Terms { stop_clocks: false, ..timed(300, 0) }, "e4 e5 Nf3");
    sim.suspend(HOST);
    sim.wait(3);
    sim.moves_as(GUEST, "Nc6");
    sim.wait(38);
    sim.resume(HOST);
    sim.wait(5);
    for who in [HOST, GUEST] {
        assert_eq!(sim.moves(who), "e4 e5 Nf3 Nc6");
        assert!(
            (294..=296).contains(&sim.clock(who, Side::Black)),
            "{}",
            sim.clock(who, Side::Black)
        );
        assert!(
            (252..=254).contains(&sim.clock(who, Side::White)),
            "{}",
            sim.clock(who, Side::White)
        );
    }
}

#[test]
fn a_claim_against_a_host_who_stays_away_is_honoured() {
    let mut sim = Sim::game(timed(600, 0), "e4 e5");
    sim.kill(HOST);
    sim.wait(60);
    assert!(sim.try_act(GUEST, Action::ClaimWin).is_err());
    sim.wait(20);
    sim.act(GUEST, Action::ClaimWin);
    assert!(sim.board(GUEST).is_provisional);
    sim.wait(HOUR);
    visit(&mut sim, HOST);
    for who in [HOST, GUEST] {
        assert_eq!(verdict(&sim, who), Some((Some(Side::Black), Reason::Abandonment)));
        assert!(!sim.board(who).is_provisional);
    }
}

#[test]
fn whoever_has_lost_their_own_connection_claims_nothing() {
    for (cut_off, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut sim = Sim::game(timed(600, 0), "e4 e5");
        sim.set_offline(cut_off, true);
        sim.wait(100);
        assert_eq!(sim.devices[cut_off].client.link(), Link::Connecting);
        let _ = sim.try_act(cut_off, Action::ClaimWin);
        assert!(
            sim.view(other).players[sim.view(cut_off).seat.unwrap()]
                .as_ref()
                .unwrap()
                .wait
                .is_some()
        );
        sim.set_offline(cut_off, false);
        sim.wait(20);
        sim.play("Nf3 Nc6");
        assert_eq!((sim.moves(cut_off), verdict(&sim, cut_off)), ("e4 e5 Nf3 Nc6".into(), None));
    }
}

#[test]
fn two_who_are_never_there_together_finish_a_game_over_days() {
    let mut sim = Sim::game(days(3), "");
    sim.kill(GUEST);
    for (who, san) in [(HOST, "f3"), (GUEST, "e5"), (HOST, "g4"), (GUEST, "Qh4")] {
        visit(&mut sim, who);
        let side = sim.board(who).my_side.unwrap();
        assert!(san == "f3" || sim.clock(who, side).abs_diff(DAY) < 60, "{san}");
        sim.moves_as(who, san);
        sim.kill(who);
        sim.wait(2 * DAY);
    }
    for who in [GUEST, HOST] {
        visit(&mut sim, who);
        assert_eq!(verdict(&sim, who), Some((Some(Side::Black), Reason::Board)));
    }
}

#[test]
fn whoever_lets_their_days_run_out_loses_on_both_phones() {
    for (moves, winner) in [("e4 e5", Side::Black), ("e4 e5 Nf3", Side::White)] {
        for order in [[HOST, GUEST], [GUEST, HOST]] {
            let mut sim = Sim::game(days(1), moves);
            order.into_iter().for_each(|who| sim.kill(who));
            sim.wait(DAY + HOUR);
            for who in order {
                visit(&mut sim, who);
                assert_eq!(verdict(&sim, who), Some((Some(winner), Reason::Timeout)));
                sim.kill(who);
            }
        }
    }
}

#[test]
fn a_move_that_never_left_the_hosts_phone_costs_the_guest_no_days() {
    let mut sim = Sim::game(days(1), "e4 e5");
    sim.kill(GUEST);
    sim.set_offline(HOST, true);
    sim.moves_as(HOST, "Nf3");
    assert!(sim.board(HOST).move_pending);
    sim.kill(HOST);
    sim.wait(2 * DAY);
    sim.set_offline(HOST, false);
    visit(&mut sim, HOST);
    visit(&mut sim, GUEST);
    assert_eq!((sim.moves(GUEST), verdict(&sim, GUEST)), ("e4 e5 Nf3".into(), None));
    assert!(sim.clock(GUEST, Side::Black) > DAY - 60);
}

#[test]
fn a_game_with_no_clock_waits_for_weeks_and_an_unused_room_does_not() {
    let mut sim = Sim::game(Terms::default(), "e4");
    sim.kill(HOST);
    sim.wait(40 * DAY);
    assert!(sim.try_act(GUEST, Action::ClaimWin).is_err());
    sim.moves_as(GUEST, "e5");
    visit(&mut sim, HOST);
    assert_eq!(sim.moves(HOST), "e4 e5");

    let mut sim = Sim::waiting(timed(300, 0));
    sim.kill(HOST);
    sim.wait(DAY + 1);
    sim.join(sim.invite(), 0);
    assert_eq!(sim.devices[GUEST].client.failure(), Some(Failure::Refused(Refusal::Expired)));
}

#[test]
fn a_second_tab_plays_the_same_game() {
    let mut sim = Sim::game(timed(300, 0), "e4 e5");
    let tabs = [sim.second_window(HOST), sim.second_window(GUEST)];
    for (who, san) in [(tabs[0], "Nf3"), (GUEST, "Nc6"), (HOST, "Bb5"), (tabs[1], "a6")] {
        sim.moves_as(who, san);
    }
    let (one, other) = (sim.move_of(HOST, "Ba4"), sim.move_of(tabs[0], "Bxc6"));
    sim.try_act(HOST, one).unwrap();
    sim.try_act(tabs[0], other).unwrap();
    sim.wait(30);
    for who in 0..4 {
        assert_eq!(sim.moves(who), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4");
        assert!(!sim.devices[who].news.iter().any(|it| matches!(it, News::Dropped(_))));
    }
}

#[test]
fn a_host_whose_saves_failed_gets_the_room_back_from_the_relays() {
    let mut sim = Sim::game(Terms::default(), "e4 e5");
    sim.devices[HOST].is_disk_full = true;
    sim.play("Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6");
    visit(&mut sim, HOST);
    sim.play("c3");
    assert!(sim.moves(GUEST).ends_with("Bb3 d6 c3"));
}
