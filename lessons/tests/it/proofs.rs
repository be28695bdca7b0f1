//! Every shipped exercise can be solved, accepts each right answer, and teaches sound chess.

use std::collections::HashSet;

use bisaat_engine::{Limits, Root, Searcher, TranspositionTable, Untimed, mate};
use bisaat_lessons::{Attempt, Exercise, Goal, Grade, Hint, Level, Phase, Question, Try};
use bisaat_protocol::Score;
use bisaat_rules::{DrawRule, Game, Move, Position};

use crate::support::{exercises, exercises_of, path, turns};

/// Most claims are plain at the first size. One that seems false is searched again at the next.
const NODES: [u64; 3] = [4_000, 40_000, 400_000];
/// In hundredths of a pawn: a right move is at most this much worse than the best,
const SOUND: i32 = 150;
/// and under the goal `best`, every other move is at least this much worse.
const CLEAR: i32 = 80;
/// Counting captures can be fooled, so a move that it refuses must be at least this much worse.
const SLIGHT: i32 = 40;
/// Nor may it accept one that is this much worse.
const BLUNDER: i32 = 250;
/// With such a lead the game is decided, and a task need not be the quickest way to end it.
const DECIDED: i32 = 400;
const MATE: i32 = 3_000;

/// The best of `moves`, and its worth to the mover.
fn best_of(position: &Position, moves: &[Move], nodes: u64) -> Option<(String, i32)> {
    moves.first()?;
    let limits = Limits { only: moves.to_vec(), ..Limits::nodes(nodes) };
    let (root, table) = (Root::from(position.clone()), TranspositionTable::for_nodes(nodes));
    let analysis = Searcher::default().search(&root, &limits, &table, &Untimed);
    let best = analysis.best()?;
    let worth = match best.score() {
        Score::Centipawns(worth) => worth.clamp(-MATE / 2, MATE / 2),
        Score::Mate(moves) => MATE * moves.signum(),
    };
    Some((position.san(best.first()), worth))
}

/// Puts each turn of each problem whose goal is wanted to `prove`, and reports all that fail.
fn prove_all(is_wanted: fn(Goal) -> bool, prove: impl Fn(Goal, &Question) -> Result<(), String>) {
    let (mut proved, mut faults) = (0, Vec::new());
    for (name, exercise) in exercises() {
        let Exercise::Problem(problem) = exercise else { continue };
        for turn in turns(&problem.question).into_iter().filter(|_| is_wanted(problem.goal)) {
            match prove(problem.goal, turn) {
                Ok(()) => proved += 1,
                Err(fault) => faults.push(format!("{name}: {fault}, in {}", turn.position)),
            }
        }
    }
    assert!(faults.is_empty() && proved > 0, "{}", faults.join("\n"));
}

fn at_some_size(prove: impl Fn(u64) -> Result<(), String>) -> Result<(), String> {
    let [small, medium, large] = NODES;
    prove(small).or_else(|_| prove(medium)).or_else(|_| prove(large))
}

/// The engine's opinion of each listed answer, and of the best move that is refused.
type Opinion = (Vec<(String, i32)>, Option<(String, i32)>);

fn opinion(goal: Goal, turn: &Question, nodes: u64) -> Opinion {
    let listed = turn.answers.iter().filter_map(|it| best_of(&turn.position, &[it.mv], nodes));
    (listed.collect(), best_of(&turn.position, &refused(goal, turn), nodes))
}

fn is_about_safety(goal: Goal) -> bool {
    use Goal::*;
    matches!(goal, Safe | Protect(_) | Attack(_) | Capture | Develop | SafeCheck)
}

fn refused(goal: Goal, turn: &Question) -> Vec<Move> {
    turn.position.legal_moves().into_iter().filter(|&mv| turn.judge(goal, mv).is_err()).collect()
}

#[test]
fn each_best_move_is_good_and_no_other_is_about_as_good() {
    let prove = |goal, turn: &Question, nodes| {
        let (listed, rival) = opinion(goal, turn, nodes);
        let top = listed.iter().map(|it| it.1).max().ok_or("no answer")?;
        if let Some((san, worth)) = listed.iter().find(|it| it.1 < (top - SOUND).min(DECIDED)) {
            return Err(format!("{san} is accepted, but is worth {worth} against {top}"));
        }
        match rival.filter(|it| it.1 > top - CLEAR) {
            Some((san, worth)) => {
                Err(format!("{san} is refused, but is worth {worth} against {top}"))
            }
            None => Ok(()),
        }
    };
    prove_all(
        |goal| goal == Goal::Best,
        |goal, turn| at_some_size(|nodes| prove(goal, turn, nodes)),
    );
}

#[test]
fn each_mate_is_forced_and_every_way_to_it_is_accepted() {
    fn length(turn: &Question) -> u8 {
        1 + turn.answers[0].next.as_ref().map_or(0, length)
    }
    let prove = |goal, turn: &Question| {
        let (position, moves) = (&turn.position, length(turn));
        let names =
            |moves: Vec<Move>| HashSet::<_>::from_iter(moves.iter().map(|&it| position.san(it)));
        if let Some(fewer) = mate::shortest(position, moves - 1) {
            return Err(format!("the line takes {moves} moves, but {fewer} are enough"));
        }
        let (keys, accepted) = (names(mate::keys(position, moves)), names(turn.accepted(goal)));
        if keys == accepted { Ok(()) } else { Err(format!("{keys:?} mate, not {accepted:?}")) }
    };
    prove_all(|goal| goal == Goal::Mate, prove);
}

#[test]
fn no_task_is_answered_by_a_blunder_or_refuses_a_far_better_move() {
    let prove = |goal, turn: &Question, nodes| {
        let (listed, rival) = opinion(goal, turn, nodes);
        let Some((other, top)) = rival else { return Ok(()) };
        match listed.iter().find(|it| it.1 < (top - SOUND).min(DECIDED)) {
            Some((san, worth)) => Err(format!("{san} is worth {worth}, but {other} {top}")),
            None => Ok(()),
        }
    };
    // Stalemating on purpose throws a win away, to show what stalemate is.
    let is_task = |goal| !matches!(goal, Goal::Best | Goal::Mate | Goal::Stalemate);
    prove_all(is_task, |goal, turn| at_some_size(|nodes| prove(goal, turn, nodes)));
}

#[test]
fn a_move_that_is_called_unsafe_is_worse_than_the_answer() {
    let prove = |goal, turn: &Question, nodes| {
        let (position, accepted) = (&turn.position, turn.accepted(goal));
        let (_, top) = best_of(position, &accepted, nodes).ok_or("no answer")?;
        let unsafe_moves = refused(goal, turn).into_iter().filter(|&mv| {
            let miss = turn.judge(goal, mv).unwrap_err();
            ["path-miss-loses", "path-miss-delays"].contains(&miss.id.as_str())
        });
        match best_of(position, &Vec::from_iter(unsafe_moves), nodes) {
            Some((san, worth)) if worth > top - SLIGHT => {
                Err(format!("{san} is called unsafe, but is worth {worth} against {top}"))
            }
            _ => Ok(()),
        }
    };
    prove_all(is_about_safety, |goal, turn| at_some_size(|nodes| prove(goal, turn, nodes)));
}

#[test]
fn no_rule_about_safety_accepts_a_blunder() {
    let prove = |position: &Position, model, mv, nodes| {
        let worth = |mv| best_of(position, &[mv], nodes).ok_or("no move");
        let ((_, top), (san, worth)) = (worth(model)?, worth(mv)?);
        let is_sound = worth >= (top - BLUNDER).min(DECIDED);
        if is_sound { Ok(()) } else { Err(format!("{san} is accepted, at {worth} against {top}")) }
    };
    prove_all(
        |goal| is_about_safety(goal) || matches!(goal, Goal::Flee | Goal::Block),
        |goal, turn| {
            let (position, model) = (&turn.position, turn.answers[0].mv);
            let mut accepted = turn.accepted(goal).into_iter();
            accepted.try_for_each(|mv| at_some_size(|nodes| prove(position, model, mv, nodes)))
        },
    );
}

#[test]
fn each_walk_takes_exactly_its_par() {
    let mut walks = 0;
    for (name, exercise) in exercises() {
        let Exercise::Walk(walk) = exercise else { continue };
        assert_eq!(walk.field.route().map(|route| route.len()), Some(walk.par), "{name}");
        walks += 1;
    }
    assert!(walks > 0);
}

#[test]
fn the_hints_solve_each_exercise() {
    for (name, exercise) in exercises() {
        let mut attempt = Attempt::new(exercise);
        while attempt.phase() != Phase::Solved {
            attempt.ask_hint();
            attempt.ask_hint();
            let Some(Hint::Move(mv)) = attempt.hint() else { panic!("{name} has no hint") };
            assert!(attempt.offers().contains(&Move::new(mv.from, mv.to)), "{name}");
            assert!(matches!(attempt.play(mv), Try::Right | Try::Solved), "{name}");
            attempt.advance();
        }
        assert_eq!(attempt.grade(), Grade::Helped, "{name}");
    }
}

#[test]
fn every_wrong_first_move_is_explained_and_taken_back() {
    for (name, exercise) in exercises() {
        let fresh = Attempt::new(exercise);
        for mv in fresh.offers() {
            let mut attempt = fresh.clone();
            if !matches!(attempt.play(mv), Try::Wrong(_) | Try::AskCoach(_)) {
                continue;
            }
            if let (Some(reply), Some(position)) =
                (attempt.miss().unwrap().reply, attempt.position())
            {
                assert!(position.is_legal(reply), "{name}: {mv} {reply}");
            }
            while attempt.advance().is_some() {}
            assert_eq!((attempt.pieces(), attempt.offers()), (fresh.pieces(), fresh.offers()));
        }
    }
}

#[test]
fn the_path_is_long_and_climbs() {
    let path = path();
    let units = path.units();
    assert!(units.iter().map(|unit| unit.lessons.len()).sum::<usize>() >= 48);
    assert!(units.iter().map(|unit| exercises_of(unit).len()).sum::<usize>() >= 300);
    assert!(units.is_sorted_by_key(|unit| unit.bot.rating()));
    assert!(Level::ALL.map(|level| path.start_for(level)).is_sorted_by(|a, b| a < b));
}

#[test]
fn no_small_game_starts_against_the_player() {
    for unit in path().units() {
        let start = &unit.small_game.start;
        assert_eq!(Game::new(start.clone(), DrawRule::Automatic).outcome(), None, "{}", unit.name);
        let (_, worth) = best_of(start, &start.legal_moves(), NODES[0]).unwrap();
        assert!(worth > -50, "{}: {worth}", unit.name);
    }
}
