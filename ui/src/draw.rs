//! What the interface must be able to do with each of a feature's view models.

use bisaat_app::Never;
use yew::Html;

use crate::{dispatch::Dispatch, widgets::SheetContent};

pub trait DrawScreen {
    /// Nothing on it skips a redraw, so it keeps its scroll and focus as the language changes.
    const FOLLOWS_LANGUAGE: bool = false;

    /// It is on the way to a first move, so its feature's drawing is in the first download.
    const IS_BUILT_IN: bool = false;

    /// The English that only its feature's screens and sheets use, which then comes with their code.
    const STRINGS: &str = "";

    fn draw(&self, send: &Dispatch) -> Html;

    /// What has just happened on it, for a screen reader.
    fn announcement(&self) -> Option<String> {
        None
    }

    /// The feature's row on the You tab.
    fn shortcut(_: &Dispatch) -> Option<Html> {
        None
    }
}

pub trait DrawSheet {
    fn content(&self, send: &Dispatch) -> SheetContent;
}

pub trait DrawBanner {
    const SLOT: Slot;

    fn draw(&self, send: &Dispatch) -> Html;
}

/// Where a banner goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    AboveScreen,
    BeforeNotices,
    AfterNotices,
}

/// A notice in words.
pub trait Words {
    fn words(&self) -> String;
}

impl<F> DrawScreen for Never<F> {
    fn draw(&self, _: &Dispatch) -> Html {
        self.absurd()
    }
}

impl<F> DrawSheet for Never<F> {
    fn content(&self, _: &Dispatch) -> SheetContent {
        self.absurd()
    }
}

impl<F> DrawBanner for Never<F> {
    const SLOT: Slot = Slot::AboveScreen;

    fn draw(&self, _: &Dispatch) -> Html {
        self.absurd()
    }
}

impl<F> Words for Never<F> {
    fn words(&self) -> String {
        self.absurd()
    }
}
