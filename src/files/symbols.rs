//! What people type for a square, between squares, and around them.

use std::borrow::Cow;

use super::{grid, unread};
use crate::error::{Fault, quote};
use crate::puzzle::{self, OFF_BOARD, symbol};

/// What parts the cells of a spreadsheet.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// What parts the cells of a drawing.
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The sides of the joined grids that have places off the board, and how many a row of each can have.
const JOINED: [(usize, &[usize]); 2] = [(15, &[6]), (WIDEST, &[3, 12])];
const WIDEST: usize = 21;

/// The digit that a symbol stands for; 0 for an empty square.
pub fn digit(typed: char) -> Option<u8> {
    match typed {
        '?' | '·' | '•' | '∙' | '⋅' | '・' | '．' | '‐' | '‑' | '–' | '—' | '−' | '□' | '☐' => {
            Some(0)
        }
        '０'..='９' => Some((u32::from(typed) - u32::from('０')) as u8),
        _ => puzzle::digit(typed),
    }
}

pub fn is_square(typed: char) -> bool {
    digit(typed).is_some()
}

/// Whether it is a square that could not be part of a word.
pub fn is_figure(typed: char) -> bool {
    is_square(typed) && !typed.is_alphabetic()
}

pub fn is_blank(typed: char) -> bool {
    digit(typed) == Some(0)
}

pub fn is_given(typed: char) -> bool {
    digit(typed) > Some(0)
}

pub fn highest(symbols: &[char]) -> usize {
    symbols.iter().filter_map(|&typed| digit(typed)).max().unwrap_or(0).into()
}

/// Whether a whole grid's digits are few enough for its size.
pub fn fits(symbols: &[char]) -> bool {
    highest(symbols) <= symbols.len().isqrt()
}

/// Whether some digit is there twice.
pub fn repeats(symbols: impl IntoIterator<Item = char>) -> bool {
    let mut seen = [false; 17];
    let mut digits = symbols.into_iter().filter_map(digit).filter(|&digit| digit > 0);
    digits.any(|digit| std::mem::replace(&mut seen[usize::from(digit)], true))
}

pub fn is_gap(typed: char) -> bool {
    typed.is_whitespace()
        || DELIMITERS.contains(&typed)
        || BARS.contains(&typed)
        || "!:/\"'`[](){}=¦“”‘’".contains(typed)
}

/// Whether it can be part of a ruled line.
pub fn is_frame(typed: char) -> bool {
    is_gap(typed)
        || (is_blank(typed) && !typed.is_alphanumeric())
        || "+~#\\‾¯".contains(typed)
        || ('\u{2500}'..='\u{257F}').contains(&typed)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// That which parts a line, if it is a spreadsheet's.
pub fn delimiter(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))
}

pub fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.split(delimiter).map(|cell| cell.trim().trim_matches('"'))
}

/// The square in a cell, which is empty if the cell is.
pub fn cell(text: &str) -> Option<char> {
    if text.is_empty() { Some('.') } else { square(text) }
}

/// A line without what word processors, forums and mail programs put into it.
pub fn clean(line: &str) -> Cow<'_, str> {
    let unquoted = Some(line.trim_start_matches(['>', ' '])).filter(|rest| !rest.is_empty());
    let mut line = Cow::from(unquoted.unwrap_or(line));
    if !line.is_ascii() {
        line = line.replace('…', "...").replace(['\u{200B}', '\u{2060}', '\u{AD}'], "").into();
    }
    if line.contains('[') {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
            line = line.replace(tag, "").into();
        }
    }
    line
}

/// A text without the empty lines of a quoted mail. Anywhere else, `>` alone on a line is a sign.
pub fn without_quoted_gaps(text: &str) -> Cow<'_, str> {
    let is_gap = |line: &str| line.starts_with('>') && line.trim_matches(['>', ' ']).is_empty();
    if !text.lines().any(is_gap) {
        return text.into();
    }
    let lines = Vec::from_iter(text.split('\n'));
    let blocks = lines.chunk_by(|a, b| a.starts_with('>') == b.starts_with('>'));
    let kept = blocks.flat_map(|block| {
        let is_quote = !block.iter().all(|line| is_gap(line));
        block.iter().map(move |&line| if is_quote && is_gap(line) { "" } else { line })
    });
    Vec::from_iter(kept).join("\n").into()
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "\"#", "//", "%"].iter().any(|mark| line.starts_with(mark))
        && !is_joined_row(line)
        && !is_numbered(line)
        && !line.split_once(DELIMITERS).is_some_and(|(first, _)| is_error(first))
}

/// Whether it is what a spreadsheet shows for a formula that fails, such as `#N/A` or `#REF!`.
fn is_error(cell: &str) -> bool {
    let name = cell.strip_prefix('#').unwrap_or_default();
    name.len() > 1 && name.chars().all(|c| c.is_uppercase() || "/0!?¡¿".contains(c))
}

/// Whether it is a puzzle's number, as `#12`, and then something as long as a puzzle.
fn is_numbered(line: &str) -> bool {
    let mut words = words(line);
    let number = words.next().and_then(|first| first.strip_prefix('#'));
    number.is_some_and(|number| number.trim_end_matches('.').parse::<u32>().is_ok())
        && words.any(|word| word.len() >= 16 && word.contains(char::is_numeric))
}

/// Whether so many symbols make whole joined grids.
pub fn are_joined(symbols: usize) -> bool {
    JOINED.iter().any(|&(side, _)| symbols == side * side)
}

/// A row of joined grids, or all of them on one line, has the comment mark where it is off the board.
pub fn is_joined_row(line: &str) -> bool {
    let symbols = || line.chars().filter(|&typed| !is_gap(typed));
    let off_board = symbols().filter(|&typed| typed == OFF_BOARD).count();
    let count = symbols().count();
    let is_row = JOINED.iter().any(|&(side, gaps)| gaps.contains(&off_board) && count == side);
    (is_row || (are_joined(count) && (1..count).contains(&off_board)))
        && symbols().all(|typed| typed == OFF_BOARD || digit(typed).is_some_and(|digit| digit <= 9))
}

/// The square that a word stands for on its own: a symbol, or a number up to 16.
pub fn square(word: &str) -> Option<char> {
    let mut letters = word.chars();
    match (letters.next()?, letters.as_str()) {
        (typed, "") => is_square(typed).then_some(typed),
        ('.', ".") | ('-', "-") | ('_', "_") => word.chars().next(),
        _ => match *word.strip_suffix(".0").unwrap_or(word).as_bytes() {
            [units @ b'0'..=b'9'] | [b'0', units @ b'0'..=b'9'] => Some(units.into()),
            [b'1', units @ b'0'..=b'6'] => Some(symbol(10 + units - b'0')),
            _ => None,
        },
    }
}

/// The squares of some words: a number each if there are `counts` of them, or else a symbol each.
pub fn squares(words: &[&str], counts: impl Fn(usize) -> bool) -> Option<Vec<char>> {
    let side = if words.len() > WIDEST { words.len().isqrt() } else { words.len() };
    // On a small grid `10` is two squares, unless all are padded to two figures.
    let is_small = |typed: &char| usize::from(digit(*typed).unwrap_or(0)) <= side;
    let numbers: Option<Vec<char>> = words.iter().map(|word| square(word)).collect();
    match numbers {
        Some(numbers) if counts(words.len()) && side >= 12 => Some(numbers),
        Some(numbers) if counts(words.len()) && side == 9 && numbers.iter().all(is_small) => {
            Some(numbers)
        }
        _ => {
            let symbols: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
            let is_joined =
                are_joined(symbols.len()) || JOINED.iter().any(|&(side, _)| symbols.len() == side);
            let is_sound = |&typed: &char| is_square(typed) || (is_joined && typed == OFF_BOARD);
            symbols.iter().all(is_sound).then_some(symbols)
        }
    }
}

/// Whether a word is a date, a time or a span of years, whose figures are no squares.
pub fn is_date(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    if word.len() > 32 {
        return false;
    }
    let is_number = |part: &str, most| {
        (1..=most).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_short = |part: &str| is_number(part, 2) && !part.trim_matches('0').is_empty();
    let is_year = |part: &str| {
        part.len() == 4 && is_number(part, 4) && (part.starts_with("19") || part.starts_with("20"))
    };
    let date = word.split('T').next().unwrap_or(word);
    match date.split(['-', '–', '.', '/']).collect::<Vec<_>>()[..] {
        // `12.3.1987` may be a row, but no row has both `.` and `0` for its empty squares.
        [first, month, last] if date.len() >= 10 || date.contains(['0', '/']) => {
            is_short(month)
                && ((is_year(first) && is_short(last))
                    || (is_short(first) && (is_year(last) || is_short(last) && date.len() == 8)))
        }
        [first, last] => is_year(first) && (is_year(last) || (last.len() == 2 && is_short(last))),
        [time] => {
            let parts: Vec<&str> = time.split(':').collect();
            matches!(parts.len(), 2 | 3)
                && parts.iter().all(|part| is_number(part, 2))
                && parts[1].len() == 2
                && word.len() > 4
        }
        _ => false,
    }
}

/// A whole grid in the symbols that records use, and any doubt about what was meant.
pub fn normalise(typed: &[char]) -> Result<(Vec<char>, Option<Fault>), Fault> {
    let side = typed.len().isqrt();
    let count = |wanted: char| typed.iter().filter(|&&typed| typed == wanted).count();
    let blanks = typed.iter().filter(|&&typed| is_blank(typed)).count();
    // Beside other empty squares, it stands for a digit that someone could not make out.
    if (1..blanks).contains(&count('?')) {
        return Err(stray('?'));
    }
    let is_zero_a_digit = (1..blanks).contains(&count('0'))
        && highest(typed) < side
        && typed.chunks(side).all(|row| row.iter().filter(|&&typed| typed == '0').count() < 2);
    let shift = is_zero_a_digit && matches!(side, 12 | 16);
    if is_zero_a_digit && !shift {
        let cause = "this grid has 0 beside other empty squares, so 0 may be a digit";
        let hint = "write all the empty squares alike, and number the digits from 1";
        return Err(Fault::new(cause, hint));
    }
    let doubt = shift.then(|| {
        let cause = "this grid's digits start at 0, so each is read as one higher";
        Fault::new(cause, "if 0 is meant as an empty square, write all the empty squares alike")
    });
    let plain = typed.iter().map(|&typed| match digit(typed) {
        Some(digit) if shift && (digit > 0 || typed == '0') => symbol(digit + 1),
        Some(0) => '.',
        Some(digit) if !typed.is_ascii() => symbol(digit),
        _ => typed,
    });
    Ok((plain.collect(), doubt))
}

pub fn stray(typed: char) -> Fault {
    let cause = format!("{} is neither a digit nor an empty square", quote(&typed.to_string()));
    Fault::new(cause, "write every empty square alike, as `.`, `0`, `_`, `*` or `-`")
}

/// What is wrong with symbols that are no whole puzzle.
pub fn damage(symbols: &[char]) -> Fault {
    let count = symbols.len();
    let is_near = grid::SIDES.iter().any(|side| count.abs_diff(side * side) * 2 <= *side);
    let mut strays = symbols.iter().filter(|&&typed| !is_square(typed));
    match strays.next() {
        Some(&first) if is_near || strays.all(|&typed| typed == first) => return stray(first),
        Some(_) => return unread::code(&String::from_iter(symbols)),
        None => {}
    }
    let whole = grid::SIDES.iter().map(|side| side * side).find(|&whole| whole > count);
    let may_have_lost_zeros = symbols.iter().all(char::is_ascii_digit)
        && symbols.contains(&'0')
        && symbols.first() != Some(&'0')
        && whole.is_some_and(|whole| count * 4 >= whole * 3 && whole <= 81);
    if may_have_lost_zeros {
        return lost_zeros(count);
    }
    let cause = match is_near {
        true => format!("this line has {count} squares"),
        false => format!("these {count} figures seem to be clues, or a piece of a puzzle"),
    };
    Fault::new(
        cause,
        "a 9×9 puzzle is one line of 81 squares or nine lines of nine, counting the empty ones",
    )
}

pub const AS_TEXT: &str =
    "go back to the original, and format its column as text or write `.` for an empty square";

pub fn lost_zeros(count: usize) -> Fault {
    let cause = format!(
        "this line has {count} squares: a spreadsheet may have dropped the zeros at its start"
    );
    Fault::new(cause, AS_TEXT)
}

/// The text up to the first comma.
pub fn first_cell(word: &str) -> &str {
    word.split(',').next().unwrap_or(word)
}
