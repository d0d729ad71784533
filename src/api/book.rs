//! Finished books and daily sheets.

use std::fmt;

use super::GradedPuzzle;
use crate::book::daily;
use crate::book::draft::Draft;
use crate::canvas::{Document, MM};
use crate::date::Date;
use crate::error::{Error, Fault};
use crate::export;
use crate::files::record::{self, Place};
use crate::generate::Seed;
use crate::spec::Spec;
use crate::workers::Workers;

/// A finished book, or a run of daily sheets: its PDFs and its puzzles.
///
/// The same spec and seed give the same bytes on any machine and any number of threads.
#[derive(Clone, PartialEq)]
pub struct Book {
    seed: Option<Seed>,
    pages: usize,
    /// In points.
    spine: Option<f32>,
    pdf: Vec<u8>,
    answers_pdf: Option<Vec<u8>>,
    cover_pdf: Option<Vec<u8>>,
    puzzles: Vec<GradedPuzzle>,
    places: Vec<Place>,
    warnings: Vec<Fault>,
}

impl Book {
    /// Plans the pages, makes the puzzles and sets them. A spec that cannot fit fails before any
    /// puzzle is made.
    pub fn build(spec: &Spec, workers: &Workers) -> Result<Book, Error> {
        let Draft { layout, sections, origins, stock, warnings } = Draft::new(spec, workers)?;
        let seed = spec.seed().cloned().unwrap_or_else(Seed::random);
        let used_seed = stock.has_new_puzzles().then(|| seed.clone());
        let entries = stock.into_entries(&seed, spec.design.hints, workers)?;
        let sections = sections.iter().zip(1..).flat_map(|(section, number)| {
            std::iter::repeat_n(
                (number, &section.design.title),
                section.runs.iter().map(|run| run.count).sum(),
            )
        });
        let places = sections.zip(1..).map(|((section, title), number)| Place {
            date: None,
            number: Some(number),
            section: Some(section),
            section_title: title.clone(),
        });
        let book = workers.install(|| {
            let volume =
                layout.set(&entries).map_err(|faults| spec.layout_error(faults, &origins))?;
            Ok::<_, Error>(Book {
                seed: used_seed,
                pages: volume.summary().pages,
                spine: volume.summary().spine,
                pdf: pdf(volume.interior())?,
                answers_pdf: volume.answers().map(pdf).transpose()?,
                cover_pdf: volume.cover().map(pdf).transpose()?,
                puzzles: Vec::new(),
                places: places.collect(),
                warnings,
            })
        })?;
        let puzzles = entries.into_iter().map(|entry| GradedPuzzle::new(entry.graded));
        Ok(Book { puzzles: puzzles.collect(), ..book })
    }

    /// Makes a sheet for each of so many days, each with the answers of the day before.
    ///
    /// A date's puzzles depend only on the seed, the date and the spec's entries for its weekday.
    ///
    /// ```
    /// use puzzlebook::{Book, Spec, Workers};
    ///
    /// let sheets = Book::daily(&Spec::default(), "2027-03-01".parse()?, 2, &Workers::per_core()?)?;
    /// assert_eq!(sheets.pages(), 2);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn daily(spec: &Spec, first: Date, days: usize, workers: &Workers) -> Result<Book, Error> {
        let layout = daily::plan(spec)?;
        let seed = spec.seed().cloned().unwrap_or_else(|| Seed::new(daily::DEFAULT_SEED));
        let days = daily::days(&spec.week, &seed, first.0, days, workers)?;
        let (pages, pdf) = (days.len(), workers.install(|| pdf(layout.set(&days)))?);
        let dated = days.into_iter().flat_map(|day| {
            day.puzzles.into_iter().zip(1..).map(move |(graded, number)| {
                let place =
                    Place { date: Some(day.date), number: Some(number), ..Place::default() };
                (GradedPuzzle::new(graded), place)
            })
        });
        let (puzzles, places) = dated.unzip();
        Ok(Book {
            seed: Some(seed),
            pages,
            spine: None,
            pdf,
            answers_pdf: None,
            cover_pdf: None,
            puzzles,
            places,
            warnings: spec.warnings().into(),
        })
    }

    /// The seed of its new puzzles, or `None` if all came from files.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }

    /// Its number of pages; for a booklet, as they are after folding.
    pub fn pages(&self) -> usize {
        self.pages
    }

    /// The width of its spine in millimetres, if it is for a print shop or has a cover.
    pub fn spine_mm(&self) -> Option<f64> {
        self.spine.map(|points| f64::from(points / MM))
    }

    /// The PDF of its pages.
    pub fn pdf(&self) -> &[u8] {
        &self.pdf
    }

    /// The PDF of its answers, if the spec keeps them separate.
    pub fn answers_pdf(&self) -> Option<&[u8]> {
        self.answers_pdf.as_deref()
    }

    /// The PDF of its cover, if the spec asks for one.
    pub fn cover_pdf(&self) -> Option<&[u8]> {
        self.cover_pdf.as_deref()
    }

    /// Its puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[GradedPuzzle] {
        &self.puzzles
    }

    /// What is suspect in its spec and the spec's files.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Its puzzle file: a JSON record on each line, from which it can be printed again.
    pub fn to_records(&self) -> String {
        let records = self.puzzles.iter().zip(&self.places);
        records.map(|(puzzle, place)| record::write(&puzzle.0, place.clone()) + "\n").collect()
    }
}

fn pdf(document: Document) -> Result<Vec<u8>, Error> {
    export::pdf(&document).map_err(Error::unexported)
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut book = f.debug_struct("Book");
        book.field("seed", &self.seed).field("pages", &self.pages);
        book.field("puzzles", &self.puzzles.len()).finish_non_exhaustive()
    }
}
