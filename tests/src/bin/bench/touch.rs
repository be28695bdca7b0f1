//! How the page keeps up on a slow phone: Chromium with its main thread slowed four times.

use bisaat_rules::{MoveKind, Side};
use bisaat_tests::{Device, Host, Player, SavedGame, eventually};
use serde_json::json;

use crate::{
    Figure, percentile,
    timing::{PROBES, SLOWDOWN, metric, throttle},
};

/// Each makes a move in both games, and a move is four touch events.
const ROUNDS: usize = 50;
/// Out of any book, with all the pieces on.
const MIDDLEGAME: &str = "a3 e5 h3 d5 d3 Nf6 Nd2 Nc6 e3 Bd6 b3 O-O";

fn watched(game: &SavedGame) -> Player {
    let device = Device::new(Host::Browser).with_settings(json!({ "seating": "fixed" }));
    let player = device.with_game(game).open();
    player.expect_offline_ready().settle();
    player.devtools("Performance.enable", json!({}));
    player.call::<()>(PROBES, "watch", json!([]));
    player
}

/// The two games take turns, so that a busy moment on the machine falls on both.
pub fn early_and_late() -> [Figure; 2] {
    let games = [10, 300].map(|plies| {
        let game = wandering_game(plies);
        (watched(&game), game, plies)
    });
    let mut work = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS {
        for ((player, game, plies), work) in games.iter().zip(&mut work) {
            let position = game.game().position();
            let mut moves = position.legal_moves();
            moves.retain(|&mv| mv.promotion.is_none() && keeps_going(game, &position.san(mv)));
            let uci = position.standard_uci(moves[round % moves.len()]);
            throttle(player, SLOWDOWN);
            let before = metric(player, "ScriptDuration");
            player
                .tap_square_slowly(&uci[..2])
                .tap_square_slowly(&uci[2..])
                .expect_plies(plies + 1);
            work.push(metric(player, "ScriptDuration") - before);
            throttle(player, 1);
            player.tap("Takeback").expect_plies(*plies).settle();
        }
    }
    let [early, late] =
        games.map(|(player, ..)| player.call::<Vec<f64>>(PROBES, "paints", json!([])));
    let summary = |paints: &[f64], work: &[f64]| {
        let [median, p95] = [50, 95].map(|percent| percentile(paints, percent));
        let (count, script) = (paints.len(), percentile(work, 50));
        format!(
            "median {median:.1} ms and p95 {p95:.1} ms of {count} touch events; a move runs {script:.1} ms of script"
        )
    };
    [
        Figure {
            name: "Touch to paint, p95",
            value: percentile(&early, 95),
            limit: 50.0,
            unit: " ms",
            detail: format!("at ply 10: {}", summary(&early, &work[0])),
        },
        Figure {
            name: "The same at ply 300, against ply 10",
            value: percentile(&late, 95) / percentile(&early, 95),
            limit: 1.5,
            unit: "x",
            detail: format!("at ply 300: {}", summary(&late, &work[1])),
        },
    ]
}

/// From each move to its reply, while a finger picks up pieces for a premove.
pub fn while_ustad_thinks() -> Figure {
    const REPLIES: usize = 10;
    let player = watched(&SavedGame::against("ustad", Side::White).after(MIDDLEGAME));
    throttle(&player, SLOWDOWN);
    let plies = player.moves().len();
    let mut longest: Vec<f64> = Vec::new();
    for _ in 0..REPLIES {
        player.play("c1b2").call::<f64>(PROBES, "takeLongestTask", json!([]));
        eventually("Ustad's reply", || {
            let seen = player.tap_square_slowly("g1").tap_square_slowly("g1").count("[data-ply]");
            if seen == plies + 2 { Ok(()) } else { Err(seen) }
        });
        longest.push(player.call(PROBES, "takeLongestTask", json!([])));
        player.tap("Takeback").expect_plies(plies).settle();
    }
    let control: f64 = player.call(PROBES, "blockAndMeasure", json!([80]));
    assert!(control >= 79.0, "a task of 80 ms was measured as {control} ms");

    let over = longest.iter().filter(|&&task| task > 0.0).count();
    Figure {
        name: "Longest task over 50 ms while Ustad thinks",
        value: percentile(&longest, 100),
        limit: 50.0,
        unit: " ms",
        detail: format!("{over} of {REPLIES} replies came with such a task. 0 means none"),
    }
}

fn keeps_going(game: &SavedGame, san: &str) -> bool {
    game.clone().after(san).game().outcome().is_none()
}

/// A game with no captures, so that the last board is as full as the first.
pub fn wandering_game(plies: usize) -> SavedGame {
    (0..plies).fold(SavedGame::two_players(), |game, ply| {
        let position = game.game().position();
        // A pawn move now and then keeps the fifty-move rule away.
        let wants_pawn = ply % 40 < 2;
        let quiet = position
            .legal_moves()
            .into_iter()
            .filter(|&mv| position.kind_of(mv) == MoveKind::Quiet);
        let mut moves: Vec<_> = quiet.map(|mv| position.san(mv)).collect();
        let turn = ply * 7 % moves.len();
        moves.rotate_left(turn);
        moves.sort_by_key(|san| san.starts_with(char::is_lowercase) != wants_pawn);
        let san = moves.iter().find(|san| !san.ends_with('+') && keeps_going(&game, san));
        game.after(san.expect("some move keeps the game going"))
    })
}
