//! A class, as teachers keep it: a count, a list, a text file or a spreadsheet's column.

use unicode_normalization::UnicodeNormalization;

use super::keys;
use super::table::Table;
use super::value::Value;
use crate::canvas::tidy;
use crate::error::{Fault, quote};
use crate::files::text::decode;
use crate::limits;
use crate::names::{either, fold};

/// The headings of a column of whole names, of first names and of surnames, folded.
const WHOLE: &[&str] = &[
    "name",
    "names",
    "fullname",
    "pupil",
    "pupils",
    "pupilname",
    "student",
    "students",
    "studentname",
    "child",
    "children",
    "learner",
    "schüler",
    "alumno",
    "alumnos",
    "élève",
    "élèves",
];
const FIRST: &[&str] = &[
    "firstname",
    "first",
    "forename",
    "givenname",
    "preferredname",
    "vorname",
    "nombre",
    "prénom",
];
const LAST: &[&str] =
    &["lastname", "last", "surname", "familyname", "nachname", "apellido", "apellidos", "nom"];

/// The pupils' names, which are empty if the spec only counts them.
pub fn read(top: &Table) -> Option<Vec<String>> {
    let mut names = if top.has_table("pupils") {
        let table = top.table("pupils", &keys::PUPILS);
        table.require("file", &keys::PUPILS, "\"class.csv\"");
        let column = table.get("column", |value| value.short_text());
        table.get("file", |value| file(value, column.as_deref()))?
    } else if top.has_list("pupils") {
        let names = top.list("pupils", limits::PUPILS, |value| name(&value.short_text()?));
        top.get("pupils", |value| match value.is_empty_list() {
            true => Err(Fault::new("`pupils` is empty", "list their names, or give their number")),
            false => Ok(()),
        });
        names
    } else {
        top.get("pupils", |value| match value.short_text()?.parse::<f64>() {
            Ok(_) => Ok(vec![String::new(); value.number(1..=limits::PUPILS)?]),
            Err(_) => file(value, None),
        })?
    };
    // Namesakes must find their own answers.
    for i in (0..names.len()).rev() {
        let earlier = names[..i].iter().filter(|name| **name == names[i]).count();
        if earlier > 0 && !names[i].is_empty() {
            names[i] = format!("{} ({})", names[i], earlier + 1);
        }
    }
    (!names.is_empty()).then_some(names)
}

fn name(typed: &str) -> Result<String, Fault> {
    let name: String = tidy(&typed.replace('\u{A0}', " ")).nfc().collect();
    if name.is_empty() {
        Err(Fault::new("a pupil's name is empty", "write it in, or take it out"))
    } else if name.chars().count() > limits::NAME {
        let cause =
            format!("{} is longer than the limit of {} characters", quote(&name), limits::NAME);
        Err(Fault::new(cause, "give each pupil a line of their own"))
    } else if name.contains(char::is_control) {
        Err(Fault::new(format!("{} holds a control character", quote(&name)), "take it out"))
    } else {
        Ok(name)
    }
}

fn file(value: Value, column: Option<&str>) -> Result<Vec<String>, Fault> {
    let (path, bytes) = value.load(limits::SPEC_BYTES)?;
    let is_sheet = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"));
    decode(&bytes)
        .and_then(|text| names(&text, is_sheet, column))
        .map_err(|fault| fault.told_of(&path))
}

/// In a plain text file a comma is part of a name, as in "Okafor, Ada", unless there are headings.
fn names(text: &str, is_sheet: bool, column: Option<&str>) -> Result<Vec<String>, Fault> {
    let (declared, body) = match text.split_once('\n') {
        Some((first, _)) if first.starts_with("sep=") => {
            (first.as_bytes().get(4).copied(), &text[first.len()..])
        }
        _ => (None, text),
    };
    let first = body.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let delimiter =
        declared.or([b'\t', b';', b','].into_iter().find(|&it| first.contains(char::from(it))));
    // A file of one column has no delimiter, and then a comma further down is part of a name.
    let mut rows = cells(body, delimiter.unwrap_or(b'\t'));
    let headings: Vec<String> = rows.first().map_or(Vec::new(), |(_, cells)| cells.clone());
    let headed = |known: &[&str]| {
        headings.iter().position(|cell| known.iter().any(|it| fold(it) == fold(cell)))
    };
    let columns: Vec<usize> =
        match (column, headed(FIRST), headed(LAST).or(headed(WHOLE)), headed(WHOLE)) {
            (Some(column), ..) => vec![headed(&[column]).ok_or_else(|| {
                Fault::new(
                    format!("no column is headed {}", quote(column)),
                    format!("`column` can be {}", either(&headings)),
                )
            })?],
            // Beside a first name, "Name" is the surname, as it is in German.
            (_, Some(first), Some(last), whole)
                if whole != Some(last)
                    || !rows.iter().skip(1).all(|(_, it)| {
                        it.get(last).zip(it.get(first)).is_some_and(|(a, b)| a.contains(b))
                    }) =>
            {
                vec![first, last]
            }
            (_, first, last, whole) => Vec::from_iter(whole.or(first).or(last)),
        };
    if !columns.is_empty() {
        rows.remove(0);
    } else if !is_sheet && delimiter != Some(b'\t') {
        rows = cells(body, b'\t');
    }
    // Without headings, the names are in the one column that is neither empty nor numbers.
    let is_words = |&at: &usize| {
        rows.iter().any(|(_, it)| it.get(at).is_some_and(|cell| cell.contains(char::is_alphabetic)))
    };
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let columns = match (columns.is_empty(), Vec::from_iter((0..width.min(100)).filter(is_words))) {
        (false, _) => columns,
        (true, worded) if worded.len() <= 1 => worded,
        _ => {
            let hint = "head that column \"Name\", or say which it is:\npupils = { file = \"class.csv\", column = \"Heading\" }";
            return Err(Fault::new(
                "it has several columns, and none is known to hold the names",
                hint,
            ));
        }
    };
    if rows.is_empty() || columns.is_empty() {
        return Err(Fault::new("it has no names", "write one on each line"));
    } else if rows.len() > limits::PUPILS {
        let cause = format!("it has more than the limit of {} pupils", limits::PUPILS);
        return Err(Fault::new(cause, "make each class from a file of its own"));
    }
    let read = |(line, cells): &(usize, Vec<String>)| {
        let parts = columns.iter().filter_map(|&at| cells.get(at).map(String::as_str));
        name(&Vec::from_iter(parts).join(" ")).map_err(|fault| fault.on_line(*line))
    };
    rows.iter().map(read).collect()
}

/// The rows that are not empty, each with its line.
fn cells(text: &str, delimiter: u8) -> Vec<(usize, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = rows.filter(|row| row.iter().any(|cell| !tidy(cell).is_empty()));
    let line = |row: &csv::StringRecord| row.position().map_or(1, |at| at.line() as usize);
    rows.map(|row| (line(&row), row.iter().map(String::from).collect())).collect()
}
