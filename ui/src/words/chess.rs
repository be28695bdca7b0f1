//! Pieces, players, moves and results in words.

use bisaat_app::{Players, history::Origin};
use bisaat_protocol::{Bot, Score};
use bisaat_rules::{
    BySide, DrawReason, File, Game, Move, MoveKind, Outcome, Piece, Position, Role, Side, Square,
    WinReason,
};

use super::{isolate, list, ltr};

/// Someone at the board.
#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub name: String,
    /// The person holding the phone, of whom sentences say "you".
    pub is_you: bool,
}

impl Player {
    pub fn both(players: &Players) -> BySide<Self> {
        BySide::from_fn(|side| Self {
            name: match (players, players.bot_on(side)) {
                (_, Some(bot)) => bot_name(bot),
                (Players::Computer { .. }, None) => t!("you"),
                (Players::Two(names), None) if names[side].is_empty() => side_name(side),
                (Players::Two(names), None) => isolate(&names[side]),
            },
            is_you: players.human() == Some(side),
        })
    }

    /// A sentence about them. The message gets `$name`, and `$you` to select on.
    pub fn say(&self, id: &str) -> String {
        t!(id, name = self.name.as_str(), you = if self.is_you { "yes" } else { "no" })
    }
}

/// Who plays, as a heading.
pub fn game_title(players: &Players) -> String {
    match players {
        &Players::Computer { bot, .. } => t!("versus-bot", name = bot_name(bot)),
        Players::Two(names) if *names == BySide::default() => t!("two-players"),
        Players::Two(_) => versus(players),
    }
}

/// The same for a game in the history.
pub fn past_title(origin: Origin, names: &BySide<String>) -> String {
    match origin {
        Origin::Computer(bot) => t!("versus-bot", name = bot_name(bot)),
        Origin::TwoPlayers => game_title(&Players::Two(names.clone())),
        Origin::Online => versus(&Players::Two(names.clone())),
        Origin::Imported => {
            // PGN has "Surname, First names", and two of those do not fit on a line.
            let surname = |side| names[side].split(',').next().unwrap_or_default().to_owned();
            versus(&Players::Two(BySide::from_fn(surname)))
        }
    }
}

fn versus(players: &Players) -> String {
    let BySide { white, black } = Player::both(players);
    t!("versus", white = white.name, black = black.name)
}

/// Legal moves in notation, such as `12… Nf6 13. e5`.
pub fn numbered(before: &Position, moves: &[Move]) -> String {
    let (mut position, mut words) = (before.clone(), Vec::new());
    for &mv in moves {
        let Ok(after) = position.after_recorded(mv) else { break };
        let number = position.move_number();
        match position.turn() {
            Side::White => words.push(format!("{number}.")),
            Side::Black if words.is_empty() => words.push(format!("{number}…")),
            Side::Black => {}
        }
        words.push(position.san(mv));
        position = after;
    }
    ltr(&words.join(" "))
}

pub fn bot_id(bot: Bot) -> String {
    bot.name().to_ascii_lowercase()
}

pub fn bot_name(bot: Bot) -> String {
    t!(format!("bot-{}", bot_id(bot)))
}

/// Its rating, which the top of the dial has none of.
pub fn bot_strength(bot: Bot) -> String {
    match bot.rating() {
        Bot::HIGHEST_RATING => t!("full-engine"),
        rating => rating.to_string(),
    }
}

pub fn remark((bot, moment): (Bot, bisaat_app::Moment)) -> String {
    t!(format!("bot-{}-{}", bot_id(bot), moment.name()))
}

pub fn side_name(side: Side) -> String {
    t!(format!("side-{}", side.name()))
}

pub fn role_id(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

pub fn role_name(role: Role) -> String {
    t!(format!("role-{}", role_id(role)))
}

pub fn role_title(role: Role) -> String {
    t!(format!("role-{}-title", role_id(role)))
}

pub fn square_label(square: Square, piece: Option<Piece>) -> String {
    match piece {
        None => t!("square-empty", square = square.to_string()),
        Some(Piece { side, role }) => {
            t!(
                "square-taken",
                square = square.to_string(),
                side = side.name(),
                role = role_name(role)
            )
        }
    }
}

/// A legal move as it is spoken, such as "knight g1 to f3".
pub fn spoken_move(before: &Position, mv: Move) -> String {
    let Some(piece) = before.piece_on(mv.from).filter(|_| mv != Move::NULL) else {
        return t!("spoken-pass");
    };
    let (role, from, to) = (role_name(piece.role), mv.from.to_string(), mv.to.to_string());
    let moved = match before.kind_of(mv) {
        MoveKind::Castle { king_to, .. } if king_to.file() == File::G => t!("spoken-kingside"),
        MoveKind::Castle { .. } => t!("spoken-queenside"),
        MoveKind::Quiet => t!("spoken-quiet", role = role, from = from, to = to),
        MoveKind::Capture { square, .. } if square != mv.to => {
            t!("spoken-en-passant", from = from, to = to)
        }
        MoveKind::Capture { role: taken, .. } => {
            t!("spoken-capture", role = role, from = from, taken = role_name(taken), to = to)
        }
    };
    let moved = match mv.promotion {
        Some(role) => t!("spoken-promotion", moved = moved, role = role_name(role)),
        None => moved,
    };
    match before.after(mv) {
        Ok(after) if after.is_checkmate() => t!("spoken-checkmate", moved = moved),
        Ok(after) if after.checked_king().is_some() => t!("spoken-check", moved = moved),
        _ => moved,
    }
}

/// The last of the first `plies` plies, and who played it.
pub fn spoken_ply(game: &Game, plies: usize) -> String {
    let Some(ply) = plies.checked_sub(1).and_then(|last| game.plies().get(last)) else {
        return t!("spoken-start", side = side_name(game.position_at(0).turn()));
    };
    let moved = spoken_move(game.position_at(plies - 1), ply.mv);
    t!("spoken-ply", side = side_name(ply.mover()), moved = moved)
}

/// The same in a game in which the player has a side, which the start names.
pub fn spoken_turn(game: &Game, plies: usize, own: Option<Side>) -> String {
    let news = spoken_ply(game, plies);
    match own.filter(|_| plies == 0) {
        Some(side) => t!("spoken-own-side", side = side_name(side), news = news),
        None => news,
    }
}

/// Where one side's pieces stand, such as "White: king e1, rook a1 h1."
pub fn spoken_pieces(pieces: &[(Square, Piece)], side: Side) -> Option<String> {
    let group = |role| {
        let theirs = pieces.iter().filter(|(_, piece)| *piece == Piece { side, role });
        let squares: String = theirs.map(|(square, _)| format!(" {square}")).collect();
        (!squares.is_empty()).then(|| role_name(role) + &squares)
    };
    let all = list(Role::ALL.into_iter().rev().filter_map(group));
    (!all.is_empty()).then(|| t!("pieces-of", side = side_name(side), pieces = all))
}

/// The opening, or else how far the game has got. It is never empty, so the title never moves.
pub fn stage(game: &Game, plies: usize) -> String {
    match bisaat_app::opening_name(game, plies) {
        Some(opening) => super::openings::name(opening),
        None if plies == 0 => t!("starting-position"),
        None => t!("move-number", number = game.position_at(plies - 1).move_number()),
    }
}

/// Who won, and why.
pub fn outcome(outcome: Outcome, players: &BySide<Player>) -> (String, String) {
    match outcome {
        Outcome::Win(side, reason) => {
            let why = match reason {
                WinReason::Checkmate => t!("win-checkmate"),
                WinReason::Resignation => t!("win-resignation"),
                WinReason::Timeout => players[!side].say("win-timeout"),
            };
            (players[side].say("result-win"), why)
        }
        Outcome::Draw(reason) => {
            let why = match reason {
                DrawReason::Stalemate => t!("draw-stalemate"),
                DrawReason::InsufficientMaterial => t!("draw-material"),
                DrawReason::DeadPosition => t!("draw-dead-position"),
                DrawReason::Repetition => t!("draw-repetition"),
                DrawReason::FivefoldRepetition => t!("draw-fivefold"),
                DrawReason::FiftyMoves => t!("draw-fifty-moves"),
                DrawReason::SeventyFiveMoves => t!("draw-seventy-five-moves"),
                DrawReason::Agreement => t!("draw-agreement"),
                DrawReason::Timeout(flagged) => players[!flagged].say("draw-timeout"),
            };
            (t!("result-draw"), why)
        }
    }
}

/// White's score as players write it, such as `+1.3` or `−M2`.
pub fn score(score: Score) -> String {
    let sign = |value: i32| if value < 0 { "−" } else { "+" };
    match score {
        Score::Mate(moves) => format!("{}{}", sign(moves), t!("score-mate", moves = moves.abs())),
        Score::Centipawns(worth) => match (worth.abs() + 5) / 10 {
            0 => "0.0".to_owned(),
            tenths => format!("{}{}.{}", sign(worth), tenths / 10, tenths % 10),
        },
    }
}
