//! Where files come from. Every file that the library reads passes through here, within a limit.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::panic::RefUnwindSafe;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::error::Fault;

/// Holds a spec and the files that it names: its theme, wording, fonts, pictures, Markdown pages,
/// class list, puzzle files and exclusions.
///
/// The library limits how much it reads of each, so a storage need not.
pub trait Storage: Send + Sync + RefUnwindSafe {
    /// Opens a file to be read. One that does not exist is an error of the kind `NotFound`.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// Succeeds if there is such a file.
    fn find(&self, path: &Path) -> io::Result<()> {
        self.open(path).map(drop)
    }
}

/// This machine's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiskStorage;

impl Storage for DiskStorage {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    // A pipe can be opened only once.
    fn find(&self, path: &Path) -> io::Result<()> {
        if path.metadata()?.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { Ok(()) }
    }
}

/// Files in memory. A spec that is opened here can read no others. Clones share their bytes.
#[derive(Clone, Default)]
pub struct MemoryStorage(BTreeMap<PathBuf, Arc<[u8]>>);

impl MemoryStorage {
    /// Adds a file, or replaces the one with this path.
    #[must_use]
    pub fn with_file(self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> MemoryStorage {
        self.with_shared_file(path, bytes.as_ref().into())
    }

    /// The same, without copying its bytes.
    #[must_use]
    pub fn with_shared_file(mut self, path: impl AsRef<Path>, bytes: Arc<[u8]>) -> MemoryStorage {
        self.0.insert(direct(path.as_ref()), bytes);
        self
    }
}

impl Storage for MemoryStorage {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self.0.get(&direct(path)).ok_or(ErrorKind::NotFound)?[..]))
    }
}

impl fmt::Debug for MemoryStorage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryStorage").field(&self.0.keys()).finish()
    }
}

/// A path without detours through `.` and `..`.
fn direct(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for step in path.components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir if direct.file_name().is_some() => drop(direct.pop()),
            _ => direct.push(step),
        }
    }
    direct
}

/// Reads from a storage, by default the disk, and puts its errors into words.
#[derive(Clone)]
pub struct Loader(pub Arc<dyn Storage>);

impl Loader {
    /// The bytes of a file that has at most `limit`.
    pub fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
        self.check(path)?;
        let name = path.display().to_string();
        read_stream(&name, self.0.open(path).map_err(|error| unreadable(&name, &error))?, limit)
    }

    pub fn has(&self, path: &Path) -> bool {
        self.0.find(path).is_ok()
    }

    /// Refuses a path that leads nowhere or to a folder.
    pub fn check(&self, path: &Path) -> Result<(), Fault> {
        let name = path.display().to_string();
        self.0.find(path).map_err(|error| match error.kind() {
            ErrorKind::IsADirectory => {
                Fault::new(format!("`{name}` is a folder"), "name a file in it")
            }
            ErrorKind::NotFound => {
                Fault::new(format!("there is no file `{name}`"), self.missing(path))
            }
            _ => unreadable(&name, &error),
        })
    }

    fn missing(&self, path: &Path) -> String {
        // Notepad adds `.txt`, and Windows hides that it did.
        let longer = ["txt", "rtf", "toml"].map(|ending| path.with_added_extension(ending));
        match longer.iter().find(|longer| self.has(longer)) {
            Some(longer) => format!("did you mean `{}`?", longer.display()),
            None => "check the spelling and the folder".into(),
        }
    }
}

impl Default for Loader {
    fn default() -> Loader {
        Loader(Arc::new(DiskStorage))
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader").finish_non_exhaustive()
    }
}

/// Stops at the limit, so that even an endless stream is soon refused.
pub fn read_stream(name: &str, stream: impl Read, limit: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    stream.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|e| unreadable(name, &e))?;
    if bytes.len() > limit {
        let cause = format!("`{name}` is larger than the limit of {} MB", limit >> 20);
        return Err(Fault::new(cause, "check that it is the right file, or split it"));
    }
    Ok(bytes)
}

fn unreadable(name: &str, error: &io::Error) -> Fault {
    Fault::new(format!("cannot read `{name}`: {error}"), "check its name and permissions")
}
