//! Which puzzles each weekday's sheet has.

use super::order::{Order, Wish};
use super::words::Spelling;
use crate::design::WEEKDAYS;
use crate::error::Fault;
use crate::generate::Request;
use crate::genres::Variant;
use crate::keys::forms::*;
use crate::keys::{Choice, Form, Table, keys};
use crate::puzzle::Level;
use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
use crate::{limits, names};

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
    pub days: [Vec<Order>; 7],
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
        Week { days, entries: [None; 7] }
    }
}

impl Week {
    /// The orders of each weekday that a `[[daily]]` names, with the key of the last that does.
    pub fn entries(&self) -> impl Iterator<Item = (String, &Vec<Order>)> {
        let days = self.entries.iter().zip(&self.days);
        days.filter_map(|(entry, orders)| Some((format!("daily.{}", (*entry)?), orders)))
    }

    /// The key to blame, and what to say, when the typesetter finds fault with a key that names a
    /// weekday. Any other passes through.
    pub fn reword(&self, key: String, fault: Fault) -> (String, Fault) {
        match WEEKDAYS.iter().position(|&name| name == key).map(|day| self.entries[day]) {
            None => (key, fault),
            Some(Some(entry)) => (format!("daily.{entry}"), fault),
            Some(None) => {
                let hint = "use larger paper, or choose fewer for every day in a spec:\n\
                            [[daily]]\nvariant = \"classic\"\nlevel = \"easy\"";
                let cause = "a day that no [[daily]] names has three default puzzles, and they do not fit on this page";
                ("page".into(), Fault::new(cause, hint))
            }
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
    Form::Tables { keys: Wish::around(DailyKeys::keys().described()) }
}

/// A weekday that no `[[daily]]` names keeps its default.
pub fn week(top: &Table, spelling: &Spelling) -> Week {
    let mut week = Week::default();
    for (entry, table) in top.tables("daily").iter().enumerate() {
        let DailyKeys { days, count } = DailyKeys::keys().read(table);
        let Some(orders) = Wish::orders(table, Some(count), spelling) else { continue };
        for day in (0..7).filter(|day| days.as_ref().is_none_or(|days| days.contains(day))) {
            if week.entries[day].replace(entry).is_none() {
                week.days[day].clear();
            }
            week.days[day].extend(orders.iter().cloned());
            let (name, most) = (WEEKDAYS[day], limits::PUZZLES_IN_DAY);
            if week.days[day].iter().map(|order| order.count).sum::<usize>() > most {
                let cause = format!("this takes {name} past the limit of {most} puzzles");
                let hint = "a sheet is one page, so give it fewer";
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
