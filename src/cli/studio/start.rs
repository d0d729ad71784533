//! The spec that the studio was started on, and the files that it names. No other is ever read.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use puzzlebook::{DiskStorage, Spec, Storage};

use crate::cli::Failure;
use crate::studio::{FILE_BYTES, Response};

/// Notes what a spec asks for. [`Spec::inputs`] would not do: a faulty spec must open too.
#[derive(Clone, Default)]
struct Watched(Arc<Mutex<BTreeSet<PathBuf>>>);

impl Storage for Watched {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        DiskStorage.open(path)
    }

    fn find(&self, path: &Path) -> io::Result<()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into());
        DiskStorage.find(path)
    }
}

pub fn read(path: &Path) -> Result<Response, Failure> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let text = Spec::decode(&name, &bytes(path)?)?;
    let watched = Watched::default();
    // The studio shows its faults.
    let _ = Spec::open_in(watched.clone(), path);
    let asked = watched.0.lock().unwrap_or_else(PoisonError::into_inner);
    // For a hint, the reader looks whether a missing `a.csv` is `a.csv.txt`. The spec names no such file.
    let is_guess = |file: &Path| {
        let shorter = file.with_extension("");
        asked.contains(&shorter) && !shorter.exists()
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    let files = asked.iter().filter(|file| *file != path && file.is_file() && !is_guess(file));
    let files = files.map(|file| {
        let name = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/");
        Ok((name, bytes(file)?))
    });
    Ok(Response::project(&name, &text, files.collect::<Result<_, Failure>>()?))
}

fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        Failure::input(format!("cannot read `{}`: {error}", path.display()), "check its name")
    })?;
    Ok(bytes)
}
