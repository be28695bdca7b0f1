//! The first screen, and what the app opens on in place of it.

use bisaat_protocol::Risk;
use bisaat_rooms::FriendId;

use super::{
    play::{GameCard, Play},
    puzzles::Puzzles,
    rooms::{RoomCard, Rooms},
    safety::Safety,
    today::{Plan, Today},
};
use crate::{game::Name, prelude::*};

/// The feature.
#[derive(Default)]
pub struct Home {
    pub(super) records: (),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The one under all others.
    Home,
}

/// What it draws.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "a field is named for what it draws")]
pub struct ScreenView {
    pub risk: Option<Risk>,
    pub challengers: Vec<(FriendId, Name)>,
    pub rooms: Vec<RoomCard>,
    pub games: Vec<GameCard>,
    pub asks_level: bool,
    pub today: Plan,
    /// There is a server, on which strangers can be found.
    pub has_server: bool,
    pub has_nearby: bool,
}

impl Feature for Home {
    type Action = NoActions<Self>;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, _: Self::Action, _: &mut Scope<Self>) {}

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        cx.midnight_on(Screen::Home)
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        if matches!(event, Event::Loaded) && !cx.surroundings.starts_at_home {
            carry_on(cx);
        }
    }
}

/// Opens whatever the player was in the middle of.
fn carry_on(cx: &mut Scope<Home>) {
    let game = cx.get::<Play>().latest();
    let puzzle = cx.get::<Puzzles>().left_half_solved_at();
    let is_idle = game.is_none() && puzzle.is_none();
    if let Some(room) = cx.get::<Rooms>().to_return_to(is_idle, cx.now) {
        cx.open(room);
    } else if puzzle > game.map(|(touched, _)| touched) {
        cx.call(|puzzles: &mut Puzzles, cx| puzzles.resume_latest(cx));
    } else if let Some((_, game)) = game {
        cx.open(game);
    }
}

impl Shows<Home> for Screen {
    type View = ScreenView;

    fn view(self, _: &Home, app: &App) -> Option<ScreenView> {
        let (today, rooms) = (app.get::<Today>(), app.get::<Rooms>().cards(&app.cx));
        let games = app.get::<Play>().cards();
        Some(ScreenView {
            has_server: app.get::<Rooms>().server(&app.cx).is_some(),
            has_nearby: !app.cx.surroundings.is_browser,
            risk: app.get::<Safety>().pressing_risk(app),
            challengers: app.get::<Rooms>().challengers(),
            // An open game needs the room.
            asks_level: today.asks_level(app) && rooms.is_empty() && games.is_empty(),
            rooms,
            games,
            today: today.plan(app),
        })
    }
}
