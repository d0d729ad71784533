//! Telling the files that an earlier run wrote from those that only have their names.
//!
//! A file is ours only if its [`Seal`] says so. Where there is doubt the answer is no, since that
//! costs only a spare copy.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use puzzlebook::{Seal, Variant};
use serde_json::Value;

/// Larger than any book.
const LARGEST: u64 = 1 << 30;

fn read(path: &Path) -> Option<Vec<u8>> {
    path.metadata().ok().filter(|found| found.is_file() && found.len() <= LARGEST)?;
    fs::read(path).ok()
}

pub fn seal(path: &Path) -> Option<Seal> {
    Seal::of(&read(path)?)
}

/// Whether it is an untouched picture, cover or other file of ours that is not the pages of a book.
pub fn is_own(path: &Path) -> bool {
    let has_records =
        || path.extension() == Some("pdf".as_ref()) && path.with_extension("jsonl").exists();
    seal(path).is_some_and(|seal| !seal.has_records()) && !has_records()
}

/// The book that an earlier build left under a name, as far as a new one may replace it.
#[derive(Default)]
pub struct Build {
    pub has_own_pdfs: bool,
    pub has_own_records: bool,
    /// Whether its puzzle file has puzzles that this release may not make again, nor the new book have.
    pub is_irreplaceable: bool,
}

impl Build {
    pub fn at(pdf: &Path, new_records: &str) -> Build {
        let (seal, records) = (seal(pdf), read(&pdf.with_extension("jsonl")).unwrap_or_default());
        let is_vouched = seal.as_ref().is_some_and(|seal| seal.vouches_for(&records));
        let records = String::from_utf8_lossy(&records);
        // What a seal vouches for came from a file if it has no edition, and that file still has it.
        let mut doubtful = objects(&records).filter(|it| !is_vouched || is_outdated(it)).peekable();
        let is_irreplaceable = doubtful.peek().is_some() && {
            let new: HashSet<String> = objects(new_records).map(|it| identity(&it)).collect();
            doubtful.any(|record| !new.contains(&identity(&record)))
        };
        // Pages that tell of no puzzle file are of a release that may have had other recipes.
        let is_lost = |seal: &Seal| is_irreplaceable && (is_vouched || !seal.has_records());
        Build {
            has_own_pdfs: seal.is_some_and(|seal| !is_lost(&seal)),
            has_own_records: is_vouched && !is_irreplaceable,
            is_irreplaceable,
        }
    }
}

/// The records of a book, among some lines.
fn objects(lines: &str) -> impl Iterator<Item = Value> {
    let records = lines.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    records.filter(|record| record["number"].is_u64() && record["solution"].is_array())
}

fn identity(record: &Value) -> String {
    format!("{} {} {}", record["variant"], record["givens"], record["solution"])
}

fn is_outdated(record: &Value) -> bool {
    let variant = record["variant"].as_str().and_then(|name| name.parse::<Variant>().ok());
    let editions = record["edition"].as_u64().zip(variant.map(|it| it.edition().number()));
    editions.is_some_and(|(own, today)| own != u64::from(today))
}

/// Which folder's spec a book's name was made from, since `v1/book.toml` and `v2/book.toml` give the
/// same one. A hidden note by the book tells, unless the spec is in the book's folder or the one above.
pub struct Owner {
    pub note: PathBuf,
    /// The way from the book's folder to this spec's; empty if it needs no note.
    pub way: String,
}

impl Owner {
    pub fn new(pdf: &Path, spec: Option<&Path>) -> Owner {
        let way = spec.map(|spec| super::save::way_between(pdf, spec));
        let way = way.filter(|way| way != Path::new(".."));
        let note = format!(".{}.from", pdf.file_stem().unwrap_or_default().display());
        Owner { note: pdf.with_file_name(note), way: way.unwrap_or_default().display().to_string() }
    }

    /// Whether the book that has the name now is from the same folder's spec.
    pub fn is_same(&self) -> bool {
        read(&self.note).unwrap_or_default() == self.way.as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_record_is_outdated_once_its_recipe_has_another_edition() {
        let of = |edition: Value| is_outdated(&json!({ "variant": "killer", "edition": edition }));
        let today = Variant::Killer.edition().number();
        assert_eq!([json!(today - 1), json!(today), json!(null)].map(of), [true, false, false]);
    }
}
