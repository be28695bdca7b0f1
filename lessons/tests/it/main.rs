//! The shipped lessons, proved with the engine, and the rules of an attempt.

mod attempt;
mod files;
mod goals;
mod proofs;
mod strings;
mod support;
