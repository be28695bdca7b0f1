//! Settings, with a live preview, and the player's data.

use bisaat_app::features::{
    online, relays,
    settings::{
        Appearance, BoardTheme, Choices, Language, Notice, PieceSet, ScreenView, Seating, Setting,
    },
};
use bisaat_rules::{Role, Side};

use super::{backup, reminders};
use crate::{
    board::Diagram,
    page::{board_name, pieces_name},
    prelude::*,
    words::own_name,
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("settings");

    const FOLLOWS_LANGUAGE: bool = true;

    fn draw(&self, send: &Dispatch) -> Html {
        screen(self, send)
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::LanguageMissing => t!("notice-language-missing"),
        }
    }
}

fn screen(view: &ScreenView, send: &Dispatch) -> Html {
    let settings = &view.choices;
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
    let relays =
        row(Icon::Nearby.view(), t!("relays"), t!("relays-about"), send.on(relays::Screen::List));
    let mut data = backup::rows(send);
    if view.has_profile {
        let (title, about) = (t!("profile-settings"), t!("profile-settings-about"));
        data.push(row(Icon::Globe.view(), title, about, send.on(online::Screen::Profile(None))));
    }
    let body = html! {
        <>
            <div class="previewed">
                <div class="preview" data-crop="bottom-half">
                    <Diagram view={view.preview.clone()} label={t!("preview")} />
                </div>
                { section(t!("board-theme"), boards(settings, send)) }
                { section(t!("piece-set"), piece_sets(settings, send)) }
                { section(t!("appearance"), appearances(settings, send)) }
                { section(t!("language"), languages(settings, send)) }
                { section(t!("sight-and-sound"), list(&feel)) }
            </div>
            { section(t!("playing"), list(&play)) }
            { view.reminders.map(|it| reminders::setting(it, send)) }
            if view.has_relays { { list(&[relays]) } }
            { section(t!("your-data"), html! { <>{ list(&data) }{ view.risk.map(super::safety::advice) }</> }) }
            { super::about::entries(send) }
        </>
    };
    page(t!("settings"), body, None, send)
}

/// How two players share the device, with a line about the way that is chosen.
pub fn seating(chosen: Seating, send: &Dispatch) -> Html {
    let all = [
        (Seating::AutoFlip, Icon::AutoFlip, t!("seating-auto-flip"), t!("seating-auto-flip-about")),
        (Seating::Tabletop, Icon::Tabletop, t!("seating-tabletop"), t!("seating-tabletop-about")),
        (Seating::Fixed, Icon::Fixed, t!("seating-fixed"), t!("seating-fixed-about")),
    ];
    let about = all.iter().find(|way| way.0 == chosen).map(|way| way.3.clone());
    let all = all.map(|(way, icon, label, _)| {
        Choice::new(icon.view(), label, way == chosen, send.on(Setting::Seating(way)))
    });
    html! { <>{ choices("stacked", t!("seating"), all) }<p class="footnote">{ about }</p></> }
}

fn boards(settings: &Choices, send: &Dispatch) -> Html {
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

fn piece_sets(settings: &Choices, send: &Dispatch) -> Html {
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

fn appearances(settings: &Choices, send: &Dispatch) -> Html {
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

fn languages(settings: &Choices, send: &Dispatch) -> Html {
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
