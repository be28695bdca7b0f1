//! Serving a room to this device's own network, and finding one there by its code.

use bisaat_protocol::{NearbyError, NearbyOrder, NearbyReply};
use bisaat_rooms::{Code, Pasted, Server};

use super::{
    Problem, Room, Rooms,
    entering::{Entering, Role},
};
use crate::prelude::*;

impl Rooms {
    pub(super) fn serve_nearby_again(&self, cx: &mut Context) {
        if let Some(server) = self.open.iter().find(|room| room.is_hosted).and_then(Room::server) {
            order_nearby(NearbyOrder::Reopen(server.authority()), cx);
        }
    }

    pub(super) fn search_nearby(&mut self, code: Code, cx: &mut Context) {
        self.entering = Some(Entering::Search(code));
        cx.order_nearby(NearbyOrder::Find, Self::nearby_found);
    }

    /// Several devices on one network may each serve a room, so they are tried in turn.
    pub(super) fn try_hosts(&mut self, code: Code, mut hosts: Vec<Server>, cx: &mut Scope<Self>) {
        let joined = hosts.pop().ok_or(Problem::NotNearby).and_then(|host| {
            self.join(Pasted { server: Some(host), ..code.into() }, Role::Friend, cx)
        });
        self.untried = (!hosts.is_empty()).then_some((code, hosts));
        self.problem = joined.err();
    }

    fn nearby_found(&mut self, found: NearbyReply, cx: &mut Scope<Self>) {
        let Some(Entering::Search(code)) = self.entering else { return };
        self.entering = None;
        match servers(found) {
            Ok(hosts) => self.try_hosts(code, hosts, cx),
            Err(error) => self.problem = Some(Problem::Nearby(error)),
        }
    }

    fn nearby_opened(&mut self, opened: NearbyReply, cx: &mut Scope<Self>) {
        let is_awaited = matches!(self.entering, Some(Entering::Nearby));
        match servers(opened).map(|mut served| served.pop()) {
            Ok(None) => {}
            Ok(server) if is_awaited => self.create(server, false, true, cx),
            Ok(_) => self.problem = None,
            Err(error) => {
                self.entering.take_if(|_| is_awaited);
                self.problem = Some(Problem::Nearby(error));
            }
        }
    }
}

pub(super) fn order_nearby(order: NearbyOrder, cx: &mut Context) {
    cx.order_nearby(order, Rooms::nearby_opened);
}

fn servers(reply: NearbyReply) -> Result<Vec<Server>, NearbyError> {
    reply?.into_iter().map(|text| text.parse().map_err(|_| NearbyError::Failed(text))).collect()
}
