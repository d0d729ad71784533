//! Forms that are known to hold puzzles, but have no reader. Each is refused by name.

use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::symbols;

const AS_RECORD: &str = "write the puzzle as a JSON record, or a classic as a line of 81 squares";

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let linked = cursor.peek().split_whitespace().find_map(word).map(|fault| (1, fault));
    let Some((lines, fault)) = linked.or_else(|| cages(cursor)) else { return false };
    found.refuse(cursor.line(), fault);
    cursor.skip_lines(lines);
    true
}

fn refusal(what: &str) -> Fault {
    Fault::new(format!("{what} cannot be read"), AS_RECORD)
}

/// The refusal of a word that is a link or a game ID.
pub fn word(word: &str) -> Option<Fault> {
    if !word.contains([':', '/', '#']) {
        return None;
    }
    let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
    let is_link_to = |site: &str| {
        word.split_once(site).is_some_and(|(_, path)| path.contains(char::is_alphanumeric))
    };
    let what = if is_link_to("f-puzzles.com/") {
        "an f-puzzles link"
    } else if is_link_to("sudokupad.app/") || is_link_to("crackingthecryptic.com/") {
        "a SudokuPad link"
    } else if has(&["bd="]) && has(&["killer", "jigsaw", "kenken", "kendoku"]) {
        "a SudokuWiki link with cages or regions"
    } else if word.starts_with("3x3:") && has(&[":k:"]) {
        "a killer in SumoCue's form"
    } else if is_game_id(word.rsplit_once(".html#").map_or(word, |(_, id)| id)) {
        "a game ID of Simon Tatham's puzzles"
    } else {
        return None;
    };
    Some(refusal(what))
}

/// `3x3:a8a1_9b…`: a size with its options, and the puzzle or its seed.
fn is_game_id(word: &str) -> bool {
    let Some((size, rest)) = word.split_once([':', '#']) else { return false };
    let is_size = size.starts_with(|c: char| c.is_ascii_digit())
        && size.len() <= 10
        && size.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_lowercase());
    let is_seed = word.contains('#') && size.contains(char::is_alphabetic);
    let is_grid = |part: &str| super::fields::is_sound(&part.chars().collect::<Vec<_>>());
    let is_runs = rest.contains(|c: char| c.is_ascii_lowercase() || "URDL/".contains(c))
        && rest.contains(|c: char| c.is_ascii_digit());
    is_size
        && rest.len() >= 10
        && rest.chars().all(|c| c.is_ascii_alphanumeric() || "_,/".contains(c))
        && (is_seed || is_runs)
        && !symbols::words(rest).any(is_grid)
}

/// A grid of letters with a line for each cage after it, and how many lines that is.
fn cages(cursor: &Cursor) -> Option<(usize, Fault)> {
    let letters = |line: &str| {
        let mut symbols = line.chars().filter(|&c| !symbols::is_gap(c));
        symbols.try_fold(0, |count, c| c.is_alphabetic().then_some(count + 1))
    };
    let side = letters(cursor.peek()).filter(|side| (3..=16).contains(side))?;
    let rows = cursor.lines().take(side).take_while(|line| letters(line) == Some(side)).count();
    let after = || cursor.lines().skip(side);
    let is_cage = |line: &str| {
        let mut symbols = line.chars().filter(|c| !c.is_whitespace());
        symbols.next().is_some_and(char::is_alphabetic)
            && line.contains(|c: char| c.is_ascii_digit())
            && symbols.all(|c| c.is_ascii_digit() || "+-−–*×xX/÷:=".contains(c))
    };
    if rows < side || !after().take(3).any(is_cage) {
        return None;
    }
    let lines = after().take_while(|line| line.trim().is_empty() || is_cage(line)).count();
    Some((side + lines, refusal("a grid of cage letters with its totals")))
}
