//! Reminders: off until asked for, one a day at most, and none for what is done.

use std::time::Duration;

use bisaat_app::{
    AnyAction, AnyScreenView,
    features::{
        puzzles,
        reminders::{Action, HOURS, SettingView},
        review, settings,
        today::NextStep,
    },
};
use bisaat_protocol::{HostEvent, REMINDER_LINK, Slot};
use bisaat_rules::Side;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use bisaat_harness::{
    files::{export, import, import_pgn},
    phone::{Disk, Phone},
    steps::{LADDER, open_latest, open_puzzle},
};

/// It is noon on 7 January.
fn reminded() -> Phone {
    let mut phone = Phone::new();
    phone.act(Action::Turn(true));
    phone
}

/// The day of the month and the hour of each reminder that the phone holds.
fn times(phone: &Phone) -> Vec<(u8, u8)> {
    phone.disk.borrow().reminders.iter().map(|it| (it.date.ymd().2, it.hour)).collect()
}

fn days(from: u8, to: u8, hour: u8) -> Vec<(u8, u8)> {
    (from..=to).map(|day| (day, hour)).collect()
}

fn setting(phone: &mut Phone) -> Option<SettingView> {
    phone.act(settings::Screen::Settings);
    let AnyScreenView::Settings(view) = phone.page() else { panic!("no settings") };
    view.reminders
}

fn solve_daily(phone: &mut Phone) {
    let id = format!("daily-{}", phone.now.today().ymd().2 - 4);
    open_puzzle(phone, puzzles::Action::Today, &id, LADDER);
    phone.moves("b5b7");
    phone.wait(1000);
    phone.moves("a6a8");
    phone.act(AnyAction::Back);
}

fn come_back(phone: &mut Phone, hours: u64) {
    phone.act(AnyAction::Host(HostEvent::Suspended));
    phone.set_time(phone.now.steady + Duration::from_hours(hours));
    phone.act(AnyAction::Host(HostEvent::Resumed));
}

#[test]
fn they_are_off_until_asked_for_and_a_backup_does_not_ask() {
    let mut phone = Phone::new();
    import(&mut phone, &export(&mut reminded()));
    assert_eq!((times(&phone), phone.disk.borrow().times_asked), (vec![], 0));
    (0..2).for_each(|_| phone.act(Action::Turn(true)));
    assert_eq!((times(&phone), phone.disk.borrow().times_asked), (days(7, 13, 17), 1));
    phone.act(Action::Turn(false));
    assert_eq!(times(&phone), []);
    assert_eq!(times(&phone.reopened()), []);
}

#[test]
fn the_setting_says_when_the_system_blocks_them_and_is_absent_where_there_are_none() {
    let mut phone = Phone::with(Disk { may_remind: Some(false), ..Disk::default() });
    assert_eq!(
        setting(&mut phone),
        Some(SettingView { hour: None, warns: true, is_blocked: false })
    );
    phone.act(Action::Turn(true));
    assert_eq!(
        setting(&mut phone),
        Some(SettingView { hour: Some(17), warns: true, is_blocked: true })
    );
    phone.disk.borrow_mut().may_remind = Some(true);
    come_back(&mut phone, 0);
    assert!(!setting(&mut phone).unwrap().is_blocked);

    let mut desktop = Phone::with(Disk { may_remind: None, ..Disk::default() });
    desktop.act(Action::Turn(true));
    assert_eq!((setting(&mut desktop), times(&desktop)), (None, vec![]));
}

#[test]
fn today_has_none_once_the_puzzle_is_solved() {
    let mut phone = reminded();
    solve_daily(&mut phone);
    assert_eq!(times(&phone), days(8, 13, 17));
    come_back(&mut phone, 24);
    assert_eq!(times(&phone), days(8, 14, 17));
}

#[test]
fn mistakes_that_are_due_keep_it_and_a_tap_leads_to_whatever_is_left() {
    let tap = |phone: &mut Phone| phone.act(AnyAction::Host(HostEvent::Link(REMINDER_LINK.into())));
    let mut phone = reminded();
    import_pgn(&mut phone, "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    phone.act(review::Action::Claim(Some(Side::White)));
    come_back(&mut phone, 24);
    tap(&mut phone);
    assert_eq!(phone.app.screen(), puzzles::Screen::Puzzle.into());

    phone.act(AnyAction::Back);
    phone.asked.clear();
    solve_daily(&mut phone);
    let first = phone.disk.borrow().reminders[0];
    assert_eq!((first.date, first.has_daily, first.mistakes), (phone.now.today(), false, 1));
    phone.act(bisaat_app::Tab::Play.root());
    assert_eq!(phone.home().today.step, NextStep::Mistakes(1));
    tap(&mut phone);
    assert_eq!(phone.app.screen(), review::Screen::Drill.into());
}

#[test]
fn a_later_hour_does_not_bring_a_second_on_the_same_day() {
    let mut phone = reminded();
    phone.act(Action::At(13));
    come_back(&mut phone, 2);
    [Action::Turn(false), Action::Turn(true), Action::At(20)]
        .into_iter()
        .for_each(|it| phone.act(it));
    assert_eq!(times(&phone), days(8, 13, 20));
}

#[test]
fn a_flight_west_does_not_bring_a_second_and_a_flight_east_moves_the_days_on() {
    let mut phone = reminded();
    // It showed at 17:00, before the flight, and here it is now 10:00.
    phone.set_time(phone.now.steady + Duration::from_hours(6));
    phone.now.utc_offset_minutes = -8 * 60;
    come_back(&mut phone, 0);
    assert_eq!(times(&phone), days(8, 13, 17));
    phone.now.utc_offset_minutes = 13 * 60;
    come_back(&mut phone, 1);
    assert_eq!(times(&phone), days(8, 14, 17));
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_silence_them() {
    let mut phone = reminded();
    let now = phone.now.wall;
    (0..2).for_each(|_| come_back(&mut phone, 24 * 180));
    phone.now.wall = now;
    come_back(&mut phone, 0);
    assert_eq!(times(&phone), days(7, 13, 17));
}

#[test]
fn version_1_of_the_record_opens() {
    let mut disk = Disk::default();
    disk.slots("reminders").current =
        Slot::Text(include_str!("../../fixtures/reminders-v1.json").into());
    // Today's was at 8:00.
    let phone = Phone::with(disk);
    assert_eq!(times(&phone), days(8, 13, 20));
    assert_eq!(phone.disk.borrow().times_asked, 1, "the record may have come from another phone");
}

/// The phone shows each as its own clock reaches it, and flies only while the app is closed.
#[test]
fn no_day_has_two_however_the_player_travels_and_changes_their_mind() {
    let mut total = 0;
    for seed in 0..20 {
        let (mut phone, mut rng, mut shown) =
            (reminded(), SmallRng::seed_from_u64(seed), Vec::new());
        for _ in 0..60 {
            let flight = rng.random_ratio(1, 3).then(|| rng.random_range(-11..=13) * 60);
            let hours = rng.random_range(1..20);
            let lands_after = rng.random_range(0..hours);
            for hour in 0..hours {
                phone.set_time(phone.now.steady + Duration::from_hours(1));
                if let Some(offset) = flight.filter(|_| hour == lands_after) {
                    phone.now.utc_offset_minutes = offset;
                }
                let now = (phone.now.today(), phone.now.local().time_of_day().as_secs() / 3600);
                let mut disk = phone.disk.borrow_mut();
                let due = disk.reminders.extract_if(.., |it| (it.date, u64::from(it.hour)) <= now);
                shown.extend(due.map(|it| it.date));
            }
            come_back(&mut phone, 0);
            let hour = Action::At(*HOURS.choose(&mut rng).unwrap());
            phone.act(
                *[hour, Action::Turn(true), Action::Turn(rng.random())].choose(&mut rng).unwrap(),
            );
        }
        assert!(shown.is_sorted_by(|earlier, later| earlier < later), "seed {seed}: {shown:?}");
        total += shown.len();
    }
    assert!(total > 200, "only {total} showed");
}
