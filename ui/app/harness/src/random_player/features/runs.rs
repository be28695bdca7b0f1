use bisaat_app::{
    board::BoardEvent,
    features::runs::{Action as A, RunKind, Runs, Screen},
};

use super::*;

impl Random for Runs {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Run]
    }

    fn on_screen(_: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        Some(match phone.right_in_run() {
            Some(mv) if rng.random_ratio(2, 3) => BoardEvent::Moved(mv).into(),
            _ => {
                let start = A::Start(pick(&RunKind::ALL, rng));
                among(&[start, start, A::Skip, A::End, A::Analyse(rng.random_range(0..2))], rng)
            }
        })
    }
}
