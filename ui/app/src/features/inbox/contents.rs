//! Tells what a text holds, among whatever words its sender put around it.

use bisaat_rooms::{Code, Pasted};
use bisaat_rules::{
    DrawRule, Game, Position, fen_in,
    pgn::{self, Cause, GameResult, ReadError},
    tree::{NodeId, Tree},
};

use crate::{
    features::accounts::Link,
    game::{LinkError, Site, link},
};

/// Telling what a text is reads its first game, so a longer one is taken for games unread.
const MAX_MESSAGE_BYTES: usize = 256 << 10;

#[derive(Debug, PartialEq)]
pub(super) enum Contents {
    /// PGN, though it may have faults.
    Games,
    /// One FEN, though it may have faults.
    Position(String),
    /// Several, as PGN with a game for each.
    Positions(String),
    /// The PGN that one of the app's own links carries.
    Carried(Result<String, LinkError>),
    /// A link to a game or a study on Lichess.
    Fetched(Link),
    ChessComGame,
    /// A link to a player's page.
    Profile(Site, String),
    /// A link that another feature opens.
    Invite(String),
    Nothing,
}

impl Contents {
    pub fn of(text: &str) -> Self {
        if text.len() > MAX_MESSAGE_BYTES {
            return Self::Games;
        }
        let mut games = pgn::read(text);
        let is_position = |it: &pgn::RecordedGame| {
            let sets_up =
                |name: &str| ["FEN", "SetUp"].iter().any(|it| it.eq_ignore_ascii_case(name));
            it.tree.notes().is_empty()
                && it.game.plies().is_empty()
                && it.tags.iter().all(|it| sets_up(&it.0))
        };
        // A game comes first, since its tags may hold a link and a position.
        let has_fault = match games.next() {
            Some(Ok(game)) if !is_position(&game) || games.next().is_some() => return Self::Games,
            Some(Err(ReadError::Game(error)))
                if text.contains("\"]") || error.cause == Cause::BareFen =>
            {
                return Self::Games;
            }
            Some(Err(error)) => error != ReadError::NoGames,
            _ => false,
        };
        let unless_games = || if has_fault { Self::Games } else { Self::Nothing };
        let carried = link::find(text).map(|rest| Self::Carried(link::read(rest)));
        carried.or_else(|| links(text)).or_else(|| positions(text)).unwrap_or_else(unless_games)
    }
}

fn links(text: &str) -> Option<Contents> {
    let is_around = |symbol: char| !symbol.is_ascii_graphic() || "<>()\"'*`,".contains(symbol);
    let mut words = text.split(is_around).map(|word| word.trim_end_matches(['.', '!', '?', ';']));
    let found = words.find_map(|word| match (Site::player_in(word), Site::path_in(word)) {
        (Some((site, name)), _) => Some(Contents::Profile(site, name.to_owned())),
        (_, Some((Site::ChessCom, _))) => Site::game_in(word).map(|_| Contents::ChessComGame),
        (_, Some((Site::Lichess, _))) => Link::parse(word).map(Contents::Fetched),
        (_, None) => (word.contains("/j/") || word.starts_with("bisaat:"))
            .then(|| Contents::Invite(word.to_owned())),
    });
    // Any word of six capitals might be a code, so only one that stands alone or is called one counts.
    let is_code = text.trim().parse::<Code>().is_ok() || text.to_lowercase().contains("code");
    let code = || Some(text.parse::<Pasted>().ok().filter(|_| is_code)?.code);
    found.or_else(|| Some(Contents::Invite(format!("bisaat://j/{}", code()?))))
}

fn positions(text: &str) -> Option<Contents> {
    let found: Vec<_> = text.lines().filter_map(|line| Some((fen_in(line)?, line))).collect();
    let (first, _) = found.first()?;
    if found
        .iter()
        .all(|(fen, _)| Position::from_standard_fen(fen) == Position::from_standard_fen(first))
    {
        return Some(Contents::Position(first.clone()));
    }
    Some(Contents::Positions(found.iter().map(|(fen, line)| as_game(fen, line)).collect()))
}

/// What EPD says of a position is its comment. A bad FEN stays as it is, for the import to report.
fn as_game(fen: &str, line: &str) -> String {
    let Ok(position) = Position::from_standard_fen(fen) else {
        return format!("[FEN \"{fen}\"]\n*\n\n");
    };
    let mut tree = Tree::from(&Game::new(position, DrawRule::Automatic));
    let operations = line.split_once(fen).map_or("", |(_, rest)| rest);
    tree.note_mut(NodeId::ROOT).set_text(operations);
    let name = operations.split_once("id \"").and_then(|(_, rest)| rest.split('"').next());
    let tags = Vec::from_iter(name.map(|name| ("Event".to_owned(), name.to_owned())));
    pgn::write_annotated(&tags, &tree, GameResult::Unknown)
}
