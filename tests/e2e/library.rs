//! Games from other sites and from files, their notes, and sending them on.

use std::fs;

use bisaat_mock_sites::{Ending, Mishap, Sites};
use bisaat_tests::{Device, Gesture, Host, OtherSites, Player, Site};

on_both_hosts![
    games_are_fetched_by_name_through_a_cut_and_a_kill,
    notes_are_made_by_touch_kept_and_sent,
    a_large_file_in_utf_16_is_imported_through_a_kill,
];

fn games(player: &Player) -> &Player {
    player.tap("You").tap("Games")
}

fn games_are_fetched_by_name_through_a_cut_and_a_kill(host: Host) {
    let sites = OtherSites::start(Sites::with("Sana", 100));
    let short = |ending| Some(Mishap::Short(20_000, ending));
    sites.state().mishaps.extend([short(Ending::Broken), short(Ending::Silent)]);
    let player = Device::new(host).with_sites(&sites).open();
    games(&player).tap("From Lichess");
    assert_eq!(sites.state().asked, [""; 0]);
    player.fill("Username", "sanna\u{e007}").expect_text("Lichess has no player called sanna");
    player
        .tap("Back")
        .tap("From Lichess")
        .fill("Username", "Sana\u{e007}")
        .expect_text("games so far");
    player
        .expect(|_| sites.state().mishaps.len(), 0)
        .tap("See the games")
        .expect_in(".games li", "Blitz");

    // A browser logs each request that fails.
    player.take_errors();
    sites.state().play("Sana", 2);
    let player = player.restart();
    games(&player)
        .tap("Fetch the rest")
        .expect_text("102 games")
        .tap("Won")
        .expect_in(".games li", "Won");
    player
        .tap("Import games")
        .tap("From Lichess")
        .tap("chess.com")
        .fill("Username", "SANA\u{e007}");
    player
        .expect_text("102 new games for SANA on chess.com")
        .tap("Fetch new games")
        .expect_text("No new games for SANA");
}

fn notes_are_made_by_touch_kept_and_sent(host: Host) {
    let player = Device::new(host).open();
    player.tap("You").tap("Analysis").play_all("e2e4 e7e5").tap("Previous").play("c7c5");
    player.tap("Arrows").tap("Red").play_by(Gesture::Drag, "g1f3").tap_square("d4").tap("Done");
    player.tap("Note").fill("Comment", "Sharp <b>").tap("Good move").tap("Move this line up");
    player.expect_in(".outline", "Sharp <b>").expect_stored("analysis", "/line/1", "c7c5");
    let picture = fs::read(player.tap("Menu").save_file("Share as a picture")).unwrap();
    assert_eq!(picture[16..20], 1024u32.to_be_bytes(), "its width");

    let player = player.restart();
    player
        .tap("You")
        .tap("Analysis")
        .expect_count("[data-arrow=g1f3][data-ink=red], [data-ring=d4]", 2);
    let link = player
        .tap("Menu")
        .tap("Send game")
        .expect_card("As a link")
        .attributes("[data-game-link]", "data-game-link");
    let pgn = fs::read_to_string(player.save_file("As a file")).unwrap().replace('\n', " ");
    assert!(
        ["1. e4 c5 $1", "Sharp <b>", "[%cal Rg1f3]", "(1... e5)"].iter().all(|it| pgn.contains(it)),
        "{pgn}"
    );

    let site = Site::start(&[]);
    let carried = link[0].split_once("/g/").unwrap().1;
    let friend = Device::new(Host::Browser).open_at(&format!("{}#/g/{carried}", site.home()));
    friend.expect_in(".outline", "Sharp <b>").tap("c5").expect_count("[data-ring=d4]", 1);
    friend.refresh().tap("You").tap("Games").expect_text("One game");
}

fn a_large_file_in_utf_16_is_imported_through_a_kill(host: Host) {
    let comment = "اچھی چال ".repeat(100);
    let game = |round| {
        format!("[White \"Ünal\"]\r\n[Round \"{round}\"]\r\n\r\n1. e4 {{{comment}}} c5 1-0\r\n\r\n")
    };
    let text = format!("\u{feff}{}", (0..600).map(game).collect::<String>());
    let player = Device::new(host).open();
    let file = player.device().home().join("games.pgn");
    fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    games(&player).tap("Import games").fill("Paste", "1. d4 {Mine} d5 *").tap("Import").tap("Done");
    player.tap("Import games").open_file("Choose a file", &file).expect_card("games added");

    let player = player.restart();
    games(&player)
        .tap("Import games")
        .open_file("Choose a file", &file)
        .tap("Done")
        .expect_text("601 games");
    let exported = fs::read_to_string(player.save_file("Export these 601")).unwrap();
    assert_eq!(
        (exported.matches("اچھی").count(), exported.matches("{ Mine }").count()),
        (60_000, 1)
    );
}
