//! What a run draws.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_rules::Position;

use super::{RunKind, Runs, Screen};
use crate::{board::LatestMove, features::puzzles::Task, live::ClockView, prelude::*};

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub kind: RunKind,
    pub solved: u32,
    pub to_beat: u32,
    pub stage: Stage,
}

/// How far a run has got.
#[derive(Debug, PartialEq)]
pub enum Stage {
    Fetching {
        has_failed: bool,
    },
    Solving(Box<Tactic>),
    /// Where each missed tactic starts.
    Over(Vec<Position>),
}

/// The tactic on the board.
#[derive(Debug, PartialEq)]
pub struct Tactic {
    pub number: u16,
    pub task: Task,
    pub board: BoardView,
    pub latest: Option<LatestMove>,
    pub clock: Option<ClockView>,
    pub is_first: bool,
    pub has_missed: bool,
    pub can_skip: bool,
}

impl Shows<Runs> for Screen {
    type View = ScreenView;

    fn view(self, runs: &Runs, app: &App) -> Option<ScreenView> {
        let run = runs.run()?;
        let stage = match &run.attempt {
            _ if run.is_over => {
                Stage::Over(run.missed.iter().map(|it| it.position().clone()).collect())
            }
            None => Stage::Fetching { has_failed: run.has_failed },
            Some(attempt) => {
                let (puzzle, position) = (attempt.puzzle(), attempt.position());
                let moved = run.latest.as_ref().and_then(|it| BoardView::after(&it.before, it.mv?));
                let mut board = moved.unwrap_or_else(|| BoardView {
                    last_move: puzzle.last_move.map(|mv| [mv.from, mv.to]),
                    ..BoardView::of(position, puzzle.player())
                });
                board.bottom = puzzle.player();
                board.wrong = board.last_move.map(|[_, to]| to).filter(|_| run.has_missed);
                if run.asked().is_some() {
                    board.offer_moves(position);
                }
                Stage::Solving(Box::new(Tactic {
                    number: puzzle.id.number,
                    task: Task::unannounced(puzzle),
                    board: board.styled(&app.cx.settings),
                    latest: run.latest.clone(),
                    clock: run.clock,
                    is_first: run.solved == 0 && run.missed.is_empty(),
                    has_missed: run.has_missed,
                    can_skip: run.can_skip(),
                }))
            }
        };
        Some(ScreenView { kind: run.kind, solved: run.solved, to_beat: runs.to_beat, stage })
    }
}
