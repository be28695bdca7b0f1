//! The three puzzle files in their folder. No line ever moves, because players' progress refers
//! to it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use bisaat_puzzles::{Catalogue, Puzzle, PuzzleId, Set};

/// The files as they were when read.
pub struct Files {
    dir: PathBuf,
    texts: [String; 3],
}

impl Files {
    pub fn read(dir: &Path) -> Result<Self> {
        let [course, daily, tactics] = Set::ALL.map(|set| {
            let path = path(dir, set);
            let text = fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(text.ends_with('\n'), "{} ends in the middle of a line", path.display());
            Ok(text)
        });
        Ok(Self { dir: dir.to_owned(), texts: [course?, daily?, tactics?] })
    }

    pub fn catalogue(&self) -> Catalogue<'_> {
        let [course, daily, tactics] = &self.texts;
        Catalogue { course, daily, tactics }
    }

    pub fn puzzles(&self, set: Set) -> Result<Vec<Puzzle>> {
        let puzzles = self.catalogue().puzzles(set).collect::<Result<_, _>>();
        puzzles.with_context(|| format!("cannot read {}", path(&self.dir, set).display()))
    }

    pub fn offered(&self, set: Set) -> Result<Vec<Puzzle>> {
        Ok(self.puzzles(set)?.into_iter().filter(|puzzle| !puzzle.retired).collect())
    }

    /// Writes `puzzles` over those of `set`, under the same comments.
    pub fn rewrite(&self, set: Set, puzzles: Vec<Puzzle>) -> Result<()> {
        let (path, old) = (path(&self.dir, set), &self.texts[set as usize]);
        let comments = old.split_inclusive('\n').take_while(|line| line.starts_with('#'));
        fs::write(&path, comments.collect::<String>() + &numbered(set, 0, puzzles))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn append(&self, set: Set, puzzles: Vec<Puzzle>) -> Result<()> {
        let (path, after) = (path(&self.dir, set), self.catalogue().puzzles(set).count());
        let file = fs::File::options().append(true).open(&path);
        file.and_then(|mut file| file.write_all(numbered(set, after, puzzles).as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn path(dir: &Path, set: Set) -> PathBuf {
    dir.join(set.name()).with_extension("tsv")
}

/// The lines of `puzzles`, numbered to follow `after` others.
pub fn numbered(set: Set, after: usize, puzzles: impl IntoIterator<Item = Puzzle>) -> String {
    let line = |(mut puzzle, number): (Puzzle, u16)| {
        puzzle.id = PuzzleId { set, number };
        format!("{puzzle}\n")
    };
    puzzles.into_iter().zip(after as u16 + 1..).map(line).collect()
}
