//! Made-up players, each of games that different people of one rating played. So they have no habit
//! of their own, and any comparison that is claimed of them is false, unless a weakness is planted.

use anyhow::{Result, ensure};
use bisaat_insights::{Digest, Fault, Findings, Peers, Strength, usual_rating};
use bisaat_review::MistakeKind;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::reviews::BAND;

const PLAYERS: usize = 1000;
const SIZES: [usize; 3] = [10, 40, 100];
/// A planted weakness adds a blunder of this size to so many of the games.
const PLANTED_LOSS: u8 = 30;
const PLANTED_SHARE: f64 = 0.6;
/// The most false claims, and from 40 games the fewest planted weaknesses that are found.
const MOST_FALSE: f64 = 0.05;
const LEAST_FOUND: f64 = 0.9;

pub fn run(games: &[Digest]) -> Result<()> {
    let (mut rng, mut is_met) = (SmallRng::seed_from_u64(1), true);
    for size in SIZES {
        let [mut false_claims, mut found, mut compared] = [0.0; 3];
        for _ in 0..PLAYERS {
            let mut player = made_up(games, size, &mut rng);
            let plain = findings(&player);
            let is_compared = plain.weaknesses.iter().any(|it| it.times.is_some())
                || matches!(plain.strength, Some(Strength::Seldom(..)));
            false_claims += f64::from(is_compared);

            let kind = MistakeKind::ALL[rng.random_range(0..MistakeKind::ALL.len())];
            for judged in player.iter_mut().filter_map(|game| game.judged.as_mut()) {
                let fault = Fault { ply: 0, kind: Some(kind), lost: PLANTED_LOSS };
                judged.faults.extend(rng.random_bool(PLANTED_SHARE).then_some(fault));
            }
            let planted = findings(&player).weaknesses.into_iter().find(|it| it.kind == kind);
            found += f64::from(planted.is_some());
            compared += f64::from(planted.is_some_and(|it| it.times > Some(1.0)));
        }
        let [false_claims, found, compared] =
            [false_claims, found, compared].map(|count| count / PLAYERS as f64);
        println!(
            "{size} games: a false comparison for {:.1}% of plain players; a planted weakness is \
             listed for {:.1}%, and called commoner than usual for {:.1}%",
            100.0 * false_claims,
            100.0 * found,
            100.0 * compared,
        );
        is_met &= false_claims <= MOST_FALSE && (size < 40 || found >= LEAST_FOUND);
    }
    ensure!(is_met, "the findings miss a target");
    Ok(())
}

fn made_up(games: &[Digest], size: usize, rng: &mut SmallRng) -> Vec<Digest> {
    let middle = games.choose(rng).and_then(|game| game.rating).unwrap_or_default();
    let is_near = |game: &&Digest| game.rating.is_some_and(|it| it.abs_diff(middle) <= BAND);
    let near: Vec<_> = games.iter().filter(is_near).collect();
    near.sample(rng, size).map(|&game| game.clone()).collect()
}

fn findings(games: &[Digest]) -> Findings {
    let games: Vec<_> = games.iter().collect();
    Findings::of(&games, usual_rating(&games).map(Peers::of))
}
