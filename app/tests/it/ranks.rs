//! The lobby, the leaderboards and profiles: fetched while they show, and never mixed up.

use bisaat_app::{
    Action, Screen,
    world::{Fetched, Ranking, WorldAction},
};
use bisaat_rooms::online::{Ask, Board, Leaders, PlayerId, Reply, Row};

use crate::phone::Phone;

fn page(place: u64, next: Option<&str>) -> Reply {
    let rows = vec![Row { place, ..Row::default() }];
    let leaders = Leaders { rows, next: next.map(Into::into), ..Leaders::default() };
    Reply { leaders: Some(leaders), ..Reply::default() }
}

fn places(phone: &Phone) -> Option<Vec<u64>> {
    let Fetched::Here(leaders) = &phone.app.world().leaders else { return None };
    Some(leaders.rows.iter().map(|row| row.place).collect())
}

#[test]
fn the_lobby_is_polled_only_while_it_shows_and_recovers_by_itself() {
    let mut phone = Phone::online();
    phone.act(Screen::Online);
    let post = phone.post();
    phone.lose(&post);
    assert!(matches!(phone.app.world().lobby, Fetched::Failed(_)));
    phone.wait(4000);
    assert_eq!(phone.reply(&Reply::default()).ask, Ask::Lobby);
    assert!(matches!(phone.app.world().lobby, Fetched::Here(_)));
    phone.act(Action::Back);
    assert!(phone.is_at_rest());
}

#[test]
fn pages_add_up_and_are_still_there_after_a_look_at_a_profile() {
    let mut phone = Phone::online();
    phone.act(Screen::Leaders);
    phone.reply(&page(1, Some("second")));
    (0..2).for_each(|_| phone.act(WorldAction::MoreLeaders));
    let more = phone.reply(&page(2, None));
    assert!(matches!(more.ask, Ask::Leaders { after: Some(after), .. } if after == "second"));
    phone.act(Screen::Profile(Some(PlayerId(7))));
    assert_eq!(phone.reply(&Reply::default()).ask, Ask::Profile { player: Some(PlayerId(7)) });
    phone.act(Action::Back);
    assert_eq!((places(&phone), phone.posts().len()), (Some(vec![1, 2]), 0));
}

#[test]
fn a_late_answer_about_another_board_is_dropped() {
    let mut phone = Phone::online();
    phone.act(Screen::Leaders);
    let slow = phone.post();
    phone.act(WorldAction::Rank(Ranking { board: Board::Playtime, this_week: true }));
    phone.reply_to(&slow, &page(1, None));
    assert_eq!(places(&phone), None);
    let asked = phone.reply(&page(9, None)).ask;
    assert_eq!(asked, Ask::Leaders { board: Board::Playtime, this_week: true, after: None });
    assert_eq!(places(&phone), Some(vec![9]));
}
