//! Random choices, and the texts that get typed.

use bisaat_app::{AnyAction, features::setup::Giver};
use bisaat_rules::{Handicap, Odds};
use rand::{RngExt, rngs::SmallRng};

pub const GAME: &str = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1";
const TEXTS: [&str; 9] = [
    "",
    "ثنا <b>",
    "chess.example.org",
    "https://chess.example.org/j/BRTWZL",
    "7k/P7/8/8/8/8/8/K7 w - - 98 60",
    GAME,
    "[Event \"Traps: Pins\"] [StudyName \"Traps\"] {Look} 1. d4! (1. e4 {[%cal Gd2d4]} (1. Ke2)) d5 *",
    "Oder: 1. e4 e5 2. Sf3 Sc6 3. Lb5 } {",
    "https://lichess.org/san00001/black#3",
];

pub fn pick<T: Clone>(choices: &[T], rng: &mut SmallRng) -> T {
    choices[rng.random_range(..choices.len())].clone()
}

pub fn among<T: Clone + Into<AnyAction>>(choices: &[T], rng: &mut SmallRng) -> AnyAction {
    pick(choices, rng).into()
}

pub fn text(rng: &mut SmallRng) -> String {
    pick(&TEXTS, rng).to_owned()
}

pub fn odds(rng: &mut SmallRng) -> Option<Odds<Giver>> {
    let odds = Odds {
        giver: pick(&[Giver::First, Giver::Second], rng),
        handicap: pick(&Handicap::ALL, rng),
    };
    pick(&[None, None, Some(odds)], rng)
}
