//! Which puzzles each weekday's sheet has.

use super::order::{Order, Wish};
use super::symbols;
use super::words::Spelling;
use crate::design::{Design, SectionDesign, WEEKDAYS, weekday};
use crate::error::Fault;
use crate::generate::Request;
use crate::genres::Variant;
use crate::keys::forms::*;
use crate::keys::{Choice, Form, Table, keys};
use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
use crate::puzzle::{Level, Symbols};
use crate::words::capital;
use crate::{limits, names};
use jiff::civil::Date;

/// Each day has a classic, one of these and a 5×5 calcudoku, all at this level. That just fits on A5.
///
/// A past day's sheet can be made again only while this stays as it is.
const DEFAULT_WEEK: [(Variant, Level); 7] = [
    (Variant::OddEven, Easy),
    (Variant::Jigsaw, Easy),
    (Variant::Diagonal, Medium),
    (Variant::Thermo, Medium),
    (Variant::Windoku, Hard),
    (Variant::Kropki, Expert),
    (Variant::Arrow, Expert),
];

/// Without a fixed seed, yesterday's answers would not be those of yesterday's sheet.
pub const DAILY_SEED: &str = "daily";

/// The orders of each weekday, Monday's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    /// A day without any has no sheet.
    pub days: [Vec<Order>; 7],
    /// What each of those is printed in.
    pub symbols: [Vec<Symbols>; 7],
    /// For each weekday, the last `[[daily]]` that names it.
    entries: [Option<usize>; 7],
}

impl Default for Week {
    fn default() -> Week {
        let days = DEFAULT_WEEK.map(|(guest, level)| {
            let order = |variant, size| {
                let request = Request::new(variant, size, level);
                Order { request: request.expect("these variants come at every level"), count: 1 }
            };
            vec![order(Variant::Classic, 9), order(guest, 9), order(Variant::Calcudoku, 5)]
        });
        Week {
            days,
            symbols: std::array::from_fn(|_| vec![Symbols::Digits; 3]),
            entries: [None; 7],
        }
    }
}

impl Week {
    /// The orders of each weekday that a `[[daily]]` names, with the key of the last that does.
    pub fn entries(&self) -> impl Iterator<Item = (String, &Vec<Order>)> {
        let days = self.entries.iter().zip(&self.days);
        days.filter_map(|(entry, orders)| Some((format!("daily.{}", (*entry)?), orders)))
    }

    /// The key to blame when the typesetter finds fault with one that names a weekday. Any other passes through.
    pub fn blamed(&self, key: String) -> String {
        match WEEKDAYS.iter().position(|&name| name == key).map(|day| self.entries[day]) {
            None => key,
            Some(entry) => entry.map_or("page".into(), |entry| format!("daily.{entry}")),
        }
    }
}

keys! {
    #[derive(Clone)]
    struct DailyKeys {
        days: Option<Vec<usize>> = "Days" ""
            several(day_names(), days).common().depends("Every day");
        count: usize = "How many" "For each level."
            whole(1..=limits::PUZZLES_IN_DAY).common().default("1");
    }
}

pub fn form() -> Form {
    let symbols = SectionDesign::keys().described().into_iter().filter(|key| key.name == "symbols");
    Form::Tables {
        keys: Wish::around(DailyKeys::keys().described()).into_iter().chain(symbols).collect(),
    }
}

/// The default one, unless the spec has any `[[daily]]`.
pub fn week(top: &Table, design: &mut Design) -> Week {
    let tables = top.tables("daily");
    if tables.is_empty() {
        return Week::default();
    }
    let mut week =
        Week { days: Default::default(), symbols: Default::default(), entries: [None; 7] };
    for (entry, table) in tables.iter().enumerate() {
        let DailyKeys { days, count } = DailyKeys::keys().read(table);
        let symbols = symbols::read(table, design).unwrap_or_default();
        let Some(orders) = Wish::orders(table, Some(count), &Spelling::of(design)) else {
            continue;
        };
        symbols::check(table, symbols, &orders);
        for day in (0..7).filter(|day| days.as_ref().is_none_or(|days| days.contains(day))) {
            week.entries[day] = Some(entry);
            week.symbols[day].extend(orders.iter().map(|_| symbols));
            week.days[day].extend(orders.iter().cloned());
            let (name, most) = (WEEKDAYS[day], limits::PUZZLES_IN_DAY);
            if week.days[day].iter().map(|order| order.count).sum::<usize>() > most {
                let cause = format!("this takes {name} past the limit of {most} puzzles");
                let hint = "give it fewer";
                table.refuse("count", Fault::new(cause, hint));
                return week;
            }
        }
    }
    week
}

fn day_names() -> Vec<Choice> {
    let groups = GROUPS.map(|(name, (first, last))| group(name, &WEEKDAYS[first..=last]));
    [&distinct(WEEKDAYS)[..], &groups].concat()
}

/// Names for several days, with the first and the last of them.
const GROUPS: [(&str, (usize, usize)); 3] =
    [("weekdays", (0, 4)), ("weekend", (5, 6)), ("all", (0, 6))];

/// Days parted by commas, counted from Monday as 0.
fn days(typed: &str) -> Result<Vec<usize>, Fault> {
    let each = WEEKDAYS.iter().enumerate();
    let singles = each.flat_map(|(at, name)| [(*name, (at, at)), (&name[..3], (at, at))]);
    let choices: Vec<_> = singles.chain(GROUPS).collect();
    let mut days = Vec::new();
    for name in typed.split(',') {
        let (first, last) = names::choose("day", name, &choices)?;
        days.extend(first..=last);
    }
    Ok(days)
}

/// Refuses a first issue on a day that has none, and what a panel has no use for.
pub fn check_periodical(top: &Table, design: &Design, week: &Week) {
    if let Some(issues) = design.issues {
        let table = top.table("issues");
        table.require_as("first", "2027-03-05");
        let has_issue = |date: &Date| !week.days[weekday(*date)].is_empty();
        let mut days = std::iter::successors(issues.first, |date| date.tomorrow().ok()).take(7);
        if let (Some(first), Some(next)) =
            (issues.first.filter(|it| !has_issue(it)), days.find(has_issue))
        {
            let cause = format!(
                "{first} is a {}, which no [[daily]] names",
                capital(WEEKDAYS[weekday(first)])
            );
            table.refuse(
                "first",
                Fault::new(cause, format!("the next day with an issue is {next}"))
                    .or_with(&next.to_string()),
            );
        }
    }
    for key in ["page.paper", "page.landscape", "page.margins"]
        .into_iter()
        .filter(|_| design.panel.is_some())
    {
        let cause =
            format!("`{key}` does not go with [panel], which has its own size and no margins");
        top.refuse_if_present(key, Fault::new(cause, "take it out"));
    }
}

/// The keys that only sheets can use.
pub const SHEET_KEYS: [&str; 2] = ["issues", "panel"];

/// The keys that only a book can use, each with the fault of having it in a daily spec.
pub fn book_keys() -> impl Iterator<Item = (&'static str, Fault)> {
    let keys = [
        "section",
        "calendar",
        "pupils",
        "order",
        "hints",
        "exclude",
        "keep",
        "series",
        "volume",
        "front",
        "text",
        "cover",
        "page.per_page",
        "page.booklet",
        "page.binding",
        "page.start_on_right",
        "page.stock",
        "answers.per_page",
    ];
    keys.into_iter().map(|key| {
        let hint = match key {
            "section" => {
                "list a sheet's puzzles under [[daily]], and keep a book in a spec of its own"
            }
            "calendar" => "make this book with `puzzlebook build`",
            _ => "take it out",
        };
        (key, Fault::new(format!("`{key}` is for books, not daily sheets"), hint))
    })
}
