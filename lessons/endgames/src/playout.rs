//! One attempt at a drill.

use bisaat_protocol::{Answer, Question, Variation};
use bisaat_rules::{DrawReason, DrawRule, Game, Move, Outcome, Position, Side};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    Endgame, Goal, Reason, Spoiler, Task,
    blame::blame,
    hint::Hint,
    inquiry::{Finding, Inquiry, afresh, holds_exactly, is_certain},
    lone_pawn::LonePawn,
    opponent::{hardest_try, with_lone_pawn},
};

/// The opponent picks its winning try from so many lines, found in so many nodes.
const TRIES: u8 = 4;
const TRY_NODES: u64 = 80_000;
/// The plies of exact play from which a reason is read.
const EXACT_LINE: usize = 13;

/// Where an attempt stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is the player's turn.
    ToMove,
    /// The player has moved, and the engine has a [question](Playout::question) to answer.
    Waiting,
    /// The result is gone, until a [retry](Playout::retry).
    Spoilt(Spoiler),
    /// The drill is done.
    Passed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Stage {
    ToMove(Option<Hint>),
    /// Does the player's move keep the result?
    Judging(Inquiry),
    /// It does, and this is the reply. It still waits for an answer, so that all replies come alike.
    Replying(Move),
    /// It holds the draw. How can the opponent try harder than by this move?
    Pressing(Move),
    /// It does not. Was the result still there after so many plies, or did it go unnoticed?
    Tracing(Spoiler, usize, Inquiry),
    /// A retry keeps so many plies.
    Spoilt(Spoiler, usize),
    Passed,
}

/// An attempt at a drill. After each call that changes it, ask the engine its
/// [`question`](Self::question), if it has one, and let it [`hear`](Self::hear) the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playout {
    drill: Endgame,
    rng: Xoshiro256PlusPlus,
    game: Game,
    stage: Stage,
    /// The moves that were taken back, which no hint may offer.
    refused: Vec<(Position, Move)>,
    /// How many retries and hints there have been.
    helps: u32,
}

impl Playout {
    /// `seed` chooses a fresh start, and among the teacher's replies.
    pub fn new(drill: Endgame, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let fresh = drill.fresh.map(|fresh| fresh.start(&drill.start, &mut rng));
        let game = Game::new(fresh.unwrap_or_else(|| drill.start.clone()), DrawRule::Automatic);
        Self { drill, rng, game, stage: Stage::ToMove(None), refused: Vec::new(), helps: 0 }
    }

    /// The drill.
    pub fn endgame(&self) -> &Endgame {
        &self.drill
    }

    /// The moves so far, with any that has spoilt the drill.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's side.
    pub fn player(&self) -> Side {
        self.drill.player()
    }

    /// Where it stands. The player may still move while a hint is sought.
    pub fn standing(&self) -> Standing {
        match self.stage {
            Stage::ToMove(_) => Standing::ToMove,
            Stage::Spoilt(spoiler, _) => Standing::Spoilt(spoiler),
            Stage::Passed => Standing::Passed,
            _ => Standing::Waiting,
        }
    }

    /// What is left to do. A move counts once it has been answered.
    pub fn task(&self) -> Task {
        self.task_after(self.game.plies().len() / 2)
    }

    /// Three with no retry or hint and within par, two with at most two of those, or else one.
    pub fn stars(&self) -> u8 {
        let is_slow = self.moves() > self.drill.par as usize;
        match self.helps + u32::from(is_slow) {
            0 => 3,
            1..=2 => 2,
            _ => 1,
        }
    }

    /// Plays the player's move, and says whether it was legal and their turn.
    /// A question that was out before is then stale, and its answer must be dropped.
    pub fn play(&mut self, mv: Move) -> bool {
        let before = self.game.position().clone();
        if self.standing() != Standing::ToMove || self.game.play(mv).is_err() {
            return false;
        }
        let after = self.game.position();
        let solved = LonePawn::solve(&before).or_else(|| LonePawn::solve(after));
        self.stage = if let Some(stage) = self.ending() {
            stage
        } else if let Some(solved) = solved {
            let finding = self.exact_finding(&solved);
            self.judged(&finding, true)
        } else if self.drill.book_moves(&before).contains(&mv)
            && let Some(&reply) = self.drill.book_moves(after).first()
        {
            self.judged(&Finding { holds: true, line: vec![reply], mate: None }, true)
        } else {
            Stage::Judging(Inquiry::new(&self.drill, after))
        };
        true
    }

    /// What to ask the engine now. One move may take several questions.
    pub fn question(&self) -> Option<Question> {
        match &self.stage {
            Stage::ToMove(hint) => hint.as_ref()?.question(&self.game),
            Stage::Judging(inquiry) | Stage::Tracing(_, _, inquiry) => Some(inquiry.question()),
            Stage::Replying(_) => Some(afresh(self.game.position(), 1, 1)),
            Stage::Pressing(_) => {
                Some(Question::Lines { line: self.game.line(), count: TRIES, nodes: TRY_NODES })
            }
            Stage::Spoilt(..) | Stage::Passed => None,
        }
    }

    /// Takes the answer to the current question. One that does not fit it changes nothing.
    pub fn hear(&mut self, answer: Answer) {
        let Some(lines) = self.fitting(answer) else { return };
        let best = &lines[0];
        self.stage = match self.stage.clone() {
            Stage::ToMove(hint) => Stage::ToMove(hint.map(|hint| hint.take(&self.drill, &lines))),
            Stage::Judging(mut inquiry) => match inquiry.take(best) {
                Some(finding) => self.judged(&finding, false),
                None => Stage::Judging(inquiry),
            },
            Stage::Replying(mv) => self.reply(mv),
            Stage::Pressing(mv) => self.reply(hardest_try(&self.game, &lines).unwrap_or(mv)),
            Stage::Tracing(spoiler, plies, mut inquiry) => match inquiry.take(best) {
                Some(finding) if finding.holds => self.spoilt(spoiler, plies),
                Some(_) => self.trace(spoiler, plies - 2),
                None => Stage::Tracing(spoiler, plies, inquiry),
            },
            stage @ (Stage::Spoilt(..) | Stage::Passed) => stage,
        };
    }

    /// Takes the spoiling move back. After a repetition or fifty moves, it undoes the wasted ones.
    pub fn retry(&mut self) {
        let Stage::Spoilt(spoiler, plies) = self.stage else { return };
        if !matches!(spoiler.reason, Reason::Repetition | Reason::TooSlow) {
            self.refused.push((self.game.position_at(plies).clone(), self.game.plies()[plies].mv));
        }
        self.game.take_back_to(plies);
        self.helps += 1;
        self.stage = Stage::ToMove(None);
    }

    /// Seeks a [`hint`](Self::hint), which may take questions. It counts once for each turn.
    pub fn ask_hint(&mut self) {
        if self.stage == Stage::ToMove(None) {
            let here = self.refused.iter().filter(|(at, _)| at.repeats(self.game.position()));
            let refused = here.map(|&(_, mv)| mv).collect();
            self.stage = Stage::ToMove(Some(Hint::new(&self.drill, &self.game, refused)));
            self.helps += 1;
        }
    }

    /// A good move, once it has been asked for and found.
    pub fn hint(&self) -> Option<Move> {
        if let Stage::ToMove(Some(Hint::Found(mv))) = self.stage { Some(mv) } else { None }
    }

    /// How many moves the player has made.
    fn moves(&self) -> usize {
        self.game.plies().len().div_ceil(2)
    }

    fn task_after(&self, moves: usize) -> Task {
        match self.drill.task {
            Task::Hold(all) => Task::Hold(all.saturating_sub(moves as u32)),
            task => task,
        }
    }

    /// The lines of `answer`, if there are some and they start from the position that was asked about.
    fn fitting(&self, answer: Answer) -> Option<Vec<Variation>> {
        let (Question::Lines { line, .. }, Answer::Lines(lines)) = (self.question()?, answer)
        else {
            return None;
        };
        let asked = if line.moves.is_empty() { &line.start } else { self.game.position() };
        let fits = |it: &Variation| it.moves.first().is_some_and(|&mv| asked.is_legal(mv));
        (!lines.is_empty() && lines.iter().all(fits)).then_some(lines)
    }

    fn exact_finding(&self, solved: &LonePawn) -> Finding {
        let holds = holds_exactly(&self.drill, solved, self.game.position());
        let (mut game, plies) = (self.game.clone(), if holds { 1 } else { EXACT_LINE });
        for _ in 0..plies {
            let Some(mv) = with_lone_pawn(&game, solved) else { break };
            if game.play(mv).is_err() || mv.promotion.is_some() {
                break;
            }
        }
        let line = game.plies()[self.game.plies().len()..].iter().map(|ply| ply.mv).collect();
        Finding { holds, line, mate: None }
    }

    /// What follows from a `finding` on the player's move, whose line may already be the best test.
    fn judged(&mut self, finding: &Finding, is_best_test: bool) -> Stage {
        if !finding.holds {
            return self.trace(blame(self.drill.goal, &self.game, finding), 2 * self.moves() - 2);
        }
        let position = self.game.position();
        let is_done = self.task_after(self.moves()).is_done(position);
        let Some(&best) = finding.line.first().filter(|_| !is_done) else { return Stage::Passed };
        match self.drill.book_moves(position).choose(&mut self.rng) {
            Some(&mv) => Stage::Replying(mv),
            None if is_best_test => Stage::Replying(best),
            None if self.drill.goal == Goal::Draw => Stage::Pressing(best),
            None => self.reply(best),
        }
    }

    fn reply(&mut self, mv: Move) -> Stage {
        self.game.play(mv).ok().and_then(|()| self.ending()).unwrap_or(Stage::ToMove(None))
    }

    /// What the end of the game means for the drill, if it has ended.
    fn ending(&self) -> Option<Stage> {
        let (last, now) = (2 * self.moves() - 2, self.game.position());
        Some(match self.game.outcome()? {
            Outcome::Win(side, _) if side == self.player() => Stage::Passed,
            Outcome::Win(..) => self.trace(Reason::Mated.counting(1), last),
            Outcome::Draw(_) if self.drill.goal == Goal::Draw => Stage::Passed,
            // One move back would leave no way on, so these go back to where progress stopped.
            Outcome::Draw(DrawReason::Repetition) => {
                let first = (0..last).find(|&plies| self.game.position_at(plies).repeats(now));
                Stage::Spoilt(Reason::Repetition.plain(), first.unwrap_or(last) / 2 * 2)
            }
            Outcome::Draw(DrawReason::FiftyMoves) => {
                let first = self.game.plies().len().saturating_sub(now.quiet_plies() as usize);
                Stage::Spoilt(Reason::TooSlow.plain(), first.next_multiple_of(2))
            }
            Outcome::Draw(DrawReason::Stalemate) => self.trace(Reason::Stalemate.plain(), last),
            Outcome::Draw(_) => self.trace(Reason::TooLittle.plain(), last),
        })
    }

    /// Looks for the last turn, at `plies` or before, on which the player still had the result.
    fn trace(&self, spoiler: Spoiler, plies: usize) -> Stage {
        let position = self.game.position_at(plies);
        if plies == 0 || is_certain(&self.drill, position) {
            return self.spoilt(spoiler, plies);
        }
        Stage::Tracing(spoiler, plies, Inquiry::new(&self.drill, position))
    }

    fn spoilt(&self, spoiler: Spoiler, plies: usize) -> Stage {
        let ago = self.moves() - 1 - plies / 2;
        Stage::Spoilt(if ago == 0 { spoiler } else { Reason::Earlier.counting(ago as u32) }, plies)
    }
}
