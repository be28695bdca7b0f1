//! Crashes. Bisaat has no switch for one, so the test breaks the browser under it.

use std::fs;

use bisaat_rules::Side;
use bisaat_tests::{BOT_GAME, Device, Host, SavedGame, eventually};
use serde_json::json;

with_the_app![
    a_game_goes_on_after_webkits_process_dies,
    the_app_itself_makes_webkit_wait_for_its_compiler
];

/// The bot's next question makes the worker throw, as a panic in the engine does.
const SPOIL_ONE_QUESTION: &str = "
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function ([engine, question]) {
        const spoils = /bot_?move/i.test(question);
        if (spoils) Worker.prototype.postMessage = post;
        post.call(this, [engine, spoils ? null : question]);
    };";

/// Yew panics when it cannot set an attribute, so drawing a list of moves is then a real panic.
const REFUSE_MOVE_LISTS: &str = "
    const set = Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
        if (name === 'data-ply' && sessionStorage.broken) throw new Error('refused');
        set.call(this, name, value);
    };";

#[test]
fn neither_a_crashed_engine_nor_a_crashed_screen_ends_a_game() {
    let game = SavedGame::against("bilal", Side::White).after("e4 e5");
    let player = Device::new(Host::Browser).with_game(&game).open();
    player.run_at_each_load(REFUSE_MOVE_LISTS).refresh();
    player.run::<()>(SPOIL_ONE_QUESTION, json!([]));
    player.play("g1f3").expect_notice("Your game is safe").tap("Dismiss");
    let moves = player.expect_plies(4).expect_saved(BOT_GAME, 4).moves().join(" ");

    player.run::<()>("sessionStorage.broken = true", json!([]));
    player.tap("Back").tap("Continue").expect_text("Something went wrong");
    assert_eq!(player.accessibility_faults(), [""; 0]);
    assert_eq!(player.layout_faults(), [""; 0]);

    // A start opens on the game, which crashes again. Home is a way out of that.
    player.go_to("/").expect_text("Something went wrong");
    player.tap("Go to the home screen").wait_for_start();
    player.tap("Continue").expect_text("Something went wrong");
    player.run::<()>("delete sessionStorage.broken", json!([]));
    player.tap("Carry on").wait_for_start();
    player.expect_moves(&moves);
    assert!(player.take_errors().iter().any(|error| error.contains("panicked")));
}

fn a_game_goes_on_after_webkits_process_dies() {
    let game = SavedGame::against("bilal", Side::White).after("e4 e5");
    let player = Device::new(Host::App).with_game(&game).open();
    player.expect_plies(2).settle();
    let squares = ["g1", "f3"].map(|square| player.bounds(&format!("[data-square={square}]")));
    player.crash_page();

    let (display, store) = (player.device().display(), player.device().store());
    eventually("the move to be saved", || {
        squares.into_iter().for_each(|square| display.click(square));
        let saved = fs::read_to_string(store.join(format!("{BOT_GAME}.json"))).unwrap();
        saved.contains("g1f3").then_some(()).ok_or(saved)
    });
}

fn the_app_itself_makes_webkit_wait_for_its_compiler() {
    let environment = Device::new(Host::App).open().page_environment();
    let mut options: Vec<_> = environment.split('\0').filter(|it| it.starts_with("JSC_")).collect();
    options.sort_unstable();
    assert_eq!(options, ["JSC_useConcurrentJIT=false", "JSC_useOMGJIT=false"]);
}
