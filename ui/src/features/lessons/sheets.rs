//! The card that ends a lesson, and the one before a game of the path.

use bisaat_app::features::lessons::{Action, Kind, SheetView};
use bisaat_lessons::PATH_STRINGS;
use bisaat_protocol::Bot;

use super::title;
use crate::{board::Diagram, prelude::*, words::chess::bot_name};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let body = with_strings(PATH_STRINGS, memo(self.clone(), body, send));
        let (title, bot) = match *self {
            Self::Game { step, .. } => {
                let bot = step.bot().unwrap_or(Bot::Bilal);
                (t!("unit-game", name = bot_name(bot)), bot)
            }
            Self::Finished { .. } => (t!("exercise-all-done"), Bot::Ustad),
        };
        SheetContent { picture: portrait(Some(bot)), ..SheetContent::new(title, body) }
    }
}

fn body(view: &SheetView, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    match *view {
        SheetView::Game { step, ref start, is_next } => {
            let about = match step.kind {
                Kind::SmallGame => t!(step.plan().small_game.about()),
                _ => t!("unit-game-about"),
            };
            html! {
                <>
                    <div class="small-game">
                        if let Some(start) = start { <Diagram view={(**start).clone()} /> }
                        <p>
                            if start.is_some() { <strong>{ title(step) }</strong>{ " " } }
                            { about }
                        </p>
                    </div>
                    <div class="button-pair">
                        if is_next { { button(t!("unit-skip"), Action::Skip(step)).plain() } }
                        { button(t!("play"), Action::Play(step)).primary() }
                    </div>
                </>
            }
        }
        SheetView::Finished { step, stars: won, next } => html! {
            <>
                <div class="earned">{ stars(won) }<p>{ t!("exercise-earned", stars = won) }</p></div>
                <div class="button-stack">
                    if let Some(next) = next {
                        { button(t!("exercise-onward", title = title(next)), Action::Open(next)).primary() }
                    }
                    <div class="button-pair">
                        { button(t!("again"), Action::Open(step)).plain() }
                        { button(t!("done"), Action::Leave).plain() }
                    </div>
                </div>
            </>
        },
    }
}
