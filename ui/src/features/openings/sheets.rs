//! The sheets that add lines to a repertoire, annotate them and remove them.

use bisaat_app::{
    board::LatestMove,
    features::openings::{
        Action, Added, MAX_NOTE_CHARS, MAX_PGN_BYTES, MenuView, Sheet, SheetView,
    },
};
use bisaat_repertoire::{MAX_MOVES, Mend, Starter};
use bisaat_rules::{Position, Side};

use crate::{
    prelude::*,
    words::{self, chess::numbered, faults},
};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let grave = |label, action: Action| Button::new(label, send.on(action)).grave();
        match self {
            &Self::Starters(side) => SheetContent::new(
                t!("starters"),
                with_strings("starters", memo(side, starters, send)),
            ),
            &Self::Import(side, ref added) => {
                let (paste, pick) =
                    (send.with(move |pgn| Action::Add(side, pgn)), send.on(Action::PickFile(side)));
                let report = html! { <div class="added">{ added.as_ref().map(|it| report(side, it, send)) }</div> };
                let body = html! {
                    <><PasteBox label={t!("paste-repertoire")} hidden=false is_first={added.is_none()} {paste} {pick} />{ report }</>
                };
                SheetContent::new(t!("from-pgn"), body).about(t!("from-pgn-how"))
            }
            &Self::Adding(done) => {
                let stop = Button::new(t!("stop"), send.on(AnyAction::Back)).plain();
                SheetContent::new(t!("add-lines"), progress(t!("adding"), done, stop))
            }
            Self::Added(side, added) => {
                let done = Button::new(t!("done"), send.on(AnyAction::Back)).primary();
                let body =
                    html! { <><div class="added">{ report(*side, added, send) }</div>{ done }</> };
                SheetContent::new(t!("repertoire-of", side = side.name()), body)
            }
            Self::Menu(view) => menu(view, send),
            Self::Note(latest, text) => {
                let (text, write) = (text.clone(), send.with(Action::Note));
                let body = html! {
                    <>
                        <NoteBox label={t!("note-comment")} rows=4 longest={MAX_NOTE_CHARS} {text} {write} />
                        { Button::new(t!("done"), send.on(AnyAction::Back)).primary() }
                    </>
                };
                SheetContent::new(played(latest), body).about(t!("note-saved"))
            }
            Self::Remove(latest) => {
                let (title, yes) = (
                    t!("remove-title", played = played(latest)),
                    grave(t!("remove-yes"), Action::Remove),
                );
                SheetContent::question(title, t!("remove-about"), t!("cancel"), yes, send)
            }
            &Self::Clear(side, moves) => {
                let (about, yes) = (
                    t!("clear-about", moves = moves),
                    grave(t!("repertoire-clear"), Action::Clear(side)),
                );
                SheetContent::question(t!("clear-title"), about, t!("cancel"), yes, send)
            }
        }
    }
}

fn starters(&side: &Side, send: &Dispatch) -> Html {
    let starter = |starter: Starter| {
        // Its ideas become the player's own notes, in their language.
        let add = send.with(move |_| Action::Add(side, starter.pgn(&|id| words::message(id, &[]))));
        let first = html! { <span class="badge" aria-hidden="true">{ numbered(&Position::default(), &[starter.first]) }</span> };
        let name = starter.name;
        row(first, t!(format!("starter-{name}")), t!(format!("starter-{name}-about")), add)
    };
    html! { <div class="list">{ for Starter::ALL.into_iter().filter(|it| it.side == side).map(starter) }</div> }
}

fn report(side: Side, added: &Added, send: &Dispatch) -> Html {
    if let Some(cause) = &added.unreadable {
        return alert(t!("import-unreadable", cause = cause));
    } else if added.is_too_large {
        return alert(t!("added-too-large", moves = MAX_MOVES, size = MAX_PGN_BYTES >> 20));
    }
    let mend = |Mend { line, position, usual, better }: &Mend| {
        let title =
            t!("mended", better = numbered(position, &[*better]), usual = position.san(*usual));
        let open = send.on(Action::Explore(side, line.clone()));
        row(thumbnail(position), title, numbered(&Position::default(), line), open)
    };
    let (taken, (failed, errors), (slipped, slips)) = (added.taken, &added.failures, &added.slips);
    html! {
        <>
            <div role="status">
                <p><strong>{ t!("added-moves", moves = added.moves) }</strong></p>
                if added.is_built && added.moves == 0 { <p>{ t!("added-nothing") }</p> }
                if taken.bad_moves > 0 { <p>{ t!("added-bad", moves = taken.bad_moves) }</p> }
                if taken.strays > 0 { <p>{ t!("added-strays", games = taken.strays) }</p> }
                if errors.is_empty() && *failed > 0 { <p>{ t!("import-failures", games = *failed) }</p> }
                if !added.mends.is_empty() { <p>{ t!("added-mends", moves = added.mends.len()) }</p> }
            </div>
            if !added.mends.is_empty() { <div class="list">{ for added.mends.iter().map(mend) }</div> }
            { failures(t!("import-failures", games = *failed), errors.iter().map(faults::pgn).collect()) }
            { failures(t!("import-slips", lines = *slipped), slips.iter().map(faults::game).collect()) }
        </>
    }
}

fn menu(view: &MenuView, send: &Dispatch) -> SheetContent {
    let item = |label, icon, action: AnyAction| Button::new(label, send.on(action)).icon(icon);
    let body = html! {
        <div class="menu">
            { item(t!("play-on-computer"), Icon::Play, Action::PlayOn.into()).enabled(view.can_play_on).item() }
            { item(t!("remove-move"), Icon::Delete, Sheet::Remove.into()).enabled(view.is_kept).item() }
        </div>
    };
    SheetContent::new(t!("this-position"), body)
}

fn played(LatestMove { before, mv }: &LatestMove) -> String {
    numbered(before, mv.as_slice())
}
