//! Reading what a book is for: its running order, its calendar or its class.

use jiff::Span;

use super::table::Table;
use super::{keys, pupils};
use crate::date::Date;
use crate::design::{Job, RunningOrder};
use crate::error::Fault;
use crate::limits;

pub const ORDERS: [(&str, RunningOrder); 3] = [
    ("sections", RunningOrder::Sections),
    ("alternating", RunningOrder::Alternating),
    ("rising", RunningOrder::Rising),
];

pub fn read(top: &Table) -> Job {
    let has_calendar = top.has("calendar");
    if top.has("pupils") {
        // A class of one stands in for a faulty list, so that other keys are still read as a class's.
        return Job::Class(pupils::read(top).unwrap_or_else(|| vec![String::new()]));
    }
    if !has_calendar {
        return Job::Book;
    }
    let table = top.table("calendar", &keys::CALENDAR);
    let first = table.get("first", |value| match value.short_text()? {
        typed if typed.starts_with(char::is_numeric) => {
            Ok(typed.parse::<Date>().map_err(|error| error.into_faults().remove(0))?.0)
        }
        _ => Err(Fault::new("a book's first day must be a date", "write it as 2027-01-01")),
    });
    let mut days = table.get("days", |value| value.number(1..=limits::DAYS));
    if !top.has("section") {
        table.require("first", &keys::CALENDAR, "2027-01-01");
        let year =
            first.and_then(|first| Some(first.checked_add(Span::new().years(1)).ok()? - first));
        days = days.or(year.map(|span| span.get_days() as usize));
    }
    Job::Calendar { first, days }
}

/// The year that a calendar covers from its first day to its last.
pub fn whole_year(job: &Job) -> Option<i16> {
    let &Job::Calendar { first: Some(first), days: Some(days) } = job else { return None };
    (first.day_of_year() == 1 && days == first.days_in_year() as usize).then(|| first.year())
}

/// Refuses the keys that cannot work with a job. They must have been read.
pub fn refuse_clashes(top: &Table, job: &Job) {
    let (what, clashes): (&str, &[(&str, &str)]) = match job {
        Job::Book => return,
        Job::Class(_) => (
            "pupils' sheets",
            &[
                ("calendar", "make the calendar from a spec of its own"),
                ("order", "take it out: each pupil has the sections in their order"),
                ("hints", "take it out: a pupil would not have the page of hints"),
                ("page.booklet", "take it out: each pupil's sheet is loose"),
                ("front.openers", "take it out: each pupil's sheet has its name"),
                ("front.level_openers", "take it out: each pupil's sheet has its name"),
            ],
        ),
        Job::Calendar { .. } if top.has("section") => (
            "a calendar of sections",
            &[
                (
                    "daily",
                    "keep [[daily]] for the puzzles of the daily sheets, or [[section]] for new ones",
                ),
                ("front.level_openers", "take it out: a calendar has month openers"),
            ],
        ),
        Job::Calendar { .. } => (
            "a calendar of daily puzzles",
            &[
                ("order", "take it out: [[daily]] says which puzzles each weekday has"),
                ("front.level_openers", "take it out: a calendar has month openers"),
            ],
        ),
    };
    for (key, hint) in clashes {
        top.refuse_if_present(key, Fault::new(format!("`{key}` does not go with {what}"), *hint));
    }
}
