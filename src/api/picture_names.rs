//! The names of pictures' files.

use std::collections::HashMap;
use std::str::FromStr;

use super::GradedPuzzle;

use crate::design::{Field, Pattern};
use crate::error::{Error, Fault, quote};
use crate::genres::Kind;
use crate::limits::FILE_STEM_BYTES;
use crate::puzzle::Level;
use crate::typeset::{Label, Side};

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
        let fault = |cause: &str, hint: &str| {
            Fault::new(format!("the name {} {cause}", quote(&typed)), hint)
        };
        Err(Error::from(match sign {
            Some('{' | '}') => fault(
                "has braces round no known name",
                &format!("it can have {}", Pattern::fields()),
            ),
            Some('/' | '\\') => fault("names a folder", "give the folder with -o"),
            Some(sign) => fault(
                &format!("has `{sign}`, which Windows allows in no file's name"),
                "take it out",
            ),
            None if stem.is_empty() || stem.starts_with(['.', '-']) => fault(
                "would hide its files or pass for an option",
                "start it with a letter, a figure or a name in braces",
            ),
            None => return Ok(NamePattern { pattern, ending }),
        }))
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
        let mut owners = HashMap::new();
        let mut name = |puzzle, label: Label, side| {
            let name = format!("{}.{ending}", self.stem(puzzle, label, side, figures)?);
            let Some(other) = owners.insert(name.to_lowercase(), label.number) else {
                return Ok(name);
            };
            let (number, name) = (label.number, quote(&name));
            let cause = format!("puzzles {other} and {number} would both be saved as {name}");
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
        label.check(&self.pattern)?;
        let (kind, is_answer) = (Kind::of(&puzzle.0.puzzle), side == Side::Answer);
        let mut stem = self.pattern.fill(|field| match field {
            Field::Number => format!("{:0figures$}", label.number),
            Field::Date => label.date.map(|date| date.to_string()).unwrap_or_default(),
            Field::Variant => kind.rules.to_string(),
            Field::Level => puzzle.level().map_or("unrated", Level::name).into(),
            Field::Size => format!("{}x{}", kind.size, kind.rows.unwrap_or(kind.size)),
            Field::Side => if is_answer { "answer" } else { "puzzle" }.into(),
        });
        if is_answer && !self.pattern.has(Field::Side) {
            stem += "-answer";
        }
        if stem.len() > FILE_STEM_BYTES {
            let cause = format!("a name would be longer than the limit of {FILE_STEM_BYTES} bytes");
            return Err(Fault::new(cause, "shorten it"));
        }
        let first = stem.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let port = first.strip_suffix(|last| matches!(last, '1'..='9'));
        if matches!(port, Some("com" | "lpt"))
            || ["con", "prn", "aux", "nul"].contains(&first.as_str())
        {
            let cause = format!("on Windows {} names a device", quote(&stem));
            return Err(Fault::new(cause, "choose another name"));
        }
        Ok(stem)
    }
}
