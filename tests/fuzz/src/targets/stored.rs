//! Stored records and the export file: the app opens on anything, plays on from it, and what it
//! then stores and exports is sound.

use std::collections::BTreeMap;

use bisaat_app::{
    AnyAction, AnyNotice, Effect, GeneralNotice,
    features::{
        accounts, analysis,
        backup::{self, ImportError, Notice::ImportFailed},
        history, insights, openings,
        play::Mode,
        puzzles, review, setup,
    },
};
use bisaat_harness::{
    files,
    phone::{Disk, Phone},
    random_player,
};
use bisaat_protocol::{Key, Slot};
use serde_json::Value;

const EXPORT: &str = include_str!("../../../../ui/app/tests/fixtures/data-v1.json");
const STORES: [&str; 5] = [
    include_str!("../../../../ui/app/tests/fixtures/learning-v1.json"),
    include_str!("../../../../ui/app/tests/fixtures/plan-v1.json"),
    include_str!("../../../../ui/app/tests/fixtures/store-v1.json"),
    include_str!("../../../../ui/app/tests/fixtures/games-v2.json"),
    include_str!("../../../../ui/app/tests/fixtures/rooms-v1.json"),
];
const SINGLES: [(&str, &str); 3] = [
    ("accounts", include_str!("../../../../ui/app/tests/fixtures/accounts-v1.json")),
    ("achievements", include_str!("../../../../ui/app/tests/fixtures/achievements-v1.json")),
    ("identities", include_str!("../../../../ui/app/tests/fixtures/identities-v1.json")),
];

/// Each line that is a key, a space and a text is a record. An input with none is a file to import.
pub fn check(input: &[u8]) {
    let (text, mut disk) = (String::from_utf8_lossy(input), Disk::default());
    for (key, record) in text.lines().filter_map(|line| line.split_once(' ')) {
        if Key::try_from(key.to_owned()).is_ok() {
            disk.slots(key).current = Slot::Text(record.to_owned());
        }
    }
    let is_file = disk.records.is_empty();
    let mut phone = Phone::with(disk);
    if is_file {
        files::import(&mut phone, &text);
    }
    if matches!(
        phone.app.notice(),
        Some(AnyNotice::Backup(ImportFailed(_)) | AnyNotice::General(GeneralNotice::Lost(_)))
    ) {
        return;
    }
    use_it(&mut phone, input);

    let notice = phone.reopened().app.notice().cloned();
    assert!(
        matches!(notice, None | Some(AnyNotice::General(GeneralNotice::Newer(_)))),
        "it stored damage: {notice:?}"
    );
    phone.heard.clear();
    phone.act(backup::Action::Export);
    let file = phone.heard.iter().find_map(|effect| match effect {
        Effect::SaveFile { name, draft, .. } if name.ends_with(".json") => {
            phone.transfers.files.get(draft).cloned()
        }
        _ => None,
    });
    let text = file.unwrap_or_else(|| panic!("no export: {:?}", phone.app.notice()));
    let mut other = Phone::new();
    files::check_file(&mut other, &text);
    let notice = other.app.notice();
    assert!(
        matches!(notice, None | Some(AnyNotice::Backup(ImportFailed(ImportError::Newer)))),
        "{notice:?}"
    );
}

/// Wanders from the first screen, and then from each that stored data leads to.
fn use_it(phone: &mut Phone, input: &[u8]) {
    let mut rng = super::chance(input);
    let mut wander_on =
        |phone: &mut Phone| (0..12).for_each(|_| random_player::step(phone, &mut rng));
    random_player::check_view(phone);
    wander_on(phone);
    phone.act(history::Screen::Games);
    phone.wait(100);
    if let Some(id) = phone.history().listed().first().map(|entry| entry.id) {
        phone.act(review::Action::Open(id));
        wander_on(phone);
    }
    let ways_in: [AnyAction; 8] = [
        insights::Screen::Insights.into(),
        openings::Screen::Hub.into(),
        openings::Action::Drill(None).into(),
        analysis::Action::Open.into(),
        accounts::Action::FetchAll.into(),
        review::Action::DrillDue.into(),
        puzzles::Action::Tactics(None).into(),
        setup::Action::StartAnyway(Mode::Computer).into(),
    ];
    for action in ways_in {
        phone.act(action);
        wander_on(phone);
    }
}

pub fn seeds() -> Vec<String> {
    let stores = STORES.into_iter().flat_map(serde_json::from_str::<BTreeMap<String, Value>>);
    let lines = stores.flatten().map(|(key, record)| format!("{key} {record}"));
    let singles = SINGLES.map(|(key, record)| format!("{key} {}", record.trim()));
    let lines: Vec<_> = lines.chain(singles).collect();
    // A game's index and review are read only beside the game.
    let is_of_games =
        |line: &&String| ["finished-", "history-", "review-"].iter().any(|it| line.starts_with(it));
    let games = lines.iter().filter(is_of_games).cloned().collect::<Vec<_>>().join("\n");
    [vec![EXPORT.to_owned(), lines.join("\n"), games], lines].concat()
}
