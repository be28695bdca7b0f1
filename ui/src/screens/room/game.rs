//! A room's game, laid out like an offline one.

use bisaat_app::{App, Room, RoomAction, RoomSheet, Sheet};
use bisaat_rooms::{Action, Offer, PlayView, View};
use bisaat_rules::{Role, Side};
use yew::prelude::*;

use super::{chat, command, prompt};
use crate::{
    board::Board,
    dispatch::Dispatch,
    screens::table::{ClockFace, Layout, Strip, move_list, steps},
    widgets::{Button, Icon, piece, top_bar},
    words::{
        isolate, ltr,
        online::{rated, rating},
        rooms::{players, said, score, speaker, versus},
    },
};

pub fn view(app: &App, room: &Room, send: &Dispatch) -> Option<Html> {
    let (view, play, settings) = (room.view()?, room.play()?, app.settings());
    let [above, below] = [!room.bottom(), room.bottom()].map(|side| strip(app, room, play, side));
    let board =
        html! { <Board view={room.board(settings)?} settings={*settings} send={send.clone()} /> };
    let look_at = send.with(RoomAction::View);
    let (class, middle, tools) = if room.chat_is_open() {
        let close = Button::new(t!("chat-close"), send.on(RoomAction::Chat(false)));
        let tools =
            html! { <>{ close.icon(Icon::Close).round() }{ chat::composer(app, view, send) }</> };
        let middle =
            html! { <>{ prompt::beside_chat(app, room) }{ chat::lines(app, view, send) }</> };
        ("game room chatting", middle, tools)
    } else {
        let list = move_list(&play.game, room.shown_plies(), &look_at, &|_| "");
        let steps = steps(room.shown_plies(), play.game.plies().len(), &look_at);
        let middle = html! { <>{ list }{ prompt::beside_moves(app, room, send) }</> };
        ("game room", middle, html! { <>{ tools(app, room, play, send) }{ steps }</> })
    };
    let moves = html! { <>{ middle }{ prompt::view(app, room, view, send) }</> };
    let menu = Button::new(t!("menu"), send.on(Sheet::Room(RoomSheet::Menu))).icon(Icon::More);
    let top_bar = top_bar(versus(room), Some(subtitle(room, view, play)), menu.round(), send);
    Some(Layout { class, top_bar, above, board, below, moves, tools }.view())
}

pub fn picture(side: Side) -> Html {
    html! { <span class="portrait">{ piece(side, Role::King) }</span> }
}

/// It offers one, or accepts the one on offer.
pub fn rematch(app: &App, send: &Dispatch) -> Button {
    command(t!("rematch"), Action::Offer { offer: Offer::Rematch }, app, send).icon(Icon::Rematch)
}

/// The terms come first, where no long name can push them out. It is never empty, so the title
/// never moves.
fn subtitle(room: &Room, view: &View, play: &PlayView) -> String {
    let unread = room.unread().map(|line| {
        t!("chat-line", name = speaker(view, line), text = isolate(&said(&line.message)))
    });
    let watching = view.spectators.len();
    let watching = (watching > 0).then(|| t!("room-watching", count = watching));
    let parts = [
        play.control.map(|control| ltr(&control.to_string())),
        play.rated.then(|| rated(true)),
        (play.terms.public && !play.terms.matched).then(|| t!("room-public")),
        play.terms.chess960.map(|_| t!("chess960")),
        unread.or_else(|| score(view)),
        watching,
    ];
    let joined = parts
        .into_iter()
        .flatten()
        .reduce(|first, second| t!("pair", first = first, second = second));
    joined.unwrap_or_else(|| t!("room-named", code = view.invite.code.to_string()))
}

fn strip(app: &App, room: &Room, play: &PlayView, side: Side) -> Html {
    let (now, name) = (app.now(), players(room)[side].name.clone());
    let seated = room.player(side).map(|(_, player)| player);
    let is_away = seated.is_some_and(|player| !player.online);
    let end = play.clocks.map(|clocks| {
        let running_at = (clocks.running == Some(side)).then_some(now.steady);
        html! { <ClockFace left={clocks.left(side, now.wall)} {running_at} owner={name.clone()} /> }
    });
    Strip {
        side,
        picture: picture(side),
        name,
        note: if is_away {
            Some(t!("room-away"))
        } else {
            seated.and_then(|it| it.rating).map(rating)
        },
        material: &play.game.material_at(room.shown_plies()),
        to_move: play.ending.is_none() && play.game.position().turn() == side,
        is_you: play.my_side == Some(side),
        far: false,
        end: end.unwrap_or_default(),
    }
    .view()
}

fn tools(app: &App, room: &Room, play: &PlayView, send: &Dispatch) -> Html {
    let offer = |label, icon, offer| command(label, Action::Offer { offer }, app, send).icon(icon);
    let flip = Button::new(t!("flip"), send.on(RoomAction::Flip)).icon(Icon::Flip);
    let result = Button::new(t!("result"), send.on(Sheet::Room(RoomSheet::Result)));
    let buttons = match (play.my_side, play.ending) {
        (Some(_), None) => vec![
            match play.aborts_at {
                Some(_) => command(t!("abort"), Action::Abort, app, send).icon(Icon::Close),
                None if play.rated => flip,
                None => offer(t!("takeback"), Icon::Takeback, Offer::Takeback),
            },
            offer(t!("draw"), Icon::Draw, Offer::Draw),
            command(t!("resign"), Action::Resign, app, send).icon(Icon::Resign),
        ],
        (Some(_), Some(_)) => vec![rematch(app, send), result.icon(Icon::Trophy), flip],
        (None, ending) => vec![result.icon(Icon::Trophy).enabled(ending.is_some()), flip],
    };
    html! {
        <>
            { for buttons.into_iter().map(Button::tool) }
            <button type="button" class="tool" onclick={send.on(RoomAction::Chat(true))}>
                { Icon::Chat.view() }
                <span>{ t!("chat") }</span>
                { room.unread().map(|_| chat::unread_mark()) }
            </button>
        </>
    }
}
