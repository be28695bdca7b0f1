//! One mistake, set again as a puzzle.

use bisaat_protocol::{Answer, Question, Score};
use bisaat_rules::{DrawRule, Game, Line, Move, Position};
use serde::{Deserialize, Serialize};

use crate::{Cause, Clue, Idea, Label, MoveReview, Reason};

/// The search that judges a try.
const NODES: u64 = 200_000;
/// Below this win chance even the best move leaves a game that is not worth drilling.
const WORTH_SAVING: f64 = 30.0;

/// Names the position of an exercise, whatever game and move number it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ExerciseId(u64);

/// A position in which a player went wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// The position, with the player to move.
    pub position: Position,
    /// The index of the mistake in its game.
    pub ply: usize,
    /// The opponent's move that led here, unless the game began here or they passed.
    pub last_move: Option<Move>,
    /// The mistake.
    pub played: Move,
    /// The engine's choice.
    pub best: Move,
    /// What was wrong with `played`, if the board bears that out.
    pub reason: Option<Reason>,
    /// The moves that show the reason: the mistake and its punishment, or else the better line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    line: Vec<Move>,
    /// Whether it is a blunder with a reason, in a game that could be saved: one for the deck.
    pub is_clear: bool,
    /// The player's win chance after `best`, in tenths of a point.
    target: u16,
}

/// What is known of a try without a search.
#[derive(Debug, Clone, PartialEq)]
pub enum Judgement {
    /// It is the best move, or about as good.
    Right,
    /// It is illegal, or loses too much.
    Wrong,
    /// Put this to the engine, and give its answer to [`Exercise::rule`].
    Ask(Question),
}

impl Exercise {
    /// There is none if `reviewed` does not fit that move of `game`.
    pub(crate) fn new(game: &Game, ply: usize, reviewed: &MoveReview) -> Option<Self> {
        let (position, played) = (game.position_at(ply), game.plies().get(ply)?.mv);
        let best = reviewed.best.filter(|&best| best != played && position.is_legal(best))?;
        let target = reviewed.score?.turned(position.turn()).win_percent() + reviewed.loss();
        let last_move = ply.checked_sub(1).map(|last| game.plies()[last].mv);
        // A repetition lies in the game's past, and a plan is seldom the only good one.
        let explained = reviewed
            .reason
            .as_ref()
            .is_some_and(|it| it.blow().is_some() || *it == Reason::Stalemate);
        let begun = |line: &[Move], plies| line.iter().copied().take(plies).collect::<Vec<_>>();
        let line = match &reviewed.reason {
            Some(Reason::Missed(blow)) => begun(&reviewed.better, blow.plies()),
            Some(Reason::Passive(_)) => begun(&reviewed.better, 2),
            Some(Reason::Allowed(blow, _)) => {
                [vec![played], begun(&reviewed.refutation, blow.plies())].concat()
            }
            _ => [vec![played], begun(&reviewed.refutation, 1)].concat(),
        };
        Some(Self {
            position: position.clone(),
            ply,
            last_move: last_move.filter(|&mv| mv != Move::NULL),
            played,
            best,
            reason: reviewed.reason.clone(),
            line,
            is_clear: explained && reviewed.label == Label::Blunder && target >= WORTH_SAVING,
            target: (target * 10.0).round() as u16,
        })
    }

    /// The same for every exercise in this position.
    pub fn id(&self) -> ExerciseId {
        // JavaScript's numbers hold 53 bits.
        ExerciseId(self.position.board().hash_without_ep() >> 11)
    }

    /// What to look for.
    pub fn clue(&self) -> Clue {
        match &self.reason {
            Some(Reason::Missed(blow)) => Idea::Blow(blow.clone()).clue(),
            Some(Reason::Passive(plan) | Reason::Flawed(_, Some(plan))) => plan.aim.clue(),
            Some(Reason::Allowed(blow, _)) if blow.tactic.clue() == Clue::Mate => Clue::OwnKing,
            Some(Reason::Allowed(_, Some(Cause::Ignored))) => Clue::Danger,
            _ => Clue::General,
        }
    }

    /// The reason played out, from the position. It has at least one move.
    pub fn demonstration(&self) -> Option<Game> {
        // A card of the first format has only the move that its reason names.
        let moves = match &self.reason {
            _ if !self.line.is_empty() => self.line.clone(),
            Some(Reason::Missed(blow)) => vec![blow.first()],
            reason => {
                [self.played].into_iter().chain(reason.as_ref().and_then(Reason::reply)).collect()
            }
        };
        Game::from_line(Line { start: self.position.clone(), moves }, DrawRule::ByClaim).ok()
    }

    /// Judges the try `mv`, or says what to ask.
    pub fn judge(&self, mv: Move) -> Judgement {
        match self.settled(mv) {
            Some(true) => Judgement::Right,
            Some(false) => Judgement::Wrong,
            None => {
                let line = Line { start: self.position.clone(), moves: vec![mv] };
                Judgement::Ask(Question::Lines { line, count: 1, nodes: NODES })
            }
        }
    }

    /// Whether `mv` is right, given the answer to the question that [`judge`](Self::judge) gave.
    pub fn rule(&self, mv: Move, answer: &Answer) -> bool {
        self.settled(mv).unwrap_or_else(|| match answer {
            Answer::Lines(replies) => replies.first().is_some_and(|it| self.accepts(-it.score)),
            _ => false,
        })
    }

    /// Whether `mv` is right, where that takes no search.
    fn settled(&self, mv: Move) -> Option<bool> {
        match self.position.after(mv) {
            Err(_) => Some(false),
            Ok(_) if mv == self.played => Some(false),
            Ok(after) if mv == self.best || after.is_checkmate() => Some(true),
            Ok(after) => (!after.can_move()).then(|| self.accepts(Score::Centipawns(0))),
        }
    }

    /// A try is right if the review would find no fault with it.
    fn accepts(&self, score: Score) -> bool {
        !Label::for_loss(f64::from(self.target) / 10.0 - score.win_percent()).is_fault()
    }
}
