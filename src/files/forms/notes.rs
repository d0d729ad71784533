//! The text beside a grid. It may be words, dates, IDs and a few numbers, which are passed over.
//! Anything else could be a clue, and stops the read.

use crate::error::{Fault, quote};
use crate::files::found::Found;
use crate::files::grid::SIDES;
use crate::files::symbols::{self, is_blank};
use crate::files::unread;
use crate::names::fold;

const SIGNS: &str = "<>^≤≥∧∨‹›⋀⋁＜＞○●◦↑↓";
/// The names of values that would make a puzzle more than its givens.
const CLUE_NAMES: &str = "variant rule constraint clue sign relation rel candidate pencilmark mask \
    top bottom left right north south east west row column col";
/// What such a value may be made of, and still say nothing.
const PLAIN: &str = "classic standard normal regular plain sudoku rules apply none null false 0";
/// The ends of the names of values that say which puzzle it is or where it is from.
const LABELS: &str = "hash seed token url uri link href source xmlns xsi location symmetry";

/// Where a text stands, which decides how much it may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// On a line of its own, where it may be a whole puzzle in some other form.
    Alone,
    /// In a puzzle's line, row or object, among IDs and ratings.
    Beside,
}

/// Refuses a text if it could be a clue, and else notes any rules that it tells of.
pub fn check(line: usize, text: &str, place: Standing, found: &mut Found) {
    match doubt(text, place) {
        Some(fault) => found.refuse_text(line, text, fault),
        None => found.mention(line, text),
    }
}

/// The same for a value with a name, such as its column's.
pub fn check_named(line: usize, name: &str, value: &str, found: &mut Found) {
    let folded = fold(name);
    let is_id = folded == "id" || ["Id", "ID", "_id", "uid"].iter().any(|it| name.ends_with(it));
    if is_plain(value) || is_id {
        return;
    }
    let is_label = LABELS.split(' ').any(|label| folded.ends_with(label));
    if is_label && (value.len() <= 100 || !has_code(value, Standing::Beside)) {
        return;
    }
    // A count of rows or of givens says no more than the grid does.
    let is_count = value.trim().parse().is_ok_and(|it| SIDES.contains(&it) || folded == "clues");
    if is_clue_name(name) && !is_count && value.parse().ok() != Some(found.bare) {
        return found.refuse(line, named_clues(name));
    }
    match doubt(value, Standing::Beside) {
        Some(fault) => found.refuse_text(line, value, fault),
        None => found.mention(line, &format!("{name} {value}")),
    }
}

pub fn is_clue_name(name: &str) -> bool {
    let name = fold(name);
    CLUE_NAMES.split(' ').any(|own| own == name.strip_suffix('s').unwrap_or(&name))
}

fn is_plain(value: &str) -> bool {
    let is_known = |word: &str| PLAIN.split(' ').any(|own| word.eq_ignore_ascii_case(own));
    symbols::words(value).all(|word| is_known(word.trim_end_matches('.')))
}

pub fn named_clues(name: &str) -> Fault {
    clues(&format!("{} could hold clues or rules", quote(name)))
}

pub fn clues(what: &str) -> Fault {
    Fault::new(
        what,
        "clues cannot be read in this form, but need a JSON record that names their variant; a \
         mere remark can be taken out, or put after `#`",
    )
}

/// What a text seems to be, if it is more than a note.
pub fn doubt(text: &str, place: Standing) -> Option<Fault> {
    let seems = |what: &str| Some(clues(&format!("{} seems to be {what}", quote(text.trim()))));
    if let Some(fault) = unread::link(text).or_else(|| signs(text)) {
        return Some(fault);
    }
    let parts = parts(text);
    let is_named =
        |part: &&&str| matches!(part.as_bytes(), [b'A'..=b'P' | b'a'..=b'p', b'1'..=b'9']);
    let has_pair = |part: &&str| {
        let is_pair =
            |it: &[u8]| matches!(it, [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'0'..=b'9']);
        part.as_bytes().windows(4).any(is_pair)
            || matches!(part.as_bytes(), [b'A'..=b'I', b'1'..=b'9', b'A'..=b'I', b'1'..=b'9'])
    };
    if parts.iter().any(has_pair) || parts.iter().filter(is_named).count() > 1 {
        return seems("clues that name squares");
    } else if has_code(text, place) {
        let symbols = Vec::from_iter(text.trim().chars());
        let is_piece = symbols.iter().all(|&c| symbols::is_figure(c));
        return Some(if is_piece { symbols::damage(&symbols) } else { unread::code(text) });
    }
    let is_number = |part: &&&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_listed = |part: &&str| is_number(&part) || part.chars().all(is_blank);
    let is_list = |run: &[&str]| match run.iter().filter(is_number).count() {
        0 => false,
        numbers => run.len() > 3 || (numbers == 3 && place == Standing::Alone),
    };
    if parts.split(|part| !is_listed(part)).any(is_list) { seems("a list of clues") } else { None }
}

pub fn signs(text: &str) -> Option<Fault> {
    let what = || format!("{} seems to have signs between squares", quote(text.trim()));
    text.contains(|c| SIGNS.contains(c)).then(|| clues(&what()))
}

/// A text's words, but for its dates and times.
pub fn words(text: &str) -> Vec<&str> {
    let pieces = text.split([' ', ',', ';', '\t', '"', '|']).filter(|it| !symbols::is_date(it));
    let mut words = Vec::from_iter(pieces.flat_map(symbols::words));
    if let Some(at) = words.iter().position(|&word| word == "ISBN") {
        words.drain(at + 1..words.len().min(at + 2));
    }
    words
}

/// Its words, parted where a sign joins two.
fn parts(text: &str) -> Vec<&str> {
    let words = words(text).into_iter().filter(|word| !is_hash(word));
    let parts = words.flat_map(|word| {
        let is_joined = word.contains(char::is_alphanumeric);
        word.split(move |c| is_joined && "-+–→".contains(c))
    });
    parts.filter(|part| !part.is_empty()).collect()
}

pub fn is_hash(word: &str) -> bool {
    (8..=64).contains(&word.len())
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && word.contains(char::is_alphabetic)
        && word.split('-').next().is_some_and(|first| first.len() >= 8)
}

/// Whether it has a word that no person would write: too long, or figures and letters in turn.
fn has_code(text: &str, place: Standing) -> bool {
    let (longest, most_turns) = if place == Standing::Alone { (15, 4) } else { (27, 8) };
    let is_code = |word: &str| {
        let turns = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let runs = || word.split(|c: char| !c.is_ascii_alphanumeric());
        let is_long =
            |run: &str| run.len() > if run.contains(char::is_numeric) { longest } else { 30 };
        let blanks = word.trim_matches(is_blank).matches(['.', '_', '*']).count();
        turns.count() > most_turns
            || runs().any(is_long)
            || (blanks > most_turns && blanks * 4 > word.len())
    };
    // Signs and brackets that are gaps elsewhere may be a code's own letters.
    let is_dense = |piece: &str| {
        let is_mixed =
            |word: &&str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
        symbols::words(piece).filter(is_mixed).count() > 4
    };
    let is_id = |word: &str| place == Standing::Beside && is_hash(word);
    words(text).into_iter().any(|word| is_code(word) && !is_id(word))
        || text.split_whitespace().any(is_dense)
}
