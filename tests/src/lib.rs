//! Drives the real programs as a person would. A [`Device`] holds one player's data; opening it
//! gives a [`Player`], who taps and reads the screen. Any number can be open at once.
//!
//! Whatever reads the screen waits until it is right, and panics when patience runs out.

mod device;
mod display;
pub mod engine;
mod hosts;
mod other_sites;
pub mod paths;
mod player;
mod process;
mod saved;
mod server;
mod site;
mod static_host;
pub mod tour;
mod wait;
mod webdriver;

pub use self::{
    device::{Device, Host},
    display::Display,
    other_sites::OtherSites,
    player::{Gesture, Key, Player, Scheme, Screen},
    process::{Background, NO_RELAY, NO_SITE, Usage},
    saved::{BOT_GAME, SavedGame, TWO_PLAYER_GAME},
    server::Server,
    site::Site,
    static_host::StaticHost,
    wait::eventually,
};
