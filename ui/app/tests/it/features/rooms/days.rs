//! Many games at once, each over days.

use std::time::Duration;

use bisaat_app::{
    AnyAction, AnyScreenView, AnySheetView, GeneralNotice, Logic,
    features::{
        analysis, home,
        play::{self, Mode},
        reminders,
        rooms::{
            self, Destination, MAX_ROOMS, Problem, RoomAction, ScreenView, TermsChange,
            view::{Onward, RoomState},
        },
        setup,
    },
};
use bisaat_harness::{
    network::{GUEST, HOST, Pair, join},
    phone::{FOOLS_MATE, Phone},
};
use bisaat_protocol::{HostEvent, Question, SocketEvent};
use bisaat_rooms::{Action as Command, Offer};
use bisaat_rules::TimeControl;

/// Out of any book, with White to move.
const OFF_BOOK: &str = "a2a3 h7h6 h2h3 a7a6 a1a2 h8h7";

fn add_game(pair: &mut Pair, terms: TermsChange, moves: &str) {
    pair.act(HOST, rooms::Screen::Friend);
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.in_room(HOST, RoomAction::Terms(terms));
    pair.start();
    pair.play(moves);
}

fn listed(phone: &mut Phone) -> Vec<(RoomState, u64)> {
    phone.act(home::Screen::Home);
    let days = |left: Duration| left.as_secs().div_ceil(24 * 3600);
    phone.home().rooms.iter().map(|it| (it.state, it.time_left.map_or(0, days))).collect()
}

fn onward(phone: &Phone) -> Option<Onward> {
    let AnyScreenView::Rooms(page) = phone.page() else { panic!("no room") };
    let ScreenView::Game(view) = *page else { panic!("no game") };
    view.onward
}

#[test]
fn games_are_listed_by_urgency_caught_up_at_a_start_and_offered_in_turn() {
    for mut pair in [Pair::apart(), Pair::serverless()] {
        for (days, moves) in [(1, "e2e4"), (7, "e2e4 e7e5"), (3, "d2d4 d7d5")] {
            add_game(&mut pair, TermsChange::Days(days), moves);
        }
        let ids: Vec<_> = pair.phones[HOST].rooms().iter().map(|it| it.id()).collect();
        let (mine, theirs) = (RoomState::MyTurn, RoomState::TheirTurn);
        assert_eq!(listed(&mut pair.phones[HOST]), [(mine, 3), (mine, 7), (theirs, 1)]);

        for (room, next) in [(2, Some(1)), (1, None)] {
            pair.act(HOST, rooms::Screen::Room(ids[room]));
            pair.phones[HOST].moves("g1f3");
            pair.relay();
            let nudge = Onward::Nudge(pair.room(HOST).invite().unwrap());
            assert_eq!(
                onward(&pair.phones[HOST]),
                Some(next.map_or(nudge, |it: usize| Onward::Next(ids[it])))
            );
        }

        pair.kill(HOST);
        pair.phones[GUEST].moves("g8f6");
        pair.relay();
        pair.reopen(HOST);
        pair.wait(3);
        assert_eq!(listed(&mut pair.phones[HOST]), [(mine, 3), (theirs, 1), (theirs, 7)]);
    }
}

#[test]
fn the_room_after_the_last_is_refused_and_costs_no_game() {
    let mut pair = Pair::apart();
    (0..MAX_ROOMS).for_each(|_| add_game(&mut pair, TermsChange::Days(7), "e2e4"));
    pair.act(HOST, rooms::Screen::Friend);
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    assert_eq!(pair.phones[HOST].problem(), Some(&Problem::TooManyRooms));
    pair.reopen(HOST);
    assert_eq!(listed(&mut pair.phones[HOST]), [(RoomState::TheirTurn, 7); MAX_ROOMS]);
}

#[test]
fn only_a_live_clock_rests_the_engine() {
    for (terms, is_barred) in [
        (TermsChange::Days(1), false),
        (TermsChange::CustomClock(TimeControl::minutes(5, 0)), true),
    ] {
        let mut pair = Pair::apart();
        add_game(&mut pair, terms, "e2e4 e7e5");
        assert_eq!(pair.phones[HOST].engine_is_barred(), is_barred);
    }
}

#[test]
fn the_engine_refuses_a_running_games_position_once_it_is_out_of_the_book() {
    for (played, tried, is_refused) in [
        (OFF_BOOK, OFF_BOOK, true),
        (OFF_BOOK, "a2a3 h7h6 h2h3", false),
        ("e2e4 e7e5", "e2e4 e7e5", false),
    ] {
        let mut pair = Pair::apart();
        add_game(&mut pair, TermsChange::Days(3), played);
        // What is stored is enough, with no connection.
        let mut phone = pair.phones[HOST].reopened();
        phone.act(analysis::Action::Open);
        phone.moves(tried);
        let is_asked = phone.open_question(|it| matches!(it, Question::Lines { .. }));
        assert_eq!(is_asked.is_none(), is_refused, "{tried}");

        phone.act(analysis::Action::Review);
        while phone.think() {}
        assert_eq!(phone.review().progress().is_some(), is_refused, "{tried}");

        phone.act(setup::Action::Start(Mode::TwoPlayers));
        phone.moves(tried);
        phone.act(play::Action::Hint);
        assert_eq!(phone.app.notice() == Some(&GeneralNotice::PositionGuarded.into()), is_refused);
    }
}

#[test]
fn a_reminder_comes_in_waking_hours_before_the_deadline_and_goes_with_the_game() {
    let mut pair = Pair::apart();
    let warnings = |pair: &Pair| {
        let disk = pair.phones[HOST].disk.borrow();
        disk.reminders.iter().map(|it| (it.date.ymd().2, it.hour, it.warning)).collect::<Vec<_>>()
    };
    // It is noon on 7 January.
    add_game(&mut pair, TermsChange::Days(3), "e2e4 e7e5");
    assert_eq!(warnings(&pair), [(9, 12, Some(reminders::Warning::YourMove))]);
    pair.act(HOST, reminders::Action::Warn(false));
    assert_eq!(warnings(&pair), []);
    pair.act(HOST, reminders::Action::Warn(true));
    pair.play("g1f3");
    assert_eq!(warnings(&pair), [(9, 12, Some(reminders::Warning::MayBeYourMove))]);
    pair.confirm(GUEST, Command::Resign);
    assert_eq!(warnings(&pair), []);
}

/// Both phones are off for that long.
fn skip(pair: &mut Pair, hours: u64) {
    pair.phones.iter_mut().for_each(|it| it.now.wall = it.now.wall + Duration::from_hours(hours));
}

#[test]
fn a_game_that_began_behind_a_closed_app_is_there_weeks_later() {
    for is_rematch in [false, true] {
        let (mut pair, rematch) = (Pair::waiting(), Command::Offer { offer: Offer::Rematch });
        pair.act(GUEST, join(&pair.link()));
        pair.in_room(GUEST, RoomAction::Do(Command::Ready { ready: true }));
        if is_rematch {
            pair.in_room(HOST, RoomAction::Do(Command::Start));
            pair.play(FOOLS_MATE);
            pair.wait(3);
            pair.in_room(GUEST, RoomAction::Do(rematch.clone()));
        }
        pair.kill(GUEST);
        pair.in_room(HOST, RoomAction::Do(if is_rematch { rematch } else { Command::Start }));
        skip(&mut pair, 20 * 24);
        pair.reopen(GUEST);
        pair.wait(3);
        assert!(pair.room(GUEST).is_playing(), "{is_rematch}");
    }
}

#[test]
fn an_invite_waits_a_week_for_its_guest() {
    for (hours, rooms) in [(6 * 24, 1), (8 * 24, 0)] {
        let mut pair = Pair::waiting();
        pair.in_room(HOST, RoomAction::Terms(TermsChange::CustomClock(TimeControl::minutes(5, 0))));
        let expires = pair.referee.as_ref().unwrap().expires();
        skip(&mut pair, hours);
        assert!(expires > pair.phones[HOST].now.wall);
        pair.reopen(HOST);
        assert_eq!(pair.phones[HOST].rooms().len(), rooms);
    }
}

#[test]
fn a_friend_who_came_while_the_app_was_closed_is_still_there_after_a_week() {
    let ways = [Pair::apart, Pair::serverless];
    for (way, is_rematch) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut pair = way();
        pair.act(HOST, rooms::Action::Enter(Destination::Create));
        pair.in_room(HOST, RoomAction::Terms(TermsChange::Days(3)));
        pair.wait(3);
        let link = pair.link();
        if is_rematch {
            pair.start();
            pair.play(FOOLS_MATE);
            pair.wait(3);
        }
        pair.kill(HOST);
        if is_rematch {
            pair.in_room(GUEST, RoomAction::Do(Command::Offer { offer: Offer::Rematch }));
        } else {
            pair.act(GUEST, join(&link));
            pair.wait(10);
            pair.in_room(GUEST, RoomAction::Do(Command::Ready { ready: true }));
        }
        pair.wait(10);
        skip(&mut pair, 10 * 24);
        pair.reopen(HOST);
        pair.wait(10);
        assert_eq!(listed(&mut pair.phones[HOST]), [(RoomState::Asked, 0)], "{is_rematch}");
    }
}

#[test]
fn only_news_that_the_friend_has_not_moved_puts_a_warning_off() {
    for (is_offline, day) in [(true, 9), (false, 10)] {
        let mut pair = Pair::apart();
        add_game(&mut pair, TermsChange::Days(3), "e2e4");
        skip(&mut pair, 24);
        pair.offline[HOST] = is_offline;
        pair.reopen(HOST);
        pair.wait(3);
        let first = pair.phones[HOST].disk.borrow().reminders[0];
        assert_eq!((first.date.ymd().2, first.hour), (day, 12));
    }
}

#[test]
fn the_engine_rests_even_if_the_rooms_code_cannot_be_fetched() {
    let pair = Pair::playing(Some(TimeControl::minutes(5, 0)));
    pair.phones[HOST].disk.borrow_mut().lacks_logic = true;
    let mut phone = pair.phones[HOST].reopened();
    phone.act(AnyAction::Logic(Ok(Logic::of::<analysis::Analysis>())));
    assert!(phone.engine_is_barred() && phone.rooms().is_empty());
}

/// The player moves with no network, and closes the app.
fn move_and_close(pair: &mut Pair, who: usize, mv: &str) {
    pair.offline[who] = true;
    for id in pair.relays.cut(who) {
        pair.phones[who].on_socket(id, SocketEvent::Closed);
    }
    pair.phones[who].moves(mv);
    pair.wait(3);
    pair.kill(who);
    pair.reopen(who);
    pair.wait(3);
}

#[test]
fn a_move_made_with_no_network_outlives_the_app_and_goes_once() {
    for (mut pair, who, before, mv) in [
        (Pair::apart(), HOST, "e2e4 e7e5", "g1f3"),
        (Pair::serverless(), HOST, "e2e4 e7e5", "g1f3"),
        (Pair::serverless(), GUEST, "e2e4 e7e5 g1f3", "b8c6"),
    ] {
        add_game(&mut pair, TermsChange::Days(3), before);
        move_and_close(&mut pair, who, mv);
        let AnyScreenView::Rooms(page) = pair.phones[who].page() else { panic!("no room") };
        let ScreenView::Connecting(view) = *page else { panic!("it has connected") };
        let [_, to] = view.game.unwrap().0.last_move.unwrap();
        assert_eq!((to.to_string(), view.is_move_waiting), (mv[2..].to_owned(), true));
        let room = pair.phones[who].room_screen();
        assert_eq!(listed(&mut pair.phones[who]), [(RoomState::Unsent, 3)]);
        pair.act(who, room);

        pair.offline[who] = false;
        pair.act(who, AnyAction::Reconnected);
        pair.wait(20);
        for each in [HOST, GUEST] {
            let play = pair.room(each).play().unwrap();
            assert_eq!(play.game.plies().len(), before.split(' ').count() + 1);
            assert!(!play.move_pending);
        }
    }
}

#[test]
fn leaving_a_game_that_is_out_of_reach_warns_that_it_resigns() {
    let mut pair = Pair::apart();
    add_game(&mut pair, TermsChange::Days(3), "e2e4 e7e5");
    move_and_close(&mut pair, HOST, "g1f3");
    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    let AnySheetView::Rooms(sheet) = pair.phones[HOST].sheet() else { panic!("no question") };
    assert!(matches!(*sheet, rooms::SheetView::Leave { would_resign: true, .. }));
}

#[test]
fn another_window_sends_the_move_of_one_that_was_closed() {
    let mut pair = Pair::apart();
    add_game(&mut pair, TermsChange::Days(3), "e2e4 e7e5");
    pair.act(HOST, AnyAction::Host(HostEvent::Suspended));
    let first = pair.reopen(HOST);
    pair.offline[HOST] = true;
    pair.phones[HOST].moves("g1f3");
    pair.offline[HOST] = false;
    pair.switch_to(HOST, first);
    pair.act(HOST, AnyAction::Host(HostEvent::Resumed));
    pair.wait(20);
    assert_eq!(pair.room(GUEST).play().unwrap().game.plies().len(), 3);
}
