//! What a room's game draws around the live game that it shares with offline ones.

use bisaat_rooms::{
    Action as Command, Code, Invite, MemberId, Offer, PlayView, Player as Seat, Terms, View,
};
use bisaat_rules::{BySide, Timestamp};

use super::{ChatView, Control, ScoreView, TermsChanges, Unread, chat, names};
use crate::{
    features::rooms::{Problem, Room, RoomId, Rooms},
    game::{Name, Title},
    live::{ClockView, LiveView, Note, Picture, Player},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct GameView {
    pub id: RoomId,
    pub code: Code,
    pub live: LiveView,
    pub title: Title,
    pub terms: Terms,
    pub score: Option<ScoreView>,
    pub spectators: usize,
    pub unread: Unread,
    /// While it is open.
    pub chat: Option<ChatView>,
    /// The seconds left for a first move.
    pub first_move: Option<u32>,
    pub claim_draw: Option<Control>,
    pub onward: Option<Onward>,
    pub prompt: Option<Prompt>,
    pub tools: Vec<Tool>,
}

/// What there is to do in a game with no live clock, while it is the friend's move.
#[derive(Debug, Clone, PartialEq)]
pub enum Onward {
    /// Go to this room, where it is the player's.
    Next(RoomId),
    /// Tell the friend, by this link.
    Nudge(Invite),
}

/// A button under the board.
#[derive(Debug, Clone, PartialEq)]
pub enum Tool {
    Abort(Control),
    Takeback(Control),
    Draw(Control),
    Resign(Control),
    Rematch(Control),
    Flip,
    Result { has_ended: bool },
}

/// What the game has to ask or tell the player.
#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// A move shows on the board at once, so the player must be told that it has not arrived.
    CutOff {
        problem: Option<Problem>,
        is_move_waiting: bool,
    },
    /// The game is aborted after these seconds, unless this player moves.
    FirstMove(Name, u32),
    /// A spectator asks for the seat of a guest who is offline.
    SeatAsked {
        name: Name,
        member: MemberId,
        give: Control,
    },
    /// The player has asked this host for it.
    SeatRequestSent(Name),
    /// This guest is offline, and the player may ask for their seat.
    SeatFree(Name, Control),
    /// To a spectator.
    Dropped(Name),
    /// The game can be claimed after these seconds.
    Away(Name, u32),
    Claim(Name, Control),
    Offered {
        offer: Offer,
        by: Name,
        changes: TermsChanges,
        accept: Control,
        decline: Control,
    },
    OfferSent(Offer, Control),
    Closed(Name),
    ChatAsked(Name),
}

impl GameView {
    pub(super) fn of(room: &Room, rooms: &Rooms, cx: &Context) -> Option<Self> {
        let (view, play) = room.view().zip(room.play())?;
        let game = (&play.game, play.ending.is_some());
        let first_move =
            play.aborts_at.filter(|_| room.is_playing()).map(|end| seconds_until(end, cx));
        Some(Self {
            id: room.id(),
            code: view.invite.code,
            live: LiveView::new(
                game,
                &room.live,
                room.board(&cx.settings)?,
                &players(room, play, cx),
            ),
            title: names::title(room),
            terms: play.terms,
            score: names::score(view),
            spectators: view.spectators.len(),
            unread: chat::unread(room),
            chat: room.chat_is_open().then(|| ChatView::of(room, view, rooms)),
            first_move,
            claim_draw: Some(Control::of(room, Command::ClaimDraw, cx)).filter(|it| it.is_allowed),
            onward: onward(room, play, rooms, cx),
            prompt: match first_move.filter(|_| !room.chat_is_open()) {
                _ if room.is_cut_off() => Some(Prompt::CutOff {
                    problem: rooms.problem.clone(),
                    is_move_waiting: play.move_pending,
                }),
                Some(left) if room.is_my_turn() => Some(Prompt::FirstMove(Name::You, left)),
                Some(left) => Some(Prompt::FirstMove(names::opponent(room), left)),
                None => spare_seat(room, view, cx)
                    .or_else(|| absence(room, cx))
                    .or_else(|| offer(room, view, cx))
                    .or_else(|| names::closer(view).map(Prompt::Closed))
                    .or_else(|| typed_chat(room, rooms)),
            },
            tools: tools(room, play, cx),
        })
    }
}

pub(super) fn players(room: &Room, play: &PlayView, cx: &Context) -> BySide<Player> {
    // With no server, nobody is asked whether they are there while no clock runs.
    let knows_presence = room.server().is_some() || !play.terms.is_slow() || play.ending.is_some();
    BySide::from_fn(|side| Player {
        name: names::on_side(room, side),
        picture: Picture::King(side),
        note: room.player(side).and_then(|(_, it)| {
            if it.online || !knows_presence {
                it.rating.map(Note::Rating)
            } else {
                Some(Note::Away)
            }
        }),
        clock: play.clocks.map(|clocks| {
            ClockView::new(
                clocks.left(side, cx.now.wall),
                clocks.running == Some(side),
                cx.now.steady,
            )
        }),
    })
}

fn onward(room: &Room, play: &PlayView, rooms: &Rooms, cx: &Context) -> Option<Onward> {
    if !room.is_playing() || room.is_my_turn() || !play.terms.is_slow() {
        return None;
    }
    // Two who play with no clock in one sitting need no nudging.
    let is_away = room.server().is_some() && room.opponent().is_some_and(|it| !it.online);
    let nudge =
        room.invite().filter(|_| (play.terms.days.is_some() || is_away) && room.can_be_nudged());
    let nudge = nudge.filter(|_| !play.move_pending);
    rooms.next_after(room.id(), cx).map(Onward::Next).or(nudge.map(Onward::Nudge))
}

fn tools(room: &Room, play: &PlayView, cx: &Context) -> Vec<Tool> {
    let control = |command| Control::of(room, command, cx);
    let offer = |offer| control(Command::Offer { offer });
    let result = Tool::Result { has_ended: play.ending.is_some() };
    match (play.my_side, play.ending) {
        (Some(_), None) => vec![
            match play.aborts_at {
                Some(_) => Tool::Abort(control(Command::Abort)),
                None if play.rated => Tool::Flip,
                None => Tool::Takeback(offer(Offer::Takeback)),
            },
            Tool::Draw(offer(Offer::Draw)),
            Tool::Resign(control(Command::Resign)),
        ],
        (Some(_), Some(_)) => vec![Tool::Rematch(offer(Offer::Rematch)), result, Tool::Flip],
        (None, _) => vec![result, Tool::Flip],
    }
}

/// The seat of a guest who is offline may go to someone who is watching, if the host agrees.
fn spare_seat(room: &Room, view: &View, cx: &Context) -> Option<Prompt> {
    if let Some(seeker) = room.seat_seeker() {
        let give = Control::of(room, Command::GiveSeat { member: Some(seeker.id) }, cx);
        return Some(Prompt::SeatAsked {
            name: Name::Spectator(seeker.name.clone()),
            member: seeker.id,
            give,
        });
    }
    let ask = Control::of(room, Command::AskSeat, cx);
    let has_asked = view.spectators.iter().any(|it| it.id == view.me && it.wants_seat);
    (room.guest_is_away() && ask.is_allowed).then(|| match has_asked {
        true => Prompt::SeatRequestSent(names::seated(view, Seat::Host)),
        false => Prompt::SeatFree(names::seated(view, Seat::Guest), ask),
    })
}

fn absence(room: &Room, cx: &Context) -> Option<Prompt> {
    let (side, wait) = room.absence()?;
    let name = names::on_side(room, side);
    Some(match seconds_until(wait.claim_at, cx) {
        _ if !room.is_playing() => Prompt::Dropped(name),
        0 => Prompt::Claim(name, Control::of(room, Command::ClaimWin, cx)),
        seconds => Prompt::Away(name, seconds),
    })
}

fn offer(room: &Room, view: &View, cx: &Context) -> Option<Prompt> {
    let (me, control) = (view.seat?, |command| Control::of(room, command, cx));
    let standing = |by| {
        let offers = [Offer::Takeback, Offer::Draw, Offer::Rematch];
        offers.into_iter().find(|&offer| view.offers.by(offer) == Some(by))
    };
    let Some(offer) = standing(!me) else {
        return standing(me)
            .map(|offer| Prompt::OfferSent(offer, control(Command::Decline { offer })));
    };
    Some(Prompt::Offered {
        offer,
        by: names::opponent(room),
        changes: TermsChanges::of(view),
        accept: control(Command::Accept { offer }),
        decline: control(Command::Decline { offer }),
    })
}

fn typed_chat(room: &Room, rooms: &Rooms) -> Option<Prompt> {
    let is_asked = room.is_asked_to_chat() && !rooms.preferences().is_muted && !room.chat_is_open();
    is_asked.then(|| Prompt::ChatAsked(names::opponent(room)))
}

fn seconds_until(end: Timestamp, cx: &Context) -> u32 {
    end.since(cx.now.wall).as_millis().div_ceil(1000) as u32
}
