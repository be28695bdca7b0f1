//! What a room adds to the screen of a live game: its terms, its buttons and its chat.

use bisaat_app::features::rooms::{
    RoomAction, RoomId, RoomSheet, Screen, Sheet,
    view::{GameView, Onward, Tool},
};

use super::{
    chat, control, invite, prompt,
    words::{days_a_move, said, score},
};
use crate::{
    features::setup::odds_name,
    live::{self, Extras},
    prelude::*,
    words::{
        chess::{name, title},
        isolate, ltr, pairs,
    },
};

pub fn draw(view: &GameView, send: &Dispatch) -> Html {
    let onward = view.onward.as_ref().map(|onward| match onward {
        Onward::Next(id) => Button::new(t!("room-next-game"), send.on(Screen::Room(*id))),
        Onward::Nudge(link) => invite::nudge(link, send),
    });
    let mut extras = Extras {
        class: "game room",
        top_bar: memo((view.id, title(&view.title), subtitle(view)), bar, send),
        offer: view.claim_draw.as_ref().map(|it| control(t!("claim-draw"), it, send)).or(onward),
        over_moves: memo((view.id, view.prompt.clone()), prompt::draw, send),
        tools: memo((view.id, view.tools.clone(), view.unread.is_some()), tools, send),
        ..Extras::default()
    };
    if let Some(chat) = &view.chat {
        let close = Button::new(t!("chat-close"), send.on(view.id.act(RoomAction::Chat(false))));
        extras.class = "game room chatting";
        extras.tools =
            html! { <>{ close.icon(Icon::Close).round() }{ chat::composer(chat, send) }</> };
        extras.panel = Some(html! {
            <>{ view.first_move.map(prompt::beside_chat) }{ memo(chat.clone(), chat::lines, send) }</>
        });
    }
    live::screen(&view.live, extras, send)
}

fn bar((id, title, subtitle): &(RoomId, String, String), send: &Dispatch) -> Html {
    let menu = Button::new(t!("menu"), send.on(Sheet::Of(*id, RoomSheet::Menu))).icon(Icon::More);
    top_bar(title.clone(), Some(subtitle.clone()), menu.round(), send)
}

/// The terms come first, where no long name can push them out. It is never empty, so the title
/// never moves.
fn subtitle(view: &GameView) -> String {
    let unread = view.unread.as_ref().map(|line| {
        t!("chat-line", name = name(&line.speaker), text = isolate(&said(&line.message)))
    });
    let terms = view.terms;
    let joined = pairs(&[
        terms.clock.map(|control| ltr(&control.to_string())),
        terms.days.map(days_a_move),
        terms.odds.map(|odds| odds_name(odds.handicap)),
        terms.rated.then(|| t!("rated")),
        (terms.public && !terms.matched).then(|| t!("room-public")),
        terms.chess960.map(|_| t!("chess960")),
        unread.or_else(|| view.score.as_ref().map(score)),
        (view.spectators > 0).then(|| t!("room-watching", count = view.spectators)),
    ]);
    joined.unwrap_or_else(|| t!("room-named", code = view.code.to_string()))
}

fn tools(&(id, ref tools, has_unread): &(RoomId, Vec<Tool>, bool), send: &Dispatch) -> Html {
    let button = |tool: &Tool| match tool {
        Tool::Abort(it) => control(t!("abort"), it, send).icon(Icon::Close),
        Tool::Takeback(it) => control(t!("takeback"), it, send).icon(Icon::Takeback),
        Tool::Draw(it) => control(t!("draw"), it, send).icon(Icon::Draw),
        Tool::Resign(it) => control(t!("resign"), it, send).icon(Icon::Resign),
        Tool::Rematch(it) => control(t!("rematch"), it, send).icon(Icon::Rematch),
        Tool::Flip => flip(send),
        Tool::Result { has_ended } => {
            let show = send.on(Sheet::Of(id, RoomSheet::Result));
            Button::new(t!("result"), show).icon(Icon::Trophy).enabled(*has_ended)
        }
    };
    html! {
        <>
            { for tools.iter().map(button).map(Button::tool) }
            <button type="button" class="tool" onclick={send.on(id.act(RoomAction::Chat(true)))}>
                { Icon::Chat.view() }
                <span>{ t!("chat") }</span>
                if has_unread { { chat::unread_mark() } }
            </button>
        </>
    }
}
