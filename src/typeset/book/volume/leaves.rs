//! The pages of a book in order, before any puzzle is drawn.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::canvas::{Bookmark, Page};
use crate::typeset::book::matter::contents::ContentsLine;

#[derive(Clone)]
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

/// Those of one document.
#[derive(Clone, Default)]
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
        self.leaves.resize(self.len().next_multiple_of(2), Leaf::Blank);
    }
}

/// Which page everything falls on.
#[derive(Clone, Default)]
pub struct Pagination {
    pub interior: Leaves,
    /// The answers, if they are a document of their own.
    pub separate: Option<Leaves>,
    pub contents: Vec<ContentsLine>,
    pub chapters: Vec<Range<usize>>,
    /// The page of each puzzle, of its hint and of its answer, where the book has those.
    pub puzzles: Vec<usize>,
    pub hints: Vec<usize>,
    pub answers: Vec<usize>,
    /// The page of the index that lists each puzzle.
    pub index: Vec<usize>,
    /// The page after the last hint.
    pub after_hints: usize,
    /// The first page of what some dotted keys decide.
    pub parts: BTreeMap<String, usize>,
}

impl Pagination {
    /// Notes that the next page shows what these keys decide.
    pub fn begin(&mut self, keys: &[&str]) {
        self.parts.extend(keys.iter().map(|&key| (key.into(), self.interior.len())));
    }

    /// Adds pages of text. The first has the title as its heading, the others in their heads. Unless
    /// that is empty, it is in the contents and the bookmarks.
    pub fn add_part(&mut self, keys: &[&str], title: &str, pages: Vec<Page>, marks: Vec<Bookmark>) {
        self.begin(keys);
        if !title.is_empty() {
            self.list(ContentsLine::new(title, self.interior.len()), marks);
        }
        for (i, page) in pages.into_iter().enumerate() {
            self.interior.push(Leaf::Matter(page, if i == 0 { "" } else { title }.into()));
        }
    }

    /// Adds a line to the contents, and a bookmark with some others under it.
    pub fn list(&mut self, line: ContentsLine, children: Vec<Bookmark>) {
        self.interior.bookmarks.push(bookmark(&line.title, line.page, children));
        self.contents.push(line);
    }
}

pub fn bookmark(title: &str, page: usize, children: Vec<Bookmark>) -> Bookmark {
    Bookmark { title: title.into(), page, children }
}
