//! Draws a repertoire from the player's own games. The engine checks each of their usual moves, and
//! puts its own in the place of a fault.

use std::collections::BTreeSet;

use bisaat_protocol::{Answer, Question};
use bisaat_review::Reviewer;
use bisaat_rules::{DrawRule, Game, Move, Position, Side};

use crate::{Key, Repertoire};

/// The most moves of the player's that are checked. More could not be learnt at once.
const MOST_MOVES: usize = 60;
/// A position belongs if so many games reached it.
const LEAST_GAMES: u32 = 2;

/// How often each move was played in a position, commonest first.
pub type Played<'a> = &'a dyn Fn(&Position) -> Vec<(Move, u32)>;

/// A usual move that was replaced.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mend {
    /// The moves that lead to it.
    pub line: Vec<Move>,
    /// The position.
    pub position: Position,
    /// The player's move.
    pub usual: Move,
    /// The engine's.
    pub better: Move,
}

/// Ask the engine each [`question`](Self::question), and hand back its answer.
#[derive(Debug, Clone)]
pub struct Builder {
    side: Side,
    /// Lines to go on with, and how many games followed each.
    open: Vec<(u32, Game)>,
    seen: BTreeSet<Key>,
    /// A line that ends in the player's usual move, how many games that was, and the check on it.
    checking: Option<(u32, Game, Reviewer)>,
    checked: usize,
    lines: Vec<Vec<Move>>,
    mends: Vec<Mend>,
}

impl Builder {
    /// Begins with the commonest lines.
    pub fn new(side: Side) -> Self {
        let start = Game::new(Position::default(), DrawRule::ByClaim);
        let (seen, checking, checked, lines, mends) = Default::default();
        Self { side, open: vec![(u32::MAX, start)], seen, checking, checked, lines, mends }
    }

    /// What to ask next, or nothing once it is done. Where `known` has a move already, that stays.
    pub fn question(&mut self, known: &Repertoire, played: Played) -> Option<Question> {
        loop {
            if let Some(question) = self.checking.as_ref().and_then(|it| it.2.question()) {
                return Some(question);
            }
            if let Some((games, game, reviewer)) = self.checking.take() {
                self.settle(games, game, &reviewer);
            }
            let (games, game) = self.open.pop().filter(|_| self.checked < MOST_MOVES)?;
            if self.seen.insert(Key::of(game.position())) {
                self.go_on(games, &game, known, played(game.position()));
            } else if game.position().turn() == self.side {
                // It transposes, so its last reply leads into a line that is there.
                self.lines.push(game.line().moves);
            }
        }
    }

    /// Takes the answer to the last question.
    pub fn take(&mut self, answer: Answer) {
        if let Some((.., reviewer)) = &mut self.checking {
            reviewer.take(answer);
        }
    }

    /// How far it has got, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let all = (self.checked + self.open.len() + 1).min(MOST_MOVES);
        self.checked as f64 / all as f64
    }

    /// The lines so far.
    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// The moves in them that are the engine's.
    pub fn mends(&self) -> &[Mend] {
        &self.mends
    }

    fn go_on(&mut self, games: u32, game: &Game, known: &Repertoire, played: Vec<(Move, u32)>) {
        let position = game.position();
        if position.turn() != self.side {
            for (mv, games) in played.into_iter().filter(|it| it.1 >= LEAST_GAMES) {
                after(game, mv).into_iter().for_each(|game| self.queue(games, game));
            }
        } else if let Some(game) = known.moves(position).first().and_then(|it| after(game, it.mv)) {
            self.lines.push(game.line().moves);
            self.queue(games, game);
        } else if let Some(&(mv, games)) = played.first().filter(|it| it.1 >= LEAST_GAMES) {
            let check = |game: Game| (games, game.clone(), Reviewer::of_last_move(&game));
            self.checking = after(game, mv).map(check);
        }
    }

    fn settle(&mut self, games: u32, mut game: Game, reviewer: &Reviewer) {
        let fault = reviewer.last().map(|it| it.0).filter(|it| it.label.is_fault());
        if let Some((better, usual)) = fault.and_then(|it| it.best.zip(game.line().moves.pop())) {
            game.take_back_to(game.plies().len() - 1);
            let (line, position) = (game.line().moves, game.position().clone());
            let Some(mended) = after(&game, better) else { return };
            self.mends.push(Mend { line, position, usual, better });
            game = mended;
        }
        self.checked += 1;
        self.lines.push(game.line().moves);
        self.queue(games, game);
    }

    fn queue(&mut self, games: u32, game: Game) {
        self.open.insert(self.open.partition_point(|it| it.0 < games), (games, game));
    }
}

fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut game = game.clone();
    game.play(mv).ok().map(|()| game)
}
