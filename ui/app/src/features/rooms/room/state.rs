//! Where a room stands.

use std::time::Duration;

use bisaat_rooms::{Invite, Link, Offer, PlayView, Player, PlayerView, Seat, Server, View, Wait};
use bisaat_rules::Side;

use super::{Alert, Room};
use crate::{
    features::{
        rooms::{RoomId, Screen},
        settings::Choices,
    },
    prelude::*,
};

impl Room {
    /// Its name in actions and screens.
    pub fn id(&self) -> RoomId {
        self.id
    }

    /// The screen that shows it.
    pub fn screen(&self) -> Screen {
        Screen::Room(self.id)
    }

    pub(crate) fn is_on(&self, server: &Server) -> bool {
        self.server() == Some(server)
    }

    /// Its server, if it has one.
    pub fn server(&self) -> Option<&Server> {
        self.held.as_ref()?.server.as_ref()
    }

    /// Whether the player is its host, and could set the terms of a next game.
    pub(crate) fn is_idle_host(&self) -> bool {
        !self.is_playing()
            && !self.is_closed()
            && self.view().is_some_and(|view| view.seat == Some(Player::Host))
    }

    /// A sleeping phone would drop out of its game, or take the room that it serves with it.
    pub(crate) fn needs_screen(&self, cx: &Context) -> bool {
        let is_live =
            self.play().is_some_and(|play| play.ending.is_none() && play.terms.days.is_none());
        !self.is_closed() && (self.is_hosted || cx.is_on(self.screen()) && is_live)
    }

    /// The room, once the referee has been heard from.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// The current or last game.
    pub fn play(&self) -> Option<&PlayView> {
        self.view()?.play.as_ref()
    }

    /// The player's seat, with its secret.
    pub fn seat(&self) -> Option<Seat> {
        self.client.seat()
    }

    /// What leads to it.
    pub fn invite(&self) -> Option<Invite> {
        let of_seat =
            || self.seat().map(|seat| Invite { server: seat.server, code: seat.code, key: None });
        self.view().map(|view| view.invite.clone()).or_else(of_seat)
    }

    /// Whether this device serves the room.
    pub fn is_hosted(&self) -> bool {
        self.is_hosted
    }

    /// Whether a player has left for good.
    pub fn is_closed(&self) -> bool {
        self.view().is_some_and(|view| view.closed_by.is_some())
    }

    /// Whether the referee is out of reach.
    pub fn is_cut_off(&self) -> bool {
        self.client.link() == Link::Connecting && !self.is_closed()
    }

    /// Whether the player has a side in a game that is under way.
    pub fn is_playing(&self) -> bool {
        self.play().is_some_and(|play| play.my_side.is_some() && play.ending.is_none())
    }

    /// The same, by what was stored until the referee is heard from.
    pub(crate) fn may_be_playing(&self) -> bool {
        self.is_playing() || self.view.is_none() && self.place.is_some_and(|it| it.is_playing)
    }

    /// The same, for a game with a live clock.
    pub(crate) fn may_have_live_clock(&self) -> bool {
        let is_slow =
            self.view().map(|view| view.terms.is_slow()).or(self.place.map(|it| it.is_lasting));
        self.may_be_playing() && is_slow != Some(true)
    }

    /// In a game over days, what the side to move has left.
    pub fn time_left(&self, cx: &Context) -> Option<Duration> {
        if self.view.is_none() || self.is_move_waiting() {
            return Some(self.place?.days?.1.since(cx.now.wall));
        }
        let play = self.play().filter(|play| play.terms.days.is_some() && play.ending.is_none())?;
        Some(play.clocks?.left(play.game.position().turn(), cx.now.wall))
    }

    /// Whether the other player waits for Start, or for an answer to an offer.
    pub(crate) fn is_asked(&self) -> bool {
        let Some((view, me)) = self.view().and_then(|view| Some((view, view.seat?))) else {
            return false;
        };
        let offers = [Offer::Draw, Offer::Takeback, Offer::Rematch];
        me == Player::Host && view.ready
            || offers.into_iter().any(|it| view.offers.by(it) == Some(!me))
    }

    /// Whether a friend has come for a first game, or has asked for another.
    pub(super) fn is_awaited(&self) -> bool {
        self.is_asked() || self.is_playing() || self.play().is_none() && self.opponent().is_some()
    }

    /// Whether it was stale, and the referee has shown that nobody waits there.
    pub(crate) fn has_lapsed(&self) -> bool {
        self.is_stale && self.view().is_some()
    }

    /// Whether the player leaves it on entering another, since no friend is waiting for them there.
    pub(crate) fn gives_way(&self) -> bool {
        let is_watched = self.view().is_some_and(|view| view.seat.is_none());
        is_watched
            || !self.may_be_playing()
                && (self.is_among_strangers() || self.is_closed() && !self.owes_result())
    }

    /// Whether it is the player's move.
    pub fn is_my_turn(&self) -> bool {
        let is_mine = |play: &PlayView| play.my_side == Some(play.game.position().turn());
        self.is_playing() && self.play().is_some_and(is_mine)
    }

    /// Who has `side`.
    pub fn player(&self, side: Side) -> Option<(Player, &PlayerView)> {
        let players = &self.view()?.players;
        let seated = Player::BOTH.into_iter().filter_map(|it| Some((it, players[it].as_ref()?)));
        seated.into_iter().find(|(_, player)| player.side == side)
    }

    /// Another player who has dropped out of the game, and the wait for them.
    pub fn absence(&self) -> Option<(Side, Wait)> {
        let (view, play) = self.view().zip(self.play())?;
        let players = [&view.players.host, &view.players.guest].into_iter().flatten();
        players.filter(|it| Some(it.side) != play.my_side).find_map(|it| Some((it.side, it.wait?)))
    }

    /// The side at the bottom of the screen.
    pub fn bottom(&self) -> Side {
        let own = self.play().and_then(|play| play.my_side).unwrap_or(Side::White);
        if self.is_flipped { !own } else { own }
    }

    /// Why the player should come back from another screen.
    pub fn alert(&self) -> Option<Alert> {
        self.alert
    }

    /// The board as the player sees it.
    pub fn board(&self, settings: &Choices) -> Option<BoardView> {
        Some(self.live.view(&self.play()?.game, self.bottom(), self.turn(), settings))
    }
}
