use bisaat_app::{
    board::BoardEvent,
    features::openings::{Action as A, Openings, Screen, Sheet},
};
use bisaat_rules::Side;

use super::*;

/// With a transposition, a second move of White's, and a line that goes round in a circle.
const LINES: &str =
    "1. Nf3 {Flexible} (1. d4 d5 2. Nf3 Nf6 3. c4) d5 (1... Nf6 2. Ng1 Ng8 3. Nf3) 2. d4 *";

impl Random for Openings {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Hub, Screen::Explorer, Screen::Drill]
    }

    fn sheets(_: &Phone, rng: &mut SmallRng) -> Vec<Sheet> {
        let side = pick(&Side::BOTH, rng);
        let of_side = [Sheet::Starters, Sheet::Import, Sheet::Clear].map(|sheet| sheet(side));
        [&of_side[..], &[Sheet::Added, Sheet::Menu, Sheet::Note, Sheet::Remove]].concat()
    }

    fn on_screen(screen: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let side = pick(&Side::BOTH, rng);
        let wanted = phone.openings().drill().and_then(|drill| drill.wanted());
        Some(match (screen, wanted) {
            (Screen::Hub, _) => {
                let add = A::Add(side, pick(&[LINES.to_owned(), text(rng)], rng));
                let rare = [A::Side, A::Spar, A::Build, A::PickFile, A::Export, A::Clear];
                let (rare, drill) =
                    (pick(&rare, rng)(side), A::Drill(pick(&[None, Some(side)], rng)));
                among(&[add, rare, drill, A::Explore(side, Vec::new())], rng)
            }
            (Screen::Explorer, _) => {
                let away = pick(&[A::Games, A::Analyse, A::PlayOn], rng);
                among(&[A::Keep, A::Keep, A::Remove, A::Note(text(rng)), away], rng)
            }
            (Screen::Drill, Some(mv)) if rng.random() => BoardEvent::Moved(mv).into(),
            (Screen::Drill, _) => among(&[A::Hint, A::Again, A::Next, A::PlayOn], rng),
        })
    }
}
