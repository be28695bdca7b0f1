//! An engine that answers at random.

use bisaat_app::{AnyAction, Reply};
use bisaat_engine::Untimed;
use bisaat_protocol::{Answer, Pace, Question, Score, ThinkError, Variation, Verdict};
use bisaat_rules::{DrawRule, Game, Line};
use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::super::phone::Phone;

/// Answers a run of questions with legal nonsense, or now and then fails as a crashed engine does.
pub fn answer_some(phone: &mut Phone, rng: &mut SmallRng) {
    for _ in 0..12 {
        if phone.asked.is_empty() {
            return;
        }
        let request = phone.asked.remove(0);
        let answer = invent(&request.question, rng).filter(|_| rng.random_ratio(49, 50));
        let crash = || ThinkError::Failed("the engine crashed".into());
        phone.act(AnyAction::Reply(request.id, Reply::Answer(answer.ok_or_else(crash))));
    }
}

fn invent(question: &Question, rng: &mut SmallRng) -> Option<Answer> {
    let (centipawns, mate) = (Score::Centipawns(rng.random_range(-600..600)), Score::Mate(2));
    let score = if rng.random_ratio(1, 10) { mate } else { centipawns };
    let mut any_move = |line: &Line| {
        let game = Game::from_line(line.clone(), DrawRule::Automatic).ok()?;
        game.position().legal_moves().choose(rng).copied()
    };
    match question {
        Question::BotMove { line, .. } => {
            Some(Answer::BotMove { mv: any_move(line)?, pace: Pace::Obvious })
        }
        Question::Analyse { line, .. } => {
            Some(Answer::Analysis(Verdict { best: any_move(line)?, replies: Vec::new(), score }))
        }
        Question::Lines { line, .. } => {
            let only = any_move(line).map(|mv| Variation { moves: vec![mv], score, depth: 1 });
            Some(Answer::Lines(only.into_iter().collect()))
        }
        Question::Puzzle(_) | Question::Likelihood { .. } => {
            bisaat_engine::answer(question, &Untimed).ok()
        }
        Question::Mate(_) | Question::Stretch { .. } => None,
    }
}
