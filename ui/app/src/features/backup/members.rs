//! Takes a backup's JSON apart as its pieces come, so that a large one is never in memory whole.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

const RECORDS: &str = "records";

/// What [`Members::advance`] found.
pub(super) enum Member {
    /// A field of the file other than its records.
    Field(String, Value),
    /// Its records begin.
    Records,
    /// One of them, with its length in bytes.
    Record(String, Value, usize),
    /// It must be [fed](Members::feed) first.
    Hungry,
    End,
}

/// What the text at the cursor should be.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Start,
    /// Inside the file or, if `true`, its records: before the first member or after one.
    First(bool),
    After(bool),
    End,
}

#[derive(Default)]
pub(super) struct Members {
    text: String,
    at: usize,
    place: Place,
    is_whole: bool,
    /// No member is tried until this much is unread. It doubles, so a long one is read few times.
    wanted: usize,
}

/// Why a step was not taken.
enum Halt {
    Short,
    Bad(String),
}

impl Members {
    pub fn feed(&mut self, piece: &str, is_last: bool) {
        self.text.drain(..std::mem::take(&mut self.at));
        self.text.push_str(piece);
        self.is_whole = is_last;
    }

    pub fn unread(&self) -> usize {
        self.text.len() - self.at
    }

    /// An error says what is wrong with the JSON.
    pub fn advance(&mut self) -> Result<Member, String> {
        while self.is_whole || self.unread() > self.wanted {
            let mut rest = &self.text[self.at..];
            match step(self.place, &mut rest, self.is_whole) {
                Ok((place, member)) => {
                    (self.at, self.place, self.wanted) = (self.text.len() - rest.len(), place, 0);
                    if let Some(member) = member {
                        return Ok(member);
                    }
                }
                Err(Halt::Short) if self.is_whole => return Err("it is cut short".to_owned()),
                Err(Halt::Short) => self.wanted = self.unread() * 2,
                Err(Halt::Bad(cause)) => return Err(cause),
            }
        }
        Ok(Member::Hungry)
    }
}

fn step(place: Place, rest: &mut &str, is_whole: bool) -> Result<(Place, Option<Member>), Halt> {
    let in_records = match place {
        Place::Start => return sign(rest, '{').map(|()| (Place::First(false), None)),
        Place::End if !rest.trim().is_empty() => {
            return Err(Halt::Bad("text follows its end".to_owned()));
        }
        Place::End => return is_whole.then_some((place, Some(Member::End))).ok_or(Halt::Short),
        Place::First(in_records) | Place::After(in_records) => in_records,
    };
    if sign(rest, '}').is_ok() {
        return Ok((if in_records { Place::After(false) } else { Place::End }, None));
    } else if place == Place::After(in_records) {
        sign(rest, ',')?;
    }
    let (name, before): (String, _) = (value(rest)?, rest.len());
    sign(rest, ':')?;
    if name == RECORDS && !in_records {
        return sign(rest, '{').map(|()| (Place::First(true), Some(Member::Records)));
    }
    let data = value(rest)?;
    let member = match in_records {
        true => Member::Record(name, data, before - rest.len()),
        false => Member::Field(name, data),
    };
    Ok((Place::After(in_records), Some(member)))
}

/// Some editors add a byte-order mark to a file that is otherwise sound.
fn sign(rest: &mut &str, wanted: char) -> Result<(), Halt> {
    let text = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    let found = text.chars().next().ok_or(Halt::Short)?;
    *rest = text
        .strip_prefix(wanted)
        .ok_or_else(|| Halt::Bad(format!("{found} stands where {wanted} should")))?;
    Ok(())
}

fn value<T: DeserializeOwned>(rest: &mut &str) -> Result<T, Halt> {
    let mut values = Deserializer::from_str(rest).into_iter();
    let value = values.next().ok_or(Halt::Short)?;
    let value =
        value.map_err(|it| if it.is_eof() { Halt::Short } else { Halt::Bad(it.to_string()) })?;
    // A number at the very end may go on in the next piece.
    *rest = Some(&rest[values.byte_offset()..]).filter(|it| !it.is_empty()).ok_or(Halt::Short)?;
    Ok(value)
}
