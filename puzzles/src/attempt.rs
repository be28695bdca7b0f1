//! One attempt at a puzzle: right and wrong moves, the opponent's replies, hints and the solution.

use bisaat_rules::{Move, Position, Square};
use serde::{Deserialize, Serialize};

use crate::{
    Change, Date, Grade, LocalTime, Mark, MateQuery, MateRuling, Puzzle, Report, daily_id,
    puzzle::play_out,
};

/// An attempt at a puzzle. It can be saved at any point, and is checked when it is read back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "State", try_from = "State")]
pub struct Attempt {
    state: State,
    position: Position,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct State {
    puzzle: Puzzle,
    day: Option<Day>,
    /// The moves played, and then the rest of a solution.
    line: Vec<Move>,
    played: usize,
    help: Option<Help>,
    report: Report,
}

/// The date that a daily puzzle is played for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Day {
    pub date: Date,
    /// Whether it was opened on that date.
    pub on_the_day: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Help {
    Piece,
    Arrow,
    Solution,
}

/// What an attempt is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player's move.
    Solving,
    /// [`Attempt::advance`], to play the opponent's reply.
    Replying,
    /// [`Attempt::advance`], to play the next move of the solution.
    Showing,
    /// Nothing: it is over.
    Finished(Grade),
}

/// What became of a move that the player tried.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Try {
    /// It is played, and the opponent is to reply.
    Right,
    /// It is played, and ends the puzzle.
    Solved,
    /// It is counted as a mistake, and not played.
    Wrong,
    /// It may be another way to mate. Ask the solver, and tell [`Attempt::rule`].
    Ask(MateQuery),
    /// It is illegal, or no move is wanted now. Nothing changed.
    Ignored,
}

/// What the board shows to help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The piece to move.
    Piece(Square),
    /// The move.
    Arrow(Move),
}

/// A saved attempt does not fit its puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the saved attempt's {0} does not fit its puzzle")]
pub struct AttemptError(&'static str);

impl Attempt {
    /// Starts a course puzzle or a tactic.
    pub fn new(puzzle: Puzzle) -> Self {
        let (position, line) = (puzzle.position().clone(), puzzle.solution().to_vec());
        let report = Report { marks: vec![Mark::Clean; line.len().div_ceil(2)], mistakes: 0 };
        Self { state: State { puzzle, day: None, line, played: 0, help: None, report }, position }
    }

    /// Starts the puzzle of `date`. Only today's can count for the streak.
    pub fn daily(puzzle: Puzzle, date: Date, today: Date) -> Self {
        let mut attempt = Self::new(puzzle);
        let scheduled = attempt.puzzle().id == daily_id(date);
        attempt.state.day = scheduled.then_some(Day { date, on_the_day: date == today });
        attempt
    }

    /// A new attempt at the same puzzle, for the same date.
    pub fn again(&self) -> Self {
        let mut attempt = Self::new(self.puzzle().clone());
        attempt.state.day = self.state.day;
        attempt
    }

    /// Skips to the end of a puzzle that the player has solved. With no report of how, it does
    /// not count as a clean solve.
    pub fn recall(&mut self, report: Option<&Report>) {
        while self.step().is_some() {}
        let own = &mut self.state.report;
        match report.filter(|report| report.marks.len() == own.marks.len()) {
            // It was solved in the end, whatever was shown on the way.
            Some(report) => {
                own.marks = report.marks.iter().map(|&it| it.min(Mark::Hinted)).collect();
            }
            None => own.marks.fill(Mark::Missed),
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.state.puzzle
    }

    /// The date that a daily puzzle is played for.
    pub fn date(&self) -> Option<Date> {
        self.state.day.map(|day| day.date)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves so far, without the wrong ones.
    pub fn played(&self) -> &[Move] {
        &self.state.line[..self.state.played]
    }

    /// How it has gone so far.
    pub fn report(&self) -> &Report {
        &self.state.report
    }

    /// How many moves the player has left.
    pub fn moves_left(&self) -> u8 {
        let allowed = self.puzzle().solution().len().div_ceil(2);
        self.next().map_or(0, |_| allowed - self.state.played.div_ceil(2)) as u8
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        match self.next() {
            None => Phase::Finished(self.report().grade()),
            Some(_) if self.state.help == Some(Help::Solution) => Phase::Showing,
            Some(_) if self.state.played.is_multiple_of(2) => Phase::Solving,
            Some(_) => Phase::Replying,
        }
    }

    /// Tries the player's move. Checkmate solves any puzzle.
    pub fn try_move(&mut self, mv: Move) -> Try {
        let (Phase::Solving, Ok(after)) = (self.phase(), self.position.after(mv)) else {
            return Try::Ignored;
        };
        if after.is_checkmate() {
            self.follow(self.line_through(mv, &[]))
        } else if self.next() == Some(mv) {
            self.follow(self.state.line.clone())
        } else if self.puzzle().mate_in().is_some() && self.moves_left() > 1 {
            Try::Ask(self.query(mv))
        } else {
            self.miss()
        }
    }

    /// Settles a [`Try::Ask`]. An answer that is late or impossible is [`Try::Ignored`].
    pub fn rule(&mut self, query: &MateQuery, ruling: &MateRuling) -> Try {
        if self.phase() != Phase::Solving || *query != self.query(query.mv) {
            return Try::Ignored;
        }
        let MateRuling::Mates { continuation } = ruling else { return self.miss() };
        let line = self.line_through(query.mv, continuation);
        if solves(self.puzzle(), &line) { self.follow(line) } else { Try::Ignored }
    }

    /// Plays and returns the next move while [`Phase::Replying`] or [`Phase::Showing`].
    pub fn advance(&mut self) -> Option<Move> {
        matches!(self.phase(), Phase::Replying | Phase::Showing).then(|| self.step()).flatten()
    }

    /// The hint now on the board.
    pub fn hint(&self) -> Option<Hint> {
        match self.state.help? {
            Help::Piece => Some(Hint::Piece(self.next()?.from)),
            Help::Arrow => Some(Hint::Arrow(self.next()?)),
            Help::Solution => None,
        }
    }

    /// Notes that the player is told the idea, which is help like any hint. Gives the move to tell of.
    pub fn take_idea(&mut self) -> Option<Move> {
        let mv = self.next().filter(|_| self.phase() == Phase::Solving)?;
        self.mark(Mark::Hinted);
        Some(mv)
    }

    /// Gives the next hint for this move: the piece, and then the arrow.
    pub fn take_hint(&mut self) -> Option<Hint> {
        if self.phase() == Phase::Solving {
            self.state.help = Some(self.state.help.map_or(Help::Piece, |_| Help::Arrow));
            self.mark(Mark::Hinted);
        }
        self.hint()
    }

    /// Gives up. [`advance`](Self::advance) then plays the rest, one move at a time.
    pub fn show_solution(&mut self) {
        if matches!(self.phase(), Phase::Solving | Phase::Replying) {
            self.state.help = Some(Help::Solution);
            self.state.report.marks[self.state.played.div_ceil(2)..].fill(Mark::Shown);
        }
    }

    /// The change to apply to [`Progress`](crate::Progress), if anything has happened yet.
    ///
    /// Apply it after every mistake, hint and move, so that leaving cannot hide one. Repeats are
    /// harmless.
    pub fn change(&self, now: LocalTime) -> Option<Change> {
        let finished = matches!(self.phase(), Phase::Finished(_));
        (finished || self.report().grade() != Grade::Clean).then(|| Change {
            id: self.puzzle().id,
            rating: self.puzzle().rating,
            themes: self.puzzle().themes.clone(),
            day: self.state.day,
            report: self.report().clone(),
            finished,
            now,
        })
    }

    fn next(&self) -> Option<Move> {
        self.state.line.get(self.state.played).copied()
    }

    fn query(&self, mv: Move) -> MateQuery {
        MateQuery { position: self.position.clone(), mv, moves_left: self.moves_left() }
    }

    fn line_through(&self, mv: Move, continuation: &[Move]) -> Vec<Move> {
        [self.played(), &[mv], continuation].concat()
    }

    fn follow(&mut self, line: Vec<Move>) -> Try {
        self.state.line = line;
        self.state.help = None;
        self.step();
        if self.next().is_some() { Try::Right } else { Try::Solved }
    }

    fn step(&mut self) -> Option<Move> {
        let mv = self.next()?;
        self.position = self.position.after(mv).ok()?;
        self.state.played += 1;
        Some(mv)
    }

    fn miss(&mut self) -> Try {
        self.state.report.mistakes = self.state.report.mistakes.saturating_add(1);
        self.mark(Mark::Missed);
        Try::Wrong
    }

    fn mark(&mut self, mark: Mark) {
        let current = &mut self.state.report.marks[self.state.played / 2];
        *current = mark.max(*current);
    }
}

/// Whether `line` is the stored solution, or a mate by the player that takes no longer.
fn solves(puzzle: &Puzzle, line: &[Move]) -> bool {
    let in_time = !line.len().is_multiple_of(2) && line.len() <= puzzle.solution().len();
    let mates = || play_out(puzzle.position(), line).is_ok_and(|end| end.is_checkmate());
    line == puzzle.solution() || (in_time && mates())
}

impl From<Attempt> for State {
    fn from(attempt: Attempt) -> Self {
        attempt.state
    }
}

impl TryFrom<State> for Attempt {
    type Error = AttemptError;

    fn try_from(state: State) -> Result<Self, AttemptError> {
        let State { puzzle, day, line, played, report, .. } = &state;
        let check = |fits: bool, part| fits.then_some(()).ok_or(AttemptError(part));
        check(solves(puzzle, line), "line")?;
        check(report.marks.len() == puzzle.solution().len().div_ceil(2), "report")?;
        check(day.is_none_or(|day| daily_id(day.date) == puzzle.id), "date")?;
        let position =
            line.get(..*played).and_then(|moves| play_out(puzzle.position(), moves).ok());
        Ok(Self { position: position.ok_or(AttemptError("count of moves"))?, state })
    }
}
