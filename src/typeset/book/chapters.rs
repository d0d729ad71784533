//! How a book's sections fall into chapters and subsections. Puzzles are counted from 0.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::canvas::tidy;
use crate::design::{Run, SectionDesign, SectionOutline};
use crate::puzzle::Difficulty;
use crate::rules::Kind;
use crate::rules::lessons::Course;
use crate::typeset::card::kind_name;
use crate::typeset::context::Context;

pub struct Outline {
    pub sections: Vec<SectionDesign>,
    pub chapters: Vec<Chapter>,
    pub subsections: Vec<Subsection>,
    /// Each puzzle's.
    pub kinds: Vec<Kind>,
    /// Each puzzle's.
    pub levels: Vec<Option<Difficulty>>,
    /// Whether each puzzle is a calcudoku with a sign other than +.
    signed: Vec<bool>,
    /// The lessons, if the book has them.
    pub course: Option<Course>,
    /// Every kind in the book.
    distinct: BTreeSet<Kind>,
}

/// What has an opener and a line in the contents: a section, or one variant of a reprinted book.
pub struct Chapter {
    pub section: usize,
    pub title: String,
    /// Whether the title is the user's.
    pub is_named: bool,
    pub puzzles: Range<usize>,
    pub subsections: Range<usize>,
    /// Its puzzles level by level; none if the levels are shuffled.
    pub levels: Vec<(Option<Difficulty>, Range<usize>)>,
}

/// Puzzles whose pages have one layout.
pub struct Subsection {
    pub section: usize,
    pub puzzles: Range<usize>,
}

impl Outline {
    pub fn new(context: &Context, sections: &[SectionOutline]) -> Outline {
        let runs = || sections.iter().flat_map(|section| &section.runs);
        let each = || runs().flat_map(|run| std::iter::repeat_n(run, run.count));
        let mut outline = Outline {
            sections: sections.iter().map(|section| section.design.clone()).collect(),
            chapters: Vec::new(),
            subsections: Vec::new(),
            kinds: each().map(Run::kind).collect(),
            levels: each().map(|run| run.level).collect(),
            signed: each().map(|run| run.rules.has_operators() && !run.adds_only).collect(),
            course: None,
            distinct: runs().filter(|run| run.count > 0).map(Run::kind).collect(),
        };
        let mut start = 0;
        for (i, section) in sections.iter().enumerate() {
            let end = start + section.runs.iter().map(|run| run.count).sum::<usize>();
            if end > start {
                outline.add_section(context, i, start..end);
            }
            start = end;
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
        let first = self.subsections.len();
        self.subsections
            .extend(subsections.iter().cloned().map(|puzzles| Subsection { section, puzzles }));
        let title =
            self.sections[section].title.as_deref().map(tidy).filter(|title| !title.is_empty());
        let chapters = match title {
            Some(_) => vec![(puzzles, first..self.subsections.len())],
            None => subsections
                .into_iter()
                .zip((first..).map(|subsection| subsection..subsection + 1))
                .collect(),
        };
        for (puzzles, subsections) in chapters {
            let mut levels: Vec<_> = stretches(&self.levels, puzzles.clone())
                .map(|run| (self.levels[run.start], run))
                .collect();
            if levels.len() > self.levels_in(&puzzles).len() {
                levels.clear();
            }
            let is_named = title.is_some();
            let title = title.clone().unwrap_or_else(|| match self.kinds_in(&puzzles)[..] {
                [kind] => self.name(context, kind),
                _ => context.words.get("book.mixed").into(),
            });
            self.chapters.push(Chapter { section, title, is_named, puzzles, subsections, levels });
        }
    }

    /// A kind's name, with its size if the book has that variant in several.
    pub fn name(&self, context: &Context, kind: Kind) -> String {
        let sizes = self.distinct.iter().filter(|other| other.rules == kind.rules);
        kind_name(context, kind, sizes.count() > 1)
    }

    /// The kinds among some puzzles, in the order that they first occur.
    pub fn kinds_in(&self, puzzles: &Range<usize>) -> Vec<Kind> {
        distinct(&self.kinds[puzzles.clone()])
    }

    /// Whether any calcudoku among some puzzles can be taught as sums alone.
    pub fn adds_only(&self, puzzles: &Range<usize>) -> bool {
        !self.signed[puzzles.clone()].contains(&true)
    }

    pub fn levels_in(&self, puzzles: &Range<usize>) -> Vec<Option<Difficulty>> {
        distinct(&self.levels[puzzles.clone()])
    }

    pub fn puzzles(&self) -> Range<usize> {
        0..self.kinds.len()
    }

    pub fn chapter_of(&self, puzzle: usize) -> &Chapter {
        &self.chapters[self.chapters.partition_point(|chapter| chapter.puzzles.end <= puzzle)]
    }

    pub fn has_tinted_cages(&self, puzzle: usize) -> bool {
        let subsection =
            self.subsections.partition_point(|subsection| subsection.puzzles.end <= puzzle);
        self.sections[self.subsections[subsection].section].tinted_cages
    }
}

impl Chapter {
    /// Its title in a list, where a level tells it from other chapters of its variant.
    pub fn listed_title(&self, context: &Context) -> String {
        match self.levels[..] {
            [(level @ Some(_), _)] if !self.is_named => context.words.fill(
                "book.levelled",
                &[("name", &self.title), ("level", &context.words.level(level))],
            ),
            _ => self.title.clone(),
        }
    }
}

fn distinct<T: Copy + Ord>(values: &[T]) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.iter().copied().filter(|&value| seen.insert(value)).collect()
}

/// The stretches of equal values within a range.
fn stretches<T: PartialEq>(
    values: &[T],
    within: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    values[within.clone()].chunk_by(|a, b| a == b).scan(within.start, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    })
}

/// A range cut into pieces of some length, the last perhaps shorter.
pub fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..(start + length).min(range.end))
}
