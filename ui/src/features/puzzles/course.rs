//! The course's puzzles, in order.

use bisaat_app::features::puzzles::{Action, CourseView};
use bisaat_puzzles::{COURSE_LENGTH, Grade, course_order, course_place};

use crate::prelude::*;

pub fn draw(course: &CourseView, send: &Dispatch) -> Html {
    let step = |(number, &(grade, open)): (u16, &(Option<Grade>, bool))| {
        let (class, icon, state) = match grade {
            Some(Grade::Clean) => ("solved", Some(Icon::Star), t!("step-clean")),
            Some(Grade::Helped) => ("solved", Some(Icon::Check), t!("step-solved")),
            Some(Grade::Shown) => ("shown", Some(Icon::Eye), t!("step-shown")),
            None if open => ("next", None, t!("step-open")),
            None => ("locked", None, t!("step-locked")),
        };
        html! {
            <button
                type="button"
                class={classes!("cell", class)}
                aria-label={t!("course-step", number = course_place(number), state = state)}
                disabled={!open}
                onclick={send.on(Action::Course(number))}
            >
                { course_place(number) }{ icon.map(Icon::view) }
            </button>
        }
    };
    let body = html! {
        <>
            <div class="progress">
                <p>{ t!("course-about") }</p>
                <Meter filled={f64::from(course.solved) / f64::from(COURSE_LENGTH)} />
                <small>{ t!("course-progress", solved = course.solved, all = COURSE_LENGTH) }</small>
            </div>
            <div class="steps">{ for course_order().zip(&course.steps).map(step) }</div>
        </>
    };
    let onward = course.next.map(|number| {
        Button::new(
            t!("solve-number", number = course_place(number)),
            send.on(Action::Course(number)),
        )
    });
    page(t!("course"), body, onward.map(Button::primary), send)
}
