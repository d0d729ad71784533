//! The pages of a book, planned before its puzzles exist.

use crate::book::kept::changes;
use crate::book::lessons;
use crate::book::manuscript::Manuscript;
use crate::design::Entry;
use crate::error::{Error, Fault};
use crate::spec::Spec;
use crate::typeset::{BookLayout, with_remedies};

pub fn lay_out(spec: &Spec, book: &Manuscript) -> Result<BookLayout, Error> {
    let Manuscript { sections, origins, wanted, .. } = book;
    let course = spec
        .design
        .front
        .lessons
        .is_some()
        .then(|| lessons::course(spec, wanted, 0))
        .transpose()?;
    let layout = BookLayout::teaching(&spec.design, sections, course.as_ref())
        .map_err(|flaws| with_remedies(flaws, &spec.design, sections, course.as_ref(), origins));
    layout.map_err(|flaws| spec.layout_error(flaws, origins))
}

/// What is suspect in it, down to kept puzzles that are left out or have other numbers.
pub fn warnings(spec: &Spec, book: &Manuscript, layout: &BookLayout) -> Vec<Fault> {
    let mut warnings = book.warnings.clone();
    warnings.extend(spec.layout_faults(layout.warnings(), &book.origins));
    warnings.extend(layout.blurred());
    let Some(kept) = &book.kept else { return warnings };
    let left_out = book.left_out(usize::MAX).map(|named| {
        let cause =
            format!("the spec has no place for the kept {named}, which this book leaves out");
        Fault::new(cause, "undo the edit, or keep the book again as it now is")
    });
    let placings = layout.placings().into_iter();
    let numbers = placings.filter_map(|it| Some((book.seats[it.source]?, it.number)));
    let changes = left_out.into_iter().chain(changes::renumbered(kept, numbers));
    warnings.into_iter().chain(changes.map(|warning| spec.blame("keep", warning))).collect()
}

/// The layout with a worked example that the book does not have, on as many pages as were planned.
pub fn with_another_example(
    spec: &Spec,
    book: &Manuscript,
    planned: &BookLayout,
    entries: &[Entry],
) -> Result<BookLayout, Error> {
    const TRIES: u64 = 200;
    for example in 1..TRIES {
        let course = lessons::course(spec, &book.wanted, example)?;
        if !lessons::gives_away(&course, entries)
            && let Ok(layout) = BookLayout::teaching(&spec.design, &book.sections, Some(&course))
            && layout.summary().pages == planned.summary().pages
        {
            return Ok(layout);
        }
    }
    let cause =
        "this book has nearly every puzzle of its kind, which leaves none for a worked example";
    Err(Fault::new(cause, "ask for fewer puzzles, or take `lessons` out").into())
}
