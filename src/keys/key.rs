//! What there is to know about one key, for the reader, for forms and for editors.

use serde::Serialize;

use crate::names::fold;

/// One key of a spec, described well enough to make a form for it.
///
/// Values are given as plain words. Quotes make no difference to the reader, so `true` and `12`
/// stand for a switch and a number.
///
/// ```
/// use puzzlebook::{Form, Key};
///
/// let printer = Key::at("page.printer").unwrap();
/// let Form::Choice { choices, .. } = &printer.forms[0] else { panic!() };
/// assert!(choices.iter().any(|choice| choice.value == "kdp"));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Key {
    /// As a spec writes it.
    pub name: &'static str,
    /// What a form calls it.
    pub label: &'static str,
    /// What it does, unless the label says it all.
    pub help: &'static str,
    /// The ways in which its value can be written, the usual one first.
    pub forms: Vec<Form>,
    /// What holds if it is left out.
    pub absent: Absent,
    /// Whether many users will want to set it.
    pub common: bool,
    /// What it is about, if it stands at the top of a spec.
    pub topic: Option<&'static str>,
}

/// One way to write a value.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// True or false.
    Switch,
    /// One line.
    Text,
    /// Text of several lines.
    Paragraphs,
    /// A number and a unit.
    Length,
    /// Year, month and day.
    Date,
    /// A number in a range.
    Number {
        /// The smallest.
        least: f64,
        /// The largest.
        most: f64,
        /// Whether fractions are refused.
        whole: bool,
    },
    /// One of some words.
    Choice {
        /// The usual one first.
        choices: Vec<Choice>,
        /// An example of what else it takes, if the choices are only suggestions.
        other: Option<&'static str>,
    },
    /// One or more of some words.
    Several {
        /// In their natural order.
        choices: Vec<Choice>,
    },
    /// A name, or a code such as `#1b2f57`.
    Colour {
        /// The names, each with its code as its help.
        choices: Vec<Choice>,
    },
    /// The name of a file.
    File {
        /// The usual endings of such files.
        endings: &'static [&'static str],
    },
    /// A list.
    List {
        /// The form of each item.
        of: Box<Form>,
    },
    /// A `[table]`.
    Table {
        /// What it may hold.
        keys: Vec<Key>,
    },
    /// Any number of `[[tables]]`.
    Tables {
        /// What each may hold.
        keys: Vec<Key>,
    },
    /// A table of texts under the dotted keys of [`DEFAULT_WORDING`](crate::DEFAULT_WORDING).
    Wording {
        /// What else it may hold.
        keys: Vec<Key>,
    },
}

/// A word that a key takes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// As a spec writes it.
    pub value: String,
    /// What a form calls it.
    pub label: String,
    /// More about it, or nothing.
    pub help: String,
    /// The other choices that it is short for, if any.
    pub covers: Vec<String>,
}

/// What holds where a key is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Absent {
    /// There is no such thing, or nothing is changed.
    Nothing,
    /// It is as if the key had this value.
    Value(&'static str),
    /// It depends on other keys, as these words say.
    Depends(&'static str),
    /// The table needs it, unless it has a `file` instead, or a `technique` in place of a `level`.
    /// This value would do.
    Needed(&'static str),
    /// The table is switched on by being there, even if empty.
    Off,
}

impl Key {
    /// The keys that it holds, if it can be a table.
    pub fn keys(&self) -> &[Key] {
        let mut tables = self.forms.iter().filter_map(|form| match form {
            Form::Table { keys } | Form::Tables { keys } | Form::Wording { keys } => Some(keys),
            _ => None,
        });
        tables.next().map_or(&[], Vec::as_slice)
    }

    /// Whether the reader takes a name as typed for this one's.
    pub fn is_spelt(&self, typed: &str) -> bool {
        is_spelling(typed, self.name)
    }

    /// The choice that a value as typed names, whatever its case and spacing.
    pub fn choice(&self, typed: &str) -> Option<&Choice> {
        let mut choices = self.forms.iter().flat_map(|form| match form {
            Form::Choice { choices, .. } | Form::Several { choices } | Form::Colour { choices } => {
                choices.as_slice()
            }
            _ => &[],
        });
        // Without its points, `8.5x11in` would be `85x11in`.
        let is_word = !typed.contains(['.', ',', '/']);
        choices.find(|it| it.value == typed || (is_word && fold(&it.value) == fold(typed)))
    }

    /// A value as typed, in its usual spelling if it is a switch or a choice.
    pub fn usual(&self, typed: &str) -> String {
        let can_switch =
            self.choice("true").is_some() || self.forms.iter().any(|it| matches!(it, Form::Switch));
        match switch(typed.trim()).filter(|_| can_switch) {
            Some(switch) => switch.to_string(),
            None => self.choice(typed).map_or(typed, |choice| &choice.value).into(),
        }
    }
}

/// Whether a key as typed is this one: case, dashes and spaces do not count, nor a national spelling.
pub fn is_spelling(typed: &str, key: &str) -> bool {
    let typed = fold(typed);
    typed == fold(key) || (typed == "color" && key == "colour")
}

pub fn switch(typed: &str) -> Option<bool> {
    match typed.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}
