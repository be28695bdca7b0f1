//! The `review` subcommand: the app's review of each game in a file, as a line of JSON.

use std::{io, path::Path, process::ExitCode};

use bisaat_engine::{Untimed, answer};
use bisaat_protocol::ThinkError;
use bisaat_review::{Reason, Review, Reviewer, Translate};
use bisaat_rules::{Game, Side};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::{Value, json};

use crate::pgn;

/// The interface's own words.
const ENGLISH: &str = include_str!("../../../../assets/locales/en/content/reasons.ftl");

/// Prints the review of each game of `file`, or why it could not be read. `-` is standard input.
pub fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let mut english = FluentBundle::default();
    english.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned());
    english.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    let translate = |id: &str, variables: &[(&str, String)]| {
        let variables: FluentArgs = variables.iter().cloned().collect();
        let pattern = english.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| english.format_pattern(it, Some(&variables), &mut Vec::new()));
        text.unwrap_or(id.into()).into_owned()
    };
    pgn::print_each(file, &|recorded, out| {
        let review = finish(Reviewer::new(&recorded.game)).map_err(io::Error::other)?;
        writeln!(out, "{}", describe(&recorded.game, &review, &translate))?;
        // A review takes seconds, so each is shown as it is ready.
        out.flush()
    })
}

pub fn finish(mut reviewer: Reviewer) -> Result<Review, ThinkError> {
    while let Some(question) = reviewer.question() {
        reviewer.take(answer(&question, &Untimed)?);
    }
    Ok(reviewer.review().clone())
}

fn describe(game: &Game, review: &Review, translate: Translate) -> Value {
    let tenths = |figure: f64| (figure * 10.0).round() / 10.0;
    let (accuracy, chances) = (review.accuracy(), review.win_chances());
    let moves = game.plies().iter().zip(review.moves()).enumerate().map(|(at, (ply, reviewed))| {
        let before = game.position_at(at);
        json!({
            "san": ply.san,
            "label": reviewed.label,
            "best": reviewed.best.map(|best| before.san(best)),
            "why": reviewed.why(before, ply.mv).map(|why| why.written(translate)).unwrap_or_default(),
            "kind": reviewed.reason.as_ref().map(Reason::kind),
            "loss": reviewed.loss(),
            "win_chance": tenths(chances[at + 1]),
        })
    });
    json!({
        "accuracy": {
            "white": accuracy[Side::White].map(tenths),
            "black": accuracy[Side::Black].map(tenths),
        },
        "opening": bisaat_openings::name(game, usize::MAX),
        "book_plies": review.book_plies(),
        "moments": review.moments(),
        "moves": moves.collect::<Vec<_>>(),
    })
}
