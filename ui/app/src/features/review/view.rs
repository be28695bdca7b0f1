//! What a review, its summary and a drill draw, and what other screens show of reviews.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_puzzles::Date;
use bisaat_repertoire::Departure;
use bisaat_review::{Exercise, Label, MistakeKind, MoveReview, Phrase};
use bisaat_rules::{BySide, Move, Position, Side};

use super::{
    Card, CardView, DeckView, Detour, Drill, GameReview, Outcome, Review, Screen, Sheet, Source,
    game_review, lessons,
};
use crate::{
    board::{Hint, LatestMove, MoveList, WrongTry},
    features::openings::Openings,
    game::{Name, Origin, Title},
    prelude::*,
};

/// The most games that the chart of form shows.
const CHARTED_GAMES: usize = 30;

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Review(Box<ReviewView>),
    Drill(Box<DrillView>),
    /// Those that are due soonest come first.
    Deck(Vec<Card>),
}

#[derive(Debug, PartialEq)]
pub enum SheetView {
    Summary(Box<Summary>),
    Card(Box<CardView>),
}

#[derive(Debug, PartialEq)]
pub struct ReviewView {
    pub title: Title,
    pub opening: Option<&'static str>,
    pub work: Work,
    pub graph: Graph,
    pub board: BoardView,
    pub comment: Comment,
    pub moves: MoveList,
    pub latest: LatestMove,
    pub has_mistakes: bool,
    /// The coach has chosen its lessons, if there are any.
    pub is_planned: bool,
    /// It has comments, marks or side lines, which the analysis board shows.
    pub has_notes: bool,
}

/// How far the engine has got.
#[derive(Debug, Clone, PartialEq)]
pub enum Work {
    /// From 0 to 1.
    Running(f64),
    Stopped(f64),
    Barred,
    /// It has a position of a game with a friend that is under way.
    Guarded,
    /// With each side's accuracy.
    Done(BySide<Option<f64>>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Graph {
    /// White's, from 0 to 100, for each position that is reviewed so far.
    pub chances: Vec<f64>,
    pub plies: usize,
    pub moments: Vec<usize>,
    pub shown: usize,
}

/// What the coach has to say under the board.
#[derive(Debug, Clone, PartialEq)]
pub enum Comment {
    /// Before the first move, with how many lessons there are once they are chosen.
    Start(Option<usize>),
    /// After the lessons: the player's best moment, and how many of their moves were sound, of all.
    Parting(Option<(Box<Moment>, Phrase)>, [usize; 2]),
    /// The engine has yet to get to this move.
    Pending(Box<Moment>),
    Reviewed {
        played: Box<Moment>,
        review: Box<MoveReview>,
        why: Option<Phrase>,
        detour: Option<Detour>,
        /// The opening, for a move from the book.
        opening: Option<&'static str>,
        leaves_book: bool,
    },
}

/// One move of the game.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment {
    /// Its index.
    pub ply: usize,
    pub before: Position,
    pub mv: Move,
    /// How the styles flag it.
    pub mark: &'static str,
}

#[derive(Debug, PartialEq)]
pub struct Summary {
    pub opening: Option<&'static str>,
    pub left_book: Option<Moment>,
    pub departure: Option<Box<Departure>>,
    pub names: BySide<Name>,
    pub accuracy: BySide<Option<f64>>,
    pub counts: Vec<(Label, BySide<usize>)>,
    pub moments: Vec<Moment>,
    /// The player may say which side was theirs.
    pub is_imported: bool,
    pub you: Option<Side>,
}

#[derive(Debug, PartialEq)]
pub struct DrillView {
    pub exercise: Exercise,
    /// Its place from 1, and how many there are.
    pub place: (usize, usize),
    pub source: Source,
    pub note: Option<Phrase>,
    pub outcome: Outcome,
    pub is_finished: bool,
    pub can_analyse: bool,
    pub hint: Option<Hint>,
    pub wrong_try: Option<WrongTry>,
    pub board: BoardView,
}

/// The player's form, from their reviews.
#[derive(Debug, Clone, PartialEq)]
pub struct FormView {
    /// Of the latest games, oldest first.
    pub accuracies: Vec<u8>,
    pub commonest: Option<(MistakeKind, usize)>,
    pub deck: DeckView,
}

impl Shows<Review> for Screen {
    type View = ScreenView;

    fn view(self, review: &Review, app: &App) -> Option<ScreenView> {
        Some(match self {
            Self::Review => ScreenView::Review(game(review.game()?, &app.cx).into()),
            Self::Drill => ScreenView::Drill(drill(review.drill()?, &app.cx).into()),
            Self::Deck => ScreenView::Deck(review.cards(app.now().today())),
        })
    }
}

impl Shows<Review> for Sheet {
    type View = SheetView;

    fn view(self, review: &Review, app: &App) -> Option<SheetView> {
        Some(match self {
            Self::Summary => SheetView::Summary(Summary::of(review.game()?, app).into()),
            Self::Card(id) => SheetView::Card(review.card_view(id, app.now().today())?.into()),
        })
    }
}

impl Summary {
    fn of(game: &GameReview, app: &App) -> Self {
        let (past, review) = (game.past(), game.review());
        let count = |label| {
            let of = |side| review.moves_of(side).filter(|(_, mv)| mv.label == label).count();
            (label, BySide::from_fn(of))
        };
        let book = review.book_plies();
        Self {
            departure: app.get::<Openings>().departure(&past.game, past.you),
            opening: past.opening(),
            left_book: moment(game, book).filter(|_| review.moves().len() > book),
            names: BySide::from_fn(|side| Name::or_side(past.name(side), side)),
            accuracy: review.accuracy(),
            counts: Label::ALL.map(count).into(),
            moments: moments(game),
            is_imported: past.origin == Origin::Imported,
            you: past.you,
        }
    }
}

impl Review {
    pub(crate) fn form_view(&self, today: Date) -> FormView {
        let games = self.form().games();
        let charted = &games[games.len().saturating_sub(CHARTED_GAMES)..];
        FormView {
            accuracies: charted.iter().map(|game| game.accuracy).collect(),
            commonest: self.form().commonest_mistake(),
            deck: self.deck_view(today),
        }
    }
}

fn game(game: &GameReview, cx: &Context) -> ReviewView {
    let (past, review, (line, shown)) = (game.past(), game.review(), game.line());
    let mark = |ply| if ply >= game.shared_plies() { "detour" } else { mark(game, ply) };
    ReviewView {
        title: Title::of_game(past),
        opening: past.opening(),
        work: match game.progress() {
            None => Work::Done(review.accuracy()),
            Some(_) if cx.engine_is_barred() => Work::Barred,
            Some(_) if game.is_guarded(cx) => Work::Guarded,
            Some(done) if game.is_stopped() => Work::Stopped(done),
            Some(done) => Work::Running(done),
        },
        graph: Graph {
            chances: review.win_chances(),
            plies: past.game.plies().len(),
            moments: review.moments(),
            shown: game.game_plies(),
        },
        board: game.board().styled(&cx.settings),
        comment: comment(game),
        moves: MoveList::new(line, shown, &mark),
        latest: LatestMove::of(line, shown),
        has_notes: past.notes.are_written(),
        is_planned: game.lesson_count().is_some(),
        has_mistakes: !game.exercises().is_empty(),
    }
}

fn comment(game: &GameReview) -> Comment {
    let played = game.game_plies().checked_sub(1).and_then(|ply| moment(game, ply));
    let why = played.as_ref().zip(game.current()).and_then(|(played, reviewed)| {
        let idea = || Some(reviewed.idea.as_ref()?.phrase(&played.before));
        let why = reviewed.why(&played.before, played.mv).or_else(idea)?;
        Some(Phrase::all([Some(why), lessons::haste(game.past(), played.ply, reviewed.label)]))
    });
    match (played, game.current()) {
        (played, _) if game.is_parting() => {
            let own = lessons::own_sides(game.past()).into_iter();
            let own: Vec<_> = own.flat_map(|side| game.review().moves_of(side)).collect();
            let sound = own.iter().filter(|(_, reviewed)| !reviewed.label.is_fault()).count();
            Comment::Parting(played.map(Box::new).zip(why), [sound, own.len()])
        }
        (None, _) => Comment::Start(game.lesson_count()),
        (Some(played), None) => Comment::Pending(played.into()),
        (Some(played), Some(review)) => {
            let is_book = review.label == Label::Book;
            Comment::Reviewed {
                opening: bisaat_openings::name(&game.past.game, played.ply + 1).filter(|_| is_book),
                leaves_book: !is_book && played.ply > 0 && played.ply == game.review().book_plies(),
                played: played.into(),
                review: review.clone().into(),
                why,
                detour: game.detour(),
            }
        }
    }
}

/// The moves that decided the game.
fn moments(game: &GameReview) -> Vec<Moment> {
    game.review().moments().into_iter().filter_map(|ply| moment(game, ply)).collect()
}

fn moment(game: &GameReview, ply: usize) -> Option<Moment> {
    let mv = game.past.game.plies().get(ply)?.mv;
    Some(Moment { ply, before: game.past.game.position_at(ply).clone(), mv, mark: mark(game, ply) })
}

fn mark(game: &GameReview, ply: usize) -> &'static str {
    game.review().moves().get(ply).map_or("", game_review::mark)
}

fn drill(drill: &Drill, cx: &Context) -> DrillView {
    DrillView {
        exercise: drill.exercise().clone(),
        place: drill.place(),
        source: drill.source(),
        note: drill.note().cloned(),
        outcome: drill.outcome(),
        is_finished: drill.is_finished(),
        can_analyse: drill.can_analyse(cx),
        hint: drill.hint(),
        wrong_try: drill.wrong_try(),
        board: drill.board().styled(&cx.settings),
    }
}
