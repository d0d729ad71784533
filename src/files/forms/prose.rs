//! The lines that no reader takes. Titles are passed over, and all else is refused.

use super::notes::{self, Standing};
use crate::error::{Fault, quote};
use crate::files::found::{FORMS, Found};
use crate::files::grid;
use crate::files::symbols::{self, BARS, DELIMITERS, is_figure};

/// So many lines that are no phrases may be a grid in unknown symbols, or a list of clues.
const FEWEST_ROWS: usize = 4;
/// The words of a closing remark, such as a page number. A sentence could state a rule.
const REMARK_WORDS: usize = 4;

/// Whether some of its letters make a word.
fn has_word(text: &str) -> bool {
    let letters = Vec::from_iter(text.chars());
    let differ = |run: &[char]| {
        run.iter().all(|c| c.is_alphabetic()) && run.windows(2).all(|it| it[0] != it[1])
    };
    letters.windows(2).any(|pair| differ(pair) && !pair[1].is_uppercase())
        || letters.windows(3).any(differ)
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn numbers(text: &str) -> usize {
    notes::words(text).iter().filter(|word| word.contains(char::is_numeric)).count()
}

/// What a line seems to be, unless it is a title.
pub fn doubt(text: &str) -> Option<Fault> {
    let text = symbols::clean(text);
    let text = text.trim();
    let is_value = |rest: &str| {
        rest.trim_start().starts_with(|c: char| "\"[{".contains(c) || c.is_ascii_digit())
    };
    let has_key = text.split("\":").skip(1).any(is_value);
    if has_key && (text.starts_with('"') || text.trim_end_matches(',').ends_with('}')) {
        let cause = "this is part of a record whose start is missing or damaged";
        return Some(Fault::new(cause, "a record starts with {"));
    }
    let cells = || text.split(|c| DELIMITERS.contains(&c) || BARS.contains(&c));
    let strays = Vec::from_iter(cells().filter(|cell| !is_cell(cell)));
    if let ([stray], 4.., 2..) = (&strays[..], cells().count(), numbers(text))
        && (stray.trim().chars().count() <= 4 || cells().any(str::is_empty))
    {
        return Some(stray_cell(stray));
    }
    let all = Vec::from_iter(notes::words(text).concat().chars());
    let figures = all.iter().filter(|&&c| is_figure(c)).count();
    let is_row = all.len() >= 4 && figures == all.len();
    let has_slip = grid::is_whole(all.len()) && figures * 2 > all.len() && !has_word(text);
    let is_garbled = all.contains(&char::REPLACEMENT_CHARACTER) && !has_word(text);
    if numbers(text) > 0 && (is_row || has_slip || is_garbled) {
        return Some(symbols::damage(&all));
    }
    let is_bracketed = |inside: &&str| inside.starts_with(char::is_alphabetic);
    let inside = text.strip_prefix('<').and_then(|it| it.strip_suffix('>')).filter(is_bracketed);
    notes::doubt(inside.unwrap_or(text), Standing::Alone).or_else(|| {
        let is_marks = !all.is_empty() && all.iter().all(|&c| "vV".contains(c));
        let has_initial = notes::words(text).iter().any(|it| it.len() == 1 && has_letters(it));
        let is_numbers = numbers(text) + usize::from(has_initial) > 1 && !has_word(text);
        (is_marks || is_numbers)
            .then(|| notes::clues(&format!("{} seems to be clues", quote(text))))
    })
}

pub fn is_cell(cell: &str) -> bool {
    symbols::cell(cell.trim().trim_matches('"')).is_some()
}

pub fn stray_cell(cell: &str) -> Fault {
    let cause = format!("{} is among the cells of a grid, but is not a square", quote(cell.trim()));
    Fault::new(cause, "keep the grid's rows for its squares alone, and leave an empty one empty")
}

/// Tells the titles of puzzles from words that stand where a puzzle or its clues should.
#[derive(Default)]
pub struct Titles {
    since_puzzle: Passed,
    has_puzzle: bool,
    /// Whether a puzzle had a title, so that others may.
    is_titled: bool,
}

#[derive(Default)]
struct Passed {
    /// The first line of words, and the first that is more than a closing remark.
    first: Option<(usize, String)>,
    sentence: Option<(usize, String)>,
    /// Whether there was an empty or a ruled line.
    has_gap: bool,
    /// How many lines had a number or no word.
    listed: usize,
    /// The length of the latest line, and how many in a row had it.
    alike: (usize, usize),
    is_refused: bool,
}

impl Titles {
    pub fn pass(&mut self, line: usize, text: &str, found: &mut Found) {
        let (passed, before) = (&mut self.since_puzzle, found.count());
        let clean = symbols::clean(text);
        if clean.chars().all(symbols::is_frame) {
            passed.has_gap = true;
            return;
        }
        let figures = || clean.split_once(' ').filter(|(_, rest)| !has_letters(rest));
        match (doubt(text), clean.split_once(':').or_else(figures)) {
            (Some(fault), _) => found.refuse_text(line, text, fault),
            (None, Some((name, value))) if notes::is_clue_name(name) => {
                notes::check_named(line, name.trim(), value.trim(), found);
            }
            (None, _) => found.mention(line, text),
        }
        let words = notes::words(&clean);
        let length = words.iter().map(|word| word.chars().count()).sum();
        passed.alike = (length, if length == passed.alike.0 { passed.alike.1 + 1 } else { 1 });
        passed.listed += usize::from(numbers(&clean) > 0 || !has_word(&clean));
        passed.is_refused |= found.count() > before;
        let (first, _) = passed.first.get_or_insert_with(|| (line, text.into()));
        if passed.listed.max(passed.alike.1) >= FEWEST_ROWS && !passed.is_refused {
            let what = "the lines from here seem to be clues, or a grid in unknown symbols";
            found.refuse(*first, notes::clues(what));
            passed.is_refused = true;
        }
        // A program may sum up its list.
        let is_tally = words.first().is_some_and(|word| word.parse() == Ok(found.count()));
        let is_remark = words.len() <= REMARK_WORDS && numbers(&clean) <= 1;
        if !((is_remark || is_tally) && (has_letters(&clean) || numbers(&clean) == 0)) {
            passed.sentence.get_or_insert_with(|| (line, text.into()));
        }
    }

    pub fn meet_puzzle(&mut self, is_one_line: bool, found: &mut Found) {
        let passed = std::mem::take(&mut self.since_puzzle);
        if let Some((line, text)) = passed.first.filter(|_| !passed.is_refused) {
            if self.has_puzzle && is_one_line && !passed.has_gap && !self.is_titled {
                let cause = format!("{} is not a puzzle", quote(text.trim()));
                let fault = Fault::new(cause, format!("start a comment with `#`; {FORMS}"));
                found.refuse_text(line, &text, fault);
            } else {
                self.is_titled = true;
            }
        }
        self.has_puzzle = true;
    }

    pub fn finish(self, found: &mut Found) {
        let Passed { sentence, is_refused, .. } = self.since_puzzle;
        if let Some((line, text)) = sentence.filter(|_| self.has_puzzle && !is_refused) {
            let what =
                format!("{} follows the last puzzle, and could be a rule", quote(text.trim()));
            found.refuse(line, notes::clues(&what));
        }
    }
}
