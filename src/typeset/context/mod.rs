//! All that a page is set with: a checked design, its style, its wording and its fonts.

mod frame;
pub mod lists;
mod names;
pub mod ornament;
pub mod passage;
pub mod repertoire;
mod text;

use std::collections::{BTreeMap, BTreeSet};

use crate::canvas::{Bookmark, Document, Fonts, MM, Output, Page, Properties, Size, Style, tidy};
use crate::design::theme::{Pips, Theme};
use crate::design::{
    Design, KeyFault, PageSetup, Run, SectionOutline, Shop, Wording, millimetres, refuse,
};
use crate::genres::Kind;
use crate::puzzle::Level;
use crate::sorting::{grouped, map_of, set_of};
use lists::ListRoom;
use repertoire::Unprintable;

pub struct Context {
    pub design: Design,
    pub style: Style,
    pub words: Wording,
    pub fonts: Fonts,
    pub unprintable: Unprintable,
    /// The design's, or the wording's for an untitled work.
    pub title: String,
    /// Every kind in its sections.
    kinds: BTreeSet<Kind>,
    /// Then all its sheets have the simplest words, so that those tell no pupil apart.
    has_beginners: bool,
    /// For each of those that has lists of words. All its grids are then of one size.
    pub lists: BTreeMap<Kind, ListRoom>,
}

impl Context {
    /// `untitled` is the key of the wording that stands in for a missing title.
    pub fn new(
        design: &Design,
        sections: &[SectionOutline],
        untitled: &str,
    ) -> Result<Context, Vec<KeyFault>> {
        let mut design = design.clone();
        let Design { title, subtitle, author, series, volume, .. } = &mut design;
        for line in [title, subtitle, author, series, volume] {
            *line = line.as_deref().map(tidy).filter(|line| !line.is_empty());
        }
        if !design.groups.is_empty() {
            // No sheet tells a child that theirs is the easy one.
            let Theme { caption, head, .. } = &mut design.theme;
            (caption.level, caption.pips, head.level) = (false, Pips::None, false);
        }
        let paper = Vec::from_iter(check_paper(&design.page));
        let loaded = repertoire::load(&design, sections);
        let (fonts, words, unprintable) = loaded.map_err(|more| [paper.clone(), more].concat())?;
        refuse(paper)?;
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
        let title = design.title.clone().unwrap_or_else(|| words.get(untitled).into());
        let runs = sections.iter().flat_map(|section| &section.runs);
        let has_beginners = runs.clone().any(|run| run.level == Some(Level::Beginner));
        let kinds = set_of(runs.filter(|run| run.count > 0).map(Run::kind));
        let lists = sections.iter().flat_map(|section| &section.printed.lists);
        let lists = grouped(lists.map(|(kind, listing)| (*kind, listing))).into_iter();
        let lists = map_of(lists.map(|(kind, all)| (kind, ListRoom::new(&fonts, all))));
        Ok(Context { design, style, words, fonts, unprintable, title, kinds, has_beginners, lists })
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

    /// That of the answers, where they are a document of their own.
    pub fn answers_title(&self) -> String {
        self.words.fill("book.answers-title", &[("title", &self.title)])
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

    /// Pages of its paper, for its shop.
    pub fn document<'a>(
        &'a self,
        (title, bookmarks): (String, Vec<Bookmark>),
        page_count: usize,
        draw: impl Fn(usize) -> Page + Send + Sync + 'a,
    ) -> Document<'a> {
        let (size, output, draw) = (self.design.page.page_size(), self.output(), Box::new(draw));
        let properties = self.properties().map(|it| Properties { title, bookmarks, ..it });
        Document { fonts: &self.fonts, size, bleed: 0.0, output, page_count, properties, draw }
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
