//! Every screen: accessible in light and dark, and whole at every size.

use bisaat_rules::Side;
use bisaat_tests::{Device, Host, Player, SavedGame, Scheme, Screen, tour};
use serde_json::json;

with_the_app![webkit_lays_out_a_crowded_game];

fn check(part: tour::Part) {
    let mut faults = Vec::new();
    part(Device::new(Host::Browser), &mut |name, player| {
        let mut note = |when: &str, found: Vec<String>| {
            faults.extend(found.iter().map(|fault| format!("{name}, {when}: {fault}")));
        };
        for screen in Screen::ALL {
            note(screen.name, player.use_screen(screen).layout_faults());
        }
        note("200% text", player.use_screen(Screen::SMALL).use_text_percent(200).layout_faults());
        player.use_text_percent(100).use_screen(Screen::PHONE);
        for scheme in Scheme::ALL {
            note(scheme.name(), player.use_scheme(scheme).accessibility_faults());
        }
        // Last, since a change of language draws the screen anew.
        note("Urdu", player.use_language("ur").use_screen(Screen::SMALL).layout_faults());
        player.use_language("en").use_screen(Screen::PHONE);
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn menus_and_the_reference() {
    check(tour::menus);
}

#[test]
fn a_game_against_a_bot() {
    check(tour::bot_game);
}

#[test]
fn a_coached_game() {
    check(tour::coached_game);
}

#[test]
fn a_crowded_two_player_game() {
    check(tour::two_player_game);
}

#[test]
fn puzzles() {
    check(tour::puzzles);
}

#[test]
fn a_room() {
    check(tour::room);
}

#[test]
fn games_over_days() {
    check(tour::days);
}

#[test]
fn a_clock_of_days_reads_from_the_right_in_urdu_whatever_its_owner_is_called() {
    let host = Device::new(Host::Browser).open();
    let link = host.tap("Play a friend").tap("Create room").tap("3 days").invite();
    let guest = Device::visiting(host.server()).open_at(&link);
    guest.fill("Your name", "Nimra\u{e007}").expect_text("may take 3 days").tap("Ready");
    host.expect_text("Nimra is ready").tap("Start").expect_count(".clock.days", 2);
    let time = "[data-side=black] .clock time";
    assert_eq!(host.use_language("ur").expect_in(time, "دن").style(time, "direction"), "rtl");
}

#[test]
fn playing_strangers() {
    check(tour::online);
}

#[test]
fn the_coach() {
    check(tour::coach);
}

#[test]
fn the_library() {
    check(tour::library);
}

#[test]
fn insights_and_openings() {
    check(tour::plan);
}

#[test]
fn lessons_drills_and_runs() {
    check(tour::learning);
}

fn webkit_lays_out_a_crowded_game() {
    tour::two_player_game(Device::new(Host::App), &mut |name, player| {
        assert_eq!(player.layout_faults(), [""; 0], "{name}");
    });
}

#[test]
fn the_board_keeps_its_place_and_reduced_motion_stops_the_pieces_sliding() {
    let game = SavedGame::against("bilal", Side::White).after("e4 f6 d4 g5");
    let player = Device::new(Host::Browser).with_game(&game).open();
    let slides = |player: &Player| player.style(".pieces > *", "transition-duration") != "0s";
    assert!(slides(&player));
    assert!(!slides(player.prefer("prefers-reduced-motion", "reduce")));

    let places = || Screen::ALL.map(|screen| player.use_screen(screen).bounds(".board"));
    let before = places();
    player.tap("Previous").expect_text("Back to game");
    assert_eq!(places(), before);
    player.tap("Back to game").play("d1h5").expect_card("checkmate");
    player.use_screen(Screen::SMALL).settle();
    let (board, card) = (player.bounds(".board"), player.bounds(".sheet"));
    assert!(board[1] >= 0.0 && board[1] + board[3] <= card[1] + 1.0, "{board:?} under {card:?}");
    player.tap("Close").expect_count(".sheet", 0);
    assert_eq!(places(), before);
}

#[test]
fn the_last_move_stays_in_sight_when_the_phone_is_turned() {
    let game = SavedGame::two_players().after("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6");
    let player = Device::new(Host::Browser).with_game(&game).open();
    let is_in_sight = |player: &Player| {
        let (last, list) = (player.bounds("[data-ply='16']"), player.bounds(".moves"));
        let end = |part: [f64; 4], axis: usize| part[axis] + part[axis + 2];
        [0, 1]
            .into_iter()
            .all(|it| list[it] - 1.0 <= last[it] && end(last, it) <= end(list, it) + 1.0)
    };
    for screen in [Screen::SMALL, Screen::LANDSCAPE, Screen::TABLET, Screen::SMALL] {
        player.use_screen(screen).settle();
        player.expect(is_in_sight, true);
    }
}

#[test]
fn the_checks_notice_a_broken_screen() {
    let player = Device::new(Host::Browser).with_game(&SavedGame::two_players().after("e4")).open();
    let spoil = "
        document.querySelector('.board-screen-board').style.translate = '30px 60px';
        document.querySelector('.top-bar button').style.blockSize = '30px';
        document.querySelector('h1').style.color = '#ddd';";
    player.run::<()>(spoil, json!([]));
    let faults = [player.layout_faults(), player.accessibility_faults()].concat().join("\n");
    for fault in ["is cut off", "overlaps", "too low to touch", "color-contrast"] {
        assert!(faults.contains(fault), "{fault} is not in:\n{faults}");
    }
}
