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

/// Something that is done to a deck.
#[derive(Debug, Clone)]
enum Step {
    Change(DeckChange),
    Answer { number: u32, right: bool, on: i32 },
}

impl Step {
    fn change(&self, deck: &Deck) -> Option<DeckChange> {
        match *self {
            Self::Change(ref change) => Some(change.clone()),
            Self::Answer { number, right, on } => deck.answer(card(number).id(), right, day(on)),
        }
    }

    fn take(&self, deck: &mut Deck) {
        self.change(deck).iter().for_each(|change| deck.apply(change));
    }
}

fn add(number: u32) -> Step {
    game(number.into(), vec![card(number)])
}

fn game(game: u64, own: Vec<Exercise>) -> Step {
    Step::Change(DeckChange::Game { game, own, others: Vec::new(), day: day(0) })
}

fn answered(number: u32, right: bool, on: i32) -> Step {
    Step::Answer { number, right, on }
}

fn deck(steps: impl IntoIterator<Item = Step>) -> Deck {
    let mut deck = Deck::default();
    steps.into_iter().for_each(|step| step.take(&mut deck));
    deck
}

#[test]
fn right_answers_lengthen_the_wait_and_a_wrong_one_resets_it() {
    let mut deck = deck([add(0)]);
    let waits = [true, true, true, false, true].map(|right| {
        let today = deck.next_due().unwrap();
        assert_eq!((deck.due(today.plus_days(-1)).count(), deck.due(today).count()), (0, 1));
        answered(0, right, today.days_since(day(0))).take(&mut deck);
        deck.next_due().unwrap().days_since(today)
    });
    assert_eq!(waits, [3, 11, 36, 1, 3]);
}

#[test]
fn practising_early_earns_less_than_waiting() {
    let due_after = |on| deck([add(0), answered(0, true, 0), answered(0, true, on)]).next_due();
    assert_eq!([1, 3].map(due_after), [Some(day(7)), Some(day(14))]);
}

#[test]
fn repeated_stale_and_unknown_answers_change_nothing() {
    let known = || [add(0), answered(0, true, 3)];
    for ignored in [answered(0, true, 3), answered(0, false, 2), answered(1, false, 9), add(0)] {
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
        game(number, Vec::new()).take(&mut deck);
        deck.len()
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn a_removed_card_comes_back_neither_with_its_game_nor_with_a_backup() {
    let removed = || deck([add(0), add(1), Step::Change(DeckChange::Remove(card(0).id())), add(0)]);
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
    let twice = |steps: Vec<Step>| {
        let mut doubled = Deck::default();
        for step in &steps {
            let change = step.change(&doubled);
            change.iter().chain(&change).for_each(|change| doubled.apply(change));
        }
        prop_assert_eq!(doubled, deck(steps));
        Ok(())
    };
    seeded(64).run(&prop::collection::vec(change, 0..20), twice).unwrap();
}
