//! The control that chooses odds, for offline games and for rooms.

use bisaat_app::{
    features::setup::{Giver, OddsPicker},
    game::Name,
};
use bisaat_rules::{Handicap, Odds, Side};

use crate::{
    prelude::*,
    words::chess::{name, role_id, say},
};

pub fn odds(
    OddsPicker { chosen, givers }: &OddsPicker,
    choose: &Callback<Option<Odds<Giver>>>,
) -> Html {
    let (chosen, giver) = (*chosen, chosen.map_or(Giver::First, |it| it.giver));
    let choice = |picture, label, odds| {
        Choice::new(picture, label, odds == chosen, choose.reform(move |_| odds))
    };
    let handicaps = Handicap::ALL.map(|handicap| {
        let (picture, label) = match handicap.role() {
            Some(role) => (piece(Side::White, role), t!(format!("role-{}-title", role_id(role)))),
            None => (Icon::Clock.view(), t!("odds-time")),
        };
        choice(picture, label, Some(Odds { giver, handicap }))
    });
    let none = choice(Icon::TwoPlayers.view(), t!("odds-none"), None);
    let who = chosen.map(|odds| {
        let both = [Giver::First, Giver::Second].into_iter().zip(givers);
        let both = both
            .map(|(giver, who)| choice(Html::default(), name(who), Some(Odds { giver, ..odds })));
        let words = explain_odds(odds.handicap, &givers[usize::from(giver == Giver::Second)]);
        html! { <>{ choices("even", t!("odds-giver"), both) }<p class="footnote">{ words }</p></> }
    });
    let body = html! { <div class="odds">{ choices("stacked", t!("odds"), [none].into_iter().chain(handicaps)) }{ who }</div> };
    section(t!("odds"), body)
}

pub fn explain_odds(handicap: Handicap, giver: &Name) -> String {
    match handicap {
        Handicap::Queen => say(giver, "odds-without-queen"),
        Handicap::Rook => say(giver, "odds-without-rook"),
        Handicap::Knight => say(giver, "odds-without-knight"),
        Handicap::Pawn => say(giver, "odds-without-pawn"),
        Handicap::Time => say(giver, "odds-less-time"),
    }
}

/// A word or two, for a game's title.
pub fn odds_name(handicap: Handicap) -> String {
    let what = handicap
        .role()
        .map_or_else(|| t!("odds-time"), |it| t!(format!("role-{}-title", role_id(it))));
    t!("odds-named", what = what)
}
