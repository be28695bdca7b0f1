//! Lines of the repertoire, played from memory against their replies.

use std::time::Duration;

use bisaat_puzzles::Date;
use bisaat_repertoire::{Entry, Repertoire};
use bisaat_rules::{DrawRule, Game, Move, Position, Side};
use rand::seq::SliceRandom;

use super::{Action, Openings, Screen};
use crate::{
    features::today::{self, Practice},
    prelude::*,
};

const REPLY_DELAY: Duration = Duration::from_millis(450);
/// The most lines at one sitting.
const LINES: usize = 8;

/// What the player is to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    /// Wait for the reply.
    Wait,
    /// Play their move.
    Recall,
    /// Play this one, which they meet for the first time.
    New(Move),
    /// Play this one, which they asked to be shown.
    Shown(Move),
    /// Play this one, and not the one that they tried.
    Wrong {
        /// The right one.
        right: Move,
        /// Theirs.
        tried: Move,
    },
    /// Find another. This one is in their repertoire too, but not in this line.
    Other(Move),
    /// Nothing: the line is over, and so many of its moves had to be shown.
    Done(usize),
}

/// A sitting, and the line in hand.
#[derive(Debug)]
pub struct Drill {
    sides: Vec<Side>,
    /// Nothing was due or new when it began, so any line will do.
    is_early: bool,
    /// The line's place, from 1.
    number: usize,
    side: Side,
    line: Vec<Move>,
    game: Game,
    /// What has been said of the move in hand.
    said: Option<Prompt>,
    shown: usize,
    /// The line is being gone through again, so nothing in it is new.
    is_repeat: bool,
    reply_at: Option<Instant>,
    /// First tries that the repertoire has yet to hear of: the index of each move, and whether it was right.
    answers: Vec<(usize, bool)>,
}

impl Drill {
    /// The player's side in this line.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The moves of it that have been played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its place, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The move that the player must find, if it is their turn.
    pub fn wanted(&self) -> Option<Move> {
        self.next().filter(|_| self.game.position().turn() == self.side)
    }

    /// What the player is to do, if this is their `repertoire`.
    pub fn prompt(&self, repertoire: &Repertoire) -> Prompt {
        let is_new = |mv| repertoire.entry(self.game.position(), mv).is_some_and(Entry::is_new);
        match (self.next(), self.wanted(), self.said) {
            (None, ..) => Prompt::Done(self.shown),
            (_, None, _) => Prompt::Wait,
            (.., Some(said)) => said,
            (_, Some(mv), _) if is_new(mv) && !self.is_repeat => Prompt::New(mv),
            _ => Prompt::Recall,
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        if cx.is_due(&mut self.reply_at) {
            self.play_next(cx);
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.reply_at
    }

    fn next(&self) -> Option<Move> {
        self.line.get(self.game.plies().len()).copied()
    }

    fn restart(&mut self, cx: &Context) {
        self.game = Game::new(Position::default(), DrawRule::ByClaim);
        (self.said, self.shown) = (None, 0);
        self.reply_at = (self.side == Side::Black).then_some(cx.now.steady + REPLY_DELAY);
    }

    fn play_next(&mut self, cx: &mut Context) {
        let Some(mv) = self.next() else { return };
        cx.cue_move(self.game.position(), mv);
        if self.game.play(mv).is_err() {
            self.line.truncate(self.game.plies().len());
        }
        self.said = None;
        match (self.next(), self.wanted()) {
            (None, _) => {
                today::note(Practice::Opening, cx);
                if self.shown == 0 {
                    cx.cue(Cue::Victory);
                }
            }
            (Some(_), None) => self.reply_at = Some(cx.now.steady + REPLY_DELAY),
            _ => {}
        }
    }

    /// Only the first try at a move counts.
    fn score(&mut self, right: bool) {
        let ply = self.game.plies().len();
        if !matches!(self.said, Some(Prompt::Wrong { .. } | Prompt::Shown(_))) {
            self.answers.push((ply, right));
            self.shown += usize::from(!right);
        }
    }
}

impl Openings {
    pub(super) fn begin_drill(&mut self, side: Option<Side>, cx: &mut Context) {
        if cx.is_on(Screen::Drill) {
            return;
        }
        self.save_answers(cx);
        let sides = side.map_or(Side::BOTH.into(), |side| vec![side]);
        let is_early = !self.has_work(&sides, cx.now.today());
        self.drill = self.choose(sides, is_early, 1, cx);
        if self.drill.is_some() {
            cx.open(Screen::Drill);
        }
    }

    pub(super) fn act_in_drill(&mut self, action: &Action, cx: &mut Context) {
        let has_more = self.has_more_lines(cx.now.today());
        let Some(drill) = self.drill.as_mut().filter(|_| cx.is_on(Screen::Drill)) else { return };
        match (action, drill.next(), drill.wanted()) {
            (Action::Hint, _, Some(mv)) => {
                drill.score(false);
                drill.said = Some(Prompt::Shown(mv));
            }
            (Action::Again, None, _) => {
                drill.is_repeat = true;
                drill.restart(cx);
            }
            (Action::Next, None, _) => {
                let (sides, is_early, next) =
                    (drill.sides.clone(), drill.is_early, drill.number + 1);
                self.drill = has_more.then(|| self.choose(sides, is_early, next, cx)).flatten();
            }
            _ => {}
        }
    }

    pub(super) fn try_move(&mut self, asked: Move, cx: &mut Context) {
        let Some(mut drill) = self.drill.take() else { return };
        let (repertoire, position) = (self.repertoire(drill.side), drill.game.position());
        if let Some((tried, right)) = position.resolve(asked).zip(drill.wanted()) {
            let prompt = drill.prompt(repertoire);
            if tried == right {
                drill.score(!matches!(prompt, Prompt::New(_)));
                drill.play_next(cx);
            } else if matches!(prompt, Prompt::Recall | Prompt::Other(_))
                && repertoire.entry(position, tried).is_some()
            {
                drill.said = Some(Prompt::Other(tried));
            } else {
                cx.cue(Cue::Wrong);
                drill.score(false);
                drill.said = Some(Prompt::Wrong { right, tried });
            }
        }
        self.drill = Some(drill);
    }

    /// A large repertoire is slow to save, so the answers wait until the line ends or is left.
    pub(super) fn settle_drill(&mut self, cx: &mut Context) {
        let is_over = self.drill.as_ref().is_some_and(|drill| drill.next().is_none());
        if is_over || !cx.is_on(Screen::Drill) || !cx.is_visible {
            self.save_answers(cx);
        }
        self.drill.take_if(|_| !cx.holds(Screen::Drill));
        if self.drill.is_none() && cx.is_on(Screen::Drill) {
            cx.back();
        }
    }

    /// Whether another line follows the one in hand.
    pub(super) fn has_more_lines(&self, today: Date) -> bool {
        let has_more = |drill: &Drill| drill.is_early || self.has_work(&drill.sides, today);
        self.drill.as_ref().is_some_and(|drill| drill.number < LINES && has_more(drill))
    }

    fn has_work(&self, sides: &[Side], today: Date) -> bool {
        let mut tallies = sides.iter().map(|&side| self.repertoire(side).tally(today));
        tallies.any(|tally| tally.due + tally.new > 0)
    }

    /// What is due comes before what is new.
    fn choose(
        &self,
        mut sides: Vec<Side>,
        is_early: bool,
        number: usize,
        cx: &mut Context,
    ) -> Option<Drill> {
        let today = cx.now.today();
        sides.shuffle(&mut cx.rng);
        let kinds: [&dyn Fn(&Entry) -> bool; 3] =
            [&|entry| entry.is_due(today), &Entry::is_new, &|_| is_early];
        let mut choices = kinds.iter().flat_map(|kind| sides.iter().map(move |&side| (kind, side)));
        let (side, line) = choices.find_map(|(kind, side)| {
            let line = self.repertoire(side).choose_line(kind, &self.surveyor.replies, &mut cx.rng);
            Some((side, line?))
        })?;
        let (game, said, shown, is_repeat, reply_at, answers) = Default::default();
        let mut drill = Drill {
            sides,
            is_early,
            number,
            side,
            line,
            game,
            said,
            shown,
            is_repeat,
            reply_at,
            answers,
        };
        drill.restart(cx);
        Some(drill)
    }

    fn save_answers(&mut self, cx: &Context) {
        let Some(drill) = self.drill.as_ref().filter(|it| !it.answers.is_empty()) else { return };
        let (side, mut editor) = (drill.side, self.editor(drill.side, cx));
        for &(ply, right) in &drill.answers {
            editor.answer(drill.game.position_at(ply), drill.line[ply], right, cx.now.today());
        }
        self.drill.iter_mut().for_each(|drill| drill.answers.clear());
        self.save(side, editor);
    }
}
