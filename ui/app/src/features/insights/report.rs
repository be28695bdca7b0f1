//! Sums up the games that the player has chosen to look at.

use std::collections::BTreeSet;

use bisaat_insights::{Charts, Findings, Peers, Trend, usual_rating};
use bisaat_puzzles::Date;
use bisaat_rules::Side;

use super::{Ledger, record::Line};
use crate::{
    features::stats::Totals,
    game::{Day, Pace, Site},
};

/// Which games are summed up. The default lets all through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Filter {
    /// Those of the last so many days.
    pub days: Option<u16>,
    /// The player's side.
    pub side: Option<Side>,
    /// The pace.
    pub pace: Option<Pace>,
}

/// What those games add up to.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// How many they are.
    pub games: usize,
    /// The days of the first and the last that have been reviewed.
    pub reviewed_days: Option<[Day; 2]>,
    /// Whom the player is compared with, if they have a rating.
    pub peers: Option<Peers>,
    /// Their weaknesses and their strength.
    pub findings: Findings,
    /// The other figures.
    pub charts: Charts,
    /// Their rating over time.
    pub ratings: Option<Ratings>,
}

/// One rating over time. Each site and pace has its own scale, so the one with most games is shown.
#[derive(Debug, Clone, PartialEq)]
pub struct Ratings {
    /// Where it is from, or `None` for the offline rating.
    pub pool: Option<(Option<Site>, Option<Pace>)>,
    /// The rating in each game.
    pub trend: Trend,
    /// The days of the first and the last.
    pub days: [Day; 2],
}

impl Report {
    pub(super) fn of(ledger: &Ledger, filter: Filter, totals: &Totals, today: Date) -> Self {
        let since = filter.days.map(|days| Day::from(today.plus_days(1 - i32::from(days))));
        let passes = |line: &&Line| {
            since.is_none_or(|since| line.played.0 >= since)
                && filter.side.is_none_or(|side| side == line.digest.side)
                && filter.pace.is_none_or(|pace| Some(pace) == line.pace)
        };
        let lines: Vec<_> = ledger.lines().filter(passes).collect();
        let games: Vec<_> = lines.iter().map(|line| &line.digest).collect();
        let offline = || totals.rating().map(|_| totals.level(None));
        let peers = usual_rating(&games).or_else(offline).map(Peers::of);
        Self {
            games: games.len(),
            reviewed_days: days(lines.iter().copied().filter(|it| it.digest.judged.is_some())),
            peers,
            findings: Findings::of(&games, peers),
            charts: Charts::of(&games, peers),
            ratings: Ratings::given(&lines).or_else(|| Ratings::offline(&lines, totals)),
        }
    }
}

impl Ratings {
    fn given(lines: &[&Line]) -> Option<Self> {
        let mut pools: Vec<Vec<&Line>> = Vec::new();
        for &line in lines.iter().filter(|line| line.digest.rating.is_some()) {
            match pools.iter_mut().find(|it| (it[0].site, it[0].pace) == (line.site, line.pace)) {
                Some(pool) => pool.push(line),
                None => pools.push(vec![line]),
            }
        }
        let pool = pools.into_iter().max_by_key(Vec::len)?;
        let ratings: Vec<_> =
            pool.iter().filter_map(|it| it.digest.rating).map(f64::from).collect();
        let (trend, days) = (Trend::of(&ratings)?, days(pool.iter().copied())?);
        Some(Self { pool: Some((pool[0].site, pool[0].pace)), trend, days })
    }

    fn offline(lines: &[&Line], totals: &Totals) -> Option<Self> {
        let chosen: BTreeSet<_> = lines.iter().map(|line| line.id()).collect();
        let rated = totals.ratings().filter(|(id, _)| chosen.contains(id));
        let (ids, ratings): (BTreeSet<_>, Vec<_>) = rated.map(|it| (it.0, f64::from(it.1))).unzip();
        let days = days(lines.iter().copied().filter(|line| ids.contains(&line.id())))?;
        Some(Self { pool: None, trend: Trend::of(&ratings)?, days })
    }
}

fn days<'a>(mut lines: impl DoubleEndedIterator<Item = &'a Line>) -> Option<[Day; 2]> {
    let first = lines.next()?;
    Some([first, lines.next_back().unwrap_or(first)].map(|line| line.played.0))
}
