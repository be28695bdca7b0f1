//! Chooses games at every rating, and reviews those that the cache lacks.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{Write, read_to_string},
    path::Path,
};

use anyhow::{Context, Result};
use bisaat_engine::{Untimed, answer};
use bisaat_insights::{Digest, Peers};
use bisaat_people::Row;
use bisaat_protocol::Question;
use bisaat_review::{Review, Reviewer};
use bisaat_rules::{Side, tree::Notes};

/// The width of a band of ratings.
pub const BAND: u16 = 200;
/// A stronger player's mistakes depend on the opponent, so the two must be about level.
const WIDEST_GAP: u16 = 200;

/// Both players' digests of `count` games: those to fit to, and those that are held out.
pub fn digests(rows: &[Row], count: usize, cache: &Path) -> Result<[Vec<Digest>; 2]> {
    let file = File::options().create(true).read(true).append(true).open(cache);
    let mut file = file.with_context(|| format!("cannot open {}", cache.display()))?;
    let text = read_to_string(&file)?;
    let mut reviews: BTreeMap<usize, Review> =
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let mut all = [Vec::new(), Vec::new()];
    for (done, row) in spread(rows).take(count).enumerate() {
        eprint!("game {} of {count}\r", done + 1);
        let game = row.game()?;
        let review = match reviews.remove(&row.number) {
            Some(review) => review,
            None => {
                let (review, _) = finish(Reviewer::new(&game))?;
                writeln!(file, "{}", serde_json::json!((row.number, &review)))?;
                review
            }
        };
        let result = serde_json::from_value(row.result.as_str().into())?;
        for (side, rating) in Side::BOTH.into_iter().zip(row.ratings) {
            let digest = Digest::new(row.number as u64, &game, side, result, Some(rating));
            let digest = digest.reviewed(&game, &review, &Notes::default(), None);
            all[usize::from(row.is_held_out_for_review())].push(digest);
        }
    }
    Ok(all)
}

/// The review, and the nodes that it asked for.
pub fn finish(mut reviewer: Reviewer) -> Result<(Review, u64)> {
    let mut spent = 0;
    while let Some(question) = reviewer.question() {
        if let Question::Lines { nodes, .. } = question {
            spent += nodes;
        }
        reviewer.take(answer(&question, &Untimed)?);
    }
    Ok((reviewer.review().clone(), spent))
}

/// A game from each band in turn, and within a band from all parts of the table.
pub fn spread(rows: &[Row]) -> impl Iterator<Item = &Row> {
    let [lowest, highest] = Peers::RATINGS;
    let mut bands = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        let [white, black] = row.ratings;
        // Lichess gave new accounts 1500.
        let is_known = |rating| rating != 1500 && (lowest..highest).contains(&rating);
        if is_known(white) && is_known(black) && white.abs_diff(black) <= WIDEST_GAP {
            bands.entry(white.midpoint(black) / BAND).or_default().push(row);
        }
    }
    let scrambled = |row: &&Row| (row.number as u32).wrapping_mul(0x9e37_79b9);
    let mut placed = Vec::new();
    for mut band in bands.into_values() {
        band.sort_by_key(scrambled);
        placed.extend(band.into_iter().enumerate());
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, row)| row)
}
