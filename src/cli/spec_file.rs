//! A spec on disk: a TOML file, or the ZIP that the studio saves it in with its files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use puzzlebook::{MemoryStorage, Spec};

use super::Failure;
use crate::studio::REQUEST_BYTES;
use crate::studio::archive::{self, Unpacked};

pub fn is_archive(path: &Path) -> bool {
    archive::is_archive(&path.to_string_lossy())
}

pub fn open(path: &Path) -> Result<Spec, Failure> {
    if !is_archive(path) {
        return Ok(Spec::open(path)?);
    }
    let Unpacked { name, spec, files } = unpack(path)?;
    // Its files are named as if it were their folder, so none is taken for a file on disk.
    let add = |all: MemoryStorage, (name, bytes)| all.with_file(path.join(name), bytes);
    let storage =
        files.into_iter().chain([(name.clone(), spec)]).fold(MemoryStorage::default(), add);
    Ok(Spec::open_in(storage, path.join(name))?)
}

/// The default spec if there is no path.
pub fn open_any(path: Option<&Path>) -> Result<Spec, Failure> {
    Ok(path.map(open).transpose()?.unwrap_or_default())
}

pub fn unpack(path: &Path) -> Result<Unpacked, Failure> {
    let bytes = bytes(path, REQUEST_BYTES)?;
    let unpacked = match bytes.len() > REQUEST_BYTES {
        true => Err(format!("it is over the limit of {} MB", REQUEST_BYTES >> 20)),
        false => Unpacked::of(&bytes),
    };
    let cause = |why| format!("cannot open `{}`: {why}", path.display());
    unpacked.map_err(|why| Failure::input(cause(why), "unpack it, and name the spec"))
}

/// Of a longer file, one byte more than the limit.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        Failure::input(format!("cannot read `{}`: {error}", path.display()), "check its name")
    })?;
    Ok(bytes)
}
