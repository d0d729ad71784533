//! Faults as the forms show them: at a key, with remedies to click.

use puzzlebook::{Error, Fault, Key};
use serde_json::{Value, json};

use super::values::typed;
use super::words::Near;

/// The key of a project's dates, which are not in its spec.
const DATES: &str = "dates";

/// Why a request gets no answer.
pub enum Refusal {
    /// The IDs of files that must be stored first.
    Missing(Vec<String>),
    Faults(Vec<Value>),
}

impl Refusal {
    pub fn plain(cause: impl Into<String>, hint: &str) -> Refusal {
        Refusal::Faults(vec![json!({ "cause": cause.into(), "hint": hint, "remedies": [] })])
    }

    /// The error of the spec with this name.
    pub fn of(error: &Error, spec: &str) -> Refusal {
        Refusal::Faults(shown(error.faults(), spec))
    }

    /// Puts what is in no file at the dates of daily sheets.
    pub fn at_dates(mut self) -> Refusal {
        if let Refusal::Faults(faults) = &mut self {
            let loose = faults.iter_mut().filter(|fault| fault["file"].is_null());
            loose.for_each(|fault| fault["key"] = DATES.into());
        }
        self
    }

    pub fn into_json(self) -> Value {
        match self {
            Refusal::Missing(ids) => json!({ "missing": ids }),
            Refusal::Faults(faults) => json!({ "faults": faults }),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::of(&error, "")
    }
}

pub fn shown(faults: &[Fault], spec: &str) -> Vec<Value> {
    let show = |fault: &Fault| {
        // A theme's file has keys too, which no form shows.
        let is_own = fault.file() == Some(spec);
        let key = fault.key().filter(|&key| is_own || key == DATES);
        let (near, hint) = (Near(key.unwrap_or_default()), fault.hint().unwrap_or_default());
        let remedies = match fault.remedies() {
            _ if key.is_none() => Vec::new(),
            [] => {
                near.remedies(hint).iter().map(|it| remedy(&[(&it.0, it.1.as_deref())])).collect()
            }
            own => own.iter().map(|it| remedy(&Vec::from_iter(it.changes()))).collect(),
        };
        let (cause, hint) = match fault.line().filter(|_| is_own && key.is_none()) {
            Some(line) => (
                format!("line {line} of this book's text cannot be read"),
                "mend it in the Spec tab, or undo".into(),
            ),
            None => (near.plain(fault.cause()), near.plain(hint)),
        };
        json!({
            "cause": if cause.is_empty() { fault.cause() } else { &cause },
            "hint": Some(hint).filter(|hint| !hint.is_empty()),
            "spec": { "cause": fault.cause(), "hint": fault.hint() },
            "file": fault.file(),
            "line": fault.line(),
            "key": key,
            "remedies": remedies,
        })
    };
    faults.iter().map(show).collect()
}

/// That a book's puzzles will not come again, unless its spec takes the seed.
pub fn unseeded(chance: u32) -> Value {
    json!({
        "cause": "this book has no seed, so a saved copy would have other puzzles",
        "key": "seed",
        "remedies": [{ "label": "Give it this seed", "changes": [{ "key": "seed", "to": chance }] }],
    })
}

fn remedy(own: &[(&str, Option<&str>)]) -> Value {
    let changes = own.iter().map(|(key, to)| json!({ "key": key, "to": to.map(typed) }));
    let words = Vec::from_iter(own.iter().map(|&(key, to)| words(key, to)));
    json!({ "label": words.join(", "), "changes": Vec::from_iter(changes) })
}

fn words(dotted: &str, to: Option<&str>) -> String {
    let key = Key::at(dotted);
    let label = key.map_or(dotted, |key| key.label);
    let place = dotted.split_once('.').and_then(|(table, rest)| {
        let number = rest.split('.').next()?.parse::<usize>().ok()? + 1;
        Some(format!(" in {} {number}", Key::at(table)?.label.to_lowercase()))
    });
    let place = place.unwrap_or_default();
    match to.map(|to| key.and_then(|key| key.choice(to)).map_or(to, |choice| &choice.label)) {
        None => format!("Clear “{label}”{place}"),
        Some(to) if dotted == DATES => format!("Go to {to}"),
        Some("false") => format!("Turn off “{label}”{place}"),
        Some("true") => format!("Turn on “{label}”{place}"),
        Some(to) => format!("Set “{label}”{place} to {to}"),
    }
}
