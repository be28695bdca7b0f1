//! The path of lessons, and one attempt at an exercise.
