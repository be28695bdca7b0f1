//! Entering by a typed code.

use bisaat_mock_relay::Fault;
use bisaat_rooms::{Action, Failure, Invite, Player, Refusal, Terms};

use crate::sim::{GUEST, HOST, HOUR, Sim, timed};

fn refusal(sim: &Sim, who: usize) -> Option<Refusal> {
    let Failure::Refused(refusal) = sim.devices[who].client.failure()? else { return None };
    Some(refusal)
}

#[test]
fn a_code_takes_the_seat_while_the_host_is_away_and_both_see_one_check_number() {
    let mut sim = Sim::waiting(Terms::default());
    sim.act(HOST, Action::SetTerms { terms: timed(300, 0) });
    sim.kill(HOST);
    sim.join(sim.code(), 0);
    let view = sim.view(GUEST);
    assert_eq!(
        (view.seat, view.terms, view.invite.key),
        (Some(Player::Guest), timed(300, 0), None)
    );
    sim.act(GUEST, Action::Ready { ready: true });
    sim.reopen(GUEST);
    sim.wait(3);
    assert!(sim.view(GUEST).ready);

    sim.reopen(HOST);
    sim.wait(3);
    assert_eq!(sim.view(GUEST).invite, sim.invite());
    assert!(
        view.check.is_some() && [HOST, GUEST].map(|who| sim.view(who).check) == [view.check; 2]
    );
    sim.act(HOST, Action::Start);
    sim.play("e4 e5");
    assert_eq!(sim.moves(HOST), "e4 e5");
}

#[test]
fn a_code_opens_only_the_empty_seat() {
    let mut sim = Sim::waiting(Terms::default());
    sim.kill(HOST);
    let [first, second] = [(); 2].map(|()| sim.join(sim.code(), 0));
    sim.reopen(HOST);
    sim.wait(3);
    let late = sim.join(sim.code(), 0);
    assert_eq!(
        [first, second, late].map(|who| refusal(&sim, who)),
        [None, Some(Refusal::Full), Some(Refusal::Full)]
    );
    let watcher = sim.join(sim.invite(), 0);
    assert_eq!((sim.view(watcher).seat, sim.view(HOST).spectators.len()), (None, 1));
}

#[test]
fn a_code_works_across_midnight_whichever_clock_is_ahead() {
    for (wait, skew_minutes) in [(12 * HOUR + 60, 0), (12 * HOUR - 120, 8), (12 * HOUR + 120, -8)] {
        let mut sim = Sim::new(&[Fault::None; 2], 1);
        // The host makes it two minutes before their own midnight, or two minutes after.
        sim.wait(if skew_minutes < 0 { wait } else { 12 * HOUR - 120 });
        sim.create(Terms::default(), 0);
        sim.kill(HOST);
        sim.wait(if skew_minutes == 0 { 180 } else { 0 });
        sim.join(sim.code(), skew_minutes * 60_000);
        assert_eq!(sim.view(GUEST).seat, Some(Player::Guest), "{wait}");
    }
}

#[test]
fn a_wrong_code_or_link_is_no_room() {
    let mut sim = Sim::waiting(Terms::default());
    let by_code = sim.join(Invite { code: "BYTWZL".parse().unwrap(), ..sim.code() }, 0);
    let by_link = sim.join(Invite { key: Some(bisaat_rooms::Token([7; 16])), ..sim.invite() }, 0);
    assert_eq!([by_code, by_link].map(|who| refusal(&sim, who)), [Some(Refusal::UnknownRoom); 2]);
}
