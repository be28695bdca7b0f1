//! Rooms as the app sees them.

use bisaat_app::{
    AnyAction, Effect, Sound,
    features::{
        analysis, backup, history, home,
        play::{self, Mode},
        review,
        rooms::{self, Alert, Problem, RoomAction, RoomSheet},
        setup,
    },
    game::{Finish, Origin},
};
use bisaat_protocol::{HostEvent, Slot};
use bisaat_rooms::{Action as Command, Failure, Message, Phrase, Refusal};
use bisaat_rules::TimeControl;

use bisaat_harness::{
    network::{GUEST, HOST, LINK, Pair, join},
    phone::{FOOLS_MATE, Phone, surroundings},
    steps::earned,
};

#[test]
fn a_host_who_plays_a_bot_meanwhile_is_called_back() {
    let mut pair = Pair::waiting();
    pair.act(HOST, setup::Action::Start(Mode::Computer));
    pair.act(GUEST, join(LINK));
    assert_eq!(pair.room(HOST).alert(), Some(Alert::Arrived));
    assert!(pair.phones[HOST].heard.contains(&Effect::Sound(Sound::Call)));
    assert!(pair.phones[HOST].heard.iter().any(|it| matches!(it, Effect::Feel(_))));
    pair.act(HOST, pair.room(HOST).screen());
    assert_eq!(pair.room(HOST).alert(), None);
}

#[test]
fn an_invite_brings_its_own_server_and_a_bare_code_needs_one() {
    let mut pair = Pair::waiting();
    pair.act(GUEST, join("brt wzl"));
    assert_eq!(pair.phones[GUEST].problem(), Some(&Problem::NoServer));
    pair.act(GUEST, join(&format!("Come and play! {LINK}")));
    let guest = &mut pair.phones[GUEST];
    assert_eq!(guest.app.screen(), guest.room_screen());
    guest.act(rooms::Screen::Friend);
    assert_eq!(guest.friend().entrance.server.unwrap().in_use, None);
}

#[test]
fn a_wrong_code_costs_nobody_the_room_that_they_are_in() {
    let mut pair = Pair::waiting();
    pair.act(HOST, join("QQQQQQ"));
    let Some(Problem::Failed(_, failure)) = pair.phones[HOST].problem() else { panic!() };
    assert_eq!(*failure, Failure::Refused(Refusal::UnknownRoom));
    assert!(!pair.room(HOST).is_closed());
    pair.act(HOST, home::Screen::Home);
    pair.act(HOST, rooms::Screen::Friend);
    let page = pair.phones[HOST].friend();
    assert_eq!((page.entrance.problem, page.invite.as_str()), (None, ""));
}

#[test]
fn a_room_is_tried_again_on_return_from_the_systems_question_about_the_network() {
    for is_frozen in [false, true] {
        let mut pair = Pair::waiting();
        let guest = &mut pair.phones[GUEST];
        guest.act(join(LINK));
        guest.act(AnyAction::Host(HostEvent::Suspended));
        if is_frozen {
            guest.now.wall = guest.now.wall + std::time::Duration::from_secs(60);
        } else {
            guest.wait(60_000);
            assert!(matches!(guest.problem(), Some(Problem::Failed(_, Failure::Unreachable))));
        }
        guest.heard.clear();
        pair.act(GUEST, AnyAction::Host(HostEvent::Resumed));
        pair.wait(3);
        assert_eq!(pair.phones[GUEST].app.screen(), pair.phones[GUEST].room_screen());
    }
}

#[test]
fn a_closed_room_that_is_out_of_reach_is_not_dialled_again() {
    let mut pair = Pair::playing(None);
    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    let guest = &mut pair.phones[GUEST];
    guest.wait(60_000);
    assert!(guest.room().unwrap().is_closed());
    assert_eq!(guest.app.deadline(), None);
}

#[test]
fn a_browser_goes_to_the_page_of_another_servers_invite() {
    let mut phone = Phone::in_surroundings(surroundings(Some("other.example.org"), None));
    phone.act(join(LINK));
    assert_eq!(phone.heard, [Effect::Navigate(LINK.to_owned())]);
}

#[test]
fn a_premove_is_played_if_it_is_legal_and_dropped_if_not() {
    let mut pair = Pair::playing(None);
    for (premove, mv, plies) in [("e7e5", "e2e4", 2), ("e5d4", "g1f3", 3)] {
        pair.phones[GUEST].moves(premove);
        pair.play(mv);
        assert_eq!(pair.phones[HOST].live().moves.steps.shown, plies);
    }
    assert_eq!(pair.phones[GUEST].board().premove, None);
}

#[test]
fn the_end_is_heard_shown_and_kept_by_both() {
    let mut pair = Pair::playing(None);
    pair.play(FOOLS_MATE);
    pair.wait(1);
    for (phone, sound) in pair.phones.iter().zip([Sound::End, Sound::Victory]) {
        assert!(phone.heard.contains(&Effect::Sound(sound)));
        assert_eq!(phone.room_sheet(), Some(RoomSheet::Result));
        assert_eq!(phone.disk.borrow().finished_games(), 1);
    }
    let badges = pair.phones.each_ref().map(|phone| earned(phone).join(" "));
    assert_eq!(badges, ["invitation", "lightning invitation"]);
}

#[test]
fn only_ones_own_low_clock_ticks() {
    let clock = TimeControl { base_seconds: 25, increment_seconds: 0 };
    let mut pair = Pair::playing(Some(clock));
    pair.play("e2e4 e7e5");
    pair.wait(8);
    let ticks =
        |it: &Phone| it.heard.iter().filter(|it| **it == Effect::Sound(Sound::Tick)).count();
    assert_eq!(pair.phones.each_ref().map(ticks), [3, 0]);
}

#[test]
fn chat_is_unread_until_it_is_opened_and_never_while_muted() {
    let mut pair = Pair::playing(None);
    let hello = Command::Say { message: Message::Phrase { phrase: Phrase::Hello } };
    pair.in_room(HOST, RoomAction::Do(hello.clone()));
    assert!(pair.room(GUEST).unread().is_some() && pair.room(HOST).unread().is_none());
    let id = pair.room(GUEST).id();
    for action in
        [id.act(RoomAction::Chat(true)), id.act(RoomAction::Chat(false)), rooms::Action::Mute(true)]
    {
        pair.act(GUEST, action);
        assert_eq!(pair.room(GUEST).unread(), None);
    }
    pair.in_room(HOST, RoomAction::Do(hello));
    assert_eq!(pair.room(GUEST).unread(), None);
}

#[test]
fn each_line_in_the_lobby_is_marked_until_the_player_goes_to_it() {
    let mut pair = Pair::waiting();
    pair.act(GUEST, join(LINK));
    let hello = Command::Say { message: Message::Phrase { phrase: Phrase::Hello } };
    for answer in [RoomAction::Chat(true), RoomAction::Do(hello.clone())] {
        pair.in_room(GUEST, RoomAction::Do(hello.clone()));
        assert!(pair.room(HOST).unread().is_some());
        pair.in_room(HOST, answer);
        assert_eq!(pair.room(HOST).unread(), None);
    }
}

#[test]
fn lines_that_are_refused_as_too_quick_are_given_back() {
    let mut pair = Pair::playing(None);
    let say =
        |text: &str| RoomAction::Do(Command::Say { message: Message::Text { text: text.into() } });
    (0..4).for_each(|_| pair.in_room(HOST, say("salaam")));
    for text in ["one", "two", "three"] {
        pair.phones[HOST].in_room(say(text));
    }
    pair.relay();
    assert_eq!(pair.room(HOST).unsaid(), ("two three", 1));
    pair.wait(2);
    pair.in_room(HOST, say("two three"));
    assert_eq!(pair.room(HOST).unsaid().0, "");
    assert_eq!(pair.room(GUEST).view().unwrap().chat.len(), 6);
}

#[test]
fn a_killed_app_opens_on_its_game_and_an_export_holds_no_seat() {
    let mut pair = Pair::playing(None);
    pair.play("e2e4");
    let token = pair.room(GUEST).seat().unwrap().token.to_string();
    pair.act(GUEST, backup::Action::Export);
    assert!(!bisaat_harness::files::saved_file(&mut pair.phones[GUEST]).contains(&token));

    pair.phones[GUEST] = pair.phones[GUEST].reopened();
    pair.relay();
    assert_eq!(pair.phones[GUEST].app.screen(), pair.phones[GUEST].room_screen());
    assert!(pair.room(GUEST).is_my_turn());
}

#[test]
fn another_room_in_mid_game_is_asked_about_and_the_same_one_is_not() {
    let mut pair = Pair::playing(Some(TimeControl::minutes(60, 0)));
    for (link, sheet) in [(LINK, None), ("QQQQQQ", Some(rooms::Sheet::Switch.into()))] {
        pair.act(GUEST, join(link));
        assert_eq!(pair.phones[GUEST].app.sheet(), sheet);
        assert!(pair.room(GUEST).is_playing());
    }
}

#[test]
fn the_first_versions_records_are_read() {
    let phone = Phone::new();
    let records: serde_json::Value =
        serde_json::from_str(include_str!("../../../fixtures/rooms-v1.json")).unwrap();
    for (key, record) in records.as_object().unwrap() {
        phone.disk.borrow_mut().slots(key).current = Slot::Text(record.to_string());
    }
    let phone = phone.reopened();
    assert_eq!(phone.room().unwrap().invite().unwrap().link(None), LINK);
    assert_eq!(phone.preferences().name, "Nimra");
    assert_eq!(phone.preferences().clock, Some(TimeControl::minutes(5, 0)));
}

#[test]
fn the_engine_helps_nowhere_until_the_game_is_over_and_then_reviews_it() {
    let mut pair = Pair::playing(Some(TimeControl::minutes(60, 0)));
    pair.phones[HOST].asked.clear();
    let ways: [AnyAction; 4] = [
        analysis::Action::Open.into(),
        setup::Action::Start(Mode::Computer).into(),
        play::Action::Hint.into(),
        pair.room(HOST).screen().into(),
    ];
    for way in ways {
        pair.act(HOST, way);
        assert_eq!(pair.phones[HOST].asked, []);
    }
    pair.play(FOOLS_MATE);
    pair.act(HOST, review::Action::Begin);
    let host = &mut pair.phones[HOST];
    assert!(host.think());
    host.act(history::Screen::Games);
    let kept = &host.history().listed()[0];
    assert_eq!((kept.origin, kept.finish()), (Origin::Online, Some(Finish::Loss)));
}

#[test]
fn an_analysis_that_was_asked_for_in_mid_game_starts_when_the_game_ends() {
    let mut pair = Pair::playing(Some(TimeControl::minutes(60, 0)));
    pair.phones[HOST].asked.clear();
    pair.act(HOST, analysis::Action::Open);
    pair.phones[HOST].moves("e2e4");
    assert_eq!(pair.phones[HOST].asked, []);
    (0..2).for_each(|_| pair.in_room(GUEST, RoomAction::Do(Command::Resign)));
    assert_eq!(pair.phones[HOST].asked.len(), 1, "only the position on the board is searched");
}

#[test]
fn a_room_that_is_left_with_no_network_does_not_keep_waking_the_app() {
    // One has a clock that is ticking, and the other a card that is about to show.
    for moves in ["e2e4 e7e5", FOOLS_MATE] {
        let mut pair = Pair::playing(Some(TimeControl { base_seconds: 15, increment_seconds: 0 }));
        pair.play(moves);
        pair.wait(if moves == FOOLS_MATE { 0 } else { 6 });
        let phone = &mut pair.phones[HOST];
        while phone.room().is_some() {
            phone.in_room(RoomAction::Do(Command::Leave));
        }
        phone.forget_friends();
        phone.wait(20_000);
        assert!(phone.is_at_rest());
    }
}
