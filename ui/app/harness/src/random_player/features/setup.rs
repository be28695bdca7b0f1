use bisaat_app::features::{
    play::Mode,
    setup::{Action, Choice, ClockChoice, Screen, Setup, Sheet},
};
use bisaat_protocol::Bot;
use bisaat_rules::{Side, TimeControl};

use super::*;
use crate::random_player::chance::odds;

impl Random for Setup {
    fn screens(_: &Phone, rng: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Setup(pick(&Mode::ALL, rng))]
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        Mode::ALL.map(Sheet::Replace).into()
    }

    fn on_screen(Screen::Setup(mode): Screen, _: &Phone, _: &mut SmallRng) -> Option<AnyAction> {
        Some(Action::Start(mode).into())
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        let (mode, side, on) = (pick(&Mode::ALL, rng), pick(&Side::BOTH, rng), rng.random());
        let control = TimeControl { base_seconds: 15, increment_seconds: 1 };
        let clock =
            pick(&[ClockChoice::Preset(control), ClockChoice::None, ClockChoice::Custom], rng);
        vec![
            Action::Start(mode).into(),
            Action::StartAnyway(mode).into(),
            among(&[Choice::Chess960(mode, on), Choice::Side(on.then_some(side))], rng),
            among(&[Choice::Bot(pick(&Bot::ALL, rng)), Choice::Odds(mode, odds(rng))], rng),
            among(&[Choice::Name(side, text(rng)), Choice::CustomClock(control)], rng),
            Choice::Clock(mode, clock).into(),
        ]
    }
}
