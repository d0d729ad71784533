//! Running orders other than that of the sections: dealt out, in months, or by pupil.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use jiff::civil::Date;

use super::{Chapter, Outline, Subsection, Topic, stretches};
use crate::canvas::tidy;
use crate::design::{Job, KeyFault, RunningOrder, SectionOutline};
use crate::sorting::{Sortable, grouped};
use crate::typeset::context::Context;

/// What a puzzle is in its book.
pub struct Placing {
    /// Its place among the puzzles of all the sections, and which of those it is from.
    pub source: usize,
    pub source_section: usize,
    pub number: usize,
    pub date: Option<Date>,
    /// The number of its section, level, month or pupil, and the title that a reprint should keep.
    pub section: usize,
    pub title: Option<String>,
    /// Whether that is a pupil's name.
    pub is_pupil: bool,
}

/// The puzzles that each subsection has in one round.
type Hands = BTreeMap<usize, VecDeque<usize>>;

/// A calendar's first day and its number of days, as far as the spec gives them.
type Period = (Option<Date>, Option<usize>);

impl Outline {
    /// What records and figures count a chapter under, from 0: its section, or else itself.
    pub fn section_of(&self, chapter: usize) -> usize {
        match self.chapters[chapter].topic {
            Topic::Section(section) => section,
            _ => chapter,
        }
    }

    pub fn placings(&self) -> Vec<Placing> {
        let mut placings = Vec::new();
        for (i, chapter) in self.chapters.iter().enumerate() {
            let title = match chapter.topic {
                Topic::Section(section) => self.sections[section].title.clone(),
                _ => Some(chapter.title.clone()),
            };
            placings.extend(self.slots[chapter.puzzles.clone()].iter().map(|slot| Placing {
                source: slot.source,
                source_section: slot.section,
                number: slot.number,
                date: slot.date,
                section: self.section_of(i) + 1,
                title: title.clone(),
                is_pupil: chapter.pupil().is_some(),
            }));
        }
        placings
    }

    /// As the book's job has it. Dealing out page by page waits until the pages are laid out.
    pub fn for_job(
        self,
        context: &Context,
        sections: &[SectionOutline],
    ) -> Result<Outline, KeyFault> {
        match &context.design.job {
            Job::Book => Ok(self),
            Job::Calendar { first, days } => self.in_months(context, (*first, *days)),
            Job::Class(names) => {
                Ok(self.by_pupil(context, names, &context.design.owners(sections)))
            }
        }
    }

    /// A page of each subsection in turn, where each has so many puzzles to a page.
    pub fn dealt_in_turn(&self, context: &Context, per_page: impl Fn(usize) -> usize) -> Outline {
        self.dealt(context, |mut hands| {
            let mut order = Vec::new();
            while !hands.is_empty() {
                hands.retain(|&subsection, hand| {
                    order.extend(hand.drain(..per_page(subsection).min(hand.len())));
                    !hand.is_empty()
                });
            }
            order
        })
    }

    /// In the order that `deal` gives to the puzzles of each round. Kept puzzles are not dealt again,
    /// since another paper would deal them otherwise: they come first, in their order.
    pub fn dealt(&self, context: &Context, mut deal: impl FnMut(Hands) -> Vec<usize>) -> Outline {
        let is_rising = context.design.order == RunningOrder::Rising;
        // Unrated puzzles are those that no technique finishes, so they come last.
        let round =
            |puzzle: usize| is_rising.then(|| (self.levels[puzzle].is_none(), self.levels[puzzle]));

        let mut rounds: BTreeMap<_, (Vec<usize>, Hands)> = BTreeMap::new();
        for (puzzle, slot) in self.slots.iter().enumerate() {
            let (kept, hands) = rounds.entry(round(puzzle)).or_default();
            match slot.kept_place {
                Some(_) => kept.push(puzzle),
                None => hands.entry(slot.subsection).or_default().push_back(puzzle),
            }
        }
        let mut order = Vec::new();
        for (mut kept, hands) in rounds.into_values() {
            kept.order_by_key(|&puzzle| self.slots[puzzle].kept_place);
            order.extend(kept.into_iter().chain(deal(hands)));
        }
        let mut dealt = self.reordered(&order);
        for (subsection, members) in dealt.subsections.iter_mut().zip(self.members()) {
            subsection.head = Some(self.chapter_of(members[0]).title.clone());
        }
        if is_rising {
            for puzzles in stretches(&dealt.levels, dealt.puzzles()) {
                let level = dealt.levels[puzzles.start];
                let title = context.words.level(level).into();
                dealt.chapters.push(dealt.chapter(Topic::Level(level), title, puzzles));
            }
        } else {
            let title = self.title_for(context, &self.puzzles());
            dealt.chapters.push(dealt.chapter(Topic::Assortment, title, self.puzzles()));
        }
        dealt
    }

    fn in_months(&self, context: &Context, (first, days): Period) -> Result<Outline, KeyFault> {
        let is_dealt = context.design.order != RunningOrder::Sections;
        let mut outline = if is_dealt { self.dealt_in_turn(context, |_| 1) } else { self.clone() };
        if first.is_some() && (is_dealt || self.slots.iter().any(|it| it.date.is_none())) {
            let dates = std::iter::successors(first, |date| date.tomorrow().ok());
            outline.slots.iter_mut().zip(dates).for_each(|(slot, date)| slot.date = Some(date));
        }
        let dates: Vec<Date> = outline.slots.iter().map_while(|slot| slot.date).collect();
        // The dates of new puzzles are those of the issues in the period, which need not be all its days.
        if self.slots[0].date.is_none() || self.known(0).is_some() {
            check_dates(&dates, outline.slots.len(), (first, days))?;
        }

        // Days of several puzzles have a layout for each pattern, and single days share their pages.
        let days = stretches(&dates, outline.puzzles());
        if days.len() < dates.len() {
            let patterns =
                grouped(days.into_iter().map(|day| (outline.kinds[day.clone()].to_vec(), day)));
            outline.subsections.clear();
            for (kinds, days) in patterns {
                outline.add_shared(days.into_iter().flatten().collect(), Some(kinds.len()));
            }
        } else if is_dealt || outline.subsections.len() * 4 > dates.len() {
            outline.subsections.clear();
            outline.add_shared(outline.puzzles().collect(), None);
        }
        outline.chapters.clear();
        let months: Vec<Date> = dates.iter().map(|date| date.first_of_month()).collect();
        for puzzles in stretches(&months, outline.puzzles()) {
            let month = months[puzzles.start];
            let title = context.words.month_of_year(month);
            outline.chapters.push(outline.chapter(Topic::Month(month), title, puzzles));
        }
        Ok(outline)
    }

    /// `owners` has each puzzle's pupil. All have some.
    fn by_pupil(&self, context: &Context, names: &[String], owners: &[usize]) -> Outline {
        let mut order = Vec::from_iter(self.puzzles());
        order.order_by_key(|&puzzle| owners[puzzle]);
        let mut outline = self.reordered(&order);
        let sheets = stretches(&Vec::from_iter(order.iter().map(|&it| owners[it])), self.puzzles());
        if self.sections.iter().all(|section| section.per_page.is_none()) {
            // Pupils with the same sections have one layout.
            let sections = |sheet: &Range<usize>| {
                Vec::from_iter(outline.slots[sheet.clone()].iter().map(|slot| slot.section))
            };
            let alike = grouped(sheets.iter().map(|sheet| (sections(sheet), sheet.clone())));
            outline.subsections.clear();
            for (sections, sheets) in alike {
                outline.add_shared(sheets.into_iter().flatten().collect(), Some(sections.len()));
            }
        }
        for (i, (name, sheet)) in names.iter().map(|name| tidy(name)).zip(sheets).enumerate() {
            outline.slots[sheet.clone()]
                .iter_mut()
                .zip(1..)
                .for_each(|(slot, number)| slot.number = number);
            let is_named = !name.is_empty();
            let title = if is_named {
                name
            } else {
                context.words.fill("book.sheet", &[("number", &(i + 1))])
            };
            let chapter = outline.chapter(Topic::Pupil, title, sheet);
            outline.chapters.push(Chapter { is_named, ..chapter });
        }
        outline
    }

    /// One layout for puzzles of several sections, which follows the least `per_page` among them.
    fn add_shared(&mut self, puzzles: Vec<usize>, sheet: Option<usize>) {
        let sections = puzzles.iter().map(|&puzzle| self.slots[puzzle].section);
        let section = sections.min_by_key(|&it| self.sections[it].per_page.unwrap_or(usize::MAX));
        let subsection = Subsection { section: section.unwrap_or(0), head: None, sheet };
        self.add_subsection(puzzles.into_iter(), subsection);
    }
}

fn check_dates(dates: &[Date], puzzles: usize, period: Period) -> Result<(), KeyFault> {
    let (count, flaw) = (dates.chunk_by(|a, b| a == b).count(), KeyFault::new);
    Err(match period {
        (None, _) if dates.len() < puzzles => {
            flaw("calendar", "`first` is missing here", "add first = 2027-01-01")
        }
        _ if dates.len() < puzzles => {
            flaw("calendar.first", "the calendar ends with the year 9999", "choose an earlier date")
        }
        _ if !dates.is_sorted() => {
            let hint = "list their files from the earliest on";
            flaw("calendar", "the dates of these puzzles are out of order", hint)
        }
        (Some(first), _) if dates.first().is_some_and(|&own| own != first) => {
            let cause = format!("these puzzles have dates of their own, from {}", dates[0]);
            let hint =
                "take `first` out, or choose the first puzzle with `first` under [[section]]";
            KeyFault::new("calendar.first", cause, hint)
        }
        (_, Some(days)) if days != count => KeyFault::new(
            "calendar.days",
            format!("this calendar has {days} days, but its sections have puzzles for {count}"),
            format!(
                "make the counts add up to {days}, each for every level of its section, or leave `days` unset"
            ),
        ),
        _ => return Ok(()),
    })
}
