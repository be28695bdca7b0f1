//! The accounts whose games are fetched, and how far each has got.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use super::spans::Spans;
use crate::{
    game::Site,
    storage::{Document, Portable},
};

/// More than any one player has.
pub const MAX_ACCOUNTS: usize = 12;

/// A player's name on a site.
#[derive(Debug, Clone, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The site.
    pub site: Site,
    /// The name, as it was typed.
    pub name: String,
}

impl PartialEq for Account {
    fn eq(&self, other: &Self) -> bool {
        self.site == other.site && self.name.eq_ignore_ascii_case(&other.name)
    }
}

impl Account {
    /// Takes a name, with or without an `@`, or a link to the player's page.
    pub(super) fn parse(site: Site, word: &str) -> Option<Self> {
        let (site, name) = Site::player_in(word).unwrap_or((site, word.trim_start_matches('@')));
        let account = Self { site, name: name.to_owned() };
        account.is_valid().then_some(account)
    }

    /// The name goes into an address, so nothing else is let through.
    pub(super) fn is_valid(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        (2..=40).contains(&self.name.len()) && self.name.bytes().all(is_plain)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Followed {
    pub account: Account,
    #[serde(default)]
    pub spans: Spans,
    /// The month of the latest game on chess.com, and that month's entity tag.
    #[serde(default)]
    pub tag: Option<(String, String)>,
    /// When a fetch last got to its end.
    #[serde(default)]
    pub fetched: Option<Timestamp>,
}

impl From<Account> for Followed {
    fn from(account: Account) -> Self {
        Self { account, spans: Spans::default(), tag: None, fetched: None }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    pub accounts: Vec<Followed>,
    pub is_automatic: bool,
    /// When an automatic fetch last began.
    pub tried: Timestamp,
    /// When each site last said to wait.
    pub slowed: [Timestamp; 2],
}

/// What a fetch has found out about an account.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum News {
    /// It exists.
    Found,
    /// Every game from the first moment to the second is here.
    Span(u64, u64),
    Tag(String, String),
    Fetched(Timestamp),
}

pub(super) enum Change {
    News(Account, News),
    Remove(Account),
    Automatic(bool),
    Tried(Timestamp),
    Slowed(Site, Timestamp),
}

impl Record {
    pub fn find(&self, account: &Account) -> Option<&Followed> {
        self.accounts.iter().find(|it| it.account == *account)
    }

    fn add(&mut self, account: &Account) {
        if self.find(account).is_none() {
            self.accounts.push(account.clone().into());
        }
    }
}

impl Document for Record {
    const VERSION: u32 = 1;
    type Change = Change;

    fn apply(&mut self, change: &Change) {
        match change {
            Change::News(account, News::Found) => self.add(account),
            Change::News(account, news) => {
                let Some(it) = self.accounts.iter_mut().find(|it| it.account == *account) else {
                    return;
                };
                match news {
                    News::Found => {}
                    &News::Span(from, to) => it.spans.add(from, to),
                    News::Tag(month, tag) => it.tag = Some((month.clone(), tag.clone())),
                    &News::Fetched(at) => it.fetched = Some(at),
                }
            }
            Change::Remove(account) => self.accounts.retain(|it| it.account != *account),
            &Change::Automatic(is_on) => self.is_automatic = is_on,
            &Change::Tried(at) => self.tried = at,
            &Change::Slowed(site, at) => self.slowed[site as usize] = at,
        }
    }
}

impl Portable for Record {
    /// Only the names travel. What another device had fetched may not all have reached this one.
    fn join(&mut self, other: Self) {
        other
            .accounts
            .iter()
            .filter(|it| it.account.is_valid())
            .for_each(|it| self.add(&it.account));
    }
}
