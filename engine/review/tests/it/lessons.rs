//! Which faults become lessons, and what is said of them.

use std::time::Duration;

use bisaat_protocol::Answer;
use bisaat_review::{Label, Lesson, Review, Syllabus, haste};
use bisaat_rules::{Game, Side};
use serde_json::json;

use crate::support::{START, english, game};

/// White loses these tenths of a point at these plies, where `best` would have been a pawn move.
fn reviewed(faults: &[(usize, u16, &str)]) -> (Game, Review) {
    let game = game(
        START,
        "Na3 Na6 Nh3 Nh6 Rb1 Rb8 Rg1 Rg8 Nc4 Nc5 Nf4 Nf5 Ra1 Ra8 Rh1 Rh8 Na5 Na4 Nh5 Nh4",
    );
    let judged = |ply| match faults.iter().find(|fault| fault.0 == ply) {
        Some((_, lost, best)) => {
            json!({ "label": "blunder", "best": best, "score": -200, "lost": lost })
        }
        None => json!({ "label": "good", "best": "a2a3", "score": 0 }),
    };
    let moves: Vec<_> = (0..game.plies().len()).map(judged).collect();
    let review = json!({ "first": "white", "plies": moves.len(), "start": 0, "moves": moves });
    (game, serde_json::from_value(review).unwrap())
}

/// `likely` is how often people play each of those moves.
fn lessons(faults: &[(usize, u16, &str)], likely: &[(&str, f32)]) -> Vec<Lesson> {
    let (game, review) = reviewed(faults);
    let mut syllabus = Syllabus::new(&game, &review, &[Side::White], 1000);
    while syllabus.question().is_some() {
        let shares = likely.iter().map(|(mv, share)| (mv.parse().unwrap(), *share));
        syllabus.take(Some(Answer::Likelihood(shares.collect())));
    }
    syllabus.lessons()
}

fn plies(lessons: &[Lesson]) -> Vec<usize> {
    lessons.iter().map(|lesson| lesson.exercise.ply).collect()
}

#[test]
fn three_moves_of_one_blunder_are_one_lesson() {
    let run = [(4, 390, "e2e4"), (6, 400, "d2d4"), (8, 380, "b2b3"), (14, 160, "g2g3")];
    assert_eq!(plies(&lessons(&run, &[])), [6, 14]);
    let same_answer = [(4, 300, "e2e4"), (14, 400, "e2e4")];
    assert_eq!(plies(&lessons(&same_answer, &[])), [14]);
}

#[test]
fn a_move_that_the_player_could_have_found_goes_before_a_costlier_one() {
    let faults = [(0, 200, "e2e4"), (6, 200, "d2d4"), (12, 300, "b2b3"), (18, 200, "g2g3")];
    let likely = [("e2e4", 0.3), ("d2d4", 0.3), ("g2g3", 0.3), ("b2b3", 0.001)];
    assert_eq!(plies(&lessons(&faults, &likely)), [0, 6, 18]);
    assert!(plies(&lessons(&faults, &[])).contains(&12));
}

#[test]
fn a_mistake_is_called_natural_only_where_people_make_it() {
    let said = |share| {
        let lesson = lessons(&[(0, 200, "e2e4")], &[("b1a3", share)]).remove(0);
        lesson.naturalness().map(|phrase| phrase.written(&english))
    };
    assert!(said(0.42).unwrap().contains("about 4 in 10"));
    assert!(said(0.01).unwrap().starts_with("Few players"));
    assert_eq!(said(0.1), None);
}

#[test]
fn haste_is_a_quick_mistake_with_time_to_spare() {
    let is_hasty = |label, spent, left| {
        haste(label, Duration::from_secs(spent), Duration::from_secs(left)).is_some()
    };
    assert!(is_hasty(Label::Blunder, 2, 200));
    assert!(!is_hasty(Label::Blunder, 3, 200) && !is_hasty(Label::Blunder, 1, 8));
    assert!(!is_hasty(Label::Inaccuracy, 1, 200));
}
