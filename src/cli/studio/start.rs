//! The spec that the studio was started on, and the files that it names. No other is ever read.

use std::path::Path;

use puzzlebook::{DiskStorage, Spec};
use sha2::{Digest, Sha256};

use crate::cli::Failure;
use crate::cli::spec_file::{self, is_archive};
use crate::studio::archive::{Unpacked, text_of};
use crate::studio::{FILE_BYTES, Response};

pub fn read(path: &Path) -> Result<Response, Failure> {
    let found = files(path)?;
    let stamp = stamp(&found);
    let text = text_of(&found.name, &found.spec)?;
    let mut response = Response::project(&found.name, &text, found.files);
    let whole = path.canonicalize().unwrap_or_else(|_| path.into());
    response.0["source"] = digest([whole.as_os_str().as_encoded_bytes()]).into();
    response.0["stamp"] = stamp.into();
    response.0["isWritable"] = (!is_archive(path)).into();
    Ok(response)
}

pub fn files(path: &Path) -> Result<Unpacked, Failure> {
    if is_archive(path) {
        return spec_file::unpack(path);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    let spec = spec_file::bytes(path, FILE_BYTES)?;
    let used = Spec::used_files(DiskStorage, path);
    let files = used.keys().filter(|file| file.is_file());
    let files = files.map(|file| Ok((name_from(path, file), spec_file::bytes(file, FILE_BYTES)?)));
    Ok(Unpacked { name, spec, files: files.collect::<Result<_, Failure>>()? })
}

/// What a spec calls a file.
pub fn name_from(spec: &Path, file: &Path) -> String {
    let folder = spec.parent().unwrap_or(Path::new(""));
    file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

/// It changes if any of the files does.
pub fn stamp(Unpacked { spec, files, .. }: &Unpacked) -> String {
    digest(files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]).chain([&spec[..]]))
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let add =
        |all: Sha256, part: &[u8]| all.chain_update(part.len().to_le_bytes()).chain_update(part);
    let digest = parts.into_iter().fold(Sha256::new(), add).finalize();
    digest[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
