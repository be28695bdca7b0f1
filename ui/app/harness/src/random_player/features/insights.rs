use bisaat_app::features::insights::{Action as A, Filter, Insights, Screen, Sheet};
use bisaat_review::MistakeKind;
use bisaat_rules::Side;

use super::*;

impl Random for Insights {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Insights]
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Filter]
    }

    fn on_screen(_: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let (days, side) = (pick(&[None, Some(30)], rng), pick(&[None, Some(Side::Black)], rng));
        let filter = A::Filter(Filter { days, side, pace: None });
        let (review, practise) =
            (A::Review(rng.random_range(0..20)), A::Practise(pick(&MistakeKind::ALL, rng)));
        Some(among(&[filter, review, practise, A::Pause(rng.random()), A::Stop], rng))
    }
}
