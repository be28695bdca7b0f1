//! Our whole game screen against a bare page of chessground, Lichess's board. That is under the GPL,
//! so it serves only as a judge, and never ships.

use std::{collections::BTreeMap, fs, thread, time::Duration};

use bisaat_rules::{Game, Move, Position};
use bisaat_tests::{Device, Host, Player, SavedGame, StaticHost, paths};
use serde_json::{Value, json};

use crate::{
    Figure,
    finger::{self, SCREEN},
    percentile,
    timing::{PROBES, SLOWDOWN, metric, throttle},
};

/// Forty plies of a Ruy Lopez, with castling and captures.
const MOVES: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7 \
    Nbd2 cxd4 cxd4 Nc6 Nb3 a5 Be3 a4 Nbd2 Bd7 dxe5 dxe5 Rc1 Rfd8 Bg5 h6 Bxf6 Bxf6";
/// Longer than either board's animation, and than our save.
const REST: Duration = Duration::from_millis(450);

pub fn against_a_bare_board() -> [Figure; 3] {
    let game = SavedGame::two_players().after(MOVES).game().clone();
    let folder = tempfile::tempdir().expect("a scratch folder can be made");
    write_page(folder.path(), &game).expect("`./x bench app` installs chessground");
    let host = StaticHost::start(folder.path());

    let mut work = [Vec::new(), Vec::new()];
    let paints = take_turns(&host, &game, |who, player, _, [from, to]| {
        let before = metric(player, "TaskDuration");
        [from, to].into_iter().for_each(|point| finger::tap(player, point));
        thread::sleep(REST);
        work[who].push(metric(player, "TaskDuration") - before);
    })
    .map(|player| player.call::<Vec<f64>>(PROBES, "paints", json!([])));

    // Counting frames makes the page draw each one, so that gets a game of its own.
    let mut dropped = [0.0; 2];
    take_turns(&host, &game, |who, player, ply, [from, to]| {
        player.call::<()>(PROBES, "countFrames", json!([]));
        if ply % 4 < 2 {
            finger::drag(player, from, to);
        } else {
            [from, to].into_iter().for_each(|point| finger::tap(player, point));
        }
        thread::sleep(REST);
        dropped[who] += player.call::<f64>(PROBES, "droppedFrames", json!([]));
    });

    let [p95, median] = [95, 50].map(|percent| paints.each_ref().map(|it| percentile(it, percent)));
    let work = work.map(|it| percentile(&it, 50));
    let against = |[ours, theirs]: [f64; 2]| format!("{ours:.1} against {theirs:.1} ms");
    [
        Figure {
            name: "Touch to paint, p95, against chessground",
            value: p95[0] / p95[1],
            limit: 0.8,
            unit: "x",
            detail: format!("{}; the medians are {}", against(p95), against(median)),
        },
        Figure {
            name: "Main-thread time for a move, likewise",
            value: work[0] / work[1],
            limit: 1.0,
            unit: "x",
            detail: format!("{}, the medians of {} plies", against(work), game.plies().len()),
        },
        Figure {
            name: "Dropped frames",
            value: dropped[0],
            limit: dropped[1],
            unit: "",
            detail: "in 20 drags and 20 moves by taps. The target is chessground's count".into(),
        },
    ]
}

/// Has `play` make each move on our board and then on theirs, so that a busy moment falls on both.
fn take_turns(
    host: &StaticHost,
    game: &Game,
    mut play: impl FnMut(usize, &Player, usize, [[i32; 2]; 2]),
) -> [Player; 2] {
    let ours = Device::new(Host::Browser).with_settings(json!({ "seating": "fixed" }));
    let ours = ours.with_game(&SavedGame::two_players()).open();
    ours.expect_offline_ready();
    let players = [ours, Device::new(Host::Browser).open_at(&host.url("/"))];
    let boards = players.each_ref().map(|player| {
        player.use_screen(SCREEN).refresh().expect_count(".piece, piece:not(.ghost)", 32).settle();
        player.devtools("Performance.enable", json!({}));
        player.call::<()>(PROBES, "watch", json!([]));
        player.bounds(".squares, cg-board")
    });
    for (ply, played) in game.plies().iter().enumerate() {
        let squares = [played.mv.from, game.position_at(ply).landing_square(played.mv)];
        for (who, (player, board)) in players.iter().zip(boards).enumerate() {
            throttle(player, SLOWDOWN);
            play(who, player, ply, squares.map(|square| finger::point(board, square)));
            throttle(player, 1);
        }
        players[0].expect_plies(ply + 1);
        players[1].expect(|it| it.attributes("body", "data-plies"), [(ply + 1).to_string()]);
    }
    players
}

fn write_page(folder: &std::path::Path, game: &Game) -> std::io::Result<()> {
    let package = paths::in_checkout("xtask/node/node_modules/@lichess-org/chessground");
    for style in ["base", "brown", "cburnett"].map(|name| format!("chessground.{name}.css")) {
        fs::copy(package.join("assets").join(&style), folder.join(style))?;
    }
    fs::copy(package.join("dist/chessground.min.js"), folder.join("chessground.min.js"))?;
    let plies = (0..=game.plies().len()).map(|ply| offers(game.position_at(ply)));
    fs::write(folder.join("plies.json"), Value::from_iter(plies).to_string())?;
    fs::write(folder.join("page.js"), include_str!("page.js"))?;
    fs::write(folder.join("index.html"), include_str!("index.html"))
}

fn offers(position: &Position) -> Value {
    let mut targets = BTreeMap::<_, Vec<_>>::new();
    for mv @ Move { from, .. } in position.legal_moves() {
        targets.entry(from.to_string()).or_default().push(position.landing_square(mv).to_string());
    }
    json!({ "check": position.checked_king().is_some(), "dests": Vec::from_iter(targets) })
}
