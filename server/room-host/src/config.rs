//! The settings of a registry of rooms.

use std::{net::IpAddr, sync::Arc};

use bisaat_rooms::Code;

use crate::{ClockReading, Cluster, Directory, Limits};

/// How rooms are served.
#[derive(Clone)]
pub struct Config {
    /// What clients may do.
    pub limits: Limits,
    /// The proxies that stand in front.
    pub proxies: Proxies,
    /// Whether WebSockets are accepted. The relay always is.
    pub sockets: bool,
    /// Whether `/app` leads to somewhere to get the app.
    pub offers_app: bool,
    /// The only address that may make rooms, if not everyone may.
    pub only_creator: Option<IpAddr>,
    /// Turns a random number into a new room's code.
    pub spell_code: fn(u64) -> Option<Code>,
    /// Who the players are. Without one nobody has an identity, and no room is public or rated.
    pub directory: Option<Arc<dyn Directory>>,
    /// This node's place in a cluster, if other nodes share its log.
    pub cluster: Option<Cluster>,
    /// Reads the system's clocks.
    pub time: Arc<dyn Fn() -> ClockReading + Send + Sync>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            proxies: Proxies::Count(0),
            sockets: true,
            offers_app: false,
            only_creator: None,
            spell_code: Code::spelled_by,
            directory: None,
            cluster: None,
            time: Arc::new(ClockReading::now),
        }
    }
}

/// Which proxies are trusted for a client's address. Each proxy appends the address that it saw to
/// `X-Forwarded-For`, and anything before those could have been made up by the client.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proxies {
    /// Any on this machine.
    Local,
    /// This many, wherever they are.
    Count(usize),
}
