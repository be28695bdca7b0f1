//! Puzzles. Their solutions come from `bisaat-engine puzzles`.

use bisaat_tests::{Device, Host};

on_both_hosts![
    the_course_is_solved_in_order_with_hints,
    the_daily_puzzle_resumes_and_starts_a_streak,
    a_failed_tactic_costs_rating_and_comes_back,
];

fn the_course_is_solved_in_order_with_hints(host: Host) {
    let player = Device::new(host).open();
    player.tap("Puzzles").tap("Checkmate course").expect_count(".cell.locked", 35);
    let first = player.tap("Solve puzzle 1").puzzle("course");
    player.expect_text(&format!("{} to move", first.fen.turn().name())).expect_text("Mate in 2");
    player.solve(first, 0).tap("Next puzzle").expect_text("Puzzle 2 of 36");

    let second = player.puzzle("course");
    player.tap("Hint").expect_in(".verdict", "Hint: ").expect_count(".marked", 0);
    player
        .tap("Hint")
        .expect(|player| player.attributes(".marked", "data-square"), [&second.moves[0][..2]]);
    player.expect_count(".arrows > *", 0).tap("Hint").expect_count(".arrows > *", 1);
    player.solve(second, 0).tap("Back").expect_text("2 of 36 solved");
    let steps = player.attributes(".steps .cell", "aria-label");
    assert_eq!(
        steps[..3],
        ["Puzzle 1, solved without help", "Puzzle 2, solved", "Puzzle 3, not solved yet"]
    );
}

fn the_daily_puzzle_resumes_and_starts_a_streak(host: Host) {
    let player = Device::new(host).open();
    let puzzle = player.tap("Daily puzzle").puzzle("daily");
    player.play(&puzzle.moves[0]).expect_position(&puzzle.position_at(2));
    player.expect_stored("open-puzzles", "/0/attempt/played", 2);

    let player = player.restart();
    player.solve(puzzle, 2);
    if host == Host::App {
        let shared = player.tap("Share").expect_notice("Copied").clipboard();
        assert!(shared.starts_with("Bisaat daily puzzle"), "{shared}");
        assert!(!shared.contains(&puzzle.moves[0][2..4]), "{shared}");
    }
    player.tap("Back").expect_text("Solved. Come back tomorrow.").expect_text("1-day streak");
}

fn a_failed_tactic_costs_rating_and_comes_back(host: Host) {
    let player = Device::new(host).open();
    let puzzle = player.tap("Puzzles").tap("Fork").puzzle("tactics");
    let wrong = puzzle.wrong_move();
    player.hold_time().play(&wrong).expect_text("does not work").expect_count("[data-ink=red]", 1);
    player.expect_square(&format!("{}, empty", &wrong[..2]));
    player
        .release_time()
        .expect_position(&puzzle.fen)
        .expect_count("[aria-label^='Rating change: −']", 1);

    player.tap("Solution").expect_position(&puzzle.position_at(puzzle.moves.len()));
    player.expect_text("Next puzzle");
    player.tap("Back").expect_text("1 to try again");
}
