//! A board on which the player goes through their games and their repertoire, and adds to that.

use std::time::Duration;

use bisaat_repertoire::{Repertoire, TooLarge};
use bisaat_rules::{DrawRule, Game, Move, Position, Side};
use rand::RngExt;

use super::{Action, Notice, Openings, Screen, Sheet};
use crate::{
    features::{
        analysis::{self, Spot},
        history::{self, Filter},
    },
    game::{GameId, Origin, PastGame},
    prelude::*,
};

/// The longest note that can be typed. All of a repertoire is read at each start.
pub const MAX_NOTE_CHARS: usize = 2000;
/// Words are saved once the typing has paused for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(700);

/// The line on that board.
#[derive(Debug)]
pub struct Explorer {
    side: Side,
    game: Game,
    shown: usize,
    /// Words that wait to be saved, and when they will be.
    typed: Option<(Typed, Instant)>,
}

#[derive(Debug)]
struct Typed {
    before: Position,
    mv: Move,
    text: String,
}

impl Explorer {
    pub(super) fn new(side: Side, moves: &[Move]) -> Self {
        let mut game = Game::new(Position::default(), DrawRule::ByClaim);
        let shown = moves.iter().take_while(|&&mv| game.play(mv).is_ok()).count();
        Self { side, game, shown, typed: None }
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The line, and how many of its plies are played.
    pub fn line(&self) -> (&Game, usize) {
        (&self.game, self.shown)
    }

    /// The position on screen.
    pub fn position(&self) -> &Position {
        self.game.position_at(self.shown)
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.game.plies()[..self.shown].iter().map(|ply| ply.mv).collect()
    }

    /// The last move, and the position before it.
    pub(super) fn last(&self) -> Option<(&Position, Move)> {
        let ply = self.shown.checked_sub(1)?;
        Some((self.game.position_at(ply), self.game.plies()[ply].mv))
    }

    /// The moves up to the player's last, if `repertoire` lacks any of them.
    pub(super) fn to_keep(&self, repertoire: &Repertoire) -> Option<Vec<Move>> {
        let mut moves = self.moves();
        moves.pop_if(|_| self.position().turn() == self.side);
        let is_new = |(ply, &mv)| repertoire.entry(self.game.position_at(ply), mv).is_none();
        moves.iter().enumerate().any(is_new).then_some(moves)
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.typed.as_ref().map(|(_, due)| *due)
    }

    pub(super) fn type_note(&mut self, text: &str, cx: &Context) {
        let text = text.chars().take(MAX_NOTE_CHARS).collect();
        let typed = self.last().map(|(before, mv)| Typed { before: before.clone(), mv, text });
        self.typed = typed.map(|typed| (typed, cx.now.steady + TYPING_PAUSE));
    }

    pub(super) fn act(&mut self, action: BoardAction, cx: &mut Context) {
        match action {
            BoardAction::Touch(BoardEvent::Moved(asked)) => {
                let Some(mv) = self.position().resolve(asked) else { return };
                cx.cue_move(self.position(), mv);
                if self.game.plies().get(self.shown).is_none_or(|next| next.mv != mv) {
                    self.game.take_back_to(self.shown);
                    let Ok(()) = self.game.play(mv) else { return };
                }
                self.shown += 1;
            }
            BoardAction::Seek(seek) => self.shown = seek.from(self.shown, self.game.plies().len()),
            BoardAction::Touch(_) | BoardAction::Flip => {}
        }
    }
}

impl Openings {
    pub(super) fn settle_explorer(&mut self, cx: &Context) {
        let Some(explorer) = &mut self.explorer else { return };
        let (side, is_typing) = (explorer.side, cx.is_visible && cx.shows(Sheet::Note));
        if let Some((it, _)) = explorer.typed.take_if(|it| !is_typing || it.1 <= cx.now.steady) {
            self.edit(side, cx, |editor| editor.set_text(&it.before, it.mv, &it.text));
        }
        self.explorer.take_if(|_| !cx.holds(Screen::Explorer));
    }

    pub(super) fn act_in_explorer(&mut self, action: Action, cx: &mut Context) {
        let Some(explorer) = self.explorer.as_ref().filter(|_| cx.is_on(Screen::Explorer)) else {
            return;
        };
        let (side, mut editor) = (explorer.side, self.editor(explorer.side, cx));
        cx.close_sheet();
        match (action, explorer.last()) {
            (Action::Keep, _) => {
                let Some(line) = explorer.to_keep(self.repertoire(side)) else { return };
                if let Err(TooLarge) = editor.add_line(&line) {
                    return cx.tell(Notice::Full);
                }
            }
            (Action::Remove, Some((before, mv))) => editor.remove(before, mv),
            (Action::Games, _) => {
                let position = Some(explorer.position().clone());
                let filter = Filter { position, side: Some(side), ..Filter::default() };
                cx.open(history::Screen::Games);
                return cx.dispatch(history::Action::Filter(filter).into());
            }
            (Action::Analyse, _) => {
                let (id, game) = (GameId::from_random(cx.rng.random()), explorer.game.clone());
                let past = PastGame::new(id, Origin::Analysis, game, cx.now.wall);
                let spot = Spot { line: Vec::new(), plies: explorer.shown, bottom: Some(side) };
                return cx.dispatch(analysis::Action::OpenGame(past.into(), spot).into());
            }
            _ => return,
        }
        self.save(side, editor);
    }
}
