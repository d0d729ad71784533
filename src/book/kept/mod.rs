//! A kept book's puzzles, as its file has them: each proved again, but with its printed level.

pub mod changes;
pub mod replace;
pub mod seating;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::reprint::prove;
use super::seen::{Fingerprint, Seen, Traces};
use crate::error::{Error, Fault};
use crate::files::record::Stated;
use crate::files::{self, FilePuzzle, code};
use crate::genres::Variant;
use crate::limits;
use crate::puzzle::{Graded, Puzzle};
use crate::spec::{self, Spec};
use crate::workers::Workers;

#[derive(Clone)]
pub struct Kept {
    /// That of its file.
    pub name: String,
    /// In the order that they were printed in.
    pub puzzles: Vec<KeptPuzzle>,
    pub warnings: Vec<Fault>,
}

#[derive(Clone)]
pub struct KeptPuzzle {
    pub graded: Arc<Graded>,
    pub stated: Stated,
    /// Of its section.
    title: Option<String>,
    date: Option<Date>,
    /// The puzzles that had its place before it.
    replaced: Vec<Puzzle>,
}

impl Kept {
    /// Reads the file that a spec names under `keep`. What an `earlier` reading proved is not proved again.
    pub fn of(
        spec: &Spec,
        earlier: Option<&Kept>,
        workers: &Workers,
    ) -> Result<Option<Kept>, Error> {
        let Some(path) = &spec.keep else { return Ok(None) };
        let contents = files::open(&spec.loader, path, Some(Variant::default()))?;
        let is_whole =
            |it: &Stated| it.number.is_some() && it.level.is_some() && it.score.is_some();
        if let Some(bare) = contents.puzzles.iter().find(|listed| !is_whole(&listed.stated)) {
            let cause =
                "this puzzle lacks the `number`, `level` or `score` that it was printed with";
            let hint = "take `keep` out of the spec, and keep the book again from this file";
            let name = path.display().to_string();
            return Err(Fault::new(cause, hint).in_file(&name).on_line(bare.line).into());
        }
        Kept::new(path, contents, earlier, workers).map(Some)
    }

    /// Reads any puzzle file, to keep a book from. A puzzle that states no level has the ladder's.
    pub fn from_file(spec: &Spec, path: &Path, workers: &Workers) -> Result<Kept, Error> {
        Kept::new(path, files::open(&spec.loader, path, Some(Variant::default()))?, None, workers)
    }

    fn new(
        path: &Path,
        files::Contents { puzzles, warnings }: files::Contents,
        earlier: Option<&Kept>,
        workers: &Workers,
    ) -> Result<Kept, Error> {
        let name = path.display().to_string();
        if puzzles.len() > limits::PUZZLES_IN_BOOK {
            return Err(spec::too_many().in_file(&name).into());
        }
        let each =
            puzzles.iter().enumerate().map(|(at, FilePuzzle { line, puzzle, stated, .. })| {
                let known = earlier.and_then(|earlier| earlier.puzzles.get(at));
                let known = known.filter(|it| it.graded.puzzle == *puzzle && it.stated == *stated);
                (*line, puzzle, known.map(|known| &*known.graded))
            });
        let (proved, mut kept) = (prove(&name, each, workers)?, Vec::new());
        for (FilePuzzle { line, section, date, mut stated, .. }, mut graded) in
            puzzles.into_iter().zip(proved)
        {
            let Ok(replaced) = stated.replaced.iter().map(|it| code::read(it)).collect() else {
                let cause = "a code under `replaced` is damaged";
                let fault = Fault::new(cause, "take it out, or go back to a copy of this file");
                return Err(fault.in_file(&name).on_line(line).into());
            };
            graded.rating.level = stated.level.unwrap_or(graded.rating.level);
            graded.rating.score = stated.score.unwrap_or(graded.rating.score);
            stated.number.get_or_insert(kept.len() + 1);
            let (title, date) = (section.title, date.map(|date| date.0));
            kept.push(KeptPuzzle { graded: graded.into(), stated, title, date, replaced });
        }
        Ok(Kept { name, puzzles: kept, warnings })
    }

    /// Adds those of a later build that the book has never had, to fill the places that it has gained.
    pub fn add_new(&mut self, built: Kept) {
        let had = self.index();
        let is_new =
            |it: &KeptPuzzle| !had.contains_key(&Fingerprint::of_puzzle(&it.graded.puzzle));
        self.puzzles.extend(built.puzzles.into_iter().filter(is_new));
    }

    /// Where each puzzle is, by its own fingerprint and by those of the puzzles that it replaced.
    pub fn index(&self) -> HashMap<Fingerprint, usize> {
        let each = self.puzzles.iter().enumerate().flat_map(|(at, kept)| {
            let puzzles = kept.replaced.iter().chain([&kept.graded.puzzle]);
            puzzles.map(move |puzzle| (Fingerprint::of_puzzle(puzzle), at))
        });
        each.collect()
    }

    /// Notes all that the book has ever had.
    pub fn note_in(&self, seen: &mut Seen) {
        for kept in &self.puzzles {
            seen.note(Traces::of(&kept.graded));
            kept.replaced.iter().for_each(|puzzle| seen.exclude(puzzle));
        }
    }
}
