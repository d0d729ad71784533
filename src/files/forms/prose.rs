//! The lines that no reader takes: titles and remarks, or the remains of a puzzle.

use super::fields;
use super::row::{self, Line};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{FORMS, Found};
use crate::files::grid;
use crate::files::symbols::{self, BARS, DELIMITERS, is_figure, is_gap};

/// How many lines of one shape make a grid, whatever their symbols.
const FEWEST_ROWS: usize = 4;

pub fn refuse_fragment(cursor: &mut Cursor, found: &mut Found) -> bool {
    let text = cursor.peek();
    let rows = rows_alike(cursor);
    let Some(fault) = fragment(text).or_else(|| rows.map(|_| unknown_grid(text))) else {
        return false;
    };
    found.refuse_text(cursor.line(), text, fault);
    cursor.skip_lines(rows.unwrap_or(1));
    true
}

/// The words of a line that may be squares: not dates, links or ruled lines.
fn undated(text: &str) -> Vec<String> {
    let text = symbols::clean(text);
    let pieces = text.split([' ', ',', ';', '\t', '"']);
    let pieces = pieces.filter(|piece| !symbols::is_date(piece) && !piece.contains("://"));
    pieces.flat_map(symbols::words).map(String::from).collect()
}

fn has_word(words: &[String]) -> bool {
    words.iter().any(|word| {
        let letters: Vec<char> = word.chars().collect();
        letters.windows(2).any(|pair| {
            pair.iter().all(|c| c.is_alphabetic()) && pair[0] != pair[1] && !pair[1].is_uppercase()
        })
    })
}

/// The longest run of words that have nothing but figures.
fn run(words: &[String]) -> Vec<char> {
    let is_rule = |word: &&String| word.len() > 9 && !word.contains(char::is_numeric);
    let words: Vec<&String> = words.iter().filter(|word| !is_rule(word)).collect();
    let runs = words.split(|word| !word.chars().all(is_figure));
    let runs = runs.map(|run| run.iter().flat_map(|word| word.chars()).collect::<Vec<char>>());
    runs.max_by_key(Vec::len).unwrap_or_default()
}

/// What is wrong with a text that has too many figures for a title.
pub fn long_fragment(text: &str) -> Option<Fault> {
    let words = undated(text);
    let run = run(&words);
    let digits = |symbols: &[char]| symbols.iter().filter(|c| c.is_numeric()).count();
    let all: Vec<char> = words.concat().chars().collect();
    let has_slip =
        grid::is_whole(all.len()) && digits(&all) * 2 > all.len() && run.len() < all.len();
    if (has_slip && !has_word(&words)) || fields::has_odd_blanks(&all) {
        return Some(symbols::damage(&all));
    }
    let has_small_grid = run.len() == 16 && symbols::fits(&run) && digits(&run) >= 4;
    if (run.len() >= 27 && digits(&run) >= 8) || has_small_grid {
        return Some(if grid::is_whole(run.len()) {
            let cause = "this puzzle has gaps, and other text on its line";
            Fault::new(cause, "take out the gaps, or start the other text with `#`")
        } else {
            symbols::damage(&run)
        });
    }
    let is_unworded = !has_word(&words) && all.iter().filter(|c| c.is_alphabetic()).count() < 2;
    let is_lettered = words.iter().any(|word| {
        let blanks = word.chars().filter(|&c| c == '.' || c == '0').count();
        word.len() >= 81 && blanks * 4 > word.len() && word.contains(char::is_alphanumeric)
    });
    let is_dense = digits(&all) >= 17 && digits(&all) * 5 > all.len() && all.len() >= 81;
    let is_odd = all.len() >= 16 && digits(&all) >= 4 && is_unworded;
    let is_scattered =
        is_dense && all.iter().filter(|c| c.is_alphabetic()).count() < 2 * digits(&all);
    let is_rows =
        is_scattered && words.iter().filter(|word| word.chars().count() == 9).count() >= 8;
    (is_odd || is_lettered || is_rows || (is_dense && !has_word(&words)))
        .then(|| symbols::damage(&all))
}

/// What is wrong with a line that looks like part of a puzzle.
pub fn fragment(text: &str) -> Option<Fault> {
    let words = undated(text);
    let all: Vec<char> = words.concat().chars().collect();
    let digits = all.iter().filter(|c| c.is_numeric()).count();
    let trimmed = text.trim().trim_end_matches(',');
    let is_value = |rest: &str| {
        rest.trim_start().starts_with(|c: char| "\"[{".contains(c) || c.is_ascii_digit())
    };
    let has_key = trimmed.split("\":").skip(1).any(is_value);
    let is_record = has_key && (trimmed.starts_with('"') || trimmed.ends_with('}'));
    if is_record {
        let cause = "this is part of a record whose start is missing or damaged";
        return Some(Fault::new(cause, "a record starts with {"));
    }
    let is_garbled = all.contains(&char::REPLACEMENT_CHARACTER) && !has_word(&words);
    if all.len() >= 4 && digits > 0 && (all.iter().all(|&c| is_figure(c)) || is_garbled) {
        return Some(symbols::damage(&all));
    }
    let cells = || text.split(|c| DELIMITERS.contains(&c) || BARS.contains(&c)).map(str::trim);
    let lone = cells().filter(|cell| cell.len() == 1 && cell.starts_with(char::is_numeric)).count();
    let empty = cells().filter(|cell| cell.is_empty()).count();
    let others = cells().count() - lone - empty;
    if lone > others && empty > 1 && lone + empty >= 4 {
        return Some(
            cells().find(|cell| !is_cell(cell)).map_or_else(|| symbols::damage(&all), stray_cell),
        );
    }
    long_fragment(text)
}

pub fn is_cell(cell: &str) -> bool {
    let cell = cell.trim().trim_matches('"');
    cell.is_empty() || symbols::square(cell).is_some()
}

pub fn stray_cell(cell: &str) -> Fault {
    let cause = format!("{} is among the cells of a grid, but is not a square", quote(cell.trim()));
    Fault::new(cause, "keep the grid's rows for its squares alone, and leave an empty one empty")
}

/// How many lines from here have the same shape, as the rows of a grid in unknown symbols do.
fn rows_alike(cursor: &Cursor) -> Option<usize> {
    #[derive(Clone, Copy, PartialEq)]
    enum Shape {
        /// So many symbols that make no sentence.
        Symbols(usize),
        /// Words, and a run of so many figures.
        Labelled(usize),
        /// A few digits, with spaces for the empty squares.
        Sparse,
        Prose,
    }
    let shape = |text: &str| {
        let words = undated(text);
        let count: usize = words.iter().map(|word| word.chars().count()).sum();
        let is_name = |word: &String| {
            word.starts_with(char::is_uppercase) && has_word(std::slice::from_ref(word))
        };
        let is_even = words.iter().all(|word| word.chars().count() == words[0].chars().count());
        match run(&words).len() {
            _ if symbols::is_comment(text) || count == 0 => Shape::Prose,
            figures if figures == count && count < 4 => Shape::Sparse,
            _ if count >= 4 && (!has_word(&words) || is_even && !words.iter().any(is_name)) => {
                Shape::Symbols(count)
            }
            figures @ 5.. => Shape::Labelled(figures),
            _ => Shape::Prose,
        }
    };
    let has_text = |text: &str| text.contains(char::is_alphanumeric);
    let first = Some(cursor.peek()).filter(|text| has_text(text)).map(shape)?;
    if first == Shape::Prose {
        return None;
    }
    let lines = cursor.lines().take(100).zip(1..).filter(|(text, _)| has_text(text));
    // A title may happen to have the shape of the rows below it, which have their own readers.
    let is_readable = |text: &str| {
        let cells = || text.split(DELIMITERS);
        matches!(row::read(text), Line::Row(row) if row.squares.len() >= 4)
            || (cells().count() >= 4 && cells().all(is_cell))
    };
    let is_alike = |&(text, _): &(&str, usize)| shape(text) == first && !is_readable(text);
    let alike: Vec<_> = lines.take_while(is_alike).collect();
    alike.last().filter(|_| alike.len() >= FEWEST_ROWS).map(|&(_, lines)| lines)
}

fn unknown_grid(text: &str) -> Fault {
    let stray = text.chars().find(|&c| !is_gap(c) && !is_figure(c));
    let what = stray.map_or("too few squares".into(), |stray| quote(&stray.to_string()));
    Fault::new(
        format!("the lines from here look like a grid, but this row has {what}"),
        "a row holds only digits, and `.` or `0` for each empty square",
    )
}

/// Whether it is a remark of several words.
pub fn is_sentence(text: &str) -> bool {
    let words = undated(text);
    words.len() > 1 && has_word(&words) && fragment(text).is_none()
}

pub fn passed_over() -> Fault {
    Fault::new("this text is no puzzle, and is passed over", "start a comment with `#`")
}

/// Tells the titles of puzzles from words that stand where a puzzle should.
#[derive(Default)]
pub struct Titles<'a> {
    /// The first line of words since the last puzzle.
    words: Option<(usize, &'a str)>,
    has_puzzle: bool,
    /// Whether an empty or ruled line has come since the last puzzle.
    has_gap: bool,
    /// Whether a puzzle had a title, so that others may.
    is_titled: bool,
}

impl<'a> Titles<'a> {
    pub fn pass(&mut self, line: usize, text: &'a str) {
        if symbols::clean(text).contains(char::is_alphanumeric) {
            self.words.get_or_insert((line, text));
        } else {
            self.has_gap = true;
        }
    }

    pub fn meet_puzzle(&mut self, is_one_line: bool, found: &mut Found) {
        if let Some((line, text)) = self.words.take() {
            if self.has_puzzle && is_one_line && !self.has_gap && !self.is_titled {
                let cause = format!("{} is not a puzzle", quote(text.trim()));
                let fault = Fault::new(cause, format!("start a comment with `#`; {FORMS}"));
                found.refuse_text(line, text, fault);
            } else {
                self.is_titled = true;
            }
        }
        (self.has_puzzle, self.has_gap) = (true, false);
    }

    pub fn finish(self, found: &mut Found) {
        if let Some((line, _)) = self.words.filter(|_| self.has_puzzle) {
            found.warn(line, passed_over());
        }
    }
}
