//! Finding the names in a class list, as schools' programs export it.

use unicode_normalization::UnicodeNormalization;

use super::pupils::name;
use crate::canvas::tidy;
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::{either, fold};

/// The words that headings are made of, in the four languages.
const FIRST: &[&str] =
    &["first", "firstname", "forename", "given", "preferred", "vorname", "nombre", "prénom"];
const LAST: &[&str] =
    &["last", "lastname", "surname", "family", "nachname", "apellido", "apellidos"];
const NAME: &[&str] = &["name", "names", "fullname", "nom"];
const PUPIL: &[&str] = &[
    "pupil", "pupils", "student", "students", "child", "children", "learner", "schüler", "alumno",
    "alumnos", "élève", "élèves",
];
const FILLER: &[&str] = &["legal", "full", "s", "of", "de", "del", "l", "famille", "completo"];

/// How far down the headings may be, under a title.
const TITLE_ROWS: usize = 5;

/// A row's line, and its cells.
type Row = (usize, Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    First,
    Last,
    Name,
    /// Its column may hold names or numbers.
    Pupil,
}

/// A heading has only words that are known, so "Parent name" is none, nor is "Ada Child".
fn heading(cell: &str) -> Option<Heading> {
    let lower = cell.to_lowercase();
    let words =
        || lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let kinds = [
        (FIRST, Heading::First),
        (LAST, Heading::Last),
        (NAME, Heading::Name),
        (PUPIL, Heading::Pupil),
    ];
    let is_known = |word| FILLER.contains(&word) || kinds.iter().any(|kind| kind.0.contains(&word));
    let kind = kinds.iter().find(|kind| words().any(|word| kind.0.contains(&word)))?;
    words().all(is_known).then_some(kind.1)
}

/// In a plain text file a comma is part of a name, as in "Okafor, Ada", unless there are headings.
pub fn names(text: &str, is_sheet: bool, column: Option<&str>) -> Result<Vec<String>, Fault> {
    let (declared, body) = match text.split_once('\n') {
        Some((first, _)) if first.starts_with("sep=") => {
            (first.as_bytes().get(4).copied(), &text[first.len()..])
        }
        _ => (None, text),
    };
    let wanted: Vec<&str> = column.iter().flat_map(|column| column.split('+')).collect();
    let is_heading = |cell: &String| match column {
        Some(_) => fold(cell) == fold(wanted[0]),
        None => heading(cell).is_some(),
    };
    // The delimiter is that of the headings' line, or else of the first.
    let top = || body.lines().filter(|line| !line.trim().is_empty()).take(TITLE_ROWS);
    let delimiter = |line: &str| {
        declared.or([b'\t', b';', b','].into_iter().find(|&it| line.contains(char::from(it))))
    };
    let has_heading =
        |line: &&str| rows(line, delimiter(line)).iter().any(|row| row.1.iter().any(is_heading));
    let headed = top().position(|line| has_heading(&line));
    let delimiter = top().nth(headed.unwrap_or(0)).and_then(delimiter);
    let mut rows = rows(body, delimiter.filter(|&it| is_sheet || headed.is_some() || it == b'\t'));
    let headings = match rows.iter().take(TITLE_ROWS).position(|row| row.1.iter().any(is_heading)) {
        Some(at) => rows.drain(..=at).next_back().map(|row| row.1),
        None => None,
    };
    let unclear = |cause: String| {
        let widest = rows
            .iter()
            .take(TITLE_ROWS)
            .rev()
            .max_by_key(|row| row.1.iter().filter(|it| !it.is_empty()).count());
        let cells = headings.iter().chain(widest.map(|row| &row.1)).next().into_iter().flatten();
        // `column` would make headings of the first pupil.
        let start = match headings {
            Some(_) => "",
            None => {
                "if it has no headings, add a first line such as `First name,Last name`.\nIf it has, "
            }
        };
        let hint = format!(
            "{start}`column` can be {}, or two of them joined by +:\npupils = {{ file = \"class.csv\", column = \"…\" }}",
            either(cells.filter(|cell| !cell.is_empty()).take(12))
        );
        Fault::new(cause, hint)
    };
    let columns = match (column, &headings) {
        (Some(column), _) => {
            let place =
                |wanted| headings.as_ref()?.iter().position(|cell| fold(cell) == fold(wanted));
            let places: Option<Vec<usize>> = wanted.iter().copied().map(place).collect();
            places.ok_or_else(|| unclear(format!("no column is headed {}", quote(column))))?
        }
        _ if rows.is_empty() => Vec::new(),
        (None, headings) => (columns(headings.as_deref(), &rows)).ok_or_else(|| {
            unclear("it has several columns, and it is not clear which holds the names".into())
        })?,
    };
    if rows.is_empty() || columns.is_empty() {
        return Err(Fault::new("it has no names", "write one on each line"));
    } else if rows.len() > limits::PUPILS {
        let cause = format!("it has more than the limit of {} pupils", limits::PUPILS);
        return Err(Fault::new(cause, "make each class from a file of its own"));
    }
    let read = |(line, cells): &Row| {
        let parts = columns.iter().filter_map(|&at| cells.get(at).map(String::as_str));
        let name = name(&Vec::from_iter(parts).join(" ")).map_err(|fault| fault.on_line(*line))?;
        if column.is_none() && name.contains(':') {
            return Err(Fault::new(format!("{} is not a name", quote(&name)), "take the line out")
                .on_line(*line));
        }
        Ok(name)
    };
    rows.iter().map(read).collect()
}

/// Those that make up a name. `None` if several might.
fn columns(headings: Option<&[String]>, rows: &[Row]) -> Option<Vec<usize>> {
    let cells = |at: usize| rows.iter().filter_map(move |row| row.1.get(at));
    let Some(headings) = headings else {
        let width = rows.iter().map(|row| row.1.len()).max().unwrap_or(0).min(100);
        let worded =
            (0..width).filter(|&at| cells(at).any(|cell| cell.contains(char::is_alphabetic)));
        return Some(Vec::from_iter(worded)).filter(|worded| worded.len() <= 1);
    };
    let headed = |kind| {
        Vec::from_iter((0..headings.len()).filter(|&at| heading(&headings[at]) == Some(kind)))
    };
    let [first, last, mut whole] = [Heading::First, Heading::Last, Heading::Name].map(headed);
    if whole.is_empty() && first.is_empty() {
        whole = headed(Heading::Pupil);
    }
    let holds =
        |whole: usize, part: usize| cells(whole).zip(cells(part)).all(|(a, b)| a.contains(b));
    // Beside one half of a name, "Name" is the other half unless it holds them both.
    Some(match (&first[..], &last[..], &whole[..]) {
        (&[first, ..], &[last, ..], _) => vec![first, last],
        (&[first], [], &[other]) if !holds(other, first) => vec![first, other],
        ([], &[last], &[other]) if !holds(other, last) => vec![other, last],
        (.., &[only]) | (&[only], [], []) | ([], &[only], []) => vec![only],
        _ => return None,
    })
}

/// Those that are not empty. Without a delimiter, each has one cell.
fn rows(text: &str, delimiter: Option<u8>) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter.unwrap_or(b'\t'))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = rows.filter(|row| row.iter().any(|cell| !tidy(cell).is_empty()));
    let line = |row: &csv::StringRecord| row.position().map_or(1, |at| at.line() as usize);
    rows.map(|row| (line(&row), row.iter().map(|cell| cell.nfc().collect()).collect())).collect()
}
