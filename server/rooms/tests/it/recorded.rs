//! What the first release's server sent, today's client still understands. A recording is never
//! changed: a new version of the messages adds another.

use bisaat_rooms::{Action, Client, Input, Invite, Message, Output, Reason, Token, View, online};
use bisaat_rules::{Side, Timestamp};
use serde_json::Value;

use crate::sim::{CODE, server};

/// Each line is who, `>` for sent or `<` for received, and the message.
const ROOM: &str = include_str!("../fixtures/conversation-1.txt");
const ONLINE: &str = include_str!("../fixtures/online-1.txt");

fn received<'a>(recording: &'a str, who: &'a str) -> impl Iterator<Item = &'a str> {
    recording.lines().filter_map(move |line| line.strip_prefix(who)?.strip_prefix(" < "))
}

fn view_after(recording: &str, who: &str) -> View {
    client_after(received(recording, who)).view().unwrap()
}

fn client_after<'a>(replies: impl Iterator<Item = &'a str>) -> Client {
    let (invite, now) = (Invite::on(server(), CODE.parse().unwrap()), Timestamp(1000));
    let mut client = Client::join(invite, "", Token([1; 16]), now);
    let [Output::Open { channel, .. }] = client.take_outputs()[..] else { panic!() };
    client.handle(Input::Opened { channel }, now);
    for text in replies {
        client.handle(Input::Received { channel, text: text.to_owned() }, now);
    }
    client
}

#[test]
fn the_recorded_replies_show_the_same_rematch_to_both_friends() {
    for (who, side) in [("host", Side::Black), ("guest", Side::White)] {
        let view = view_after(ROOM, who);
        let play = view.play.unwrap();
        let sans: Vec<_> = play.game.plies().iter().map(|ply| ply.san.as_str()).collect();
        assert_eq!(
            (play.number, play.my_side, &sans[..]),
            (2, Some(side), &["e4", "c5", "d4"][..])
        );
        assert_eq!(play.ending.unwrap().reason, Reason::Resignation);
        assert_eq!(play.control.unwrap().base_seconds, 300);
        assert_eq!(view.chat[0].message, Message::Text { text: "شاباش <b>".into() });
    }
}

#[test]
fn the_recorded_rated_game_and_its_leaderboard_are_read() {
    let view = view_after(ONLINE, "guest");
    let (play, guest) = (view.play.unwrap(), view.players.guest.unwrap());
    assert_eq!((play.rated, play.ending.unwrap().reason), (true, Reason::Board));
    assert_eq!((guest.name.as_str(), guest.change.is_some()), ("Happy Owl 9853", true));

    let is_online = |text: &&str| serde_json::from_str::<Value>(text).unwrap()["now"].is_number();
    let read = |text| serde_json::from_str::<online::Reply>(text).unwrap();
    let replies: Vec<_> = received(ONLINE, "guest").filter(is_online).map(read).collect();
    assert_eq!(replies.iter().find_map(|it| it.found).unwrap().as_str(), "MZXTGX");
    let leaders = replies.iter().find_map(|it| it.leaders.as_ref()).unwrap();
    assert_eq!((leaders.total, leaders.rows[0].player.rating.unwrap().points), (2, 1742));
    let me = replies.last().unwrap().me.as_ref().unwrap();
    assert_eq!((me.profile.name.as_str(), me.profile.wins), ("Nimra Khan", 1));
}

#[test]
fn a_clock_as_full_as_can_be_gains_no_increment() {
    let absurd = ROOM
        .replace("\"increment_seconds\":0", "\"increment_seconds\":2")
        .replace("\"black\":300000", &format!("\"black\":{}", u64::MAX));
    let until_the_mate = received(&absurd, "guest").take_while(|text| !text.contains("d8h4"));
    let mut client = client_after(until_the_mate);
    client.act(Action::Move { mv: "d7d5".parse().unwrap() }, Timestamp(1000)).unwrap();
    let play = client.view().unwrap().play.unwrap();
    assert_eq!((play.move_pending, play.clocks.unwrap().left_ms.black), (true, u64::MAX));
}
