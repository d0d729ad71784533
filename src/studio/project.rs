//! A spec with its files, and the shelf that holds their bytes between requests.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use puzzlebook::{Date, Error, MemoryStorage, Seed, Spec, Storage};
use serde::Deserialize;

use super::{Refusal, values};

/// The most that the library reads of any file.
pub const FILE_BYTES: usize = 64 << 20;
/// A file, or a project's archive, with the line before it.
pub const REQUEST_BYTES: usize = 2 * FILE_BYTES;
/// All the files of a project.
pub const PROJECT_BYTES: usize = 512 << 20;
pub const FILES: usize = 1000;
/// It leaves room for an ending in any system's file names.
const STEM_BYTES: usize = 120;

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
    /// What its downloads are named by: its title and volume, so that two books' files differ.
    pub fn stem(&self) -> String {
        let title =
            values::read(&self.text).and_then(|top| values::title(&top)).unwrap_or_default();
        let title = title.to_lowercase().replace(['\'', '’'], "");
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = Vec::from_iter(words).join("-");
        let own = Path::new(&self.name).file_stem().unwrap_or("book".as_ref());
        match stem.len() {
            0 => own.to_string_lossy().into(),
            1..=STEM_BYTES => stem,
            // The volume is at the end.
            length => {
                let head = &stem[..stem.floor_char_boundary(STEM_BYTES - 20)];
                format!("{head}-{}", &stem[stem.ceil_char_boundary(length - 20)..])
            }
        }
    }

    /// The files that the spec names and it lacks.
    pub fn wanted(&self, files: Files) -> Vec<String> {
        struct Hopeful(MemoryStorage);
        impl Storage for Hopeful {
            fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
                self.0.open(path)
            }

            fn find(&self, _: &Path) -> io::Result<()> {
                Ok(())
            }
        }
        let storage = self.storage(files);
        let named = Spec::used_files(Hopeful(storage.clone()), &self.name).into_keys();
        let lacking = named.filter(|path| storage.find(path).is_err());
        lacking.map(|path| path.to_string_lossy().into()).collect()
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

    pub fn refusal(&self, error: Error) -> Refusal {
        Refusal::of(&error, &self.name)
    }

    pub fn first_day(&self) -> Result<Date, Refusal> {
        date(&self.dates.0).map_err(Refusal::at_dates)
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
