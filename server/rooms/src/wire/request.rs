//! What a client sends.

use bisaat_rules::{Move, Timestamp};
use serde::{Deserialize, Serialize};

use super::VERSION;
use crate::{
    Code, FriendId, MemberId, Message, Offer, Refusal, Terms, Token, defaults::is_default, limits,
    online::PlayerId,
};

/// One WebSocket message, or the body of one POST to the relay.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Who is asking: in a socket's first request, and in every request to the relay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hello: Option<Hello>,
    /// What the client has. The answer continues from there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Cursor>,
    /// The client's time, to be echoed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ping: Option<Timestamp>,
    /// Every command not yet acknowledged, oldest first, so that none can overtake another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<Command>,
    /// Asks the relay to hold its answer until there is news.
    #[serde(skip_serializing_if = "is_default")]
    pub wait: bool,
    /// Says that the socket will be silent until there is something to send.
    #[serde(skip_serializing_if = "is_default")]
    pub rest: Option<Rest>,
}

/// What a resting socket's member counts as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rest {
    /// Online, for as long as it stays open.
    Here,
    /// Offline. It is sent the news all the same.
    #[serde(other)]
    Away,
}

impl Request {
    /// Reads a request, and checks its size and version.
    pub fn decode(text: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct AnyRequest {
            hello: AnyHello,
        }
        #[derive(Deserialize)]
        struct AnyHello {
            version: u32,
        }

        if text.len() > limits::REQUEST_BYTES {
            return Err(Refusal::TooLarge);
        }
        let request: Self =
            serde_json::from_slice(text).map_err(|_| {
                match serde_json::from_slice::<AnyRequest>(text) {
                    Ok(any) if any.hello.version != VERSION => Refusal::Version,
                    _ => Refusal::Malformed,
                }
            })?;
        if request.hello.as_ref().is_some_and(|hello| hello.version != VERSION) {
            Err(Refusal::Version)
        } else if request.commands.len() > limits::PENDING_COMMANDS {
            Err(Refusal::TooLarge)
        } else {
            Ok(request)
        }
    }
}

/// Makes a room, enters one or returns to one. Saying it twice changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's [`VERSION`].
    pub version: u32,
    /// The client's secret for this room.
    pub token: Token,
    /// The name to show, which may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The room to enter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// The key from its link, if it has no server. A server is never sent one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
    /// How friends' apps know this device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<FriendId>,
    /// With no code, the terms of a new room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub create: Option<Terms>,
    /// The client's secret for this server, which makes it a known player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<Token>,
    /// Whether a newcomer wants no seat, even a free one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watch: bool,
}

impl Hello {
    /// A hello of this version, which still lacks its `code` or `create`.
    pub fn new(token: Token, name: String) -> Self {
        Self {
            version: VERSION,
            token,
            name,
            code: None,
            key: None,
            friend: None,
            create: None,
            identity: None,
            watch: false,
        }
    }
}

/// How much of a room a client has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    /// The number of its last event.
    pub event: u32,
    /// The time of that event, which shows whether the referee has the same one.
    pub at: Timestamp,
    /// The number of its last chat line.
    pub chat: u32,
    /// The version of its list of people.
    pub people: u64,
}

/// An action, made safe to send any number of times.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// Higher than any that this member has sent before.
    pub id: u64,
    /// The last event that the sender had seen.
    pub seen: u32,
    /// For a move, the milliseconds between seeing the position and moving.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub think_ms: Option<u64>,
    /// What to do.
    pub action: Action,
}

/// What someone in a room can do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each field is named for its variant")]
pub enum Action {
    /// The host changes the next game's terms, which clears Ready and any offer of a rematch.
    SetTerms { terms: Terms },
    /// The guest is ready, or is no longer.
    Ready { ready: bool },
    /// The host starts the first game.
    Start,
    /// Plays a move.
    Move {
        #[serde(rename = "move")]
        mv: Move,
    },
    /// Makes an offer. Offering a draw or rematch that the other has offered accepts it.
    Offer { offer: Offer },
    /// Accepts the other player's offer.
    Accept { offer: Offer },
    /// Declines the other player's offer, or withdraws one's own.
    Decline { offer: Offer },
    /// Claims a draw by repetition or fifty moves.
    ClaimDraw,
    /// Claims the game from a player who has been away for the whole wait.
    ClaimWin,
    /// Gives up.
    Resign,
    /// Calls off a rated or public game before both have moved.
    Abort,
    /// Among strangers, allows typed chat or withdraws that.
    AllowText { allow: bool },
    /// Neither hears the other again in this room, and they start no more games. In the lobby, a
    /// host's block also frees the guest's seat.
    Block { member: MemberId },
    /// Undoes one's blocks of that player in this room.
    Unblock { player: PlayerId },
    /// Once a game has begun, a spectator asks for the seat of a guest who is offline.
    AskSeat,
    /// The host gives an offline guest's seat to a member who has asked, or in the lobby frees it.
    GiveSeat { member: Option<MemberId> },
    /// Says something.
    Say { message: Message },
    /// Leaves for good, resigning any game. Before the first game a guest only frees the seat;
    /// otherwise a player's leaving closes the room.
    Leave,
    /// Something from a later version.
    #[serde(other)]
    Unknown,
}

impl Action {
    /// Whether it starts a game, or lets the other player start one.
    pub fn asks_for_game(&self) -> bool {
        matches!(
            self,
            Self::Start
                | Self::Offer { offer: Offer::Rematch }
                | Self::Accept { offer: Offer::Rematch }
        )
    }
}
