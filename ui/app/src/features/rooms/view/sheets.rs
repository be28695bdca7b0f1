//! What a room's menu, questions and result draw. Each is gone once its subject is.

use bisaat_rooms::{
    Action as Command, Ending, FriendId, Invite, Offer, Player, Terms, View,
    online::{PlayerId, Rating, Speed},
};
use bisaat_rules::{Handicap, Side, TimeControl};

use super::{AppLinks, Control, HostTerms, ScoreView, game, names};
use crate::{
    features::openings::Openings,
    features::{
        online::{Online, Person},
        rooms::{Room, RoomId, RoomSheet, Rooms, Sheet},
    },
    game::Name,
    live::ResultView,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum SheetView {
    Switch { is_playing: bool },
    Menu(Box<MenuView>),
    Resign { id: RoomId, opponent: Name },
    Leave { id: RoomId, is_playing: bool, would_resign: bool },
    Terms(TermsView),
    Public(Control),
    NewLink(RoomId),
    Forget(FriendId, Name),
    Conduct(RoomId),
    Result(Box<RoomResult>),
}

#[derive(Debug, PartialEq)]
pub struct MenuView {
    pub id: RoomId,
    pub invite: Invite,
    pub next_terms: Option<HostTerms>,
    pub may_nudge: bool,
    pub is_muted: bool,
    pub may_forbid_text: bool,
    pub profile: Option<(PlayerId, Name)>,
    pub others: Vec<Person>,
    pub pgn: Option<String>,
    pub app_links: Option<AppLinks>,
}

/// The next game's terms, to be accepted.
#[derive(Debug, PartialEq)]
pub struct TermsView {
    pub terms: Terms,
    pub side: Side,
    pub giver: Option<Name>,
    /// Accepting gets the player a name on the server.
    pub gives_name: bool,
    pub accept: Control,
}

#[derive(Debug, PartialEq)]
pub struct RoomResult {
    pub id: RoomId,
    pub result: ResultView,
    pub ending: Ending,
    pub rating: Option<RatingView>,
    pub next: Option<(Next, TermsChanges)>,
    /// The queue made this game, and can find another.
    pub is_matched: bool,
    pub rematch: Option<Control>,
    /// Unless it was aborted.
    pub pgn: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum RatingView {
    Awaited,
    /// These two have played each other too often today.
    Capped,
    Changed {
        speed: Speed,
        rating: Rating,
        by: i32,
    },
}

/// What is known of the next game.
#[derive(Debug, PartialEq)]
pub enum Next {
    Closed(Name),
    RematchSent,
    RematchAsked(Name),
    Score(ScoreView),
}

/// What the host has changed for the next game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct TermsChanges {
    pub clock: Option<Option<TimeControl>>,
    pub days: Option<u8>,
    pub odds: Option<Option<Handicap>>,
    pub rated: Option<bool>,
    pub is_now_public: bool,
}

impl TermsChanges {
    pub(super) fn of(view: &View) -> Self {
        let (Some(last), next) = (&view.play, view.terms) else { return Self::default() };
        Self {
            clock: ((next.clock, next.days) != (last.control, last.terms.days)
                && next.days.is_none())
            .then_some(next.clock),
            days: next.days.filter(|_| next.days != last.terms.days),
            odds: (next.odds != last.terms.odds).then_some(next.odds.map(|it| it.handicap)),
            rated: (next.rated != last.rated).then_some(next.rated),
            is_now_public: next.public && !last.terms.public,
        }
    }
}

impl Shows<Rooms> for Sheet {
    type View = SheetView;

    fn view(self, rooms: &Rooms, app: &App) -> Option<SheetView> {
        let (id, sheet) = match self {
            Self::Of(id, sheet) => (id, sheet),
            Self::Switch => {
                let is_playing = rooms.open.iter().any(Room::may_be_playing);
                return rooms.destination.as_ref().map(|_| SheetView::Switch { is_playing });
            }
            Self::Forget(id) => {
                return Some(SheetView::Forget(
                    id,
                    names::given(&rooms.records.friends.get().find(id)?.met.name),
                ));
            }
        };
        let (room, cx) = (rooms.room(id)?, &app.cx);
        let is_playing = room.is_playing();
        Some(match sheet {
            RoomSheet::Menu => SheetView::Menu(menu(room, rooms, app)?.into()),
            RoomSheet::Resign if is_playing => {
                SheetView::Resign { id, opponent: names::opponent(room) }
            }
            RoomSheet::Leave => {
                let is_playing = room.may_be_playing();
                let would_resign = is_playing && !room.can(&Command::Abort, cx.now);
                SheetView::Leave { id, is_playing, would_resign }
            }
            RoomSheet::Terms => SheetView::Terms(terms(room, app)?),
            RoomSheet::Public if room.is_idle_host() => {
                let terms = Terms { public: true, ..room.view()?.terms };
                SheetView::Public(Control::of(room, Command::SetTerms { terms }, cx))
            }
            RoomSheet::NewLink if room.is_idle_host() => SheetView::NewLink(id),
            RoomSheet::Conduct => rooms.awaits_conduct.as_ref().map(|_| SheetView::Conduct(id))?,
            RoomSheet::Result => SheetView::Result(result(room, app)?.into()),
            RoomSheet::Resign | RoomSheet::Public | RoomSheet::NewLink => return None,
        })
    }
}

fn menu(room: &Room, rooms: &Rooms, app: &App) -> Option<MenuView> {
    let view = room.view()?;
    let sets_terms = room.is_idle_host() && !view.terms.matched;
    let known = room.opponent().and_then(|it| it.player);
    let known = known.filter(|_| rooms.server(&app.cx) == room.server());
    Some(MenuView {
        id: room.id(),
        invite: view.invite.clone(),
        next_terms: sets_terms.then(|| HostTerms::of(room, view, rooms, app)),
        may_nudge: room.can_be_nudged(),
        is_muted: rooms.preferences().is_muted,
        may_forbid_text: view.among_strangers && view.allows_text,
        profile: known.map(|player| (player, names::opponent(room))),
        others: room.others(),
        pgn: room.game_so_far(app.now()).map(|game| game.pgn()),
        app_links: AppLinks::of(room, view, &app.cx),
    })
}

fn terms(room: &Room, app: &App) -> Option<TermsView> {
    let is_between_games = room.play().is_some() && !room.is_playing() && !room.is_closed();
    let (view, online) = (room.view().filter(|_| is_between_games)?, app.get::<Online>());
    let mut accept = Control::of(room, Command::Offer { offer: Offer::Rematch }, &app.cx);
    accept.is_allowed &= !online.is_busy();
    Some(TermsView {
        terms: view.terms,
        side: view.terms.side_of(view.seat?),
        giver: names::giver(view, view.terms),
        gives_name: room.lacks_name_for(&accept.command, online).is_some(),
        accept,
    })
}

fn result(room: &Room, app: &App) -> Option<RoomResult> {
    let cx = &app.cx;
    let (view, play) = room.view().zip(room.play())?;
    let (ending, outcome) = play.ending.zip(play.game.outcome())?;
    let name = |player: Player| names::seated(view, player);
    let next = match (view.closed_by, view.offers.by(Offer::Rematch)) {
        (Some(by), _) => Some(Next::Closed(name(by))),
        (_, by @ Some(_)) if by == view.seat => Some(Next::RematchSent),
        (_, Some(by)) => Some(Next::RematchAsked(name(by))),
        (None, None) => names::score(view).map(Next::Score),
    };
    let clock = play.control.filter(|_| play.rated && !room.was_aborted());
    let rating = clock.zip(room.own_seat()).map(|(clock, own)| {
        match (own.rating, own.change.map(|change| change.points)) {
            (Some(rating), Some(Some(by))) => {
                RatingView::Changed { speed: Speed::of(clock), rating, by }
            }
            (_, Some(_)) => RatingView::Capped,
            (_, None) => RatingView::Awaited,
        }
    });
    Some(RoomResult {
        id: room.id(),
        result: ResultView {
            outcome,
            players: game::players(room, play, cx),
            is_won: room.is_won(),
            departure: (room.ended_game(cx.now))
                .and_then(|past| app.get::<Openings>().departure(&past.game, past.you)),
        },
        ending,
        rating,
        next: next.map(|next| (next, TermsChanges::of(view))),
        is_matched: view.terms.matched && view.seat.is_some(),
        rematch: view.seat.map(|_| Control::of(room, Command::Offer { offer: Offer::Rematch }, cx)),
        pgn: room.game_so_far(cx.now).map(|game| game.pgn()),
    })
}
