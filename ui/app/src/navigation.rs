//! Where the player is: a tab, the screens that are stacked on each, and at most one sheet.

use crate::{
    AnyScreen, AnySheet,
    features::{home, lessons, puzzles, you},
};

/// One of the app's main places.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    /// Games to continue, and the ways to start one. Back leads here from the others.
    #[default]
    Play,
    /// The lessons.
    Learn,
    /// The puzzles.
    Puzzles,
    /// The player's games, results and settings.
    You,
}

impl Tab {
    /// All of them, in the order of the bar.
    pub const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Puzzles, Self::You];

    /// The screen under all its others.
    pub fn root(self) -> AnyScreen {
        match self {
            Self::Play => home::Screen::Home.into(),
            Self::Learn => lessons::Screen::Path.into(),
            Self::Puzzles => puzzles::Screen::Hub.into(),
            Self::You => you::Screen::You.into(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Navigation {
    tab: Tab,
    /// The screens above each tab's root.
    stacks: [Vec<AnyScreen>; Tab::ALL.len()],
    pub sheet: Option<AnySheet>,
}

impl Navigation {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn screen(&self) -> AnyScreen {
        self.stack().last().copied().unwrap_or(self.tab.root())
    }

    /// A screen that hides them does so for those over it too, so no game is left behind a tab.
    pub fn shows_tabs(&self) -> bool {
        !self.stack().iter().any(|screen| screen.hides_tabs())
    }

    pub fn is_at_root(&self) -> bool {
        self.stack().is_empty()
    }

    /// The screens above Home that Back leads through, ending in the one that is showing.
    pub fn way_back(&self) -> Vec<AnyScreen> {
        let mut screens = self.stacks[Tab::Play as usize].clone();
        if self.tab != Tab::Play {
            screens.push(self.tab.root());
            screens.extend(self.stack());
        }
        screens
    }

    /// Every screen that is open, in any tab.
    pub fn held(&self) -> impl Iterator<Item = AnyScreen> {
        Tab::ALL.into_iter().map(Tab::root).chain(self.stacks.iter().flatten().copied())
    }

    /// A screen that is already in the stack is returned to, so Back never goes round in circles.
    pub fn open(&mut self, screen: AnyScreen) {
        // Over a board another tab's root is a screen like any other, and Back leads to the board.
        let is_in_reach = |tab| self.shows_tabs() || tab == self.tab || tab == Tab::Play;
        if let Some(tab) = Tab::ALL.into_iter().find(|&it| it.root() == screen && is_in_reach(it)) {
            return self.restart(tab);
        }
        self.switch(screen.tab().unwrap_or(self.tab));
        let stack = self.stack_mut();
        stack.truncate(stack.iter().position(|&open| open == screen).unwrap_or(usize::MAX));
        stack.truncate(screen.stands_on(stack));
        stack.push(screen);
    }

    /// A tab opens as it was left, and a second tap leads back to its root.
    pub fn tap(&mut self, tab: Tab) {
        match tab {
            // The tap was meant for the screen before.
            _ if !self.shows_tabs() => {}
            _ if tab == self.tab => self.restart(tab),
            _ => self.switch(tab),
        }
    }

    pub fn restart(&mut self, tab: Tab) {
        self.switch(tab);
        self.stack_mut().clear();
    }

    pub fn back(&mut self) {
        if self.sheet.take().is_none() && self.stack_mut().pop().is_none() {
            self.tab = Tab::Play;
        }
    }

    fn switch(&mut self, tab: Tab) {
        self.sheet = None;
        if tab != self.tab {
            let left = self.stack_mut();
            left.truncate(left.iter().position(|it| it.hides_tabs()).unwrap_or(usize::MAX));
            self.tab = tab;
        }
    }

    fn stack(&self) -> &[AnyScreen] {
        &self.stacks[self.tab as usize]
    }

    fn stack_mut(&mut self) -> &mut Vec<AnyScreen> {
        &mut self.stacks[self.tab as usize]
    }
}
