//! chess.com, which has a file of each month's games, in the order of their end.

use std::cmp::Reverse;

use bisaat_protocol::HttpResponse;
use bisaat_puzzles::Date;
use serde::Deserialize;

use super::{
    record::{Followed, News},
    spans::Spans,
    walk::{Ask, Item, Trouble, Walk, json},
};

const PLAYABLE: [&str; 3] = ["chess", "chess960", "oddschess"];
const DAY_MILLIS: u64 = 86_400_000;

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    #[serde(default)]
    status: String,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    end_time: u64,
    rules: Option<String>,
    pgn: Option<String>,
}

#[derive(Default)]
enum Stage {
    #[default]
    Archives,
    /// There are none, which the player's profile may explain.
    Profile,
    Months,
}

#[derive(Default)]
pub(super) struct Player {
    stage: Stage,
    /// The first day of each that is left, oldest first.
    months: Vec<Date>,
    all: usize,
    /// Every game since this is dealt with, up to the last that came.
    top: Option<u64>,
    has_met_games: bool,
    spans: Spans,
}

impl Walk for Player {
    fn ask(&mut self, known: &Followed) -> Option<Ask> {
        self.spans = known.spans.clone();
        // A name with capitals is only redirected.
        let player = format!("/pub/player/{}", known.account.name.to_ascii_lowercase());
        let ask = |path: &str| Ask::new(format!("{player}{path}"), "application/json");
        match self.stage {
            Stage::Archives => Some(ask("/games/archives")),
            Stage::Profile => Some(ask("")),
            Stage::Months => {
                let month = path_of(*self.months.last()?);
                let mut ask = ask(&format!("/games/{month}"));
                let tag = known.tag.clone().filter(|it| it.0 == month && known.spans.are_whole());
                ask.headers.extend(tag.map(|(_, tag)| ("if-none-match".to_owned(), tag)));
                Some(ask)
            }
        }
    }

    fn read(
        &mut self,
        head: &HttpResponse,
        body: &mut String,
        is_whole: bool,
    ) -> Result<Vec<Item>, Trouble> {
        let mut items = Vec::new();
        match (&self.stage, head.status) {
            (_, 200) if !is_whole => return Ok(items),
            (Stage::Archives, 200) => {
                self.months =
                    json::<Archives>(body)?.archives.iter().flat_map(|it| month_in(it)).collect();
                self.months.sort_unstable();
                self.months.retain(|&month| !is_here(month, &self.spans));
                self.all = self.months.len();
                let is_new = self.months.is_empty() && self.spans.is_empty();
                self.stage = if is_new { Stage::Profile } else { Stage::Months };
                return Ok(Vec::from_iter((!is_new).then_some(Item::News(News::Found))));
            }
            (Stage::Archives, 404) => return Err(Trouble::Unknown),
            (Stage::Archives | Stage::Profile, 410) => return Err(Trouble::Closed),
            (Stage::Profile, 200) if json::<Profile>(body)?.status.starts_with("closed") => {
                return Err(Trouble::Closed);
            }
            (Stage::Profile, _) => {
                self.stage = Stage::Months;
                return Ok(vec![Item::News(News::Found)]);
            }
            (Stage::Months, 200) => items = self.read_month(json(body)?, head),
            // It is as it was, or gone for good.
            (Stage::Months, 304 | 410) => {}
            (Stage::Months, 404) => {
                self.top = None;
                items.push(Item::MissingMonth);
            }
            (_, status) => return Err(Trouble::Refused(status)),
        }
        self.months.pop();
        let rest = self.top.filter(|_| self.months.is_empty());
        items.extend(rest.map(|top| Item::News(News::Span(0, top))));
        Ok(items)
    }

    fn progress(&self) -> Option<f64> {
        (self.all > 1).then(|| 1.0 - self.months.len() as f64 / self.all as f64)
    }
}

impl Player {
    fn read_month(&mut self, Month { mut games }: Month, head: &HttpResponse) -> Vec<Item> {
        games.sort_by_key(|game| Reverse(game.end_time));
        let is_latest = !games.is_empty() && !std::mem::replace(&mut self.has_met_games, true);
        // The file of a month that has just ended may lack its last games, so those stay a gap.
        let end = self.months.last().map_or(0, |&month| days_of(month).1 * DAY_MILLIS);
        self.top.take_if(|top| *top < end + 2 * DAY_MILLIS);
        let mut items = Vec::new();
        for Game { end_time, rules, pgn } in games {
            let at = end_time.saturating_mul(1000);
            let item = match rules {
                Some(rules) if !PLAYABLE.contains(&&*rules) => Item::Variant,
                _ => pgn.map_or(Item::Unreadable, Item::Game),
            };
            items.extend((!self.spans.has_game(at)).then_some(item));
            items.push(Item::News(News::Span(at, *self.top.get_or_insert(at))));
        }
        let tag = head.headers.iter().find(|(name, _)| is_latest && name == "etag");
        let news =
            tag.zip(self.months.last()).map(|(it, &month)| News::Tag(path_of(month), it.1.clone()));
        items.extend(news.map(Item::News));
        items
    }
}

/// Only the month is taken from an archive's address, so no reply can lead to another host.
fn month_in(address: &str) -> Option<Date> {
    let mut parts = address.trim_end_matches('/').rsplit('/');
    let month = parts.next()?.parse().ok()?;
    Date::new(parts.next()?.parse().ok()?, month, 1)
}

fn path_of(month: Date) -> String {
    let (year, month, _) = month.ymd();
    format!("{year}/{month:02}")
}

/// Its first day and that of the next, counted from 1970.
fn days_of(month: Date) -> (u64, u64) {
    let first = Date::new(1970, 1, 1).map_or(0, |epoch| month.days_since(epoch)) as u64;
    (first, first + u64::from(month.days_in_month()))
}

/// With a day to spare at each end, since the site does not say in which zone its months begin.
fn is_here(month: Date, spans: &Spans) -> bool {
    let (first, after) = days_of(month);
    spans.has(first.saturating_sub(1) * DAY_MILLIS, (after + 1) * DAY_MILLIS)
}
