//! All that follows from the list of features: a field for each, the types that hold any one's
//! action, screen or notice, and the routing from those to their feature.

use std::mem::discriminant;

use bisaat_protocol::{Attachment, HostEvent, Key, RequestId, SaveError, Slots};

use crate::{
    App, Feature, GeneralNotice, Message, Reply, Shows, Style, Tab, app,
    app::{Logic, Slot},
    board::{BoardAction, BoardEvent},
    context::Context,
    feature::Event,
    storage::{RecordSet, Stored},
};

/// A feature that is in the list.
pub trait Registered: Feature {
    /// Its place there.
    const PLACE: usize;

    fn of(features: &Features) -> &Self;
    fn among<'a>(others: &Others<'a>) -> Option<&'a Self>;
    fn take<'a>(parts: &mut Parts<'a>) -> Option<&'a mut Self>;
    fn any_banner(banner: Self::Banner) -> AnyBanner;
    fn own_action(action: AnyAction) -> Option<Self::Action>;
    fn own_screen(screen: AnyScreen) -> Option<Self::Screen>;
    fn view_screen(screen: AnyScreen, app: &App) -> Option<AnyScreenView>;
    fn view_sheet(sheet: AnySheet, app: &App) -> Option<AnySheetView>;
}

type ActionOf<F> = <F as Feature>::Action;
type ScreenOf<F> = <F as Feature>::Screen;
type SheetOf<F> = <F as Feature>::Sheet;
type NoticeOf<F> = <F as Feature>::Notice;

macro_rules! wrap {
    ($($Union:ident::$Variant:ident($Part:ty)),*) => {$(
        impl From<$Part> for $Union {
            fn from(part: $Part) -> Self {
                Self::$Variant(part.into())
            }
        }
    )*};
}

macro_rules! register {
    ($($name:ident: $Feature:ident,)*) => {
        $(use super::$name::$Feature;)*

        /// One input to [`App::update`]: what the player does, or what the host reports.
        #[derive(Debug, Clone, PartialEq)]
        pub enum AnyAction {
            /// Go to a screen.
            Open(AnyScreen),
            /// Tap a tab.
            Tab(Tab),
            /// Lay a sheet over the screen.
            Show(AnySheet),
            /// Close the sheet, or else leave the screen.
            Back,
            /// Something done with the board of the screen.
            Board(BoardAction),
            /// Copy text.
            Copy(String),
            /// Share text.
            Share(String),
            /// Send a file.
            Send(Attachment),
            /// Open WhatsApp or the app's own site at this address.
            Visit(String),
            /// Show a notice.
            Tell(AnyNotice),
            /// Put a notice away.
            Dismiss(AnyNotice),
            /// Put a notice away, and try again whatever failed.
            Retry(AnyNotice),
            /// [`App::deadline`] has come.
            Tick,
            /// The app was hidden, shown, or handed a link, some text or a file.
            Host(HostEvent),
            /// The device has a network again.
            Reconnected,
            /// A feature's logic has come, or that of the one at this place has failed to.
            Logic(Result<Logic, usize>),
            /// What came of the effect with this id.
            Reply(RequestId, Reply),
            /// The features' records were read.
            Loaded(Vec<(Key, Slots)>),
            /// A save ended.
            Saved(Vec<(Key, Result<(), SaveError>)>),
            /// A record's damaged copies were moved.
            SetAside(Key, Result<(), String>),
            $(#[doc = "A feature's own."] $Feature(ActionOf<$Feature>),)*
        }

        /// A screen of any feature.
        #[derive(Debug, Clone, Copy, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnyScreen { $($Feature(ScreenOf<$Feature>),)* }

        /// A sheet of any feature.
        #[derive(Debug, Clone, Copy, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnySheet { $($Feature(SheetOf<$Feature>),)* }

        /// A notice of any feature, or of none.
        #[derive(Debug, Clone, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnyNotice { General(GeneralNotice), $($Feature(NoticeOf<$Feature>),)* }

        /// A banner of any feature.
        #[derive(Debug, Clone, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnyBanner { $($Feature(<$Feature as Feature>::Banner),)* }

        /// What any screen draws.
        #[derive(Debug, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnyScreenView {
            $($Feature(Box<<ScreenOf<$Feature> as Shows<$Feature>>::View>),)*
        }

        /// What any sheet draws.
        #[derive(Debug, PartialEq)]
        #[expect(missing_docs, reason = "a variant is named for its feature")]
        pub enum AnySheetView { $($Feature(Box<<SheetOf<$Feature> as Shows<$Feature>>::View>),)* }

        /// The state of every feature.
        #[derive(Default)]
        pub struct Features { $($name: $Feature,)* }

        /// The features, of which one is about to be taken out and run.
        pub struct Parts<'a> { $($name: Option<&'a mut $Feature>,)* }

        /// The rest, for that one to read.
        pub struct Others<'a> { $($name: Option<&'a $Feature>,)* }

        enum Place { $($Feature,)* }

        pub(crate) const BUILT_IN: &[Slot] = &[$(Logic::built_in::<$Feature>(),)*];

        $(
            impl Registered for $Feature {
                const PLACE: usize = Place::$Feature as usize;

                fn of(features: &Features) -> &Self {
                    &features.$name
                }

                fn among<'a>(others: &Others<'a>) -> Option<&'a Self> {
                    others.$name
                }

                fn take<'a>(parts: &mut Parts<'a>) -> Option<&'a mut Self> {
                    parts.$name.take()
                }

                fn any_banner(banner: Self::Banner) -> AnyBanner {
                    AnyBanner::$Feature(banner)
                }

                fn own_action(action: AnyAction) -> Option<Self::Action> {
                    if let AnyAction::$Feature(own) = action { Some(own) } else { None }
                }

                fn own_screen(screen: AnyScreen) -> Option<Self::Screen> {
                    if let AnyScreen::$Feature(own) = screen { Some(own) } else { None }
                }

                fn view_screen(screen: AnyScreen, app: &App) -> Option<AnyScreenView> {
                    Some(AnyScreenView::$Feature(Self::own_screen(screen)?.view(app.get::<Self>(), app)?.into()))
                }

                fn view_sheet(sheet: AnySheet, app: &App) -> Option<AnySheetView> {
                    let AnySheet::$Feature(own) = sheet else { return None };
                    Some(AnySheetView::$Feature(own.view(app.get::<Self>(), app)?.into()))
                }
            }

            wrap!(
                AnyAction::$Feature(ActionOf<$Feature>),
                AnyAction::Open(ScreenOf<$Feature>),
                AnyAction::Show(SheetOf<$Feature>),
                AnyScreen::$Feature(ScreenOf<$Feature>),
                AnySheet::$Feature(SheetOf<$Feature>),
                AnyNotice::$Feature(NoticeOf<$Feature>)
            );
        )*

        impl Features {
            pub(crate) fn parts(&mut self) -> Parts<'_> {
                Parts { $($name: Some(&mut self.$name),)* }
            }

            pub(crate) fn is_needed(&self, place: usize, app: &App) -> bool {
                $(place == Place::$Feature as usize && self.$name.is_needed(app))||*
            }

            pub(crate) fn stand_in(&self, logic: &app::Slots, cx: &mut Context) {
                $(if logic.get(Place::$Feature as usize).is_none() {
                    self.$name.stand_in(cx);
                })*
            }

            pub(crate) fn records(&mut self) -> Vec<&mut Stored> {
                let mut all = Vec::new();
                $(self.$name.records.list(&mut all);)*
                all
            }
        }

        impl<'a> Parts<'a> {
            pub(crate) fn into_others(self) -> Others<'a> {
                Others { $($name: self.$name.map(|it| &*it),)* }
            }
        }

        impl<'a> Others<'a> {
            pub(crate) fn records(&self) -> Vec<&'a Stored> {
                let mut all = Vec::new();
                $(self.$name.into_iter().for_each(|it| it.records.list_to_read(&mut all));)*
                all
            }
        }

        impl App {
            /// Gives whether any feature took the link for its own.
            pub(crate) fn offer_link(&mut self, link: &str) -> bool {
                $(({
                    let (feature, mut cx) = self.scope::<$Feature>();
                    feature.open_link(link, &mut cx)
                }))||*
            }

            pub(crate) fn let_overhear(&mut self, event: &Event) {
                $({
                    let (feature, mut cx) = self.scope::<$Feature>();
                    feature.overhear(event, &mut cx);
                })*
            }
        }

        impl AnyAction {
            /// The place of the feature whose own action it is.
            pub(crate) fn place(&self) -> Option<usize> {
                match self {
                    $(Self::$Feature(_) => Some($Feature::PLACE),)*
                    _ => None,
                }
            }
        }

        impl AnyScreen {
            pub(crate) fn place(self) -> usize {
                match self { $(Self::$Feature(_) => $Feature::PLACE,)* }
            }

            pub(crate) fn tab(self) -> Option<Tab> {
                match self { $(Self::$Feature(it) => $Feature::tab(it),)* }
            }

            pub(crate) fn hides_tabs(self) -> bool {
                match self { $(Self::$Feature(it) => $Feature::hides_tabs(it),)* }
            }

            pub(crate) fn stands_on(self, open: &[Self]) -> usize {
                match self { $(Self::$Feature(it) => $Feature::stands_on(it, open),)* }
            }
        }

        impl AnySheet {
            pub(crate) fn place(self) -> usize {
                match self { $(Self::$Feature(_) => $Feature::PLACE,)* }
            }
        }

        impl AnyNotice {
            /// How it is shown, and for how long.
            pub fn style(&self) -> Style {
                match self {
                    Self::General(it) => it.style(),
                    $(Self::$Feature(it) => it.style(),)*
                }
            }

            /// Whether the two differ at most in their details.
            pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
                match (self, other) {
                    (Self::General(a), Self::General(b)) => discriminant(a) == discriminant(b),
                    $((Self::$Feature(a), Self::$Feature(b)) => same_variant(a, b),)*
                    _ => false,
                }
            }
        }
    };
}

with_features!(register);

wrap!(
    AnyAction::Open(AnyScreen),
    AnyAction::Tab(Tab),
    AnyAction::Show(AnySheet),
    AnyAction::Board(BoardAction),
    AnyAction::Board(BoardEvent),
    AnyNotice::General(GeneralNotice)
);

fn same_variant<T>(a: &T, b: &T) -> bool {
    discriminant(a) == discriminant(b)
}
