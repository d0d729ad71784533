//! Dates, as the book's language writes them.

use std::fmt::Display;

use jiff::civil::Date;

use super::Wording;
use crate::design::{WEEKDAYS, weekday};
use crate::words::capital;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

impl Wording {
    /// A day of the month, as a date has it: French writes the first as "1er".
    pub fn day(&self, day: impl Display) -> String {
        Some(day.to_string())
            .filter(|day| day != "1")
            .unwrap_or_else(|| self.get("daily.first-day").into())
    }

    /// "Monday 1 March 2027".
    pub fn date(&self, date: Date) -> String {
        self.spell_date(weekday(date), date.day(), date.month() as usize - 1, date.year())
    }

    /// A date after other words. A language that writes its months without a capital does so with its weekdays.
    pub fn within_sentence(&self, date: &str) -> String {
        let is_plain = self.get("month.january").starts_with(char::is_lowercase);
        if is_plain { date.to_lowercase() } else { date.into() }
    }

    /// "1 March".
    pub fn short_date(&self, date: Date) -> String {
        self.fill("calendar.day", &[("day", &self.day(date.day())), ("month", &self.month(date))])
    }

    pub fn month(&self, date: Date) -> &str {
        self.get(&format!("month.{}", MONTHS[date.month() as usize - 1]))
    }

    /// "March 2027".
    pub fn month_of_year(&self, date: Date) -> String {
        capital(
            &self.fill("calendar.month", &[("month", &self.month(date)), ("year", &date.year())]),
        )
    }

    /// A date from its parts, which need not agree. Weekdays and months count from 0.
    pub fn spell_date(
        &self,
        weekday: usize,
        day: impl Display,
        month: usize,
        year: impl Display,
    ) -> String {
        let weekday = self.get(&format!("weekday.{}", WEEKDAYS[weekday]));
        let month = self.get(&format!("month.{}", MONTHS[month]));
        self.fill(
            "daily.date",
            &[("weekday", &weekday), ("day", &self.day(day)), ("month", &month), ("year", &year)],
        )
    }
}
