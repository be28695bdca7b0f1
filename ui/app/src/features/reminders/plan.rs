//! The player's wish for reminders, and the days that the phone has been given.

use std::time::Duration;

use bisaat_puzzles::{Date, LocalTime};
use serde::{Deserialize, Serialize};

use crate::storage::Document;

/// A player who ignores a week of reminders gets no more until they open the app. iOS tells the
/// days apart by their names, so this cannot be longer.
pub const DAYS_AHEAD: i32 = 7;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The hour of the local day, or `None` while they are off.
    pub hour: Option<u8>,
    pub plan: Option<Plan>,
    /// The player wants no warning of a deadline.
    pub mutes_deadlines: bool,
    /// They have been asked to allow those.
    pub has_asked_for_deadlines: bool,
    /// The latest day on which an earlier plan may have shown one.
    pub reminded_on: Option<Date>,
}

/// One reminder on each day from `first` to `last`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub first: Date,
    pub last: Date,
    pub hour: u8,
    /// Of the time zone in which it was made.
    pub utc_offset_minutes: i16,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Hour(Option<u8>),
    Planned(Option<Plan>, Option<Date>),
    MutesDeadlines(bool),
    AskedForDeadlines,
}

impl Document for Record {
    const VERSION: u32 = 1;
    type Change = Change;

    fn apply(&mut self, change: &Change) {
        match *change {
            Change::Hour(hour) => self.hour = hour,
            Change::MutesDeadlines(mutes) => self.mutes_deadlines = mutes,
            Change::AskedForDeadlines => self.has_asked_for_deadlines = true,
            Change::Planned(plan, reminded_on) => {
                (self.plan, self.reminded_on) = (plan, reminded_on);
            }
        }
    }
}

impl Record {
    /// The plan for now, and the latest day that has had its reminder.
    pub fn replan(&self, now: LocalTime, is_today_done: bool) -> (Option<Plan>, Option<Date>) {
        let (today, tomorrow) = (now.date(), now.date().plus_days(1));
        // A later day than any time zone has reached came from a wrong clock.
        let earlier = self.reminded_on.filter(|&day| day <= tomorrow);
        let reminded_on = self.plan.and_then(|plan| plan.latest_shown(now)).max(earlier);
        let plan = self.hour.map(|hour| {
            let passed = if is_today_done { today } else { latest_passed(hour, now) };
            let passed = reminded_on.map_or(passed, |day| day.max(passed));
            let (first, last) = (passed.plus_days(1), today.plus_days(DAYS_AHEAD - 1));
            Plan { first, last, hour, utc_offset_minutes: now.offset_minutes }
        });
        (plan, reminded_on)
    }
}

impl Plan {
    pub fn days(self) -> impl Iterator<Item = Date> {
        (0..=self.last.days_since(self.first)).map(move |days| self.first.plus_days(days))
    }

    /// A traveller's phone may have shown it by either zone's clock.
    fn latest_shown(self, now: LocalTime) -> Option<Date> {
        let offset_minutes = now.offset_minutes.max(self.utc_offset_minutes);
        let passed = latest_passed(self.hour, LocalTime { offset_minutes, ..now });
        (passed >= self.first).then(|| passed.min(self.last))
    }
}

/// The latest day on which `hour` has struck.
fn latest_passed(hour: u8, now: LocalTime) -> Date {
    let is_past = now.time_of_day() >= Duration::from_hours(hour.into());
    now.date().plus_days(if is_past { 0 } else { -1 })
}
