use bisaat_app::features::today::{Answer, Today};
use bisaat_lessons::Level;

use super::*;

impl Random for Today {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        vec![Answer(Some(pick(&Level::ALL, rng)).filter(|_| rng.random())).into()]
    }
}
