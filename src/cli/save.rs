//! Writing files so that nothing is lost: all of them, whole, or none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempPath;

use super::Failure;

/// Files that are written under temporary names, and take their own only once all are complete.
/// Dropping it before then takes away all that it made.
pub struct Batch {
    /// Files that must not be replaced, with links and `..` resolved.
    inputs: Vec<PathBuf>,
    staged: Vec<(TempPath, PathBuf)>,
    /// The folders that it made, the outermost first.
    folders: Vec<PathBuf>,
}

impl Batch {
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Batch {
        let inputs = inputs.into_iter().filter_map(|input| input.canonicalize().ok()).collect();
        Batch { inputs, staged: Vec::new(), folders: Vec::new() }
    }

    /// Refuses a path that must not, or cannot, be replaced. Call it before long work too.
    pub fn check(&self, path: &Path) -> Result<(), Failure> {
        let name = path.display();
        let Ok(existing) = path.canonicalize() else { return Ok(()) };
        if self.inputs.contains(&existing) {
            let cause = format!("the output would overwrite `{name}`, which is one of its inputs");
            return Err(Failure::input(cause, "choose another name for the output with -o"));
        }
        if !existing.is_file() {
            return Err(Failure::input(
                format!("`{name}` is not a plain file"),
                "choose another with -o",
            ));
        }
        // Windows cannot replace a file that a viewer holds open, and one failure among the
        // renames would leave a book at odds with its puzzle file.
        File::options()
            .append(true)
            .open(&existing)
            .map(drop)
            .map_err(|error| unwritable(path, &error))
    }

    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        hold_signals();
        self.make_folder(folder_of(path)).map_err(|error| unwritable(path, &error))?;
        self.check(path)?;
        // A link is followed, not replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let temporary = stage(&target, bytes).map_err(|error| unwritable(path, &error))?;
        self.staged.push((temporary, target));
        if INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::interrupted()) } else { Ok(()) }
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
            Err(_) if folder.exists() => {
                return Err(io::Error::other(format!("`{}` is not a folder", folder.display())));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Gives each file its name, in place of any that had it.
    pub fn commit(self) -> Result<(), Failure> {
        self.finish(|temporary, path| temporary.persist(path))
    }

    /// Gives each file its name, unless one has it already.
    pub fn commit_new(self) -> Result<(), Failure> {
        self.finish(|temporary, path| temporary.persist_noclobber(path))
    }

    fn finish(
        mut self,
        rename: impl Fn(TempPath, &Path) -> Result<(), tempfile::PathPersistError>,
    ) -> Result<(), Failure> {
        for (temporary, path) in std::mem::take(&mut self.staged) {
            rename(temporary, &path).map_err(|failure| unwritable(&path, &failure.error))?;
        }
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

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn stage(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // An ordinary new file, since a temporary one would be private to its owner.
    let create = |path: &Path| File::create_new(path);
    let (mut file, temporary) = tempfile::Builder::new()
        .prefix(".puzzlebook-")
        .make_in(folder_of(target), create)?
        .into_parts();
    if let Ok(earlier) = target.metadata() {
        // Some drives have no permissions to keep.
        let _ = file.set_permissions(earlier.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(temporary)
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let hint = match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => {
            "make room on the disk, or choose another with -o"
        }
        _ => "close any program that has it open, or choose another place with -o",
    };
    Failure::work(format!("cannot write `{}`: {error}", path.display()), hint)
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, signals that would end the process let it tidy up first. Until something is
/// written there is nothing to tidy, and they end it at once.
fn hold_signals() {
    static HANDLER: Once = Once::new();
    // Without these, the worst that can happen is a stray temporary file.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, Signal};
        // A limit on file size then fails the write, as a full disk does.
        let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
    }
}

/// Whether an output path means a folder: it is one, or ends like one.
pub fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir()
}
