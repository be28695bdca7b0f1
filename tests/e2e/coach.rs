//! Coached games, past games and their reviews, and the analysis board.

use std::fs;

use bisaat_rules::Side;
use bisaat_tests::{BOT_GAME, Device, Host, Player, SavedGame};

on_both_hosts![
    a_game_is_played_reviewed_and_tried_again,
    the_coach_questions_a_blunder_even_after_a_kill,
    games_are_imported_filtered_exported_and_deleted,
    a_position_is_set_up_analysed_and_played_on,
];

const ROWS: &str = ".games li";

fn tournament(rounds: usize) -> String {
    let game =
        |round| format!("[White \"<b>Ünal\"]\r\n[Round \"{round}\"]\r\n\r\n1. e4 c5 1-0\r\n\r\n");
    (1..=rounds).map(game).collect()
}

fn import(player: &Player, pgn: &str) {
    let file = player.device().home().join("games.pgn");
    fs::write(&file, pgn).unwrap();
    player.tap("Import games").open_file("Choose a file", &file);
}

fn the_coach_questions_a_blunder_even_after_a_kill(host: Host) {
    let game = SavedGame::against("bilal", Side::White).after("e4 e5 Qh5 Nc6").coached();
    let player = Device::new(host).with_game(&game).open();
    player.play("h5e5").expect_in("[aria-live]", "Are you sure?").expect_saved(BOT_GAME, 5);
    let player = player.restart();
    player.tap("Why?").expect_text("a queen for a pawn").expect_text("knight c6 takes queen on e5");
    player.expect_plies(5).tap("Try again").expect_plies(4).play("f1c4").expect_plies(6);
}

fn a_game_is_played_reviewed_and_tried_again(host: Host) {
    let game = SavedGame::against("zara", Side::White).after("e4 e5 Qh5 Nc6");
    let player = Device::new(host).with_game(&game).open();
    player.play("h5e5").expect_plies(6).tap("Resign").expect_card("Resign this").tap("Resign");
    player.expect_card("resignation").tap("Review game").expect_in("[data-accuracy=white]", "%");
    player.tap_on("[data-ply='5']").expect_text("is a blunder").expect_text("the queen on e5");
    player.expect_count("[data-arrow]", 2).expect_count("[data-badge=e5]", 1);
    player.tap("Why?").expect_square("e5, black knight");

    player.tap("Lessons").play("h5e5").expect_text("That is the move from the game");
    player.expect_square("h5, white queen").play("f1c4").expect_text("Why not Qxe5+?");
    player.expect_square("e5, black knight").tap("Done").expect_text("Sound moves");
    player.tap("Back").tap("Back").expect_stored("mistakes", "/cards/0/exercise/is_clear", true);

    let player = player.restart();
    player.tap("You").tap("Stats").expect_text("Leaving pieces hanging");
    // It was missed at the first try, so it waits for another day.
    player.expect_text("The next comes back").tap("Back");
    player.tap("You").tap("Games").tap("vs Zara").expect_in("[data-accuracy=black]", "%");
}

fn games_are_imported_filtered_exported_and_deleted(host: Host) {
    let player = Device::new(host).open();
    player.tap("You").tap("Games").expect_text("No games yet").tap("Import games");
    player.fill("Paste", "1. d4 d5 2. c4 0-1 1. e4 e5 2. Ke3 *").tap("Import");
    player
        .expect_card("One game added")
        .expect_card("game 2, line 1, White’s move 2: Ke3")
        .tap("Done");
    import(&player, &tournament(60));
    player.expect_card("60 games added").tap("Done").expect_text("61 games");
    assert!(player.count(ROWS) < 61, "every row is drawn");

    let exported = fs::read_to_string(player.save_file("Export these 61")).unwrap();
    import(&player, &exported);
    player.expect_card("61 were here already").tap("Done").expect_in(ROWS, "<b>Ünal");

    player.fill("Search", "gambit").expect_count(ROWS, 1).tap("More for White vs Black");
    player.tap("Delete").expect_text("Nothing matches").tap("Undo").expect_count(ROWS, 1);
    player.tap("More for White vs Black").tap("Delete").expect_text("Nothing matches");
    player.tap("Show all games").tap("Back").tap("You").tap("Games").expect_text("60 games");
}

fn a_position_is_set_up_analysed_and_played_on(host: Host) {
    let player = Device::new(host).open();
    player
        .tap("You")
        .tap("Analysis")
        .play_all("e2e4 e7e5")
        .tap("Previous")
        .play("c7c5")
        .expect_square("c5, black pawn");
    player
        .tap_on(".outline [data-depth='0'] [data-node='2']")
        .expect_square("e5, black pawn")
        .tap("Set up")
        .tap("Clear board");
    player.expect_text("white has no king");
    for (piece, square) in [("White king", "g6"), ("White rook", "a1"), ("Black king", "h8")] {
        player.tap(piece).tap_square(square);
    }
    player.tap("Analyse").expect_in(".lines", "1. Ra8#");
    player.tap("Menu").tap("Play on against a bot").tap("Play").play("a1a8").expect_card("You win");
}
