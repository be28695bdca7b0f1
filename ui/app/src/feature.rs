//! What a feature is to the app: the types that it brings, and the hooks through which it is run.

use std::rc::Rc;

use bisaat_protocol::Key;
use bisaat_rules::Instant;

use crate::{
    AnyNotice, AnyScreen, App, Style, Tab,
    board::BoardAction,
    context::{Context, Scope},
    game::{GameId, PastGame},
};

/// One part of the product, such as puzzles.
///
/// Its struct also has a field `records`, made by `records!`, or `()` if it stores nothing. For a
/// type that it has no use for, it names `NoSheets<Self>` or the like.
pub trait Feature: Default + 'static {
    /// What the player can do in it.
    type Action;
    /// Its screens.
    type Screen: Shows<Self>;
    /// The cards that it lays over a screen.
    type Sheet: Shows<Self>;
    /// What it tells the player.
    type Notice: Message;
    /// What it shows beside any screen.
    type Banner;

    /// Its logic stays out of the first download. Until that has come, its actions wait and only
    /// [`is_needed`](Self::is_needed), [`stand_in`](Self::stand_in),
    /// [`overhear`](Self::overhear), [`open_link`](Self::open_link) and those about tabs are called.
    const IS_DEFERRED: bool = false;

    /// Whether a deferred feature has work to do, though the player has not turned to it.
    fn is_needed(&self, _: &App) -> bool {
        false
    }

    /// Keeps up what cannot wait for a deferred feature's logic, in place of [`settle`](Self::settle).
    fn stand_in(&self, _: &mut Context) {}

    /// Does whatever has fallen due. It runs before each action, so no move beats a fallen flag.
    fn advance(&mut self, _: &mut Context) {}

    /// Carries out one of its own actions.
    fn handle(&mut self, action: Self::Action, cx: &mut Scope<Self>);

    /// Starts or stops whatever the state now calls for, so that no action has to remember to.
    /// It runs after each action, and again if that changed the screen or called another feature.
    fn settle(&mut self, _: &mut Scope<Self>) {}

    /// When it next needs to be run, if no action comes sooner.
    fn deadline(&self, _: &Context) -> Option<Instant> {
        None
    }

    /// Learns of something that may concern any feature.
    fn hear(&mut self, _: &Event, _: &mut Scope<Self>) {}

    /// The same, for news that a deferred feature must not miss. It is called with or without
    /// its logic, so all that it reaches is in the first download.
    fn overhear(&mut self, _: &Event, _: &mut Scope<Self>) {}

    /// Takes what the player does with the board on one of its screens.
    fn board(&mut self, _: Self::Screen, _: BoardAction, _: &mut Context) {}

    /// Follows a link that opened the app. Gives whether the link was its own.
    fn open_link(&mut self, _link: &str, _: &mut Scope<Self>) -> bool {
        false
    }

    /// Uses a press of Back to stop some work. Gives whether it did.
    fn intercept_back(&mut self) -> bool {
        false
    }

    /// The tab to which this screen belongs. As a rule it opens in whichever is showing.
    fn tab(_: Self::Screen) -> Option<Tab> {
        None
    }

    /// Whether this screen takes the room of the tabs, as one with a board does.
    fn hides_tabs(_: Self::Screen) -> bool {
        false
    }

    /// How many of the screens that are open stay under this one, for Back to lead to.
    fn stands_on(_: Self::Screen, open: &[AnyScreen]) -> usize {
        open.len()
    }

    /// What to show beside the screen now.
    fn banners(&self, _: &App) -> Vec<Self::Banner> {
        Vec::new()
    }
}

/// A screen or a sheet of the feature `F`.
pub trait Shows<F> {
    /// All that is needed to draw it. It is drawn again only when this has changed.
    type View;

    /// `None` means that its subject is gone. A sheet then closes, and a screen does not open.
    fn view(self, feature: &F, app: &App) -> Option<Self::View>;
}

/// A feature's notices.
pub trait Message {
    /// How it is shown, and for how long.
    fn style(&self) -> Style;
}

/// Something that every feature hears of.
#[derive(Debug)]
pub enum Event {
    /// The app has started, and has yet to read its records.
    Launched,
    /// The records have been read for the first time.
    Loaded,
    /// They have been read again, since another window may have saved.
    Reloaded,
    /// The app is visible again, after a spell in the background.
    Resumed,
    /// The device has a network again.
    Reconnected,
    /// The player pressed Try again on this notice.
    Retry(AnyNotice),
    /// The store had another copy of this queued record, and the merge has changed it.
    Merged(Key),
    /// A backup has been joined with the records.
    Imported,
    /// The player deleted this game.
    GameDeleted(GameId),
    /// The player changed this game's moves or notes.
    GameEdited(Rc<PastGame>),
    /// The player said that this name in imported games is theirs, or that it is not.
    NameClaimed(String),
    /// The player chose another way for two people to sit.
    SeatingChanged,
}
