use bisaat_app::features::endgames::{Action as A, Endgames, Screen};

use super::*;

impl Random for Endgames {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::List, Screen::Drill]
    }

    fn on_screen(screen: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let open = A::Open(rng.random_range(0..60));
        Some(if screen == Screen::List {
            open.into()
        } else {
            among(&[open, A::Hint, A::Retry, A::Retry], rng)
        })
    }
}
