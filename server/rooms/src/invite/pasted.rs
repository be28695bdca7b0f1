//! Finds a room in a typed code, a link, or a whole chat message in any language.

use std::str::FromStr;

use super::{APP_LINK, Code, InviteError, Server, Token};

/// Far longer than any invite. What lies beyond is not searched.
const SEARCHED_BYTES: usize = 4096;

/// What a player typed, pasted or opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pasted {
    /// The room's code.
    pub code: Code,
    /// The invite's own server. A bare code has none, and means the one in the settings unless it
    /// [is serverless](Code::is_serverless) or [nearby](Code::is_nearby).
    pub server: Option<Server>,
    /// The seat that an "Open in app" link carries.
    pub token: Option<Token>,
    /// The key in the link of a room with no server.
    pub key: Option<Token>,
}

impl From<Code> for Pasted {
    fn from(code: Code) -> Self {
        Self { code, server: None, token: None, key: None }
    }
}

impl FromStr for Pasted {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let text = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        let mut words = text.split(|c: char| !c.is_ascii_graphic() || "<>()\"'*".contains(c));
        words.find_map(|word| app_link(word).or_else(|| web_link(word))).unwrap_or_else(|| {
            let code = text.parse().ok().or_else(|| only_code_in(text));
            code.map(Self::from).ok_or(InviteError::NoCode)
        })
    }
}

fn app_link(word: &str) -> Option<Result<Pasted, InviteError>> {
    let word = word.to_ascii_lowercase();
    let (code, query) = leading_code(word.split_once(APP_LINK)?.1)?;
    let field = |name| query.split(['?', '&', '#']).find_map(|pair: &str| pair.strip_prefix(name));
    let read = || {
        let token = field("seat=").map(str::parse).transpose()?;
        if code.is_serverless() {
            return Ok(Pasted { token, ..serverless(code, query)? });
        }
        let server = field("server=").map(|text| unescape(text).parse()).transpose()?;
        Ok(Pasted { server, token, ..code.into() })
    };
    Some(read())
}

fn web_link(word: &str) -> Option<Result<Pasted, InviteError>> {
    let word = word.to_ascii_lowercase();
    let (before, after) = word.rsplit_once("/j/")?;
    let (code, rest) = leading_code(after)?;
    if code.is_serverless() {
        return Some(serverless(code, rest));
    }
    let start = before.find("https://").or_else(|| before.find("http://")).unwrap_or(0);
    let server = Some(&before[start..]).filter(|text| !text.is_empty()).map(str::parse).transpose();
    Some(server.map(|server| Pasted { server, ..code.into() }).map_err(InviteError::from))
}

/// Any site can open such a room, so the one in its link does not matter.
fn serverless(code: Code, rest: &str) -> Result<Pasted, InviteError> {
    let key = rest.strip_prefix('-').and_then(|it| it.split(|c: char| !c.is_alphanumeric()).next());
    Ok(Pasted { key: key.map(str::parse).transpose()?, ..code.into() })
}

fn leading_code(text: &str) -> Option<(Code, &str)> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

/// The one word of six capitals, as in "My code is BKRTWZ".
fn only_code_in(text: &str) -> Option<Code> {
    let is_code = |word: &&str| word.len() == 6 && word.bytes().all(|c| c.is_ascii_uppercase());
    let mut codes = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_code);
    let first = codes.next()?;
    codes.all(|other| other == first).then(|| first.parse().ok())?
}

fn unescape(text: &str) -> String {
    let escapes = [("%3a", ":"), ("%2f", "/"), ("%5b", "["), ("%5d", "]")];
    escapes.iter().fold(text.to_owned(), |text, (code, c)| text.replace(code, c))
}
