//! Playing chess through the screen, by the names and attributes that outside scripts rely on.

use std::{collections::BTreeSet, time::Duration};

use bisaat_rules::{DrawRule, Game, Position, Role, Side};

use super::{Player, input::Point};
use crate::{Key, eventually};

/// A way to make a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// Tap the piece, then its square.
    Taps,
    /// Carry the piece there.
    Drag,
    /// Arrow keys and Enter. The focus must be on the board.
    Keys,
}

impl Player {
    /// Taps a square, such as `e4`.
    #[track_caller]
    pub fn tap_square(&self, square: &str) -> &Self {
        self.stroke(&[self.square_point(square)])
    }

    /// Taps a square at a real finger's pace, where other taps lift at once.
    #[track_caller]
    pub fn tap_square_slowly(&self, square: &str) -> &Self {
        self.stroke_resting(&[self.square_point(square)], Duration::from_millis(100))
    }

    /// Makes a move by taps. It is given in UCI, such as `e2e4` or `a7a8n`.
    #[track_caller]
    pub fn play(&self, uci: &str) -> &Self {
        self.play_by(Gesture::Taps, uci)
    }

    /// Makes a move, and picks the piece if the move names one.
    #[track_caller]
    pub fn play_by(&self, gesture: Gesture, uci: &str) -> &Self {
        let (from, to) = (&uci[..2], &uci[2..4]);
        match gesture {
            Gesture::Taps => self.tap_square(from).tap_square(to),
            Gesture::Drag => {
                let (from, to) = (self.square_point(from), self.square_point(to));
                self.stroke(&[from, [0, 1].map(|axis| from[axis].midpoint(to[axis])), to])
            }
            Gesture::Keys => self.walk_to(from).press(Key::ENTER).walk_to(to).press(Key::ENTER),
        };
        match uci[4..].parse().map(role_name) {
            Err(_) => self,
            Ok(role) if gesture == Gesture::Keys => {
                self.tab_to(&(role[..1].to_uppercase() + &role[1..])).press(Key::ENTER)
            }
            Ok(role) => self.tap_on(&format!("[data-promotion={role}]")),
        }
    }

    /// Plays both sides of a two-player game in which the board stays still.
    #[track_caller]
    pub fn play_all(&self, moves: &str) -> &Self {
        moves.split(' ').fold(self, |player, uci| player.play(uci))
    }

    /// The move list, in SAN.
    pub fn moves(&self) -> Vec<String> {
        self.texts("[data-ply]")
    }

    /// Waits until the move list is exactly these moves, separated by spaces.
    #[track_caller]
    pub fn expect_moves(&self, moves: &str) -> &Self {
        self.expect(|player| player.moves().join(" "), moves)
    }

    /// Waits until a board is on screen, and its move list is this long.
    #[track_caller]
    pub fn expect_plies(&self, plies: usize) -> &Self {
        // A screen with no board has no moves either.
        let listed = |player: &Self| {
            (player.count("[data-square=a1]") > 0).then(|| player.count("[data-ply]"))
        };
        self.expect(listed, Some(plies))
    }

    /// The move list as a game from the usual start. Panics if a move is illegal.
    pub fn game(&self) -> Game {
        let mut game = Game::new(Position::default(), DrawRule::Automatic);
        for san in self.moves() {
            let mv = game.position().parse_san(&san).expect("each listed move is legal");
            game.play(mv).expect("no move follows the end");
        }
        game
    }

    /// Waits for a square to have this name, such as `e4, white pawn` or `e2, empty`.
    #[track_caller]
    pub fn expect_square(&self, name: &str) -> &Self {
        let square = format!("[data-square={}]", &name[..2]);
        self.expect(|player| player.attributes(&square, "aria-label"), [name])
    }

    /// The names of the squares that hold a piece.
    pub fn pieces(&self) -> BTreeSet<String> {
        let names = self.attributes("[data-square]", "aria-label").into_iter();
        names.filter(|name| !name.ends_with("empty")).collect()
    }

    /// What [`pieces`](Self::pieces) gives when the board shows `position`.
    pub fn pieces_of(position: &Position) -> BTreeSet<String> {
        let pieces =
            position.pieces().map(|(square, piece)| (square, piece.side.name(), piece.role));
        pieces.map(|(square, side, role)| format!("{square}, {side} {}", role_name(role))).collect()
    }

    /// Waits until the board shows `position`.
    #[track_caller]
    pub fn expect_position(&self, position: &Position) -> &Self {
        self.expect(Self::pieces, Self::pieces_of(position))
    }

    /// The side whose first rank is drawn at the bottom.
    pub fn bottom(&self) -> Side {
        let top = |square| self.bounds(&format!("[data-square={square}]"))[1];
        if top("a1") > top("a8") { Side::White } else { Side::Black }
    }

    /// Waits until the board faces `side`.
    #[track_caller]
    pub fn expect_bottom(&self, side: Side) -> &Self {
        self.expect(Self::bottom, side)
    }

    #[track_caller]
    fn square_point(&self, square: &str) -> Point {
        self.locate("selectorPoint", &format!("[data-square={square}]"))
    }

    #[track_caller]
    fn walk_to(&self, square: &str) -> &Self {
        let forwards = self.bottom() == Side::White;
        let focused = |player: &Self| player.focus().split_once(", ").map(|name| name.0.to_owned());
        let at = eventually("the focus to be on a square", || focused(self).ok_or("none"));
        let axes = [[Key::LEFT, Key::RIGHT], [Key::DOWN, Key::UP]];
        for (keys, (from, to)) in axes.into_iter().zip(at.bytes().zip(square.bytes())) {
            for _ in 0..from.abs_diff(to) {
                self.press(keys[usize::from((to > from) == forwards)]);
            }
        }
        self.expect(focused, Some(square.to_owned()))
    }
}

fn role_name(role: Role) -> String {
    format!("{role:?}").to_lowercase()
}
