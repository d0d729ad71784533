//! Putting the parts of a book on pages, one after another.

use std::ops::Range;

use super::leaves::{Leaf, Leaves, Pagination, bookmark};
use super::{Volume, booklet};
use crate::canvas::{Bookmark, Poured, tidy};
use crate::design::{AnswerPlace, KeyFault};
use crate::typeset::book::hints::{self, Hints};
use crate::typeset::book::matter::contents::{self, ContentsLine};
use crate::typeset::book::matter::{front, how_to_play, index, month, openers};
use crate::typeset::book::outline::Topic;
use crate::typeset::book::own_pages;
use crate::typeset::lessons;

impl Volume {
    pub(super) fn paginate(&self, hints: Hints) -> Result<Pagination, KeyFault> {
        let (context, mut front) = (&self.context, Pagination::default());
        let (design, body) = (&context.design, context.master.body);
        if design.front.title_page {
            front.begin(&["title", "subtitle", "author", "series", "volume"]);
            front.begin(&["front.title_page", "front.ornament"]);
            front.interior.push(Leaf::Display(front::title_page(context)?));
        }
        if design.front.copyright_page {
            front.begin(&["front.copyright_page", "front.copyright", "front.year", "front.isbn"]);
            front.interior.push(Leaf::Display(front::copyright_page(context)?));
        }
        if let Some(text) = &design.front.dedication {
            self.open(&mut front);
            front.begin(&["front.dedication"]);
            front.interior.push(Leaf::Display(own_pages::dedication(context, text)?));
        }
        // The contents come before the pages that they list, so these are laid out twice.
        // The hints are the slowest of them, and the same wherever they start.
        let hints = design.hints.then(|| hints::pages(context, body, &context.outline, hints));
        let (hints, mut all) = (hints.transpose()?, front.clone());
        self.add_listed(&mut all, hints.clone())?;
        if design.front.contents {
            self.open(&mut front);
            front.begin(&["front.contents"]);
            let (first, title) = (front.interior.len(), context.words.get("book.contents"));
            let end = first + contents::pages(context, body, &all.contents)?.len();
            front.interior.bookmarks.push(bookmark(title, first, Vec::new()));
            front.interior.leaves.resize(end, Leaf::Blank);
            all = front;
            self.add_listed(&mut all, hints)?;
            let pages = contents::pages(context, body, &all.contents)?;
            all.interior.leaves.splice(first..end, pages.into_iter().map(Leaf::Display));
        }
        all.separate.iter_mut().chain([&mut all.interior]).for_each(|leaves| self.finish(leaves));
        Ok(all)
    }

    /// Starts a section, on a right-hand page if this is a bound book with sections worth the paper.
    fn open(&self, all: &mut Pagination) {
        let design = &self.context.design;
        let usually = design.page.shop.binds || self.context.master.facing && design.front.openers;
        if design.page.start_on_right.unwrap_or(usually) {
            all.interior.turn_to_right();
        }
    }

    /// Adds all that the contents list.
    fn add_listed(&self, all: &mut Pagination, hints: Option<Poured>) -> Result<(), KeyFault> {
        let (context, outline) = (&self.context, &self.context.outline);
        let (design, words, body) = (&context.design, &context.words, context.master.body);
        all.interior.front_pages = all.interior.len();
        let index = design.front.index.then(|| index::pages(context)).transpose()?;
        let index = index.map(|Poured { pages, places }| {
            let first = all.interior.len();
            all.index = places.iter().map(|place| first + place).collect();
            all.add_part(&["front.index"], words.get("book.index"), pages, Vec::new());
            first..all.interior.len()
        });
        if let Some(pages) = front::introduction(context)? {
            let title = words.get("book.introduction");
            all.add_part(&["front.introduction"], title, pages, Vec::new());
        }
        self.add_texts(all, false)?;
        if design.front.how_to_play {
            let (pages, variants) = how_to_play::pages(context, all.interior.len())?;
            all.add_part(&["front.how_to_play"], words.get("book.how-to-play"), pages, variants);
        }
        if let Some(course) = &outline.course {
            let teacher = lessons::Teacher { context, body, course };
            let (pages, each) = teacher.lessons(all.interior.len())?;
            let lines = each.iter().map(|mark| ContentsLine::new(&mark.title, mark.page)).collect();
            all.add_part(&["front.lessons"], words.get("lessons.title"), pages, each);
            if let Some(line) = all.contents.last_mut() {
                line.children = lines;
            }
            let pages = teacher.worked()?;
            all.add_part(&[], words.get("lessons.worked.title"), pages, Vec::new());
        }
        (0..outline.chapters.len()).try_for_each(|number| self.add_chapter(all, number))?;
        for leaf in &mut all.interior.leaves[index.unwrap_or_default()] {
            if let Leaf::Matter(page, _) = leaf {
                index::lead_to(page, &all.puzzles);
            }
        }
        // A bookmark for each chapter, to the page that is given for its first puzzle.
        let marks = |pages: &[usize]| {
            let firsts =
                outline.chapters.iter().map(|it| (it.listed_title(context), it.puzzles.start));
            firsts.map(|(title, first)| bookmark(&title, pages[first], Vec::new())).collect()
        };
        if let Some(poured) = hints {
            self.open(all);
            all.hints = poured.places.iter().map(|place| all.interior.len() + place).collect();
            all.add_part(&["hints"], words.get("book.hints"), poured.pages, marks(&all.hints));
            all.after_hints = all.interior.len();
        }
        if let Some(key) = &self.key {
            let title = words.get("book.answers");
            let leaves = if design.answers.place == AnswerPlace::Separate {
                all.separate.insert(Leaves::default())
            } else {
                self.open(all);
                all.begin(&["answers"]);
                all.contents.push(ContentsLine::new(title, all.interior.len()));
                &mut all.interior
            };
            let page = leaves.len();
            if design.front.openers {
                leaves.push(Leaf::Display(openers::answers(context)?));
            }
            for i in 0..key.pages.len() {
                all.answers.resize(key.puzzles_on(i).end, leaves.len());
                leaves.push(Leaf::Answers(i));
            }
            leaves.bookmarks.push(bookmark(title, page, marks(&all.answers)));
        }
        self.add_texts(all, true)
    }

    /// Adds the user's own pages for the front or the back.
    fn add_texts(&self, all: &mut Pagination, at_back: bool) -> Result<(), KeyFault> {
        let texts = self.context.design.texts.iter().enumerate();
        for (place, text) in texts.filter(|(_, text)| text.is_at_back == at_back) {
            let key = format!("text.{place}");
            let title = tidy(text.title.as_deref().unwrap_or_default());
            let pages = own_pages::pages(&self.context, &key, text)?;
            all.add_part(&[&key], &title, pages, Vec::new());
        }
        Ok(())
    }

    fn add_chapter(&self, all: &mut Pagination, number: usize) -> Result<(), KeyFault> {
        let (context, outline) = (&self.context, &self.context.outline);
        let chapter = &outline.chapters[number];
        if !context.runs_on(chapter) {
            self.open(all);
        }
        // One that runs on may have started already.
        let first = all.puzzles.get(chapter.puzzles.start).copied().unwrap_or(all.interior.len());
        let (has_opener, has_level_openers) =
            (context.has_opener(chapter), !context.opened_levels(chapter).is_empty());
        all.interior.leaves.extend(has_opener.then_some(Leaf::Blank));
        let whole = [(None, chapter.puzzles.clone())];
        for level in if has_level_openers { &chapter.levels[..] } else { &whole } {
            if has_level_openers {
                if level.1.start > chapter.puzzles.start {
                    self.open(all);
                }
                all.interior.push(Leaf::Display(openers::level(context, &chapter.title, level)?));
            }
            for puzzles in self.puzzles.starting_in(&level.1) {
                all.puzzles.resize(puzzles.end, all.interior.len());
                all.interior.push(Leaf::Puzzles(puzzles.clone()));
            }
        }
        // A month's opener gives the pages that follow it.
        if has_opener {
            all.interior.leaves[first] = Leaf::Display(match chapter.topic {
                Topic::Month(date) => month::opener(context, date, &all.puzzles)?,
                _ => openers::chapter(context, number)?,
            });
        }
        all.chapters.push(first..all.interior.len());

        let mut line = ContentsLine::new(&chapter.listed_title(context), first);
        if chapter.topic != Topic::Pupil {
            line.note = context.words.puzzles(&chapter.puzzles);
        }
        let mut marks = Vec::new();
        if chapter.levels.len() > 1 && matches!(chapter.topic, Topic::Section(_)) {
            for (level, puzzles) in &chapter.levels {
                let (title, note) = (context.words.level(*level), context.words.puzzles(puzzles));
                let page = all.puzzles[puzzles.start] - usize::from(has_level_openers);
                line.children.push(ContentsLine { note, ..ContentsLine::new(title, page) });
                marks.push(bookmark(title, page, self.marks(all, puzzles)));
            }
        } else {
            marks = self.marks(all, &chapter.puzzles);
            let heads = outline.heads(&chapter.puzzles).into_iter();
            line.children.extend(heads.map(|(it, head)| ContentsLine::new(head, all.puzzles[it])));
        }
        all.list(line, marks);
        Ok(())
    }

    /// One for each puzzle, or for each day of a calendar.
    fn marks(&self, all: &Pagination, puzzles: &Range<usize>) -> Vec<Bookmark> {
        let mut marks = Vec::from_iter(puzzles.clone().map(|puzzle| {
            let (words, slot) = (&self.context.words, self.context.outline.slots[puzzle]);
            let title = match (self.context.outline.chapter_of(puzzle).topic, slot.date) {
                (Topic::Month(_), Some(date)) => words.date(date),
                _ => words.puzzles(&(slot.number - 1..slot.number)),
            };
            bookmark(&title, all.puzzles[puzzle], Vec::new())
        }));
        marks.dedup_by(|a, b| a.title == b.title);
        marks
    }

    /// Fills the last sheet of paper.
    fn finish(&self, leaves: &mut Leaves) {
        let setup = &self.context.design.page;
        let full = leaves.len().next_multiple_of(booklet::PAGES_ON_A_SHEET);
        if setup.booklet && leaves.len() < full {
            let notes = booklet::notes(&self.context, self.context.master.body);
            leaves.leaves.resize(full - 1, Leaf::Matter(notes, String::new()));
            // The very last page is the back of the booklet, and stays blank.
            leaves.push(Leaf::Blank);
        } else if setup.shop.binds && !setup.booklet {
            leaves.leaves.extend(setup.shop.ends_blank.then_some(Leaf::Blank));
            leaves.turn_to_right();
        }
    }
}
