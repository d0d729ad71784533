//! Saving over the spec that the studio was started on: it and its new files, all or none.

use std::io::{self, Read};
use std::path::{Component, Path};

use puzzlebook::{DiskStorage, MemoryStorage, Spec, Storage};
use serde::Deserialize;
use serde_json::{Value, json};

use super::start;
use crate::cli::Failure;
use crate::cli::save::{Batch, release_signals, saved_like};
use crate::studio::Refusal;

/// A line of JSON. The bytes of its files follow.
#[derive(Deserialize)]
struct Saving {
    text: String,
    /// The name and the size of each file that is new or changed.
    files: Vec<(String, usize)>,
    /// That of the files on disk, when the browser last knew them.
    stamp: String,
}

/// The disk as it will be.
struct Overlay(MemoryStorage);

impl Storage for Overlay {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.0.open(path).or_else(|_| DiskStorage.open(path))
    }

    fn find(&self, path: &Path) -> io::Result<()> {
        self.0.find(path).or_else(|_| DiskStorage.find(path))
    }
}

pub fn respond(spec: &Path, message: &[u8]) -> Value {
    let written = write(spec, message);
    release_signals();
    written
        .unwrap_or_else(|failure| Refusal::plain(failure.cause(), "nothing was saved").into_json())
}

fn write(spec: &Path, message: &[u8]) -> Result<Value, Failure> {
    let refuse = |cause: &str| Failure::input(cause, "");
    let unreadable = || refuse("the studio cannot read this request");
    let end = message.iter().position(|&byte| byte == b'\n').ok_or_else(unreadable)?;
    let request: Saving = serde_json::from_slice(&message[..end]).map_err(|_| unreadable())?;
    let before = start::files(spec).ok();
    let stamp = before.as_ref().map(start::stamp).unwrap_or_default();
    if stamp != request.stamp {
        return Ok(json!({ "hasChanged": true, "stamp": stamp }));
    }
    let (earlier, known) = before.map(|it| (it.spec, it.files)).unwrap_or_default();
    let text = saved_like(&earlier, &request.text);
    Spec::decode("the spec", text.as_bytes())?;

    let (mut rest, mut files) = (&message[end + 1..], Vec::new());
    for (name, size) in &request.files {
        let bytes = rest.split_off(..*size).ok_or_else(unreadable)?;
        files.push((name, spec.with_file_name(name), bytes));
    }
    let add = |all: MemoryStorage, (_, path, bytes): &_| all.with_file(path, bytes);
    let fresh = files.iter().fold(MemoryStorage::default(), add).with_file(spec, &text);
    let used = Spec::used_files(Overlay(fresh), spec);

    let mut batch = Batch::new([]);
    for (name, path, bytes) in files.iter().filter(|(_, path, _)| used.contains_key(path)) {
        let mut steps = Path::new(name).components();
        if !steps.all(|step| matches!(step, Component::Normal(_) | Component::CurDir)) {
            return Err(refuse(&format!("`{name}` is outside the spec's folder")));
        }
        let is_own = known.iter().any(|(own, _)| spec.with_file_name(own) == *path);
        let is_other = || std::fs::read(path).map_or(true, |found| found != *bytes);
        if !is_own && path.symlink_metadata().is_ok() && is_other() {
            let cause =
                format!("the spec's folder has another file named `{name}`: rename one of them");
            return Err(refuse(&cause));
        }
        batch.add(path, bytes)?;
    }
    batch.add(spec, text.as_bytes())?;
    batch.commit(|| |_: &Path| true)?;
    let used = Vec::from_iter(used.keys().map(|file| start::name_from(spec, file)));
    Ok(json!({ "stamp": start::stamp(&start::files(spec)?), "used": used }))
}
