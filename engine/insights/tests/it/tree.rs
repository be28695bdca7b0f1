//! The openings of some games, by position.

use bisaat_insights::{Digest, Fault, Judged, Reached, recurring_lines};
use bisaat_rules::{Position, Side};

use crate::support::{all, digest, game};

fn games() -> Vec<Digest> {
    let games = [
        "d4 d5 Nf3 Nf6 c4 1-0",
        "Nf3 Nf6 d4 d5 c4 1/2-1/2",
        "Nf3 d5 Ng1 Nf6 Nf3 Ng8 d4 Nf6 Bf4 0-1",
        "e4 e5 *",
        "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 1-0",
    ];
    games.map(digest).into()
}

#[test]
fn every_order_of_moves_counts_for_a_position_and_each_game_once() {
    let position = game("d4 Nf6 Nf3 d5").position().clone();
    let reached = Reached::of(&games(), Side::White, &position);
    assert_eq!((reached.record.results, reached.record.score()), ([1, 1, 1], Some(0.5)));
    let branches = reached.branches.iter().map(|it| (position.san(it.mv), it.record.points()));
    assert_eq!(Vec::from_iter(branches), [("c4".to_owned(), 1.5), ("Bf4".to_owned(), 0.0)]);
    let at_start = |side| Reached::of(&games(), side, &Position::default()).record.games;
    assert_eq!(Side::BOTH.map(at_start), [4, 0]);
}

#[test]
fn each_first_move_is_listed_and_a_deeper_position_only_if_it_recurs() {
    let lines = recurring_lines(&all(&games()), Side::White);
    let sizes =
        |plies| Vec::from_iter(lines.iter().filter(|it| it.0.len() == plies).map(|it| it.1.games));
    assert_eq!([sizes(1), sizes(2)], [vec![2, 1, 1], vec![]]);
}

#[test]
fn the_usual_first_mistake_is_the_middle_one_and_needs_most_games_to_have_one() {
    let first_mistake = |plies: &[Option<u16>]| {
        let reviewed = |ply: &Option<u16>| {
            let faults = ply.iter().map(|&ply| Fault { ply, kind: None, lost: 20 }).collect();
            let mut game = digest("e4 e5 Ba6 0-1");
            game.judged = Some(Judged { faults, ..Judged::default() });
            game
        };
        let games: Vec<_> = plies.iter().map(reviewed).collect();
        let reached = Reached::of(&games, Side::White, game("e4 e5").position());
        (reached.record.first_mistake, reached.branches[0].is_mistake)
    };
    assert_eq!(first_mistake(&[Some(2), Some(2), Some(30)]), (Some(2), true));
    assert_eq!(first_mistake(&[Some(2), Some(10), Some(30), None]), (Some(16), false));
    assert_eq!(first_mistake(&[Some(2), Some(2), Some(2), None, None, None]), (None, false));
}
