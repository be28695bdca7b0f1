//! The path: units of lessons, each of which ends with a small game and a real one.

mod place;
mod sitting;
mod steps;
mod view;

use bisaat_review::Remark;
use bisaat_rules::Side;

use self::place::{Change, Place};
pub use self::{
    sitting::Sitting,
    steps::{Kind, Step, units},
    view::{LessonView, PathView, ScreenView, SheetView, UnitView},
};
use super::{
    play::{self, Mode, NewGame, Play, Players, Session},
    setup::{self, Setup},
    stats::{BotResult, Stats},
    today::{self, Practice, Today},
};
use crate::{
    game::{Finish, GameId},
    prelude::*,
    storage::Bests,
};

/// Among the stars, the mark of a player who has reached the end.
const END: &str = "end";

records! {
    stars: Bests = Kept::portable("lessons", Subject::LESSONS),
    place: Place = Kept::local("lesson-place", Subject::LESSONS),
}

/// The feature.
#[derive(Default)]
pub struct Lessons {
    pub(super) records: Records,
    sitting: Option<Box<Sitting>>,
    /// The unit that the player has unfolded, or folded them all, in place of the one they are in.
    unfolded: Option<Option<usize>>,
    /// A game that is about to begin, and the one that was open before it.
    proposed: Option<(Step, Option<GameId>)>,
    /// The last game of the path to end, and its stars.
    earned: Option<(GameId, u8)>,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Take the next step.
    Continue,
    /// Take this one, wherever it is.
    Open(Step),
    /// Show the steps of this unit, or of none.
    Unfold(Option<usize>),
    /// Start the game of this step.
    Play(Step),
    /// Go on past it.
    Skip(Step),
    /// Mark the piece, and then draw the move.
    Hint,
    /// Go on from a solved exercise.
    Next,
    /// Close the lesson.
    Leave,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The units, at the root of the Learn tab.
    Path,
    /// The open lesson.
    Lesson,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// What the game of this step is.
    Game(Step),
    /// What the open lesson has earned.
    Finished,
}

impl Feature for Lessons {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, app: &App) -> bool {
        // It may be the rematch of a small game.
        let is_set_up = open_session(app.get()).is_some_and(|it| it.is_set_up && !it.is_over());
        self.game_result(app.get()).is_some() || is_set_up && self.has_begun()
    }

    fn advance(&mut self, cx: &mut Context) {
        self.sitting.iter_mut().for_each(|sitting| sitting.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Open(step) | Action::Play(step) | Action::Skip(step) if !step.exists() => {}
            Action::Continue => {
                if cx.shows(play::Sheet::Result) {
                    cx.close_sheet();
                    cx.back();
                }
                match self.next(cx.get(), cx.get()) {
                    Some(step) => self.open(step, cx),
                    None => cx.go_to(Tab::Learn),
                }
            }
            Action::Open(step) => self.open(step, cx),
            Action::Unfold(unit) => self.unfolded = Some(unit),
            Action::Play(step) if cx.shows(Sheet::Game(step)) => self.play(step, cx),
            Action::Skip(step) if cx.shows(Sheet::Game(step)) => {
                self.records.stars.raise(&skipped(step), 1);
                self.move_past(step);
                cx.close_sheet();
            }
            Action::Play(_) | Action::Skip(_) => {}
            Action::Leave => leave(cx),
            Action::Hint => self.sitting.iter_mut().for_each(|sitting| sitting.hint_more()),
            Action::Next => match &mut self.sitting {
                Some(sitting) if sitting.stars().is_some() => cx.show(Sheet::Finished),
                Some(sitting) => sitting.go_on(),
                None => {}
            },
        }
    }

    fn board(&mut self, _: Screen, action: BoardAction, cx: &mut Context) {
        let (BoardAction::Touch(event), Some(sitting)) = (action, &mut self.sitting) else {
            return;
        };
        let BoardEvent::Moved(mv) = event else { return sitting.touch() };
        if !sitting.try_move(mv, cx) {
            return;
        }
        let (step, stars) = (sitting.step(), sitting.stars());
        let open = stars.is_none().then(|| (step.key(), sitting.grades().to_vec()));
        let waiting = self.records.place.get().open.as_ref();
        let is_replay = self.records.stars.get().of(&step.key()) > 0;
        if !is_replay || waiting.is_none_or(|(name, _)| *name == step.key()) {
            self.records.place.change(Change::Open(open));
        }
        today::keep_streak(cx);
        stars.into_iter().for_each(|stars| self.award(step, stars, cx));
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.sitting.take_if(|_| !cx.holds(Screen::Lesson));
        if self.sitting.is_none() && cx.is_on(Screen::Lesson) {
            cx.back();
        }
        self.follow_game(cx);
        if self.done() > 0 && !self.is_finished() && self.first_new(cx.get(), cx.get()).is_none() {
            self.records.stars.raise(END, 1);
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.sitting.as_ref()?.deadline()
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen == Screen::Lesson
    }
}

impl Lessons {
    /// The open lesson.
    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_deref()
    }

    /// How many lessons the player has finished.
    pub fn done(&self) -> u32 {
        self.records.stars.get().count(steps::LESSON)
    }

    /// Whether they have taken a step, or begun one.
    pub fn has_begun(&self) -> bool {
        let Place { latest, open, game } = self.records.place.get();
        self.done() > 0 || latest.is_some() || open.is_some() || game.is_some()
    }

    pub(super) fn earned_by(&self, game: GameId) -> Option<u8> {
        self.earned.filter(|&(id, _)| id == game).map(|(_, stars)| stars)
    }

    /// Whether they have taken every step from where they began.
    pub fn is_finished(&self) -> bool {
        self.records.stars.get().of(END) > 0
    }

    pub(super) fn hear_coach(&mut self, remark: Option<Remark>) {
        if let Some(sitting) = &mut self.sitting {
            sitting.hear_coach(remark);
        }
    }

    /// A bot that was beaten unaided need not be played again for the path.
    fn stars(&self, step: Step, stats: &Stats) -> u8 {
        let is_beaten =
            step.kind == Kind::Game && stats.totals().tally(step.plan().bot).unaided_wins > 0;
        if is_beaten { 3 } else { self.records.stars.get().stars(&step.key()) }
    }

    /// It has no star, and is no game that the player has turned down.
    fn is_new(&self, step: Step, stats: &Stats) -> bool {
        self.stars(step, stats) == 0 && self.records.stars.get().of(&skipped(step)) == 0
    }

    /// The first new step, from where the player began.
    fn first_new(&self, stats: &Stats, today: &Today) -> Option<Step> {
        Step::for_level(today.level()).find(|&step| self.is_new(step, stats))
    }

    /// A lesson that was left halfway, or the first new step after the latest, or else an earlier one.
    fn next(&self, stats: &Stats, today: &Today) -> Option<Step> {
        let Place { latest, open, .. } = self.records.place.get();
        let is_new = |step: &Step| self.is_new(*step, stats);
        let left = open.as_ref().and_then(|(name, _)| Step::all().find(|it| it.key() == *name));
        let onward = latest.as_ref().and_then(|name| {
            Step::all().skip_while(|step| step.key() != *name).skip(1).find(is_new)
        });
        left.filter(is_new).or(onward).or_else(|| self.first_new(stats, today))
    }

    fn open(&mut self, step: Step, cx: &mut Scope<Self>) {
        if step.lesson().is_none() {
            leave(cx);
            let begun = open_session(cx.get()).filter(|it| !it.game.plies().is_empty());
            let begun = begun.filter(|it| !it.is_over()).map(|it| (step.key(), it.id));
            return match begun.is_some() && begun == self.records.place.get().game {
                true => cx.dispatch(play::Action::Continue(Mode::Computer).into()),
                false => cx.show(Sheet::Game(step)),
            };
        }
        let open = self.records.place.get().open.as_ref().filter(|(name, _)| *name == step.key());
        let grades = open.map(|(_, grades)| grades.clone()).unwrap_or_default();
        self.sitting = Sitting::new(step, grades).map(Box::new);
        cx.open(Screen::Lesson);
    }

    fn award(&mut self, step: Step, stars: u8, cx: &mut Context) {
        if self.records.stars.get().of(&step.key()) == 0 {
            self.move_past(step);
        }
        self.records.stars.raise(&step.key(), stars.into());
        today::note(Practice::Lesson, cx);
    }

    fn move_past(&mut self, step: Step) {
        self.records.place.change(Change::Latest(step.key()));
        self.unfolded = None;
    }

    fn play(&mut self, step: Step, cx: &mut Scope<Self>) {
        let Some(bot) = step.bot() else { return };
        let is_set_up = step.kind == Kind::SmallGame;
        let game = NewGame {
            players: Players::Computer { bot, human: Side::White },
            control: None,
            start: if is_set_up { step.plan().small_game.start.clone() } else { <_>::default() },
            odds: None,
            is_set_up,
            script: Vec::new(),
            is_coached: cx.get::<Setup>().next_game().is_coached,
            bottom: None,
        };
        self.proposed = Some((step, open_game(cx)));
        cx.call(|setup: &mut Setup, cx| setup.propose(game, cx));
    }

    fn game_result<'a>(&self, stats: &'a Stats) -> Option<&'a BotResult> {
        stats.totals().result(self.records.place.get().game.as_ref()?.1)
    }

    /// Any finish earns a star, so that no defeat bars the way.
    fn follow_game(&mut self, cx: &mut Scope<Self>) {
        if let Some(result) = self.game_result(cx.get()) {
            let name = self.records.place.get().game.as_ref().map(|(name, _)| name);
            if let Some(step) = Step::all().find(|step| Some(&step.key()) == name) {
                let stars = match result.finish {
                    Finish::Win if result.is_rated || step.kind == Kind::SmallGame => 3,
                    Finish::Win | Finish::Draw => 2,
                    Finish::Loss => 1,
                };
                self.earned = Some((result.game, stars));
                self.award(step, stars, cx);
            }
            self.records.place.change(Change::Game(None));
        }
        let is_asking = cx.shows(setup::Sheet::Replace(Mode::Computer));
        if let Some((step, before)) = self.proposed.take_if(|_| !is_asking)
            && let Some(id) = open_game(cx).filter(|&id| Some(id) != before)
        {
            self.records.place.change(Change::Game(Some((step.key(), id))));
        }
        if self.records.place.get().game.is_none()
            && let Some((step, id)) = small_game_again(cx)
        {
            self.records.place.change(Change::Game(Some((step.key(), id))));
        }
    }
}

fn leave(cx: &mut Context) {
    if cx.is_on(Screen::Lesson) {
        cx.close_sheet();
        cx.back();
    }
}

fn open_session(play: &Play) -> Option<&Session> {
    play.game(Mode::Computer).map(|game| game.session())
}

fn open_game(cx: &Scope<Lessons>) -> Option<GameId> {
    open_session(cx.get()).map(|session| session.id)
}

/// The open game, if it is a rematch of a unit's small one.
fn small_game_again(cx: &Scope<Lessons>) -> Option<(Step, GameId)> {
    let session =
        open_session(cx.get()).filter(|it| it.is_set_up && !it.is_over() && !it.is_practice)?;
    let is_played = |step: &Step| {
        step.kind == Kind::SmallGame
            && step.bot() == session.players.bot_on(Side::Black)
            && step.plan().small_game.start == *session.game.position_at(0)
    };
    Step::all().find(is_played).map(|step| (step, session.id))
}

fn skipped(step: Step) -> String {
    format!("skipped:{}", step.key())
}
