//! Images of single puzzles.

use super::GradedPuzzle;
use crate::canvas::{Document, MM, Page, Properties, tidy};
use crate::design::theme::Theme;
use crate::design::{Design, Pattern, measure, millimetres};
use crate::error::{Error, Fault, quote};
use crate::spec::Spec;
use crate::typeset::{Label, PictureDesign, PictureSetter, Side};
use crate::workers::Workers;
use crate::{export, limits};

/// How [`Pictures`] look. By default they are as in a plain book, with no title.
#[derive(Clone, Debug, Default)]
pub struct PictureStyle {
    spec: Spec,
    theme: Option<Theme>,
    symbols: Option<String>,
    design: PictureDesign,
}

impl PictureStyle {
    /// Takes the theme, font, language, wording, large print and QR codes of a spec.
    #[must_use]
    pub fn with_spec(self, spec: Spec) -> PictureStyle {
        PictureStyle { spec, ..self }
    }

    /// Takes a built-in theme, such as `newspaper`, in place of its spec's theme and fonts.
    pub fn with_theme(mut self, name: &str) -> Result<PictureStyle, Error> {
        self.theme = Some(Theme::named(name)?);
        Ok(self)
    }

    /// Prints something else for digits: a word of different letters, or a set such as `shapes` or `animals`.
    pub fn with_symbols(mut self, symbols: &str) -> Result<PictureStyle, Error> {
        Design::default().symbols(symbols)?;
        self.symbols = Some(symbols.into());
        Ok(self)
    }

    /// Prints a title above each grid. Braces in it are no fields.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> PictureStyle {
        for frame in &mut self.design.frames {
            frame.caption = Some(Pattern::literal(&tidy(title)));
        }
        self
    }

    /// Prints a caption above the grids of one side, with `{number}`, `{date}`, `{variant}`, `{level}`,
    /// `{size}` and `{side}` filled in. It takes the same height whatever those are.
    #[must_use]
    pub fn with_caption(mut self, side: Side, pattern: &str) -> PictureStyle {
        self.design.frames[side as usize].caption = Some(Pattern::read(&tidy(pattern)));
        self
    }

    /// Makes the pictures of one side exactly so wide, such as `80mm` or `3.25in`, with no border.
    pub fn with_width(mut self, side: Side, width: &str) -> Result<PictureStyle, Error> {
        let (points, range) = (measure::length(width)?, limits::PICTURE_MILLIMETRES);
        if !range.contains(&(points / MM).round()) {
            let cause = format!("a picture cannot be {} wide", millimetres(points));
            let hint = format!("choose from {} to {} mm", range.start(), range.end());
            return Err(Fault::new(cause, hint).into());
        }
        self.design.frames[side as usize].width = Some(points);
        Ok(self)
    }

    /// For a press: no white behind an SVG or a PNG, black ink alone, and every thin line solid.
    #[must_use]
    pub fn without_background(mut self) -> PictureStyle {
        self.design.is_clear = true;
        self
    }

    /// Draws killer cages as tinted patches instead of dashed outlines.
    #[must_use]
    pub fn with_tinted_cages(mut self) -> PictureStyle {
        self.design.tinted_cages = true;
        self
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
pub struct Pictures(PictureSetter, Vec<Fault>);

/// One drawing or page, ready to be written in any format.
pub struct Picture<'a> {
    document: Document<'a>,
    index: usize,
}

impl Pictures {
    /// Fails if the style's font cannot be used, or lacks a letter of its text.
    pub fn new(style: &PictureStyle) -> Result<Pictures, Error> {
        let mut warnings = Vec::new();
        for caption in style.design.frames.iter().filter_map(|frame| frame.caption.as_ref()) {
            crate::names::phrase("title", &caption.fill(|_| "1".into()))?;
            if caption.text().contains('{') {
                let cause =
                    format!("the braces in {} are printed as they are", quote(&caption.text()));
                warnings.push(Fault::new(cause, format!("a title can have {}", Pattern::fields())));
            }
        }
        warnings.dedup();
        let mut design = style.spec.design.look();
        design.theme = style.theme.clone().unwrap_or(design.theme);
        let symbols =
            style.symbols.as_ref().map(|it| design.symbols(it)).transpose()?.unwrap_or_default();
        let pictures =
            PictureSetter::new(&design, PictureDesign { symbols, ..style.design.clone() });
        Ok(Pictures(pictures.map_err(|faults| style.spec.layout_error(faults, &[]))?, warnings))
    }

    /// What is suspect in its style, though not wrong enough to refuse it.
    pub fn warnings(&self) -> &[Fault] {
        &self.1
    }

    /// What the font lacks of some puzzles' own titles and authors. Those stand over a puzzle
    /// that is given no caption.
    pub fn warning_for(&self, puzzles: &[GradedPuzzle]) -> Option<Fault> {
        self.0.lacking(puzzles.iter().map(|graded| &graded.0.puzzle.credit).collect(), false)
    }

    /// Why the first of some puzzles that gets no QR code does not, if the spec has `play`.
    pub fn uncoded(&self, puzzles: &[GradedPuzzle]) -> Option<Fault> {
        self.0.uncoded(puzzles.iter().map(|graded| &*graded.0))
    }

    /// Fails if [`draw`](Pictures::draw) would for either side of any of these puzzles, and is much
    /// quicker. A width that it asks for will do for them all.
    pub fn check(&self, puzzles: &[(&GradedPuzzle, Label)]) -> Result<(), Error> {
        let puzzles = puzzles.iter().map(|(puzzle, label)| (&*puzzle.0, *label));
        Ok(self.0.check_all(puzzles.collect())?)
    }

    /// One side of a puzzle. It fails if its width would make its type too small to read, or if its
    /// caption has a date and its label none.
    ///
    /// ```
    /// use puzzlebook::{Label, Level, PictureStyle, Pictures, Request, Seed, Side, Variant, generate};
    ///
    /// let puzzle = generate(&Request::new(Variant::Classic, 9, Level::Easy)?, &Seed::new(1), 0)?;
    /// let style = PictureStyle::default().with_caption(Side::Puzzle, "No. {number}: {level}");
    /// let pictures = Pictures::new(&style.with_width(Side::Puzzle, "3in")?.without_background())?;
    /// let svg = pictures.draw(&puzzle, Side::Puzzle, Label::new(1204, None))?.to_svg();
    /// assert!(svg.contains("No. 1204: Easy") && svg.contains("width=\"216pt\""));
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn draw(
        &self,
        puzzle: &GradedPuzzle,
        side: Side,
        label: Label,
    ) -> Result<Picture<'_>, Error> {
        self.0.check(&puzzle.0, side, label)?;
        Ok(Picture::new(self.0.draw(&puzzle.0, side, label)))
    }

    /// A puzzle as it is set, with its givens and clues, as number 1 and without a date.
    pub fn puzzle<'a>(&'a self, puzzle: &'a GradedPuzzle) -> Picture<'a> {
        Picture::new(self.0.draw(&puzzle.0, Side::Puzzle, Label::new(1, None)))
    }

    /// A puzzle as it is solved.
    pub fn answer<'a>(&'a self, puzzle: &'a GradedPuzzle) -> Picture<'a> {
        Picture::new(self.0.draw(&puzzle.0, Side::Answer, Label::new(1, None)))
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

    /// A vector PDF of one page, with its fonts embedded. It reports no progress, so it can be made
    /// inside [`Workers::for_each`] on the same workers.
    pub fn to_pdf(&self, workers: &Workers) -> Result<Vec<u8>, Error> {
        let Document { fonts, size, bleed, ref output, ref properties, .. } = self.document;
        // Links and bookmarks would lead to pages that it does not have.
        let page = Page { links: Vec::new(), ..self.document.page(self.index) };
        let alone = |all| Properties { bookmarks: Vec::new(), front_pages: 0, ..all };
        let (output, properties) = (output.clone(), properties.clone().map(alone));
        let draw = Box::new(move |_| page.clone());
        let document = Document { fonts, size, bleed, output, page_count: 1, properties, draw };
        export::pdf_reporting(&document, workers, &|_| {})
    }

    /// A PNG of 30 to 1200 dots per inch, and at most 100 million pixels. Print needs 300.
    pub fn to_png(&self, dots_per_inch: u32) -> Result<Vec<u8>, Error> {
        let range = limits::DOTS_PER_INCH;
        if !range.contains(&dots_per_inch) {
            let hint = format!("choose from {} to {}; print needs 300", range.start(), range.end());
            let cause = format!("cannot draw at {dots_per_inch} dots per inch");
            return Err(Fault::new(cause, hint).into());
        }
        export::png(&self.document, self.index, dots_per_inch)
    }
}

debug_briefly!(Pictures);
debug_briefly!(Picture<'_>);
