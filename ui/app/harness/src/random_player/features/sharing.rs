use bisaat_app::features::sharing::{Action as A, Sharing, Sheet};

use super::*;

impl Random for Sharing {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Ways]
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        vec![among(&[A::Link, A::File, A::Copy], rng)]
    }
}
