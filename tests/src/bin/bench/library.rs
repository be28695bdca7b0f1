//! What it costs the real app to take in many games, and to give them back.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use bisaat_rules::Position;
use bisaat_tests::{Device, Host, Player};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::json;

use crate::Figure;

const LOOK_EVERY: Duration = Duration::from_millis(100);
const GIVE_UP: Duration = Duration::from_secs(600);
/// WebKit reports no long tasks, so a freeze is measured by how late a timer comes.
const WATCH: &str = "
    let last = performance.now();
    window.longestFreeze = 0;
    window.freezeTimer ??= setInterval(() => {
        window.longestFreeze = Math.max(window.longestFreeze, performance.now() - last - 10);
        last = performance.now();
    }, 10)";

#[derive(Debug)]
pub struct Cost {
    name: &'static str,
    pub cpu_seconds: f64,
    pub seconds: f64,
    pub freeze: f64,
    growth: f64,
}

pub fn in_and_out() -> Vec<Figure> {
    let few = import(&at_games(), 2_000);
    let player = at_games();
    let many = import(&player, 20_000);
    let player = player.restart();
    player.tap("You").tap("Games").expect_text("20000 games");
    let (pgn, backup) =
        (player.device().home().join("out.pgn"), player.device().home().join("out.json"));
    let export = export(&player, "PGN export", "Export these", &pgn);
    let exported = fs::read_to_string(&pgn).expect("it was saved");
    assert_eq!(exported.matches("[Event ").count(), 20_000);
    let player = player.restart();
    player.tap("You").tap("Settings");
    let back_up = self::export(&player, "backup", "Export", &backup);
    let other = Device::new(Host::App).open();
    other.tap("You").tap("Settings");
    let restore = measure(
        &other,
        "restore",
        || _ = other.open_file("Import", &backup),
        || {
            if other.count("dialog .primary") == 1 {
                other.tap_on("dialog .primary");
            }
            other.texts(".notice").concat().contains("mported")
        },
    );

    let all = [&many, &export, &back_up, &restore];
    let worst = |name, limit, unit, part: fn(&Cost) -> f64| Figure {
        name,
        value: all.map(part).into_iter().fold(0.0, f64::max),
        limit,
        unit,
        detail: all.map(|it| format!("{} {:.0}{unit}", it.name, part(it))).join(", "),
    };
    let time = |cost: &Cost| format!("{:.1} s of CPU in {:.1} s", cost.cpu_seconds, cost.seconds);
    vec![
        Figure {
            name: "Import of 2,000 games, CPU",
            value: few.cpu_seconds,
            limit: 5.0,
            unit: " s",
            detail: time(&few),
        },
        Figure {
            name: "Of 20,000, against that",
            value: many.cpu_seconds / few.cpu_seconds,
            limit: 11.0,
            unit: "x",
            detail: time(&many),
        },
        worst("Longest freeze with 20,000", 100.0, " ms", |it| it.freeze),
        worst("Growth in memory with 20,000", 100.0, " MB", |it| it.growth),
    ]
}

pub fn at_games() -> Player {
    let player = Device::new(Host::App).open();
    player.tap("You").tap("Games").tap("Import games");
    player
}

fn import(player: &Player, count: usize) -> Cost {
    let (file, mut rng) = (player.device().home().join("games.pgn"), SmallRng::seed_from_u64(1));
    fs::write(&file, (0..count).map(|number| game(number, &mut rng)).collect::<String>())
        .expect("a scratch file can be written");
    let cost = measure(
        player,
        "PGN import",
        || _ = player.open_file("Choose a file", &file),
        || player.count("dialog [role=status] strong") > 0,
    );
    player.expect_card(&format!("{count} games added")).tap("Done");
    cost
}

fn export(player: &Player, name: &'static str, button: &str, file: &Path) -> Cost {
    let display = player.device().display();
    measure(
        player,
        name,
        || _ = player.tap(button),
        || {
            if !file.exists() && display.has_file_dialog() {
                display.answer_file_dialog(file);
            }
            file.exists() && player.count(".notice") > 0 && player.count(".notice .meter") == 0
        },
    )
}

/// Counts the app and its web view's processes.
pub fn measure(
    player: &Player,
    name: &'static str,
    begin: impl FnOnce(),
    is_done: impl Fn() -> bool,
) -> Cost {
    thread::sleep(Duration::from_secs(3));
    player.run::<()>(WATCH, json!([]));
    let (before, began) = (player.usage(), Instant::now());
    begin();
    let mut most = before.megabytes;
    while !is_done() {
        assert!(began.elapsed() < GIVE_UP, "the {name} did not end");
        most = most.max(player.usage().megabytes);
        thread::sleep(LOOK_EVERY);
    }
    let seconds = began.elapsed().as_secs_f64();
    // The index is saved after the last game.
    thread::sleep(Duration::from_secs(2));
    let (after, freeze) = (player.usage(), player.run("return window.longestFreeze", json!([])));
    let growth = most.max(after.megabytes) - before.megabytes;
    let cost =
        Cost { name, cpu_seconds: after.cpu_seconds - before.cpu_seconds, seconds, freeze, growth };
    eprintln!("{cost:.1?}");
    cost
}

/// Random moves, with the tags, length and clock times of a blitz game on Lichess.
fn game(number: usize, rng: &mut SmallRng) -> String {
    let (month, day, hour) = (number / 1700 + 1, number / 61 % 28 + 1, number % 24);
    let mut pgn = format!(
        "[Event \"Rated blitz game\"]\n[Site \"https://lichess.org/g{number:07}\"]\n[Date \"2025.{month:02}.{day:02}\"]\n\
         [White \"sana\"]\n[Black \"rival{number}\"]\n[Result \"*\"]\n[UTCDate \"2025.{month:02}.{day:02}\"]\n\
         [UTCTime \"{hour:02}:10:00\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1510\"]\n[WhiteRatingDiff \"+6\"]\n\
         [BlackRatingDiff \"-6\"]\n[Variant \"Standard\"]\n[TimeControl \"180+0\"]\n[Termination \"Normal\"]\n\n"
    );
    let (mut position, mut left) = (Position::default(), 179);
    for ply in 0..rng.random_range(40..100) {
        let Some(&mv) = position.legal_moves().choose(rng) else { break };
        left -= rng.random_range(0..2);
        let dots = if ply % 2 == 0 { "." } else { "..." };
        pgn += &format!(
            "{}{dots} {} {{ [%clk 0:{:02}:{:02}] }} ",
            ply / 2 + 1,
            position.san(mv),
            left / 60,
            left % 60
        );
        position = position.after(mv).expect("a listed move is legal");
    }
    pgn + "*\n\n"
}
