//! A reply reaches the feature or the room that asked, once, and nobody after a cancel.

use bisaat_app::{
    AnyAction, AnyNotice, Effect, GeneralNotice, Reply,
    features::{
        analysis, backup, home, online,
        play::Mode,
        puzzles,
        rooms::{self, Destination, RoomAction, RoomSheet},
        setup::{self, ClockChoice},
    },
};
use bisaat_protocol::{FileSaved, Question, RequestId, SocketEvent, ThinkError};
use bisaat_rooms::{
    Action as Command,
    wire::{self, Request},
};

use bisaat_harness::{
    files::import_pgn,
    network::{HOST, Pair},
    phone::{Phone, bot_move, is_bot_move},
    server::me,
    steps::open_latest,
};

fn failure(id: RequestId) -> AnyAction {
    AnyAction::Reply(id, Reply::Answer(Err(ThinkError::Failed("a crash".into()))))
}

/// Whether `action` neither changes the display nor asks anything of the host.
fn does_nothing(phone: &mut Phone, action: impl Into<AnyAction>) -> bool {
    let before = phone.view();
    phone.app.update(action.into(), phone.now).is_empty() && phone.view() == before
}

#[test]
fn a_reply_reaches_only_its_asker_and_only_once() {
    // Home has asked for today's puzzle, and that is still open as the bot thinks.
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.moves("e2e4");
    let (preview, bot) = (phone.asked.remove(0), phone.open_question(is_bot_move).unwrap());
    assert!(matches!(preview.question, Question::Puzzle(_)));
    for id in [preview.id, RequestId(9999)] {
        phone.act(AnyAction::Reply(id, Reply::Answer(Ok(bot_move("a7a6")))));
        phone.wait(1000);
        assert_eq!(phone.sans(), "e4");
    }
    phone.bot_plays("e7e5");
    phone.moves("g1f3");
    assert!(does_nothing(&mut phone, failure(bot.id)));
    phone.bot_plays("b8c6");
    assert_eq!(phone.sans(), "e4 e5 Nf3 Nc6");
}

#[test]
fn no_feature_hears_the_reply_to_a_search_that_it_cancelled() {
    let askers: [fn(&mut Phone); 4] = [
        |phone| phone.act(analysis::Action::Open),
        |phone| phone.act(puzzles::Action::Tactics(None)),
        |phone| {
            phone.act(setup::Action::Start(Mode::Computer));
            phone.moves("e2e4");
        },
        |phone| {
            import_pgn(phone, "1. a4 h5 2. Ra3 Rh6 1-0");
            open_latest(phone);
        },
    ];
    for ask in askers {
        let mut phone = Phone::new();
        ask(&mut phone);
        let id = phone.asked.last().unwrap().id;
        phone.act(home::Screen::Home);
        assert!(phone.asked.iter().all(|request| request.id != id), "the engine is told to stop");
        assert!(does_nothing(&mut phone, failure(id)));
    }
}

#[test]
fn a_request_that_was_given_up_is_not_answered_late() {
    let mut phone = Phone::online();
    phone.act(online::Action::Register);
    let late = phone.post();
    phone.wait(9000);
    phone.reply_to(&late, &me("Amber Rook"));
    assert_eq!(phone.name(), None);
}

#[test]
fn a_file_is_called_saved_only_if_it_was() {
    let failed = GeneralNotice::ExportFailed("denied".into());
    for (end, notice) in [
        (Ok(FileSaved::Yes), Some(GeneralNotice::Exported)),
        (Ok(FileSaved::NothingToSay), None),
        (Ok(FileSaved::Unsure), Some(GeneralNotice::ExportUnsure)),
        (Err("denied".into()), Some(failed)),
    ] {
        let mut phone = Phone::new();
        phone.act(backup::Action::Export);
        let id = phone
            .heard
            .iter()
            .find_map(|it| if let Effect::SaveFile { id, .. } = it { Some(*id) } else { None });
        phone.act(AnyAction::Reply(id.unwrap(), Reply::FileSaved(end)));
        assert_eq!(phone.app.notice().cloned(), notice.map(AnyNotice::from));
    }
}

/// Opens the socket that the phone last asked for.
fn open_socket(phone: &mut Phone) -> RequestId {
    let id = phone
        .heard
        .iter()
        .rev()
        .find_map(|it| if let Effect::OpenSocket(id, _) = it { Some(*id) } else { None });
    phone.on_socket(id.unwrap(), SocketEvent::Opened);
    id.unwrap()
}

/// Takes what the phone has sent on that socket.
fn sent_on(phone: &mut Phone, socket: RequestId) -> Vec<Request> {
    let sent = phone.heard.extract_if(.., |it| matches!(it, Effect::Send(id, _) if *id == socket));
    let decode = |effect| {
        if let Effect::Send(_, text) = effect {
            Request::decode(text.as_bytes()).ok()
        } else {
            None
        }
    };
    sent.filter_map(decode).collect()
}

/// Has a server of its own answer the hello on that socket. Gives the hello and the answer.
fn welcome(phone: &mut Phone, socket: RequestId) -> (Request, SocketEvent) {
    let hello = sent_on(phone, socket).remove(0);
    let update = Pair::apart().answer(HOST, hello.clone()).unwrap();
    let event = SocketEvent::Received(wire::encode(&wire::Reply::from(update)));
    phone.on_socket(socket, event.clone());
    (hello, event)
}

#[test]
fn a_room_that_is_being_left_and_the_next_keep_to_their_own_sockets() {
    let mut phone = Phone::online();
    phone.act(rooms::Action::Enter(Destination::Create));
    let old = open_socket(&mut phone);
    let (old_hello, old_welcome) = welcome(&mut phone, old);
    let old_room = phone.room_id();
    (0..2).for_each(|_| phone.in_room(RoomAction::Do(Command::Leave)));
    phone.act(rooms::Action::Enter(Destination::Create));
    let new = open_socket(&mut phone);
    assert!(sent_on(&mut phone, old).iter().any(|it| !it.commands.is_empty()), "the leave");

    phone.on_socket(old, old_welcome);
    assert_eq!(phone.rooms_page(), rooms::ScreenView::Entering);
    let (new_hello, _) = welcome(&mut phone, new);
    assert!(new_hello.commands.is_empty() && phone.room_id() != old_room);
    let tokens = [old_hello, new_hello].map(|it| it.hello.unwrap().token);
    assert!(tokens[0] != tokens[1] && phone.room().unwrap().seat().unwrap().token == tokens[1]);

    phone.on_socket(old, SocketEvent::Closed);
    assert!(!phone.room().unwrap().is_cut_off());
    phone.in_room(RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Chess960(true)));
    assert!(sent_on(&mut phone, old).is_empty() && !sent_on(&mut phone, new).is_empty());
    phone.on_socket(new, SocketEvent::Closed);
    assert!(phone.room().unwrap().is_cut_off());
}

#[test]
fn an_action_or_a_sheet_for_a_room_that_is_gone_does_nothing_to_the_next() {
    let mut pair = Pair::waiting();
    let gone = pair.room(HOST).id();
    pair.confirm(HOST, Command::Leave);
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.start();
    let host = &mut pair.phones[HOST];
    assert!(host.room().unwrap().is_playing() && host.room_id() != gone);
    for action in [
        RoomAction::Do(Command::Leave),
        RoomAction::Do(Command::Resign),
        RoomAction::Chat(true),
        RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Clock(ClockChoice::Custom)),
    ] {
        assert!(does_nothing(host, gone.act(action.clone())), "{action:?}");
    }
    for sheet in [RoomSheet::Menu, RoomSheet::Leave, RoomSheet::Resign] {
        assert!(does_nothing(host, rooms::Sheet::Of(gone, sheet)), "{sheet:?}");
    }
}
