//! The moves with their side lines and comments, as text to read and tap.

use bisaat_app::features::analysis::{Action, OutlineItem, OutlineRow};
use bisaat_rules::tree::NodeId;
use web_sys::Element;

use crate::{page, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Vec<OutlineRow>,
    pub current: NodeId,
    pub send: Dispatch,
}

#[component]
pub fn Outline(Props { rows, current, send }: &Props) -> Html {
    // Measuring the list any sooner would lay the page out in the task that changed it.
    use_effect_with((*current, rows.len()), |_| {
        page::before_paint(|| bring_into_sight().unwrap_or_default());
    });
    let go = send.clone();
    let onclick = move |event: MouseEvent| {
        let tapped =
            event.target_dyn_into::<Element>().and_then(|on| on.closest("[data-node]").ok()?);
        if let Some(Ok(id)) =
            tapped.and_then(|it| it.get_attribute("data-node")).map(|id| id.parse())
        {
            go.emit(Action::Go(NodeId(id)));
        }
    };
    let keyed =
        |(key, it): (usize, &OutlineRow)| html! { <key={key}>{ memo(it.clone(), row, send) }</> };
    html! {
        <div class="outline" dir="ltr" role="group" aria-label={t!("moves")} tabindex="0" {onclick}>
            if rows.is_empty() {
                <p class="moves-empty">{ t!("how-to-move") }</p>
            } else {
                { rows.iter().enumerate().map(keyed).collect::<Html>() }
            }
        </div>
    }
}

/// Scrolls the list alone, and only if it must. What follows a move is its comment, so that stays in sight too.
fn bring_into_sight() -> Option<()> {
    let list = page::find(".outline")?;
    let (top, height) = page::find(".outline [aria-current]")
        .map_or((0, 0), |it| (it.offset_top(), it.offset_height()));
    let lowest = list.scroll_top() + (list.client_height() - 2 * height).max(0);
    if !(list.scroll_top()..=lowest).contains(&top) {
        list.set_scroll_top(top - (list.client_height() - 2 * height).max(0) / 2);
    }
    Some(())
}

fn row(row: &OutlineRow, _: &Dispatch) -> Html {
    let item = |(key, item): (usize, &OutlineItem)| match item {
        OutlineItem::Move { id, number, san, signs, ply, has_shapes, is_current } => html! {
            <button
                {key}
                type="button"
                tabindex="-1"
                class={has_shapes.then_some("drawn-on")}
                data-node={id.0.to_string()}
                data-ply={ply.map(|ply| ply.to_string())}
                data-number={number.clone()}
                data-signs={Some(signs.clone()).filter(|it| !it.is_empty())}
                aria-current={is_current.then_some("true")}
            >
                { san }
            </button>
        },
        OutlineItem::Comment(id, text) => {
            html! { <span {key} class="annotation" dir="auto" data-node={id.0.to_string()}>{ text }</span> }
        }
        OutlineItem::More(id) => html! {
            <button {key} type="button" aria-label={t!("more-moves")} data-node={id.0.to_string()}>{ "…" }</button>
        },
    };
    html! {
        <div class={classes!("outline-row", row.is_first.then_some("first"))} data-depth={row.depth.to_string()}>
            { row.items.iter().enumerate().map(item).collect::<Html>() }
        </div>
    }
}
