//! The secrets by which servers know the player. Each server has its own, and gets no other.

use bisaat_rooms::{Server, Token, online::PlayerId};
use serde::{Deserialize, Serialize};

use crate::storage::Document;

/// The player on one server.
#[derive(Debug, Serialize, Deserialize)]
pub struct Identity {
    server: Server,
    pub(crate) secret: Token,
    /// The name there. It is empty while the server does not know the secret.
    pub name: String,
    /// Whether the player has said that their recovery code is safe.
    pub code_is_kept: bool,
    /// Their public number there, once it has been heard.
    #[serde(default)]
    pub(crate) player: Option<PlayerId>,
    /// A recovery code that they have asked to replace. Until the server says that it has, a
    /// request may still be on its way, and so no code can be trusted.
    #[serde(default)]
    pub(crate) doomed_code: Option<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Identities(Vec<Identity>);

/// It names its secret, so that it cannot land on another that a second tab drew first.
#[derive(Debug)]
pub(crate) struct IdentityChange {
    pub server: Server,
    pub secret: Token,
    pub event: IdentityEvent,
}

#[derive(Debug)]
pub(crate) enum IdentityEvent {
    Drawn,
    Recovered,
    Named(PlayerId, String),
    SignedOut,
    CodeKept,
    CodeDoomed(String),
    CodeReplaced(String),
    Deleted,
}

impl Identity {
    /// Whether the player has asked for a new recovery code, and has yet to get it.
    pub fn awaits_new_code(&self) -> bool {
        self.doomed_code.is_some()
    }
}

impl Identities {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn drawn_for(&self, server: &Server) -> Option<&Identity> {
        self.0.iter().find(|identity| identity.server == *server)
    }

    pub fn known_to(&self, server: &Server) -> Option<&Identity> {
        self.drawn_for(server).filter(|identity| !identity.name.is_empty())
    }
}

impl Document for Identities {
    const VERSION: u32 = 1;
    type Change = IdentityChange;

    fn apply(&mut self, &IdentityChange { ref server, secret, ref event }: &IdentityChange) {
        let new = |code_is_kept| Identity {
            server: server.clone(),
            secret,
            name: String::new(),
            code_is_kept,
            player: None,
            doomed_code: None,
        };
        match (event, self.0.iter_mut().find(|identity| identity.server == *server)) {
            (IdentityEvent::Drawn, None) => self.0.push(new(false)),
            (IdentityEvent::Recovered, None) => self.0.push(new(true)),
            (IdentityEvent::Recovered, Some(old)) => *old = new(true),
            (IdentityEvent::Deleted, _) => self.0.retain(|identity| identity.secret != secret),
            (_, Some(it)) if it.secret == secret => match event {
                IdentityEvent::Named(player, name) => {
                    (it.player, it.name) = (Some(*player), name.clone());
                }
                IdentityEvent::SignedOut => *it = new(false),
                IdentityEvent::CodeKept => it.code_is_kept = it.doomed_code.is_none(),
                IdentityEvent::CodeDoomed(code) => {
                    (it.doomed_code, it.code_is_kept) = (Some(code.clone()), false);
                }
                IdentityEvent::CodeReplaced(code) => drop(it.doomed_code.take_if(|it| it == code)),
                IdentityEvent::Drawn | IdentityEvent::Recovered | IdentityEvent::Deleted => {}
            },
            _ => {}
        }
    }
}
