//! Cutting a picture into squares, and changing as few as it takes for line logic to finish it.

use super::{LOGIC, Nonogram};
use crate::genres::logic::*;
use crate::motifs::{Cut, Motif};
use crate::puzzle::{Genre, Level, Options};
use crate::random::Random;
use crate::sorting::Sortable;

/// The shades from which a square is black: the truest, and then for bolder and finer strokes.
const THRESHOLDS: [u8; 3] = [128, 112, 144];
/// The squares for each that may be changed, besides the first, and for each that may be given.
const CHANGES: usize = 100;
const GIVENS: usize = 12;
/// The squares that are tried for a change.
const CANDIDATES: usize = 8;

/// A picture that is named comes out the same for every seed.
pub fn make(options: &Options, random: &mut Random) -> Option<Nonogram> {
    let (grid, pictures) = (Rectangle::of(options), LOGIC.pictures(options));
    let motif = pictures.get(random.below(pictures.len()))?;
    let cuts = motif.cuts(grid.columns, grid.rows);
    let mut ways =
        Vec::from_iter(THRESHOLDS.iter().flat_map(|&it| cuts.iter().map(move |cut| (cut, it))));
    if !motif.is_named {
        random.shuffle(&mut ways[..cuts.len()]);
    }
    let is_mirrored = motif.can_be_mirrored() && random.below(2) == 0;
    let mut solvable = ways.into_iter().filter_map(|(cut, threshold)| {
        adjusted(grid, motif, &laid(grid, cut, is_mirrored), threshold)
    });
    let earns = |nonogram: &Nonogram| {
        let mut marks = Marks::of(nonogram);
        let uses = climb(nonogram, &mut marks, Rungs::of(&LOGIC, options.level));
        marks.is_full() && lacking_steps(nonogram, &uses, options.level) == 0
    };
    match motif.is_named {
        true => {
            solvable.find_map(|(it, solution)| eased(it, &solution, options.level).filter(earns))
        }
        false => solvable.map(|it| it.0).find(earns),
    }
}

/// Each square's shade, with the cut in the middle of the grid.
fn laid(grid: Rectangle, Cut { columns, shades }: &Cut, is_mirrored: bool) -> Vec<u8> {
    let (top, left) =
        ((grid.rows - shades.len() / columns).div_ceil(2), (grid.columns - columns) / 2);
    let mut all = vec![0; grid.area()];
    for (row, shades) in shades.chunks(*columns).enumerate() {
        let own = &mut all[grid.at(top + row, left)..][..*columns];
        own.copy_from_slice(shades);
        if is_mirrored {
            own.reverse();
        }
    }
    all
}

/// Where line logic stops, it changes the square that helps most among those nearest to grey.
fn adjusted(
    grid: Rectangle,
    motif: &Motif,
    shades: &[u8],
    threshold: u8,
) -> Option<(Nonogram, Vec<bool>)> {
    let mut is_black = Vec::from_iter(shades.iter().map(|&shade| shade >= threshold));
    let solved = |is_black: &[bool]| {
        let nonogram = Nonogram::of(grid, is_black, Some(motif.name()));
        let mut marks = Marks::of(&nonogram);
        climb(&nonogram, &mut marks, Rungs::ALL);
        (nonogram, marks)
    };
    for _ in 0..=1 + grid.area() / CHANGES * if motif.is_named { 3 } else { 1 } {
        let (nonogram, marks) = solved(&is_black);
        if nonogram.form() != 0 || !is_black.contains(&true) || !is_black.contains(&false) {
            return None;
        } else if marks.is_full() {
            return Some((nonogram, is_black));
        }
        let mut open = Vec::from_iter((0..grid.area()).filter(|&square| marks[square] == OPEN));
        open.order_by_key(|&square| shades[square].abs_diff(threshold));
        let best = open.into_iter().take(CANDIDATES).min_by_key(|&square| {
            let mut changed = is_black.clone();
            changed[square] ^= true;
            solved(&changed).1.open_count()
        });
        is_black[best?] ^= true;
    }
    None
}

/// With the few given squares that bring it down to a level.
fn eased(mut nonogram: Nonogram, is_black: &[bool], level: Level) -> Option<Nonogram> {
    let next = |_: &Nonogram, marks: &Marks| {
        (0..is_black.len())
            .filter(|&square| marks[square] == OPEN)
            .min_by_key(|&square| !is_black[square])
    };
    let put = |nonogram: &mut Nonogram, marks: &mut Marks, square: usize, is_in: bool| {
        let claim = is_in.then(|| Claim::new(square, if is_black[square] { YES } else { NO }));
        nonogram.givens.0[square] = claim.map_or(OPEN, Claim::value);
        marks.give(claim);
    };
    let given =
        fewest_clues(&mut nonogram, (level, 0), next, put, |_, marks, it| marks[it] != OPEN)?;
    (given.len() <= is_black.len() / GIVENS).then_some(nonogram)
}
