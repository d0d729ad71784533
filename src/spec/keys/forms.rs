//! The forms of values, with their choices drawn from the tables that the reader uses.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::key::{Choice, Form, Key, key};
use super::{FONT, Keys};
use crate::design::theme::{self, Setting, TYPEFACES};
use crate::design::{Design, Language, SHOPS, WEEKDAYS, Wording, capital, measure};
use crate::genres::{Kind, Variant};
use crate::limits;
use crate::puzzle::Level;

pub const PICTURE: Form = Form::File { endings: &["png", "jpg", "jpeg"] };
pub const FONT_FILE: Form = Form::File { endings: &["ttf", "otf", "ttc"] };
pub const TOML_FILE: Form = Form::File { endings: &["toml"] };
pub const NAMES_FILE: Form = Form::File { endings: &["txt", "csv", "tsv"] };
pub const PUZZLE_FILE: Form =
    Form::File { endings: &["jsonl", "json", "txt", "csv", "tsv", "sdk", "sdm", "ss", "xml"] };

/// The words whose labels are more than themselves with a capital.
const LABELS: &[(&str, &str)] = &[
    ("home", "At home or at work"),
    ("kdp", "Amazon KDP"),
    ("ingram", "IngramSpark"),
    ("letter", "US Letter"),
    ("legal", "US Legal"),
    ("sections", "One section after another"),
    ("alternating", "Sections take turns"),
    ("rising", "Sections take turns, from easy to hard"),
    ("appendix", "At the back"),
    ("separate", "In a PDF of their own"),
    ("dm-sans", "DM Sans"),
    ("all", "All of them"),
    ("hex", "0 to F"),
    ("numbers", "Numbers up to 16"),
    ("x-wing", "X-wing"),
];

fn choice(value: impl Display) -> Choice {
    let value = value.to_string();
    let label = match LABELS.iter().find(|(word, _)| *word == value) {
        Some((_, label)) => label.to_string(),
        None if value.ends_with("in") && value.starts_with(char::is_numeric) => {
            value.replace('x', " × ").replace("in", " in")
        }
        None => capital(&value.replace('-', " ")),
    };
    Choice { value, label, help: String::new(), covers: Vec::new() }
}

fn labelled(value: impl Display, label: impl Display) -> Choice {
    Choice { label: label.to_string(), ..choice(value) }
}

fn distinct(values: impl IntoIterator<Item = impl Display>) -> Vec<Choice> {
    let mut choices: Vec<Choice> = Vec::new();
    for choice in values.into_iter().map(choice) {
        if choices.iter().all(|earlier| earlier.value != choice.value) {
            choices.push(choice);
        }
    }
    choices
}

pub fn one_of(values: impl IntoIterator<Item = impl Display>) -> Form {
    Form::Choice { choices: distinct(values), other: None }
}

/// Suggestions, and an example of what else will do.
pub fn such_as(values: impl IntoIterator<Item = impl Display>, other: &'static str) -> Form {
    Form::Choice { choices: distinct(values), other: Some(other) }
}

pub fn some_of(values: impl IntoIterator<Item = impl Display>) -> Form {
    Form::Several { choices: distinct(values) }
}

pub fn with_labels(choices: &[(&str, &str)]) -> Form {
    Form::Choice { choices: choices.iter().map(|it| labelled(it.0, it.1)).collect(), other: None }
}

/// The first name of each thing in a reader's table.
pub fn names<T: PartialEq>(table: &[(&'static str, T)]) -> impl Iterator<Item = &'static str> {
    table.chunk_by(|a, b| a.1 == b.1).map(|names| names[0].0)
}

pub fn whole(range: RangeInclusive<usize>) -> Form {
    Form::Number { least: *range.start() as f64, most: *range.end() as f64, whole: true }
}

pub fn list(of: Form) -> Form {
    Form::List { of: of.into() }
}

pub fn table(keys: &Keys) -> Form {
    Form::Table { keys: keys.all().into() }
}

pub fn tables(keys: &Keys) -> Form {
    Form::Tables { keys: keys.all().into() }
}

pub fn colour() -> Form {
    let coded = |name| {
        let [red, green, blue] = measure::colour(name).unwrap_or_default();
        Choice { help: format!("#{red:02x}{green:02x}{blue:02x}"), ..choice(name) }
    };
    Form::Colour { choices: names(&measure::COLOURS).map(coded).collect() }
}

/// Each with what it will not sell.
pub fn printers() -> Form {
    let rows = SHOPS.chunk_by(|a, b| a.keys == b.keys).map(|rows| rows[0]);
    let choices = rows.map(|shop| Choice { help: shop.terms.into(), ..choice(shop.keys[0]) });
    Form::Choice { choices: choices.collect(), other: None }
}

pub fn papers() -> Form {
    let trims = SHOPS.iter().filter_map(|shop| shop.trims.as_ref()).flat_map(|trims| trims.usual);
    such_as(names(&measure::PAPERS).chain(trims.copied()), "7x10in")
}

pub fn large_print() -> Form {
    let (least, most) = limits::LARGE_PRINT.into_inner();
    let larger =
        (least + 2..=most).step_by(2).take(4).map(|it| labelled(it, format!("{it} point")));
    let usual = [labelled(false, "No"), labelled(true, format!("{least} point"))];
    Form::Choice { choices: usual.into_iter().chain(larger).collect(), other: Some("30") }
}

pub fn play() -> Form {
    let choices = vec![labelled(false, "No"), labelled(true, "To SudokuPad")];
    Form::Choice { choices, other: Some("https://example.com/puzzles") }
}

pub fn languages() -> Form {
    let choices = Language::all().map(|language| labelled(language.code(), language.name()));
    Form::Choice { choices: choices.collect(), other: None }
}

/// Each with its name and its rule as a book prints them.
pub fn variants() -> Form {
    let words = Wording::new(&Design::default(), |_| true, &mut Vec::new());
    let choices = Variant::all().map(|variant| {
        let kind = Kind::new(variant, variant.default_size());
        let help = words.rule(kind, false, "reminder");
        Choice { help, ..labelled(variant.name(), words.name(kind)) }
    });
    Form::Choice { choices: choices.collect(), other: Some("diagonal+kropki") }
}

pub fn sizes() -> Form {
    let sizes = std::collections::BTreeSet::from_iter(Variant::all().flat_map(Variant::sizes));
    let choices = sizes.into_iter().map(|size| labelled(size, format!("{size} × {size}")));
    Form::Choice { choices: choices.collect(), other: None }
}

fn group(name: &str, members: impl IntoIterator<Item = impl Display>) -> Choice {
    Choice { covers: members.into_iter().map(|it| it.to_string()).collect(), ..choice(name) }
}

pub fn levels() -> Form {
    let mut choices = distinct(Level::ALL.iter().copied().map(Level::name));
    let all = group("all", Level::LADDER.map(Level::name));
    choices.push(Choice { label: "All but beginner".into(), ..all });
    Form::Several { choices }
}

pub fn days() -> Form {
    let days = WEEKDAYS.map(str::to_lowercase);
    let groups = crate::spec::daily::GROUPS.map(|(name, (a, b))| group(name, &days[a..=b]));
    Form::Several { choices: distinct(&days).into_iter().chain(groups).collect() }
}

pub fn techniques() -> Form {
    one_of(Variant::singles().flat_map(|rules| rules.genre().techniques()).map(|rung| rung.0))
}

/// A theme's setting as a key.
pub fn setting(&Setting { key: name, label, help, ref form, .. }: &Setting) -> Key {
    let key = |form| key(name, label, help, form).depends("The theme's");
    match *form {
        theme::Form::Number(least, most, _) => {
            key(Form::Number { least: least.into(), most: most.into(), whole: false })
        }
        theme::Form::Tint(least, most, false, _) => key(whole(least.into()..=most.into())),
        theme::Form::Tint(least, most, true, _) => key(one_of([0].into_iter().chain(least..=most))),
        theme::Form::Switch(_) => key(Form::Switch),
        theme::Form::Choice(names, _) => key(one_of(names())),
        theme::Form::Colour(_) => key(colour()),
        theme::Form::Typeface(_) => key(one_of(names(&TYPEFACES))).or(FONT_FILE).or(table(&FONT)),
    }
}
