//! What only the browser build has to cope with.

use bisaat_rules::Side;
use bisaat_tests::{BOT_GAME, Device, Host, Player, SavedGame, TWO_PLAYER_GAME};
use serde_json::json;

#[test]
fn a_refresh_opens_on_the_game() {
    let player = Device::new(Host::Browser).open();
    player.tap("vs Computer").tap("Play").play("d2d4").expect_plies(2).expect_saved(BOT_GAME, 2);
    let moves = player.moves().join(" ");
    player.refresh().expect_moves(&moves).play("g1f3").expect_plies(4);
    player.go_back().expect_text("Continue");
}

#[test]
fn two_tabs_keep_each_others_results() {
    fn lose_to(player: &Player, bot: &str) {
        player.tap("vs Computer").tap(bot).tap("Play").play("e2e4").expect_plies(2);
        player.tap("Resign").tap("Resign").expect_card("resignation");
        player.expect(
            |it| it.stored("stats", "/results").to_string().contains(&bot.to_lowercase()),
            true,
        );
    }
    let player = Device::new(Host::Browser).open();
    // A tab that is shown again reads the store again. Two windows side by side never are.
    let stay_visible = "addEventListener('visibilitychange', (e) => e.stopPropagation(), true)";
    player.run::<()>(stay_visible, json!([]));

    let first = player.open_tab();
    lose_to(&player, "Ayesha");
    player.switch_to(first);
    lose_to(&player, "Nimra");

    player.refresh().tap("You").tap("Stats");
    assert_eq!(player.texts(":is([data-bot=Nimra], [data-bot=Ayesha]) td:last-child"), ["1", "1"]);
}

#[test]
fn a_hidden_tab_pauses_and_then_follows_the_other() {
    let game = SavedGame::two_players().after("e4 e5").with_seconds(300.0, 300.0);
    let device = Device::new(Host::Browser).with_settings(json!({ "seating": "fixed" }));
    let player = device.with_game(&game).open();
    player.tap("Resume").expect_running(Some(Side::White));

    let first = player.open_tab();
    player.tap("Resume").play("g1f3").tap("Pause").expect_saved(TWO_PLAYER_GAME, 3);
    player.switch_to(first);
    player.expect_moves("e4 e5 Nf3").expect_text("Paused").expect_running(None);
}

#[test]
fn with_storage_blocked_the_player_is_told_and_plays_on() {
    let player = Device::new(Host::Browser).blocking_storage().open();
    player.expect_notice("it will not be saved").tap("Dismiss");
    player.tap("vs Computer").tap("Play").play("e2e4").expect_plies(2);
}

#[test]
fn with_storage_full_the_player_is_told_and_plays_on() {
    let player = Device::new(Host::Browser).open();
    let origin = player.expect_offline_ready().server().url("");
    player.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }));
    player.tap("vs Computer").tap("Play").expect_notice("storage is full");
    player.play("e2e4").expect_plies(2);

    player.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin }));
    player.play("g1f3").expect_saved(BOT_GAME, 4).expect_count(".notice", 0);
}

#[test]
fn after_one_visit_it_is_installable_and_works_offline() {
    let player = Device::new(Host::Browser).open();
    let obstacles =
        player.expect_offline_ready().devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(obstacles["installabilityErrors"], json!([]));

    player.server().kill();
    player.devtools("Network.clearBrowserCache", json!({}));
    player.refresh().tap("Settings").tap("Riso print").tap("Mughal Tile").settle();
    player.tap("Privacy").expect_text("On this device").tap("Back");
    player.tap("Back").tap("Daily puzzle").puzzle("daily");
    player.tap("Back").go_to("/").tap("vs Computer").tap("Play").play("e2e4").expect_plies(2);
    // Chromium logs that it could not look for an update.
    let errors = player.take_errors();
    assert!(errors.iter().all(|error| error.contains("fetching the script")), "{errors:?}");
}

#[test]
fn a_feature_is_fetched_when_first_shown_and_a_failure_can_be_tried_again() {
    let wasm_files = |player: &Player| {
        let script = "return performance.getEntriesByType('resource').map((entry) => entry.name)";
        let loaded: Vec<String> = player.run(script, json!([]));
        loaded.iter().filter(|url| url.ends_with(".wasm") && !url.contains("/worker")).count()
    };
    // As on plain http, where nothing is kept for offline use.
    let player = Device::new(Host::Browser).open();
    player.expect_offline_ready().run_at_each_load("delete Navigator.prototype.serviceWorker");
    player.devtools("ServiceWorker.enable", json!({}));
    player.devtools("ServiceWorker.unregister", json!({ "scopeURL": player.server().url("/") }));
    player.refresh().tap("vs Computer").tap("Play").play("e2e4").expect_plies(2).tap("Back");
    assert_eq!(wasm_files(&player), 1);

    player.server().kill();
    player.devtools("Network.clearBrowserCache", json!({}));
    player.tap("Continue").tap("Menu").tap("Rules").expect_card("could not be loaded");
    player.tap("Close").expect_plies(2).tap("Back");
    player.tap("You").expect_text("could not be loaded").tap("Play").expect_text("Continue");
    player.tap("You").expect_text("could not be loaded").server().restart();
    player.tap("Try again").expect_text("Day streak");

    // The rest follow by themselves, and outlast the server.
    let has_last =
        "return performance.getEntriesByName(new URL('split_games.wasm', document.baseURI)).length";
    player.expect(|player| player.run::<usize>(has_last, json!([])), 1).server().kill();
    player.tap("Games").expect_in("h1", "Games");
    player.take_errors();
}

#[test]
fn in_safari_a_player_with_a_result_is_told_how_to_keep_it() {
    let won = SavedGame::against("sana", Side::White).after("e4 f6 d4 g5");
    let player = Device::new(Host::Browser).with_game(&won).open();
    player
        .pose_as_safari()
        .refresh()
        .tap("Back")
        .expect_text("Continue")
        .expect_count(".risk", 0)
        .tap("Continue");
    player.play("d1h5").expect_card("checkmate").tap("Close").tap("Back");
    assert_eq!(player.expect_in(".risk", "Home Screen").layout_faults(), [""; 0]);
    player.tap("Not now").expect_count(".risk", 0).tap("Settings").expect_text("Home Screen");
}

#[test]
fn back_returns_to_where_the_player_had_scrolled() {
    let player = Device::new(Host::Browser).open();
    let scrolled = |player: &Player| {
        player.run::<f64>("return document.querySelector('.page-scroll').scrollTop", json!([]))
            > 300.0
    };
    player.tap("Settings").tap("Privacy").expect_text("On this device").expect(scrolled, false);
    player.tap("Back").expect_text("Your data").expect(scrolled, true);
    player.tap("Back").tap("Settings").expect_text("Your data").expect(scrolled, false);
}

#[test]
fn a_paste_that_fails_stays_in_its_box() {
    let player = Device::new(Host::Browser).open();
    player.tap("You").tap("Games").tap("Import games").fill("Paste", "1. e5 *").tap("Import");
    player.expect_card("could not be read").tap("Paste");
    assert_eq!(player.run::<String>("return document.activeElement.value", json!([])), "1. e5 *");
}
