//! The sites from which games are fetched, and their links.

use serde::{Deserialize, Serialize};

/// Pages of Lichess whose names are shaped like a game's id.
const NOT_GAMES: [&str; 9] = [
    "analysis", "features", "insights", "password", "practice", "streamer", "timeline", "training",
    "tutorial",
];

/// A site on which people play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    /// lichess.org.
    Lichess,
    /// chess.com.
    ChessCom,
}

impl Site {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Lichess, Self::ChessCom];

    /// As it spells its name.
    pub fn name(self) -> &'static str {
        ["Lichess", "chess.com"][self as usize]
    }

    /// The site that `link` leads to, and the parts of its path.
    pub(crate) fn path_in(link: &str) -> Option<(Self, Vec<&str>)> {
        let bare = link.split_once("://").map_or(link, |(_, rest)| rest);
        let (host, path) = bare.split(['?', '#']).next()?.split_once('/')?;
        let site = match host.to_ascii_lowercase().trim_start_matches("www.") {
            "lichess.org" => Self::Lichess,
            "chess.com" => Self::ChessCom,
            _ => return None,
        };
        Some((site, path.split('/').filter(|part| !part.is_empty()).collect()))
    }

    /// The site and the name of the player whose page `link` leads to.
    pub(crate) fn player_in(link: &str) -> Option<(Self, &str)> {
        let (site, path) = Self::path_in(link)?;
        match (site, &path[..]) {
            (Self::Lichess, ["@", name, ..]) | (Self::ChessCom, ["member", name, ..]) => {
                Some((site, name))
            }
            _ => None,
        }
    }

    /// The site and the id of the game that `link` leads to.
    pub(crate) fn game_in(link: &str) -> Option<(Self, &str)> {
        let (site, path) = Self::path_in(link)?;
        let id = match (site, &path[..]) {
            // A player's own link has four more letters.
            (Self::Lichess, [id] | [id, "white" | "black"] | ["game", "export", id]) => Some(*id)
                .filter(|id| matches!(id.len(), 8 | 12) && !NOT_GAMES.contains(id))?
                .get(..8)?,
            (Self::ChessCom, path) if path.contains(&"game") => {
                path.iter().find(|part| part.bytes().all(|it| it.is_ascii_digit()))?
            }
            _ => return None,
        };
        id.bytes().all(|it| it.is_ascii_alphanumeric()).then_some((site, id))
    }
}
