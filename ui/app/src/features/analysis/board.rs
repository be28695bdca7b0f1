//! The lines on the analysis board, the place in them, and the engine's work on that position.

use bisaat_protocol::{Answer, Question, RequestId, ThinkError, Variation};
use bisaat_rules::{DrawRule, Game, Move, Position, Side};

use super::{Analysis, variations::Variations};
use crate::{prelude::*, requests::Answered};

/// Lines show at once and then improve. After the last budget the engine rests, to spare the battery.
const NODE_BUDGETS: [u64; 4] = [20_000, 150_000, 800_000, 4_000_000];
const LINES: u8 = 3;

/// The analysis board.
#[derive(Debug)]
pub struct AnalysisBoard {
    variations: Variations,
    shown: usize,
    bottom: Side,
    engine_on: bool,
    lines: Vec<Variation>,
    /// How many of the budgets are spent on the position on screen.
    rounds: usize,
    asked: Option<RequestId>,
}

impl AnalysisBoard {
    pub(crate) fn new(game: &Game, shown: usize, bottom: Side) -> Self {
        let (variations, shown) = (Variations::new(game.line()), shown.min(game.plies().len()));
        Self {
            variations,
            shown,
            bottom,
            engine_on: true,
            lines: Vec::new(),
            rounds: 0,
            asked: None,
        }
    }

    /// The line that is being followed.
    pub fn game(&self) -> &Game {
        self.variations.current()
    }

    /// How many plies lead to the position on screen.
    pub fn shown_plies(&self) -> usize {
        self.shown
    }

    /// The position on screen.
    pub fn position(&self) -> &Position {
        self.game().position_at(self.shown)
    }

    /// The other moves that were tried in place of the ply with this index.
    pub fn alternatives(&self, ply: usize) -> Vec<Move> {
        self.variations.alternatives(ply)
    }

    /// The index of each ply that has alternatives.
    pub fn forks(&self) -> Vec<usize> {
        self.variations.forks()
    }

    /// Whether a game could begin from the position on screen.
    pub fn can_play_on(&self) -> bool {
        Game::new(self.position().clone(), DrawRule::Automatic).outcome().is_none()
    }

    /// Whether the engine is on.
    pub fn engine_on(&self) -> bool {
        self.engine_on
    }

    /// The engine's lines so far, best first, scored for the side to move.
    pub fn lines(&self) -> &[Variation] {
        &self.lines
    }

    /// The board as the player sees it.
    pub fn board(&self) -> BoardView {
        let mut view = BoardView::of_game(self.game(), self.shown, self.bottom);
        if let Some(&best) = self.lines.first().and_then(|line| line.moves.first()) {
            view.show_arrow(self.position(), best);
        }
        view.offer_moves(self.position());
        view
    }

    pub(super) fn act(&mut self, action: BoardAction, cx: &mut Context) {
        match action {
            BoardAction::Touch(BoardEvent::Moved(mv)) => self.play(mv, cx),
            BoardAction::Touch(_) => {}
            BoardAction::Seek(seek) => {
                let plies = seek.from(self.shown, self.game().plies().len());
                if plies != self.shown {
                    self.show(plies, cx);
                }
            }
            BoardAction::Flip => self.bottom = !self.bottom,
        }
    }

    fn play(&mut self, asked: Move, cx: &mut Context) {
        let Some(mv) = self.position().resolve(asked) else { return };
        if self.variations.play(self.shown, mv) {
            cx.cue_move(self.position(), mv);
            self.show(self.shown + 1, cx);
        }
    }

    pub(crate) fn play_instead(&mut self, mv: Move, cx: &mut Context) {
        if self.shown > 0 && self.variations.play(self.shown - 1, mv) {
            self.show(self.shown, cx);
        }
    }

    pub(crate) fn bottom(&self) -> Side {
        self.bottom
    }

    pub(crate) fn set_engine(&mut self, on: bool, cx: &mut Context) {
        self.engine_on = on;
        self.show(self.shown, cx);
    }

    fn answered(&mut self, answer: Answered, cx: &mut Context) {
        self.asked = None;
        match answer {
            Ok(Answer::Lines(lines)) => (self.lines, self.rounds) = (lines, self.rounds + 1),
            Err(ThinkError::Failed(cause)) => {
                self.set_engine(false, cx);
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => {}
        }
    }

    /// The engine works only while the board is `attended`.
    pub(crate) fn settle(&mut self, attended: bool, cx: &mut Context) {
        let wanted = attended
            && self.engine_on
            && self.position().can_move()
            && !cx.is_guarded(self.position());
        match (NODE_BUDGETS.get(self.rounds).filter(|_| wanted), self.asked) {
            (Some(&nodes), None) => {
                let mut line = self.game().line();
                line.moves.truncate(self.shown);
                let question = Question::Lines { line, count: LINES, nodes };
                self.asked =
                    Some(cx.ask(question, |analysis: &mut Analysis, answer, cx: &mut Scope<_>| {
                        if let Some(board) = &mut analysis.board {
                            board.answered(answer, cx);
                        }
                    }));
            }
            (Some(_), Some(_)) => {}
            (None, _) => cx.cancel(self.asked.take()),
        }
    }

    fn show(&mut self, plies: usize, cx: &mut Context) {
        cx.cancel(self.asked.take());
        (self.shown, self.rounds) = (plies, 0);
        self.lines.clear();
    }
}
