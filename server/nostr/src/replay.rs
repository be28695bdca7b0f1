//! Lets a referee hear the members' notes in the order, and at the times, at which they were sent.
//!
//! The host does this as it returns. While it is away each member does the same with a copy of its
//! referee, and so comes to the verdicts that the host will.

use std::time::Duration;

use bisaat_rooms::{Arrival, MemberId, Player, Referee, wire::Command};
use bisaat_rules::Timestamp;

use crate::{
    crypto::Author,
    letters::{Note, Sent},
};

/// Whoever has written nothing for this long is away.
pub const SILENCE: Duration = Duration::from_secs(18);

pub struct Voice<'a> {
    pub author: Author,
    pub note: &'a Note,
    /// They came by the code, which opens only an empty seat.
    pub needs_seat: bool,
}

impl Voice<'_> {
    pub fn arrival(&self) -> Arrival {
        let (name, friend) = (self.note.name.clone(), self.note.friend);
        Arrival { key: self.author.key(), name, friend, ..Arrival::default() }
    }

    fn present_until(&self) -> Timestamp {
        self.note.mark.at + SILENCE
    }
}

/// Carries the room up to `now`. It stops short of a flag that falls after `cleared`, and gives the
/// time of that flag, since a move that beat it may still be on some relay.
pub fn replay(
    referee: &mut Referee,
    voices: &[Voice],
    now: Timestamp,
    cleared: Timestamp,
) -> Result<(), Timestamp> {
    let (standings, mut steps) = (referee.standings(), Vec::new());
    for voice in voices {
        let (key, note) = (voice.author.key(), voice.note);
        let member = referee.member(&key);
        let known_until = member.map(|it| referee.expected_until(it).max(referee.now()));
        if !note.has_left && known_until < Some(voice.present_until()) {
            steps.push((note.since, voice, None));
        }
        let done = member.map_or(0, |it| standings[usize::from(it.0)].done);
        let mut at = Timestamp(0);
        for sent in note.commands.iter().filter(|sent| sent.command.id > done) {
            at = at.max(sent.at);
            steps.push((at, voice, Some(sent)));
        }
        let host_away = note.host_away.filter(|&at| at > referee.now());
        if let Some(at) = host_away.filter(|_| referee.key_in(Player::Guest) == Some(&key)) {
            referee.expect(MemberId::HOST, at.min(now));
        }
    }
    steps.sort_by_key(|&(at, ..)| at);
    for (at, voice, sent) in steps {
        let at = at.min(now);
        advance(referee, at, cleared)?;
        if referee.expires() <= at {
            return Ok(());
        }
        hear(referee, voice, sent, at);
    }
    advance(referee, now, cleared)
}

/// Does what fell due, each thing at its own time.
fn advance(referee: &mut Referee, to: Timestamp, cleared: Timestamp) -> Result<(), Timestamp> {
    let mut last = None;
    while let Some(due) = referee.deadline().filter(|&due| due <= to && Some(due) != last) {
        if referee.flag_falls().is_some_and(|flag| flag <= due && flag > cleared) {
            return Err(due);
        }
        referee.tick(due);
        last = Some(due);
    }
    Ok(())
}

fn hear(referee: &mut Referee, voice: &Voice, sent: Option<&Sent>, at: Timestamp) {
    referee.tick(at);
    let member = match referee.member(&voice.author.key()) {
        Some(member) if sent.is_some() => Some(member),
        None if voice.needs_seat && !referee.has_free_seat() => None,
        _ => referee.admit_as(voice.arrival(), at).ok(),
    };
    match member.zip(sent) {
        Some((member, sent)) => {
            let command = Command { seen: seen(referee, member, sent), ..sent.command.clone() };
            referee.receive(member, &[command], at);
        }
        None => member.into_iter().for_each(|it| referee.expect(it, voice.present_until())),
    }
}

/// The last event that the sender knew of. They may have numbered their own work differently, and
/// cannot have seen what the host did after their base.
fn seen(referee: &Referee, member: MemberId, sent: &Sent) -> u32 {
    if sent.command.seen <= sent.base {
        return sent.command.seen;
    }
    let by_player =
        |by: MemberId| by != member && (by == MemberId::HOST || referee.room().is_playing());
    let mut later = referee.log().iter().skip(sent.base as usize);
    let unseen = later.find(|entry| entry.by.is_some_and(|by| by_player(by.member)));
    unseen.map_or(referee.room().head(), |entry| entry.n - 1)
}
