//! Results, the offline rating and playtime.

use bisaat_app::{
    AnyAction,
    features::{
        play::{self, Mode},
        setup::{self, Choice},
        stats::{self, Activity, Tally},
    },
};
use bisaat_protocol::{Bot, HostEvent};

use bisaat_harness::phone::{FOOLS_MATE, Phone, SCHOLARS_MATE};

#[test]
fn an_unaided_win_is_marked_and_rated_once_however_often_the_app_restarts() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(SCHOLARS_MATE);
    let phone = phone.reopened().reopened();
    let stats = phone.stats();
    assert_eq!(stats.tally(Bot::Bilal), Tally { wins: 1, unaided_wins: 1, draws: 0, losses: 0 });
    // 700 against 400 expects 0.84 of a point, and with so much doubt the rest is worth 97.
    assert_eq!(stats.rating(), Some(797));
}

#[test]
fn a_win_with_a_hint_is_neither_marked_nor_rated() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.act(play::Action::Hint);
    phone.exchange(SCHOLARS_MATE);
    assert_eq!(phone.stats().tally(Bot::Bilal), Tally { wins: 1, ..Tally::default() });
    assert_eq!(phone.stats().rating(), None);
}

#[test]
fn a_game_that_ends_twice_counts_once_and_a_takeback_wins_no_rating_back() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(FOOLS_MATE);
    phone.act(play::Action::Takeback);
    phone.act(play::Action::Takeback);
    phone.exchange(SCHOLARS_MATE);
    assert_eq!(phone.stats().tally(Bot::Bilal), Tally { losses: 1, ..Tally::default() });
    assert_eq!(phone.stats().rating(), Some(179));
    assert_eq!(phone.disk.borrow().finished_games(), 1);
}

#[test]
fn playtime_counts_only_while_the_game_is_in_sight() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.wait(20_000);
    phone.act(AnyAction::Host(HostEvent::Suspended));
    phone.wait(3_600_000);
    let phone = phone.reopened();
    let seconds = |activity| phone.stats().playtime(activity).as_secs();
    assert_eq!([Activity::TwoPlayers, Activity::Computer].map(seconds), [20, 0]);
}

#[test]
fn the_screen_lists_the_custom_opponent_only_once_it_has_been_played() {
    let mut phone = Phone::new();
    for (bot, rows) in [(Bot::Bilal, Bot::ALL.len()), (Bot::Custom(900), Bot::ALL.len() + 1)] {
        phone.act(Choice::Bot(bot));
        phone.act(setup::Action::Start(Mode::Computer));
        phone.exchange(SCHOLARS_MATE);
        phone.act(stats::Screen::Stats);
        assert_eq!(
            (phone.stats_page().tallies.len(), phone.stats_page().rating),
            (rows, phone.stats().rating())
        );
    }
}
