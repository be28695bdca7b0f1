//! The shipped puzzles, as a host asks for them and as the program lists them.

use bisaat_engine::{Untimed, answer};
use bisaat_protocol::{Answer, Question};
use bisaat_puzzles::{Attempt, Catalogue, Phase, Pick, Set, Try};
use bisaat_rules::Position;
use serde_json::Value;

use crate::program;

#[test]
fn a_host_can_open_a_puzzle_and_have_a_wrong_move_judged() {
    let Ok(Answer::Puzzle(puzzle)) = answer(&Question::Puzzle(Pick::Course(1)), &Untimed) else {
        panic!("no puzzle");
    };
    let mut moves = puzzle.position().legal_moves().into_iter();
    let wrong = moves.find(|&mv| mv != puzzle.solution()[0]).unwrap();
    let mut attempt = Attempt::new(puzzle);
    let Try::Ask(query) = attempt.try_move(wrong) else { panic!("the solver was not asked") };
    let Ok(Answer::Mate(ruling)) = answer(&Question::Mate(query.clone()), &Untimed) else {
        panic!("no ruling");
    };
    assert_eq!((attempt.rule(&query, &ruling), attempt.phase()), (Try::Wrong, Phase::Solving));
}

#[test]
fn a_puzzle_that_does_not_exist_is_refused_by_name() {
    let error = answer(&Question::Puzzle(Pick::Course(37)), &Untimed).unwrap_err();
    assert_eq!(error.to_string(), "there is no puzzle course-37");
}

#[test]
fn every_offered_puzzle_is_listed_with_moves_that_can_be_played() {
    let output = program::run(&["puzzles"], b"");
    let lines = program::lines(&output.stdout);
    let shipped: Vec<_> =
        Set::ALL.into_iter().flat_map(|set| Catalogue::shipped().offered(set)).collect();
    assert_eq!((output.status.code(), lines.len()), (Some(0), shipped.len()));
    for (line, puzzle) in lines.iter().zip(shipped) {
        let (listed, puzzle) = (serde_json::from_str::<Value>(line).unwrap(), puzzle.unwrap());
        let mut position: Position = listed["fen"].as_str().unwrap().parse().unwrap();
        let moves = listed["moves"].as_array().unwrap();
        for mv in moves {
            position = position.after(position.parse_uci(mv.as_str().unwrap()).unwrap()).unwrap();
        }
        let mate_in = position.is_checkmate().then_some(moves.len().div_ceil(2));
        assert_eq!(listed["mate_in"], Value::from(mate_in), "{line}");
        assert_eq!(listed["id"], puzzle.id.to_string());
        assert_eq!(listed["set"], puzzle.id.set.name());
        assert_eq!(listed["themes"][0], puzzle.themes[0].name());
        assert_eq!(listed["rating"], puzzle.rating);
    }
}
