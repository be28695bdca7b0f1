//! Spaced repetition.

use bisaat_puzzles::Date;
use bisaat_review::{Deck, DeckChange, Exercise, MAX_CARDS};
use bisaat_rules::Position;
use proptest::prelude::*;

use crate::{properties::seeded, support::exercise};

fn day(number: i32) -> Date {
    Date::new(2026, 1, 1).unwrap().plus_days(number)
}

/// An exercise in a position of its own.
fn card(number: u32) -> Exercise {
    let mut card = exercise();
    card.position = Position::chess960(number).unwrap();
    card
}

fn add(number: u32) -> DeckChange {
    game(number.into(), vec![card(number)])
}

fn game(game: u64, own: Vec<Exercise>) -> DeckChange {
    DeckChange::Game { game, own, others: Vec::new(), day: day(0) }
}

fn answered(number: u32, right: bool, on: i32) -> DeckChange {
    DeckChange::Answered { id: card(number).id(), right, day: day(on) }
}

fn deck(changes: impl IntoIterator<Item = DeckChange>) -> Deck {
    let mut deck = Deck::default();
    changes.into_iter().for_each(|change| deck.apply(&change));
    deck
}

#[test]
fn right_answers_lengthen_the_wait_and_a_wrong_one_resets_it() {
    let mut deck = deck([add(0)]);
    let waits = [true, true, true, false, true].map(|right| {
        let today = deck.next_due().unwrap();
        assert_eq!((deck.due(today.plus_days(-1)).count(), deck.due(today).count()), (0, 1));
        deck.apply(&DeckChange::Answered { id: card(0).id(), right, day: today });
        deck.next_due().unwrap().days_since(today)
    });
    assert_eq!(waits, [2, 5, 12, 1, 2]);
}

#[test]
fn early_stale_and_unknown_answers_change_nothing() {
    let known = || [add(0), answered(0, true, 3)];
    for ignored in [answered(0, true, 4), answered(0, false, 2), answered(1, false, 9), add(0)] {
        assert_eq!(deck(known().into_iter().chain([ignored])), deck(known()));
    }
}

#[test]
fn a_wrong_answer_outweighs_a_right_one_of_the_same_day_in_either_order() {
    for right in [true, false] {
        let both = deck([add(0), answered(0, right, 0), answered(0, !right, 0)]);
        assert_eq!(both.next_due(), Some(day(1)));
    }
}

#[test]
fn a_position_is_kept_once_whatever_its_move_number() {
    let mut later = exercise();
    later.position = later.position.to_string().replace(" 0 1", " 7 40").parse().unwrap();
    assert_eq!(deck([game(0, vec![exercise(), later])]).len(), 1);
}

#[test]
fn a_card_stays_for_as_long_as_a_game_of_the_players_has_it() {
    let mut deck = deck([game(1, vec![card(0), card(1)]), game(2, vec![card(0)])]);
    let left = [1, 2].map(|number| {
        deck.apply(&game(number, Vec::new()));
        deck.len()
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn a_removed_card_comes_back_neither_with_its_game_nor_with_a_backup() {
    let removed = || deck([add(0), add(1), DeckChange::Remove(card(0).id()), add(0)]);
    for (mut ours, theirs) in [(removed(), deck([add(0)])), (deck([add(0)]), removed())] {
        ours.join(theirs);
        assert_eq!(ours, removed());
    }
}

#[test]
fn a_full_deck_drops_its_best_known_card_and_then_its_oldest() {
    let full = MAX_CARDS as u32;
    let deck = deck((0..full).map(add).chain([answered(7, true, 0), add(full), add(full + 1)]));
    assert_eq!(deck.len(), MAX_CARDS);
    let kept = [0, 1, 7, full, full + 1].map(|number| deck.contains(card(number).id()));
    assert_eq!(kept, [false, true, false, true, true]);
}

#[test]
fn a_change_applied_twice_counts_once() {
    let change = prop_oneof![
        (0..3u32).prop_map(add),
        (0..3u32, any::<bool>(), 0..20).prop_map(|(number, right, on)| answered(number, right, on)),
    ];
    let twice = |changes: Vec<DeckChange>| {
        let doubled = changes.iter().flat_map(|change| [change.clone(), change.clone()]);
        prop_assert_eq!(deck(doubled), deck(changes));
        Ok(())
    };
    seeded(64).run(&prop::collection::vec(change, 0..20), twice).unwrap();
}
