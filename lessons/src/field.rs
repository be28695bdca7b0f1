//! A board that needs no kings. White moves again and again, to collect stars and black pieces.
//! Black never moves, except to take a piece that stops within its reach.

use std::collections::{BTreeSet, VecDeque};

use bisaat_rules::{BitBoard, Move, Piece, Rank, Role, Side, Square, geometry};

use crate::Flaw;

/// With more, finding the shortest route would make a phone pause.
const MAX_MOVERS: usize = 2;
const MAX_TARGETS: usize = 8;

/// The pieces and stars of a walk.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    movers: Vec<(Square, Role)>,
    /// Black's pieces, and those of White's that are only in the way.
    others: Vec<(Square, Piece)>,
    stars: BitBoard,
}

impl Field {
    /// Reads the first field of a FEN. The white pieces on `fixed` cannot be moved.
    pub(crate) fn read(board: &str, stars: BitBoard, fixed: BitBoard) -> Result<Self, Flaw> {
        let mut field = Self { movers: Vec::new(), others: Vec::new(), stars };
        let ranks: Vec<_> = board.split('/').rev().collect();
        for (rank, text) in ranks.iter().enumerate() {
            let mut file = 0;
            for letter in text.chars() {
                if let Some(gap) = letter.to_digit(9) {
                    file += gap as usize;
                    continue;
                }
                let role = Role::try_from(letter.to_ascii_lowercase()).map_err(|_| Flaw::Board)?;
                let square = Square::try_index(rank * 8 + file).ok_or(Flaw::Board)?;
                let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
                match side {
                    Side::White if !fixed.has(square) => field.movers.push((square, role)),
                    _ => field.others.push((square, Piece { side, role })),
                }
                file += 1;
            }
            if file != 8 || ranks.len() != 8 {
                return Err(Flaw::Board);
            }
        }
        let is_small = (1..=MAX_MOVERS).contains(&field.movers.len())
            && (1..=MAX_TARGETS).contains(&(field.targets().len() as usize));
        if is_small { Ok(field) } else { Err(Flaw::Crowd(MAX_MOVERS, MAX_TARGETS)) }
    }

    /// Every piece.
    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        let white = |&(square, role): &_| (square, Piece { side: Side::White, role });
        self.movers.iter().map(white).chain(self.others.iter().copied()).collect()
    }

    /// The stars that are left.
    pub fn stars(&self) -> BitBoard {
        self.stars
    }

    /// What is left to collect: the stars and Black's pieces.
    pub fn targets(&self) -> BitBoard {
        self.stars | self.black()
    }

    /// The field as a FEN, which is no legal position unless it has both kings.
    pub fn fen(&self) -> String {
        let mut ranks = [['1'; 8]; 8];
        for (square, Piece { side, role }) in self.pieces() {
            let letter = char::from(role);
            ranks[7 - square.rank() as usize][square.file() as usize] =
                if side == Side::White { letter.to_ascii_uppercase() } else { letter };
        }
        let mut board = ranks.map(String::from_iter).join("/");
        for gap in (2..=8).rev() {
            board = board.replace(&"1".repeat(gap), &gap.to_string());
        }
        board + " w - - 0 1"
    }

    /// The player's moves, safe or not, with each choice of promotion.
    pub fn moves(&self) -> Vec<Move> {
        let (occupied, black) = (self.occupied(), self.black());
        let mut moves = Vec::new();
        for &(from, role) in &self.movers {
            let mut reach = geometry::reach(role, Side::White.into(), from, occupied);
            if role == Role::Pawn {
                let most = if from.rank() == Rank::Second { 2 } else { 1 };
                let ahead = (1..=most).map_while(|steps| from.try_offset(0, steps));
                reach = (reach & black) | ahead.take_while(|&to| !occupied.has(to)).collect();
            }
            for mv in (reach - (occupied - black)).iter().map(|to| Move::new(from, to)) {
                if role == Role::Pawn && mv.to.rank() == Rank::Eighth {
                    let roles = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
                    moves.extend(roles.map(|role| mv.promoting(role)));
                } else {
                    moves.push(mv);
                }
            }
        }
        moves
    }

    /// The field after one of its [`moves`](Self::moves), or after its [`threat`](Self::threat).
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.movers.retain(|&(square, _)| square != mv.to);
        next.others.retain(|&(square, _)| square != mv.to);
        if let Some(mover) = next.movers.iter_mut().find(|(square, _)| *square == mv.from) {
            *mover = (mv.to, mv.promotion.unwrap_or(mover.1));
            next.stars -= mv.to.bitboard();
        } else if let Some(other) = next.others.iter_mut().find(|(square, _)| *square == mv.from) {
            other.0 = mv.to;
        }
        next
    }

    /// A capture of one of the player's moving pieces.
    pub fn threat(&self) -> Option<Move> {
        let (occupied, movers) = (self.occupied(), self.movers.iter().map(|it| it.0).collect());
        let mut black = self.others.iter().filter(|(_, piece)| piece.side == Side::Black);
        black.find_map(|&(from, Piece { side, role })| {
            let prey: BitBoard = geometry::reach(role, side.into(), from, occupied) & movers;
            Some(Move::new(from, prey.next_square()?))
        })
    }

    /// A shortest safe way to collect everything, if there is any.
    pub fn route(&self) -> Option<Vec<Move>> {
        let (mut seen, mut open) = (BTreeSet::new(), VecDeque::from([(self.clone(), Vec::new())]));
        while let Some((field, route)) = open.pop_front() {
            if field.targets().is_empty() {
                return Some(route);
            }
            for mv in field.moves() {
                let next = field.after(mv);
                if next.threat().is_none() && seen.insert(next.key()) {
                    open.push_back((next, [route.as_slice(), &[mv]].concat()));
                }
            }
        }
        None
    }

    /// Whether some move could never be undone, and so might leave a target out of reach.
    pub(crate) fn has_pawn(&self) -> bool {
        self.movers.iter().any(|&(_, role)| role == Role::Pawn)
    }

    fn key(&self) -> (u64, usize) {
        let code = |code, &(square, role): &_| code << 9 | (square as usize) << 3 | role as usize;
        (self.targets().0, self.movers.iter().fold(0, code))
    }

    fn black(&self) -> BitBoard {
        self.others.iter().filter(|(_, piece)| piece.side == Side::Black).map(|it| it.0).collect()
    }

    fn occupied(&self) -> BitBoard {
        self.movers.iter().map(|it| it.0).chain(self.others.iter().map(|it| it.0)).collect()
    }
}
