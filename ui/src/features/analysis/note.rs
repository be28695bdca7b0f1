//! The sheet with a move's words and marks, and what can be done with its line.

use bisaat_app::features::analysis::{Annotate, MAX_COMMENT_CHARS, NoteView};
use bisaat_rules::tree::{MOVE_MARKS, Mark, POSITION_MARKS, sign};

use crate::{prelude::*, words::chess::numbered};

pub fn sheet(note: &NoteView, send: &Dispatch) -> SheetContent {
    let chip = |mark: Mark| Choice {
        content: html! {
            <>
                <span dir="ltr" aria-hidden="true">{ sign(mark) }</span>
                <span class="announcer">{ t!("mark-meaning", mark = mark) }</span>
            </>
        },
        chosen: note.marks.contains(&mark),
        choose: send.on(Annotate::Mark(mark)),
    };
    let item =
        |label, icon, change: Annotate| Button::new(label, send.on(change)).icon(icon).item();
    let meanings = note.marks.iter().map(|&mark| t!("mark-meaning", mark = mark));
    let about =
        Some(crate::words::list(meanings.filter(|it| !it.is_empty()))).filter(|it| !it.is_empty());
    let body = html! {
        <>
            <Words key={note.node.0} lead={note.lead.clone()} text={note.text.clone()} send={send.clone()} />
            if note.latest.mv.is_some() {
                { choices("marks", t!("marks-of-move"), MOVE_MARKS.map(chip)) }
                { choices("marks of-position", t!("marks-of-position"), POSITION_MARKS.map(chip)) }
            }
            if note.can_promote || note.can_delete {
                <div class="menu">
                    if note.can_promote { { item(t!("line-promote"), Icon::Promote, Annotate::Promote) } }
                    if note.can_make_main { { item(t!("line-make-main"), Icon::Star, Annotate::MakeMain) } }
                    if note.can_delete { { item(t!("line-delete"), Icon::Delete, Annotate::Delete) } }
                </div>
            }
            { Button::new(t!("done"), send.on(AnyAction::Back)).primary() }
        </>
    };
    let title = note
        .latest
        .mv
        .map_or_else(|| t!("note-at-start"), |mv| numbered(&note.latest.before, &[mv]));
    // There is always a line here, so that choosing a mark moves nothing.
    SheetContent::new(title, body).about(about.unwrap_or_else(|| t!("note-saved")))
}

#[derive(PartialEq, Properties)]
struct Props {
    lead: Option<String>,
    text: String,
    send: Dispatch,
}

/// The box for the words before the move stays, even when they have been deleted.
#[component]
fn Words(Props { lead, text, send }: &Props) -> Html {
    let first_lead = use_memo((), |()| lead.clone());
    let area = |text: &str, label: String, rows: u8, change: fn(String) -> Annotate| {
        html! { <NoteBox {label} {rows} longest={MAX_COMMENT_CHARS} text={text.to_owned()} write={send.with(change)} /> }
    };
    html! {
        <>
            if let Some(lead) = &*first_lead { { area(lead, t!("note-lead"), 1, Annotate::Lead) } }
            { area(text, t!("note-comment"), 3, Annotate::Comment) }
        </>
    }
}
