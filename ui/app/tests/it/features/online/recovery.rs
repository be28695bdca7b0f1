//! The recovery code, and what becomes of the two devices when it is used.

use bisaat_app::{
    AnyAction,
    features::{
        online::{
            self, Trouble,
            view::{Missing, Remote, Topic},
        },
        rooms::{self, Destination, RoomAction},
    },
};
use bisaat_protocol::HostEvent;
use bisaat_rooms::{
    Account, Action as Command, Token,
    online::{Ask, Fault, PlayerId, Reply},
};

use bisaat_harness::{
    network::{GUEST, HOST, LINK, Pair, account, join},
    phone::{Phone, surroundings},
    server::{SERVER, fault, found, me},
};

const CODE: online::Sheet = online::Sheet::Code;
const QUESTION: online::Sheet = online::Sheet::RenewCode;

fn with_code(code: &str) -> Reply {
    let mut reply = me("Amber Rook");
    let me = reply.me.as_mut().unwrap();
    (me.recovery_code, me.profile.losses) = (code.into(), 1);
    reply
}

fn code(phone: &Phone) -> Remote<String> {
    let Topic::Code { code, .. } = phone.online_sheet().topic else { panic!("another sheet") };
    code
}

fn shown(phone: &Phone) -> Option<String> {
    if let Remote::Here(code) = code(phone) { Some(code) } else { None }
}

/// Goes to the hub to see, and leaves its request for the lobby unanswered.
fn urges_code(phone: &mut Phone) -> bool {
    phone.act(online::Screen::Hub);
    phone.posts();
    phone.hub().urges_code
}

/// A browser that shows the code `OLD`.
fn showing_code() -> Phone {
    let mut phone = Phone::in_surroundings(surroundings(Some(SERVER), None));
    for action in [AnyAction::from(online::Action::Register), CODE.into()] {
        phone.act(action);
        phone.reply(&with_code("OLD"));
    }
    assert_eq!(shown(&phone).as_deref(), Some("OLD"));
    phone
}

fn renew(phone: &mut Phone) {
    phone.act(QUESTION);
    phone.act(online::Action::RenewCode);
}

#[test]
fn a_code_is_replaced_only_after_a_question_and_only_once() {
    let mut phone = showing_code();
    phone.act(online::Action::RenewCode);
    phone.act(QUESTION);
    phone.act(CODE);
    assert_eq!((phone.posts().len(), shown(&phone).as_deref()), (0, Some("OLD")));
    renew(&mut phone);
    phone.act(online::Action::RenewCode);
    assert_eq!((phone.app.sheet(), shown(&phone).as_deref()), (Some(CODE.into()), None));
    let asked = phone.reply(&with_code("NEW")).ask;
    assert_eq!(asked, Ask::RenewRecovery { replaces: Some("OLD".into()) });
    phone.act(online::Action::RenewCode);
    assert_eq!((phone.posts().len(), shown(&phone).as_deref()), (0, Some("NEW")));
}

#[test]
fn after_a_lost_answer_or_a_kill_no_code_shows_until_the_replacement_is_certain() {
    for is_killed in [false, true] {
        let mut phone = showing_code();
        renew(&mut phone);
        let lost = phone.post();
        if is_killed {
            phone = phone.reopened_in(surroundings(Some(SERVER), None));
        } else {
            phone.lose(&lost);
            assert!(matches!(
                code(&phone),
                Remote::Missing(Missing::Failed(Trouble::Unreachable(_)))
            ));
        }
        // The server still has the old code, but the request may yet arrive.
        phone.act(online::Screen::Profile(None));
        let earlier = phone.posts();
        phone.act(CODE);
        earlier.iter().for_each(|post| phone.reply_to(post, &with_code("OLD")));
        assert_eq!(shown(&phone).as_deref(), None);
        assert_eq!(phone.reply(&with_code("NEW")).ask, lost.ask);
        assert_eq!(shown(&phone).as_deref(), Some("NEW"));

        let mut phone = phone.reopened_in(surroundings(Some(SERVER), None));
        phone.act(CODE);
        assert_eq!(phone.post().ask, Ask::Me);
    }
}

#[test]
fn a_code_that_another_tab_replaced_is_not_shown_again() {
    let mut phone = showing_code();
    let ways_back: [[AnyAction; 2]; 2] = [
        [AnyAction::Back, CODE.into()],
        [AnyAction::Host(HostEvent::Suspended), AnyAction::Host(HostEvent::Resumed)],
    ];
    for (actions, code) in ways_back.into_iter().zip(["SECOND", "THIRD"]) {
        actions.into_iter().for_each(|action| phone.act(action));
        assert_eq!(shown(&phone).as_deref(), None);
        phone.reply(&with_code(code));
        assert_eq!(shown(&phone).as_deref(), Some(code));
    }
}

#[test]
fn a_browser_urges_the_code_after_a_game_until_it_is_kept() {
    for (page, is_urged) in [(Some(SERVER), true), (None, false)] {
        let mut phone = Phone::in_surroundings(surroundings(page, Some(SERVER)));
        for (reply, is_urged) in [(me("Amber Rook"), false), (with_code("OLD"), is_urged)] {
            phone.act(online::Action::Register);
            phone.reply(&reply);
            assert_eq!(urges_code(&mut phone), is_urged);
        }
        phone.act(online::Action::KeepCode);
        assert!(!urges_code(&mut phone));
        phone.act(CODE);
        phone.reply(&with_code("OLD"));
        renew(&mut phone);
        assert_eq!(urges_code(&mut phone), is_urged, "whether or not an answer comes");
    }
}

/// The host's player is recovered elsewhere, and the host's phone says so with no tap.
fn move_host_away(pair: &mut Pair) -> Option<Token> {
    pair.phones[HOST].act(online::Screen::Leaders);
    let secret = pair.phones[HOST].posts()[0].identity;
    pair.act(HOST, pair.room(HOST).screen());
    pair.directory.push((secret, None));
    pair.referee.as_mut().unwrap().sign_out(account(HOST).id, 1);
    pair.wait(1);
    let host = &mut pair.phones[HOST];
    assert_eq!(host.reply(&fault(Fault::UnknownIdentity)).ask, Ask::Me);
    assert_eq!(host.told_trouble(), Some(&Trouble::Refused(Fault::UnknownIdentity)));
    assert_eq!(host.name(), None);
    secret
}

#[test]
fn a_device_in_a_rated_room_is_signed_out_at_once_and_plays_on_as_someone_new() {
    let mut pair = Pair::apart();
    pair.phones = [(); 2].map(|()| Phone::named().0);
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.in_room(HOST, RoomAction::Terms(bisaat_app::features::rooms::TermsChange::Rated(true)));
    pair.act(GUEST, join(LINK));
    pair.in_room(GUEST, RoomAction::Do(Command::Ready { ready: true }));
    let secret = move_host_away(&mut pair);

    pair.in_room(HOST, RoomAction::Do(Command::Start));
    pair.directory.push((secret, Some(Account { id: PlayerId(7), ..Account::default() })));
    assert_eq!(pair.phones[HOST].reply(&me("Somebody Else")).ask, Ask::Register);
    pair.wait(2);
    assert!(pair.room(GUEST).play().unwrap().rated && pair.phones[HOST].posts().is_empty());
    assert_eq!(pair.room(GUEST).opponent().unwrap().player, Some(PlayerId(7)));
}

#[test]
fn a_rated_game_moves_to_the_new_device_and_the_old_one_cannot_lose_it() {
    let mut pair = Pair::matched();
    pair.play("e2e4 e7e5");
    move_host_away(&mut pair);
    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    assert!(pair.room(GUEST).is_playing() && !pair.phones[HOST].engine_is_barred());

    let mut new = Phone::online();
    new.now = pair.phones[HOST].now;
    new.act(online::Action::Recover("code".into()));
    let secret = new.reply(&Reply { found: found().found, ..me("Amber Rook") }).identity;
    pair.directory.push((secret, Some(Account { device: 1, ..account(HOST) })));
    pair.phones[HOST] = new;
    pair.wait(2);
    assert_eq!(pair.phones[HOST].app.screen(), pair.phones[HOST].room_screen());
    pair.play("f1c4 b8c6 d1h5 g8f6 h5f7");
    let game = pair.referee.as_mut().unwrap().take_finished().remove(0);
    assert_eq!(game.players[game.ending.winner.unwrap()].unwrap().1, account(HOST).id);
    assert_eq!(pair.phones[HOST].disk.borrow().finished_games(), 1);
}
