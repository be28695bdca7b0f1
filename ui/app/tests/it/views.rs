//! The view stays equal while nothing on the display changes, so that nothing is drawn again.

use bisaat_app::{
    AnyAction,
    board::BoardEvent,
    features::{analysis, play::Mode, puzzles, settings::Setting},
};
use bisaat_rules::TimeControl;

use bisaat_harness::{
    files::{import_pgn, tournament},
    network::Pair,
    phone::Phone,
    steps::{LADDER, open_puzzle},
};

const BLITZ: Option<TimeControl> = Some(TimeControl::minutes(3, 2));

/// A phone whose clock runs against a bot, and one whose clock runs in a room.
fn on_the_clock() -> [Phone; 2] {
    let (mut offline, mut pair) = (Phone::playing(Mode::Computer, BLITZ), Pair::playing(BLITZ));
    offline.exchange("e2e4 e7e5");
    pair.play("e2e4 e7e5");
    let [in_room, _] = pair.phones;
    [offline, in_room]
}

#[test]
fn the_reply_to_a_save_changes_nothing() {
    let mut on_list = Phone::new();
    import_pgn(&mut on_list, &tournament(3));
    let [offline, in_room] = on_the_clock();
    let mv = AnyAction::from(BoardEvent::Moved("g1f3".parse().unwrap()));
    let setting = AnyAction::from(Setting::Sounds(false));
    for (mut phone, action) in [(offline, mv), (in_room, setting.clone()), (on_list, setting)] {
        let views = phone.act_watching(action, Phone::view);
        assert!(views.len() > 1, "nothing was saved");
        views.iter().for_each(|view| assert_eq!(*view, views[0]));
    }
}

#[test]
fn a_running_clock_and_its_checkpoints_change_nothing() {
    for (mut phone, saves) in on_the_clock().into_iter().zip([true, false]) {
        let (before, touched) = (phone.view(), phone.disk.borrow().touched);
        phone.wait(2345);
        phone.act(AnyAction::Tick);
        assert_eq!(phone.view(), before);
        assert_eq!(phone.disk.borrow().touched > touched, saves);
    }
}

#[test]
fn lifting_a_piece_changes_nothing_on_any_board() {
    let [mut analysing, mut solving] = [Phone::new(), Phone::new()];
    analysing.act(analysis::Action::Open);
    open_puzzle(&mut solving, puzzles::Action::Course(3), "course-3", LADDER);
    let others = [analysing, solving, Phone::playing(Mode::TwoPlayers, None)];
    for mut phone in on_the_clock().into_iter().chain(others) {
        let before = phone.view();
        phone.wait(300);
        phone.act(BoardEvent::PickedUp);
        assert_eq!(phone.view(), before);
    }
}
