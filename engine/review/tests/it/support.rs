//! Games from text, and engines to review them with.

use bisaat_engine::{Untimed, answer};
use bisaat_protocol::{Answer, Question, Score, Variation};
use bisaat_review::{Exercise, MoveReview, Placed, Review, Reviewer};
use bisaat_rules::{DrawRule, Game, Line, Move, Position, Side};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub const REASONS: &str = include_str!("../../../../assets/locales/en/content/reasons.ftl");
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
/// White's rook can take a knight.
pub const LOOSE_KNIGHT: &str = "6k1/r7/8/3n4/8/8/8/3R2K1 w - - 0 1";

pub fn game(fen: &str, sans: &str) -> Game {
    let start: Position = fen.parse().unwrap();
    let moves = moves(&start, sans);
    Game::from_line(Line { start, moves }, DrawRule::Automatic).unwrap()
}

pub fn moves(start: &Position, sans: &str) -> Vec<Move> {
    let mut position = start.clone();
    let play = |san| {
        let mv = if san == "--" { Move::NULL } else { position.parse_san(san).unwrap() };
        position = position.after_recorded(mv).unwrap();
        mv
    };
    sans.split_whitespace().map(play).collect()
}

pub fn piece(text: &str) -> Placed {
    text.to_owned().try_into().unwrap()
}

pub fn cp(worth: i32) -> Score {
    Score::Centipawns(worth)
}

/// The real engine's answer, from a smaller search than was asked for so that tests are quick.
pub fn hasty_answer(question: Question) -> Answer {
    let Question::Lines { line, count, nodes } = question else { panic!("{question:?}") };
    answer(&Question::Lines { line, count, nodes: nodes / 25 }, &Untimed).unwrap()
}

pub fn review_with(game: &Game, engine: impl Fn(Question) -> Answer) -> Review {
    let mut reviewer = Reviewer::new(game);
    while let Some(question) = reviewer.question() {
        let unanswered = reviewer.clone();
        reviewer.take(engine(question));
        assert!(reviewer != unanswered, "an answer was ignored");
    }
    reviewer.review().clone()
}

pub fn review(game: &Game) -> Review {
    review_with(game, hasty_answer)
}

/// Moves in SAN, and their worth to the side that begins.
pub type Scripted<'a> = (&'a str, Score);

/// Reviews a game of one move with an engine that knows only these lines, before and after it.
pub fn scripted_review(game: &Game, before: &[Scripted], after: Scripted) -> Review {
    review_with(game, |question| {
        let Question::Lines { line, count, .. } = question else { panic!("{question:?}") };
        let asked = Game::from_line(line, DrawRule::Automatic).unwrap().position().clone();
        let known = if &asked == game.position_at(0) { before } else { &[after] };
        let variation =
            |&(sans, score): &Scripted| Variation { moves: moves(&asked, sans), score, depth: 9 };
        Answer::Lines(known.iter().take(count.into()).map(variation).collect())
    })
}

pub fn scripted(fen: &str, played: &str, before: &[Scripted], after: Scripted) -> MoveReview {
    scripted_review(&game(fen, played), before, after).moves()[0].clone()
}

/// White could have taken a knight for a score of 300, and moved the king instead.
pub fn exercise() -> Exercise {
    let game = game(LOOSE_KNIGHT, "Kh1");
    let review = scripted_review(&game, &[("Rxd5 Kf7", cp(300))], ("Nf6 Kg1", cp(200)));
    review.exercises(&game, Side::White).remove(0)
}

/// Fails on a missing message or variable.
pub fn english(id: &str, variables: &[(&str, String)]) -> String {
    thread_local! {
        static BUNDLE: FluentBundle<FluentResource> = {
            let mut bundle = FluentBundle::default();
            bundle.set_use_isolating(false);
            bundle.add_resource(FluentResource::try_new(REASONS.to_owned()).unwrap()).unwrap();
            bundle
        };
    }
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).unwrap_or_else(|| panic!("no {id}")).value().unwrap();
        let (variables, mut errors) =
            (variables.iter().cloned().collect::<FluentArgs>(), Vec::new());
        let text = bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        assert_eq!(errors, [], "{id}");
        text
    })
}
