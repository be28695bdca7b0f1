//! All that the interface sees of the app.

use std::rc::Rc;

use super::App;
use crate::{
    AnyBanner, AnyNotice, AnyScreen, AnyScreenView, AnySheet, AnySheetView, Now, Tab, Tone,
    features::settings::Choices,
};

/// Everything on the display. While it stays equal, nothing needs drawing.
#[derive(Debug, PartialEq)]
pub struct View {
    /// The screen that is showing.
    pub screen: AnyScreen,
    /// What it draws.
    pub page: Option<Rc<AnyScreenView>>,
    /// The sheet over it, and what that draws.
    pub sheet: Option<(AnySheet, Rc<AnySheetView>)>,
    /// What is said beside them.
    pub messages: Messages,
    /// The screens above Home that Back leads through, ending in the one that is showing.
    pub stack: Vec<AnyScreen>,
    /// The tab bar, unless the screen hides it.
    pub tabs: Option<TabBar>,
    /// Every screen that is open in any tab, and so keeps its scroll.
    pub held: Vec<AnyScreen>,
    /// The path of the link that leads to this screen, if one does.
    pub path: Option<String>,
    /// The look and the language.
    pub settings: Choices,
}

/// The tab bar.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TabBar {
    /// The tab that is showing.
    pub current: Tab,
    /// The screen is that tab's root, and so has no Back.
    pub is_at_root: bool,
}

/// What is said beside a screen, or in its sheet.
#[derive(Debug, Clone, PartialEq)]
pub struct Messages {
    /// The features' banners.
    pub banners: Vec<AnyBanner>,
    /// The newest notice that lasts, and the newest that passes.
    pub notices: [Option<NoticeView>; 2],
}

/// A notice on the display.
#[derive(Debug, Clone, PartialEq)]
pub struct NoticeView {
    /// What it says.
    pub notice: AnyNotice,
    /// How far the work that it stands for has got, from 0 to 1.
    pub progress: Option<f64>,
    /// It is turned to face the player across the table.
    pub is_far: bool,
}

impl View {
    /// How many times Back can be pressed before it leaves the app.
    pub fn depth(&self) -> usize {
        self.stack.len() + usize::from(self.sheet.is_some())
    }
}

impl App {
    /// What to draw. There is nothing until the records have been read.
    pub fn view(&self) -> Option<View> {
        let (cx, mut banners) = (&self.cx, Vec::new());
        self.logic.all().for_each(|feature| feature.banners(self, &mut banners));
        let notices = [false, true].map(|is_passing| {
            let notice = cx.notices.newest_of(is_passing)?.clone();
            let progress = cx.frame.progress.filter(|_| notice.style().tone == Tone::Progress);
            // A sheet faces its own way.
            let is_far = is_passing && cx.frame.is_for_far_player && cx.sheet().is_none();
            Some(NoticeView { notice, progress, is_far })
        });
        self.is_loaded.then(|| View {
            screen: cx.screen(),
            page: self
                .logic
                .get(cx.screen().place())
                .and_then(|it| it.screen(self, cx.screen()))
                .map(Rc::new),
            sheet: cx.sheet().and_then(|sheet| Some((sheet, self.sheet_view(sheet)?.into()))),
            messages: Messages { banners, notices },
            stack: cx.navigation.way_back(),
            tabs: cx.navigation.shows_tabs().then(|| TabBar {
                current: cx.navigation.tab(),
                is_at_root: cx.navigation.is_at_root(),
            }),
            held: cx.navigation.held().collect(),
            path: cx.frame.path.clone(),
            settings: cx.settings,
        })
    }

    pub(super) fn sheet_view(&self, sheet: AnySheet) -> Option<AnySheetView> {
        self.logic.get(sheet.place())?.sheet(self, sheet)
    }

    /// When the last action happened.
    pub fn now(&self) -> Now {
        self.cx.now
    }

    /// The screen that is showing.
    pub fn screen(&self) -> AnyScreen {
        self.cx.screen()
    }

    /// The sheet over it.
    pub fn sheet(&self) -> Option<AnySheet> {
        self.cx.sheet()
    }

    /// The newest notice.
    pub fn notice(&self) -> Option<&AnyNotice> {
        self.cx.notices.newest()
    }
}
