//! Nothing is lost: damaged, newer and unreadable records, a full disk, and two tabs.

use bisaat_app::{
    AnyAction, AnyNotice, GeneralNotice, Subject,
    features::{
        backup::{self, ImportError},
        history, home, inbox,
        play::Mode,
        settings::{BoardTheme, Setting},
        setup,
    },
};
use bisaat_protocol::{Bot, HostEvent, Slot};

use bisaat_harness::phone::{Disk, FOOLS_MATE, Phone, SCHOLARS_MATE};

fn after_three_plies() -> Phone {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange("e2e4 e7e5 g1f3");
    phone
}

fn stored_text(phone: &Phone) -> String {
    let Slot::Text(text) = phone.disk.borrow_mut().slots("bot-game").current.clone() else {
        panic!("the game was not saved")
    };
    text
}

#[test]
fn a_kill_resumes_the_game_and_the_bot_replies() {
    let mut phone = after_three_plies().reopened();
    phone.bot_plays("b8c6");
    assert_eq!((phone.sans().as_str(), phone.app.notice()), ("e4 e5 Nf3 Nc6", None));
}

#[test]
fn each_kind_of_damage_falls_back_to_the_backup_and_is_kept_aside() {
    let sound = stored_text(&after_three_plies());
    let damages = [
        String::new(),
        "\0".repeat(300),
        "[]".into(),
        sound[..sound.len() / 2].into(),
        sound.replace("g1f3", "g1g3"),
        sound.replace("bilal", "nobody"),
        sound.replace("\"version\":2", "\"version\":0"),
    ];
    for damage in damages.map(Slot::Text) {
        let phone = after_three_plies();
        phone.disk.borrow_mut().slots("bot-game").current = damage.clone();
        let phone = phone.reopened();
        assert_eq!(
            phone.app.notice(),
            Some(&GeneralNotice::Restored(Subject::GAME).into()),
            "{damage:?}"
        );
        assert_eq!(phone.disk.borrow().aside, [damage]);
        let again = phone.reopened();
        assert_eq!((again.sans().as_str(), again.app.notice()), ("e4 e5", None));
    }
}

#[test]
fn with_both_copies_damaged_the_rest_of_the_data_stays() {
    let mut phone = after_three_plies();
    phone.act(Setting::Board(BoardTheme::Wood));
    {
        let mut disk = phone.disk.borrow_mut();
        let slots = disk.slots("bot-game");
        (slots.current, slots.backup) = (Slot::Text("{".into()), Slot::Text("}".into()));
    }
    let phone = phone.reopened();
    assert_eq!(phone.app.notice(), Some(&GeneralNotice::Lost(Subject::GAME).into()));
    assert_eq!(
        (phone.app.screen(), phone.settings().board),
        (home::Screen::Home.into(), BoardTheme::Wood)
    );
    assert_eq!(phone.disk.borrow().aside.len(), 2);
}

#[test]
fn a_newer_or_unreadable_record_is_never_written_over() {
    let cases = [
        (
            Slot::Text(r#"{"version":3,"shape":"unknown"}"#.into()),
            GeneralNotice::Newer(Subject::GAME).into(),
        ),
        (Slot::Unreadable("denied".into()), GeneralNotice::Unreadable("denied".into()).into()),
    ];
    for (slot, notice) in cases {
        let mut disk = Disk::default();
        disk.slots("bot-game").current = slot.clone();
        let mut phone = Phone::with(disk);
        phone.act(setup::Action::Start(Mode::Computer));
        phone.exchange("e2e4 e7e5");
        assert_eq!((phone.sans().as_str(), phone.app.notice()), ("e4 e5", Some(&notice)));
        assert_eq!(phone.disk.borrow_mut().slots("bot-game").current, slot);
    }
}

#[test]
fn a_failed_save_is_shown_until_a_later_one_works() {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.disk.borrow_mut().full = true;
    phone.exchange(SCHOLARS_MATE);
    let notice = GeneralNotice::SaveFailed("no space left".into()).into();
    assert_eq!(phone.app.notice(), Some(&notice));
    phone.disk.borrow_mut().full = false;
    phone.act(Setting::Sounds(false));
    assert_eq!(phone.app.notice(), None);
    assert_eq!(phone.disk.borrow().finished_games(), 1);
    assert_eq!(phone.reopened().stats().tally(Bot::Bilal).wins, 1);
}

#[test]
fn one_fault_in_many_records_is_put_away_with_one_tap() {
    let kinds: [fn(String) -> AnyNotice; 9] = [
        |cause| GeneralNotice::SaveFailed(cause).into(),
        |cause| GeneralNotice::Unreadable(cause).into(),
        |cause| GeneralNotice::EngineFailed(cause).into(),
        |cause| GeneralNotice::CopyFailed(cause).into(),
        |cause| GeneralNotice::ExportFailed(cause).into(),
        |cause| history::Notice::DeleteFailed(cause).into(),
        |cause| inbox::Notice::Unreadable(cause).into(),
        |cause| history::Notice::GameUnreadable(cause).into(),
        |cause| backup::Notice::ImportFailed(ImportError::Unreadable(cause)).into(),
    ];
    for kind in kinds {
        let mut phone = Phone::new();
        phone.tell(kind("stats.json: no space left".into()));
        phone.tell(kind("setup.json: no space left".into()));
        phone.act(AnyAction::Dismiss(phone.app.notice().unwrap().clone()));
        assert_eq!(phone.app.notice(), None);
    }
}

#[test]
fn two_tabs_keep_each_others_results_and_settings() {
    let mut first = Phone::new();
    let mut second = first.reopened();
    first.act(Setting::Board(BoardTheme::Cobalt));
    second.act(Setting::Sounds(false));
    for (tab, game) in [(&mut first, SCHOLARS_MATE), (&mut second, FOOLS_MATE)] {
        tab.act(setup::Action::Start(Mode::Computer));
        tab.exchange(game);
    }
    let third = first.reopened();
    let (tally, settings) = (third.stats().tally(Bot::Bilal), third.settings());
    assert_eq!((tally.wins, tally.losses, third.disk.borrow().finished_games()), (1, 1, 2));
    assert_eq!((settings.board, settings.sounds), (BoardTheme::Cobalt, false));
}

#[test]
fn a_tab_that_comes_back_catches_up_with_the_game() {
    let mut first = after_three_plies();
    first.act(AnyAction::Host(HostEvent::Suspended));
    first.reopened().bot_plays("g8f6");
    first.act(AnyAction::Host(HostEvent::Resumed));
    assert_eq!(first.sans(), "e4 e5 Nf3 Nf6");
}
