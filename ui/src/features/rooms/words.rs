//! A room's score, chat and troubles in words.

use bisaat_app::{
    features::rooms::{
        MAX_ROOMS, Notice, Problem,
        view::{ScoreView, TermsChanges},
    },
    game::Name,
};
use bisaat_protocol::NearbyError;
use bisaat_rooms::{
    AddressError, Failure, InviteError, Message, Offer, Phrase, Reaction, Refusal, Rejection,
};

use crate::{
    draw::Words,
    features::setup::odds_name,
    words::{chess::name, pairs, unmarked},
};

/// The message that goes to a friend.
pub fn invite(link: &str, code: &str) -> String {
    unmarked(&match needs_app(link) {
        true => t!("invite-message-app", link = link, code = code),
        false => t!("invite-message", link = link, code = code),
    })
}

pub fn nudge(link: &str) -> String {
    unmarked(&t!("nudge-message", link = link))
}

/// An app that was built with no site has no link that a browser could open.
pub fn needs_app(link: &str) -> bool {
    link.starts_with("bisaat:")
}

pub fn days_a_move(days: u8) -> String {
    t!("room-days-a-move", days = days)
}

pub fn score(ScoreView { sides: [(first, points), (second, against)] }: &ScoreView) -> String {
    let (is_own, first, second) = (*first == Name::You, name(first), name(second));
    // A name may end in digits, which must not run into the score.
    match is_own {
        true => {
            t!("room-score", first = first, points = points, against = against, second = second)
        }
        false => t!(
            "room-score-watched",
            first = first,
            points = points,
            against = against,
            second = second
        ),
    }
}

/// `words` about the next game, and then whatever the host has changed for it.
pub fn with_new_terms(words: String, changes: TermsChanges) -> String {
    let clock =
        changes.clock.map(|clock| clock.map_or_else(|| t!("room-untimed"), |it| it.to_string()));
    let rated = changes.rated.map(|is_rated| if is_rated { t!("rated") } else { t!("casual") });
    let odds = changes.odds.map(|it| it.map_or_else(|| t!("odds-none"), odds_name));
    pairs(&[
        Some(words),
        clock,
        changes.days.map(days_a_move),
        odds,
        rated,
        changes.is_now_public.then(|| t!("room-public")),
    ])
    .unwrap_or_default()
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
        Message::Challenge { .. } | Message::Unknown => String::new(),
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::Declined(Offer::Draw) => t!("room-draw-declined"),
            Self::Declined(Offer::Takeback) => t!("room-takeback-declined"),
            Self::Declined(_) => t!("room-rematch-declined"),
            Self::Rejected(Rejection::TooFast) => t!("room-too-fast"),
            Self::Rejected(Rejection::ChatTooLong) => t!("chat-too-long"),
            Self::Rejected(Rejection::RoomWornOut) => t!("room-worn-out"),
            Self::Rejected(Rejection::Stale) => t!("room-stale"),
            Self::Rejected(Rejection::NeedsIdentity) => t!("room-needs-identity"),
            Self::Rejected(Rejection::NoConsent) => t!("room-no-consent"),
            Self::Rejected(_) => t!("room-not-allowed"),
            Self::Gone => t!("room-gone"),
        }
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Invite(InviteError::NoCode) => t!("join-no-code"),
        Problem::Invite(_) => t!("join-bad-link"),
        Problem::NoServer => t!("join-no-server"),
        Problem::NoServerOnSite => t!("join-site"),
        Problem::Address(AddressError::Scheme) => t!("server-bad-scheme"),
        Problem::Address(AddressError::Host) => t!("server-bad-host"),
        Problem::Address(AddressError::Port) => t!("server-bad-port"),
        Problem::Address(AddressError::Path) => t!("server-bad-path"),
        Problem::Nearby(NearbyError::NoNetwork) => t!("nearby-no-network"),
        Problem::Nearby(NearbyError::Failed(cause)) => t!("nearby-failed", cause = cause),
        Problem::NotNearby => t!("join-not-nearby"),
        Problem::NearbyNeedsLink => t!("join-nearby-needs-link"),
        Problem::TooManyRooms => t!("rooms-too-many", most = MAX_ROOMS),
        Problem::Failed(None, Failure::Unreachable) => t!("join-no-connection"),
        Problem::Failed(None, Failure::Refused(Refusal::Full)) => t!("join-seat-taken"),
        Problem::Failed(None, Failure::Refused(Refusal::NotAllowed)) => t!("join-rival-codes"),
        Problem::Failed(None, Failure::Refused(Refusal::UnknownRoom)) => t!("join-not-found"),
        Problem::Failed(Some(server), Failure::Unreachable) if server.is_local() => {
            t!("join-unreachable-local", server = server.authority())
        }
        Problem::Failed(Some(server), Failure::Unreachable) => {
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

#[cfg(test)]
mod tests {
    use bisaat_app::features::settings::Language;

    use crate::words::{speak, translations::strings};

    #[test]
    fn an_invite_has_its_link_clear_of_any_mark() {
        let link = "https://chess.example.org/j/ABCDEF";
        for language in Language::SPOKEN {
            speak(language, Some(strings(language)));
            let app = "bisaat://j/BYTWZL";
            for (link, message) in [
                (link, super::invite(link, "ABCDEF")),
                (app, super::invite(app, "BYTWZL")),
                (link, super::nudge(link)),
            ] {
                assert!(message.split_whitespace().any(|word| word == link), "{message:?}");
            }
        }
    }
}
