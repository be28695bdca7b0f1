//! The tour's part for the path, the drills and the runs.

use super::Visit;
use crate::Device;

/// A newcomer's first lesson and a later one, an endgame, the coordinates, and a run of tactics.
pub fn learning(device: Device, visit: Visit) {
    let player = &device.open();
    player.tap("Never played").expect_text("Your first lesson");
    player.tap("Your first lesson").expect_square("e7, a star");
    visit("lesson", player.expect_count(".speech-words:not(:empty)", 1));
    visit("lesson-done", player.finish_lesson());
    visit("home-today", player.tap("Done").expect_text("1-day streak"));
    visit("path", player.tap("Learn").expect_text("Up next"));
    visit(
        "small-game",
        player.tap_on(".trail li:nth-last-child(2) button").expect_count(".small-game", 1),
    );
    player.tap("Close").tap_on(".units > li:nth-child(3) > button").tap_on(".trail button");
    let wrong = player.expect_text("Exercise 1 of").lesson_miss("check");
    visit(
        "lesson-wrong",
        player.play(&wrong).expect_text("Not quite").expect_count(".square.wrong", 0),
    );

    visit("endgames", player.tap("Back").tap("Endgames").expect_text("Two rooks"));
    player.tap("Run for it").expect_text("Your task");
    visit("endgame-spoilt", player.step_king().expect_text("That spoils it"));

    player.tap("Back").tap("Back").tap("Coordinates").expect_text("has a name").hold_time();
    visit("coordinates", player.tap("Race").expect_count(".wanted strong", 1));
    player.release_time();

    let puzzle = player.tap("Back").tap("Puzzles").tap("Three-minute run").puzzle("tactics");
    visit("run", player);
    player.play(&puzzle.wrong_move()).expect_text("Not that one");
    visit("run-over", player.tap("End run").expect_text("Solution 1"));
}
