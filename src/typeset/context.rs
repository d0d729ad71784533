//! All that a page is set with: a checked design, its style, its wording and its fonts.

use super::repertoire::{self, Unprintable};
use crate::canvas::{Fonts, MM, Output, Properties, Size, Style, tidy};
use crate::design::{Design, KeyFault, PageSetup, SectionOutline, Shop, Wording, millimetres};

pub struct Context {
    pub design: Design,
    pub style: Style,
    pub words: Wording,
    pub fonts: Fonts,
    pub unprintable: Unprintable,
    /// The design's, or the wording's for an untitled work.
    pub title: String,
}

impl Context {
    /// The language that the wording's tag names, if it is not the one whose words the book starts from.
    pub fn other_language(&self) -> Option<&str> {
        let code = self.words.get("book.language").split('-').next()?;
        (!code.is_empty() && !code.eq_ignore_ascii_case(self.design.language.code()))
            .then_some(code)
    }

    /// `untitled` is the key of the wording that stands in for a missing title.
    pub fn new(
        design: &Design,
        sections: &[SectionOutline],
        untitled: &str,
    ) -> Result<Context, Vec<KeyFault>> {
        Context::printing(design, sections, untitled, "")
    }

    /// The same, with fonts that also have the characters of some text.
    pub fn printing(
        design: &Design,
        sections: &[SectionOutline],
        untitled: &str,
        more: &str,
    ) -> Result<Context, Vec<KeyFault>> {
        let mut design = design.clone();
        for line in [
            &mut design.title,
            &mut design.subtitle,
            &mut design.author,
            &mut design.series,
            &mut design.volume,
        ] {
            *line = line.as_deref().map(tidy).filter(|line| !line.is_empty());
        }
        let (fonts, words, unprintable) =
            match (check_paper(&design.page), repertoire::load(&design, sections, more)) {
                (None, Ok(loaded)) => loaded,
                (paper, loaded) => {
                    return Err(paper
                        .into_iter()
                        .chain(loaded.err().unwrap_or_default())
                        .collect());
                }
            };
        design.punctuate(&words.punctuation);
        // The American guidelines for large print, which start at this size, ask for it.
        let fonts = if design.page.large_print >= Some(18) { fonts.spaced(1.5) } else { fonts };
        let (page, shop) = (design.page.page_size(), design.page.shop);
        let style =
            Style::new(page.width.min(page.height), design.page.large_print, shop.least_line);
        let mut style = design
            .theme
            .styled(Style { least_type: style.least_type.max(shop.least_type), ..style });
        for tint in [&mut style.grid.house_tint, &mut style.grid.given_tint] {
            *tint = if *tint > 0 { shop.least_tint.max(*tint) } else { 0 };
        }
        Ok(Context {
            style,
            title: design.title.clone().unwrap_or_else(|| words.get(untitled).into()),
            design,
            words,
            fonts,
            unprintable,
        })
    }

    /// "Killer Sudoku · Volume 2", or as much of that as the book has.
    pub fn series(&self) -> Option<String> {
        let volume = self.design.volume.as_ref();
        let volume = volume.map(|number| self.words.fill("book.volume", &[("volume", number)]));
        match (self.design.series.clone(), volume) {
            (Some(series), Some(volume)) => {
                Some(self.words.fill("book.series", &[("series", &series), ("volume", &volume)]))
            }
            (series, volume) => series.or(volume),
        }
    }

    pub fn shop(&self) -> &'static Shop {
        self.design.page.shop
    }

    /// What its shop asks of the file of its pages.
    pub fn output(&self) -> Output {
        let pdfx_title = self.shop().wants_pdfx.then(|| self.title.clone());
        Output { colours: self.design.page.stock().colours, pdfx_title, is_clear: false }
    }

    /// What the document tells a viewer, if its shop allows that.
    pub fn properties(&self) -> Option<Properties> {
        self.shop().allows_metadata.then(|| Properties {
            title: self.title.clone(),
            author: self.design.author.clone(),
            language: self.words.get("book.language").into(),
            ..Properties::default()
        })
    }
}

fn check_paper(setup: &PageSetup) -> Option<KeyFault> {
    let Size { width, height } = setup.page_size();
    let usable = |side: f32| (69.9 * MM..=1200.1 * MM).contains(&side);
    (!usable(width) || !usable(height)).then(|| {
        let cause = format!("a page would be {} by {}", millimetres(width), millimetres(height));
        KeyFault::new("page.paper", cause, "each side of a page must be from 70 to 1200 mm")
    })
}
