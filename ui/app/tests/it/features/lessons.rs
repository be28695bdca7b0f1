//! The path: a lesson from start to end, wrong tries, coming back, and the games of a unit.

use bisaat_app::{
    AnyAction, Tab,
    board::BoardEvent,
    features::{
        lessons::{
            Action, Kind, LessonView, Lessons, PathView, Screen, ScreenView, Sheet, SheetView, Step,
        },
        play::{self, Mode, Unrated},
        setup,
        today::{Answer, NextStep},
    },
};
use bisaat_harness::{
    files::{export, import},
    phone::{Phone, SCHOLARS_MATE},
    steps::{earned, finish_lesson, resign, solve_exercise},
};
use bisaat_lessons::{Level, Phase};
use bisaat_rules::Move;

fn path(phone: &mut Phone) -> PathView {
    phone.act(Screen::Path);
    let ScreenView::Path(path) = phone.lessons_page() else { panic!("not the path") };
    path
}

fn lesson(phone: &Phone) -> LessonView {
    let ScreenView::Lesson(lesson) = phone.lessons_page() else { panic!("no lesson") };
    *lesson
}

fn stars(phone: &mut Phone, step: Step) -> u8 {
    path(phone).units[step.unit].steps.iter().find(|it| it.0 == step).unwrap().1
}

fn named(name: &str) -> Step {
    Step::all().find(|step| step.lesson() == Some(name)).unwrap()
}

fn first() -> Step {
    Step::all().next().unwrap()
}

/// A move that the exercise on the board does not accept.
fn wrong_move(phone: &Phone) -> Move {
    let attempt = phone.app.get::<Lessons>().sitting().unwrap().attempt();
    let misses = |&mv: &Move| {
        let mut attempt = attempt.clone();
        attempt.play(mv);
        attempt.phase() == Phase::Missed
    };
    phone.board().offers.into_iter().find(misses).unwrap()
}

#[test]
fn every_lesson_can_be_finished_with_the_moves_that_its_board_offers() {
    let mut phone = Phone::new();
    for step in Step::all().filter(|step| step.lesson().is_some()) {
        phone.act(Action::Open(step));
        while phone.app.sheet().is_none() {
            while let Some(mv) = phone.right_in_lesson() {
                assert!(phone.board().offers(mv.from, mv.to), "{mv} in {:?}", step.lesson());
                phone.act(BoardEvent::Moved(mv));
                phone.wait(1000);
            }
            assert_eq!(lesson(&phone).phase, Phase::Solved);
            phone.act(Action::Next);
        }
        assert!(matches!(phone.lessons_sheet(), SheetView::Finished { stars: 3, .. }), "{step:?}");
    }
    assert!(earned(&phone).contains(&"scholar") && !earned(&phone).contains(&"pathfinder"));
}

#[test]
fn a_lesson_keeps_its_best_stars_and_the_path_goes_on_from_it() {
    let mut phone = Phone::new();
    assert_eq!(path(&mut phone).next, Some(first()));
    phone.act(Action::Continue);
    finish_lesson(&mut phone);
    let next = Step::all().nth(1);
    assert_eq!(phone.lessons_sheet(), SheetView::Finished { step: first(), stars: 3, next });

    phone.act(Action::Open(first()));
    while phone.app.sheet().is_none() {
        (0..2).for_each(|_| phone.act(Action::Hint));
        assert_eq!(phone.board().arrows.len(), 1);
        solve_exercise(&mut phone);
        phone.act(Action::Next);
    }
    assert_eq!(phone.lessons_sheet(), SheetView::Finished { step: first(), stars: 1, next });
    phone.act(Action::Leave);
    assert_eq!(phone.app.screen(), Screen::Path.into());

    let mut other = Phone::new();
    import(&mut other, &export(&mut phone));
    for mut phone in [phone.reopened(), other] {
        assert_eq!((stars(&mut phone, first()), path(&mut phone).next), (3, next));
    }
}

#[test]
fn a_second_tap_on_next_skips_no_exercise_and_a_kill_loses_none() {
    let mut phone = Phone::new();
    phone.act(Action::Open(named("fork")));
    solve_exercise(&mut phone);
    (0..2).for_each(|_| phone.act(Action::Next));
    assert_eq!(lesson(&phone).place.0, 1);
    solve_exercise(&mut phone);

    let mut phone = phone.reopened();
    phone.act(Action::Continue);
    assert_eq!((lesson(&phone).step, lesson(&phone).place.0), (named("fork"), 2));
}

#[test]
fn a_wrong_try_is_explained_and_taken_back_and_a_touch_cuts_that_short() {
    let mut phone = Phone::new();
    phone.act(Action::Open(named("fork")));
    let (before, mv) = (phone.board().pieces, wrong_move(&phone));
    phone.act(BoardEvent::Moved(mv));
    assert_eq!((phone.board().wrong, phone.board().offers), (Some(mv.to), Vec::new()));
    while phone.think() {}
    let said = lesson(&phone);
    assert!(said.miss.is_some() && said.wrong_try.is_none_or(|it| it.why.is_some()));
    phone.wait(3000);
    assert_eq!((phone.board().pieces, phone.board().wrong), (before.clone(), None));

    phone.act(BoardEvent::Moved(mv));
    phone.act(BoardEvent::Cleared);
    assert_eq!(phone.board().pieces, before);
    solve_exercise(&mut phone);
    assert_eq!((lesson(&phone).phase, lesson(&phone).miss), (Phase::Solved, None));
}

#[test]
fn anything_can_be_skipped_to_and_the_level_sets_the_start() {
    let mut phone = Phone::new();
    phone.act(Answer(Some(Level::Club)));
    let start = path(&mut phone).next.unwrap();
    assert!(start.unit > named("fork").unit - 1 && path(&mut phone).units[start.unit].is_unfolded);

    let game = Step { unit: 0, kind: Kind::SmallGame };
    phone.act(Action::Open(game));
    phone.act(Action::Skip(game));
    assert_eq!(path(&mut phone).next, Some(Step { kind: Kind::Game, ..game }));
    assert_eq!(stars(&mut phone, game), 0);
}

#[test]
fn a_small_game_is_not_rated_and_even_a_defeat_goes_on_after_a_kill() {
    let (mut phone, game) = (Phone::new(), Step { unit: 0, kind: Kind::SmallGame });
    phone.act(Tab::Learn);
    phone.act(Action::Open(game));
    phone.act(Action::Play(game));
    assert_eq!(phone.session().game.position(), &game.plan().small_game.start);
    assert_eq!(phone.session().unrated(), Some(Unrated::SetUp));
    phone.act(BoardEvent::Moved(phone.board().offers[0]));

    let mut phone = phone.reopened();
    resign(&mut phone);
    phone.act(AnyAction::Back);
    phone.act(AnyAction::Back);
    assert_eq!(stars(&mut phone, game), 1);
    assert_eq!(path(&mut phone).next, Some(Step { kind: Kind::Game, ..game }));
}

#[test]
fn a_rematch_of_a_small_game_keeps_the_players_side_and_can_earn_its_stars() {
    let (mut phone, game) = (Phone::new(), Step { unit: 1, kind: Kind::SmallGame });
    phone.act(Action::Open(game));
    phone.act(Action::Play(game));
    phone.exchange("e2e4 e7e5");
    resign(&mut phone);
    phone.act(play::Action::Rematch);
    phone.exchange("e2e4 b7b6 f1c4 c8b7 d1h5 b8c6 h5f7 e8d8 f7f8");
    assert_eq!(stars(&mut phone.reopened(), game), 3);
}

#[test]
fn a_skipped_game_is_not_offered_again() {
    let (mut phone, game) = (Phone::new(), Step { unit: 0, kind: Kind::Game });
    let last = Step::all().last().unwrap();
    for step in Step::all().filter(|&it| it.lesson().is_none() && it != game) {
        phone.act(Action::Open(step));
        phone.act(Action::Skip(step));
    }
    assert!(last.lesson().is_none() && path(&mut phone).next == Some(first()));
    phone.act(Action::Open(Step::all().take_while(|it| it.lesson().is_some()).last().unwrap()));
    finish_lesson(&mut phone);
    phone.act(Action::Leave);
    assert_eq!(path(&mut phone).next, Some(game), "the small game before it was skipped");
}

#[test]
fn one_exercise_keeps_the_streak_and_its_lesson_waits_through_a_replay_of_another() {
    let (mut phone, second) = (Phone::new(), Step::all().nth(1).unwrap());
    phone.act(Action::Open(first()));
    solve_exercise(&mut phone);
    assert_eq!(phone.progress().dailies().best_streak(), 1);
    let mut phone = phone.reopened();
    phone.act(Action::Open(first()));
    finish_lesson(&mut phone);
    let mut places = Vec::new();
    for step in [second, first(), second] {
        phone.act(Action::Leave);
        phone.act(Action::Open(step));
        places.push(lesson(&phone).place.0);
        solve_exercise(&mut phone);
    }
    assert_eq!(places, [0, 0, 1]);
}

#[test]
fn a_units_game_asks_before_it_ends_an_open_one() {
    let (mut phone, game) =
        (Phone::playing(Mode::Computer, None), Step { unit: 0, kind: Kind::Game });
    phone.exchange("e2e4 e7e5");
    let open = phone.session().id;
    let ask = |phone: &mut Phone| {
        phone.act(AnyAction::Back);
        phone.act(Action::Open(game));
        phone.act(Action::Play(game));
        assert_eq!(phone.app.sheet(), Some(setup::Sheet::Replace(Mode::Computer).into()));
    };
    ask(&mut phone);
    phone.act(play::Action::Continue(Mode::Computer));
    assert_eq!(phone.session().id, open);

    ask(&mut phone);
    phone.act(setup::Action::StartAnyway(Mode::Computer));
    assert_eq!(
        stars(&mut phone.reopened(), game),
        0,
        "the game that was given up is not the unit's"
    );
    phone.exchange(SCHOLARS_MATE);
    assert_eq!(stars(&mut phone.reopened(), game), 3);
}

#[test]
fn a_game_of_the_path_is_taken_up_again_and_its_result_leads_on() {
    let (mut phone, game) = (Phone::new(), Step { unit: 1, kind: Kind::SmallGame });
    phone.act(Action::Open(game));
    phone.act(Action::Play(game));
    phone.exchange("e2e4 e7e5");
    phone.act(AnyAction::Back);
    phone.act(Action::Open(game));
    assert_eq!((phone.sans().as_str(), phone.app.sheet()), ("e4 e5", None));

    resign(&mut phone);
    let play::SheetView::Result { stars, .. } = phone.play_sheet() else { panic!("no result") };
    assert_eq!(stars, Some(1));
    phone.act(Action::Continue);
    assert_eq!(phone.app.sheet(), Some(Sheet::Game(Step { kind: Kind::Game, ..game }).into()));
    assert!(phone.game_on_screen().is_none());
}

#[test]
fn one_exercise_puts_the_path_on_the_play_tab() {
    let mut phone = Phone::new();
    phone.act(Action::Open(first()));
    solve_exercise(&mut phone);
    phone.act(Action::Leave);
    phone.act(Tab::Play);
    assert_eq!(phone.home().today.step, NextStep::Lesson);
}
