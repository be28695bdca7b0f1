//! The review of many games in the background. It gives way at once to the player.

use std::{collections::BTreeSet, time::Duration};

use bisaat_protocol::{Environment, RequestId, ThinkError};
use bisaat_review::Reviewer;

use super::{Insights, record::PlanChange};
use crate::{
    features::{
        play::Play,
        review::{Fetched, Review, fetch_reviewed},
    },
    game::{GameId, PastGame},
    prelude::*,
    requests::Answered,
};

/// It goes on when the player has done nothing for this long.
const QUIET: Duration = Duration::from_millis(1200);
/// One core is the player's. More than so many others would make a phone hot.
const MOST_LANES: usize = 3;

#[derive(Default)]
pub(super) struct Batch {
    lanes: Vec<Lane>,
    /// Once the host has been asked. It is 0 until the answer comes.
    cores: Option<usize>,
    /// The games that have been done or given up, so that none is tried again and again.
    tried: BTreeSet<GameId>,
    /// It is paused because the engine failed.
    pub has_failed: bool,
}

/// The work on one game.
struct Lane {
    id: GameId,
    /// Once the game has been read.
    work: Option<(PastGame, Reviewer)>,
    reading: Option<RequestId>,
    asked: Option<RequestId>,
}

impl Batch {
    pub fn may_work(&self, cx: &Scope<Insights>) -> bool {
        let is_offline_game = cx.get::<Play>().game_on(cx.screen()).is_some_and(|it| !it.is_over());
        let is_playing =
            is_offline_game || matches!(cx.screen(), AnyScreen::Rooms(_)) || cx.engine_is_barred();
        cx.is_visible && !is_playing && !cx.engine_is_awaited() && Self::wakes_at(cx).is_none()
    }

    /// When the player will have been quiet for long enough, unless they have.
    pub fn wakes_at(cx: &Context) -> Option<Instant> {
        Some(cx.acted_at + QUIET).filter(|&at| at > cx.now.steady)
    }

    pub fn has_tried(&self, id: GameId) -> bool {
        self.tried.contains(&id)
    }

    pub fn drop_game(&mut self, id: GameId, cx: &mut Context) {
        self.lanes.extract_if(.., |lane| lane.id == id).for_each(|lane| lane.end(cx));
    }

    fn lane(&mut self, id: GameId) -> Option<&mut Lane> {
        self.lanes.iter_mut().find(|lane| lane.id == id)
    }
}

impl Lane {
    fn end(self, cx: &mut Context) {
        self.reading.into_iter().for_each(|id| cx.forget(id));
        cx.cancel(self.asked);
    }

    /// The game is read before the review, and again after it, since it may have been changed or
    /// deleted in another window meanwhile.
    fn work_on(&mut self, cx: &mut Context) {
        let id = self.id;
        match self.work.as_ref().and_then(|(_, reviewer)| reviewer.question()) {
            _ if self.reading.or(self.asked).is_some() => {}
            Some(question) => {
                let take = move |it: &mut Insights, answer, cx: &mut Scope<_>| {
                    it.take_answer(id, answer, cx);
                };
                self.asked = Some(cx.ask_in_background(question, take));
            }
            None => {
                self.reading =
                    Some(fetch_reviewed([id], cx, move |it: &mut Insights, games, cx| {
                        it.take_game(id, games.into_iter().next(), cx);
                    }));
            }
        }
    }
}

impl Insights {
    pub(super) fn settle_batch(&mut self, cx: &mut Scope<Self>) {
        let left = self.plan().left as usize;
        self.batch.lanes.drain(left.min(self.batch.lanes.len())..).for_each(|lane| lane.end(cx));
        if !self.plan().is_running() || !self.batch.may_work(cx) {
            return self.batch.lanes.iter_mut().for_each(|lane| cx.cancel(lane.asked.take()));
        }
        let cores = *self.batch.cores.get_or_insert_with(|| {
            cx.ask_environment(|it: &mut Self, environment: Environment, _: &mut Scope<_>| {
                it.batch.cores = Some(environment.cores);
            });
            0
        });
        let lanes = cores.saturating_sub(1).clamp(1, MOST_LANES).min(left);
        if self.batch.lanes.len() < lanes && self.ledger.is_whole() {
            let Batch { lanes: busy, tried, .. } = &mut self.batch;
            let is_free = |id: &GameId| !tried.contains(id) && busy.iter().all(|it| it.id != *id);
            let next = self.ledger.unreviewed().filter(is_free).take(lanes - busy.len());
            let new = |id| Lane { id, work: None, reading: None, asked: None };
            busy.extend(Vec::from_iter(next).into_iter().map(new));
            if busy.is_empty() {
                self.records.plan.change(PlanChange::End);
            }
        }
        self.batch.lanes.iter_mut().for_each(|lane| lane.work_on(cx));
    }

    fn take_game(&mut self, id: GameId, game: Option<Fetched>, cx: &mut Context) {
        let Some(lane) = self.batch.lane(id) else { return };
        lane.reading = None;
        let mut change = PlanChange::Step;
        match (game, lane.work.take()) {
            (Some((past, None)), Some((was, reviewer)))
                if (&past.game, past.you) == (&was.game, was.you) =>
            {
                let review = reviewer.review().clone();
                cx.call(move |it: &mut Review, cx| it.file(&past, review, cx));
            }
            // Its review would be help in a game with a friend.
            (Some((past @ PastGame { you: Some(side), .. }, None)), _)
                if !cx.guards_game(&past.game) =>
            {
                let reviewer = Reviewer::of_faults(&past.game, side);
                lane.work = Some((past, reviewer));
                return;
            }
            (Some((_, Some(_))), _) => {}
            _ => change = PlanChange::Skip,
        }
        self.batch.drop_game(id, cx);
        self.batch.tried.insert(id);
        self.ledger.outdate(id);
        self.records.plan.change(change);
    }

    fn take_answer(&mut self, id: GameId, answer: Answered, cx: &mut Context) {
        let Some(lane) = self.batch.lane(id) else { return };
        lane.asked = None;
        match (answer, &mut lane.work) {
            (Ok(answer), Some((_, reviewer))) => reviewer.take(answer),
            (Err(ThinkError::Failed(cause)), _) => {
                self.batch.has_failed = true;
                self.records.plan.change(PlanChange::Pause(true));
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => {}
        }
    }
}
