//! Another start for each attempt, so that the method is learnt and not the moves.

use bisaat_rules::{BitBoard, File, Piece, Position, Role, Square, geometry::distance};
use cozy_chess::BoardBuilder;
use rand::{Rng, RngExt};

use crate::{
    lone_pawn::{LonePawn, lone_pawn},
    men::{is_bare, king},
};

/// The sixteen squares from c3 to f6.
const CENTRE: BitBoard = BitBoard(0x0000_3c3c_3c3c_0000);
/// After so many unfit tries the sample serves.
const TRIES: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fresh {
    /// Pieces against a bare king, anywhere.
    Scatter,
    /// King and pawn against king, moved sideways or mirrored.
    Slide,
}

impl Fresh {
    /// The way in which `sample` can be varied with no risk to its result.
    pub fn of(sample: &Position) -> Option<Self> {
        if lone_pawn(sample).is_some() {
            return Some(Self::Slide);
        }
        let has_pawns = !sample.board().pieces(Role::Pawn).is_empty();
        (is_bare(sample, !sample.turn()) && !has_pawns).then_some(Self::Scatter)
    }

    pub fn start(self, sample: &Position, rng: &mut impl Rng) -> Position {
        let attempt = |_| match self {
            Self::Scatter => scatter(sample, rng),
            Self::Slide => slide(sample, rng),
        };
        (0..TRIES).find_map(attempt).unwrap_or_else(|| sample.clone())
    }
}

/// The bare king starts in the centre, and too far from any piece to win it.
fn scatter(sample: &Position, rng: &mut impl Rng) -> Option<Position> {
    let mut pick =
        |among: BitBoard| among.iter().nth(rng.random_range(0..among.len().max(1)) as usize);
    let prey = pick(CENTRE)?;
    let mut free: BitBoard =
        (!BitBoard::CORNERS).iter().filter(|&it| distance(it, prey) > 2).collect();
    rearranged(sample, |from, piece| {
        let is_dark = BitBoard::DARK_SQUARES.has(from);
        let square = match piece.role {
            _ if from == king(sample, !sample.turn()) => prey,
            Role::Bishop if is_dark => pick(free & BitBoard::DARK_SQUARES)?,
            Role::Bishop => pick(free & BitBoard::LIGHT_SQUARES)?,
            _ => pick(free)?,
        };
        free -= square.bitboard();
        Some(square)
    })
}

/// A pawn on the two outer files keeps its distance from the edge, since the method differs there.
fn slide(sample: &Position, rng: &mut impl Rng) -> Option<Position> {
    let (files, mirrors) = (rng.random_range(-5..=5), rng.random());
    let moved = rearranged(sample, |from, _| {
        from.try_offset(files, 0).map(|it| if mirrors { it.flip_file() } else { it })
    })?;
    let margin =
        |it| lone_pawn(it).map(|(pawn, _)| pawn.file().min(pawn.file().flip()).min(File::C));
    let is_won = |it| LonePawn::solve(it).map(|solved| solved.moves_to_win(it).is_some());
    (margin(&moved) == margin(sample) && is_won(&moved) == is_won(sample)).then_some(moved)
}

fn rearranged(
    sample: &Position,
    mut place: impl FnMut(Square, Piece) -> Option<Square>,
) -> Option<Position> {
    let mut builder = BoardBuilder { side_to_move: sample.turn().into(), ..BoardBuilder::empty() };
    for (from, piece) in sample.pieces() {
        *builder.square_mut(place(from, piece)?) = Some((piece.role, piece.side.into()));
    }
    Some(Position::from_board(builder.build().ok()?, 0))
}
