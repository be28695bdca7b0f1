//! What the badges' screen and sheet draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use super::{Achievement, Achievements, Group, Screen, Sheet};
use crate::prelude::*;

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub shelf: Shelf,
    /// Each with its name in the strings.
    pub groups: Vec<(&'static str, Vec<Medal>)>,
}

/// A badge, and how far the player has come towards it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Medal {
    pub achievement: &'static Achievement,
    pub count: u32,
}

/// The badges in one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shelf {
    pub earned: usize,
    pub all: usize,
    pub picture: Option<Medal>,
}

impl Medal {
    pub fn is_earned(self) -> bool {
        self.count == self.achievement.goal
    }
}

impl Achievements {
    /// How far the player has come towards `achievement`.
    pub fn medal(&self, achievement: &'static Achievement, app: &App) -> Medal {
        let study = (app.get(), app.get(), app.get(), app.get());
        let count = self.evidence(app.get(), app.get(), app.get(), study).progress(achievement);
        Medal { achievement, count }
    }

    pub(crate) fn shelf(&self, app: &App) -> Shelf {
        let all: Vec<_> = Achievement::all().map(|it| self.medal(it, app)).collect();
        let earned = || all.iter().filter(|medal| medal.is_earned());
        let picture = earned().next_back().or(all.first()).copied();
        Shelf { earned: earned().count(), all: all.len(), picture }
    }
}

impl Shows<Achievements> for Screen {
    type View = ScreenView;

    fn view(self, badges: &Achievements, app: &App) -> Option<ScreenView> {
        let group = |group: &Group| {
            (group.name, group.achievements.iter().map(|it| badges.medal(it, app)).collect())
        };
        Some(ScreenView {
            shelf: badges.shelf(app),
            groups: Group::ALL.iter().map(group).collect(),
        })
    }
}

impl Shows<Achievements> for Sheet {
    type View = Medal;

    fn view(self, badges: &Achievements, app: &App) -> Option<Medal> {
        let Self::Badge(achievement) = self;
        Some(badges.medal(achievement, app))
    }
}
