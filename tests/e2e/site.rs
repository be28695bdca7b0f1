//! The static site, in a folder of a host that knows nothing of it, and old browsers.

use std::fs;

use bisaat_tests::{BOT_GAME, Device, Host, Player, Site};
use serde_json::{Value, json};

fn loaded(player: &Player, name: &str) -> bool {
    let script = "return performance.getEntriesByType('resource').some((it) => it.name.endsWith(arguments[0]))";
    player.run(script, json!([name]))
}

#[test]
fn the_site_plays_in_any_folder_and_then_with_no_host() {
    let host = Site::start(&[]);
    let home = host.home();
    let player = Device::new(Host::Browser).open_at(&home);
    player
        .tap("Play a friend")
        .fill("Room code", "BRTWZL\u{e007}")
        .expect_text("Check each letter")
        .tap("Back");
    player.tap("Play online").expect_text("this site has none").tap("Back");
    player.tap("vs Computer").tap("Play").play("e2e4").expect_plies(2).expect_saved(BOT_GAME, 2);
    assert_eq!(player.run::<String>("return location.href", json!([])), home);
    let faults = player.expect_offline_ready().devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(faults["installabilityErrors"], json!([]));
    let manifest = player.devtools("Page.getAppManifest", json!({}));
    assert_eq!(manifest["manifest"]["startUrl"], json!(home));

    player.go_to(&format!("{home}contact.html")).expect_in("a[href^=mailto]", "help@example.org");
    player.tap("Privacy").expect_text("On this device").expect_text("اس ڈیوائس پر");
    drop(host);
    player.devtools("Network.clearBrowserCache", json!({}));
    player.go_to(&format!("{home}index.html")).wait_for_start();
    player.play("g1f3").expect_plies(4).tap("Back").tap("Puzzles").expect_count(".daily .board", 1);
    // Chromium logs that it could not look for an update.
    let errors = player.take_errors();
    assert!(errors.iter().all(|error| error.contains("fetching the script")), "{errors:?}");
}

#[test]
fn writing_the_site_again_drops_only_its_own_old_version_and_spares_another_site() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for file in ["v/old/bisaat-ui.js", "v/video/clip.mp4", "CNAME"] {
        fs::create_dir_all(path(file).parent().unwrap()).unwrap();
        fs::write(path(file), "").unwrap();
    }
    Site::write(folder.path()).unwrap();
    assert!(fs::read_to_string(path("relays.json")).unwrap().contains("wss://"));
    fs::write(path("relays.json"), "[]").unwrap();
    Site::write(folder.path()).unwrap();
    assert_eq!(fs::read_to_string(path("relays.json")).unwrap(), "[]");
    assert_eq!(
        ["v/old", "v/video/clip.mp4", "CNAME"].map(|it| path(it).exists()),
        [false, true, true]
    );

    fs::write(path("index.html"), "<html>My club").unwrap();
    assert!(Site::write(folder.path()).unwrap_err().contains("holds another site"));
    assert_eq!(fs::read_to_string(path("index.html")).unwrap(), "<html>My club");
}

/// Makes the browser refuse the module in `check.js` that has this type.
fn lacking(wasm_type: u8) -> Player {
    let player = Device::new(Host::Browser).open();
    player.expect_offline_ready().run_at_each_load(&format!(
        "WebAssembly.Module = new Proxy(WebAssembly.Module, {{ construct(Module, [bytes]) {{
            if (bytes[13] === {wasm_type}) throw new WebAssembly.CompileError();
            return new Module(bytes);
        }} }})"
    ));
    player
}

#[test]
fn a_browser_with_no_vector_instructions_gets_the_other_engine_and_keeps_it_offline() {
    let player = lacking(0x7b);
    player.refresh().tap("vs Computer").tap("Sana").tap("Play").play("e2e4").expect_plies(2);
    assert_eq!(
        ["worker-scalar_bg.wasm", "worker_bg.wasm"].map(|it| loaded(&player, it)),
        [true, false]
    );
    let kept = "return Boolean(await caches.match(new URL('worker-scalar_bg.wasm', document.baseURI), { ignoreVary: true }))";
    player.expect(|player| player.run::<bool>(kept, json!([])), true);
}

#[test]
fn a_browser_that_is_too_old_is_told_what_to_update_in_its_own_language() {
    let player = lacking(0x6f);
    let advice = |agent: &str, languages: &str| {
        let posing = json!({ "userAgent": agent, "acceptLanguage": languages });
        player.devtools("Emulation.setUserAgentOverride", posing);
        player.go_to("/").texts("body").concat()
    };
    let said = advice("Android", "fr,en");
    assert!(
        said.starts_with("Bisaat needs a newer browser") && said.ends_with("untouched."),
        "{said}"
    );
    player.run_at_each_load("window.__TAURI_INTERNALS__ = {}");
    let said = advice("Android", "ur-PK,en");
    assert!(
        said.starts_with("بساط کو نیا Android System WebView") && !said.contains("Bisaat"),
        "{said}"
    );
}

#[test]
fn a_chat_apps_browser_shares_a_file_if_it_can_and_never_claims_that_it_was_saved() {
    let player = Device::new(Host::Browser).open();
    let inside = json!({ "userAgent": "Mozilla/5.0 (Linux; Android 10; K; wv) Chrome/126" });
    player.devtools("Emulation.setUserAgentOverride", inside);
    player.run::<Value>("navigator.share = undefined", json!([]));
    player.tap("Settings").tap("Export").expect_notice("may have dropped it").tap("Dismiss");
    player.run::<Value>(
        "navigator.share = async ({ files }) => { window.shared = files[0].name }",
        json!([]),
    );
    player.tap("Export").expect(
        |it| it.run::<bool>("return window.shared?.endsWith('.json') ?? false", json!([])),
        true,
    );
    player.expect_count(".notice", 0);
}
