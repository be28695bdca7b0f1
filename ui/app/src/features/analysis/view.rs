//! What the analysis board and the editor draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_protocol::Variation;
use bisaat_rules::{FenError, Move, Position, Side};

use super::{Analysis, AnalysisBoard, Brush, Castling, Editor, Screen, Sheet};
use crate::{
    board::{LatestMove, MoveList, Stage},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Board(Box<AnalysisView>),
    Editor(Box<EditorView>),
}

#[derive(Debug, PartialEq)]
pub struct AnalysisView {
    pub board: BoardView,
    pub stage: Stage,
    pub moves: MoveList,
    pub latest: LatestMove,
    /// The other moves that were tried in place of the latest.
    pub alternatives: Vec<Move>,
    pub position: Position,
    pub is_engine_on: bool,
    pub lines: Lines,
}

/// The engine's best lines, or why there are none.
#[derive(Debug, PartialEq)]
pub enum Lines {
    /// Best first, and scored for the side to move.
    Found(Vec<Variation>),
    Thinking,
    Off,
    Barred,
    /// It is the position of a game with a friend that is under way.
    Guarded,
    Checkmate,
    Stalemate,
}

#[derive(Debug, PartialEq)]
pub struct EditorView {
    pub board: BoardView,
    pub brush: Brush,
    pub turn: Side,
    /// The rights that could be granted, and whether each is.
    pub castling: Vec<(Castling, bool)>,
    pub fen: String,
    pub fault: Option<FenError>,
}

#[derive(Debug, PartialEq)]
pub struct Menu {
    pub can_play_on: bool,
}

impl Shows<Analysis> for Screen {
    type View = ScreenView;

    fn view(self, analysis: &Analysis, app: &App) -> Option<ScreenView> {
        Some(match self {
            Self::Board => ScreenView::Board(board(analysis.board()?, &app.cx).into()),
            Self::Editor => ScreenView::Editor(editor(analysis.editor()?, &app.cx).into()),
        })
    }
}

impl Shows<Analysis> for Sheet {
    type View = Menu;

    fn view(self, analysis: &Analysis, _: &App) -> Option<Menu> {
        Some(Menu { can_play_on: analysis.board()?.can_play_on() })
    }
}

fn board(board: &AnalysisBoard, cx: &Context) -> AnalysisView {
    let (game, shown, position) = (board.game(), board.shown_plies(), board.position());
    let forks = board.forks();
    AnalysisView {
        board: BoardView {
            auto_queen: cx.settings.auto_queen,
            ..board.board().styled(&cx.settings)
        },
        stage: Stage::of(game, shown),
        moves: MoveList::new(game, shown, &|ply| if forks.contains(&ply) { "fork" } else { "" }),
        latest: LatestMove::of(game, shown),
        alternatives: shown.checked_sub(1).map(|ply| board.alternatives(ply)).unwrap_or_default(),
        position: position.clone(),
        is_engine_on: board.engine_on(),
        lines: match board.lines() {
            [] if position.is_checkmate() => Lines::Checkmate,
            [] if !position.can_move() => Lines::Stalemate,
            _ if cx.engine_is_barred() => Lines::Barred,
            _ if cx.is_guarded(position) => Lines::Guarded,
            [] if board.engine_on() => Lines::Thinking,
            [] => Lines::Off,
            lines => Lines::Found(lines.to_vec()),
        },
    }
}

fn editor(editor: &Editor, cx: &Context) -> EditorView {
    let right = |right| Some((right, editor.castling(right)?));
    EditorView {
        board: editor.board().styled(&cx.settings),
        brush: editor.brush(),
        turn: editor.turn(),
        castling: Castling::ALL.into_iter().filter_map(right).collect(),
        fen: editor.fen(),
        fault: editor.position().err(),
    }
}
