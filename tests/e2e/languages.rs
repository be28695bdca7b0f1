//! Choosing Urdu, and what it costs those who do not.

use std::{collections::BTreeSet, fs, path::Path};

use bisaat_tests::{Device, Host, Player, SavedGame, paths};
use serde_json::json;

on_both_hosts![urdu_is_spoken_at_once_and_after_a_restart];

fn urdu_is_spoken_at_once_and_after_a_restart(host: Host) {
    let player = Device::new(host).with_game(&SavedGame::two_players().after("e4 e5")).open();
    player.tap("Menu").tap("Settings").tap("اردو").expect_in("h1", "ترتیبات");
    assert_eq!(player.attributes("html[lang=ur]", "dir"), ["rtl"]);
    player.expect_stored("settings", "/language", "ur");

    let player = player.restart();
    assert_eq!(player.attributes("[data-square=e4]", "aria-label"), ["e4، سفید پیادہ"]);
    let is_naskh = player.style("body", "font-family").contains("ur-flat");
    assert_eq!(is_naskh, host == Host::App, "only WebKitGTK goes without Nastaliq");
    let left = |selector| player.bounds(selector)[0];
    assert!(left(".top-bar h1") < left(".top-bar .round"), "the page is mirrored");
    assert!(left("[data-square=a1]") < left("[data-square=h1]"), "the board is not");
    assert!(left("[data-ply='1']") < left("[data-ply='2']"), "nor are the moves");
    player.play("g1f3").expect_in("[aria-live]", "سفید: گھوڑا g1 سے f3");
    player.expect_in(".top-bar", "کنگز نائٹ اوپننگ");
    player.tap("مینو").tap("ترتیبات").tap("English").expect_in("h1", "Settings");
    assert_eq!(player.attributes("html[lang=en]", "dir"), ["ltr"]);
}

/// The files of Urdu that the page has asked for, or that the service worker keeps.
fn urdu_files(player: &Player) -> Vec<String> {
    let script = "
        const kept = await (await caches.open((await caches.keys())[0])).keys();
        const asked = performance.getEntriesByType('resource').map((entry) => entry.name);
        if (asked.length >= 250) throw new Error('the browser lists no more requests');
        const names = (arguments[0] ? kept.map(({ url }) => url) : asked).map((url) => url.split('/').pop());
        return names.filter((name) => name.startsWith('ur.')).sort();";
    let files = |kept: bool| player.run::<Vec<String>>(script, json!([kept]));
    [files(false), files(true)].concat()
}

fn text_below(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_below(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The faces, other than ours, that it takes to draw every character of the Urdu strings.
fn borrowed_faces(player: &Player) -> Vec<String> {
    let strings = text_below(&paths::in_checkout("assets/locales/ur"));
    let characters = String::from_iter(BTreeSet::from_iter(strings.chars()));
    player.run::<()>("document.querySelector('h1').append(arguments[0])", json!([characters]));
    player.settle();
    let root = player.devtools("DOM.getDocument", json!({}))["root"]["nodeId"].take();
    let heading = player.devtools("DOM.querySelector", json!({ "nodeId": root, "selector": "h1" }));
    player.devtools("CSS.enable", json!({}));
    let faces = player.devtools("CSS.getPlatformFontsForNode", heading)["fonts"].take();
    let borrowed = faces.as_array().unwrap().iter().filter(|face| face["isCustomFont"] == false);
    borrowed.map(ToString::to_string).collect()
}

#[test]
fn urdu_is_fetched_only_when_chosen_and_then_works_offline() {
    let player = Device::new(Host::Browser).open();
    player.expect_offline_ready().tap("Settings").settle();
    assert_eq!(urdu_files(&player), [""; 0]);

    player.tap("اردو").expect(urdu_files, ["ur.txt", "ur.woff2", "ur.txt", "ur.woff2"]);
    player.expect_stored("settings", "/language", "ur").server().kill();
    player.devtools("Network.clearBrowserCache", json!({}));
    assert_eq!(player.refresh().texts("h1"), ["بساط"]);
    assert_eq!(borrowed_faces(&player), [""; 0]);
    // Chromium logs that it could not look for an update.
    let errors = player.take_errors();
    assert!(errors.iter().all(|error| error.contains("fetching the script")), "{errors:?}");
}

#[test]
fn a_language_that_cannot_be_fetched_leaves_english_and_says_so() {
    let player = Device::new(Host::Browser).open();
    player.expect_offline_ready().server().kill();
    player.tap("Settings").tap("اردو").expect_notice("could not be fetched");
    player.expect_stored("settings", "/language", "ur");
    player.refresh().expect_notice("could not be fetched").expect_text("vs Computer");
    player.take_errors();
}
