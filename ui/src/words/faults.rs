//! What is wrong with a FEN or a PGN, in words.

use bisaat_rules::{
    FenError, MAX_PLIES, SanError,
    pgn::{Cause, GameError, MAX_FILE_BYTES, MAX_NESTING, MAX_TAGS, ReadError},
    tree::MAX_MOVES,
};

use super::{chess::side_name, isolate};

pub fn fen(error: &FenError) -> String {
    match error {
        FenError::Empty => t!("fen-empty"),
        FenError::RankCount(count) => t!("fen-rank-count", count = count),
        FenError::RankLength(rank) => t!("fen-rank-length", rank = *rank as usize + 1),
        FenError::Symbol(symbol) => quoting("fen-symbol", &symbol.to_string()),
        FenError::NoTurn => t!("fen-no-turn"),
        FenError::Turn(text) => quoting("fen-turn", text),
        FenError::Castling(text) => quoting("fen-castling", text),
        FenError::EnPassant(text) => quoting("fen-en-passant", text),
        FenError::Counter(text) => quoting("fen-counter", text),
        FenError::Trailing(text) => quoting("fen-trailing", text),
        FenError::KingCount(side, count) => t!("fen-kings", side = side_name(*side), count = count),
        FenError::TooManyPawns(side) => t!("fen-pawns", side = side_name(*side)),
        FenError::TooManyPieces(side) => t!("fen-pieces", side = side_name(*side)),
        FenError::PawnOnBackRank(square) => quoting("fen-pawn-square", &square.to_string()),
        FenError::KingsTouch => t!("fen-kings-touch"),
        FenError::WaitingSideInCheck(side) => t!("fen-waiting-check", side = side_name(*side)),
        FenError::TooManyCheckers(side) => t!("fen-checkers", side = side_name(*side)),
    }
}

pub fn pgn(error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => t!("pgn-too-large", limit = MAX_FILE_BYTES >> 20),
        ReadError::NotText(kind) => t!("pgn-not-text", kind = *kind),
        ReadError::NoGames => t!("pgn-no-games"),
        ReadError::Game(error) => game(error),
    }
}

pub fn game(GameError { game, line, turn, cause }: &GameError) -> String {
    let turn = match turn {
        Some((side, number)) => t!("pgn-move", side = side_name(*side), number = number),
        None => t!("pgn-before-moves"),
    };
    t!("pgn-place", game = game, line = line, turn = turn, cause = in_game(cause))
}

fn in_game(cause: &Cause) -> String {
    match cause {
        Cause::Move(SanError::Syntax(text)) => quoting("pgn-not-a-move", text),
        Cause::Move(SanError::Illegal(text)) => quoting("pgn-illegal", text),
        Cause::Move(SanError::Ambiguous(text)) => quoting("pgn-ambiguous", text),
        Cause::Move(SanError::NoPromotion(text)) => quoting("pgn-no-promotion", text),
        Cause::Letter(text, one, other) => {
            t!("pgn-letter", text = isolate(text), one = one, other = other)
        }
        Cause::MixedLetters(one, other) => {
            t!("pgn-mixed-letters", one = isolate(one), other = isolate(other))
        }
        Cause::PassInCheck => t!("pgn-pass-in-check"),
        Cause::Fen(error) => t!("pgn-fen", cause = fen(error)),
        Cause::Variant(text) => quoting("pgn-variant", text),
        Cause::Tag(text) => quoting("pgn-tag", text),
        Cause::ConflictingTag(text) => quoting("pgn-tag-twice", text),
        Cause::ConflictingResult { tag, text } => {
            t!("pgn-results", tag = tag.as_str(), text = text.as_str())
        }
        Cause::Numbering(number) => t!("pgn-numbering", number = number),
        Cause::MissingWhiteMove => t!("pgn-no-white-move"),
        Cause::BareFen => t!("pgn-bare-fen"),
        Cause::UnclosedComment => t!("pgn-open-comment"),
        Cause::MovesAfterSemicolon => t!("pgn-semicolon"),
        Cause::UnclosedVariation => t!("pgn-open-variation"),
        Cause::VariationFirst => t!("pgn-variation-first"),
        Cause::Stray(bracket) => quoting("pgn-stray", &bracket.to_string()),
        Cause::TooManyTags => t!("pgn-many-tags", limit = MAX_TAGS),
        Cause::TooDeep => t!("pgn-too-deep", limit = MAX_NESTING),
        Cause::TooLong => t!("pgn-too-long", limit = MAX_PLIES),
        Cause::TooManyMoves => t!("pgn-too-many-moves", limit = MAX_MOVES),
    }
}

/// A message about `$text`, a part of what the player gave.
fn quoting(id: &str, text: &str) -> String {
    t!(id, text = isolate(text))
}
