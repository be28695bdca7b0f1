//! A game on the analysis board: its tree, the place in it, and the edits that can be undone.

use std::time::Duration;

use bisaat_rules::{
    DrawRule, Game, Line, Move, Position, Side,
    pgn::GameResult,
    tree::{Ink, Mark, NodeId, Note, Shape, Tree},
};
use rand::RngExt;

use crate::{
    game::{GameId, Origin, PastGame},
    prelude::*,
};

/// How many edits can be undone, and the most moves that their trees may hold together.
const UNDO_STEPS: usize = 100;
const UNDO_MOVES: usize = 200_000;
/// Words are saved once the typing has paused for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(700);
/// Far more than anyone types on a phone.
pub const MAX_COMMENT_CHARS: usize = 20_000;

/// Where a game is opened.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Spot {
    /// The line to follow, as far as it differs from the main one.
    pub line: Vec<Move>,
    /// How many plies of it are played.
    pub plies: usize,
    /// The side nearest the player, if not their own.
    pub bottom: Option<Side>,
}

/// A change to the move on screen, or to its line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Annotate {
    /// Replace the words after it.
    Comment(String),
    /// Replace the words before it.
    Lead(String),
    /// Give it this mark, or take that away.
    Mark(Mark),
    /// Move its side line up one place.
    Promote,
    /// Make its line the main one.
    MakeMain,
    /// Delete it, and all that follows.
    Delete,
}

/// The analysis board.
#[derive(Debug)]
pub struct AnalysisBoard {
    /// The game as it was last saved or read.
    past: PastGame,
    /// Whether the store has it.
    pub(super) is_kept: bool,
    tree: Tree,
    /// The line that is being followed, and the same as a game.
    line: Vec<NodeId>,
    game: Game,
    shown: usize,
    pub(super) bottom: Side,
    /// What a touch draws with, while it moves no pieces.
    pub(super) ink: Option<Ink>,
    /// The tree and the place before each edit.
    undo: Vec<(Tree, NodeId)>,
    /// The move whose words are being typed. All of that is one edit.
    typing: Option<NodeId>,
    /// When the edits are to be saved.
    pub(super) save_at: Option<Instant>,
}

impl AnalysisBoard {
    pub(super) fn new(past: PastGame, is_kept: bool, spot: &Spot) -> Self {
        let (tree, bottom) = (past.tree(), spot.bottom.or(past.you).unwrap_or(Side::White));
        let (line, game, shown, ink, undo, typing, save_at) = Default::default();
        let mut board =
            Self { past, is_kept, tree, line, game, shown, bottom, ink, undo, typing, save_at };
        let mut end = NodeId::ROOT;
        for &mv in &spot.line {
            end = board.play_after(end, mv).unwrap_or(end);
        }
        board.follow(end);
        board.shown = spot.plies.min(board.line.len());
        board
    }

    /// A board for `game`, which is kept only once it is edited.
    pub(super) fn scratch(game: Game, spot: &Spot, cx: &mut Context) -> Self {
        let tags = vec![("Date".to_owned(), cx.now.today().to_string().replace('-', "."))];
        let past = PastGame::new(
            GameId::from_random(cx.rng.random()),
            Origin::Analysis,
            game,
            cx.now.wall,
        );
        Self::new(PastGame { tags, result: GameResult::Unknown, ..past }, false, spot)
    }

    /// The game, as it was before any edit that is not yet saved.
    pub fn past(&self) -> &PastGame {
        &self.past
    }

    /// Every line and note.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The line that is being followed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many plies lead to the position on screen.
    pub fn shown_plies(&self) -> usize {
        self.shown
    }

    /// The move that led there.
    pub fn node(&self) -> NodeId {
        self.shown.checked_sub(1).map_or(NodeId::ROOT, |last| self.line[last])
    }

    /// The position on screen.
    pub fn position(&self) -> &Position {
        self.game.position_at(self.shown)
    }

    /// Whether a game could begin from it.
    pub fn can_play_on(&self) -> bool {
        Game::new(self.position().clone(), DrawRule::Automatic).outcome().is_none()
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether `change` would do anything. The moves of a game that was played stay as they were.
    pub fn allows(&self, change: &Annotate) -> bool {
        let (fork, is_free) = (self.tree.fork_of(self.node()), !self.past.is_fixed());
        let replaces_main = |fork| {
            let is_off_main =
                self.tree[fork].parent().and_then(|it| self.tree.fork_of(it)).is_none();
            is_off_main && self.tree.rank_of(fork) == 1
        };
        match change {
            Annotate::Comment(_) => true,
            Annotate::Lead(_) | Annotate::Mark(_) => self.shown > 0,
            Annotate::Promote => fork.is_some_and(|fork| is_free || !replaces_main(fork)),
            Annotate::MakeMain => fork.is_some() && is_free,
            Annotate::Delete => self.shown > 0 && (fork.is_some() || is_free),
        }
    }

    pub(super) fn line_so_far(&self) -> Line {
        self.tree.line_to(self.node())
    }

    pub(super) fn spot(&self) -> Spot {
        Spot { line: self.line_so_far().moves, plies: self.shown, bottom: Some(self.bottom) }
    }

    /// The game with every edit.
    pub(super) fn edited(&self) -> PastGame {
        let mut past = self.past.clone();
        past.set_tree(&self.tree);
        past
    }

    /// The same, to be saved, and the print of what it replaces.
    pub(super) fn take_edits(&mut self, cx: &Context) -> (PastGame, u64) {
        let from = self.past.print();
        self.past = PastGame { edited: cx.now.wall, ..self.edited() };
        self.save_at = None;
        (self.past.clone(), from)
    }

    /// Its game is gone from the store, so whatever is done next is another's.
    pub(super) fn start_anew(&mut self, cx: &mut Context) {
        (self.past.id, self.is_kept) = (GameId::from_random(cx.rng.random()), false);
    }

    /// If it is the same game unchanged, what was done to it can still be undone.
    pub(super) fn inherit(&mut self, old: Self) {
        if old.past.id == self.past.id && old.tree == self.tree {
            self.undo = old.undo;
        }
    }

    pub(super) fn act(&mut self, action: BoardAction, cx: &mut Context) {
        match (action, self.ink) {
            (BoardAction::Touch(BoardEvent::Moved(mv)), _) => self.play(mv, cx),
            (BoardAction::Touch(BoardEvent::Drew(from, to)), Some(ink)) => {
                let id = self.begin_edit(cx);
                self.tree.note_mut(id).toggle_shape(Shape { ink, from, to });
            }
            (BoardAction::Touch(_), _) => {}
            (BoardAction::Seek(seek), _) => self.shown = seek.from(self.shown, self.line.len()),
            (BoardAction::Flip, _) => self.bottom = !self.bottom,
        }
    }

    pub(super) fn go(&mut self, id: NodeId) {
        if self.tree.has(id) {
            self.follow(id);
        }
    }

    pub(super) fn annotate(&mut self, change: &Annotate, cx: &Context) {
        if !self.allows(change) {
            return;
        }
        let id = self.node();
        match change {
            Annotate::Comment(text) => self.type_words(cx, |it| it.set_text(&shortened(text))),
            Annotate::Lead(text) => self.type_words(cx, |it| it.set_lead_text(&shortened(text))),
            _ => drop(self.begin_edit(cx)),
        }
        match *change {
            Annotate::Comment(_) | Annotate::Lead(_) => {}
            Annotate::Mark(mark) => self.tree.note_mut(id).toggle_mark(mark),
            Annotate::Promote => self.tree.promote(self.tree.fork_of(id).unwrap_or(id)),
            Annotate::MakeMain => self.tree.make_main(id),
            Annotate::Delete => {
                self.tree.remove(id);
                self.follow(self.tree[id].parent().unwrap_or_default());
            }
        }
    }

    pub(super) fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub(super) fn undo(&mut self, cx: &Context) {
        if let Some((tree, id)) = self.undo.pop() {
            (self.tree, self.typing, self.save_at) = (tree, None, Some(cx.now.steady));
            self.follow(id);
        }
    }

    fn type_words(&mut self, cx: &Context, write: impl FnOnce(&mut Note)) {
        let id = self.node();
        if self.typing != Some(id) {
            self.begin_edit(cx);
        }
        (self.typing, self.save_at) = (Some(id), Some(cx.now.steady + TYPING_PAUSE));
        write(self.tree.note_mut(id));
    }

    fn begin_edit(&mut self, cx: &Context) -> NodeId {
        self.undo.push((self.tree.clone(), self.node()));
        let room = (UNDO_MOVES / self.tree.size().max(1)).clamp(1, UNDO_STEPS);
        self.undo.drain(..self.undo.len().saturating_sub(room));
        (self.typing, self.save_at) = (None, Some(cx.now.steady));
        self.node()
    }

    fn play(&mut self, asked: Move, cx: &mut Context) {
        let Some(mv) = self.position().resolve(asked) else { return };
        cx.cue_move(self.position(), mv);
        let (id, size) = (self.node(), self.tree.size());
        if self.game.plies().get(self.shown).is_some_and(|next| next.mv == mv) {
            self.shown += 1;
        } else if let Some(known) = self.tree.child(id, mv) {
            self.follow(known);
        } else {
            self.begin_edit(cx);
            let next = self.play_after(id, mv);
            // It was there after all, behind a repeat of the game's last move.
            self.undo.pop_if(|_| self.tree.size() == size);
            self.follow(next.unwrap_or(id));
        }
    }

    /// A game that has ended gets no more moves of its own.
    fn play_after(&mut self, id: NodeId, mv: Move) -> Option<NodeId> {
        if let Some(known) = self.tree.child(id, mv) {
            return Some(known);
        }
        let has_ended = self.past.is_fixed() || self.past.result != GameResult::Unknown;
        let id = if has_ended { self.tree.beside_main_line(id) } else { id };
        self.tree.play(id, mv).ok()
    }

    /// Shows `id`, in the line that runs on from it.
    fn follow(&mut self, id: NodeId) {
        let end = self.tree.end_of(id);
        (self.line, self.game) =
            (self.tree.path_to(end), self.tree.game_to(end, DrawRule::ByClaim));
        self.shown = self.tree[id].ply;
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(MAX_COMMENT_CHARS).collect()
}
