//! A walk through every screen and card, for the checks and pictures that want them all.

mod learning;

use bisaat_mock_sites::{Ending, Mishap, Sites};
use bisaat_rules::Side;
use serde_json::json;

pub use self::learning::learning;
use crate::{Device, OtherSites, Player, SavedGame};

/// The name of the screen just reached, and the player who is on it.
pub type Visit<'a> = &'a mut dyn FnMut(&str, &Player);

/// One part of the tour. It wants a new device.
pub type Part = fn(Device, Visit);

/// Each, by name.
pub const PARTS: [(&str, Part); 12] = [
    ("menus", menus),
    ("bot-game", bot_game),
    ("coached-game", coached_game),
    ("two-player-game", two_player_game),
    ("puzzles", puzzles),
    ("room", room),
    ("days", days),
    ("online", online),
    ("coach", coach),
    ("library", library),
    ("plan", plan),
    ("learning", learning),
];

/// Morphy's game at the opera, up to the queen sacrifice.
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 \
                     cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6";
/// White can promote by a capture, and much has been taken.
const RACE: &str = "e4 d5 exd5 c6 dxc6 Qxd2+ Qxd2 Bh3 Nxh3 e5 cxb7 Bb4 Qxb4 Nf6";

/// Légal's mate, and a game that cannot be read.
const BLUNDERS: &str =
    "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0 1. e5 *";

/// Three games of one player, who won two.
const OWN_GAMES: &str = concat!(
    r#"[White "Morphy, Paul"] [Date "1858.11.02"] 1. e4 e5 2. Nf3 d6 1-0 "#,
    r#"[Black "Morphy, Paul"] 1. e4 e5 2. f4 d5 0-1 [White "Morphy, Paul"] 1. e4 c5 0-1"#,
);

/// A study of two chapters.
const STUDY: &str = r#"[Event "Open games: The Fried Liver"] [StudyName "Open games"] [ChapterName "The Fried Liver"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5! {Two pieces hit f7. [%cal Gg5f7,Gc4f7] [%csl Rf7]} d5
(4... Bc5!? {The Traxler} 5. Bxf7+ (5. Nxf7 Bxf2+ $13) Ke7) 5. exd5 Nxd5? (5... Na5 $10) 6. Nxf7 $16 *
[Event "Open games: Scotch"] [StudyName "Open games"] [ChapterName "Scotch"] 1. e4 e5 2. Nf3 Nc6 3. d4 *"#;

/// Home, the set-up screens, the reference, stats and settings.
pub fn menus(device: Device, visit: Visit) {
    let player = &device.open();
    visit("home", player.expect_count(".daily .board", 1));
    visit("opponents", player.tap("vs Computer").tap("Zara"));
    visit("custom-clock", player.tap("Custom"));
    visit("custom-opponent", player.tap("Custom opponent").expect_in(".dial", "1500"));
    visit("two-players-setup", player.tap("Back").tap("Two players"));
    visit("odds", player.tap("Queen").expect_text("without the queen"));
    visit("reference", player.tap("Back").tap("Learn").tap("Reference"));
    visit("learn-board", player.tap("The board"));
    for chapter in ["The pieces", "Special moves", "How games end", "Starting well", "Playing well"]
    {
        let name = format!("learn-{}", chapter.to_lowercase().replace(' ', "-"));
        visit(&name, player.tap(&format!("Next: {chapter}")));
    }
    visit("stats-empty", player.tap("Back").tap("You").tap("Stats"));
    visit("you", player.tap("Back"));
    visit("settings", player.tap("Settings"));
    visit("privacy", player.tap("Privacy").expect_text("On this device"));
    visit("licences", player.tap("Back").tap("Licences").expect_text("Public data"));
    visit("licence", player.tap_on(".licences summary").expect_text("hereby granted"));
    let file = player.tap("Back").save_file("Export");
    visit("import", player.open_file("Import", &file).expect_card("Add this file"));
    player.pose_as_phone().tap("Settings").tap("Remind me");
    visit("reminders", player.tap("20:00").expect_text("blocking them"));
    player.tap("Relays").fill("Your own list", "http://example.org").tap("Save");
    visit("relays", player.expect_text("is not a relay"));
}

/// A timed game against a bot, with all its cards.
pub fn bot_game(device: Device, visit: Visit) {
    let game = SavedGame::against("zara", Side::White).after(OPERA).with_seconds(571.0, 488.0);
    let player = &device.with_game(&game).open();
    visit("paused", player);
    player.hold_time();
    visit("game", player.tap("Resume").tap_square("b5"));
    visit("hint", player.tap("Hint").expect_count(".strip .speech span", 1));
    visit("looking-back", player.tap("Previous"));
    visit("menu", player.tap("Back to game").tap("Menu"));
    visit("rules", player.tap("Rules"));
    visit("home-continue", player.tap("Close").tap("Back"));
    visit("replace-game", player.tap("vs Computer").tap("Play"));
    player.tap("Continue that game").tap("Menu").tap("Settings").tap("Evaluation bar");
    player.tap("Back").tap("Resume");
    visit("evaluation", player.expect_in(".evaluation", "+"));
    visit("resign", player.tap("Resign"));
    player.release_time();
    visit("result", player.tap("Resign").expect_card("resignation"));
    visit("stats", player.tap("Close").tap("Back").tap("You").tap("Stats"));
    visit("achievements", player.tap("Achievements"));
    visit("badge", player.tap("On a roll"));
    player.pose_as_safari().tap("Close").tap("Play");
    visit("home-at-risk", player.expect_count(".risk", 1));
    player.tap("vs Computer").tap("Chess960").tap("3+2").tap("Play");
    visit("greeting", player.expect_count(".remark", 1));
}

/// A game with the coach, from a warning to a win.
pub fn coached_game(device: Device, visit: Visit) {
    let game = SavedGame::against("bilal", Side::White).after("e4 e5 Bc4 Nc6 Qh5 Nf6").coached();
    let player = &device.with_game(&game).open();
    visit("coach-slip", player.expect_text("That was a slip"));
    visit("coach-why", player.play("h5e5").tap("Why?").expect_text("The mistake costs"));
    visit("result-won", player.tap("Try again").play("h5f7").expect_card("Next: Nimra"));
}

/// The most crowded game: across a table, with long names, captures, clocks and a notice.
pub fn two_player_game(device: Device, visit: Visit) {
    let game = SavedGame::between("Muhammad Abdul Rehman Ch", "فاطمہ زہرا");
    let game = game.after(RACE).with_seconds(4000.0, 9.4);
    let device = device.with_game(&game).with_text("stats", "damaged");
    let player = &device.with_settings(json!({ "seating": "tabletop", "board": "mughal" })).open();
    visit("notice", player.expect_notice("damaged"));
    player.hold_time();
    visit("tabletop", player.tap("Dismiss").tap("Resume"));
    visit("promotion", player.play("b7a8"));
    // A visit that changes the language closes the choice.
    if player.count("[data-promotion]") == 0 {
        player.play("b7a8");
    }
    player.tap_on("[data-promotion=queen]");
    visit("draw-offer", player.tap_on(".board-screen-tools > :nth-child(2)").expect_card("draw"));
    visit("seating", player.tap("Keep playing").tap("Menu"));
    visit("two-players", player.tap("Fixed").tap("Close"));
    visit("who-resigns", player.tap("Resign").expect_card("Who resigns?"));
    visit("refusal", player.tap("Keep playing").play("e8e7").expect_count(".notice.passing", 1));
}

/// The puzzle lists, and the daily puzzle from start to finish.
pub fn puzzles(device: Device, visit: Visit) {
    let player = &device.open();
    visit("puzzles", player.tap("Puzzles").expect_count(".daily .board", 1));
    visit("course", player.tap("Checkmate course"));
    let puzzle = player.tap("Back").tap("Daily puzzle").puzzle("daily");
    visit("puzzle", player);
    player.hold_time();
    visit("puzzle-wrong", player.play(&puzzle.wrong_move()).expect_count("[data-ink=red]", 1));
    player.release_time();
    visit("puzzle-hint", player.tap("Hint").tap("Hint").tap("Hint"));
    visit("puzzle-solved", player.solve(puzzle, 0));
    visit("past-days", player.tap("Back").tap("Past days"));
}

/// A room on a public server, from the invite to the result. It needs a browser.
pub fn room(device: Device, visit: Visit) {
    let host = &device.open();
    let trouble = host.tap("Play a friend").fill("Room code", "abc").tap("Join");
    visit("friend", trouble.expect_text("six letters"));
    let code = host.tap("Create room").room_code();
    visit("room-invite", host);
    let link = &format!("/j/{code}");
    let other = &Device::visiting(host.server()).open_at(link);
    visit("room-new-link", host.tap("Block or report").tap("Block").expect_card("new link"));
    other.tap("Leave room");
    host.tap("Cancel").tap("Back");
    let guest = &Device::visiting(host.server()).open_at(link);
    guest.fill("Your name", "Muhammad Abdul Rehman Ch\u{e007}").tap("Hello!");
    visit("room-banner", host.expect_text("Ch is in your room"));
    host.tap("Go to room").tap("15+10");
    visit("room-guest", guest.expect_text("15 min"));
    guest.tap("Ready");
    visit("room-lobby", host.expect_text("is ready"));

    host.tap("Start").expect_count("[data-square]", 64).play("e2e4");
    guest.expect_plies(1).play("e7e5").tap("Draw");
    guest.tap("Chat").fill("Message", "کیا خیال ہے؟ A draw, and then some tea?\u{e007}");
    visit("room-game", host.expect_text("offers a draw").expect_count(".unread", 1));
    visit("room-chat", host.tap("Decline").tap("Chat").tap("Good luck"));
    visit("room-menu", host.tap("Close chat").tap("Menu"));
    guest.tap("Close chat").tap("Resign").expect_card("Resign this").tap("Resign");
    visit("room-result", host.expect_card("resignation"));
    guest.go_to("about:blank");

    visit("room-ask-seat", other.go_to(link).expect_text("Ask for seat"));
    other.tap("Ask for seat");
    visit("room-give-seat", host.tap("Close").expect_text("asks for the seat"));
    visit("room-public", host.tap("Give seat").tap("Menu").tap("Public").expect_card("public?"));
    host.tap("Make public").expect_count("[role=dialog]", 0).tap("Menu").tap("Rated");
    host.expect(|it| it.is_on("Rated"), true).tap("Close").tap("Rematch");
    visit("room-terms", other.expect_text("wants a rematch").tap("Rematch").expect_card("terms"));
    other.tap("Accept");
    visit("room-first-move", host.expect_text("Abort").tap("Chat").expect_text("First move"));
    other.go_to("about:blank");
}

/// Games over days, their list, and a friend's challenge. It needs a browser.
pub fn days(device: Device, visit: Visit) {
    let me = &device.open();
    let friend = &Device::visiting(me.server()).open();
    friend.tap("Play a friend").fill("Your name", "Muhammad Abdul Rehman Ch\u{e007}");
    for (days, moves) in [("1 day", "f2f3 e7e5"), ("3 days", "d2d4 d7d5")] {
        let link = me.tap("Play a friend").tap("Create room").tap(days).invite();
        friend.go_to(&link).expect_text("Each move may take").tap("Ready");
        me.expect_text("is ready");
        if days == "1 day" {
            visit("days-lobby", me);
        }
        me.tap("Start").paired_with(friend)[0].play_against(friend, moves);
        me.tap("Back");
    }
    visit("days-list", me.expect_count(".room-card", 2));
    visit("days-next", me.tap_on(".room-card").play("g2g4").expect_control("Next game"));
    visit(
        "days-nudge",
        me.tap("Next game").expect_moves("d4 d5").play("c2c4").expect_control("Nudge"),
    );

    friend.tap("Back").tap_on(".room-card").expect_moves("f3 e5 g4").play("d8h4");
    friend.expect_card("checkmate").tap("Close").tap("Back").tap("Play a friend").tap("Challenge");
    visit("challenging", friend.expect_text("will see your challenge"));
    visit("challenged", me.tap("Back").expect_text("challenges you"));
    visit("friends", me.tap("Play a friend").expect_text("You 0 – 1"));
    visit("forget-friend", me.tap("Forget").expect_card("Your score goes"));
    friend.go_to("about:blank");
}

/// A search, a rated game with a stranger, and the ranks. It needs a browser.
pub fn online(device: Device, visit: Visit) {
    let me = &device.open();
    let other = &Device::visiting(me.server()).open();
    other.tap("Play online").tap("Open a public room").tap("Rated");
    visit("public-room", other.expect(|it| it.is_on("Rated"), true));
    visit("online", me.tap("Play online").expect_in(".listing", "Rated"));
    visit("online-nameless", me.tap("Your profile"));
    me.tap("Back").tap("15+10").tap("Find game");
    visit("search", me.expect_text("Play the computer meanwhile"));
    visit("search-bar", me.tap("Play the computer meanwhile").tap("Play"));

    other.tap("Back").tap("15+10").tap("Find game");
    let [white, black] = me.expect_text("Abort").paired_with(other);
    white.play_against(black, "e2e4 e7e5");
    visit("conduct", other.tap("Chat").tap("Allow typed chat").expect_card("Be kind"));
    other.tap("I agree").tap("Close chat");
    visit("rated-game", me.expect_text("would like to chat"));
    visit("block-or-report", me.tap("Menu").tap("Block or report"));
    me.tap("Close");
    other.tap("Resign").expect_card("Resign this").tap("Resign");
    visit("rated-result", me.expect_count(".rating-change strong", 1));
    other.go_to("about:blank");

    me.tap("Close").tap("Back").tap("Leaderboards").tap("Classical");
    me.expect_text("Nobody is here yet").tap("Rapid");
    visit("leaderboard", me.expect_text("You are number 1"));
    visit("profile", me.tap_on(".leader.own").expect_text("Recent games"));
    visit("recovery-code", me.tap("Recovery code").expect_count(".recovery-code", 1));
    visit("recovery-code-question", me.tap("Replace it").expect_card("stops working"));
    me.server().kill();
    visit("recovery-code-unsure", me.tap("Replace").expect_card("may no longer work"));
    visit("erase", me.tap("Close").tap("Delete my data"));
    // A browser logs each request that fails.
    me.take_errors();
}

/// Past games, a review with its exercises, and the analysis board.
pub fn coach(device: Device, visit: Visit) {
    let player = &device.open();
    visit("games-empty", player.tap("You").tap("Games").expect_text("No games yet"));
    visit("import-games", player.tap("Import games"));
    player.fill("Paste", BLUNDERS);
    visit("import-report", player.tap("Import").expect_card("could not be read"));
    visit("games", player.tap("Done").expect_count(".games li", 1));
    visit("review", player.tap("White vs Black").expect_control("Show me"));
    visit("review-blunder", player.tap_on("[data-ply='10']").expect_text("forces mate in 2"));
    visit("review-summary", player.tap("Summary").tap("Black"));
    visit("lesson", player.tap("Close").tap("Lessons").hold_time());
    visit("lesson-shown", player.tap("Solution").expect_text("Why not"));
    visit(
        "analysis",
        player.release_time().tap("Back").tap("Analyse").expect_count(".lines button", 3),
    );
    visit("set-up", player.tap("Set up").tap("Eraser").tap_square("e1"));
    visit("form", player.tap("Back").tap("Back").tap("Back").tap("Back").tap("Stats"));
    player.tap("Back").tap("Games").tap("Import games").fill("Paste", OWN_GAMES).tap("Import");
    visit("import-own", player.tap("I am").expect(|it| it.is_on("I am"), true));
    visit("own-games", player.tap("Done").expect_count(".games .gain", 2));
}

/// Games from other sites, the filters, and a study with its notes.
pub fn library(device: Device, visit: Visit) {
    let sites = OtherSites::start(Sites::with("Sana", 90));
    sites.state().mishaps.extend([Some(Mishap::Short(20_000, Ending::Silent)); 9]);
    let player = &device.with_sites(&sites).open();
    visit("accounts-empty", player.tap("You").tap("Games").tap("From Lichess"));
    player.fill("Username", "nobody Sana\u{e007}").expect_text("games so far").hold_time();
    visit("accounts-fetching", player.expect_text("no player called"));
    player.release_time().tap("Stop").expect_text("You stopped it");
    sites.state().mishaps.clear();
    visit("accounts", player.tap("Fetch the rest").expect_text("Fetched"));
    visit("library", player.tap("See the games").expect_text("90 games"));
    visit("filters", player.tap("Dismiss").tap("Filters").tap("Black").expect_card("Show 45"));
    player.tap("Show 45").tap("Import games").fill("Paste", STUDY).tap("Import").tap("Done");
    visit("study", player.expect_text("The Fried Liver"));
    visit("game-options", player.tap("More for The Fried Liver"));
    visit("send-game", player.tap("Send game").expect_card("As a link"));
    player.tap("Close").tap("The Fried Liver").tap_on("[data-ply='7']");
    visit("notes", player.expect_count(".lines button", 3));
    visit("drawing", player.tap("Arrows").tap("Blue").tap_square("e5"));
    visit("note", player.tap("Done").tap("Bc5").tap("Note"));
    visit("analysis-menu", player.tap("Done").tap_on("[data-ply='4']").tap("Menu"));
    visit("position-found", player.tap("Find it in my games").expect_text("32 games reached"));
    // A browser logs each request that fails.
    player.take_errors();
}

/// From imported games to insights, a repertoire and its drill.
pub fn plan(device: Device, visit: Visit) {
    let player = &device.open();
    visit("insights-empty", player.tap("You").tap("Insights").expect_text("Nothing to go on"));
    player.tap("Back").tap("Games").tap("Import games").fill("Paste", &club_games()).tap("Import");
    player.tap("I am").tap("Done").tap("Back").tap("Play").tap("What costs you most");
    visit("insights-offer", player.expect_text("12 games have no review"));
    player.tap("Review all").expect_text("Reviewed");
    for done in [4, 8] {
        let is_past =
            |words: String| (0..done).all(|it| !words.contains(&format!("Reviewed {it} of")));
        player.expect(|it| is_past(it.texts(".batch").concat()), true);
    }
    visit(
        "insights",
        player
            .expect_count(".batch", 0)
            .expect_count("[data-weakness=hanging-piece] .thumbnail", 3),
    );
    player.run::<()>(
        "document.querySelector('.plot').closest('section').scrollIntoView()",
        json!([]),
    );
    visit("insights-charts", player);
    visit("deck", player.tap("Back").tap("Puzzles").tap("My mistakes").expect_text("Today"));
    visit("deck-card", player.tap_on(".positions button").expect_card("In the game"));

    visit("openings-empty", player.tap("Close").tap("You").tap("Openings").expect_text("12 games"));
    visit("repertoire-built", player.tap("From your games").expect_card("I mended"));
    visit("starters", player.tap("Done").tap("Ready-made").expect_card("Italian"));
    visit("openings", player.tap("Italian").tap("Done").expect_text("No answer yet"));
    visit("explorer", player.tap("Your lines").play("e2e4").play("e7e5").expect_text("estimate"));
    visit(
        "explore",
        player
            .tap("Analyse")
            .tap("Explore")
            .expect_text("estimate")
            .expect_count(".lines button", 3),
    );
    visit(
        "opening-drill",
        player.tap("Back").tap("Back").tap("Learn new").expect_text("A new move: e4"),
    );
    player.tap("Back").tap("Try it against").tap("Play").play("d2d4").expect_plies(2);
    visit(
        "result-departure",
        player.tap("Resign").expect_card("Resign this").tap("Resign").expect_card("at move 1"),
    );
}

/// Twelve short games, in most of which White leaves a piece to be taken.
fn club_games() -> String {
    const GAMES: [&str; 4] = [
        "e4 e5 Nf3 Nc6 Nxe5 Nxe5 0-1",
        "e4 c5 Nf3 d6 Ne5 dxe5 0-1",
        "e4 e5 Nf3 d6 Bc4 Be7 Ng5 Bxg5 1/2-1/2",
        "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ 1-0",
    ];
    let game = |day: usize| {
        let (rating, moves) = (1150 + day * day, GAMES[day % GAMES.len()]);
        format!(r#"[White "Sana"] [Date "2025.12.{day:02}"] [WhiteElo "{rating}"] {moves} "#)
    };
    (1..=12).map(game).collect()
}
