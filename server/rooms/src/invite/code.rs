//! The six letters that name a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::InviteError;

/// No vowels, so that no code is a word, and few letters that sound alike over a phone.
const ALPHABET: &[u8] = b"BCFHJKLMQRSTWXZ";
/// Only the code of a room with no server has this letter, so a typed code says where to look.
const SERVERLESS_MARK: u8 = b'Y';
const SERVERLESS_ALPHABET: &[u8] = b"BCFHJKLMQRSTWXYZ";
/// And only that of a room nearby has this one.
const NEARBY_MARK: u8 = b'U';
const NEARBY_ALPHABET: &[u8] = b"BCFHJKLMQRSTUWXZ";
const CONSONANTS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

/// Rude words without their vowels and rude initials, in English and in romanised Urdu and Hindi.
const RUDE: &[&str] = &[
    "BC", "BHS", "BJ", "BKL", "BSTR", "BTCH", "CCK", "CHT", "CLT", "CM", "FC", "FK", "FML", "FQ",
    "FX", "HH", "HRM", "HTLR", "JZ", "KK", "KLL", "KS", "KTT", "MC", "MF", "MLF", "SCK", "SHT",
    "SLT", "SS", "STF", "SX", "TTS", "TWT", "WHR", "WTF", "XX", "CNT", "DCK", "FG", "GND", "KNT",
    "LND", "NG", "NZ", "PNS", "PRN", "RND", "VGN",
];

/// A room's code. Any six letters parse, so that a mistyped one is just an unknown room.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; 6]);

impl Code {
    /// The code that a random number spells, unless it could be read as rude.
    pub fn spelled_by(random: u64) -> Option<Self> {
        Self::spelled_in(ALPHABET, random)
    }

    /// Likewise for a room that the queue makes. There are far more of those and nobody reads one
    /// out, so it has more letters to draw on, and is never a friend's code.
    pub fn for_match(random: u64) -> Option<Self> {
        Self::spelled_in(CONSONANTS, random).filter(Self::is_for_match)
    }

    /// Likewise for a room with no server.
    pub fn for_serverless(random: u64) -> Option<Self> {
        Self::spelled_in(SERVERLESS_ALPHABET, random).filter(Self::is_serverless)
    }

    /// Whether [`for_serverless`](Self::for_serverless) could give its letters.
    pub fn is_serverless(&self) -> bool {
        self.is_marked(SERVERLESS_MARK, SERVERLESS_ALPHABET)
    }

    /// Likewise for a room that a device serves to its own network.
    pub fn for_nearby(random: u64) -> Option<Self> {
        Self::spelled_in(NEARBY_ALPHABET, random).filter(Self::is_nearby)
    }

    /// Whether [`for_nearby`](Self::for_nearby) could give its letters.
    pub fn is_nearby(&self) -> bool {
        self.is_marked(NEARBY_MARK, NEARBY_ALPHABET)
    }

    /// Whether it is not one that [`spelled_by`](Self::spelled_by) could give.
    pub fn is_for_match(&self) -> bool {
        self.0.iter().any(|letter| !ALPHABET.contains(letter))
    }

    fn is_marked(self, mark: u8, alphabet: &[u8]) -> bool {
        self.0.contains(&mark) && self.0.iter().all(|it| alphabet.contains(it))
    }

    fn spelled_in(alphabet: &[u8], mut random: u64) -> Option<Self> {
        let base = alphabet.len() as u64;
        let code = Self(std::array::from_fn(|_| {
            let letter = alphabet[(random % base) as usize];
            random /= base;
            letter
        }));
        // A mark can stand for a vowel.
        let consonants = code.as_str().replace([SERVERLESS_MARK, NEARBY_MARK].map(char::from), "");
        (!RUDE.iter().any(|rude| consonants.contains(rude))).then_some(code)
    }

    /// The six capitals.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// Reads any case and full-width letters, and skips spaces, dashes, stops and invisible marks.
impl FromStr for Code {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let filler = |c: char| c.is_whitespace() || "-–—_.,*\"'".contains(c) || is_invisible(c);
        let mut letters = text.chars().filter(|&c| !filler(c)).map(|c| match c {
            'Ａ'..='Ｚ' | 'ａ'..='ｚ' => char::from((c as u32 - 0xfee0) as u8),
            _ => c,
        });
        let mut code = [0; 6];
        for slot in &mut code {
            let letter = letters.next().filter(char::is_ascii_alphabetic);
            *slot = letter.ok_or(InviteError::NoCode)?.to_ascii_uppercase() as u8;
        }
        letters.next().map_or(Ok(Self(code)), |_| Err(InviteError::NoCode))
    }
}

/// The marks that chat apps put around Latin text in a right-to-left message.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

as_text!(Code);
