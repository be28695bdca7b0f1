//! The lobby, the leaderboards and profiles: fetched while they show, and never mixed up.

use bisaat_app::{
    AnyAction,
    features::{
        online::{self, Person, Ranking, view::Remote},
        rooms::{self, Destination},
    },
};
use bisaat_rooms::online::{Ask, Board, Leaders, PlayerId, Reply, Row, Skill, Speed};
use bisaat_rules::TimeControl;

use bisaat_harness::{
    network::{GUEST, HOST, LINK, Pair, account, join},
    phone::{Phone, surroundings},
    server::{SERVER, me},
};

fn page(place: u64, next: Option<&str>) -> Reply {
    let rows = vec![Row { place, ..Row::default() }];
    let leaders = Leaders { rows, next: next.map(Into::into), ..Leaders::default() };
    Reply { leaders: Some(leaders), ..Reply::default() }
}

fn places(phone: &Phone) -> Option<Vec<u64>> {
    let Remote::Here(leaders) = phone.leaders().leaders else { return None };
    Some(leaders.rows.iter().map(|row| row.place).collect())
}

#[test]
fn the_lobby_is_polled_only_while_it_shows_and_recovers_by_itself() {
    let mut phone = Phone::online();
    phone.act(online::Screen::Hub);
    let post = phone.post();
    phone.lose(&post);
    assert!(phone.hub().trouble.is_some());
    phone.wait(4000);
    assert_eq!(phone.reply(&Reply::default()).ask, Ask::Lobby);
    assert!(phone.hub().trouble.is_none() && phone.hub().rooms.is_some());
    phone.act(AnyAction::Back);
    assert!(phone.is_at_rest());
}

#[test]
fn pages_add_up_and_are_still_there_after_a_look_at_a_profile() {
    let mut phone = Phone::online();
    phone.act(online::Screen::Leaders);
    phone.reply(&page(1, Some("second")));
    (0..2).for_each(|_| phone.act(online::Action::MoreLeaders));
    let more = phone.reply(&page(2, None));
    assert!(matches!(more.ask, Ask::Leaders { after: Some(after), .. } if after == "second"));
    phone.act(online::Screen::Profile(Some(PlayerId(7))));
    assert_eq!(phone.reply(&Reply::default()).ask, Ask::Profile { player: Some(PlayerId(7)) });
    phone.act(AnyAction::Back);
    assert_eq!((places(&phone), phone.posts().len()), (Some(vec![1, 2]), 0));
}

#[test]
fn a_late_answer_about_another_board_is_dropped() {
    let mut phone = Phone::online();
    phone.act(online::Screen::Leaders);
    let slow = phone.post();
    phone.act(online::Action::Rank(Ranking { board: Board::Playtime, this_week: true }));
    phone.reply_to(&slow, &page(1, None));
    assert_eq!(places(&phone), None);
    let asked = phone.reply(&page(9, None)).ask;
    assert_eq!(asked, Ask::Leaders { board: Board::Playtime, this_week: true, after: None });
    assert_eq!(places(&phone), Some(vec![9]));
}

#[test]
fn the_leaderboards_open_where_the_player_is_on_them() {
    let (mut phone, _) = Phone::named();
    phone.act(online::Action::Clock(TimeControl::minutes(10, 0)));
    let cases = [
        ([0, 0, 0, 0], 0, Board::Rating(Speed::Rapid)),
        ([0, 0, 0, 0], 90, Board::Playtime),
        ([5, 0, 0, 2], 90, Board::Rating(Speed::Bullet)),
        ([5, 0, 1, 2], 90, Board::Rating(Speed::Rapid)),
    ];
    for (games, seconds, board) in cases {
        let mut record = me("Amber Rook");
        let profile = &mut record.me.as_mut().unwrap().profile;
        profile.skills = games.map(|games| Skill { games, ..Skill::default() }).into();
        profile.seconds_played = seconds;
        phone.act(online::Screen::Leaders);
        phone.reply(&record);
        let asked = phone.reply(&page(1, None)).ask;
        assert_eq!(asked, Ask::Leaders { board, this_week: false, after: None });
        assert_eq!((phone.leaders().ranking.board, places(&phone)), (board, Some(vec![1])));
        phone.act(AnyAction::Back);
    }
}

#[test]
fn a_board_that_the_player_chose_stays_whatever_is_then_heard_of_them() {
    let (mut phone, _) = Phone::named();
    phone.act(online::Screen::Leaders);
    let (slow, chosen) = (phone.post(), Ranking { board: Board::Playtime, this_week: true });
    phone.act(online::Action::Rank(chosen));
    phone.reply(&page(1, None));
    phone.reply_to(&slow, &me("Amber Rook"));
    assert_eq!((phone.leaders().ranking, phone.posts().len()), (chosen, 0));
}

#[test]
fn the_player_is_never_offered_a_block_or_report_of_themselves() {
    let (phone, own) = (Phone::named().0, PlayerId::default());
    let mut phone = phone.reopened_in(surroundings(None, Some(SERVER)));
    for (player, expected) in [(own, true), (PlayerId(7), false)] {
        let mut window = phone.reopened_in(surroundings(None, Some(SERVER)));
        window.act(online::Screen::Profile(Some(player)));
        assert!(
            matches!(window.online_page(), online::ScreenView::Profile { is_own, .. } if is_own == expected)
        );
    }
    let (server, name) = (SERVER.parse().ok(), String::new());
    phone.act(online::Action::Consider(Person { server, name, player: Some(own), member: None }));
    assert_eq!(phone.app.sheet(), None);

    // One player has both seats, as from two tabs.
    let mut pair = Pair::apart();
    let (second, secret) = Phone::named();
    pair.phones = [phone, second];
    pair.directory.push((secret, Some(account(HOST))));
    pair.act(HOST, rooms::Action::Enter(Destination::Create));
    pair.act(GUEST, join(LINK));
    assert!(pair.room(HOST).opponent().is_some());
    assert_eq!([HOST, GUEST].map(|who| pair.room(who).others()), [[], []]);
}
