//! What the search finds at full strength.

use bisaat_engine::{Limits, Root, Searcher, TranspositionTable, Untimed, eval::Kernel};
use bisaat_protocol::Score;
use bisaat_rules::{DrawRule, Game};

use crate::support::{CHECKMATED, LAST_CHANCE_MATE, MIDDLEGAME, line, root, search};

const DRAWN: Score = Score::Centipawns(0);

fn verdict(root: &Root, depth: u8) -> (String, Score) {
    let analysis = search(root, &Limits::depth(depth));
    let best = analysis.best().unwrap();
    (root.position().san(best.first()), best.score())
}

#[test]
fn mate_outranks_the_fifty_move_rule() {
    for depth in [1, 2, 8] {
        assert_eq!(verdict(&root(LAST_CHANCE_MATE, ""), depth), ("Ra8#".into(), Score::Mate(1)));
    }
}

#[test]
fn a_mate_that_comes_after_the_fiftieth_move_is_a_draw() {
    assert_eq!(verdict(&root("7k/8/5K2/8/8/8/8/R7 w - - 97 90", ""), 8).1, Score::Mate(2));
    assert_eq!(verdict(&root("7k/8/5K2/8/8/8/8/R7 w - - 98 90", ""), 8).1, DRAWN);
}

#[test]
fn the_winning_side_moves_a_pawn_rather_than_let_fifty_moves_pass() {
    let (san, score) = verdict(&root("8/8/4k3/8/8/8/P7/KQ6 w - - 99 90", ""), 6);
    assert!(san.starts_with('a') && score.win_percent() > 90.0, "{san} {score:?}");
}

#[test]
fn the_losing_side_takes_a_third_repetition_but_a_second_is_no_draw() {
    let (fen, there_and_back) = ("6k1/8/8/8/8/8/1Q6/K7 w - - 0 1", "b2c2 g8h8 c2b2 h8g8");
    let third = root(fen, &format!("{there_and_back} b2c2 g8h8 c2b2"));
    assert_eq!(verdict(&third, 4), ("Kg8".into(), DRAWN));
    assert!(verdict(&root(fen, "b2c2 g8h8 c2b2"), 4).1.win_percent() < 10.0);
}

#[test]
fn a_game_and_its_line_give_the_same_past() {
    let line = line("6k1/8/8/8/8/8/1Q6/K7 w - - 7 9", "b2c2 g8h8 c2b2 h8g8 b2c2 g8h8 c2b2");
    let game = Game::from_line(line, DrawRule::Automatic).unwrap();
    assert_eq!(verdict(&Root::from(&game), 4), ("Kg8".into(), DRAWN));
}

#[test]
fn a_perpetual_check_saves_a_lost_game() {
    let lost = root("6k1/6p1/8/7Q/8/1r6/qr4PP/7K w - - 0 1", "");
    assert_eq!(verdict(&lost, 10), ("Qe8+".into(), DRAWN));
}

#[test]
fn checks_that_lose_the_queen_crowd_out_no_sound_move() {
    for nodes in (100..3000).step_by(20) {
        let analysis = search(&root("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", ""), &Limits::nodes(nodes));
        assert!(analysis.best().unwrap().score().win_percent() > 90.0, "at {nodes} nodes");
    }
}

#[test]
fn tactics_are_found() {
    for (fen, expected, theme) in [
        ("r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+", "a fork"),
        ("8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1", "e8=N+", "a fork by under-promotion"),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", "exd6", "en passant, out of the king's reach"),
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "Qg8+", "a smothered mate"),
        ("7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", "b6", "a breakthrough"),
    ] {
        assert_eq!(verdict(&root(fen, ""), 16).0, expected, "{theme}");
    }
}

#[test]
fn a_mate_is_counted_in_moves_for_both_sides() {
    let fen = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1";
    assert_eq!(verdict(&root(fen, ""), 8).1, Score::Mate(2));
    assert_eq!(verdict(&root(fen, "b3g8"), 8).1, Score::Mate(-1));
}

#[test]
fn a_mate_search_ends_whether_or_not_there_is_one() {
    let limits = Limits { mate: Some(2), ..Limits::default() };
    let score = |fen| search(&root(fen, ""), &limits).best().unwrap().score();
    assert_eq!(score("7k/8/5K2/8/8/8/8/R7 w - - 0 1"), Score::Mate(2));
    assert_eq!(score("7k/8/5K2/8/8/8/8/N7 w - - 0 1"), DRAWN);
}

#[test]
fn a_finished_game_has_no_best_move() {
    for fen in [CHECKMATED, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"] {
        let analysis = search(&root(fen, ""), &Limits::default());
        assert_eq!((analysis.best(), analysis.variations()), (None, &[][..]));
    }
}

#[test]
fn several_variations_show_every_mate_and_then_the_rest() {
    let limits = Limits { variations: 3, ..Limits::depth(5) };
    let analysis = search(&root("6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1", ""), &limits);
    let mates = analysis.variations().iter().map(|line| line.score() == Score::Mate(1));
    assert_eq!(mates.collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn variations_that_are_cut_short_are_those_of_the_last_whole_iteration() {
    let root = root(MIDDLEGAME, "");
    for nodes in [1500, 4000, 9000] {
        let cut = search(&root, &Limits { variations: 4, ..Limits::nodes(nodes) });
        let whole = search(&root, &Limits { variations: 4, ..Limits::depth(cut.depth) });
        assert_eq!(cut.variations(), whole.variations());
    }
}

#[test]
fn a_search_that_is_cut_short_scores_no_lower_than_its_last_whole_iteration() {
    let root = root(MIDDLEGAME, "");
    let chance = |limits: &Limits| {
        let analysis = search(&root, limits);
        (analysis.depth, analysis.best().unwrap().score().win_percent())
    };
    for nodes in (300..20_000).step_by(300) {
        let (depth, cut) = chance(&Limits::nodes(nodes));
        assert!(cut >= chance(&Limits::depth(depth)).1, "{nodes} nodes");
    }
}

#[test]
fn a_chosen_move_can_be_scored_alone() {
    let limits = Limits { only: vec!["d8d4".parse().unwrap()], ..Limits::depth(5) };
    let analysis = search(&root(MIDDLEGAME, ""), &limits);
    let best = analysis.best().unwrap();
    assert_eq!(best.first(), limits.only[0]);
    assert!(best.score().win_percent() < 15.0, "the queen is lost: {:?}", best.score());
}

#[test]
fn the_table_saves_work_on_a_position_seen_before() {
    let (root, table) = (root(MIDDLEGAME, ""), TranspositionTable::for_nodes(1 << 16));
    let nodes =
        |depth| Searcher::default().search(&root, &Limits::depth(depth), &table, &Untimed).nodes;
    let (first, _, again) = (nodes(5), nodes(10), nodes(5));
    assert!(again < first / 2, "{first} nodes, then {again}");
}

#[test]
fn vector_instructions_search_the_same_tree_as_scalar_ones() {
    let [vector, scalar] = [Kernel::fastest(), Kernel::SCALAR].map(|kernel| {
        let (root, table) = (root(MIDDLEGAME, ""), TranspositionTable::for_nodes(1 << 16));
        Searcher::with_kernel(kernel).search(&root, &Limits::depth(9), &table, &Untimed)
    });
    assert_eq!(vector, scalar);
}

#[test]
fn a_long_search_allocates_no_more_than_a_short_one() {
    let root = root(MIDDLEGAME, "");
    let [short, long] = [1, 10].map(|depth| {
        let limits = Limits { variations: 2, ..Limits::depth(depth) };
        allocation_counter::measure(|| drop(search(&root, &limits))).count_total
    });
    assert!(short > 0 && long == short, "{short} allocations, then {long}");
}
