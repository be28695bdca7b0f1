//! The reference, and the rules card that is made of one of its chapters.

use bisaat_app::features::learn::{
    Action, Chapter, ChapterView, Crop, Figure, Practice, Screen, ScreenView, Section,
};
use bisaat_rules::{Role, Side, pawns_worth};

use crate::{
    board::Diagram,
    prelude::*,
    words::chess::{role_id, role_title},
};

impl DrawScreen for ScreenView {
    fn draw(&self, send: &Dispatch) -> Html {
        let Self::Chapter(view) = self else { return contents(send) };
        let body = with_strings("learn", memo(ChapterView::clone(view), chapter, send));
        page(title(view.chapter), body, None, send)
    }
}

impl DrawSheet for ChapterView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        SheetContent::new(t!("rules"), with_strings("learn", memo(self.clone(), rules_card, send)))
    }
}

fn contents(send: &Dispatch) -> Html {
    let entry = |(chapter, role): (Chapter, Role)| {
        let picture = html! { <span class="portrait">{ piece(Side::White, role) }</span> };
        let about = t!(format!("chapter-{}-about", chapter.name()));
        row(picture, title(chapter), about, send.on(Screen::Chapter(chapter)))
    };
    let emblems = [Role::Pawn, Role::Knight, Role::Rook, Role::King, Role::Bishop, Role::Queen];
    let entries = Chapter::ALL.into_iter().zip(emblems).map(entry);
    page(t!("reference"), html! { <div class="list">{ for entries }</div> }, None, send)
}

fn chapter(view: &ChapterView, send: &Dispatch) -> Html {
    let onward = view.chapter.next().map(|next| {
        Button::new(t!("next-chapter", title = title(next)), send.on(Screen::Chapter(next))).plain()
    });
    html! { <>{ sections(view, send) }{ onward }</> }
}

fn rules_card(view: &ChapterView, send: &Dispatch) -> Html {
    let all = Button::new(t!("all-lessons"), send.on(Screen::Contents));
    html! { <>{ sections(view, send) }{ all.plain() }</> }
}

fn title(chapter: Chapter) -> String {
    t!(format!("chapter-{}", chapter.name()))
}

fn sections(view: &ChapterView, send: &Dispatch) -> Html {
    let section = |&Section { name, figure }: &Section| {
        let figure = match figure {
            Figure::None => Html::default(),
            Figure::Values => values(),
            Figure::Practice => practice(view, send),
            Figure::Diagram(diagram) => html! {
                <div class="diagram" data-crop={crop_name(diagram.crop)}>
                    <Diagram view={diagram.board()} label={t!(format!("learn-{name}-figure"))} />
                </div>
            },
        };
        html! {
            <section class="lesson">
                <h2>{ t!(format!("learn-{name}")) }</h2>
                <p>{ t!(format!("learn-{name}-text")) }</p>
                { figure }
            </section>
        }
    };
    view.chapter.sections().iter().map(section).collect()
}

fn crop_name(crop: Crop) -> &'static str {
    match crop {
        Crop::Whole => "whole",
        Crop::TopHalf => "top-half",
        Crop::TopEdge => "top-edge",
        Crop::BottomEdge => "bottom-edge",
    }
}

fn values() -> Html {
    let value = |role: Role| {
        html! {
            <li>{ piece(Side::White, role) }<small>{ role_title(role) }</small><strong>{ pawns_worth(role) }</strong></li>
        }
    };
    let traded = Role::ALL.into_iter().filter(|&role| role != Role::King);
    html! { <ul class="values">{ for traded.map(value) }</ul> }
}

fn practice(view: &ChapterView, send: &Dispatch) -> Html {
    let practice = &view.practice;
    let lesson = practice.lesson();
    let choice = |role| {
        let choose = send.on(Action::Practise(role));
        Choice::new(piece(Side::White, role), role_title(role), role == lesson, choose)
    };
    let (label, role) = match practice.next_lesson().filter(|_| practice.left() == 0) {
        Some(next) => (t!("next-chapter", title = role_title(next)), next),
        None => (t!("start-again"), lesson),
    };
    html! {
        <div class="practice">
            { choices("roles", t!("piece-set"), Practice::ORDER.map(choice)) }
            <p>{ t!(format!("role-{}-moves", role_id(lesson))) }</p>
            <div class="diagram">{ board(&view.board, role_id(lesson), send) }</div>
            <div class="practice-status">
                <p role="status">{ t!("practice-left", left = practice.left()) }</p>
                { Button::new(label, send.on(Action::Practise(role))).plain() }
            </div>
        </div>
    }
}
