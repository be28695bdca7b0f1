//! What a release has stored, later ones must read. Add a fixture for each new format.
//! The app converts older formats, so its tests open their fixtures.

use bisaat_protocol::Score;
use bisaat_puzzles::Date;
use bisaat_review::{Deck, Placed, Review};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_str, to_value};

use crate::support::exercise;

/// It must be written back as it was.
fn read<T: Serialize + DeserializeOwned>(stored: &str) -> T {
    let value: T = from_str(stored).unwrap();
    assert_eq!(to_value(&value).unwrap(), from_str::<Value>(stored).unwrap());
    value
}

#[test]
fn the_second_format_of_a_review() {
    let review: Review = read(include_str!("../fixtures/review-2.json"));
    let blunder = &review.moves()[2];
    assert_eq!((blunder.score, blunder.loss()), (Some(Score::Mate(-1)), 44.9));
    assert_eq!((review.is_complete(), review.moments()), (true, vec![0, 2]));
}

#[test]
fn the_second_and_third_formats_of_a_deck() {
    let second: Deck = from_str(include_str!("../fixtures/deck-2.json")).unwrap();
    let third: Deck = read(include_str!("../fixtures/deck-3.json"));
    for (mut deck, due, wait) in [(second, 3, 8), (third, 4, 11)] {
        let due = Date::new(2026, 1, due).unwrap();
        assert_eq!(deck.next_due(), Some(due));
        deck.apply(&deck.answer(exercise().id(), true, due).unwrap());
        assert_eq!(deck.next_due(), Some(due.plus_days(wait)));
    }
}

#[test]
fn a_damaged_piece_is_an_error() {
    for text in ["", "n", "xf3", "nf9", "♞f3"] {
        assert!(Placed::try_from(text.to_owned()).is_err(), "{text}");
    }
}
