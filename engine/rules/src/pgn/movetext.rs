//! Plays the moves of one game, and watches for signs that some of its main line were lost.

use std::mem;

use super::{
    Cause, MAX_NESTING,
    annotations::Annotations,
    error::Fault,
    letters::Letters,
    lexer::{Gap, Kind, Token},
    numbering::{Fit, Numbering},
};
use crate::{
    DrawRule, Game, Move, Position, SanError, Side,
    text::{excerpt, is_space},
    tree::{
        MAX_MOVES, Tree,
        glyph::{DIAGRAM, NOVELTY},
        note::without_braces,
    },
};

/// A game that was read to its end.
#[derive(Debug)]
pub(super) struct Moves {
    pub game: Game,
    pub tree: Tree,
    /// The offset of each move of the main line.
    pub places: Vec<usize>,
    /// The faults in its variations.
    pub slips: Vec<Fault>,
    pub letters: Letters,
}

/// The moves read so far. After a fault it follows only the structure, to find the game's end.
#[derive(Debug)]
pub(super) struct Movetext {
    game: Game,
    places: Vec<usize>,
    annotations: Annotations,
    letters: Letters,
    /// A letter that stood alone, and its offset. It is a mark unless it belongs to the next word.
    loose_letter: Option<(usize, char)>,
    fault: Option<Fault>,
    has_tags: bool,
    /// Main-line moves met, whether or not they were played.
    moves_met: usize,
    /// Whether the last token was a move number.
    at_number: bool,
    depth: usize,
    /// Where the outermost open variation began.
    variation_at: usize,
    numbering: Numbering,
    /// What to report if the next number counts on from a wrong one.
    slip: Option<Fault>,
    /// A sign that moves were lost, until a number shows that they were not.
    doubt: Option<Fault>,
}

impl Movetext {
    pub fn new(start: Result<Position, Fault>, has_tags: bool, letters: Letters) -> Self {
        let (start, fault) = match start {
            Ok(start) => (start, None),
            Err(fault) => (Position::default(), Some(fault)),
        };
        Self {
            numbering: Numbering::new(start != Position::default()),
            annotations: Annotations::new(start.clone()),
            game: Game::new(start, DrawRule::Automatic),
            places: Vec::new(),
            letters,
            loose_letter: None,
            fault,
            has_tags,
            moves_met: 0,
            at_number: false,
            depth: 0,
            variation_at: 0,
            slip: None,
            doubt: None,
        }
    }

    pub fn in_variation(&self) -> bool {
        self.depth > 0
    }

    pub fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether words may stand here. After a number only a move may.
    pub fn may_be_interrupted(&self) -> bool {
        self.is_sound() && !self.at_number && self.moves_met > 0
    }

    /// Whether `token` shows that this game stopped with no result, and another has begun.
    pub fn is_ended_by(&self, token: &Token<'_>) -> bool {
        match token.kind {
            Kind::Tag(..) => true,
            Kind::BrokenTag(_) => token.gap == Gap::BlankLine && !self.in_variation(),
            Kind::Number { number: 1, black: false } => {
                token.gap != Gap::Space && self.moves_met >= 2 && !self.in_variation()
            }
            _ => false,
        }
    }

    pub fn accept(&mut self, Token { kind, at, .. }: Token<'_>) {
        let follows_number = mem::replace(&mut self.at_number, matches!(kind, Kind::Number { .. }));
        self.settle_loose_letter(if let Kind::Word(word, _) = kind { word } else { "" });
        match kind {
            Kind::UnclosedComment => self.fail(at, Cause::UnclosedComment),
            Kind::OpenVariation => self.open_variation(at),
            Kind::CloseVariation if self.in_variation() => self.close_variation(at),
            Kind::Word(..) | Kind::NullMove(_) if self.fault.is_some() => {
                self.moves_met += usize::from(!self.in_variation());
            }
            _ if self.fault.is_some() || self.annotations.is_skipping() => {}
            Kind::Word("TN", _) if !follows_number => self.annotations.mark(NOVELTY),
            Kind::Word(letter @ ("N" | "D"), _) if !follows_number && self.moves_met > 0 => {
                self.loose_letter = letter.chars().next().map(|letter| (at, letter));
            }
            Kind::Word(word, signs) => self.play_word(at, word, signs),
            Kind::NullMove(signs) => self.play(at, Ok(Move::NULL), signs),
            Kind::Signs(signs) => self.annotations.signs(signs),
            Kind::Mark(mark) => self.annotations.mark(mark),
            Kind::Time(time) => self.annotations.time(time),
            Kind::Command(command) => self.annotations.comment(&without_braces(command)),
            Kind::Number { number, black } => self.check_number(at, number, black),
            Kind::BraceComment(comment) => {
                self.weigh_brace_comment(at, comment);
                self.annotations.comment(comment);
            }
            Kind::LineComment(comment) => {
                self.weigh_line_comment(at, comment);
                self.annotations.aside(comment.trim());
            }
            // Numbering in the style `1) e4`.
            Kind::CloseVariation if follows_number => {}
            Kind::CloseVariation => self.fail(at, Cause::Stray(')')),
            Kind::Stray(bracket) => self.fail_line(at, Cause::Stray(bracket)),
            Kind::BrokenTag(text) => self.fail_line(at, Cause::Tag(excerpt(text))),
            Kind::Result(_) if self.in_variation() => {}
            // A result on a later line shows that the semicolon was meant as a comment.
            Kind::Result(_) => drop(self.doubt.take_if(|d| d.cause == Cause::MovesAfterSemicolon)),
            Kind::Tag(..) | Kind::Ignored => {}
        }
    }

    pub fn fail(&mut self, at: usize, cause: Cause) {
        if self.fault.is_none() {
            self.fault = Some(self.fault_here(at, cause));
        }
    }

    pub fn finish(mut self, text: &str) -> Result<Moves, Fault> {
        self.settle_loose_letter("");
        if self.in_variation() {
            self.fail(self.variation_at, Cause::UnclosedVariation);
        }
        // A game may stop at a bare number, and then no move was given to the wrong side.
        let now = self.fault_here(0, Cause::MissingWhiteMove);
        self.doubt.take_if(|doubt| (&doubt.cause, doubt.turn) == (&now.cause, now.turn));
        if let Some(fault) = self.fault.or(self.doubt) {
            return Err(fault);
        }
        let (tree, slips) = self.annotations.finish(text);
        let (game, places, letters) = (self.game.judged(), self.places, self.letters);
        Ok(Moves { game, tree, places, slips, letters })
    }

    fn fault_here(&self, at: usize, cause: Cause) -> Fault {
        let position = self.game.position();
        Fault { at, turn: Some((position.turn(), position.move_number())), cause }
    }

    fn open_variation(&mut self, at: usize) {
        if !self.in_variation() {
            self.variation_at = at;
        }
        self.depth += 1;
        if self.depth > MAX_NESTING {
            self.fail(at, Cause::TooDeep);
        } else if self.is_sound() {
            let plies = self.game.plies().len();
            self.annotations.open(at, self.game.position_at(plies.saturating_sub(1)));
        }
    }

    fn close_variation(&mut self, at: usize) {
        self.depth -= 1;
        if self.is_sound() {
            self.annotations.close(at);
        }
    }

    /// Gives up on the line that is being read, which in a variation is that alone.
    fn fail_line(&mut self, at: usize, cause: Cause) {
        if self.in_variation() { self.annotations.spoil(at, cause) } else { self.fail(at, cause) }
    }

    fn parse(&mut self, word: &str) -> Result<Move, SanError> {
        self.letters.parse(word, self.annotations.position().unwrap_or(self.game.position()))
    }

    /// `N f3` may be a knight's move with a space in it, so there `N` is no novelty.
    fn settle_loose_letter(&mut self, next: &str) {
        let Some((at, letter)) = self.loose_letter.take() else { return };
        if self.parse(&format!("{letter}{next}")).is_ok() {
            self.fail_line(at, SanError::Syntax(letter.into()).into());
        } else {
            self.annotations.mark(if letter == 'N' { NOVELTY } else { DIAGRAM });
        }
    }

    fn play_word(&mut self, at: usize, word: &str, signs: &str) {
        let mv = self.parse(word);
        // ChessBase writes a novelty's mark with no space before it.
        let bare = word.strip_suffix('N').filter(|_| mv.is_err());
        match bare.map(|bare| (bare, self.parse(bare))) {
            Some((bare, Ok(novelty))) => {
                self.play(at, Ok(novelty), &bare[bare.trim_end_matches(['!', '?']).len()..]);
                self.annotations.mark(NOVELTY);
            }
            _ => self.play(at, mv.map_err(Cause::Move), signs),
        }
    }

    fn play(&mut self, at: usize, mv: Result<Move, Cause>, signs: &str) {
        if self.annotations.size() >= MAX_MOVES {
            self.fail(at, Cause::TooManyMoves);
        } else if self.in_variation() {
            self.annotations.play(at, mv);
        } else {
            self.play_main(at, mv);
        }
        self.annotations.signs(signs);
    }

    fn play_main(&mut self, at: usize, mv: Result<Move, Cause>) {
        self.moves_met += 1;
        let played = mv.and_then(|mv| Ok(self.game.record(mv)?));
        match (played, self.game.plies().last()) {
            (Err(cause), _) => {
                self.fault = self.doubt.take();
                self.fail(at, cause);
            }
            (Ok(()), Some(ply)) => {
                self.places.push(at);
                self.annotations.extend_main_line(ply.mv, ply.san.clone());
            }
            (Ok(()), None) => {}
        }
    }

    fn check_number(&mut self, at: usize, number: u32, black: bool) {
        if let Some(position) = self.annotations.position() {
            // Such a line goes on from the move before it, and does not replace it.
            if black && position.turn() == Side::White {
                self.annotations.spoil(at, Cause::MissingWhiteMove);
            }
            return;
        }
        let here = self.fault_here(at, Cause::Numbering(number));
        match self.numbering.check(number, self.game.position().move_number()) {
            Fit::Due => self.doubt = None,
            _ if self.doubt.is_some() => self.fault = self.doubt.take(),
            // With no tags, these moves are the rest of the game before, not a game from the start.
            _ if !self.has_tags && self.moves_met == 0 => self.fault = Some(here),
            Fit::Slip => self.slip = Some(here),
            Fit::Jump => self.fault = self.slip.take(),
        }
        if black && self.game.position().turn() == Side::White {
            self.doubt = Some(self.fault_here(at, Cause::MissingWhiteMove));
        }
    }

    /// A comment that lacks its `}` runs on to the end of the next one, over the moves between.
    fn weigh_brace_comment(&mut self, at: usize, comment: &str) {
        if let Some((swallowed, _)) = comment.split_once('{').filter(|_| !self.in_variation())
            && words(swallowed).any(|word| self.game.position().parse_san(word).is_ok())
        {
            self.doubt = Some(self.fault_here(at, Cause::UnclosedComment));
        }
    }

    /// People who do not know PGN write `1. e4 e5; 2. Nf3`.
    fn weigh_line_comment(&mut self, at: usize, comment: &str) {
        let (position, mut words) = (self.game.position(), words(comment));
        if !self.in_variation()
            && words.next().is_some_and(|number| number.parse() == Ok(position.move_number()))
            && words.next().is_some_and(|word| position.parse_san(word).is_ok())
        {
            self.doubt = Some(self.fault_here(at, Cause::MovesAfterSemicolon));
        }
    }
}

fn words(comment: &str) -> impl Iterator<Item = &str> {
    comment.split(|symbol| is_space(symbol) || ".…;".contains(symbol)).filter(|w| !w.is_empty())
}
