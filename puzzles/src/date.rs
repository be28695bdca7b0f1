//! Calendar dates from 1970 to 9999, and the local time that gives one.

use std::{fmt, str::FromStr, time::Duration};

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::named::named_enum;

const FIRST_YEAR: u16 = 1970;
/// 31 December 9999.
const LAST_DAY: u32 = 2_932_896;
const MINUTES_A_DAY: i64 = 24 * 60;

named_enum! {
    /// A day of the week.
    #[expect(missing_docs, reason = "the variants are the days' names")]
    Weekday {
        Monday = "monday",
        Tuesday = "tuesday",
        Wednesday = "wednesday",
        Thursday = "thursday",
        Friday = "friday",
        Saturday = "saturday",
        Sunday = "sunday",
    }
}

/// A moment, and the time zone that the player is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalTime {
    /// The moment.
    pub at: Timestamp,
    /// Minutes east of UTC: 300 in Karachi. JavaScript's `getTimezoneOffset` has the other sign.
    pub offset_minutes: i16,
}

impl LocalTime {
    /// The date on the player's calendar.
    pub fn date(self) -> Date {
        let minutes = (self.at.0 / 60_000) as i64 + i64::from(self.offset_minutes);
        Date::nearest(minutes.div_euclid(MINUTES_A_DAY))
    }

    /// How long ago that day began.
    pub fn time_of_day(self) -> Duration {
        let minutes = (self.at.0 / 60_000) as i64 + i64::from(self.offset_minutes);
        Duration::from_millis(
            minutes.rem_euclid(MINUTES_A_DAY) as u64 * 60_000 + self.at.0 % 60_000,
        )
    }

    /// How long until it ends.
    pub fn rest_of_day(self) -> Duration {
        Duration::from_secs(MINUTES_A_DAY as u64 * 60) - self.time_of_day()
    }
}

/// A day of the Gregorian calendar. It displays, parses and serialises as `2026-01-05`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(u32);

/// The text is no date.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a date is written as 2026-01-05, in a year from 1970 to 9999")]
pub struct DateError;

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let exists = (FIRST_YEAR..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then(|| {
            let months: u32 = (1..month).map(|month| u32::from(month_length(year, month))).sum();
            Self(days_before(year) + months + u32::from(day) - 1)
        })
    }

    pub(crate) const fn from_days(days_since_1970: u32) -> Self {
        Self(days_since_1970)
    }

    pub(crate) fn days(self) -> u32 {
        self.0
    }

    fn nearest(days: i64) -> Self {
        Self(days.clamp(0, LAST_DAY.into()) as u32)
    }

    /// The year, month and day.
    pub fn ymd(self) -> (u16, u8, u8) {
        let mut year = FIRST_YEAR + (self.0 / 366) as u16;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut rest) = (1, self.0 - days_before(year));
        while rest >= month_length(year, month).into() {
            rest -= u32::from(month_length(year, month));
            month += 1;
        }
        (year, month, rest as u8 + 1)
    }

    /// The day of the week.
    pub fn weekday(self) -> Weekday {
        // 1970 began on a Thursday.
        Weekday::ALL[(self.0 as usize + Weekday::Thursday as usize) % 7]
    }

    /// The date `days` later, or earlier if negative. It stops at the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Self {
        Self::nearest(i64::from(self.0) + i64::from(days))
    }

    /// How many days after `other` this is.
    pub fn days_since(self, other: Self) -> i32 {
        self.0 as i32 - other.0 as i32
    }

    /// The first day of this date's month.
    pub fn first_of_month(self) -> Self {
        self.plus_days(1 - i32::from(self.ymd().2))
    }

    /// How many days this date's month has.
    pub fn days_in_month(self) -> u8 {
        let (year, month, _) = self.ymd();
        month_length(year, month)
    }
}

fn leap_years_through(year: u16) -> u32 {
    u32::from(year / 4 - year / 100 + year / 400)
}

fn days_before(year: u16) -> u32 {
    let leap_days = leap_years_through(year - 1) - leap_years_through(FIRST_YEAR - 1);
    365 * u32::from(year - FIRST_YEAR) + leap_days
}

fn month_length(year: u16, month: u8) -> u8 {
    match month {
        2 if leap_years_through(year) > leap_years_through(year - 1) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let parsed = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        parsed().filter(|date| date.to_string() == text).ok_or(DateError)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}
