//! Solutions step by step, as an illustrated PDF.

use super::{GradedPuzzle, Picture};
use crate::design::PageSetup;
use crate::error::{Error, Fault};

use crate::spec::Spec;
use crate::workers::Workers;
use crate::{export, limits, typeset};

/// The steps of [`Puzzle::explain`](super::Puzzle::explain) on pages, with figures.
///
/// ```
/// use puzzlebook::{Level, Request, Seed, Spec, Variant, Walkthrough, Workers, generate};
///
/// let puzzle = generate(&Request::new(Variant::Classic, 6, Level::Medium)?, &Seed::new(1), 0)?;
/// let workers = Workers::new(1)?;
/// let steps = Walkthrough::new(&[puzzle], &Spec::default(), &workers)?;
/// assert!(steps.to_pdf(&workers)?.starts_with(b"%PDF"));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub struct Walkthrough(typeset::Walkthrough);

impl Walkthrough {
    /// Sets from 1 to 100 puzzles, with the paper, theme, font, wording and large print of a spec.
    pub fn new(
        puzzles: &[GradedPuzzle],
        spec: &Spec,
        workers: &Workers,
    ) -> Result<Walkthrough, Error> {
        Walkthrough::check_puzzle_count(puzzles.len())?;
        let mut design = spec.design.look();
        let PageSetup { paper, large_print, .. } = design.page;
        design.page = PageSetup { paper, large_print, ..PageSetup::default() };
        let steps = workers.map(puzzles, |puzzle| typeset::panels(&*puzzle.0.puzzle))?;
        let puzzles: Vec<_> = puzzles.iter().map(|puzzle| &*puzzle.0).zip(steps).collect();
        let pages = typeset::Walkthrough::new(&design, &puzzles);
        pages.map(Walkthrough).map_err(|flaws| spec.layout_error(flaws, &[]))
    }

    /// Refuses a number of puzzles that [`Walkthrough::new`] would, before any has to be proved.
    pub fn check_puzzle_count(puzzles: usize) -> Result<(), Error> {
        let most = limits::PUZZLES_EXPLAINED;
        if (1..=most).contains(&puzzles) {
            return Ok(());
        }
        let cause = format!("a PDF of steps takes from 1 to {most} puzzles, not {puzzles}");
        Err(Fault::new(cause, "put the puzzles to explain in a file of their own").into())
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.0.document().page_count
    }

    /// The page with this number, from 1.
    pub fn page(&self, number: usize) -> Option<Picture<'_>> {
        Picture::of_page(self.0.document(), number)
    }

    /// Draws every page and writes the PDF.
    pub fn to_pdf(&self, workers: &Workers) -> Result<Vec<u8>, Error> {
        export::pdf(&self.0.document(), workers)
    }
}

debug_briefly!(Walkthrough, |it| page_count: it.page_count());
