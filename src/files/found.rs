//! The puzzles, faults and warnings of a file so far. Every reader hands what it finds to this.

use std::mem::take;

use serde_json::Value;

use super::record::{Draft, Lattice};
use super::rule_words::Mention;
use super::{Contents, Listed, Section, grid, likeness, record, symbols, text};
use crate::error::{Error, Fault};
use crate::limits;
use crate::rules::{Puzzle, Variant};

pub const FORMS: &str = "a puzzle is a JSON record, a line of 81 squares or nine lines of nine, \
                         with `.` or `0` for an empty square";

/// What a puzzle may need, and so is dropped only from one that is proved not to.
pub const PENCIL_MARKS: &str = "pencil marks and struck candidates are dropped";
pub const COLOURS: &str = "the colours of squares are dropped";
pub const RULES_IN_WORDS: &str = "rules in words are not read";

/// For a form that tells a player's digits from the givens.
pub fn in_progress() -> Fault {
    Fault::new("a game in progress is dropped, and only its puzzle is read", "")
}

pub struct Found {
    bare: Variant,
    /// Whether a puzzle that could be of two variants is wanted as both.
    takes_any_variant: bool,
    puzzles: Vec<Listed>,
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
    /// The rules that titles and notes tell of, each after its puzzle's index and its line.
    mentions: Vec<(usize, usize, Mention)>,
    /// How many puzzles have been followed by their solutions, in their order.
    answered: usize,
    /// How many grids were no puzzle, but belonged to one.
    attached: usize,
    /// The side of the latest bare grid.
    side: usize,
    /// How many characters its links have expanded to.
    expanded: usize,
}

/// Told once, however many lines it is true of.
struct Warning {
    fault: Fault,
    line: usize,
    repeats: usize,
}

impl Found {
    pub fn new(bare: Variant) -> Found {
        Found {
            bare,
            takes_any_variant: false,
            puzzles: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            mentions: Vec::new(),
            answered: 0,
            attached: 0,
            side: 9,
            expanded: 0,
        }
    }

    pub fn of_any_variant() -> Found {
        Found { takes_any_variant: true, ..Found::new(Variant::default()) }
    }

    pub fn takes_any_variant(&self) -> bool {
        self.takes_any_variant
    }

    /// Adds a bare grid: a symbol, as it was typed, for each place of a whole lattice.
    pub fn grid(&mut self, line: usize, typed: &[char]) {
        self.side = typed.len().isqrt();
        if likeness::is_map(typed) {
            return self.regions(line, typed);
        }
        // In a long list of small puzzles, one may have all the givens of the last by chance.
        if self.side >= 8 && self.is_progress(typed) {
            return self.refuse(line, likeness::progress());
        }
        let read = symbols::normalise(typed).and_then(|(symbols, doubt)| {
            doubt.into_iter().for_each(|doubt| self.warn(line, doubt));
            grid::bare(self.bare, &symbols)
        });
        self.add(line, read.map(|puzzle| (puzzle, Section::default())), None);
    }

    /// The same for a grid with a line for each row, as puzzles are kept with their answers or clues.
    pub fn drawn(&mut self, line: usize, typed: &[char]) {
        let solves = |index| self.givens(index).is_some_and(|it| likeness::extends(typed, &it));
        let own = [self.answered, self.puzzles.len().saturating_sub(1)].into_iter();
        match own.filter(|_| !likeness::is_open(typed)).find(|&index| solves(index)) {
            Some(index) => (self.answered, self.attached) = (index + 1, self.attached + 1),
            None if self.is_progress(typed) => self.refuse(line, likeness::progress()),
            None if symbols::highest(typed) == 0 => self.refuse(line, likeness::empty()),
            None if likeness::has_rim(typed) => self.refuse(line, likeness::rim()),
            None => self.grid(line, typed),
        }
    }

    /// Those of a bare grid that has empty squares.
    fn givens(&self, index: usize) -> Option<Vec<char>> {
        let Listed { puzzle, .. } = self.puzzles.get(index).filter(|listed| listed.is_bare)?;
        let givens = Vec::from_iter(grid::rows(&puzzle.board, &puzzle.givens).concat().chars());
        likeness::is_open(&givens).then_some(givens)
    }

    fn latest_givens(&self) -> Option<Vec<char>> {
        self.givens(self.puzzles.len().checked_sub(1)?)
    }

    fn is_progress(&self, typed: &[char]) -> bool {
        self.latest_givens().is_some_and(|givens| likeness::is_progress(typed, &givens))
    }

    /// Makes a jigsaw of the latest bare grid, with a label for each square's region.
    pub fn regions(&mut self, line: usize, labels: &[char]) {
        let jigsaw =
            self.latest_givens().filter(|it| it.len() == labels.len()).and_then(|givens| {
                let lattice = Lattice::new(givens.len().isqrt()).ok()?;
                let (mut draft, regions) = (Draft::new(lattice), lattice.labelled(labels));
                for (square, &given) in givens.iter().enumerate() {
                    draft.give(square, grid::digit(given)?.into()).ok()?;
                }
                draft.add_rule(self.bare.to_string());
                draft.set_regions(&regions);
                record::read(&draft.into_record()).ok()
            });
        let count = self.puzzles.len();
        match jigsaw.zip(self.puzzles.last_mut()) {
            Some(((jigsaw, _), listed)) => (listed.puzzle, listed.is_bare) = (jigsaw, false),
            None => return self.refuse(line, likeness::map()),
        }
        // Any words between the two were about this puzzle.
        let between = self.mentions.iter_mut().rev().take_while(|(index, ..)| *index == count);
        between.for_each(|(index, ..)| *index -= 1);
        self.attached += 1;
    }

    /// Notes the rules that a text tells of. The next bare grid must have them, or else the last.
    pub fn mention(&mut self, line: usize, text: &str) {
        for mention in Mention::beside_grid(text) {
            if self.pending().all(|known| known != mention) {
                self.mentions.push((self.puzzles.len(), line, mention));
            }
        }
    }

    /// The rules that have been told of since the latest puzzle.
    pub fn pending(&self) -> impl Iterator<Item = Mention> {
        let own = self.mentions.iter().rev().take_while(|(at, ..)| *at == self.puzzles.len());
        own.map(|&(.., mention)| mention)
    }

    /// Tells that something was dropped from the latest puzzle, or refuses a puzzle that needs it.
    pub fn doubt(&mut self, line: usize, cause: &str) {
        self.doubt_all(line, &[cause], &[]);
    }

    fn doubt_all(&mut self, line: usize, causes: &[&str], stated: &[u64]) {
        let is_moot = causes.is_empty() || self.takes_any_variant || !self.faults.is_empty();
        let Some(Listed { puzzle, .. }) = self.puzzles.last().filter(|_| !is_moot) else { return };
        let flaw = match puzzle.prove() {
            Ok(graded) => {
                let digits = puzzle.board.squares().map(|at| u64::from(graded.solution.digits[at]));
                (!stated.is_empty() && digits.ne(stated.iter().copied()))
                    .then(|| "another solution than it states".into())
            }
            Err(unsound) => Some(unsound.to_string()),
        };
        if let Some(flaw) = flaw {
            let cause = format!("{}, and then this puzzle has {flaw}", causes.join(", "));
            return self.refuse(line, Fault::new(cause, "it is of a kind that cannot be read"));
        }
        for &cause in causes {
            self.warn(line, Fault::new(cause, "the puzzle has its one solution even so"));
        }
    }

    pub fn record(&mut self, line: usize, value: &Value) {
        let read =
            record::read(value).map_err(|fault| text::garbled(fault.cause()).unwrap_or(fault));
        self.add(line, read, Some(value));
    }

    /// Adds a puzzle from another program's form, or the reason why that could not be read.
    pub fn draft(&mut self, line: usize, draft: Result<Draft, Fault>) {
        let mut draft = match draft {
            Ok(draft) => draft,
            Err(fault) => return self.refuse(line, fault),
        };
        draft.dropped.drain(..).for_each(|fault| self.warn(line, fault));
        self.expanded += draft.expanded;
        if self.expanded > limits::ALL_EXPANDED_PAYLOADS {
            let most = limits::ALL_EXPANDED_PAYLOADS;
            let cause = format!("these links expand to more than the limit of {most} characters");
            return self.refuse(line, Fault::new(cause, "split the file into several"));
        }
        let (doubts, stated) = (take(&mut draft.doubts), take(&mut draft.stated));
        self.record(line, &draft.into_record());
        self.doubt_all(line, &doubts, &stated);
    }

    /// Adds a puzzle that has named its own variant.
    pub fn puzzle(&mut self, line: usize, read: Result<Puzzle, Fault>) {
        self.add(line, read.map(|puzzle| (puzzle, Section::default())), Some(&Value::Null));
    }

    /// The rules of grids that do not name theirs.
    pub fn bare(&self) -> Variant {
        self.bare
    }

    fn add(&mut self, line: usize, read: Result<(Puzzle, Section), Fault>, record: Option<&Value>) {
        let (date, is_bare) = (record.and_then(record::date), record.is_none());
        match read {
            _ if self.is_full() => return,
            Ok((puzzle, section)) => {
                let stated = record.map(record::Stated::of).unwrap_or_default();
                self.puzzles.push(Listed { line, puzzle, section, date, stated, is_bare })
            }
            Err(fault) => self.refuse(line, fault),
        }
        if self.puzzles.len() > limits::PUZZLES_IN_FILE {
            let most = limits::PUZZLES_IN_FILE;
            let cause = format!("this file holds more than the limit of {most} puzzles");
            self.refuse(line, Fault::new(cause, "split it into several files"));
        }
    }

    pub fn refuse(&mut self, line: usize, fault: Fault) {
        self.faults.push(fault.on_line(line));
    }

    /// Refuses some text, and blames its encoding instead if that garbled it.
    pub fn refuse_text(&mut self, line: usize, text: &str, fault: Fault) {
        self.refuse(line, text::garbled(text).unwrap_or(fault));
    }

    /// The fault must not quote its line, or a long list would have as many warnings as puzzles.
    pub fn warn(&mut self, line: usize, fault: Fault) {
        match self.warnings.iter_mut().find(|warning| warning.fault == fault) {
            Some(warning) => warning.repeats += 1,
            None => self.warnings.push(Warning { fault, line, repeats: 0 }),
        }
    }

    /// How many puzzles it has met, sound or not.
    pub fn count(&self) -> usize {
        self.puzzles.len() + self.faults.len()
    }

    /// The same, with the solutions and maps that belonged to them.
    pub fn grids(&self) -> usize {
        self.count() + self.attached
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether reading on would be of no use.
    pub fn is_full(&self) -> bool {
        self.faults.len() > limits::FAULTS
            || self.puzzles.len() > limits::PUZZLES_IN_FILE
            || self.expanded > limits::ALL_EXPANDED_PAYLOADS
    }

    fn unmet_mentions(&self) -> impl Iterator<Item = Fault> {
        self.mentions.iter().filter_map(|&(index, line, mention)| {
            let listed = self.puzzles.get(index).or(self.puzzles.last())?;
            let hint = "name the rule with `--variant`, or `variant` in a spec; clues need a JSON \
                        record; a mere remark can be taken out, or put after `#`";
            let rules = listed.puzzle.rules;
            (listed.is_bare && !mention.fits(rules))
                .then(|| mention.fault("this line", rules, hint).on_line(line))
        })
    }

    pub fn finish(mut self, name: &str) -> Result<Contents, Error> {
        if self.count() == 0 {
            self.faults.push(Fault::new("this file holds no puzzles", FORMS));
        }
        if self.faults.is_empty() && !self.takes_any_variant {
            self.faults = self.unmet_mentions().take(limits::FAULTS + 1).collect();
        }
        self.faults.sort_by_key(Fault::line);
        Error::unless_empty(self.faults.into_iter().map(|fault| fault.in_file(name)).collect())?;
        let warnings = self.warnings.into_iter().map(|Warning { fault, line, repeats }| {
            let cause = match repeats {
                0 => fault.cause().into(),
                _ => format!("{} (here and in {repeats} more)", fault.cause()),
            };
            Fault::new(cause, fault.hint().unwrap_or_default()).in_file(name).on_line(line)
        });
        Ok(Contents { puzzles: self.puzzles, warnings: warnings.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_links_stops_when_together_they_have_expanded_too_far() {
        let mut found = Found::new(Variant::default());
        for (line, expanded) in [(1, limits::ALL_EXPANDED_PAYLOADS), (2, 1)] {
            assert!(!found.is_full());
            let mut draft = Draft::new(Lattice::new(4).unwrap());
            draft.expanded = expanded;
            found.draft(line, Ok(draft));
        }
        assert!(found.is_full());
        let error = found.finish("links").unwrap_err();
        assert!(error.to_string().contains("links:2") && error.to_string().contains("the limit"));
    }
}
