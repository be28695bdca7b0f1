//! Games with someone on another device.

mod agreeing;
mod days;
mod friends;
mod games;
mod nearby;
mod playing;
