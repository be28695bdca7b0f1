//! Keeps the open games, their records, the history and the stats in step. All of it follows from
//! what is stored, so it holds after a kill, an import or another window's save.

use std::time::Duration;

use bisaat_protocol::Key;
use serde_json::Value;

use super::{GameSlot, Mode, Notice, OpenGame, Play, Screen, Session, SlotChange};
use crate::{
    features::{
        achievements::{Achievements, Opposition, Played},
        history::History,
        stats::Stats,
        today,
    },
    game::{GameId, PastGame},
    prelude::*,
    storage::decode,
};

/// A game against a bot keeps the streak, if it was this long and ended this lately.
const PRACTICE_PLIES: usize = 10;
const FRESH: Duration = Duration::from_mins(1);

impl Play {
    /// Whether an import must give this record to [`Self::join_open_games`].
    pub(crate) fn joins(&self, key: &Key) -> bool {
        Mode::ALL.into_iter().any(|mode| self.slot(mode).key() == key)
    }

    /// Takes in a backup's open games. One that either side has since finished does not reopen.
    pub(crate) fn join_open_games(&mut self, copies: &[(Key, Value)], cx: &mut Scope<Self>) {
        for mode in Mode::ALL {
            let copy = copies.iter().find(|(key, _)| key == self.slot(mode).key());
            let copy = copy.and_then(|(_, record)| decode::<GameSlot>(record.clone()).ok());
            let mut theirs = copy.map(|(slot, _)| slot).unwrap_or_default();
            let has_ended = |game: &Session| {
                let is_finished = cx.get::<History>().list().has_finished(game.id);
                !game.is_over() && (has_ended_before(game, cx) || is_finished)
            };
            theirs.open.take_if(|game| has_ended(game));
            if let Some(stale) = self.slot(mode).get().open.clone().filter(has_ended) {
                self.slot_mut(mode).change(SlotChange::Left(stale));
            }
            self.slot_mut(mode).join(&theirs);
            self.reopen(mode, cx);
        }
    }

    /// Format 1 played on under the same name after an end was taken back.
    pub(super) fn reopen_at_start(&mut self, mode: Mode, cx: &mut Scope<Self>) {
        self.reopen(mode, cx);
        let ours = self.game(mode).map(OpenGame::session);
        if let Some(ours) = ours.filter(|it| !it.is_over() && has_ended_before(it, cx)) {
            let practice = ours.as_practice(cx);
            self.open_new(practice, cx);
        }
    }

    /// Catches up with the record, after another tab has changed it. A different game that is
    /// under way here stays, and so does a result on screen.
    pub(super) fn follow_store(&mut self, mode: Mode, cx: &mut Scope<Self>) {
        let stored = self.slot(mode).get().open.as_ref().map(Session::stamp);
        let follows = self.game(mode).map(OpenGame::session).is_none_or(|ours| {
            let is_same_game = stored.is_some_and(|(id, ..)| id == ours.id);
            let is_in_use = if ours.is_over() {
                cx.holds(Screen::Game(mode))
            } else {
                ours.has_begun() && !has_ended_before(ours, cx)
            };
            stored != Some(ours.stamp()) && (is_same_game || !is_in_use)
        });
        if follows {
            self.reopen(mode, cx);
        }
    }

    /// Makes an open game agree with what another window has done to the same game.
    pub(super) fn agree_with_store(&mut self, mode: Mode, cx: &mut Scope<Self>) {
        let Some(game) = &mut self.games[mode as usize] else { return };
        let slot = self.records.slot(mode).get();
        let (ours, has_other_end) = (game.session(), slot.has_other_end(game.session()));
        match slot.open.as_ref().filter(|stored| stored.id == ours.id) {
            Some(stored) if stored.game != ours.game => self.reopen(mode, cx),
            Some(stored) if stored.aided => game.mark_aided(),
            _ => {}
        }
        let Some(ours) = self.game(mode).map(OpenGame::session) else { return };
        if !ours.is_over() && has_ended_before(ours, cx) {
            let stale = SlotChange::Left(ours.clone());
            self.slot_mut(mode).change(stale);
        } else if !has_other_end {
            return;
        }
        self.reopen(mode, cx);
        if cx.is_on(Screen::Game(mode)) {
            cx.tell(Notice::EndedBefore);
        }
    }

    /// Hands each unfiled game to the history, the stats and the badges. A second time is harmless.
    pub(super) fn file_games(&mut self, cx: &mut Context) {
        for mode in Mode::ALL {
            let slot = self.records.slot(mode);
            // The store may yet answer that another window finished it first.
            if slot.is_saving() {
                continue;
            }
            for session in &slot.get().unfiled {
                if !self.filing.contains(&(mode, session.stamp())) {
                    self.filing.push((mode, session.stamp()));
                    file(session, cx);
                }
            }
        }
    }

    /// Lets go of those games once every save has ended.
    pub(super) fn release_filed(&mut self, cx: &Context) {
        for (mode, stamp) in self.filing.extract_if(.., |_| cx.is_saved) {
            self.records.slot(mode).change(SlotChange::Filed(stamp));
        }
    }

    pub(super) fn forget(&mut self, mode: Mode, id: GameId, cx: &mut Scope<Self>) {
        let slot = self.slot_mut(mode);
        if slot.get().open.iter().chain(&slot.get().unfiled).any(|game| game.id == id) {
            slot.change(SlotChange::Deleted(id));
            self.follow_store(mode, cx);
        }
    }

    /// Opens the stored game of `mode`, in place of whatever was open.
    fn reopen(&mut self, mode: Mode, cx: &mut Context) {
        let stored = self.slot(mode).get().open.clone();
        self.replace(mode, stored.filter(|session| session.players.mode() == mode), cx);
    }
}

fn has_ended_before(session: &Session, cx: &Scope<Play>) -> bool {
    cx.get::<Stats>().totals().has_counted(session.id)
        || cx.get::<Achievements>().has_counted(session.id)
}

fn file(session: &Session, cx: &mut Context) {
    let (past, human) = (PastGame::from(session), session.players.human());
    let played = Played {
        id: past.id,
        opposition: if human.is_some() { Opposition::Bot } else { Opposition::SameDevice },
        game: past.game.clone(),
        unaided: human.filter(|_| session.unrated().is_none()),
        rating_gap: None,
    };
    cx.call(move |badges: &mut Achievements, cx| badges.credit(&played, cx));
    if let Some(result) = session.bot_result() {
        cx.call(move |stats: &mut Stats, _| stats.count(result));
        // One that is filed from a backup, or after a night, is no practice of today's.
        if cx.now.wall.since(result.at) < FRESH && session.game.plies().len() >= PRACTICE_PLIES {
            today::keep_streak(cx);
        }
    }
    cx.call(|history: &mut History, cx| history.keep(past, cx));
}
