//! Killers in SudokuWiki's links: a colour for each square, a comma, and two figures for each.

use super::linked::first_cell;
use super::unread::refusal;
use crate::error::Fault;
use crate::files::record::{Draft, Lattice};

/// Its links to plain sudoku hold a line of 81 squares, which has its own reader.
pub fn length(word: &str) -> Option<usize> {
    let link = Some(first_cell(word)).filter(|link| link.contains("bd="))?;
    let page = link.to_ascii_lowercase();
    let has_clues = ["killer", "jigsaw", "kenken", "kendoku"].iter().any(|it| page.contains(it));
    let totals = word[link.len()..].strip_prefix(',').map(first_cell);
    let totals = totals.filter(|totals| totals.starts_with(|c: char| c.is_ascii_digit()));
    has_clues.then(|| link.len() + totals.map_or(0, |totals| 1 + totals.len()))
}

pub fn read(link: &str) -> Result<Draft, Fault> {
    let (page, board) = link.split_once("bd=").unwrap_or((link, ""));
    if !page.to_ascii_lowercase().contains("killersudoku.") {
        return Err(refusal("a SudokuWiki link to a jigsaw or a calcudoku"));
    }
    let board = board.split(['&', '#']).next().unwrap_or(board);
    let (colours, totals) = board.split_once(',').unwrap_or((board, ""));
    let is_figures =
        |text: &str, count| text.len() == count && text.bytes().all(|b| b.is_ascii_digit());
    if !is_figures(colours, 81) || !is_figures(totals, 162) {
        let hint = "copy all of it again: after `bd=` come 81 figures, a comma and 162 figures";
        return Err(Fault::new("this SudokuWiki link is cut short or damaged", hint));
    }
    let (lattice, colours) = (Lattice::new(9)?, colours.as_bytes());
    let total = |&square: &usize| totals[2 * square..][..2].parse::<u8>().ok().filter(|&it| it > 0);
    let mut cages = Vec::new();
    for squares in lattice.patches(lattice.borders().filter(|&[a, b]| colours[a] == colours[b])) {
        match Vec::from_iter(squares.iter().filter_map(total))[..] {
            [total] => cages.push(lattice.cage(&squares, "+", total)),
            [] if colours[squares[0]] == b'0' => {}
            ref totals => {
                let (name, count) = (lattice.name(squares[0]), totals.len());
                let hint = "each cage has one total, and another colour than the cages beside it";
                return Err(Fault::new(format!("the cage at {name} has {count} totals"), hint));
            }
        }
    }
    let mut draft = Draft::new(lattice);
    draft.add_rule("killer");
    draft.put("cages", cages);
    Ok(draft)
}
