//! Whether a review of one side's faults finds what a whole review does. The table is fitted to
//! whole reviews, and a player's games are mostly reviewed the other way.

use anyhow::Result;
use bisaat_people::Row;
use bisaat_review::{Label, Review, Reviewer};
use bisaat_rules::Side;

use crate::reviews::{finish, spread};

pub fn run(rows: &[Row], games: usize) -> Result<()> {
    let [mut whole, mut own, mut both, mut whole_nodes, mut own_nodes] = [0; 5];
    for (row, side) in spread(rows).take(games).zip(Side::BOTH.into_iter().cycle()) {
        let game = row.game()?;
        let (review, nodes) = finish(Reviewer::new(&game))?;
        let (cheaper, fewer) = finish(Reviewer::of_faults(&game, side))?;
        let [all, found] = [&review, &cheaper].map(|review| faults(review, side));
        whole += all.len() as u64;
        own += found.len() as u64;
        both += found.iter().filter(|ply| all.contains(ply)).count() as u64;
        (whole_nodes, own_nodes) = (whole_nodes + nodes, own_nodes + fewer);
    }
    println!("{whole} mistakes by whole reviews, {own} by reviews of one side, {both} by both");
    println!("{:.0}% of the nodes", 100.0 * own_nodes as f64 / whole_nodes.max(1) as f64);
    Ok(())
}

fn faults(review: &Review, side: Side) -> Vec<usize> {
    review.moves_of(side).filter(|(_, it)| it.label >= Label::Mistake).map(|(ply, _)| ply).collect()
}
