//! The dates of daily sheets.

use std::fmt;

use jiff::{ZonedDateTime, civil};

use crate::error::{Error, Fault, from_str, quote};

/// A day of the calendar. It is read and displayed as `2027-03-04`.
///
/// ```
/// use puzzlebook::Date;
///
/// assert_eq!("2027/3/4".parse::<Date>()?.to_string(), "2027-03-04");
/// assert!("03/04/2027".parse::<Date>().is_err());
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(pub(crate) civil::Date);

impl Date {
    /// Today, in this machine's time zone.
    pub fn today() -> Date {
        Date(ZonedDateTime::now().date())
    }

    /// Its year, such as 2027.
    pub fn year(self) -> u16 {
        self.0.year().unsigned_abs()
    }

    /// The day so many days later. It fails past the year 9999.
    pub fn after(self, days: usize) -> Result<Date, Error> {
        let later =
            self.0.checked_add(jiff::SignedDuration::from_hours(24 * days.min(1 << 24) as i64));
        let cause = || format!("the days from {self} on run past the year 9999");
        later.map(Date).map_err(|_| Fault::new(cause(), "start from an earlier day").into())
    }
}

from_str! {
    /// Also reads `today`, `tomorrow` and `yesterday`.
    Date => Date::read,
}

impl Date {
    pub(crate) fn read(typed: &str) -> Result<Date, Fault> {
        let typed = typed.trim();
        let parts: Vec<&str> = typed.split(['-', '/', '.', '–']).collect();
        let numbers: Option<Vec<i16>> = parts.iter().map(|part| part.parse().ok()).collect();
        let date = match (typed.to_lowercase().as_str(), numbers.as_deref()) {
            ("today", _) => Ok(Date::today().0),
            ("tomorrow", _) => Date::today().0.tomorrow(),
            ("yesterday", _) => Date::today().0.yesterday(),
            (_, Some(&[year @ 1000..=9999, month, day])) => {
                let small = |number| i8::try_from(number).unwrap_or(0);
                civil::Date::new(year, small(month), small(day))
            }
            (_, Some([_, _, _])) => return Err(unclear(typed)),
            _ => return Err(Fault::new(format!("{} is not a date", quote(typed)), FORM)),
        };
        date.map(Date).map_err(|_| Fault::new(format!("there is no day {}", quote(typed)), FORM))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

const FORM: &str = "write year-month-day (YYYY-MM-DD), as in 2027-03-04 for 4 March 2027";

/// The fault of a date that does not start with its year.
pub fn unclear(typed: &str) -> Fault {
    let cause =
        format!("a date like {} is ambiguous: it may put the day or the month first", quote(typed));
    Fault::new(cause, FORM)
}
