use bisaat_app::features::{coach::Coach, play::Action, setup::Choice};

use super::*;

impl Random for Coach {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        vec![Choice::Coached(rng.random()).into(), among(&[Action::AskWhy, Action::Overrule], rng)]
    }
}
