//! A player beside the board: who they are, what they have captured, and their clock.

use bisaat_rules::{Material, Side};
use yew::prelude::*;

use crate::{
    widgets::piece,
    words::{
        chess::{role_name, side_name},
        list,
    },
};

pub struct Strip<'a> {
    pub side: Side,
    pub picture: Html,
    pub name: String,
    /// Small words after the name, such as a rating.
    pub note: Option<String>,
    pub material: &'a Material,
    pub to_move: bool,
    /// The person holding the phone, who is told of their turn in words.
    pub is_you: bool,
    /// Turned to face the player across the table.
    pub far: bool,
    /// Buttons and the clock.
    pub end: Html,
}

impl Strip<'_> {
    pub fn view(self) -> Html {
        self.saying(None)
    }

    /// A remark borrows the line of the captured pieces, so that nothing moves.
    pub fn saying(self, remark: Option<String>) -> Html {
        let class = classes!("strip", self.to_move.then_some("to-move"), self.far.then_some("far"));
        html! {
            <div {class} data-side={self.side.name()} role="group" aria-label={side_name(self.side)}>
                { self.picture }
                <div class="strip-words">
                    <p class="strip-name">
                        <strong dir="auto">{ self.name }</strong>
                        if let Some(note) = self.note { <small>{ note }</small> }
                        if self.to_move {
                            <span class="turn" />
                            <span class={if self.is_you { "turn-words" } else { "announcer" }}>
                                { t!("to-move") }
                            </span>
                        }
                    </p>
                    if let Some(remark) = remark {
                        <p class="remark">{ remark }</p>
                    } else {
                        { captures(self.material, self.side) }
                    }
                </div>
                { self.end }
            </div>
        }
    }
}

fn captures(material: &Material, side: Side) -> Html {
    let (taken, lead) = (&material.captured[side], material.lead(side));
    let names = list(taken.iter().map(|&role| role_name(role)));
    html! {
        <p class="captures">
            if !taken.is_empty() {
                <span class="captured" role="img" aria-label={t!("captured", pieces = names)}>
                    { for taken.iter().map(|&role| piece(!side, role)) }
                </span>
            }
            if lead > 0 { <span class="lead" dir="ltr">{ format!("+{lead}") }</span> }
        </p>
    }
}
