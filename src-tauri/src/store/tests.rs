//! The store on a real disk, also under kills and against a second process.

use std::{
    env, fs,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use bisaat_protocol::{Key, Record, SaveError, Slot, Slots, Which};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::{Folder, folder::MAX_RECORD_BYTES};

fn game() -> Key {
    "game".to_owned().try_into().unwrap()
}

fn record(revision: u32) -> Record {
    Record { version: 1, revision, data: json!({ "moves": "e4 ".repeat(2000) }) }
}

fn text(revision: u32) -> String {
    serde_json::to_string(&record(revision)).unwrap()
}

fn save(folder: &Folder, revision: u32) -> Result<(), SaveError> {
    save_with(folder, revision, |path| fs::write(path, text(revision)))
}

fn save_with(
    folder: &Folder,
    revision: u32,
    write: impl Fn(&Path) -> io::Result<()>,
) -> Result<(), SaveError> {
    folder.save(&[(game(), record(revision))], |path, _| write(path)).remove(0)
}

fn saved(current: u32, backup: u32) -> Slots {
    Slots { current: Slot::Text(text(current)), backup: Slot::Text(text(backup)) }
}

fn folder_after(saves: u32) -> (TempDir, Folder) {
    let directory = tempdir().unwrap();
    let folder = Folder::new(directory.path().into());
    (1..=saves).for_each(|revision| save(&folder, revision).unwrap());
    (directory, folder)
}

fn revision_in(slot: &Slot) -> u32 {
    match slot {
        Slot::Missing => 0,
        Slot::Text(text) => serde_json::from_str::<Record>(text).unwrap().revision,
        Slot::Unreadable(cause) => panic!("{cause}"),
    }
}

#[test]
fn a_first_run_finds_nothing_and_its_first_save_makes_the_folder() {
    let directory = tempdir().unwrap();
    let folder = Folder::new(directory.path().join("not/yet"));
    assert_eq!((folder.load(&game()), folder.keys()), (Slots::default(), Ok(vec![])));
    save(&folder, 1).unwrap();
    assert_eq!(folder.load(&game()), Slots { current: Slot::Text(text(1)), backup: Slot::Missing });
}

#[test]
fn the_backup_is_the_save_before() {
    let (_directory, folder) = folder_after(3);
    assert_eq!(folder.load(&game()), saved(3, 2));
}

#[test]
fn a_stale_save_is_refused_with_what_is_stored() {
    let (_directory, folder) = folder_after(2);
    assert_eq!(save(&folder, 2), Err(SaveError::Conflict(text(2))));
    assert_eq!(folder.load(&game()), saved(2, 1));
}

#[test]
fn each_record_of_one_save_stands_or_falls_alone() {
    let (_directory, folder) = folder_after(2);
    let key = |name: &str| Key::try_from(name.to_owned()).unwrap();
    let records =
        [(key("a"), record(1)), (game(), record(2)), (key("b"), record(7)), (key("c"), record(3))];
    let outcomes = folder.save(&records, |path, record| match record.revision {
        7 => Err(io::Error::other("no space left")),
        revision => fs::write(path, text(revision)),
    });
    let full = SaveError::Failed("b.json: no space left".into());
    assert_eq!(outcomes, [Ok(()), Err(SaveError::Conflict(text(2))), Err(full), Ok(())]);
    assert_eq!(records.map(|(key, _)| revision_in(&folder.load(&key).current)), [1, 2, 0, 3]);
}

#[test]
fn a_record_from_a_newer_version_is_never_overwritten() {
    let (directory, folder) = folder_after(0);
    let (path, newer) = (directory.path().join("game.json"), r#"{"version":2,"unknown":true}"#);
    fs::write(&path, newer).unwrap();
    assert_eq!(save(&folder, 9), Err(SaveError::Newer));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_write_that_fails_half_way_changes_nothing() {
    let (directory, folder) = folder_after(2);
    let files = || fs::read_dir(directory.path()).unwrap().count();
    let before = files();
    let outcome = save_with(&folder, 3, |path| {
        fs::write(path, &text(3)[..100])?;
        Err(io::Error::other("no space left"))
    });
    assert_eq!(outcome, Err(SaveError::Failed("game.json: no space left".into())));
    assert_eq!((folder.load(&game()), files()), (saved(2, 1), before));
}

#[test]
fn a_record_too_large_to_load_again_is_not_saved() {
    let (_directory, folder) = folder_after(2);
    let huge = |path: &Path| fs::File::create(path)?.set_len(MAX_RECORD_BYTES + 1);
    let refusal = "game.json: the file is over the limit of 64 MB";
    assert_eq!(save_with(&folder, 3, huge), Err(SaveError::Failed(refusal.into())));
    assert_eq!(folder.load(&game()), saved(2, 1));
}

#[test]
fn a_copy_that_cannot_be_read_is_reported_and_not_replaced() {
    let (directory, folder) = folder_after(2);
    let path = directory.path().join("game.json");
    fs::File::create(&path).unwrap().set_len(MAX_RECORD_BYTES + 1).unwrap();
    let cause = "game.json: the file is over the limit of 64 MB".to_owned();
    assert_eq!(save(&folder, 3), Err(SaveError::Failed(cause.clone())));
    assert_eq!(folder.load(&game()), Slots { current: Slot::Unreadable(cause), ..saved(2, 1) });
}

#[test]
fn every_damaged_copy_is_kept_and_the_backup_outlives_the_repair() {
    let (directory, folder) = folder_after(2);
    let damages: [&[u8]; 3] = [b"{\"vers", b"\xff\xfe", b""];
    for damage in damages {
        fs::write(directory.path().join("game.json"), damage).unwrap();
        let shown = str::from_utf8(damage).unwrap_or_default();
        assert_eq!(folder.load(&game()).current, Slot::Text(shown.into()));
        folder.set_aside(&game(), Which::Current).unwrap();
        assert_eq!(folder.keys(), Ok(vec![game()]));
        save(&folder, 2).unwrap();
        assert_eq!(folder.load(&game()), saved(2, 1));
    }
    let kept = [1, 2, 3].map(|n| fs::read(directory.path().join(format!("game.json.damaged-{n}"))));
    assert_eq!(kept.map(Result::unwrap), damages);
}

#[test]
fn a_record_with_both_copies_set_aside_is_gone_from_the_store() {
    let (_directory, folder) = folder_after(2);
    for which in [Which::Backup, Which::Current, Which::Current] {
        folder.set_aside(&game(), which).unwrap();
    }
    assert_eq!((folder.load(&game()), folder.keys()), (Slots::default(), Ok(vec![])));
}

#[test]
fn a_removed_record_leaves_no_copy_and_can_be_removed_again() {
    let (_directory, folder) = folder_after(2);
    assert_eq!([folder.remove(&game()), folder.remove(&game())], [Ok(()), Ok(())]);
    assert_eq!((folder.load(&game()), folder.keys()), (Slots::default(), Ok(vec![])));
}

#[test]
fn ten_thousand_records_are_listed_without_the_files_around_them() {
    let (directory, folder) = folder_after(2);
    let records = (0..10_000).map(|number| format!("game-{number:05}.json"));
    for name in records.chain(["Notes.json".into(), "hsts-storage.sqlite".into()]) {
        fs::write(directory.path().join(name), "{}").unwrap();
    }
    let keys = folder.keys().unwrap();
    assert_eq!(
        (keys.len(), keys[0].as_str(), keys[10_000].as_str()),
        (10_001, "game", "game-09999")
    );
    assert_eq!(folder.load(&keys[5000]).current, Slot::Text("{}".into()));
}

const WRITER_FOLDER: &str = "BISAAT_TEST_WRITER_FOLDER";

/// Saves rising revisions for ever, and prints each one that the store acknowledges.
fn write_until_killed(path: &Path) -> ! {
    let folder = Folder::new(path.into());
    loop {
        let revision = revision_in(&folder.load(&game()).current) + 1;
        match save(&folder, revision) {
            Ok(()) => println!("\nsaved {revision}"),
            Err(SaveError::Conflict(_)) => {}
            Err(error) => panic!("{error}"),
        }
        // Lets the other process have the lock.
        thread::sleep(Duration::from_micros(200));
    }
}

/// Runs the calling test again in a new process, where this call writes instead of returning.
fn spawn_writer(path: &Path) -> (Child, impl Iterator<Item = u32> + use<>) {
    if let Some(path) = env::var_os(WRITER_FOLDER) {
        write_until_killed(path.as_ref());
    }
    let mut child = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        // The child's own temporary folders go where this process will clear them up.
        .envs([(WRITER_FOLDER, path), ("TMPDIR", path)])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok()))
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_kill_at_any_moment_keeps_the_last_acknowledged_save() {
    let (directory, folder) = folder_after(2);
    for round in 0..60 {
        let (child, mut acknowledged) = spawn_writer(directory.path());
        let first = acknowledged.next().unwrap();
        thread::sleep(Duration::from_micros(round * 83));
        kill(child);
        let last = acknowledged.last().unwrap_or(first);
        let slots = folder.load(&game());
        let (current, backup) = (revision_in(&slots.current), revision_in(&slots.backup));
        assert!([last, last + 1].contains(&current), "{current} is stored after {last}");
        assert!([current - 1, current].contains(&backup), "{backup} backs up {current}");
    }
}

#[test]
fn two_processes_never_both_save_the_same_revision() {
    let (directory, folder) = folder_after(0);
    let (child, mut acknowledged) = spawn_writer(directory.path());
    let mut revisions = vec![acknowledged.next().unwrap()];
    for _ in 0..100 {
        let revision = revision_in(&folder.load(&game()).current) + 1;
        match save(&folder, revision) {
            Ok(()) => revisions.push(revision),
            Err(error) => assert!(matches!(error, SaveError::Conflict(_)), "{error}"),
        }
    }
    kill(child);
    revisions.extend(acknowledged);
    revisions.sort_unstable();
    assert!(revisions.is_sorted_by(|earlier, later| earlier < later), "{revisions:?}");
    assert!(revision_in(&folder.load(&game()).current) >= *revisions.last().unwrap());
}
