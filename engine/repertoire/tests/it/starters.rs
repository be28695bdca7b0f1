//! The ready-made repertoires are sound, and each line has its idea in each language.

use std::{cell::RefCell, collections::BTreeSet, fs};

use bisaat_engine::{Untimed, answer};
use bisaat_protocol::{Answer, Question, Variation};
use bisaat_repertoire::{Key, Starter};
use bisaat_rules::{Line, Position};

use crate::support::read;

const NODES: u64 = 5_000;
/// What a review calls an inaccuracy. A move that seems to lose as much gets a longer search.
const FAULT: f64 = 5.0;

fn best(position: &Position, nodes: u64) -> Variation {
    let line = Line { start: position.clone(), moves: Vec::new() };
    match answer(&Question::Lines { line, count: 1, nodes }, &Untimed).unwrap() {
        Answer::Lines(mut lines) => lines.remove(0),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_player_has_one_move_everywhere_and_the_engine_finds_no_fault_with_it() {
    for starter in Starter::ALL {
        let (repertoire, _) = read(starter.side, &starter.pgn(&str::to_owned));
        let (mut open, mut seen) = (vec![Position::default()], BTreeSet::new());
        assert_eq!(repertoire.moves(&open[0])[0].mv, starter.first);
        while let Some(position) = open.pop() {
            let moves = repertoire.moves(&position);
            let after = moves.iter().map(|entry| position.after(entry.mv).unwrap());
            open.extend(after.filter(|after| seen.insert(Key::of(after))));
            if position.turn() != starter.side {
                continue;
            }
            let [entry] = moves[..] else { panic!("{}: {moves:?} in {position}", starter.name) };
            let after = position.after(entry.mv).unwrap();
            let is_sound = |nodes| {
                let best = best(&position, nodes);
                let kept = || 100.0 - self::best(&after, nodes).score.win_percent();
                best.moves[0] == entry.mv || best.score.win_percent() - kept() < FAULT
            };
            assert!(is_sound(NODES) || is_sound(60 * NODES), "{} in {position}", entry.mv);
            let is_explained =
                !entry.note.text().is_empty() || !repertoire.moves(&after).is_empty();
            assert!(is_explained, "a line ends without its idea in {after}");
        }
    }
}

#[test]
fn the_strings_are_those_that_the_lines_name() {
    let named = RefCell::new(BTreeSet::new());
    for starter in Starter::ALL {
        starter.pgn(&|id| named.borrow_mut().insert(id.to_owned()).to_string());
        named
            .borrow_mut()
            .extend(["", "-about"].map(|end| format!("starter-{}{end}", starter.name)));
    }
    let strings = fs::read_to_string("../../assets/locales/en/content/starters.ftl").unwrap();
    let ids = strings.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
    assert_eq!(BTreeSet::from_iter(ids), named.into_inner());
}
