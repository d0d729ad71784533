//! Holding a spec to its `edition`: it gets the puzzles that it got then, or a refusal.

use jiff::civil::Date;

use super::{Order, Spec};
use crate::design::{WEEKDAYS, weekday};
use crate::error::Fault;
use crate::puzzle::Edition;
use crate::words::capital;

impl Spec {
    /// Refuses to make puzzles whose recipe has changed since its edition.
    pub(crate) fn check_edition<'a>(
        &self,
        new: impl IntoIterator<Item = &'a Order>,
    ) -> Result<(), Fault> {
        let Some(edition) = self.edition else { return Ok(()) };
        for Order { request, .. } in new {
            request.check_edition(edition).map_err(|refusal| self.outdated(&refusal.cause))?;
            if self.predates_series() && self.volume().is_some() && !self.is_archive() {
                let cause = format!(
                    "since edition {}, a later volume has other puzzles than its seed gives the first",
                    Edition::SERIES
                );
                return Err(self.outdated(&cause));
            }
        }
        Ok(())
    }

    /// Refuses to leave out a day that had the usual puzzles in its edition.
    pub(crate) fn check_weekdays(&self, dates: impl Iterator<Item = Date>) -> Result<(), Fault> {
        if !self.predates_series() {
            return Ok(());
        }
        let lacks_sheet = |&day: &usize| self.week.days[day].is_empty();
        let Some(day) = dates.map(weekday).find(lacks_sheet) else { return Ok(()) };
        let (day, since, current) = (capital(WEEKDAYS[day]), Edition::SERIES, Edition::CURRENT);
        let cause = format!("since edition {since}, a day that no [[daily]] names has no puzzles");
        let hint = format!(
            "add [[daily]] entries for {day}, or set `edition = {current}` to leave it out"
        );
        Err(self.blame("edition", Fault::new(cause, hint)))
    }

    pub(crate) fn predates_series(&self) -> bool {
        self.edition.is_some_and(|edition| edition < Edition::SERIES)
    }

    /// That it would not get the puzzles of its edition, with the step to take.
    pub(crate) fn outdated(&self, cause: &str) -> Fault {
        let current = Edition::CURRENT;
        if !self.source.has("edition") {
            return Fault::new(cause, format!("ask for edition {current} to get those"));
        }
        let mut hint = format!("set `edition = {current}` to get those");
        if !self.sections.is_empty() || self.is_archive() {
            hint += ";\nto print a book as it was, run `puzzlebook keep` on this spec, with --from and its puzzle file";
        }
        self.blame("edition", Fault::new(cause, hint).or_with(&current.to_string()))
    }
}
