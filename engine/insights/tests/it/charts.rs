//! What a real review adds to the charts, and when a figure counts as changed.

use bisaat_engine::{Untimed, answer};
use bisaat_insights::{Charts, Course, Digest, Share, Trend};
use bisaat_review::Reviewer;
use bisaat_rules::{Side, TimeControl, pgn};

use crate::support::all;

/// White hangs a bishop at once, is given a queen, and hangs their own with ten seconds left.
const SEESAW: &str = "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Ba6 {[%clk 0:02:59]} Qg5 {[%clk 0:02:00]} \
                      3. d4 {[%clk 0:02:00]} h6 {[%clk 0:01:00]} 4. Bxg5 {[%clk 0:01:00]} hxg5 {[%clk 0:00:50]} \
                      5. Qh5 {[%clk 0:00:10]} Rxh5 {[%clk 0:00:40]} 1/2-1/2";

#[test]
fn a_game_counts_for_its_phases_its_chances_and_its_clock() {
    let recorded = pgn::read(SEESAW).next().unwrap().unwrap();
    let mut reviewer = Reviewer::new(&recorded.game);
    while let Some(question) = reviewer.question() {
        reviewer.take(answer(&question, &Untimed).unwrap());
    }
    let (game, control) = (&recorded.game, Some(TimeControl::minutes(3, 0)));
    let digest = Digest::new(0, game, Side::White, recorded.result(), None);
    let digest = digest.reviewed(game, reviewer.review(), &recorded.tree.notes(), control);
    assert!(digest.is_sound());
    let charts = Charts::of(&all(&[digest]), None);
    let share = |count, of| Share { count, of };
    assert_eq!(charts.phases.map(|it| (it.share.of, it.needed)), [(5, 45), (0, 50), (0, 50)]);
    assert_eq!([charts.converted.share, charts.saved.share], [share(0, 1), share(1, 1)]);
    let [trouble, haste] = charts.clock.unwrap();
    assert_eq!([trouble.moves, haste.moves], [share(1, 4); 2]);
    assert_eq!([trouble.mistakes.count, haste.mistakes.count], [1, 1]);
}

#[test]
fn a_change_is_claimed_only_when_it_is_more_than_noise() {
    let course = |games: u32, rise: f64| {
        let figure =
            |game: u32| f64::from(60 + game * 7 % 20) + if game < games / 2 { 0.0 } else { rise };
        Trend::of(&Vec::from_iter((0..games).map(figure))).map(|trend| trend.course)
    };
    assert_eq!([course(1, 0.0), course(8, 20.0)], [None, Some(Course::Unknown(12))]);
    assert_eq!(
        [course(40, 2.0), course(40, 10.0)],
        [Course::Level, Course::Changed([69.5, 79.5])].map(Some)
    );
}
