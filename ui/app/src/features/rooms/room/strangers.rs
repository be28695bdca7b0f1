//! What is different in a room with ratings, or with people whom the player does not know.

use bisaat_rooms::{Action, MemberId, PlayerView, Reason, Server, online::PlayerId};
use bisaat_rules::Timestamp;

use super::Room;
use crate::features::{
    achievements::Opposition,
    online::{Online, Person},
};

impl Room {
    /// Whether the queue made it, or it has been in the public list.
    pub(crate) fn is_among_strangers(&self) -> bool {
        self.view().is_some_and(|view| view.among_strangers || view.terms.matched)
    }

    /// Whether it is a friend's move, in a game that can wait for them.
    pub(crate) fn can_be_nudged(&self) -> bool {
        self.is_playing()
            && !self.is_my_turn()
            && !self.may_have_live_clock()
            && !self.is_among_strangers()
    }

    /// Whether its game was called off before both had moved.
    pub fn was_aborted(&self) -> bool {
        self.play().and_then(|play| play.ending).is_some_and(|it| it.reason == Reason::Aborted)
    }

    /// The player in their seat.
    pub fn own_seat(&self) -> Option<&PlayerView> {
        let view = self.view()?;
        view.players[view.seat?].as_ref()
    }

    /// Whoever has the other seat.
    pub fn opponent(&self) -> Option<&PlayerView> {
        let view = self.view()?;
        view.players[!view.seat?].as_ref()
    }

    /// Whether the opponent has allowed typed chat, and the player has yet to answer.
    pub fn is_asked_to_chat(&self) -> bool {
        let is_open = self.view().is_some_and(|view| view.among_strangers && !view.allows_text);
        is_open && !self.ignores_chat && self.opponent().is_some_and(|it| it.allows_text)
    }

    /// Those who could be blocked or reported: the other players, and then whoever has spoken.
    pub fn others(&self) -> Vec<Person> {
        let Some(view) = self.view() else { return Vec::new() };
        let mut others: Vec<Person> = Vec::new();
        let mut add = |id: MemberId, name: &String, player: Option<PlayerId>| {
            let member = Some((view.invite.code, id));
            if !self.is_oneself(id, player) && others.iter().all(|other| other.member != member) {
                let (server, name) = (view.invite.server.clone(), name.clone());
                others.push(Person { server, name, player, member });
            }
        };
        for seated in
            [&view.players.host, &view.players.guest, &self.last_guest].into_iter().flatten()
        {
            add(seated.id, &seated.name, seated.player);
        }
        for line in &view.chat {
            let known = self.met.iter().find(|(member, _)| *member == line.from);
            add(line.from, &line.name, line.player.or(known.map(|&(_, player)| player)));
        }
        others
    }

    pub(super) fn remember_members(&mut self) {
        let Some(view) = &self.view else { return };
        if view.players.guest.is_some() {
            self.last_guest.clone_from(&view.players.guest);
        }
        let seated = [&view.players.host, &view.players.guest].into_iter().flatten();
        let watching = view.spectators.iter().map(|it| (it.id, it.player));
        for (member, player) in seated.map(|it| (it.id, it.player)).chain(watching) {
            let is_new = |known: &(MemberId, PlayerId)| !self.met.contains(known);
            self.met.extend(player.map(|player| (member, player)).filter(is_new));
        }
    }

    /// The server on which the player has yet to get a name, if they need one to do this.
    pub(crate) fn lacks_name_for(&self, action: &Action, online: &Online) -> Option<Server> {
        let view = self.view()?;
        let needs_name = match *action {
            Action::SetTerms { terms } => terms.needs_identity(),
            Action::Ready { ready } => ready && view.terms.needs_identity(),
            Action::AllowText { allow } => allow,
            _ => action.asks_for_game() && view.terms.needs_identity(),
        };
        let server = view.invite.server.as_ref()?;
        (needs_name && online.identity_on(server).is_none()).then(|| server.clone())
    }

    /// Tells the referee who the player is, if its server knows them, and again at a new name.
    pub(crate) fn identify(&mut self, online: &Online, now: Timestamp) {
        let Some(identity) = self.server().and_then(|server| online.identity_on(server)) else {
            return self.client.forget_identity();
        };
        self.client.identify(identity.secret, now);
        if self.known_as.as_ref() != Some(&identity.name)
            && self.known_as.replace(identity.name.clone()).is_some()
        {
            self.client.refresh_identity(now);
        }
    }

    /// Whether nothing holds the player: they only watch strangers, or a matched game is over.
    pub(crate) fn is_passing(&self) -> bool {
        self.view().is_some_and(|view| match view.seat {
            Some(_) => view.terms.matched && !self.is_playing(),
            None => self.is_among_strangers(),
        })
    }

    /// Whether to leave as soon as the player goes elsewhere.
    pub(crate) fn is_done_with(&self) -> bool {
        self.is_passing() && (!self.owes_result || self.own_seat().is_none())
    }

    pub(crate) fn opposition(&self) -> Opposition {
        let is_on_this_network = |server: &Server| server.is_local() && !server.is_this_device();
        if self.is_among_strangers() {
            Opposition::Stranger
        } else if self.is_hosted || self.server().is_some_and(is_on_this_network) {
            Opposition::Nearby
        } else {
            Opposition::Friend
        }
    }

    /// By how much the opponent's settled rating was the higher before a rated game.
    pub(crate) fn rating_gap(&self) -> Option<i32> {
        let before = |it: &PlayerView| {
            let change = it.change.and_then(|change| change.points).unwrap_or(0);
            Some(it.rating?.points.saturating_sub(change))
        };
        let opponent = self.opponent().filter(|it| it.rating.is_some_and(|it| !it.provisional))?;
        let gap = before(opponent)?.saturating_sub(before(self.own_seat()?)?);
        self.play()?.rated.then_some(gap)
    }
}
