//! The piece letters of other languages, turned into English ones.

use std::borrow::Cow;

use crate::{Move, Position, SanError, san, text::excerpt};

const ENGLISH: &str = "KQRBN";

/// King, queen, rook, bishop and knight. Cyrillic and Greek texts also use Latin look-alikes.
const LANGUAGES: [&str; 19] = [
    // English, with a letter for the pawn too.
    "K Q R B N P",
    // German, Danish, Norwegian, Swedish, Croatian and Slovene.
    "K D T L S",
    // Dutch.
    "K D T L P",
    // French.
    "R D T F C",
    // Spanish, Italian and Catalan.
    "R D T A C",
    // Portuguese.
    "R D T B C",
    // Romanian.
    "R D T N C",
    // Polish.
    "K H W G S",
    // Czech and Slovak.
    "K D V S J",
    // Hungarian.
    "K V B F H",
    // Finnish.
    "K D T L R",
    // Icelandic.
    "K D H B R",
    // Estonian.
    "K L V O R",
    // Turkish.
    "Ş V K F A",
    // Russian.
    "Кр|Кp|Kр|Kp Ф Л С|C К|K",
    // Ukrainian.
    "Кр|Кp|Kр|Kp Ф Т|T С|C К|K",
    // Bulgarian.
    "Ц Д Т|T О|O К|K",
    // Serbian.
    "К|K Д Т|T Л С|C",
    // Greek.
    "Ρ|P Β|B Π Α|A Ι|I",
];

/// One way to read a game's piece letters, and what the game has shown of them so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Letters {
    /// None for plain English.
    language: Option<&'static str>,
    /// A letter was used that plain English lacks.
    pub is_telling: bool,
    has_bare_pawn: bool,
    has_officer: bool,
}

impl Letters {
    /// Every way but plain English.
    pub fn others() -> impl Iterator<Item = Self> {
        LANGUAGES.into_iter().map(|it| Self { language: Some(it), ..Self::default() })
    }

    /// Whether `text` has a letter that could show it to be in one of those.
    pub fn may_tell(text: &str) -> bool {
        text.contains(|it: char| {
            it == 'p' || it.is_uppercase() && it != 'O' && !ENGLISH.contains(it)
        })
    }

    /// Whether `word` is shaped like a move in any language.
    pub fn any_fits(word: &str) -> bool {
        Self::others().any(|mut it| it.translate(word).is_some_and(|it| san::is_well_formed(&it)))
    }

    /// `P` beside bare pawn moves is more likely a Dutch knight, unless other letters are English.
    pub fn is_consistent(self) -> bool {
        self.language != Some(LANGUAGES[0]) || !self.has_bare_pawn || self.has_officer
    }

    pub fn parse(&mut self, word: &str, position: &Position) -> Result<Move, SanError> {
        let english = self.translate(word).ok_or_else(|| SanError::Syntax(excerpt(word)))?;
        position.parse_san(&english).map_err(|error| error.about(word))
    }

    fn translate<'a>(&mut self, word: &'a str) -> Option<Cow<'a, str>> {
        let Some(language) = self.language else {
            return (!word.starts_with(['P', 'p'])).then_some(word.into());
        };
        if language == LANGUAGES[0] {
            self.is_telling |= word.starts_with(['P', 'p']);
            self.has_bare_pawn |= word.starts_with(|first| matches!(first, 'a'..='h'));
            self.has_officer |= word.starts_with(['Q', 'R', 'B', 'N', 'q', 'r', 'n']);
            return Some(word.into());
        } else if !word.contains(|symbol: char| symbol.is_alphabetic() && !"OoОо".contains(symbol))
        {
            return Some(word.replace(['О', 'о'], "O").into());
        }
        let (mut english, mut rest) = (String::new(), word);
        while let Some(symbol) = rest.chars().next() {
            let piece = language.split(' ').zip(ENGLISH.chars()).find_map(|(spellings, piece)| {
                Some((spellings.split('|').find(|it| rest.starts_with(it))?, piece))
            });
            let (length, letter) = match (piece, symbol) {
                (Some((spelling, piece)), _) => {
                    self.is_telling |= !ENGLISH.contains(spelling);
                    (spelling.len(), piece)
                }
                (None, 'а' | 'с' | 'е' | 'х') => (symbol.len_utf8(), latin(symbol)),
                (None, 'a'..='h' | 'x') => (1, symbol),
                (None, _) if symbol.is_alphabetic() => return None,
                (None, _) => (symbol.len_utf8(), symbol),
            };
            english.push(letter);
            rest = &rest[length..];
        }
        Some(english.into())
    }
}

/// The Latin letter that a Cyrillic one looks like.
pub(super) fn latin(symbol: char) -> char {
    match symbol {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        _ => symbol,
    }
}
