//! The pages of one chapter, and its entries in the contents and the bookmarks.

use std::collections::BTreeMap;
use std::ops::Range;

use super::contents::Line;
use super::leaves::Leaf;
use super::outline::{Chapter, Outline, Topic};
use super::pagination::Pagination;
use super::{month, openers};
use crate::canvas::Bookmark;
use crate::design::KeyFault;
use crate::typeset::context::Context;

impl Pagination {
    pub(super) fn add_chapter(
        &mut self,
        context: &Context,
        number: usize,
    ) -> Result<Line, KeyFault> {
        let (outline, front, body) =
            (self.outline.clone(), &context.design.front, self.master.body);
        let chapter = &outline.chapters[number];
        self.open(context);
        let first = self.interior.len();
        let has_opener =
            front.openers || front.level_openers && matches!(chapter.topic, Topic::Level(_));
        if has_opener {
            self.interior.push(Leaf::Blank);
        }
        let has_level_openers = front.level_openers && chapter.levels.len() > 1;
        let whole = [(None, chapter.puzzles.clone())];
        for level in if has_level_openers { &chapter.levels[..] } else { &whole } {
            if has_level_openers {
                if level.1.start > chapter.puzzles.start {
                    self.open(context);
                }
                self.interior.push(Leaf::Display(openers::level(
                    context,
                    body,
                    &chapter.title,
                    level,
                )?));
            }
            for puzzles in outline.pages(level.1.clone(), |it| self.subsections[it].tiling.count) {
                self.puzzle_pages.extend(puzzles.clone().map(|_| self.interior.len()));
                self.interior.push(Leaf::Puzzles(puzzles));
            }
        }
        // A month's opener gives the pages that follow it.
        if has_opener {
            self.interior.leaves[first] = Leaf::Display(match chapter.topic {
                Topic::Month(date) => {
                    month::opener(context, body, &outline, chapter, date, &self.puzzle_pages)?
                }
                _ => openers::chapter(context, body, &outline, number)?,
            });
        }
        self.chapter_pages.push(first..self.interior.len());

        let mut line = Line::new(chapter.listed_title(context), first);
        if !matches!(chapter.topic, Topic::Pupil { .. }) {
            line = line.of(context, &chapter.puzzles);
        }
        let mut marks = Vec::new();
        for (level, puzzles) in chapter.levels.iter().filter(|_| has_listed_levels(chapter)) {
            let title = context.words.level(*level).to_string();
            let page = self.puzzle_pages[puzzles.start] - usize::from(has_level_openers);
            line.children.push(Line::new(title.clone(), page).of(context, puzzles));
            marks.push(Bookmark { title, page, children: self.marks(context, puzzles) });
        }
        if marks.is_empty() {
            marks = self.marks(context, &chapter.puzzles);
            let heads = heads(&outline, chapter).into_iter();
            line.children.extend(
                heads.map(|(puzzle, head)| Line::new(head.into(), self.puzzle_pages[puzzle])),
            );
        }
        self.interior.mark(&line.title, first, marks);
        Ok(line)
    }

    /// One for each puzzle, or for each day of a calendar.
    fn marks(&self, context: &Context, puzzles: &Range<usize>) -> Vec<Bookmark> {
        let mark = |puzzle: usize| {
            let slot = self.outline.slots[puzzle];
            let title = match (self.outline.chapter_of(puzzle).topic, slot.date) {
                (Topic::Month(_), Some(date)) => context.words.date(date),
                _ => context.words.puzzles(&(slot.number - 1..slot.number)),
            };
            Bookmark { title, page: self.puzzle_pages[puzzle], children: Vec::new() }
        };
        let mut marks: Vec<Bookmark> = puzzles.clone().map(mark).collect();
        marks.dedup_by(|a, b| a.title == b.title);
        marks
    }
}

fn has_listed_levels(chapter: &Chapter) -> bool {
    chapter.levels.len() > 1 && matches!(chapter.topic, Topic::Section { .. })
}

/// The sections that are dealt out in a chapter, each after its first puzzle there.
pub fn heads<'a>(outline: &'a Outline, chapter: &Chapter) -> Vec<(usize, &'a str)> {
    let mut firsts = BTreeMap::new();
    for puzzle in chapter.puzzles.clone() {
        if let Some(head) = &outline.subsections[outline.slots[puzzle].subsection].head {
            firsts.entry(&head[..]).or_insert(puzzle);
        }
    }
    let mut heads: Vec<_> = firsts.into_iter().map(|(head, puzzle)| (puzzle, head)).collect();
    heads.sort_unstable();
    heads
}
