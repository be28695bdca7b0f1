//! Setting up a position, by hand or from a FEN.

use bisaat_app::{
    App,
    analysis::{Brush, Castling, Editor, EditorAction},
};
use bisaat_rules::{Piece, Role, Side};
use yew::prelude::*;

use crate::{
    board::Board,
    dispatch::Dispatch,
    widgets::{Button, Choice, Icon, choices, page, piece, section, typed},
    words::{
        chess::{role_name, side_name},
        faults,
    },
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let Some(editor) = app.editor() else { return Html::default() };
    let fault = editor.position().err();
    let turn = |side| {
        let choose = send.on(EditorAction::Turn(side));
        let label = t!("side-to-move", side = side_name(side));
        Choice::new(Html::default(), label, editor.turn() == side, choose)
    };
    let rights: Vec<_> =
        Castling::ALL.into_iter().filter_map(|it| right(editor, it, send)).collect();
    let body = html! {
        <>
            <div class="editor">
                <div class="diagram">
                    <Board view={editor.board()} settings={*app.settings()} send={send.clone()} />
                </div>
                { brushes(editor, send) }
            </div>
            { choices("even", t!("whose-move"), Side::BOTH.map(turn)) }
            <div class="button-pair">
                { Button::new(t!("clear-board"), send.on(EditorAction::Clear)).plain() }
                { Button::new(t!("starting-position"), send.on(EditorAction::Reset)).plain() }
            </div>
            if !rights.is_empty() {
                { section(t!("castling-rights"), choices("rights", t!("castling-rights"), rights)) }
            }
            { section(t!("fen"), html! {
                <label class="field">
                    <input
                        type="text"
                        dir="ltr"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        aria-label={t!("fen")}
                        placeholder={t!("paste-fen")}
                        value={editor.fen()}
                        oninput={send.with(|event| EditorAction::Fen(typed(&event)))}
                    />
                </label>
            }) }
        </>
    };
    let footer = html! {
        <>
            <p class="fault" role="status">
                { fault.as_ref().map(|fault| t!("illegal-position", cause = faults::fen(fault))) }
            </p>
            { Button::new(t!("analyse"), send.on(EditorAction::Done)).enabled(fault.is_none()).primary() }
        </>
    };
    page(t!("set-up-title"), body, Some(footer), send)
}

fn brushes(editor: &Editor, send: &Dispatch) -> Html {
    let choice = |brush: Brush| {
        let (picture, label) = match brush {
            Some(Piece { side, role }) => (
                piece(side, role),
                t!("piece-name", side = side_name(side), role = role_name(role)),
            ),
            None => (Icon::Eraser.view(), t!("eraser")),
        };
        Choice {
            content: html! { <>{ picture }<span class="announcer">{ label }</span></> },
            chosen: editor.brush() == brush,
            choose: send.on(EditorAction::Brush(brush)),
        }
    };
    let pieces = Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| Piece { side, role }));
    choices("brushes", t!("piece-set"), pieces.map(Some).chain([None]).map(choice))
}

fn right(editor: &Editor, right: Castling, send: &Dispatch) -> Option<Choice> {
    let granted = editor.castling(right)?;
    let side = side_name(right.side);
    let label = if right.kingside {
        t!("kingside-of", side = side)
    } else {
        t!("queenside-of", side = side)
    };
    Some(Choice::new(
        Html::default(),
        label,
        granted,
        send.on(EditorAction::Castling(right, !granted)),
    ))
}
