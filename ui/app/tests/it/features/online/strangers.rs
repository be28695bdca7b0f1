//! Rooms with ratings and strangers in them, against a real referee.

use bisaat_app::{
    AnyAction,
    features::{
        online::{self, Person},
        rooms::{self, Destination, RoomAction},
        settings,
        setup::ClockChoice,
    },
};
use bisaat_rooms::{
    Action as Command, Message, Phrase,
    online::{Ask, Complaint, Reply},
};

use bisaat_harness::{
    network::{GUEST, HOST, LINK, Pair, account, join},
    phone::{Phone, SCHOLARS_MATE},
    server::{found, me},
    steps::{earned, progress},
};

fn say(pair: &mut Pair, who: usize, message: Message) {
    pair.in_room(who, RoomAction::Do(Command::Say { message }));
}

#[test]
fn a_rated_win_is_kept_as_one_and_earns_its_badges() {
    let mut pair = Pair::matched();
    pair.play(SCHOLARS_MATE);
    let badges = pair.phones.each_ref().map(|phone| earned(phone).join(" "));
    assert_eq!(badges, ["lightning hello-world giant-killer", "hello-world"]);
    assert_eq!(pair.phones.each_ref().map(|phone| progress(phone, "high-flyer")), [1, 0]);
    let pgn = pair.room(HOST).game_so_far(pair.phones[HOST].now).unwrap().pgn();
    assert!(
        pgn.contains("[Event \"Rated game\"]") && pgn.contains("[Black \"Jade Knight\"]"),
        "{pgn}"
    );
}

#[test]
fn nobody_searches_or_becomes_someone_else_in_mid_game() {
    for action in
        [online::Action::Find, online::Action::Delete, online::Action::Recover("code".into())]
    {
        let host = &mut Pair::matched().phones[HOST];
        host.act(action);
        assert_eq!(host.app.notice(), Some(&online::Notice::InGame.into()));
        assert!(host.posts().is_empty());
    }
}

#[test]
fn someone_who_spoke_and_left_can_still_be_reported() {
    let mut pair = Pair::waiting();
    pair.phones[GUEST] = Phone::named().0;
    pair.act(GUEST, join(LINK));
    pair.wait(2);
    say(&mut pair, GUEST, Message::Phrase { phrase: Phrase::Oops });
    pair.in_room(GUEST, RoomAction::Do(Command::Leave));
    pair.wait(20);
    assert_eq!(pair.room(HOST).opponent(), None);
    assert_eq!(pair.room(HOST).others()[0].player, Some(account(GUEST).id));
}

#[test]
fn an_aborted_game_is_neither_kept_nor_counted() {
    let mut pair = Pair::matched();
    pair.play("e2e4");
    pair.in_room(GUEST, RoomAction::Do(Command::Abort));
    assert!(pair.room(HOST).was_aborted());
    assert_eq!(
        (pair.phones[HOST].disk.borrow().finished_games(), earned(&pair.phones[HOST])),
        (0, vec![])
    );
}

#[test]
fn a_matched_room_is_left_once_its_result_has_been_seen() {
    let mut pair = Pair::matched();
    pair.play("e2e4 e7e5");
    pair.act(HOST, AnyAction::Back);
    (0..2).for_each(|_| pair.in_room(GUEST, RoomAction::Do(Command::Resign)));
    assert_eq!(pair.phones[HOST].app.screen(), online::Screen::Hub.into());
    pair.act(HOST, pair.room(HOST).screen());
    pair.act(HOST, settings::Screen::Settings);
    assert!(!pair.room(GUEST).is_closed());
    pair.act(HOST, online::Screen::Hub);
    assert!(pair.phones[HOST].room().is_none() && pair.room(GUEST).is_closed());
}

#[test]
fn typed_chat_opens_once_each_has_allowed_it_and_accepted_the_rules() {
    let (mut pair, text) = (Pair::matched(), Message::Text { text: "Salaam".into() });
    let allow = RoomAction::Do(Command::AllowText { allow: true });
    (0..2).for_each(|_| pair.in_room(HOST, allow.clone()));
    pair.act(HOST, bisaat_app::AnyAction::Back);
    pair.in_room(HOST, RoomAction::AcceptConduct);
    assert!(!pair.room(GUEST).is_asked_to_chat(), "only the sheet's own button accepts");
    pair.in_room(HOST, allow.clone());
    pair.in_room(HOST, RoomAction::AcceptConduct);
    say(&mut pair, HOST, text.clone());
    assert!(pair.room(GUEST).is_asked_to_chat() && pair.room(GUEST).unread().is_none());
    pair.in_room(GUEST, allow.clone());
    pair.in_room(GUEST, RoomAction::AcceptConduct);
    say(&mut pair, HOST, text.clone());
    assert!(!pair.room(GUEST).is_asked_to_chat());
    assert_eq!(pair.room(GUEST).unread().unwrap().message, text);

    assert!(pair.phones[HOST].reopened().preferences().accepts_conduct);
    pair.in_room(HOST, RoomAction::Do(Command::AllowText { allow: false }));
    pair.in_room(HOST, allow);
    assert_eq!(pair.phones[HOST].app.sheet(), None, "the rules are shown only once");
    assert!(pair.room(GUEST).view().unwrap().may_type);
}

#[test]
fn a_block_silences_at_once_and_a_report_names_the_room() {
    let (mut pair, player) = (Pair::matched(), account(GUEST).id);
    // As from their profile, which knows nothing of the room.
    let person = Person { member: None, ..pair.room(HOST).others().remove(0) };
    pair.act(HOST, online::Action::Consider(person.clone()));
    pair.act(HOST, online::Action::Block);
    say(&mut pair, GUEST, Message::Phrase { phrase: Phrase::Oops });
    assert_eq!(pair.room(HOST).unread(), None);
    let host = &mut pair.phones[HOST];
    assert_eq!(host.reply(&me("Amber Rook")).ask, Ask::Block { player });

    let complaint = Complaint::Abuse;
    host.act(online::Action::Consider(person));
    (0..2).for_each(|_| host.act(online::Action::Report(complaint)));
    assert_eq!(
        host.reply(&Reply::default()).ask,
        Ask::Report { player, complaint, room: found().found }
    );
    assert_eq!(
        (host.app.sheet(), host.app.notice()),
        (None, Some(&online::Notice::Reported.into()))
    );
}

#[test]
fn friends_get_names_on_the_rooms_server_when_they_agree_to_a_rated_game() {
    let mut pair = Pair::waiting();
    pair.act(GUEST, join(LINK));
    let ready = RoomAction::Do(Command::Ready { ready: true });
    for (who, action) in [
        (HOST, RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Rated(true))),
        (GUEST, ready),
    ] {
        pair.in_room(who, action);
        assert!(
            pair.phones[who].reply(&me("Somebody")).url.starts_with("https://chess.example.org/")
        );
        pair.wait(2);
    }
    pair.in_room(HOST, RoomAction::Do(Command::Start));
    assert!(pair.room(GUEST).play().unwrap().rated);

    pair.in_room(HOST, RoomAction::Do(Command::Abort));
    pair.in_room(
        HOST,
        RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Clock(ClockChoice::None)),
    );
    let terms = pair.room(GUEST).view().unwrap().terms;
    assert_eq!((terms.clock, terms.rated), (None, false));
}

#[test]
fn a_public_room_can_be_watched_with_no_name_and_its_seat_stays_free() {
    let mut pair = Pair::apart();
    pair.act(HOST, online::Screen::Hub);
    pair.phones[HOST].reply(&Reply::default());
    pair.act(HOST, rooms::Action::Enter(Destination::CreatePublic));
    assert_eq!(pair.phones[HOST].online_page(), online::ScreenView::Entering);
    pair.phones[HOST].reply(&me("Amber Rook"));
    pair.wait(2);
    assert!(pair.room(HOST).view().unwrap().terms.public);

    pair.phones[GUEST] = Phone::online();
    pair.act(GUEST, rooms::Action::Enter(Destination::Watch(found().found.unwrap())));
    assert_eq!((pair.room(GUEST).own_seat(), pair.phones[GUEST].name()), (None, None));
    pair.act(GUEST, AnyAction::Back);
    let watcher = &pair.phones[GUEST];
    assert!(watcher.app.screen() == online::Screen::Hub.into() && watcher.room().is_none());
}

#[test]
fn an_aborted_game_has_a_result_card_for_both() {
    let mut pair = Pair::matched();
    pair.in_room(GUEST, RoomAction::Do(Command::Abort));
    for phone in &pair.phones {
        let rooms::SheetView::Result(result) = phone.rooms_sheet() else { panic!("no result") };
        assert_eq!((result.ending.reason, result.pgn), (bisaat_rooms::Reason::Aborted, None));
    }
}
