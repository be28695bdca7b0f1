//! Coached play, stepped hints and refuted tries, with the real engine as the coach's eyes.

use bisaat_app::{
    AnyAction,
    board::{BoardEvent, Hint},
    features::{
        analysis,
        play::{Action, Mode, Speech, Unrated},
        puzzles, setup,
    },
};
use bisaat_harness::phone::{Phone, is_bot_move};
use bisaat_protocol::Question;
use bisaat_review::{Clue, Mood, Phrase};
use bisaat_rules::{Side, Square, TimeControl};

fn coached(control: Option<TimeControl>) -> Phone {
    let mut phone = Phone::new();
    phone.act(setup::Choice::Coached(true));
    let clock = control.map_or(setup::ClockChoice::None, setup::ClockChoice::Preset);
    phone.act(setup::Choice::Clock(Mode::Computer, clock));
    phone.act(setup::Action::Start(Mode::Computer));
    consult(&mut phone);
    phone
}

/// Answers every question but the bot's.
fn consult(phone: &mut Phone) {
    while let Some(at) = phone.asked.iter().position(|it| !is_bot_move(&it.question)) {
        phone.asked.swap(0, at);
        phone.think();
    }
}

/// Plays both sides, and lets the coach look at each move.
fn play(phone: &mut Phone, moves: &str) {
    for mv in moves.split(' ') {
        phone.exchange(mv);
        consult(phone);
    }
}

fn ids(phrase: &Phrase) -> String {
    phrase.written(&|id, variables| {
        let values: Vec<_> = variables.iter().map(|(_, value)| value.as_str()).collect();
        format!("{id}({})", values.join(","))
    })
}

fn said(phone: &Phone) -> Option<(Mood, String)> {
    match phone.game().speech()? {
        Speech::Remark(mood, words) => Some((mood, ids(&words))),
        Speech::Warning(why) => Some((Mood::Warning, why.as_ref().map(ids).unwrap_or_default())),
    }
}

/// White has just given the queen for a pawn.
fn blundered(control: Option<TimeControl>) -> Phone {
    let mut phone = coached(control);
    play(&mut phone, "e2e4 e7e5 d1h5 b8c6 h5e5");
    phone
}

fn plies(phone: &Phone) -> usize {
    phone.game().session().game.plies().len()
}

#[test]
fn a_move_is_drawn_at_once_and_the_bot_waits_for_the_verdict() {
    let mut phone = coached(None);
    phone.moves("a2a3");
    assert_eq!((plies(&phone), phone.open_question(is_bot_move)), (1, None));
    consult(&mut phone);
    assert!(phone.open_question(is_bot_move).is_some() && said(&phone).is_none());
    assert_eq!(phone.game().session().unrated(), Some(Unrated::Coached));
}

#[test]
fn a_blunder_is_questioned_explained_on_request_and_can_be_taken_back() {
    let mut phone = blundered(None);
    assert_eq!((said(&phone), phone.asked.len()), (Some((Mood::Warning, String::new())), 0));
    assert_eq!(phone.game().board(phone.settings()).shapes, []);
    phone.act(Action::AskWhy);
    assert!(said(&phone).unwrap().1.contains("reason-for(reason-one(queen),reason-one(pawn))"));
    let arrow = phone.game().board(phone.settings()).shapes[0];
    assert_eq!([arrow.from, arrow.to], [Square::C6, Square::E5]);
    phone.act(Action::Takeback);
    assert_eq!((plies(&phone), said(&phone), phone.asked.len()), (4, None, 0));
}

#[test]
fn the_coach_does_not_nag() {
    let mut phone = blundered(None);
    phone.act(Action::Takeback);
    play(&mut phone, "h5e5");
    assert!(!phone.game().is_questioned(), "the same move again");

    let mut phone = blundered(None);
    (0..2).for_each(|_| phone.act(Action::Overrule));
    play(&mut phone, "g8e7 e5e7");
    assert!(!phone.game().is_questioned(), "just after it was overruled");
}

#[test]
fn no_clock_runs_during_a_question_and_it_is_asked_again_after_a_kill() {
    let mut phone = blundered(Some(TimeControl::minutes(1, 0)));
    phone.wait(600_000);
    assert!(!phone.game().is_over() && phone.game().is_questioned());
    let mut phone = phone.reopened();
    phone.act(Action::Resume);
    consult(&mut phone);
    assert_eq!((phone.game().is_questioned(), phone.asked.len()), (true, 0));
}

#[test]
fn a_coach_that_never_answers_holds_the_game_for_five_seconds() {
    let mut phone = coached(None);
    phone.moves("a2a3");
    phone.wait(5000);
    let asked: Vec<_> = phone.asked.iter().map(|it| is_bot_move(&it.question)).collect();
    assert_eq!(asked, [true]);
}

#[test]
fn a_threat_and_a_slip_are_pointed_out_with_no_move_and_a_find_is_praised() {
    let mut phone = coached(None);
    play(&mut phone, "e2e4 e7e5 b1c3 f8c5 f1c4 d8h4");
    assert_eq!(said(&phone), Some((Mood::Threat, "coach-threat-mate()".into())));

    let mut phone = coached(None);
    play(&mut phone, "e2e4 e7e5 g1f3 d8h4");
    assert_eq!(said(&phone), Some((Mood::Slip, "coach-slip() clue-capture()".into())));
    play(&mut phone, "f3h4");
    let (mood, words) = said(&phone).unwrap();
    assert!(mood == Mood::Praise && words.contains("does-free(reason-piece(queen,h4))"), "{words}");
}

#[test]
fn a_stronger_player_is_not_told_of_a_plain_capture() {
    let mut phone = Phone::new();
    phone.act(setup::Choice::Coached(true));
    phone.act(setup::Choice::Bot(bisaat_protocol::Bot::Sana));
    phone.act(setup::Action::Start(Mode::Computer));
    play(&mut phone, "e2e4 e7e5 g1f3 d8h4");
    assert_eq!(said(&phone), None);
}

#[test]
fn a_stalemate_is_questioned_before_it_ends_the_game() {
    for (answer, is_over) in [(Action::Takeback, false), (Action::Overrule, true)] {
        let mut phone = Phone::new();
        phone.act(setup::Choice::Coached(true));
        phone.act(analysis::Action::OpenFen("7k/8/8/6Q1/8/8/8/K7 w - - 0 1".into()));
        phone.act(analysis::Action::PlayOn(Mode::Computer));
        phone.act(setup::Action::Start(Mode::Computer));
        phone.moves("g5g6");
        assert!(phone.game().is_questioned() && !phone.game().is_over());
        assert_eq!(phone.game().board(phone.settings()).last_move, Some([Square::G5, Square::G6]));
        phone.act(answer);
        assert_eq!((phone.game().is_questioned(), phone.game().is_over()), (false, is_over));
        phone.moves("g5g6");
        assert!(phone.game().is_over(), "it is not asked twice");
    }
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_then_the_move() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6");
    phone.asked.retain(|it| !matches!(it.question, Question::Puzzle(_)));
    (0..2).for_each(|_| phone.act(Action::Hint));
    phone.think();
    let steps = [Hint::Piece(Square::H5), Hint::Move("h5f7".parse().unwrap())];
    assert_eq!(phone.game().hint(), Some(Hint::Idea(Clue::Mate)));
    for step in steps {
        phone.act(Action::Hint);
        assert_eq!(phone.game().hint(), Some(step));
    }
}

#[test]
fn a_win_leads_on_to_the_next_bot_and_a_loss_does_not() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    phone.act(Action::NextOpponent);
    let bot = phone.game().session().players.bot_on(Side::White);
    assert_eq!((bot, Some(phone.next_game().bot)), (Some(bisaat_protocol::Bot::Nimra), bot));
    phone.exchange("e2e4 f7f6 d2d4 g7g5 d1h5");
    assert_eq!((phone.game().is_over(), phone.game().next_opponent()), (true, None));
}

#[test]
fn a_wrong_try_at_a_puzzle_is_answered_on_the_board_and_keeps_the_solution_back() {
    let mut phone = Phone::new();
    phone.act(puzzles::Action::Course(3));
    consult(&mut phone);
    let (position, key) = (
        phone.solver().attempt().position().clone(),
        phone.solver().attempt().puzzle().solution()[0],
    );
    let is_wrong = |&mv: &_| mv != key && !position.after(mv).unwrap().is_checkmate();
    for wrong in position.legal_moves().into_iter().filter(is_wrong).take(6) {
        phone.act(BoardEvent::Moved(wrong));
        while phone.solver().wrong_try().is_none() {
            phone.think();
        }
        phone.wait(1000);
        consult(&mut phone);
        let why = ids(&phone.solver().wrong_try().unwrap().why.unwrap());
        assert!(!why.contains("reason-missed") && !why.contains("reason-instead"), "{why}");
        phone.wait(100);
        let [from, _] = phone.solver().board().last_move.unwrap();
        assert_eq!(position.piece_on(from).unwrap().side, !position.turn(), "even a late answer");
        phone.act(BoardEvent::Cleared);
        assert!(phone.solver().takes_moves());
    }
}

#[test]
fn a_finished_puzzle_opens_in_analysis_and_is_still_there_afterwards() {
    let mut phone = Phone::new();
    phone.act(puzzles::Action::Course(3));
    consult(&mut phone);
    phone.act(puzzles::Action::Analyse);
    assert_eq!(phone.app.screen(), puzzles::Screen::Puzzle.into(), "not before it is finished");
    phone.act(puzzles::Action::ShowSolution);
    phone.wait(10_000);
    phone.act(puzzles::Action::Analyse);
    let start = phone.app.get::<analysis::Analysis>().board().unwrap().position().clone();
    phone.act(AnyAction::Back);
    assert_eq!(&start, phone.solver().attempt().puzzle().position());
}
