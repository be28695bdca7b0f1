//! Sending a game, with its notes: as a link that carries all of it, or as a file.

use bisaat_protocol::Attachment;
use bisaat_rules::Side;

use super::history;
use crate::{
    game::{GameId, PastGame, Title, link},
    prelude::*,
};

/// The feature.
#[derive(Default)]
pub struct Sharing {
    pub(super) records: (),
    offer: Option<Offer>,
}

/// It is all made beforehand, since a browser shares only while it handles the tap.
struct Offer {
    title: Title,
    file_name: String,
    pgn: String,
    link: Option<String>,
}

/// What the player can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Offer the ways to send this game.
    Offer(Box<PastGame>),
    /// The same for a kept one.
    OfferKept(GameId),
    /// Send it as a link.
    Link,
    /// Send it as a file.
    File,
    /// Copy it as PGN.
    Copy,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The ways.
    Ways,
}

/// What that sheet draws.
#[derive(Debug, PartialEq)]
pub struct SheetView {
    /// The game.
    pub title: Title,
    /// There is none if its notes are too long for one.
    pub link: Option<String>,
}

impl Feature for Sharing {
    type Action = Action;
    type Screen = NoScreens<Self>;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match (action, &self.offer) {
            (Action::Offer(past), _) => self.offer(&past, cx),
            (Action::OfferKept(id), _) => history::fetch_game(id, cx, |it: &mut Self, past, cx| {
                past.iter().for_each(|past| it.offer(past, cx));
            }),
            (Action::Link, Some(Offer { link: Some(link), .. })) => {
                cx.push(Effect::Share(link.clone()));
            }
            (Action::File, Some(offer)) => cx.send_file(Attachment {
                name: offer.file_name.clone(),
                media_type: "application/x-chess-pgn".to_owned(),
                bytes: offer.pgn.clone().into(),
            }),
            (Action::Copy, Some(offer)) => cx.push(Effect::Copy(offer.pgn.clone())),
            (Action::Link | Action::File | Action::Copy, _) => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.offer.take_if(|_| !cx.shows(Sheet::Ways));
    }
}

impl Sharing {
    fn offer(&mut self, past: &PastGame, cx: &mut Context) {
        let server = cx.surroundings.default_server.as_ref().map(|server| format!("{server}/"));
        let (pgn, site) = (past.pgn(), cx.surroundings.site.clone().or(server));
        let link = link::write(&pgn, site.as_deref());
        self.offer =
            Some(Offer { title: Title::of_game(past), file_name: file_name(past), pgn, link });
        cx.show(Sheet::Ways);
    }
}

/// The players and the day, in letters that every system takes in a name.
fn file_name(past: &PastGame) -> String {
    let players = Side::BOTH.map(|side| past.name(side).split(',').next().unwrap_or_default());
    let parts = past.own_title().into_iter().chain(players).chain(past.tag("Date"));
    let words = parts.flat_map(|part| part.split(|it: char| !it.is_alphanumeric()));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    format!("{}.pgn", if name.is_empty() { "game" } else { &name[..name.floor_char_boundary(80)] })
}

impl Shows<Sharing> for Sheet {
    type View = SheetView;

    fn view(self, Sharing { offer, .. }: &Sharing, _: &App) -> Option<SheetView> {
        offer
            .as_ref()
            .map(|offer| SheetView { title: offer.title.clone(), link: offer.link.clone() })
    }
}
