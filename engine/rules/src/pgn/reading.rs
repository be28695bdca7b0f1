//! Reads the moves of one game, in the one language in which they are legal.

use super::{
    Cause, GameResult,
    error::Fault,
    letters::Letters,
    lexer::{Gap, Kind, Lexer, Token},
    movetext::{Moves, Movetext},
    prose::{self, Scan},
    tag,
};
use crate::{Position, SanError, text::excerpt};

/// With fewer plies and no result, moves in a sentence are only talk about an opening.
const TOLD_PLIES: usize = 3;

/// The moves of one game, and what stands above them.
pub(super) struct Passage<'a> {
    pub text: &'a str,
    pub tags: &'a [(String, String)],
    pub start: Result<Position, Fault>,
    /// It lies in a chat export.
    pub is_chat: bool,
}

/// What came of reading a [`Passage`] in one language.
pub(super) struct Reading {
    pub moves: Moves,
    pub result: Option<GameResult>,
    /// It is no game, but a move or two that a sentence mentions.
    pub is_mention: bool,
    end: Lexer,
}

impl Passage<'_> {
    /// English is the standard, so it stands wherever it is legal.
    pub fn read(&self, lexer: &mut Lexer) -> Result<Reading, Fault> {
        let from = *lexer;
        let english = match self.read_in(None, lexer) {
            Err(fault) if matches!(fault.cause, Cause::Move(_)) => fault,
            Ok(reading) => return self.with_foreign_variations(reading, from),
            Err(fault) => return Err(fault),
        };
        if !Letters::may_tell(&self.text[from.offset()..lexer.offset()]) {
            return Err(english);
        }
        let (mut sound, mut furthest, mut is_odd) = (None::<Reading>, None::<Fault>, false);
        for letters in Letters::others() {
            match (self.read_in(Some(letters), &mut from.clone()), &sound) {
                (Ok(other), _) if !other.moves.letters.is_telling => {}
                (Ok(other), _) if !other.moves.letters.is_consistent() => is_odd = true,
                (Ok(other), Some(first)) if other.moves.game != first.moves.game => {
                    *lexer = first.end;
                    return Err(self.doubt(&first.moves, &other.moves));
                }
                (Ok(other), Some(first)) if other.moves.slips.len() >= first.moves.slips.len() => {}
                (Ok(other), _) => sound = Some(other),
                (Err(fault), _) if fault.is_better_than(furthest.as_ref().unwrap_or(&english)) => {
                    furthest = Some(fault);
                }
                (Err(_), _) => {}
            }
        }
        if let Some(reading) = sound {
            *lexer = reading.end;
            return Ok(reading);
        }
        let word = self.word_at(english.at);
        if is_odd {
            let (pawn, knight) =
                (word.replacen(['P', 'p'], "", 1), word.replacen(['P', 'p'], "N", 1));
            return Err(Fault { cause: Cause::Letter(word, pawn, knight), ..english });
        }
        // If the letter at fault is an English one, nothing points to another language.
        let is_foreign = matches!(english.cause, Cause::Move(SanError::Syntax(_)));
        Err(match furthest.filter(|_| is_foreign) {
            Some(Fault { cause: Cause::Move(SanError::Syntax(other)), at, turn })
                if Letters::any_fits(&other) =>
            {
                Fault { at, turn, cause: Cause::MixedLetters(word, other) }
            }
            Some(fault) => fault,
            None => english,
        })
    }

    /// The main line may be legal in English by chance, while a variation shows another language.
    fn with_foreign_variations(&self, english: Reading, from: Lexer) -> Result<Reading, Fault> {
        let is_foreign = |it: &Fault| matches!(&it.cause, Cause::Move(SanError::Syntax(word)) if Letters::any_fits(word));
        let others = Letters::others().filter(|_| english.moves.slips.iter().any(is_foreign));
        let mut whole = others
            .filter_map(|letters| self.read_in(Some(letters), &mut from.clone()).ok())
            .filter(|it| it.moves.slips.is_empty() && it.moves.letters.is_consistent());
        let Some(first) = whole.next() else { return Ok(english) };
        match whole.find(|other| other.moves.game != first.moves.game) {
            Some(other) => Err(self.doubt(&first.moves, &other.moves)),
            None => Ok(first),
        }
    }

    /// With `letters` it is a trial, which stops at its first fault.
    fn read_in(&self, letters: Option<Letters>, lexer: &mut Lexer) -> Result<Reading, Fault> {
        let (text, has_tags) = (self.text, !self.tags.is_empty());
        let mut moves = Movetext::new(self.start.clone(), has_tags, letters.unwrap_or_default());
        let mut talk = Talk { is_chat: self.is_chat, has_tags, ..Talk::default() };
        let both_forfeit = tag::find(self.tags, "Result") == Some("0-0");
        let mut result = None;
        while result.is_none()
            && (letters.is_none() || moves.is_sound())
            && (moves.in_variation() || talk.pass(text, lexer, &moves))
            && let Some(mut token) = lexer.next_unless(text, |token| moves.is_ended_by(token))
        {
            // A double forfeit is spelled like castling.
            if both_forfeit
                && token.kind == Kind::Word("0-0", "")
                && lexer.clone().next(text).is_none_or(|next| moves.is_ended_by(&next))
            {
                token.kind = Kind::Result(GameResult::Unknown);
            }
            if let Kind::Result(written) = token.kind {
                result = Some(written).filter(|_| !moves.in_variation());
            }
            talk.is_numbered |= matches!(token.kind, Kind::Number { .. });
            moves.accept(token);
        }
        let end = lexer.offset();
        self.read_last_words(lexer, &mut moves);
        let result = tag::result(self.tags, result).unwrap_or_else(|cause| {
            moves.fail(end, cause);
            None
        });
        let moves = moves.finish(text)?;
        let is_short = moves.game.plies().len() < TOLD_PLIES && result.is_none();
        Ok(Reading { moves, result, is_mention: talk.has_interrupted && is_short, end: *lexer })
    }

    /// The comments and variations that follow the result. With no tags, a new line may begin another game.
    fn read_last_words(&self, lexer: &mut Lexer, moves: &mut Movetext) {
        loop {
            let mut ahead = *lexer;
            let Some(token) = ahead.next(self.text).filter(|it| !moves.is_ended_by(it)) else {
                return;
            };
            let is_near =
                token.gap == Gap::Space || token.gap != Gap::BlankLine && !self.tags.is_empty();
            let is_note = match token.kind {
                Kind::BraceComment(_) => true,
                Kind::OpenVariation => {
                    let is_numbered = |next: Token| matches!(next.kind, Kind::Number { .. });
                    !self.tags.is_empty() && ahead.clone().next(self.text).is_some_and(is_numbered)
                }
                _ => false,
            };
            if !(is_near && is_note || moves.in_variation()) {
                return;
            }
            *lexer = ahead;
            moves.accept(token);
        }
    }

    /// Names the first move in which two readings differ.
    fn doubt(&self, first: &Moves, other: &Moves) -> Fault {
        let both = first.game.plies().iter().zip(other.game.plies());
        let ply = both.take_while(|(a, b)| a.mv == b.mv).count();
        let (at, position) = (first.places.get(ply).copied(), first.game.position_at(ply));
        let san = |it: &Moves| it.game.plies().get(ply).map(|it| it.san.clone());
        let [one, another] = [first, other].map(|it| san(it).unwrap_or_default());
        let at = at.or(first.places.last().copied()).unwrap_or_default();
        let turn = Some((position.turn(), position.move_number()));
        Fault { at, turn, cause: Cause::Letter(self.word_at(at), one, another) }
    }

    fn word_at(&self, at: usize) -> String {
        match Lexer::default().next(&self.text[at..]).map(|token| token.kind) {
            Some(Kind::Word(word, _)) => excerpt(word),
            _ => "?".to_owned(),
        }
    }
}

/// Passes over the words among the moves of a game that is told in a message. Words with a move among
/// them stay, and so are an error: dropping them might drop a part of the game.
#[derive(Default)]
struct Talk {
    has_tags: bool,
    is_chat: bool,
    /// A move number has been seen, in this message if it is a chat.
    is_numbered: bool,
    /// Words have followed a move on its line.
    has_interrupted: bool,
}

impl Talk {
    /// Gives whether the game goes on.
    fn pass(&mut self, text: &str, lexer: &mut Lexer, moves: &Movetext) -> bool {
        while let Some((gap, at)) = lexer.peek(text) {
            let header = (gap != Gap::Space).then(|| prose::chat_header(&text[at..])).flatten();
            if let Some(header) = header {
                (self.is_chat, self.is_numbered) = (true, false);
                let scan = Scan::of(&text[at + header..]);
                if scan.start.is_some() {
                    return false;
                }
                let is_talk = scan.only_mentions() && (scan.words > 0 || scan.result.is_none());
                lexer.skip_to(at + header + if is_talk { scan.end } else { 0 });
                continue;
            }
            let is_loose = self.is_numbered && (self.is_chat || !self.has_tags);
            if !is_loose || !moves.may_be_interrupted() || !begins_talk(&text[at..]) {
                break;
            }
            let scan = Scan::of(&text[at..]);
            let result = scan.result.filter(|_| gap == Gap::Space);
            let only_mentions = gap == Gap::BlankLine && scan.only_mentions();
            if scan.moves > 0 && !only_mentions && result.is_none()
                || scan.words == 0 && !text[at..].starts_with(')')
            {
                break;
            }
            self.has_interrupted |= gap == Gap::Space;
            match result {
                Some(result) => lexer.skip_to(at + result),
                None if scan.start.is_some() => return false,
                None => lexer.skip_to(at + scan.end),
            }
        }
        true
    }
}

fn begins_talk(text: &str) -> bool {
    match Lexer::default().next(text).map(|token| token.kind) {
        Some(Kind::Word(word, _)) => word != "TN" && !Letters::any_fits(word),
        // The game stood in brackets.
        Some(Kind::CloseVariation) => true,
        _ => false,
    }
}
