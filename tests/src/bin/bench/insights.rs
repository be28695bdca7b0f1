//! What it costs the real app to review many games, and to sum up 10,000.

use std::fs;

use bisaat_people::{Dataset, Row};
use bisaat_tests::Player;
use serde_json::json;

use crate::{
    Figure,
    library::{at_games, measure},
    percentile,
    timing::PROBES,
};

const GAMES: usize = 10_000;
const STARTS: usize = 5;

pub fn of_many_games(table: &Dataset) -> Vec<Figure> {
    let (rows, mut player) = (table.read().expect("the table of games can be read"), at_games());
    let file = player.device().home().join("games.pgn");
    fs::write(&file, rows.iter().take(GAMES).map(game).collect::<String>())
        .expect("a scratch file can be written");
    let shows = |words: &str| player.texts("body").concat().contains(words);
    measure(&player, "import", || _ = player.open_file("Choose a file", &file), || shows("I am"));
    player.tap("I am").tap("Done").tap("Back");
    let reading = measure(&player, "reading", || _ = player.tap("Insights"), || shows("no review"));
    let is_done = || player.count(".batch .progress") == 0;
    let begin = || _ = player.tap("Review the latest").expect_count(".batch .progress", 1);
    let review = measure(&player, "review", begin, is_done);

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..STARTS {
        player = player.restart();
        times[0].push(time_to(player.tap("You"), "Insights", "[data-weakness]", ""));
        player = player.restart();
        times[1].push(time_to(player.tap("You"), "Openings", ".row", "5000 games"));
    }
    let opening = |name, times: &[f64]| Figure {
        name,
        value: percentile(times, 50),
        limit: 200.0,
        unit: " ms",
        detail: format!("{times:.0?}, each after a start; first read in {:.0} s", reading.seconds),
    };
    let detail = format!("in {:.0} s; longest freeze {:.0} ms", review.seconds, review.freeze);
    vec![
        Figure {
            name: "Review of 100 games, CPU",
            value: review.cpu_seconds,
            limit: 200.0,
            unit: " s",
            detail,
        },
        opening("Opening the insights of 10,000 games", &times[0]),
        opening("Opening their tree", &times[1]),
    ]
}

/// From a tap on `button` to the paint of a `selector` with these `words`.
fn time_to(player: &Player, button: &str, selector: &str, words: &str) -> f64 {
    player.expect_control(button).settle();
    player.call::<()>(PROBES, "watchFor", json!([selector, words]));
    player.tap(button).expect_in(selector, words);
    player.call(PROBES, "timeTaken", json!([]))
}

/// Sana has each colour in turn.
pub fn game(row: &Row) -> String {
    let (number, [white, black]) = (row.number, row.ratings);
    let (own, other) = if number % 2 == 0 { ("White", "Black") } else { ("Black", "White") };
    format!(
        "[{own} \"sana\"] [{other} \"rival{number}\"] [Round \"{number}\"] [Date \"2025.12.01\"] \
         [WhiteElo \"{white}\"] [BlackElo \"{black}\"] {} {}\n\n",
        row.moves, row.result
    )
}
