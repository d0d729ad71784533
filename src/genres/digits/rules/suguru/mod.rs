//! A region of n squares holds 1 to n, and equal digits never touch, even at a corner.

mod tiling;

use super::families::regions;
use super::prelude::*;
use crate::error::quote;
use crate::genres::digits::grid::{Reach, Rooms};

/// The most rows or columns.
const MOST_LINES: u8 = 16;

/// The most squares in a region of ours, and of a puzzle from elsewhere.
const LARGEST: u8 = 6;
const LARGEST_READ: usize = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Suguru {
    /// Its rows and columns.
    lattice: (usize, usize),
    pub regions: Vec<Vec<Square>>,
}

fn bare(size: u8, lattice: (usize, usize)) -> Blueprint {
    Blueprint { reaches: vec![Reach::TOUCHING], ..Blueprint::oblong(size, lattice) }
}

impl Rule for Suguru {
    const PROFILE: Profile = Profile {
        aliases: &["tectonic", "number blocks"],
        keys: &["regions"],
        default_size: 8,
        offers: &[
            Offer::new(5, &[215, 480]),
            Offer::new(6, &[235, 650]),
            Offer::new(7, &[320, 1250, 1950]),
            Offer::new(8, &[255, 1400, 1900]),
            Offer::new(9, &[350, 1950, 2950]),
            Offer::new(10, &[375, 1900, 2850]),
        ],
        largest_grid: Some((10, 11)),
        read_sizes: Some(2..=MOST_LINES),
        shapes_board: true,
        rungs: [
            &[HIDDEN_SINGLE],
            &[CROSSFIRE, NAKED_PAIR, HIDDEN_PAIR],
            &[TOUCHING_SET, NAKED_TRIPLE, TURBOT_FISH, XY_WING],
            &[XYZ_WING, W_WING, X_CHAIN, XY_CHAIN],
        ],
        digits: DigitUse::Count,
        is_laid_first: true,
        fills_up_to: Hard,
        ..Profile::whole("suguru", "a suguru's rows and columns may repeat digits")
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        *blueprint = match self.regions.iter().map(Vec::len).max() {
            Some(largest) => Blueprint {
                rooms: Rooms::Regions(self.regions.clone()),
                ..bare(largest as u8, self.lattice)
            },
            None => bare(LARGEST, blueprint.lattice),
        };
    }

    /// A letter may stand for several regions that do not share a side.
    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let lattice = record.need("regions")?.lattice(board, MOST_LINES.into())?;
        let (letters, board) =
            (record.need("regions")?.symbols(lattice)?, Board::new(&bare(LARGEST, lattice)));
        let (mut left, mut found): (Squares, _) = (board.squares().collect(), Vec::new());
        while let Some(first) = left.iter().next() {
            let letter = letters[first.index()];
            let alike: Squares = left.iter().filter(|at| letters[at.index()] == letter).collect();
            let joined = alike.reached_from(first, |at| board.beside(at));
            let region: Vec<Square> = joined.iter().collect();
            left = left - joined;
            if region.len() > LARGEST_READ || !letter.is_alphanumeric() {
                let flaw = match letter.is_alphanumeric() {
                    true => format!("has {} squares", region.len()),
                    false => format!("has the mark {}", quote(&letter.to_string())),
                };
                let hint = format!("a region has a letter, and at most {LARGEST_READ} squares");
                return Err(record::flaw(&board, &region, "region", &flaw, &hint));
            }
            found.push(region);
        }
        Ok(Suguru { lattice, regions: regions::in_order(found) })
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("regions", regions::write(board, &self.regions));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let sizes: &[usize] = match attempt.goal.ceiling() {
            Easy | Medium => &[5, 5, 5, 5, 5, 5, 5, 5, 4, 3],
            _ => &[6, 6, 6, 5, 5, 5, 5, 5, 5, 4],
        };
        let (found, digits) = tiling::tile(attempt.board, sizes, attempt.random)?;
        attempt.found = Some(digits);
        let lattice = (attempt.board.height(), attempt.board.width());
        Some(Suguru { lattice, regions: regions::in_order(found) })
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let percents = attempt.goal.pick([[33, 42], [20, 32], [0, 30], [0, 30]]);
        let [least, most] = percents.map(|percent| attempt.share(percent));
        Recipe::dig(least..=most, 20).or_generous(attempt, 48)
    }

    fn example(_: &[Operator]) -> Example {
        let found: [&[u8]; 4] =
            [&[11, 12, 21], &[13, 14, 22, 23, 24], &[31, 32, 41, 42], &[33, 34, 43, 44]];
        Example::new::<Self>(4, "1212 3435 1212 3434").shade(found[0]).clued(|example| Suguru {
            lattice: (4, 4),
            regions: found.map(|names| example.squares(names)).into(),
        })
    }
}
