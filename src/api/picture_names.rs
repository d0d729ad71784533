//! What tells one picture from the next: its label, and the name of its file.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::GradedPuzzle;
use crate::date::Date;
use crate::design::{Field, Pattern};
use crate::error::{Error, Fault, quote};
use crate::limits;
use crate::puzzle::Level;
use crate::typeset::{Side, no_date};

/// A puzzle's number and date, for its caption and the names of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub(super) number: usize,
    pub(super) date: Option<Date>,
}

impl Label {
    /// That of the puzzle with this number, on this day if it has one.
    pub fn new(number: usize, date: Option<Date>) -> Label {
        Label { number, date }
    }

    /// What `{number}` stands for.
    pub fn number(self) -> usize {
        self.number
    }

    /// What `{date}` stands for.
    pub fn date(self) -> Option<Date> {
        self.date
    }
}

/// A pattern for the names of files, with `{number}`, `{date}`, `{variant}`, `{level}`, `{size}` and
/// `{side}`. Without `{side}`, an answer's name ends in `-answer`. The default is `{side}-{number}`.
///
/// ```
/// use puzzlebook::{Label, Level, NamePattern, Request, Seed, Variant, generate};
///
/// let puzzle = generate(&Request::new(Variant::Killer, 6, Level::Easy)?, &Seed::new(1), 0)?;
/// let label = Label::new(1, Some("2027-03-01".parse()?));
/// let names = "{date} {variant}".parse::<NamePattern>()?.names(&[(&puzzle, label)], "pdf")?;
/// assert_eq!(names, [["2027-03-01 killer.pdf", "2027-03-01 killer-answer.pdf"]]);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamePattern {
    pattern: Pattern,
    /// The ending that it was typed with, if any.
    ending: Option<String>,
}

impl Default for NamePattern {
    fn default() -> NamePattern {
        NamePattern { pattern: Pattern::read("{side}-{number}"), ending: None }
    }
}

/// Refuses what would not be a plain file's name on Windows, macOS and Linux alike.
impl FromStr for NamePattern {
    type Err = Error;

    fn from_str(typed: &str) -> Result<NamePattern, Error> {
        let typed = crate::names::phrase("name", typed)?;
        let is_ending = |ending: &str| ["pdf", "svg", "png"].contains(&&*ending.to_lowercase());
        let (stem, ending) = match typed.rsplit_once('.').filter(|(_, ending)| is_ending(ending)) {
            Some((stem, ending)) => (stem, Some(ending.to_lowercase())),
            None => (typed.as_str(), None),
        };
        let pattern = Pattern::read(stem);
        let sign = pattern.text().chars().find(|&sign| "{}/\\:*?\"<>|".contains(sign));
        let (cause, hint) = match sign {
            Some('{' | '}') => (
                "has braces round no known name".into(),
                format!("it can have {}", Pattern::fields()),
            ),
            Some('/' | '\\') => ("names a folder".into(), "give the folder with -o".into()),
            Some(sign) => (
                format!("has `{sign}`, which Windows allows in no file's name"),
                "take it out".into(),
            ),
            None if stem.is_empty() || stem.starts_with(['.', '-']) => (
                "would hide its files or pass for an option".into(),
                "start it with a letter, a figure or a name in braces".into(),
            ),
            None => return Ok(NamePattern { pattern, ending }),
        };
        let cause: String = cause;
        Err(Fault::new(format!("the name {} {cause}", quote(&typed)), hint as String).into())
    }
}

impl NamePattern {
    /// The names of each puzzle's file and its answer's, with an ending such as `pdf`. Numbers have
    /// leading zeros, so that the files sort. It fails if two would be alike, even in another case.
    pub fn names(
        &self,
        puzzles: &[(&GradedPuzzle, Label)],
        ending: &str,
    ) -> Result<Vec<[String; 2]>, Error> {
        if let Some(typed) = self.ending.as_ref().filter(|typed| *typed != ending) {
            let cause = format!("the name ends in .{typed}, but the format is {ending}");
            return Err(Fault::new(cause, "leave the ending out: it is added").into());
        }
        let last = puzzles.iter().map(|(_, label)| label.number).max().unwrap_or(0);
        let figures = last.to_string().len().max(3);
        let mut owners = BTreeMap::new();
        let mut name = |puzzle, label: Label, side| {
            let name = format!("{}.{ending}", self.stem(puzzle, label, side, figures)?);
            let Some(other) = owners.insert(name.to_lowercase(), label.number) else {
                return Ok(name);
            };
            let cause = format!(
                "puzzles {other} and {} would both be saved as {}",
                label.number,
                quote(&name)
            );
            Err(Fault::new(cause, "add {number} to the name, or whatever else tells them apart"))
        };
        let both = |&(puzzle, label)| {
            Ok([name(puzzle, label, Side::Puzzle)?, name(puzzle, label, Side::Answer)?])
        };
        puzzles.iter().map(both).collect()
    }

    fn stem(
        &self,
        puzzle: &GradedPuzzle,
        label: Label,
        side: Side,
        figures: usize,
    ) -> Result<String, Fault> {
        if label.date.is_none() && self.pattern.has(Field::Date) {
            return Err(no_date());
        }
        let (own, is_answer) = (&puzzle.0.puzzle, side == Side::Answer);
        let mut stem = self.pattern.fill(|field| match field {
            Field::Number => format!("{:0figures$}", label.number),
            Field::Date => label.date.map(|date| date.to_string()).unwrap_or_default(),
            Field::Variant => own.variant().to_string(),
            Field::Level => puzzle.level().map_or("unrated", Level::name).into(),
            Field::Size => {
                let kind = crate::genres::Kind::of(own);
                format!("{}x{}", kind.size, kind.rows.unwrap_or(kind.size))
            }
            Field::Side => if is_answer { "answer" } else { "puzzle" }.into(),
        });
        if is_answer && !self.pattern.has(Field::Side) {
            stem += "-answer";
        }
        if stem.len() > limits::FILE_STEM_BYTES {
            let cause = format!(
                "a name would be longer than the limit of {} bytes",
                limits::FILE_STEM_BYTES
            );
            return Err(Fault::new(cause, "shorten it"));
        }
        let first = stem.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let is_port = matches!(
            first.as_bytes(),
            [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
        );
        if is_port || ["con", "prn", "aux", "nul"].contains(&first.as_str()) {
            return Err(Fault::new(
                format!("on Windows {} names a device", quote(&stem)),
                "choose another name",
            ));
        }
        Ok(stem)
    }
}
