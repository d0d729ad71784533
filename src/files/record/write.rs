//! Writing records.

use jiff::civil::Date;
use serde::{Serialize, Serializer};

use super::FORMAT;
use crate::puzzle::{Edition, Fields, Graded, Level, Symmetry};

/// Where a puzzle was printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section_title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<String>,
    /// In a kept book, which of two sections of one kind it is from, where `section` does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spec_section: Option<usize>,
    /// In a kept book, the codes of the puzzles that had its place before it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    format: u64,
    #[serde(flatten)]
    place: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    variant: String,
    size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<&'static str>,
    level: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beginner: Option<bool>,
    score: u32,
    givens: Vec<String>,
    #[serde(flatten)]
    clues: Fields,
    solution: Vec<String>,
    #[serde(serialize_with = "as_object")]
    techniques: &'a [(&'static str, u32)],
}

/// A puzzle's record, on one line and without a line end.
pub fn write(graded: &Graded, place: Place) -> String {
    let Graded { puzzle, solution, rating } = graded;
    let (making, mut clues) = (puzzle.making, Fields::default());
    puzzle.write(solution, &mut clues);
    let record = Record {
        format: FORMAT,
        place,
        title: puzzle.credit.title.as_deref(),
        author: puzzle.credit.author.as_deref(),
        variant: puzzle.genre().name(),
        size: puzzle.size().0,
        edition: making.edition.map(Edition::number),
        symmetry: making.is_unpatterned.then(|| Symmetry::None.name()),
        level: rating.level.map(|level| level.name()),
        beginner: (graded.level() == Some(Level::Beginner)).then_some(true),
        score: rating.score,
        givens: puzzle.rows(puzzle.givens()),
        clues,
        solution: puzzle.rows(&solution.grid),
        techniques: &rating.techniques,
    };
    serde_json::to_string(&record).expect("a record holds only text, whole numbers and lists")
}

fn as_text<S: Serializer>(date: &Option<Date>, serializer: S) -> Result<S::Ok, S::Error> {
    date.map(|date| date.to_string()).serialize(serializer)
}

fn as_object<S: Serializer>(entries: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().copied())
}
