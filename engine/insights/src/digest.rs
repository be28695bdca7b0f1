//! All that is kept of one game for the sums, from one player's side.

use bisaat_review::{Label, MistakeKind, Review, is_hasty};
use bisaat_rules::{
    Game, MAX_PLIES, Move, Position, Role, Side, Square, TimeControl, pgn::GameResult, tree::Notes,
};
use serde::{Deserialize, Serialize};

/// How far the opening goes, in the tree and as a [`Phase`].
pub const OPENING_PLIES: usize = 20;
/// With no more pieces than this, kings and pawns aside, it is the ending.
const ENDING_PIECES: u32 = 6;
/// The win chance of a side that is three pawns up.
const WINNING: f64 = 75.0;
/// A player is in time trouble with less than one part in so many of their time.
const TROUBLE_SHARE: u32 = 10;

/// One game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    /// The caller's name for it.
    pub id: u64,
    /// The player's side.
    pub side: Side,
    /// Two for a win and one for a draw, if the result is known.
    pub half_points: Option<u8>,
    /// The player's rating at the time.
    pub rating: Option<u16>,
    /// The first moves, in two bytes each. A game from a set-up position has none.
    #[serde(with = "serde_bytes")]
    opening: Vec<u8>,
    /// What its review found, once it has one.
    pub judged: Option<Judged>,
}

/// What a review found of the player's moves.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    /// From 0 to 100, if they made a move.
    pub accuracy: Option<u8>,
    /// Their mistakes and blunders, in order.
    pub faults: Vec<Fault>,
    /// Their mistakes among their moves, in each [`Phase`].
    pub phases: [Share; 3],
    /// One of their moves left them winning.
    pub was_winning: bool,
    /// One of the opponent's left them losing.
    pub was_losing: bool,
    /// Their mistakes among the moves that have clock times.
    pub timed: Share,
    /// The same in time trouble.
    pub in_trouble: Share,
    /// The same among moves that were played at once, with time to spare.
    pub in_haste: Share,
}

/// A mistake or a blunder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The index of the move.
    pub ply: u16,
    /// Its kind, if the review found a reason.
    pub kind: Option<MistakeKind>,
    /// The points of win chance that it lost.
    pub lost: u8,
}

/// So many out of so many.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// How many.
    pub count: u32,
    /// Out of how many.
    pub of: u32,
}

impl Share {
    fn note(&mut self, counts: bool) {
        *self = *self + Self { count: counts.into(), of: 1 };
    }

    /// From 0 to 1, and 0 for none out of none.
    pub fn fraction(self) -> f64 {
        f64::from(self.count) / f64::from(self.of.max(1))
    }
}

impl std::ops::Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { count: self.count + other.count, of: self.of + other.of }
    }
}

impl std::iter::Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), |sum, share| sum + share)
    }
}

/// A part of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The first ten moves.
    Opening,
    /// What lies between.
    Middlegame,
    /// With six pieces or fewer.
    Ending,
}

impl Phase {
    /// Every one, in order.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Ending];

    /// The stable lower-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middlegame => "middlegame",
            Self::Ending => "ending",
        }
    }

    fn of(position: &Position) -> Self {
        let board = position.board();
        let pieces = board.occupied() - board.pieces(Role::Pawn) - board.pieces(Role::King);
        if pieces.len() <= ENDING_PIECES {
            Self::Ending
        } else if usize::from(position.move_number()) <= OPENING_PLIES / 2 {
            Self::Opening
        } else {
            Self::Middlegame
        }
    }
}

impl Digest {
    /// Of a game that has not been reviewed.
    pub fn new(id: u64, game: &Game, side: Side, result: GameResult, rating: Option<u16>) -> Self {
        let is_usual = game.position_at(0).repeats(&Position::default());
        let moves = game.plies().iter().take(OPENING_PLIES).map(|ply| ply.mv);
        let half_points = match (result, side) {
            (GameResult::Unknown, _) => None,
            (GameResult::Draw, _) => Some(1),
            (GameResult::WhiteWins, Side::White) | (GameResult::BlackWins, Side::Black) => Some(2),
            _ => Some(0),
        };
        let opening = moves.take_while(|&mv| is_usual && mv != Move::NULL);
        let opening = opening.flat_map(|mv| pack(mv).to_le_bytes()).collect();
        Self { id, side, half_points, rating, opening, judged: None }
    }

    /// The opening's move at index `ply`, packed.
    pub(crate) fn packed_move(&self, ply: usize) -> Option<u16> {
        self.opening.as_chunks().0.get(ply).copied().map(u16::from_le_bytes)
    }

    /// Whether its counts agree with each other, as those read from a damaged record may not.
    pub fn is_sound(&self) -> bool {
        let is_sound = |judged: &Judged| {
            let clock = [judged.timed, judged.in_trouble, judged.in_haste];
            let mut shares = judged.phases.into_iter().chain(clock);
            shares.all(|it| it.count <= it.of && it.of as usize <= MAX_PLIES)
                && judged.faults.len() <= judged.moves() as usize
        };
        self.half_points <= Some(2) && self.judged.as_ref().is_none_or(is_sound)
    }

    /// With what the complete `review` of `game` found. Its clock times are in `notes`.
    pub fn reviewed(
        self,
        game: &Game,
        review: &Review,
        notes: &Notes,
        control: Option<TimeControl>,
    ) -> Self {
        let chances = review.win_chances();
        let chance_after = |ply: usize| match self.side {
            Side::White => chances[ply + 1],
            Side::Black => 100.0 - chances[ply + 1],
        };
        let mut judged = Judged {
            accuracy: review.accuracy()[self.side].map(|it| it.round() as u8),
            was_winning: review.moves_of(self.side).any(|(ply, _)| chance_after(ply) >= WINNING),
            was_losing: (review.moves_of(!self.side))
                .any(|(ply, _)| chance_after(ply) <= 100.0 - WINNING),
            ..Judged::default()
        };
        for (ply, reviewed) in review.moves_of(self.side).filter(|(_, it)| it.best.is_some()) {
            let is_fault = reviewed.label >= Label::Mistake;
            judged.faults.extend(is_fault.then(|| Fault {
                ply: ply as u16,
                kind: reviewed.reason.as_ref().map(|reason| reason.kind()),
                lost: reviewed.loss().round() as u8,
            }));
            judged.phases[Phase::of(game.position_at(ply)) as usize].note(is_fault);
            let Some(control) = control else { continue };
            let Some((spent, left)) = notes.thought(ply, control.increment()) else { continue };
            judged.timed.note(is_fault);
            if left < control.base() / TROUBLE_SHARE {
                judged.in_trouble.note(is_fault);
            } else if is_hasty(spent, left) {
                judged.in_haste.note(is_fault);
            }
        }
        Self { judged: Some(judged), ..self }
    }
}

impl Judged {
    /// How many moves the player made.
    pub fn moves(&self) -> u32 {
        self.phases.iter().map(|phase| phase.of).sum()
    }
}

fn pack(mv: Move) -> u16 {
    mv.from as u16 | (mv.to as u16) << 6 | mv.promotion.map_or(0, |role| role as u16) << 12
}

pub(crate) fn unpack(packed: u16) -> Move {
    let square = |shift: u16| Square::index(usize::from(packed >> shift & 63));
    let promotion = Role::try_index(usize::from(packed >> 12)).filter(|&role| role != Role::Pawn);
    Move { from: square(0), to: square(6), promotion }
}
