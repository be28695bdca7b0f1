//! From journals to the three puzzle files.

mod candidate;
mod choose;
mod duplicates;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bisaat_puzzles::{Idea, Set};

pub use self::candidate::describe;
use self::{
    candidate::Candidate,
    choose::{Chooser, Test},
};
use crate::{
    files::{Files, numbered},
    journal::Journal,
    rating::Model,
};

/// Fills the course and the dailies if they are empty, and adds tactics that pass `is_sound` until
/// `total` are offered.
pub fn run(journals: &[PathBuf], files: &Files, total: usize, is_sound: Test) -> Result<()> {
    let [course, daily, tactics] = Set::ALL.map(|set| files.puzzles(set));
    let old = [course?, daily?, tactics?];
    let mut chooser = Chooser::new(candidates(journals)?, old.iter().flatten());
    let [course, daily, _] = &old;
    let mut offered = files.offered(Set::Tactics)?;
    let old_count = offered.len();
    let course = if course.is_empty() { chooser.course()? } else { Vec::new() };
    // The goals come before the dailies, which would use up the mates of a rare theme.
    chooser.meet_goals(&mut offered, total, is_sound)?;
    let daily = if daily.is_empty() { chooser.dailies()? } else { Vec::new() };
    chooser.fill(&mut offered, total, is_sound)?;
    let lacking = total.saturating_sub(offered.len());
    let mut tactics = offered.split_off(old_count);
    tactics.sort_by_key(|puzzle| puzzle.rating);
    for (set, new) in Set::ALL.into_iter().zip([course, daily, tactics]) {
        println!("{}: {} added", set.name(), new.len());
        files.append(set, new)?;
    }
    ensure!(lacking == 0, "{lacking} tactics are lacking: mine more games");
    Ok(())
}

/// Prints the best examples of each idea as lines of a puzzle file, to choose the course from.
pub fn shortlist(journals: &[PathBuf], count: usize) -> Result<()> {
    let mut chooser = Chooser::new(candidates(journals)?, []);
    let examples = Idea::ALL.into_iter().flat_map(|idea| chooser.examples(idea, count));
    print!("{}", numbered(Set::Course, 0, examples));
    Ok(())
}

fn candidates(journals: &[PathBuf]) -> Result<Vec<Candidate>> {
    let model = Model::fitted()?;
    let journals = journals.iter().map(|path| Journal::read(path)).collect::<Result<Vec<_>>>()?;
    let games = journals.into_iter().flatten().enumerate();
    let finds = games.flat_map(|(game, finds)| finds.into_iter().map(move |find| (game, find)));
    finds.map(|(game, find)| Candidate::new(&find, game, &model)).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn new_tactics_go_after_the_old_lines_and_never_in_unsound_or_twice() {
        let dir = tempfile::tempdir().unwrap();
        let old = "tactics-1\t500\tmate-in-1\t-\t-\t7k/8/6K1/8/8/8/8/R7 w - - 0 1\ta1a8\n";
        for name in ["course.tsv", "daily.tsv", "tactics.tsv"] {
            fs::write(dir.path().join(name), old).unwrap();
        }
        let journals = [dir.path().join("finds.txt")];
        let find = "played,r4k2/8/8/3N4/8/8/P7/4K3 b - - 0 1,f8e8 d5c7 e8d7 c7a8";
        fs::write(&journals[0], format!("# Bisaat finds, format 1, seed 1\n{find}\n")).unwrap();
        let publish = |count, is_sound| {
            run(&journals, &Files::read(dir.path()).unwrap(), count, &mut |_| Ok(is_sound))
        };

        assert!(publish(2, false).unwrap_err().to_string().contains("1 tactics are lacking"));
        publish(2, true).unwrap();
        assert!(publish(3, true).unwrap_err().to_string().contains("mine more games"));
        let text = fs::read_to_string(dir.path().join("tactics.tsv")).unwrap();
        let new = text.strip_prefix(old).unwrap();
        assert!(new.starts_with("tactics-2\t") && new.contains("\tfork "), "{new}");
        assert_eq!(new.lines().count(), 1);
    }
}
