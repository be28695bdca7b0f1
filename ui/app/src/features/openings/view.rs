//! What the openings' screens and sheets draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_insights::Record;
use bisaat_puzzles::Date;
use bisaat_repertoire::{Entry, Gap, Repertoire, Tally};
use bisaat_rules::{BySide, Game, Move, Position, Side};

use super::{
    Added, Drill, Explorer, Openings, Outlook, Prompt, Screen, Sheet,
    adding::{Adding, Stage as Work},
};
use crate::{
    board::{LatestMove, Stage, Steps},
    features::insights::Insights,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Hub(Box<HubView>),
    Explorer(Box<ExplorerView>),
    Drill(Box<DrillView>),
}

#[derive(Debug, PartialEq)]
pub struct HubView {
    pub side: Side,
    /// From 0 to 1, while the games are being read.
    pub reading: Option<f64>,
    /// The player's games with this colour.
    pub record: Record,
    pub tallies: BySide<Tally>,
    pub next_due: Option<Date>,
    pub gaps: Vec<Gap>,
}

#[derive(Debug, PartialEq)]
pub struct ExplorerView {
    pub side: Side,
    pub board: BoardView,
    pub stage: Stage,
    pub position: Position,
    pub moves: Vec<Move>,
    pub steps: Steps,
    pub latest: LatestMove,
    pub outlook: Outlook,
    /// The words about the last move, if that is in the repertoire.
    pub note: Option<String>,
    /// The line has moves that the repertoire lacks.
    pub can_keep: bool,
    /// It is the player's turn in a line of the repertoire, which has no move for them.
    pub lacks_answer: bool,
}

#[derive(Debug, PartialEq)]
pub struct DrillView {
    pub side: Side,
    pub number: usize,
    pub board: BoardView,
    pub stage: Stage,
    pub position: Position,
    pub moves: Vec<Move>,
    pub latest: LatestMove,
    pub prompt: Prompt,
    /// The words about the move that is shown, or else about the last ones.
    pub note: String,
    pub has_more: bool,
}

#[derive(Debug, PartialEq)]
pub enum SheetView {
    Starters(Side),
    /// With what went wrong in the last try.
    Import(Side, Option<Added>),
    /// From 0 to 1.
    Adding(f64),
    Added(Side, Added),
    Menu(MenuView),
    Note(LatestMove, String),
    Remove(LatestMove),
    /// With how many of the player's moves it has.
    Clear(Side, usize),
}

#[derive(Debug, PartialEq)]
pub struct MenuView {
    /// The last move is in the repertoire.
    pub is_kept: bool,
    pub can_play_on: bool,
}

impl Shows<Openings> for Screen {
    type View = ScreenView;

    fn view(self, openings: &Openings, app: &App) -> Option<ScreenView> {
        Some(match self {
            Self::Hub => ScreenView::Hub(hub(openings, app).into()),
            Self::Explorer => {
                ScreenView::Explorer(explorer(openings, openings.explorer()?, app).into())
            }
            Self::Drill => ScreenView::Drill(drill(openings, openings.drill()?, app).into()),
        })
    }
}

impl Shows<Openings> for Sheet {
    type View = SheetView;

    fn view(self, openings: &Openings, app: &App) -> Option<SheetView> {
        let explorer = openings.explorer().filter(|_| app.cx.is_on(Screen::Explorer));
        let kept = explorer.and_then(|it| last_entry(openings.repertoire(it.side()), it.line()));
        let latest = explorer.map(|it| LatestMove::of(it.line().0, it.line().1));
        Some(match (self, &openings.adding) {
            (Self::Starters(side), _) => SheetView::Starters(side),
            (Self::Import(side), Some(Adding { stage: Work::Done(added), .. })) => {
                SheetView::Import(side, Some(Added::clone(added)))
            }
            (Self::Import(side), _) => SheetView::Import(side, None),
            (Self::Added, adding) => match &adding.as_ref()?.stage {
                Work::Done(added) => SheetView::Added(adding.as_ref()?.side, Added::clone(added)),
                Work::Building(builder, _) => SheetView::Adding(builder.progress()),
                Work::Reading(..) | Work::Fetching(_) => SheetView::Adding(0.0),
            },
            (Self::Menu, _) => SheetView::Menu(MenuView {
                is_kept: kept.is_some(),
                can_play_on: explorer?.position().can_move(),
            }),
            (Self::Note, _) => SheetView::Note(latest?, kept?.note.text()),
            (Self::Remove, _) => SheetView::Remove(kept.and(latest)?),
            (Self::Clear(side), _) => {
                SheetView::Clear(side, openings.repertoire(side).tally(app.now().today()).moves)
            }
        })
    }
}

fn hub(openings: &Openings, app: &App) -> HubView {
    let (side, ledger) = (openings.side(), app.get::<Insights>().ledger());
    HubView {
        side,
        reading: ledger.progress(),
        record: openings.outlook().record,
        tallies: BySide::from_fn(|side| openings.repertoire(side).tally(app.now().today())),
        next_due: openings.repertoire(side).next_due(),
        gaps: openings.surveyor.gaps(side).to_vec(),
    }
}

fn explorer(openings: &Openings, explorer: &Explorer, app: &App) -> ExplorerView {
    let (side, position, (game, shown)) = (explorer.side(), explorer.position(), explorer.line());
    let (repertoire, outlook) = (openings.repertoire(side), openings.outlook());
    let (kept, can_keep) =
        (last_entry(repertoire, (game, shown)), explorer.to_keep(repertoire).is_some());
    let mut board = BoardView::of_game(game, shown, side).styled(&app.cx.settings);
    board.offer_moves(position);
    board.shapes = kept.map(|entry| entry.note.shapes()).unwrap_or_default();
    let own = repertoire.moves(position);
    own.iter().filter(|it| it.is_own).for_each(|entry| board.show_arrow(position, entry.mv));
    ExplorerView {
        side,
        board,
        stage: Stage::of(game, shown),
        position: position.clone(),
        moves: explorer.moves(),
        steps: Steps { shown, plies: game.plies().len() },
        latest: LatestMove::of(game, shown),
        outlook,
        note: kept.map(|entry| entry.note.text()),
        can_keep,
        lacks_answer: position.turn() == side && own.is_empty() && !can_keep && position.can_move(),
    }
}

fn drill(openings: &Openings, drill: &Drill, app: &App) -> DrillView {
    let (game, repertoire) = (drill.game(), openings.repertoire(drill.side()));
    let (position, plies, prompt) = (game.position(), game.plies().len(), drill.prompt(repertoire));
    let mut board = BoardView::of_game(game, plies, drill.side()).styled(&app.cx.settings);
    if drill.wanted().is_some() {
        board.offer_moves(position);
    }
    let entry = match prompt {
        Prompt::New(mv) | Prompt::Shown(mv) | Prompt::Wrong { right: mv, .. } => {
            board.show_arrow(position, mv);
            repertoire.entry(position, mv)
        }
        // The words about a reply may give the answer away.
        Prompt::Recall | Prompt::Other(_) => {
            last_entry(repertoire, (game, plies.saturating_sub(1)))
        }
        Prompt::Wait | Prompt::Done(_) => last_entry(repertoire, (game, plies)),
    };
    if let Prompt::Wrong { tried, .. } = prompt {
        board.wrong = Some(position.landing_square(tried));
    }
    DrillView {
        side: drill.side(),
        number: drill.number(),
        board,
        stage: Stage::of(game, plies),
        position: position.clone(),
        moves: game.line().moves,
        latest: LatestMove::of(game, plies),
        prompt,
        note: entry.map(|entry| entry.note.text()).unwrap_or_default(),
        has_more: openings.has_more_lines(app.now().today()),
    }
}

/// The repertoire's entry for the last of the first `plies` plies.
fn last_entry<'a>(repertoire: &'a Repertoire, (game, plies): (&Game, usize)) -> Option<&'a Entry> {
    let ply = plies.checked_sub(1)?;
    repertoire.entry(game.position_at(ply), game.plies()[ply].mv)
}
