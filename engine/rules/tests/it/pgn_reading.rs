//! PGN as people really bring it.

use bisaat_rules::pgn::{self, Advance, Pieces, Status};

use crate::support::{assert_reads, read_all, read_one};

#[test]
fn spacing_numbering_and_annotation_do_not_change_the_moves() {
    let texts = [
        "1.e4 e5 2.Nf3",
        "e4 e5 Nf3",
        "1 e4 e5 2 Nf3",
        "1. e4 1... e5 2. Nf3 2...",
        "1. e4 1. ... e5 2. Nf3",
        "1. e4 1… e5 2 . Nf3.",
        "1. e4, e5, 2. Nf3",
        "1) e4 e5 2) Nf3",
        "1.\te4\n\n\te5\r2.\u{2003}Nf3\u{200b}\u{1a}",
        "1.\ne4\ne5\n2.\nNf3",
        "1. e4 e5 7. Nf3",
        "1. e2-e4 e7-e5 2. Ng1-f3",
        "e2e4 e7e5 g1f3",
        "1. e4!! e5?!$6 2. Nf3 += $14 ± ∞ -+ +/- (=) !?",
        "1. e4{a}e5{b}2.Nf3{c}",
        "1. e4 {a ; b ( [ 1-0 * \n\n% c} e5 2. Nf3",
        "1. e4 ; a { ( 1-0\ne5 2. Nf3",
        "1. e4 {as in\n[Event \"Old\"] there} e5 2. Nf3",
        "1. e4 { [%clk 0:03:00] } e5 [%eval 0.2] 2. Nf3 [#]",
        "1. e4 (1. d4 {)} d5 (1... f5) 1-0) () e5 2. Nf3",
        "% escaped\n1. e4 e5\n%1-0\n2. Nf3",
        "> [White \"A\"]\n>\n> 1. e4 e5\n> 2. Nf3",
        "My best game, 2024\n\n1. e4 e5 2. Nf3 *\n\nSent from my phone",
        "```pgn\n1. e4 e5 2. Nf3\n```",
        "**1. e4 e5 2. Nf3**",
        "`1. e4 e5 2. Nf3`",
        "[pgn]1. e4 e5 2. Nf3[/pgn]",
        "\"1. e4 e5 2. Nf3\"",
    ];
    assert_reads(&texts.map(|text| (text, "e4 e5 Nf3 *")));
}

#[test]
fn special_moves_are_read_in_their_usual_spellings() {
    assert_reads(&[
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6", "e4 a6 e5 d5 exd6 cxd6 *"),
        ("1. e4 a6 2. e5 d5 3. exd6e.p. cxd6", "e4 a6 e5 d5 exd6 cxd6 *"),
        ("1. e4 -- 2. d4 Z0 3. c4 0000", "e4 -- d4 -- c4 -- *"),
        ("1. f3 e5 2. g4 Qh4++ mate", "f3 e5 g4 Qh4# 0-1"),
        ("[FEN \"8/P6k/8/8/8/8/8/K7 w\"] 1. a8(R) Kg7", "a8=R Kg7 *"),
        ("[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq\"] 1.0-0 0–0–0 1-0", "O-O O-O-O 1-0"),
        ("[Variant \"Fischer Random\"][FEN \"k7/8/8/8/8/8/8/5KR1 w K\"] 1. O-O", "O-O *"),
        ("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b\"] 40... Kd7 41. e4 Kd6 42. e5+", "Kd7 e4 Kd6 e5+ *"),
    ]);
}

#[test]
fn the_result_is_the_recorded_one_or_else_the_boards() {
    assert_reads(&[
        ("1. e4 1–0", "e4 1-0"),
        ("1. e4 0 : 1", "e4 0-1"),
        ("1. e4 ½-½", "e4 1/2-1/2"),
        ("1. e4 1/2", "e4 1/2-1/2"),
        ("1. e4 0.5-0.5", "e4 1/2-1/2"),
        ("[Result \"0-1\"] 1. e4", "e4 0-1"),
        ("[Result \"0-1\"] 1. e4 *", "e4 0-1"),
        ("[Result \"?\"] 1. e4 1-0", "e4 1-0"),
        ("[FEN \"7k/8/8/6Q1/8/8/8/K7 w\"] 1. Qg6", "Qg6 1/2-1/2"),
        ("[Result \"0-0\"][FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 0-0", "*"),
    ]);
}

#[test]
fn games_are_divided_however_they_were_joined() {
    assert_reads(&[
        ("1. e4 1-0 (1. c4)\n[White \"B\"] 1. d4 *", "e4 1-0 | d4 *"),
        ("1. e4 1-0 1. d4 0-1", "e4 1-0 | d4 0-1"),
        ("[White \"A\"]1. e4 1-0[White \"B\"]1. d4 *", "e4 1-0 | d4 *"),
        ("[White \"A\"]\n1. e4\n[White \"B\"]\n1. d4", "e4 * | d4 *"),
        ("1. e4 e5\n1. d4 d5", "e4 e5 * | d4 d5 *"),
        ("1. e4 1-0 {resigned}\n\n\u{feff}[White \"B\"] 1. d4 *", "e4 1-0 | d4 *"),
        ("1. e4 1-0\n\nRound 2\n-------\n[White \"B\"] 1. d4 *", "e4 1-0 | d4 *"),
        ("[Event \"A\"]\n[Result \"1-0\"]\n\n[Event \"B\"]\n\n1. d4 *", "1-0 | d4 *"),
        ("[White \"A\"]\n[Result \"1-0\"]\n\n[White \"B\"]\n\n1. d4 *", "1-0 | d4 *"),
        ("[Event \"A\"]\n\n[White \"B\"]\n\n1. d4 *", "d4 *"),
    ]);
}

#[test]
fn a_record_may_play_on_past_a_draw() {
    let shuffles = "Nf3 Nf6 Ng1 Ng8 ".repeat(6);
    assert_eq!(read_one(&shuffles).summary().status, Status::Repetition);
    assert_eq!(read_one(shuffles + "e4").summary().status, Status::Ongoing);
}

#[test]
fn tag_values_survive_careless_quoting() {
    for (tag, value) in [
        (r#"[White "A \"B\" \\ C"]"#, r#"A "B" \ C"#),
        (r#"[White "A "B" C"]"#, r#"A "B" C"#),
        (r#"[White "C:\games\"]"#, r"C:\games\"),
        (r#"[White "[GM] A; {B} 1-0"]"#, "[GM] A; {B} 1-0"),
        ("[ white  \"A\" ]", "A"),
        ("[White “O’Neil”]", "O’Neil"),
        ("[White \"A long\n  name\"]", "A long name"),
        ("[White \"A\"", "A"),
    ] {
        let read = read_one(format!("{tag}\n\n1. e4 *"));
        assert_eq!((read.tag("White"), read.game.plies().len()), (Some(value), 1), "{tag}");
    }
}

#[test]
fn a_leading_byte_order_mark_is_skipped() {
    for text in ["[White \"Zoë Šik\"]\r\r1. e4\u{a0}e5 ½–½", "% escaped\n1. e4 *", "*"] {
        assert_eq!(read_one(format!("\u{feff}{text}")), read_one(text), "{text}");
    }
}

#[test]
fn piece_letters_are_read_in_the_one_language_that_makes_them_legal() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O Qe7 5. Re1 Kd8 6. Bxc6 dxc6";
    let expected = "e4 e5 Nf3 Nc6 Bb5 a6 O-O Qe7 Re1 Kd8 Bxc6 dxc6 *";
    for letters in [
        "K D T L S",
        "K D T L P",
        "R D T F C",
        "R D T A C",
        "R D T B C",
        "R D T N C",
        "K H W G S",
        "K D V S J",
        "K V B F H",
        "K D T L R",
        "K D H B R",
        "Ş V K F A",
        "Кр Ф Л С К",
        "Kp Ф Л C K",
        "Ρ Β Π Α Ι",
    ] {
        let letter = |it| "KQRBN".find(it).and_then(|at| letters.split(' ').nth(at));
        let text: String =
            english.chars().map(|it| letter(it).map_or(it.to_string(), str::to_owned)).collect();
        assert_reads(&[(&text, expected)]);
    }
    assert_reads(&[
        ("1. d4 d5 2. Pf3 Pf6 3. Pc3 Pc6 *", "d4 d5 Nf3 Nf6 Nc3 Nc6 *"),
        ("1. Pe4 Pe5 2. Pf3", "e4 e5 f3 *"),
        ("1. Pe4 e5 2. Nf3", "e4 e5 Nf3 *"),
        ("1. е4 с5 2. Кf3 Кс6 3. d4 с:d4", "e4 c5 Nf3 Nc6 d4 cxd4 *"),
        ("[FEN \"8/P6k/8/8/8/8/8/K7 w\"] 1. a8=T Kg7 2. Ta7+", "a8=R Kg7 Ra7+ *"),
        ("[FEN \"8/P6k/8/8/8/8/8/K7 w\"] 1. a8(D) Rg7", "a8=Q Kg7 *"),
        ("1. e4 Sf6 1-0\n1. e4 Nf6 0-1", "e4 Nf6 1-0 | e4 Nf6 0-1"),
    ]);
}

#[test]
fn a_game_is_found_in_a_sentence_or_a_chat() {
    let texts = [
        "Check out this game: 1. e4 e5 2. Nf3 1-0",
        "Moves:1.e4 e5 2.Nf3 1-0 Played on my phone",
        "Look [at this]: 1. e4 e5 2. Nf3 and he resigned in 2 seconds, 1-0. Nf3 was a shock!",
        "I love e4 (1. e4 e5 2. Nf3 1-0) as you know",
        "Plans:\n1. eat\n2. sleep\nGame:\n1.e4 e5\n2.Nf3 1-0",
        "دیکھو! 1. e4 e5 2. Nf3 1-0 😀",
        "[10/01, 9:14 pm] Sam: 1. e4 e5 2. Nf3 1-0\n[10/01, 9:15 pm] Sam: what do you think?",
        "[10.01.26, 21:14:03] Sam B: 1. e4 e5\n[10.01.26, 21:15:09] Al: and?\n\
         [10.01.26, 21:15:30] Sam B: 2. Nf3 1-0\n[10.01.26, 21:16:00] Al: Nf3!",
        "10/01/2026, 21:13 - Messages are encrypted.\n10/01/2026, 21:14 - Sam: 1. e4\n\
         10/01/2026, 21:15 - Al: e5\n10/01/2026, 21:16 - Sam: 2. Nf3\n10/01/2026, 21:17 - Al: 1-0",
        "Sam, [10.01.2026 21:14]\n1. e4 e5 2. Nf3 1-0\n\nAl, [10.01.2026 21:15]\n2. Nf3 was good, mate",
        "[1/10/26, 9:14\u{202f}PM] Sam: [White \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3\n\
         [1/10/26, 9:15\u{202f}PM] Al: after 1. e4 I panic",
        "1.\ne4\ne5\n0.1s\n1:03\n2.\nNf3\n12s\n1-0",
    ];
    assert_reads(&texts.map(|text| (text, "e4 e5 Nf3 1-0")));
    assert_reads(&[
        ("So 1. e4 e5 2. Nf3 what do you think?\n\nMaybe Nc6 is next.", "e4 e5 Nf3 *"),
        ("First 1. e4 e5 2. Nf3, and the next day 1. d4 d5 2. c4!", "e4 e5 Nf3 * | d4 d5 c4 *"),
        (
            "[1/1, 9:14] A: 1. e4 e5\n[1/1, 9:15] A: 1. d4 d5\n[1/1, 9:16] B: we won 1-0",
            "e4 e5 * | d4 d5 *",
        ),
        ("They say that 1. e4 is best", "no game was found in the text"),
    ]);
}

#[test]
fn a_chat_line_that_may_or_may_not_be_the_next_move_is_not_guessed_at() {
    let read = read_all("[1/1, 9:14] A: 1. e4 e5 2. Nf3\n[1/1, 9:15] B: Nc6 was expected");
    assert_eq!(
        read,
        ["game 1, line 2, White's move 3: \"was\" is not a move in algebraic notation"]
    );
}

#[test]
fn a_file_in_pieces_gives_the_same_games_and_lines() {
    let game =
        |round| format!("[Round \"{round}\"]\r\n\r\n1. e4 {{é}} e5 (1... Ke7) 2. Ke{round} *\r\n");
    let long = format!("[Event \"Long\"] 1. d4 {{{}}} *\r\n", "é ".repeat(90_000));
    let games: String = (0..3000).map(|round| game(2 + round % 2)).collect();
    let text = format!("{games}{long}{games}");
    for size in [1000, 70_001] {
        let mut rest = text.as_str();
        let mut next = || {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(size));
            (piece, rest.is_empty())
        };
        let (mut pieces, mut read) = (Pieces::new(next().0.to_owned(), false), Vec::new());
        loop {
            match pieces.advance() {
                Advance::Game(game) => read.push(*game),
                Advance::Hungry => {
                    let (piece, is_last) = next();
                    pieces.feed(piece, is_last);
                }
                Advance::End => break,
            }
        }
        assert!(read.len() == 6001 && read == Vec::from_iter(pgn::read(&text)), "{size}");
    }
}
