//! The way through the course, which is played in order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Change, Grade, course_order};

/// The best grade in each course puzzle. Seeing a solution opens the next, so nobody is stuck.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    grades: BTreeMap<u16, Grade>,
}

impl Course {
    /// The best grade in the puzzle with this number, if it was ever finished.
    pub fn grade(&self, number: u16) -> Option<Grade> {
        self.grades.get(&number).copied()
    }

    /// The puzzle to offer: the first never finished, or else the first only shown.
    /// `None` once all are solved.
    pub fn next(&self) -> Option<u16> {
        let first = |grade| course_order().find(|&number| self.grade(number) == grade);
        first(None).or_else(|| first(Some(Grade::Shown)))
    }

    /// Whether the puzzle with this number may be played.
    pub fn is_open(&self, number: u16) -> bool {
        let before = course_order().take_while(|&it| it != number).last();
        let is_finished = |number| self.grade(number).is_some();
        course_order().any(|it| it == number)
            && (is_finished(number) || before.is_none_or(is_finished))
    }

    /// How many are solved.
    pub fn solved(&self) -> u32 {
        course_order().filter(|&number| self.grade(number) > Some(Grade::Shown)).count() as u32
    }

    pub(super) fn apply(&mut self, change: &Change) {
        if let Some(grade) = change.grade() {
            self.raise(change.id.number, grade);
        }
    }

    pub(super) fn join(&mut self, other: &Self) {
        other.grades.iter().for_each(|(&number, &grade)| self.raise(number, grade));
    }

    fn raise(&mut self, number: u16, grade: Grade) {
        let best = self.grades.entry(number).or_insert(grade);
        *best = grade.max(*best);
    }
}
