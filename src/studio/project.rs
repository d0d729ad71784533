//! A spec with its files, and the shelf that holds their bytes between requests.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use puzzlebook::{Date, Error, MemoryStorage, Seed, Spec};
use serde::Deserialize;

use super::Refusal;

/// The most that the library reads of any file.
pub const FILE_BYTES: usize = 64 << 20;
/// All the files of a project.
pub const PROJECT_BYTES: usize = 512 << 20;
pub const FILES: usize = 1000;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Project {
    /// The spec's file name.
    pub name: String,
    pub text: String,
    /// The shelf's ID of each file, by the name that the spec gives it.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// The seed of a book whose spec has none.
    pub chance: u32,
    /// The first day of daily sheets, and how many there are.
    pub dates: (String, usize),
}

pub type Files = Vec<(String, Arc<[u8]>)>;

impl Project {
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or("book")
    }

    /// A name that none of its files has.
    pub fn free_name(&self, stem: &str, ending: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
        let mut names = std::iter::once(format!("{stem}.{ending}")).chain(numbered);
        names.find(|name| !self.files.contains_key(name)).expect("the names never end")
    }

    /// The spec's file, among the others.
    pub fn storage(&self, files: Files) -> MemoryStorage {
        let add = |all: MemoryStorage, (name, bytes)| all.with_shared_file(name, bytes);
        files.into_iter().fold(MemoryStorage::default(), add).with_file(&self.name, &self.text)
    }

    /// The spec, and whether its seed is left to chance.
    pub fn spec(&self, files: Files) -> Result<(Spec, bool), Error> {
        let spec = Spec::open_in(self.storage(files), &self.name)?;
        Ok(match spec.seed().is_none() && !spec.is_daily() {
            true => (spec.with_seed(Seed::new(self.chance)), true),
            false => (spec, false),
        })
    }

    pub fn first_day(&self) -> Result<Date, Refusal> {
        date(&self.dates.0)
    }
}

/// A date in figures. A word such as "today" would read the clock.
pub fn date(typed: &str) -> Result<Date, Refusal> {
    match typed.trim().starts_with(|first: char| first.is_ascii_digit()) {
        true => Ok(typed.parse()?),
        false => Err(Refusal::plain("daily puzzles need a date", "choose one, such as 2027-03-04")),
    }
}

/// The files of projects by their IDs, the last used last. One that has had to go is asked for again.
#[derive(Default)]
pub struct Shelf(VecDeque<(String, Arc<[u8]>)>);

impl Shelf {
    pub fn store(&mut self, id: String, bytes: &[u8]) -> Result<(), Refusal> {
        if bytes.len() > FILE_BYTES || id.len() > 100 {
            let cause = format!("this file is larger than the limit of {} MB", FILE_BYTES >> 20);
            return Err(Refusal::plain(cause, "check that it is the right one"));
        }
        self.0.retain(|(known, _)| *known != id);
        self.0.push_back((id, bytes.into()));
        let size = |shelf: &Shelf| shelf.0.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
        while self.0.len() > FILES || size(self) > PROJECT_BYTES {
            self.0.pop_front();
        }
        Ok(())
    }

    pub fn files(&mut self, project: &Project) -> Result<Files, Refusal> {
        if project.files.len() > FILES {
            let cause = format!("this book has more than the limit of {FILES} files");
            return Err(Refusal::plain(cause, "remove some"));
        }
        let (mut files, mut missing) = (Vec::new(), Vec::new());
        for (name, id) in &project.files {
            let place = self.0.iter().position(|(known, _)| known == id);
            match place.and_then(|place| self.0.remove(place)) {
                Some(file) => {
                    files.push((name.clone(), file.1.clone()));
                    self.0.push_back(file);
                }
                None => missing.push(id.clone()),
            }
        }
        if missing.is_empty() { Ok(files) } else { Err(Refusal::Missing(missing)) }
    }
}
