//! An attempt, from the first move to its grade.

use bisaat_lessons::{Attempt, Grade, Hint, Phase, Stars, Try};
use bisaat_rules::{Move, Side, Square::*};

use crate::support::{attempt, play, problem};

fn fork() -> Attempt {
    let moves = "1... Rc8 {path-ask [%cal Gd5e7]} 2. Ne7+ (2. Nb6? {path-trap} axb6) \
                 (2. h3 {path-also}) Kf8 3. Nxc8 {path-done}";
    problem("best", "r5k1/p4ppp/8/3N4/8/8/5PPP/6K1 b", moves)
}

fn walk(board: &str, stars: &str, par: usize) -> Attempt {
    let tags = format!(
        "[Goal \"collect\"] [Board \"{board}\"] [Stars \"{stars}\"] [Par \"{par}\"] \
         [Fixed \"a2\"] [Praise \"path-done\"]"
    );
    attempt(&tags, "{path-ask}")
}

#[test]
fn a_line_is_played_turn_by_turn() {
    let mut it = fork();
    assert_eq!((it.player(), it.prompt()), (Side::White, "path-ask"));
    assert_eq!((it.last_move(), it.shapes().len()), (Some(Move::new(A8, C8)), 1));
    assert_eq!((play(&mut it, "d5e7"), it.phase()), (Try::Right, Phase::Replying));
    assert_eq!((it.offers(), play(&mut it, "g8f8")), (vec![], Try::Ignored));
    assert_eq!((it.advance(), it.prompt()), (Some(Move::new(G8, F8)), "path-carry-on"));
    assert_eq!(play(&mut it, "e7c8"), Try::Solved);
    assert_eq!((it.praise(), it.grade()), (Some("path-done"), Grade::Clean));
    assert_eq!((it.advance(), it.phase()), (None, Phase::Solved));
}

#[test]
fn a_listed_alternative_has_its_own_praise() {
    let mut it = fork();
    assert_eq!((play(&mut it, "h2h3"), it.praise()), (Try::Solved, Some("path-also")));
}

#[test]
fn a_trap_is_refuted_and_then_taken_back() {
    let mut it = fork();
    let Try::Wrong(miss) = play(&mut it, "d5b6") else { panic!("not a miss") };
    assert_eq!((miss.id.as_str(), miss.from, miss.to), ("path-trap", A7, B6));
    assert_eq!((it.advance(), it.phase()), (Some(Move::new(A7, B6)), Phase::Refuted));
    assert_eq!((it.advance(), it.phase()), (None, Phase::Asking));
    assert_eq!((it.position(), it.last_move()), (fork().position(), fork().last_move()));
    assert_eq!((it.miss(), it.grade()), (Some(&miss), Grade::Shaky));
}

#[test]
fn any_other_mistake_goes_to_the_coach() {
    let mut it = fork();
    assert_eq!((play(&mut it, "d5d6"), &it), (Try::Ignored, &fork()));
    let Try::AskCoach(game) = play(&mut it, "g1h1") else { panic!("the coach was not asked") };
    assert_eq!(
        (Some(game.position_at(0)), Some(game.position())),
        (fork().position(), it.position())
    );
    assert_eq!(it.miss().unwrap().id, "path-miss-not-best");
    assert_eq!((it.advance(), it.phase()), (None, Phase::Asking));
}

#[test]
fn a_mate_that_the_lesson_did_not_foresee_is_right() {
    let mut it = problem("best", "6k1/5ppp/8/8/r7/8/8/R3R1K1 w", "{path-ask} Rxa4 {path-done}");
    assert_eq!((play(&mut it, "e1e8"), it.praise()), (Try::Solved, None));
}

#[test]
fn a_hint_tells_the_piece_and_then_the_move() {
    let mut it = problem("castle", "4k3/8/8/8/8/8/8/4K2R w K", "{path-ask} O-O");
    assert!([G1, H1].iter().all(|&to| it.offers().contains(&Move::new(E1, to))));
    it.ask_hint();
    assert_eq!((it.hint(), it.grade()), (Some(Hint::Piece(E1)), Grade::Shaky));
    it.ask_hint();
    assert_eq!((it.hint(), it.grade()), (Some(Hint::Move(Move::new(E1, G1))), Grade::Helped));
}

#[test]
fn a_walk_collects_stars_by_landing_on_them_and_counts_its_moves() {
    let mut it = walk("8/8/8/8/8/8/P7/R7", "c1 e1", 2);
    assert_eq!((it.position(), it.par()), (None, Some(2)));
    assert_eq!([play(&mut it, "a1a3"), play(&mut it, "a2a3")], [Try::Ignored, Try::Ignored]);
    assert_eq!((play(&mut it, "a1e1"), it.stars()), (Try::Right, vec![C1]));
    assert_eq!((play(&mut it, "e1d1"), it.praise()), (Try::Right, None));
    assert_eq!((play(&mut it, "d1c1"), it.praise()), (Try::Solved, Some("path-done")));
    assert_eq!(it.grade(), Grade::Shaky);
}

#[test]
fn a_walker_is_taken_on_a_guarded_square() {
    let mut it = walk("8/8/4p3/3p4/8/8/8/3R4", "", 4);
    assert!(matches!(play(&mut it, "d1d5"), Try::Wrong(miss) if miss.id == "path-miss-taken"));
    assert_eq!((it.advance(), it.pieces().len()), (Some(Move::new(E6, D5)), 1));
    assert_eq!((it.advance(), it.pieces().len()), (None, 3));
}

#[test]
fn a_pawn_may_not_strand_a_star() {
    let mut it = walk("8/8/8/7p/7P/8/8/2B5", "c3", 9);
    assert!(matches!(play(&mut it, "c1d2"), Try::Wrong(miss) if miss.id == "path-miss-dead-end"));
}

#[test]
fn stars_forgive_a_little() {
    use Grade::*;
    assert_eq!(Stars::earned([Clean, Clean, Clean, Clean, Shaky]), Stars::MOST);
    assert_eq!(Stars::earned([Clean, Clean, Clean, Clean, Helped]).count(), 2);
    assert_eq!(Stars::earned([Shaky; 5]).count(), 2);
    assert_eq!(Stars::earned([Shaky, Shaky, Shaky, Shaky, Helped]).count(), 1);
}
