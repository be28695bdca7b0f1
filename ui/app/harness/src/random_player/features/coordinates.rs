use bisaat_app::{
    board::BoardEvent,
    features::coordinates::{Action as A, Coordinates, Screen},
};

use super::*;

impl Random for Coordinates {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Board]
    }

    fn on_screen(_: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        Some(match phone.app.get::<Self>().target() {
            Some(square) if rng.random_ratio(4, 5) => BoardEvent::Painted(square).into(),
            _ => among(&[A::Practise, A::Race, A::Stop], rng),
        })
    }
}
