//! Daily results and the streak. The streak is worked out from a set of dates that only grows,
//! so no retry, journey or wrong clock can wipe it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Change, Date, Grade, LocalTime, NumberSet, Report};

/// How many days' move-by-move results are kept for sharing.
const KEPT_REPORTS: usize = 8;

/// A puzzle opened on its day may be finished this long into the next.
const GRACE_MINUTES: i16 = 3 * 60;

/// Which daily puzzles are solved, and which of them on their own day.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    solved: NumberSet,
    streak_days: NumberSet,
    /// The other days of the streak: those with any practice, and those that were forgiven.
    practice_days: NumberSet,
    /// The days whose solution was seen before it was found.
    shown: NumberSet,
    /// The time zone of the latest day added to the streak.
    last_offset_minutes: i16,
    /// The days played most lately, oldest first.
    reports: Vec<(Date, Report)>,
}

impl Dailies {
    /// Whether the puzzle of `date` is solved, on its day or later.
    pub fn is_solved(&self, date: Date) -> bool {
        self.solved.contains(date.days())
    }

    /// Whether `date` counts for a streak.
    pub fn in_streak(&self, date: Date) -> bool {
        self.counts(date.days())
    }

    /// Whether the puzzle of `date` was solved in time, with its solution unseen.
    pub fn was_solved_in_time(&self, date: Date) -> bool {
        self.streak_days.contains(date.days())
    }

    /// Whether the player saw the solution of `date` first, so that solving it adds to no streak.
    pub fn was_shown(&self, date: Date) -> bool {
        let is_shown = self.report(date).is_some_and(|report| report.grade() == Grade::Shown);
        (is_shown || self.shown.contains(date.days())) && !self.was_solved_in_time(date)
    }

    /// How many days' puzzles are solved.
    pub fn solved(&self) -> u32 {
        self.solved.count()
    }

    /// How the puzzle of `date` went up to its first solve, if it is among the last few played.
    pub fn report(&self, date: Date) -> Option<&Report> {
        self.reports.iter().find(|(day, _)| *day == date).map(|(_, report)| report)
    }

    /// The days in a row up to today, or up to yesterday while today's is still to do.
    pub fn streak(&self, now: LocalTime) -> u32 {
        let today = now.date();
        let earliest = self.date_before_travel(now).plus_days(-1);
        let mut days = (earliest.days()..=today.days()).rev();
        // Flying west can make a solved day tomorrow again.
        let tomorrow = today.days() + 1;
        let Some(last) = days.find(|&day| self.counts(day)) else {
            return self.counts(tomorrow).into();
        };
        let counts = |day: &u32| self.counts(*day);
        ((0..=last).rev().take_while(counts).count() + (last + 1..).take_while(counts).count())
            as u32
    }

    /// The longest streak so far.
    pub fn best_streak(&self) -> u32 {
        let (mut best, mut run, mut expected) = (0, 0, 0);
        for day in self.all_days().iter() {
            run = if day == expected { run + 1 } else { 1 };
            (best, expected) = (best.max(run), day + 1);
        }
        best
    }

    pub(super) fn apply(&mut self, change: &Change) {
        let Some(day) = change.day else { return };
        if !self.is_solved(day.date) {
            self.keep_report(day.date, &change.report);
        }
        if self.was_shown(day.date) {
            self.shown.insert(day.date.days());
        }
        if !change.solved() {
            return;
        }
        self.solved.insert(day.date.days());
        let is_in_time = change.now.date() == day.date || Self::is_in_grace(change);
        if is_in_time && !self.was_shown(day.date) {
            self.extend_streak(day.date, change.now);
            self.streak_days.insert(day.date.days());
        }
    }

    /// Whether it is a daily puzzle that was opened on its day, and still counts for that day.
    pub(super) fn is_in_grace(change: &Change) -> bool {
        let offset_minutes = change.now.offset_minutes.saturating_sub(GRACE_MINUTES);
        let lately = LocalTime { offset_minutes, ..change.now }.date();
        change.day.is_some_and(|day| day.on_the_day && lately <= day.date)
    }

    pub(super) fn join(&mut self, other: &Self) {
        let zone = |copy: &Self| (copy.all_days().iter().last(), copy.last_offset_minutes);
        self.last_offset_minutes = zone(self).max(zone(other)).1;
        // The report of a day is that of the copy which did best on it, and the latest days stay.
        let merit = |copy: &Self, date| {
            let marks = copy.report(date).map(|it| Reverse((it.marks.clone(), it.mistakes)));
            marks.map(|marks| (copy.is_solved(date), marks))
        };
        let mut reports: Vec<(Date, Report)> = Vec::new();
        for (date, _) in self.reports.iter().chain(&other.reports) {
            let best = if merit(other, *date) > merit(self, *date) { other } else { &*self };
            if let Err(place) = reports.binary_search_by_key(date, |(day, _)| *day) {
                reports.insert(place, (*date, best.report(*date).cloned().unwrap_or_default()));
            }
        }
        self.reports = reports.split_off(reports.len().saturating_sub(KEPT_REPORTS));
        self.solved.join(&other.solved);
        self.streak_days.join(&other.streak_days);
        self.practice_days.join(&other.practice_days);
        self.shown.join(&other.shown);
    }

    fn counts(&self, day: u32) -> bool {
        self.streak_days.contains(day) || self.practice_days.contains(day)
    }

    fn all_days(&self) -> NumberSet {
        let mut days = self.streak_days.clone();
        days.join(&self.practice_days);
        days
    }

    fn keep_report(&mut self, date: Date, report: &Report) {
        match self.reports.iter_mut().find(|(day, _)| *day == date) {
            Some((_, earlier)) => earlier.absorb(report),
            None => self.reports.push((date, report.clone())),
        }
        self.reports.drain(..self.reports.len().saturating_sub(KEPT_REPORTS));
    }

    pub(super) fn extend_streak(&mut self, date: Date, now: LocalTime) {
        // Flying east shortens a day or skips it. That day is forgiven if it has not ended in the
        // time zone that the player left.
        let at_home = self.date_before_travel(now);
        if self.in_streak(at_home.plus_days(-1)) || self.in_streak(at_home) {
            for skipped in at_home.days()..date.days() {
                self.practice_days.insert(skipped);
            }
        }
        if !self.in_streak(date) && self.practice_days.insert(date.days()) {
            self.last_offset_minutes = now.offset_minutes;
        }
    }

    /// The date where the streak was last extended, if that is behind the date here.
    fn date_before_travel(&self, now: LocalTime) -> Date {
        let offset_minutes = self.last_offset_minutes.min(now.offset_minutes);
        LocalTime { offset_minutes, ..now }.date()
    }
}
