//! One attempt at an exercise: what the board shows, and what each try comes to.

use bisaat_rules::{DrawRule, Game, Line, Move, Piece, Position, Side, Square, tree::Shape};

use crate::{Exercise, Field, Grade, Miss, Question, miss::Reason};

/// What a move came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Try {
    /// It is right, and there is more to do.
    Right,
    /// It ends the exercise.
    Solved,
    /// It is wrong, for this reason.
    Wrong(Miss),
    /// It is wrong, and it takes the coach to say why. It is the one move of this game.
    /// [`Attempt::miss`] has a sentence for when the coach has none.
    AskCoach(Box<Game>),
    /// It cannot be played now, and nothing has changed.
    Ignored,
}

/// What the attempt waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player's move.
    Asking,
    /// [`Attempt::advance`], to play the opponent's reply to a right move.
    Replying,
    /// [`Attempt::advance`], to show the reply to a wrong try, or else to take the try back.
    Missed,
    /// [`Attempt::advance`], to take back a wrong try and its reply.
    Refuted,
    /// Nothing.
    Solved,
}

/// How much of the answer has been told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The piece to move.
    Piece(Square),
    /// The move. A king that castles goes two squares.
    Move(Move),
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Board {
    Field(Field),
    Position(Position),
}

/// A board, and the move that led to it.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Scene {
    board: Board,
    last_move: Option<Move>,
}

impl Scene {
    fn of(exercise: &Exercise) -> Self {
        match exercise {
            Exercise::Walk(walk) => {
                Self { board: Board::Field(walk.field.clone()), last_move: None }
            }
            Exercise::Problem(problem) => {
                let Question { position, last_move, .. } = &problem.question;
                Self { board: Board::Position(position.clone()), last_move: *last_move }
            }
        }
    }

    fn play(&mut self, mv: Move) {
        match &mut self.board {
            Board::Field(field) => *field = field.after(mv),
            Board::Position(position) => {
                *position = position.after(mv).unwrap_or_else(|_| position.clone());
            }
        }
        self.last_move = Some(mv);
    }
}

/// An exercise in progress.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    /// What is left of the exercise. It moves on with each right move and its reply.
    rest: Exercise,
    /// The board to which a wrong try is taken back.
    settled: Scene,
    shown: Scene,
    phase: Phase,
    next: Option<Question>,
    praise: Option<String>,
    miss: Option<Miss>,
    hint: Option<Hint>,
    moves: usize,
    slips: usize,
    was_shown_move: bool,
}

impl Attempt {
    /// Starts `exercise`.
    pub fn new(exercise: Exercise) -> Self {
        Self {
            settled: Scene::of(&exercise),
            shown: Scene::of(&exercise),
            rest: exercise,
            phase: Phase::Asking,
            next: None,
            praise: None,
            miss: None,
            hint: None,
            moves: 0,
            slips: 0,
            was_shown_move: false,
        }
    }

    /// What it waits for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The player's side.
    pub fn player(&self) -> Side {
        match &self.rest {
            Exercise::Walk(_) => Side::White,
            Exercise::Problem(problem) => problem.question.position.turn(),
        }
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        match &self.shown.board {
            Board::Field(field) => field.pieces(),
            Board::Position(position) => position.pieces().collect(),
        }
    }

    /// The position on the board, unless the exercise is a walk.
    pub fn position(&self) -> Option<&Position> {
        match &self.shown.board {
            Board::Field(_) => None,
            Board::Position(position) => Some(position),
        }
    }

    /// The stars that are left.
    pub fn stars(&self) -> Vec<Square> {
        match &self.shown.board {
            Board::Field(field) => field.stars().iter().collect(),
            Board::Position(_) => Vec::new(),
        }
    }

    /// The arrows and rings that go with the prompt.
    pub fn shapes(&self) -> &[Shape] {
        match &self.rest {
            _ if self.phase != Phase::Asking => &[],
            Exercise::Walk(_) if self.moves > 0 => &[],
            Exercise::Walk(walk) => &walk.shapes,
            Exercise::Problem(problem) => &problem.question.shapes,
        }
    }

    /// The move that led to the board. Castling is the king moving onto its rook.
    pub fn last_move(&self) -> Option<Move> {
        self.shown.last_move
    }

    /// The moves to offer, promotions unspecified, and castling in both of its forms.
    pub fn offers(&self) -> Vec<Move> {
        let mut offers = Vec::new();
        let mut offer = |from, to| {
            if !offers.contains(&Move::new(from, to)) {
                offers.push(Move::new(from, to));
            }
        };
        match &self.shown.board {
            _ if self.phase != Phase::Asking => {}
            Board::Field(field) => field.moves().into_iter().for_each(|mv| offer(mv.from, mv.to)),
            Board::Position(position) => {
                for mv in position.legal_moves() {
                    offer(mv.from, mv.to);
                    offer(mv.from, position.landing_square(mv));
                }
            }
        }
        offers
    }

    /// The id of what is asked now.
    pub fn prompt(&self) -> &str {
        match &self.rest {
            Exercise::Walk(walk) => &walk.prompt,
            Exercise::Problem(problem) => &problem.question.prompt,
        }
    }

    /// The id of what is said of the right move on the board, if anything is.
    pub fn praise(&self) -> Option<&str> {
        self.praise.as_deref()
    }

    /// Why the latest try was wrong. It outlasts the try, until the next move or hint.
    pub fn miss(&self) -> Option<&Miss> {
        self.miss.as_ref()
    }

    /// The right moves so far.
    pub fn moves_made(&self) -> usize {
        self.moves
    }

    /// In a walk, the fewest moves that do it.
    pub fn par(&self) -> Option<usize> {
        match &self.rest {
            Exercise::Walk(walk) => Some(walk.par),
            Exercise::Problem(_) => None,
        }
    }

    /// Tries a move. Right or wrong, it is then on the board.
    pub fn play(&mut self, asked: Move) -> Try {
        let Some(mv) = self.resolve(asked) else { return Try::Ignored };
        self.shown.play(mv);
        self.miss = None;
        match self.judge(mv) {
            Ok(phase) => {
                (self.phase, self.hint, self.moves) = (phase, None, self.moves + 1);
                self.settled = self.shown.clone();
                if phase == Phase::Solved { Try::Solved } else { Try::Right }
            }
            Err(miss) => {
                (self.phase, self.slips) = (Phase::Missed, self.slips + 1);
                self.miss = Some(miss.clone());
                match &self.settled.board {
                    Board::Position(start) if miss.needs_coach() => {
                        let line = Line { start: start.clone(), moves: vec![mv] };
                        let game = Game::from_line(line, DrawRule::Automatic);
                        game.map_or(Try::Wrong(miss), |game| Try::AskCoach(game.into()))
                    }
                    _ => Try::Wrong(miss),
                }
            }
        }
    }

    /// Takes the step that the [`Phase`] waits for, and gives the opponent's move if it made one.
    pub fn advance(&mut self) -> Option<Move> {
        match (self.phase, self.miss.as_ref().and_then(|miss| miss.reply)) {
            (Phase::Asking | Phase::Solved, _) => None,
            (Phase::Replying, _) => {
                if let (Exercise::Problem(problem), Some(next)) = (&mut self.rest, self.next.take())
                {
                    problem.question = next;
                }
                (self.settled, self.shown) = (Scene::of(&self.rest), Scene::of(&self.rest));
                (self.phase, self.praise) = (Phase::Asking, None);
                self.shown.last_move
            }
            (Phase::Missed, Some(reply)) => {
                self.shown.play(reply);
                self.phase = Phase::Refuted;
                Some(reply)
            }
            (Phase::Missed | Phase::Refuted, _) => {
                (self.shown, self.phase) = (self.settled.clone(), Phase::Asking);
                None
            }
        }
    }

    /// Tells the piece to move, and when asked again, the move.
    pub fn ask_hint(&mut self) {
        let best = match &self.rest {
            _ if self.phase != Phase::Asking => None,
            Exercise::Walk(walk) => walk.field.route().and_then(|route| route.first().copied()),
            Exercise::Problem(problem) => {
                let Question { position, answers, .. } = &problem.question;
                answers.first().map(|it| Move { to: position.landing_square(it.mv), ..it.mv })
            }
        };
        let Some(best) = best else { return };
        self.miss = None;
        if self.hint.is_some() {
            (self.hint, self.was_shown_move) = (Some(Hint::Move(best)), true);
        } else {
            (self.hint, self.slips) = (Some(Hint::Piece(best.from)), self.slips + 1);
        }
    }

    /// What has been told of this turn's answer.
    pub fn hint(&self) -> Option<Hint> {
        self.hint.filter(|_| self.phase == Phase::Asking)
    }

    /// How it has gone so far.
    pub fn grade(&self) -> Grade {
        match self.slips + usize::from(self.par().is_some_and(|par| self.moves > par)) {
            _ if self.was_shown_move => Grade::Helped,
            0 => Grade::Clean,
            1 | 2 => Grade::Shaky,
            _ => Grade::Helped,
        }
    }

    fn resolve(&self, asked: Move) -> Option<Move> {
        match &self.shown.board {
            _ if self.phase != Phase::Asking => None,
            Board::Field(field) => field.moves().contains(&asked).then_some(asked),
            Board::Position(position) => position.resolve(asked),
        }
    }

    /// Moves the exercise on if `mv` is right, and gives the phase that follows.
    fn judge(&mut self, mv: Move) -> Result<Phase, Miss> {
        match &mut self.rest {
            Exercise::Walk(walk) => {
                let field = walk.field.after(mv);
                if let Some(capture) = field.threat() {
                    return Err(Reason::Taken.shown_by(capture));
                }
                if walk.field.has_pawn() && field.route().is_none() {
                    return Err(Reason::DeadEnd.of(mv));
                }
                let is_done = field.targets().is_empty();
                (walk.field, self.praise) = (field, walk.praise.clone().filter(|_| is_done));
                Ok(if is_done { Phase::Solved } else { Phase::Asking })
            }
            Exercise::Problem(problem) => {
                let answer = problem.question.judge(problem.goal, mv)?;
                (self.praise, self.next) = (answer.praise, answer.next);
                Ok(if self.next.is_some() { Phase::Replying } else { Phase::Solved })
            }
        }
    }
}
