//! One relay's subscriptions.

use std::collections::BTreeMap;

use bisaat_rules::Timestamp;

use super::{Want, Wanted};
use crate::{
    crypto::Topic,
    event::{subscribe, unsubscribe},
};

/// Relays allow 20 or more. Past this, all are replaced by one.
const MAX_SUBSCRIPTIONS: usize = 10;

#[derive(Default)]
pub struct Reading {
    subscriptions: Vec<Subscription>,
    /// When each topic's last finished reading was asked for, and when it was answered.
    read: BTreeMap<Topic, (Timestamp, Timestamp)>,
    last_id: u32,
}

struct Subscription {
    id: u32,
    topics: Vec<Topic>,
    asked: Timestamp,
    /// Until it has sent all that was stored.
    answer_by: Option<Timestamp>,
    /// If not, it ends once it has sent what was stored.
    is_lasting: bool,
}

impl Reading {
    /// The messages that make it follow `wanted`, and the topics that they ask about.
    pub fn follow(
        &mut self,
        wanted: &Wanted,
        now: Timestamp,
        by: Timestamp,
    ) -> (Vec<String>, Vec<Topic>) {
        self.read.retain(|topic, _| wanted.contains_key(topic));
        self.subscriptions.iter_mut().for_each(|it| it.topics.retain(|it| wanted.contains_key(it)));
        let is_crowded = self.subscriptions.len() >= MAX_SUBSCRIPTIONS;
        let echoes =
            |it: &Subscription| it.is_lasting && it.topics.iter().any(|it| !wanted[it].is_followed);
        let ended = self
            .subscriptions
            .extract_if(.., |it| is_crowded || it.topics.is_empty() || echoes(it));
        let mut texts: Vec<_> = ended.map(|it| unsubscribe(it.id)).collect();

        let (mut new, mut stale) = (Vec::new(), Vec::new());
        for (&topic, &Want { since, is_followed }) in wanted {
            let mut covering = self.subscriptions.iter().filter(|it| it.topics.contains(&topic));
            if is_followed && !covering.clone().any(|it| it.is_lasting) {
                new.push(topic);
            } else if self.answered(topic, since).is_none() && !covering.any(|it| it.asked >= since)
            {
                stale.push(topic);
            }
        }
        let all = [&new[..], &stale].concat();
        for (topics, is_lasting) in [(new, true), (stale, false)] {
            if !topics.is_empty() {
                self.last_id += 1;
                texts.push(subscribe(self.last_id, &topics));
                let (id, answer_by) = (self.last_id, Some(by));
                self.subscriptions.push(Subscription {
                    id,
                    topics,
                    asked: now,
                    answer_by,
                    is_lasting,
                });
            }
        }
        (texts, all)
    }

    /// A subscription has sent all that was stored. Gives the message that ends it, if that is all.
    pub fn finished(&mut self, id: u32, now: Timestamp) -> Option<String> {
        let index = self.subscriptions.iter().position(|it| it.id == id)?;
        let subscription = &mut self.subscriptions[index];
        subscription.answer_by.take()?;
        for &topic in &subscription.topics {
            let read = self.read.entry(topic).or_default();
            *read = (subscription.asked, now).max(*read);
        }
        (!subscription.is_lasting).then(|| unsubscribe(self.subscriptions.remove(index).id))
    }

    pub fn has(&self, id: u32) -> bool {
        self.subscriptions.iter().any(|it| it.id == id)
    }

    /// When it answered a reading of `topic` that was asked for at `since` or later.
    pub fn answered(&self, topic: Topic, since: Timestamp) -> Option<Timestamp> {
        self.read.get(&topic).filter(|(asked, _)| *asked >= since).map(|&(_, answered)| answered)
    }

    /// Whether `topic` has been read, and is not being read again.
    pub fn is_settled(&self, topic: Topic) -> bool {
        let mut open = self.subscriptions.iter().filter(|it| it.answer_by.is_some());
        self.read.contains_key(&topic) && !open.any(|it| it.topics.contains(&topic))
    }

    pub fn overdue_at(&self) -> Option<Timestamp> {
        self.subscriptions.iter().filter_map(|it| it.answer_by).min()
    }
}
