//! Lichess: a player's games stream as lines of JSON, newest first.

use serde_json::{Value, json};

use crate::{Game, Headers, Response, Sites, header};

const EARLIEST: u64 = 1_356_998_400_070;

pub fn answer(sites: &Sites, path: &[&str], query: &str, headers: Headers) -> Response {
    let value =
        |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let (player, is_on) =
        (|name: &str| sites.players.get(&name.to_lowercase()), |name| value(name) == Some("true"));
    let found = match *path {
        ["api", "user", name] => player(name).map(|player| match player.is_closed {
            true => json!({ "id": name, "username": name, "disabled": true }).to_string(),
            false => {
                json!({ "id": name, "username": name, "count": { "all": player.games.len() } })
                    .to_string()
            }
        }),
        // With no app named, a real player gives a 404 too.
        ["api", "games", "user", _] if header(headers, "user-agent").is_empty() => None,
        ["api", "games", "user", name] => {
            let [since, until] =
                ["since", "until"].map(|name| value(name).and_then(|it| it.parse::<u64>().ok()));
            if since.into_iter().chain(until).any(|at| at < EARLIEST)
                || header(headers, "accept") != "application/x-ndjson"
            {
                return Response::new(400, "");
            }
            let is_asked = |game: &&Game| {
                (since.unwrap_or(0)..until.unwrap_or(u64::MAX)).contains(&game.at)
                    && (is_on("ongoing") || !game.is_ongoing)
            };
            let games = player(name)
                .filter(|it| !it.is_closed)
                .map(|it| it.games.iter().rev().filter(is_asked));
            games.map(|games| games.map(|game| format!("{}\n", as_json(game, is_on))).collect())
        }
        ["game", "export", id] => {
            let mut all = sites.players.values().flat_map(|player| &player.games);
            all.find(|game| game.id == id).map(|game| as_json(game, is_on).to_string())
        }
        _ => None,
    };
    found.map_or_else(
        || Response::new(404, "<html>Page not found</html>"),
        |body| Response::new(200, body),
    )
}

fn as_json(game: &Game, is_on: impl Fn(&'static str) -> bool) -> Value {
    let place = format!("[Site \"https://lichess.org/{}\"]", game.id);
    json!({
        "id": game.id,
        "createdAt": game.at,
        "status": if game.is_ongoing { "started" } else { "resign" },
        "variant": if game.is_variant { "crazyhouse" } else { "standard" },
        "pgn": is_on("pgnInJson").then(|| game.pgn(&place, is_on("clocks"))),
    })
}
