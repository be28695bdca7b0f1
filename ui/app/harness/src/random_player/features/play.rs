use bisaat_app::features::{
    play::{Action as A, Mode, Play, Screen, Sheet},
    review,
};
use bisaat_rules::Side;

use super::*;

impl Random for Play {
    fn screens(_: &Phone, rng: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Game(pick(&Mode::ALL, rng))]
    }

    fn sheets(_: &Phone, rng: &mut SmallRng) -> Vec<Sheet> {
        let side = pick(&[None, Some(Side::White), Some(Side::Black)], rng);
        vec![Sheet::Menu, Sheet::Result, Sheet::Resign(side), Sheet::DrawOffer(side)]
    }

    fn on_screen(_: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let often =
            pick(&[A::Takeback, A::Hint, A::Pause, A::ShowRules, A::Resume, A::Resume], rng);
        let resign = A::Resign(pick(&Side::BOTH, rng));
        let rare = [resign, A::OfferDraw, A::AgreeDraw, A::ClaimDraw, A::CopyPgn, A::SharePgn];
        Some(pick(
            &[often.into(), often.into(), among(&rare, rng), review::Action::Begin.into()],
            rng,
        ))
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        vec![A::Continue(pick(&Mode::ALL, rng)).into(), among(&[A::Rematch, A::NextOpponent], rng)]
    }
}
