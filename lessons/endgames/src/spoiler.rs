//! Why a move gave the result away.

use bisaat_rules::{Move, Square};

/// What to tell the player about a move that spoilt the drill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spoiler {
    /// What went wrong.
    pub reason: Reason,
    /// The message's `$square`, if it has one.
    pub square: Option<Square>,
    /// The message's `$moves`, if it has one.
    pub moves: Option<u32>,
    /// The opponent's answer in the position on the board, to draw as an arrow.
    pub punishment: Option<Move>,
}

impl Spoiler {
    /// The id of its message.
    pub fn id(self) -> &'static str {
        self.reason.id()
    }
}

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// The ways to spoil a drill.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Reason {
            $($(#[$doc])* $name,)*
        }

        impl Reason {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The id of its message.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => concat!("endgame-spoilt-", $id),)*
                }
            }
        }
    };
}

reasons! {
    /// The move stalemates.
    Stalemate = "stalemate",
    /// The opponent can force stalemate.
    StalemateTrick = "stalemate-trick",
    /// The position has stood three times.
    Repetition = "repetition",
    /// The fifty-move rule has drawn the game.
    TooSlow = "too-slow",
    /// What is left cannot force mate.
    TooLittle = "too-little",
    /// Both sides have the same, and no pawns.
    Level = "level",
    /// The opponent mates in `moves`.
    Mated = "mated",
    /// The queen is lost on `square`.
    QueenLost = "queen-lost",
    /// A rook is.
    RookLost = "rook-lost",
    /// A bishop is.
    BishopLost = "bishop-lost",
    /// A knight is.
    KnightLost = "knight-lost",
    /// A pawn is.
    PawnLost = "pawn-lost",
    /// Pieces are traded on `square`, into an ending with the wrong result.
    Trade = "trade",
    /// The other king steps into the pawn's square, at `square`.
    Caught = "caught",
    /// The player's king is outside the square of a pawn, which queens on `square`.
    Outrun = "outrun",
    /// The other king takes the opposition on `square`.
    Opposition = "opposition",
    /// The other king reaches the key square `square`.
    KeySquare = "key-square",
    /// The other king gets in front of the pawn, on `square`.
    Blockade = "blockade",
    /// The other king comes nearer to the player's pawn, at `square`.
    Returns = "returns",
    /// The other king comes to the help of its own pawn, at `square`.
    Escort = "escort",
    /// The other rook gets out of its pawn's way, to `square`.
    Freed = "freed",
    /// The opponent's pawn queens on `square`.
    Queens = "queens",
    /// The player's king is checked again and again.
    Checks = "checks",
    /// A move to `square` saves the opponent, for no reason above.
    WinGone = "win-gone",
    /// A move to `square` wins for the opponent, for no reason above.
    DrawGone = "draw-gone",
    /// The result went `moves` moves before this one, and a retry goes back to there.
    Earlier = "earlier",
}

impl Reason {
    pub(crate) fn plain(self) -> Spoiler {
        Spoiler { reason: self, square: None, moves: None, punishment: None }
    }

    pub(crate) fn on(self, square: Square) -> Spoiler {
        Spoiler { square: Some(square), ..self.plain() }
    }

    pub(crate) fn counting(self, moves: u32) -> Spoiler {
        Spoiler { moves: Some(moves), ..self.plain() }
    }
}
