//! Friends whom the player has played. The room of their last game stays a line between the two,
//! even once it has closed, and a challenge is a new room's link sent down that line.

mod record;

use bisaat_rooms::{
    Action as Command, Attention, Challenge, Client, FriendId, Message, Pasted, Seat, Token,
};

pub(crate) use self::record::{Friend, FriendChange, Friends, Met, Sent};
use super::{
    Destination, Room, Rooms,
    seats::{IDLE_LIFE, Stay},
};
use crate::prelude::*;

/// On a server each line is a connection, so only so many of the latest friends have theirs open.
const OPEN_LINES: usize = 20;

impl Rooms {
    /// Whether a stored seat or a line still has this token.
    pub(crate) fn needs_seat(&self, token: Token) -> bool {
        let held = self.records.seats.get().held.iter().filter(|it| it.stay != Stay::Left);
        let lines = self.friends().iter().filter_map(|it| it.met.line.as_ref());
        held.map(|it| &it.seat).chain(lines).any(|seat| seat.token == token)
    }

    pub(super) fn friends(&self) -> &[Friend] {
        &self.records.friends.get().all
    }

    pub(super) fn own_friend_id(&mut self, cx: &Context) -> FriendId {
        self.records.friends.get().own.unwrap_or_else(|| {
            // 52 bits, which JavaScript can hold.
            let id = FriendId(
                u128::from_le_bytes((cx.surroundings.draw_token)().0) as u64 & ((1 << 52) - 1),
            );
            self.records.friends.change(FriendChange::Own(id));
            id
        })
    }

    /// Their latest challenge, if it has yet to be answered.
    pub(super) fn challenge_from(&self, friend: &Friend, cx: &Context) -> Option<Challenge> {
        let line = friend.met.line.as_ref()?;
        let latest = self.on_line(line)?.client.challenges().filter(|it| !it.is_own).last()?;
        let is_fresh = latest.n > friend.answered && cx.now.wall.since(latest.at) < IDLE_LIFE;
        // It may lead nowhere but where the two have played.
        let named = latest.invite.parse::<Pasted>().ok().filter(|it| it.server == line.server)?;
        let is_in =
            self.open.iter().any(|room| room.held.as_ref().is_some_and(|it| it.code == named.code));
        (is_fresh && !is_in).then_some(latest)
    }

    /// Opens their challenge or the player's own if there is one, and else makes one.
    pub(super) fn play_friend(&mut self, id: FriendId, cx: &mut Scope<Self>) {
        let Some(friend) = self.records.friends.get().find(id) else { return };
        let waiting = friend.sent.as_ref().map(|sent| sent.link.clone());
        let link = self.challenge_from(friend, cx).map(|it| it.invite).or(waiting);
        self.enter_or_ask(link.map_or(Destination::Challenge(id), Destination::Join), cx);
    }

    /// Marks the challenges that `is_answered` picks, so that they are not shown again.
    pub(super) fn answer_challenges(
        &mut self,
        is_answered: impl Fn(FriendId, &str) -> bool,
        cx: &Context,
    ) {
        let open =
            self.friends().iter().filter_map(|it| Some((it.met.id, self.challenge_from(it, cx)?)));
        let answered: Vec<_> = open.filter(|(id, it)| is_answered(*id, &it.invite)).collect();
        answered
            .into_iter()
            .for_each(|(id, it)| self.records.friends.change(FriendChange::Answered(id, it.n)));
    }

    pub(super) fn settle_friends(&mut self, cx: &mut Context) {
        self.connect_lines(cx);
        for friend in
            self.friends().iter().filter(|it| it.sent.is_some()).cloned().collect::<Vec<_>>()
        {
            self.send_challenge(friend, cx);
        }
        let challengers = self.friends().iter().filter(|it| self.challenge_from(it, cx).is_some());
        let challengers: Vec<_> = challengers.map(|it| it.met.id).collect();
        if challengers.iter().any(|id| !self.challengers.contains(id)) {
            cx.cue(Cue::Call);
        }
        self.challengers = challengers;
    }

    fn on_line(&self, line: &Seat) -> Option<&Room> {
        self.lines.iter().chain(&self.open).find(|room| room.held.as_ref() == Some(line))
    }

    fn connect_lines(&mut self, cx: &mut Context) {
        for room in &mut self.lines {
            drop(room.client.take_news());
            if let Some(seat) = room.held.clone().filter(|_| room.client.seat().is_none()) {
                self.records.friends.change(FriendChange::LineLost(seat));
            }
        }
        let friends = self.friends().iter().enumerate();
        let active = friends.filter(|(place, it)| *place < OPEN_LINES || it.sent.is_some());
        let wanted: Vec<_> =
            active.filter_map(|(_, it)| it.met.line.clone()).filter(|it| !self.is_in(it)).collect();
        for mut room in
            self.lines.extract_if(.., |it| it.held.as_ref().is_none_or(|it| !wanted.contains(it)))
        {
            room.client.disconnect(cx.now.wall);
            room.send(cx);
        }
        for seat in wanted {
            if self.on_line(&seat).is_none() {
                let mut client = Client::resume(seat, &self.preferences().name, cx.now.wall);
                client.attend(Attention::Elsewhere, cx.now.wall);
                let room = self.new_room(client, false);
                self.lines.push(room);
            }
        }
    }

    fn send_challenge(&mut self, Friend { met, sent, .. }: Friend, cx: &Context) {
        let Some(Sent { code, link }) = sent else { return };
        let held = self
            .records
            .seats
            .get()
            .held
            .iter()
            .any(|it| it.seat.code == code && it.stay == Stay::In);
        let has_come = self
            .open
            .iter()
            .filter_map(Room::view)
            .any(|it| it.invite.code == code && it.players.guest.is_some());
        if !held || has_come {
            return self.records.friends.change(FriendChange::Sent(met.id, None));
        }
        let mut rooms = self.lines.iter_mut().chain(&mut self.open);
        let Some(room) = rooms.find(|room| room.held.is_some() && room.held == met.line) else {
            return;
        };
        let is_said = room.challenge.as_ref() == Some(&link)
            || room.client.challenges().any(|it| it.invite == link);
        let message = Message::Challenge { invite: link.clone() };
        if !is_said && room.client.act(Command::Say { message }, cx.now.wall).is_ok() {
            room.challenge = Some(link);
        }
    }

    /// Whether the player's challenge to `friend` has left this device.
    pub(super) fn has_sent_challenge(&self, friend: &Friend) -> bool {
        let line = friend.met.line.as_ref().and_then(|line| self.on_line(line));
        line.zip(friend.sent.as_ref())
            .is_some_and(|(room, sent)| room.client.challenges().any(|it| it.invite == sent.link))
    }
}
