//! Settings, with a live preview, and the player's data.

use bisaat_app::{
    Action, App, Appearance, BoardTheme, Language, PieceSet, Screen, Seating, Setting, Settings,
    board::BoardView,
};
use bisaat_protocol::Risk;
use bisaat_rules::{DrawRule, Game, Position, Role, Side};
use yew::prelude::*;

use super::sheets::Content;
use crate::{
    board::Diagram,
    dispatch::Dispatch,
    page::{board_name, pieces_name},
    widgets::{Button, Choice, Icon, choices, page, piece, row, section, switch},
    words::own_name,
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let settings = app.settings();
    let toggle = |label, about, on: bool, setting: fn(bool) -> Setting| {
        switch(label, about, on, send.on(setting(!on)))
    };
    let list = |rows: &[Html]| html! { <div class="list">{ for rows.iter().cloned() }</div> };
    let feel = [
        toggle(t!("coordinates"), None, settings.coordinates, Setting::Coordinates),
        toggle(
            t!("move-hints"),
            Some(t!("move-hints-about")),
            settings.move_hints,
            Setting::MoveHints,
        ),
        toggle(t!("sounds"), None, settings.sounds, Setting::Sounds),
        toggle(t!("haptics"), Some(t!("haptics-about")), settings.haptics, Setting::Haptics),
    ];
    let play = [
        toggle(
            t!("auto-queen"),
            Some(t!("auto-queen-about")),
            settings.auto_queen,
            Setting::AutoQueen,
        ),
        toggle(t!("premoves"), Some(t!("premoves-about")), settings.premoves, Setting::Premoves),
        toggle(t!("remarks"), Some(t!("remarks-about")), settings.remarks, Setting::Remarks),
        toggle(t!("confirm-resign"), None, settings.confirm_resign, Setting::ConfirmResign),
        toggle(
            t!("seating-auto-flip"),
            Some(t!("auto-flip-about")),
            settings.seating == Seating::AutoFlip,
            Setting::AutoFlip,
        ),
        toggle(
            t!("evaluation-bar"),
            Some(t!("evaluation-bar-about")),
            settings.evaluation_bar,
            Setting::EvaluationBar,
        ),
        toggle(
            t!("draws-by-claim"),
            Some(t!("draws-by-claim-about")),
            settings.draws_by_claim,
            Setting::DrawsByClaim,
        ),
    ];
    let mut data = vec![
        row(Icon::Export.view(), t!("export"), t!("export-about"), send.on(Action::Export)),
        row(Icon::Import.view(), t!("import"), t!("import-about"), send.on(Action::Import)),
    ];
    if app.identity().is_some() {
        let (title, about) = (t!("profile-settings"), t!("profile-settings-about"));
        data.push(row(Icon::Globe.view(), title, about, send.on(Screen::Profile(None))));
    }
    let body = html! {
        <>
            <div class="previewed">
                <div class="preview" data-crop="bottom-half">
                    <Diagram view={preview()} coordinates={settings.coordinates} label={t!("preview")} />
                </div>
                { section(t!("board-theme"), boards(settings, send)) }
                { section(t!("piece-set"), piece_sets(settings, send)) }
                { section(t!("appearance"), appearances(settings, send)) }
                { section(t!("language"), languages(settings, send)) }
                { section(t!("sight-and-sound"), list(&feel)) }
            </div>
            { section(t!("playing"), list(&play)) }
            { section(t!("your-data"), html! {
                <>{ list(&data) }if let Some(risk) = app.risk() { <p class="footnote">{ advice(risk) }</p> }</>
            }) }
            { super::about::entries(send) }
        </>
    };
    page(t!("settings"), body, None, send)
}

/// How two players share the device, with a line about the way that is chosen.
pub fn seating(settings: &Settings, send: &Dispatch) -> Html {
    let all = [
        (Seating::AutoFlip, Icon::AutoFlip, t!("seating-auto-flip"), t!("seating-auto-flip-about")),
        (Seating::Tabletop, Icon::Tabletop, t!("seating-tabletop"), t!("seating-tabletop-about")),
        (Seating::Fixed, Icon::Fixed, t!("seating-fixed"), t!("seating-fixed-about")),
    ];
    let about = all.iter().find(|way| way.0 == settings.seating).map(|way| way.3.clone());
    let all = all.map(|(way, icon, label, _)| {
        Choice::new(icon.view(), label, way == settings.seating, send.on(Setting::Seating(way)))
    });
    html! { <>{ choices("stacked", t!("seating"), all) }<p class="footnote">{ about }</p></> }
}

/// For Home, where the browser is likely to drop the player's data.
pub fn risk_card(app: &App, send: &Dispatch) -> Option<Html> {
    let risk = app.pressing_risk()?;
    Some(html! {
        <section class="risk">
            <h2>{ t!("risk-title") }</h2>
            <p class="footnote">{ advice(risk) }</p>
            <div class="button-pair">
                { Button::new(t!("risk-later"), send.on(Action::AcceptRisk)).plain() }
                { Button::new(t!("export"), send.on(Action::Export)).primary() }
            </div>
        </section>
    })
}

fn advice(risk: Risk) -> String {
    match risk {
        Risk::LowSpace => t!("risk-low-space"),
        Risk::Week => t!("risk-week"),
        Risk::InsideApp => t!("risk-inside-app"),
    }
}

pub fn confirm_import(app: &App, send: &Dispatch) -> Content {
    let about = t!("import-question", games = app.games_to_import());
    let yes = Button::new(t!("import-confirm"), send.on(Action::ConfirmImport)).primary();
    Content::question(t!("import-title"), about, t!("cancel"), yes, send)
}

/// A lively opening, so that both sides' pieces and the last move's tint show in four ranks.
fn preview() -> BoardView {
    let mut game = Game::new(Position::default(), DrawRule::Automatic);
    for uci in "e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 b1c3 f8b4".split(' ') {
        let played = game.position().parse_uci(uci).map(|mv| game.play(mv));
        debug_assert_eq!(played, Ok(Ok(())));
    }
    BoardView::of_game(&game, game.plies().len(), Side::White)
}

fn boards(settings: &Settings, send: &Dispatch) -> Html {
    let all = [
        (BoardTheme::Paper, t!("board-paper")),
        (BoardTheme::Wood, t!("board-wood")),
        (BoardTheme::Cobalt, t!("board-cobalt")),
        (BoardTheme::Mughal, t!("board-mughal")),
    ];
    let all = all.map(|(board, label)| {
        let swatch = html! { <span class="swatch" data-board={board_name(board)} /> };
        Choice::new(swatch, label, board == settings.board, send.on(Setting::Board(board)))
    });
    choices("stacked", t!("board-theme"), all)
}

fn piece_sets(settings: &Settings, send: &Dispatch) -> Html {
    let all = [(PieceSet::Staunton, t!("pieces-staunton")), (PieceSet::Riso, t!("pieces-riso"))];
    let all = all.map(|(set, label)| {
        let sample = html! {
            <span class="sample" data-pieces={pieces_name(set)}>
                { piece(Side::White, Role::King) }
                { piece(Side::Black, Role::Knight) }
                { piece(Side::White, Role::Rook) }
            </span>
        };
        Choice::new(sample, label, set == settings.pieces, send.on(Setting::Pieces(set)))
    });
    choices("stacked", t!("piece-set"), all)
}

fn appearances(settings: &Settings, send: &Dispatch) -> Html {
    let all = [
        (Appearance::System, t!("appearance-system")),
        (Appearance::Light, t!("appearance-light")),
        (Appearance::Dark, t!("appearance-dark")),
    ];
    let all = all.map(|(look, label)| {
        let choose = send.on(Setting::Appearance(look));
        Choice::new(Html::default(), label, look == settings.appearance, choose)
    });
    choices("even", t!("appearance"), all)
}

fn languages(settings: &Settings, send: &Dispatch) -> Html {
    let choice = |language| Choice {
        content: match language {
            Language::System => html! { <span>{ t!("language-system") }</span> },
            _ => html! { <span lang={language.tag()}>{ own_name(language) }</span> },
        },
        chosen: language == settings.language,
        choose: send.on(Setting::Language(language)),
    };
    choices(
        "even",
        t!("language"),
        [Language::System].into_iter().chain(Language::SPOKEN).map(choice),
    )
}
