//! Writing records.

use jiff::civil::Date;
use serde_json::Value;

use super::FORMAT;
use crate::puzzle::{Edition, Fields, Graded, Json, Level, Symmetry};

/// Where a puzzle was printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub date: Option<Date>,
    pub number: Option<usize>,
    pub section: Option<usize>,
    pub section_title: Option<String>,
    pub pupil: Option<String>,
    /// In a kept book, which of two sections of one kind it is from, where `section` does not tell.
    pub spec_section: Option<usize>,
    /// In a kept book, the codes of the puzzles that had its place before it.
    pub replaced: Vec<String>,
}

/// A puzzle's record, on one line and without a line end.
pub fn write(graded: &Graded, place: Place) -> String {
    serde_json::to_string(&fields(graded, place)).expect(PLAIN)
}

/// That of a puzzle that is printed nowhere, to be translated.
pub fn value(graded: &Graded) -> Value {
    serde_json::to_value(fields(graded, Place::default())).expect(PLAIN)
}

const PLAIN: &str = "a record holds only text, whole numbers and lists";

fn fields(graded: &Graded, place: Place) -> Fields {
    let Graded { puzzle, solution, rating } = graded;
    let (mut record, mut techniques) = (Fields::default(), Fields::default());
    for (key, value) in [
        ("format", Value::from(FORMAT)),
        ("date", place.date.map(|date| date.to_string()).into()),
        ("number", place.number.into()),
        ("section", place.section.into()),
        ("section_title", place.section_title.into()),
        ("pupil", place.pupil.into()),
        ("spec_section", place.spec_section.into()),
        ("replaced", Some(place.replaced).filter(|codes| !codes.is_empty()).into()),
        ("title", puzzle.credit.title.as_deref().into()),
        ("author", puzzle.credit.author.as_deref().into()),
        ("variant", puzzle.genre().name().into()),
        ("size", puzzle.size().0.into()),
        ("edition", puzzle.making.edition.map(Edition::number).into()),
        ("symmetry", puzzle.making.is_unpatterned.then(|| Symmetry::None.name()).into()),
        ("level", rating.level.map(Level::name).into()),
        ("beginner", (graded.level() == Some(Level::Beginner)).then_some(true).into()),
        ("score", rating.score.into()),
        ("givens", puzzle.given_rows().into()),
    ] {
        // A null level says that the puzzle is unrated.
        if key == "level" || !value.is_null() {
            record.put(key, value);
        }
    }
    puzzle.write(solution, &mut record);
    record.put("solution", puzzle.rows(&solution.grid));
    rating.techniques.iter().for_each(|&(name, uses)| techniques.put(name, uses));
    record.nest("techniques", Json::Object(techniques));
    record
}
