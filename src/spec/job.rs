//! Reading what a book is for: its running order, its calendar or its class.

use jiff::Span;
use jiff::civil::Date;

use crate::design::{Design, Job, RunningOrder, day};
use crate::error::Fault;
use crate::keys::forms::*;
use crate::keys::{Table, keys};
use crate::limits;

pub const ORDERS: [(&str, RunningOrder); 3] = [
    ("sections", RunningOrder::Sections),
    ("alternating", RunningOrder::Alternating),
    ("rising", RunningOrder::Rising),
];

keys! {
    #[derive(Clone)]
    pub struct Dates {
        first: Option<Date> = "First day" "" day().common();
        days: Option<usize> = "Number of days" ""
            whole(1..=limits::DAYS).common().depends("A year, or one for each puzzle");
        week_starts: usize = "Weeks start on" "In the calendar that opens each month."
            one_of(&WEEK_STARTS).default("monday");
    }
}

const WEEK_STARTS: [(&str, usize); 3] = [("monday", 0), ("sunday", 6), ("saturday", 5)];

pub fn calendar(top: &Table, design: &mut Design) -> Job {
    let table = top.table("calendar");
    let Dates { first, mut days, week_starts } = Dates::keys().read(&table);
    design.week_start = week_starts;
    if !top.has("section") {
        table.require_as("first", "2027-01-01");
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
    let months = ("front.level_openers", "take it out: a calendar has month openers");
    let named = "take it out: each pupil's sheet has its name";
    let (what, clashes): (&str, &[(&str, &str)]) = match job {
        Job::Book => return,
        Job::Class(_) => (
            "pupils' sheets",
            &[
                ("calendar", "make the calendar from a spec of its own"),
                ("order", "take it out: each pupil has the sections in their order"),
                ("hints", "take it out: a pupil would not have the page of hints"),
                ("page.booklet", "take it out: each pupil's sheet is loose"),
                ("front.index", "take it out: each pupil's puzzles are numbered from 1"),
                ("front.openers", named),
                ("front.level_openers", named),
            ],
        ),
        Job::Calendar { .. } if top.has("section") => {
            let hint =
                "keep [[daily]] for the puzzles of the daily sheets, or [[section]] for new ones";
            ("a calendar of sections", &[("daily", hint), months])
        }
        Job::Calendar { .. } => {
            let hint = "take it out: [[daily]] says which puzzles each weekday has";
            ("a calendar of daily puzzles", &[("order", hint), months])
        }
    };
    if top.any_has("section", "group") {
        let cause = "a target time would tell a child that theirs is the easy sheet";
        top.refuse_if_present("page.target_times", Fault::new(cause, "take it out"));
    }
    for (key, hint) in clashes {
        top.refuse_if_present(key, Fault::new(format!("`{key}` does not go with {what}"), *hint));
    }
}
