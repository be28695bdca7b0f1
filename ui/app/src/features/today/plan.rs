//! About ten minutes of practice for today, and the next step of it.

use bisaat_lessons::Level;
use bisaat_puzzles::Theme;

use super::{Practice, Today};
use crate::{
    features::{
        insights::{Insights, Invitation},
        lessons::Lessons,
        openings::Openings,
        puzzles::{DailyCard, Puzzles},
        review::Review,
    },
    prelude::*,
};

const MINUTES: u8 = 10;
const LESSON_MINUTES: u8 = 3;
/// Each other step takes about this long.
const STEP_MINUTES: u8 = 2;
/// The daily puzzle is a mate in two or more, which a newcomer can try after so many lessons.
const LESSONS_BEFORE_DAILY: u32 = 24;
/// A kind of mistake is a weakness once the reviews have found it so often.
const WEAKNESS: usize = 4;

/// The one thing that is suggested now.
#[derive(Debug, PartialEq)]
pub enum NextStep {
    /// Before all else, insights that the player has yet to see.
    Insights(Invitation),
    /// The next lesson or game of the path.
    Lesson,
    /// The daily puzzle, or once nothing is left, how it went.
    Daily(Box<DailyCard>),
    /// Some of this many mistakes that are due.
    Mistakes(usize),
    /// Some of this many moves of the repertoires.
    Openings(usize),
    /// A few tactics of the theme that the player is weakest in.
    Weakness(Theme),
    /// Nothing is left.
    Done,
}

/// What the Play tab says of today.
#[derive(Debug, PartialEq)]
pub struct Plan {
    /// What to do.
    pub step: NextStep,
    /// About how many minutes are left, unless the daily puzzle is all that there is.
    pub minutes: Option<u8>,
    /// The player has taken a step on the path, or begun one.
    pub has_begun: bool,
    /// The days in a row with some practice.
    pub streak: u32,
}

impl Today {
    pub(crate) fn plan(&self, app: &App) -> Plan {
        let (puzzles, lessons) = (app.get::<Puzzles>(), app.get::<Lessons>());
        let (review, today) = (app.get::<Review>(), app.now().today());
        let count = |practice| self.records.record.get().count(practice, today);
        let daily = || NextStep::Daily(puzzles.daily_card(app.now()).into());
        let has_daily = self.level() != Some(Level::New) || lessons.done() >= LESSONS_BEFORE_DAILY;
        let (mistakes, moves) =
            (review.deck().due(today).count(), app.get::<Openings>().due(today));
        let from_games = review.form().commonest_mistake().filter(|it| it.1 >= WEAKNESS);
        let weakness = from_games.map(|it| it.0.theme()).or(puzzles.progress().tactics().weakest());

        // Each step's minutes are spent or left. One with nothing to do, and nothing done, has none.
        let (mut step, mut spent, mut left) = (None, 0, 0);
        let mut add = |offer: Option<NextStep>, done: u8, enough: u8| match offer {
            Some(offer) if done < enough => {
                step.get_or_insert(offer);
                left += STEP_MINUTES;
            }
            _ => spent += STEP_MINUTES * done.min(1),
        };
        add(has_daily.then(daily), puzzles.is_daily_done(today).into(), 1);
        add((mistakes > 0).then_some(NextStep::Mistakes(mistakes)), count(Practice::Mistake), 3);
        add((moves > 0).then_some(NextStep::Openings(moves)), count(Practice::Opening), 2);
        add(weakness.map(NextStep::Weakness), count(Practice::Theme), 3);

        // Lessons come first, and take the time that the rest leave.
        let is_on_path = (self.level().is_some() || lessons.has_begun()) && !lessons.is_finished();
        let room = ((MINUTES - spent - left) / LESSON_MINUTES).max(1) * u8::from(is_on_path);
        let lessons_left = room.saturating_sub(count(Practice::Lesson));
        let is_plain = !is_on_path && spent + left <= STEP_MINUTES;
        let step = match (app.get::<Insights>().invitation(app), step) {
            (Some(invitation), _) => NextStep::Insights(invitation),
            _ if lessons_left > 0 => NextStep::Lesson,
            (_, Some(step)) => step,
            _ if has_daily => daily(),
            _ => NextStep::Done,
        };
        let minutes = (!is_plain).then_some(left + LESSON_MINUTES * lessons_left);
        Plan { step, minutes, has_begun: lessons.has_begun(), streak: puzzles.streak(app.now()) }
    }
}
