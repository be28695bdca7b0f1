//! "My mistakes": exercises that come back at growing intervals.

use std::cmp::Reverse;

use bisaat_puzzles::Date;
use serde::{Deserialize, Serialize};

use crate::{Exercise, ExerciseId, Memory};

/// The most exercises in a deck. A new one then takes the place of the best known.
pub const MAX_CARDS: usize = 300;

/// A player's mistakes, oldest first, each with the day on which it is next due.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    cards: Vec<Card>,
    /// Those that the player has removed, in order. Neither a review nor a backup brings one back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<ExerciseId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Card {
    exercise: Exercise,
    due: Date,
    /// With `due`, these two are its [`Memory`], once it has been answered.
    answered: Option<Date>,
    #[serde(default)]
    difficulty: u8,
    /// The games in which the player made it. A card from before these were noted has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<u64>,
}

/// Something that happened to a deck. It does no harm applied twice, or to another tab's copy.
#[derive(Debug, Clone, PartialEq)]
pub enum DeckChange {
    /// Says which of a game's mistakes are the player's. A card that no game is left to ask for goes.
    Game {
        /// Names the game.
        game: u64,
        /// The player's. Each is added unless its position is in the deck already.
        own: Vec<Exercise>,
        /// Those that are not.
        others: Vec<ExerciseId>,
        /// The day from which new cards are due.
        day: Date,
    },
    /// Removes an exercise for good.
    Remove(ExerciseId),
    /// What a try has made of the memory of an exercise. [`Deck::answer`] works that out.
    Answered(ExerciseId, Memory),
}

impl Deck {
    /// Makes a change.
    pub fn apply(&mut self, change: &DeckChange) {
        match change {
            DeckChange::Game { game, own, others, day } => {
                self.cards.retain_mut(|card| {
                    let id = card.exercise.id();
                    let is_own = own.iter().any(|it| it.id() == id);
                    let was_its = card.games.contains(game) || others.contains(&id);
                    card.games.retain(|other| is_own || other != game);
                    is_own || !was_its || !card.games.is_empty()
                });
                own.iter().for_each(|exercise| self.add(exercise, *game, *day));
            }
            &DeckChange::Remove(id) => self.remove(id),
            &DeckChange::Answered(id, memory) => {
                let is_older =
                    |card: &&mut Card| card.exercise.id() == id && card.memory() < Some(memory);
                if let Some(card) = self.cards.iter_mut().find(is_older) {
                    (card.due, card.answered) = (memory.due, Some(memory.answered));
                    card.difficulty = memory.difficulty;
                }
            }
        }
    }

    /// The change for a first try on `day`, if the exercise is in the deck and the try counts.
    pub fn answer(&self, id: ExerciseId, right: bool, day: Date) -> Option<DeckChange> {
        let card = self.cards.iter().find(|card| card.exercise.id() == id)?;
        Some(DeckChange::Answered(id, Memory::after(card.memory(), right, day)?))
    }

    /// Takes in another copy. Only a removed card is lost, even if that makes more than [`MAX_CARDS`], and of
    /// two copies of a card the one answered last stays. Neither order nor repeats matter.
    pub fn join(&mut self, other: Self) {
        let state = |card: &Card| (card.memory(), Reverse(card.due));
        let mut all = std::mem::take(&mut self.cards);
        all.extend(other.cards);
        let games: Vec<_> = all.iter().map(|it| (it.exercise.id(), it.games.clone())).collect();
        let mut best: Vec<(ExerciseId, Card)> = Vec::new();
        for mut card in all {
            let id = card.exercise.id();
            let of_copies = games.iter().filter(|it| it.0 == id).flat_map(|it| &it.1);
            of_copies.for_each(|&game| insert_once(&mut card.games, game));
            best.retain(|(other, kept)| *other != id || state(kept) >= state(&card));
            if best.iter().all(|(other, _)| *other != id) {
                let place = best.partition_point(|(other, it)| (it.due, *other) < (card.due, id));
                best.insert(place, (id, card));
            }
        }
        self.cards = best.into_iter().map(|(_, card)| card).collect();
        other.removed.into_iter().chain(self.removed.clone()).for_each(|id| self.remove(id));
    }

    /// The exercises to do on `today`, oldest first.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Exercise> {
        self.cards.iter().filter(move |card| card.due <= today).map(|card| &card.exercise)
    }

    /// Every exercise, oldest first, with the day on which it is due.
    pub fn all(&self) -> impl Iterator<Item = (&Exercise, Date)> {
        self.cards.iter().map(|card| (&card.exercise, card.due))
    }

    /// The first day on which anything is due, which may have passed.
    pub fn next_due(&self) -> Option<Date> {
        self.cards.iter().map(|card| card.due).min()
    }

    /// Whether the deck has an exercise in this position.
    pub fn contains(&self, id: ExerciseId) -> bool {
        self.cards.iter().any(|card| card.exercise.id() == id)
    }

    /// How many exercises it holds, due or not.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    fn remove(&mut self, id: ExerciseId) {
        self.cards.retain(|card| card.exercise.id() != id);
        insert_once(&mut self.removed, id);
    }

    fn add(&mut self, exercise: &Exercise, game: u64, due: Date) {
        if let Some(card) = self.cards.iter_mut().find(|it| it.exercise.id() == exercise.id()) {
            return insert_once(&mut card.games, game);
        } else if self.removed.contains(&exercise.id()) {
            return;
        }
        if self.cards.len() >= MAX_CARDS {
            // Of equals the last is taken, which in reverse is the oldest.
            let wait = |&at: &usize| self.cards[at].memory().map(Memory::wait);
            let best_known = (0..self.cards.len()).rev().max_by_key(wait);
            self.cards.remove(best_known.unwrap_or_default());
        }
        let exercise = exercise.clone();
        self.cards.push(Card { exercise, due, answered: None, difficulty: 0, games: vec![game] });
    }
}

fn insert_once<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.insert(place, item);
    }
}

impl Card {
    fn memory(&self) -> Option<Memory> {
        Some(Memory { answered: self.answered?, due: self.due, difficulty: self.difficulty })
    }
}
