//! Images of single puzzles.

use std::fmt;

use super::GradedPuzzle;
use crate::canvas::Document;
use crate::design::Design;
use crate::error::{Error, Fault};
use crate::spec::Spec;
use crate::{export, limits, typeset};

/// How [`Pictures`] look. By default they are as in a plain book, with no title.
#[derive(Clone, Debug, Default)]
pub struct PictureStyle {
    spec: Spec,
    title: Option<String>,
    tinted_cages: bool,
}

impl PictureStyle {
    /// Takes the font, wording and large print of a spec.
    #[must_use]
    pub fn with_spec(self, spec: Spec) -> PictureStyle {
        PictureStyle { spec, ..self }
    }

    /// Prints a title above each grid.
    #[must_use]
    pub fn with_title(self, title: &str) -> PictureStyle {
        PictureStyle { title: Some(title.into()), ..self }
    }

    /// Draws killer cages as tinted patches instead of dashed outlines.
    #[must_use]
    pub fn with_tinted_cages(self) -> PictureStyle {
        PictureStyle { tinted_cages: true, ..self }
    }
}

/// Draws single puzzles and their answers, as a book does.
///
/// ```
/// use puzzlebook::{Level, PictureStyle, Pictures, Request, Seed, Variant, generate};
///
/// let puzzle = generate(&Request::new(Variant::Killer, 6, Level::Easy)?, &Seed::new(1), 0)?;
/// let pictures = Pictures::new(&PictureStyle::default().with_title("Prize puzzle"))?;
/// assert!(pictures.puzzle(&puzzle).to_svg().contains("Prize puzzle"));
/// assert!(pictures.answer(&puzzle).to_png(72)?.starts_with(b"\x89PNG"));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub struct Pictures(typeset::Pictures);

/// One drawing or page, ready to be written in any format.
pub struct Picture<'a> {
    document: Document<'a>,
    index: usize,
}

impl Pictures {
    /// Fails if the style's font cannot be used, or lacks a letter of its text.
    pub fn new(style: &PictureStyle) -> Result<Pictures, Error> {
        let title =
            style.title.as_deref().map(|title| crate::names::phrase("title", title)).transpose()?;
        let Design { page, font, language, wording, .. } = style.spec.design.clone();
        let design = Design { title, page, font, language, wording, ..Design::default() };
        let pictures = typeset::Pictures::new(&design, style.tinted_cages);
        pictures.map(Pictures).map_err(|faults| style.spec.layout_error(faults, &[]))
    }

    /// A puzzle as it is set, with its givens and clues.
    pub fn puzzle<'a>(&'a self, puzzle: &'a GradedPuzzle) -> Picture<'a> {
        Picture::new(self.0.puzzle(&puzzle.0))
    }

    /// A puzzle as it is solved.
    pub fn answer<'a>(&'a self, puzzle: &'a GradedPuzzle) -> Picture<'a> {
        Picture::new(self.0.answer(&puzzle.0))
    }
}

impl<'a> Picture<'a> {
    pub(super) fn new(document: Document<'a>) -> Picture<'a> {
        Picture { document, index: 0 }
    }

    /// The page with this number, from 1.
    pub(super) fn of_page(document: Document<'a>, number: usize) -> Option<Picture<'a>> {
        (1..=document.page_count).contains(&number).then(|| Picture { document, index: number - 1 })
    }

    /// An SVG, which needs no font to be installed.
    pub fn to_svg(&self) -> String {
        export::svg(&self.document, self.index)
    }

    /// A PNG of 30 to 1200 dots per inch, and at most 100 million pixels. Print needs 300.
    pub fn to_png(&self, dots_per_inch: u32) -> Result<Vec<u8>, Error> {
        let range = limits::DOTS_PER_INCH;
        if !range.contains(&dots_per_inch) {
            let hint = format!("choose from {} to {}; print needs 300", range.start(), range.end());
            return Err(
                Fault::new(format!("cannot draw at {dots_per_inch} dots per inch"), hint).into()
            );
        }
        export::png(&self.document, self.index, dots_per_inch)
    }
}

impl fmt::Debug for Pictures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pictures").finish_non_exhaustive()
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}
