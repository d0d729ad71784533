//! Drawing one page of a book whose pagination is settled.

use std::ops::Range;

use super::cards::references;
use super::leaves::{Leaf, Leaves};
use super::outline::{Slot, Topic};
use super::pagination::Pagination;
use super::puzzles::{Dating, Item};
use crate::canvas::Page;
use crate::design::{Entry, Job};
use crate::error::Fault;
use crate::typeset::Resolutions;
use crate::typeset::card::Reference;
use crate::typeset::context::Context;

impl Pagination {
    /// All the text that drawing its pages and its cover would print, whatever the puzzles.
    pub fn texts(&self, context: &Context) -> Vec<String> {
        let mut texts = vec![context.title.clone()];
        for leaf in self.separate.iter().chain([&self.interior]).flat_map(|all| &all.leaves) {
            match leaf {
                Leaf::Blank | Leaf::Answers(_) => {}
                Leaf::Display(body) => texts.extend(body.texts()),
                Leaf::Matter(body, section) => texts.extend(body.texts().chain([section.clone()])),
                Leaf::Puzzles(puzzles) => texts.push(self.subject(context, puzzles)),
            }
        }
        texts.extend(self.subsections.iter().flat_map(|pages| pages.texts(context)));
        texts.extend(self.cover.iter().flat_map(|cover| cover.art.texts()));
        if self.key.is_some() {
            texts.push(context.words.get("book.answers").into());
            texts.extend(
                (!matches!(context.design.job, Job::Class(_)))
                    .then(|| context.words.fill("caption.puzzle", &[("page", &1)])),
            );
        }
        texts
    }

    /// A warning for each picture that is too coarse, as far as that is known without puzzles.
    pub fn blurred(&self) -> Vec<Fault> {
        let (resolutions, mut warnings) = (Resolutions::default(), Vec::new());
        for leaf in &self.interior.leaves {
            if let Leaf::Display(body) | Leaf::Matter(body, _) = leaf {
                resolutions.note(body);
            }
        }
        self.cover.iter().for_each(|cover| resolutions.note(&cover.art));
        resolutions.warn(&mut warnings);
        warnings
    }

    pub fn draw(
        &self,
        context: &Context,
        leaves: &Leaves,
        index: usize,
        entries: &[Entry],
    ) -> Page {
        let dressed =
            |section: &str, body: Page| self.master.dressed(context, index, section, body);
        match &leaves.leaves[index] {
            Leaf::Blank => Page::default(),
            Leaf::Display(body) => self.master.bare(index, body.clone()),
            Leaf::Matter(body, section) => dressed(section, body.clone()),
            Leaf::Puzzles(puzzles) => {
                let (outline, first) = (&self.outline, puzzles.start);
                let item = |puzzle: usize| Item {
                    slot: outline.slots[puzzle],
                    graded: &entries[puzzle].graded,
                    has_tinted_cages: outline.has_tinted_cages(puzzle),
                    references: self.references(context, puzzle),
                };
                let items: Vec<Item> = puzzles.clone().map(item).collect();
                let (chapter, is_left_hand) =
                    (outline.chapter_of(first), self.master.is_left_hand(index));
                let pupil = (chapter.topic == Topic::Pupil { is_named: true })
                    .then_some(&chapter.title[..]);
                let pages = &self.subsections[outline.slots[first].subsection];
                let head = self.running_head(
                    context,
                    &self.subject(context, puzzles),
                    &entries[puzzles.clone()],
                );
                dressed(&head, pages.draw(context, &items, pupil, is_left_hand))
            }
            Leaf::Answers(page) => {
                let key = self.key.as_ref().expect("only a book with a key has answer pages");
                let body = key.draw(
                    context,
                    *page,
                    &self.outline,
                    entries,
                    &self.puzzle_pages,
                    self.separate.is_none(),
                );
                let has_heading = *page == 0 && !context.design.front.openers;
                dressed(if has_heading { "" } else { context.words.get("book.answers") }, body)
            }
        }
    }

    /// What the running head calls a page of puzzles.
    fn subject(&self, context: &Context, puzzles: &Range<usize>) -> String {
        let Slot { subsection, date, .. } = self.outline.slots[puzzles.start];
        let own = self.outline.subsections[subsection].head.clone();
        // Captions that have no room for their dates leave that to the head.
        let date = date.filter(|_| self.subsections[subsection].dating == Dating::InHead);
        let date = date.map(|date| context.words.date(date));
        date.or(own).unwrap_or_else(|| self.outline.chapter_of(puzzles.start).title.clone())
    }

    /// A section's name, with the level of a page's puzzles if they share one and there is room.
    fn running_head(&self, context: &Context, section: &str, entries: &[Entry]) -> String {
        let mut levels = entries.iter().map(|entry| entry.graded.level());
        let level = levels.next().flatten().filter(|&first| levels.all(|it| it == Some(first)));
        let level = level.filter(|_| context.design.theme.head.level);
        let word = level.map(|level| context.words.level(Some(level)));
        word.filter(|word| !section.to_lowercase().contains(&word.to_lowercase()))
            .map(|word| {
                context.words.fill("book.levelled", &[("name", &section), ("level", &word)])
            })
            .filter(|head| self.master.can_name(context, head))
            .unwrap_or_else(|| section.into())
    }

    fn references(&self, context: &Context, puzzle: usize) -> Vec<Reference> {
        let (hint, answer) =
            (self.hint_pages.get(puzzle).copied(), self.answer_pages.get(puzzle).copied());
        let printed =
            |page: Option<usize>| page.map(|page| (page + 1).to_string()).unwrap_or_default();
        let texts = references(context, &printed(hint), &printed(answer));
        if self.subsections[self.outline.slots[puzzle].subsection].is_unreferenced() {
            return Vec::new();
        }
        let pages = [hint, answer.filter(|_| self.separate.is_none())];
        texts
            .into_iter()
            .zip(pages)
            .filter_map(|(text, page)| Some(Reference { text: text?, page }))
            .collect()
    }
}
