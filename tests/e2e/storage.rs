//! Nothing is lost: kills, damage, newer versions, and moving to another device.

use std::fs;

use bisaat_rules::Side;
use bisaat_tests::{BOT_GAME, Device, Host, SavedGame, TWO_PLAYER_GAME};
use serde_json::json;

on_both_hosts![
    a_killed_game_resumes_with_the_bots_reply,
    a_damaged_game_falls_back_to_its_backup,
    a_newer_versions_record_is_never_overwritten,
];

with_the_app![
    a_failed_save_is_shown_and_can_be_tried_again,
    data_moves_from_the_app_to_a_browser,
    data_moves_from_a_browser_to_the_app
];

fn a_killed_game_resumes_with_the_bots_reply(host: Host) {
    let player = Device::new(host).open();
    player.tap("vs Computer").tap("Hamza").tap("White").tap("Play").play("e2e4").expect_plies(2);
    let before = player.moves();
    player.hold_time().play("g1f3").expect_saved(BOT_GAME, 3);

    let player = player.restart();
    player.expect_text("vs Hamza").expect_plies(4).expect_square("f3, white knight");
    assert_eq!(player.moves()[..2], before);
}

fn a_damaged_game_falls_back_to_its_backup(host: Host) {
    let device = Device::new(host).with_settings(json!({ "seating": "fixed" }));
    let player = device.with_game(&SavedGame::two_players().after("e4 e5")).open();
    player.play("g1f3").expect_saved(TWO_PLAYER_GAME, 3);
    let whole = player.stored_text(TWO_PLAYER_GAME).unwrap();
    let half = &whole[..whole.len() / 2];

    let player = player.kill().with_text(TWO_PLAYER_GAME, half).open();
    player.expect_notice("damaged, so the backup is in use").expect_moves("e4 e5");
    player.tap("Dismiss").play("f2f4").expect_saved(TWO_PLAYER_GAME, 3);
    assert_eq!(player.set_aside(), [half]);
}

fn a_newer_versions_record_is_never_overwritten(host: Host) {
    let newer = r#"{"version":999,"anything":"else"}"#;
    let player = Device::new(host).with_text("settings", newer).open();
    player.expect_notice("A newer Bisaat saved your settings").tap("Dismiss");
    player
        .tap("Two players")
        .tap("Fixed")
        .tap("Play")
        .play("e2e4")
        .expect_saved(TWO_PLAYER_GAME, 1);
    assert_eq!(player.stored_text("settings").unwrap(), newer);
}

fn a_failed_save_is_shown_and_can_be_tried_again() {
    let player = Device::new(Host::App).with_game(&SavedGame::two_players().after("e4 e5")).open();
    // Unlike a read-only folder, a folder in the scratch file's place stops root too.
    let obstacle = player.device().store().join("store.new-0");
    fs::create_dir(&obstacle).unwrap();
    player.play("g1f3").expect_notice("Could not save").expect_saved(TWO_PLAYER_GAME, 2);

    player.expect_bottom(Side::Black);
    fs::remove_dir(obstacle).unwrap();
    player.tap("Try again").expect_saved(TWO_PLAYER_GAME, 3).expect_count(".notice", 0);
}

/// Exports a win, a setting and an open game, and imports them on a new device.
fn data_moves(from: Host, to: Host) {
    let won = SavedGame::against("sana", Side::White).after("e4 f6 d4 g5");
    let old = Device::new(from).with_game(&won).open();
    old.play("d1h5").expect_card("checkmate").tap("Rematch").expect_plies(1);
    old.play("g8f6").expect_plies(3);
    let moves = old.moves().join(" ");
    let file = old.tap("Back").tap("Settings").tap("Classic Wood").save_file("Export");
    let _old = old.kill();

    let new = Device::new(to).open();
    let (text, cut) = (fs::read(&file).unwrap(), file.with_file_name("cut.json"));
    fs::write(&cut, &text[..text.len() - 20]).unwrap();
    new.tap("Settings").open_file("Import", &cut).expect_notice("Nothing was changed");
    assert!(new.is_on("Paper and Ink"));

    new.tap("Dismiss").open_file("Import", &file).expect_card("one finished game").tap("Import");
    new.expect_notice("imported").expect_stored("finished-000000000001", "/result", "1-0");
    assert!(new.is_on("Classic Wood"));
    new.tap("Back").tap("Continue").expect_moves(&moves).tap("Back").tap("You").tap("Stats");
    assert_eq!(new.texts("[data-bot=Sana] td"), ["1", "0", "0"]);
}

fn data_moves_from_the_app_to_a_browser() {
    data_moves(Host::App, Host::Browser);
}

fn data_moves_from_a_browser_to_the_app() {
    data_moves(Host::Browser, Host::App);
}
