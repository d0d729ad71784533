//! The documents that a book becomes, and drawing one of their pages.

use std::ops::Range;

use super::leaves::{Leaf, Leaves};
use super::{Volume, booklet};
use crate::canvas::{Document, Page, point};
use crate::error::Fault;
use crate::puzzle::Joint;
use crate::typeset::book::outline::{Slot, distinct};
use crate::typeset::book::puzzles::Dating;
use crate::typeset::page::{buttons, resolution::Resolutions};

impl Volume {
    /// The interior or the answers as they are printed: for a booklet, two pages to a side.
    pub fn sheets<'a>(&self, pages: Document<'a>) -> Document<'a> {
        if self.context.design.page.booklet { booklet::impose(pages) } else { pages }
    }

    pub fn interior(&self) -> Document<'_> {
        self.document(&self.pages.interior, self.context.title.clone())
    }

    /// The answers, if they are a document of their own.
    pub fn answers(&self) -> Option<Document<'_>> {
        Some(self.document(self.pages.separate.as_ref()?, self.context.answers_title()))
    }

    pub fn cover(&self) -> Option<Document<'_>> {
        let (context, cover) = (&self.context, self.cover.as_ref()?);
        let mut document =
            context.document((context.title.clone(), Vec::new()), 1, |_| cover.art.clone());
        document.output.colours = context.shop().cover.colours;
        Some(Document { size: cover.size, bleed: cover.bleed, ..document })
    }

    fn document<'a>(&'a self, leaves: &'a Leaves, title: String) -> Document<'a> {
        let is_interior = std::ptr::eq(leaves, &self.pages.interior);
        let draw = move |index: usize| {
            let mut page = self.draw(&leaves.leaves[index], index);
            page.place(self.buttons(&leaves.leaves[index], index, is_interior), point(0.0, 0.0));
            page
        };
        let mut document =
            self.context.document((title, leaves.bookmarks.clone()), leaves.len(), draw);
        document.properties.iter_mut().for_each(|it| it.front_pages = leaves.front_pages);
        document
    }

    /// All the text that drawing its pages and its cover would print, whatever the puzzles.
    pub fn texts(&self) -> Vec<String> {
        let (context, mut texts) = (&self.context, vec![self.context.title.clone()]);
        for leaf in
            self.pages.separate.iter().chain([&self.pages.interior]).flat_map(|it| &it.leaves)
        {
            match leaf {
                Leaf::Blank => {}
                Leaf::Answers(_) => texts.push(context.words.get("book.answers").into()),
                Leaf::Display(body) => texts.extend(body.texts()),
                Leaf::Matter(body, section) => texts.extend(body.texts().chain([section.clone()])),
                Leaf::Puzzles(puzzles) => texts.push(self.subject(puzzles)),
            }
        }
        texts.extend(self.puzzles.texts(context));
        texts.extend(buttons::texts(context));
        texts.extend(self.cover.iter().flat_map(|cover| cover.art.texts()));
        let answers = self.key.iter().flat_map(|key| &key.tilings).flat_map(|it| &it.tiles);
        texts.extend(answers.flat_map(|tile| tile.card.texts(context)));
        texts
    }

    /// A warning for each picture that is too coarse, as far as that is known without puzzles.
    pub fn blurred(&self) -> Vec<Fault> {
        let (resolutions, mut warnings) = (Resolutions::default(), Vec::new());
        for leaf in &self.pages.interior.leaves {
            if let Leaf::Display(body) | Leaf::Matter(body, _) = leaf {
                resolutions.note(body);
            }
        }
        self.cover.iter().for_each(|cover| resolutions.note(&cover.art));
        resolutions.warn(&mut warnings);
        warnings
    }

    fn draw(&self, leaf: &Leaf, index: usize) -> Page {
        let context = &self.context;
        let dressed =
            |section: &str, body: Page| context.master.dressed(context, index, section, body);
        match leaf {
            Leaf::Blank => Page::default(),
            Leaf::Display(body) => self.context.master.bare(index, body.clone()),
            Leaf::Matter(body, section) => dressed(section, body.clone()),
            Leaf::Puzzles(puzzles) => {
                let named = [&self.pages.hints[..], &self.pages.answers];
                dressed(
                    &self.running_head(puzzles),
                    self.puzzles.draw(context, index, puzzles.clone(), named),
                )
            }
            Leaf::Answers(page) => {
                let key = self.key.as_ref().expect("only a book with a key has answer pages");
                let has_heading = *page == 0 && key.has_heading();
                let head = if has_heading { "" } else { context.words.get("book.answers") };
                dressed(head, key.draw(context, *page, &self.pages.puzzles))
            }
        }
    }

    /// What the running head calls a page of puzzles.
    fn subject(&self, puzzles: &Range<usize>) -> String {
        let (context, outline) = (&self.context, &self.context.outline);
        let Slot { subsection, date, .. } = outline.slots[puzzles.start];
        let own = outline.subsections[subsection]
            .head
            .clone()
            .filter(|_| !context.design.page.is_magazine());
        // Captions that have no room for their dates leave that to the head.
        let date = date.filter(|_| self.puzzles.dating(context, puzzles.start) == Dating::InHead);
        date.map(|date| context.words.date(date)).or(own).unwrap_or_else(|| {
            let titles = distinct(puzzles.clone().map(|it| &outline.chapter_of(it).title[..]));
            let both = (titles.len() <= 2).then(|| context.words.list(titles, Joint::And));
            both.unwrap_or_else(|| context.words.get("book.mixed").into())
        })
    }

    /// That, with their level if they share one and there is room.
    fn running_head(&self, puzzles: &Range<usize>) -> String {
        let (context, subject) = (&self.context, self.subject(puzzles));
        let levels = &self.context.outline.levels[puzzles.clone()];
        let is_said =
            subject.to_lowercase().contains(&context.words.level(levels[0]).to_lowercase());
        let is_shared = levels.iter().all(|&level| level == levels[0]);
        let level = levels[0].filter(|_| context.design.theme.head.level && is_shared && !is_said);
        let head = level.map(|level| context.levelled(&subject, level));
        head.filter(|head| self.context.master.can_name(context, head)).unwrap_or(subject)
    }
}
