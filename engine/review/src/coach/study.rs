//! The coach's look at the last move of a game.

use bisaat_protocol::{Answer, Question, Variation};
use bisaat_rules::{DrawRule, Game, Line, Move, Position, Role};

use super::{Mood, Remark};
use crate::{
    Aim, Blow, Clue, Idea, Label, MoveReview, Phrase, Plan, Reason, Reviewer, Tactic,
    chance::onward,
    explain::{blow, idea, punishment},
    tactics::board::passed,
};

/// A threat that is worth a word is a short one.
const THREAT_NODES: u64 = 12_000;
const NEAR_MATE: u8 = 2;

/// Whose move it was, and what is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The player's, in a game.
    OwnMove,
    /// The opponent's.
    TheirMove,
    /// The player's, in a puzzle that it does not solve.
    WrongTry,
}

/// Ask the engine each [`question`](Self::question), and then give this to a [`Coach`](super::Coach).
#[derive(Debug, Clone, PartialEq)]
pub struct Study {
    topic: Topic,
    game: Game,
    reviewer: Reviewer,
    /// The position with the turn passed, while its search is still wanted.
    idle: Option<Position>,
    /// What the opponent would do there, and how much of a win chance that would leave them.
    threat: Option<(Blow, f64)>,
}

impl Study {
    /// Starts on the last move of `game`.
    pub fn new(topic: Topic, game: Game) -> Self {
        let idle = passed(game.position()).filter(|it| topic == Topic::TheirMove && it.can_move());
        Self { topic, reviewer: Reviewer::of_last_move(&game), game, idle, threat: None }
    }

    /// What to ask the engine next, or nothing once it is done.
    pub fn question(&self) -> Option<Question> {
        self.reviewer.question().or_else(|| {
            let line = Line { start: self.idle.clone()?, moves: Vec::new() };
            Some(Question::Lines { line, count: 1, nodes: THREAT_NODES })
        })
    }

    /// Takes the answer to the current question.
    pub fn take(&mut self, answer: Answer) {
        if self.reviewer.question().is_some() {
            return self.reviewer.take(answer);
        }
        let (Some(idle), Answer::Lines(lines)) = (self.idle.take(), answer) else { return };
        let idle = Game::new(idle, DrawRule::Automatic);
        self.threat =
            lines.first().and_then(|line| Some((blow(&idle, 0, line)?, line.score.win_percent())));
    }

    /// Whose move it is about.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The game, which ends with that move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn plies(&self) -> usize {
        self.game.plies().len()
    }

    fn before(&self) -> &Position {
        self.game.position_at(self.plies().saturating_sub(1))
    }

    /// The move, its review, and the win chance that it leaves its player.
    pub(super) fn verdict(&self) -> Option<(Move, &MoveReview, f64)> {
        let (reviewed, reply) = self.reviewer.last()?;
        Some((self.game.plies().last()?.mv, reviewed, 100.0 - reply.score.win_percent()))
    }

    /// The move's own fault, where that can be told without the better move.
    fn blame(&self, mood: Mood) -> Option<Remark> {
        let (mv, reviewed, _) = self.verdict()?;
        let own = reviewed.reason.as_ref().and_then(Reason::without_answer);
        let reason = own.or_else(|| punishment(&self.game, self.reviewer.last()?.1))?;
        Some(Remark::new(mood, reason.phrase(self.before(), mv)).showing(&reason))
    }

    pub(super) fn warning(&self) -> Option<Remark> {
        let clue = match &self.verdict()?.1.reason {
            Some(Reason::Missed(blow)) => Some(Idea::Blow(blow.clone()).clue()),
            Some(Reason::Passive(plan)) => Some(plan.aim.clue()),
            _ => None,
        };
        self.blame(Mood::Warning).or_else(|| {
            let words = [Some(Phrase::plain("coach-stronger")), clue.map(Clue::phrase)];
            Some(Remark::new(Mood::Warning, Phrase::all(words)))
        })
    }

    /// Why a wrong try fails.
    pub fn refutation(&self) -> Option<Remark> {
        let (reviewed, line) = self.reviewer.last()?;
        let reply = line.moves.first().copied();
        let remark = self.blame(Mood::Refutation).or_else(|| {
            let position = self.game.position();
            let id = if reviewed.label.is_fault() { "coach-escapes" } else { "coach-slower" };
            let words = Phrase::with(id, vec![("move", Phrase::of_move(position, reply?))]);
            // What the defence does is worth a word only where it is a defence.
            let defence = idea(&self.game, self.plies(), line)
                .filter(|it| match it {
                    Idea::Plan(Plan { aim: Aim::Rescue(piece) | Aim::Protect(piece), .. }) => {
                        piece.role != Role::Pawn
                    }
                    _ => it.clue() == Clue::OwnKing,
                })
                .map(|it| it.phrase(position));
            Some(Remark::new(Mood::Refutation, Phrase::all([Some(words), defence])))
        })?;
        Some(Remark { reply, ..remark })
    }

    pub(super) fn praise(&self, minds_captures: bool) -> Option<Remark> {
        let ((mv, reviewed, _), (_, reply)) = (self.verdict()?, self.reviewer.last()?);
        let idea = idea(&self.game, self.plies() - 1, &onward(mv, reply));
        let is_worthy = match idea.as_ref().map(|idea| (idea, idea.clue())) {
            Some((Idea::Blow(blow), clue)) => {
                blow.is_weighty() && (minds_captures || clue != Clue::Capture)
            }
            Some((Idea::Plan(_), Clue::Danger | Clue::OwnKing)) => minds_captures,
            _ => false,
        };
        let words = match idea {
            _ if reviewed.praise.is_none() && !(is_worthy && reviewed.label == Label::Best) => {
                return None;
            }
            // Its words would name the move that the player has yet to find.
            Some(Idea::Blow(blow)) if !blow.lead.is_empty() => Phrase::plain("coach-sets-up"),
            _ if reviewed.praise.is_some() => reviewed.why(self.before(), mv)?,
            idea => {
                Phrase::all([Some(Phrase::plain("praise-good")), Some(idea?.phrase(self.before()))])
            }
        };
        Some(Remark::new(Mood::Praise, words))
    }

    pub(super) fn slip(&self, minds_captures: bool) -> Option<Remark> {
        let (_, reviewed, _) = self.verdict().filter(|it| it.1.label >= Label::Mistake)?;
        let Some(Reason::Allowed(blow, _)) = &reviewed.reason else { return None };
        let clue = Idea::Blow(blow.clone()).clue();
        // A stronger player is told only that there is something to find.
        let words = [Some(Phrase::plain("coach-slip")), minds_captures.then(|| clue.phrase())];
        (blow.is_weighty() && (minds_captures || clue != Clue::Capture))
            .then(|| Remark::new(Mood::Slip, Phrase::all(words)))
    }

    pub(super) fn threat(&self, minds_captures: bool) -> Option<Remark> {
        let ((blow, if_idle), (_, _, now)) = (self.threat.as_ref()?, self.verdict()?);
        // What would be lost anyway is no threat, and nor is the first half of a trade.
        let (_, line) = self.reviewer.last()?;
        let takes_back = self.game.plies().last().is_some_and(|ply| {
            ply.san.contains('x') && line.moves.first().is_some_and(|mv| mv.to == ply.mv.to)
        });
        if Label::for_loss(if_idle - now) < Label::Mistake
            || takes_back
            || !blow.is_weighty()
            || !blow.lead.is_empty()
        {
            return None;
        }
        let remark = |id, variables| Remark::new(Mood::Threat, Phrase::with(id, variables));
        match (blow.tactic, blow.tactic.victim()) {
            (Tactic::Mate { moves, .. }, _) => {
                (moves <= NEAR_MATE).then(|| remark("coach-threat-mate", Vec::new()))
            }
            (_, Some(piece)) => minds_captures.then(|| Remark {
                square: Some(piece.square),
                ..remark("coach-threat-piece", vec![("first", piece.phrase())])
            }),
            (_, None) => Some(remark("coach-threat-tactic", Vec::new())),
        }
    }
}

/// What to look for at the end of `game`, where `best` is the engine's line.
pub fn clue(game: &Game, best: &Variation) -> Clue {
    idea(game, game.plies().len(), best).map_or(Clue::General, |idea| idea.clue())
}
