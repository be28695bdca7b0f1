//! A game under review: the engine's work on it, and where the player is looking.

use bisaat_protocol::{RequestId, ThinkError};
use bisaat_review::{Exercise, MoveReview, Review, Reviewer};
use bisaat_rules::{DrawRule, Game, Side};

use super::{
    drill::Task,
    lessons::{Plan, own_sides},
    record::Cached,
};
use crate::{board::Seek, features::stats::Stats, game::PastGame, prelude::*, requests::Answered};

/// A line that leaves the game at a fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detour {
    /// How the move is punished.
    Refutation,
    /// What should have been played.
    Better,
}

#[derive(Debug)]
struct Following {
    detour: Detour,
    game: Game,
    /// How many plies of it are the game's own.
    shared: usize,
    shown: usize,
}

#[derive(Debug)]
enum Work {
    /// The store is being asked whether it has this review already.
    Looking(Box<Reviewer>),
    Running(Box<Reviewer>),
    Done(Review),
}

/// A game under review.
#[derive(Debug)]
pub struct GameReview {
    pub(crate) past: PastGame,
    /// Whether the store has the game.
    pub(crate) is_kept: bool,
    work: Work,
    /// The faults that a review in the background found, by their plies. They stand until this one
    /// gets there.
    known: Vec<(usize, MoveReview)>,
    stopped: bool,
    asked: Option<RequestId>,
    shown: usize,
    following: Option<Following>,
    bottom: Side,
    pub(super) plan: Option<Plan>,
    /// The lessons are over, and the coach is saying what went well.
    is_parting: bool,
}

impl GameReview {
    pub(crate) fn new(past: PastGame, is_kept: bool) -> Self {
        let work = Work::Looking(Reviewer::new(&past.game).into());
        let bottom = past.you.unwrap_or(Side::White);
        let (known, stopped, asked, shown, following, plan, is_parting) = Default::default();
        Self {
            past,
            is_kept,
            work,
            known,
            stopped,
            asked,
            shown,
            following,
            bottom,
            plan,
            is_parting,
        }
    }

    /// The game.
    pub fn past(&self) -> &PastGame {
        &self.past
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        match &self.work {
            Work::Looking(reviewer) | Work::Running(reviewer) => reviewer.review(),
            Work::Done(review) => review,
        }
    }

    /// How far the review is, from 0 to 1, until it is done.
    pub fn progress(&self) -> Option<f64> {
        match &self.work {
            Work::Looking(reviewer) | Work::Running(reviewer) => Some(reviewer.progress()),
            Work::Done(_) => None,
        }
    }

    /// Whether the engine was stopped before the end.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// How many plies of the game itself are played, up to the move being discussed.
    pub fn game_plies(&self) -> usize {
        self.shown
    }

    /// What the engine made of that move, once it has got there.
    pub fn current(&self) -> Option<&MoveReview> {
        let ply = self.shown.checked_sub(1)?;
        let known = || self.known.iter().find(|it| it.0 == ply).map(|it| &it.1);
        self.review().moves().get(ply).or_else(known)
    }

    /// The line that is being followed away from the game.
    pub fn detour(&self) -> Option<Detour> {
        self.following.as_ref().map(|following| following.detour)
    }

    /// The line on screen, and how many of its plies are played.
    pub fn line(&self) -> (&Game, usize) {
        self.following.as_ref().map_or((&self.past.game, self.shown), |it| (&it.game, it.shown))
    }

    /// How many plies of the line on screen are the game's own.
    pub fn shared_plies(&self) -> usize {
        self.following.as_ref().map_or(self.past.game.plies().len(), |it| it.shared)
    }

    /// The player's mistakes so far, or both sides' where neither is known to be theirs.
    pub fn exercises(&self) -> Vec<Exercise> {
        let sides = own_sides(&self.past).into_iter();
        let mut all: Vec<_> =
            sides.flat_map(|side| self.review().exercises(&self.past.game, side)).collect();
        all.sort_by_key(|exercise| exercise.ply);
        all
    }

    /// The board as the player sees it.
    pub fn board(&self) -> BoardView {
        let (game, shown) = self.line();
        let mut view = BoardView::of_game(game, shown, self.bottom);
        let Some(reviewed) = self.current().filter(|_| self.following.is_none()) else {
            return view;
        };
        view.badge =
            view.last_move.map(|[_, to]| (to, mark(reviewed))).filter(|it| !it.1.is_empty());
        if let Some(best) = reviewed.best.filter(|_| reviewed.label.is_fault()) {
            view.show_arrow(game.position_at(shown - 1), best);
        }
        if let Some((reason, reply)) =
            reviewed.reason.as_ref().and_then(|it| Some((it, it.reply()?)))
        {
            view.show_threats([[reply.from, reply.to]].into_iter().chain(reason.attacks()));
        }
        view
    }

    /// How many lessons the coach has drawn from it, once they are chosen.
    pub fn lesson_count(&self) -> Option<usize> {
        self.plan.as_ref()?.count()
    }

    /// Whether the coach is saying what went well.
    pub fn is_parting(&self) -> bool {
        self.is_parting
    }

    pub(super) fn lessons(&self) -> Option<Vec<Task>> {
        let plan = self.plan.as_ref().filter(|plan| plan.count().is_some())?;
        Some(plan.tasks(&self.past, self.review()))
    }

    /// Chooses the lessons of a finished review, and chooses again if the player changes sides.
    pub(super) fn plan_lessons(&mut self, stats: &Stats, cx: &mut Context) {
        let Work::Done(review) = &self.work else { return };
        cx.cancel(self.plan.take_if(|plan| plan.you != self.past.you).and_then(|old| old.asked));
        self.plan.get_or_insert_with(|| Plan::new(&self.past, review, stats)).ask_on(cx);
    }

    /// Turns to the player's best moment.
    pub(super) fn take_leave(&mut self) {
        let best = self.review().highlight(&own_sides(&self.past));
        self.look_at_game(best.map_or(0, |ply| ply + 1));
        self.is_parting = true;
    }

    pub(crate) fn bottom(&self) -> Side {
        self.bottom
    }

    pub(crate) fn face(&mut self, bottom: Side) {
        self.bottom = bottom;
    }

    /// Stepping back onto the game's own moves ends a detour.
    pub(crate) fn seek(&mut self, seek: Seek) {
        let (line, shown) = self.line();
        let plies = seek.from(shown, line.plies().len());
        match &mut self.following {
            Some(following) if plies > following.shared => following.shown = plies,
            _ => self.look_at_game(plies),
        }
    }

    pub(crate) fn look_at_game(&mut self, plies: usize) {
        (self.following, self.is_parting) = (None, false);
        self.shown = plies.min(self.past.game.plies().len());
    }

    pub(crate) fn follow(&mut self, detour: Detour) {
        let Some(current) = self.current() else { return };
        let (shared, moves) = match detour {
            Detour::Refutation => (self.shown, &current.refutation),
            Detour::Better => (self.shown - 1, &current.better),
        };
        let mut line = self.past.game.line();
        line.moves.splice(shared.., moves.iter().copied());
        let game = Game::from_line(line, DrawRule::ByClaim).ok().filter(|_| !moves.is_empty());
        self.following = game.map(|game| Following { detour, game, shared, shown: shared + 1 });
    }

    pub(crate) fn run(&mut self, run: bool) {
        self.stopped = !run;
    }

    pub(crate) fn take_cached(&mut self, cached: Option<Cached>) {
        let Work::Looking(reviewer) = &self.work else { return };
        self.work = match cached.filter(|cached| cached.fits(&self.past) && !cached.is_outdated) {
            Some(Cached { review, only: None, .. }) => Work::Done(review),
            Some(Cached { review, only: Some(side), .. }) => {
                let faults = review.moves_of(side).filter(|(_, mv)| mv.label.is_fault());
                self.known = faults.map(|(ply, mv)| (ply, mv.clone())).collect();
                Work::Running(reviewer.clone())
            }
            None => Work::Running(reviewer.clone()),
        };
    }

    fn answered(&mut self, answer: Answered, cx: &mut Context) {
        self.asked = None;
        match (answer, &mut self.work) {
            (Ok(answer), Work::Running(reviewer)) => reviewer.take(answer),
            (Err(ThinkError::Failed(cause)), _) => {
                self.stopped = true;
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => {}
        }
    }

    /// Whether it has a position of a game with a friend that is under way.
    pub(super) fn is_guarded(&self, cx: &Context) -> bool {
        cx.guards_game(&self.past.game)
    }

    /// Keeps the engine at work while that is `allowed`. Gives the review when it is newly done.
    pub(crate) fn settle(&mut self, allowed: bool, cx: &mut Context) -> Option<Cached> {
        let Work::Running(reviewer) = &self.work else { return None };
        match reviewer.question() {
            None => {
                let review = reviewer.review().clone();
                self.work = Work::Done(review.clone());
                return Some(Cached::of(&self.past, review));
            }
            Some(_) if self.stopped || !allowed || self.is_guarded(cx) => {
                cx.cancel(self.asked.take());
            }
            Some(_) if self.asked.is_some() => {}
            Some(question) => {
                self.asked = Some(cx.ask(
                    question,
                    |review: &mut super::Review, answer, cx: &mut Scope<_>| {
                        if let Some(game) = &mut review.game {
                            game.answered(answer, cx);
                        }
                    },
                ));
            }
        }
        None
    }
}

/// How the styles flag a move that stands out, for good or ill.
pub(super) fn mark(reviewed: &MoveReview) -> &'static str {
    match reviewed.praise {
        Some(_) => "praised",
        None if reviewed.label.is_fault() => reviewed.label.name(),
        None => "",
    }
}
