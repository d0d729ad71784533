//! Finding the pupils in a class list, as schools' programs export it.
//!
//! A line is a pupil, or surely none, and then the user is told of it. Any other is refused.

mod sheet;
mod words;

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::cells::ListLine;
use crate::canvas::tidy;
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::{fold, list};
use sheet::Spreadsheet;
use words::{Holds, heading, is_label, is_name, is_sum, unlisted, unnumbered};

/// The pupils that a spec takes from a file. It displays how many they are, and in which column.
#[derive(Clone, Debug)]
pub struct ClassList {
    path: PathBuf,
    /// Those of the names, in words.
    columns: Vec<String>,
    pub(super) names: Vec<String>,
    /// Each pupil's, if those were wanted.
    pub(super) groups: Vec<String>,
    /// The lines that name no pupil, in words.
    passed: Vec<String>,
    /// A file that gives the same names and groups and holds nothing else, unless this is one already.
    pub(super) extract: Option<String>,
}

/// Which column has the pupils' groups.
#[derive(Clone, Copy)]
pub enum Grouping<'a> {
    None,
    /// The one whose heading says so, if there is one.
    Usual,
    Under(&'a str),
}

impl ClassList {
    /// `column` has one heading, or several joined by +. What stands under those need not look
    /// like a name.
    pub(super) fn read(
        path: &Path,
        text: &str,
        column: Option<&str>,
        grouping: Grouping,
    ) -> Result<ClassList, Fault> {
        let has_ending = |it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it));
        let wanted = Vec::from_iter(column.iter().flat_map(|column| column.split('+')));
        let sheet = Spreadsheet::read(text, has_ending("csv"), &wanted)?;
        let columns = sheet.name_columns(&wanted)?;
        let grouped = match grouping {
            Grouping::None => None,
            Grouping::Usual => {
                ["group", "gruppe", "groupe", "grupo"].iter().find_map(|it| sheet.column(it).ok())
            }
            Grouping::Under(heading) => Some(sheet.column(heading)?),
        };
        let (pupils, passed) = sorted(&sheet, &columns)?;
        if pupils.is_empty() {
            return Err(Fault::new("it has no names", "write one on each line"));
        } else if pupils.len() > limits::PUPILS {
            let cause = format!("it has more than the limit of {} pupils", limits::PUPILS);
            return Err(Fault::new(cause, "make each class from a file of its own"));
        }
        let read = |row: &&ListLine| name(&named(row, &columns)).map_err(|it| it.on_line(row.line));
        let names = pupils.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if column.is_none() {
            check_names(&names, &pupils, sheet.headings.is_some())?;
        }

        let group = |row: &&ListLine| {
            let own = grouped.map(|at| row.cell(at)).filter(|cell| !cell.trim().is_empty());
            own.map(name)
                .transpose()
                .map(Option::unwrap_or_default)
                .map_err(|it| it.on_line(row.line))
        };
        let groups = pupils.iter().map(group).collect::<Result<Vec<_>, _>>()?;
        let is_wide = sheet.headings.iter().chain(&sheet.rows).any(|row| row.cells.len() > 1);
        let extract = (is_wide || !passed.is_empty()).then(|| {
            let mut rows = vec![vec!["Name"]];
            match sheet.headings.as_ref().filter(|_| column.is_some()) {
                Some(headings) => {
                    let own = [headings].into_iter().chain(pupils);
                    rows = own.map(|row| columns.iter().map(|&at| row.cell(at)).collect()).collect()
                }
                None => rows.extend(names.iter().map(|name| vec![name.as_str()])),
            }
            if let Some((at, headings)) = grouped.zip(sheet.headings.as_ref()) {
                let cells =
                    [headings.cell(at)].into_iter().chain(groups.iter().map(String::as_str));
                rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
            }
            csv_of(&rows, if has_ending("tsv") { b'\t' } else { b',' })
        });
        let called = |&at: &usize| match &sheet.headings {
            Some(headings) => Some(quote(headings.cell(at))),
            None => is_wide.then(|| (at + 1).to_string()),
        };
        let told = |row: &&ListLine| {
            let own = Some(row.joined(&columns)).filter(|own| !own.is_empty());
            let words = own.as_deref().or(row.filled().next()).unwrap_or_default();
            format!("{} ({})", row.line, quote(words))
        };
        Ok(ClassList {
            path: path.into(),
            columns: columns.iter().filter_map(called).collect(),
            passed: passed.iter().map(told).collect(),
            names,
            groups,
            extract,
        })
    }

    /// What was passed over, in case a pupil is among it.
    pub(super) fn warning(&self) -> Option<Fault> {
        let more = self.passed.len().checked_sub(limits::FAULTS).filter(|&more| more > 0);
        let more = more.map(|more| format!("{more} more"));
        let lines = list(self.passed.iter().take(limits::FAULTS).chain(&more), "and");
        let (path, many) = (self.path.display(), if self.passed.len() > 1 { "s" } else { "" });
        let cause = format!("no sheet is made for line{many} {lines} of `{path}`");
        let hint =
            "if a pupil is among them, list the names in the spec: pupils = [\"Ada\", \"Ben\"]";
        (!self.passed.is_empty()).then(|| Fault::new(cause, hint))
    }
}

impl fmt::Display for ClassList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, file) = (self.names.len(), quote(&self.path.to_string_lossy()));
        write!(f, "{count} pupil{}, from ", if count == 1 { "" } else { "s" })?;
        match &self.columns[..] {
            [] => write!(f, "the lines of {file}"),
            [only] => write!(f, "column {only} of {file}"),
            several => write!(f, "columns {} of {file}", list(several, "and")),
        }
    }
}

/// A pupil's name, tidied.
pub(super) fn name(typed: &str) -> Result<String, Fault> {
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

fn named(row: &ListLine, columns: &[usize]) -> String {
    unlisted(&row.joined(columns)).into()
}

/// The rows of pupils, and those that surely are not, apart from headings.
fn sorted<'a>(
    sheet: &'a Spreadsheet,
    columns: &[usize],
) -> Result<(Vec<&'a ListLine>, Vec<&'a ListLine>), Fault> {
    let headings = sheet.headings.as_ref();
    let width = headings.map_or(0, |row| row.filled().count());
    let is_record =
        |row: &&ListLine| row.filled().count() >= width && is_name(&row.joined(columns));
    if let Some(row) = sheet.titles.iter().skip(1).find(is_record) {
        let cause = format!("{} stands above the headings", quote(&row.joined(columns)));
        return Err(Fault::new(cause, "move it below them, or take it out").on_line(row.line));
    }
    let is_pupil = |row: &ListLine, role: usize| heading(row.cell(role)) == Some(Holds::Pupil);
    let mut roles = sheet.headed_by(Holds::Role).into_iter();
    let role = roles.find(|&at| sheet.rows.iter().any(|row| is_pupil(row, at)));

    let (mut pupils, mut passed) = (Vec::new(), Vec::from_iter(&sheet.titles));
    let (repeated, mut sum) = (headings.map(|row| fold(&row.joined(columns))), None);
    for row in &sheet.rows {
        let name = named(row, columns);
        let refuse = |cause: String, hint| Err(Fault::new(cause, hint).on_line(row.line));
        let has_sum = || is_sum(&name) || name.is_empty() && row.filled().any(is_sum);
        // Gradebooks have more rows of headings, and printed lists have spare numbers.
        let is_spare = || {
            pupils.is_empty() || row.filled().eq([row.cell(0)]) && unlisted(row.cell(0)).is_empty()
        };
        if repeated.as_ref() == Some(&fold(&name)) {
            sum = None;
        } else if has_sum() {
            sum = Some(row.line).filter(|_| !pupils.is_empty());
            passed.push(row);
        } else if is_label(&name)
            || name.is_empty() && is_spare()
            || role.is_some_and(|at| !row.cell(at).is_empty() && !is_pupil(row, at))
        {
            passed.push(row);
        } else if let Some(sum) = sum {
            let cause = format!("{} stands below the figures of line {sum}", quote(&name));
            return refuse(cause, "take out the lines that name no pupil");
        } else if headings
            .is_some_and(|it| row.cells.iter().skip(it.cells.len()).any(|it| !it.is_empty()))
        {
            let cause = "this line has more columns than there are headings".into();
            return refuse(cause, "put a name that has a comma in quotes");
        } else {
            pupils.push(row);
        }
    }
    Ok((pupils, passed))
}

/// Refuses the first that may be something else than one pupil's name.
fn check_names(names: &[String], rows: &[&ListLine], has_headings: bool) -> Result<(), Fault> {
    let mut stems = HashMap::new();
    names.iter().for_each(|name| *stems.entry(unnumbered(name)).or_insert(0) += 1);
    // Namesakes may be numbered, and so may "Pupil 1" and "Pupil 2".
    let is_numbered = |name: &str| {
        let stem = unnumbered(name);
        stem != name && stems[stem] > 1 && (is_name(stem) || heading(stem).is_some())
    };
    if let Some(at) = names.iter().position(|name| !is_name(name) && !is_numbered(name)) {
        let hint = "give each pupil a line, and take out all others.\nIf it is a name, head the \
                    list `Name` and write pupils = { file = \"…\", column = \"Name\" }";
        let cause = format!("{} does not look like one pupil's name", quote(&names[at]));
        return Err(Fault::new(cause, hint).on_line(rows[at].line));
    }
    // A title or a heading in unknown words shows only by being unlike the rest.
    let words = |name: &String| name.split(' ').count();
    let is_apart = |pair: &[&ListLine]| pair[1].line > pair[0].line + 1;
    let is_unlike = match names {
        [only] => only.contains(','),
        [first, rest @ ..] if rest.len() > 1 => {
            words(first) == 1 && rest.iter().all(|name| words(name) > 1)
                || words(first) > 2 && rest.iter().all(|name| words(name) == 1)
                || is_apart(rows) && !rows[1..].windows(2).any(is_apart)
        }
        _ => false,
    };
    if is_unlike && !has_headings {
        let cause = format!("it is not clear whether {} is a pupil", quote(&names[0]));
        let hint = "if so, put a line that says `Name` above it; if not, put that in its place";
        return Err(Fault::new(cause, hint).on_line(rows[0].line));
    }
    Ok(())
}

/// With the mark by which Excel knows UTF-8.
fn csv_of(rows: &[Vec<&str>], delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row)).expect("the rows are of one length");
    format!("\u{FEFF}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}
