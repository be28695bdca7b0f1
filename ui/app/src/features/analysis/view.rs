//! What the analysis board and the editor draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use std::time::Duration;

use bisaat_protocol::Variation;
use bisaat_rules::{
    FenError, Position, Side,
    tree::{Ink, Mark, NodeId},
};

use super::{
    Analysis, AnalysisBoard, Annotate, Brush, Castling, Editor, OutlineRow, Screen, Sheet,
    engine::Engine, outline,
};
use crate::{
    board::{LatestMove, Stage, Steps},
    features::openings::{Openings, Outlook},
    game::Title,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Board(Box<AnalysisView>),
    Editor(Box<EditorView>),
}

#[derive(Debug, PartialEq)]
pub struct AnalysisView {
    pub title: Title,
    pub board: BoardView,
    pub stage: Stage,
    /// What the mover had left after the latest move.
    pub clock: Option<Duration>,
    pub outline: Vec<OutlineRow>,
    pub node: NodeId,
    pub steps: Steps,
    pub latest: LatestMove,
    pub position: Position,
    pub ink: Option<Ink>,
    pub can_undo: bool,
    pub is_engine_on: bool,
    pub lines: Lines,
    /// It takes the place of the outline.
    pub outlook: Option<Outlook>,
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
pub enum SheetView {
    Menu(Box<Menu>),
    Note(Box<NoteView>),
}

#[derive(Debug, PartialEq)]
pub struct Menu {
    pub can_play_on: bool,
    pub can_review: bool,
    /// For its picture.
    pub board: BoardView,
    pub turn: Side,
}

#[derive(Debug, PartialEq)]
pub struct NoteView {
    pub node: NodeId,
    pub latest: LatestMove,
    pub text: String,
    /// The words before it, if it has any.
    pub lead: Option<String>,
    pub marks: Vec<Mark>,
    pub can_promote: bool,
    pub can_make_main: bool,
    pub can_delete: bool,
}

impl Shows<Analysis> for Screen {
    type View = ScreenView;

    fn view(self, analysis: &Analysis, app: &App) -> Option<ScreenView> {
        Some(match self {
            Self::Board => {
                let outlook = analysis.is_exploring.then(|| app.get::<Openings>().outlook());
                let view = board(analysis.board()?, &analysis.engine, &app.cx);
                ScreenView::Board(AnalysisView { outlook, ..view }.into())
            }
            Self::Editor => ScreenView::Editor(editor(analysis.editor()?, &app.cx).into()),
        })
    }
}

impl Shows<Analysis> for Sheet {
    type View = SheetView;

    fn view(self, analysis: &Analysis, app: &App) -> Option<SheetView> {
        let board = analysis.board().filter(|_| app.cx.is_on(Screen::Board))?;
        let note = &board.tree()[board.node()].note;
        Some(match self {
            Self::Menu => SheetView::Menu(Box::new(Menu {
                can_play_on: board.can_play_on(),
                can_review: board.is_kept && !board.past().game.plies().is_empty(),
                board: noted_board(board),
                turn: board.position().turn(),
            })),
            Self::Note => SheetView::Note(Box::new(NoteView {
                node: board.node(),
                latest: LatestMove::of(board.game(), board.shown_plies()),
                text: note.text(),
                lead: Some(note.lead_text()).filter(|text| !text.is_empty()),
                marks: note.all_marks(),
                can_promote: board.allows(&Annotate::Promote),
                can_make_main: board.allows(&Annotate::MakeMain),
                can_delete: board.allows(&Annotate::Delete),
            })),
        })
    }
}

fn noted_board(board: &AnalysisBoard) -> BoardView {
    let shapes = board.tree()[board.node()].note.shapes();
    BoardView { shapes, ..BoardView::of_game(board.game(), board.shown_plies(), board.bottom) }
}

fn board(board: &AnalysisBoard, engine: &Engine, cx: &Context) -> AnalysisView {
    let (game, shown, position) = (board.game(), board.shown_plies(), board.position());
    let mut view = noted_board(board).styled(&cx.settings);
    (view.auto_queen, view.draws) = (cx.settings.auto_queen, board.ink.is_some());
    if !view.draws {
        view.offer_moves(position);
    }
    // The engine's arrow would be taken for one of the player's.
    let best = engine.lines.first().and_then(|line| line.moves.first());
    if let Some(&best) = best.filter(|_| !view.draws && view.shapes.is_empty()) {
        view.show_arrow(position, best);
    }
    AnalysisView {
        title: Title::of_game(board.past()),
        board: view,
        stage: Stage::of(game, shown),
        clock: board.tree()[board.node()].note.clock(),
        outline: outline::rows(board.tree(), board.node()),
        node: board.node(),
        steps: Steps { shown, plies: game.plies().len() },
        latest: LatestMove::of(game, shown),
        position: position.clone(),
        ink: board.ink,
        can_undo: board.can_undo(),
        is_engine_on: !engine.is_off,
        outlook: None,
        lines: match &engine.lines[..] {
            [] if position.is_checkmate() => Lines::Checkmate,
            [] if !position.can_move() => Lines::Stalemate,
            _ if cx.engine_is_barred() => Lines::Barred,
            _ if cx.is_guarded(position) => Lines::Guarded,
            [] if engine.is_off => Lines::Off,
            [] => Lines::Thinking,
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
