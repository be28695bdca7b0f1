//! Taps, drags and promotion on the board, and which pieces slide.

use bisaat_app::board::{BoardEvent, BoardView, Input, Placement, Refusal};
use bisaat_rules::{Move, Obstacle, Position, Role, Side, Square, Square::*};

fn view(fen: &str, bottom: Side) -> BoardView {
    let position = fen.parse().unwrap();
    let mut view = BoardView::of(&position, bottom);
    view.offer_moves(&position);
    view
}

const CASTLING: &str = "r3k3/8/8/8/8/8/4P3/R3K2R w KQ - 0 1";
const PROMOTING: &str = "8/8/8/8/8/8/p1K4k/8 b - - 0 1";

fn moved(from: Square, to: Square) -> Option<BoardEvent> {
    Some(BoardEvent::Moved(Move::new(from, to)))
}

#[test]
fn taps_and_drags_mix() {
    let (view, mut input) = (view(CASTLING, Side::White), Input::Idle);
    assert_eq!(input.activate(&view, A1), Some(BoardEvent::PickedUp));
    assert_eq!(input.press(&view, E2), Some(BoardEvent::PickedUp));
    assert_eq!(input.release(&view, Some(E4)), moved(E2, E4));
    input.activate(&view, E2);
    assert_eq!(input.activate(&view, E3), moved(E2, E3));
}

#[test]
fn an_illegal_drop_is_refused_and_one_off_the_board_is_called_off() {
    let (view, mut input) = (view(CASTLING, Side::White), Input::Idle);
    let refused = BoardEvent::Refused(Refusal { to: E5, obstacle: Obstacle::OutOfReach });
    for (target, event) in [(Some(E5), Some(refused)), (None, Some(BoardEvent::Cleared))] {
        input.press(&view, E2);
        assert_eq!((input.release(&view, target), input), (event, Input::Idle));
    }
}

#[test]
fn the_king_castles_by_two_squares_or_onto_its_rook_and_both_pieces_slide() {
    let (view, position) = (view(CASTLING, Side::White), CASTLING.parse::<Position>().unwrap());
    for target in [G1, H1] {
        assert!(view.offers(E1, target) && !view.captures(E1, target));
        let after = position.after(position.resolve(Move::new(E1, target)).unwrap()).unwrap();
        let mut placement = Placement::default();
        placement.update(&view.pieces);
        let before = placement.pieces().to_vec();
        placement.update(&after.pieces().collect::<Vec<_>>());
        let slides =
            before.iter().zip(placement.pieces()).map(|(from, to)| (from.square, to.square));
        assert_eq!(
            slides.filter(|(from, to)| from != to).collect::<Vec<_>>(),
            [(E1, G1), (H1, F1)]
        );
    }
}

#[test]
fn a_pawn_waits_for_its_piece_in_both_orientations() {
    let position: Position = PROMOTING.parse().unwrap();
    for bottom in Side::BOTH {
        let (view, mut input) = (view(PROMOTING, bottom), Input::Idle);
        input.activate(&view, A2);
        assert_eq!(input.activate(&view, A1), None);
        let Some(BoardEvent::Moved(mv)) = input.promote(Role::Knight) else { panic!("{input:?}") };
        assert_eq!(position.san(mv), "a1=N+");
    }
}

#[test]
fn the_picker_outlives_a_flip_and_can_then_be_called_off() {
    let [before, flipped] = Side::BOTH.map(|bottom| view(PROMOTING, bottom));
    let mut input = Input::Promoting(Move::new(A2, A1));
    input.follow(&before, &flipped);
    assert_eq!(input, Input::Promoting(Move::new(A2, A1)));
    assert_eq!((input.press(&flipped, E4), input), (Some(BoardEvent::Cleared), Input::Idle));
}

#[test]
fn following_a_castling_arrow_castles() {
    for (rank, king, target) in [("4K2R", E1, G1), ("5K1R", F1, H1), ("6KR", G1, H1)] {
        let position: Position = format!("k7/8/8/8/8/8/8/{rank} w K - 0 1").parse().unwrap();
        let mut view = BoardView::of(&position, Side::White);
        view.show_arrow(&position, Move::new(king, H1));
        assert_eq!(view.arrows, [Move::new(king, target)]);
    }
}

#[test]
fn a_move_is_foreseen_whole_unless_it_waits() {
    let sorted = |mut pieces: Vec<(Square, _)>| {
        pieces.sort_by_key(|&(square, _)| square);
        pieces
    };
    let underpromotion = Move::new(A2, A1).promoting(Role::Knight);
    let [capture, castling] = [Move::new(A1, A8), Move::new(E1, H1)];
    for (fen, mv) in [(CASTLING, capture), (CASTLING, castling), (PROMOTING, underpromotion)] {
        let after = BoardView::after(&fen.parse().unwrap(), mv).unwrap();
        assert_eq!(view(fen, Side::White).foresee(mv).map(sorted), Some(sorted(after.pieces)));
    }
    let mut view = view(CASTLING, Side::White);
    view.offer_premoves(&CASTLING.parse().unwrap(), Side::Black);
    assert_eq!(view.foresee(Move::new(A8, B8)), None);
}
