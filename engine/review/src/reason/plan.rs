//! The ways to improve or to harm a position, where no material changes hands.

use bisaat_rules::Move;
use serde::{Deserialize, Serialize};

use super::Placed;

/// A move, and what it does for the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// What it does.
    pub aim: Aim,
}

/// What a move does for the position. Pieces are named where they stood before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// It begins a mate that is too long to spell out.
    MatingAttack,
    /// It begins a long line that wins this piece.
    Pursue(Placed),
    /// It begins checks that draw.
    Perpetual,
    /// It threatens mate in one.
    MateThreat,
    /// It begins a run of checks.
    Hunt,
    /// It takes a pawn from in front of the king, or makes one take back.
    Breach,
    /// It makes the king move, which could still castle.
    Uncastle,
    /// It adds this piece to those that bear on the squares around the king.
    Siege(Placed),
    /// It stops a mate in one.
    StopsMate,
    /// It brings this piece to the defence of its own king, which is besieged.
    Shelter(Placed),
    /// It takes the king to a square with fewer attacks around it.
    Flight,
    /// It puts this piece in the way of a check.
    Block(Placed),
    /// It castles.
    Castle,
    /// It moves this piece, which could be won, to where it cannot.
    Rescue(Placed),
    /// It keeps this other piece from being won.
    Protect(Placed),
    /// It frees this piece from a pin.
    Unpin(Placed),
    /// It makes the opponent's best answer to the fault impossible, or a loss of material.
    Prevent(Move),
    /// It takes this piece, and does not lose by the exchange there.
    Capture(Placed),
    /// It trades this piece for one as good, or offers to, while ahead.
    Simplify(Placed),
    /// It trades this piece off, and the pawn that takes back is doubled.
    Double(Placed),
    /// It attacks this piece, which then moves.
    Drive(Placed),
    /// It threatens to win this piece.
    Attack(Placed),
    /// It threatens to win both of these.
    DoubleAttack(Placed, Placed),
    /// It pins the first of these to the second.
    Pin(Placed, Placed),
    /// It advances this passed pawn.
    Push(Placed),
    /// It leads to a new passed pawn.
    Passer,
    /// It blocks this passed pawn, or gains on it.
    Blockade(Placed),
    /// It takes the opposition in a pawn ending.
    Opposition,
    /// It brings the king nearer to this pawn, in an ending.
    March(Placed),
    /// It brings the king nearer to the centre, in an ending.
    Centralise,
    /// It brings this knight or bishop off the first rank.
    Develop(Placed),
    /// It puts a pawn on one of the four centre squares.
    Centre,
    /// It attacks this pawn with a pawn.
    Break(Placed),
    /// It puts this piece in the opponent's half, where no pawn can ever attack it.
    Outpost(Placed),
    /// It puts a rook on a file that has none of its own pawns.
    OpenFile,
    /// It puts a rook on the seventh rank.
    Seventh,
    /// It adds a guard to this piece, which is under attack.
    Support(Placed),
    /// It gives this piece more squares.
    Activate(Placed),
}

/// How a move harms the position. Pieces are named where they stood before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    /// It lets the opponent do this.
    Allows(Plan),
    /// It turns a won ending into a draw.
    DrawnEnding,
    /// It does so by a trade.
    TradesIntoDraw,
    /// It trades into a lost pawn ending.
    TradesIntoLoss,
    /// It trades queens while behind in material.
    TradesQueensBehind,
    /// It trades queens, and so ends an attack on the king.
    TradesQueensAttacking,
    /// It moves a pawn from in front of the king, while the opponent has a queen.
    LoosensKing,
    /// It moves the king, which could still castle.
    LosesCastling,
    /// It walks the king up the board, while the opponent has a queen.
    ExposesKing,
    /// It takes this piece away from its own king, which is besieged.
    Deserts(Placed),
    /// It leaves this piece, named where it now stands, with one safe square at most.
    ShutsIn(Placed),
    /// It brings no piece out, though this one and another are still at home.
    Undeveloped(Placed),
    /// It leaves the opponent with a new passed pawn.
    GivesPasser,
    /// It doubles its own pawns.
    DoublesPawns,
    /// It gives one of two bishops for a knight.
    BishopPair,
    /// It takes with the wrong piece.
    WrongPiece,
}

impl Aim {
    /// The end of its message's id, and the pieces that the message names.
    pub(super) fn parts(self) -> (&'static str, Vec<Placed>) {
        match self {
            Self::MatingAttack => ("mating-attack", vec![]),
            Self::Pursue(piece) => ("pursue", vec![piece]),
            Self::Block(piece) => ("block", vec![piece]),
            Self::Perpetual => ("perpetual", vec![]),
            Self::MateThreat => ("mate-threat", vec![]),
            Self::Hunt => ("hunt", vec![]),
            Self::Breach => ("breach", vec![]),
            Self::Uncastle => ("uncastle", vec![]),
            Self::Siege(piece) => ("siege", vec![piece]),
            Self::StopsMate => ("stops-mate", vec![]),
            Self::Shelter(piece) => ("shelter", vec![piece]),
            Self::Flight => ("flight", vec![]),
            Self::Castle => ("castle", vec![]),
            Self::Rescue(piece) => ("rescue", vec![piece]),
            Self::Protect(piece) => ("protect", vec![piece]),
            Self::Unpin(piece) => ("unpin", vec![piece]),
            Self::Prevent(_) => ("prevent", vec![]),
            Self::Capture(piece) => ("capture", vec![piece]),
            Self::Simplify(piece) => ("simplify", vec![piece]),
            Self::Double(piece) => ("double", vec![piece]),
            Self::Drive(piece) => ("drive", vec![piece]),
            Self::Attack(piece) => ("attack", vec![piece]),
            Self::DoubleAttack(first, second) => ("double-attack", vec![first, second]),
            Self::Pin(first, second) => ("pin", vec![first, second]),
            Self::Push(piece) => ("push", vec![piece]),
            Self::Passer => ("passer", vec![]),
            Self::Blockade(piece) => ("blockade", vec![piece]),
            Self::Opposition => ("opposition", vec![]),
            Self::March(piece) => ("march", vec![piece]),
            Self::Centralise => ("centralise", vec![]),
            Self::Develop(piece) => ("develop", vec![piece]),
            Self::Centre => ("centre", vec![]),
            Self::Break(piece) => ("break", vec![piece]),
            Self::Outpost(piece) => ("outpost", vec![piece]),
            Self::OpenFile => ("open-file", vec![]),
            Self::Seventh => ("seventh", vec![]),
            Self::Support(piece) => ("support", vec![piece]),
            Self::Activate(piece) => ("activate", vec![piece]),
        }
    }
}

impl Flaw {
    /// The end of its message's id, and the pieces that the message names.
    pub(super) fn parts(self) -> (&'static str, Vec<Placed>) {
        match self {
            Self::Allows(plan) => plan.aim.parts(),
            Self::DrawnEnding => ("drawn-ending", vec![]),
            Self::TradesIntoDraw => ("trades-into-draw", vec![]),
            Self::TradesIntoLoss => ("trades-into-loss", vec![]),
            Self::TradesQueensBehind => ("trades-queens-behind", vec![]),
            Self::TradesQueensAttacking => ("trades-queens-attacking", vec![]),
            Self::LoosensKing => ("loosens-king", vec![]),
            Self::LosesCastling => ("loses-castling", vec![]),
            Self::ExposesKing => ("exposes-king", vec![]),
            Self::Deserts(piece) => ("deserts", vec![piece]),
            Self::ShutsIn(piece) => ("shuts-in", vec![piece]),
            Self::Undeveloped(piece) => ("undeveloped", vec![piece]),
            Self::GivesPasser => ("gives-passer", vec![]),
            Self::DoublesPawns => ("doubles-pawns", vec![]),
            Self::BishopPair => ("bishop-pair", vec![]),
            Self::WrongPiece => ("wrong-piece", vec![]),
        }
    }
}
