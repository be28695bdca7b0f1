//! The repertoires that come with the app. Each line's last comment is the id of a Fluent message.

use bisaat_rules::{Move, Side, Square, pgn, tree::NodeId};

/// A ready-made repertoire. Its name is the message `starter-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Starter {
    /// That of its file in `assets/repertoires`.
    pub name: &'static str,
    /// The player's side in it.
    pub side: Side,
    /// White's first move.
    pub first: Move,
    file: &'static str,
}

macro_rules! starter {
    ($name:literal, $side:ident, $first:expr) => {{
        let file = include_str!(concat!("../../../assets/repertoires/", $name, ".pgn"));
        Self { name: $name, side: Side::$side, first: $first, file }
    }};
}

const E4: Move = Move::new(Square::E2, Square::E4);
const D4: Move = Move::new(Square::D2, Square::D4);

impl Starter {
    /// Every one.
    pub const ALL: [Self; 6] = [
        starter!("italian", White, E4),
        starter!("london", White, D4),
        starter!("open-game", Black, E4),
        starter!("caro-kann", Black, E4),
        starter!("queens-gambit-declined", Black, D4),
        starter!("kings-indian", Black, D4),
    ];

    /// Its lines, with what `translate` gives for each id in place of it.
    pub fn pgn(self, translate: &dyn Fn(&str) -> String) -> String {
        let Some(Ok(mut game)) = pgn::read(self.file).next() else { return String::new() };
        let (tree, mut open) = (&mut game.tree, vec![NodeId::ROOT]);
        while let Some(id) = open.pop() {
            open.extend(tree[id].children());
            let text = tree[id].note.text();
            if !text.is_empty() {
                tree.note_mut(id).set_text(&translate(&text));
            }
        }
        game.to_pgn()
    }
}
