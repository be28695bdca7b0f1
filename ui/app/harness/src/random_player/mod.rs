//! A player who does anything at all, whether or not the screen offers it.

mod actions;
mod chance;
mod engine;
mod features;

use bisaat_app::{
    AnyScreen,
    features::{analysis, endgames, lessons, openings, play, rooms, runs},
};
use bisaat_endgames::Standing;
use bisaat_lessons::Phase;
use bisaat_rules::pgn;
use rand::{RngExt, rngs::SmallRng};

use super::phone::{Phone, is_bot_move};

pub use self::{actions::tap, engine::answer_some, features::screens};

/// One action, pause or answer from the engine, and then a look at the display.
pub fn step(phone: &mut Phone, rng: &mut SmallRng) {
    match rng.random_range(0..20) {
        0..15 => phone.act(tap(phone, rng)),
        15..17 => phone.wait(rng.random_range(0..3000)),
        _ => answer_some(phone, rng),
    }
    check_view(phone);
}

/// What must hold of the display, whatever has happened.
pub fn check_view(phone: &Phone) {
    let view = phone.view();
    assert!(view.page.is_some(), "{:?} has nothing to draw", view.screen);
    assert_eq!(
        view.sheet.as_ref().map(|(sheet, _)| *sheet),
        phone.app.sheet(),
        "a sheet has nothing to draw"
    );
    assert_eq!(view, phone.view(), "it would be drawn again for nothing");
    let is_lesson = matches!(view.screen, AnyScreen::Learn(_));
    assert!(view.tabs.is_none() || is_lesson || phone.any_board().is_none(), "a board has tabs");
    assert!(view.tabs.is_some() || view.depth() > 0, "there is no way out");
    let is_game = |it: &&AnyScreen| {
        matches!(it, AnyScreen::Play(_) | AnyScreen::Rooms(rooms::Screen::Room(_)))
    };
    let mut games = view.held.iter().filter(is_game);
    assert!(
        games.all(|game| view.tabs.is_none() && view.stack.contains(game)),
        "a tab hides a game"
    );
    let rooms = phone.rooms();
    let is_twice =
        |room: &rooms::Room| rooms.iter().filter(|it| it.seat() == room.seat()).count() > 1;
    assert!(!rooms.iter().any(is_twice), "a seat is taken twice");
    assert!(
        rooms
            .iter()
            .filter_map(rooms::Room::view)
            .all(|it| it.terms.are_valid() || it.terms.matched)
    );
    check_reminders(phone);
    check_analysis(phone);
    check_coach(phone);
    check_openings(phone);
    check_practice(phone);
}

/// Whatever asks the player for a move takes one, and nothing of it outlasts its screen.
fn check_practice(phone: &Phone) {
    let (app, view) = (&phone.app, phone.view());
    let holds = |screen: AnyScreen| view.held.contains(&screen);
    if let Some(sitting) = app.get::<lessons::Lessons>().sitting() {
        assert!(holds(lessons::Screen::Lesson.into()), "a lesson is open behind no screen");
        let is_asking = sitting.attempt().phase() == Phase::Asking;
        assert_eq!(phone.right_in_lesson().is_some(), is_asking, "an exercise has no answer");
        assert!(sitting.place().0 < sitting.place().1);
    }
    if let Some(playout) = app.get::<endgames::Endgames>().playout() {
        assert!(holds(endgames::Screen::Drill.into()), "a drill is open behind no screen");
        let is_own_turn = playout.game().position().turn() == playout.player();
        let can_move = is_own_turn && playout.game().outcome().is_none();
        assert!(playout.standing() != Standing::ToMove || can_move, "{playout:?}");
        assert!(playout.standing() != Standing::Waiting || playout.question().is_some());
    }
    if view.screen == runs::Screen::Run.into() {
        let run = phone.run_page();
        assert!(run.solved <= app.get::<runs::Runs>().best(run.kind), "a best score is not kept");
    }
}

/// A drill asks only for the player's own moves, and the explorer lists only legal ones, each once.
fn check_openings(phone: &Phone) {
    if let Some((drill, mv)) = phone.openings().drill().and_then(|it| Some((it, it.wanted()?))) {
        let position = drill.game().position();
        assert!(position.turn() == drill.side() && position.is_legal(mv), "{mv} in {position}");
    }
    if phone.app.screen() == openings::Screen::Explorer.into()
        && let openings::ScreenView::Explorer(view) = phone.openings_page()
    {
        let moves = view.outlook.candidates.iter().map(|candidate| candidate.mv);
        let is_listed_once = |mv| moves.clone().filter(|&other| other == mv).count() == 1;
        assert!(
            moves.clone().all(|mv| view.position.is_legal(mv) && is_listed_once(mv)),
            "{view:?}"
        );
        let onward: u32 = view.outlook.candidates.iter().map(|it| it.record.games).sum();
        assert!(onward <= view.outlook.record.games, "more games go on than came: {view:?}");
    }
}

/// The coach speaks only in a game that is not rated, and nothing moves on while it asks.
fn check_coach(phone: &Phone) {
    let Some(game) = phone.game_of(play::Mode::Computer) else { return };
    let session = game.session();
    assert!(session.is_coached || game.speech().is_none(), "the coach speaks unasked");
    assert!(!session.is_coached || session.unrated().is_some(), "a coached game is rated");
    if game.is_held() {
        assert!(!game.is_over(), "the coach holds a game that is over");
        assert!(session.clock.iter().all(|clock| clock.running().is_none()), "a clock runs");
        assert_eq!(phone.open_question(is_bot_move), None, "the bot answers a questioned move");
    }
}

/// Whatever has been done on the board can be sent, and read back the same.
fn check_analysis(phone: &Phone) {
    if phone.app.screen() == analysis::Screen::Board.into() {
        let pgn = phone.analysis_board().past().pgn();
        let read = pgn::read(&pgn).next().unwrap().unwrap_or_else(|it| panic!("{it}: {pgn}"));
        assert_eq!(
            read.game.plies().len(),
            phone.analysis_board().past().game.plies().len(),
            "{pgn}"
        );
        assert!(read.slips.is_empty(), "{pgn}");
    }
}

fn check_reminders(phone: &Phone) {
    let reminders = &phone.disk.borrow().reminders;
    assert!(
        reminders.is_sorted_by(|a, b| (a.date, a.hour) < (b.date, b.hour)),
        "an hour has two: {reminders:?}"
    );
    assert!(
        reminders.iter().all(|it| it.has_daily || it.mistakes > 0 || it.warning.is_some()),
        "{reminders:?}"
    );
}
