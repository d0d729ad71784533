//! Which page everything in a book falls on. Pages are counted from 0, and printed from 1.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::answers::AnswerKey;
use super::contents::{self, Line};
use super::cover::CoverSheet;
use super::hints::Hints;
use super::leaves::{Leaf, Leaves};
use super::outline::{Chapter, Outline};
use super::puzzles::PuzzlePages;
use super::{booklet, front, hints, how_to_play, openers, own_pages};
use crate::canvas::{Bookmark, Poured, tidy};
use crate::design::{AnswerPlace, Entry, Job, KeyFault, RunningOrder, refuse};
use crate::typeset::context::Context;
use crate::typeset::lessons;
use crate::typeset::master::{Master, roomy_or_tight};

pub struct Pagination {
    /// In the order that it is printed, which may depend on how many puzzles go on a page.
    pub outline: Arc<Outline>,
    pub master: Master,
    pub subsections: Vec<PuzzlePages>,
    pub key: Option<AnswerKey>,
    pub interior: Leaves,
    /// The answers, if they are a document of their own.
    pub separate: Option<Leaves>,
    pub cover: Option<CoverSheet>,
    /// The pages of each chapter.
    pub chapter_pages: Vec<Range<usize>>,
    /// The page of each puzzle, of its hint and of its answer, where the book has those.
    pub puzzle_pages: Vec<usize>,
    pub hint_pages: Vec<usize>,
    pub answer_pages: Vec<usize>,
    /// The first page of what some dotted keys decide.
    pub parts: BTreeMap<String, usize>,
}

impl Pagination {
    pub fn new(
        context: &Context,
        outline: &Arc<Outline>,
        hints: Hints,
    ) -> Result<Pagination, Vec<KeyFault>> {
        // The gutter and the room for page numbers depend on the number of pages, and it on them.
        // Both have only a few steps, and never step back, so this soon ends.
        let shop = context.shop();
        let needs = |pages: usize| (shop.gutter(pages), pages.to_string().len());
        // Even a short book keeps room for page numbers of two figures.
        let mut pages = context.design.page.stock().fewest_pages.max(10);
        loop {
            let pagination = roomy_or_tight(|spacing| {
                let master = Master::new(context, spacing, shop.gutter(pages))?;
                Pagination::with_master(context, outline, hints, master, pages)
            })?;
            let longest =
                pagination.interior.len().max(pagination.separate.as_ref().map_or(0, Leaves::len));
            if longest <= pages || needs(longest) == needs(pages) {
                return Ok(pagination);
            }
            pages = longest;
        }
    }

    fn with_master(
        context: &Context,
        outline: &Arc<Outline>,
        hints: Hints,
        master: Master,
        last_page: usize,
    ) -> Result<Pagination, Vec<KeyFault>> {
        let mut flaws: Vec<KeyFault> = Vec::new();
        let mut note = |flaw: KeyFault| {
            if !flaws.contains(&flaw) {
                flaws.push(flaw);
            }
        };
        let members = outline.members();
        let subsections = members
            .iter()
            .map(|puzzles| PuzzlePages::new(context, &master, outline, puzzles, last_page));
        let subsections: Vec<PuzzlePages> =
            subsections.filter_map(|subsection| subsection.map_err(&mut note).ok()).collect();
        let is_dealt =
            context.design.order != RunningOrder::Sections && context.design.job == Job::Book;
        let outline = &match is_dealt && subsections.len() == members.len() {
            true => {
                outline.dealt(context, |subsection| subsections[subsection].tiling.count).into()
            }
            false => outline.clone(),
        };
        let has_answers = context.design.answers.place != AnswerPlace::None;
        let key = has_answers.then(|| AnswerKey::new(context, master.body, outline, last_page));
        let key = key.and_then(|key| key.map_err(&mut note).ok());
        refuse(flaws)?;

        let mut pagination = Pagination {
            outline: outline.clone(),
            master,
            subsections,
            key,
            interior: Leaves::default(),
            separate: None,
            cover: None,
            chapter_pages: Vec::new(),
            puzzle_pages: Vec::new(),
            hint_pages: Vec::new(),
            answer_pages: Vec::new(),
            parts: BTreeMap::new(),
        };
        pagination.paginate(context, outline, hints)?;
        if let Some(design) = &context.design.cover {
            pagination.cover =
                Some(CoverSheet::new(context, design, outline, pagination.interior.len())?);
        }
        Ok(pagination)
    }

    fn paginate(
        &mut self,
        context: &Context,
        outline: &Outline,
        hints: Hints,
    ) -> Result<(), KeyFault> {
        let (design, body) = (&context.design, self.master.body);
        if design.front.title_page {
            self.begin(&[
                "title",
                "subtitle",
                "author",
                "series",
                "volume",
                "front.title_page",
                "front.ornament",
            ]);
            self.interior.push(Leaf::Display(front::title_page(context, body, outline)?));
        }
        if design.front.copyright_page {
            self.begin(&["front.copyright_page", "front.copyright", "front.year", "front.isbn"]);
            self.interior.push(Leaf::Display(front::copyright_page(context, body)?));
        }
        if let Some(text) = &design.front.dedication {
            self.open(context);
            self.begin(&["front.dedication"]);
            self.interior.push(Leaf::Display(own_pages::dedication(context, body, text)?));
        }
        let entries = if let Hints::Of(entries, _) = hints { entries } else { &[] };
        // The contents come before the pages that they list, so these are laid out twice.
        // The hints are the slowest of them, and the same wherever they start.
        let hints = design.hints.then(|| hints::pages(context, body, outline, hints));
        let start = self.interior.len();
        let lines = self.add_listed(context, outline, entries, hints.clone())?;
        if design.front.contents {
            let length = contents::pages(context, body, &lines)?.len();
            self.restart_at(start);
            self.open(context);
            self.begin(&["front.contents"]);
            let (first, title) = (self.interior.len(), context.words.get("book.contents"));
            self.interior.mark(title, first, Vec::new());
            (0..length).for_each(|_| self.interior.push(Leaf::Blank));
            let lines = self.add_listed(context, outline, entries, hints)?;
            let pages = contents::pages(context, body, &lines)?.into_iter().map(Leaf::Display);
            self.interior.leaves.splice(first..first + length, pages);
        }
        for leaves in [Some(&mut self.interior), self.separate.as_mut()].into_iter().flatten() {
            finish(context, &self.master, leaves);
        }
        Ok(())
    }

    /// Notes that the next page shows what these keys decide.
    fn begin(&mut self, keys: &[&str]) {
        self.parts.extend(keys.iter().map(|&key| (key.into(), self.interior.len())));
    }

    fn restart_at(&mut self, page: usize) {
        self.interior.leaves.truncate(page);
        self.interior.bookmarks.clear();
        self.chapter_pages.clear();
        self.puzzle_pages.clear();
    }

    /// Starts a section, on a right-hand page if this is a bound book with sections worth the paper.
    pub(super) fn open(&mut self, context: &Context) {
        let usually = context.shop().binds || self.master.facing && context.design.front.openers;
        if context.design.page.start_on_right.unwrap_or(usually) {
            self.interior.turn_to_right();
        }
    }

    /// Adds all that the contents list, and returns their lines.
    fn add_listed(
        &mut self,
        context: &Context,
        outline: &Outline,
        entries: &[Entry],
        hints: Option<Result<Poured, KeyFault>>,
    ) -> Result<Vec<Line>, KeyFault> {
        let (design, body) = (&context.design, self.master.body);
        let mut lines = Vec::new();
        let list = |leaves: &mut Leaves, key: &str, page: usize, children: Vec<Bookmark>| {
            leaves.mark(context.words.get(key), page, children);
            Line::new(context.words.get(key).into(), page)
        };
        self.interior.front_pages = self.interior.len();
        if let Some(pages) = front::introduction(context, body)? {
            self.begin(&["front.introduction"]);
            let page = self.interior.len();
            lines.push(list(&mut self.interior, "book.introduction", page, Vec::new()));
            self.interior.add_matter(context.words.get("book.introduction"), pages);
        }
        self.add_texts(context, false, &mut lines)?;
        if design.front.how_to_play {
            self.begin(&["front.how_to_play"]);
            let page = self.interior.len();
            let (pages, variants) = how_to_play::pages(context, body, outline, page)?;
            lines.push(list(&mut self.interior, "book.how-to-play", page, variants));
            self.interior.add_matter(context.words.get("book.how-to-play"), pages);
        }
        if let Some(course) = &outline.course {
            self.begin(&["front.lessons"]);
            let page = self.interior.len();
            let (pages, each) = lessons::lessons(context, body, course, page)?;
            let children =
                each.iter().map(|mark| Line::new(mark.title.clone(), mark.page)).collect();
            lines.push(list(&mut self.interior, "lessons.title", page, each).with(children));
            self.interior.add_matter(context.words.get("lessons.title"), pages);
            let (page, pages) =
                (self.interior.len(), lessons::worked(context, body, &course.worked)?);
            lines.push(list(&mut self.interior, "lessons.worked.title", page, Vec::new()));
            self.interior.add_matter(context.words.get("lessons.worked.title"), pages);
        }
        for number in 0..outline.chapters.len() {
            lines.push(self.add_chapter(context, number)?);
        }
        if let Some(poured) = hints.transpose()? {
            self.open(context);
            self.begin(&["hints"]);
            let page = self.interior.len();
            self.hint_pages = poured.places.iter().map(|place| page + place).collect();
            let chapters = chapter_marks(context, outline, &self.hint_pages);
            lines.push(list(&mut self.interior, "book.hints", page, chapters));
            self.interior.add_matter(context.words.get("book.hints"), poured.pages);
        }
        if design.answers.place == AnswerPlace::Appendix {
            self.open(context);
            self.begin(&["answers"]);
        }
        if let Some(key) = &self.key {
            let leaves = match design.answers.place {
                AnswerPlace::Separate => self.separate.insert(Leaves::default()),
                _ => &mut self.interior,
            };
            let page = leaves.len();
            if design.front.openers {
                leaves.push(Leaf::Display(openers::answers(context, body, outline, entries)?));
            }
            self.answer_pages.clear();
            for (i, rows) in key.pages.iter().enumerate() {
                self.answer_pages
                    .extend(rows.iter().flat_map(|row| row.puzzles.clone().map(|_| leaves.len())));
                leaves.push(Leaf::Answers(i));
            }
            let line = list(
                leaves,
                "book.answers",
                page,
                chapter_marks(context, outline, &self.answer_pages),
            );
            lines.extend(self.separate.is_none().then_some(line));
        }
        self.add_texts(context, true, &mut lines)?;
        Ok(lines)
    }

    /// Adds the user's own pages for the front or the back, and their lines of the contents.
    fn add_texts(
        &mut self,
        context: &Context,
        at_back: bool,
        lines: &mut Vec<Line>,
    ) -> Result<(), KeyFault> {
        let texts = context.design.texts.iter().enumerate();
        for (place, text) in texts.filter(|(_, text)| text.is_at_back == at_back) {
            self.begin(&[&format!("text.{place}")]);
            let (page, title) =
                (self.interior.len(), tidy(text.title.as_deref().unwrap_or_default()));
            if !title.is_empty() {
                self.interior.mark(&title, page, Vec::new());
                lines.push(Line::new(title.clone(), page));
            }
            self.interior
                .add_matter(&title, own_pages::pages(context, self.master.body, place, text)?);
        }
        Ok(())
    }
}

/// A bookmark for each chapter, to the page that `pages` gives for its first puzzle.
fn chapter_marks(context: &Context, outline: &Outline, pages: &[usize]) -> Vec<Bookmark> {
    let mark = |chapter: &Chapter| Bookmark {
        title: chapter.listed_title(context),
        page: pages[chapter.puzzles.start],
        children: Vec::new(),
    };
    outline.chapters.iter().map(mark).collect()
}

/// Fills the last sheet of paper.
fn finish(context: &Context, master: &Master, leaves: &mut Leaves) {
    if context.design.page.booklet {
        // The very last page is the back of the booklet, and stays blank.
        while !leaves.len().is_multiple_of(booklet::PAGES_ON_A_SHEET) {
            leaves.push(match (leaves.len() + 1) % booklet::PAGES_ON_A_SHEET {
                0 => Leaf::Blank,
                _ => Leaf::Matter(booklet::notes(context, master.body), String::new()),
            });
        }
    } else if context.shop().binds {
        if context.shop().ends_blank {
            leaves.push(Leaf::Blank);
        }
        leaves.turn_to_right();
    }
}
