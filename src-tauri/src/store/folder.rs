//! Records as files: `KEY.json`, and the save before it in `KEY.json.bak`. A file is only ever
//! replaced by renaming a whole, synced one over it, so a kill finds the old or the new.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bisaat_protocol::{Key, Record, SaveError, Slot, Slots, Which, commands::too_large};

use crate::files::read_at_most;

const CURRENT: &str = ".json";
const BACKUP: &str = ".json.bak";
const LOCK: &str = "store.lock";
// Only the holder of the lock writes these, and it overwrites whatever a kill left there.
const NEW_CURRENT: &str = "store.new-";
const NEW_BACKUP: &str = "store.old-";

/// Far above any real record, and low enough that a stray huge file cannot exhaust a phone.
pub(super) const MAX_RECORD_BYTES: u64 = 64_000_000;
/// A save takes milliseconds, so a process that holds the lock for this long is stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(1);

/// A folder of records, which other processes may be using too.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn load(&self, key: &Key) -> Slots {
        let slot = |which| {
            let path = self.path(key, which);
            match read(&path) {
                Ok(None) => Slot::Missing,
                Ok(Some(bytes)) => Slot::Text(String::from_utf8(bytes).unwrap_or_default()),
                Err(error) => Slot::Unreadable(explain(&path, &error)),
            }
        };
        Slots { current: slot(Which::Current), backup: slot(Which::Backup) }
    }

    /// Stores each record, which `write` puts in the scratch file that it is given. All are written
    /// before any is synced, and the folder is synced once.
    pub fn save(
        &self,
        records: &[(Key, Record)],
        write: impl Fn(&Path, &Record) -> io::Result<()>,
    ) -> Vec<Result<(), SaveError>> {
        let failed =
            |key, error: &_| SaveError::Failed(explain(&self.path(key, Which::Current), error));
        let _lock = match self.lock() {
            Ok(lock) => lock,
            Err(error) => return records.iter().map(|(key, _)| Err(failed(key, &error))).collect(),
        };
        let draft = |(place, (key, record)): (usize, &(Key, Record))| {
            let old = read(&self.path(key, Which::Current))?;
            let old_text = old.as_deref().map(|old| str::from_utf8(old).unwrap_or_default());
            if let Err(refusal) = record.check_replaces(old_text) {
                return Ok(Err(refusal));
            }
            self.draft(place, old.as_deref(), |path| write(path, record))?;
            Ok(Ok(old.is_some()))
        };
        let drafts: Vec<io::Result<_>> = records.iter().enumerate().map(draft).collect();
        let mut outcomes = Vec::new();
        for (place, ((key, _), draft)) in records.iter().zip(drafts).enumerate() {
            let outcome = draft.and_then(|draft| match draft {
                Ok(has_old) => self.replace(place, key, has_old).map(Ok),
                Err(refusal) => Ok(Err(refusal)),
            });
            outcomes.push(outcome.unwrap_or_else(|error| {
                // On a full disk, gives the space back.
                self.scratch(place).into_iter().for_each(|path| drop(fs::remove_file(path)));
                Err(failed(key, &error))
            }));
        }
        if outcomes.iter().any(Result::is_ok) {
            self.sync();
        }
        outcomes
    }

    /// Renames a copy to its own name with `.damaged-N` added, using the first N that is free.
    pub fn set_aside(&self, key: &Key, which: Which) -> Result<(), String> {
        let path = self.path(key, which);
        let rename = || {
            let _lock = self.lock()?;
            let mut number = 1;
            let aside = |number| path.with_added_extension(format!("damaged-{number}"));
            while aside(number).symlink_metadata().is_ok() {
                number += 1;
            }
            unless_missing(fs::rename(&path, aside(number)))
        };
        rename().map_err(|error| explain(&path, &error))?;
        self.sync();
        Ok(())
    }

    /// Deletes both copies. The backup goes first, so that a kill cannot bring an older one back.
    pub fn remove(&self, key: &Key) -> Result<(), String> {
        let _lock = self.lock().map_err(|error| explain(&self.0, &error))?;
        for which in [Which::Backup, Which::Current] {
            let path = self.path(key, which);
            unless_missing(fs::remove_file(&path)).map_err(|error| explain(&path, &error))?;
        }
        self.sync();
        Ok(())
    }

    /// Every key that has either copy, in order.
    pub fn keys(&self) -> Result<Vec<Key>, String> {
        let list = || {
            let mut keys = BTreeSet::new();
            for entry in unless_missing(fs::read_dir(&self.0))?.into_iter().flatten() {
                keys.extend(entry?.file_name().to_str().and_then(key_of));
            }
            Ok(keys.into_iter().collect())
        };
        list().map_err(|error| explain(&self.0, &error))
    }

    /// The new current copy and the new backup of the record at this place in a save.
    fn scratch(&self, place: usize) -> [PathBuf; 2] {
        [NEW_CURRENT, NEW_BACKUP].map(|name| self.0.join(format!("{name}{place}")))
    }

    fn draft(
        &self,
        place: usize,
        old: Option<&[u8]>,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<()> {
        let [new_current, new_backup] = self.scratch(place);
        write(&new_current)?;
        if new_current.metadata()?.len() > MAX_RECORD_BYTES {
            return Err(io::Error::other(too_large(MAX_RECORD_BYTES)));
        }
        // A copy, as moving the old file would leave a moment with no current one, and Android
        // forbids hard links.
        old.map_or(Ok(()), |old| fs::write(new_backup, old))
    }

    fn replace(&self, place: usize, key: &Key, has_old: bool) -> io::Result<()> {
        let [new_current, new_backup] = self.scratch(place);
        sync_file(&new_current)?;
        if has_old {
            sync_file(&new_backup)?;
            fs::rename(new_backup, self.path(key, Which::Backup))?;
        }
        fs::rename(new_current, self.path(key, Which::Current))
    }

    /// Keeps other processes out until the file is dropped, or this process dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join(LOCK))?;
        let start = Instant::now();
        // Other errors mean that this system has no locks. Android is one, and there an app
        // has a single process anyway.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > LOCK_TIMEOUT {
                return Err(io::Error::other("another Bisaat window is stuck while saving"));
            }
            thread::sleep(LOCK_RETRY);
        }
        Ok(file)
    }

    /// Makes renames survive a power cut, on the systems that can sync a folder.
    fn sync(&self) {
        let _ = File::open(&self.0).and_then(|folder| folder.sync_all());
    }

    fn path(&self, key: &Key, which: Which) -> PathBuf {
        let ending = match which {
            Which::Current => CURRENT,
            Which::Backup => BACKUP,
        };
        self.0.join(format!("{key}{ending}"))
    }
}

fn key_of(file_name: &str) -> Option<Key> {
    let name = file_name.strip_suffix(CURRENT).or_else(|| file_name.strip_suffix(BACKUP))?;
    name.to_owned().try_into().ok()
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    unless_missing(File::open(path))?.map(|file| read_at_most(file, MAX_RECORD_BYTES)).transpose()
}

fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    File::options().write(true).open(path)?.sync_all()
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn explain(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.file_name().unwrap_or_default().display())
}
