//! Learning from one's own games: the review, trying mistakes again, and what is remembered of both.

mod credit;
mod deck;
mod drill;
mod game_review;
mod lessons;
mod record;
mod replay;
mod view;

use bisaat_protocol::{Key, Slots};
use bisaat_review::{Deck, DeckChange, Exercise, ExerciseId, Remark};
use bisaat_rules::Side;

use self::credit::review_key;
pub(super) use self::credit::{Fetched, fetch_reviewed, restore_review, reviewed_id};
pub use self::{
    deck::{Card, CardView, DeckView},
    drill::{Drill, Outcome, Source},
    game_review::{Detour, GameReview},
    record::{Form, Reviewed},
    view::{
        Comment, DrillView, FormView, Graph, Moment, ReviewView, ScreenView, SheetView, Summary,
        Work,
    },
};
use super::{
    analysis::{self, Spot},
    history::{self, History},
    play::Play,
    rooms::Rooms,
    sharing,
    stats::Stats,
    today::{self, Practice},
};
use crate::{
    AnyNotice,
    game::{GameId, Origin, PastGame},
    prelude::*,
    storage::read_copies,
};

records! {
    form: Form = Kept::portable("reviewed-games", Subject::STATS),
    deck: Deck = Kept::portable("mistakes", Subject::PUZZLES),
}

/// The feature.
#[derive(Default)]
pub struct Review {
    pub(super) records: Records,
    game: Option<GameReview>,
    drill: Option<Drill>,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Review the game that has just ended on screen.
    Begin,
    /// Review this kept game.
    Open(GameId),
    /// The same, after this many plies and with this side nearest.
    OpenAt(GameId, usize, Option<Side>),
    /// Look at the position after this many plies of the game itself, whatever line is on screen.
    ViewGame(usize),
    /// Play through a line about the move on screen.
    Follow(Detour),
    /// Stop the engine, or set it going again.
    Run(bool),
    /// Say which side of an imported game was the player's.
    Claim(Option<Side>),
    /// Take the position to the analysis board.
    Analyse,
    /// Copy the game as PGN.
    CopyPgn,
    /// Save the game as a PGN file.
    Export,
    /// Send it.
    Send,
    /// Go through the lessons that the coach has drawn from it.
    Lessons,
    /// Replay its mistakes as puzzles.
    TryAgain,
    /// Replay the mistakes that are due today.
    DrillDue,
    /// Replay those that will be due soonest.
    DrillEarly,
    /// Replay this one.
    DrillCard(ExerciseId),
    /// Take this one out of the deck for good.
    Remove(ExerciseId),
    /// Tell more of the best move in one: its idea, its piece, and then the move.
    Hint,
    /// Give it up, and see the best move.
    ShowSolution,
    /// Play out the reason of a finished one.
    Replay,
    /// Go on from a finished one, or leave after the last.
    Next,
    /// Take the one on screen out of the deck for good.
    RemoveCard,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// A game under review.
    Review,
    /// The player's mistakes, as puzzles.
    Drill,
    /// All of My mistakes.
    Deck,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// Sums a review up.
    Summary,
    /// One of My mistakes.
    Card(ExerciseId),
}

impl Feature for Review {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn advance(&mut self, cx: &mut Context) {
        self.drill.iter_mut().for_each(|drill| drill.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match (action, &mut self.drill) {
            (Action::Begin, _) => {
                ended_game(cx).into_iter().for_each(|past| self.begin_ended(past, cx));
            }
            (Action::Open(id), _) => open_kept(id, 0, None, cx),
            (Action::OpenAt(id, plies, bottom), _) => open_kept(id, plies, bottom, cx),
            (Action::DrillDue, _) => {
                let due = self.deck().due(cx.now.today()).cloned().collect();
                self.begin_drill(Drill::of(due, Source::Deck), cx);
            }
            (Action::DrillEarly, _) => {
                self.begin_drill(Drill::of(self.soonest(), Source::Deck), cx);
            }
            (Action::DrillCard(id), _) => {
                let card = self.deck().all().map(|it| it.0.clone()).filter(|it| it.id() == id);
                self.begin_drill(Drill::of(card.collect(), Source::Deck), cx);
            }
            (Action::Remove(id), _) => self.records.deck.change_if_new(DeckChange::Remove(id)),
            (Action::Hint, Some(drill)) => drill.hint_more(),
            (Action::ShowSolution, Some(drill)) => drill.give_up(cx),
            (Action::Replay, Some(drill)) => drill.replay(cx),
            (Action::Analyse, Some(drill)) if cx.is_on(Screen::Drill) => {
                let line = drill.exercise().demonstration().filter(|_| drill.can_analyse(cx));
                let open = line.map(|line| analysis::Action::OpenLine(line.into()));
                open.into_iter().for_each(|action| cx.dispatch(action.into()));
            }
            (Action::Next, Some(drill)) if drill.is_finished() => self.go_on(cx),
            (Action::RemoveCard, Some(drill)) if drill.source() == Source::Deck => {
                self.records.deck.change(DeckChange::Remove(drill.exercise().id()));
                self.go_on(cx);
            }
            _ => self.act_in_review(action, cx),
        }
    }

    fn board(&mut self, screen: Screen, action: BoardAction, cx: &mut Context) {
        match (screen, action, &mut self.game, &mut self.drill) {
            (Screen::Review, BoardAction::Seek(seek), Some(game), _) => game.seek(seek),
            (Screen::Review, BoardAction::Flip, Some(game), _) => game.face(!game.bottom()),
            (Screen::Drill, BoardAction::Touch(event), _, Some(drill)) => drill.touch(event, cx),
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if !cx.holds(Screen::Review) {
            self.end(cx);
        }
        if let Some(game) = &mut self.game
            && let Some(cached) = game.settle(cx.is_visible, cx)
        {
            cx.queue.write(&review_key(game.past.id), Subject::GAME, Some(cached));
            self.conclude(cx);
        }
        if let Some(game) = &mut self.game {
            game.plan_lessons(cx.get::<Stats>(), cx);
        }
        for (id, right) in self.drill.as_mut().map(Drill::take_answers).unwrap_or_default() {
            let change = self.deck().answer(id, right, cx.now.today());
            change.into_iter().for_each(|change| self.records.deck.change(change));
            today::note(Practice::Mistake, cx);
        }
        if !cx.is_on(Screen::Drill) {
            self.drill.iter_mut().for_each(|left| left.stop(cx));
            // A finished one waits under the analysis board.
            self.drill.take_if(|drill| !(drill.is_finished() && cx.holds(Screen::Drill)));
        } else if self.drill.is_none() {
            cx.back();
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.drill.as_ref().and_then(Drill::deadline).or(cx.midnight_on(Screen::Deck))
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen != Screen::Deck
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            Event::Retry(AnyNotice::General(GeneralNotice::EngineFailed(_))) => {
                self.game.iter_mut().for_each(|game| game.run(true));
            }
            Event::GameEdited(past) => self.follow_edit(past, cx),
            _ => {}
        }
    }

    fn overhear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            &Event::GameDeleted(id) => {
                self.game
                    .iter_mut()
                    .filter(|it| it.past.id == id)
                    .for_each(|it| it.is_kept = false);
                self.forget(id, cx);
            }
            Event::NameClaimed(name) => Self::credit_name(name.clone(), cx),
            _ => {}
        }
    }
}

impl Review {
    /// The game under review.
    pub fn game(&self) -> Option<&GameReview> {
        self.game.as_ref()
    }

    /// The mistakes being tried again.
    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// The player's latest reviewed games.
    pub fn form(&self) -> &Form {
        self.records.form.get()
    }

    /// The mistakes that come back to be solved.
    pub fn deck(&self) -> &Deck {
        self.records.deck.get()
    }

    /// Sets these mistakes as puzzles.
    pub(super) fn practise(&mut self, exercises: Vec<Exercise>, cx: &mut Context) {
        self.begin_drill(Drill::of(exercises, Source::Game), cx);
    }

    pub(super) fn hear_coach(&mut self, remark: Option<Remark>) {
        if let Some(drill) = &mut self.drill {
            drill.hear_coach(remark);
        }
    }

    /// To the next exercise, or after the last back to where they began.
    fn go_on(&mut self, cx: &mut Context) {
        let Some(drill) = self.drill.as_mut().filter(|_| cx.is_on(Screen::Drill)) else { return };
        if !drill.go_on(cx) {
            cx.back();
            let game = self.game.as_mut().filter(|_| drill.source() == Source::Lessons);
            game.into_iter().for_each(GameReview::take_leave);
        }
    }

    /// The store may have notes for a game that is still on its board.
    fn begin_ended(&mut self, past: PastGame, cx: &mut Context) {
        let id = past.id;
        self.begin(GameReview::new(past, false), cx);
        history::fetch_game(id, cx, move |it: &mut Self, kept: Option<PastGame>, cx| {
            let game = it.game.as_mut().filter(|game| game.past.id == id);
            if let Some((game, kept)) =
                game.zip(kept).filter(|(game, kept)| game.past.game == kept.game)
            {
                (game.past, game.is_kept) = (kept, true);
                it.conclude(cx);
            }
        });
    }

    fn begin(&mut self, game: GameReview, cx: &mut Context) {
        self.look_up(game, cx);
        cx.open(Screen::Review);
    }

    fn look_up(&mut self, game: GameReview, cx: &mut Context) {
        self.end(cx);
        let id = self.game.insert(game).past.id;
        cx.fetch(
            vec![review_key(id)],
            move |it: &mut Self, mut read: Vec<(Key, Slots)>, cx: &mut Scope<_>| {
                if let Some(game) = it.game.as_mut().filter(|game| game.past.id == id) {
                    game.take_cached(read.pop().and_then(|(_, slots)| read_copies(slots).ok()?));
                    it.conclude(cx);
                }
            },
        );
    }

    /// Other moves need another review.
    fn follow_edit(&mut self, edited: &PastGame, cx: &mut Context) {
        let Some(game) = self.game.as_mut().filter(|game| game.past.id == edited.id) else {
            return;
        };
        if game.past.game == edited.game {
            game.past.notes = edited.notes.clone();
        } else {
            self.look_up(GameReview::new(edited.clone(), true), cx);
        }
    }

    fn end(&mut self, cx: &mut Context) {
        if let Some(mut game) = self.game.take() {
            game.settle(false, cx);
            cx.cancel(game.plan.and_then(|plan| plan.asked));
        }
    }

    fn act_in_review(&mut self, action: Action, cx: &mut Context) {
        let Some(game) = &mut self.game else { return };
        match action {
            Action::ViewGame(plies) => game.look_at_game(plies),
            Action::Follow(detour) => game.follow(detour),
            Action::Run(run) => game.run(run),
            Action::Lessons => match game.lessons().map(|it| Drill::new(it, Source::Lessons)) {
                Some(None) => game.take_leave(),
                drill => self.begin_drill(drill.flatten(), cx),
            },
            Action::TryAgain => {
                let drill = Drill::of(game.exercises(), Source::Game);
                self.begin_drill(drill, cx);
            }
            Action::Analyse => {
                let (line, shown) = game.line();
                let spot =
                    Spot { line: line.line().moves, plies: shown, bottom: Some(game.bottom()) };
                cx.dispatch(analysis::Action::OpenGame(game.past.clone().into(), spot).into());
            }
            Action::Send => cx.dispatch(sharing::Action::Offer(game.past.clone().into()).into()),
            // These three leave the summary open.
            Action::Claim(you) if game.past.origin == Origin::Imported => {
                (game.past.you, game.past.is_disowned) = (you, you.is_none());
                game.face(you.unwrap_or(game.bottom()));
                let past = game.past.clone();
                cx.call(|history: &mut History, cx| history.claim_side(past, cx));
                return self.conclude(cx);
            }
            Action::CopyPgn => return cx.push(Effect::Copy(game.past.pgn())),
            Action::Export => {
                let name = format!("bisaat-game-{}.pgn", game.past.id);
                return cx.save_file(name, game.past.pgn());
            }
            _ => return,
        }
        cx.close_sheet();
    }

    fn begin_drill(&mut self, drill: Option<Drill>, cx: &mut Context) {
        // A move that the engine had to judge would wait, with no word of why.
        if cx.engine_is_barred() {
            cx.tell(GeneralNotice::EngineBarred);
        } else if drill.is_some() {
            self.drill.iter_mut().for_each(|old| old.stop(cx));
            self.drill = drill;
            cx.open(Screen::Drill);
        }
    }

    /// Credits the review, if it is finished, and notes its accuracy with the game.
    fn conclude(&mut self, cx: &mut Context) {
        let Some(mut game) = self.game.take_if(|game| game.progress().is_none()) else { return };
        self.credit(&game.past, game.review(), true, cx);
        if game.is_kept {
            game.past.accuracy = credit::note_accuracy(&game.past, game.review(), None, cx);
        }
        self.game = Some(game);
    }
}

fn open_kept(id: GameId, plies: usize, bottom: Option<Side>, cx: &mut Context) {
    history::fetch_game(id, cx, move |review: &mut Review, past: Option<PastGame>, cx| {
        let Some(past) = past else { return };
        let mut game = GameReview::new(cx.get::<History>().claim(past), true);
        game.look_at_game(plies);
        game.face(bottom.unwrap_or(game.bottom()));
        review.begin(game, cx);
    });
}

/// The game on screen, if it has ended.
fn ended_game(cx: &Scope<Review>) -> Option<PastGame> {
    let offline = cx.get::<Play>().game_on(cx.screen()).filter(|game| game.is_over());
    let in_room = || cx.get::<Rooms>().room_on(cx.screen())?.ended_game(cx.now);
    offline.map(|game| game.session().into()).or_else(in_room)
}
