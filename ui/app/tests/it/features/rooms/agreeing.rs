//! Terms, names, seats and blocks change only in sight of those whom they bind.

use bisaat_app::features::{
    online,
    rooms::{self, Destination, RoomAction, RoomSheet},
};
use bisaat_rooms::{
    Account,
    Action::{AskSeat, GiveSeat, Offer, Ready, Resign, Say, SetTerms},
    Message,
    Offer::Rematch,
    Phrase, Terms,
    online::{Ask, Complaint},
};
use bisaat_rules::TimeControl;

use bisaat_harness::{
    network::{GUEST, HOST, LINK, Pair, account, join},
    phone::{FOOLS_MATE, Phone},
    server::me,
};

const REMATCH: RoomAction = RoomAction::Do(Offer { offer: Rematch });
const BLITZ: TimeControl = TimeControl::minutes(5, 0);

fn sheet(pair: &Pair, who: usize) -> Option<RoomSheet> {
    pair.phones[who].room_sheet()
}

fn game_number(pair: &Pair) -> u32 {
    pair.room(HOST).play().unwrap().number
}

fn terms(pair: &Pair) -> Terms {
    pair.room(HOST).view().unwrap().terms
}

/// Only the host has a name on the server.
fn waiting() -> Pair {
    let mut pair = Pair::apart();
    pair.phones[HOST] = Phone::named().0;
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.in_room(
        HOST,
        RoomAction::Terms(bisaat_app::features::rooms::TermsChange::CustomClock(BLITZ)),
    );
    pair
}

fn after_a_game() -> Pair {
    let mut pair = waiting();
    pair.start();
    pair.play(FOOLS_MATE);
    pair.wait(2);
    pair
}

fn get_name(pair: &mut Pair, who: usize) {
    pair.phones[who].reply(&me("Jade Knight"));
    pair.wait(2);
}

#[test]
fn any_new_terms_are_shown_to_the_guest_before_a_rematch() {
    let changes: [fn(Terms) -> Terms; 6] = [
        |it| Terms { clock: None, ..it },
        |it| Terms { chess960: Some(7), ..it },
        |it| Terms { stop_clocks: false, ..it },
        |it| Terms { rated: true, ..it },
        |it| Terms { public: true, ..it },
        Terms::swapped,
    ];
    for change in changes {
        let mut pair = after_a_game();
        let terms = change(terms(&pair));
        pair.confirm(HOST, SetTerms { terms });
        pair.in_room(HOST, REMATCH);
        assert_eq!(pair.phones[HOST].app.notice(), None);
        pair.in_room(GUEST, REMATCH);
        assert_eq!((sheet(&pair, GUEST), game_number(&pair)), (Some(RoomSheet::Terms), 1));
        assert!(pair.phones[GUEST].posts().is_empty(), "no name is drawn unasked");

        pair.in_room(GUEST, REMATCH);
        if terms.needs_identity() {
            get_name(&mut pair, GUEST);
        }
        assert_eq!((pair.room(GUEST).play().unwrap().terms, game_number(&pair)), (terms, 2));
        assert_eq!(sheet(&pair, GUEST), None);
    }
}

#[test]
fn the_same_terms_take_one_tap() {
    let mut pair = after_a_game();
    [GUEST, HOST].into_iter().for_each(|who| pair.in_room(who, REMATCH));
    assert_eq!(game_number(&pair), 2);
}

#[test]
fn a_yes_does_not_carry_over_to_terms_that_came_after_the_question() {
    for has_tapped in [false, true] {
        let mut pair = after_a_game();
        pair.in_room(
            HOST,
            RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Rated(true)),
        );
        (0..=u8::from(has_tapped)).for_each(|_| pair.in_room(GUEST, REMATCH));
        pair.in_room(
            HOST,
            RoomAction::Terms(bisaat_app::features::rooms::TermsChange::CustomClock(
                TimeControl::minutes(1, 0),
            )),
        );
        pair.in_room(HOST, REMATCH);
        if has_tapped {
            get_name(&mut pair, GUEST);
        }
        pair.in_room(GUEST, REMATCH);
        assert_eq!((sheet(&pair, GUEST), game_number(&pair)), (Some(RoomSheet::Terms), 1));
    }
}

#[test]
fn ready_is_only_for_terms_that_there_was_time_to_read() {
    let (mut pair, ready) = (waiting(), Ready { ready: true });
    pair.act(GUEST, join(LINK));
    let is_offered = |it: &Pair| it.room(GUEST).can(&ready, it.phones[GUEST].now);
    assert!(is_offered(&pair));
    pair.in_room(HOST, RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Rated(true)));
    assert!(!is_offered(&pair));
    pair.phones[GUEST].wait(500);
    assert!(is_offered(&pair));

    pair.in_room(GUEST, RoomAction::Do(ready.clone()));
    pair.in_room(
        HOST,
        RoomAction::Terms(bisaat_app::features::rooms::TermsChange::CustomClock(
            TimeControl::minutes(1, 0),
        )),
    );
    get_name(&mut pair, GUEST);
    assert!(!pair.room(HOST).view().unwrap().ready);
}

#[test]
fn public_is_warned_of_once_and_a_new_name_shows_there() {
    let mut pair = waiting();
    pair.act(GUEST, join(LINK));
    let mut set = |public| {
        pair.in_room(HOST, RoomAction::Do(SetTerms { terms: Terms { public, ..terms(&pair) } }));
        (sheet(&pair, HOST), terms(&pair).public)
    };
    assert_eq!(
        [true, true, false, true].map(&mut set),
        [(Some(RoomSheet::Public), false), (None, true), (None, false), (None, true)]
    );

    // A socket says hello only once, so a new name must bring a new connection.
    let host = &mut pair.phones[HOST];
    host.act(online::Action::Rename("Sana".into()));
    let identity = host.reply(&me("Sana")).identity;
    pair.directory.push((identity, Some(Account { name: "Sana".into(), ..account(HOST) })));
    pair.relay();
    assert_eq!(pair.room(GUEST).opponent().unwrap().name, "Sana");
}

#[test]
fn a_friend_who_changed_browsers_in_mid_game_plays_on_once_the_host_agrees() {
    let mut pair = Pair::playing(None);
    pair.play("e2e4");
    pair.switch_to(GUEST, Phone::online());
    pair.act(GUEST, join(LINK));
    pair.wait(10);
    assert_eq!((pair.room(GUEST).own_seat(), pair.room(HOST).seat_seeker()), (None, None));
    pair.in_room(GUEST, RoomAction::Do(AskSeat));
    let member = pair.room(HOST).seat_seeker().map(|it| it.id);
    pair.in_room(HOST, RoomAction::Do(GiveSeat { member }));
    assert!(pair.room(GUEST).is_my_turn() && pair.room(HOST).absence().is_none());
    pair.confirm(HOST, Resign);
    assert_eq!(pair.phones[GUEST].disk.borrow().finished_games(), 1);
}

#[test]
fn a_host_who_blocks_a_guest_with_no_name_is_offered_a_new_link_and_can_report_them() {
    let mut pair = waiting();
    pair.act(GUEST, join(LINK));
    let guest = pair.room(HOST).others().remove(0);
    pair.act(HOST, online::Action::Consider(guest.clone()));
    pair.act(HOST, online::Action::Block);
    assert_eq!((sheet(&pair, HOST), pair.room(HOST).opponent()), (Some(RoomSheet::NewLink), None));

    assert_eq!(pair.room(HOST).others(), std::slice::from_ref(&guest));
    let (room, member) = guest.member.unwrap();
    let (token, complaint) = (pair.room(HOST).seat().unwrap().token, Complaint::Abuse);
    pair.act(HOST, online::Action::Consider(guest));
    pair.act(HOST, online::Action::Report(complaint));
    assert_eq!(pair.phones[HOST].post().ask, Ask::ReportGuest { room, token, member, complaint });
}

#[test]
fn after_an_unblock_chat_and_rematch_work_again() {
    let mut pair = waiting();
    pair.phones[GUEST] = Phone::named().0;
    pair.start();
    pair.play(FOOLS_MATE);
    pair.act(HOST, online::Action::Consider(pair.room(HOST).others().remove(0)));
    let hello = Say { message: Message::Phrase { phrase: Phrase::Hello } };
    for (action, heard) in
        [(online::Action::Block, 0), (online::Action::Unblock(account(GUEST).id), 1)]
    {
        pair.act(HOST, action);
        pair.is_blocked = heard == 0;
        pair.phones[HOST].reply(&me("Amber Rook"));
        pair.wait(2);
        pair.in_room(GUEST, RoomAction::Do(hello.clone()));
        [GUEST, HOST].into_iter().for_each(|who| pair.in_room(who, REMATCH));
        assert_eq!(pair.room(HOST).view().unwrap().chat.len(), heard);
        assert_eq!(game_number(&pair), 1 + heard as u32);
    }
}
