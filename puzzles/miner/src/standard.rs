//! What a judge must find for a tactic to count as sound.

use anyhow::Result;
use bisaat_protocol::Score;
use bisaat_puzzles::Puzzle;
use cozy_chess::Move;

use crate::{
    geometry::after,
    judge::{Effort, Judge, Variation},
};

pub struct Standard {
    /// The search at each of the player's moves.
    pub effort: Effort,
    /// The least that a winning move must be worth, in centipawns. Every move but a defence's one
    /// must leave the opponent as far ahead.
    pub winning: i32,
    /// The least that a defence's move must be worth.
    pub holding: i32,
    /// Every other move must lose this many points of winning chance.
    pub gap: f64,
}

impl Standard {
    /// What is wrong with `puzzle`, if anything.
    pub fn fault(&self, judge: &mut impl Judge, puzzle: &Puzzle) -> Result<Option<String>> {
        let mut board = puzzle.position().board().clone();
        if let Some(length) = puzzle.mate_in() {
            // The solver has proved it, so a judge that misses the mate shows nothing. A quicker
            // mate, or another as quick, would show a bug in the solver.
            let best = judge.rank(&board, Effort::Depth(2 * length + 2), 1)?.pop();
            let refutes = |best: &Variation| {
                let most =
                    i32::from(length) - i32::from(best.moves[0] == puzzle.solution()[0].into());
                matches!(best.score, Score::Mate(moves) if (1..=most).contains(&moves))
            };
            return Ok(best.filter(refutes).map(|best| format!("{} mates too", best.moves[0])));
        }
        for (ply, &mv) in puzzle.solution().iter().enumerate() {
            if ply.is_multiple_of(2) {
                let ranked = judge.rank(&board, self.effort, 2)?;
                if let Some(fault) = self.fault_of_move(mv.into(), &ranked, puzzle.is_defence()) {
                    return Ok(Some(format!("{mv} {fault}")));
                }
            }
            board = after(&board, mv.into());
        }
        Ok(None)
    }

    fn fault_of_move(&self, mv: Move, ranked: &[Variation], defends: bool) -> Option<&'static str> {
        let Some(best) = ranked.first().filter(|best| best.moves[0] == mv) else {
            return Some("is not the best move");
        };
        let percent = |worth| Score::Centipawns(worth).win_percent();
        let chance = best.score.win_percent();
        let second = ranked.get(1).map_or(0.0, |second| second.score.win_percent());
        let faults = [
            (!defends && chance < percent(self.winning), "does not win"),
            (defends && chance < percent(self.holding), "does not hold"),
            (defends && second > percent(-self.winning), "is not the only move that holds"),
            (chance - second < self.gap, "is not clearly best"),
        ];
        faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STANDARD: Standard =
        Standard { effort: Effort::Depth(1), winning: 150, holding: -100, gap: 10.0 };

    struct Fixed([(&'static str, Score); 2]);

    impl Judge for Fixed {
        fn rank(
            &mut self,
            _: &cozy_chess::Board,
            _: Effort,
            count: usize,
        ) -> Result<Vec<Variation>> {
            let line =
                |&(mv, score): &(&str, _)| Variation { score, moves: vec![mv.parse().unwrap()] };
            Ok(self.0.iter().take(count).map(line).collect())
        }
    }

    fn fault(themes: &str, solution: &str, ranked: [(&'static str, Score); 2]) -> String {
        let line =
            format!("tactics-1\t0\t{themes}\t-\t-\t7k/8/6K1/8/8/8/8/R7 w - - 0 1\t{solution}");
        STANDARD.fault(&mut Fixed(ranked), &line.parse().unwrap()).unwrap().unwrap_or_default()
    }

    #[test]
    fn a_move_is_sound_only_if_it_is_best_and_alone_and_meets_its_aim() {
        for (theme, ranked, expected) in [
            ("fork", [("a1a2", 300), ("a1a3", 50)], ""),
            ("fork", [("a1a3", 300), ("a1a2", 50)], "a1a2 is not the best move"),
            ("fork", [("a1a2", 100), ("a1a3", -400)], "a1a2 does not win"),
            ("fork", [("a1a2", 300), ("a1a3", 250)], "a1a2 is not clearly best"),
            ("defence", [("a1a2", 0), ("a1a3", -300)], ""),
            ("defence", [("a1a2", -200), ("a1a3", -900)], "a1a2 does not hold"),
            ("defence", [("a1a2", 100), ("a1a3", -90)], "a1a2 is not the only move that holds"),
        ] {
            let ranked = ranked.map(|(mv, worth)| (mv, Score::Centipawns(worth)));
            assert_eq!(fault(theme, "a1a2", ranked), expected);
        }
    }

    #[test]
    fn a_proven_mate_fails_only_if_the_judge_has_another_as_quick() {
        let fault = |mv, moves| fault("mate-in-1", "a1a8", [(mv, Score::Mate(moves)); 2]);
        assert_eq!(
            [fault("a1a8", 1), fault("a1a2", 2), fault("a1a2", 1)],
            ["", "", "a1a2 mates too"]
        );
    }
}
