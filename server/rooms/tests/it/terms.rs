//! No game starts on terms that either player has not had, however their taps cross.

use bisaat_rooms::{Action, Client, News, Offer, Player, Rejection, Terms};
use bisaat_rules::{Handicap, Odds, Side};

use crate::sim::{GUEST, HOST, Sim, timed};

const REMATCH: Action = Action::Offer { offer: Offer::Rematch };

fn after_a_game() -> Sim {
    Sim::game(Terms::default(), "f3 e5 g4 Qh4#")
}

fn was_told_stale(sim: &Sim, who: usize) -> bool {
    sim.people[who].news.contains(&News::Rejected(Rejection::Stale))
}

#[test]
fn a_guests_yes_that_crosses_new_terms_starts_nothing() {
    for yes in [REMATCH, Action::Accept { offer: Offer::Rematch }] {
        let mut sim = after_a_game();
        sim.act(HOST, REMATCH);
        sim.people[GUEST].faults.delay_ms = 200;
        sim.act(GUEST, yes);
        sim.act(HOST, Action::SetTerms { terms: timed(15, 0) });
        sim.act(HOST, REMATCH);
        sim.wait(1);
        assert!(sim.board(HOST).number == 1 && was_told_stale(&sim, GUEST));
    }
}

#[test]
fn a_host_may_offer_on_terms_that_are_still_on_their_way() {
    let mut sim = after_a_game();
    sim.people[HOST].faults.delay_ms = 200;
    sim.act(HOST, Action::SetTerms { terms: timed(15, 0) });
    sim.act(HOST, REMATCH);
    sim.wait(1);
    assert_eq!(sim.view(GUEST).offers.by(Offer::Rematch), Some(Player::Host));
}

#[test]
fn a_host_whose_terms_were_refused_does_not_start_on_the_old_ones() {
    let mut sim = after_a_game();
    sim.act(GUEST, REMATCH);
    sim.people[HOST].faults.delay_ms = 200;
    sim.act(HOST, Action::SetTerms { terms: Terms { rated: true, ..timed(15, 0) } });
    sim.act(HOST, REMATCH);
    sim.wait(1);
    assert!(sim.board(HOST).number == 1 && was_told_stale(&sim, HOST));
}

#[test]
fn a_hosts_second_tab_does_not_agree_to_what_the_first_has_just_set() {
    let mut sim = after_a_game();
    let seat = sim.people[HOST].client.seat().unwrap();
    sim.wait(1);
    let tab = sim.add(Client::resume(seat, "Host", sim.now));
    sim.people[tab].faults.loss_in = 1.0;
    sim.act(HOST, Action::SetTerms { terms: timed(15, 0) });
    sim.act(GUEST, REMATCH);
    sim.wait(1);
    sim.act(tab, REMATCH);
    assert_eq!(sim.board(HOST).number, 1);
    sim.wait(1);
    sim.act(HOST, REMATCH);
    assert_eq!(sim.board(HOST).number, 2);
}

#[test]
fn odds_follow_their_giver_and_are_never_rated() {
    let at =
        |handicap, terms| Terms { odds: Some(Odds { giver: Player::Guest, handicap }), ..terms };
    let sim = Sim::game(at(Handicap::Queen, Terms::default()), "");
    assert!(sim.board(HOST).game.position().to_string().starts_with("rnb1kbnr/"));
    let sim = Sim::game(at(Handicap::Time, timed(300, 0)), "");
    assert_eq!([Side::White, Side::Black].map(|it| sim.clock_ms(HOST, it)), [300_000, 60_000]);

    let rated = Terms { rated: true, ..timed(300, 0) };
    assert!(rated.are_valid() && !at(Handicap::Pawn, rated).are_valid());
    assert!(!at(Handicap::Time, Terms::default()).are_valid());
}
