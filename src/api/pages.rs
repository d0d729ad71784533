//! The third stage of building: pages that are numbered, and drawn only when they are asked for.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Book, Figures, GradedPuzzle, Picture};
use crate::canvas::Document;
use crate::design::Day;
use crate::error::{Error, Fault};
use crate::export;
use crate::files::record::Place;
use crate::generate::Seed;
use crate::sorting::map_of;
use crate::typeset::{DailyLayout, Placing, Resolutions, Volume};
use crate::workers::Workers;

/// A book or a run of daily sheets with its puzzles in place, from [`Plan::set`](super::Plan::set).
///
/// A page is drawn only when it is asked for, so one of a long book comes as soon as one of a short.
pub struct Pages {
    pub(super) seed: Option<Seed>,
    pub(super) kept: usize,
    pub(super) warnings: Vec<Fault>,
    pub(super) content: Content,
    /// The spec's section for each of the book's.
    pub(super) origins: Vec<usize>,
}

pub(super) enum Content {
    Book(Box<Volume>),
    Daily(Arc<DailyLayout>, Arc<[Day]>),
}

/// Where a part of a book starts.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Heading {
    /// As it is printed.
    pub title: String,
    /// From 1.
    pub page: usize,
}

impl Pages {
    /// Its counts and sizes, now that the length of the hints is known.
    pub fn figures(&self) -> Figures {
        match &self.content {
            Content::Book(volume) => Figures::of_book(&volume.summary()),
            Content::Daily(layout, days) => {
                let puzzles = days.iter().map(|day| day.issue.puzzles.len()).sum();
                Figures::of_sheets(layout, self.page_count(), puzzles)
            }
        }
    }

    /// Its parts and sections, or the dates of its sheets.
    pub fn headings(&self) -> Vec<Heading> {
        let bookmarks = match self.volume() {
            Some(volume) => volume.bookmarks().to_vec(),
            None => self.interior().properties.map(|it| it.bookmarks).unwrap_or_default(),
        };
        bookmarks.into_iter().map(|it| Heading { title: it.title, page: it.page + 1 }).collect()
    }

    /// The number of the first page that has puzzles.
    pub fn first_puzzle_page(&self) -> usize {
        self.volume().map_or(0, Volume::first_puzzles) + 1
    }

    /// The number of the page that first shows what a dotted key decides, for such keys as `title`,
    /// `front.dedication`, `section.0` and `hints`.
    pub fn parts(&self) -> BTreeMap<String, usize> {
        let parts = self.volume().map(|volume| volume.parts(&self.origins)).unwrap_or_default();
        map_of(parts.into_iter().map(|(key, page)| (key, page + 1)))
    }

    /// The puzzles on a book's page: for each, its place in the book from 1, and its printed number.
    pub fn puzzles_on(&self, number: usize) -> Vec<(usize, usize)> {
        let page = self.volume().zip(number.checked_sub(1));
        let puzzles = page.into_iter().flat_map(|(volume, page)| volume.puzzles_on(page));
        puzzles.map(|(at, number)| (at + 1, number)).collect()
    }

    /// What is suspect in its spec and the spec's files.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The number of pages; for a booklet, as they are after folding.
    pub fn page_count(&self) -> usize {
        self.interior().page_count
    }

    /// The page with this number, from 1; for a booklet, as it is after folding.
    pub fn page(&self, number: usize) -> Option<Picture<'_>> {
        Picture::of_page(self.interior(), number)
    }

    /// The number of pages of answers that the spec keeps separate.
    pub fn answer_page_count(&self) -> usize {
        self.answers().map_or(0, |answers| answers.page_count)
    }

    /// The page of the separate answers with this number, from 1.
    pub fn answer_page(&self, number: usize) -> Option<Picture<'_>> {
        Picture::of_page(self.answers()?, number)
    }

    /// Each page of some daily sheets and of their separate answers, with a name for a file of its own,
    /// such as `2027-03-05`, `2027-03-05-2` or `2027-03-05-answers`. A book has none.
    pub fn dated(&self) -> Vec<(String, Picture<'_>)> {
        let Content::Daily(layout, days) = &self.content else { return Vec::new() };
        let mut named = Vec::new();
        for (day, at) in days.iter().zip(0..) {
            let own = &days[at..=at];
            for (word, is_key) in [("", false), ("-answers", true)] {
                let document = || if is_key { layout.answers(own) } else { Some(layout.set(own)) };
                let pages = (1..)
                    .map_while(|number| Some((number, Picture::of_page(document()?, number)?)));
                named.extend(pages.map(|(number, page)| {
                    let number = if number > 1 { format!("-{number}") } else { String::new() };
                    (format!("{}{word}{number}", day.issue.date), page)
                }));
            }
        }
        named
    }

    /// The cover, if the spec asks for one.
    pub fn cover(&self) -> Option<Picture<'_>> {
        self.volume()?.cover().map(Picture::new)
    }

    /// Draws every page and writes the PDFs. The workers report the pages of each as they are done.
    pub fn to_book(&self, workers: &Workers) -> Result<Book, Error> {
        let volume = self.volume();
        let resolutions = Resolutions::default();
        let pdf = |document: Document| export::pdf(&resolutions.watching(document), workers);
        let sheets = |pages| match volume {
            Some(volume) => pdf(volume.sheets(pages)),
            None => pdf(pages),
        };
        let (puzzles, places) = self.placed_puzzles();
        let mut book = Book {
            seed: self.seed.clone(),
            kept: self.kept,
            pages: self.page_count(),
            spine_mm: self.figures().spine_mm,
            pdf: sheets(self.interior())?,
            answers_pdf: self.answers().map(sheets).transpose()?,
            cover_pdf: volume.and_then(Volume::cover).map(pdf).transpose()?,
            puzzles,
            places,
            warnings: self.warnings.clone(),
        };
        resolutions.warn(&mut book.warnings);
        let records = export::seal::digest(book.records());
        export::seal::vouch(&mut book.pdf, &records);
        Ok(book)
    }

    fn volume(&self) -> Option<&Volume> {
        if let Content::Book(volume) = &self.content { Some(volume) } else { None }
    }

    fn interior(&self) -> Document<'_> {
        match &self.content {
            Content::Book(volume) => volume.interior(),
            Content::Daily(layout, days) => layout.set(days),
        }
    }

    fn answers(&self) -> Option<Document<'_>> {
        match &self.content {
            Content::Book(volume) => volume.answers(),
            Content::Daily(layout, days) => layout.answers(days),
        }
    }

    fn placed_puzzles(&self) -> (Vec<GradedPuzzle>, Vec<Place>) {
        match &self.content {
            Content::Book(volume) => {
                let puzzles = volume.entries().iter().map(|entry| entry.graded.clone());
                let places = volume.placings().into_iter().map(place);
                puzzles.map(GradedPuzzle).zip(places).unzip()
            }
            Content::Daily(_, days) => {
                let dated = |date, number| Place { date, number, ..Place::default() };
                let placed = days.iter().flat_map(|Day { issue, .. }| {
                    let puzzles = issue.puzzles.iter().cloned().map(GradedPuzzle::new);
                    puzzles.zip(
                        (issue.number..).map(move |number| dated(Some(issue.date), Some(number))),
                    )
                });
                placed.unzip()
            }
        }
    }
}

/// What a record says of where its puzzle is.
pub(super) fn place(placing: Placing) -> Place {
    Place {
        date: placing.date,
        number: Some(placing.number),
        section: Some(placing.section),
        pupil: placing.title.clone().filter(|_| placing.is_pupil),
        section_title: placing.title,
        ..Place::default()
    }
}

debug_briefly!(Pages, |it| page_count: it.page_count());
