//! Admits a client's hello: finds the room that it names or creates one, within the limits on wrong
//! codes and new rooms.

use std::sync::Arc;

use bisaat_rooms::{Arrival, Code, Key, MemberId, Referee, Refusal, Terms, Token, wire::Hello};
use sha2::{Digest, Sha256};

use super::Registry;
use crate::{Permit, Version, key_of, room::HostedRoom};

/// One number in six or more spells a code, so this many fail only when nearly all are taken.
const CODE_ATTEMPTS: u8 = 200;

impl Registry {
    /// The room that a hello names or makes, and who is asking to enter it.
    pub(crate) async fn admit(
        &self,
        hello: &Hello,
        permit: &Permit,
    ) -> Result<(Arc<HostedRoom>, Arrival), Refusal> {
        let known = match (&self.config.directory, hello.identity) {
            (Some(directory), Some(identity)) => directory.look_up(key_of(identity)).await?,
            _ => None,
        };
        let (account, avoids) = known.unzip();
        let arrival = Arrival {
            key: key_of(hello.token),
            name: hello.name.clone(),
            account,
            avoids: avoids.unwrap_or_default(),
            friend: hello.friend,
            watches: hello.watch,
        };
        let room = match (hello.code, hello.create) {
            (Some(code), _) => self.find_by_code(code, &arrival.key, permit).await?,
            (None, Some(terms)) => self.create(hello.token, &arrival, terms, permit).await?,
            (None, None) => return Err(Refusal::Malformed),
        };
        Ok((room, arrival))
    }

    /// An address that has guessed too often learns nothing, but its players keep their seats.
    async fn find_by_code(
        &self,
        code: Code,
        key: &Key,
        permit: &Permit,
    ) -> Result<Arc<HostedRoom>, Refusal> {
        let (found, now) = (self.find(code).await, self.monotonic_now());
        let is_allowed = match &found {
            Ok(room) => room.inspect(|it| it.member(key).is_some()).0 || permit.may_guess(now),
            Err(Refusal::UnknownRoom | Refusal::Expired) => permit.take_wrong_code(now),
            Err(_) => true,
        };
        if is_allowed { found } else { Err(Refusal::TooManyWrongCodes) }
    }

    /// The code follows from the token, so a hello that is sent twice makes one room.
    async fn create(
        &self,
        token: Token,
        host: &Arrival,
        terms: Terms,
        permit: &Permit,
    ) -> Result<Arc<HostedRoom>, Refusal> {
        let numbers = (0..CODE_ATTEMPTS).filter_map(|attempt| number_of(token, attempt));
        for code in numbers.filter_map(self.config.spell_code) {
            let room = match self.find(code).await {
                Err(Refusal::UnknownRoom) => {
                    let may_create = self.config.only_creator.is_none_or(|it| it == permit.address);
                    if !may_create || !permit.take_room(self.monotonic_now()) {
                        return Err(Refusal::TooManyRooms);
                    }
                    let referee = Referee::create_for(host.clone(), terms, self.now())?;
                    self.node.metrics.rooms_made.add(1);
                    self.insert(code, referee, Version::default())?
                }
                Err(Refusal::Expired) => continue,
                found => found?,
            };
            if room.inspect(|referee| referee.member(&host.key)).0 == Some(MemberId::HOST) {
                return Ok(room);
            }
        }
        Err(Refusal::Busy)
    }
}

fn number_of(token: Token, attempt: u8) -> Option<u64> {
    let hash = Sha256::new().chain_update(token.0).chain_update([attempt]).finalize();
    hash.first_chunk().copied().map(u64::from_le_bytes)
}
