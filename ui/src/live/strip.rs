//! A player beside the board: who they are, what they have captured, and their clock.

use bisaat_app::{
    game::Name,
    live::{Note, Picture, PlayerView},
};
use bisaat_rules::Role;

use super::clock::ClockFace;
use crate::{
    prelude::*,
    words::{
        chess::{bot_strength, name, rating, role_name, side_name},
        list,
    },
};

#[derive(PartialEq)]
pub struct StripView {
    pub player: PlayerView,
    /// It borrows the line of the captured pieces, so that nothing moves.
    pub remark: Option<String>,
    pub speech: Option<Html>,
    pub tools: Option<Html>,
}

pub fn draw(StripView { player: view, remark, speech, tools }: &StripView, _: &Dispatch) -> Html {
    let (player, side) = (&view.player, view.side);
    let note = player.note.map(|note| match note {
        Note::Strength(bot) => bot_strength(bot),
        Note::Rating(it) => rating(it),
        Note::Away => t!("room-away"),
    });
    // The person holding the phone is told of their turn in words.
    let turn_class = if player.name == Name::You { "turn-words" } else { "announcer" };
    let class =
        classes!("strip", view.is_to_move.then_some("to-move"), view.is_far.then_some("far"));
    let own = html! {
        <>
            { picture(player.picture) }
            <div class="strip-words">
                <p class="strip-name">
                    <strong dir="auto">{ name(&player.name) }</strong>
                    if let Some(note) = note { <small>{ note }</small> }
                    if view.is_to_move {
                        <span class="turn" />
                        <span class={turn_class}>{ t!("to-move") }</span>
                    }
                </p>
                if let Some(remark) = remark {
                    <p class="remark">{ remark }</p>
                } else {
                    { captures(view) }
                }
            </div>
        </>
    };
    html! {
        <div {class} data-side={side.name()} role="group" aria-label={side_name(side)}>
            // A screen reader tells only of what comes into a region that was there before.
            <div class="strip-speech" aria-live="polite">{ speech.clone() }</div>
            if speech.is_none() { { own } }
            { tools.clone().unwrap_or_default() }
            if let Some(clock) = player.clock { <ClockFace {clock} owner={name(&player.name)} /> }
        </div>
    }
}

pub fn picture(picture: Picture) -> Html {
    match picture {
        Picture::Portrait(bot) => portrait(bot),
        Picture::King(side) => html! { <span class="portrait">{ piece(side, Role::King) }</span> },
    }
}

fn captures(PlayerView { side, captured, lead, .. }: &PlayerView) -> Html {
    let names = list(captured.iter().map(|&role| role_name(role)));
    html! {
        <p class="captures">
            if !captured.is_empty() {
                <span class="captured" role="img" aria-label={t!("captured", pieces = names)}>
                    { for captured.iter().map(|&role| piece(!*side, role)) }
                </span>
            }
            if *lead > 0 { <span class="lead" dir="ltr">{ format!("+{lead}") }</span> }
        </p>
    }
}
