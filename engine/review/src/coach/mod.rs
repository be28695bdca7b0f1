//! A coach beside the board: when to speak, and what to say.

mod remark;
mod study;

use bisaat_rules::Move;

pub use self::{
    remark::{Mood, Remark},
    study::{Study, Topic, clue},
};
use crate::Label;

/// With less of a win chance than this before a move, a warning would only rub it in.
const HOPE: f64 = 10.0;
/// More questions than this about one position would be nagging.
const WARNINGS_IN_A_ROW: usize = 2;
/// After a warning that was overruled, so many plies pass before the next.
const RESPITE: usize = 4;

/// How much to say to a player of some level.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Manner {
    /// The least loss of win chance that is questioned.
    warns_from: f64,
    /// The fewest plies from one remark that was not asked for to the next.
    pause: usize,
    /// Whether a plain capture is worth a word, as a threat, a chance or a feat.
    minds_captures: bool,
}

impl Manner {
    fn of(rating: u16) -> Self {
        match rating {
            ..1000 => Self { warns_from: 15.0, pause: 4, minds_captures: true },
            1000..1500 => Self { warns_from: 15.0, pause: 8, minds_captures: false },
            1500.. => Self { warns_from: 22.0, pause: 16, minds_captures: false },
        }
    }
}

/// The coach of one game. It remembers what it has said, so that it does not nag.
#[derive(Debug, Clone, PartialEq)]
pub struct Coach {
    manner: Manner,
    /// The length of the game at the last remark.
    spoke_at: Option<usize>,
    /// The moves that were questioned when the game was this long.
    questioned: (usize, Vec<Move>),
    /// The last of those has yet to be taken back or let stand.
    is_unanswered: bool,
    overruled_at: Option<usize>,
}

impl Coach {
    /// For a player of this rating.
    pub fn new(rating: u16) -> Self {
        let manner = Manner::of(rating);
        let (spoke_at, questioned, is_unanswered, overruled_at) = Default::default();
        Self { manner, spoke_at, questioned, is_unanswered, overruled_at }
    }

    /// Whether it might speak of the opponent's move that made the game `plies` long.
    pub fn may_speak(&self, plies: usize) -> bool {
        // After a takeback the last remark may lie ahead.
        self.spoke_at.is_none_or(|then| plies.abs_diff(then) >= self.manner.pause)
    }

    /// What to say, once `study` has no more questions.
    pub fn remark(&mut self, study: &Study) -> Option<Remark> {
        let plies = study.plies();
        let remark = match study.topic() {
            Topic::WrongTry => None,
            Topic::OwnMove if self.questions(study) => return study.warning(),
            Topic::OwnMove => study.praise(self.manner.minds_captures),
            Topic::TheirMove => {
                let minds = self.manner.minds_captures;
                study.slip(minds).or_else(|| study.threat(minds))
            }
        };
        // A feat that the coach has just pointed to is answered at once, and else praise is rare.
        let answers = self.spoke_at == Some(plies - 1) && study.topic() == Topic::OwnMove;
        let remark = remark.filter(|_| answers || self.may_speak(plies))?;
        self.spoke_at = Some(plies);
        Some(remark)
    }

    /// Keeps up with the game, which is now `plies` long. `overruled_at` is how long it was when
    /// the player last let a move stand that was questioned.
    pub fn follow(&mut self, plies: usize, overruled_at: Option<usize>) {
        self.overruled_at = overruled_at.or(self.overruled_at);
        self.is_unanswered &= plies == self.questioned.0 && overruled_at != Some(plies);
    }

    fn questions(&mut self, study: &Study) -> bool {
        let Some((mv, reviewed, chance)) = study.verdict() else { return false };
        let (plies, Manner { warns_from, minds_captures, .. }) = (study.plies(), self.manner);
        let is_gift = reviewed.label == Label::Mistake
            && Label::for_loss(reviewed.loss()) < Label::Mistake
            && minds_captures;
        if self.questioned.0 != plies {
            self.questioned = (plies, Vec::new());
        }
        if self.is_unanswered && self.questioned.1.last() == Some(&mv) {
            return true;
        }
        let asks = (reviewed.loss() >= warns_from || is_gift)
            && chance + reviewed.loss() >= HOPE
            && self.overruled_at.is_none_or(|then| !(then..=then + RESPITE).contains(&plies))
            && self.questioned.1.len() < WARNINGS_IN_A_ROW
            && !self.questioned.1.contains(&mv);
        self.questioned.1.extend(asks.then_some(mv));
        self.is_unanswered = asks;
        asks
    }
}
