//! What a game's tags say of when, where and how fast it was played.

use bisaat_puzzles::{Date, LocalTime};
use bisaat_rooms::online::Speed;
use bisaat_rules::{Side, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Origin, PastGame, Site};

/// A date of any year. A month or a day that is not known is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16, pub u8, pub u8);

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        let (year, month, day) = date.ymd();
        Self(year, month, day)
    }
}

impl Day {
    /// With the year last there is no telling the month from the day, unless dots divide them.
    fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<_> = text.split(['.', '-', '/']).map(str::trim).collect();
        if parts[0].len() < 4 {
            parts.reverse();
            parts.truncate(if text.contains('.') { 3 } else { 1 });
        }
        let part = |at: usize, most| parts.get(at)?.parse().ok().filter(|&it: &u8| it <= most);
        let year = Some(parts[0]).filter(|year| year.len() == 4)?.parse().ok()?;
        let month = part(1, 12).unwrap_or(0);
        Some(Self(year, month, part(2, 31).filter(|_| month > 0).unwrap_or(0)))
    }
}

/// How much time the players had.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// A clock of this speed.
    Live(Speed),
    /// Days for each move.
    Daily,
}

/// Puts games in the order of their play: the day, the second, and then the round.
pub(crate) type Played = (Day, u32, u16);

impl PastGame {
    /// The day on which it was played, if that is known.
    pub fn day(&self) -> Option<Day> {
        ["Date", "UTCDate"].into_iter().find_map(|name| Day::parse(self.tag(name)?))
    }

    /// A game with no date counts as played when it came here.
    pub(crate) fn played(&self) -> Played {
        let dated = self.tag("UTCDate").and_then(Day::parse).or_else(|| self.day());
        let Some(day) = dated.filter(|_| self.origin == Origin::Imported) else {
            let at = LocalTime { at: self.at, offset_minutes: 0 };
            return (at.date().into(), at.time_of_day().as_secs() as u32, 0);
        };
        let times = ["UTCTime", "StartTime", "Time", "EndTime"];
        let second = times.into_iter().find_map(|name| second_of_day(self.tag(name)?));
        let round = self.tag("Round").and_then(|round| round.split('.').next()?.parse().ok());
        (day, second.unwrap_or(0), round.unwrap_or(0))
    }

    /// Its pace, if it had a clock.
    pub fn pace(&self) -> Option<Pace> {
        // Lichess gives such games no time control.
        if self.tag("Event").is_some_and(|event| event.to_lowercase().contains("correspondence")) {
            return Some(Pace::Daily);
        }
        let (moves, control) = self.first_period()?;
        let is_daily = moves == "1" && control.base_seconds >= 3600;
        Some(if is_daily { Pace::Daily } else { Pace::Live(Speed::of(control)) })
    }

    /// Its clock, if it had one for the whole game.
    pub(crate) fn control(&self) -> Option<TimeControl> {
        self.first_period().filter(|(moves, _)| moves.is_empty()).map(|(_, control)| control)
    }

    /// The clock that it began with, and for how many moves that was, if the tag says.
    fn first_period(&self) -> Option<(&str, TimeControl)> {
        let period = self.tag("TimeControl")?.split(':').next()?;
        let (moves, time) = period.split_once('/').unwrap_or(("", period));
        let (base, increment) = time.split_once('+').unwrap_or((time, "0"));
        let (base_seconds, increment_seconds) = (base.parse().ok()?, increment.parse().ok()?);
        Some((moves, TimeControl { base_seconds, increment_seconds }))
    }

    /// The rating of whoever played `side`.
    pub(crate) fn rating(&self, side: Side) -> Option<u16> {
        let tag = self.tag(if side == Side::White { "WhiteElo" } else { "BlackElo" })?;
        tag.parse().ok().filter(|&rating| rating > 0)
    }

    /// The site on which it was played, and its id there.
    pub fn on_site(&self) -> Option<(Site, &str)> {
        let links = ["Link", "Site"].into_iter().filter_map(|name| self.tag(name));
        links.filter(|_| self.chapter().is_none()).find_map(Site::game_in)
    }

    /// What it is called, if not after its players.
    pub(crate) fn own_title(&self) -> Option<&str> {
        let has_no_names = Side::BOTH.into_iter().all(|side| self.name(side).is_empty());
        let event = self.tag("Event").filter(|_| has_no_names && self.origin == Origin::Imported);
        self.chapter().map(|(_, name)| name).or(event).filter(|name| !name.is_empty())
    }

    /// The ids of its study and its chapter on Lichess.
    pub(super) fn chapter_link(&self) -> Option<String> {
        let links =
            ["ChapterURL", "Site"].into_iter().filter_map(|name| Site::path_in(self.tag(name)?));
        let mut chapters =
            links.filter(|it| matches!((it.0, &it.1[..]), (Site::Lichess, ["study", _, _])));
        chapters.next().map(|(_, path)| path.join("/"))
    }

    /// The study that it is a chapter of, and the chapter's name.
    pub fn chapter(&self) -> Option<(&str, &str)> {
        let event = self.tag("Event").unwrap_or_default();
        let is_linked = |name| self.tag(name).is_some_and(|it| it.contains("lichess.org/study/"));
        let parts = event.split_once(": ");
        match (self.tag("StudyName"), self.tag("ChapterName")) {
            (Some(study), chapter) => Some((study, chapter.unwrap_or(event))),
            (None, Some(chapter)) => Some((parts.map_or(event, |it| it.0), chapter)),
            // Older exports have both only in the event.
            (None, None) => parts.filter(|_| is_linked("Site") || is_linked("ChapterURL")),
        }
    }
}

fn second_of_day(time: &str) -> Option<u32> {
    let mut parts = time.split([':', ' ']).map(str::parse::<u8>);
    let (hours, minutes) = (parts.next()?.ok()?, parts.next()?.ok()?);
    let seconds = parts.next().and_then(Result::ok).unwrap_or(0);
    Some((u32::from(hours) * 60 + u32::from(minutes)) * 60 + u32::from(seconds))
}
