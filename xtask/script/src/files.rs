//! File operations whose errors name the file.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::Path,
};

use anyhow::{Context, Result};

use crate::process::announce;

/// Files in memory, by their path below some folder, written with `/`.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// A file's bytes.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A file's text.
pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    create_parent(path)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn create_parent(path: &Path) -> Result<()> {
    let Some(parent) = path.parent() else { return Ok(()) };
    fs::create_dir_all(parent).with_context(|| format!("cannot create {}", parent.display()))
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to).with_context(|| format!("cannot replace {}", to.display()))
}

/// Copies beside `to` and renames, since a running program cannot be written over.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    let new = to.with_added_extension("new");
    fs::copy(from, &new)
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    rename(&new, to)
}

/// Leaves a folder with nothing in it.
pub fn empty_folder(path: &Path) -> Result<()> {
    remove_folder(path)?;
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Removes a folder, if it is there.
pub fn remove_folder(path: &Path) -> Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// Every file below a folder, but for hidden ones such as an editor leaves.
pub fn read_tree(folder: &Path) -> Result<Tree> {
    let mut tree = Tree::new();
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()));
    for entry in entries? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            tree.extend(nest(&name, read_tree(&path)?));
        } else {
            tree.insert(name, read(&path)?);
        }
    }
    Ok(tree)
}

/// Moves every file of a tree into `folder`.
pub fn nest(folder: &str, tree: Tree) -> Tree {
    tree.into_iter().map(|(path, content)| (format!("{folder}/{path}"), content)).collect()
}

/// Makes `folder` hold exactly `tree`, and says whether that changed it. A reader sees the old
/// folder or the new one, or for an instant neither.
pub fn replace_tree(folder: &Path, tree: &Tree) -> Result<bool> {
    if read_tree(folder).is_ok_and(|present| present == *tree) {
        return Ok(false);
    }
    let (new, old) = (folder.with_extension("new"), folder.with_extension("old"));
    remove_folder(&new)?;
    remove_folder(&old)?;
    for (path, content) in tree {
        write(&new.join(path), content)?;
    }
    if folder.exists() {
        rename(folder, &old)?;
    }
    rename(&new, folder)?;
    remove_folder(&old)?;
    Ok(true)
}

/// Waits until no other `./x` holds this lock, and holds it until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    create_parent(path)?;
    let file = File::create(path).with_context(|| format!("cannot create {}", path.display()))?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        announce("waiting for another ./x");
        file.lock()?;
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(files: &[(&str, &str)]) -> Tree {
        files.iter().map(|&(path, text)| (path.to_owned(), text.into())).collect()
    }

    #[test]
    fn replacing_a_folder_leaves_nothing_of_the_old_one() {
        let scratch = tempfile::tempdir().unwrap();
        let dist = scratch.path().join("dist");
        replace_tree(&dist, &tree(&[("v/1/a", "a"), ("index", "1")])).unwrap();
        let second = tree(&[("v/2/a", "a"), ("index", "2")]);
        assert!(replace_tree(&dist, &second).unwrap());
        assert_eq!(read_tree(scratch.path()).unwrap(), nest("dist", second));
    }

    #[test]
    fn an_unchanged_folder_is_not_touched() {
        let scratch = tempfile::tempdir().unwrap();
        let (dist, files) = (scratch.path().join("dist"), tree(&[("index", "1")]));
        let written = || dist.join("index").metadata().unwrap().modified().unwrap();
        replace_tree(&dist, &files).unwrap();
        let first = written();
        assert!(!replace_tree(&dist, &files).unwrap());
        assert_eq!(written(), first);
    }
}
