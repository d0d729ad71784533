//! Puzzles as SumoCue and JSudoku write them: `3x3::k:` and a number for each square, or `SumoCueV1`.

use crate::error::{Fault, quote};
use crate::files::record::{Draft, Lattice, box_of};
use crate::files::symbols::first_cell;
use crate::files::unread::refusal;

pub fn length(word: &str) -> Option<usize> {
    let word = first_cell(word);
    (word.starts_with("3x3:") && word.contains(":k:")).then_some(word.len())
}

pub fn read(word: &str) -> Result<Draft, Fault> {
    let (options, numbers) = word.split_once(":k:").unwrap_or((word, ""));
    let lattice = Lattice::new(9)?;
    let mut draft = Draft::new(lattice);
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
    let cages = lattice.labelled(&numbers).into_iter().filter_map(|squares| {
        let total = numbers[squares[0]] / 256;
        (total > 0).then(|| lattice.cage(&squares, "+", total))
    });
    Ok(draft.with("killer", "cages", Vec::from_iter(cages)))
}

fn damaged(what: String) -> Fault {
    Fault::new(format!("this SumoCue puzzle {what}"), "copy all of it again, on one line")
}

pub fn first_length(word: &str) -> Option<usize> {
    word.starts_with("SumoCueV1").then(|| first_cell(word).len())
}

/// Each square is `=` and its cage's total, or `+` and that cage's first square; then perhaps `J`
/// and its region. A cage of one square is a given.
pub fn read_first(word: &str) -> Result<Draft, Fault> {
    let text = word.trim_start_matches("SumoCueV1");
    let (options, text) = text.split_at(text.find('=').unwrap_or(text.len()));
    if !options.is_empty() {
        return Err(refusal(&format!("a SumoCue puzzle with the option {}", quote(options))));
    }
    let lattice = Lattice::new(9)?;
    let (mut firsts, mut totals, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    let squares = text.matches(['=', '+']).zip(text.split(['=', '+']).skip(1));
    for (square, (sign, own)) in squares.enumerate() {
        let flaw = || damaged(format!("has {} for a square", quote(own)));
        let (number, region) = own.split_once('J').map_or((own, None), |it| (it.0, Some(it.1)));
        let number: usize = number.parse().map_err(|_| flaw())?;
        firsts.push(if sign == "=" { square } else { *firsts.get(number).ok_or_else(flaw)? });
        totals.push(number as u64);
        regions.push(region.map_or(Ok(box_of(9, square)), str::parse).map_err(|_| flaw())?);
    }
    if firsts.len() != 81 {
        return Err(damaged(format!("has {} squares, not 81", firsts.len())));
    }
    let (mut draft, mut cages) = (Draft::new(lattice), Vec::new());
    for squares in lattice.labelled(&firsts) {
        match squares[..] {
            [square] => draft.give(square, totals[square])?,
            _ => cages.push(lattice.cage(&squares, "+", totals[squares[0]])),
        }
    }
    if !cages.is_empty() {
        draft = draft.with("killer", "cages", cages);
    }
    draft.set_regions(&lattice.labelled(&regions));
    Ok(draft)
}
