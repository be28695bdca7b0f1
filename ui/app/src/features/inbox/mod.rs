//! Whatever is brought in, by the box in Games or from another app: each thing goes to the feature that
//! can open it, and games are imported here.

mod contents;
mod import;
mod view;

use bisaat_protocol::{HostEvent, MAX_FILE_BYTES, OpenedFile};

use self::contents::Contents;
pub use self::{
    import::{PgnImport, Report},
    view::SheetView,
};
use super::{
    accounts,
    analysis::{self, Spot},
    backup::{self, Backup},
    history::{self, History},
};
use crate::{
    AnyAction,
    files::FileReader,
    game::{LinkError, link},
    prelude::*,
};

/// The feature.
#[derive(Default)]
pub struct Inbox {
    pub(super) records: (),
    import: Option<PgnImport>,
}

/// What the player can do, and what has arrived.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Show the box.
    Open,
    /// Take what was put in it.
    Paste(String),
    /// Pick a file.
    PickFile,
    /// Stop an import. What is imported so far stays.
    Stop,
    /// Another app shared a message, which may have other words around its game, position or link.
    Text(String),
    /// It handed over a file, or one that could not be read for this reason.
    File(Result<OpenedFile, String>),
    /// A link has led to this PGN, and to this spot in it.
    Linked(String, Spot),
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The box, and the report on an import.
    Import,
}

/// Its notices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// The text held nothing that the app can open.
    NothingFound,
    /// A file could not be read, for this reason.
    Unreadable(String),
    /// A link to a game gave none.
    BadLink(LinkError),
    /// chess.com gives out a player's games, but not one by its link.
    ChessComLink,
}

impl Message for Notice {
    fn style(&self) -> Style {
        Style::TROUBLE
    }
}

impl Feature for Inbox {
    type Action = Action;
    type Screen = NoScreens<Self>;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Open => show_box(cx),
            Action::Paste(text) => self.open(text.into(), None, cx),
            Action::PickFile => cx.open_file(MAX_FILE_BYTES, Self::take_picked),
            Action::Stop => self.import.iter_mut().for_each(PgnImport::stop),
            Action::Text(text) => match Contents::of(&text) {
                Contents::Nothing => cx.tell(Notice::NothingFound),
                _ => self.open(text.into(), Some(Spot::default()), cx),
            },
            Action::File(Ok(file)) => self.open(file, Some(Spot::default()), cx),
            Action::File(Err(cause)) => cx.tell(Notice::Unreadable(cause)),
            Action::Linked(pgn, spot) => {
                self.import(FileReader::new(pgn.into(), cx), Some(spot), cx);
            }
        }
    }

    fn open_link(&mut self, link: &str, cx: &mut Scope<Self>) -> bool {
        let is_game = link::find(link).is_some();
        if is_game {
            cx.dispatch(Action::Text(link.to_owned()).into());
        }
        is_game
    }

    /// Closing the sheet now would hide how far the import had got.
    fn intercept_back(&mut self) -> bool {
        let was_importing = self.is_importing();
        self.import.iter_mut().for_each(PgnImport::stop);
        was_importing
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        // A link or a call from a room can take the sheet away.
        if !cx.shows(Sheet::Import) || !cx.holds(history::Screen::Games) {
            if self.is_importing() {
                cx.tell(history::Notice::ImportCutOff);
            }
            self.import = None;
        }
        let Some(import) = &mut self.import else { return };
        // Duplicates can be told only once every game is listed.
        if cx.get::<History>().list().is_ready() {
            import.read_on(cx);
        }
        if let Some((id, spot)) = import.take_game_to_open() {
            cx.close_sheet();
            cx.call(move |history: &mut History, cx| history.open(id, spot, cx));
        }
        cx.frame.keeps_awake |= self.is_importing();
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.import.as_ref()?.deadline()
    }
}

impl Inbox {
    /// The import that is under way or has just ended.
    pub fn last_import(&self) -> Option<&PgnImport> {
        self.import.as_ref()
    }

    pub(super) fn is_importing(&self) -> bool {
        self.import.as_ref().is_some_and(PgnImport::is_running)
    }

    fn take_picked(&mut self, file: Result<Option<OpenedFile>, String>, cx: &mut Scope<Self>) {
        match file {
            Ok(file) => file.into_iter().for_each(|file| self.open(file, None, cx)),
            Err(cause) => cx.tell(Notice::Unreadable(cause)),
        }
    }

    /// With `spot` the text came from outside, and a game that comes alone is opened there.
    fn open(&mut self, file: OpenedFile, spot: Option<Spot>, cx: &mut Context) {
        // A file that could not be read may have come along with this one.
        let is_past = |it: &Notice| spot.is_none() || !matches!(it, Notice::Unreadable(_));
        cx.notices.remove(|notice| matches!(notice, crate::AnyNotice::Inbox(it) if is_past(it)));
        let file = FileReader::new(file, cx);
        if backup::is_backup(file.start()) {
            cx.go_to(Tab::You);
            return cx.call(|backup: &mut Backup, cx| backup.take_file(file, cx));
        }
        match if file.is_small() { Contents::of(file.start()) } else { Contents::Games } {
            Contents::Games | Contents::Nothing => self.import(file, spot, cx),
            Contents::Positions(pgn) => self.import(FileReader::new(pgn.into(), cx), spot, cx),
            // No link that the app makes has two, and a stranger's could have thousands.
            Contents::Carried(Ok(pgn)) if bisaat_rules::pgn::read(&pgn).nth(1).is_some() => {
                cx.tell(Notice::BadLink(LinkError::Damaged));
            }
            Contents::Carried(Ok(pgn)) => cx.dispatch(Action::Linked(pgn, Spot::default()).into()),
            Contents::Carried(Err(error)) => cx.tell(Notice::BadLink(error)),
            Contents::Fetched(link) => cx.dispatch(accounts::Action::FetchLink(link).into()),
            Contents::Profile(site, name) => {
                cx.dispatch(accounts::Action::Offer(site, name).into());
            }
            Contents::ChessComGame => cx.tell(Notice::ChessComLink),
            Contents::Invite(link) => cx.dispatch(AnyAction::Host(HostEvent::Link(link))),
            Contents::Position(fen) => {
                if !cx.is_on(history::Screen::Games) {
                    cx.go_to(Tab::You);
                }
                cx.dispatch(analysis::Action::OpenFen(fen).into());
            }
        }
    }

    /// A file that comes during an import joins it.
    fn import(&mut self, file: FileReader, spot: Option<Spot>, cx: &mut Context) {
        match self.import.as_mut().filter(|import| import.is_running()) {
            Some(import) => import.add(file),
            None => self.import = Some(PgnImport::new(file, spot, cx)),
        }
        cx.dismiss(history::Notice::ImportCutOff);
        cx.call(|history: &mut History, _| history.clear_filter());
        show_box(cx);
    }
}

fn show_box(cx: &mut Context) {
    history::show_games(cx);
    cx.show(Sheet::Import);
}
