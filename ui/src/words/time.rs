//! Dates and lengths of time in words.

use std::time::Duration;

use bisaat_app::game::Day;
use bisaat_puzzles::Date;

pub fn day(date: Date) -> String {
    let (_, month, day) = date.ymd();
    let weekday = t!(format!("weekday-{}", date.weekday().name()));
    t!("date-day", weekday = weekday, day = day, month = t!("month", number = month))
}

pub fn short_date(date: Date) -> String {
    any_date(date.into())
}

/// As much of it as is known.
pub fn any_date(Day(year, month, day): Day) -> String {
    match (month, day) {
        (0, _) => year.to_string(),
        (_, 0) => t!("date-month", month = t!("month", number = month), year = year),
        _ => t!("date-short", day = day, month = t!("month-short", number = month), year = year),
    }
}

pub fn month(date: Date) -> String {
    let (year, month, _) = date.ymd();
    t!("date-month", month = t!("month", number = month), year = year)
}

pub fn duration(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60) {
        (0, 0) => t!("duration-seconds", seconds = seconds),
        (0, minutes) => t!("duration-minutes", minutes = minutes),
        (hours, minutes) => t!("duration-hours", hours = hours, minutes = minutes),
    }
}

/// The same, with days, and with no minutes beside them.
pub fn rough(time: Duration) -> String {
    match (time.as_secs() / 86_400, time.as_secs() / 3600 % 24) {
        (0, _) => duration(time),
        (days, 0) => t!("duration-days", days = days),
        (days, hours) => t!("duration-days-hours", days = days, hours = hours),
    }
}
