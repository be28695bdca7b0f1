//! The app, driven as a player would drive it, through a fake host. A feature's tests are in
//! `features` under its own name, and those beside this file span several.

#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

mod board;
mod cues;
mod features;
mod formats;
mod keeping;
mod library;
mod live;
mod navigation;
mod notes;
mod properties;
mod requests;
mod storage;
mod verdicts;
mod views;
