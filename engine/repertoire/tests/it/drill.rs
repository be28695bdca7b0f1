//! Which lines are drilled, and which replies are missed.

use bisaat_repertoire::{Entry, Repertoire, Replies};
use bisaat_rules::{Move, Side};
use rand::{SeedableRng, rngs::SmallRng};

use crate::support::{game, white};

const TWO_REPLIES: &str = "1. e4 e5 (1... c5 2. c3 d5) 2. Nf3 *";

fn moves(text: &str) -> Vec<Move> {
    game(text).line().moves
}

/// After 1. e4, and the player has met 1... c5 so many times.
fn replies(met: u32) -> Replies {
    let (position, mut replies) = (game("e4").position().clone(), Replies::default());
    let mv = |san| position.parse_san(san).unwrap();
    let estimate = [(mv("e5"), 0.6), (mv("c5"), 0.15), (mv("d5"), 0.05), (mv("e6"), 0.2)];
    replies.learn(&position, &estimate, &[(mv("c5"), met)]);
    replies
}

fn lines(of: &Repertoire, wanted: impl Fn(&Entry) -> bool, replies: &Replies) -> Vec<Vec<Move>> {
    let mut rng = SmallRng::seed_from_u64(1);
    (0..500).filter_map(|_| of.choose_line(&wanted, replies, &mut rng)).collect()
}

#[test]
fn likelier_replies_are_drilled_more_often_and_the_players_own_games_count() {
    let sicilians = |met| {
        let all = lines(&white(TWO_REPLIES), |_| true, &replies(met));
        all.iter().filter(|&line| *line == moves("e4 c5 c3")).count()
    };
    let [unmet, met] = [0, 40].map(sicilians);
    assert!((70..130).contains(&unmet) && (410..470).contains(&met), "{unmet} {met}");
}

#[test]
fn a_line_always_reaches_a_wanted_move_even_past_a_circle() {
    let repertoire = white("1. Nf3 Nf6 (1... d5 2. d4) 2. Ng1 Ng8 3. Nf3 *");
    let d4 = moves("d4")[0];
    assert_eq!(
        lines(&repertoire, |it| it.mv == d4, &Replies::default()),
        vec![moves("Nf3 d5 d4"); 500]
    );
    assert_eq!(lines(&repertoire, |_| false, &Replies::default()).len(), 0);
}

#[test]
fn gaps_come_likeliest_first_once_the_replies_are_known() {
    let repertoire = white(TWO_REPLIES);
    assert_eq!(repertoire.survey(Side::White, &Replies::default()).unknown, [moves("e4")]);
    let survey = repertoire.survey(Side::White, &replies(0));
    let gaps = survey.gaps.iter().map(|gap| (gap.line.clone(), (100.0 * gap.share).round()));
    assert_eq!(Vec::from_iter(gaps), [(moves("e4 e6"), 20.0), (moves("e4 d5"), 5.0)]);
    assert_eq!(survey.unknown.len(), 2);
}
