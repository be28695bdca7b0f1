//! Files that the host holds, which are read and written a piece at a time. The host is told to let
//! go of one as soon as no feature has it.

use std::{cell::Cell, rc::Rc};

use bisaat_protocol::{FileId, OpenedFile};

use crate::{Effect, Reply, context::Context};

/// Every file that the host holds. Whoever uses one has a second reference to its id.
#[derive(Default)]
pub(crate) struct Files {
    held: Vec<Rc<FileId>>,
    drafts: u32,
}

impl Context {
    fn hold(&mut self, file: FileId) -> Rc<FileId> {
        let file = Rc::new(file);
        self.files.held.push(Rc::clone(&file));
        file
    }

    pub(crate) fn close_unused_files(&mut self) {
        let unused: Vec<_> =
            self.files.held.extract_if(.., |it| Rc::strong_count(it) == 1).collect();
        unused.into_iter().for_each(|file| self.push(Effect::CloseFile(*file)));
    }
}

/// Where a piece that was asked for is put when it comes.
type Awaited = Rc<Cell<Option<Result<String, String>>>>;

/// An opened file, and the place in it.
pub(crate) struct FileReader {
    start: String,
    rest: Option<Rc<FileId>>,
    bytes: u64,
    offset: u64,
    awaited: Option<Awaited>,
}

impl FileReader {
    pub fn new(OpenedFile { start, rest, bytes }: OpenedFile, cx: &mut Context) -> Self {
        Self { start, rest: rest.map(|file| cx.hold(file)), bytes, offset: 0, awaited: None }
    }

    /// The first piece.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// Whether that is all of it.
    pub fn is_small(&self) -> bool {
        self.rest.is_none()
    }

    /// Whether every piece has been given.
    pub fn is_read(&self) -> bool {
        self.offset >= self.bytes
    }

    /// How much is done, from 0 to 1, when `unread` of the bytes given are still to be looked at.
    pub fn share_read(&self, unread: usize) -> f64 {
        self.offset.saturating_sub(unread as u64) as f64 / self.bytes.max(1) as f64
    }

    pub fn rewind(&mut self) {
        (self.offset, self.awaited) = (0, None);
    }

    /// The next piece, or nothing while that is on its way. The features settle when it has come.
    pub fn next(&mut self, cx: &mut Context) -> Option<Result<String, String>> {
        let piece = match (&self.awaited, &self.rest) {
            (Some(awaited), _) => awaited.take()?,
            (None, Some(file)) if self.offset > 0 => {
                let awaited = Rc::clone(self.awaited.insert(Rc::default()));
                let id = cx.expect_reply(move |_, reply| awaited.set(Reply::try_into(reply).ok()));
                cx.push(Effect::ReadFile(id, **file, self.offset));
                return None;
            }
            (None, _) => Ok(self.start.clone()),
        };
        self.awaited = None;
        // An empty piece would be asked for again and again.
        let length = piece.as_ref().map_or(0, String::len) as u64;
        self.offset = if length == 0 { self.bytes } else { self.offset + length };
        Some(piece)
    }
}

/// A file that is being written.
pub(crate) struct Draft {
    id: Rc<FileId>,
    pub bytes: u64,
}

impl Draft {
    pub fn new(cx: &mut Context) -> Self {
        cx.files.drafts += 1;
        Self { id: cx.hold(FileId::Draft(cx.files.drafts)), bytes: 0 }
    }

    pub fn write(&mut self, text: String, cx: &mut Context) {
        self.bytes += text.len() as u64;
        cx.push(Effect::WriteFile(*self.id, text));
    }

    /// Lets the player save it. "Saved" would hide the notice that a file lacks something, so it is
    /// said only of one that `is_whole`.
    pub fn save(self, name: String, is_whole: bool, cx: &mut Context) {
        cx.files.held.retain(|held| *held != self.id);
        let id = cx.expect_file_saved(is_whole);
        cx.push(Effect::SaveFile { id, name, draft: *self.id });
    }
}
