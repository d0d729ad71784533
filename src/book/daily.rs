//! The puzzles of daily sheets.

use jiff::civil::Date;

use super::seen::Seen;
use super::supply::fill;
use crate::design::{Day, weekday};
use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::limits;
use crate::puzzle::Graded;
use crate::spec::{Order, Week};
use crate::word_lists::WordList;
use crate::workers::Workers;

/// Lists of words take their turns from this day on, and back.
const A_MONDAY: Date = jiff::civil::date(2027, 1, 4);

/// All that decides the puzzles of some daily sheets, apart from the seed.
#[derive(PartialEq)]
pub struct Calendar {
    /// Each weekday's orders, Monday's first.
    week: [Vec<Order>; 7],
    /// The day before the first sheet, and then each sheet's.
    dates: Vec<Date>,
}

impl Calendar {
    /// So many days from `first` on.
    pub fn new(week: &Week, first: Date, count: usize) -> Result<Calendar, Fault> {
        if !(1..=limits::DAYS).contains(&count) {
            let hint = format!("choose from 1 to the limit of {} days", limits::DAYS);
            return Err(Fault::new(format!("cannot make sheets for {count} days"), hint));
        }
        let dates = std::iter::successors(first.yesterday().ok(), |date| date.tomorrow().ok());
        let dates: Vec<Date> = dates.take(count + 1).collect();
        if dates.len() <= count {
            let cause = "the calendar ends with the year 9999";
            return Err(Fault::new(cause, "choose an earlier date"));
        }
        Ok(Calendar { week: week.days.clone(), dates })
    }

    pub fn sheets(&self) -> usize {
        self.dates.len() - 1
    }

    /// The orders of each sheet in turn, with its date.
    pub fn orders(&self) -> impl Iterator<Item = (Date, &Order)> {
        self.dates[1..].iter().flat_map(|&date| std::iter::repeat(date).zip(self.day(date)))
    }

    fn day(&self, date: Date) -> &[Order] {
        &self.week[weekday(date)]
    }

    pub fn make(&self, seed: &Seed, workers: &Workers) -> Result<Vec<Day>, Error> {
        let puzzles = workers.map(&self.dates, |&date| self.puzzles(seed, date))?;
        let puzzles = puzzles.into_iter().collect::<Result<Vec<_>, _>>()?;
        let days = self.dates[1..].iter().zip(puzzles.windows(2)).map(|(&date, pair)| Day {
            date,
            puzzles: pair[1].clone(),
            yesterday: pair[0].clone(),
        });
        Ok(days.collect())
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
