//! What every kind of game shares, whoever it is played against: its id, its players' names, and
//! the form in which it is kept.

mod change;
mod facts;
mod id;
pub(crate) mod link;
mod names;
mod past;
mod site;
mod tags;

pub(crate) use self::{change::Change, facts::Played, tags::Tags};
pub use self::{
    facts::{Day, Pace},
    id::GameId,
    link::LinkError,
    names::{Name, Title},
    past::{Finish, Origin, PastGame},
    site::Site,
};
