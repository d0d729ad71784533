//! The puzzles of daily sheets.

use jiff::civil::Date;
use std::iter::successors;

use super::seen::Seen;
use super::supply::fill;
use crate::design::{Day, Issue, Issues, Run, WEEKDAYS, weekday};
use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::limits;
use crate::puzzle::Graded;
use crate::spec::{Order, Spec, Week};
use crate::word_lists::WordList;
use crate::words::capital;
use crate::workers::Workers;

/// Lists of words take their turns from this day on, and back.
const A_MONDAY: Date = jiff::civil::date(2027, 1, 4);

/// All that decides the puzzles of some daily sheets, apart from the seed.
#[derive(PartialEq)]
pub struct Calendar {
    /// Each weekday's orders, Monday's first.
    week: [Vec<Order>; 7],
    issues: Option<Issues>,
    /// Each sheet's.
    dates: Vec<Date>,
    /// That of the issue before the first of those.
    earlier: Option<Date>,
}

/// What each weekday's sheet has, Monday's first.
pub fn runs(week: &Week) -> [Vec<Run>; 7] {
    std::array::from_fn(|day| {
        let each = week.days[day].iter().zip(&week.symbols[day]);
        each.map(|(order, &symbols)| Run { symbols, ..order.into() }).collect()
    })
}

impl Calendar {
    /// The issues among so many days from `first` on.
    pub fn new(spec: &Spec, first: Date, count: usize) -> Result<Calendar, Fault> {
        if !(1..=limits::DAYS).contains(&count) {
            let hint = format!("choose from 1 to the limit of {} days", limits::DAYS);
            return Err(Fault::new(format!("cannot make sheets for {count} days"), hint));
        }
        let (week, issues) = (spec.week.days.clone(), spec.design.issues);
        let start = issues.and_then(|it| it.first).unwrap_or(Date::MIN);
        let has_issue = |date: &Date| *date >= start && !week[weekday(*date)].is_empty();
        let from = |date: Date| successors(Some(date), |date| date.tomorrow().ok());
        let ended = || Fault::new("the calendar ends with the year 9999", "choose an earlier date");
        let last = from(first).nth(count - 1).ok_or_else(ended)?;
        let dates = Vec::from_iter(from(first).take(count).filter(has_issue));
        if dates.is_empty() {
            let next = from(first.max(start)).take(7 + count).find(has_issue).ok_or_else(ended)?;
            let named = |date: Date| format!("{} {date}", capital(WEEKDAYS[weekday(date)]));
            let days = if count == 1 {
                format!("on {}", named(first))
            } else {
                format!("from {first} to {last}")
            };
            let which = if next == start { "first" } else { "next" };
            let cause = format!("there is no issue {days}: the {which} is on {}", named(next));
            let fault = Fault::new(cause, format!("ask for {next}"));
            return Err(fault.or_with(&next.to_string()).at_key("dates"));
        }
        spec.check_weekdays(from(first).take(count))?;
        let earlier = successors(first.yesterday().ok(), |date| date.yesterday().ok())
            .take(7)
            .find(has_issue);
        Ok(Calendar { week, issues, dates, earlier })
    }

    pub fn dates(&self) -> &[Date] {
        &self.dates
    }

    /// The orders of each sheet in turn, with its date.
    pub fn orders(&self) -> impl Iterator<Item = (Date, &Order)> {
        self.dates.iter().flat_map(|&date| std::iter::repeat(date).zip(self.day(date)))
    }

    fn day(&self, date: Date) -> &[Order] {
        &self.week[weekday(date)]
    }

    /// That of a date's first puzzle. It is worked out, so that any issue can be made alone.
    fn number(&self, date: Date) -> usize {
        let Some(Issues { first: Some(first), number }) = self.issues else { return 1 };
        let days = (date - first).get_days() as usize;
        let before = |day: usize| (days + 6 - (day + 7 - weekday(first)) % 7) / 7;
        number
            + (0..7)
                .map(|day| before(day) * self.week[day].iter().map(|it| it.count).sum::<usize>())
                .sum::<usize>()
    }

    /// No puzzle of its sheets has a higher one.
    pub fn last_number(&self) -> usize {
        let last = self.dates[self.dates.len() - 1];
        self.number(last) + self.day(last).iter().map(|it| it.count).sum::<usize>() - 1
    }

    pub fn make(&self, seed: &Seed, workers: &Workers) -> Result<Vec<Day>, Error> {
        let dates = Vec::from_iter(self.earlier.iter().chain(&self.dates).copied());
        let issue = |&date: &Date| {
            Ok(Issue { date, number: self.number(date), puzzles: self.puzzles(seed, date)? })
        };
        let issues = workers.map(&dates, issue)?.into_iter().collect::<Result<Vec<_>, Error>>()?;
        let day = |at: usize| Day {
            issue: issues[at].clone(),
            earlier: at.checked_sub(1).map(|it| issues[it].clone()),
        };
        Ok((usize::from(self.earlier.is_some())..issues.len()).map(day).collect())
    }

    /// They depend on nothing but the seed, the date and the week's orders.
    pub fn puzzles(&self, seed: &Seed, date: Date) -> Result<Vec<Graded>, Error> {
        let orders = (0..self.day(date).len()).flat_map(|at| self.with_lists(seed, date, at));
        let (orders, own) = (Vec::from_iter(orders), seed.part(&date.to_string()));
        Ok(fill(&orders, &own, &mut Seen::default(), None)?.concat())
    }

    /// One of a day's orders. If it has lists of words, each puzzle gets the one after that of the last
    /// puzzle with the same lists, on whichever day that was.
    fn with_lists(&self, seed: &Seed, date: Date, at: usize) -> Vec<Order> {
        let order @ Order { request, count } = &self.day(date)[at];
        if !request.variant().has_words() {
            return vec![order.clone()];
        }
        // Levels take different words of the same built-in themes.
        let is_same = |(a, b): (&WordList, &WordList)| {
            a.title == b.title && (a.set.is_some() || a.words[0] == b.words[0])
        };
        let is_alike = |other: &&Order| {
            let (own, other) = (&request.options.lists, &other.request.options.lists);
            own.len() == other.len() && own.iter().zip(other.iter()).all(is_same)
        };
        let alike = |orders: &[Order]| {
            orders.iter().filter(is_alike).map(|it| it.count as i64).sum::<i64>()
        };
        let days = |days: &[Vec<Order>]| days.iter().map(|orders| alike(orders)).sum::<i64>();
        let week = i64::from((date - A_MONDAY).get_days()).div_euclid(7);
        let start = week * days(&self.week) + days(&self.week[..weekday(date)]);
        let turns = (alike(&self.day(date)[..at])..).take(*count);
        let request = |nth: i64| request.on_turn(seed, start + nth, (nth == 0).then_some(date));
        turns.map(|nth| Order { request: request(nth), count: 1 }).collect()
    }
}
