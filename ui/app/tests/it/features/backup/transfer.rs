//! Export and import of all of a player's data.

use bisaat_app::{
    AnyAction, AnyNotice, AnySheetView, GeneralNotice,
    features::{
        backup::{self, ImportError},
        play::Mode,
        settings::{self, PieceSet, Setting},
        setup,
    },
};
use bisaat_protocol::Bot;

use bisaat_harness::{
    files::{check_file, export, import, import_pgn, pick_file, saved_file, tournament},
    phone::{Phone, SCHOLARS_MATE},
};

fn one_win() -> String {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.act(Setting::Pieces(PieceSet::Riso));
    phone.exchange(SCHOLARS_MATE);
    export(&mut phone)
}

#[test]
fn a_file_comes_in_however_it_was_saved_again() {
    let text = one_win();
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    let windows = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    for file in [windows, text] {
        let mut phone = Phone::new();
        import(&mut phone, &file);
        let phone = phone.reopened();
        assert_eq!(phone.settings().pieces, PieceSet::Riso);
        assert_eq!(phone.stats().tally(Bot::Bilal).wins, 1);
        assert_eq!(phone.disk.borrow().finished_games(), 1);
    }
}

#[test]
fn a_bad_file_says_why_and_changes_nothing() {
    let text = one_win();
    let damaged = |error: &ImportError| matches!(error, ImportError::Damaged(_));
    type Check = fn(&ImportError) -> bool;
    let cases: [(String, Check); 7] = [
        (String::new(), |error| *error == ImportError::NotOurs),
        ("1. e4 e5 *".into(), |error| *error == ImportError::NotOurs),
        (text.replace("\"version\":1", "\"version\":7"), |error| *error == ImportError::Newer),
        (text.replace("\"version\":1", "\"version\":1.0"), |error| {
            format!("{error:?}").contains("whole number")
        }),
        (text[..text.len() - 40].into(), damaged),
        (text.replace("h5f7", "h5a1"), damaged),
        (text.replace("\"settings\"", "\"../settings\""), damaged),
    ];
    for (file, is_right) in cases {
        let mut phone = Phone::new();
        import(&mut phone, &file);
        let notice = phone.app.notice();
        assert!(
            matches!(notice, Some(AnyNotice::Backup(backup::Notice::ImportFailed(error))) if is_right(error)),
            "{notice:?}"
        );
        assert!(phone.disk.borrow().records.is_empty());
    }
}

#[test]
fn nothing_changes_until_the_player_agrees_and_their_open_game_is_kept() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("e2e4");
    pick_file(&mut phone, &one_win());
    let question = AnySheetView::Backup(backup::SheetView { games: 1 }.into());
    assert_eq!(phone.view().sheet, Some((backup::Sheet::Import.into(), question.into())));
    phone.act(AnyAction::Back);
    phone.act(backup::Action::ConfirmImport);
    assert_eq!(phone.settings().pieces, PieceSet::Staunton);
    // A later start draws other ids than the exporting phone did.
    let mut phone = phone.reopened();
    phone.act(setup::Action::StartAnyway(Mode::TwoPlayers));
    phone.moves("d2d4");
    import(&mut phone, &one_win());
    assert_eq!(phone.sans(), "d4");
}

#[test]
fn an_import_is_called_done_only_once_it_is_saved() {
    let mut phone = Phone::new();
    phone.disk.borrow_mut().full = true;
    import(&mut phone, &one_win());
    phone.act(AnyAction::Dismiss(GeneralNotice::SaveFailed("no space left".into()).into()));
    phone.wait(60_000);
    assert_eq!(phone.app.notice(), Some(&backup::Notice::Importing.into()));
    phone.disk.borrow_mut().full = false;
    phone.act(AnyAction::Retry(GeneralNotice::SaveFailed(String::new()).into()));
    assert_eq!(phone.app.notice(), Some(&backup::Notice::Imported.into()));
}

#[test]
fn an_export_and_an_import_both_show_how_far_they_have_got() {
    let shows_progress = |phone: &mut Phone, action: backup::Action, notice: backup::Notice| {
        let notice = &AnyNotice::from(notice);
        let seen =
            phone.act_watching(action, |it| (it.app.notice().cloned(), it.notice_progress()));
        let shown = seen.iter().filter(|(shown, _)| shown.as_ref() == Some(notice));
        let mut steps: Vec<_> = shown.map(|(_, done)| done.unwrap()).collect();
        steps.dedup();
        assert!(steps.is_sorted() && steps.len() > 3 && steps[0] < 0.2, "{steps:?}");
        assert_ne!(phone.app.notice(), Some(notice));
        assert_eq!(phone.notice_progress(), None);
    };
    let (mut old, mut new) = (Phone::new(), Phone::new());
    import_pgn(&mut old, &tournament(400));
    shows_progress(&mut old, backup::Action::Export, backup::Notice::Exporting);
    let steps = check_file(&mut new, &saved_file(&mut old));
    assert!(steps.is_sorted() && steps.len() > 3, "{steps:?}");
    shows_progress(&mut new, backup::Action::ConfirmImport, backup::Notice::Importing);
    assert_eq!(new.disk.borrow().finished_games(), 400);
}

#[test]
fn a_check_that_is_left_or_fails_late_imports_nothing() {
    let mut old = Phone::new();
    import_pgn(&mut old, &tournament(400));
    let file = export(&mut old);

    let mut phone = Phone::new();
    phone.act(settings::Screen::Settings);
    pick_file(&mut phone, &file);
    phone.act(backup::Action::ConfirmImport);
    assert_eq!(phone.app.notice(), Some(&backup::Notice::Checking.into()));
    phone.act(AnyAction::Back);
    phone.wait(1000);
    assert_eq!((phone.app.notice(), phone.app.sheet()), (None, None));

    import(&mut phone, &file.replace("\"stats\"", "\"strange\""));
    assert!(matches!(
        phone.app.notice(),
        Some(AnyNotice::Backup(backup::Notice::ImportFailed(ImportError::Damaged(_))))
    ));
    assert_eq!(phone.disk.borrow().finished_games(), 0);
}
