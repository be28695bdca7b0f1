//! The tab about the player: who they are, how they are doing, and the ways to all that is theirs.

use super::{
    online::Online,
    puzzles::{PuzzleRating, Puzzles},
    rooms::Rooms,
    stats::Stats,
};
use crate::prelude::*;

/// The feature.
#[derive(Default)]
pub struct You {
    pub(super) records: (),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The root of the tab.
    You,
}

/// What it draws.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "a field is named for what it draws")]
pub struct ScreenView {
    /// The one that friends see, which may be empty.
    pub name: String,
    pub rating: Option<i32>,
    pub puzzle_rating: PuzzleRating,
    pub streak: u32,
    pub has_profile: bool,
}

impl Feature for You {
    type Action = NoActions<Self>;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, _: Self::Action, _: &mut Scope<Self>) {}

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        cx.midnight_on(Screen::You)
    }
}

impl Shows<You> for Screen {
    type View = ScreenView;

    fn view(self, _: &You, app: &App) -> Option<ScreenView> {
        let puzzles = app.get::<Puzzles>().progress();
        Some(ScreenView {
            name: app.get::<Rooms>().preferences().name.clone(),
            rating: app.get::<Stats>().totals().rating(),
            puzzle_rating: PuzzleRating::of(puzzles),
            streak: app.get::<Puzzles>().streak(app.now()),
            has_profile: app.get::<Online>().identity().is_some(),
        })
    }
}
