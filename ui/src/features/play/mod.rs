//! An offline game: against a bot, or between two people on one device.

mod coach;
mod result;
mod sheets;
mod tools;

use bisaat_app::{
    board::{Hint, Stage},
    features::play::{
        Action, Cover, DrawRefusal, Evaluation, GameCard, Heading, Moment, Notice, ScreenView,
        Sheet, Speech as Said,
    },
};
use bisaat_protocol::Bot;
use bisaat_rules::Side;

use crate::{
    live::{self, Extras},
    prelude::*,
    words::{
        chess::{bot_id, bot_name, say, score, spoken_move, stage, title, title_with_clock},
        pairs,
    },
};

impl DrawScreen for ScreenView {
    const IS_BUILT_IN: bool = true;

    fn draw(&self, send: &Dispatch) -> Html {
        let bar = TopBar {
            heading: self.heading.clone(),
            stage: self.stage,
            is_practice: self.is_practice,
            is_chess960: self.is_chess960,
            odds: self.odds,
            can_pause: self.can_pause,
        };
        let over_board = html! {
            <>
                if let Some(it) = self.evaluation { { evaluation_bar(it, self.live.board.bottom) } }
                if let Some(it) = self.cover { { cover(it, send) } }
            </>
        };
        let far = self.live.board.far.map(|side| memo((self.tools, side), tools::far_side, send));
        let claim = || Button::new(t!("claim-draw"), send.on(Action::ClaimDraw));
        let warning = match &self.speech {
            Some(Said::Warning(why)) => Some(why.as_ref()),
            _ => None,
        };
        let extras = Extras {
            class: match warning {
                Some(_) => "game coached questioned",
                None if self.is_coached => "game coached",
                None => "game",
            },
            speech: coach::speech(self, send),
            question: warning.map(|why| coach::question(why, send)),
            top_bar: memo(bar, top_bar, send),
            remark: self.remark.map(|said| t!("remark", words = remark(said))),
            far_tools: far.unwrap_or_default(),
            over_board,
            before_moves: self.evaluation.map(evaluation_figure).unwrap_or_default(),
            offer: self.can_claim_draw.then(claim),
            tools: warning.map_or_else(
                || memo(self.tools, tools::bar, send),
                |why| coach::answers(why.is_some(), send),
            ),
            ..Extras::default()
        };
        live::screen(&self.live, extras, send)
    }

    fn announcement(&self) -> Option<String> {
        let mut players = self.live.players.iter();
        let is_own_turn = players.any(|it| it.is_to_move && Some(it.side) == self.live.own_side);
        Some(match &self.hint {
            _ if self.cover == Some(Cover::Paused) => t!("paused"),
            // The move that is questioned has not been played, so the latest is the bot's.
            _ if self.speech == Some(Said::Warning(None)) && is_own_turn => t!("are-you-sure"),
            _ if self.speech == Some(Said::Warning(None)) => {
                t!("spoken-are-you-sure", news = live::announcement(&self.live))
            }
            Some((_, Hint::Piece(square))) => t!("spoken-hint-piece", square = square.to_string()),
            Some((position, Hint::Move(best))) => {
                t!("spoken-hint", moved = spoken_move(position, *best))
            }
            _ => live::announcement(&self.live),
        })
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match *self {
            Self::EngineLate => t!("notice-engine-late"),
            Self::EndedBefore => t!("notice-ended-before"),
            Self::DrawRefused(bot, DrawRefusal::TooEarly) => {
                t!("notice-draw-too-early", name = bot_name(bot))
            }
            Self::DrawRefused(bot, DrawRefusal::Better) => {
                t!("notice-draw-better", name = bot_name(bot))
            }
        }
    }
}

/// The way back to an open game.
pub fn card(game: &GameCard, send: &Dispatch) -> Html {
    let number = t!("move-number", number = game.move_number);
    let words = html! {
        <>
            <strong>{ t!("continue") }</strong>
            <span>{ title_with_clock(&game.heading.title, game.heading.control) }</span>
            <small>{ t!("pair", first = number, second = say(&game.to_move, "turn-of")) }</small>
        </>
    };
    board_card("continue", Some(game.board.clone()), words, send.on(Action::Continue(game.mode)))
}

fn remark((bot, moment): (Bot, Moment)) -> String {
    t!(format!("bot-{}-{}", bot_id(bot), moment.name()))
}

#[derive(PartialEq)]
struct TopBar {
    heading: Heading,
    stage: Stage,
    is_practice: bool,
    is_chess960: bool,
    odds: Option<bisaat_rules::Handicap>,
    can_pause: bool,
}

fn top_bar(bar: &TopBar, send: &Dispatch) -> Html {
    let pause = Button::new(t!("pause"), send.on(Action::Pause)).icon(Icon::Pause);
    let actions = html! {
        <>
            if bar.heading.control.is_some() { { pause.enabled(bar.can_pause).round() } }
            { Button::new(t!("menu"), send.on(Sheet::Menu)).icon(Icon::More).round() }
        </>
    };
    let title = html! {
        <>
            <span class="cuttable">{ title(&bar.heading.title) }</span>
            if let Some(control) = bar.heading.control {
                { " " }<span>{ t!("pair", first = "", second = control.to_string()) }</span>
            }
        </>
    };
    let about = pairs(&[
        bar.is_practice.then(|| t!("practice")),
        bar.is_chess960.then(|| t!("chess960")),
        bar.odds.map(super::setup::odds_name),
        Some(stage(bar.stage)),
    ]);
    bar_with(title, about, actions, send)
}

fn cover(cover: Cover, send: &Dispatch) -> Html {
    let (title, about, onclick) = match cover {
        Cover::EngineBarred(game) => (t!("back-to-game"), t!("engine-barred"), send.on(game)),
        Cover::Paused => (t!("resume"), t!("paused"), send.on(Action::Resume)),
    };
    html! {
        <button type="button" class="board-cover" {onclick}>
            { Icon::Play.view() }
            <strong>{ title }</strong>
            <small>{ about }</small>
        </button>
    }
}

fn evaluation_bar(evaluation: Evaluation, bottom: Side) -> Html {
    let share = evaluation.score.map_or(0.5, |score| score.win_percent() / 100.0);
    html! { <div class="evaluation-bar" data-bottom={bottom.name()}><Meter filled={share} /></div> }
}

fn evaluation_figure(evaluation: Evaluation) -> Html {
    let figure = match evaluation.score {
        _ if evaluation.is_checkmate => "#".to_owned(),
        Some(white) => score(white),
        None => "…".to_owned(),
    };
    let label = t!("evaluation", score = figure.as_str());
    html! { <span class="evaluation" role="img" aria-label={label} dir="ltr">{ figure }</span> }
}
