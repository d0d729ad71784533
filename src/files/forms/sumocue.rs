//! Killers as SumoCue and JSudoku write them: `3x3::k:`, and a number for each square.

use super::linked::first_cell;
use super::unread::refusal;
use crate::error::{Fault, quote};
use crate::files::record::{Draft, Lattice};

pub fn length(word: &str) -> Option<usize> {
    let word = first_cell(word);
    (word.starts_with("3x3:") && word.contains(":k:")).then_some(word.len())
}

pub fn read(word: &str) -> Result<Draft, Fault> {
    let damaged = |what: String| {
        Fault::new(format!("this SumoCue killer {what}"), "copy all of it again, on one line")
    };
    let (options, numbers) = word.split_once(":k:").unwrap_or((word, ""));
    let mut draft = Draft::new(Lattice::new(9)?);
    match options.trim_start_matches("3x3").trim_matches(':') {
        "" => {}
        "d" => draft.add_rule("diagonal"),
        other => {
            return Err(refusal(&format!("a SumoCue killer with the option {}", quote(other))));
        }
    }
    let number =
        |text: &str| text.parse().map_err(|_| damaged(format!("has {} for a number", quote(text))));
    let numbers: Vec<u32> = numbers.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if numbers.len() != 81 {
        return Err(damaged(format!("has {} squares, not 81", numbers.len())));
    }
    // A number is its cage's total times 256, plus the cage's own number.
    let cages = draft.lattice.labelled(&numbers).into_iter().filter_map(|squares| {
        let total = numbers[squares[0]] / 256;
        (total > 0).then(|| draft.lattice.cage(&squares, "+", total))
    });
    draft.put("cages", Vec::from_iter(cages));
    draft.add_rule("killer");
    Ok(draft)
}
