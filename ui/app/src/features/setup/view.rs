//! What the choices before a game draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_protocol::Bot;
use bisaat_rules::{BySide, Side};

use super::{ClockPicker, OddsPicker, Screen, Setup, Sheet};
use crate::{
    features::{
        play::{Heading, Mode, Play},
        settings::Seating,
        stats::Stats,
    },
    game::Name,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub mode: Mode,
    /// The position that the player chose, from the side to move.
    pub start: Option<BoardView>,
    /// The player's side, where the bot is to play into their repertoire.
    pub scripted: Option<Side>,
    pub sides: Sides,
    pub clock: ClockPicker,
    /// Whether the coach is on, where there can be one.
    pub coach: Option<bool>,
    pub chess960: bool,
    pub odds: OddsPicker,
}

#[derive(Debug, PartialEq)]
pub enum Sides {
    /// The player's side is `None` for a random one.
    Computer(Opponents, Option<Side>),
    TwoPlayers(BySide<String>, Seating),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Opponents {
    pub named: [Opponent; Bot::ALL.len()],
    pub custom: Bot,
    pub chosen: Bot,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Opponent {
    pub bot: Bot,
    pub is_beaten: bool,
    pub is_suggested: bool,
}

/// The game that a new one would end.
#[derive(Debug, PartialEq)]
pub struct SheetView {
    pub mode: Mode,
    pub open: Heading,
}

impl Shows<Setup> for Screen {
    type View = ScreenView;

    fn view(self, setup: &Setup, app: &App) -> Option<ScreenView> {
        let (Self::Setup(mode), next, totals) =
            (self, setup.next_game(), app.get::<Stats>().totals());
        let sides = match mode {
            Mode::Computer => {
                let suggested = totals.suggested();
                let named = Bot::ALL.map(|bot| Opponent {
                    bot,
                    is_beaten: totals.tally(bot).unaided_wins > 0,
                    is_suggested: suggested == Some(bot),
                });
                let custom = Bot::Custom(next.custom_rating);
                Sides::Computer(Opponents { named, custom, chosen: next.bot }, setup.side())
            }
            Mode::TwoPlayers => Sides::TwoPlayers(next.names.clone(), app.cx.settings.seating),
        };
        Some(ScreenView {
            mode,
            start: setup.start.as_ref().map(|start| BoardView::of(start, start.turn())),
            scripted: setup.start_side.filter(|_| !setup.script.is_empty()),
            sides,
            clock: ClockPicker { chosen: Some(next.clock(mode)), custom: next.custom_clock },
            coach: (mode == Mode::Computer).then_some(next.is_coached),
            chess960: next.chess960(mode),
            odds: OddsPicker {
                chosen: next.odds(mode),
                givers: match mode {
                    Mode::Computer => [Name::Bot(next.bot), Name::You],
                    Mode::TwoPlayers => {
                        Side::BOTH.map(|side| Name::or_side(next.names[side].trim(), side))
                    }
                },
            },
        })
    }
}

impl Shows<Setup> for Sheet {
    type View = SheetView;

    fn view(self, _: &Setup, app: &App) -> Option<SheetView> {
        let Self::Replace(mode) = self;
        Some(SheetView { mode, open: Heading::of(app.get::<Play>().game(mode)?.session()) })
    }
}
