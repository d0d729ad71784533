//! A book's running order: its puzzles, in chapters and subsections. Puzzles are counted from 0.
//!
//! Contents, openers, heads, hints, answers and records all read this, whatever arranged it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;

use crate::canvas::tidy;
use crate::design::{Known, Run, SectionDesign, SectionOutline};
use crate::genres::Kind;
use crate::genres::digits::lessons::Course;
use crate::puzzle::Level;
use crate::typeset::card::kind_name;
use crate::typeset::context::Context;

#[derive(Clone)]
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
    /// Every kind in the book.
    distinct: BTreeSet<Kind>,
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
    /// Whether it is a calcudoku with a sign other than +.
    is_signed: bool,
}

/// What has an opener and a line in the contents, and starts a page.
#[derive(Clone)]
pub struct Chapter {
    pub topic: Topic,
    pub title: String,
    pub puzzles: Range<usize>,
    /// Its puzzles level by level; none if the levels are shuffled.
    pub levels: Vec<(Option<Level>, Range<usize>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// A section, or one variant of a reprinted book. Its title may be the user's.
    Section {
        section: usize,
        is_named: bool,
    },
    /// All the sections, dealt out in turn.
    Assortment,
    Level(Option<Level>),
    Month(Date),
    Pupil {
        is_named: bool,
    },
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
        let runs = || sections.iter().flat_map(|section| &section.runs);
        let each = || runs().flat_map(|run| std::iter::repeat_n(run, run.count));
        let known = sections.iter().flat_map(|section| {
            let count = section.runs.iter().map(|run| run.count).sum();
            (0..count).map(|puzzle| section.known.get(puzzle).cloned())
        });
        let mut outline = Outline {
            sections: sections.iter().map(|section| section.design.clone()).collect(),
            chapters: Vec::new(),
            subsections: Vec::new(),
            kinds: each().map(Run::kind).collect(),
            levels: each().map(|run| run.level).collect(),
            slots: Vec::new(),
            course: None,
            known: known.collect(),
            distinct: runs().filter(|run| run.count > 0).map(Run::kind).collect(),
        };
        for (section, SectionOutline { runs, dates, kept_places, .. }) in
            sections.iter().enumerate()
        {
            let start = outline.slots.len();
            let each = runs.iter().flat_map(|run| std::iter::repeat_n(run, run.count));
            outline.slots.extend(each.enumerate().map(|(i, run)| Slot {
                source: start + i,
                section,
                subsection: 0,
                number: start + i + 1,
                date: dates.get(i).copied(),
                kept_place: kept_places.get(i).copied().flatten(),
                is_signed: run.rules.genre().has_operators() && !run.adds_only,
            }));
            if outline.slots.len() > start {
                outline.add_section(context, section, start..outline.slots.len());
            }
        }
        outline
    }

    fn add_section(&mut self, context: &Context, section: usize, puzzles: Range<usize>) {
        let mut subsections: Vec<Range<usize>> = stretches(&self.kinds, puzzles.clone()).collect();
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
            let topic = Topic::Section { section, is_named: title.is_some() };
            let title = match &title {
                Some(own) => context.words.punctuation.text(own),
                None => self.title_for(context, &puzzles),
            };
            self.add_chapter(topic, title, puzzles);
        }
    }

    pub fn title_for(&self, context: &Context, puzzles: &Range<usize>) -> String {
        match self.kinds_in(puzzles)[..] {
            [kind] => self.name(context, kind),
            _ => context.words.get("book.mixed").into(),
        }
    }

    pub fn add_subsection(&mut self, puzzles: impl Iterator<Item = usize>, subsection: Subsection) {
        puzzles.for_each(|puzzle| self.slots[puzzle].subsection = self.subsections.len());
        self.subsections.push(subsection);
    }

    pub fn add_chapter(&mut self, topic: Topic, title: String, puzzles: Range<usize>) {
        let mut levels: Vec<_> = stretches(&self.levels, puzzles.clone())
            .map(|run| (self.levels[run.start], run))
            .collect();
        if levels.len() > self.levels_in(&puzzles).len() {
            levels.clear();
        }
        self.chapters.push(Chapter { topic, title, puzzles, levels });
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
        places.sort_unstable();
        // A single run says nothing of how many a page had.
        let runs = Vec::from_iter(places.chunk_by(|a, b| a + 1 == *b).map(<[_]>::len));
        runs.iter().copied().max().filter(|_| runs.len() > 1)
    }

    /// Some puzzles page by page, where a subsection has so many to a page. A day starts its own.
    pub fn pages(
        &self,
        puzzles: Range<usize>,
        per_page: impl Fn(usize) -> usize,
    ) -> Vec<Range<usize>> {
        let is_alike = |a: &Slot, b: &Slot| {
            let has_sheets = self.subsections[a.subsection].sheet.is_some();
            a.subsection == b.subsection && (!has_sheets || a.date == b.date)
        };
        let mut start = puzzles.start;
        let alike = self.slots[puzzles].chunk_by(is_alike).flat_map(|slots| {
            start += slots.len();
            pieces(start - slots.len()..start, per_page(slots[0].subsection))
        });
        alike.collect()
    }

    /// A kind's name, with its size if the book has that variant in several.
    pub fn name(&self, context: &Context, kind: Kind) -> String {
        let mut sizes = self.distinct.iter().filter(|other| other.rules == kind.rules);
        kind_name(context, kind, sizes.any(|other| other.size != kind.size))
    }

    /// The kinds among some puzzles, in the order that they first occur.
    pub fn kinds_in(&self, puzzles: &Range<usize>) -> Vec<Kind> {
        distinct(&self.kinds[puzzles.clone()])
    }

    /// Whether any calcudoku among some puzzles can be taught as sums alone.
    pub fn adds_only(&self, puzzles: &Range<usize>) -> bool {
        !self.slots[puzzles.clone()].iter().any(|slot| slot.is_signed)
    }

    pub fn levels_in(&self, puzzles: &Range<usize>) -> Vec<Option<Level>> {
        distinct(&self.levels[puzzles.clone()])
    }

    pub fn puzzles(&self) -> Range<usize> {
        0..self.kinds.len()
    }

    pub fn chapter_of(&self, puzzle: usize) -> &Chapter {
        &self.chapters[self.chapters.partition_point(|chapter| chapter.puzzles.end <= puzzle)]
    }

    /// `None` for a puzzle that is still to be made.
    pub fn known(&self, puzzle: usize) -> Option<&Known> {
        self.known[self.slots[puzzle].source].as_ref()
    }

    pub fn has_tinted_cages(&self, puzzle: usize) -> bool {
        self.sections[self.slots[puzzle].section].tinted_cages
    }
}

impl Chapter {
    /// Its title in a list, where a level tells it from other chapters of its variant.
    pub fn listed_title(&self, context: &Context) -> String {
        match self.levels[..] {
            [(level @ Some(_), _)]
                if matches!(self.topic, Topic::Section { is_named: false, .. }) =>
            {
                context.words.fill(
                    "book.levelled",
                    &[("name", &self.title), ("level", &context.words.level(level))],
                )
            }
            _ => self.title.clone(),
        }
    }
}

pub fn distinct<T: Copy + Ord>(values: &[T]) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.iter().copied().filter(|&value| seen.insert(value)).collect()
}

/// The stretches of equal values within a range.
pub fn stretches<T: PartialEq>(
    values: &[T],
    within: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    values[within.clone()].chunk_by(|a, b| a == b).scan(within.start, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    })
}

/// A range cut into pieces of some length, the last perhaps shorter.
fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..(start + length).min(range.end))
}
