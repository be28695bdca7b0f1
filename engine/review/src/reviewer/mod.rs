//! Decides what to ask the engine, one move after another.
//!
//! Every position gets a quick search. Where a move seems to lose something, the positions on
//! both sides of it get a longer one before it is blamed. Where it may deserve praise, it is
//! compared with the next best move, by a short search and then a long one. What a later position
//! proves is carried back, and the moves that it bears on are judged again.

mod look;
mod turn;

use bisaat_protocol::{Answer, Question, Score, Variation};
use bisaat_rules::{DrawReason, Game, Line, Outcome, Side};

use self::{look::Look, turn::Turn};
use crate::{Label, MoveReview, Praise, Review};

/// Enough for a position in the book, which only the graph needs, and to rule out most praise.
const MINIMAL_NODES: u64 = 4_000;
const QUICK_NODES: u64 = 10_000;
const CAREFUL_NODES: u64 = 70_000;
/// The nodes that a ply may take on average, and how many plies' worth may be spent in advance.
const NODES_PER_PLY: u64 = 38_000;
const ADVANCE_PLIES: u64 = 10;
/// A quick search sees little of some blunders, so a move that seems to lose this many points of
/// win chance gets a closer look. With no nodes to spare, only what would be blamed gets one.
const SUSPECT_LOSS: f64 = 2.5;
const BLAMED_LOSS: f64 = 5.0;
/// No position further back than the fifty-move rule looks can bear on a search.
const HISTORY: usize = 100;

/// Reviews one game. Ask the engine each [`question`](Self::question), and hand back its answer.
///
/// Searches are sized in nodes, so every device gives the same review. To cancel, drop it.
#[derive(Debug, Clone, PartialEq)]
pub struct Reviewer {
    game: Game,
    /// The index of the first move to review. Those before it only tell of repetitions and trades.
    skipped: usize,
    book_plies: usize,
    /// The side whose faults are all that is wanted, if there is one.
    only: Option<Side>,
    review: Review,
    /// The nodes that have been asked for so far.
    spent: u64,
    /// What is known of each position so far, from the one before the first move to review.
    looks: Vec<Look>,
    /// The index in `looks` of the move in hand. It steps back when a position is seen anew.
    at: usize,
}

/// A search that the review waits for: of which look's position, for how many lines, and how large.
#[derive(Debug, Clone, Copy)]
struct Need(usize, u8, u64);

impl Reviewer {
    /// Starts on `game`. One of no moves is complete at once.
    pub fn new(game: &Game) -> Self {
        Self::skipping(game, 0, None)
    }

    /// The same for less work, where only the faults of `side` are wanted. The other's moves are
    /// judged by quick searches, and praise that takes a search to prove is left out.
    pub fn of_faults(game: &Game, side: Side) -> Self {
        Self::skipping(game, 0, Some(side))
    }

    /// Starts on the last move of `game` alone, which [`last`](Self::last) then gives.
    pub fn of_last_move(game: &Game) -> Self {
        Self::skipping(game, game.plies().len().saturating_sub(1), None)
    }

    fn skipping(game: &Game, skipped: usize, only: Option<Side>) -> Self {
        let in_book = |&ply: &usize| {
            let book = bisaat_openings::book_moves(game.position_at(ply));
            book.iter().any(|entry| entry.mv == game.plies()[ply].mv)
        };
        let (first, plies) = (game.position_at(skipped).turn(), game.plies().len());
        let mut reviewer = Self {
            game: game.clone(),
            skipped,
            book_plies: (0..plies).take_while(in_book).count(),
            only,
            review: Review { first, plies: plies - skipped, start: None, moves: Vec::new() },
            spent: 0,
            looks: Vec::new(),
            at: 0,
        };
        reviewer.advance();
        reviewer
    }

    /// What to ask the engine next, or nothing once the review is complete.
    pub fn question(&self) -> Option<Question> {
        let Need(at, count, nodes) = self.need()?;
        Some(Question::Lines { line: recent(&self.game, self.skipped + at, 0), count, nodes })
    }

    /// Takes the answer to the current question. One that does not fit it is ignored.
    pub fn take(&mut self, answer: Answer) {
        let (Some(Need(at, count, nodes)), Answer::Lines(lines)) = (self.need(), answer) else {
            return;
        };
        let position = self.game.position_at(self.skipped + at);
        let is_playable =
            |line: &Variation| !line.moves.is_empty() && position.after_all(&line.moves).is_ok();
        let Some(best) = lines.first().filter(|_| lines.iter().all(is_playable)) else { return };
        self.spent += nodes;
        match self.looks.get_mut(at) {
            Some(look) if count > 1 => look.rivals = (nodes, lines),
            Some(look) => (look.own, look.nodes) = (best.clone(), nodes),
            None => self.looks.push(Look::new(best.clone(), nodes)),
        }
        self.reconsider(at);
        self.advance();
    }

    /// The share of the moves that are reviewed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let Review { moves, plies, .. } = &self.review;
        if self.review.is_complete() { 1.0 } else { moves.len() as f64 / *plies as f64 }
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Once the review is complete, what it made of the last move, and the best line after that.
    pub fn last(&self) -> Option<(&MoveReview, &Variation)> {
        let moves = self.review.moves.last().filter(|_| self.review.is_complete());
        moves.zip(self.looks.last().map(|look| &look.line))
    }

    fn turn(&self) -> Option<Turn<'_>> {
        let (ply, before) = (self.skipped + self.at, self.looks.get(self.at)?);
        let played = self.game.plies().get(ply)?.mv;
        let earlier = |plies| self.review.moves.get(self.at.checked_sub(plies)?);
        Some(Turn {
            game: &self.game,
            ply,
            in_book: ply < self.book_plies,
            best: &before.line,
            reply: &self.looks.get(self.at + 1)?.line,
            margin: before.margin(played),
            follows_praise: earlier(2).is_some_and(|own| own.praise.is_some()),
            follows_mistake: earlier(1).is_some_and(|theirs| theirs.label >= Label::Mistake),
        })
    }

    fn need(&self) -> Option<Need> {
        if self.review.is_complete() {
            return None;
        }
        let Some(turn) = self.turn() else {
            let at = self.looks.len();
            let is_book = self.skipped + at < self.book_plies;
            return Some(Need(at, 1, if is_book { MINIMAL_NODES } else { QUICK_NODES }));
        };
        let (at, before, after) = (self.at, &self.looks[self.at], &self.looks[self.at + 1]);
        let can_spare = self.spent < (at as u64 + ADVANCE_PLIES) * NODES_PER_PLY;
        let is_wanted = self.only.is_none_or(|side| side == self.review.mover(at));
        let is_suspect =
            is_wanted && turn.seems_to_lose(if can_spare { SUSPECT_LOSS } else { BLAMED_LOSS });
        // A reply that beats the best shows that the move before it was worse than it seemed.
        let is_surprise = (self.only.is_none() || !is_wanted) && turn.seems_to_gain(BLAMED_LOSS);
        if after.nodes < CAREFUL_NODES && (is_suspect || is_surprise) {
            Some(Need(at + 1, 1, CAREFUL_NODES))
        } else if is_suspect && before.nodes < CAREFUL_NODES {
            Some(Need(at, 1, CAREFUL_NODES))
        } else if is_wanted && turn.is_rued() && before.rivals.0 < CAREFUL_NODES {
            Some(Need(at, 2, CAREFUL_NODES))
        } else if self.only.is_some() {
            None
        } else {
            let is_far_ahead = turn.margin.is_some_and(|it| it.runner_up() == Label::Blunder);
            match (before.rivals.0, turn.contends_for()?) {
                (0, Praise::OnlyMove) => Some(Need(at, 2, MINIMAL_NODES)),
                (0, _) => Some(Need(at, 2, CAREFUL_NODES)),
                (MINIMAL_NODES, _) if is_far_ahead => Some(Need(at, 2, CAREFUL_NODES)),
                _ => None,
            }
        }
    }

    /// Works out anew the line of the look at `changed`, and of those before that it bears on.
    fn reconsider(&mut self, changed: usize) {
        let played = |at: usize| self.game.plies()[self.skipped + at].mv;
        if let Some(earlier) = changed.checked_sub(1) {
            let (before, rest) = self.looks.split_at_mut(changed);
            rest[0].inherit(&before[earlier].line, played(earlier));
        }
        for at in (0..=changed).rev() {
            let (look, later) = self.looks[at..].split_at_mut(1);
            let next = later.first().map(|next| (played(at), next));
            if !look[0].settle(next) && at < changed {
                break;
            }
            self.at = self.at.min(at.saturating_sub(1));
        }
    }

    /// Reviews every move that waits for nothing.
    fn advance(&mut self) {
        while !self.review.is_complete() {
            if let Some(ending) = self.ending(self.looks.len()).filter(|_| self.turn().is_none()) {
                self.looks.push(ending);
                self.reconsider(self.looks.len() - 1);
                continue;
            }
            let Some(turn) = self.turn().filter(|_| self.need().is_none()) else { return };
            let reviewed = turn.review();
            self.review.start = Some(self.looks[0].line.score.turned(self.review.first));
            match self.review.moves.get_mut(self.at) {
                Some(earlier) => *earlier = reviewed,
                None => self.review.moves.push(reviewed),
            }
            self.at += 1;
        }
    }

    /// What needs no search: the look at index `at`, if the board ends the game there.
    fn ending(&self, at: usize) -> Option<Look> {
        let position = self.game.position_at(self.skipped + at);
        let drawn = at == self.review.plies
            && matches!(self.game.outcome(), Some(Outcome::Draw(reason))
                if !matches!(reason, DrawReason::Agreement | DrawReason::Timeout(_)));
        let score = if position.is_checkmate() { Score::Mate(0) } else { Score::Centipawns(0) };
        let line = Variation { moves: Vec::new(), score, depth: 0 };
        (drawn || !position.can_move()).then(|| Look::new(line, u64::MAX))
    }
}

/// The position after `plies` of `game`, with as much of its past as can bear on a search,
/// and at `least` so many plies.
pub(crate) fn recent(game: &Game, plies: usize, least: usize) -> Line {
    let quiet_plies = game.position_at(plies).quiet_plies() as usize;
    let since = plies.saturating_sub(quiet_plies.clamp(least, HISTORY));
    let moves = game.plies()[since..plies].iter().map(|ply| ply.mv).collect();
    Line { start: game.position_at(since).clone(), moves }
}
