//! Answers the clients as a server would, from whichever referee speaks for the room.

use bisaat_rooms::{
    Action, ChatLine, Input, MemberId, Message, Referee,
    wire::{self, Command, Cursor, Echo, Entry, Reply, Update, Welcome},
};

use super::Room;
use crate::{
    Order,
    crypto::{Author, Secret},
    step::Step,
};

/// What a client was last told, beyond what its cursor says.
#[derive(PartialEq)]
pub struct Told {
    welcome: Welcome,
    done: u64,
    /// What was worked out while the host was away, and may yet prove wrong.
    guessed: Vec<Entry>,
    guessed_chat: Vec<(u32, MemberId, u64)>,
}

impl Told {
    fn holds_for(&self, referee: &Referee) -> bool {
        let is_logged = |entry: &Entry| referee.log().get(entry.n as usize - 1) == Some(entry);
        self.guessed.iter().all(is_logged)
            && self.guessed_chat.iter().all(|said| referee.chat().any(|line| place(line) == *said))
    }
}

fn place(line: &ChatLine) -> (u32, MemberId, u64) {
    (line.n, line.from, line.command)
}

impl Room {
    pub(super) fn tell(&mut self, stand_in: Option<&Referee>, step: &mut Step) {
        let (Some(own), Some(code)) = (&self.referee, self.saved.code) else { return };
        let (referee, confirmed, time) =
            (stand_in.unwrap_or(own), own.cursor(), self.time(step.now));
        let Some(me) = referee.member(&self.signer.author.key()) else { return };
        self.entering_since = None;
        let welcome = Welcome {
            rests: true,
            key: self.saved.key,
            check: self.check_number(),
            ..Welcome::new(code, me)
        };
        let done = referee.standings()[usize::from(me.0)].done;
        let is_next =
            |id| self.saved.commands.iter().all(|it| it.command.id <= done || it.command.id > id);
        let refused = self.ports.refused.filter(|it| it.command > done && is_next(it.command));
        let peer = self.peer();

        for (&id, port) in &mut self.ports.all {
            let Some(channel) = port.channel else { continue };
            let told = Told {
                welcome: welcome.clone(),
                done: refused.map_or(done, |it| it.command),
                guessed: referee.log()[confirmed.event as usize..].to_vec(),
                guessed_chat: referee
                    .chat()
                    .filter(|it| it.n > confirmed.chat)
                    .map(place)
                    .collect(),
            };
            let mut is_wrong =
                port.told.as_ref().map_or(port.cursor.event > 0, |old| !old.holds_for(referee));
            let mut has_news =
                !port.is_welcomed || port.ping.is_some() || port.told.as_ref() != Some(&told);
            if is_wrong {
                port.cursor = Cursor::default();
            }
            while std::mem::take(&mut has_news) || referee.has_news(port.cursor) {
                let mut update = referee.update(me, &mut port.cursor, time);
                update
                    .chat
                    .iter_mut()
                    .for_each(|line| open_challenge(line, || self.signer.secret_with(peer?)));
                let echo = |(ping, came)| Echo {
                    ping,
                    received: bisaat_rules::Timestamp(
                        time.0 - step.now.since(came).as_millis() as u64,
                    ),
                };
                let update = Update {
                    welcome: Some(welcome.clone()),
                    echo: port.ping.take().map(echo),
                    reset: update.reset | std::mem::take(&mut is_wrong),
                    unconfirmed: told.guessed.first().map(|entry| entry.n),
                    done: told.done,
                    rejected: refused.or(update.rejected),
                    ..update
                };
                let text = wire::encode(&Reply::from(update));
                step.orders.push(Order::ToClient(id, Input::Received { channel, text }));
            }
            (port.told, port.is_welcomed) = (Some(told), true);
        }
    }

    /// Spectators can open every letter, and a challenge holds the key to another room.
    pub(super) fn seal_challenge(
        &self,
        command: &mut Command,
        other: Option<Author>,
        step: &mut Step,
    ) {
        if let Action::Say { message: Message::Challenge { invite } } = &mut command.action {
            let secret = other.and_then(|other| self.signer.secret_with(other));
            *invite = secret
                .map(|it| it.seal(invite.as_bytes(), b"challenge", step.nonces))
                .unwrap_or_default();
        }
    }

    fn check_number(&self) -> Option<u16> {
        let guest = if self.keys.is_some() { self.guest()? } else { self.signer.author };
        let is_by_code = self.keys.is_none() || self.saved.by_code.contains(&guest);
        let is_in_lobby = self.referee.as_ref()?.room().game().is_none();
        Some(
            self.signer
                .secret_with(self.peer().filter(|_| is_by_code && is_in_lobby)?)?
                .check_number(),
        )
    }
}

fn open_challenge(line: &mut ChatLine, secret: impl FnOnce() -> Option<Secret>) {
    if let Message::Challenge { invite } = &line.message {
        let opened = secret().and_then(|it| String::from_utf8(it.open(invite, b"challenge")?).ok());
        line.message = opened.map_or(Message::Unknown, |invite| Message::Challenge { invite });
    }
}
