//! Clocks: running, pausing and falling.

use bisaat_rules::Side::{self, Black, White};
use bisaat_tests::{Device, Host, Player, SavedGame, TWO_PLAYER_GAME, eventually};
use serde_json::json;

on_both_hosts![
    clocks_run_pause_and_reopen_paused,
    a_flag_loses_to_a_knight_that_could_mate,
    a_flag_draws_against_a_bare_king,
];

fn clocks(player: &Player) -> [String; 2] {
    Side::BOTH.map(|side| player.clock(side))
}

fn clocks_run_pause_and_reopen_paused(host: Host) {
    let player = Device::new(host).open();
    player.tap("Two players").tap("Fixed").tap("3+2").tap("Play").expect_running(None);
    assert_eq!(clocks(&player), ["3:00", "3:00"]);

    player.hold_time().play_all("d2d4 d7d5 c2c4 e7e6").expect_running(Some(White));
    // White's first move is not timed, and so earns nothing.
    assert_eq!(clocks(&player), ["3:02", "3:04"]);
    player.tap("Takeback").expect_running(Some(Black));
    assert_eq!(clocks(&player), ["3:02", "3:02"]);
    player.release_time().expect(|player| player.clock(Black).as_str() < "3:01", true);

    player.tap("Pause").expect_running(None);
    let paused = clocks(&player);
    eventually("the pause to be saved", || {
        let left =
            player.stored(TWO_PLAYER_GAME, "/open/clock/left_ms/black").as_u64().unwrap() / 1000;
        if format!("{}:{:02}", left / 60, left % 60) == paused[1] { Ok(()) } else { Err(left) }
    });

    let player = player.restart();
    player.expect_text("Paused").expect_running(None).expect(clocks, paused);
    player.tap("Resume").expect_running(Some(Black)).play("e7e6").expect_running(Some(White));
}

/// Opens a game in which Black is to move, with a moment left.
fn about_to_flag(host: Host, fen: &str) -> Player {
    let game = SavedGame::two_players().starting_at(fen).after("Kb1").with_seconds(15.0, 0.4);
    let player =
        Device::new(host).with_settings(json!({ "seating": "fixed" })).with_game(&game).open();
    player.expect(clocks, ["0:15", "0:00.4"]).expect_count(".clock.low", 2).tap("Resume");
    player
}

fn a_flag_loses_to_a_knight_that_could_mate(host: Host) {
    let player = about_to_flag(host, "7k/7p/8/8/8/8/8/K5N1 w - - 0 1");
    player.expect_card("White wins").expect_card("ran out of time.");
    player.tap("Close").expect_running(None).expect(clocks, ["0:15", "0:00.0"]);
}

fn a_flag_draws_against_a_bare_king(host: Host) {
    let player = about_to_flag(host, "7k/7p/8/8/8/8/8/K7 w - - 0 1");
    player.expect_card("Draw").expect_card("White has no way left to checkmate");
}
