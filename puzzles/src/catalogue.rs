//! Choosing a puzzle from the files. Only the chosen line is parsed, so a cold start is quick.

use serde::{Deserialize, Serialize};

use crate::{
    Date, NumberSet, Puzzle, PuzzleError, PuzzleId, Set, Theme, daily_id, puzzle::Heading,
};

/// A tactic is drawn from this many nearest the player's rating, so that two players differ.
const SHORTLIST: usize = 24;

/// How far from the player's rating a new tactic may be before a fitting old one is better.
const REACH: u16 = 500;

/// Which puzzle is wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// The course puzzle with this number, from 1.
    Course(u16),
    /// The puzzle of this date.
    Daily(Date),
    /// A tactic that suits the player. [`Tactics::pick`](crate::Tactics::pick) makes one.
    Tactic(TacticQuery),
}

/// What choosing a tactic needs to know of the player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TacticQuery {
    /// The rating to aim at.
    pub rating: u16,
    /// The theme being trained, if any.
    pub theme: Option<Theme>,
    /// With no `theme`, tactics whose first theme is not this one are preferred. The mates of
    /// every length count as one theme.
    pub avoid: Option<Theme>,
    /// Tactics to avoid while there are others.
    pub seen: NumberSet,
    /// Failed tactics that are due again. The first that has the theme is chosen.
    pub retries: Vec<u16>,
    /// Drives the draw.
    pub seed: u32,
}

/// Why a [`Pick`] gave no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PickError {
    /// The file has no such line.
    #[error("there is no puzzle {0}")]
    Missing(PuzzleId),
    /// No tactic has the theme.
    #[error("no tactic has that theme")]
    NoTactic,
    /// The line is damaged.
    #[error(transparent)]
    Damaged(#[from] PuzzleError),
}

/// The text of the three files: a puzzle on each line, after comment lines that start with `#`.
#[derive(Debug, Clone, Copy)]
pub struct Catalogue<'a> {
    /// `course.tsv`.
    pub course: &'a str,
    /// `daily.tsv`.
    pub daily: &'a str,
    /// `tactics.tsv`.
    pub tactics: &'a str,
}

#[cfg(feature = "data")]
impl Catalogue<'static> {
    /// The puzzles that ship with the app.
    pub fn shipped() -> Self {
        static TEXTS: std::sync::LazyLock<[String; 3]> = std::sync::LazyLock::new(|| {
            let packed: [&[u8]; 3] = [
                include_bytes!(concat!(env!("OUT_DIR"), "/course")),
                include_bytes!(concat!(env!("OUT_DIR"), "/daily")),
                include_bytes!(concat!(env!("OUT_DIR"), "/tactics")),
            ];
            packed.map(|bytes| {
                let text = miniz_oxide::inflate::decompress_to_vec(bytes).ok();
                text.and_then(|text| String::from_utf8(text).ok()).expect("build.rs packs text")
            })
        });
        let [course, daily, tactics] = &*TEXTS;
        Self { course, daily, tactics }
    }
}

impl<'a> Catalogue<'a> {
    /// The puzzle that `pick` asks for.
    pub fn pick(self, pick: &Pick) -> Result<Puzzle, PickError> {
        self.get(match pick {
            &Pick::Course(number) => PuzzleId { set: Set::Course, number },
            &Pick::Daily(date) => daily_id(date),
            Pick::Tactic(query) => {
                let number = self.choose_tactic(query).ok_or(PickError::NoTactic)?;
                PuzzleId { set: Set::Tactics, number }
            }
        })
    }

    /// The puzzle with this id, even if it is retired.
    pub fn get(self, id: PuzzleId) -> Result<Puzzle, PickError> {
        let line = id.number.checked_sub(1).and_then(|index| self.lines(id.set).nth(index.into()));
        Ok(line.ok_or(PickError::Missing(id))?.parse()?)
    }

    /// Every puzzle of `set`, in order, with the retired ones.
    pub fn puzzles(self, set: Set) -> impl Iterator<Item = Result<Puzzle, PuzzleError>> {
        self.lines(set).map(str::parse)
    }

    /// The puzzles of `set` that are not retired, in order.
    pub fn offered(self, set: Set) -> impl Iterator<Item = Result<Puzzle, PuzzleError>> {
        self.puzzles(set).filter(|puzzle| !puzzle.as_ref().is_ok_and(|it| it.retired))
    }

    fn lines(self, set: Set) -> impl Iterator<Item = &'a str> {
        let text = match set {
            Set::Course => self.course,
            Set::Daily => self.daily,
            Set::Tactics => self.tactics,
        };
        text.lines().skip_while(|line| line.starts_with('#'))
    }

    fn choose_tactic(self, query: &TacticQuery) -> Option<u16> {
        let avoid = query.avoid.filter(|_| query.theme.is_none());
        let mut fitting: Vec<Fit> = (1..=u16::MAX)
            .zip(self.lines(Set::Tactics))
            .filter_map(|(number, line)| Some((number, Heading::of(line)?)))
            .filter(|(_, it)| !it.retired && query.theme.is_none_or(|theme| it.has(theme)))
            .map(|(number, it)| Fit {
                gap: it.rating.abs_diff(query.rating),
                number,
                avoided: avoid.is_some_and(|theme| it.leads_with(theme)),
            })
            .collect();
        let fits = |&retry: &u16| fitting.iter().any(|fit| fit.number == retry && !fit.avoided);
        if let Some(retry) = query.retries.iter().copied().find(fits) {
            return Some(retry);
        }
        let reach = fitting.iter().map(|fit| fit.gap).min()?.saturating_add(REACH);
        fitting.retain(|fit| fit.gap <= reach);
        let any_new = prefer(&mut fitting, |fit| !query.seen.contains(fit.number.into()));
        prefer(&mut fitting, |fit| !fit.avoided);
        fitting.sort_unstable();
        if any_new {
            fitting.truncate(SHORTLIST);
        }
        Some(fitting[query.seed as usize % fitting.len()].number)
    }
}

/// How well a tactic suits a query. The nearest in rating sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    gap: u16,
    number: u16,
    avoided: bool,
}

/// Keeps only those that pass `test`, unless none does, and says whether any did.
fn prefer(fitting: &mut Vec<Fit>, test: impl Fn(&Fit) -> bool) -> bool {
    let any = fitting.iter().any(&test);
    if any {
        fitting.retain(test);
    }
    any
}
