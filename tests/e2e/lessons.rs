//! The path, from the first launch.

use bisaat_tests::{Device, Host};

on_both_hosts![a_newcomer_is_led_through_a_lesson_and_a_kill_loses_no_exercise];

fn a_newcomer_is_led_through_a_lesson_and_a_kill_loses_no_exercise(host: Host) {
    let player = Device::new(host).open();
    player.tap("Never played").tap("Your first lesson").expect_square("e7, a star");
    player.play("e2e7").expect_control("Next exercise").expect_stored(
        "lesson-place",
        "/open/1/0",
        0,
    );

    let player = player.restart();
    player.expect_count(".level-card", 0).tap("Your next lesson").expect_text("Exercise 2 of");
    player.finish_lesson().tap("Next: ").expect_text("Exercise 1 of").tap("Back");
    player.expect_text("1-day streak").tap("Learn").expect_count(".trail .done", 1);
}
