//! Messages to the player, as data that the interface words. Good news fades. Trouble stays
//! until it is put away, its cause is gone, or the player leaves the screen that it is about.

use std::time::Duration;

use bisaat_rules::Instant;

use crate::{AnyNotice, AnyScreen, Message, Subject, board::Refusal};

/// Long enough to read a short sentence twice.
const FADES_AFTER: Duration = Duration::from_secs(4);

/// What kind of message a notice is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// It fades by itself.
    Passing,
    /// It stands for work under way, and stays until that is done.
    Progress,
    /// It stays until it is dismissed.
    Trouble,
}

/// How a notice is shown, and for how long.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// Its kind.
    pub tone: Tone,
    /// Trying again may help.
    pub can_retry: bool,
    is_about_screen: bool,
    is_replaced: bool,
}

impl Style {
    pub(crate) const PASSING: Self = Self::of(Tone::Passing);
    pub(crate) const PROGRESS: Self = Self::of(Tone::Progress);
    pub(crate) const TROUBLE: Self = Self::of(Tone::Trouble);

    const fn of(tone: Tone) -> Self {
        Self { tone, can_retry: false, is_about_screen: false, is_replaced: true }
    }

    /// It makes sense only on the screen where it arose.
    pub(crate) const fn about_screen(self) -> Self {
        Self { is_about_screen: true, ..self }
    }

    pub(crate) const fn with_retry(self) -> Self {
        Self { can_retry: true, ..self }
    }

    /// Others of its kind stand beside it. As a rule the newest replaces them, since one fault
    /// is reported for each record or try that it hits, in differing words.
    const fn one_of_many(self) -> Self {
        Self { is_replaced: false, ..self }
    }
}

/// The notices that belong to no one feature.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GeneralNotice {
    /// A record was damaged, and its backup is in use.
    Restored(Subject),
    /// A record and its backup were both damaged.
    Lost(Subject),
    /// A record is from a newer version, and is left alone.
    Newer(Subject),
    /// Storage could not be read, for this reason, and is left alone.
    Unreadable(String),
    /// A save failed for this reason.
    SaveFailed(String),
    /// The engine failed for this reason.
    EngineFailed(String),
    /// The engine cannot be used during a game online.
    EngineBarred,
    /// Nor for the position of a game over days.
    PositionGuarded,
    /// The board did not take a move.
    Refused(Refusal),
    /// Text is on the clipboard.
    Copied,
    /// Copying or sharing failed for this reason.
    CopyFailed(String),
    /// A file was saved.
    Exported,
    /// It was given to another app's browser, which may have dropped it.
    ExportUnsure,
    /// It was not saved, for this reason.
    ExportFailed(String),
    /// A link opened the app, but leads nowhere that this version knows.
    UnknownLink,
}

impl Message for GeneralNotice {
    fn style(&self) -> Style {
        match self {
            Self::Restored(_) | Self::Lost(_) | Self::Newer(_) => Style::TROUBLE.one_of_many(),
            Self::Unreadable(_) | Self::ExportUnsure | Self::ExportFailed(_) => Style::TROUBLE,
            Self::SaveFailed(_) => Style::TROUBLE.with_retry(),
            Self::EngineFailed(_) => Style::TROUBLE.with_retry().about_screen(),
            Self::EngineBarred
            | Self::PositionGuarded
            | Self::CopyFailed(_)
            | Self::UnknownLink => Style::TROUBLE.about_screen(),
            Self::Refused(_) => Style::PASSING.about_screen(),
            Self::Copied | Self::Exported => Style::PASSING,
        }
    }
}

#[derive(Debug)]
struct Shown {
    notice: AnyNotice,
    fades_at: Option<Instant>,
    /// The screen on which it was first shown.
    screen: Option<AnyScreen>,
}

/// The notices that wait to be seen. The newest shows.
#[derive(Debug, Default)]
pub(crate) struct Notices(Vec<Shown>);

impl Notices {
    pub fn show(&mut self, notice: AnyNotice, now: Instant) {
        let style = notice.style();
        self.remove(|shown| *shown == notice || style.is_replaced && shown.is_same_kind(&notice));
        self.forget_refusal();
        if notice == GeneralNotice::Copied.into() {
            self.remove(|shown| matches!(shown, AnyNotice::General(GeneralNotice::CopyFailed(_))));
        }
        let fades_at = (style.tone == Tone::Passing).then(|| now + FADES_AFTER);
        self.0.push(Shown { notice, fades_at, screen: None });
    }

    pub fn keep_while(&mut self, holds: bool, notice: AnyNotice, now: Instant) {
        if !holds {
            self.dismiss(&notice);
        } else if !self.any(|shown| *shown == notice) {
            self.show(notice, now);
        }
    }

    /// Drops what was about another screen. What led to this one belongs to it.
    pub fn follow(&mut self, screen: AnyScreen) {
        self.0.retain_mut(|shown| {
            *shown.screen.get_or_insert(screen) == screen || !shown.notice.style().is_about_screen
        });
    }

    pub fn dismiss(&mut self, notice: &AnyNotice) {
        self.remove(|shown| shown == notice);
    }

    pub fn remove(&mut self, unwanted: impl Fn(&AnyNotice) -> bool) {
        self.retain(&|shown| !unwanted(&shown.notice));
    }

    pub fn any(&self, wanted: impl Fn(&AnyNotice) -> bool) -> bool {
        self.0.iter().any(|shown| wanted(&shown.notice))
    }

    pub fn forget_refusal(&mut self) {
        self.remove(|shown| matches!(shown, AnyNotice::General(GeneralNotice::Refused(_))));
    }

    pub fn fade(&mut self, now: Instant) {
        self.retain(&|shown| shown.fades_at.is_none_or(|at| at > now));
    }

    pub fn newest(&self) -> Option<&AnyNotice> {
        self.0.last().map(|shown| &shown.notice)
    }

    pub fn newest_of(&self, is_passing: bool) -> Option<&AnyNotice> {
        self.0.iter().rfind(|shown| shown.fades_at.is_some() == is_passing).map(|it| &it.notice)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.0.iter().filter_map(|shown| shown.fades_at).min()
    }

    fn retain(&mut self, is_wanted: &dyn Fn(&Shown) -> bool) {
        self.0.retain(is_wanted);
    }
}
