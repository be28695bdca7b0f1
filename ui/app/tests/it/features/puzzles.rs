//! Solving puzzles: wrong moves, hints, other mates, and coming back to one.

use bisaat_app::{
    AnyAction, Effect,
    features::{
        home,
        puzzles::{self, Feedback},
        stats::Activity,
    },
};
use bisaat_engine::Untimed;
use bisaat_protocol::{Haptic, Question};
use bisaat_puzzles::{Grade, Pick};
use bisaat_rules::Square;

use bisaat_harness::{
    phone::Phone,
    steps::{LADDER, open_puzzle},
};

const TWO_ROOKS: (&str, &str) = ("6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1", "a1a8");

fn solving(puzzle: (&str, &str)) -> Phone {
    let mut phone = Phone::new();
    open_puzzle(&mut phone, puzzles::Action::Course(3), "course-3", puzzle);
    phone
}

/// Makes a move, and lets the real solver rule on it if the app asks.
fn try_move(phone: &mut Phone, mv: &str) {
    phone.moves(mv);
    let is_mate = |question: &Question| matches!(question, Question::Mate(_));
    if let Some(request) = phone.open_question(is_mate) {
        phone.answer(is_mate, bisaat_engine::answer(&request.question, &Untimed).unwrap());
    }
}

#[test]
fn either_rooks_mate_solves_it() {
    for mv in ["a1a8", "d1d8"] {
        let mut phone = solving(TWO_ROOKS);
        try_move(&mut phone, mv);
        assert_eq!(phone.progress().course().grade(3), Some(Grade::Clean));
        assert!(phone.heard.contains(&Effect::Feel(Haptic::Success)));
    }
}

#[test]
fn another_first_move_that_mates_in_time_is_right() {
    let mut phone = solving(LADDER);
    try_move(&mut phone, "a6a7");
    phone.wait(1000);
    try_move(&mut phone, "b5b8");
    assert_eq!(phone.solver().grade(), Some(Grade::Clean));
}

#[test]
fn a_wrong_move_is_shown_and_then_taken_back() {
    let mut phone = solving(LADDER);
    let before = phone.solver().board();
    try_move(&mut phone, "g1g2");
    assert_eq!(phone.solver().board().wrong, Some(Square::G2));
    phone.wait(3000);
    assert_eq!((phone.solver().board(), phone.solver().feedback()), (before, Feedback::Wrong));
}

#[test]
fn help_comes_as_the_idea_the_piece_the_arrow_and_then_the_solution() {
    let mut phone = solving(LADDER);
    phone.act(puzzles::Action::Hint);
    assert!(
        matches!(phone.solver().feedback(), Feedback::Idea(_))
            && phone.solver().board().marks.is_empty()
    );
    phone.act(puzzles::Action::Hint);
    assert_eq!(
        (phone.solver().board().marks, phone.solver().board().arrows),
        (vec![Square::B5], vec![])
    );
    phone.act(puzzles::Action::Hint);
    assert_eq!(phone.solver().board().arrows, ["b5b7".parse().unwrap()]);
    phone.act(puzzles::Action::ShowSolution);
    phone.wait(5000);
    assert_eq!(phone.solver().grade(), Some(Grade::Shown));
    assert!(phone.progress().course().is_open(4));
}

#[test]
fn a_kill_in_mid_puzzle_reopens_on_it() {
    let mut phone = solving(LADDER);
    try_move(&mut phone, "b5b7");
    let mut phone = phone.reopened();
    phone.wait(1000);
    try_move(&mut phone, "a6a8");
    assert_eq!(
        (phone.app.screen(), phone.solver().grade()),
        (puzzles::Screen::Puzzle.into(), Some(Grade::Clean))
    );
    phone.act(AnyAction::Back);
    assert_eq!(phone.stats().playtime(Activity::Puzzles).as_secs(), 1);
}

#[test]
fn locked_and_future_puzzles_do_not_open() {
    let mut phone = Phone::new();
    phone.act(puzzles::Action::Course(4));
    phone.act(puzzles::Action::Daily(phone.now.local().date().plus_days(1)));
    assert_eq!(phone.app.screen(), home::Screen::Home.into());
}

#[test]
fn a_failed_tactic_costs_rating_even_if_the_app_is_killed() {
    let mut phone = Phone::new();
    let before = phone.progress().tactics().rating().points();
    open_puzzle(&mut phone, puzzles::Action::Tactics(None), "tactics-5", TWO_ROOKS);
    try_move(&mut phone, "g1g2");
    assert!(phone.reopened().progress().tactics().rating().points() < before);
}

#[test]
fn todays_puzzle_starts_a_streak() {
    let mut phone = Phone::new();
    open_puzzle(&mut phone, puzzles::Action::Today, "daily-3", TWO_ROOKS);
    try_move(&mut phone, "a1a8");
    assert_eq!(phone.reopened().progress().dailies().streak(phone.now.local()), 1);
}

#[test]
fn a_half_solved_puzzle_outlives_a_look_at_another() {
    let mut phone = Phone::new();
    let yesterday = puzzles::Action::Daily(phone.now.local().date().plus_days(-1));
    open_puzzle(&mut phone, puzzles::Action::Today, "daily-3", LADDER);
    try_move(&mut phone, "b5b7");
    open_puzzle(&mut phone, yesterday, "daily-2", TWO_ROOKS);
    try_move(&mut phone, "g1g2");
    phone.act(puzzles::Action::Today);
    assert_eq!(phone.solver().attempt().played().len(), 1);
}

#[test]
fn the_highest_number_that_a_saved_puzzle_can_have_still_leads_on() {
    let mut phone = Phone::new();
    open_puzzle(&mut phone, puzzles::Action::Course(3), "course-65535", TWO_ROOKS);
    try_move(&mut phone, "a1a8");
    phone.act(puzzles::Action::Next);
    let asked = &phone.asked.last().unwrap().question;
    assert_eq!(*asked, Question::Puzzle(Pick::Course(3)));
}

#[test]
fn mixed_practice_neither_repeats_a_theme_nor_tells_of_a_mate() {
    let (mut phone, mut last, mut mates) = (Phone::new(), None, 0);
    let task = |phone: &Phone| match phone.page() {
        bisaat_app::AnyScreenView::Puzzles(page) => match *page {
            puzzles::ScreenView::Puzzle(it) => (it.task.mate_in, it.moves_to_mate),
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    };
    for _ in 0..40 {
        phone.act(puzzles::Action::Tactics(None));
        while phone.think() {}
        let puzzle = phone.solver().attempt().puzzle().clone();
        assert_ne!(last.replace(puzzle.themes[0]), Some(puzzle.themes[0]));
        assert_eq!(task(&phone), (None, 0));
        mates += usize::from(puzzle.mate_in().is_some());
        for &mv in puzzle.solution().iter().step_by(2) {
            phone.act(bisaat_app::board::BoardEvent::Moved(mv));
            phone.wait(1000);
        }
    }
    assert!(mates > 0);
    phone.act(puzzles::Action::Tactics(Some(bisaat_puzzles::Theme::MateIn2)));
    while phone.think() {}
    assert_eq!(task(&phone), (Some(2), 2));
}

#[test]
fn easier_and_harder_move_the_tactics_that_are_picked() {
    use bisaat_app::features::settings::Setting;
    use bisaat_puzzles::Difficulty;
    let ratings = [Difficulty::Easier, Difficulty::Normal, Difficulty::Harder].map(|difficulty| {
        let mut phone = Phone::new();
        phone.act(Setting::Difficulty(difficulty));
        let mut phone = phone.reopened();
        phone.act(puzzles::Action::Tactics(None));
        while phone.think() {}
        phone.solver().attempt().puzzle().rating
    });
    assert!(ratings[0] + 150 < ratings[1] && ratings[1] + 150 < ratings[2], "{ratings:?}");
}

#[test]
fn a_tactic_that_waits_untouched_gives_way_only_to_a_change_of_difficulty() {
    use bisaat_app::features::settings::Setting;
    let mut phone = Phone::new();
    let open = |phone: &mut Phone| {
        phone.act(puzzles::Action::Tactics(None));
        while phone.think() {}
        let rating = phone.solver().attempt().puzzle().rating;
        phone.act(AnyAction::Back);
        rating
    };
    let first = open(&mut phone);
    assert_eq!(open(&mut phone), first);
    phone.act(Setting::Difficulty(bisaat_puzzles::Difficulty::Harder));
    assert!(open(&mut phone) > first + 100);
}
