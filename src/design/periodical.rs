//! Sheets that come out on some days of each week: their numbering, their shape as a panel, and one issue.

use jiff::civil::Date;

use super::measure;
use crate::canvas::MM;
use crate::error::Fault;
use crate::keys::forms::*;
use crate::keys::{Form, Takes, keys};
use crate::limits;
use crate::puzzle::Graded;

keys! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Issues {
        first: Option<Date> = "First issue" "It has no earlier answers." day().common();
        number: usize = "Number of its first puzzle" "The others run on from it."
            whole(1..=limits::FIRST_NUMBER).common().default("1");
    }
}

keys! {
    /// A sheet without margins, for an editor to place.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Panel {
        width: f32 = "Width" "Such as that of a column." side().common().default("84mm");
        height: Option<f32> = "Height" "" side().common().depends("What the largest issue needs");
        credit: Option<String> = "Credit" "A line at its foot." text().common();
    }
}

/// A date in figures, since a spec never reads the clock.
pub fn day() -> Takes<Option<Date>> {
    parsed(Form::Date, |typed| match typed.starts_with(char::is_numeric) {
        true => Ok(crate::date::Date::read(typed)?.0),
        false => Err(Fault::new("a first day must be a date", "write it as 2027-01-01")),
    })
}

fn side<T: From<f32> + 'static>() -> Takes<T> {
    parsed(Form::Length, |typed| {
        let (side, range) = (measure::length(typed)?, limits::PANEL_MILLIMETRES);
        let cause = || format!("a side of a panel cannot be {}", measure::millimetres(side));
        let hint = || format!("choose from {} to {} mm", range.start(), range.end());
        range
            .contains(&(side / MM).round())
            .then_some(side)
            .ok_or_else(|| Fault::new(cause(), hint()))
    })
}

/// The puzzles of one date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Issue {
    pub date: Date,
    /// That of the first.
    pub number: usize,
    pub puzzles: Vec<Graded>,
}

/// One sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub issue: Issue,
    /// The issue whose answers it prints, unless it is the first.
    pub earlier: Option<Issue>,
}
