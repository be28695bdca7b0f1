//! The room as a screen needs it: with one's own unacknowledged actions shown as done, and with
//! every time on this device's clock.

use std::time::Duration;

use bisaat_rules::{BySide, Game, Move, Side, TimeControl, Timestamp};

use super::{Challenge, Client};
use crate::{
    Action, ByPlayer, ChatLine, Clocks, Ending, FriendId, Invite, MemberId, Message, Offers,
    Player, Score, Terms,
    online::{PlayerId, Rating, RatingChange},
    room::{Play, millis},
    wire::Person,
};

/// A room, as one member sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    /// The room's server and code.
    pub invite: Invite,
    /// Where "Get the app" leads, if the server knows of somewhere.
    pub get_app_url: Option<String>,
    /// A number that both players see alike, if the guest came by the code and there is no server.
    pub check: Option<u16>,
    /// One's own number, to tell one's own chat lines.
    pub me: MemberId,
    /// One's own seat, or none for a spectator.
    pub seat: Option<Player>,
    /// The host, and the guest once there is one.
    pub players: ByPlayer<Option<PlayerView>>,
    /// Those who are watching now.
    pub spectators: Vec<Person>,
    /// The terms of the game under way, or else of the next.
    pub terms: Terms,
    /// Whether the guest is ready for the first game.
    pub ready: bool,
    /// The current or last game. None in the lobby.
    pub play: Option<PlayView>,
    /// The offers that stand.
    pub offers: Offers,
    /// The finished games.
    pub score: Score,
    /// Who left for good, after which there are no more games.
    pub closed_by: Option<Player>,
    /// The latest chat lines, oldest first.
    pub chat: Vec<ChatLine>,
    /// One's own messages that are still on their way.
    pub sending: Vec<Message>,
    /// Whether the room is or has been public, so that typed chat needs [`Action::AllowText`].
    pub among_strangers: bool,
    /// Whether one has allowed typed chat.
    pub allows_text: bool,
    /// Whether one may type: always among friends, and otherwise once one has allowed it, and so
    /// has any opponent.
    pub may_type: bool,
}

/// Someone in a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerView {
    /// Their number.
    pub id: MemberId,
    /// Their name, which may be empty.
    pub name: String,
    /// Their colour in the current or last game, or in the lobby the proposed one.
    pub side: Side,
    /// Whether they are online.
    pub online: bool,
    /// The game's wait for them, if they have dropped.
    pub wait: Option<Wait>,
    /// Their number on the server, if they have an identity.
    pub player: Option<PlayerId>,
    /// Their rating at this speed, if they have an identity and there is a clock.
    pub rating: Option<Rating>,
    /// What the game on the board did to it. It comes just after the ending, with the new rating.
    pub change: Option<RatingChange>,
    /// Whether they allow typed chat with strangers.
    pub allows_text: bool,
    /// How their friends' apps know them.
    pub friend: Option<FriendId>,
}

/// A game's wait for a dropped player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wait {
    /// When the countdown ends, and the other player may claim the game.
    pub claim_at: Timestamp,
}

/// A game in a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayView {
    /// Which of the room's games it is, from 1.
    pub number: u32,
    /// The moves. Its outcome has the referee's result, with an abandonment shown as a timeout
    /// and an abort as an agreed draw.
    pub game: Game,
    /// One's own colour, or none for a spectator.
    pub my_side: Option<Side>,
    /// The same, unless one took the seat only after this game.
    pub played_as: Option<Side>,
    /// The players' names, which may be empty.
    pub names: BySide<String>,
    /// What it is played on.
    pub terms: Terms,
    /// Whether the last move is one's own, and not yet acknowledged.
    pub move_pending: bool,
    /// The time control.
    pub control: Option<TimeControl>,
    /// The clocks, for [`Clocks::left`] with this device's time.
    pub clocks: Option<Clocks>,
    /// What the mover had left after each acknowledged ply, if there is a live clock.
    pub times_left: Vec<Duration>,
    /// The referee's verdict. Only this ends the game.
    pub ending: Option<Ending>,
    /// Whether it was worked out here while the host was away, and so could yet change.
    pub is_provisional: bool,
    /// When that was given.
    pub ended_at: Option<Timestamp>,
    /// Whether it is rated.
    pub rated: bool,
    /// When it is aborted unless the side to move makes its first move. While there is such a
    /// time, either player may [`Action::Abort`].
    pub aborts_at: Option<Timestamp>,
}

impl Client {
    /// The room, once the client has entered it and caught up.
    pub fn view(&self) -> Option<View> {
        let (welcome, replica) = (self.welcome.as_ref()?, &self.replica);
        let room = self.room()?;
        let server = self.connection.server().cloned();
        let seat = room.seat_of(welcome.you);

        let (mut terms, mut ready, mut sending) = (room.terms, room.ready, Vec::new());
        let mut offers = room.offers.clone();
        for command in &replica.pending {
            let allowed = room.allows(welcome.you, &command.action, command.seen, room.at).is_ok();
            let said = |line: &ChatLine| (line.from, line.command) == (welcome.you, command.id);
            match (&command.action, seat) {
                _ if !allowed => {}
                (&Action::SetTerms { terms: new }, _) if new != terms => {
                    (terms, ready) = (new, false);
                }
                (&Action::Ready { ready: new }, _) => ready = new,
                (&Action::Offer { offer }, Some(me)) if offers.by(offer).is_none() => {
                    offers.make(offer, me, room.head);
                }
                (&Action::Decline { offer }, Some(me)) => offers.decline(offer, me),
                (Action::Say { message }, _)
                    if message.is_shown() && !replica.chat.iter().any(said) =>
                {
                    sending.push(message.clone());
                }
                _ => {}
            }
        }

        let player = |player| {
            let id = room.member_in(player)?;
            let person = replica.people.list.iter().find(|person| person.id == id);
            Some(PlayerView {
                id,
                name: person.map(|person| person.name.clone()).unwrap_or_default(),
                side: room.play.as_ref().map_or(terms, |play| play.terms).side_of(player),
                online: person.is_some_and(|person| person.online),
                wait: room.live().and_then(|play| self.wait_for(player, play)),
                player: person.and_then(|person| person.player),
                rating: person.and_then(|person| person.rating),
                change: person.and_then(|person| person.change).filter(|change| {
                    room.play.as_ref().is_some_and(|play| play.number == change.game)
                }),
                allows_text: replica.allows_text(id, welcome.you),
                friend: person.and_then(|person| person.friend),
            })
        };
        let watching = replica.people.list.iter().filter(|it| room.seat_of(it.id).is_none());
        Some(View {
            get_app_url: server
                .as_ref()
                .filter(|_| welcome.offers_app)
                .map(|it| format!("{it}/app")),
            invite: Invite { server, code: welcome.code, key: welcome.key },
            check: welcome.check,
            me: welcome.you,
            seat,
            players: ByPlayer { host: player(Player::Host), guest: player(Player::Guest) },
            spectators: watching.cloned().collect(),
            terms,
            ready,
            play: room.play.as_ref().map(|play| self.play_view(play, replica.pending_move())),
            offers,
            score: room.score,
            closed_by: room.closed_by,
            chat: replica.chat.iter().filter(|line| line.message.is_shown()).cloned().collect(),
            sending,
            among_strangers: room.among_strangers,
            allows_text: replica.allows_text(welcome.you, welcome.you),
            may_type: replica.may_type(welcome.you),
        })
    }

    /// The room's games from the one after `number`, as the referee has confirmed them. It has
    /// those that ended while one was away too.
    pub fn games_after(&self, number: u32) -> Vec<PlayView> {
        let Some(room) = self.room() else { return Vec::new() };
        let later = self.replica.earlier.iter().chain(&room.play).filter(|it| it.number > number);
        later.map(|play| self.play_view(play, None)).collect()
    }

    /// The challenges in the chat, oldest first.
    pub fn challenges(&self) -> impl Iterator<Item = Challenge> {
        let me = self.welcome.as_ref().map(|welcome| welcome.you);
        self.replica.chat.iter().filter_map(move |line| {
            let Message::Challenge { invite } = &line.message else { return None };
            let (at, is_own) = (self.offset.local_time(line.at), Some(line.from) == me);
            Some(Challenge { n: line.n, at, is_own, invite: invite.clone() })
        })
    }

    fn wait_for(&self, player: Player, play: &Play) -> Option<Wait> {
        Some(Wait { claim_at: self.offset.local_time(play.claimable_at(player)?) })
    }

    fn play_view(&self, play: &Play, pending: Option<(Move, Timestamp)>) -> PlayView {
        let me = self.welcome.as_ref().map(|welcome| welcome.you);
        let seat = me.and_then(|me| self.replica.room.seat_of(me));
        let name = |side| {
            let mut people = self.replica.people.list.iter();
            people.find(|it| Some(it.id) == play.member_on(side)).map(|it| it.name.clone())
        };
        let mut game = play.game.clone();
        let local =
            |clocks: Clocks| Clocks { since: self.offset.local_time(clocks.since), ..clocks };
        let mut clocks = play.clocks.map(local);
        let pending = pending.filter(|&(mv, _)| game.play(mv).is_ok());
        if let (Some((_, moved)), Some(clocks)) = (pending, &mut clocks)
            && let Some(mover) = clocks.running
        {
            *clocks = clocks.stopped(moved);
            let increment = play.terms.clock.map_or(0, |control| millis(control.increment()));
            let left = clocks.left_ms[mover].saturating_add(increment);
            clocks.left_ms[mover] = play.terms.time_a_move().map_or(left, millis);
            // The opponent's time starts only when the move arrives.
            clocks.since = moved + self.offset.round_trip / 2;
            clocks.running = game.outcome().is_none().then_some(!mover);
        }
        let aborts_at = play.aborts_at().filter(|_| pending.is_none());
        let history = play.history_ms.iter().skip(1).filter(|_| play.terms.clock.is_some());
        let left = history.zip(play.game.plies()).map(|(left, ply)| left[ply.mover()]);
        PlayView {
            times_left: left.map(Duration::from_millis).collect(),
            number: play.number,
            game,
            my_side: seat.map(|player| play.terms.side_of(player)),
            played_as: Side::BOTH.into_iter().find(|&side| play.member_on(side) == me),
            names: BySide::from_fn(|side| name(side).unwrap_or_default()),
            terms: play.terms,
            move_pending: pending.is_some(),
            control: play.terms.clock,
            clocks,
            ending: play.ending,
            is_provisional: play
                .ended
                .zip(self.replica.unconfirmed)
                .is_some_and(|((n, _), from)| n >= from),
            ended_at: play.ended.map(|(_, at)| self.offset.local_time(at)),
            rated: play.terms.rated,
            aborts_at: aborts_at.map(|at| self.offset.local_time(at)),
        }
    }
}
