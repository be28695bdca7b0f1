//! The advice for a browser that may drop the player's data.

use bisaat_app::features::{backup, safety::AcceptRisk};
use bisaat_protocol::Risk;

use crate::prelude::*;

/// For Home, where the browser is likely to drop the player's data.
pub fn risk_card(risk: Risk, send: &Dispatch) -> Html {
    html! {
        <section class="risk">
            <h2>{ t!("risk-title") }</h2>
            { advice(risk) }
            <div class="button-pair">
                { Button::new(t!("risk-later"), send.on(AcceptRisk)).plain() }
                { Button::new(t!("export"), send.on(backup::Action::Export)).primary() }
            </div>
        </section>
    }
}

pub fn advice(risk: Risk) -> Html {
    let words = match risk {
        Risk::LowSpace => t!("risk-low-space"),
        Risk::Week => t!("risk-week"),
        Risk::InsideApp => t!("risk-inside-app"),
    };
    html! { <p class="footnote">{ words }</p> }
}
