//! Every game in a room reaches Games once, however its players come and go.

use bisaat_app::{
    AnyAction,
    features::{
        history, home,
        rooms::{self, Alert, Destination, RoomAction, RoomSheet},
    },
    game::Finish,
};
use bisaat_protocol::{HostEvent, Slot};
use bisaat_rooms::{
    Action::{ClaimWin, Leave, Offer, Resign},
    Offer::Rematch,
};
use bisaat_rules::TimeControl;

use bisaat_harness::{
    network::{GUEST, HOST, Pair, join},
    phone::{FOOLS_MATE, Phone},
    steps::{earned, progress},
};

const CARD: Option<RoomSheet> = Some(RoomSheet::Result);
const WIN: Option<Finish> = Some(Finish::Win);
const LOSS: Option<Finish> = Some(Finish::Loss);
/// Long enough to count towards a badge.
const OPENING: &str = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 d7d6 b1c3 g8f6";

fn in_mid_game() -> Pair {
    let mut pair = Pair::playing(Some(TimeControl::minutes(60, 0)));
    pair.play(OPENING);
    pair
}

/// How each game in the store went, latest first.
fn games(phone: &Phone) -> Vec<Option<Finish>> {
    let mut window = phone.reopened();
    window.act(history::Screen::Games);
    window.history().listed().iter().map(|entry| entry.finish()).collect()
}

fn counted(phone: &Phone) -> u32 {
    progress(&phone.reopened(), "old-friends")
}

fn delete_latest(phone: &mut Phone) {
    phone.act(history::Screen::Games);
    phone.act(history::Action::Delete(phone.history().listed()[0].id));
    phone.act(AnyAction::Back);
}

fn come_back(pair: &mut Pair, who: usize) {
    pair.offline[who] = false;
    pair.act(who, AnyAction::Host(HostEvent::Suspended));
    pair.act(who, AnyAction::Host(HostEvent::Resumed));
    pair.wait(3);
}

fn leave_unheard(pair: &mut Pair) {
    pair.confirm(GUEST, Leave);
    pair.wait(5);
    assert_eq!(games(&pair.phones[GUEST]), [LOSS]);
}

#[test]
fn a_game_that_ended_while_the_app_was_shut_is_kept_and_its_card_shown_once() {
    for ending in [Resign, Leave] {
        let mut pair = in_mid_game();
        pair.offline[GUEST] = true;
        pair.confirm(HOST, ending);
        pair.offline[GUEST] = false;
        for sheet in [CARD, None] {
            pair.reopen(GUEST);
            pair.wait(2);
            let guest = &pair.phones[GUEST];
            assert_eq!((guest.room_sheet(), games(guest), counted(guest)), (sheet, vec![WIN], 1));
        }
        assert_eq!(games(&pair.phones[HOST]), [LOSS]);
    }
}

#[test]
fn a_win_by_absence_is_kept_by_both_and_exported_as_abandoned() {
    let mut pair = in_mid_game();
    pair.offline[GUEST] = true;
    pair.wait(75);
    pair.in_room(HOST, RoomAction::Do(ClaimWin));
    pair.offline[GUEST] = false;
    pair.reopen(GUEST);
    pair.wait(2);
    assert_eq!(pair.phones.each_ref().map(games), [[WIN], [LOSS]]);
    for phone in &mut pair.phones {
        let text = bisaat_harness::files::export_pgn(phone);
        assert!(
            text.contains("[Termination \"abandoned\"]") && !text.contains("forfeit"),
            "{text}"
        );
    }
}

#[test]
fn games_played_from_the_same_seat_on_another_device_all_arrive() {
    let mut pair = in_mid_game();
    let link =
        pair.room(GUEST).invite().unwrap().app_link(pair.room(GUEST).seat().map(|it| it.token));
    let browser = pair.switch_to(GUEST, Phone::online());
    pair.act(GUEST, join(&link));
    for _ in 0..6 {
        pair.confirm(HOST, Resign);
        [HOST, GUEST]
            .into_iter()
            .for_each(|who| pair.in_room(who, RoomAction::Do(Offer { offer: Rematch })));
    }
    pair.switch_to(GUEST, browser);
    pair.reopen(GUEST);
    pair.wait(2);
    let guest = &pair.phones[GUEST];
    assert_eq!((games(guest), counted(guest)), (vec![WIN; 6], 1));
    assert!(pair.room(GUEST).is_playing() && guest.app.sheet().is_none());
}

#[test]
fn leaving_in_mid_game_is_kept_as_a_loss() {
    for leaver in [HOST, GUEST] {
        let mut pair = in_mid_game();
        pair.confirm(leaver, Leave);
        assert_eq!(games(&pair.phones[leaver]), [LOSS]);
        assert_eq!(games(&pair.phones[1 - leaver]), [WIN]);
        assert_eq!(pair.phones.each_ref().map(counted), [1, 1]);
    }
}

#[test]
fn resign_and_go_resigns_whether_or_not_the_other_room_opens() {
    let mut pair = in_mid_game();
    pair.act(GUEST, join("https://chess.example.org/j/QQQQQQ"));
    pair.act(GUEST, rooms::Action::EnterAnyway);
    assert_eq!(pair.phones.each_ref().map(games), [[WIN], [LOSS]]);
}

#[test]
fn a_leave_that_a_kill_cut_short_is_delivered_at_the_next_start() {
    let mut pair = in_mid_game();
    pair.phones[HOST].act(rooms::Action::Enter(Destination::Create));
    pair.phones[HOST].act(rooms::Action::EnterAnyway);
    assert_eq!(games(&pair.phones[HOST]), [LOSS]);
    pair.reopen(HOST);
    pair.wait(2);
    assert!(pair.phones[HOST].room().is_none() && pair.room(GUEST).is_closed());
    assert_eq!(pair.phones.each_ref().map(games), [[LOSS], [WIN]]);
    assert_eq!(counted(&pair.phones[HOST]), 1);
    pair.phones[HOST].forget_friends();
    assert!(pair.phones[HOST].reopened().is_at_rest(), "it dials no more");
}

#[test]
fn a_game_is_kept_when_it_is_left_after_a_start_with_no_network() {
    let mut pair = in_mid_game();
    pair.offline[GUEST] = true;
    pair.reopen(GUEST);
    leave_unheard(&mut pair);
    come_back(&mut pair, GUEST);
    assert_eq!(pair.phones.each_ref().map(games), [[WIN], [LOSS]]);
}

#[test]
fn the_referees_verdict_corrects_a_presumed_loss_unless_that_was_deleted() {
    for (deletes, kept) in [(false, vec![WIN]), (true, vec![])] {
        let mut pair = in_mid_game();
        pair.offline[GUEST] = true;
        pair.confirm(HOST, Resign);
        leave_unheard(&mut pair);
        if deletes {
            delete_latest(&mut pair.phones[GUEST]);
        }
        come_back(&mut pair, GUEST);
        let guest = &pair.phones[GUEST];
        assert_eq!((games(guest), counted(guest)), (kept, 1));
    }
}

#[test]
fn two_tabs_keep_and_count_a_game_once_and_neither_brings_it_back() {
    for (deletes, kept) in [(false, vec![WIN]), (true, vec![])] {
        let mut pair = in_mid_game();
        let first_tab = pair.reopen(GUEST);
        pair.wait(2);
        pair.confirm(HOST, Resign);
        if deletes {
            delete_latest(&mut pair.phones[GUEST]);
        }
        pair.switch_to(GUEST, first_tab);
        pair.wait(12);
        assert!(!pair.room(GUEST).is_playing());
        pair.reopen(GUEST);
        pair.wait(2);
        let guest = &pair.phones[GUEST];
        assert_eq!((games(guest), counted(guest), guest.app.sheet()), (kept, 1, None));
    }
}

#[test]
fn a_second_tabs_room_does_not_cost_the_first_its_game() {
    let mut pair = Pair::apart();
    let mut other_tab = pair.reopen(HOST);
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.start();
    pair.play(OPENING);
    other_tab.now = pair.phones[HOST].now;
    let mut elsewhere = Pair::apart();
    elsewhere.phones[HOST] = other_tab;
    elsewhere.act(HOST, rooms::Action::Enter(Destination::Create));
    assert!(elsewhere.room(HOST).view().is_some());
    pair.reopen(HOST);
    pair.wait(2);
    assert!(pair.phones[HOST].rooms().iter().any(|room| room.is_my_turn()));
}

#[test]
fn a_game_that_a_full_disk_refused_is_kept_at_the_next_start() {
    let mut pair = in_mid_game();
    pair.phones[GUEST].disk.borrow_mut().full = true;
    pair.confirm(HOST, Resign);
    pair.act(GUEST, history::Screen::Games);
    assert_eq!(pair.phones[GUEST].history().total(), 1);
    pair.phones[GUEST].disk.borrow_mut().full = false;
    pair.reopen(GUEST);
    pair.wait(2);
    let guest = &pair.phones[GUEST];
    assert_eq!((games(guest), counted(guest)), (vec![WIN], 1));
}

#[test]
fn a_game_whose_room_is_gone_is_kept_with_no_result() {
    let mut pair = in_mid_game();
    pair.act(GUEST, home::Screen::Home);
    pair.referee = None;
    pair.wait(2);
    assert_eq!(pair.phones.each_ref().map(games), [[None], [None]]);
    assert_eq!(pair.phones[GUEST].app.notice(), Some(&rooms::Notice::Gone.into()));
    assert!(earned(&pair.phones[GUEST]).is_empty());
}

#[test]
fn a_player_who_is_elsewhere_is_told_of_the_end_and_the_card_waits() {
    for closes in [false, true] {
        let mut pair = Pair::playing(Some(TimeControl { base_seconds: 5, increment_seconds: 0 }));
        pair.play("e2e4 e7e5");
        pair.act(HOST, home::Screen::Home);
        pair.wait(10);
        if closes {
            pair.confirm(GUEST, Leave);
        }
        assert_eq!(pair.room(HOST).alert(), Some(Alert::Ended));
        assert_eq!(games(&pair.phones[HOST]), [LOSS]);
        pair.reopen(HOST);
        pair.wait(2);
        assert_eq!(pair.phones[HOST].room_sheet(), CARD);
    }
}

#[test]
fn a_room_that_closes_while_the_player_is_elsewhere_says_so() {
    let mut pair = Pair::playing(None);
    pair.play(FOOLS_MATE);
    pair.wait(2);
    pair.act(GUEST, home::Screen::Home);
    pair.confirm(HOST, Leave);
    assert_eq!(pair.room(GUEST).alert(), Some(Alert::Closed));
    pair.in_room(GUEST, RoomAction::Dismiss);
    assert!(pair.phones[GUEST].room().is_none());
}

#[test]
fn the_second_versions_seats_give_up_the_games_that_a_kill_left_in_them() {
    let phone = Phone::new();
    let record = include_str!("../../../fixtures/room-seat-v2.json");
    phone.disk.borrow_mut().slots("room-seat").current = Slot::Text(record.into());
    let mut phone = phone.reopened();
    assert_eq!((games(&phone), counted(&phone)), (vec![WIN], 1));
    assert_eq!(phone.app.screen(), phone.room_screen());
    (0..2).for_each(|_| phone.in_room(RoomAction::Do(Leave)));
    assert_eq!(games(&phone), [LOSS, WIN]);
}

#[test]
fn a_verdict_that_turns_a_presumed_loss_into_a_win_earns_the_win() {
    let mut pair = Pair::matched();
    pair.play(OPENING);
    pair.offline[GUEST] = true;
    pair.confirm(HOST, Resign);
    leave_unheard(&mut pair);
    come_back(&mut pair, GUEST);
    let guest = pair.phones[GUEST].reopened();
    assert_eq!(["high-flyer", "regular"].map(|badge| progress(&guest, badge)), [1, 1]);
}
