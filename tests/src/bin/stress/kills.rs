//! Kills the app at random moments, while it plays as fast as it can draw.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use bisaat_tests::{Device, Host, Player, SavedGame, TWO_PLAYER_GAME};
use rand::{RngExt, rngs::SmallRng};
use serde_json::{Value, json};

use crate::in_page;

/// About as long as one game takes, with its card.
const LONGEST_LIFE_MS: u64 = 1200;

/// What has been seen in the store.
#[derive(Default)]
struct Saved {
    revisions: BTreeMap<String, u64>,
    /// The ids of the games that were begun, of which all but the latest have ended.
    games: BTreeSet<u64>,
    open: Value,
}

pub fn run(kills: usize, rng: &mut SmallRng) {
    let device = Device::new(Host::App).with_settings(json!({ "seating": "fixed" }));
    let mut player = device.with_game(&SavedGame::two_players().after("e4")).open();
    let (store, mut saved, mut in_mid_save) = (player.device().store(), Saved::default(), 0);
    for kill in 1..=kills {
        let life = Duration::from_millis(rng.random_range(0..LONGEST_LIFE_MS));
        in_page::<Value>(&player, "playForEver", json!([]));
        let born = Instant::now();
        while born.elapsed() < life {
            saved.check(&store, TWO_PLAYER_GAME);
            thread::sleep(Duration::from_millis(5));
        }
        let device = player.kill();
        in_mid_save += usize::from(store.join("store.new").exists());
        saved.check_all(&store);
        player = device.open();
        saved.expect_on_screen(&player);
        if kill % 20 == 0 {
            eprintln!("{kill} kills");
        }
    }
    let (games, saves) = (saved.games.len(), saved.revisions.values().sum::<u64>());
    assert!(games > kills / 20, "only {games} games were begun, so little was at stake");
    println!(
        "kills: nothing lost in {kills} kills, {in_mid_save} of which found a save half done, \
         over {games} games and {saves} saves"
    );
}

impl Saved {
    /// The record must be whole, and no older than when it was last seen.
    fn check(&mut self, store: &Path, key: &str) {
        let text = fs::read(store.join(format!("{key}.json")));
        let text = text.unwrap_or_else(|error| panic!("{key} is gone: {error}"));
        let mut record: Value = serde_json::from_slice(&text).expect("a record is whole");
        let revision = record["revision"].as_u64().expect("a record has a revision");
        let before = self.revisions.insert(key.to_owned(), revision);
        assert!(before <= Some(revision), "{key} went back from {before:?} to {revision}");
        if key == TWO_PLAYER_GAME {
            // The first record is written in format 1.
            let open = if record["version"] == 1 { "/data" } else { "/data/open" };
            self.open = record.pointer_mut(open).map(Value::take).unwrap_or_default();
            let is_begun = self.open["game"]["moves"][0].is_string();
            self.games.extend(self.open["id"].as_u64().filter(|_| is_begun));
        }
    }

    fn check_all(&mut self, store: &Path) {
        let files = fs::read_dir(store).expect("the store is there").flatten();
        let names: Vec<_> = files.flat_map(|file| file.file_name().into_string()).collect();
        assert!(!names.iter().any(|name| name.contains("damaged")), "{names:?}");
        let present = names.iter().filter_map(|name| name.strip_suffix(".json")).map(String::from);
        let keys: BTreeSet<_> = present.chain(self.revisions.keys().cloned()).collect();
        keys.iter().for_each(|key| self.check(store, key));
    }

    /// The stored game is the one shown, and each earlier one is kept whole.
    fn expect_on_screen(&self, player: &Player) {
        assert_eq!(player.texts(".notice"), [""; 0]);
        for id in self.games.iter().filter(|&&id| self.open["id"] != id) {
            expect_kept(player, *id);
        }
        let plies = self.open["game"]["moves"].as_array().map_or(0, Vec::len);
        if (1..7).contains(&plies) {
            player.expect_plies(plies);
            return;
        }
        // A game that has ended is not opened again.
        if plies == 7 {
            expect_kept(player, self.open["id"].as_u64().unwrap_or_default());
        }
        if player.count("[data-square]") == 0 {
            player.tap("Two players").tap("Play");
        }
        player.expect_count("[data-square]", 64).expect_plies(0);
    }
}

/// A game that was not yet filed at the kill is filed at the start.
fn expect_kept(player: &Player, id: u64) {
    let moves = |player: &Player| player.stored(&format!("finished-{id:012x}"), "/game/moves");
    player.expect(|player| (id, moves(player).as_array().map(Vec::len)), (id, Some(7)));
}
