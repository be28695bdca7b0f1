//! What the list of drills and an open one draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_endgames::{Endgame, Standing, Task};
use bisaat_rules::{Move, Position, Side};

use super::{Endgames, Screen, all, catalogue};
use crate::{board::LatestMove, prelude::*};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    List(Vec<GroupView>),
    Drill(Box<DrillView>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct GroupView {
    /// The id of its message.
    pub title: String,
    /// Each drill's index among all, and its stars.
    pub drills: Vec<(usize, &'static Endgame, u8)>,
}

#[derive(Debug, PartialEq)]
pub struct DrillView {
    pub index: usize,
    pub endgame: &'static Endgame,
    /// It changes with each start.
    pub start: u32,
    pub side: Side,
    pub task: Task,
    pub board: BoardView,
    pub position: Position,
    pub standing: Standing,
    pub hint: Option<Move>,
    pub stars: u8,
    pub latest: LatestMove,
    pub has_next: bool,
    pub has_failed: bool,
}

impl Shows<Endgames> for Screen {
    type View = ScreenView;

    fn view(self, endgames: &Endgames, app: &App) -> Option<ScreenView> {
        if self == Self::List {
            let stars = |it: &Endgame| endgames.records.stars.get().stars(&it.name);
            let mut drills = all().enumerate().map(|(index, it)| (index, it, stars(it)));
            let groups = catalogue().groups().iter().map(|group| GroupView {
                title: group.title(),
                drills: drills.by_ref().take(group.drills.len()).collect(),
            });
            return Some(ScreenView::List(groups.collect()));
        }
        let drill = endgames.drill.as_ref()?;
        let (playout, game) = (&drill.playout, drill.playout.game());
        let (plies, position) = (game.plies().len(), game.position());
        let mut board = BoardView::of_game(game, plies, playout.player()).styled(&app.cx.settings);
        match playout.standing() {
            Standing::ToMove => board.offer_moves(position),
            Standing::Spoilt(spoiler) => {
                let is_own = position.turn() != playout.player();
                board.wrong = board.last_move.map(|[_, to]| to).filter(|_| is_own);
                board.show_threats(spoiler.punishment.map(|mv| [mv.from, mv.to]));
            }
            Standing::Waiting | Standing::Passed => {}
        }
        playout.hint().into_iter().for_each(|mv| board.show_arrow(position, mv));
        Some(ScreenView::Drill(Box::new(DrillView {
            index: drill.index,
            endgame: all().nth(drill.index)?,
            start: endgames.starts,
            side: playout.player(),
            task: playout.task(),
            board,
            position: position.clone(),
            standing: playout.standing(),
            hint: playout.hint(),
            stars: playout.stars(),
            latest: LatestMove::of(game, plies),
            has_next: drill.index + 1 < all().count(),
            has_failed: drill.has_failed,
        })))
    }
}
