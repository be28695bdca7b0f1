//! Reads the drills from PGN, where each game is one drill.

use bisaat_rules::{
    DrawRule, Game, Move, Position,
    pgn::{self, RecordedGame},
    tree::{NodeId, Tree},
};

use crate::{Endgame, Goal, Task, fresh::Fresh};

/// The usual `Edge` of a win and of a draw. They differ so as to give the player the benefit of the doubt.
const WIN_EDGE: u32 = 170;
const DRAW_EDGE: u32 = 210;

/// Every drill, in the file's order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Endgames {
    groups: Vec<Group>,
}

/// Drills on one subject, easiest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// Its name, in lower-case ASCII and hyphens.
    pub name: String,
    /// There is at least one.
    pub drills: Vec<Endgame>,
}

/// Why a file of drills was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is not good PGN.
    #[error(transparent)]
    Pgn(#[from] pgn::ReadError),
    /// One game is no drill.
    #[error("drill {number} ({name}): {fault}")]
    Drill {
        /// Which game of the file, from 1.
        number: usize,
        /// Its `Name` tag, or `unnamed`.
        name: String,
        /// What is wrong.
        fault: Fault,
    },
}

/// What is wrong with one drill.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// This tag is missing or bad, and should be as described.
    #[error("it needs a {0} tag that is {1}")]
    Tag(&'static str, &'static str),
    /// An earlier drill has its name.
    #[error("an earlier drill has the same name")]
    Twice,
    /// Its position has no play left.
    #[error("the game is already over in its FEN")]
    Over,
    /// It asks for fresh starts that could not be proved.
    #[error("only king and pawn against king, or pieces against a bare king, can be Fresh")]
    NotFresh,
}

impl Group {
    /// The id of its title.
    pub fn title(&self) -> String {
        format!("endgame-group-{}", self.name)
    }
}

impl Endgames {
    /// Reads `assets/lessons/endgames.pgn`, or a file like it.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut all = Self::default();
        for (index, game) in pgn::read(text).enumerate() {
            let game = game?;
            if let Some(slip) = game.slips.first() {
                return Err(ReadError::Pgn(slip.clone().into()));
            }
            all.add(&game).map_err(|fault| {
                let name = game.tag("Name").unwrap_or("unnamed").to_owned();
                ReadError::Drill { number: index + 1, name, fault }
            })?;
        }
        Ok(all)
    }

    /// The groups, easiest first.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Every drill, group by group.
    pub fn all(&self) -> impl Iterator<Item = &Endgame> {
        self.groups.iter().flat_map(|group| &group.drills)
    }

    /// The drill with this name.
    pub fn get(&self, name: &str) -> Option<&Endgame> {
        self.all().find(|drill| drill.name == name)
    }

    fn add(&mut self, game: &RecordedGame) -> Result<(), Fault> {
        let (name, drill) = (slug(game, "Group")?, drill(game)?);
        if self.get(&drill.name).is_some() {
            return Err(Fault::Twice);
        }
        match self.groups.iter_mut().find(|group| group.name == name) {
            Some(group) => group.drills.push(drill),
            None => self.groups.push(Group { name, drills: vec![drill] }),
        }
        Ok(())
    }
}

fn drill(game: &RecordedGame) -> Result<Endgame, Fault> {
    let name = slug(game, "Name")?;
    game.tag("FEN").ok_or(Fault::Tag("FEN", "its position, with the player to move"))?;
    let start = game.tree.start().clone();
    if Game::new(start.clone(), DrawRule::Automatic).outcome().is_some() {
        return Err(Fault::Over);
    }
    let (goal, task, par) = match game.tag("Goal") {
        Some("win") => (Goal::Win, until(game)?, number(game, "Par")?),
        Some("draw") => {
            let moves = number(game, "Hold")?;
            (Goal::Draw, Task::Hold(moves), moves)
        }
        _ => return Err(Fault::Tag("Goal", "\"win\" or \"draw\"")),
    };
    let fresh = match game.tag("Fresh") {
        None | Some("no") => None,
        Some("yes") => Some(Fresh::of(&start).ok_or(Fault::NotFresh)?),
        Some(_) => return Err(Fault::Tag("Fresh", "\"yes\" or \"no\"")),
    };
    let usual = if goal == Goal::Win { WIN_EDGE } else { DRAW_EDGE };
    let edge = game.tag("Edge").map_or(Ok(usual), |_| number(game, "Edge"))? as i32;
    Ok(Endgame { name, goal, start, task, fresh, par, edge, book: book(&game.tree) })
}

fn slug(game: &RecordedGame, tag: &'static str) -> Result<String, Fault> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
    let slug = game.tag(tag).filter(|text| text.split('-').all(is_word));
    slug.map(str::to_owned).ok_or(Fault::Tag(tag, "words of a to z, joined by hyphens"))
}

fn number(game: &RecordedGame, tag: &'static str) -> Result<u32, Fault> {
    let number = game.tag(tag).and_then(|text| text.parse().ok());
    number.filter(|it| (1..=9999).contains(it)).ok_or(Fault::Tag(tag, "a number from 1 to 9999"))
}

fn until(game: &RecordedGame) -> Result<Task, Fault> {
    match game.tag("Until") {
        Some("mate") => Ok(Task::Mate),
        Some("promotion") => Ok(Task::Promote),
        Some("capture") => Ok(Task::Capture),
        _ => Err(Fault::Tag("Until", "\"mate\", \"promotion\" or \"capture\"")),
    }
}

fn book(tree: &Tree) -> Vec<(Position, Move)> {
    let (mut book, mut open) = (Vec::new(), vec![(NodeId::ROOT, tree.start().clone())]);
    while let Some((id, position)) = open.pop() {
        let children = tree[id].children();
        let legal = children.iter().filter(|&&child| position.is_legal(tree[child].mv));
        book.extend(legal.map(|&child| (position.clone(), tree[child].mv)));
        let next = |&child: &NodeId| Some((child, position.after(tree[child].mv).ok()?));
        open.extend(children.iter().rev().filter_map(next));
    }
    book
}
