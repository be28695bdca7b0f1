//! Judges one move from the searches on either side of it.

use bisaat_protocol::{Score, Variation};
use bisaat_rules::{DrawReason, Game, Move, Outcome, Position};

use crate::{
    Blow, Cause, Clue, Idea, Label, MoveReview, Praise, Reason,
    chance::{for_mover, onward},
    explain::{self, Evidence, GIFT_FALL},
    tactics::{self, SHOWN_PLIES},
};

/// Missing or allowing a mate this near is a fault even where the game is decided anyway.
const PLAIN_MATE: i32 = 2;
/// A move that leaves less of a win chance than this has not saved the game, and earns no praise.
const PRAISED_CHANCE: f64 = 40.0;

/// One move of a game, with the engine's lines.
pub struct Turn<'a> {
    pub game: &'a Game,
    pub ply: usize,
    pub in_book: bool,
    /// The best line from the position before the move.
    pub best: &'a Variation,
    /// The best line from the position after it.
    pub reply: &'a Variation,
    /// How the move compares with the next best, if that was asked and it came first.
    pub margin: Option<Margin>,
    /// Whether the player's last move was praised, so that this one may only carry it on.
    pub follows_praise: bool,
    /// Whether the opponent has just made a mistake.
    pub follows_mistake: bool,
}

/// The scores of the best two moves, from one search.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Margin {
    pub first: Score,
    pub second: Score,
}

impl Margin {
    /// What the second move would be called.
    pub fn runner_up(self) -> Label {
        let mates = |score| matches!(score, Score::Mate(1..));
        let label = Label::for_loss(self.first.win_percent() - self.second.win_percent());
        if mates(self.first) && !mates(self.second) { label.max(Label::Inaccuracy) } else { label }
    }
}

impl Turn<'_> {
    /// Whether the move seems to lose `points` of win chance, or a plain mate.
    /// The engine's own choice does, if the next search rues it.
    pub fn seems_to_lose(&self, points: f64) -> bool {
        !self.in_book
            && self.played() != Move::NULL
            && (self.drop() >= points || self.overlooks_mate() || self.gives_piece_away())
    }

    /// Whether the move seems to be `points` better than the best, which shows that one search erred.
    pub fn seems_to_gain(&self, points: f64) -> bool {
        let gain = self.worth().win_percent() - self.best.score.win_percent();
        !self.in_book && self.played() != Move::NULL && gain >= points
    }

    /// Whether it is the engine's own choice, and yet loses enough to be a fault.
    pub fn is_rued(&self) -> bool {
        self.label() == Label::Best && Label::for_loss(self.drop()).is_fault()
    }

    /// The praise that the move earns if it is far enough ahead of the next best.
    pub fn contends_for(&self) -> Option<Praise> {
        if self.label() != Label::Best || self.worth().win_percent() < PRAISED_CHANCE {
            None
        } else if tactics::is_sacrifice(self.before(), self.played(), &self.reply.moves) {
            Some(Praise::Sacrifice)
        } else {
            let is_find = !tactics::is_obvious(self.before(), self.played());
            (is_find && self.before().legal_moves().len() > 1).then_some(Praise::OnlyMove)
        }
    }

    pub fn review(&self) -> MoveReview {
        let (played, after) = (self.played(), self.game.position_at(self.ply + 1));
        let label = self.label();
        let is_sound = label <= Label::Best || played == Move::NULL;
        let shown = |line: &Variation| {
            let plies = if label.is_fault() { SHOWN_PLIES } else { 0 };
            line.moves.iter().copied().take(plies).collect()
        };
        let (praise, idea) = self.praise().unzip();
        let reason = label.is_fault().then(|| self.reason()).flatten();
        let idea = idea.flatten().or_else(|| match reason {
            Some(Reason::Allowed(_, cause)) if !matches!(cause, Some(Cause::WrongPiece(_))) => {
                explain::windfall(self.game, self.ply, self.best)
            }
            _ if self.follows_mistake && label == Label::Best => {
                explain::blow(self.game, self.ply, &onward(played, self.reply)).map(Idea::Blow)
            }
            _ => None,
        });
        MoveReview {
            label,
            best: if is_sound { Some(played) } else { self.best.moves.first().copied() }
                .filter(|&best| best != Move::NULL),
            score: (!after.is_checkmate()).then(|| self.reply.score.turned(after.turn())),
            lost: if is_sound { 0 } else { (self.drop() * 10.0) as u16 },
            better: shown(self.best),
            refutation: shown(self.reply),
            reason,
            praise,
            idea,
        }
    }

    fn reason(&self) -> Option<Reason> {
        let is_last = self.ply + 1 == self.game.plies().len();
        if is_last && self.game.outcome() == Some(Outcome::Draw(DrawReason::Repetition)) {
            return Some(Reason::Repetition);
        }
        self.evidence().reason()
    }

    fn evidence(&self) -> Evidence<'_> {
        Evidence { game: self.game, ply: self.ply, best: self.best, reply: self.reply }
    }

    fn praise(&self) -> Option<(Praise, Option<Idea>)> {
        if self.label() != Label::Best || self.worth().win_percent() < PRAISED_CHANCE {
            return None;
        }
        let line = onward(self.played(), self.reply);
        let earned = self.contends_for().zip(self.margin).filter(|(praise, margin)| match praise {
            Praise::OnlyMove => margin.runner_up() == Label::Blunder,
            // With a choice as good, the piece was lost anyway or the game already won.
            _ => margin.runner_up().is_fault(),
        });
        if let Some((praise, _)) = earned {
            return Some((praise, explain::idea(self.game, self.ply, &line)));
        } else if self.follows_praise || tactics::is_obvious(self.before(), self.played()) {
            return None;
        }
        let idea = Idea::Blow(explain::blow(self.game, self.ply, &line).filter(Blow::is_weighty)?);
        let is_named = !matches!(idea.clue(), Clue::Capture | Clue::Combination | Clue::Promotion);
        // In a game that was won long ago, a mate is only a matter of time.
        let is_news = self.best.score.win_percent() < 100.0
            || self.margin.is_some_and(|it| it.runner_up().is_fault());
        (is_named && is_news).then_some((Praise::Tactic, Some(idea)))
    }

    fn before(&self) -> &Position {
        self.game.position_at(self.ply)
    }

    fn played(&self) -> Move {
        self.game.plies()[self.ply].mv
    }

    fn label(&self) -> Label {
        if self.in_book {
            Label::Book
        } else if self.played() == Move::NULL {
            Label::Good
        } else if self.best.moves.first() == Some(&self.played()) || self.worth() == Score::Mate(1)
        {
            Label::Best
        } else if self.gives_piece_away() {
            Label::for_loss(self.drop()).max(Label::Mistake)
        } else if self.overlooks_mate() {
            Label::for_loss(self.drop()).max(Label::Inaccuracy)
        } else {
            Label::for_loss(self.drop())
        }
    }

    fn gives_piece_away(&self) -> bool {
        let costs = match (self.best.score, self.worth()) {
            (Score::Centipawns(best), Score::Centipawns(worth)) => best - worth >= GIFT_FALL,
            (_, Score::Mate(1..)) | (Score::Mate(..=0), _) => false,
            _ => true,
        };
        costs && self.evidence().gives_piece_away()
    }

    fn overlooks_mate(&self) -> bool {
        match (self.best.score, self.worth()) {
            (Score::Mate(moves), Score::Centipawns(_)) => (1..=PLAIN_MATE).contains(&moves),
            (Score::Centipawns(_), Score::Mate(moves)) => (-PLAIN_MATE..0).contains(&moves),
            _ => false,
        }
    }

    /// The played move's score for its player, counted from before it as the best move's is.
    fn worth(&self) -> Score {
        for_mover(self.reply.score)
    }

    /// How far the player's win chance fell.
    fn drop(&self) -> f64 {
        (self.best.score.win_percent() - self.worth().win_percent()).max(0.0)
    }
}
