//! Home's cards, and what the app opens on in place of it.

use bisaat_app::{
    AnyAction, AnyScreen, Surroundings,
    features::{
        home,
        play::{self, Mode},
        puzzles,
        rooms::view::RoomState,
        settings, setup,
    },
    game::Name,
};
use bisaat_rules::Side;

use bisaat_harness::{
    network::{GUEST, Pair},
    phone::{Phone, surroundings},
    steps::{LADDER, open_puzzle, resign},
};

fn with_two_games() -> Phone {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange("e2e4 e7e5");
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    phone.wait(1000);
    phone.moves("d2d4");
    phone
}

#[test]
fn the_games_to_continue_are_listed_latest_first_until_they_end() {
    let cards = |phone: &mut Phone| {
        phone.act(home::Screen::Home);
        phone
            .home()
            .games
            .into_iter()
            .map(|it| (it.mode, it.move_number, it.to_move))
            .collect::<Vec<_>>()
    };
    let (bot, two) =
        ((Mode::Computer, 2, Name::You), (Mode::TwoPlayers, 1, Name::Side(Side::Black)));
    let mut phone = with_two_games();
    assert_eq!(cards(&mut phone), [two.clone(), bot.clone()]);
    phone.wait(1000);
    phone.act(play::Action::Continue(Mode::Computer));
    assert_eq!(cards(&mut phone), [bot, two.clone()]);
    phone.act(play::Action::Continue(Mode::Computer));
    resign(&mut phone);
    assert_eq!(cards(&mut phone), [two]);
}

#[test]
fn a_start_opens_whichever_of_a_game_and_a_puzzle_was_touched_last() {
    let mut phone = with_two_games();
    phone.wait(1000);
    open_puzzle(&mut phone, puzzles::Action::Course(3), "course-3", LADDER);
    let game = AnyScreen::from(play::Screen::Game(Mode::TwoPlayers));
    assert_eq!(phone.reopened().view().stack, [game], "a puzzle that was only looked at");
    phone.moves("b5b7");
    let mut phone = phone.reopened();
    assert_eq!(
        phone.view().stack,
        [puzzles::Screen::Hub, puzzles::Screen::Puzzle].map(AnyScreen::from)
    );
    phone.act(AnyAction::Back);
    phone.wait(1000);
    phone.act(play::Action::Continue(Mode::TwoPlayers));
    assert_eq!(phone.reopened().view().stack, [game]);
}

#[test]
fn the_way_out_of_a_crash_opens_on_home_and_loses_nothing() {
    let at_home = || Surroundings { starts_at_home: true, ..surroundings(None, None) };
    assert_eq!(with_two_games().reopened_in(at_home()).home().games.len(), 2);
    let mut pair = Pair::playing(None);
    pair.play("e2e4");
    pair.switch_to(GUEST, pair.phones[GUEST].reopened_in(at_home()));
    let cards = pair.phones[GUEST].home().rooms;
    assert!(matches!(&cards[..], [card] if card.state == RoomState::MyTurn), "{cards:?}");
}

#[test]
fn todays_puzzle_is_fetched_once_and_again_after_midnight() {
    let mut phone = Phone::new();
    for _ in 0..2 {
        assert_eq!((daily(&phone).puzzle, phone.asked.len()), (None, 1));
        phone.think();
        phone.act(settings::Screen::Settings);
        phone.act(AnyAction::Back);
        assert!(daily(&phone).puzzle.is_some() && phone.asked.is_empty());
        phone.wait(24 * 3_600_000);
    }
}

fn daily(phone: &Phone) -> puzzles::DailyCard {
    let bisaat_app::features::today::NextStep::Daily(card) = phone.home().today.step else {
        panic!("it is done")
    };
    *card
}
