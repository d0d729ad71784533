//! Named values that stand together: a table's row, a JSON object or an XML tag.

use super::{fields, line, linked, notes};
use crate::files::found::{Found, in_progress};
use crate::files::rule_words::Mention;
use crate::names::fold;

/// What people call a puzzle's givens, the likeliest first.
pub const NAMES: [&str; 12] = [
    "puzzle", "puzzles", "quiz", "quizzes", "sudoku", "givens", "grid", "question", "board",
    "problem", "mission", "clues",
];

/// So many small numbers under numbered names, such as `t1` to `t4`, may be the clues of a side.
const FEWEST_CLUES: usize = 4;

fn has_any(name: &str, words: &[&str]) -> bool {
    let name = fold(name);
    words.iter().any(|word| name.contains(word))
}

/// Whether a value of this name is never read.
pub fn is_solution(name: &str) -> bool {
    has_any(name, &["solution", "answer", "solved"]) && !has_any(name, &["unsolved"])
}

/// Hands over the puzzles among the values, and refuses any of the others that could be a clue.
pub fn read<'a>(
    line: usize,
    entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    found: &mut Found,
) {
    let (mut grids, mut links, mut numbered) = (Vec::new(), Vec::new(), Vec::new());
    for (name, value) in entries.into_iter().filter(|(name, _)| !is_solution(name)) {
        let own = if value.len() < 7 { Vec::new() } else { line::fields(value) };
        let is_id = ["id", "seed", "hash"].contains(&fold(name).as_str());
        let is_state = has_any(name, &["state", "current", "progress", "saved"]);
        if found.is_full() {
            return;
        } else if !fields::has_puzzle(&own) && linked::is_in(value) {
            links.push(value);
        } else if !fields::has_puzzle(&own) || (is_id && value.len() < 64) {
            let is_numbered = name.ends_with(char::is_numeric) && value.parse::<u8>().is_ok();
            numbered.extend(is_numbered.then_some(name));
            notes::check_named(line, name, value, found);
        } else if grids.is_empty() || !(is_state || notes::is_clue_name(name)) {
            found.mention(line, name);
            line::check_notes(line, value, &own, found);
            grids.extend(own);
        } else if is_state {
            found.warn(line, in_progress());
        } else {
            found.refuse(line, notes::named_clues(name));
        }
    }
    if fields::read(line, &grids, found) {
        let fault = numbered.get(FEWEST_CLUES - 1).map(|name| notes::named_clues(name));
        if let Some(fault) = links.first().map(|_| linked::beside()).or(fault) {
            found.refuse(line, fault);
        }
    } else {
        links.dedup();
        for link in links {
            linked::take(line, link, found);
        }
    }
}

/// Whether a switch of this name may be on without being a rule that nobody checks.
pub fn is_known_switch(name: &str) -> bool {
    let words = ["success", "unique", "valid", "symmetr", "solvable", "minimal", "complete"];
    fold(name) == "ok"
        || has_any(name, &words)
        || is_solution(name)
        || !Mention::beside_grid(name).is_empty()
}
