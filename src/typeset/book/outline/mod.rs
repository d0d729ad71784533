//! A book's running order: its puzzles, in chapters and subsections. Puzzles are counted from 0.
//!
//! Contents, openers, heads, hints, answers and records all read this, whatever arranged it.

pub mod arrangement;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;

use crate::canvas::tidy;
use crate::design::{Known, SectionDesign, SectionOutline};
use crate::genres::Course;
use crate::genres::Kind;
use crate::puzzle::{Credit, Level, Operator};
use crate::sorting::Sortable;
use crate::typeset::context::Context;

#[derive(Clone, Default)]
pub struct Outline {
    pub sections: Vec<SectionDesign>,
    pub chapters: Vec<Chapter>,
    pub subsections: Vec<Subsection>,
    /// Each puzzle's, like the next two.
    pub kinds: Vec<Kind>,
    pub levels: Vec<Option<Level>>,
    pub slots: Vec<Slot>,
    /// The lessons, if the book has them.
    pub course: Option<Arc<Course>>,
    /// By each puzzle's source.
    known: Arc<[Option<Known>]>,
}

/// Where a puzzle comes from, and what it is called.
#[derive(Clone, Copy)]
pub struct Slot {
    /// Its place among the puzzles of all the sections, as the spec lists them.
    pub source: usize,
    pub section: usize,
    pub subsection: usize,
    pub number: usize,
    pub date: Option<Date>,
    /// Its place in the order that the book was kept in, if that is a dealt one.
    pub kept_place: Option<usize>,
    /// The only one that it has, if it is a calcudoku with just one.
    sign: Option<Operator>,
}

/// What has an opener and a line in the contents, and starts a page.
#[derive(Clone)]
pub struct Chapter {
    pub topic: Topic,
    pub title: String,
    /// Whether that is the user's own, or a pupil's name.
    pub is_named: bool,
    pub puzzles: Range<usize>,
    /// Its puzzles level by level; none if the levels are shuffled.
    pub levels: Vec<LevelRun>,
}

pub type LevelRun = (Option<Level>, Range<usize>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// A section, or one variant of a reprinted book.
    Section(usize),
    /// All the sections, dealt out in turn.
    Assortment,
    Level(Option<Level>),
    Month(Date),
    Pupil,
}

/// Puzzles whose pages have one layout.
#[derive(Clone)]
pub struct Subsection {
    /// Whose `per_page` it follows.
    pub section: usize,
    /// What its running head calls it, if not by its chapter.
    pub head: Option<String>,
    /// How many of its puzzles make up a day or a pupil's sheet, and are best on one page.
    pub sheet: Option<usize>,
}

impl Outline {
    /// In the order of its sections.
    pub fn new(context: &Context, sections: &[SectionOutline]) -> Outline {
        let (mut outline, mut known) = (Outline::default(), Vec::new());
        for (section, own) in sections.iter().enumerate() {
            let start = outline.slots.len();
            outline.sections.push(own.design.clone());
            let each = own.runs.iter().flat_map(|run| std::iter::repeat_n(run, run.count));
            for (i, run) in each.enumerate() {
                outline.kinds.push(run.kind());
                outline.levels.push(run.level);
                outline.slots.push(Slot {
                    source: start + i,
                    section,
                    subsection: 0,
                    number: start + i + 1,
                    date: own.dates.get(i).copied(),
                    kept_place: own.kept_places.get(i).copied().flatten(),
                    sign: run.sign,
                });
                known.push(own.known.get(i).cloned());
            }
            if outline.slots.len() > start {
                outline.add_section(context, section, start..outline.slots.len());
            }
        }
        Outline { known: known.into(), ..outline }
    }

    fn add_section(&mut self, context: &Context, section: usize, puzzles: Range<usize>) {
        let mut subsections = stretches(&self.kinds, puzzles.clone());
        // Kinds that take turns share their pages, or each puzzle would have a page to itself.
        if subsections.len() > self.kinds_in(&puzzles).len()
            && puzzles.len() < 4 * subsections.len()
        {
            subsections = vec![puzzles.clone()];
        }
        for puzzles in &subsections {
            self.add_subsection(puzzles.clone(), Subsection { section, head: None, sheet: None });
        }
        let title =
            self.sections[section].title.as_deref().map(tidy).filter(|title| !title.is_empty());
        for puzzles in if title.is_some() { vec![puzzles] } else { subsections } {
            let own = title.as_ref().map(|own| context.words.punctuation.text(own));
            let title = own.clone().unwrap_or_else(|| self.title_for(context, &puzzles));
            let chapter = self.chapter(Topic::Section(section), title, puzzles);
            self.chapters.push(Chapter { is_named: own.is_some(), ..chapter });
        }
    }

    pub fn title_for(&self, context: &Context, puzzles: &Range<usize>) -> String {
        match self.kinds_in(puzzles)[..] {
            [kind] => context.name(kind),
            _ => context.words.get("book.mixed").into(),
        }
    }

    pub fn add_subsection(&mut self, puzzles: impl Iterator<Item = usize>, subsection: Subsection) {
        puzzles.for_each(|puzzle| self.slots[puzzle].subsection = self.subsections.len());
        self.subsections.push(subsection);
    }

    pub fn chapter(&self, topic: Topic, title: String, puzzles: Range<usize>) -> Chapter {
        let runs = stretches(&self.levels, puzzles.clone()).into_iter();
        let mut levels = Vec::from_iter(runs.map(|run| (self.levels[run.start], run)));
        if levels.len() > distinct(self.levels[puzzles.clone()].iter().copied()).len() {
            levels.clear();
        }
        Chapter { topic, title, is_named: false, puzzles, levels }
    }

    /// Its puzzles in another order, numbered afresh and not yet in chapters.
    pub fn reordered(&self, order: &[usize]) -> Outline {
        let slot = |(i, &puzzle): (usize, &usize)| Slot { number: i + 1, ..self.slots[puzzle] };
        Outline {
            chapters: Vec::new(),
            kinds: order.iter().map(|&puzzle| self.kinds[puzzle]).collect(),
            levels: order.iter().map(|&puzzle| self.levels[puzzle]).collect(),
            slots: order.iter().enumerate().map(slot).collect(),
            ..self.clone()
        }
    }

    /// The puzzles of each subsection.
    pub fn members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.subsections.len()];
        self.puzzles().for_each(|puzzle| members[self.slots[puzzle].subsection].push(puzzle));
        members
    }

    /// The most of some puzzles that follow each other in a kept order, if any of them has a place in one.
    pub fn longest_kept_run(&self, puzzles: &[usize]) -> Option<usize> {
        let mut places = Vec::from_iter(puzzles.iter().filter_map(|&it| self.slots[it].kept_place));
        places.order();
        // A single run says nothing of how many a page had.
        let runs = Vec::from_iter(places.chunk_by(|a, b| a + 1 == *b).map(<[_]>::len));
        runs.iter().copied().max().filter(|_| runs.len() > 1)
    }

    /// Some puzzles page by page, where a subsection has so many to a page. A day starts its own.
    pub fn pages(&self, puzzles: Range<usize>, per_page: &[usize]) -> Vec<Range<usize>> {
        let mut pages: Vec<Range<usize>> = Vec::new();
        for puzzle in puzzles {
            let Slot { subsection, date, .. } = self.slots[puzzle];
            let is_alike = |other: Slot| {
                other.subsection == subsection
                    && (self.subsections[subsection].sheet.is_none() || other.date == date)
            };
            match pages.last_mut().filter(|page| page.len() < per_page[subsection]) {
                Some(page) if is_alike(self.slots[page.start]) => page.end += 1,
                _ => pages.push(puzzle..puzzle + 1),
            }
        }
        pages
    }

    /// The kinds among some puzzles, in the order that they first occur.
    pub fn kinds_in(&self, puzzles: &Range<usize>) -> Vec<Kind> {
        distinct(self.kinds[puzzles.clone()].iter().copied())
    }

    /// The one sign of all the calcudoku among some puzzles, if they have no other.
    pub fn only_sign(&self, puzzles: &Range<usize>) -> Option<Operator> {
        let signed = puzzles.clone().filter(|&it| self.kinds[it].rules.genre().has_operators());
        Operator::shared(signed.map(|it| self.slots[it].sign))
    }

    pub fn puzzles(&self) -> Range<usize> {
        0..self.kinds.len()
    }

    pub fn chapter_of(&self, puzzle: usize) -> &Chapter {
        &self.chapters[self.chapters.partition_point(|chapter| chapter.puzzles.end <= puzzle)]
    }

    /// The sections that are dealt out among some puzzles, each after its first puzzle there.
    pub fn heads(&self, puzzles: &Range<usize>) -> Vec<(usize, &str)> {
        let head =
            |it: usize| Some((it, self.subsections[self.slots[it].subsection].head.as_deref()?));
        let mut seen = BTreeSet::new();
        puzzles.clone().filter_map(head).filter(|&(_, head)| seen.insert(head)).collect()
    }

    /// `None` for a puzzle that is still to be made.
    pub fn known(&self, puzzle: usize) -> Option<&Known> {
        self.known[self.slots[puzzle].source].as_ref()
    }

    pub fn credits(&self, puzzles: impl Iterator<Item = usize>) -> Vec<&Credit> {
        puzzles.filter_map(|puzzle| Some(&self.known(puzzle)?.credit)).collect()
    }

    pub fn has_tinted_cages(&self, puzzle: usize) -> bool {
        self.sections[self.slots[puzzle].section].tinted_cages
    }
}

impl Chapter {
    /// Its title in a list, where a level tells it from other chapters of its variant.
    pub fn listed_title(&self, context: &Context) -> String {
        match (self.topic, &self.levels[..]) {
            (Topic::Section(_), &[(Some(level), _)]) if !self.is_named => {
                context.levelled(&self.title, level)
            }
            _ => self.title.clone(),
        }
    }

    /// Whose puzzles it has, if the class list says.
    pub fn pupil(&self) -> Option<&str> {
        (self.topic == Topic::Pupil && self.is_named).then_some(&self.title)
    }
}

pub fn distinct<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.filter(|&value| seen.insert(value)).collect()
}

/// The stretches of equal values within a range.
pub fn stretches<T: PartialEq>(values: &[T], within: Range<usize>) -> Vec<Range<usize>> {
    let is_end = |&end: &usize| end == within.end || values[end] != values[end - 1];
    let ends = (within.start + 1..=within.end).filter(is_end);
    ends.scan(within.start, |start, end| Some(std::mem::replace(start, end)..end)).collect()
}
