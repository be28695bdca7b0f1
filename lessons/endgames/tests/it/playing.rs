//! Turns, retries, hints, stars and the opponent.

use bisaat_endgames::{Playout, Reason, Standing, Task};
use bisaat_protocol::{Answer, Score, Variation};
use bisaat_rules::Move;

use crate::support::{HOLD, MATE, PROMOTE, drill, play, sans, settle, spoiler, start};

const CORNERED: &str = "7k/5K2/8/8/8/8/8/2Q5 w - - 0 1";
const OPPOSITION: &str = "8/8/4k3/8/8/3KP3/8/8 w - - 0 1";
const LUCENA: &str = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1";

fn line(moves: &str, worth: i32) -> Answer {
    let moves = moves.split(' ').map(|it| it.parse().unwrap()).collect();
    Answer::Lines(vec![Variation { moves, score: Score::Centipawns(worth), depth: 9 }])
}

fn push(playout: &mut Playout, uci: &str) -> bool {
    playout.play(uci.parse().unwrap())
}

#[test]
fn a_spoiling_move_is_flagged_with_no_search_where_rules_decide_and_can_be_retried() {
    let mut playout = start(CORNERED, MATE);
    assert!(push(&mut playout, "c1c2"));
    assert_eq!(spoiler(playout.standing()).reason, Reason::Stalemate);
    playout.retry();
    assert_eq!((playout.standing(), sans(&playout).as_str()), (Standing::ToMove, ""));
    assert_eq!(play(&mut playout, "Qh6#"), Standing::Passed);
    assert_eq!(playout.stars(), 2);
}

#[test]
fn moves_out_of_turn_and_answers_that_do_not_fit_change_nothing() {
    let mut playout = start(OPPOSITION, PROMOTE);
    assert!(!push(&mut playout, "d3d5") && push(&mut playout, "d3e4"));
    let waiting = playout.clone();
    assert!(!push(&mut playout, "e6d6"));
    for answer in [Answer::Lines(Vec::new()), Answer::Stretched([0; 32]), line("a1a2", 0)] {
        playout.hear(answer);
    }
    playout.retry();
    playout.ask_hint();
    assert_eq!((playout.standing(), &playout), (Standing::Waiting, &waiting));
}

#[test]
fn stars_fall_with_hints_and_with_length() {
    let stars = |hints, moves: &str| {
        let mut playout = start(CORNERED, MATE);
        for (turn, san) in moves.split(' ').enumerate() {
            if turn < hints {
                playout.ask_hint();
                playout.ask_hint();
            }
            play(&mut playout, san);
        }
        assert_eq!(playout.standing(), Standing::Passed);
        playout.stars()
    };
    let slow = "Qd2 Qe3 Qh6#";
    assert_eq!([stars(0, "Qh6#"), stars(1, "Qh6#"), stars(0, slow), stars(2, slow)], [3, 2, 2, 1]);
}

#[test]
fn a_second_visit_is_allowed_and_a_third_goes_back_to_the_first() {
    let mut playout = start(CORNERED, MATE);
    assert_eq!(play(&mut playout, "Qd2 Qc1 Qd2"), Standing::ToMove);
    assert_eq!(spoiler(play(&mut playout, "Qc1")).reason, Reason::Repetition);
    playout.retry();
    assert_eq!(sans(&playout), "");
}

#[test]
fn fifty_moves_are_too_slow() {
    let mut playout = start("7k/5K2/8/8/8/8/8/2Q5 w - - 96 60", MATE);
    assert_eq!(spoiler(play(&mut playout, "Qd2 Qe3")).reason, Reason::TooSlow);
    playout.retry();
    assert_eq!(play(&mut playout, "Qh6#"), Standing::Passed);
}

#[test]
fn a_draw_counts_down_and_is_passed_when_held() {
    let mut playout = start("8/8/4k3/4P3/4K3/8/8/8 b - - 0 1", HOLD);
    assert_eq!(playout.task(), Task::Hold(3));
    assert_eq!(play(&mut playout, "Ke7"), Standing::ToMove);
    assert_eq!(playout.task().moves(), Some(2));
    playout = start("8/8/4k3/4P3/8/8/8/K7 b - - 0 1", HOLD);
    assert_eq!(play(&mut playout, "Kxe5"), Standing::Passed);
}

#[test]
fn a_promotion_counts_only_when_the_piece_is_safe() {
    let fen = "8/2P5/k1K5/8/8/8/8/8 w - - 0 1";
    assert_eq!(play(&mut start(fen, PROMOTE), "c8=R"), Standing::Passed);
    assert_eq!(spoiler(play(&mut start(fen, PROMOTE), "c8=N")).reason, Reason::TooLittle);
    let racing = "8/7P/8/8/1k6/8/1p4K1/8 w - - 0 1";
    assert_eq!(play(&mut start(racing, PROMOTE), "h8=Q"), Standing::ToMove);
}

#[test]
fn the_defender_of_a_lost_pawn_ending_stays_in_the_way() {
    let mut playout = start("8/4k3/8/8/8/8/3KP3/8 w - - 0 1", PROMOTE);
    play(&mut playout, "Ke3 Ke4");
    assert!(sans(&playout).ends_with("Ke4 Ke6"), "{}", sans(&playout));
}

#[test]
fn the_attacker_of_a_drawn_pawn_ending_tries_to_the_last() {
    let hold = r#"[Goal "draw"] [Hold "40"]"#;
    let mut playout = start("8/3k4/8/8/4K3/4P3/8/8 b - - 0 1", hold);
    while playout.standing() == Standing::ToMove {
        playout.ask_hint();
        playout.play(playout.hint().unwrap());
        settle(&mut playout, 1);
    }
    assert_eq!(playout.standing(), Standing::Passed);
    assert!(sans(&playout).contains(" e7"), "{}", sans(&playout));
}

#[test]
fn the_teachers_line_gives_the_hints_and_the_replies() {
    let taught = drill(LUCENA, PROMOTE, "1. Rd1+ Ke7 (1... Ke8) 2. Rd4");
    let reply = |seed| {
        let mut playout = Playout::new(taught.clone(), seed);
        playout.ask_hint();
        assert_eq!(playout.hint().map(|mv| mv.to_string()).as_deref(), Some("c1d1"));
        play(&mut playout, "Rd1+");
        sans(&playout)
    };
    let mut replies: Vec<_> = (0..8).map(reply).collect();
    replies.sort();
    replies.dedup();
    assert_eq!(replies, ["Rd1+ Ke7", "Rd1+ Ke8"]);
}

#[test]
fn a_doubtful_score_is_settled_further_along_its_line() {
    let verdict = |later| {
        let mut playout = start(LUCENA, PROMOTE);
        push(&mut playout, "c1c4");
        playout.hear(line("a2a1 c4d4 d8e7 b8c7", -160));
        assert_eq!(playout.standing(), Standing::Waiting);
        playout.hear(line("a1c1", later));
        playout.standing()
    };
    assert_eq!(verdict(-600), Standing::ToMove);
    assert_eq!(spoiler(verdict(0)).punishment, "a2a1".parse().ok());
}

#[test]
fn a_slip_that_went_unnoticed_is_traced_so_that_a_retry_can_succeed() {
    let mut playout = start(LUCENA, PROMOTE);
    push(&mut playout, "c1c4");
    playout.hear(line("a2a1", -600));
    push(&mut playout, "c4c5");
    playout.hear(line("a1a2", 0));
    playout.hear(line("c4c3", 0));
    let spoiler = spoiler(playout.standing());
    assert_eq!((spoiler.reason, spoiler.moves), (Reason::Earlier, Some(1)));
    playout.retry();
    assert_eq!(sans(&playout), "");
}

#[test]
fn a_hint_never_offers_a_move_that_was_flagged() {
    let mut playout = start(LUCENA, PROMOTE);
    push(&mut playout, "c1c4");
    playout.hear(line("a2a1", 0));
    playout.retry();
    playout.ask_hint();
    let lines = ["c1c4", "c1d1"].map(|it| it.parse::<Move>().unwrap());
    let scored = |mv| Variation { moves: vec![mv], score: Score::Centipawns(500), depth: 9 };
    playout.hear(Answer::Lines(lines.map(scored).into()));
    assert_eq!(playout.hint(), Some(lines[1]));
}
