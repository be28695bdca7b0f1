//! Each kind of reason, where it holds and where it only looks as if it did.

use bisaat_protocol::Score;
use bisaat_review::{MistakeKind, Reason, Tactic};
use bisaat_rules::{Position, Role};

use crate::support::{BACK_RANK, LOOSE_KNIGHT, cp, game, moves, piece, review, scripted};

/// The named tactic that White is told `line` begins with, having shuffled the king instead.
fn missed_for(score: Score, board: &str, line: &str) -> Option<Tactic> {
    let fen = format!("{board} w - - 0 1");
    let mut position: Position = fen.parse().unwrap();
    let best = moves(&position, line)[0];
    let [played, reply, next] = [(); 3].map(|()| {
        let shuffles = position.legal_moves().into_iter().filter(|&mv| {
            position.piece_on(mv.from).unwrap().role == Role::King
                && position.piece_on(mv.to).is_none()
                && mv != best
        });
        let mv = shuffles.min_by_key(|mv| mv.to).unwrap();
        let san = position.san(mv);
        position = position.after(mv).unwrap();
        san
    });
    let reviewed = scripted(&fen, &played, &[(line, score)], (&format!("{reply} {next}"), cp(0)));
    let blow =
        reviewed.reason.as_ref().and_then(Reason::blow).filter(|blow| blow.lead.is_empty())?;
    assert_eq!(blow.mv, best);
    Some(blow.tactic).filter(|tactic| !matches!(tactic, Tactic::Wins(_)))
}

fn missed(board: &str, line: &str) -> Option<Tactic> {
    missed_for(cp(250), board, line)
}

#[test]
fn a_capture_must_come_out_ahead() {
    let free = missed("6k1/8/8/3n4/8/8/8/3R2K1", "Rxd5 Kf7");
    assert_eq!(free, Some(Tactic::Capture(piece("nd5"))));
    let guarded = missed("6k1/8/4p3/3r4/8/2N5/8/6K1", "Nxd5 exd5");
    assert_eq!(guarded, Some(Tactic::Capture(piece("rd5"))));
    assert_eq!(missed("6k1/8/4p3/3n4/8/2N5/8/6K1", "Nxd5 exd5"), None, "a trade");
    assert_eq!(missed("6k1/8/4p3/3n4/8/2N5/8/6K1", "Nxd5"), None, "a line cut off in a trade");
}

#[test]
fn a_pinned_guard_guards_nothing() {
    let taken = missed("4k3/8/4p3/3n4/8/2N5/8/4R1K1", "Nxd5 Kf7");
    assert_eq!(taken, Some(Tactic::PinnedGuard(piece("nd5"), piece("pe6"))));
}

#[test]
fn a_fork_must_win_one_of_its_targets() {
    let board = "r3k3/8/8/3N4/8/8/8/6K1";
    let fork = Tactic::Fork(piece("ke8"), piece("ra8"));
    assert_eq!(missed(board, "Nc7+ Kd7 Nxa8 Kc6"), Some(fork));
    assert_eq!(missed(board, "Nc7+ Kd7 Nb5 Kc6"), None);
    let guarded_bishop = missed("r7/5k2/4b3/3N4/8/8/8/6K1", "Nc7 Kf6 Nxa8 Ke7");
    assert_eq!(guarded_bishop, None);
}

#[test]
fn a_skewer_must_win_the_piece_behind() {
    let board = "8/8/8/8/q3k3/8/8/6KR";
    let skewer = Tactic::Skewer(piece("ke4"), piece("qa4"));
    assert_eq!(missed(board, "Rh4+ Kd5 Rxa4 Kc5"), Some(skewer));
    assert_eq!(missed(board, "Rh4+ Kd5 Rh5+ Kd6"), None);
}

#[test]
fn a_pin_must_be_what_wins() {
    let pin = Tactic::Pin(piece("qc6"), piece("ke8"));
    assert_eq!(missed("4k3/8/2q5/8/P7/8/8/5BK1", "Bb5 Qxb5 axb5 Kd7"), Some(pin));
    let won_elsewhere = missed("4k3/8/2n5/8/7b/8/8/5BKR", "Bb5 Kd7 Rxh4 Kd6");
    assert_eq!(won_elsewhere, None);
}

#[test]
fn a_piece_that_is_piled_on_must_be_pinned() {
    let pinned = missed("4k3/8/3p4/4n3/8/8/5P2/4R1K1", "f4 Kd7 fxe5 dxe5 Rxe5 Kd6");
    assert_eq!(pinned, Some(Tactic::PileOn(piece("ne5"), piece("ke8"))));
    let free = missed("3k4/8/3p4/4n3/8/8/5P2/4R1K1", "f4 Kd7 fxe5 dxe5 Rxe5 Kd6");
    assert_eq!(free, None);
}

#[test]
fn a_discovered_attack_must_be_uncovered() {
    let uncovered = missed("3q2k1/8/8/8/8/3B4/8/3R2K1", "Bh7+ Kxh7 Rxd8 Kg6");
    assert_eq!(uncovered, Some(Tactic::Discovery(piece("rd1"), piece("qd8"))));
    let open_already = missed("3q2k1/8/8/8/8/8/2B5/3R2K1", "Bh7+ Kxh7 Rxd8 Kg6");
    assert_eq!(open_already, None);
}

#[test]
fn a_trapped_piece_must_have_no_safe_move() {
    let shut_in = missed("6k1/8/8/8/8/1P6/b1P5/2K5", "Kb2 Bxb3 cxb3 Kf7");
    assert_eq!(shut_in, Some(Tactic::Trap(piece("ba2"))));
    assert_eq!(missed("6k1/8/8/8/8/8/b1P5/2K5", "Kb2 Kf8 Kxa2 Ke7"), None);
}

#[test]
fn a_new_queen_must_last() {
    assert_eq!(missed("8/8/1P4k1/8/8/8/8/6K1", "b7 Kf6 b8=Q Ke6"), Some(Tactic::Promotion));
    assert_eq!(missed("8/3k4/1P6/8/8/8/P7/6K1", "b7 Kc7 b8=Q+ Kxb8"), None);
}

#[test]
fn a_mate_must_stand_at_the_end_of_its_line() {
    let mate = |moves, back_rank| Some(Tactic::Mate { moves, back_rank });
    let walled = "6k1/5ppp/8/8/8/8/8/R5K1";
    assert_eq!(missed_for(Score::Mate(1), walled, "Ra8#"), mate(1, true));
    assert_eq!(missed_for(Score::Mate(2), walled, "Ra7 h6 Ra8+"), None);
    let ladder = missed_for(Score::Mate(2), "6k1/8/8/8/8/8/R7/1R4K1", "Ra7 Kf8 Rb8#");
    assert_eq!(ladder, mate(2, false));
}

#[test]
fn material_is_no_reason_when_it_does_not_account_for_the_score() {
    let pawn = "6k1/8/8/3p4/8/8/8/3R2K1";
    assert_eq!(missed_for(cp(150), pawn, "Rxd5 Kf7"), Some(Tactic::Capture(piece("pd5"))));
    assert_eq!(missed_for(cp(100), "6k1/8/8/3q4/8/8/8/3R2K1", "Rxd5 Kf7"), None);
}

#[test]
fn what_is_allowed_is_counted_from_before_the_move() {
    let fen = "6k1/7p/4p3/3n4/8/2N5/7P/3Q2K1 w - - 0 1";
    let reason =
        |played, reply| scripted(fen, played, &[("h3 h6", cp(0))], (reply, cp(250))).reason;
    let queen_for_knight = reason("Qxd5", "exd5 h3").unwrap();
    let trade = queen_for_knight.blow().unwrap().trade.clone().unwrap();
    assert_eq!((trade.won, trade.given), (vec![Role::Queen], vec![Role::Knight]));
    assert_eq!(queen_for_knight.kind(), MistakeKind::HangingPiece);
    assert!(reason("Nxd5", "exd5 h3").is_none_or(|it| it.blow().is_none()), "an even trade");
}

#[test]
fn a_loss_that_the_best_move_shares_is_no_reason() {
    let fen = "3r2k1/8/8/3N4/8/8/7P/6K1 w - - 0 1";
    let reviewed = scripted(fen, "Kh1", &[("Kf2 Rxd5 h4", cp(0))], ("Rxd5 h4", cp(250)));
    assert!(reviewed.label.is_fault() && reviewed.reason.is_none_or(|it| it.blow().is_none()));
}

#[test]
fn a_draw_is_a_reason_only_when_it_throws_something_away() {
    let last = |fen, sans| review(&game(fen, sans)).moves().last().unwrap().reason.clone();
    assert_eq!(last("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6"), Some(Reason::Stalemate));
    assert_eq!(last("7k/7P/8/6K1/8/8/8/8 w - - 0 1", "Kh6"), None);
    let queen_up = "7k/8/8/8/8/8/Q7/K7 b - - 0 1";
    assert_eq!(last(queen_up, "Kh7 Qb1+ Kh8 Qa2 Kh7 Qb1+ Kh8 Qa2"), Some(Reason::Repetition));
}

#[test]
fn the_real_engines_lines_give_reasons() {
    let kind = |fen, sans| {
        review(&game(fen, sans)).moves().last().unwrap().reason.as_ref().map(Reason::kind)
    };
    assert_eq!(kind(BACK_RANK, "Kf1"), Some(MistakeKind::BackRank));
    assert_eq!(kind(LOOSE_KNIGHT, "Rd3 Nf6 Rd7"), Some(MistakeKind::HangingPiece));
    let fork = kind("r4k2/pp4pp/7n/3N4/8/8/PP4PP/R5K1 b - - 0 1", "Ke8");
    assert_eq!(fork, Some(MistakeKind::Fork));
}
