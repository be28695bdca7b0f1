//! How well the rating model and the tagger agree with Lichess on puzzles that they never saw.

use anyhow::Result;
use bisaat_puzzles::Theme;

use crate::{
    public::Rated,
    rating::{Model, correlation},
    tag,
};

const MIN_CORRELATION: f64 = 0.6;

/// Prints the figures, and says whether the rating model meets its aim.
pub fn ratings(puzzles: &[Rated]) -> Result<bool> {
    let model = Model::fitted()?;
    let estimate = |it: &Rated| f64::from(model.rate(&it.line, &tag::themes(&it.line)));
    let all: Vec<_> =
        puzzles.iter().map(|it| (it.line.is_mate(), (estimate(it), it.rating))).collect();
    let report = |(name, kind): (&str, Option<bool>)| {
        let chosen = all.iter().filter(|(is_mate, _)| kind.is_none_or(|kind| kind == *is_mate));
        let pairs: Vec<_> = chosen.map(|&(_, pair)| pair).collect();
        let error = pairs.iter().map(|(ours, theirs)| (ours - theirs).abs()).sum::<f64>();
        let (count, r) = (pairs.len(), correlation(&pairs));
        println!("rating, {count} {name}: r = {r:.3}, mean error {:.0}", error / count as f64);
        r
    };
    let [overall, ..] =
        [("puzzles", None), ("mates", Some(true)), ("others", Some(false))].map(report);
    Ok(overall >= MIN_CORRELATION)
}

/// Prints each theme's precision, recall and correlation.
pub fn themes(puzzles: &[Rated]) {
    let themed = puzzles.iter().filter(|it| !it.themes.is_empty());
    let tagged: Vec<_> = themed.map(|it| (it, tag::themes(&it.line))).collect();
    println!("themes of {} puzzles:\n{:20}Lichess  precision  recall     r", tagged.len(), "");
    for theme in Theme::ALL.into_iter().filter(|&theme| !lichess_names(theme).is_empty()) {
        let in_scope =
            tagged.iter().filter(|(it, _)| !(tag::wins_material(theme) && it.line.is_mate()));
        let verdicts = in_scope.map(|(it, ours)| {
            let theirs = it.themes.iter().any(|name| lichess_names(theme).contains(&name.as_str()));
            (f64::from(u8::from(ours.contains(&theme))), f64::from(u8::from(theirs)))
        });
        let pairs: Vec<_> = verdicts.collect();
        let sum = |of: fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>();
        let (ours, theirs, both) = (sum(|it| it.0), sum(|it| it.1), sum(|it| it.0 * it.1));
        let (precision, recall, r) = (both / ours, both / theirs, correlation(&pairs));
        println!("  {:18}{theirs:7}{precision:11.2}{recall:8.2}{r:6.2}", theme.name());
    }
}

fn lichess_names(theme: Theme) -> &'static [&'static str] {
    match theme {
        Theme::HangingPiece => &["hangingPiece"],
        Theme::Fork => &["fork"],
        Theme::Pin => &["pin"],
        Theme::Skewer => &["skewer"],
        Theme::DiscoveredAttack => &["discoveredAttack", "discoveredCheck", "doubleCheck"],
        Theme::TrappedPiece => &["trappedPiece"],
        Theme::RemoveDefender => &["capturingDefender"],
        Theme::Deflection => &["deflection"],
        Theme::Attraction => &["attraction"],
        Theme::Sacrifice => &["sacrifice"],
        Theme::Promotion => &["promotion", "underPromotion"],
        Theme::Combination | Theme::Defence => &[],
        Theme::BackRank => &["backRankMate"],
        Theme::MateIn1 => &["mateIn1"],
        Theme::MateIn2 => &["mateIn2"],
        Theme::MateIn3 => &["mateIn3"],
        Theme::MateIn4 => &["mateIn4"],
        Theme::Endgame => &["endgame"],
    }
}
