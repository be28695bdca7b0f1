//! Endgame drills, with the real engine.

use bisaat_app::{
    AnyAction, GeneralNotice, Reply,
    board::BoardEvent,
    features::endgames::{Action, DrillView, Endgames, ScreenView, all},
};
use bisaat_endgames::Standing;
use bisaat_harness::phone::Phone;
use bisaat_protocol::ThinkError;

fn opened(name: &str) -> Phone {
    let mut phone = Phone::new();
    phone.act(Action::Open(all().position(|it| it.name == name).unwrap()));
    phone
}

fn drill(phone: &Phone) -> DrillView {
    let ScreenView::Drill(drill) = phone.endgames_page() else { panic!("no drill") };
    *drill
}

fn reply(phone: &mut Phone) {
    phone.wait(500);
    while phone.think() {}
}

#[test]
fn the_spoiling_move_is_flagged_and_retried_and_the_pass_is_kept() {
    let mut phone = opened("run-for-it");
    let start = drill(&phone).position;
    let king = start.board().king(start.turn().into());
    let dawdle = phone.board().offers.into_iter().find(|mv| mv.from == king).unwrap();
    phone.act(BoardEvent::Moved(dawdle));
    reply(&mut phone);
    assert!(matches!(drill(&phone).standing, Standing::Spoilt(_)));
    assert_eq!((phone.board().wrong, phone.board().offers), (Some(dawdle.to), Vec::new()));

    (0..2).for_each(|_| phone.act(Action::Retry));
    assert_eq!(drill(&phone).position, start);
    while drill(&phone).standing == Standing::ToMove {
        phone.act(Action::Hint);
        reply(&mut phone);
        phone.act(BoardEvent::Moved(drill(&phone).hint.unwrap()));
        reply(&mut phone);
    }
    assert_eq!((drill(&phone).standing, drill(&phone).stars), (Standing::Passed, 1));
    let phone = phone.reopened();
    assert_eq!(phone.app.get::<Endgames>().passed(), 1);
    assert_eq!(phone.progress().dailies().streak(phone.now.local()), 1);
}

#[test]
fn a_basic_mate_starts_afresh_and_leaving_stops_the_engine() {
    let mut phone = opened("queen-mate");
    let first = drill(&phone);
    phone.act(Action::Open(first.index));
    assert_ne!(drill(&phone).position, first.position);
    phone.asked.clear();
    phone.act(Action::Hint);
    assert_eq!(phone.asked.len(), 1);
    phone.act(AnyAction::Back);
    assert!(
        phone.asked.iter().all(|it| matches!(it.question, bisaat_protocol::Question::Puzzle(_)))
    );
}

#[test]
fn after_a_crash_of_the_engine_the_drill_waits_for_the_player() {
    let mut phone = opened("queen-mate");
    phone.asked.clear();
    phone.act(Action::Hint);
    let crash = Reply::Answer(Err(ThinkError::Failed("gone".into())));
    let request = phone.asked.remove(0);
    phone.act(AnyAction::Reply(request.id, crash));
    assert!(phone.asked.is_empty());
    phone.act(AnyAction::Retry(GeneralNotice::EngineFailed("gone".into()).into()));
    reply(&mut phone);
    assert!(drill(&phone).hint.is_some());
}
