//! A room's records as lines of text, which every member keeps exactly as the host wrote them. The
//! latest travel in the host's head, and the rest in pages that do not change.

use std::{collections::BTreeMap, ops::Range};

use base64::{Engine, prelude::BASE64_STANDARD};
use bisaat_rooms::{
    ChatLine, Member, Records,
    wire::{Entry, encode},
};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::letters::{Contents, Head, pack, unpack};

/// A head is rewritten at each move, and this keeps it small.
const PAGE_LINES: usize = 8;
/// The fewest that stay in the head, so that whoever had the last one needs no page.
const OVERLAP: usize = 2;
/// Far more than a room's limits allow.
const MAX_LINES: usize = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Record {
    Member(Member),
    Event(Entry),
    Chat(ChatLine),
}

#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Stored<Vec<String>>")]
pub struct Journal {
    lines: Vec<String>,
    digest: u64,
    /// The full pages, as they are stored.
    packed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored<Lines> {
    pages: Lines,
    rest: Lines,
}

/// What a journal makes of a head.
pub enum Followed {
    /// It has gained the lines from this one on. Zero means that it was replaced.
    From(usize),
    Lacks(Range<usize>),
}

/// How many pages a journal of `count` lines has.
pub fn pages_in(count: usize) -> usize {
    count.min(MAX_LINES).saturating_sub(OVERLAP) / PAGE_LINES
}

impl Journal {
    pub fn of(records: Records) -> Self {
        let mut journal = Self::default();
        journal.add(records);
        journal
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn page(&self, number: usize) -> &[String] {
        &self.lines[number * PAGE_LINES..][..PAGE_LINES]
    }

    /// The lines that are in no page.
    pub fn tail(&self) -> &[String] {
        &self.lines[pages_in(self.len()) * PAGE_LINES..]
    }

    pub fn add(&mut self, Records { members, events, chat }: Records) {
        let records = members.into_iter().map(Record::Member);
        let records = records.chain(events.into_iter().map(Record::Event));
        records.chain(chat.into_iter().map(Record::Chat)).for_each(|it| self.push(encode(&it)));
    }

    /// The records from a line on, leaving out any of a kind that this version does not know.
    pub fn records(&self, from: usize) -> Records {
        let mut records = Records::default();
        for record in self.lines[from..].iter().filter_map(|it| serde_json::from_str(it).ok()) {
            match record {
                Record::Member(member) => records.members.push(member),
                Record::Event(entry) => records.events.push(entry),
                Record::Chat(line) => records.chat.push(line),
            }
        }
        records
    }

    /// Becomes the journal that `head` describes, if `pages` has all that that takes.
    pub fn follow(
        &mut self,
        head: &Contents<Head>,
        pages: &BTreeMap<usize, Contents<u64>>,
    ) -> Followed {
        let Head { count, digest, .. } = head.header;
        let tail_from = count.saturating_sub(head.lines.len());
        let line = |index: usize| match index.checked_sub(tail_from) {
            Some(in_tail) => head.lines.get(in_tail),
            None => pages.get(&(index / PAGE_LINES))?.lines.get(index % PAGE_LINES),
        };
        // If its own lines do not lead to the digest, they were another log's.
        for (from, start) in [(self.len(), self.digest), (0, 0)] {
            let Some(lines) = (from..count).map(line).collect::<Option<Vec<_>>>() else {
                return Followed::Lacks(from / PAGE_LINES..pages_in(count));
            };
            if from <= count && lines.iter().fold(start, |digest, it| chain(digest, it)) == digest {
                if from == 0 {
                    *self = Self::default();
                }
                lines.into_iter().for_each(|line| self.push(line.clone()));
                return Followed::From(from);
            }
        }
        Followed::Lacks(0..pages_in(count))
    }

    fn push(&mut self, line: String) {
        self.digest = chain(self.digest, &line);
        self.lines.push(line);
        if self.len().is_multiple_of(PAGE_LINES) {
            let page = self.page(self.packed.len()).join("\n");
            self.packed.push(BASE64_STANDARD.encode(pack(&page)));
        }
    }
}

fn chain(digest: u64, line: &str) -> u64 {
    let hash = Sha256::new().chain_update(digest.to_le_bytes()).chain_update(line).finalize();
    hash.first_chunk().copied().map_or(0, u64::from_le_bytes)
}

impl Serialize for Journal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rest = &self.lines[self.packed.len() * PAGE_LINES..];
        Stored { pages: &self.packed[..], rest }.serialize(serializer)
    }
}

impl TryFrom<Stored<Vec<String>>> for Journal {
    type Error = &'static str;

    fn try_from(Stored { pages, rest }: Stored<Vec<String>>) -> Result<Self, Self::Error> {
        let mut lines = Vec::new();
        for page in &pages {
            let text = BASE64_STANDARD.decode(page).ok().and_then(|bytes| unpack(&bytes));
            lines.extend(text.ok_or("a page is damaged")?.split('\n').map(str::to_owned));
        }
        if lines.len() != pages.len() * PAGE_LINES {
            return Err("a page is incomplete");
        }
        let digest = lines.iter().fold(0, |digest, line| chain(digest, line));
        let mut journal = Self { lines, digest, packed: pages };
        rest.into_iter().for_each(|line| journal.push(line));
        Ok(journal)
    }
}
