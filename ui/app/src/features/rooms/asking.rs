//! What a room asks the player before it acts for them.

use bisaat_rooms::{Action as Command, MemberId, Player, Server, online::PlayerId};

use super::{Action, Room, RoomAction, RoomId, RoomSheet, Rooms, Sheet};
use crate::{
    AnyAction,
    features::online::{self, Online},
    prelude::*,
};

impl Rooms {
    /// A command that has a question is carried out when it comes again with that question open.
    pub(super) fn do_or_ask(&mut self, id: RoomId, mut command: Command, cx: &mut Scope<Self>) {
        if self.needs_conduct(id, &command) {
            self.awaits_conduct = Some(command);
            return cx.show(Sheet::Of(id, RoomSheet::Conduct));
        }
        let (Some(room), online) = (self.room_mut(id), cx.get::<Online>()) else { return };
        if let Command::SetTerms { terms } = &mut command {
            super::terms::tidy(terms);
        }
        let question = question_before(&command, room, online, cx).map(|it| Sheet::Of(id, it));
        if let Some(question) = question.filter(|&it| !cx.shows(it)) {
            return cx.show(question);
        } else if let Some(server) = room.lacks_name_for(&command, online) {
            return online::after_naming(server, id.command(command).into(), cx);
        }
        room.identify(online, cx.now.wall);
        if command != Command::Leave {
            question.into_iter().for_each(|_| cx.close_sheet());
            return room.act(command, cx);
        }
        self.leave(|room| room.id() == id, cx);
        if cx.holds(online::Screen::Hub) {
            cx.open(online::Screen::Hub);
        } else {
            cx.go_home();
        }
    }

    /// The room silences them at once, even if they or the player have no identity.
    pub(crate) fn block(&mut self, id: RoomId, member: MemberId, cx: &mut Context) {
        self.room_mut(id).into_iter().for_each(|room| room.act(Command::Block { member }, cx));
    }

    /// The server has lifted a block, and the player's rooms there must too.
    pub(crate) fn unblock(&mut self, server: &Server, player: PlayerId, cx: &mut Context) {
        for room in self.open.iter_mut().filter(|room| room.is_on(server)) {
            room.client.refresh_identity(cx.now.wall);
            room.act(Command::Unblock { player }, cx);
        }
    }
}

fn question_before(
    command: &Command,
    room: &Room,
    online: &Online,
    cx: &Context,
) -> Option<RoomSheet> {
    let is_watching = room.view().is_some_and(|view| view.seat.is_none());
    let is_guest = room.view().is_some_and(|view| view.seat == Some(Player::Guest));
    let costs_nothing =
        is_watching || room.is_closed() || room.is_passing() || is_guest && room.play().is_none();
    match command {
        Command::Resign if cx.settings.confirm_resign => Some(RoomSheet::Resign),
        Command::Leave if !costs_nothing => Some(RoomSheet::Leave),
        Command::SetTerms { terms } if terms.public && !room.is_among_strangers() => {
            Some(RoomSheet::Public)
        }
        _ if command.asks_for_game() && room.play().is_some() => {
            let would_be_named = room.lacks_name_for(command, online).is_some();
            (room.has_unseen_terms() || would_be_named).then_some(RoomSheet::Terms)
        }
        _ => None,
    }
}

/// Whether it agrees to the terms of the room `id`.
pub(super) fn is_a_yes(action: &AnyAction, id: RoomId) -> bool {
    let AnyAction::Rooms(Action::In(room, RoomAction::Do(command))) = action else { return false };
    *room == id && (command.asks_for_game() || matches!(command, Command::Ready { .. }))
}
