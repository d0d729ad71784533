//! What keys take: each form of value, with the reader that goes with it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Choice, Form, Keys, Takes};
use crate::canvas::Image;
use crate::error::Fault;
use crate::words::capital;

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
    ("remarkable", "reMarkable"),
    ("remarkable-pro", "reMarkable Paper Pro"),
    ("kindle-scribe", "Kindle Scribe"),
    ("ipad", "iPad"),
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

pub fn choice(value: impl Display) -> Choice {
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

pub fn labelled(value: impl Display, label: impl Display) -> Choice {
    Choice { label: label.to_string(), ..choice(value) }
}

/// A choice that is short for several.
pub fn group(name: &str, members: impl IntoIterator<Item = impl Display>) -> Choice {
    Choice { covers: members.into_iter().map(|it| it.to_string()).collect(), ..choice(name) }
}

pub fn distinct(values: impl IntoIterator<Item = impl Display>) -> Vec<Choice> {
    let mut met = std::collections::HashSet::new();
    values.into_iter().map(choice).filter(|it| met.insert(it.value.clone())).collect()
}

/// The first name of each thing in a table.
pub fn usual_names<T: PartialEq>(table: &[(&str, T)]) -> Vec<Choice> {
    table.chunk_by(|a, b| a.1 == b.1).map(|names| choice(names[0].0)).collect()
}

pub fn menu(choices: impl IntoIterator<Item = Choice>) -> Form {
    Form::Choice { choices: Vec::from_iter(choices), other: None }
}

/// Suggestions, and an example of what else will do.
pub fn such_as(choices: impl IntoIterator<Item = Choice>, other: &'static str) -> Form {
    Form::Choice { choices: Vec::from_iter(choices), other: Some(other) }
}

pub fn whole_form(range: &RangeInclusive<usize>) -> Form {
    Form::Number { least: *range.start() as f64, most: *range.end() as f64, whole: true }
}

/// A key that is only described, since how it is read depends on others.
pub fn by_hand<T: 'static>(form: Form) -> Takes<T> {
    Takes::new(form, |_, _, _| {})
}

pub fn switch<T: From<bool> + 'static>() -> Takes<T> {
    Takes::value(Form::Switch, |value| value.switch())
}

pub fn whole<T: From<usize> + 'static>(range: RangeInclusive<usize>) -> Takes<T> {
    Takes::value(whole_form(&range), move |value| value.number(range.clone()))
}

/// One line. An empty one is as good as none.
pub fn text() -> Takes<Option<String>> {
    Takes::value(Form::Text, |value| Ok(Some(value.short_text()?).filter(|it| !it.is_empty())))
}

pub fn paragraphs() -> Takes<Option<String>> {
    Takes::value(Form::Paragraphs, |value| Ok(Some(value.long_text()?).filter(|it| !it.is_empty())))
}

pub fn picture() -> Takes<Option<Image>> {
    Takes::value(PICTURE, |value| value.picture())
}

/// A line that some type reads for itself.
pub fn parsed<V: Into<T> + 'static, T: 'static>(
    form: Form,
    read: fn(&str) -> Result<V, Fault>,
) -> Takes<T> {
    Takes::value(form, move |value| read(&value.short_text()?))
}

pub fn one_of<V, T>(names: &'static [(&str, V)]) -> Takes<T>
where
    V: Copy + PartialEq + Sync + Into<T>,
    T: 'static,
{
    Takes::value(menu(usual_names(names)), move |value| value.choice(names))
}

/// A list that is not empty, and whose items may each stand for several.
pub fn several<V: 'static>(
    choices: impl IntoIterator<Item = Choice>,
    read: fn(&str) -> Result<Vec<V>, Fault>,
) -> Takes<Option<Vec<V>>> {
    Takes::new(Form::Several { choices: Vec::from_iter(choices) }, move |table, key, field| {
        *field = table.some(key, |value| read(&value.short_text()?))
    })
}

pub fn table<T: 'static>(keys: &'static Keys<T>) -> Takes<T> {
    Takes::new(keys.form(), move |parent, key, field| keys.fill(&parent.table(key), field))
}
