//! Invites: the links that lead to a room, and the reading of whatever a player types or pastes.

/// Lets serde carry a type as the text that it displays and parses.
macro_rules! as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <$type as FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}

mod code;
mod pasted;
mod server;
mod token;

pub use self::{
    code::Code,
    pasted::Pasted,
    server::{AddressError, Server},
    token::Token,
};

/// The app's scheme is registered in `src-tauri/tauri.conf.json`.
const APP_LINK: &str = "bisaat://j/";

/// What leads to a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    /// Where the room is. With none, its host's device keeps it.
    pub server: Option<Server>,
    /// Its code.
    pub code: Code,
    /// What opens a room with no server. Without it, the code leads only to an empty seat.
    pub key: Option<Token>,
}

/// Why text leads to no room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    /// It holds neither six letters nor a link to a room.
    #[error("a room code is six letters")]
    NoCode,
    /// The link's server is not an address.
    #[error(transparent)]
    BadServer(#[from] AddressError),
    /// The link's key or seat is cut short or damaged.
    #[error("a key or a seat is 32 hexadecimal digits")]
    BadSeat,
}

impl Invite {
    /// The invite to a room on a server.
    pub fn on(server: Server, code: Code) -> Self {
        Self { server: Some(server), code, key: None }
    }

    /// The link to share, and to show as a QR code. With no server it leads to the static `site`,
    /// which is never sent the fragment, or else to the app.
    pub fn link(&self, site: Option<&str>) -> String {
        match (&self.server, site) {
            (Some(server), _) => format!("{server}{}", self.path()),
            (None, Some(site)) => format!("{site}{}", self.path()),
            (None, None) => self.app_link(None),
        }
    }

    /// What follows the server or the site in its link.
    pub fn path(&self) -> String {
        format!("{}/j/{}", if self.server.is_some() { "" } else { "#" }, self.name())
    }

    /// The link that opens the room in the app. With a token it keeps that seat, and is a secret.
    pub fn app_link(&self, seat: Option<Token>) -> String {
        let escapes = [(":", "%3A"), ("/", "%2F"), ("[", "%5B"), ("]", "%5D")];
        let escaped =
            |text| escapes.iter().fold(text, |text: String, (c, code)| text.replace(c, code));
        let server = self.server.as_ref().map(|it| format!("server={}", escaped(it.to_string())));
        let query: Vec<_> = server.into_iter().chain(seat.map(|it| format!("seat={it}"))).collect();
        let mark = if query.is_empty() { "" } else { "?" };
        format!("{APP_LINK}{}{mark}{}", self.name(), query.join("&"))
    }

    fn name(&self) -> String {
        self.key.map_or_else(|| self.code.to_string(), |key| format!("{}-{key}", self.code))
    }
}
