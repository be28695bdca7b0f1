//! Finds where a game begins, and reads its tags.

use super::{
    Cause, MAX_TAGS,
    error::Fault,
    lexer::{Gap, Kind, Lexer, Token},
    prose::{self, Scan},
    tag,
};
use crate::text::excerpt;

/// The tags of one game.
#[derive(Debug, Default)]
pub(super) struct Header {
    pub tags: Vec<(String, String)>,
    pub fault: Option<Fault>,
    /// Where the tag stands that sets the position or the variant.
    pub at: usize,
    /// The game is in a message of a chat export.
    pub is_chat: bool,
}

impl Header {
    /// Reads up to the moves, or the comments before them. It gives nothing if no game is left.
    pub fn read(text: &str, lexer: &mut Lexer) -> Option<Self> {
        let mut header = Self::default();
        let mut bare_fen = None;
        // Where the comments begin that no tag or prose has followed.
        let mut comments = None;
        loop {
            let (is_blank, before) = (header.tags.is_empty() && header.fault.is_none(), *lexer);
            if is_blank {
                bare_fen = header.skip_prose(text, lexer).or(bare_fen);
            }
            comments.take_if(|_| lexer.offset() != before.offset());
            let before = *lexer;
            let Some(token) = lexer.next_unless(text, |token| header.is_ended_by(token)) else {
                if is_blank {
                    header.fault =
                        bare_fen.map(|at| Fault { at, turn: None, cause: Cause::BareFen });
                }
                let has_game = !is_blank || lexer.peek(text).is_some();
                *lexer = comments.filter(|_| has_game).unwrap_or(*lexer);
                return has_game.then_some(header);
            };
            let added = match token.kind {
                Kind::Tag(name, value) => header.add(token.at, name, value),
                Kind::BrokenTag(text) => Err(Cause::Tag(excerpt(text))),
                Kind::Ignored => continue,
                _ => {
                    comments.get_or_insert(before);
                    continue;
                }
            };
            comments = None;
            if let Err(cause) = added {
                header.fault.get_or_insert(Fault { at: token.at, turn: None, cause });
            }
        }
    }

    /// Passes over what can be no part of a game, and gives the offset of the last FEN in it.
    fn skip_prose(&mut self, text: &str, lexer: &mut Lexer) -> Option<usize> {
        let mut fen_at = None;
        while let Some((gap, at)) = lexer.peek(text) {
            let rest = &text[at..];
            // Even a broken tag counts, since it might have set the position.
            let is_tag =
                rest.strip_prefix('[').is_some_and(|it| it.starts_with(char::is_alphabetic));
            let is_first_result = lexer.offset() == 0 && rest.trim_end() == "*";
            if is_tag || is_first_result || rest.starts_with([';', '%', '(']) {
                break;
            }
            let header = (gap != Gap::Space).then(|| prose::chat_header(rest)).flatten();
            self.is_chat |= header.is_some();
            let from = at + header.unwrap_or(0);
            let scan = Scan::of(&text[from..]);
            fen_at = scan.has_fen.then_some(from).or(fen_at);
            let holds_moves = scan.start.is_none() && scan.holds_moves(header.is_some());
            let end = if holds_moves { from } else { from + scan.end };
            if end > at {
                lexer.skip_to(end);
            }
            if end == at || holds_moves || scan.start.is_some() {
                break;
            }
        }
        fen_at
    }

    fn is_ended_by(&self, token: &Token<'_>) -> bool {
        match token.kind {
            // A broken tag before a blank line is no part of the game that follows it.
            Kind::Tag("Event", _) if self.fault.is_some() && token.gap == Gap::BlankLine => true,
            // A game may have tags and nothing else, so a tag that comes again may begin the next.
            Kind::Tag(name, _) if is_one_of(name, &["Event", "Site", "Date", "White", "FEN"]) => {
                let opens_roster = name == "Event" && self.tags.len() > 1;
                (token.gap == Gap::BlankLine || opens_roster)
                    && tag::find(&self.tags, name).is_some()
            }
            Kind::Tag(..) | Kind::BrokenTag(_) => false,
            Kind::BraceComment(comment) => comment.contains('{') && !self.tags.is_empty(),
            Kind::LineComment(_) | Kind::Command(_) | Kind::Ignored => false,
            Kind::Mark(_) | Kind::Signs(_) => false,
            _ => true,
        }
    }

    fn add(&mut self, at: usize, name: &str, value: String) -> Result<(), Cause> {
        if self.fault.is_some() {
            return Ok(());
        }
        if is_one_of(name, &["FEN", "Variant"]) {
            self.at = at;
        }
        let is_full = self.tags.len() >= MAX_TAGS;
        match self.tags.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) if *old != value && is_one_of(name, &["FEN", "Variant", "Result"]) => {
                return Err(Cause::ConflictingTag(name.to_owned()));
            }
            Some((_, old)) => *old = value,
            None if is_full => return Err(Cause::TooManyTags),
            None => self.tags.push((name.to_owned(), value)),
        }
        Ok(())
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}
