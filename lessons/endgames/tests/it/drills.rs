//! Proves each drill that ships.

use std::collections::HashSet;

use bisaat_endgames::{Endgame, Goal, Playout, Standing};
use bisaat_engine::{Untimed, answer, eval::evaluate};
use bisaat_protocol::{Answer, Question, Score};
use bisaat_rules::{Line, Move, Position, Role, geometry::distance, pgn, tree::NodeId};

use crate::support::{asset, drill, sans, settle, shipped};

/// Plays a move and has it judged at a glance, or in full if the glance finds fault with it.
fn judged(before: &Playout, mv: Move) -> Playout {
    let mut after = before.clone();
    for haste in [50, 5, 1] {
        after = before.clone();
        assert!(after.play(mv));
        settle(&mut after, haste);
        if !matches!(after.standing(), Standing::Spoilt(_)) {
            break;
        }
    }
    after
}

/// Plays hints to the end, or until it is plain that they lead nowhere.
fn follow_hints(drill: &Endgame, haste: u64) -> Playout {
    let mut playout = Playout::new(drill.clone(), 1);
    while playout.standing() == Standing::ToMove && playout.game().plies().len() < 80 {
        playout.ask_hint();
        settle(&mut playout, haste);
        playout = judged(&playout, playout.hint().unwrap());
    }
    playout
}

fn score(position: &Position, nodes: u64) -> Score {
    let line = Line { start: position.clone(), moves: Vec::new() };
    match answer(&Question::Lines { line, count: 1, nodes }, &Untimed).unwrap() {
        Answer::Lines(lines) => lines[0].score,
        other => panic!("{other:?}"),
    }
}

#[test]
fn there_are_forty_or_more_with_wins_and_draws() {
    let count = |goal| shipped().all().filter(|it| it.goal == goal).count();
    assert!(count(Goal::Win) >= 30 && count(Goal::Draw) >= 10);
    assert!(shipped().groups().iter().all(|group| group.drills.len() >= 4));
}

#[test]
fn each_is_passed_by_following_the_hints() {
    for drill in shipped().all() {
        // Most need no more than a glance, which keeps the test quick.
        let mut tries = [40, 10, 1].into_iter().map(|haste| follow_hints(drill, haste));
        let is_passed = tries.any(|it| it.standing() == Standing::Passed);
        assert!(is_passed, "{}: {}", drill.name, sans(&follow_hints(drill, 1)));
    }
}

/// A drill trusts its teacher's moves, so here each is judged as if it were the player's own idea.
#[test]
fn the_engine_agrees_with_every_move_that_is_taught() {
    let mut count = 0;
    for game in pgn::read(&asset("lessons/endgames.pgn")).map(Result::unwrap) {
        let tags = ["Goal", "Until", "Par", "Hold", "Edge"];
        let tags = tags.map(|name| Some(format!("[{name} \"{}\"]", game.tag(name)?)));
        let tags: String = tags.into_iter().flatten().collect();
        for id in (1..game.tree.size()).map(NodeId).filter(|&id| game.tree.has(id)) {
            let line = game.tree.game_to(id, game.game.draw_rule());
            if line.plies().len() % 2 == 1 {
                let before = line.position_at(line.plies().len() - 1).to_string();
                let after = judged(&Playout::new(drill(&before, &tags, ""), 0), game.tree[id].mv);
                let is_kept = !matches!(after.standing(), Standing::Spoilt(_));
                assert!(is_kept, "{:?}: {} in {before}", game.tag("Name"), game.tree[id].san);
                count += 1;
            }
        }
    }
    assert!(count > 50);
}

#[test]
fn no_draw_is_really_a_win() {
    for drill in shipped().all().filter(|it| it.goal == Goal::Draw) {
        let score = score(drill.position(), 10_000);
        assert!(matches!(score, Score::Centipawns(..=50)), "{}: {score:?}", drill.name);
    }
}

#[test]
fn fresh_starts_differ_and_are_legal_and_keep_the_result() {
    for drill in shipped().all().filter(|it| it.is_fresh()) {
        let starts =
            (0..12).map(|seed| Playout::new(drill.clone(), seed).game().position().to_string());
        let starts: HashSet<_> = starts.collect();
        assert!(starts.len() >= 2, "{}", drill.name);
        for fen in starts {
            let start: Position = fen.parse().unwrap();
            let army = |it: &Position| Role::ALL.map(|role| it.board().pieces(role).len());
            assert_eq!(
                (army(&start), start.turn()),
                (army(drill.position()), drill.position().turn())
            );
            // Against a bare king the engine's evaluation is by rule, and exact.
            let result = match evaluate(start.board()) {
                0 => Some(Goal::Draw),
                1.. => Some(Goal::Win),
                _ => None,
            };
            assert_eq!(result, Some(drill.goal), "{}: {fen}", drill.name);
        }
    }
}

#[test]
fn a_scattered_start_leaves_no_piece_within_the_bare_kings_reach() {
    let all = shipped();
    let has_no_pawn = |it: &&Endgame| it.position().board().pieces(Role::Pawn).is_empty();
    let scattered: Vec<_> = all.all().filter(|it| it.is_fresh()).filter(has_no_pawn).collect();
    for seed in 0..500 {
        let playout = Playout::new(scattered[seed % scattered.len()].clone(), seed as u64);
        let board = playout.game().position().board();
        let prey = board.king(!board.side_to_move());
        assert!(board.colors(board.side_to_move()).iter().all(|it| distance(it, prey) > 2));
        assert_eq!(playout.game().outcome(), None, "two bishops must differ in colour");
    }
}
