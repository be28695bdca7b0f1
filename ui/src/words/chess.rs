//! Pieces, players, moves and results in words.

use bisaat_app::{
    board::{LatestMove, Stage},
    game::{Name, Title},
};
use bisaat_protocol::{Bot, Score};
use bisaat_rooms::online::Rating;
use bisaat_rooms::online::Speed;
use bisaat_rules::{
    BySide, DrawReason, File, Move, MoveKind, Outcome, Piece, Position, Role, Side, Square,
    TimeControl, WinReason,
};

use super::{isolate, list, ltr};

pub fn name(name: &Name) -> String {
    match name {
        Name::You => t!("you"),
        Name::Bot(bot) => bot_name(*bot),
        Name::Given(given) => isolate(given),
        Name::Side(side) => side_name(*side),
        Name::Friend => t!("room-your-friend"),
        Name::Opponent => t!("room-your-opponent"),
        Name::Host => t!("room-host"),
        Name::Guest => t!("room-guest"),
        Name::Spectator(given) if given.is_empty() => t!("room-spectator"),
        Name::Spectator(given) => t!("room-spectator-named", name = isolate(given)),
    }
}

/// A sentence about someone. The message gets `$name`, and `$you` to select on.
pub fn say(who: &Name, id: &str) -> String {
    t!(id, name = name(who), you = if *who == Name::You { "yes" } else { "no" })
}

pub fn title(title: &Title) -> String {
    match title {
        Title::Against(Name::Friend) => t!("room-versus-friend"),
        Title::Against(opponent) => t!("versus-bot", name = name(opponent)),
        Title::Between(names) => {
            t!("versus", white = name(&names.white), black = name(&names.black))
        }
        Title::TwoPlayers => t!("two-players"),
        Title::Analysis => t!("analysis"),
        Title::Named(name) => isolate(name),
    }
}

pub fn title_with_clock(players: &Title, control: Option<TimeControl>) -> String {
    super::pairs(&[Some(title(players)), control.map(|it| it.to_string())]).unwrap_or_default()
}

/// A provisional one has a question mark.
pub fn rating(rating: Rating) -> String {
    ltr(&format!("{}{}", rating.points, if rating.provisional { "?" } else { "" }))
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

/// The latest move, and who played it.
pub fn spoken_latest(LatestMove { before, mv }: &LatestMove) -> String {
    let side = side_name(before.turn());
    match *mv {
        Some(mv) => t!("spoken-ply", side = side, moved = spoken_move(before, mv)),
        None => t!("spoken-start", side = side),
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

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Start => t!("starting-position"),
        Stage::Opening(opening) => super::openings::name(opening),
        Stage::Move(number) => t!("move-number", number = number),
    }
}

/// Who won, and why.
pub fn outcome(outcome: Outcome, names: BySide<&Name>) -> (String, String) {
    match outcome {
        Outcome::Win(side, reason) => {
            let why = match reason {
                WinReason::Checkmate => t!("win-checkmate"),
                WinReason::Resignation => t!("win-resignation"),
                WinReason::Timeout => say(names[!side], "win-timeout"),
            };
            (say(names[side], "result-win"), why)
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
                DrawReason::Timeout(flagged) => say(names[!flagged], "draw-timeout"),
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

pub fn speed(speed: Speed) -> String {
    match speed {
        Speed::Bullet => t!("speed-bullet"),
        Speed::Blitz => t!("speed-blitz"),
        Speed::Rapid => t!("speed-rapid"),
        Speed::Classical => t!("speed-classical"),
    }
}
