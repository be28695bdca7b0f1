//! An update of the browser build never mixes two versions' files.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use bisaat_tests::{BOT_GAME, Device, Player, Server, paths};
use serde_json::json;

/// Makes `site` hold the built interface as `version`, and nothing of any other.
fn deploy(site: &Path, version: &str) {
    let _ = fs::remove_dir_all(site);
    let copied = Command::new("cp").arg("-R").arg(paths::in_checkout("ui/dist")).arg(site).status();
    assert!(copied.unwrap().success());
    let built = fs::read_dir(site.join("v")).unwrap().next().unwrap().unwrap();
    fs::rename(built.path(), site.join("v").join(version)).unwrap();
    for file in ["index.html", "sw.js"].map(|name| site.join(name)) {
        let text = fs::read_to_string(&file).unwrap();
        fs::write(file, text.replace(built.file_name().to_str().unwrap(), version)).unwrap();
    }
}

/// The versions of all the files that the page has loaded.
fn versions_in_use(player: &Player) -> Vec<String> {
    let script = "return performance.getEntriesByType('resource').map((entry) => entry.name)";
    let loaded: Vec<String> = player.run(script, json!([]));
    let version = |url: &String| Some(url.split_once("/v/")?.1.split('/').next()?.to_owned());
    Vec::from_iter(loaded.iter().filter_map(version).collect::<BTreeSet<_>>())
}

/// Has the browser look for an update, as it does by itself in time, and gives how that ended.
fn update(player: &Player) -> String {
    let script = "
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.active;
        while (!['activated', 'redundant'].includes(worker.state)) {
            await new Promise((changed) => (worker.onstatechange = changed));
        }
        return worker.state;";
    player.run(script, json!([]))
}

#[test]
fn an_update_never_mixes_versions() {
    let scratch = tempfile::tempdir().unwrap();
    let site = scratch.path().join("site");
    deploy(&site, "first");
    let server = Server::with_options(vec!["--interface".into(), site.clone().into()]);
    let player = Device::visiting(&server).open();
    player.expect_offline_ready().use_language("ur");
    player.expect(|player| keeps_urdu(player, "first"), true).use_language("en");

    deploy(&site, "broken");
    fs::remove_file(site.join("v/broken/app.css")).unwrap();
    assert_eq!(update(&player), "redundant");
    assert_eq!(versions_in_use(player.refresh()), ["first"]);
    player.take_errors();

    deploy(&site, "second");
    player.expect(
        |player| update(player) == "activated" && caches(player).contains(&"bisaat-second".into()),
        true,
    );
    assert!(keeps_urdu(&player, "second"));
    // The open page now wants files that the server no longer has.
    player.devtools("Network.clearBrowserCache", json!({}));
    player.tap("vs Computer").tap("Play").play("e2e4").expect_plies(2).expect_saved(BOT_GAME, 2);
    assert_eq!(versions_in_use(&player), ["first"]);

    player.refresh().play("g1f3").expect_plies(4);
    assert_eq!(versions_in_use(&player), ["second"]);
    player.expect(caches, ["bisaat-second"]);
}

fn caches(player: &Player) -> Vec<String> {
    player.run("return caches.keys()", json!([]))
}

fn keeps_urdu(player: &Player, version: &str) -> bool {
    let font = format!("/v/{version}/fonts/ur.woff2");
    player.run(
        "return Boolean(await caches.match(arguments[0], { ignoreVary: true }))",
        json!([font]),
    )
}
