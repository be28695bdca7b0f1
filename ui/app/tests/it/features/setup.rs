//! The choices before a game, and the game that they make.

use bisaat_app::{
    AnyAction,
    features::{
        analysis,
        play::{self, Mode},
        setup::{self, Choice, ClockChoice, Giver, Sides},
    },
    game::Name,
};
use bisaat_rules::{Handicap, Odds, Side, TimeControl};

use bisaat_harness::phone::{Phone, SCHOLARS_MATE};

#[test]
fn each_mode_remembers_its_own_clock_and_the_game_gets_it() {
    let (mut phone, custom) = (Phone::new(), TimeControl::minutes(7, 4));
    phone.act(Choice::CustomClock(custom));
    phone.act(Choice::Clock(Mode::TwoPlayers, ClockChoice::Custom));
    let mut phone = phone.reopened();
    let cases = [
        (Mode::Computer, ClockChoice::None, None),
        (Mode::TwoPlayers, ClockChoice::Custom, Some(custom)),
    ];
    for (mode, chosen, control) in cases {
        phone.act(setup::Screen::Setup(mode));
        assert_eq!(phone.setup().clock, setup::ClockPicker { chosen: Some(chosen), custom });
        phone.act(setup::Action::Start(mode));
        assert_eq!(phone.play_page().heading.control, control);
        assert_eq!(phone.view().depth(), 1, "Back leads home, and not to the choices");
    }
}

#[test]
fn a_random_side_is_sometimes_each() {
    let mut phone = Phone::new();
    phone.act(Choice::Side(None));
    let sides = [(); 20].map(|()| {
        phone.act(setup::Action::Start(Mode::Computer));
        phone.live().own_side
    });
    assert!(Side::BOTH.into_iter().all(|side| sides.contains(&Some(side))), "{sides:?}");
}

#[test]
fn a_name_is_cut_to_length_and_trimmed_only_for_the_game() {
    let mut phone = Phone::new();
    phone.act(setup::Screen::Setup(Mode::TwoPlayers));
    phone.act(Choice::Name(Side::White, " Sana ".into()));
    phone.act(Choice::Name(Side::Black, "ث".repeat(40)));
    let Sides::TwoPlayers(names, _) = phone.setup().sides else { panic!("against a bot") };
    assert_eq!(
        (names.white.as_str(), names.black.chars().count()),
        (" Sana ", setup::MAX_NAME_CHARS)
    );
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    assert_eq!(phone.live().players[1].player.name, Name::Given("Sana".into()));
}

#[test]
fn a_beaten_bot_is_marked_and_the_next_is_suggested() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(SCHOLARS_MATE);
    phone.act(setup::Screen::Setup(Mode::Computer));
    let Sides::Computer(opponents, _) = phone.setup().sides else { panic!("two players") };
    let marks = opponents.named.map(|it| (it.is_beaten, it.is_suggested));
    assert_eq!(marks[..3], [(true, false), (false, true), (false, false)]);
}

#[test]
fn a_position_from_the_analysis_board_is_dropped_once_the_choices_are_left() {
    let mut phone = Phone::new();
    phone.act(analysis::Action::Open);
    phone.moves("e2e4");
    phone.act(analysis::Action::PlayOn(Mode::Computer));
    assert_eq!(phone.setup().start.map(|board| board.bottom), Some(Side::Black));
    phone.act(AnyAction::Back);
    phone.act(setup::Screen::Setup(Mode::Computer));
    assert_eq!(phone.setup().start, None);
}

#[test]
fn a_bot_gives_odds_with_either_colour_and_through_a_restart_and_a_rematch() {
    let mut phone = Phone::new();
    phone.act(Choice::Side(Some(Side::White)));
    phone.act(Choice::Odds(
        Mode::Computer,
        Some(Odds { giver: Giver::First, handicap: Handicap::Rook }),
    ));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange("e2e4 e7e5");
    let start = |phone: &Phone| phone.session().game.position_at(0).to_string();
    assert_eq!(start(&phone), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");

    let mut phone = phone.reopened();
    (0..2).for_each(|_| phone.act(play::Action::Resign(Side::White)));
    assert_eq!(phone.stats().rating(), Phone::new().stats().rating());
    phone.act(play::Action::Rematch);
    assert_eq!(start(&phone), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
}

#[test]
fn time_odds_bring_a_clock_and_go_with_it() {
    let (mut phone, mode) = (Phone::new(), Mode::TwoPlayers);
    phone.act(Choice::Odds(mode, Some(Odds { giver: Giver::Second, handicap: Handicap::Time })));
    phone.act(setup::Action::Start(mode));
    assert_eq!(phone.clocks(), [600_000, 120_000]);
    phone.act(Choice::Clock(mode, ClockChoice::None));
    assert_eq!(phone.next_game().odds(mode), None);
}
