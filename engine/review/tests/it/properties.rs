//! Whatever the game, the review is sound in form and every reason holds on the board.
//! The checks here share no code with the review: they walk the squares, and prove each mate.

use std::{cell::RefCell, collections::BTreeSet};

use bisaat_engine::mate;
use bisaat_protocol::{Answer, Question};
use bisaat_review::{MistakeKind, MoveReview, Placed, Reason, Review, Reviewer, Tactic};
use bisaat_rules::{DrawRule, Game, Move, MoveKind, Position, Role, Side, Square};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::support::hasty_answer;

pub fn seeded(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    TestRunner::new(Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })
}

/// Chess960 games between players who move at random one time in four.
fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(prop::option::weighted(0.25, any::<Index>()), 60..100);
    (0..960u32, choices).prop_map(|(number, choices)| {
        let mut game = Game::new(Position::chess960(number).unwrap(), DrawRule::Automatic);
        for choice in choices {
            let question = Question::Lines { line: game.line(), count: 1, nodes: 5000 };
            let Answer::Lines(lines) = hasty_answer(question) else { unreachable!() };
            if game.outcome().is_none() {
                let legal = game.position().legal_moves();
                game.play(choice.map_or(lines[0].moves[0], |index| *index.get(&legal))).unwrap();
            }
        }
        game
    })
}

#[test]
fn every_reason_holds_on_the_board() {
    let seen = RefCell::new(BTreeSet::new());
    let check = |game: Game| {
        let review = review_in_steps(&game);
        for (ply, reviewed) in review.moves().iter().enumerate() {
            check_move(game.position_at(ply), game.position_at(ply + 1), reviewed);
            seen.borrow_mut().extend(reviewed.reason.as_ref().map(Reason::kind));
        }
        let stored = serde_json::to_string(&review).unwrap();
        prop_assert_eq!(serde_json::from_str::<Review>(&stored).unwrap(), review);
        Ok(())
    };
    seeded(30).run(&games(), check).unwrap();
    let seen = seen.into_inner();
    assert!(
        seen.len() >= 9 && seen.contains(&MistakeKind::Fork),
        "too little was tested: {seen:?}"
    );
}

/// Results only ever come in order.
fn review_in_steps(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    while let Some(question) = reviewer.question() {
        let (shown, progress) = (reviewer.review().clone(), reviewer.progress());
        assert!(!shown.is_complete() && progress < 1.0);
        reviewer.take(hasty_answer(question));
        assert!(reviewer.review().moves().len() >= shown.moves().len());
        assert!(reviewer.progress() >= progress);
    }
    assert_eq!(reviewer.review().win_chances().len(), game.plies().len() + 1);
    reviewer.review().clone()
}

fn check_move(before: &Position, after: &Position, reviewed: &MoveReview) {
    assert!(before.is_legal(reviewed.best.unwrap()));
    assert_eq!(
        reviewed.better.first(),
        reviewed.best.as_ref().filter(|_| reviewed.label.is_fault())
    );
    let (start, line, blow) = match &reviewed.reason {
        Some(Reason::Allowed(blow, _)) => (after, &reviewed.refutation, blow),
        Some(Reason::Missed(blow)) => (before, &reviewed.better, blow),
        Some(Reason::Stalemate) => return assert!(!after.can_move() && !after.is_checkmate()),
        Some(Reason::Passive(plan)) => return assert_eq!(Some(plan.mv), reviewed.best),
        Some(reason) => {
            return assert!(reason.reply().is_none_or(|mv| mv == reviewed.refutation[0]));
        }
        None => return,
    };
    let (lead, rest) = line.split_at(blow.lead.len());
    let struck = lead.iter().fold(start.clone(), |at, &mv| at.after(mv).unwrap());
    let is_shown = lead == blow.lead && rest[0] == blow.mv && holds(blow.tactic, &struck, rest);
    let is_mate = matches!(blow.tactic, Tactic::Mate { .. });
    assert!(is_shown && (is_mate || gains(before, start, line)), "{blow:?} by {line:?} in {start}");
}

/// Whether the side that begins `line` is ever further ahead than in `base`, with its move to come.
fn gains(base: &Position, start: &Position, line: &[Move]) -> bool {
    let (us, mut at) = (start.turn(), start.clone());
    let is_ahead = |position: &Position| lead(position, us) > lead(base, us);
    line.chunks(2).any(|pair| {
        at = pair.iter().fold(at.clone(), |at, &mv| at.after(mv).unwrap());
        // A line may stop just short of a recapture.
        is_ahead(&at) || at.legal_moves().into_iter().any(|mv| is_ahead(&at.after(mv).unwrap()))
    })
}

fn holds(tactic: Tactic, start: &Position, line: &[Move]) -> bool {
    let (mv, us) = (line[0], start.turn());
    let next = start.after(mv).unwrap();
    let end = line.iter().fold(start.clone(), |at, &mv| at.after(mv).unwrap());
    let hits =
        |from, target| is_at(&next, target, !us) && attacks(&next, from, target.square, None);
    let skewers = |from, front: Placed, behind: Placed| {
        hits(from, front)
            && is_at(&next, behind, !us)
            && !hits(from, behind)
            && attacks(&next, from, behind.square, Some(front.square))
    };
    let takes = |Placed { role, square }| start.kind_of(mv) == MoveKind::Capture { role, square };
    let guards = |guard: Placed, won: Placed| {
        is_at(start, guard, !us)
            && is_at(start, won, !us)
            && attacks(start, guard.square, won.square, None)
    };
    match tactic {
        Tactic::Mate { moves, .. } => {
            end.is_checkmate() && (moves > 3 || mate::keys(start, moves).contains(&mv))
        }
        Tactic::Capture(piece) | Tactic::Recapture(piece) => takes(piece),
        Tactic::Immune(piece) => takes(piece) && can_take(&next, mv.to),
        Tactic::PinnedGuard(piece, guard) => {
            takes(piece) && is_at(&next, guard, !us) && attacks(&next, guard.square, mv.to, None)
        }
        Tactic::RemovedGuard(guard, won) => guards(guard, won) && takes(guard),
        Tactic::ChasedGuard(guard, won) | Tactic::Overload(guard, won) => {
            guards(guard, won) && line[1].from == guard.square && line[2].to == won.square
        }
        Tactic::InBetween(piece) => can_take(start, piece.square) && line[2].to == piece.square,
        Tactic::MateThreat(piece) | Tactic::Wins(piece) => is_at(&next, piece, !us),
        Tactic::Fork(one, other) => one != other && hits(mv.to, one) && hits(mv.to, other),
        Tactic::Pin(front, behind) => skewers(mv.to, front, behind) && front.role < behind.role,
        Tactic::Skewer(front, behind) => skewers(mv.to, front, behind),
        Tactic::PileOn(front, behind) => {
            let mut own = next.pieces().filter(|(_, piece)| piece.side == us);
            hits(mv.to, front) && own.any(|(square, _)| skewers(square, front, behind))
        }
        Tactic::Discovery(by, target) => {
            is_at(start, by, us)
                && hits(by.square, target)
                && !attacks(start, by.square, target.square, None)
        }
        Tactic::Trap(piece) => {
            let flights = next.legal_moves_from(piece.square.bitboard());
            hits(mv.to, piece)
                && flights.iter().all(|&flight| can_take(&next.after(flight).unwrap(), flight.to))
        }
        Tactic::Promotion => line.iter().step_by(2).any(|mv| mv.promotion == Some(Role::Queen)),
    }
}

fn is_at(position: &Position, Placed { role, square }: Placed, side: Side) -> bool {
    position.piece_on(square).is_some_and(|piece| (piece.role, piece.side) == (role, side))
}

fn can_take(position: &Position, on: Square) -> bool {
    let takes =
        |mv| matches!(position.kind_of(mv), MoveKind::Capture { square, .. } if square == on);
    position.legal_moves().into_iter().any(takes)
}

fn lead(position: &Position, side: Side) -> i64 {
    let material = Game::new(position.clone(), DrawRule::Automatic).material_at(0);
    i64::from(material.lead(side)) - i64::from(material.lead(!side))
}

/// Whether the piece on `from` attacks `to`, seeing through `ignored`.
fn attacks(position: &Position, from: Square, to: Square, ignored: Option<Square>) -> bool {
    let piece = position.piece_on(from).unwrap();
    let (files, ranks) = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
    let (straight, diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
    let steps = files.abs().max(ranks.abs());
    let is_open = || {
        let mut between = (1..steps).map(|n| from.offset(n * files.signum(), n * ranks.signum()));
        between.all(|square| Some(square) == ignored || position.piece_on(square).is_none())
    };
    match piece.role {
        Role::Pawn => diagonal && ranks == if piece.side == Side::White { 1 } else { -1 },
        Role::Knight => (files * ranks).abs() == 2,
        Role::King => steps == 1,
        Role::Bishop => diagonal && is_open(),
        Role::Rook => straight && is_open(),
        Role::Queen => (straight || diagonal) && is_open(),
    }
}
