use bisaat_app::features::safety::{AcceptRisk, Safety};

use super::*;

impl Random for Safety {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn from_anywhere(_: &mut SmallRng) -> Vec<AnyAction> {
        vec![AcceptRisk.into()]
    }
}
