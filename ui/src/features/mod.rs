//! The features, one folder each, and the routing from a view model to the one that draws it.

use bisaat_app::{
    AnyBanner, AnyNotice, AnyScreen, AnyScreenView, AnySheet, AnySheetView, Feature, Logic, Shows,
    features as app,
};

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{drawings::Drawing, prelude::*};

type ScreenView<F> = <<F as Feature>::Screen as Shows<F>>::View;

/// The English in `screens/NAME.ftl`.
macro_rules! screen_strings {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../assets/locales/en/screens/",
            $name,
            ".ftl"
        ))
    };
}

macro_rules! drawing {
    ($name:ident: $Feature:ident) => {
        Drawing {
            feature: FeatureId::$Feature,
            logic: Logic::of::<app::$name::$Feature>(),
            strings: ScreenView::<app::$name::$Feature>::STRINGS,
            screen: |view, send| match view {
                AnyScreenView::$Feature(it) => DrawScreen::draw(&**it, send),
                _ => unreachable!("it is another feature's screen"),
            },
            sheet: |view, send| match view {
                AnySheetView::$Feature(it) => it.content(send),
                _ => unreachable!("it is another feature's sheet"),
            },
        }
    };
}

/// Features that are used together are fetched together. Code that several parts share takes a file
/// for each set of them, so a part for each feature would make hundreds.
#[rustfmt::skip]
macro_rules! part_of {
    (rooms, $($it:tt)*) => { split!(friends, $($it)*); };
    (relays, $($it:tt)*) => { split!(relays, $($it)*); };
    (puzzles, $($it:tt)*) => { split!(puzzles, $($it)*); };
    (coach, $($it:tt)*) => { split!(puzzles, $($it)*); };
    (runs, $($it:tt)*) => { split!(puzzles, $($it)*); };
    (lessons, $($it:tt)*) => { split!(lessons, $($it)*); };
    (endgames, $($it:tt)*) => { split!(lessons, $($it)*); };
    (coordinates, $($it:tt)*) => { split!(lessons, $($it)*); };
    (learn, $($it:tt)*) => { split!(lessons, $($it)*); };
    (review, $($it:tt)*) => { split!(games, $($it)*); };
    (analysis, $($it:tt)*) => { split!(games, $($it)*); };
    (history, $($it:tt)*) => { split!(games, $($it)*); };
    (inbox, $($it:tt)*) => { split!(games, $($it)*); };
    (accounts, $($it:tt)*) => { split!(games, $($it)*); };
    (sharing, $($it:tt)*) => { split!(games, $($it)*); };
    (insights, $($it:tt)*) => { split!(games, $($it)*); };
    (openings, $($it:tt)*) => { split!(games, $($it)*); };
    ($other:ident, $($it:tt)*) => { split!(rest, $($it)*); };
}

macro_rules! split {
    ($part:ident, $name:ident: $Feature:ident) => {
        #[wasm_split($part, fallible)]
        pub fn $name() -> Result<Drawing, SplitLoaderError> {
            Ok(drawing!($name: $Feature))
        }
    };
}

macro_rules! register {
    ($($name:ident: $Feature:ident,)*) => {
        $(pub mod $name;)*

        /// Each feature's English strings.
        pub const STRINGS: &[&str] = &[$(
            include_str!(concat!("../../../assets/locales/en/features/", stringify!($name), ".ftl")),
        )*];

        /// Those that come with each feature's drawing.
        #[cfg(test)]
        pub const SCREEN_STRINGS: &[(&str, &str)] =
            &[$((stringify!($name), ScreenView::<app::$name::$Feature>::STRINGS),)*];

        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum FeatureId { $($Feature,)* }

        /// Only these functions reach a feature's drawing and any logic that it defers, so the build
        /// can move them out of the main file.
        mod split {
            use super::*;

            $(part_of!($name, $name: $Feature);)*
        }

        impl FeatureId {
            pub const ALL: &[Self] = &[$(Self::$Feature,)*];

            pub fn of_screen(screen: AnyScreen) -> Self {
                match screen { $(AnyScreen::$Feature(_) => Self::$Feature,)* }
            }

            pub fn of_sheet(sheet: AnySheet) -> Self {
                match sheet { $(AnySheet::$Feature(_) => Self::$Feature,)* }
            }

            pub fn built_in(self) -> Option<Drawing> {
                match self {
                    $(Self::$Feature => const {
                        let is_built_in = ScreenView::<app::$name::$Feature>::IS_BUILT_IN;
                        if is_built_in { Some(drawing!($name: $Feature)) } else { None }
                    },)*
                }
            }

            pub async fn fetch(self) -> Option<Drawing> {
                match self { $(Self::$Feature => split::$name().await.ok(),)* }
            }
        }

        pub fn announcement(view: &AnyScreenView) -> Option<String> {
            match view { $(AnyScreenView::$Feature(it) => it.announcement(),)* }
        }

        pub fn follows_language(view: &AnyScreenView) -> bool {
            match view {
                $(AnyScreenView::$Feature(_) => ScreenView::<app::$name::$Feature>::FOLLOWS_LANGUAGE,)*
            }
        }

        pub fn banner(banner: &AnyBanner, slot: Slot, send: &Dispatch) -> Option<Html> {
            match banner { $(AnyBanner::$Feature(it) => draw_in(slot, it, send),)* }
        }

        pub fn words(notice: &AnyNotice) -> String {
            match notice {
                AnyNotice::General(it) => it.words(),
                $(AnyNotice::$Feature(it) => it.words(),)*
            }
        }

        fn shortcuts(send: &Dispatch) -> Vec<Html> {
            let mut all = Vec::new();
            $(all.extend(ScreenView::<app::$name::$Feature>::shortcut(send));)*
            all
        }
    };
}

bisaat_app::with_features!(register);

fn draw_in<Banner: DrawBanner>(slot: Slot, banner: &Banner, send: &Dispatch) -> Option<Html> {
    (Banner::SLOT == slot).then(|| banner.draw(send))
}
