//! Labels and praise.

use bisaat_protocol::Score;
use bisaat_review::{Label, Praise};

use crate::support::{BACK_RANK, LOOSE_KNIGHT, cp, scripted};

#[test]
fn labels_change_at_five_ten_and_fifteen_points() {
    let names = [4.9, 5.0, 9.9, 10.0, 14.9, 15.0].map(|loss| Label::for_loss(loss).name());
    assert_eq!(names, ["good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]);
}

#[test]
fn only_a_fault_keeps_its_lines() {
    let reviewed =
        |reply| scripted(LOOSE_KNIGHT, "Kh1", &[("Rxd5 Kf7", cp(0))], ("Nf6", cp(reply)));
    let (good, blunder) = (reviewed(10), reviewed(500));
    assert_eq!((good.label, good.better.len(), good.refutation.len()), (Label::Good, 0, 0));
    assert_eq!((blunder.better.len(), blunder.refutation.len()), (2, 1));
    assert_eq!((blunder.label, blunder.score), (Label::Blunder, Some(cp(-500))));
    assert_eq!((good.best, blunder.best), ("d1d5".parse().ok(), "d1d5".parse().ok()));
}

#[test]
fn the_engines_own_choice_is_blamed_only_if_another_holds_what_it_loses() {
    let judged = |second| {
        let lines = [("Rxd5", cp(0)), ("Kf2", cp(second))];
        let reviewed = scripted(LOOSE_KNIGHT, "Rxd5", &lines, ("Kf7", cp(500)));
        (reviewed.label, reviewed.best.unwrap().to_string())
    };
    assert_eq!(judged(-600), (Label::Best, "d1d5".into()));
    assert_eq!(judged(-10), (Label::Blunder, "g1f2".into()));
}

#[test]
fn a_piece_given_for_nothing_is_at_least_a_mistake_even_in_a_decided_game() {
    let fen = "3r2k1/8/8/8/8/2N5/7P/6K1 w - - 0 1";
    let label = |best, reply| scripted(fen, "Nd5", &[("h3 Kf7", best)], ("Rxd5 h3", reply)).label;
    assert_eq!(label(cp(-1100), cp(1500)), Label::Mistake);
    assert_eq!(label(cp(1500), Score::Mate(-5)), Label::Best, "it still mates");
}

#[test]
fn any_checkmate_is_best() {
    let two_mates = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1";
    let mate = scripted(two_mates, "Rb8#", &[("Ra8#", Score::Mate(1))], ("", cp(0)));
    assert_eq!((mate.label, mate.best, mate.score), (Label::Best, "b1b8".parse().ok(), None));
}

#[test]
fn a_plain_mate_is_missed_even_by_a_move_that_still_wins() {
    let label =
        |reply| scripted(BACK_RANK, "Kf1", &[("Ra8#", Score::Mate(1))], ("h6", reply)).label;
    assert_eq!(label(cp(-1500)), Label::Inaccuracy);
    assert_eq!(label(Score::Mate(-6)), Label::Good);
}

#[test]
fn an_only_move_is_far_ahead_of_the_next_and_not_obvious() {
    let praise = |played, score, second| {
        let lines = [(played, cp(score)), ("Kh1", cp(second))];
        scripted(LOOSE_KNIGHT, played, &lines, ("Kf7", cp(-score))).praise
    };
    assert_eq!(praise("Kf2", 0, -400), Some(Praise::OnlyMove));
    assert_eq!(praise("Kf2", 0, -50), None);
    assert_eq!(praise("Rxd5", 0, -400), None, "a free piece");
    assert_eq!(praise("Kf2", -300, -1000), None, "lost anyway");
}

#[test]
fn a_sacrifice_stays_lost_and_beats_the_alternatives() {
    let gift = "r1bq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R2QK2R w KQ - 0 1";
    let praise = |fen, reply, second| {
        let lines = [("Bxh7+", cp(300)), ("Kf1", cp(second))];
        scripted(fen, "Bxh7+", &lines, (reply, cp(-300))).praise
    };
    assert_eq!(praise(gift, "Kxh7 Ng5+ Kg8 Qh5", 150), Some(Praise::Sacrifice));
    assert_eq!(praise(gift, "Kxh7 Ng5+ Kg8 Qh5", 290), None);
    let wins_the_queen = "3q2k1/7p/8/8/8/3B4/8/3R2K1 w - - 0 1";
    assert_eq!(praise(wins_the_queen, "Kxh7 Rxd8 Kg6", 150), Some(Praise::Tactic));
}

#[test]
fn win_chances_rise_with_the_score_and_level_off() {
    let scores = [cp(i32::MIN), cp(-100), cp(0), cp(400), cp(800), cp(i32::MAX), Score::Mate(9)];
    let chances = scores.map(|score| score.win_percent().round());
    assert_eq!(chances, [2.0, 41.0, 50.0, 81.0, 95.0, 98.0, 100.0]);
}
