//! The drills that ship, and the rules of playing one.

#![allow(clippy::unwrap_used)]

mod drills;
mod playing;
mod reading;
mod reasons;
mod support;
mod words;
