//! Speeds, and the troubles of online play, in words.

use bisaat_app::features::online::{Notice, Trouble};
use bisaat_rooms::online::{Fault, NAME_CHARS, Named};

use crate::{
    draw::Words,
    page,
    words::{chess::rating, isolate},
};

pub fn name_and_rating(player: &Named) -> String {
    let name = isolate(&player.name);
    player
        .rating
        .map_or_else(|| name.clone(), |it| t!("rated-name", name = &name, rating = rating(it)))
}

pub fn rated(is_rated: bool) -> String {
    if is_rated { t!("rated") } else { t!("casual") }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::Failed(cause) => trouble(cause),
            Self::InGame => t!("online-in-game"),
            Self::Blocked => t!("online-blocked"),
            Self::Reported => t!("online-reported"),
            Self::Deleted => t!("online-deleted"),
            Self::NotHeld => t!("online-not-held"),
            Self::Recovered(name) => t!("online-recovered", name = isolate(name)),
        }
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    let fault = match trouble {
        Trouble::NoServer => return t!("online-no-server"),
        Trouble::NoServerOnSite => return t!("online-site"),
        Trouble::Insecure(server) => return t!("online-insecure", server = server.authority()),
        Trouble::Unreachable(_) if page::is_offline() => return t!("online-no-network"),
        Trouble::Unreachable(server) => return t!("join-unreachable", server = server.authority()),
        Trouble::Refused(fault) => fault,
    };
    match fault {
        Fault::UnknownIdentity => t!("online-signed-out"),
        Fault::UnknownPlayer => t!("online-unknown-player"),
        Fault::NameLength => {
            t!("name-length", least = *NAME_CHARS.start(), most = *NAME_CHARS.end())
        }
        Fault::NameCharacters => t!("name-characters"),
        Fault::NameNotAllowed => t!("name-not-allowed"),
        Fault::NameTaken => t!("name-taken"),
        Fault::WrongCode => t!("recover-wrong"),
        Fault::Banned => t!("online-banned"),
        Fault::MustWait => t!("online-must-wait"),
        Fault::TooManyBlocked => t!("online-too-many-blocked"),
        Fault::TooFast => t!("online-too-fast"),
        Fault::Malformed | Fault::Version | Fault::BadClock => t!("join-version"),
        Fault::Cancelled => t!("search-elsewhere"),
        Fault::Busy | Fault::IdentityInUse => t!("join-busy"),
    }
}
