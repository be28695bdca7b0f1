//! The reference: chapters of short sections, their diagrams, and a board for trying each piece.

mod chapters;
mod diagram;
mod practice;

use bisaat_rules::Role;

pub use self::{
    chapters::{Chapter, Figure, Section},
    diagram::{Crop, Diagram},
    practice::Practice,
};
use crate::prelude::*;

/// The feature.
#[derive(Default)]
pub struct Learn {
    pub(super) records: (),
    practice: Practice,
}

/// What the player can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Begin, or begin again, the exercise for one piece.
    Practise(Role),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The list of chapters.
    Contents,
    /// One chapter.
    Chapter(Chapter),
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The special moves, in diagrams.
    Rules,
}

/// What the screens draw.
#[derive(Debug, PartialEq)]
pub enum ScreenView {
    /// The list of chapters.
    Contents,
    /// One chapter.
    Chapter(Box<ChapterView>),
}

/// What a chapter draws.
#[derive(Debug, Clone, PartialEq)]
pub struct ChapterView {
    /// Which it is.
    pub chapter: Chapter,
    /// The exercise, for a chapter that has one.
    pub practice: Practice,
    /// Its board.
    pub board: BoardView,
}

impl Feature for Learn {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, Action::Practise(role): Action, _: &mut Scope<Self>) {
        self.practice = Practice::new(role);
    }

    fn board(&mut self, screen: Screen, action: BoardAction, cx: &mut Context) {
        if let (Screen::Chapter(_), BoardAction::Touch(BoardEvent::Moved(mv))) = (screen, action) {
            self.practice.play(mv, cx);
        }
    }

    /// A chapter takes the place of the one before it.
    fn stands_on(screen: Screen, open: &[AnyScreen]) -> usize {
        let is_chapter =
            |screen: &AnyScreen| matches!(screen, AnyScreen::Learn(Screen::Chapter(_)));
        open.iter()
            .position(is_chapter)
            .filter(|_| screen != Screen::Contents)
            .unwrap_or(open.len())
    }
}

impl Learn {
    fn chapter(&self, chapter: Chapter, app: &App) -> ChapterView {
        let board =
            BoardView { move_hints: true, ..self.practice.board().styled(&app.cx.settings) };
        ChapterView { chapter, practice: self.practice.clone(), board }
    }
}

impl Shows<Learn> for Screen {
    type View = ScreenView;

    fn view(self, learn: &Learn, app: &App) -> Option<ScreenView> {
        Some(match self {
            Self::Contents => ScreenView::Contents,
            Self::Chapter(chapter) => ScreenView::Chapter(learn.chapter(chapter, app).into()),
        })
    }
}

impl Shows<Learn> for Sheet {
    type View = ChapterView;

    fn view(self, learn: &Learn, app: &App) -> Option<ChapterView> {
        Some(learn.chapter(Chapter::SpecialMoves, app))
    }
}
