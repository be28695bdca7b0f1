//! The one screen and result card of a game that is being played, whoever the opponent is.

mod clock;
mod strip;

use bisaat_app::{
    board::{Seek, Steps},
    live::{LiveView, ResultView},
};
use bisaat_rules::BySide;

pub use self::clock::ClockFace;
use self::strip::{StripView, picture};
use crate::{
    prelude::*,
    words::chess::{outcome, side_name, spoken_latest},
};

/// What one kind of game adds to the screen.
#[derive(Default)]
pub struct Extras {
    pub class: &'static str,
    pub top_bar: Html,
    /// What the opponent says, in place of their captures.
    pub remark: Option<String>,
    /// What the coach says, in place of the player's own name.
    pub speech: Option<Html>,
    /// The coach's question, which has the room of the lower strip, the moves and the steps.
    pub question: Option<Html>,
    /// The buttons of the player across the table.
    pub far_tools: Html,
    pub over_board: Html,
    pub before_moves: Html,
    /// A button that stands beside the moves, unless the way back to the game does.
    pub offer: Option<Button>,
    pub over_moves: Html,
    pub tools: Html,
    /// It takes the place of the moves, and `tools` then stand alone.
    pub panel: Option<Html>,
}

pub fn screen(live: &LiveView, extras: Extras, send: &Dispatch) -> Html {
    let [above, below] = live.players.clone().map(|player| {
        let remark = extras.remark.clone().filter(|_| live.own_side != Some(player.side));
        let tools = player.is_far.then(|| extras.far_tools.clone());
        let speech = extras.speech.clone().filter(|_| live.own_side == Some(player.side));
        memo(StripView { player, remark, speech, tools }, strip::draw, send)
    });
    let back = || Button::new(t!("back-to-game"), send.on(BoardAction::Seek(Seek::Last)));
    let offer = live.offers_return.then(back).or(extras.offer).map(Button::primary);
    let (middle, steps) = match extras.panel {
        Some(panel) => (panel, Html::default()),
        None => (
            html! { <>{ extras.before_moves }{ move_list(&live.moves, send) }{ offer.unwrap_or_default() }</> },
            step_buttons(live.moves.steps, send),
        ),
    };
    let steps = if extras.question.is_some() { Html::default() } else { steps };
    BoardScreen {
        class: extras.class,
        top_bar: extras.top_bar,
        above,
        board: html! { <>{ board(&live.board, "", send) }{ extras.over_board }</> },
        below: extras.question.unwrap_or(below),
        moves: html! { <>{ middle }{ extras.over_moves }</> },
        tools: html! { <>{ extras.tools }{ steps }</> },
    }
    .view()
}

/// The latest move. At the start it names the player's side, if they have one.
pub fn announcement(live: &LiveView) -> String {
    let news = spoken_latest(&live.latest);
    match live.own_side.filter(|_| live.latest.mv.is_none()) {
        Some(side) => t!("spoken-own-side", side = side_name(side), news = news),
        None => news,
    }
}

/// Says who won and why, over `body`. Where nobody did, `sign` stands for the winner's picture.
pub fn result_card(result: &ResultView, sign: Icon, body: Html, send: &Dispatch) -> SheetContent {
    let names = BySide::from_fn(|side| &result.players[side].name);
    let (title, why) = outcome(result.outcome, names);
    let winner = match result.outcome.winner() {
        Some(side) => picture(result.players[side].picture),
        None => html! { <span class="portrait">{ sign.view() }</span> },
    };
    let class = classes!("emblem", result.is_won.then_some("won"));
    let picture = html! { <span {class}>{ winner }</span> };
    let left = result.departure.as_ref().map(|it| crate::features::openings::departure(it, send));
    let body = html! { <>{ left }{ body }</> };
    SheetContent { picture, ..SheetContent::new(title, body).about(why) }
}

/// Most moves leave them as they are.
fn step_buttons(Steps { shown, plies }: Steps, send: &Dispatch) -> Html {
    let shown_at_most_one = shown.min(1);
    let alike =
        Steps { shown: shown_at_most_one, plies: shown_at_most_one + usize::from(shown < plies) };
    memo(alike, |&it, send| steps(it, send), send)
}
