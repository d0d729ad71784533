//! Squares and lists in the book's wording, for hints and lessons alike.

use crate::design::Wording;

pub fn square_at(words: &Wording, (row, column): (usize, usize)) -> String {
    words.fill("hints.square", &[("row", &(row + 1)), ("column", &(column + 1))])
}

/// A list joined by the wording with the key `comma`, and its last two items by that with `joint`.
pub fn listed(
    words: &Wording,
    items: impl IntoIterator<Item = String>,
    comma: &str,
    joint: &str,
) -> String {
    let join = |key: &str, others: String, last: String| {
        words.fill(key, &[("others", &others), ("last", &last)])
    };
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|others, last| join(comma, others, last)) {
        Some(others) => join(joint, others, last),
        None => last,
    }
}
