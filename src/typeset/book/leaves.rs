//! The pages of one document, in order, before any puzzle is drawn.

use std::ops::Range;

use crate::canvas::{Bookmark, Page};

pub enum Leaf {
    Blank,
    /// A body without a running head or number, such as the title page.
    Display(Page),
    /// A body, and the name of its section for the running head.
    Matter(Page, String),
    Puzzles(Range<usize>),
    /// One of the answer key's pages.
    Answers(usize),
}

#[derive(Default)]
pub struct Leaves {
    pub leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
    /// How many come before the first that shows its number.
    pub front_pages: usize,
}

impl Leaves {
    /// Also the index of the next page.
    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    pub fn push(&mut self, leaf: Leaf) {
        self.leaves.push(leaf);
    }

    /// Makes the next page a right-hand one.
    pub fn turn_to_right(&mut self) {
        if self.len() % 2 == 1 {
            self.push(Leaf::Blank);
        }
    }

    /// Adds pages of text. The first has the title as its heading, the others in their heads.
    pub fn add_matter(&mut self, title: &str, pages: Vec<Page>) {
        for (i, page) in pages.into_iter().enumerate() {
            self.push(Leaf::Matter(page, if i == 0 { String::new() } else { title.into() }));
        }
    }

    pub fn mark(&mut self, title: &str, page: usize, children: Vec<Bookmark>) {
        self.bookmarks.push(Bookmark { title: title.into(), page, children });
    }
}
