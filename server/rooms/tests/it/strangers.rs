//! Rated and public rooms: aborts, absence, and chat by consent.

use bisaat_rooms::{
    Account, Action, Arrival, Client, Ending, Finished, Invite, Key, Message, Offer, Phrase,
    Player, Reason, Referee, Refusal, Rejection, Score, Terms, Token, online::PlayerId,
    wire::Command,
};
use bisaat_rules::{
    Side::{Black, White},
    Timestamp,
};

use crate::sim::{CODE, GUEST, HOST, Sim, server, timed};

const ALLOW: Action = Action::AllowText { allow: true };

fn rated() -> Terms {
    Terms { rated: true, ..timed(300, 0) }
}

fn public() -> Terms {
    Terms { public: true, ..timed(300, 0) }
}

fn lobby(terms: Terms) -> Sim {
    let mut sim = Sim::lobby(Terms::default());
    sim.identify(HOST, 1);
    sim.identify(GUEST, 2);
    sim.act(HOST, Action::SetTerms { terms });
    sim
}

fn game(terms: Terms, moves: &str) -> Sim {
    let mut sim = lobby(terms);
    sim.act(GUEST, Action::Ready { ready: true });
    sim.act(HOST, Action::Start);
    sim.play(moves);
    sim
}

fn say(text: &str) -> Action {
    Action::Say { message: Message::Text { text: text.to_owned() } }
}

fn heard(sim: &Sim, who: usize) -> usize {
    sim.view(who).chat.len()
}

#[test]
fn a_rated_game_takes_two_different_known_players() {
    let mut sim = Sim::lobby(Terms::default());
    sim.act(HOST, Action::SetTerms { terms: rated() });
    assert!(!sim.view(HOST).terms.rated);
    sim.identify(HOST, 1);
    for terms in [Terms { clock: None, ..rated() }, Terms { matched: true, ..rated() }] {
        assert_eq!(sim.try_act(HOST, Action::SetTerms { terms }), Err(Rejection::BadTerms));
    }
    sim.act(HOST, Action::SetTerms { terms: rated() });
    sim.act(GUEST, Action::Ready { ready: true });
    // The guest is unknown, then the host again, and at last someone else.
    for (player, starts) in [(None, false), (Some(1), false), (Some(2), true)] {
        player.into_iter().for_each(|player| sim.identify(GUEST, player));
        sim.act(HOST, Action::Start);
        assert_eq!(sim.view(HOST).play.is_some(), starts);
    }
}

#[test]
fn a_result_goes_to_whoever_began_the_game_and_the_next_to_whoever_the_device_is_now() {
    let mut sim = game(rated(), "e4 e5");
    sim.identify(GUEST, 3);
    sim.act(GUEST, Action::Resign);
    for who in [GUEST, HOST] {
        sim.act(who, Action::Offer { offer: Offer::Rematch });
    }
    sim.act(GUEST, Action::Resign);
    let guest = |game: &Finished| game.players[game.terms.side_of(Player::Guest)].unwrap().1;
    let guests: Vec<_> = sim.host.take_finished().iter().map(guest).collect();
    assert_eq!(guests, [PlayerId(2), PlayerId(3)]);
}

#[test]
fn a_game_with_no_first_move_is_aborted_and_does_not_count() {
    for (moves, idler) in [("", White), ("e4", Black)] {
        let mut sim = game(rated(), moves);
        assert_eq!(sim.board(GUEST).aborts_at.unwrap().since(sim.now).as_secs(), 25);
        sim.wait(24);
        assert_eq!(sim.board(HOST).ending, None);
        sim.wait(1);
        let aborted = Ending { winner: None, reason: Reason::Aborted, by: Some(idler) };
        assert_eq!(
            (sim.board(HOST).ending, sim.view(HOST).score),
            (Some(aborted), Score::default())
        );
        assert_eq!(sim.host.take_finished()[0].leaver, Some(idler));
    }
}

#[test]
fn resigning_before_both_have_moved_is_an_abort_and_afterwards_there_is_none() {
    let mut sim = game(rated(), "e4");
    sim.act(GUEST, Action::Resign);
    assert_eq!(sim.board(HOST).ending.unwrap().reason, Reason::Aborted);
    let mut sim = game(rated(), "e4 e5");
    for action in [Action::Abort, Action::Offer { offer: Offer::Takeback }] {
        assert_eq!(sim.try_act(GUEST, action), Err(Rejection::NotNow));
    }
}

#[test]
fn downtime_does_not_abort_a_game() {
    let mut sim = game(rated(), "");
    sim.host.kill(sim.now);
    sim.wait(600);
    sim.host.restart(sim.now);
    sim.wait(20);
    assert_eq!(sim.board(HOST).ending, None);
}

#[test]
fn a_rated_clock_runs_while_its_player_is_away_and_that_is_no_playtime() {
    let mut sim = game(rated(), "e4");
    sim.wait(3);
    sim.play("e5");
    sim.people[HOST].asleep = true;
    sim.wait(50);
    assert_eq!(sim.clock_ms(GUEST, White), 250_000);
    sim.unlock(HOST);
    sim.wait(3);
    sim.play("Nf3 Nc6");
    sim.people[HOST].asleep = true;
    sim.wait(260);
    let [finished] = &sim.host.take_finished()[..] else { panic!() };
    assert_eq!((finished.ending.reason, finished.leaver), (Reason::Timeout, Some(White)));
    assert_eq!(finished.turns.iter().map(|turn| turn.as_secs()).collect::<Vec<_>>(), [0, 3, 0]);
}

#[test]
fn strangers_type_only_while_both_allow_it() {
    let mut sim = game(public(), "e4 e5");
    sim.act(HOST, Action::Say { message: Message::Phrase { phrase: Phrase::Hello } });
    sim.act(HOST, ALLOW);
    assert_eq!(sim.try_act(HOST, say("hi")), Err(Rejection::NoConsent));
    sim.act(GUEST, ALLOW);
    sim.act(HOST, say("hi"));
    assert_eq!(heard(&sim, GUEST), 2);
    assert_eq!(sim.view(GUEST).chat[1].player, Some(PlayerId(1)));

    // The host has yet to hear of the withdrawal, so only the referee can stop this.
    sim.people[HOST].faults.loss_in = 1.0;
    sim.act(GUEST, Action::AllowText { allow: false });
    sim.act(HOST, say("one more thing"));
    assert_eq!(sim.host.stored.chat.len(), 2);
}

#[test]
fn a_stranger_sees_neither_what_friends_said_before_nor_an_unchecked_name() {
    let mut sim = Sim::lobby(Terms::default());
    sim.act(HOST, say("see you at mine"));
    sim.identify(HOST, 1);
    sim.act(HOST, Action::SetTerms { terms: public() });
    sim.act(HOST, Action::SetTerms { terms: Terms::default() });
    let stranger = sim.join("Rude Name");
    sim.identify(stranger, 3);
    sim.act(stranger, ALLOW);
    sim.reopen(GUEST);
    sim.wait(3);
    let view = sim.view(stranger);
    assert_eq!((view.chat.len(), view.among_strangers), (0, true));
    let names = [view.players.host.unwrap().name, view.players.guest.unwrap().name];
    assert_eq!(
        (names, &*view.spectators[0].name),
        (["Player 1".into(), String::new()], "Player 3")
    );
}

#[test]
fn spectators_cannot_advise_in_a_rated_game() {
    let mut sim = game(rated(), "e4 e5");
    let spectator = sim.join("Coach");
    sim.act(spectator, say("Qh5"));
    assert_eq!([HOST, spectator].map(|who| heard(&sim, who)), [0, 1]);
}

#[test]
fn a_blocked_guest_loses_the_seat_to_someone_who_wants_one_and_is_not_heard() {
    let mut sim = lobby(public());
    let invite = Invite::on(server(), CODE.parse().unwrap());
    let mut watcher = Client::join(invite, "", Token([7; 16]), sim.now);
    watcher.only_watch();
    let (watcher, next) = (sim.add(watcher), sim.join(""));
    sim.act(HOST, Action::Block { member: sim.view(GUEST).me });
    assert_eq!(
        [GUEST, watcher, next].map(|who| sim.view(who).seat.is_some()),
        [false, false, true]
    );
    sim.act(GUEST, Action::Say { message: Message::Phrase { phrase: Phrase::Oops } });
    assert_eq!([HOST, next].map(|who| heard(&sim, who)), [0, 1]);
}

#[test]
fn the_blocked_and_the_banned_are_kept_out() {
    let arrival = |id: u64, is_banned, avoids: &[u64]| Arrival {
        key: Key(id.to_string()),
        account: Some(Account { id: PlayerId(id), is_banned, ..Account::default() }),
        avoids: avoids.iter().copied().map(PlayerId).collect(),
        ..Arrival::default()
    };
    let now = Timestamp(1);
    let refused = Referee::create_for(arrival(1, true, &[]), public(), now).err();
    assert_eq!(refused, Some(Refusal::NeedsIdentity));
    let mut referee = Referee::create_for(arrival(1, false, &[]), public(), now).unwrap();
    for unwelcome in [arrival(2, false, &[1]), arrival(3, true, &[])] {
        assert_eq!(referee.admit_as(unwelcome, now), Err(Refusal::NotAllowed));
    }
}

#[test]
fn whoever_aborts_is_to_blame_unless_they_were_kept_waiting() {
    for (seconds, leaver) in [(9, Some(Black)), (10, None)] {
        let mut sim = game(rated(), "");
        sim.wait(seconds);
        sim.act(GUEST, Action::Abort);
        assert_eq!(sim.host.take_finished()[0].leaver, leaver);
    }
}

#[test]
fn a_crowd_cannot_flood_a_public_room_with_writes() {
    let sim = game(public(), "e4 e5");
    let mut referee = sim.host.referee().clone();
    for attempt in 0..2000_u64 {
        let (key, now) = (Key((attempt % 45).to_string()), Timestamp(sim.now.0 + attempt / 2));
        let Ok(member) = referee.admit(key, &attempt.to_string(), now) else { continue };
        let action = Action::Say { message: Message::Phrase { phrase: Phrase::Hello } };
        referee.receive(
            member,
            &[Command { id: attempt + 1, seen: 0, think_ms: None, action }],
            now,
        );
    }
    let written = referee.take_records();
    assert_eq!(written.members.len() + written.chat.len(), 60 + 4);
}
