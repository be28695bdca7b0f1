//! A planted weakness is found, and nothing is claimed of a player who has none.

use bisaat_insights::{Findings, Measure, Peers, Strength};
use bisaat_review::MistakeKind::{Fork, HangingPiece};

use crate::support::{RATING, all, made_up};

fn findings(seed: u64, games: u64, times: impl Fn(bisaat_review::MistakeKind) -> f64) -> Findings {
    Findings::of(&all(&made_up(seed, games, times)), Some(Peers::of(RATING)))
}

#[test]
fn a_planted_weakness_comes_first_with_about_its_true_ratio() {
    for seed in 0..20 {
        let weakness =
            &findings(seed, 60, |kind| if kind == Fork { 8.0 } else { 1.0 }).weaknesses[0];
        assert!(
            weakness.kind == Fork && (5.0..11.0).contains(&weakness.times.unwrap()),
            "{weakness:?}"
        );
        assert_eq!(weakness.examples.len(), 8);
    }
}

#[test]
fn an_ordinary_player_is_hardly_ever_said_to_differ() {
    let differs = |seed: &u64| {
        let found = findings(*seed, 10 + seed, |_| 1.0);
        assert!(
            found.weaknesses.is_sorted_by(|a, b| a.cost >= b.cost) && found.weaknesses.len() <= 3
        );
        let is_praised = matches!(found.strength, Some(Strength::Seldom(..)));
        is_praised || found.weaknesses.iter().any(|weakness| weakness.times.is_some())
    };
    assert!((0..100).filter(differs).count() <= 3);
}

#[test]
fn a_careful_player_has_no_weakness_and_a_planted_strength_is_named() {
    assert_eq!(findings(1, 60, |_| 0.03).weaknesses, []);
    let strength = findings(1, 100, |kind| if kind == HangingPiece { 0.1 } else { 1.0 }).strength;
    assert!(matches!(strength, Some(Strength::Seldom(HangingPiece, ..0.4))), "{strength:?}");
}

#[test]
fn a_few_games_show_nothing_but_how_many_more_are_needed() {
    let found = findings(1, 7, |_| 5.0);
    assert_eq!((found.games_needed(), found.weaknesses, found.strength), (3, vec![], None));
}

#[test]
fn without_a_rating_nobody_is_compared() {
    let found = Findings::of(&all(&made_up(1, 60, |_| 3.0)), None);
    assert!(found.weaknesses.len() == 3 && found.weaknesses.iter().all(|it| it.times.is_none()));
}

#[test]
fn the_table_has_every_measure_and_stronger_players_hang_fewer_pieces() {
    let [weak, strong] = [0, u16::MAX].map(Peers::of);
    for (measure, peers) in Measure::all().flat_map(|it| [(it, weak), (it, strong)]) {
        assert!((1e-6..1.0).contains(&peers.rate(measure)), "{measure:?}");
    }
    let hanging = Measure::Kind(HangingPiece);
    assert!(weak.rate(hanging) > 2.0 * strong.rate(hanging));
}
