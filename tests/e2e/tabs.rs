//! The four tabs, Back among them, and the swipe that stands for Back on iOS.

use bisaat_tests::{Device, Host, Player, SavedGame, Screen};
use serde_json::json;

on_both_hosts![each_tab_keeps_its_place_and_back_leads_to_play];

fn tab(player: &Player) -> Vec<String> {
    player.texts("nav.tabs [aria-current]")
}

fn scroll(player: &Player) -> u32 {
    player.run("return Math.round(document.querySelector('.page-scroll').scrollTop)", json!([]))
}

fn each_tab_keeps_its_place_and_back_leads_to_play(host: Host) {
    let player = Device::new(host).open();
    assert_eq!(player.texts("nav.tabs button"), ["Play", "Learn", "Puzzles", "You"]);
    player.tap("Learn").tap("Reference").tap("Special moves").expect_text("en passant").settle();
    player.run::<()>("document.querySelector('.page-scroll').scrollTop = 150", json!([]));
    player.tap("You").tap("Stats").tap("Learn").expect(scroll, 150).expect_in("h1", "Special");
    player.tap("You").expect_in("h1", "Stats").tap("You").expect_in("h1", "You");

    player.tap("Stats").go_back().expect(tab, ["You"]).go_back().expect(tab, ["Play"]);
    assert_eq!(player.run::<Option<u32>>("return history.state || null", json!([])), None);
    player.tap("Puzzles").tap("Daily puzzle").expect_count("[data-square]", 64);
    player.expect_count("nav.tabs", 0).tap("Back").expect(tab, ["Puzzles"]);
}

#[test]
fn a_long_list_of_games_keeps_its_scroll_behind_another_tab() {
    let player = Device::new(Host::Browser).open();
    let games: String = (0..80).map(|round| format!("[Round \"{round}\"] 1. e4 1-0 ")).collect();
    player.drop_file("games.pgn", &games).tap("Done").expect_text("80 games");
    player.run::<()>("document.querySelector('.page-scroll').scrollTop = 4000", json!([]));
    player.tap("Play").tap("You").expect(scroll, 4000).expect_count("[aria-posinset='60']", 1);
}

#[test]
fn a_wide_screen_has_a_rail_on_the_side_where_its_text_starts() {
    let player = Device::new(Host::Browser).open();
    let place = |screen| player.use_screen(screen).bounds("nav.tabs");
    assert_eq!(place(Screen::SMALL), [0.0, 579.0, 360.0, 61.0]);
    assert_eq!(place(Screen::LANDSCAPE), [0.0, 0.0, 84.0, 360.0]);
    player.use_language("ur");
    assert_eq!(place(Screen::TABLET), [736.0, 0.0, 84.0, 1180.0]);
}

#[test]
fn a_swipe_from_the_edge_goes_back_but_a_piece_dragged_from_there_does_not() {
    let game = SavedGame::two_players().after("e4 e5");
    let player = Device::new(Host::Browser).with_game(&game).open();
    player.run::<()>("await import(new URL('swipe.js', document.baseURI))", json!([]));
    let swipe = |from: i32, y: f64| player.stroke(&[from, 60, 150, 300].map(|x| [x, y as i32]));
    let [_, top, _, height] = player.expect_plies(2).bounds(".board");
    swipe(5, top + height - 10.0).expect_plies(2);
    swipe(40, top - 20.0).expect_plies(2);
    swipe(5, top - 20.0).expect(tab, ["Play"]);
    player.tap("You").expect(tab, ["You"]);
    swipe(5, 400.0).expect_in("h1", "You");
}
