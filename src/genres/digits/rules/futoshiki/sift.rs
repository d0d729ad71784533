//! Sifting the signs of a 5×5 for a hard puzzle.
//!
//! About one set of signs in a hundred needs two hard steps on so small a board. Here a set costs a
//! few operations on words, a bit for each square, so that the ladder sees only the likely ones.

use crate::arrays::{Mappable, array_of};
use crate::bits::bits;
use crate::genres::digits::rules::prelude::*;
use crate::random::Random;

pub const SIZE: usize = 5;

const ROW: u32 = (1 << SIZE) - 1;
const BOARD: u32 = (1 << (SIZE * SIZE)) - 1;
const COLUMN: u32 = BOARD / ROW;

/// How many sets are looked at, and how many signs each takes on from the one before.
const SETS: usize = 60;
const PUT_BACK: usize = 12;

/// The squares that each digit can go in.
type Places = [u32; SIZE];

/// For signs across and signs down, the first squares of those that rise and of those that fall.
#[derive(Clone, Copy, Default)]
struct Signs([[u32; 2]; 2]);

/// Some of these borders, whose signs seem to need two wings. It leaves out the medium rungs, so
/// the ladder has the last word.
pub fn borders(
    mut kept: Vec<[Square; 2]>,
    solution: &Grid,
    random: &mut Random,
) -> Option<Vec<[Square; 2]>> {
    let mut spare = Vec::new();
    for _ in 0..SETS {
        let mut signs = Signs::default();
        kept.iter().for_each(|&border| signs.toggle(border, solution));
        let mut wings = if spare.is_empty() { signs.wings()? } else { 0 };
        spare.extend(kept.extract_if(.., |&mut border| {
            let mut fewer = signs;
            fewer.toggle(border, solution);
            let Some(needed) = fewer.wings().filter(|&it| it >= 2 || wings < 2) else {
                return false;
            };
            (signs, wings) = (fewer, needed);
            true
        }));
        if wings >= 2 {
            return Some(kept);
        }
        // The old signs are tried first, so that the new ones take their place.
        random.shuffle(&mut kept);
        for _ in 0..PUT_BACK.min(spare.len().saturating_sub(1)) {
            kept.push(spare.swap_remove(random.below(spare.len())));
        }
    }
    None
}

impl Signs {
    fn toggle(&mut self, [a, b]: [Square; 2], solution: &Grid) {
        let (is_down, falls) = (b.index() - a.index() > 1, solution[a] > solution[b]);
        self.0[usize::from(is_down)][usize::from(falls)] ^= 1 << a.index();
    }

    /// How many X-wings and XY-wings it takes to finish with signs and singles, if they do.
    fn wings(self) -> Option<usize> {
        let (mut places, mut wings) = ([BOARD; SIZE], 0);
        // Every pass but the last takes a candidate away.
        loop {
            let before = places;
            self.leave_room(&mut places);
            let [_, several, many] = count(places);
            if several == 0 {
                return Some(wings);
            }
            // All digits at once, in whole vectors.
            let own: [u32; 8] = array_of(|digit| places.get(digit).copied().unwrap_or(0));
            let own = own.mapped(|own| {
                let written = own & !several;
                own & !(WAYS[0].lines(written)[0] | WAYS[1].lines(written)[0]) | written
            });
            let lonely = own.mapped(|own| own & !(WAYS[0].lines(own)[1] & WAYS[1].lines(own)[1]));
            let taken = lonely.iter().fold(0, |all, own| all | own);
            places = array_of(|digit| own[digit] & !taken | lonely[digit]);
            if places == before {
                let (digit, struck) =
                    x_wing(places).or_else(|| xy_wing(places, several & !many))?;
                places[digit] &= !struck;
                wings += 1;
            }
        }
    }

    fn leave_room(self, places: &mut Places) {
        let [[rise_across, fall_across], [rise_down, fall_down]] = self.0;
        // The squares with a neighbour that must be smaller, or larger, and is none of these.
        let lacking = |these: u32, [across, down]: [u32; 2], [back, up]: [u32; 2]| {
            (across & !these) << 1
                | (down & !these) << SIZE
                | back & !these >> 1
                | up & !these >> SIZE
        };
        let (rises, falls) = ([rise_across, rise_down], [fall_across, fall_down]);
        let (mut lower, mut higher) = (0, 0);
        for own in places.iter_mut() {
            *own &= !lacking(lower, rises, falls);
            lower |= *own;
        }
        for own in places.iter_mut().rev() {
            *own &= !lacking(higher, falls, rises);
            higher |= *own;
        }
    }
}

/// The bits that are in at least one, two and three of some words.
#[inline(always)]
fn count(words: [u32; SIZE]) -> [u32; 3] {
    let mut found = [0; 3];
    for &word in &words {
        found = [found[0] | word, found[1] | found[0] & word, found[2] | found[1] & word];
    }
    found
}

/// Rows or columns: the first of them, the first square of each, and the step along one.
#[derive(Clone, Copy)]
struct Way {
    line: u32,
    firsts: u32,
    step: usize,
}

const WAYS: [Way; 2] =
    [Way { line: ROW, firsts: COLUMN, step: 1 }, Way { line: COLUMN, firsts: ROW, step: SIZE }];

impl Way {
    /// For each place along the lines, the lines that have one of these squares there.
    #[inline(always)]
    fn slices(self, squares: u32) -> [u32; SIZE] {
        array_of(|along| squares >> (along * self.step) & self.firsts)
    }

    /// The whole lines with at least one, two and three of these squares.
    #[inline(always)]
    fn lines(self, squares: u32) -> [u32; 3] {
        count(self.slices(squares)).mapped(|firsts| firsts * self.line)
    }
}

/// A digit, and the squares that it is struck from.
fn x_wing(places: Places) -> Option<(usize, u32)> {
    for (digit, own) in places.into_iter().enumerate() {
        for way in WAYS {
            let slices = way.slices(own);
            for (at, &slice) in slices.iter().enumerate() {
                let covered = own & (slice * way.line);
                let is_twin = slice.count_ones() == 2 && slices[..at].contains(&slice);
                if is_twin && covered.count_ones() > 4 {
                    let others = (0..SIZE).filter(|&other| slices[other] != slice);
                    return Some((digit, others.map(|other| slice << (other * way.step)).sum()));
                }
            }
        }
    }
    None
}

/// The same, from three of the squares with two candidates, at the corners of a rectangle.
fn xy_wing(places: Places, pairs: u32) -> Option<(usize, u32)> {
    let digits = |at: usize| (0..SIZE).map(|digit| (places[digit] >> at & 1) << digit).sum::<u32>();
    let each = |squares: u32| bits(squares & pairs);
    for pivot in each(BOARD) {
        let (own, column) = (digits(pivot), pivot % SIZE);
        for across in each(ROW << (pivot - column)) {
            let third = digits(across) & !own;
            if third.count_ones() != 1 {
                continue;
            }
            let digit = third.trailing_zeros() as usize;
            for down in each(COLUMN << column & places[digit]) {
                let corner = places[digit] & 1 << (across + down - pivot);
                if digits(down) == own ^ digits(across) && corner != 0 {
                    return Some((digit, corner));
                }
            }
        }
    }
    None
}
