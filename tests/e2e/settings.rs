//! Settings, and the lessons.

use bisaat_tests::{Device, Host, Player, SavedGame};

on_both_hosts![settings_hold_after_a_restart, a_lesson_can_be_tried];

const SWITCHES: [&str; 10] = [
    "Coordinates",
    "Legal-move hints",
    "Sounds",
    "Haptics",
    "Auto-queen",
    "Premoves",
    "Confirm before resigning",
    "Auto-flip",
    "Evaluation bar",
    "Draws by claim",
];

fn switches(player: &Player) -> [bool; 10] {
    SWITCHES.map(|name| player.is_on(name))
}

fn settings_hold_after_a_restart(host: Host) {
    let player = Device::new(host).open();
    let (light, defaults) =
        (player.style("html", "background-color"), switches(player.tap("Settings")));
    for name in ["Cobalt", "Riso print", "Dark"].iter().chain(&SWITCHES) {
        player.tap(name);
    }
    player.expect_stored("settings", "/draws_by_claim", true);

    let game = SavedGame::two_players().starting_at("7k/P7/8/8/8/8/8/K7 b - - 0 1").after("Kh7");
    let player = player.kill().with_game(&game).open();
    assert_ne!(player.style("html", "background-color"), light);
    assert!(player.style("[data-piece=white-king]", "background-image").contains("/riso/"));
    assert!(player.style(".board", "--board-image").contains("cobalt"));
    player.tap_square("a7").expect_count(".chosen", 1).expect_count(".dot, [data-file]", 0);
    player.tap_square("a8").expect_moves("Kh7 a8=Q");
    player.tap("Resign").tap("Resign as White").expect_card("Black wins");
    player.tap("Close").tap("Back").tap("Settings").expect(switches, defaults.map(|on| !on));
}

fn a_lesson_can_be_tried(host: Host) {
    let player = Device::new(host).open();
    player.tap("Learn").tap("Reference").tap("The pieces").expect_text("Capture 3 pawns");
    player.play_all("c2c6 c6g6 g6g3").expect_text("Well done!");
    player.tap("Next: Bishop").expect_square("c1, white bishop");
}
