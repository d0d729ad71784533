//! The spec that the studio was started on, and the files that it names. No other is ever read.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use puzzlebook::{DiskStorage, Spec};

use crate::cli::Failure;
use crate::studio::{FILE_BYTES, Response};

pub fn read(path: &Path) -> Result<Response, Failure> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let text = Spec::decode(&name, &bytes(path)?)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let used = Spec::used_files(DiskStorage, path);
    let files = used.keys().filter(|file| file.is_file());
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
