//! Effects that have a reply. Each gets an id, under which its asker's handler waits, so a reply
//! reaches that feature alone, and one to a cancelled request reaches nobody.

use std::rc::Rc;

use bisaat_protocol::{
    Answer, Attachment, Environment, FileSaved, HttpError, HttpRequest, HttpResponse, Key,
    NearbyOrder, NearbyReply, OpenedFile, Part, PermissionRequest, Question, Record, Request,
    RequestId, Risk, SaveError, Slots, SocketEvent, ThinkError,
};

use bisaat_rules::{Game, Position};

use crate::{
    AnyScreen, App, Effect, GeneralNotice, Reply,
    context::{Context, Scope},
    features::registry::Registered,
    files::Draft,
};

type Handler = Rc<dyn Fn(&mut App, Reply)>;

/// What the engine answered.
pub(crate) type Answered = Result<Answer, ThinkError>;

/// What the feature `F` does with a reply.
pub(crate) trait Then<F, T>: Fn(&mut F, T, &mut Scope<F>) + 'static {}

impl<F, T, Handler: Fn(&mut F, T, &mut Scope<F>) + 'static> Then<F, T> for Handler {}

#[derive(Default)]
pub(crate) struct Requests {
    last_id: u32,
    open: Vec<(RequestId, Handler)>,
    /// Which of those are searches that the player waits for.
    awaited: Vec<RequestId>,
    /// The screen of the game with a live clock during which the engine must not help.
    barred_by: Option<AnyScreen>,
    /// Searches that wait for that game to end.
    held: Vec<Request>,
    /// Where the player's other games with friends stand.
    guarded: Vec<Position>,
}

impl Requests {
    /// Only a socket or a download replies more than once.
    pub fn handler_for(&mut self, id: RequestId, reply: &Reply) -> Option<Handler> {
        let index = self.open.iter().position(|(open, _)| *open == id)?;
        Some(match reply {
            Reply::Socket(SocketEvent::Opened | SocketEvent::Received(_))
            | Reply::Part(Ok(Part::Head(_) | Part::Text(_))) => Rc::clone(&self.open[index].1),
            _ => {
                self.awaited.retain(|other| *other != id);
                self.open.remove(index).1
            }
        })
    }

    fn add(&mut self, handler: Handler) -> RequestId {
        self.last_id = self.last_id.wrapping_add(1);
        self.open.push((RequestId(self.last_id), handler));
        RequestId(self.last_id)
    }

    fn forget(&mut self, id: RequestId) {
        self.open.retain(|(open, _)| *open != id);
        self.awaited.retain(|other| *other != id);
    }
}

impl Context {
    /// The only way to the engine. While it is barred a search waits, whoever asks for it.
    pub(crate) fn ask<F: Registered>(
        &mut self,
        question: Question,
        then: impl Then<F, Answered>,
    ) -> RequestId {
        let id = self.ask_in_background(question, then);
        self.requests.awaited.push(id);
        id
    }

    /// The same, for a search that nobody waits for.
    pub(crate) fn ask_in_background<F: Registered>(
        &mut self,
        question: Question,
        then: impl Then<F, Answered>,
    ) -> RequestId {
        let id = self.expect(then);
        self.think(Request { id, question });
        id
    }

    /// Whether the player is waiting for the engine.
    pub(crate) fn engine_is_awaited(&self) -> bool {
        !self.requests.awaited.is_empty()
    }

    /// Cancels the search, if there is one.
    pub(crate) fn cancel(&mut self, search: Option<RequestId>) {
        let Some(id) = search else { return };
        self.requests.forget(id);
        match self.requests.held.iter().position(|request| request.id == id) {
            Some(index) => drop(self.requests.held.remove(index)),
            None => self.push(Effect::Cancel(id)),
        }
    }

    /// The screen of the player's live game online, while there is one and the engine must not help.
    pub(crate) fn engine_barred_by(&self) -> Option<AnyScreen> {
        self.requests.barred_by
    }

    pub(crate) fn engine_is_barred(&self) -> bool {
        self.requests.barred_by.is_some()
    }

    pub(crate) fn bar_engine(&mut self, game: Option<AnyScreen>) {
        self.requests.barred_by = game;
        if game.is_none() {
            self.dismiss(GeneralNotice::EngineBarred);
            std::mem::take(&mut self.requests.held).into_iter().for_each(|it| self.think(it));
        }
    }

    pub(crate) fn guard(&mut self, positions: Vec<Position>) {
        self.requests.guarded = positions;
    }

    /// Whether advice on `position` would be help in a game that is under way. The book is no help.
    pub(crate) fn is_guarded(&self, position: &Position) -> bool {
        self.requests.guarded.iter().any(|it| it.repeats(position))
            && !bisaat_openings::is_in_book(position)
    }

    /// The same, for any position of `game`.
    pub(crate) fn guards_game(&self, game: &Game) -> bool {
        (0..=game.plies().len()).any(|ply| self.is_guarded(game.position_at(ply)))
    }

    pub(crate) fn ask_environment<F: Registered>(&mut self, then: impl Then<F, Environment>) {
        let id = self.expect(then);
        self.push(Effect::AskEnvironment(id));
    }

    /// Writes a record whose feature deals with a conflict itself.
    pub(crate) fn write<F: Registered>(
        &mut self,
        key: Key,
        record: Record,
        then: impl Then<F, Result<(), SaveError>>,
    ) {
        let id = self.expect(then);
        self.push(Effect::Write(id, key, record));
    }

    /// Reads records that are not kept in memory.
    pub(crate) fn fetch<F: Registered>(
        &mut self,
        keys: Vec<Key>,
        then: impl Then<F, Vec<(Key, Slots)>>,
    ) -> RequestId {
        let id = self.expect(then);
        self.push(Effect::Fetch(id, keys));
        id
    }

    pub(crate) fn list_keys<F: Registered>(
        &mut self,
        then: impl Then<F, Result<Vec<Key>, String>>,
    ) -> RequestId {
        let id = self.expect(then);
        self.push(Effect::ListKeys(id));
        id
    }

    /// Drops the reply to a read, when it comes.
    pub(crate) fn forget(&mut self, id: RequestId) {
        self.requests.forget(id);
    }

    pub(crate) fn remove<F: Registered>(
        &mut self,
        key: Key,
        then: impl Then<F, Result<(), String>>,
    ) {
        let id = self.expect(then);
        self.push(Effect::Remove(id, key));
    }

    pub(crate) fn ask_risk<F: Registered>(&mut self, then: impl Then<F, Option<Risk>>) {
        let id = self.expect(then);
        self.push(Effect::AskRisk(id));
    }

    pub(crate) fn may_remind<F: Registered>(
        &mut self,
        request: PermissionRequest,
        then: impl Then<F, Option<bool>>,
    ) {
        let id = self.expect(then);
        self.push(Effect::MayRemind(id, request));
    }

    /// Lets the player pick a file. `None` means that they cancelled.
    pub(crate) fn open_file<F: Registered>(
        &mut self,
        max_bytes: u64,
        then: impl Then<F, Result<Option<OpenedFile>, String>>,
    ) {
        let id = self.expect(then);
        self.push(Effect::OpenFile { id, max_bytes });
    }

    /// Lets the player save a small file, and tells them how that went.
    pub(crate) fn save_file(&mut self, name: String, text: String) {
        let mut draft = Draft::new(self);
        draft.write(text, self);
        draft.save(name, true, self);
    }

    pub(crate) fn send_file(&mut self, file: Attachment) {
        let id = self.expect_file_saved(true);
        self.push(Effect::SendFile(id, file));
    }

    pub(crate) fn expect_file_saved(&mut self, says_saved: bool) -> RequestId {
        self.expect_reply(move |app, reply| match reply {
            Reply::FileSaved(Ok(FileSaved::Yes)) if says_saved => {
                app.cx.tell(GeneralNotice::Exported);
            }
            Reply::FileSaved(Ok(FileSaved::Unsure)) => app.cx.tell(GeneralNotice::ExportUnsure),
            Reply::FileSaved(Err(cause)) => app.cx.tell(GeneralNotice::ExportFailed(cause)),
            _ => {}
        })
    }

    /// For a reply that goes to no feature.
    pub(crate) fn expect_reply(&mut self, then: impl Fn(&mut App, Reply) + 'static) -> RequestId {
        self.requests.add(Rc::new(then))
    }

    pub(crate) fn http<F: Registered>(
        &mut self,
        request: HttpRequest,
        then: impl Then<F, Result<HttpResponse, HttpError>>,
    ) -> RequestId {
        let id = self.expect(then);
        self.push(Effect::Http(id, request));
        id
    }

    pub(crate) fn open_socket<F: Registered>(
        &mut self,
        url: String,
        then: impl Then<F, SocketEvent>,
    ) -> RequestId {
        let id = self.expect(then);
        self.push(Effect::OpenSocket(id, url));
        id
    }

    /// Closes a socket, or gives up a request or a download.
    pub(crate) fn close(&mut self, id: RequestId) {
        self.requests.forget(id);
        self.push(Effect::Close(id));
    }

    /// Starts or stops serving a room, or looks for others'.
    pub(crate) fn order_nearby<F: Registered>(
        &mut self,
        order: NearbyOrder,
        then: impl Then<F, NearbyReply>,
    ) {
        let id = self.expect(then);
        self.push(Effect::Nearby(id, order));
    }

    fn think(&mut self, request: Request) {
        let is_no_help = matches!(
            request.question,
            Question::Puzzle(_) | Question::Mate(_) | Question::Stretch { .. }
        );
        if self.engine_is_barred() && !is_no_help {
            self.requests.held.push(request);
        } else {
            self.push(Effect::Think(request));
        }
    }

    fn expect<F: Registered, T: TryFrom<Reply>>(&mut self, then: impl Then<F, T>) -> RequestId {
        self.requests.add(Rc::new(move |app, reply| {
            if let Ok(value) = T::try_from(reply) {
                let (feature, mut cx) = app.scope();
                then(feature, value, &mut cx);
            }
        }))
    }
}
