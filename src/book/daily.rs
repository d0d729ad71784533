//! The puzzles of daily sheets.

use jiff::civil::Date;

use super::seen::Seen;
use super::supply::fill;
use crate::design::{Day, Run};
use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::limits;
use crate::puzzle::Graded;
use crate::spec::{Spec, Week};
use crate::typeset::DailyPlan;
use crate::workers::Workers;

/// Without a fixed seed, yesterday's answers would not be those of yesterday's sheet.
pub const DEFAULT_SEED: &str = "daily";

pub fn plan(spec: &Spec) -> Result<DailyPlan, Error> {
    spec.check_daily()?;
    let runs = spec.week.days.each_ref().map(|orders| orders.iter().map(Run::from).collect());
    DailyPlan::new(&spec.design, &runs).map_err(|faults| spec.layout_error(faults, &[]))
}

/// So many days from `first` on.
pub fn days(
    week: &Week,
    seed: &Seed,
    first: Date,
    count: usize,
    workers: &Workers,
) -> Result<Vec<Day>, Error> {
    let dates = dates(first, count)?;
    let puzzles = workers.map(&dates, |&date| puzzles(week, seed, date));
    let puzzles = puzzles.into_iter().collect::<Result<Vec<_>, _>>()?;
    let days = dates[1..].iter().zip(puzzles.windows(2)).map(|(&date, pair)| Day {
        date,
        puzzles: pair[1].clone(),
        yesterday: pair[0].clone(),
    });
    Ok(days.collect())
}

/// The day before the first, and then each sheet's date.
fn dates(first: Date, count: usize) -> Result<Vec<Date>, Fault> {
    if !(1..=limits::DAYS).contains(&count) {
        let hint = format!("choose from 1 to the limit of {} days", limits::DAYS);
        return Err(Fault::new(format!("cannot make sheets for {count} days"), hint));
    }
    let dates = std::iter::successors(first.yesterday().ok(), |date| date.tomorrow().ok());
    let dates: Vec<Date> = dates.take(count + 1).collect();
    if dates.len() <= count {
        return Err(Fault::new("the calendar ends with the year 9999", "choose an earlier date"));
    }
    Ok(dates)
}

/// They depend on nothing but the seed, the date and its weekday's orders.
fn puzzles(week: &Week, seed: &Seed, date: Date) -> Result<Vec<Graded>, Error> {
    let orders = &week.days[date.weekday().to_monday_zero_offset() as usize];
    Ok(fill(orders, &seed.part(&date.to_string()), &mut Seen::default(), None)?.concat())
}
