//! Every achievement, and what it takes.

use bisaat_protocol::Bot;
use bisaat_puzzles::COURSE_LENGTH;

use super::feats::{FRIEND_GAMES, STRANGER_GAMES, STRANGER_WINS};
use crate::features::runs::RunKind;

/// Something worth a badge.
#[derive(Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Its name in the store, the strings and the art. It never changes.
    pub name: &'static str,
    /// What is counted.
    pub measure: Measure,
    /// The count that earns it.
    pub goal: u32,
}

/// What an achievement counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Games in which the feat of the achievement's own name was done.
    Feat,
    /// The count of this name, which finished games add to.
    Count(&'static str),
    /// Unaided wins against this bot.
    Beaten(Bot),
    /// Games against bots.
    BotGames,
    /// Unaided wins against bots.
    BotWins,
    /// Unaided wins in a row against bots.
    BotRun,
    /// The offline rating, once it has settled.
    OfflineRating,
    /// Puzzles solved.
    Puzzles,
    /// The longest run of days with some practice.
    DailyStreak,
    /// Puzzles solved in the course.
    Course,
    /// The puzzle rating, once it has settled.
    PuzzleRating,
    /// The player's games that were reviewed.
    Reviews,
    /// The best accuracy in them.
    Accuracy,
    /// Lessons finished.
    Lessons,
    /// Whether the end of the path is reached.
    Path,
    /// Endgame drills passed.
    Endgames,
    /// The most squares found against the clock.
    Coordinates,
    /// The best score in this kind of run.
    Run(RunKind),
}

/// Achievements that are shown together.
#[derive(Debug)]
pub struct Group {
    /// Its name in the strings.
    pub name: &'static str,
    /// What it holds, roughly easiest first.
    pub achievements: &'static [Achievement],
}

const fn reach(name: &'static str, measure: Measure, goal: u32) -> Achievement {
    Achievement { name, measure, goal }
}

const fn feat(name: &'static str) -> Achievement {
    reach(name, Measure::Feat, 1)
}

const fn beat(name: &'static str, bot: Bot) -> Achievement {
    reach(name, Measure::Beaten(bot), 1)
}

impl Group {
    /// The feats that take a fair game: one against a bot with no help, or one in a room.
    pub const ON_THE_BOARD: &[Achievement] = &[
        feat("en-passant"),
        feat("two-queens"),
        feat("back-rank"),
        feat("lightning"),
        feat("marathon"),
        feat("comeback"),
        feat("escape"),
        feat("pawn-mate"),
        feat("under-promotion"),
        feat("smothered-mate"),
        feat("castling-mate"),
        feat("en-passant-mate"),
    ];

    /// Every group.
    pub const ALL: &[Self] = &[
        Self {
            name: "bots",
            achievements: &[
                beat("beat-bilal", Bot::Bilal),
                beat("beat-nimra", Bot::Nimra),
                beat("beat-ayesha", Bot::Ayesha),
                beat("beat-hamza", Bot::Hamza),
                beat("beat-zara", Bot::Zara),
                beat("beat-faisal", Bot::Faisal),
                beat("beat-sana", Bot::Sana),
                beat("beat-ustad", Bot::Ustad),
                reach("first-game", Measure::BotGames, 1),
                reach("on-a-roll", Measure::BotRun, 5),
                reach("collector", Measure::BotWins, 25),
                reach("climber", Measure::OfflineRating, 1200),
            ],
        },
        Self { name: "board", achievements: Self::ON_THE_BOARD },
        Self {
            name: "study",
            achievements: &[
                reach("first-lesson", Measure::Lessons, 1),
                reach("scholar", Measure::Lessons, 20),
                reach("pathfinder", Measure::Path, 1),
                reach("finisher", Measure::Endgames, 20),
                reach("navigator", Measure::Coordinates, 20),
                reach("first-puzzle", Measure::Puzzles, 1),
                reach("hundred-puzzles", Measure::Puzzles, 100),
                reach("daily-week", Measure::DailyStreak, 7),
                reach("daily-month", Measure::DailyStreak, 30),
                reach("graduate", Measure::Course, COURSE_LENGTH as u32),
                reach("sharp-eye", Measure::PuzzleRating, 1500),
                reach("sprinter", Measure::Run(RunKind::Timed), 15),
                reach("ladder", Measure::Run(RunKind::Streak), 15),
                reach("second-look", Measure::Reviews, 5),
                reach("polished", Measure::Accuracy, 90),
            ],
        },
        Self {
            name: "friends",
            achievements: &[
                feat("tea-for-two"),
                reach("invitation", Measure::Count(FRIEND_GAMES), 1),
                feat("neighbours"),
                reach("old-friends", Measure::Count(FRIEND_GAMES), 10),
            ],
        },
        Self {
            name: "online",
            achievements: &[
                reach("hello-world", Measure::Count(STRANGER_GAMES), 1),
                reach("high-flyer", Measure::Count(STRANGER_WINS), 10),
                reach("regular", Measure::Count(STRANGER_GAMES), 50),
                feat("giant-killer"),
            ],
        },
    ];
}

impl Achievement {
    /// Whether it counts games between people, which must end in mate or last five moves.
    pub fn needs_full_games(&self) -> bool {
        matches!(self.measure, Measure::Count(_))
            || self.measure == Measure::Feat && !Group::ON_THE_BOARD.contains(self)
    }

    /// Every achievement.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Group::ALL.iter().flat_map(|group| group.achievements)
    }
}
