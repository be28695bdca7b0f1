//! The analysis board, on which any game's lines and notes are edited, and its position editor. Each
//! edit is saved to the game. A board that has no game yet becomes one at its first edit.

mod board;
mod editor;
mod engine;
mod outline;
mod view;

use std::convert::Infallible;

use bisaat_rules::{
    DrawRule, Game, Line, Move, Position, Side,
    tree::{Ink, NodeId},
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::engine::Engine;
pub use self::{
    board::{AnalysisBoard, Annotate, MAX_COMMENT_CHARS, Spot},
    editor::{Brush, Castling, Edit, Editor},
    outline::{OutlineItem, OutlineRow},
    view::{AnalysisView, EditorView, Lines, Menu, NoteView, ScreenView, SheetView},
};
use super::{
    history::{self, History},
    openings,
    play::Mode,
    review,
    setup::Setup,
    sharing,
};
use crate::{
    AnyAction, AnyNotice,
    game::{Change, GameId, Origin, PastGame},
    prelude::*,
    storage::Document,
};

records! {
    place: Place = Kept::local("analysis", Subject::GAME),
}

/// Where the board was left.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// The kept game on it, if there is one.
    game: Option<GameId>,
    /// Or else the position.
    start: Position,
    line: Vec<Move>,
    bottom: Option<Side>,
}

impl Document for Place {
    const VERSION: u32 = 1;
    type Change = Infallible;

    fn apply(&mut self, change: &Infallible) {
        match *change {}
    }
}

/// The feature.
#[derive(Default)]
pub struct Analysis {
    pub(super) records: Records,
    board: Option<AnalysisBoard>,
    engine: Engine,
    editor: Option<Editor>,
    /// What people would play is shown in place of the moves.
    is_exploring: bool,
    /// The board has been on screen since its place was stored.
    has_moved: bool,
    /// The game whose last move or note has just been taken away.
    emptied: Option<GameId>,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Open it as it was left, or else on the starting position.
    Open,
    /// Open a kept game.
    OpenKept(GameId, Spot),
    /// Open this game, with the notes that the store has for it.
    OpenGame(Box<PastGame>, Spot),
    /// Open these moves at their start, with the side that begins nearest.
    OpenLine(Box<Game>),
    /// Open a position that was pasted. If it has a fault, the editor says which.
    OpenFen(String),
    /// Begin again from the starting position. What was on the board stays in Games.
    New,
    /// Look at this move.
    Go(NodeId),
    /// Change it, or its line.
    Annotate(Annotate),
    /// Take the last edit back.
    Undo,
    /// Draw in this colour, or with `None` move pieces again.
    Draw(Option<Ink>),
    /// Turn the engine on or off.
    Engine(bool),
    /// Show what people and the player would play here, or else the moves again.
    Explore(bool),
    /// Add every line and note to the repertoire for this side.
    Learn(Side),
    /// Set up a position, starting from this one.
    OpenEditor,
    /// Change the position that is being set up.
    Edit(Edit),
    /// Analyse it, if it is legal.
    EditDone,
    /// Play on from the position on screen.
    PlayOn(Mode),
    /// List the games that reached it.
    Find,
    /// Review the game.
    Review,
    /// Send it.
    Send,
    /// Copy the position as FEN.
    CopyFen,
    /// Copy every line and note as PGN.
    CopyPgn,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The analysis board.
    Board,
    /// Setting up a position for it.
    Editor,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The board's further actions.
    Menu,
    /// The words and marks of the move on screen, and what can be done with its line.
    Note,
}

impl From<Edit> for AnyAction {
    fn from(edit: Edit) -> Self {
        Action::Edit(edit).into()
    }
}

impl From<Annotate> for AnyAction {
    fn from(change: Annotate) -> Self {
        Action::Annotate(change).into()
    }
}

impl Feature for Analysis {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        if !matches!(
            action,
            Action::Annotate(Annotate::Comment(_) | Annotate::Lead(_) | Annotate::Mark(_))
        ) {
            cx.close_sheet();
        }
        match action {
            Action::Open => self.reopen(cx),
            Action::OpenKept(id, spot) => self.fetch(id, spot, None, cx),
            Action::OpenGame(past, spot) => self.fetch(past.id, spot, Some(*past), cx),
            Action::OpenLine(game) => {
                let spot = Spot { bottom: Some(game.position_at(0).turn()), ..Spot::default() };
                self.open(AnalysisBoard::scratch(*game, &spot, cx), cx);
            }
            Action::OpenFen(fen) => match Position::from_standard_fen(&fen) {
                Ok(position) => self.open_position(position.turn(), position, cx),
                Err(_) => self.open_editor(&Position::default(), Side::White, Some(fen), cx),
            },
            Action::New => self.open_position(Side::White, Position::default(), cx),
            Action::Engine(on) => self.engine.is_off = !on,
            Action::Explore(on) => self.is_exploring = on,
            Action::Edit(edit) => {
                self.editor.iter_mut().for_each(|editor| editor.act(edit.clone()));
            }
            Action::EditDone => self.finish_editing(cx),
            _ => self.act_on_board(action, cx),
        }
    }

    fn board(&mut self, screen: Screen, action: BoardAction, cx: &mut Context) {
        match (screen, action, &mut self.board, &mut self.editor) {
            (Screen::Board, _, Some(board), _) => board.act(action, cx),
            (Screen::Editor, BoardAction::Touch(BoardEvent::Painted(square)), _, Some(editor)) => {
                editor.paint(square);
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.editor.take_if(|_| !cx.holds(Screen::Editor));
        if self.editor.is_none() && cx.is_on(Screen::Editor) {
            cx.back();
        }
        self.drop_emptied(cx);
        let Some(board) = &mut self.board else { return };
        let is_attended = cx.is_visible && cx.is_on(Screen::Board);
        self.engine
            .settle(cx.is_on(Screen::Board).then(|| (board.line_so_far(), board.position())), cx);
        let is_typing = is_attended && cx.shows(Sheet::Note);
        if !is_typing {
            board.stop_typing();
        }
        board.ink.take_if(|_| !cx.is_on(Screen::Board));
        let must_save = board.save_at.is_some_and(|at| at <= cx.now.steady || !is_typing);
        if must_save {
            self.save(cx);
        }
        if must_save || std::mem::replace(&mut self.has_moved, is_attended) && !is_attended {
            self.note_place();
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.board.as_ref()?.save_at
    }

    fn hides_tabs(_: Screen) -> bool {
        true
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        let Some(board) = &mut self.board else { return };
        match event {
            Event::Retry(AnyNotice::General(GeneralNotice::EngineFailed(_))) => {
                self.engine.is_off = false;
            }
            &Event::GameDeleted(id) if id == board.past().id => board.start_anew(cx),
            // Another window has edited it too. Edits that are still on their way will bring that again.
            Event::Merged(key)
                if board.save_at.is_none()
                    && cx.queue.iter().filter(|it| it.key() == key).count() == 1 =>
            {
                let is_news =
                    |it: &PastGame| it.id == board.past().id && it.print() != board.past().print();
                if let Some(past) = history::merged_game(event, cx).filter(is_news) {
                    *board = AnalysisBoard::new(past, true, &board.spot());
                }
            }
            _ => {}
        }
    }
}

impl Analysis {
    /// The analysis board, once it has been opened.
    pub fn board(&self) -> Option<&AnalysisBoard> {
        self.board.as_ref()
    }

    /// Whether the board is showing with what people would play.
    pub(super) fn is_exploring(&self, cx: &Context) -> bool {
        self.is_exploring && cx.is_on(Screen::Board)
    }

    /// The way to the position on it, and that position.
    pub(super) fn explored(&self, cx: &Context) -> Option<(Line, &Position)> {
        let board = self.board.as_ref().filter(|_| self.is_exploring(cx))?;
        Some((board.line_so_far(), board.position()))
    }

    /// The position being set up.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    fn act_on_board(&mut self, action: Action, cx: &mut Context) {
        let Some(board) = self.board.as_mut().filter(|_| cx.is_on(Screen::Board)) else { return };
        match action {
            Action::Go(id) => board.go(id),
            Action::Annotate(change) => board.annotate(&change, cx),
            Action::Undo => board.undo(cx),
            Action::Draw(ink) => board.ink = ink,
            Action::OpenEditor => {
                let (position, bottom) = (board.position().clone(), board.bottom);
                self.open_editor(&position, bottom, None, cx);
            }
            Action::PlayOn(mode) => {
                let start = board.can_play_on().then(|| board.position().clone());
                cx.call(move |setup: &mut Setup, cx| setup.open_from(start, mode, cx));
            }
            Action::Find => cx.dispatch(history::Action::Find(board.position().clone()).into()),
            Action::Review if board.is_kept => {
                cx.dispatch(review::Action::OpenAt(board.past().id, 0, Some(board.bottom)).into());
            }
            Action::Send => cx.dispatch(sharing::Action::Offer(board.edited().into()).into()),
            Action::Learn(side) => {
                cx.dispatch(openings::Action::Add(side, board.edited().pgn()).into());
            }
            Action::CopyFen => cx.push(Effect::Copy(board.position().unmistakable_fen())),
            Action::CopyPgn => cx.push(Effect::Copy(board.edited().pgn())),
            _ => {}
        }
    }

    fn reopen(&mut self, cx: &mut Context) {
        let Place { game, start, line, bottom } = self.records.place.get();
        let spot = Spot { line: line.clone(), plies: line.len(), bottom: *bottom };
        match *game {
            Some(id) => self.fetch(id, spot, None, cx),
            None => self.open_position(bottom.unwrap_or(Side::White), start.clone(), cx),
        }
    }

    /// A game that the store lacks, such as one that was only watched, is opened as the player's own analysis.
    fn fetch(&mut self, id: GameId, spot: Spot, copy: Option<PastGame>, cx: &mut Context) {
        history::fetch_game(id, cx, move |it: &mut Self, kept: Option<PastGame>, cx| {
            let board = match (kept, copy.clone()) {
                (Some(past), _) => AnalysisBoard::new(cx.get::<History>().claim(past), true, &spot),
                (None, Some(copy)) => {
                    let own = GameId::from_random(cx.rng.random());
                    let past = PastGame { id: own, origin: Origin::Analysis, you: None, ..copy };
                    AnalysisBoard::new(past, false, &spot)
                }
                (None, None) => AnalysisBoard::scratch(Game::default(), &Spot::default(), cx),
            };
            it.open(board, cx);
        });
    }

    fn open_position(&mut self, bottom: Side, position: Position, cx: &mut Context) {
        let spot = Spot { bottom: Some(bottom), ..Spot::default() };
        self.open(AnalysisBoard::scratch(Game::new(position, DrawRule::Automatic), &spot, cx), cx);
    }

    fn open(&mut self, mut board: AnalysisBoard, cx: &mut Context) {
        if self.board.as_ref().is_some_and(|old| old.save_at.is_some()) {
            self.save(cx);
        }
        self.board.take().into_iter().for_each(|old| board.inherit(old));
        self.board = Some(board);
        self.note_place();
        cx.open(Screen::Board);
    }

    fn open_editor(
        &mut self,
        position: &Position,
        bottom: Side,
        fen: Option<String>,
        cx: &mut Context,
    ) {
        let editor = self.editor.insert(Editor::new(position, bottom));
        fen.into_iter().for_each(|fen| editor.act(Edit::Fen(fen)));
        cx.open(Screen::Editor);
    }

    fn finish_editing(&mut self, cx: &mut Context) {
        let editor = self.editor.as_ref().filter(|_| cx.is_on(Screen::Editor));
        let Some((Ok(position), bottom)) = editor.map(|it| (it.position(), it.board().bottom))
        else {
            return;
        };
        cx.back();
        // A visit that changed nothing leaves the game on the board.
        if !cx.is_on(Screen::Board)
            || self.board.as_ref().is_none_or(|it| *it.position() != position)
        {
            self.open_position(bottom, position, cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let Some(board) = &mut self.board else { return };
        let (past, from) = board.take_edits(cx);
        if board.is_kept || !is_empty(&past) {
            (board.is_kept, self.emptied) = (true, is_empty(&past).then_some(past.id));
            cx.call(move |history: &mut History, cx| history.change(Change::Edit(from), past, cx));
        }
    }

    /// An analysis that has been emptied is not worth its row in Games. Another window may have added to
    /// it, which is known only once it is saved.
    fn drop_emptied(&mut self, cx: &mut Context) {
        if let Some(id) = self.emptied.take_if(|_| cx.queue.is_empty()) {
            history::fetch_game(id, cx, move |history: &mut History, stored, cx| {
                stored.filter(is_empty).into_iter().for_each(|_| history.delete(id, cx));
            });
        }
    }

    fn note_place(&mut self) {
        let Some(board) = &self.board else { return };
        let Spot { line, bottom, .. } = board.spot();
        let place = match board.is_kept {
            true => Place { game: Some(board.past().id), start: Position::default(), line, bottom },
            false => {
                Place { game: None, start: board.position().clone(), line: Vec::new(), bottom }
            }
        };
        if place != *self.records.place.get() {
            self.records.place.replace(place);
        }
    }
}

fn is_empty(past: &PastGame) -> bool {
    past.origin == Origin::Analysis && past.game.plies().is_empty() && past.notes.is_empty()
}
