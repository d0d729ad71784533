//! The plan of a book, as against that of daily sheets.

use std::sync::Arc;

use crate::book::kept::{Kept, changes};
use crate::book::lessons;
use crate::book::manuscript::Manuscript;
use crate::book::wanted::Wanted;
use crate::design::{Entry, SectionOutline};
use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::puzzle::{Edition, Graded};
use crate::spec::Spec;
use crate::typeset::{BookLayout, with_remedies};
use crate::workers::Workers;

/// A book's pages, and the puzzles that are to go on them.
pub(super) struct BookPlan {
    pub layout: BookLayout,
    pub wanted: Arc<Wanted>,
    pub sections: Vec<SectionOutline>,
    /// The spec's section for each of the book's.
    pub origins: Vec<usize>,
    pub kept: Option<Kept>,
    /// For each puzzle of the sections, the place of the kept one that it is.
    pub seats: Vec<Option<usize>>,
    /// The seats whose kept puzzles are in a file under `exclude`.
    pub excluded: Vec<usize>,
}

impl BookPlan {
    /// With what is suspect in it, apart from what has become of its kept puzzles.
    pub fn new(
        spec: &Spec,
        kept: Option<Kept>,
        earlier: Option<&Wanted>,
        workers: &Workers,
    ) -> Result<(BookPlan, Vec<Fault>), Error> {
        let Manuscript { sections, origins, wanted, seats, excluded, mut warnings } =
            Manuscript::new(spec, kept.as_ref(), earlier, workers)?;
        let course = spec.design.front.lessons.then(|| lessons::course(&wanted, 0)).transpose()?;
        let layout =
            BookLayout::teaching(&spec.design, &sections, course.as_ref()).map_err(|flaws| {
                with_remedies(flaws, &spec.design, &sections, course.as_ref(), &origins)
            });
        let layout = layout.map_err(|flaws| spec.layout_error(flaws, &origins))?;
        warnings.extend(spec.layout_faults(layout.warnings(), &origins));
        warnings.extend(layout.blurred.clone());
        let wanted = wanted.into();
        Ok((BookPlan { layout, wanted, sections, origins, kept, seats, excluded }, warnings))
    }

    /// Refuses kept puzzles that an earlier volume has.
    pub fn check_excluded(&self) -> Result<(), Fault> {
        let places = self.excluded.iter().filter_map(|&seat| self.seats[seat]);
        let Some(named) = self.kept.as_ref().and_then(|kept| changes::named(kept, places)) else {
            return Ok(());
        };
        let hint = "replace those, or take that file out; a new volume starts without `keep`";
        Err(Fault::new(format!("a file under `exclude` has the kept {named}"), hint))
    }

    /// The warnings for kept puzzles that are left out, or have other numbers.
    pub fn changes(&self) -> Vec<Fault> {
        let Some(kept) = &self.kept else { return Vec::new() };
        let left_out = changes::left_out(kept, kept.puzzles.len(), &self.seats).map(|named| {
            let hint = "undo the edit to have them back, or keep the book again to let them go";
            Fault::new(
                format!("the spec has no place for the kept {named}, so this book leaves them out"),
                hint,
            )
        });
        let placings = self.layout.placings().into_iter();
        let numbers = placings.filter_map(|it| Some((self.seats[it.source]?, it.number)));
        left_out.into_iter().chain(changes::renumbered(kept, numbers)).collect()
    }

    /// Its puzzles in the order of its sections, and what is suspect about them.
    pub fn make(
        &self,
        spec: &Spec,
        seed: &Seed,
        workers: &Workers,
    ) -> Result<(Vec<Arc<Graded>>, Vec<Fault>), Error> {
        let (puzzles, repeats) = self.wanted.make(seed, workers)?;
        if repeats.are_avoided
            && self.kept.is_none()
            && spec.edition.is_some_and(|it| it < Edition::SERIES)
        {
            let cause = format!(
                "since edition {}, days that would repeat a puzzle have others, and this book has such days",
                Edition::SERIES
            );
            return Err(spec.outdated(&cause).into());
        }
        Ok((puzzles, repeats.warnings.into_iter().map(|it| spec.blame("calendar", it)).collect()))
    }

    /// The layout with a worked example that the book does not have, on as many pages as were planned.
    pub fn with_another_example(
        &self,
        spec: &Spec,
        entries: &[Entry],
    ) -> Result<BookLayout, Error> {
        const TRIES: u64 = 200;
        for example in 1..TRIES {
            let course = lessons::course(&self.wanted, example)?;
            if !lessons::gives_away(&course, entries)
                && let Ok(layout) =
                    BookLayout::teaching(&spec.design, &self.sections, Some(&course))
                && layout.summary().pages == self.layout.summary().pages
            {
                return Ok(layout);
            }
        }
        let cause =
            "this book has nearly every puzzle of its kind, which leaves none for a worked example";
        Err(Fault::new(cause, "ask for fewer puzzles, or take `lessons` out").into())
    }
}
