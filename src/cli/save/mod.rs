//! Writing files so that nothing is lost: all of them, whole, or none.

mod commit;
mod signals;

use std::cell::LazyCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{Failure, say, shown};
pub use commit::folder_of;
use commit::{Commit, PREFIX};
pub use signals::release_signals;
use signals::{hold_signals, is_interrupted};

/// Files that are written under temporary names, and take their own only once all are complete.
/// Dropping it before then takes away all that it made.
pub struct Batch {
    /// Files that must not be replaced, with links and `..` resolved.
    inputs: Vec<PathBuf>,
    /// Each with the name that it is to take.
    staged: Vec<(TempPath, PathBuf)>,
    /// The folders that it made, the outermost first.
    folders: Vec<PathBuf>,
}

impl Batch {
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Batch {
        let inputs = inputs.into_iter().filter_map(|input| input.canonicalize().ok()).collect();
        Batch { inputs, staged: Vec::new(), folders: Vec::new() }
    }

    /// Before long work, refuses a path that could not be written after it.
    pub fn foresee(&self, path: &Path) -> Result<(), Failure> {
        self.check(path)?;
        let probe = || {
            // No folder is made yet, since an interruption would leave it behind.
            let target = target(path);
            let mut folder = folder_of(&target);
            while folder.symlink_metadata().is_err() && folder_of(folder) != folder {
                folder = folder_of(folder);
            }
            if !folder.is_dir() {
                return Err(not_a_folder(folder));
            }
            tempfile::tempfile_in(folder)?;
            let names = target.iter().map(|name| folder.join(name).symlink_metadata());
            let mut errors = names.filter_map(Result::err);
            errors.find(|error| error.kind() == io::ErrorKind::InvalidFilename).map_or(Ok(()), Err)
        };
        probe().map_err(|error| unwritable(path, &error))
    }

    /// Refuses a path that must not, or cannot, be replaced.
    fn check(&self, path: &Path) -> Result<(), Failure> {
        let name = path.display();
        let existing = match path.canonicalize() {
            Ok(existing) => existing,
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {
                return Err(unwritable(path, &error));
            }
            Err(_) => return Ok(()),
        };
        if self.inputs.contains(&existing) {
            let cause = format!("the output would overwrite `{name}`, which is one of its inputs");
            return Err(Failure::input(cause, "choose another name for the output with -o"));
        }
        if !existing.is_file() {
            let cause = format!("`{name}` is not a plain file");
            return Err(Failure::input(cause, "choose another with -o"));
        }
        // It may be read-only, and Windows cannot replace a file that a viewer holds open.
        let opened = File::options().append(true).open(&existing);
        opened.map(drop).map_err(|error| unwritable(path, &error))
    }

    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        hold_signals();
        self.make_folder(folder_of(path)).map_err(|error| unwritable(path, &error))?;
        self.check(path)?;

        let file = stage(&target(path), bytes).map_err(|error| unwritable(path, &error))?;
        self.staged.push((file, path.into()));
        if is_interrupted() { Err(Failure::interrupted()) } else { Ok(()) }
    }

    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        if folder.is_dir() {
            return Ok(());
        }
        if folder_of(folder) != folder {
            self.make_folder(folder_of(folder))?;
        }
        match fs::create_dir(folder) {
            Ok(()) => self.folders.push(folder.into()),
            Err(_) if folder.is_dir() => {}
            Err(_) if folder.exists() => return Err(not_a_folder(folder)),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Gives each file its name. An earlier file is replaced if the test that `judge` returns
    /// allows it, and is otherwise kept under a free name. No other batch comes in between.
    /// It returns the name that each such file had, and the one that it has now.
    pub fn commit<T: Fn(&Path) -> bool>(
        self,
        judge: impl FnOnce() -> T,
    ) -> Result<Vec<(PathBuf, PathBuf)>, Failure> {
        let (mut kept, judge) = (Vec::new(), LazyCell::new(judge));
        self.finish(|commit, file, path| {
            // It judges once, before any file has changed.
            let may_replace = LazyCell::force(&judge);
            if path.symlink_metadata().is_ok() && !may_replace(path) && !is_same(&file, path) {
                kept.push((path.to_owned(), commit.keep(path)?));
            }
            commit.replace(file, &target(path))
        })?;
        for (path, free) in &kept {
            let (path, free) = (shown(path), shown(free));
            say(format!(
                "warning: {path} was in the way and may be your own, so it is kept as {free}"
            ));
        }
        Ok(kept)
    }

    /// Gives each file its name, unless one has it already.
    pub fn commit_new(self) -> Result<(), Failure> {
        self.finish(Commit::create)
    }

    fn finish(
        mut self,
        mut name: impl FnMut(&mut Commit, TempPath, &Path) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let Some((_, path)) = self.staged.first() else { return Ok(()) };
        let mut commit =
            Commit::begin(folder_of(path)).map_err(|error| match is_interrupted() {
                true => Failure::interrupted(),
                false => unwritable(path, &error),
            })?;
        for (file, path) in std::mem::take(&mut self.staged) {
            name(&mut commit, file, &path).map_err(|error| unwritable(&path, &error))?;
        }
        commit.finish();
        self.folders.clear();
        Ok(())
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.staged.clear();
        for folder in self.folders.iter().rev() {
            // This fails, rightly, if something else has been put there.
            let _ = fs::remove_dir(folder);
        }
    }
}

/// A text with the line ends of a file, and a byte-order mark if that had one.
pub fn saved_like(file: &[u8], text: &str) -> String {
    let mark = if encoding_rs::Encoding::for_bom(file).is_some() { "\u{FEFF}" } else { "" };
    mark.to_owned() + &crate::studio::archive::with_line_ends_of(file, text)
}

/// A link is followed, not replaced.
fn target(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn is_same(a: &Path, b: &Path) -> bool {
    let length = |path: &Path| path.metadata().map(|found| found.len()).ok();
    length(a) == length(b) && fs::read(a).is_ok_and(|a| fs::read(b).is_ok_and(|b| a == b))
}

fn not_a_folder(path: &Path) -> io::Error {
    io::Error::other(format!("`{}` is not a folder", path.display()))
}

fn stage(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // An ordinary new file, since a temporary one would be private to its owner.
    let create = |path: &Path| File::create_new(path);
    let (mut file, temporary) =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(target), create)?.into_parts();
    if let Ok(earlier) = target.metadata() {
        // Some drives have no permissions to keep.
        let _ = file.set_permissions(earlier.permissions());
    }
    file.write_all(bytes)?;

    file.sync_all()?;
    Ok(temporary)
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    use io::ErrorKind::{FileTooLarge, InvalidFilename, QuotaExceeded, StorageFull};
    let hint = match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => {
            "make room on the disk, or choose another with -o"
        }
        InvalidFilename => "choose a shorter or plainer name with -o",
        _ if !path.exists() => "choose a folder that you may write to with -o",
        _ => "close any program that has it open, or choose another place with -o",
    };
    Failure::work(format!("cannot write `{}`: {error}", path.display()), hint)
}

/// Whether an output path means a folder: it is one, or ends like one.
pub fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir()
}

/// Refuses a name that is taken, for a command that never overwrites.
pub fn check_free(path: &Path, command: &str) -> Result<(), Failure> {
    let Ok(_) = path.symlink_metadata() else { return Ok(()) };
    let cause = format!("`{}` exists already, and {command} never overwrites", path.display());
    Err(Failure::input(cause, "choose another name or folder with -o"))
}

/// The way from the folder of one file to that of another. The folders need not exist yet.
pub fn way_between(from: &Path, to: &Path) -> PathBuf {
    fn resolved(folder: &Path) -> PathBuf {
        folder.canonicalize().unwrap_or_else(|_| match folder.file_name() {
            Some(name) => resolved(folder_of(folder)).join(name),
            None => folder.into(),
        })
    }
    let [from, to] = [from, to].map(|file| resolved(folder_of(file)));
    pathdiff::diff_paths(&to, from).unwrap_or(to)
}
