use bisaat_app::features::review::{Action as A, Detour, Review, Screen, Sheet};
use bisaat_rules::Side;

use super::*;

impl Random for Review {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Drill, Screen::Review, Screen::Deck]
    }

    fn sheets(phone: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        let card = phone.deck().all().next().map(|(exercise, _)| Sheet::Card(exercise.id()));
        card.into_iter().chain([Sheet::Summary]).collect()
    }

    fn from_anywhere(_: &mut SmallRng) -> Vec<AnyAction> {
        vec![A::DrillDue.into()]
    }

    fn on_screen(screen: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        if screen == Screen::Deck {
            let id = phone.deck().all().last()?.0.id();
            return Some(among(&[A::DrillEarly, A::DrillCard(id), A::Remove(id)], rng));
        } else if screen == Screen::Drill {
            return Some(among(
                &[
                    A::DrillDue,
                    A::Hint,
                    A::ShowSolution,
                    A::Next,
                    A::Replay,
                    A::Analyse,
                    A::RemoveCard,
                ],
                rng,
            ));
        }
        let detour = A::Follow(pick(&[Detour::Refutation, Detour::Better], rng));
        let claim = A::Claim(pick(&[None, Some(Side::White), Some(Side::Black)], rng));
        let rare = pick(&[A::Run(rng.random()), A::Analyse, A::CopyPgn, A::Export, A::Send], rng);
        Some(among(
            &[A::ViewGame(rng.random_range(0..20)), detour, claim, A::TryAgain, A::Lessons, rare],
            rng,
        ))
    }
}
