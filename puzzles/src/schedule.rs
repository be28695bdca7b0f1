//! The frozen schedule: which puzzle belongs to which date, the same for everyone and for ever.

use crate::{Date, PuzzleId, Set};

/// How many puzzles the course has.
pub const COURSE_LENGTH: u16 = 36;

/// The numbers of its first puzzles, as they are played: no sacrifice comes before the plain mates.
const COURSE_OPENING: [u16; 10] = [3, 4, 6, 7, 8, 9, 10, 2, 1, 5];

/// The numbers of the course's puzzles, in the order in which they are played.
pub fn course_order() -> impl Iterator<Item = u16> {
    COURSE_OPENING.into_iter().chain(COURSE_OPENING.len() as u16 + 1..=COURSE_LENGTH)
}

/// Where in that order the puzzle with this number comes, from 1. Players see only this.
pub fn course_place(number: u16) -> u16 {
    (1..).zip(course_order()).find(|it| it.1 == number).map_or(number, |it| it.0)
}

/// Days until the daily puzzles repeat. Whole weeks, so that each keeps its weekday.
pub const DAILY_CYCLE: u16 = 735;

/// Monday 5 January 2026, the day of `daily-1`.
pub const FIRST_DAILY: Date = Date::from_days(20_458);

/// The puzzle of `date`. The cycle also runs backwards, so even a wrong clock gets one.
pub fn daily_id(date: Date) -> PuzzleId {
    let place = date.days_since(FIRST_DAILY).rem_euclid(DAILY_CYCLE.into());
    PuzzleId { set: Set::Daily, number: place as u16 + 1 }
}
