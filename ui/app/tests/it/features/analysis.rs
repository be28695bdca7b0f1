//! The analysis board, setting up a position, and games that begin from one.

use bisaat_app::{
    board::BoardEvent,
    features::{
        analysis::{self, Analysis, Castling, Edit, Editor, Lines},
        play::{self, Mode},
        settings,
        setup::{self, Choice},
    },
};
use bisaat_rules::{FenError, Piece, Position, Role, Side, Square};

use bisaat_harness::phone::Phone;

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

fn analysing() -> Phone {
    let mut phone = Phone::new();
    phone.asked.clear();
    phone.act(analysis::Action::Open);
    phone
}

fn editor(phone: &Phone) -> &Editor {
    phone.app.get::<Analysis>().editor().unwrap()
}

fn line(phone: &Phone) -> Vec<&str> {
    phone.analysis_board().game().plies().iter().map(|ply| ply.san.as_str()).collect()
}

fn lines(phone: &Phone) -> usize {
    if let Lines::Found(lines) = phone.analysis_page().lines { lines.len() } else { 0 }
}

fn set_up(fen: &str) -> Phone {
    let mut phone = analysing();
    phone.act(analysis::Action::OpenEditor);
    phone.act(Edit::Fen(fen.into()));
    phone.act(analysis::Action::EditDone);
    phone
}

#[test]
fn the_engine_gives_three_lines_for_the_position_on_screen_and_only_while_it_is() {
    let mut phone = set_up(MATE_IN_ONE);
    assert!(phone.think());
    assert_eq!(lines(&phone), 3);
    assert_eq!(phone.board().arrows, ["a1a8".parse().unwrap()]);
    phone.moves("a1a2");
    assert_eq!((lines(&phone), phone.asked.len()), (0, 1));
    phone.act(settings::Screen::Settings);
    assert_eq!(phone.asked, []);
}

#[test]
fn an_illegal_position_says_why_and_goes_no_further() {
    let phone = set_up("4k3/8/8/8/8/8/8/4R1K1 w - - 0 1");
    assert_eq!(phone.app.screen(), analysis::Screen::Editor.into());
    assert_eq!(editor(&phone).position(), Err(FenError::WaitingSideInCheck(Side::Black)));
}

#[test]
fn a_pasted_fen_loses_its_stale_castling_rights() {
    let mut phone = set_up("2r1k1r1/8/8/8/8/8/PP6/K7 b kq - 0 1");
    assert_eq!(phone.analysis_board().position().to_string(), "2r1k1r1/8/8/8/8/8/PP6/K7 b - - 0 1");
    phone.act(BoardEvent::Moved("e8g8".parse().unwrap()));
    assert_eq!(line(&phone), [""; 0]);
}

#[test]
fn chess960_rights_outlast_a_visit_to_the_editor() {
    let mut phone = set_up("2r1k1r1/8/8/8/8/8/PP6/K7 b gc - 0 1");
    phone.act(analysis::Action::OpenEditor);
    phone.act(analysis::Action::EditDone);
    phone.moves("e8g8");
    assert_eq!(line(&phone), ["O-O"]);
}

#[test]
fn taps_put_down_move_and_remove_pieces() {
    let mut phone = set_up(MATE_IN_ONE);
    phone.act(analysis::Action::OpenEditor);
    for (role, square) in
        [(Role::King, Square::H8), (Role::Pawn, Square::F7), (Role::Knight, Square::C6)]
    {
        phone.act(Edit::Brush(Some(Piece { side: Side::Black, role })));
        phone.act(BoardEvent::Painted(square));
    }
    phone.act(Edit::Turn(Side::Black));
    assert_eq!(editor(&phone).fen(), "7k/6pp/2n5/8/8/8/8/R3K3 b Q - 0 1");
    phone.act(Edit::Castling(Castling::ALL[1], false));
    assert_eq!(editor(&phone).fen(), "7k/6pp/2n5/8/8/8/8/R3K3 b - - 0 1");
}

#[test]
fn a_game_from_a_chosen_position_is_not_rated_and_the_next_starts_as_usual() {
    let mut phone = set_up(MATE_IN_ONE);
    phone.act(analysis::Action::PlayOn(Mode::Computer));
    phone.act(setup::Action::Start(Mode::Computer));
    phone.moves("a1a8");
    assert_eq!((phone.sans().as_str(), phone.stats().rating()), ("Ra8#", None));
    phone.act(setup::Action::Start(Mode::Computer));
    assert_eq!(*phone.session().game.position(), Position::default());
}

#[test]
fn chess960_shuffles_the_start_and_a_rematch_keeps_it() {
    for mode in Mode::ALL {
        let mut phone = Phone::new();
        phone.act(Choice::Chess960(mode, true));
        phone.act(setup::Action::Start(mode));
        let start = phone.session().game.position().clone();
        assert!(start != Position::default() && phone.session().unrated().is_none());
        phone.moves("e2e4");
        (0..2).for_each(|_| phone.act(play::Action::Resign(Side::White)));
        phone.act(play::Action::Rematch);
        assert_eq!((phone.session().game.position(), phone.game().is_over()), (&start, false));
    }
}

#[test]
fn playing_on_gives_the_player_the_side_to_move() {
    let mut phone = set_up("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1");
    phone.act(analysis::Action::PlayOn(Mode::Computer));
    phone.act(setup::Action::Start(Mode::Computer));
    assert_eq!(phone.session().players.human(), Some(Side::Black));
}

#[test]
fn a_position_that_is_half_set_up_waits_under_another_screen() {
    let mut phone = analysing();
    phone.act(analysis::Action::OpenEditor);
    phone.act(Edit::Fen(MATE_IN_ONE.into()));
    phone.act(settings::Screen::Settings);
    phone.act(bisaat_app::AnyAction::Back);
    assert_eq!(editor(&phone).fen(), MATE_IN_ONE);
}
