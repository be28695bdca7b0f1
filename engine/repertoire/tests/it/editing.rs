//! Reading, writing, changing and joining.

use bisaat_repertoire::{Editor, Left, MAX_MOVES, Repertoire, Taken, TooLarge};
use bisaat_rules::{Position, Side, Timestamp};

use crate::support::{edited, game, read, today, white, written};

const TRANSPOSING: &str = "1. d4 d5 (1... Nf6 2. Nf3 d5 3. Bf4 e6 4. e3) 2. Nf3 Nf6 *";

fn remove_last(editor: &mut Editor, moves: &str) {
    let game = game(moves);
    let last = game.plies().len() - 1;
    editor.remove(game.position_at(last), game.plies()[last].mv);
}

#[test]
fn two_orders_of_moves_are_one_line_which_lasts_while_either_does() {
    let both = white(TRANSPOSING);
    assert_eq!(written(&both), "1. d4 d5 (1... Nf6 2. Nf3 d5) 2. Nf3 Nf6 3. Bf4 e6 4. e3 *");
    let one = edited(&both, 2, |it| remove_last(it, "d4 Nf6"));
    let none = edited(&one, 3, |it| remove_last(it, "d4 d5"));
    assert_eq!([both, one, none].map(|it| it.tally(today()).moves), [5, 4, 1]);
}

#[test]
fn notes_marks_and_arrows_come_back_from_an_export_and_clocks_do_not() {
    let first = white("{Plan} 1. e4! {[%clk 0:03:00] [%cal Gg1f3] مرکز} c5 ({Or} 1... e5) 2. c3 *");
    assert_eq!(
        written(&first),
        "1. e4 $1 {Plan مرکز} {[%cal Gg1f3]} 1... c5 (1... e5 {Or}) 2. c3 *"
    );
    assert_eq!(white(&first.pgn(Side::White)), first);
}

#[test]
fn a_bad_move_of_the_players_is_left_out_and_one_of_the_opponents_is_not() {
    let (repertoire, taken) =
        read(Side::White, "1. e4 e5 (1... f5? 2. exf5) 2. Nf3 (2. Ke2?? d5) *");
    assert_eq!(written(&repertoire), "1. e4 e5 (1... f5 $2 2. exf5) 2. Nf3 *");
    assert_eq!(taken, Taken { bad_moves: 1, strays: 0 });
}

#[test]
fn a_chapter_from_a_position_joins_where_any_other_leads_to_it() {
    let from =
        |moves: &str, rest: &str| format!("[FEN \"{}\"] {rest} *\n\n", game(moves).position());
    let text = from("e4 c5", "2. c3") + &from("d4 d5", "2. c4") + "[Event \"A\"] 1. e4 c5 *";
    let (repertoire, taken) = read(Side::White, &text);
    assert_eq!((written(&repertoire).as_str(), taken.strays), ("1. e4 c5 2. c3 *", 1));
}

#[test]
fn a_repertoire_has_a_limit() {
    let mut editor = Editor::new(&Repertoire::default(), Side::White, Timestamp(1));
    let onward = |line: Vec<_>| {
        let end = line.iter().fold(Position::default(), |at, &mv| at.after(mv).unwrap());
        end.legal_moves().into_iter().map(move |mv| [&line[..], &[mv]].concat())
    };
    let mut lines = onward(Vec::new()).flat_map(onward).flat_map(onward);
    assert_eq!(lines.try_for_each(|line| editor.add_line(&line)), Err(TooLarge));
    assert!(editor.added() < MAX_MOVES && editor.added() > MAX_MOVES * 9 / 10);
}

#[test]
fn copies_join_alike_in_either_order_and_keep_the_later_edit_and_answer() {
    let (first, start) = (white("1. e4 e5 (1... c5 2. c3) 2. Nf3 *"), Position::default());
    let e4 = start.parse_san("e4").unwrap();
    // This clock has been put back.
    let pruned = edited(&first, 0, |it| remove_last(it, "e4 c5"));
    let studied = edited(&first, 5, |it| {
        it.answer(&start, e4, true, today());
        it.set_text(&start, e4, "Best");
    });
    let joined = |mut ours: Repertoire, theirs| {
        (0..2).for_each(|_| ours.join(theirs));
        ours
    };
    let both = joined(pruned.clone(), &studied);
    assert_eq!(both, joined(studied.clone(), &pruned));
    assert_eq!(written(&both), "1. e4 {Best} 1... e5 2. Nf3 *");
    assert_eq!(both.next_due(), Some(today().plus_days(3)));
}

#[test]
fn a_game_leaves_the_repertoire_at_the_last_position_that_it_knows() {
    let left = |moves| {
        let departure = white(TRANSPOSING).departure(&game(moves), Side::White)?;
        let san = |mv| departure.position.san(mv);
        Some(match departure.left {
            Left::ByPlayer(mv) => format!("not {}", san(mv)),
            Left::ByOpponent(mv) => format!("by {}", san(mv)),
            Left::Never => "never".to_owned(),
        })
    };
    assert_eq!(left("e4 e5").unwrap(), "not d4");
    assert_eq!(left("d4 f5 c4").unwrap(), "by f5");
    assert_eq!(left("Nf3 d5 d4 Nf6 c4").unwrap(), "not Bf4");
    assert_eq!(left("d4 d5 Nf3 Nf6 Bf4 e6 e3 c5").unwrap(), "never");
    assert_eq!(left("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 *"), None);
    assert_eq!(Repertoire::default().departure(&game("e4"), Side::White), None);
}
