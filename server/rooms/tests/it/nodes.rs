//! Two referees of one room, who learn of each other only through what is stored.

use std::time::Duration;

use bisaat_rooms::{
    Action, Key, MemberId, Player, Records, Referee,
    wire::{Command, Event},
};
use bisaat_rules::Timestamp;

use crate::sim::timed;

struct Pair {
    nodes: [Referee; 2],
    stored: Records,
    now: Timestamp,
}

impl Pair {
    /// A game under way, with the host on the first node and the guest on the second.
    fn new() -> Self {
        let (now, key) = (Timestamp(1 << 40), |who: &str| Key(who.to_owned()));
        let mut first = Referee::create(key("host"), "", timed(3600, 0), now).unwrap();
        first.admit(key("guest"), "", now).unwrap();
        for (member, action) in [(1, Action::Ready { ready: true }), (0, Action::Start)] {
            first.receive(
                MemberId(member),
                &[Command { id: 1, seen: 9, think_ms: None, action }],
                now,
            );
        }
        let stored = first.take_records();
        let mut nodes = [(); 2].map(|()| Referee::restore(stored.clone(), now).unwrap());
        nodes.iter_mut().zip(1..).for_each(|(referee, node)| referee.share(node));
        Self { nodes, stored: Records::default(), now }
    }

    /// Each second, each living node hears the members that it is given, and the other reads that.
    fn pass(&mut self, seconds: u64, heard: [Option<&[u16]>; 2]) {
        for _ in 0..seconds {
            self.now = self.now + Duration::from_secs(1);
            for (node, members) in heard.iter().enumerate().filter_map(|(n, it)| Some((n, (*it)?)))
            {
                members
                    .iter()
                    .for_each(|&it| self.nodes[node].receive(MemberId(it), &[], self.now));
                self.nodes[node].tick(self.now);
                let records = self.nodes[node].take_records();
                self.stored.extend(records.clone());
                self.nodes[1 - node].absorb(records, self.now).unwrap();
            }
        }
    }

    fn events(&self) -> Vec<&Event> {
        self.stored.events.iter().map(|entry| &entry.event).collect()
    }
}

const APART: [Option<&[u16]>; 2] = [Some(&[0]), Some(&[1])];
const DROPPED: &Event = &Event::Dropped { player: Player::Guest };

#[test]
fn both_see_both_online_for_a_few_writes_a_minute() {
    let mut pair = Pair::new();
    pair.pass(60, APART);
    assert_eq!((pair.events().len(), pair.stored.members.len()), (0, 6));
    assert_eq!(pair.nodes[0].cursor(), pair.nodes[1].cursor());
}

#[test]
fn silence_is_noticed_as_soon_as_on_one_node_and_a_dead_nodes_player_has_the_lease() {
    for (second_node, seconds) in [(Some(&[][..]), 9), (None, 30)] {
        let mut pair = Pair::new();
        pair.pass(1, APART);
        pair.pass(seconds - 1, [Some(&[0]), second_node]);
        assert_eq!(pair.events().len(), 0);
        pair.pass(1, [Some(&[0]), second_node]);
        assert_eq!(pair.events(), [DROPPED]);
    }
}

#[test]
fn the_node_that_a_player_has_left_does_not_drop_them() {
    let mut pair = Pair::new();
    pair.pass(1, APART);
    pair.pass(1, [Some(&[0, 1]), Some(&[])]);
    pair.nodes[1].hang_up(MemberId(1), pair.now);
    pair.pass(60, [Some(&[0, 1]), Some(&[])]);
    assert_eq!((pair.events().len(), pair.nodes[1].hears_anyone()), (0, false));
}

#[test]
fn a_quick_hop_to_another_node_takes_no_lease_and_drops_nobody() {
    let mut pair = Pair::new();
    pair.pass(1, APART);
    pair.nodes[0].receive(MemberId(1), &[], pair.now);
    assert!(pair.nodes[0].take_records().is_empty());
    pair.pass(15, APART);
    assert_eq!(pair.events().len(), 0);
}
