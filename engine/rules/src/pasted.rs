//! Finds the FEN in what people paste: a link, a tag, a line of EPD or a sentence.

use crate::text::is_space;

/// How addresses spell a FEN's spaces and slashes.
const ESCAPES: [(&str, &str); 5] =
    [("_", " "), ("+", " "), ("%20", " "), ("%2F", "/"), ("%2f", "/")];
/// Enough for any FEN with its operations, however it is escaped.
const SEARCHED_BYTES: usize = 2000;
const RANKS: usize = 8;

/// The FEN in one line of text, bare of what surrounds it. It is found by the slashes of its board,
/// so it may still have any other fault.
pub fn fen_in(line: &str) -> Option<String> {
    let line = line[..line.floor_char_boundary(SEARCHED_BYTES)].to_owned();
    let line = ESCAPES.iter().fold(line, |line, (escape, plain)| line.replace(escape, plain));
    let mut words = line.split(is_space).filter(|word| !word.is_empty());
    let board = words.by_ref().find_map(board_in)?;
    let rest = words.collect::<Vec<_>>().join(" ");
    let end = rest.find(['"', '“', '”', '\'', '`', '*', ']', ')', '?', '&', '.', ',', ';']);
    let is_counter = |word: &str| !word.starts_with(char::is_alphabetic);
    let fields = rest[..end.unwrap_or(rest.len())].split(' ').enumerate();
    let fields = fields.take_while(|&(at, word)| at < 3 || at < 5 && is_counter(word));
    let fen = fields.fold(board.to_owned(), |fen, (_, field)| fen + " " + field);
    // EPD keeps its counters in operations.
    let has_counters = rest.contains(';') && (rest.contains("hmvc ") || rest.contains("fmvn "));
    Some(if has_counters { format!("{board} {rest}") } else { fen.trim_end().to_owned() })
}

fn board_in(word: &str) -> Option<&str> {
    let is_link = word.contains('.');
    let word = word.rsplit([':', '=', '#']).next()?.split(['?', '&']).next()?;
    let word = word.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let path = word.rmatch_indices('/').nth(RANKS - 1).filter(|_| is_link);
    let board = path.map_or(word, |(at, _)| &word[at + 1..]);
    let is_rank = |rank: &&str| rank.chars().all(|it| "pnbrqkPNBRQK12345678".contains(it));
    (board.split('/').filter(is_rank).count() >= RANKS - 2).then_some(board)
}
