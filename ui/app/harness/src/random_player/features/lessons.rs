use bisaat_app::{
    board::BoardEvent,
    features::lessons::{Action as A, Lessons, Screen, Sheet, Step},
};

use super::*;

fn any_step(rng: &mut SmallRng) -> Step {
    pick(&Vec::from_iter(Step::all()), rng)
}

impl Random for Lessons {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Path, Screen::Lesson]
    }

    fn sheets(_: &Phone, rng: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Game(any_step(rng)), Sheet::Finished]
    }

    fn on_screen(screen: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let step = any_step(rng);
        Some(match (screen, phone.app.sheet(), phone.right_in_lesson()) {
            (_, Some(AnySheet::Lessons(Sheet::Game(step))), _) => {
                among(&[A::Play(step), A::Skip(step)], rng)
            }
            (Screen::Path, ..) => {
                among(&[A::Continue, A::Open(step), A::Unfold(Some(step.unit))], rng)
            }
            (Screen::Lesson, _, Some(mv)) if rng.random_ratio(3, 4) => BoardEvent::Moved(mv).into(),
            (Screen::Lesson, ..) => {
                among(&[A::Hint, A::Next, A::Next, A::Next, A::Continue, A::Leave], rng)
            }
        })
    }
}
