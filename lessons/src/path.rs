//! The index of the path: its units in order, as `assets/lessons/path.txt` lists them.

use bisaat_protocol::Bot;
use bisaat_rules::{FenError, Position, Role, Side};
use serde::{Deserialize, Serialize};

/// The Fluent file in `content/` with the titles of every unit, lesson and small game.
pub const PATH_STRINGS: &str = "path";

/// How much a player knows at the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Has never played.
    New,
    /// Knows the moves.
    Beginner,
    /// Plays sometimes.
    Casual,
    /// Plays in a club.
    Club,
}

impl Level {
    /// All four, from the lowest.
    pub const ALL: [Self; 4] = [Self::New, Self::Beginner, Self::Casual, Self::Club];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["new", "beginner", "casual", "club"][self as usize]
    }
}

/// The units, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    units: Vec<UnitPlan>,
}

/// What is known of a unit before its exercises are loaded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnitPlan {
    /// Its exercises are in `assets/lessons/NAME.pgn`.
    pub name: String,
    /// The piece that stands for it.
    pub picture: Role,
    /// The lasting names of its lessons, in order.
    pub lessons: Vec<String>,
    /// The game that follows the lessons.
    pub small_game: SmallGame,
    /// The opponent in the real game that ends it.
    pub bot: Bot,
    starts: Vec<Level>,
}

/// A game from a position that favours the player or has few pieces. The player is White.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SmallGame {
    /// Its name in the index.
    pub name: String,
    /// Where it starts.
    pub start: Position,
    /// Who plays Black.
    pub opponent: Bot,
}

/// What is wrong with the index.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("path.txt, line {line}: {cause}")]
pub struct PathError {
    line: usize,
    cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the first line must be `unit NAME`")]
    NoUnit,
    #[error("`{0}` is not one of unit, picture, start, lessons, game and bot")]
    Word(String),
    #[error("`{0}` is not a name: use a to z and hyphens")]
    Name(String),
    #[error("the name `{0}` is taken")]
    Taken(String),
    #[error("there is no {0} called `{1}`")]
    Unknown(&'static str, String),
    #[error("this unit has no `{0}` line")]
    Missing(&'static str),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("a small game starts with White to move")]
    Turn,
}

/// The id of a lesson's title.
pub fn lesson_title(lesson: &str) -> String {
    format!("path-lesson-{lesson}")
}

impl UnitPlan {
    /// The id of its title.
    pub fn title(&self) -> String {
        format!("path-unit-{}", self.name)
    }

    /// The id of a line about it.
    pub fn about(&self) -> String {
        format!("path-unit-{}-about", self.name)
    }

    /// The Fluent file in `content/` with the sentences of its exercises.
    pub fn strings(&self) -> String {
        format!("path-{}", self.name)
    }
}

impl SmallGame {
    /// The id of its title.
    pub fn title(&self) -> String {
        format!("path-game-{}", self.name)
    }

    /// The id of a sentence or two about it.
    pub fn about(&self) -> String {
        format!("path-game-{}-about", self.name)
    }
}

impl Path {
    /// Reads the text of `path.txt`.
    pub fn read(text: &str) -> Result<Self, PathError> {
        // These two files of assets/lessons and content/ are not units.
        let (mut units, mut lessons) = (vec!["endgames", "misses"], Vec::new());
        let mut drafts: Vec<Draft> = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            let (word, rest) = first_word(text.split('#').next().unwrap_or_default());
            let read = match (word, drafts.last_mut()) {
                ("", _) => Ok(()),
                ("unit", _) => claim(&mut units, rest)
                    .map(|name| drafts.push(Draft { line, name, ..Draft::default() })),
                ("lessons", Some(draft)) => rest.split_whitespace().try_for_each(|name| {
                    claim(&mut lessons, name).map(|name| draft.lessons.push(name))
                }),
                (_, Some(draft)) => draft.set(word, rest),
                (_, None) => Err(Cause::NoUnit),
            };
            read.map_err(|cause| PathError { line, cause })?;
        }
        if drafts.is_empty() {
            return Err(PathError { line: 1, cause: Cause::NoUnit });
        }
        Ok(Self { units: drafts.into_iter().map(Draft::finish).collect::<Result<_, _>>()? })
    }

    /// Its units. There is at least one.
    pub fn units(&self) -> &[UnitPlan] {
        &self.units
    }

    /// The index of the unit at which a player of `level` begins.
    pub fn start_for(&self, level: Level) -> usize {
        self.units.iter().position(|unit| unit.starts.contains(&level)).unwrap_or(0)
    }
}

#[derive(Default)]
struct Draft {
    line: usize,
    name: String,
    picture: Option<Role>,
    lessons: Vec<String>,
    small_game: Option<SmallGame>,
    bot: Option<Bot>,
    starts: Vec<Level>,
}

impl Draft {
    fn set(&mut self, word: &str, rest: &str) -> Result<(), Cause> {
        let unknown = |kind| Cause::Unknown(kind, rest.into());
        match word {
            "picture" => {
                let names = ["pawn", "knight", "bishop", "rook", "queen", "king"];
                let index = names.iter().position(|&name| name == rest);
                self.picture = Some(Role::ALL[index.ok_or_else(|| unknown("piece"))?]);
            }
            "start" => {
                let level = Level::ALL.into_iter().find(|level| level.name() == rest);
                self.starts.push(level.ok_or_else(|| unknown("level"))?);
            }
            "game" => {
                let (name, rest) = first_word(rest);
                let (opponent, fen) = first_word(rest);
                let (name, opponent) = (claim(&mut Vec::new(), name)?, bot(opponent)?);
                let start = Position::from_standard_fen(fen)?;
                if start.turn() != Side::White {
                    return Err(Cause::Turn);
                }
                self.small_game = Some(SmallGame { name, start, opponent });
            }
            "bot" => self.bot = Some(bot(rest)?),
            _ => return Err(Cause::Word(word.into())),
        }
        Ok(())
    }

    fn finish(self) -> Result<UnitPlan, PathError> {
        let missing = |word| PathError { line: self.line, cause: Cause::Missing(word) };
        if self.lessons.is_empty() {
            return Err(missing("lessons"));
        }
        Ok(UnitPlan {
            picture: self.picture.ok_or_else(|| missing("picture"))?,
            small_game: self.small_game.ok_or_else(|| missing("game"))?,
            bot: self.bot.ok_or_else(|| missing("bot"))?,
            name: self.name,
            lessons: self.lessons,
            starts: self.starts,
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn bot(name: &str) -> Result<Bot, Cause> {
    let bot = Bot::ALL.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(name));
    bot.ok_or_else(|| Cause::Unknown("bot", name.into()))
}

/// Names go into file names, message ids and players' progress, so each is plain and used once.
fn claim<'a>(taken: &mut Vec<&'a str>, name: &'a str) -> Result<String, Cause> {
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
        return Err(Cause::Name(name.into()));
    }
    if taken.contains(&name) {
        return Err(Cause::Taken(name.into()));
    }
    taken.push(name);
    Ok(name.into())
}
