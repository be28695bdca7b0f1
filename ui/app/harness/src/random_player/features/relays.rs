use bisaat_app::features::relays::{Action, Relays, Screen};

use super::*;
use crate::relays::RELAYS;

impl Random for Relays {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::List]
    }

    fn on_screen(_: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        Some(Action::Choose(pick(&[text(rng), RELAYS.to_owned(), String::new()], rng)).into())
    }
}
