//! The player is told when their data may not be safe.

use bisaat_app::{
    AnyAction,
    features::{history, home, play::Mode, safety::AcceptRisk, settings, setup},
};
use bisaat_protocol::{HostEvent, Risk};

use bisaat_harness::{
    files::{export, import, import_pgn, tournament},
    phone::{Disk, Phone, SCHOLARS_MATE},
};

#[test]
fn an_import_that_is_cut_off_says_so_once_and_can_be_finished() {
    let (pgn, mut old) = (tournament(60), Phone::new());
    import_pgn(&mut old, &pgn);
    assert_eq!(old.reopened().app.notice(), None);
    let backup = export(&mut old);
    let ways: [&dyn Fn(&mut Phone); 2] =
        [&|phone| import_pgn(phone, &pgn), &|phone| import(phone, &backup)];
    for bring_in in ways {
        let mut phone = Phone::new();
        phone.writes_left = Some(30);
        bring_in(&mut phone);
        let mut phone = phone.reopened();
        assert_eq!(phone.app.notice(), Some(&history::Notice::ImportCutOff.into()));
        assert_eq!(phone.reopened().app.notice(), None);
        bring_in(&mut phone);
        assert_eq!(phone.disk.borrow().finished_games(), 60);
        assert_ne!(phone.app.notice(), Some(&history::Notice::ImportCutOff.into()));
    }
}

#[test]
fn a_browser_that_may_drop_the_data_is_named_once_there_is_something_to_lose() {
    let in_settings_and_on_home = |phone: &mut Phone| {
        phone.act(settings::Screen::Settings);
        let in_settings = phone.settings_page().risk;
        phone.act(home::Screen::Home);
        [in_settings, phone.home().risk]
    };
    let mut phone = Phone::with(Disk { risk: Some(Risk::Week), ..Disk::default() });
    assert_eq!(in_settings_and_on_home(&mut phone), [None; 2]);
    phone.act(setup::Action::Start(Mode::Computer));
    phone.exchange(SCHOLARS_MATE);
    assert_eq!(in_settings_and_on_home(&mut phone), [Some(Risk::Week); 2]);
    phone.act(AcceptRisk);
    let mut phone = phone.reopened();
    assert_eq!(in_settings_and_on_home(&mut phone), [Some(Risk::Week), None]);
    phone.wait(31 * 24 * 3_600_000);
    phone.act(AnyAction::Host(HostEvent::Resumed));
    assert_eq!(phone.home().risk, Some(Risk::Week));
}
