//! SudokuWiki's links: its packed boards, and killers as a colour for each square, a comma, and two
//! figures for each.

use crate::error::Fault;
use crate::files::found::{Found, PENCIL_MARKS, in_progress};
use crate::files::record::{Draft, Lattice};
use crate::files::symbols::first_cell;
use crate::files::unread::refusal;

/// A link's page, and the kind of puzzle and the squares after it: `S9B`, and two symbols for each.
fn packed(link: &str) -> Option<(&str, char, &str)> {
    let (page, board) = link.split_once("bd=").unwrap_or(("", link));
    let (kind, squares) = board.split(['&', '#', '.']).next()?.split_once("9B")?;
    let &[kind @ b'A'..=b'Z'] = kind.as_bytes() else { return None };
    (squares.len() > 81 || !page.is_empty()).then_some((page, kind.into(), squares))
}

pub fn packed_length(word: &str) -> Option<usize> {
    packed(first_cell(word)).map(|_| first_cell(word).len())
}

/// In base 36, 1 to 9 are givens, 10 to 18 a player's digits, and the rest are sets of candidates.
pub fn read_packed(link: &str, line: usize, found: &mut Found) {
    let Some((page, kind, squares)) = packed(link) else { return found.refuse(line, damaged("")) };
    if !matches!(kind, 'S' | 'X') {
        let what = format!("a packed SudokuWiki link of the kind `{kind}`, which is no sudoku,");
        return found.refuse(line, refusal(&what));
    }
    let number = |at: usize| u32::from_str_radix(squares.get(2 * at..2 * at + 2)?, 36).ok();
    let numbers: Option<Vec<u32>> = (0..81).map(number).collect();
    let is_whole = |it: &Vec<u32>| squares.len() == 162 && it.iter().all(|&it| it < 18 + 512);
    let Some(numbers) = numbers.filter(is_whole) else {
        return found.refuse(line, damaged("after `9B` come 162 letters and figures"));
    };
    let givens = numbers.iter().map(|&it| if it <= 9 { it } else { 0 });
    if kind == 'X' {
        let diagonal = Draft::given(givens.collect()).map(|mut draft| {
            draft.add_rule("diagonal");
            draft
        });
        found.draft(line, diagonal);
    } else {
        found.mention(line, page);
        found.grid(line, &Vec::from_iter(givens.filter_map(|it| char::from_digit(it, 10))));
    }
    if numbers.iter().any(|it| (10..=18).contains(it)) {
        found.warn(line, in_progress());
    }
    if numbers.iter().any(|&it| it > 18) {
        found.doubt(line, PENCIL_MARKS);
    }
}

fn damaged(form: &str) -> Fault {
    let hint = format!("copy all of it again: {form}");
    Fault::new("this SudokuWiki link is cut short or damaged", hint)
}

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
        return Err(damaged("after `bd=` come 81 figures, a comma and 162 figures"));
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
    Ok(Draft::new(lattice).with("killer", "cages", cages))
}
