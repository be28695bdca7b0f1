//! Finding squares by their names.

use bisaat_app::{
    AnyAction,
    board::{BoardAction, BoardEvent},
    features::coordinates::{Action, Coordinates, PRACTICE_SQUARES, Round, Screen},
};
use bisaat_harness::phone::Phone;
use bisaat_protocol::HostEvent;
use bisaat_rules::Side;

fn begun(action: Action) -> Phone {
    let mut phone = Phone::new();
    phone.act(Screen::Board);
    phone.act(action);
    phone
}

fn round(phone: &Phone) -> Round {
    phone.coordinates_page().round.unwrap()
}

fn find(phone: &mut Phone, count: u32) {
    for _ in 0..count {
        let target = round(phone).target.unwrap();
        phone.act(BoardEvent::Painted(target));
        assert_ne!(round(phone).target, Some(target));
    }
}

#[test]
fn a_race_hides_the_letters_waits_for_a_call_and_keeps_a_best_for_each_side() {
    let mut phone = begun(Action::Race);
    assert!(!phone.board().coordinates);
    find(&mut phone, 3);
    let wrong = round(&phone).target.unwrap().flip_file();
    phone.act(BoardEvent::Painted(wrong));
    assert_eq!((round(&phone).found, phone.board().wrong), (3, Some(wrong)));

    phone.wait(20_000);
    phone.act(AnyAction::Host(HostEvent::Suspended));
    phone.wait(60_000);
    phone.act(AnyAction::Host(HostEvent::Resumed));
    phone.act(Action::Race);
    find(&mut phone, 1);
    phone.wait(10_000);
    assert_eq!((round(&phone).target, round(&phone).found, round(&phone).is_best), (None, 4, true));

    let mut phone = phone.reopened();
    phone.act(Screen::Board);
    assert_eq!(phone.coordinates_page().best, 4);
    phone.act(BoardAction::Flip);
    assert_eq!((phone.board().bottom, phone.coordinates_page().best), (Side::Black, 0));
}

#[test]
fn practice_shows_the_letters_has_no_clock_and_keeps_the_streak() {
    let mut phone = begun(Action::Practise);
    assert!(phone.board().coordinates);
    phone.wait(600_000);
    find(&mut phone, PRACTICE_SQUARES);
    assert_eq!((round(&phone).target, phone.coordinates_page().best), (None, 0));
    assert_eq!(phone.progress().dailies().streak(phone.now.local()), 1);
}

#[test]
fn a_round_that_is_cut_off_keeps_the_streak() {
    let mut phone = Phone::new();
    phone.act(Screen::Board);
    phone.act(Action::Practise);
    phone.act(BoardEvent::Painted(phone.app.get::<Coordinates>().target().unwrap()));
    assert_eq!(phone.reopened().progress().dailies().best_streak(), 1);
}
