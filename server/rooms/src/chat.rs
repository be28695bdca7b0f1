//! What people say in a room. Phrases and reactions travel as names, so each reader sees them in
//! their own language.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{MemberId, Rejection, limits, online::PlayerId};

/// Something said.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each field is named for its variant")]
pub enum Message {
    /// Typed text. It is never markup.
    Text { text: String },
    /// A quick phrase.
    Phrase { phrase: Phrase },
    /// A reaction.
    Reaction { reaction: Reaction },
    /// A player's invite to a new room, for the other player's app. No chat shows it.
    Challenge { invite: String },
    /// Something from a later version, or a line that is not for this reader.
    #[serde(other)]
    Unknown,
}

/// A quick phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names are the phrases")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    Thanks,
    WellPlayed,
    GoodGame,
    /// One from a later version.
    #[serde(other)]
    Unknown,
}

impl Phrase {
    /// Those to offer, in the order of a game.
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::OneMoment,
        Self::Thanks,
        Self::WellPlayed,
        Self::GoodGame,
    ];
}

/// A reaction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names are the reactions")]
pub enum Reaction {
    ThumbsUp,
    Clap,
    Laugh,
    Wow,
    Think,
    Sad,
    /// One from a later version.
    #[serde(other)]
    Unknown,
}

impl Reaction {
    /// Those to offer.
    pub const ALL: [Self; 6] =
        [Self::ThumbsUp, Self::Clap, Self::Laugh, Self::Wow, Self::Think, Self::Sad];
}

/// A line of a room's chat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Its number, from 1.
    pub n: u32,
    /// When it was said, by the referee's clock.
    pub at: Timestamp,
    /// Who said it.
    pub from: MemberId,
    /// Their name then, which may be empty.
    pub name: String,
    /// Their number on the server, so that they can be reported after they have left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// The id of the command that said it.
    pub command: u64,
    /// What they said.
    pub message: Message,
}

impl ChatLine {
    /// The line with nothing left but its place, which no client shows.
    pub fn blanked(&self) -> Self {
        Self { name: String::new(), player: None, message: Message::Unknown, ..*self }
    }
}

impl Message {
    /// Whether a chat shows it.
    pub(crate) fn is_shown(&self) -> bool {
        !matches!(
            self,
            Self::Unknown
                | Self::Challenge { .. }
                | Self::Phrase { phrase: Phrase::Unknown }
                | Self::Reaction { reaction: Reaction::Unknown }
        )
    }

    /// The message as it may be shown to others.
    pub(crate) fn checked(&self) -> Result<Self, Rejection> {
        let Self::Text { text } = self else {
            let is_fit = match self {
                Self::Challenge { invite } => invite.len() <= limits::CHALLENGE_BYTES,
                _ => self.is_shown(),
            };
            return is_fit.then(|| self.clone()).ok_or(Rejection::Unsupported);
        };
        let text = one_line(text);
        match text.chars().count() {
            0 => Err(Rejection::ChatEmpty),
            1..=limits::CHAT_CHARS => Ok(Self::Text { text }),
            _ => Err(Rejection::ChatTooLong),
        }
    }
}

pub(crate) fn tidy_name(name: &str) -> String {
    one_line(&one_line(name).chars().take(limits::NAME_CHARS).collect::<String>())
}

/// Drops controls, and the overrides that would reverse the text around this one. Joiners and
/// direction marks stay, since Urdu and emoji need them.
fn one_line(text: &str) -> String {
    let overrides = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let kept = text.chars().filter(|&c| !overrides(c)).map(|c| if breaks(c) { ' ' } else { c });
    kept.collect::<String>().trim().to_owned()
}
