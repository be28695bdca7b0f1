//! A phone's reminders of the daily puzzle, of mistakes that are due, and of deadlines in games over
//! days. The app is not running when one shows, so it hands the phone the coming days, and again
//! whenever those change.

mod deadlines;
mod plan;

use std::time::Duration;

use bisaat_protocol::PermissionRequest;
use bisaat_puzzles::Date;

use self::plan::{Change, Record};
use super::{
    puzzles::{self, Puzzles},
    review::{self, Review},
    rooms::{Deadline, Rooms},
};
use crate::prelude::*;

/// The hours of the day on offer.
pub const HOURS: [u8; 4] = [8, 13, 17, 20];
const USUAL_HOUR: u8 = 17;

records! {
    // Each device has its own, since a backup must not turn them on.
    record: Record = Kept::local("reminders", Subject::SETTINGS),
}

/// The feature.
#[derive(Default)]
pub struct Reminders {
    pub(super) records: Records,
    /// Whether the system lets them show. It is `None` where there are none.
    is_allowed: Option<bool>,
    /// What the phone was last given.
    given: Option<Vec<Reminder>>,
}

/// One to show, by the local clock of wherever the phone then is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reminder {
    /// Its day.
    pub date: Date,
    /// Its hour.
    pub hour: u8,
    /// That day's puzzle is still to be solved.
    pub has_daily: bool,
    /// How many mistakes are due by then.
    pub mistakes: usize,
    /// If it is about a game, and not about those.
    pub warning: Option<Warning>,
}

/// Why a game over days needs the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    /// Their time is running out.
    YourMove,
    /// It is, if the friend has moved since the app was last open.
    MayBeYourMove,
}

/// What the player can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Turn them on or off.
    Turn(bool),
    /// Move them to this hour.
    At(u8),
    /// Turn the warnings of a deadline on or off.
    Warn(bool),
}

/// What their setting draws.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SettingView {
    /// `None` while they are off.
    pub hour: Option<u8>,
    /// Whether deadlines are warned of.
    pub warns: bool,
    /// They are on, but the system does not let them show.
    pub is_blocked: bool,
}

impl Feature for Reminders {
    type Action = Action;
    type Screen = NoScreens<Self>;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        let hour = match (action, self.records.record.get().hour) {
            _ if self.is_allowed.is_none() => return,
            (Action::Warn(warns), _) => {
                return self.records.record.change(Change::MutesDeadlines(!warns));
            }
            (Action::Turn(true), None) => {
                // Until the player has answered, nothing says that they are blocked.
                self.is_allowed = Some(true);
                permission(PermissionRequest::Ask, cx);
                Some(USUAL_HOUR)
            }
            (Action::Turn(false), Some(_)) => None,
            (Action::At(hour), Some(_)) if HOURS.contains(&hour) => Some(hour),
            _ => return,
        };
        self.records.record.change(Change::Hour(hour));
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if self.is_allowed.is_none() {
            return;
        }
        let (record, now) = (self.records.record.get(), cx.now.local());
        let is_done = record.hour.is_none() || reminder(now.date(), 0, cx).is_none();
        let (plan, reminded_on) = record.replan(now, is_done);
        if (plan, reminded_on) != (record.plan, record.reminded_on) {
            self.records.record.change(Change::Planned(plan, reminded_on));
        }
        let days = plan.into_iter().flat_map(|plan| plan.days().map(move |day| (day, plan.hour)));
        let deadlines = self.deadlines(cx.get());
        if !deadlines.is_empty()
            && !self.records.record.get().has_asked_for_deadlines
            && cx.is_visible
        {
            self.records.record.change(Change::AskedForDeadlines);
            permission(PermissionRequest::Ask, cx);
        }
        let mut wanted: Vec<_> =
            deadlines.iter().filter_map(|it| deadlines::warning(it, now)).collect();
        wanted.extend(days.filter_map(|(day, hour)| reminder(day, hour, cx)));
        wanted.sort_by_key(|it| (it.date, it.hour, it.warning.is_none(), it.warning));
        wanted.dedup_by_key(|it| (it.date, it.hour));
        if self.given.as_ref() != Some(&wanted) {
            self.given = Some(wanted.clone());
            cx.push(Effect::Remind(wanted));
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            // A phone that was restored from another's backup has the wish but not the permission.
            Event::Loaded if self.records.record.get().hour.is_some() => {
                permission(PermissionRequest::Ask, cx);
            }
            Event::Loaded | Event::Resumed => permission(PermissionRequest::Check, cx),
            _ => {}
        }
    }

    fn open_link(&mut self, link: &str, cx: &mut Scope<Self>) -> bool {
        if link != bisaat_protocol::REMINDER_LINK {
            return false;
        }
        // A phone does not say which was tapped, and a game has more to lose. A night may have come between.
        let soon = |it: &Deadline| cx.now.wall + deadlines::margin(it) + Duration::from_hours(13);
        if self.deadlines(cx.get()).iter().any(|it| it.at <= soon(it)) {
            cx.go_home();
            return true;
        }
        cx.go_to(Tab::Puzzles);
        match reminder(cx.now.today(), 0, cx) {
            Some(it) if it.has_daily => cx.dispatch(puzzles::Action::Today.into()),
            Some(_) => cx.dispatch(review::Action::DrillDue.into()),
            None => {}
        }
        true
    }
}

impl Reminders {
    /// `None` where there are no reminders.
    pub(super) fn setting(&self) -> Option<SettingView> {
        let &Record { hour, mutes_deadlines, has_asked_for_deadlines, .. } =
            self.records.record.get();
        let is_in_use = hour.is_some() || has_asked_for_deadlines && !mutes_deadlines;
        Some(SettingView {
            hour,
            warns: !mutes_deadlines,
            is_blocked: !self.is_allowed? && is_in_use,
        })
    }

    fn deadlines(&self, rooms: &Rooms) -> Vec<Deadline> {
        rooms.deadlines().filter(|_| !self.records.record.get().mutes_deadlines).collect()
    }
}

/// `None` if that day has nothing left to do.
fn reminder(date: Date, hour: u8, cx: &Scope<Reminders>) -> Option<Reminder> {
    let has_daily = !cx.get::<Puzzles>().is_daily_done(date);
    let mistakes = cx.get::<Review>().deck().due(date).count();
    (has_daily || mistakes > 0).then_some(Reminder {
        date,
        hour,
        has_daily,
        mistakes,
        warning: None,
    })
}

fn permission(request: PermissionRequest, cx: &mut Context) {
    cx.may_remind(request, |this: &mut Reminders, is_allowed, _: &mut Scope<_>| {
        // iOS refuses reminders until they are allowed, so they are given again.
        this.given = None;
        this.is_allowed = is_allowed;
    });
}
