use bisaat_app::features::puzzles::{Action as A, Puzzles, Screen};
use bisaat_puzzles::Theme;

use super::*;

impl Random for Puzzles {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Course, Screen::Hub, Screen::PastDays, Screen::Puzzle]
    }

    fn on_screen(_: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let past = phone.now.today().plus_days(-rng.random_range(0..40));
        let open = [
            A::Today,
            A::Daily(past),
            A::Month(past),
            A::Course(rng.random_range(0..20)),
            A::Tactics(None),
            A::Tactics(Some(pick(&Theme::ALL, rng))),
        ];
        Some(among(
            &[pick(&open, rng), A::Next, A::Hint, A::ShowSolution, A::Again, A::Analyse],
            rng,
        ))
    }
}
