//! The `insights` subcommand.

use serde_json::{Value, json};

use crate::program::{lines, run};

fn insights(pgn: &str, player: &str) -> (Value, Vec<String>, bool) {
    let output = run(&["insights", "-", "--player", player], pgn.as_bytes());
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        lines(&output.stderr),
        output.status.success(),
    )
}

#[test]
fn a_players_games_give_their_openings_and_their_weakness() {
    let game = |white, black, moves| format!("[White \"{white}\"] [Black \"{black}\"] {moves}\n\n");
    let pgn = [
        game("Ali", "Bo", "1. d4 1-0"),
        game("Ünal", "Bo", "1. e4 e5 2. Ba6 Nxa6 0-1").repeat(9),
        game("Bo", "ÜNAL", "1. c4 e5 1/2-1/2"),
    ];
    let (found, complaints, is_success) = insights(&pgn.concat(), "ünal");
    assert_eq!((&found["games"], complaints.len(), is_success), (&json!(10), 0, true));
    let openings = found["openings"].as_array().unwrap();
    let line = |it: &Value| json!([it["side"], it["moves"], it["games"], it["points"]]);
    assert_eq!(line(&openings[1]), json!(["white", ["e4", "e5"], 9, 0.0]));
    assert_eq!(line(openings.last().unwrap()), json!(["black", ["c4"], 1, 0.5]));
    let weakness = &found["weaknesses"][0];
    assert_eq!((&weakness["kind"], &weakness["count"]), (&json!("hanging-piece"), &json!(9)));
    assert_eq!(weakness["examples"][0], json!({ "game": 10, "ply": 3 }));
}

#[test]
fn a_game_that_cannot_count_is_named_and_the_rest_still_do() {
    let pgn = "[White \"Bo\"] 1. e5 * [White \"Bo\"] [Black \"bo\"] 1. e4 * [White \"Bo\"] 1. d4 *";
    let (found, complaints, is_success) = insights(pgn, "Bo");
    assert_eq!((&found["games"], &found["games_needed"]), (&json!(1), &json!(9)));
    assert_eq!((&found["weaknesses"], complaints.len(), is_success), (&json!([]), 2, false));
    let (_, complaints, is_success) = insights("1. e4 *", "Bo");
    assert_eq!(
        (&complaints[0][..], is_success),
        ("bisaat-engine: no game has a player called \"Bo\"", false)
    );
}
