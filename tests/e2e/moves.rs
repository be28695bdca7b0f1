//! The board: what it offers, and the special moves.

use bisaat_rules::Side;
use bisaat_tests::{Device, Gesture, Host, Key, Player, SavedGame};
use serde_json::json;

on_both_hosts![
    castling_en_passant_and_under_promotion,
    only_legal_moves_are_offered,
    the_promotion_picker_stays_on_the_board,
];

fn side_by_side(host: Host, game: &SavedGame) -> Player {
    Device::new(host).with_settings(json!({ "seating": "fixed" })).with_game(game).open()
}

fn castling_en_passant_and_under_promotion(host: Host) {
    let start = "r3k2r/1P1p3p/8/4P3/8/8/8/R3K2R b KQkq - 0 1";
    let player = side_by_side(host, &SavedGame::two_players().starting_at(start).after("d5"));

    player.play("e5d6").expect_square("d5, empty").expect_square("d6, white pawn");
    player.play_by(Gesture::Drag, "e8g8").expect_square("f8, black rook");
    // The king may also be put on its rook.
    player.play("e1a1").expect_square("c1, white king").expect_square("d1, white rook");
    player.play("h7h6").play_by(Gesture::Drag, "b7a8n").expect_square("a8, white knight");
    player.expect_moves("d5 exd6 O-O O-O-O h6 bxa8=N");
}

fn only_legal_moves_are_offered(host: Host) {
    let game = SavedGame::two_players().after("e4 d5 Bb5+");
    let player = side_by_side(host, &game);
    let marked = |class: &str| {
        let mut squares = player.attributes(&format!("[data-square].{class}"), "data-square");
        squares.sort();
        squares
    };
    assert_eq!(marked("check"), ["e8"]);
    assert_eq!(marked("last-move"), ["b5", "f1"]);

    player.tap_square("b8").expect(|_| marked("dot"), ["c6", "d7"]);
    player.tap_square("a6").play_by(Gesture::Drag, "d5e4").expect_position(game.game().position());
    player.play("c7c6").tap_square("b5").expect(|_| marked("capture"), ["c6"]);
    player.tap_square("c6").expect_moves("e4 d5 Bb5+ c6 Bxc6+");

    // A busy phone sends a tap's click long after the finger has lifted.
    let stall = "addEventListener('pointerup', () => {
        for (const end = Date.now() + 600; Date.now() < end; );
    }, { once: true })";
    player.run::<()>(stall, json!([]));
    player.play("b8c6").expect_plies(6);

    // A screen reader sends the click alone.
    let click = "for (const square of arguments) {
        const click = new MouseEvent('click', { bubbles: true, detail: 1 });
        document.querySelector(`[data-square=${square}]`).dispatchEvent(click);
        await new Promise(requestAnimationFrame);
    }";
    player.run::<()>(click, json!(["g1", "f3"]));
    player.expect_square("f3, white knight");
}

#[test]
fn a_tap_straight_after_a_flick_is_heard() {
    let game = SavedGame::two_players().after("f3 e5 g4");
    let player = side_by_side(Host::Browser, &game);
    player.flick_across(".board").tap("Takeback").expect_plies(2);

    player.play_all("g2g4 d8h4").tap("Review game").expect_count(".graph", 1);
    player.flick_across(".graph").tap("Back").expect_count(".graph", 0);
}

fn the_promotion_picker_stays_on_the_board(host: Host) {
    let game = SavedGame::two_players().starting_at("8/8/8/8/8/8/p6k/2K5 w - - 0 1").after("Kc2");
    let player = side_by_side(host, &game);
    let expect_picker_on = |squares: [&str; 4]| {
        player.expect_count("[data-promotion]", 4).settle();
        for (role, square) in ["queen", "knight", "rook", "bishop"].into_iter().zip(squares) {
            let choice = player.bounds(&format!("[data-promotion={role}]"));
            let under = player.bounds(&format!("[data-square={square}]"));
            let is_over = choice.iter().zip(under).all(|(a, b)| (a - b).abs() < 1.0);
            assert!(is_over, "the {role} is at {choice:?}, and {square} at {under:?}");
        }
    };

    player.expect_bottom(Side::White).play("a2a1");
    expect_picker_on(["a1", "a2", "a3", "a4"]);
    player.press(Key('f')).expect_bottom(Side::Black);
    expect_picker_on(["a1", "a2", "a3", "a4"]);

    player.tap_on(".picker").expect_count("[data-promotion]", 0);
    player.expect_square("a2, black pawn").expect_bottom(Side::Black);
    player.play("a2a1n").expect_moves("Kc2 a1=N+").expect_card("insufficient material");
}
