//! Whole games, odd games and bad answers.

use bisaat_protocol::{Answer, Question, Score, Variation};
use bisaat_review::{Label, Reviewer};
use bisaat_rules::{BySide, Game, Move, Position, Side};

use crate::support::{BACK_RANK, START, cp, game, hasty_answer, review, review_with};

#[test]
fn a_game_gets_a_book_a_graph_accuracies_and_its_moment() {
    let review =
        review(&game(START, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#"));
    let (chances, accuracy) = (review.win_chances(), review.accuracy());
    assert_eq!(review.book_plies(), 5);
    assert_eq!((chances.len(), chances[14]), (15, 0.0));
    assert!((45.0..60.0).contains(&chances[0]));
    assert!(accuracy.white.unwrap() < accuracy.black.unwrap());
    assert!(review.moments().contains(&8), "{:?}", review.moments());
}

#[test]
fn the_moments_are_the_three_worst_faults_in_order() {
    let white_scores = [0, -100, 400, 390, 600, -300, 100];
    let game = game(START, "Na3 Na6 Nh3 Nh6 Rb1 Rb8");
    let review = with_scores(&game, |ply| cp(white_scores[ply]));
    assert_eq!(review.moments(), [1, 4, 5]);
}

#[test]
fn a_game_of_no_moves_is_complete_at_once() {
    let reviewer = Reviewer::new(&Game::default());
    assert_eq!((reviewer.question(), reviewer.progress()), (None, 1.0));
    assert_eq!(reviewer.review().accuracy(), BySide::default());
    assert!(reviewer.review().is_complete() && reviewer.review().moments().is_empty());
}

#[test]
fn black_may_begin() {
    let review = review(&game("r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 30", "Ra1#"));
    assert_eq!((review.mover(0), review.win_chances()), (Side::Black, vec![0.0, 0.0]));
    assert_eq!(review.accuracy(), BySide { white: None, black: Some(100.0) });
}

#[test]
fn a_passed_turn_counts_for_nothing() {
    let game = game(BACK_RANK, "-- h6");
    let review = review(&game);
    assert_eq!((review.moves()[0].label, review.moves()[0].best), (Label::Good, None));
    assert_eq!((review.accuracy().white, review.exercises(&game, Side::White)), (None, vec![]));
}

#[test]
fn chess960_castling_is_a_move_like_any_other() {
    let castled = review(&game("4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1", "O-O#"));
    assert_eq!(castled.moves()[0].best, "b1h1".parse().ok());
}

#[test]
fn an_answer_that_does_not_fit_is_ignored() {
    let mut reviewer = Reviewer::new(&game(START, "a4"));
    let (untouched, legal) = (reviewer.clone(), Position::default().legal_moves()[0]);
    let line = |moves| Answer::Lines(vec![Variation { moves, score: cp(0), depth: 1 }]);
    let bot_move = Answer::BotMove { mv: legal, pace: bisaat_protocol::Pace::Book };
    for answer in [bot_move, Answer::Lines(vec![]), line(vec![]), line(vec![legal, Move::NULL])] {
        reviewer.take(answer);
        assert_eq!(reviewer, untouched);
    }
}

#[test]
fn a_question_carries_the_past_only_as_far_as_it_can_repeat() {
    let game = game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(40));
    let review = review_with(&game, |question| {
        assert!(matches!(&question, Question::Lines { line, .. } if line.moves.len() <= 100));
        hasty_answer(question)
    });
    assert_eq!(review.moves().len(), 160);
}

/// Each position's one line is a pawn move that is never played, worth this much to White.
fn with_scores(game: &Game, score: impl Fn(usize) -> Score) -> bisaat_review::Review {
    review_with(game, |question| {
        let Question::Lines { line, .. } = question else { panic!("{question:?}") };
        let ply = line.moves.len();
        let (unplayed, side) =
            if ply % 2 == 0 { ("e2e4", Side::White) } else { ("e7e5", Side::Black) };
        let (moves, score) = (vec![unplayed.parse().unwrap()], score(ply).turned(side));
        Answer::Lines(vec![Variation { moves, score, depth: 1 }])
    })
}

#[test]
fn a_trap_is_flagged_where_it_was_entered() {
    // No search sees what Black's second move does until it has been played.
    let game = game(START, "Na3 Na6 Nh3 Nh6 Rb1");
    let review = with_scores(&game, |ply| cp(if ply >= 4 { -300 } else { 0 }));
    let labels: Vec<_> = review.moves()[2..].iter().map(|it| it.label).collect();
    assert_eq!(labels, [Label::Blunder, Label::Best, Label::Good]);
    assert_eq!(review.moves()[2].refutation[0], game.plies()[3].mv);
}

#[test]
fn a_mate_is_not_forgotten_by_a_search_that_fails_to_see_it() {
    let game = game(START, "Na3 Na6 Nh3 Nh6");
    let review = with_scores(&game, |ply| if ply == 3 { Score::Mate(3) } else { cp(500) });
    assert_eq!(review.win_chances()[3..], [100.0; 2]);
}
