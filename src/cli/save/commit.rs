//! Giving a batch's files their names: all of them or none, and one command at a time.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use super::signals::is_interrupted;

/// The start of a temporary file's name.
pub const PREFIX: &str = ".puzzlebook-";

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The changes so far. Dropping it before [`Commit::finish`] undoes them.
pub struct Commit {
    steps: Vec<Deed>,
    _lock: Option<File>,
}

enum Deed {
    Made(PathBuf),
    /// The earlier file waits under a temporary name.
    Replaced(PathBuf, TempPath),
    Moved(PathBuf, PathBuf),
}

impl Commit {
    /// Waits for any other command that is naming its files in this folder.
    pub fn begin(folder: &Path) -> io::Result<Commit> {
        const PAUSE: Duration = Duration::from_millis(5);
        const MOST_PAUSES: usize = 12_000;
        // Windows cannot lock a folder.
        let lock = match cfg!(windows) {
            true => File::create(std::env::temp_dir().join("puzzlebook.lock")),
            false => File::open(folder),
        };
        for _ in 0..MOST_PAUSES {
            match lock.as_ref().map(File::try_lock) {
                Ok(Err(TryLockError::WouldBlock)) if is_interrupted() => {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                Ok(Err(TryLockError::WouldBlock)) => std::thread::sleep(PAUSE),
                // Some drives have no locks, and that is no reason not to save.
                _ => return Ok(Commit { steps: Vec::new(), _lock: lock.ok() }),
            }
        }
        Err(io::Error::other("another program has kept its folder locked for a minute"))
    }

    /// Moves a file to a free name, which it returns.
    pub fn keep(&mut self, path: &Path) -> io::Result<PathBuf> {
        let free = reserve_beside(path)?;
        fs::rename(path, &free).inspect_err(|_| drop(fs::remove_file(&free)))?;
        self.steps.push(Deed::Moved(path.into(), free.clone()));
        Ok(free)
    }

    /// Names a file, unless another has that name.
    pub fn create(&mut self, file: TempPath, path: &Path) -> io::Result<()> {
        file.persist_noclobber(path)?;
        self.steps.push(Deed::Made(path.into()));
        Ok(())
    }

    /// Names a file, in place of any that has that name.
    pub fn replace(&mut self, file: TempPath, path: &Path) -> io::Result<()> {
        if path.symlink_metadata().is_err() {
            return self.create(file, path);
        }
        // With a second link, the name is never without a file. Not every drive has links.
        let set_aside = |aside: &Path| match fs::hard_link(path, aside) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists && !path.is_dir() => {
                fs::rename(path, aside)
            }
            linked => linked,
        };
        let earlier =
            tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(path), set_aside)?;
        self.steps.push(Deed::Replaced(path.into(), earlier.into_temp_path()));
        Ok(file.persist(path)?)
    }

    pub fn finish(mut self) {
        self.steps.clear();
    }
}

impl Drop for Commit {
    fn drop(&mut self) {
        for step in self.steps.drain(..).rev() {
            match step {
                Deed::Made(path) => drop(fs::remove_file(path)),
                Deed::Moved(from, to) => drop(fs::rename(to, from)),
                // If it cannot go back, it had better stay where it is than be deleted.
                Deed::Replaced(path, earlier) if fs::rename(&earlier, &path).is_err() => {
                    drop(earlier.keep());
                }
                Deed::Replaced(..) => {}
            }
        }
    }
}

/// Makes an empty `mine-kept-1.jsonl` beside `mine.jsonl`, or the first such name that is free.
fn reserve_beside(path: &Path) -> io::Result<PathBuf> {
    const LONGEST_STEM: usize = 200;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
    for number in 1..10_000 {
        let free = path.with_file_name(format!("{stem}-kept-{number}"));
        let free = free.with_added_extension(path.extension().unwrap_or_default());
        match File::create_new(&free) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|_| free),
        }
    }
    Err(io::Error::other("there is no free name to keep the earlier file under"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_that_fails_puts_everything_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let staged = || {
            let file = tempfile::NamedTempFile::new_in(&folder).unwrap();
            fs::write(&file, "new").unwrap();
            file.into_temp_path()
        };
        fs::write(path("a.pdf"), "earlier").unwrap();
        fs::write(path("a.jsonl"), "mine").unwrap();
        let mut commit = Commit::begin(folder.path()).unwrap();
        commit.replace(staged(), &path("a.pdf")).unwrap();
        assert_eq!(commit.keep(&path("a.jsonl")).unwrap(), path("a-kept-1.jsonl"));
        commit.replace(staged(), &path("a.jsonl")).unwrap();
        commit.replace(staged(), &path("a-cover.pdf")).unwrap();
        commit.replace(staged(), &path("no such folder/a.pdf")).unwrap_err();
        drop(commit);
        assert_eq!(fs::read(path("a.pdf")).unwrap(), b"earlier");
        assert_eq!(fs::read(path("a.jsonl")).unwrap(), b"mine");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
