//! The list of moves. It is drawn in runs, so that a move in a long game redraws only the last.

use bisaat_rules::{Game, Side};
use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::page;

/// Even, so that each run holds whole moves.
const RUN_PLIES: usize = 16;

/// `marks` says how the styles flag the ply with each index.
pub fn move_list(
    game: &Game,
    shown: usize,
    look_at: &Callback<usize>,
    marks: &dyn Fn(usize) -> &'static str,
) -> Html {
    let start = game.position_at(0);
    let lead_in = usize::from(start.turn() == Side::Black);
    let plies = game.plies().iter().map(|ply| ply.san.as_str());
    let slots: Vec<_> = std::iter::repeat_n("", lead_in).chain(plies).collect();
    let run = |(index, sans): (usize, &[&str])| {
        let skipped = index * RUN_PLIES;
        let current = (shown + lead_in).checked_sub(skipped + 1).filter(|&at| at < sans.len());
        let mark = |at: usize| (skipped + at).checked_sub(lead_in).map_or("", marks);
        html! {
            <Run
                key={index}
                marks={(0..sans.len()).map(mark).collect::<Vec<_>>()}
                sans={sans.join(" ")}
                first_ply={skipped + 1 - lead_in}
                first_number={usize::from(start.move_number()) + skipped / 2}
                {current}
            />
        }
    };
    html! {
        <Scroller {shown} look_at={look_at.clone()}>
            if game.plies().is_empty() {
                <p class="moves-empty">{ t!("how-to-move") }</p>
            } else {
                { slots.chunks(RUN_PLIES).enumerate().map(run).collect::<Html>() }
            }
        </Scroller>
    }
}

#[derive(PartialEq, Properties)]
struct ScrollerProps {
    shown: usize,
    look_at: Callback<usize>,
    children: Html,
}

#[component]
fn Scroller(props: &ScrollerProps) -> Html {
    use_effect_with(props.shown, |&shown| {
        // Measuring the list any sooner would lay the page out in the task that changed it.
        let show = move || page::before_paint(move || centre(shown.max(1)).unwrap_or_default());
        show();
        // Turning the phone makes the strip a column, which starts at its top.
        let turned = EventListener::new(&gloo_utils::window(), "resize", move |_| show());
        move || drop(turned)
    });
    let look_at = props.look_at.clone();
    let onclick = move |event: MouseEvent| {
        let ply = event.target_dyn_into::<Element>().and_then(|on| on.get_attribute("data-ply"));
        if let Some(Ok(ply)) = ply.map(|ply| ply.parse()) {
            look_at.emit(ply);
        }
    };
    html! {
        <div class="moves" dir="ltr" role="group" aria-label={t!("moves")} tabindex="0" {onclick}>
            { props.children.clone() }
        </div>
    }
}

/// Scrolls the list alone, where `scrollIntoView` might also shift the screen.
fn centre(ply: usize) -> Option<()> {
    let (list, item) = (page::find(".moves")?, page::find(&format!("[data-ply='{ply}']"))?);
    list.set_scroll_left(item.offset_left() - (list.client_width() - item.offset_width()) / 2);
    list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    Some(())
}

#[derive(PartialEq, Properties)]
struct RunProps {
    /// With spaces between. An empty one stands for White's move in a game that Black began.
    sans: String,
    marks: Vec<&'static str>,
    first_ply: usize,
    first_number: usize,
    current: Option<usize>,
}

/// Without keys Yew pairs children from the end, and a new move would rewrite all before it.
#[component]
fn Run(props: &RunProps) -> Html {
    let sans: Vec<_> = props.sans.split(' ').enumerate().collect();
    let ply = |&(at, san): &(usize, &str)| match san {
        "" => html! { <span key={at} class="move-gap">{ "…" }</span> },
        _ => html! {
            <button
                key={at}
                type="button"
                tabindex="-1"
                data-ply={(props.first_ply + at).to_string()}
                data-mark={Some(props.marks[at]).filter(|mark| !mark.is_empty())}
                aria-current={(props.current == Some(at)).then_some("true")}
            >
                { san.to_owned() }
            </button>
        },
    };
    let pair = |(index, plies): (usize, &[(usize, &str)])| {
        html! {
            <span key={index} class="move">
                <span class="move-number">{ format!("{}.", props.first_number + index) }</span>
                { plies.iter().map(ply).collect::<Html>() }
            </span>
        }
    };
    sans.chunks(2).enumerate().map(pair).collect()
}
