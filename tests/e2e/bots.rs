//! Games against a bot.

use bisaat_rules::{Outcome, Side, WinReason};
use bisaat_tests::{BOT_GAME, Device, Gesture, Host, Player, SavedGame, engine, eventually};
use serde_json::json;

on_both_hosts![
    a_whole_game_by_taps,
    a_whole_game_by_drags,
    a_bot_replies_once_and_never_late,
    premoves_are_played_dropped_and_cleared,
    help_is_given_and_a_game_counts_once,
];

/// White mates with Qxf7.
const BEFORE_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6";

/// Plays the engine's moves until the bot is mated, checking the board after every turn.
fn beat_the_bot(player: &Player, side: Side, gesture: Gesture) {
    let mut plies = usize::from(side == Side::Black);
    loop {
        let game = eventually("the bot's move", || {
            let game = player.game();
            let ready = game.plies().len() == plies || game.outcome().is_some();
            if ready { Ok(game) } else { Err(player.moves()) }
        });
        player.expect_position(game.position());
        if let Some(outcome) = game.outcome() {
            return assert_eq!(outcome, Outcome::Win(side, WinReason::Checkmate));
        }
        player.play_by(gesture, &engine::best_move(&game));
        plies += 2;
    }
}

/// Wins, draws and losses, as the stats screen has them.
fn record_against(player: &Player, bot: &str) -> Vec<String> {
    player.texts(&format!("[data-bot={bot}] td"))
}

fn a_whole_game_by_taps(host: Host) {
    let player = Device::new(host).open();
    player.tap("vs Computer").tap("Bilal").tap("White").tap("Play").expect_bottom(Side::White);
    beat_the_bot(&player, Side::White, Gesture::Taps);
    player.expect_card("You win").expect_card("checkmate");

    let game = player.game();
    let pgn = player.tap("Copy PGN").expect_notice("Copied").clipboard();
    assert!(pgn.contains("[Black \"Bilal\"]") && pgn.trim_end().ends_with("1-0"), "{pgn}");
    let is_move = |word: &&str| word.starts_with(char::is_alphabetic);
    let movetext = pgn.split_once("\n\n").unwrap().1;
    assert_eq!(Vec::from_iter(movetext.split_whitespace().filter(is_move)), player.moves());

    player.tap("Review game").expect_position(game.position_at(0));
    player.tap("Next").expect_position(game.position_at(1));
    player.tap_on("[data-ply='4']").expect_position(game.position_at(4));
    player.tap("Previous").expect_position(game.position_at(3));

    player
        .tap("Back")
        .tap("Back")
        .tap("You")
        .tap("Stats")
        .expect_count("[aria-label='1 won without help']", 1);
    assert_eq!(record_against(&player, "Bilal"), ["1", "0", "0"]);
}

fn a_whole_game_by_drags(host: Host) {
    let player = Device::new(host).open();
    player.tap("vs Computer").tap("Bilal").tap("Black").tap("Play").expect_bottom(Side::Black);
    beat_the_bot(&player, Side::Black, Gesture::Drag);
    player.expect_card("checkmate").tap("Rematch").expect_plies(0).expect_bottom(Side::White);
    player.play_by(Gesture::Drag, "d2d4").expect_plies(2);
}

fn a_bot_replies_once_and_never_late(host: Host) {
    let game = SavedGame::against("zara", Side::White).after("a3 h6");
    let player = Device::new(host).with_game(&game).open();
    player.hold_time().tap("Menu").tap("Offer a draw").expect_notice("Zara says no").release_time();

    player.hold_time().play("e2e4").expect_plies(3).tap("Back").tap("Continue");
    player.release_time().expect_plies(4).hold_time();
    player.play("h2h3").expect_plies(5).tap("Takeback").expect_plies(4);
    player.release_time();
    // An answer to h3 would be played before the hint, which is asked for later, could come.
    player.tap("Hint").expect_in("[aria-live]", "Hint:").expect_plies(4);

    player.hold_time().play("h2h4").expect_plies(5).tap("Resign").expect_card("Resign this game?");
    player.tap("Resign").expect_card("Zara wins").expect_card("resignation");
    player.release_time().tap("New game").tap("Ustad").tap("Black").hold_time();
    player.expect_saved(BOT_GAME, 5).tap("Play").tap("Menu").tap("New game");
    player.tap("White").tap("Play");
    player.release_time().tap("Hint").expect_in("[aria-live]", "Hint:").expect_plies(0);
}

fn premoves_are_played_dropped_and_cleared(host: Host) {
    // Black has only pawn moves, each forced: h5, then h4, then h3.
    let game = SavedGame::against("bilal", Side::White)
        .starting_at("k7/2K4p/1P6/8/8/8/P5P1/8 w - - 0 1")
        .after("a3 h6");
    let player = Device::new(host).with_game(&game).open();

    player.hold_time().play("a3a4").play("g2g3").expect_count(".premove", 2);
    player.tap("Takeback").expect_count(".premove", 0);
    player.play("a3a4").play("g2h3").expect_count(".premove", 2);
    player.release_time().expect_moves("a3 h6 a4 h5").expect_count(".premove", 0);

    player.hold_time().play("a4a5").play("g2g3").expect_count(".premove", 2);
    player.release_time().expect(
        |player| player.moves().get(4..7).map(|moves| moves.join(" ")),
        Some("a5 h4 g3".into()),
    );
}

fn help_is_given_and_a_game_counts_once(host: Host) {
    let game = SavedGame::against("nimra", Side::White).after(BEFORE_MATE);
    let device = Device::new(host).with_game(&game);
    let player = device.with_settings(json!({ "evaluation_bar": true })).open();

    player.expect_in(".evaluation", "+M1");
    player.tap("Hint").expect_in("[aria-live]", "Hint: There is a checkmate");
    player.tap("Hint").expect_in("[aria-live]", "Hint: move the piece on h5");
    player.tap("Hint").expect_in("[aria-live]", "Hint: queen h5 takes pawn on f7");
    player.expect_count(".arrows > *", 1);

    player.play("h5f7").expect_card("Played with help").tap("Takeback").expect_moves(BEFORE_MATE);
    player.expect_in(".top-bar", "Practice").play("h5f7").expect_card("This was practice");
    player.tap("Close").tap("Back").tap("You").tap("Stats").expect_count(".beaten", 0);
    assert_eq!(record_against(&player, "Nimra"), ["1", "0", "0"]);
}
