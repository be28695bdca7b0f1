//! What each answer from a server changes.

use bisaat_rooms::{
    Seat, Server, Token,
    online::{Ask, Fault, Me, Reply, Request},
};
use bisaat_rules::Timestamp;

use super::{
    Fetched, IdentityEvent, Lobby, Notice, Online, Trouble, close_own_sheet, conclude,
    requests::Sent,
};
use crate::{features::rooms::Rooms, prelude::*};

impl Online {
    pub(super) fn take_answer(&mut self, sent: Sent, reply: Option<Reply>, cx: &mut Context) {
        let Sent { server, request: Request { identity, ask, .. }, .. } = sent;
        let Some(mut reply) = reply else {
            return self.fail(&ask, Trouble::Unreachable(server), cx);
        };
        let is_unknown = match (&ask, reply.fault) {
            (Ask::Lobby, None) => reply.me.is_none(),
            (_, fault) => fault == Some(Fault::UnknownIdentity),
        };
        if let Some(secret) = identity {
            match (&ask, reply.fault) {
                (Ask::Recover { .. }, None) => {
                    self.change_player(&server, secret, IdentityEvent::Recovered, cx);
                }
                // Nobody is there if the player has moved, or the answer to a first try was lost.
                (Ask::Delete, fault) if fault.is_none() || is_unknown => {
                    self.change_player(&server, secret, IdentityEvent::Deleted, cx);
                    let outcome = if is_unknown { Notice::NotHeld } else { Notice::Deleted };
                    return conclude(outcome, cx);
                }
                (Ask::RenewRecovery { replaces: Some(code) }, None) => {
                    self.note(&server, secret, IdentityEvent::CodeReplaced(code.clone()));
                }
                _ if is_unknown && self.secret_for(&server) == identity => {
                    // The secret stays, in case the server is only missing its data for now.
                    self.change_player(&server, secret, IdentityEvent::SignedOut, cx);
                    close_own_sheet(cx);
                    return self.refuse(Trouble::Refused(Fault::UnknownIdentity), cx);
                }
                _ => {}
            }
            if let Some(mut me) = reply.me.take() {
                let code = std::mem::take(&mut me.recovery_code);
                self.take_me(&server, secret, me, reply.now, cx);
                if self.own_secret() == identity {
                    self.take_code(&ask, Ok(code));
                }
            }
        }
        match reply.fault {
            Some(fault) => self.fail(&ask, Trouble::Refused(fault), cx),
            None => self.succeed(server, ask, reply, cx),
        }
    }

    /// The device is now another player on `server`, or nobody.
    fn change_player(
        &mut self,
        server: &Server,
        secret: Token,
        event: IdentityEvent,
        cx: &mut Context,
    ) {
        if matches!(event, IdentityEvent::Deleted) {
            let server = server.clone();
            cx.call(move |rooms: &mut Rooms, cx| {
                rooms.leave(|room| room.is_on(&server) && room.is_among_strangers(), cx);
            });
        }
        self.end_search(cx);
        self.note(server, secret, event);
        (self.me, self.ranking_is_settled) = (None, false);
        self.fetch_again(cx);
    }

    fn take_me(
        &mut self,
        server: &Server,
        secret: Token,
        mut me: Me,
        server_time: Timestamp,
        cx: &Context,
    ) {
        let identity = self.records.identities.get().drawn_for(server);
        let Some(identity) = identity.filter(|identity| identity.secret == secret) else { return };
        if identity.name != me.profile.name || identity.player != Some(me.profile.id) {
            self.note(server, secret, IdentityEvent::Named(me.profile.id, me.profile.name.clone()));
        }
        if self.server.as_ref() == Some(server) {
            me.wait_until = me.wait_until.map(|end| cx.now.wall + end.since(server_time));
            self.me = Some(me);
        }
    }

    fn succeed(&mut self, server: Server, ask: Ask, reply: Reply, cx: &mut Context) {
        if ask == Ask::Register && self.secret_for(&server).is_none() {
            return self.fail(&ask, Trouble::Refused(Fault::Busy), cx);
        }

        match ask {
            Ask::Register => {
                self.search.iter_mut().for_each(|search| search.named(cx.now.steady));
                if let Some((_, action)) = self.waiting.take() {
                    cx.dispatch(action);
                }
            }
            Ask::Lobby => {
                self.lobby = Fetched::Here(Lobby { waiting: reply.waiting, rooms: reply.rooms });
            }
            Ask::Seek { token, .. } | Ask::Cancel { token } => {
                match (reply.found, &mut self.search) {
                    (Some(code), _) => {
                        self.take_seat(Seat { server: Some(server), code, token }, cx);
                    }
                    (None, Some(search)) if search.token == Some(token) => {
                        search.answered();
                        self.lobby =
                            Fetched::Here(Lobby { waiting: reply.waiting, rooms: Vec::new() });
                    }
                    (None, _) => {}
                }
            }
            Ask::Leaders { after, .. } => {
                let mut page = reply.leaders.unwrap_or_default();
                if let (Some(_), Fetched::Here(earlier)) = (after, &mut self.leaders) {
                    earlier.rows.append(&mut page.rows);
                    page.rows = std::mem::take(&mut earlier.rows);
                }
                self.leaders = Fetched::Here(page);
            }
            Ask::Profile { .. } => self.profile = Fetched::Here(reply.profile.unwrap_or_default()),
            Ask::Rename { .. } => {
                self.leaders = Fetched::Unasked;
                close_own_sheet(cx);
            }
            Ask::Recover { .. } => {
                let name = self.identity().map(|identity| identity.name.clone());
                conclude(Notice::Recovered(name.unwrap_or_default()), cx);
                if let Some(code) = reply.found {
                    let token = (cx.surroundings.draw_token)();
                    self.take_seat(Seat { server: Some(server), code, token }, cx);
                }
            }
            Ask::Block { .. } => conclude(Notice::Blocked, cx),
            Ask::Report { .. } | Ask::ReportGuest { .. } => conclude(Notice::Reported, cx),
            Ask::Unblock { player } => {
                cx.call(move |rooms: &mut Rooms, cx| rooms.unblock(&server, player, cx));
            }
            _ => {}
        }
    }

    fn fail(&mut self, ask: &Ask, trouble: Trouble, cx: &mut Context) {
        let may_pass = matches!(trouble, Trouble::Unreachable(_) | Trouble::Refused(Fault::Busy));
        match ask {
            Ask::Me | Ask::RenewRecovery { .. } => self.take_code(ask, Err(trouble)),
            Ask::Cancel { .. } => {}
            Ask::Lobby => self.lobby = Fetched::Failed(trouble),
            Ask::Leaders { after: None, .. } => self.leaders = Fetched::Failed(trouble),
            Ask::Profile { .. } => self.profile = Fetched::Failed(trouble),
            Ask::Seek { .. } => self.search_failed(trouble, may_pass, cx),
            Ask::Register if self.waiting.take().is_none() && self.search.is_some() => {
                self.search_failed(trouble, may_pass, cx);
            }
            _ => self.refuse(trouble, cx),
        }
    }
}
