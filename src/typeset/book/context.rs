//! All that the pages of one book are set with.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::outline::{Chapter, LevelRun, Outline, Topic};
use crate::canvas::Face;
use crate::design::{Entry, Job};
use crate::typeset::card::{Card, Reference};
use crate::typeset::context::Context;

use crate::typeset::page::master::Master;

#[derive(Clone)]
pub struct BookContext {
    pub context: Arc<Context>,
    pub outline: Arc<Outline>,
    /// In the outline's order. There are none while the book is only planned.
    pub entries: Vec<Entry>,
    pub master: Master,
    /// No page will have a number with more figures.
    pub last_page: usize,
}

impl Deref for BookContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl BookContext {
    /// Gives a planned card its puzzle's own number and cages.
    pub fn personalise(&self, card: &mut Card, puzzle: usize) {
        card.number = self.outline.slots[puzzle].number.to_string();
        card.tinted_cages = self.outline.has_tinted_cages(puzzle);
    }

    pub fn has_opener(&self, chapter: &Chapter) -> bool {
        let front = &self.design.front;
        front.openers || front.level_openers && matches!(chapter.topic, Topic::Level(_))
    }

    /// Those of a chapter's levels that have openers of their own.
    pub fn opened_levels<'a>(&self, chapter: &'a Chapter) -> &'a [LevelRun] {
        if self.design.front.level_openers && chapter.levels.len() > 1 {
            &chapter.levels
        } else {
            &[]
        }
    }

    /// Whether a chapter starts where the one before it ends, as those of a magazine do if nothing opens them.
    pub fn runs_on(&self, chapter: &Chapter) -> bool {
        let page = &self.design.page;
        let is_opened = self.has_opener(chapter) || !self.opened_levels(chapter).is_empty();
        let is_apart =
            is_opened || page.start_on_right == Some(true) || self.design.job != Job::Book;
        page.is_magazine() && chapter.puzzles.start > 0 && !is_apart
    }

    /// The runs of puzzles that each start a page.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for chapter in &self.outline.chapters {
            match (self.opened_levels(chapter), runs.last_mut()) {
                ([], Some(last)) if self.runs_on(chapter) => last.end = chapter.puzzles.end,
                ([], _) => runs.push(chapter.puzzles.clone()),
                (levels, _) => runs.extend(levels.iter().map(|level| level.1.clone())),
            }
        }
        runs
    }

    /// Some wording that names the page with an index, or one as wide as any if that is unknown.
    pub fn reference(&self, key: &str, page: Option<usize>) -> Reference {
        let widest = || self.fonts.widest_number(self.last_page, Face::Text);
        let number = page.map_or_else(widest, |page| (page + 1).to_string());
        Reference { text: self.words.fill(key, &[("page", &number)]), page }
    }
}
