//! The actions, screens, sheets and notices of rooms.

use bisaat_protocol::NearbyError;
use bisaat_rooms::{
    Action as Command, AddressError, Code, Failure, FriendId, InviteError, MemberId, Offer,
    Rejection, Server,
};
use bisaat_rules::{Odds, TimeControl};

use crate::{
    Message, Style,
    features::setup::{ClockChoice, Giver},
};

/// Names a room for as long as this window is in it, even before the room has a code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RoomId(pub(crate) u32);

/// A way into a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Destination {
    /// Make one on the server, or with none if none is set.
    Create,
    /// Make one with no server.
    CreateServerless,
    /// Make one where the player last met this friend, and send them its link.
    Challenge(FriendId),
    /// Make one on this device's own network.
    CreateNearby,
    /// Join the one that this code, link or message names.
    Join(String),
    /// Make one that is in the server's public list.
    CreatePublic,
    /// Take the free seat in one from that list.
    Sit(Code),
    /// Watch one from that list.
    Watch(Code),
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Get into a room, asking first if that would end a game.
    Enter(Destination),
    /// Answer yes to that question.
    EnterAnyway,
    /// Close this room, and make another like it.
    NewLink(RoomId),
    /// Take up a friend's challenge, or else challenge them.
    Play(FriendId),
    /// Put their challenge away.
    Decline(FriendId),
    /// Forget them and the score, asking first.
    Forget(FriendId),
    /// Set the name that others see.
    Rename(String),
    /// Set the server from typed text. Empty text means the default.
    SetServer(String),
    /// Hide chat, or show it again.
    Mute(bool),
    /// Something in one room.
    In(RoomId, RoomAction),
}

/// What the player can do in one room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoomAction {
    /// Tell the referee something. What cannot be undone, or has new terms, may ask first.
    Do(Command),
    /// Change the terms, as the host.
    Terms(TermsChange),
    /// Accept the rules for typed chat with strangers, and go on with what they held up.
    AcceptConduct,
    /// Put off the question of typed chat.
    IgnoreChat,
    /// Put off this member's request for the guest's seat.
    IgnoreSeatRequest(MemberId),
    /// Open or close the chat under the board.
    Chat(bool),
    /// Put the room's banner away.
    Dismiss,
}

/// One change to a room's terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TermsChange {
    /// A live clock, or none at all.
    Clock(ClockChoice),
    /// A custom one.
    CustomClock(TimeControl),
    /// So many days for each move.
    Days(u8),
    /// Chess960 or ordinary chess.
    Chess960(bool),
    /// Odds, or none.
    Odds(Option<Odds<Giver>>),
    /// Rated or not.
    Rated(bool),
}

impl RoomId {
    /// The action that changes its terms.
    pub fn change(self, change: TermsChange) -> Action {
        self.act(RoomAction::Terms(change))
    }

    /// The action that does this in the room.
    pub fn act(self, action: RoomAction) -> Action {
        Action::In(self, action)
    }

    /// The action that tells the room's referee this.
    pub fn command(self, command: Command) -> Action {
        self.act(RoomAction::Do(command))
    }
}

/// The screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The ways into a room.
    Friend,
    /// A room that the player is in.
    Room(RoomId),
}

/// The sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// Asks whether another room is worth resigning a game for.
    Switch,
    /// Asks whether the player really forgets this friend.
    Forget(FriendId),
    /// Something about one room.
    Of(RoomId, RoomSheet),
}

/// A sheet about one room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomSheet {
    /// Further actions.
    Menu,
    /// Asks whether the player really resigns.
    Resign,
    /// Asks whether they really leave.
    Leave,
    /// Shows the next game's terms, to be accepted.
    Terms,
    /// Warns of what making the room public does to its names.
    Public,
    /// Offers a new room, since a blocked guest with no name could come back by this one's link.
    NewLink,
    /// The rules for typed chat with strangers, to be accepted once.
    Conduct,
    /// How the game ended.
    Result,
}

/// The notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// The opponent declined this.
    Declined(Offer),
    /// An action was not carried out.
    Rejected(Rejection),
    /// The room is no longer there.
    Gone,
}

impl Message for Notice {
    fn style(&self) -> Style {
        Style::PASSING
    }
}

/// Why the player is not in the room that they wanted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    /// The text names no room.
    Invite(InviteError),
    /// There is no server to list a room on, or to look a code up on.
    NoServer,
    /// The same on a static site, where none can be named.
    NoServerOnSite,
    /// The typed server is not an address.
    Address(AddressError),
    /// This server did not let them in, or a room with none did not.
    Failed(Option<Server>, Failure),
    /// They are in as many rooms as they can be.
    TooManyRooms,
    /// This device cannot serve a room, or look for one.
    Nearby(NearbyError),
    /// No device on this network serves the room with that code.
    NotNearby,
    /// A browser cannot look for one.
    NearbyNeedsLink,
}
