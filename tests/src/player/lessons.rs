//! Working through whichever lesson or drill is on the board.

use super::Player;
use crate::{engine, eventually};

impl Player {
    /// Follows the hints to the card that ends the open lesson.
    #[track_caller]
    pub fn finish_lesson(&self) -> &Self {
        loop {
            let verdict = || self.texts(".verdict").concat();
            let state = eventually("a turn or a solved exercise", || {
                let tools = self.texts(".board-screen-tools button").concat();
                let is_ready = tools != "Hint" || verdict().contains("to move");
                if is_ready { Ok(tools) } else { Err(verdict()) }
            });
            match state.as_str() {
                "Finish" => return self.tap("Finish").expect_card("Lesson complete"),
                "Hint" => {
                    self.tap("Hint").tap("Hint").expect_in(".verdict", "Move from");
                    let mv = self.attributes("[data-arrow]:not([data-ink])", "data-arrow").concat();
                    self.play(&mv).expect(|_| verdict().contains("Move from"), false);
                }
                _ => {
                    self.tap("Next exercise").expect_in(".verdict", "to move");
                }
            }
        }
    }

    /// A legal move that the first exercise of this lesson does not accept.
    pub fn lesson_miss(&self, lesson: &str) -> String {
        let (position, accepted) = engine::first_exercise(lesson);
        self.expect_position(&position);
        let mut moves = position.legal_moves().into_iter().map(|mv| position.standard_uci(mv));
        moves.find(|uci| !accepted.contains(uci)).expect("some move is wrong")
    }

    /// Moves White's king to the first square that is marked for it.
    pub fn step_king(&self) -> &Self {
        let king = self.attributes("[aria-label$='white king']", "data-square").concat();
        self.tap_square(&king).expect(|player| player.count(".square.dot") > 0, true);
        self.tap_square(&self.attributes(".square.dot", "data-square")[0])
    }
}
