//! Chooses the few moments of a game that a player can learn most from.

use std::time::Duration;

use bisaat_protocol::{Answer, Question};
use bisaat_rules::{Game, Move, Side};

use crate::{Exercise, Label, MistakeKind, Phrase, Praise, Reason, Review, reviewer::recent};

const LESSONS: usize = 3;
/// The costliest faults, among which the lessons are chosen.
const CANDIDATES: usize = 10;
/// Faults this few plies apart are one story, as are those within four times that with one answer.
const EPISODE: usize = 4;
/// Past this loss one fault teaches no more than another.
const FULL_LOSS: f64 = 40.0;
/// A mistake that this share of players would make is a natural one, and under that a rare one.
const NATURAL: f64 = 0.2;
const RARE: f64 = 0.03;
/// A move this quick was hasty, if that much time was left.
const HASTE: Duration = Duration::from_secs(2);
const TIME_TO_SPARE: Duration = Duration::from_secs(30);

/// A fault to try again, and what else there is to say of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    /// The position and its answer.
    pub exercise: Exercise,
    loss: f64,
    /// How likely a player of this level is to make the fault, and to find the best move.
    likelihood: Option<[f64; 2]>,
}

/// Ask the engine each [`question`](Self::question), and then take the [`lessons`](Self::lessons).
#[derive(Debug, Clone, PartialEq)]
pub struct Syllabus {
    game: Game,
    rating: u16,
    candidates: Vec<Lesson>,
    asked: usize,
}

impl Syllabus {
    /// For the player of these `sides` of `game`, who has this rating.
    pub fn new(game: &Game, review: &Review, sides: &[Side], rating: u16) -> Self {
        let mut faults: Vec<_> = sides.iter().flat_map(|&side| review.moves_of(side)).collect();
        faults.retain(|(_, reviewed)| Label::for_loss(reviewed.loss()).is_fault());
        faults.sort_by_key(|(_, reviewed)| std::cmp::Reverse(reviewed.lost));
        let lessons = faults.into_iter().filter_map(|(ply, reviewed)| {
            let exercise = Exercise::new(game, ply, reviewed)?;
            Some(Lesson { exercise, loss: reviewed.loss(), likelihood: None })
        });
        Self {
            game: game.clone(),
            rating,
            candidates: lessons.take(CANDIDATES).collect(),
            asked: 0,
        }
    }

    /// What to ask the engine next, or nothing once the lessons can be chosen.
    pub fn question(&self) -> Option<Question> {
        let line = recent(&self.game, self.candidates.get(self.asked)?.exercise.ply, 3);
        Some(Question::Likelihood { line, rating: self.rating })
    }

    /// Takes the answer to the current question, or the lack of one.
    pub fn take(&mut self, answer: Option<Answer>) {
        let Some(lesson) = self.candidates.get_mut(self.asked) else { return };
        self.asked += 1;
        if let Some(Answer::Likelihood(all)) = answer {
            let of = |mv: Move| all.iter().find(|it| it.0 == mv).map_or(0.0, |it| f64::from(it.1));
            lesson.likelihood = Some([lesson.exercise.played, lesson.exercise.best].map(of));
        }
    }

    /// Up to three, each from its own part of the game, in the order that they were played.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut chosen: Vec<Lesson> = Vec::new();
        while chosen.len() < LESSONS {
            let worth = |lesson: &&Lesson| {
                let is_new = chosen.iter().all(|other| other.kind() != lesson.kind());
                lesson.worth() * if is_new { 1.0 } else { 0.6 }
            };
            let apart =
                self.candidates.iter().filter(|it| !chosen.iter().any(|one| one.overlaps(it)));
            let Some(next) = apart.max_by(|a, b| worth(a).total_cmp(&worth(b))) else { break };
            chosen.push(next.clone());
        }
        chosen.sort_by_key(|lesson| lesson.exercise.ply);
        chosen
    }
}

impl Lesson {
    /// How natural the fault was, if it was markedly so or markedly not.
    pub fn naturalness(&self) -> Option<Phrase> {
        match self.likelihood?[0] {
            share @ NATURAL.. => {
                let tenths = ((share * 10.0).round() as u8).min(9);
                Some(Phrase::with("lesson-natural", vec![("tenths", Phrase::text(&tenths))]))
            }
            ..RARE => Some(Phrase::plain("lesson-rare")),
            _ => None,
        }
    }

    fn kind(&self) -> Option<MistakeKind> {
        self.exercise.reason.as_ref().map(Reason::kind)
    }

    /// A loss counts for more if it has a plain reason, and if the player could have avoided it.
    fn worth(&self) -> f64 {
        let plainness = match &self.exercise.reason {
            Some(Reason::Missed(blow) | Reason::Allowed(blow, _)) if blow.lead.is_empty() => 1.0,
            Some(_) => 0.7,
            None => 0.25,
        };
        // Where a blow was allowed, most other moves would have done.
        let findable = self.likelihood.map_or(1.0, |[played, best]| match self.exercise.reason {
            Some(Reason::Allowed(..)) => best.max((1.0 - played) / 4.0),
            _ => best,
        });
        self.loss.min(FULL_LOSS) * plainness * (0.2 + findable.sqrt())
    }

    fn overlaps(&self, other: &Self) -> bool {
        let (one, other) = (&self.exercise, &other.exercise);
        let reply = |it: &Exercise| it.reason.as_ref().and_then(Reason::reply);
        let is_alike =
            one.best == other.best || (reply(one).is_some() && reply(one) == reply(other));
        one.ply.abs_diff(other.ply) <= if is_alike { 4 * EPISODE } else { EPISODE }
    }
}

/// That a mistake took only `spent`, if it did and there was more time `left`.
pub fn haste(label: Label, spent: Duration, left: Duration) -> Option<Phrase> {
    (label >= Label::Mistake && is_hasty(spent, left)).then(|| Phrase::plain("lesson-haste"))
}

/// Whether a move that took `spent` was played at once, with time `left` to spare.
pub fn is_hasty(spent: Duration, left: Duration) -> bool {
    spent <= HASTE && left >= TIME_TO_SPARE
}

impl Review {
    /// The index of the move of these `sides` that most deserves praise: one that stands out, or
    /// else the best answer to the opponent's worst mistake.
    pub fn highlight(&self, sides: &[Side]) -> Option<usize> {
        let merit = |ply: usize| {
            let punished = ply.checked_sub(1).map_or(0, |last| self.moves[last].lost);
            let rank = self.moves[ply].praise.map(|praise| match praise {
                Praise::Tactic => 0,
                Praise::OnlyMove => 1,
                Praise::Sacrifice => 2,
            });
            (rank, punished)
        };
        let own = sides.iter().flat_map(|&side| self.moves_of(side));
        let worthy = own
            .filter(|(_, it)| it.praise.is_some() || (it.idea.is_some() && !it.label.is_fault()));
        worthy.map(|(ply, _)| ply).max_by_key(|&ply| merit(ply))
    }
}
