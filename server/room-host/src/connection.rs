//! One client in one room, for the life of a socket or of one relay request.

use std::sync::Arc;

use bisaat_rooms::{
    Key, MemberId, Referee, Refusal,
    wire::{Cursor, Echo, Request, Update, Welcome},
};
use tokio::sync::watch;

use crate::{
    Registry,
    limits::Permit,
    room::{ATTEMPTS, HostedRoom, Progress, is_stored},
};

pub struct Connection {
    room: Arc<HostedRoom>,
    progress: watch::Receiver<Progress>,
    member: MemberId,
    key: Key,
    cursor: Cursor,
    /// These two go out with the next update.
    welcome: Option<Welcome>,
    echo: Option<Echo>,
}

impl Connection {
    /// Enters the room that a first request names, and carries out the rest of it.
    pub async fn begin(
        registry: &Registry,
        request: &Request,
        permit: &Permit,
    ) -> Result<Self, Refusal> {
        let hello = request.hello.as_ref().ok_or(Refusal::Malformed)?;
        for _ in 0..ATTEMPTS {
            let (room, arrival) = registry.admit(hello, permit).await?;
            let key = arrival.key.clone();
            let (entered, checkpoint) = room.decide(|referee, now| {
                let member = referee.admit_as(arrival, now)?;
                referee.receive(member, &request.commands, now);
                Ok((member, now))
            })?;
            let ((member, received), offers_app) = (entered?, registry.config.offers_app);
            let mut connection = Self {
                progress: room.watch(),
                member,
                key,
                cursor: request.cursor.unwrap_or_default(),
                welcome: Some(Welcome {
                    offers_app,
                    rests: true,
                    ..Welcome::new(room.code, member)
                }),
                echo: request.ping.map(|ping| Echo { ping, received }),
                room,
            };
            if is_stored(&mut connection.progress, checkpoint).await? {
                return Ok(connection);
            }
        }
        Err(Refusal::Busy)
    }

    /// Carries out a later request, and returns once that is stored.
    pub async fn receive(&mut self, registry: &Registry, request: &Request) -> Result<(), Refusal> {
        self.cursor = request.cursor.unwrap_or(self.cursor);
        if registry.node.is_clustered() && self.is_ahead(request) {
            registry.queue.catch_up(vec![Arc::clone(&self.room)]).await?;
        }
        for _ in 0..ATTEMPTS {
            let (received, checkpoint) = self.room.decide(|referee, now| {
                referee.receive(self.member_in(referee)?, &request.commands, now);
                Ok::<_, Refusal>(now)
            })?;
            let received = received?;
            if is_stored(&mut self.progress, checkpoint).await? {
                self.echo = request.ping.map(|ping| Echo { ping, received });
                return Ok(());
            }
        }
        Err(Refusal::Busy)
    }

    /// Waits until there is something to tell. It is safe to cancel.
    pub async fn wait_for_news(&mut self) {
        while self.progress.borrow_and_update().is_ok()
            && !self.room.inspect(|it| it.has_news(self.cursor) || self.member_in(it).is_err()).0
            && self.progress.changed().await.is_ok()
        {}
    }

    /// What the member lacks, as soon as all of it is stored.
    pub async fn update(&mut self, registry: &Registry) -> Result<Update, Refusal> {
        loop {
            let mut cursor = self.cursor;
            let (update, checkpoint) = self.room.inspect(|it| {
                self.member_in(it).map(|member| it.update(member, &mut cursor, Default::default()))
            });
            let update = update?;
            if is_stored(&mut self.progress, checkpoint).await? {
                self.cursor = cursor;
                let (welcome, echo) = (self.welcome.take(), self.echo.take());
                return Ok(Update { now: registry.now(), welcome, echo, ..update });
            }
        }
    }

    /// Keeps the member online, as a ping would.
    pub fn stay(&self) -> Result<(), Refusal> {
        let stay = |referee: &mut Referee, now| {
            self.member_in(referee).map(|it| referee.receive(it, &[], now))
        };
        self.room.decide(stay)?.0
    }

    pub fn hang_up(&self) {
        self.room.decide(|referee, now| referee.hang_up(self.member, now)).ok();
    }

    /// A token that has lost its seat is sent away, to come back as whoever it now is.
    fn member_in(&self, referee: &Referee) -> Result<MemberId, Refusal> {
        referee.member(&self.key).filter(|&it| it == self.member).ok_or(Refusal::Busy)
    }

    /// Whether another node has told the client more than this one knows.
    fn is_ahead(&self, request: &Request) -> bool {
        let (known, _) = self.room.inspect(|referee| referee.cursor());
        self.cursor.event > known.event
            || self.cursor.chat > known.chat
            || request.commands.iter().any(|command| command.seen > known.event)
    }
}
