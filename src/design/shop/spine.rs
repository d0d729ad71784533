//! The width of a book's spine.

use super::Spine;
use crate::canvas::INCH;
use crate::design::{Design, KeyFault, PageSetup, inches};

impl PageSetup {
    /// A booklet is folded, and a coil holds loose sheets.
    pub fn has_spine(&self) -> bool {
        !self.booklet && self.shop.spine != Spine::None
    }

    fn thickness(&self, pages: usize) -> f32 {
        INCH * pages as f32 * self.stock().inches_per_page
    }
}

impl Design {
    fn typed_spine(&self) -> Option<f32> {
        self.cover.as_ref()?.spine
    }

    /// `None` if the book has none, or if only its shop knows.
    pub fn spine(&self, pages: usize) -> Option<f32> {
        let computed = match self.page.shop.spine {
            Spine::Paper { plus } => Some(self.page.thickness(pages) + plus),
            Spine::Typed { .. } | Spine::None => None,
        };
        self.typed_spine().or(computed).filter(|_| self.page.has_spine())
    }

    /// Refuses a cover whose spine is unknown, in a book of from `fewest` to `most` pages.
    pub(crate) fn spine_flaw(&self, fewest: usize, most: usize) -> Option<KeyFault> {
        let Spine::Typed { source } = self.page.shop.spine else { return None };
        let pages = match fewest == most {
            true => format!("this book's {most} pages"),
            false => "the pages (the hints decide: build it once without a cover to learn)".into(),
        };
        let hint = format!(
            "give {source} the trim, the paper and {pages}, and copy the width from the template. Do not guess it:\n\
             [cover]\nspine = \"WIDTHin\""
        );
        let cause = format!("a cover for {} needs the width of its `spine`", self.page.shop.name);
        self.cover.as_ref()?.spine.is_none().then(|| KeyFault::new("cover.spine", cause, hint))
    }

    /// A typed spine does not follow the book as it grows, so one far from the paper's is suspect.
    pub(crate) fn spine_doubt(&self, fewest: usize, most: usize) -> Option<KeyFault> {
        let (typed, page) = (self.typed_spine()?, &self.page);
        let (thin, thick) = (page.thickness(fewest), page.thickness(most));
        let (likely, usual) = match page.shop.spine {
            Spine::Paper { plus } => {
                (0.85 * (thin + plus)..=1.2 * (thick + plus) + 1.0, thick + plus)
            }
            // Papers differ, and boards add up to a quarter of an inch.
            _ => (0.7 * thin..=1.4 * thick + 0.3 * INCH, thick),
        };
        (!likely.contains(&typed)).then(|| {
            let (typed, usual) = (inches(typed), inches(usual));
            let cause = format!(
                "the spine is set to {typed} in, but {most} pages are about {usual} in thick"
            );
            let hint = "check it against the printer's figure for this book";
            KeyFault::new("cover.spine", cause, hint)
        })
    }
}
