//! chess.com: a list of months, and a file for each.

use serde_json::{Value, json};

use crate::{Game, Headers, Response, Sites, header};

pub fn answer(sites: &Sites, name: &str, rest: &[&str], headers: Headers) -> Response {
    let (lower, agent) = (name.to_lowercase(), header(headers, "user-agent"));
    let missing = || Response::new(404, json!({ "code": 0, "message": "Not found" }));
    if !agent.contains("contact") && !agent.starts_with("Mozilla") {
        return Response::new(403, "");
    } else if lower != name {
        return Response::new(301, "")
            .with("location", format!("/pub/player/{lower}/{}", rest.join("/")));
    }
    let Some(player) = sites.players.get(name) else { return missing() };
    let games = player.games.iter().filter(|game| !game.is_ongoing && !player.is_closed);
    match *rest {
        [] => Response::new(
            200,
            json!({ "username": name, "status": if player.is_closed { "closed" } else { "basic" } }),
        ),
        ["games", "archives"] => {
            let address = |game: &Game| {
                format!("https://api.chess.com/pub/player/{name}/games/2025/{:02}", game.date().0)
            };
            let mut archives: Vec<_> = games.map(address).collect();
            archives.dedup();
            Response::new(200, json!({ "archives": archives }))
        }
        ["games", year, month] if month.len() == 2 => {
            let games: Vec<_> = games
                .filter(|it| year == "2025" && month.parse() == Ok(it.date().0))
                .map(as_json)
                .collect();
            let tag = format!("\"{month}-{}\"", games.len());
            let is_same = header(headers, "if-none-match") == tag;
            if is_same {
                Response::new(304, "")
            } else {
                Response::new(200, json!({ "games": games }))
            }
            .with("etag", tag)
        }
        _ => missing(),
    }
}

fn as_json(game: &Game) -> Value {
    json!({
        "url": game.url(),
        "end_time": game.at / 1000 + 300,
        "rules": if game.is_variant { "bughouse" } else { "chess" },
        "pgn": game.pgn(&format!("[Site \"Chess.com\"]\n[Link \"{}\"]", game.url()), true),
    })
}
