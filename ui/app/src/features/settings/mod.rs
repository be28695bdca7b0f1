//! The player's preferences.

mod choices;
mod language;

use bisaat_protocol::Risk;
use bisaat_rules::{DrawRule, Game, Position, Side};

pub use self::{
    choices::{Appearance, BoardTheme, Choices, PieceSet, Seating, Setting},
    language::Language,
};
use super::{
    online::Online,
    reminders::{self, Reminders},
    safety::Safety,
};
use crate::{prelude::*, storage::Chosen};

records! {
    choices: Chosen<Choices> = Kept::portable("settings", Subject::SETTINGS),
}

/// The feature.
#[derive(Default)]
pub struct Settings {
    pub(super) records: Records,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// All the settings, and the player's data.
    Settings,
}

/// Its notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// The strings of the chosen language could not be fetched.
    LanguageMissing,
}

/// What the screen draws.
#[derive(Debug, PartialEq)]
pub struct ScreenView {
    /// The settings.
    pub choices: Choices,
    /// A board that shows what they do.
    pub preview: BoardView,
    /// The reminders, where there are any.
    pub reminders: Option<reminders::SettingView>,
    /// A page from a server can reach only the relays that its server names.
    pub has_relays: bool,
    /// The player has a name online.
    pub has_profile: bool,
    /// Why the player's data may be dropped.
    pub risk: Option<Risk>,
}

impl Settings {
    /// The player's preferences.
    pub fn choices(&self) -> &Choices {
        self.records.choices.get()
    }
}

impl Feature for Settings {
    type Action = Setting;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, setting: Setting, cx: &mut Scope<Self>) {
        self.records.choices.change(setting);
        cx.settings = *self.choices();
        match setting {
            Setting::Seating(_) | Setting::AutoFlip(_) => cx.announce(Event::SeatingChanged),
            Setting::Language(_) => cx.push(Effect::RetryLanguage),
            // A sample, so that the player knows what they have turned on.
            Setting::Sounds(true) => {
                Cue::Move.sound().into_iter().for_each(|it| cx.push(Effect::Sound(it)));
            }
            Setting::Haptics(true) => {
                Cue::Move.haptic().into_iter().for_each(|it| cx.push(Effect::Feel(it)));
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        cx.settings = *self.choices();
    }
}

impl Shows<Settings> for Screen {
    type View = ScreenView;

    fn view(self, settings: &Settings, app: &App) -> Option<ScreenView> {
        Some(ScreenView {
            choices: *settings.choices(),
            preview: preview().styled(settings.choices()),
            reminders: app.get::<Reminders>().setting(),
            has_relays: app.cx.surroundings.page_origin.is_none(),
            has_profile: app.get::<Online>().identity().is_some(),
            risk: app.get::<Safety>().risk(app),
        })
    }
}

impl Message for Notice {
    fn style(&self) -> Style {
        Style::TROUBLE
    }
}

/// A lively opening, so that both sides' pieces and the last move's tint show in four ranks.
fn preview() -> BoardView {
    let mut game = Game::new(Position::default(), DrawRule::Automatic);
    for uci in "e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 b1c3 f8b4".split(' ') {
        let played = game.position().parse_uci(uci).map(|mv| game.play(mv));
        debug_assert_eq!(played, Ok(Ok(())));
    }
    BoardView::of_game(&game, game.plies().len(), Side::White)
}
