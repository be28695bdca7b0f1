//! When to warn of a deadline in a game over days.

use std::time::Duration;

use bisaat_puzzles::LocalTime;
use bisaat_rules::Timestamp;

use super::{Reminder, Warning};
use crate::features::rooms::Deadline;

/// Nobody is woken for a game of chess.
const WAKING_HOURS: std::ops::RangeInclusive<u8> = 9..=21;
const LAST_CALL: Duration = Duration::from_hours(1);

/// How long before the deadline, at the least. A day also keeps it within the week that iOS needs.
pub fn margin(deadline: &Deadline) -> Duration {
    Duration::from_hours(if deadline.days == 1 { 4 } else { 24 })
}

/// No word comes while the app is closed, so the friend is assumed to have moved at once.
pub fn warning(deadline: &Deadline, now: LocalTime) -> Option<Reminder> {
    let at = deadline.at;
    let warning = if deadline.is_own_move { Warning::YourMove } else { Warning::MayBeYourMove };
    [margin(deadline), LAST_CALL].into_iter().find_map(|margin| {
        let latest =
            LocalTime { at: Timestamp(at.since(Timestamp(0) + margin).as_millis() as u64), ..now };
        let (date, hour) = match hour_of(latest) {
            hour if hour < *WAKING_HOURS.start() => {
                (latest.date().plus_days(-1), *WAKING_HOURS.end())
            }
            hour => (latest.date(), hour.min(*WAKING_HOURS.end())),
        };
        let reminder =
            Reminder { date, hour, has_daily: false, mistakes: 0, warning: Some(warning) };
        ((date, hour) > (now.date(), hour_of(now))).then_some(reminder)
    })
}

fn hour_of(time: LocalTime) -> u8 {
    (time.time_of_day().as_secs() / 3600) as u8
}
