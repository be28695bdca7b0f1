//! Rooms, where people on different devices play. A room is a numbered log of events: the
//! [`Referee`] writes it, and each [`Client`] replays it. Nothing here opens a socket, asks for the
//! time or draws a random number.

mod chat;
mod client;
mod defaults;
mod invite;
pub mod limits;
pub mod online;
mod rate;
mod referee;
mod refusal;
mod room;
mod terms;
pub mod wire;

pub use chat::{ChatLine, Message, Phrase, Reaction};
pub use client::{
    Attention, Challenge, Channel, Client, Failure, Input, Link, News, Output, PlayView,
    PlayerView, SERVERLESS_URL, Seat, View, Wait,
};
pub use invite::{AddressError, Code, Invite, InviteError, Pasted, Server, Token};
pub use rate::{Bucket, Rate};
pub use referee::{
    Account, Arrival, CorruptLog, Downtime, Finished, Key, Lease, Listing, Member, Records,
    Referee, Standing,
};
pub use refusal::{Refusal, Rejection};
pub use room::{Clocks, Ending, Offer, Offers, Reason, Room, Score};
pub use terms::{ByPlayer, FriendId, MemberId, Player, Terms};
pub use wire::Action;
