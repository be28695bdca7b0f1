//! The moves from one position, side by side: how often people and the player choose each. The
//! analysis board shows this too, so its strings are built in.

use bisaat_app::{
    board::BoardEvent,
    features::openings::{Candidate, Outlook},
};
use bisaat_rules::Position;

use crate::{
    prelude::*,
    words::{chess::spoken_move, list, pairs, percent},
};

pub fn candidates(outlook: &Outlook, position: &Position, send: &Dispatch) -> Html {
    let people = outlook.rating.map(|rating| t!("people-at", rating = rating));
    let candidate = |it: &Candidate| {
        let estimate = it.estimate.map(|share| percent(share.into()));
        let games = (it.record.games > 0).then(|| t!("game-count", games = it.record.games));
        let score = it.record.score().map(|score| t!("scoring", score = percent(score)));
        let spoken = [
            Some(spoken_move(position, it.mv)),
            it.is_kept.then(|| t!("candidate-kept")),
            it.is_best.then(|| t!("candidate-best")),
            it.is_mistake.then(|| t!("label-mistake")),
            pairs(&[people.clone(), estimate.clone()]),
            games.clone(),
            score.clone(),
        ];
        html! {
            <button
                type="button"
                class={classes!(it.is_kept.then_some("kept"))}
                onclick={send.on(BoardEvent::Moved(it.mv))}
            >
                <span class="announcer">{ list(spoken.into_iter().flatten()) }</span>
                <strong dir="ltr" aria-hidden="true">
                    { &it.san }
                    if it.is_mistake { <span class="slip">{ "?" }</span> }
                    if it.is_kept { { Icon::Star.view() } } else if it.is_best { { Icon::Engine.view() } }
                </strong>
                <span aria-hidden="true">{ estimate.unwrap_or_else(|| "–".to_owned()) }</span>
                <span aria-hidden="true">{ games.unwrap_or_else(|| "–".to_owned()) }<small>{ score }</small></span>
            </button>
        }
    };
    html! {
        <div class="candidates" role="group" aria-label={t!("explore")}>
            <div class="candidates-key" aria-hidden="true">
                <span />
                <span>{ people.clone() }</span>
                <span>{ t!("your-games") }</span>
            </div>
            <div class="candidates-moves">{ for outlook.candidates.iter().map(candidate) }</div>
        </div>
    }
}
