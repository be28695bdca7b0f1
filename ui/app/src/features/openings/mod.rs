//! The player's openings: the tree of their own games, a repertoire for each colour, and its drill.

mod adding;
mod drill;
mod explorer;
mod outlook;
mod record;
mod survey;
mod view;

use bisaat_protocol::Bot;
use bisaat_puzzles::Date;
use bisaat_repertoire::{Departure, Editor, Repertoire};
use bisaat_rules::{Game, Move, Side};

use self::{adding::Adding, outlook::Watch, survey::Surveyor};
pub use self::{
    adding::{Added, MAX_PGN_BYTES},
    drill::{Drill, Prompt},
    explorer::{Explorer, MAX_NOTE_CHARS},
    outlook::{Candidate, Outlook},
    view::{DrillView, ExplorerView, HubView, MenuView, ScreenView, SheetView},
};
use super::{analysis::Analysis, insights::Insights, setup::Setup, stats::Stats};
use crate::{game::GameId, prelude::*};

records! {
    white: Repertoire = Kept::portable("repertoire-white", Subject::OPENINGS),
    black: Repertoire = Kept::portable("repertoire-black", Subject::OPENINGS),
}

/// The feature.
#[derive(Default)]
pub struct Openings {
    pub(super) records: Records,
    /// The colour on the first screen, once the player has chosen one.
    side: Option<Side>,
    explorer: Option<Explorer>,
    drill: Option<Drill>,
    watch: Watch,
    surveyor: Surveyor,
    adding: Option<Adding>,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Show this colour.
    Side(Side),
    /// Open the explorer after these moves.
    Explore(Side, Vec<Move>),
    /// Add the line in the explorer to the repertoire.
    Keep,
    /// Take its last move out of the repertoire, with all that follows.
    Remove,
    /// Replace the words about that move.
    Note(String),
    /// List the games that reached the position in the explorer.
    Games,
    /// Take the line there to the analysis board.
    Analyse,
    /// Play on against a bot from the position on screen.
    PlayOn,
    /// Have a bot play into the repertoire.
    Spar(Side),
    /// Drill this colour's repertoire, or both.
    Drill(Option<Side>),
    /// Show the move that is asked for.
    Hint,
    /// Go through the finished line once more.
    Again,
    /// Go on to the next line, or leave after the last.
    Next,
    /// Draw lines from the player's own games.
    Build(Side),
    /// Add the lines of this PGN.
    Add(Side, String),
    /// Pick a file of them.
    PickFile(Side),
    /// Add those of these kept games.
    AddKept(Side, Vec<GameId>),
    /// Save the repertoire as a PGN file.
    Export(Side),
    /// Remove all of it.
    Clear(Side),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// One colour's games and repertoire.
    Hub,
    /// A board, with the moves from each position.
    Explorer,
    /// Lines of the repertoire, to be played from memory.
    Drill,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The ready-made repertoires for this side.
    Starters(Side),
    /// A box for PGN.
    Import(Side),
    /// How far the adding of lines has got, and then what came of it.
    Added,
    /// The explorer's further actions.
    Menu,
    /// The words about the last move in the explorer.
    Note,
    /// Asks before that move is removed.
    Remove,
    /// Asks before all of a repertoire is.
    Clear(Side),
}

/// Its notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// The repertoire has as many moves as it can hold.
    Full,
}

impl Message for Notice {
    fn style(&self) -> Style {
        Style::TROUBLE.about_screen()
    }
}

impl Feature for Openings {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, app: &App) -> bool {
        app.get::<Analysis>().is_exploring(&app.cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        self.drill.iter_mut().for_each(|drill| drill.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Side(side) => self.side = Some(side),
            Action::Explore(side, moves) => {
                self.explorer = Some(Explorer::new(side, &moves));
                cx.open(Screen::Explorer);
            }
            Action::Note(text) => self.explorer.iter_mut().for_each(|it| it.type_note(&text, cx)),
            Action::PlayOn => {
                let drilled = self.drill.as_ref().filter(|_| cx.is_on(Screen::Drill));
                let explored = self.explorer.as_ref().filter(|_| cx.is_on(Screen::Explorer));
                let drilled = drilled.map(|it| (it.side(), it.game().position()));
                let from = drilled.or(explored.map(|it| (it.side(), it.position())));
                if let Some((side, start)) = from.filter(|(_, start)| start.can_move()) {
                    let start = start.clone();
                    cx.call(move |it: &mut Setup, cx| it.open_as(side, start, Vec::new(), cx));
                }
            }
            Action::Spar(side) => {
                let replies = &self.surveyor.replies;
                if let Some(line) =
                    self.repertoire(side).choose_line(|_| true, replies, &mut cx.rng)
                {
                    cx.call(move |it: &mut Setup, cx| it.open_as(side, <_>::default(), line, cx));
                }
            }
            Action::Drill(side) => self.begin_drill(side, cx),
            Action::Hint | Action::Again | Action::Next => self.act_in_drill(&action, cx),
            Action::Build(side) => self.begin_adding(Adding::from_games(side), cx),
            Action::Add(side, pgn) => {
                self.begin_adding(Adding::from_file(side, pgn.into(), cx), cx);
            }
            Action::PickFile(side) => Self::pick_file(side, cx),
            Action::AddKept(side, ids) => self.begin_adding(Adding::from_kept(side, ids, cx), cx),
            Action::Export(side) if !self.repertoire(side).is_empty() => {
                let name = format!("bisaat-{}-repertoire.pgn", side.name());
                cx.save_file(name, self.repertoire(side).pgn(side));
            }
            Action::Clear(side) => {
                self.edit(side, cx, Editor::clear);
                cx.close_sheet();
            }
            _ => self.act_in_explorer(action, cx),
        }
    }

    fn board(&mut self, screen: Screen, action: BoardAction, cx: &mut Context) {
        match (screen, action, &mut self.explorer) {
            (Screen::Explorer, _, Some(explorer)) => explorer.act(action, cx),
            (Screen::Drill, BoardAction::Touch(BoardEvent::Moved(mv)), _) => self.try_move(mv, cx),
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.settle_explorer(cx);
        self.settle_drill(cx);
        self.settle_adding(cx);
        self.settle_watch(cx);
        self.settle_survey(cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let typing = self.explorer.as_ref().and_then(Explorer::deadline);
        let reply = self.drill.as_ref().and_then(Drill::deadline);
        [typing, reply, cx.midnight_on(Screen::Hub)].into_iter().flatten().min()
    }

    fn hear(&mut self, event: &Event, _: &mut Scope<Self>) {
        if matches!(event, Event::Reloaded | Event::Imported) {
            self.surveyor.outdate();
        }
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen != Screen::Hub
    }
}

impl Openings {
    /// The player's repertoire for `side`.
    pub fn repertoire(&self, side: Side) -> &Repertoire {
        (if side == Side::White { &self.records.white } else { &self.records.black }).get()
    }

    /// The explorer, while it is open.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.explorer.as_ref()
    }

    /// The drill, likewise.
    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// How many moves of both repertoires are due.
    pub(super) fn due(&self, today: Date) -> usize {
        Side::BOTH.into_iter().map(|side| self.repertoire(side).tally(today).due).sum()
    }

    /// Where a game in which the player had the side `you` left their repertoire.
    pub(super) fn departure(&self, game: &Game, you: Option<Side>) -> Option<Box<Departure>> {
        self.repertoire(you?).departure(game, you?).map(Box::new)
    }

    fn side(&self) -> Side {
        self.side.unwrap_or(Side::White)
    }

    fn editor(&self, side: Side, cx: &Context) -> Editor {
        Editor::new(self.repertoire(side), side, cx.now.wall)
    }

    fn edit(&mut self, side: Side, cx: &Context, change: impl FnOnce(&mut Editor)) {
        let mut editor = self.editor(side, cx);
        change(&mut editor);
        self.save(side, editor);
    }

    fn save(&mut self, side: Side, editor: Editor) {
        let Records { white, black } = &mut self.records;
        (if side == Side::White { white } else { black }).change_if_new(editor.finish());
        self.surveyor.outdate();
    }
}

/// Whether any of its screens is open.
pub(super) fn is_open(cx: &Context) -> bool {
    cx.navigation.held().any(|screen| matches!(screen, AnyScreen::Openings(_)))
}

/// The rating of the people whose moves are estimated.
fn rating(cx: &Scope<Openings>) -> u16 {
    let own = cx.get::<Insights>().ledger().rating();
    let rating = own.unwrap_or_else(|| cx.get::<Stats>().totals().level(None));
    (Bot::Custom(rating).rating() + 50) / 100 * 100
}
