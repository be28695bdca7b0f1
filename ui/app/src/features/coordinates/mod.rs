//! Finding squares by their names: at leisure with the letters in sight, or against the clock.

use std::time::Duration;

use bisaat_rules::{Position, Side, Square};
use rand::RngExt;

use super::today;
use crate::{live::ClockView, prelude::*, storage::Bests};

/// How long a round against the clock lasts.
pub const TIME: Duration = Duration::from_secs(30);
/// How many squares a round with no clock has.
pub const PRACTICE_SQUARES: u32 = 12;

records! {
    bests: Bests = Kept::portable("coordinates", Subject::LESSONS),
}

/// The feature.
#[derive(Default)]
pub struct Coordinates {
    pub(super) records: Records,
    is_flipped: bool,
    round: Option<Round>,
}

/// A round, while it runs and once it is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round {
    /// The square to find, until the round is over.
    pub target: Option<Square>,
    /// How many have been found.
    pub found: u32,
    /// The square that was touched last, and whether it was the one.
    pub touched: Option<(Square, bool)>,
    /// It stops while the app is out of sight.
    pub clock: Option<ClockView>,
    /// It has beaten the player's best.
    pub is_best: bool,
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Start a round with no clock.
    Practise,
    /// Start one against the clock.
    Race,
    /// Give the round up.
    Stop,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The board.
    Board,
}

/// What it draws.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "a field is named for what it draws")]
pub struct ScreenView {
    pub board: BoardView,
    pub round: Option<Round>,
    /// From this side of the board.
    pub best: u32,
}

impl Feature for Coordinates {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn advance(&mut self, cx: &mut Context) {
        if cx.is_due(&mut self.deadline(cx)) {
            self.finish(cx);
        }
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        let clock = match action {
            Action::Stop => return self.round = self.round.filter(|it| it.target.is_none()),
            _ if self.target().is_some() => return,
            Action::Practise => None,
            Action::Race => Some(ClockView::Stopped(TIME)),
        };
        let target = Some(Square::index(cx.rng.random_range(0..Square::NUM)));
        self.round = Some(Round { target, found: 0, touched: None, clock, is_best: false });
    }

    fn board(&mut self, _: Screen, action: BoardAction, cx: &mut Context) {
        match (action, self.target(), &mut self.round) {
            (BoardAction::Flip, None, _) => {
                (self.is_flipped, self.round) = (!self.is_flipped, None);
            }
            (BoardAction::Touch(BoardEvent::Painted(square)), Some(target), Some(round)) => {
                round.touched = Some((square, square == target));
                if square != target {
                    return cx.cue(Cue::Wrong);
                }
                let other = (target as usize + cx.rng.random_range(1..Square::NUM)) % Square::NUM;
                (round.found, round.target) = (round.found + 1, Some(Square::index(other)));
                cx.cue(Cue::Move);
                today::keep_streak(cx);
                if round.clock.is_none() && round.found == PRACTICE_SQUARES {
                    self.finish(cx);
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.round.take_if(|_| !cx.is_on(Screen::Board));
        if let Some(Round { clock: Some(clock), target, .. }) = &mut self.round {
            clock.run(target.is_some() && cx.is_visible, cx.now.steady);
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.round.filter(|round| round.target.is_some())?.clock?.end()
    }

    fn hides_tabs(_: Screen) -> bool {
        true
    }
}

impl Coordinates {
    /// The square to find now.
    pub fn target(&self) -> Option<Square> {
        self.round?.target
    }

    /// The most squares found against the clock, from either side.
    pub fn best_of_both(&self) -> u32 {
        self.best(Side::White).max(self.best(Side::Black))
    }

    fn best(&self, side: Side) -> u32 {
        self.records.bests.get().of(side.name())
    }

    fn side(&self) -> Side {
        if self.is_flipped { Side::Black } else { Side::White }
    }

    fn finish(&mut self, cx: &mut Context) {
        let side = self.side();
        let Some(round) = &mut self.round else { return };
        (round.target, round.touched) = (None, None);
        round.is_best = round.clock.is_some() && self.records.bests.raise(side.name(), round.found);
        cx.cue(if round.is_best || round.clock.is_none() { Cue::Victory } else { Cue::End });
    }
}

impl Shows<Coordinates> for Screen {
    type View = ScreenView;

    fn view(self, coordinates: &Coordinates, _: &App) -> Option<ScreenView> {
        let (round, side) = (coordinates.round, coordinates.side());
        let touched = |is_right| round?.touched.filter(|it| it.1 == is_right).map(|it| it.0);
        let board = BoardView {
            paints: coordinates.target().is_some(),
            coordinates: round.is_none_or(|it| it.clock.is_none() || it.target.is_none()),
            marks: touched(true).into_iter().collect(),
            wrong: touched(false),
            ..BoardView::of(&Position::default(), side)
        };
        Some(ScreenView { board, round, best: coordinates.best(side) })
    }
}
