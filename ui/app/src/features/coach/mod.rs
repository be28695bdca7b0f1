//! The coach, who explains things for other features: the moves of a coached game, the idea behind
//! a hint, and a wrong try at a puzzle or in a lesson. Each of those says what it waits for, and is told the answer.

use bisaat_protocol::{RequestId, ThinkError};
use bisaat_review::{Remark, Study, Topic};
use bisaat_rules::Game;

use super::{
    lessons::{self, Lessons},
    play::{Mode, OpenGame, Play},
    puzzles::{self, Puzzles},
    review::{self, Review},
    stats::Stats,
};
use crate::{game::GameId, prelude::*, requests::Answered};

/// The feature.
#[derive(Default)]
pub struct Coach {
    pub(super) records: (),
    /// The coach of the latest coached game, who remembers what has been said in it.
    tutor: Option<(GameId, bisaat_review::Coach)>,
    work: Option<Work>,
}

struct Work {
    client: Client,
    study: Study,
    asked: Option<RequestId>,
}

/// Who waits for the coach.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Client {
    Game,
    Puzzle,
    Drill,
    Lesson,
}

impl Feature for Coach {
    type Action = NoActions<Self>;
    type Screen = NoScreens<Self>;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, app: &App) -> bool {
        let is_puzzle = app.cx.is_on(puzzles::Screen::Puzzle)
            || app.cx.is_on(review::Screen::Drill)
            || app.cx.is_on(lessons::Screen::Lesson);
        is_puzzle || app.get::<Play>().game_on(app.screen()).is_some_and(OpenGame::needs_coach)
    }

    fn handle(&mut self, _: Self::Action, _: &mut Scope<Self>) {}

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if let Some(open) = cx.get::<Play>().game(Mode::Computer) {
            self.follow(open, cx);
        }
        let wanted = wanted(cx).filter(|_| cx.is_visible);
        let is_stale = |work: &mut Work| {
            wanted
                .is_none_or(|(client, _, game)| client != work.client || game != work.study.game())
        };
        cx.cancel(self.work.take_if(is_stale).and_then(|work| work.asked));
        let Some((client, topic, game)) = wanted else { return };
        let is_silent = |(_, tutor): &(GameId, bisaat_review::Coach)| {
            topic == Topic::TheirMove && !tutor.may_speak(game.plies().len())
        };
        // Advice here would be help in a game with a friend.
        let is_guarded =
            (0..2).any(|ago| cx.is_guarded(game.position_at(game.plies().len() - ago)));
        if self.work.is_none() && (is_guarded || self.tutor.as_ref().is_some_and(is_silent)) {
            return deliver(client, None, cx);
        }
        let study = || Study::new(topic, game.clone());
        let work = self.work.get_or_insert_with(|| Work { client, study: study(), asked: None });
        match work.study.question() {
            Some(_) if work.asked.is_some() => {}
            Some(question) => work.asked = Some(cx.ask(question, Self::answered)),
            None => {
                let remark = match (client, &mut self.tutor) {
                    (Client::Game, Some((_, tutor))) => tutor.remark(&work.study),
                    _ => work.study.refutation(),
                };
                self.work = None;
                deliver(client, remark, cx);
            }
        }
    }
}

impl Coach {
    /// Keeps up with the game against a bot, and gives its hint an idea.
    fn follow(&mut self, open: &OpenGame, cx: &mut Scope<Self>) {
        let session = open.session();
        if session.is_coached && self.tutor.as_ref().is_none_or(|(id, _)| *id != session.id) {
            let bot = session.players.human().and_then(|human| session.players.bot_on(!human));
            let level = cx.get::<Stats>().totals().level(bot);
            self.tutor = Some((session.id, bisaat_review::Coach::new(level)));
        }
        if let Some((_, tutor)) = self.tutor.as_mut().filter(|(id, _)| *id == session.id) {
            tutor.follow(session.game.plies().len(), open.overruled_at());
        }
        if let Some(best) = open.hint_without_clue() {
            let clue = bisaat_review::clue(&session.game, &best);
            cx.call(move |play: &mut Play, _| {
                play.bot_game_mut().into_iter().for_each(|game| game.take_clue(clue));
            });
        }
    }

    fn answered(&mut self, answer: Answered, cx: &mut Scope<Self>) {
        let Some(work) = &mut self.work else { return };
        work.asked = None;
        match answer {
            Ok(answer) => work.study.take(answer),
            // Play goes on without the coach. If the engine is gone, the bot's move will say so.
            Err(ThinkError::Failed(_)) => {
                deliver(work.client, None, cx);
                self.work = None;
            }
            Err(ThinkError::Cancelled) => {}
        }
    }
}

/// The game whose last move the screen waits to hear about.
fn wanted<'a>(cx: &Scope<'a, Coach>) -> Option<(Client, Topic, &'a Game)> {
    let wrong = |client, game: Option<&'a Game>| Some((client, Topic::WrongTry, game?));
    match cx.screen() {
        AnyScreen::Puzzles(_) => wrong(Client::Puzzle, cx.get::<Puzzles>().solver()?.unstudied()),
        AnyScreen::Review(_) => wrong(Client::Drill, cx.get::<Review>().drill()?.unstudied()),
        AnyScreen::Lessons(_) => wrong(Client::Lesson, cx.get::<Lessons>().sitting()?.unstudied()),
        screen => {
            let open = cx.get::<Play>().game_on(screen)?;
            Some((Client::Game, open.unstudied()?, &open.session().game))
        }
    }
}

fn deliver(client: Client, remark: Option<Remark>, cx: &mut Context) {
    match client {
        Client::Game => cx.call(|play: &mut Play, cx| {
            if let Some(game) = play.bot_game_mut() {
                game.hear_coach(remark, cx);
            }
        }),
        Client::Puzzle => cx.call(|puzzles: &mut Puzzles, _| puzzles.hear_coach(remark)),
        Client::Drill => cx.call(|review: &mut Review, _| review.hear_coach(remark)),
        Client::Lesson => cx.call(|lessons: &mut Lessons, _| lessons.hear_coach(remark)),
    }
}
