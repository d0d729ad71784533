//! A book whose pagination is settled. Pages are counted from 0, and printed from 1.

mod booklet;
mod buttons;
mod drawing;
mod leaves;
mod paginating;
pub mod summary;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::context::BookContext;
use super::cover::CoverArt;
use super::hints::Hints;
use super::outline::{Outline, arrangement::Placing};
use super::puzzles::{PuzzlePages, answers::AnswerKey};
use crate::canvas::Bookmark;
use crate::design::{AnswerPlace, Entry, KeyFault};
use crate::typeset::context::Context;
use crate::typeset::page::master::{Master, roomy_or_tight};
use leaves::{Leaf, Leaves, Pagination};

pub struct Volume {
    /// Its outline is in the printed order, which may depend on how many puzzles go on a page.
    pub(super) context: BookContext,
    /// What had to give way for its puzzles to fit.
    pub warnings: Vec<KeyFault>,
    pub(super) puzzles: Arc<PuzzlePages>,
    key: Option<Arc<AnswerKey>>,
    cover: Option<CoverArt>,
    pages: Pagination,
}

impl Volume {
    pub(super) fn new(
        context: &Arc<Context>,
        outline: &Arc<Outline>,
        hints: Hints,
    ) -> Result<Volume, Vec<KeyFault>> {
        // The gutter and the room for page numbers depend on the number of pages, and it on them.
        // Both have only a few steps, and never step back, so this soon ends.
        let shop = context.shop();
        let needs = |pages: usize| (shop.gutter(pages), pages.to_string().len());
        // Even a short book keeps room for page numbers of two figures.
        let mut pages = context.design.page.stock().fewest_pages.max(10);
        loop {
            let volume = roomy_or_tight(|spacing| {
                let master = Master::new(context, spacing, shop.gutter(pages))?;
                let (context, outline, entries) = (context.clone(), outline.clone(), Vec::new());
                let context = BookContext { context, outline, entries, master, last_page: pages };
                Volume::laid_out(context, hints)
            })?;
            let longest =
                volume.page_count().max(volume.pages.separate.as_ref().map_or(0, Leaves::len));
            if longest <= pages || needs(longest) == needs(pages) {
                return Ok(volume);
            }
            pages = longest;
        }
    }

    fn laid_out(mut context: BookContext, hints: Hints) -> Result<Volume, Vec<KeyFault>> {
        let puzzles = PuzzlePages::new(&mut context);
        let has_key = context.design.answers.place != AnswerPlace::None;
        let (puzzles, key) = match (puzzles, has_key.then(|| AnswerKey::new(&context)).transpose())
        {
            (Ok(puzzles), Ok(key)) => (puzzles.into(), key.map(Arc::new)),
            (puzzles, key) => {
                return Err(puzzles.err().into_iter().flatten().chain(key.err()).collect());
            }
        };
        let (warnings, cover, pages) = Default::default();
        Volume { context, warnings, puzzles, key, cover, pages }.with(hints)
    }

    /// The same puzzles and answers on the same pages, with other hints. Those must take no more pages.
    pub(super) fn with(&self, hints: Hints) -> Result<Volume, Vec<KeyFault>> {
        let (mut context, puzzles, key) =
            (self.context.clone(), self.puzzles.clone(), self.key.clone());
        if let Hints::Of(given, _) = hints {
            context.entries =
                context.outline.slots.iter().map(|it| given[it.source].clone()).collect();
        }
        let (warnings, cover, pages) = Default::default();
        let mut volume = Volume { context, warnings, puzzles, key, cover, pages };
        volume.pages = volume.paginate(hints)?;
        Ok(Volume { cover: CoverArt::new(&volume.context, volume.page_count())?, ..volume })
    }

    /// In the order that they are printed.
    pub fn entries(&self) -> &[Entry] {
        &self.context.entries
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.interior.len()
    }

    /// The parts of the interior, even where its PDF may have no bookmarks.
    pub fn bookmarks(&self) -> &[Bookmark] {
        &self.pages.interior.bookmarks
    }

    /// The index of the first page with puzzles on it.
    pub fn first_puzzles(&self) -> usize {
        self.pages.puzzles[0]
    }

    /// The index of the page that first shows what a dotted key decides. `origins` has the spec's
    /// section for each of the book's.
    pub fn parts(&self, origins: &[usize]) -> BTreeMap<String, usize> {
        let sections = self.context.outline.slots.iter().zip(&self.pages.puzzles).rev();
        let sections = sections.filter_map(|(slot, &page)| {
            Some((format!("section.{}", origins.get(slot.section)?), page))
        });
        let mut parts = self.pages.parts.clone();
        parts.extend(sections);
        parts
    }

    /// The index and the printed number of each puzzle on a page.
    pub fn puzzles_on(&self, page: usize) -> Vec<(usize, usize)> {
        let Some(Leaf::Puzzles(puzzles)) = self.pages.interior.leaves.get(page) else {
            return Vec::new();
        };
        puzzles.clone().map(|at| (at, self.context.outline.slots[at].number)).collect()
    }

    /// Where each puzzle is printed, for its record.
    pub fn placings(&self) -> Vec<Placing> {
        self.context.outline.placings()
    }
}
