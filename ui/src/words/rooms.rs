//! A room's people, chat and troubles in words.

use bisaat_app::{Problem, Room, RoomNotice};
use bisaat_protocol::NearbyError;
use bisaat_rooms::{
    AddressError, ChatLine, Failure, InviteError, Message, Offer, Phrase, Player, Reaction,
    Refusal, Rejection, Score, View,
};
use bisaat_rules::{BySide, Side};

use super::{chess, isolate, online, unmarked};

/// Whoever has that seat, as this player would call them.
pub fn name_in(view: &View, player: Player) -> String {
    let name = view.players[player].as_ref().map(|it| &it.name).filter(|name| !name.is_empty());
    match (name, view.seat, player) {
        (_, Some(me), _) if me == player => t!("you"),
        (Some(name), ..) => isolate(name),
        (None, Some(_), _) if view.among_strangers => t!("room-your-opponent"),
        (None, Some(_), _) => t!("room-your-friend"),
        (None, None, Player::Host) => t!("room-host"),
        (None, None, Player::Guest) => t!("room-guest"),
    }
}

pub fn opponent(room: &Room) -> String {
    let name = room.view().and_then(|view| Some(name_in(view, !view.seat?)));
    name.unwrap_or_else(|| t!("room-your-friend"))
}

/// Who left, if the room has closed.
pub fn closed(view: &View) -> Option<String> {
    view.closed_by.map(|by| t!("room-closed", name = name_in(view, by)))
}

pub fn players(room: &Room) -> BySide<chess::Player> {
    BySide::from_fn(|side| match room.view().zip(room.player(side)) {
        Some((view, (player, _))) => {
            chess::Player { name: name_in(view, player), is_you: view.seat == Some(player) }
        }
        None => chess::Player { name: chess::side_name(side), is_you: false },
    })
}

/// Who plays.
pub fn versus(room: &Room) -> String {
    let names = players(room);
    match room.play().and_then(|play| room.player(!play.my_side?)) {
        Some((_, other)) if other.name.is_empty() => t!("room-versus-friend"),
        Some((_, other)) => t!("versus-bot", name = isolate(&other.name)),
        None => {
            t!("versus", white = &names[Side::White].name, black = &names[Side::Black].name)
        }
    }
}

/// The same, and with which clock.
pub fn title(room: &Room) -> String {
    match room.play().and_then(|play| play.control) {
        Some(control) => t!("pair", first = versus(room), second = control.to_string()),
        None => versus(room),
    }
}

/// The message that goes to a friend.
pub fn invite(link: &str, code: &str) -> String {
    unmarked(&t!("invite-message", link = link, code = code))
}

/// The games so far, if there have been any.
pub fn score(view: &View) -> Option<String> {
    let first = view.seat.unwrap_or(Player::Host);
    let [points, against] = [first, !first].map(|player| view.score.points(player));
    let [first, second] = [first, !first].map(|player| name_in(view, player));
    // A name may end in digits, which must not run into the score.
    (view.score != Score::default()).then(|| match view.seat {
        Some(_) => {
            t!("room-score", first = first, points = points, against = against, second = second)
        }
        None => t!(
            "room-score-watched",
            first = first,
            points = points,
            against = against,
            second = second
        ),
    })
}

/// `words` about the next game, and then whatever the host has changed for it.
pub fn with_new_terms(mut words: String, view: &View) -> String {
    let (Some(last), next) = (&view.play, view.terms) else { return words };
    let clock = next.clock.map_or_else(|| t!("room-untimed"), |clock| clock.to_string());
    let changes = [
        (clock, next.clock != last.control),
        (online::rated(next.rated), next.rated != last.rated),
        (t!("room-public"), next.public && !last.terms.public),
    ];
    for (change, _) in changes.into_iter().filter(|&(_, is_new)| is_new) {
        words = t!("pair", first = words, second = change);
    }
    words
}

/// Someone who only watches is marked so, and cannot pass for a player by taking their name.
pub fn speaker(view: &View, line: &ChatLine) -> String {
    let has_said =
        |&player: &Player| view.players[player].as_ref().is_some_and(|it| it.id == line.from);
    match Player::BOTH.into_iter().find(has_said) {
        _ if line.from == view.me => t!("you"),
        Some(player) => name_in(view, player),
        None => spectator(&line.name),
    }
}

pub fn spectator(name: &str) -> String {
    if name.is_empty() {
        t!("room-spectator")
    } else {
        t!("room-spectator-named", name = isolate(name))
    }
}

pub fn said(message: &Message) -> String {
    match message {
        Message::Text { text } => text.clone(),
        Message::Reaction { reaction } => match reaction {
            Reaction::ThumbsUp => t!("reaction-thumbs-up"),
            Reaction::Clap => t!("reaction-clap"),
            Reaction::Laugh => t!("reaction-laugh"),
            Reaction::Wow => t!("reaction-wow"),
            Reaction::Think => t!("reaction-think"),
            Reaction::Sad => t!("reaction-sad"),
            Reaction::Unknown => String::new(),
        },
        Message::Phrase { phrase } => match phrase {
            Phrase::Hello => t!("phrase-hello"),
            Phrase::GoodLuck => t!("phrase-good-luck"),
            Phrase::NiceMove => t!("phrase-nice-move"),
            Phrase::Oops => t!("phrase-oops"),
            Phrase::OneMoment => t!("phrase-one-moment"),
            Phrase::Thanks => t!("phrase-thanks"),
            Phrase::WellPlayed => t!("phrase-well-played"),
            Phrase::GoodGame => t!("phrase-good-game"),
            Phrase::Unknown => String::new(),
        },
        Message::Unknown => String::new(),
    }
}

pub fn notice(notice: RoomNotice) -> String {
    match notice {
        RoomNotice::Declined(Offer::Draw) => t!("room-draw-declined"),
        RoomNotice::Declined(Offer::Takeback) => t!("room-takeback-declined"),
        RoomNotice::Declined(_) => t!("room-rematch-declined"),
        RoomNotice::Rejected(Rejection::TooFast) => t!("room-too-fast"),
        RoomNotice::Rejected(Rejection::ChatTooLong) => t!("chat-too-long"),
        RoomNotice::Rejected(Rejection::RoomWornOut) => t!("room-worn-out"),
        RoomNotice::Rejected(Rejection::Stale) => t!("room-stale"),
        RoomNotice::Rejected(Rejection::NeedsIdentity) => t!("room-needs-identity"),
        RoomNotice::Rejected(Rejection::NoConsent) => t!("room-no-consent"),
        RoomNotice::Rejected(_) => t!("room-not-allowed"),
        RoomNotice::Gone => t!("room-gone"),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Invite(InviteError::NoCode) => t!("join-no-code"),
        Problem::Invite(_) => t!("join-bad-link"),
        Problem::NoServer => t!("join-no-server"),
        Problem::Address(AddressError::Scheme) => t!("server-bad-scheme"),
        Problem::Address(AddressError::Host) => t!("server-bad-host"),
        Problem::Address(AddressError::Port) => t!("server-bad-port"),
        Problem::Address(AddressError::Path) => t!("server-bad-path"),
        Problem::Nearby(NearbyError::NoNetwork) => t!("nearby-no-network"),
        Problem::Nearby(NearbyError::Failed(cause)) => t!("nearby-failed", cause = cause),
        Problem::Failed(server, Failure::Unreachable) if server.is_local() => {
            t!("join-unreachable-local", server = server.authority())
        }
        Problem::Failed(server, Failure::Unreachable) => {
            t!("join-unreachable", server = server.authority())
        }
        Problem::Failed(_, Failure::Refused(refusal)) => match refusal {
            Refusal::UnknownRoom => t!("join-unknown"),
            Refusal::Expired => t!("join-expired"),
            Refusal::Full => t!("join-full"),
            Refusal::NotAllowed => t!("room-unwelcome"),
            Refusal::NeedsIdentity => t!("room-needs-identity"),
            Refusal::TooManyRooms => t!("join-too-many-rooms"),
            Refusal::TooManyWrongCodes => t!("join-too-many-codes"),
            Refusal::Version | Refusal::Malformed | Refusal::TooLarge => t!("join-version"),
            Refusal::TooManyConnections | Refusal::TooFast | Refusal::Busy => t!("join-busy"),
        },
    }
}
